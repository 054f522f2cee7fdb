//! `/privacy`, and the question before a player's data is deleted.

use super::command::{CONFIRM_ERASURE, ERASE};
use crate::cards::{Button, Look, Page, say};

pub(super) fn policy(look: Look) -> Page {
    Page {
        buttons: vec![Button::new(say!(look, privacy_delete), CONFIRM_ERASURE)],
        ..Page::titled(
            say!(look, privacy_title),
            with_what_is_kept(say!(look, privacy_policy), look),
        )
    }
}

pub(super) fn confirmation(look: Look) -> Page {
    Page {
        buttons: vec![Button::new(say!(look, privacy_confirm_yes), ERASE)],
        ..Page::titled(
            say!(look, privacy_confirm_title),
            with_what_is_kept(say!(look, privacy_confirm), look),
        )
    }
}

fn with_what_is_kept(text: String, look: Look) -> String {
    format!("{text}\n\n{}", say!(look, privacy_kept))
}
