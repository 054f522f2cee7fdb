//! `/privacy`, and the question before a player's data is deleted.

use super::command::{CONFIRM_ERASURE, ERASE};
use crate::cards::{Button, Card, Viewer, say};

pub(super) fn policy(viewer: Viewer) -> Card {
    Card {
        buttons: vec![Button::new(say!(viewer, privacy_delete), CONFIRM_ERASURE)],
        ..Card::titled(
            say!(viewer, privacy_title),
            with_what_is_kept(say!(viewer, privacy_policy), viewer),
        )
    }
}

pub(super) fn confirmation(viewer: Viewer) -> Card {
    Card {
        buttons: vec![Button::new(say!(viewer, privacy_confirm_yes), ERASE)],
        ..Card::titled(
            say!(viewer, privacy_confirm_title),
            with_what_is_kept(say!(viewer, privacy_confirm), viewer),
        )
    }
}

fn with_what_is_kept(text: String, viewer: Viewer) -> String {
    format!("{text}\n\n{}", say!(viewer, privacy_kept))
}
