//! Why a player's request is refused.

use std::{fmt::Debug, sync::Arc};

use super::viewer::Look;

/// A request that cannot be carried out. Each game and each part has its own few.
pub(crate) trait Mistake: Debug + Send + Sync + 'static {
    /// What went wrong, and what to do instead.
    fn explain(&self, look: Look) -> String;
}

#[derive(Clone, Debug)]
pub(crate) struct Refusal(Arc<dyn Mistake>);

impl Refusal {
    pub(crate) fn explain(&self, look: Look) -> String {
        self.0.explain(look)
    }
}

impl<M: Mistake> From<M> for Refusal {
    fn from(mistake: M) -> Self {
        Self(Arc::new(mistake))
    }
}
