//! `/help`, the greeting, and the terminal's opening lines.

use crate::{
    cards::{
        Button, Card, FrontEnd, Reply, Viewer,
        markup::{bold, code, escaped, italic},
        say, text,
    },
    games::GameKind,
    play::CommandSpec,
    services::{Command, CommandContext, CommandError, Feature},
    words::Language,
};

pub(super) fn feature() -> Feature {
    Feature::of([Command::new(
        CommandSpec::listed("help", &text::command_help),
        help,
    )])
}

async fn help(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    Ok(Reply::private(card(cx.language(None), cx.viewer())))
}

/// The help card, which credits the makers of this language's words.
fn card(language: &Language, viewer: Viewer) -> Card {
    let paragraph = |game: &GameKind| {
        let [title, help] =
            [game.info().title, game.info().help].map(|text| viewer.wording.say(text));
        format!(
            "{} {}\n{help}",
            bold(&title),
            code(&format!("/{} start", game.name()))
        )
    };
    let mut paragraphs: Vec<String> = GameKind::ALL.iter().map(paragraph).collect();
    paragraphs.push([say!(viewer, help_daily), say!(viewer, help_match)].join("\n"));
    let guessing = match viewer.hears_typing {
        true => say!(viewer, help_typing),
        false => say!(viewer, help_no_typing),
    };
    paragraphs.push(format!("{guessing}\n{}", say!(viewer, help_also)));
    paragraphs.extend((viewer.front_end == FrontEnd::Terminal).then(|| say!(viewer, help_keys)));
    paragraphs.extend((!language.credit.is_empty()).then(|| italic(&escaped(&language.credit))));
    Card {
        buttons: starts(viewer),
        ..Card::titled(say!(viewer, help_title), paragraphs.join("\n\n"))
    }
}

/// The answer to somebody who speaks to the bot.
pub(crate) fn greeting(viewer: Viewer) -> Card {
    Card {
        buttons: starts(viewer),
        ..Card::remark(say!(viewer, greeting))
    }
}

fn starts(viewer: Viewer) -> Vec<Button> {
    let button = |game: &GameKind| {
        let label = say!(
            viewer,
            button_play,
            game = viewer.wording.say(game.info().name)
        );
        Button::new(label, game.info().first_start)
    };
    GameKind::ALL.iter().map(button).collect()
}

pub(crate) fn welcome(viewer: Viewer) -> Card {
    let tries = GameKind::ALL
        .iter()
        .map(|game| game.info().first_start)
        .chain(["help"]);
    let mut lines = vec![say!(viewer, welcome)];
    lines.extend(tries.map(|line| format!("  {}", code(&format!("/{line}")))));
    lines.push(say!(viewer, help_keys));
    Card::remark(lines.join("\n"))
}
