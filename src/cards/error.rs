//! Why a player's request is refused.

use std::{fmt::Debug, sync::Arc};

use super::viewer::Viewer;

/// The reason that a request cannot be carried out. Each game and feature has its own errors.
pub(crate) trait UserError: Debug + Send + Sync + 'static {
    /// What went wrong, and what to do instead.
    fn explain(&self, viewer: Viewer) -> String;
}

#[derive(Clone, Debug)]
pub(crate) struct Refusal(Arc<dyn UserError>);

impl Refusal {
    pub(crate) fn explain(&self, viewer: Viewer) -> String {
        self.0.explain(viewer)
    }
}

impl<M: UserError> From<M> for Refusal {
    fn from(error: M) -> Self {
        Self(Arc::new(error))
    }
}
