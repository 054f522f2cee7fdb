//! The answer to a command.

use super::{card::Card, form::Form, say, viewer::Viewer};
use crate::ids::RoundId;

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub(crate) kind: ReplyKind,
    pub(crate) pages: Vec<Card>,
    /// Opened in place of the pages, wherever a form can be.
    pub(crate) form: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplyKind {
    Private,
    Public,
    /// Public, and from now on this round's card.
    Card(RoundId),
    /// Private, and in place of the private message that the button is on.
    InPlace,
    /// Private, and said by the card too.
    Echo,
    /// Private, and says only that the card has changed.
    Receipt,
}

impl Reply {
    pub(crate) fn new(kind: ReplyKind, pages: impl IntoIterator<Item = Card>) -> Self {
        Self {
            kind,
            pages: pages.into_iter().collect(),
            form: None,
        }
    }

    pub(crate) fn private(page: Card) -> Self {
        Self::new(ReplyKind::Private, [page])
    }

    pub(crate) fn public(page: Card) -> Self {
        Self::new(ReplyKind::Public, [page])
    }

    /// A private line or two, with no frame.
    pub(crate) fn remark(text: String) -> Self {
        Self::private(Card::remark(text))
    }

    pub(crate) fn receipt(text: String) -> Self {
        Self::new(ReplyKind::Receipt, [Card::remark(text)])
    }

    pub(crate) fn form(form: Form, viewer: Viewer) -> Self {
        Self {
            form: Some(form),
            ..Self::remark(say!(viewer, form_not_opened))
        }
    }

    pub(crate) fn is_public(&self) -> bool {
        matches!(self.kind, ReplyKind::Public | ReplyKind::Card(_))
    }
}
