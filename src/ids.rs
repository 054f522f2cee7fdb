//! The ID types.

use serde::{Deserialize, Serialize};

use crate::time::Millis;

/// A message's ID holds its time, counted from the start of 2015, above this many other bits.
const BITS_BELOW_TIME: u32 = 22;
const EPOCH: Millis = 1_420_070_400_000;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub(crate) struct $name(pub(crate) i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids!(ChannelId, DuelId,
    /// Tells a server's scheduled matches apart.
    EventId, RoleId,
    MessageId,
    RoundId,
    ServerId,
    /// Identifies a session. The front ends choose it, and other code gives it no meaning.
    SessionKey,
    UserId
);

impl MessageId {
    /// The highest ID that a message of this time can have. `None` if no message can be of that time.
    pub(crate) fn last_at(time: Millis) -> Option<Self> {
        let next = time.checked_sub(EPOCH - 1).filter(|&millis| millis > 0)?;
        Some(Self(next.checked_mul(1 << BITS_BELOW_TIME)? - 1))
    }

    pub(crate) fn sent_at(self) -> Millis {
        EPOCH + (self.0 >> BITS_BELOW_TIME)
    }
}
