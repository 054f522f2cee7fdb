//! The answer to a command.

use super::{card::Card, form::Form, say, viewer::Viewer};
use crate::ids::{DuelId, RoundId};
use std::{fmt::Debug, sync::Arc};

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub(crate) kind: ReplyKind,
    pub(crate) cards: Vec<Card>,
    /// A private message that follows a public reply.
    pub(crate) aside: Option<Box<Card>>,
    /// A form to open instead of showing the cards, where the front end can open one.
    pub(crate) form: Option<Form>,
    /// Set if the reply is the card of a player's attempt at a puzzle.
    pub(crate) puzzle: Option<Box<PuzzleUpdate>>,
    /// The duel in this channel that the reply is about, whose public cards the interaction can write.
    pub(crate) duel: Option<DuelId>,
}

/// What a front end needs in order to show several replies about one puzzle as one card.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleUpdate {
    /// Names the puzzle. The command line of the card's first button ends with it, which is how an
    /// earlier card of the puzzle is recognised.
    pub(crate) id: String,
    /// This reply's verdicts, a line each.
    pub(crate) verdicts: Vec<String>,
    pub(crate) card: Arc<dyn Redraw>,
}

/// A card that can be drawn with any verdicts, such as those of replies that were never shown.
pub(crate) trait Redraw: Debug + Send + Sync {
    /// How many of these verdicts, from the first, the card has room for.
    fn fitting(&self, verdicts: &[String]) -> usize;
    fn with_verdicts(&self, verdicts: &[String]) -> Card;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplyKind {
    Private,
    Public,
    /// Public, and becomes this round's card.
    Card(RoundId),
    /// Private, and replaces the private message that the button is on.
    InPlace,
    /// Private, and repeats what the round's card also says.
    Echo,
    /// Private, and says only that the card has changed.
    Receipt,
}

impl Reply {
    pub(crate) fn new(kind: ReplyKind, cards: impl IntoIterator<Item = Card>) -> Self {
        Self {
            kind,
            cards: cards.into_iter().collect(),
            aside: None,
            form: None,
            puzzle: None,
            duel: None,
        }
    }

    pub(crate) fn private(card: Card) -> Self {
        Self::new(ReplyKind::Private, [card])
    }

    pub(crate) fn public(card: Card) -> Self {
        Self::new(ReplyKind::Public, [card])
    }

    /// A short private reply with no title.
    pub(crate) fn remark(text: String) -> Self {
        Self::private(Card::remark(text))
    }

    pub(crate) fn receipt(text: String) -> Self {
        Self::new(ReplyKind::Receipt, [Card::remark(text)])
    }

    pub(crate) fn nothing() -> Self {
        Self::new(ReplyKind::Receipt, [])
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
