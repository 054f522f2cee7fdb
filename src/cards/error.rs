//! Why a player's request is refused.

use std::{any::Any, fmt::Debug, sync::Arc};

use super::viewer::Viewer;

/// The reason that a request cannot be carried out. Each game and feature has its own errors.
pub(crate) trait UserError: Any + Debug + Send + Sync {
    /// What went wrong, and what to do instead.
    fn explain(&self, viewer: Viewer) -> String;
}

#[derive(Clone, Debug)]
pub(crate) struct Refusal(Arc<dyn UserError>);

impl Refusal {
    pub(crate) fn explain(&self, viewer: Viewer) -> String {
        self.0.explain(viewer)
    }

    pub(crate) fn is<E: UserError>(&self) -> bool {
        (&*self.0 as &dyn Any).is::<E>()
    }
}

impl<M: UserError> From<M> for Refusal {
    fn from(error: M) -> Self {
        Self(Arc::new(error))
    }
}
