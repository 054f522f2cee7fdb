//! `/settings` and `/privacy`.

use super::{Button, Page, Style};
use crate::{house_rules::HouseRules, place::ChannelId};

pub(super) fn channels<'a>(channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
    let links: Vec<String> = channels
        .into_iter()
        .map(|channel| format!("<#{}>", channel.0))
        .collect();
    links.join(" ")
}

pub(super) fn settings(rules: &HouseRules, style: Style) -> Page {
    const THREADS: &str = "A thread follows the channel that it is in.";
    let place = match (rules.only_listed, channels(&rules.listed).as_str()) {
        (false, "") => "Games can start in every channel.".to_owned(),
        (false, listed) => format!("Games can start in every channel but {listed}\n{THREADS}"),
        (true, "") => "Games are switched off in every channel.".to_owned(),
        (true, listed) => format!("Games can start only in {listed}\n{THREADS}"),
    };
    let options = ["allow", "deny", "everywhere", "reactions"]
        .map(|name| style.code(name))
        .join(", ");
    let body = format!(
        "{place}\nReactions to guesses are {}.\n\n\
         Change this with {options}.",
        style.bold(if rules.no_reactions { "off" } else { "on" }),
    );
    Page::titled("Server settings", body)
}

pub(super) fn privacy() -> Page {
    let body = "I store your Discord ID and display name, with the result of each round that you \
        play: where and when, your score, and your best word.\n\n\
        While a round runs I also store its guesses. Chat is never stored.\n\n\
        A server's data is deleted 30 days after I am removed from it.";
    with_button(
        Page::titled("What I store", body.into()),
        "Delete my data",
        "privacy confirm",
    )
}

pub(super) fn confirm_erasure() -> Page {
    let body = "This deletes your results, profile and ranks in every server and DM, and your \
        name from rounds that are running. It cannot be undone.\n\n\
        Messages that I have posted stay on Discord.";
    with_button(
        Page::titled("Delete your data?", body.into()),
        "Yes, delete everything",
        "privacy delete",
    )
}

fn with_button(page: Page, label: &'static str, line: &str) -> Page {
    Page {
        buttons: vec![Button {
            label,
            line: line.to_owned(),
            round: None,
        }],
        ..page
    }
}
