//! What players see.

pub(crate) mod picture;
