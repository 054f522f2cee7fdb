//! How a request to Discord can fail, and what each failure means.

use std::time::Duration;

/// Holds nothing from the request, since its address can contain a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::discord) enum Fault {
    #[error("no answer")]
    Network,
    #[error("the request was carried out, but its reply could not be read")]
    Unreadable,
    #[error("HTTP {status}, code {code}")]
    Refused {
        status: u16,
        code: u32,
        wait: Duration,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum Meaning {
    /// The request may have been carried out.
    Unknown,
    /// It was not, and may be tried again later.
    NotNow,
    ChannelGone,
    MessageGone,
    /// Too old to edit, or in an archived thread, which a new message reopens.
    CannotEdit,
    /// An interaction's token.
    Expired,
    Forbidden,
    AnsweredAlready,
    Final,
}

impl Fault {
    pub(in crate::discord) fn meaning(self) -> Meaning {
        let Self::Refused { status, code, .. } = self else {
            return Meaning::Unknown;
        };
        match (status, code) {
            (_, 30046 | 50083) => Meaning::CannotEdit,
            (_, 10015 | 40094 | 50027) => Meaning::Expired,
            (401 | 429, _) => Meaning::NotNow,
            (500.., _) => Meaning::Unknown,
            (_, 10003 | 10004 | 50001 | 160005) => Meaning::ChannelGone,
            (_, 10008) => Meaning::MessageGone,
            // 50006 is an empty message: what is left once a forbidden embed is stripped.
            (_, 50013 | 50006 | 160002) => Meaning::Forbidden,
            (_, 40060) => Meaning::AnsweredAlready,
            _ => Meaning::Final,
        }
    }

    pub(in crate::discord) fn may_pass(self) -> bool {
        matches!(self.meaning(), Meaning::Unknown | Meaning::NotNow)
    }

    /// How long Discord asks for the route to be left alone.
    pub(in crate::discord) fn wait(self) -> Duration {
        match self {
            Self::Refused { wait, .. } if self.meaning() == Meaning::NotNow => wait,
            _ => Duration::ZERO,
        }
    }
}
