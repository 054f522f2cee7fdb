//! Opening a database: where it is, its connections, and its schema.

mod database_url;
mod location;
pub(crate) mod pools;
pub(super) mod schema;

pub(crate) use self::location::{Location, beside, private_file};
