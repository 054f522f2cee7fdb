//! The numbers that tell things apart.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub(crate) struct $name(pub(crate) i64);
    )*};
}

ids!(
    ChannelId,
    MessageId,
    RoundId,
    ServerId,
    /// Tells tables apart, and means nothing more below the front ends, which choose it.
    SessionKey,
    UserId
);
