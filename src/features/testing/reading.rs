//! Reading replies and cards as text.

use crate::cards::{Card, Reply, fit};

pub(crate) fn said(reply: &Reply) -> String {
    reply
        .cards
        .iter()
        .map(shown)
        .collect::<Vec<_>>()
        .join("\n---\n")
}

/// The command line of the button with this label, on a card as [`shown`] gives it.
#[track_caller]
pub(crate) fn button(card: &str, label: &str) -> String {
    let line = card
        .lines()
        .find_map(|line| line.strip_prefix(&format!("[{label}] ")));
    format!(
        "/{}",
        line.unwrap_or_else(|| panic!("no {label} on {card}"))
    )
}

/// The rows of a card's grid, a line each.
pub(crate) fn grid_on(card: &str) -> String {
    let rows = card
        .lines()
        .filter_map(|line| line.strip_prefix("## `")?.strip_suffix('`'));
    Vec::from_iter(rows).join("\n")
}

/// A card as text. Also checks the card against Discord's limits.
pub(crate) fn shown(page: &Card) -> String {
    assert!(fit::size(&page.text()) <= 2000, "{}", page.body);
    assert!(fit::size(&page.title) <= 256 && page.buttons.len() <= 5);
    assert!(
        page.buttons
            .iter()
            .all(|button| button.label.chars().count() <= 80
                && button.line.chars().count() + button.round.map_or(0, |_| 14) <= 100)
    );
    assert!(
        page.picture
            .iter()
            .all(|picture| picture.alt_text.len() <= 1024)
    );
    let picture = page
        .picture
        .iter()
        .map(|picture| format!("\n(picture: {})", picture.alt_text));
    let buttons = page
        .buttons
        .iter()
        .map(|button| format!("\n[{}] {}", button.label, button.line));
    let menus = page.menus.iter().map(|menu| {
        assert!((1..=25).contains(&menu.choices.len()));
        format!(
            "\n<{}> {}",
            menu.label,
            String::from_iter(menu.choices.iter().map(|choice| choice.label.as_str()))
        )
    });
    page.text() + &picture.chain(buttons).chain(menus).collect::<String>()
}
