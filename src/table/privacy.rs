//! `/privacy`, and the question before a player's data is deleted.

use super::command::{CONFIRM_ERASURE, ERASE};
use crate::play::{Button, Look, Page, say};

pub(super) fn policy(look: Look) -> Page {
    Page {
        buttons: vec![Button::new(say!(look, privacy_delete), CONFIRM_ERASURE)],
        ..Page::titled(say!(look, privacy_title), say!(look, privacy_policy))
    }
}

pub(super) fn confirmation(look: Look) -> Page {
    Page {
        buttons: vec![Button::new(say!(look, privacy_confirm_yes), ERASE)],
        ..Page::titled(
            say!(look, privacy_confirm_title),
            say!(look, privacy_confirm),
        )
    }
}
