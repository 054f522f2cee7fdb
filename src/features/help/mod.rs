//! `/help`, the greeting, and the terminal's opening lines.

use crate::{
    cards::{
        Button, Card, FrontEnd, Reply, ReplyKind, Viewer,
        markup::{bold, code, escaped, small},
        say, text,
    },
    games::GameKind,
    play::CommandSpec,
    services::{Command, CommandContext, CommandError, Feature},
};

const RULES: &str = "help rules";
const CREDITS: &str = "help credits";

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::new(CommandSpec::listed("help", &text::command_help), help),
        Command::new(CommandSpec::unlisted(RULES), rules),
        Command::new(CommandSpec::unlisted(CREDITS), credits),
    ])
}

async fn help(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let viewer = cx.viewer();
    let command = |line: &str| code(&format!("/{line}"));
    let game = |game: &GameKind| {
        format!(
            "{}\n{}",
            command(game.info().start_command),
            viewer.wording.say(game.info().pitch)
        )
    };
    let puzzles = GameKind::ALL
        .iter()
        .filter_map(|game| Some(command(game.info().puzzles?.command)));
    let mut lines = Vec::from_iter(GameKind::ALL.iter().map(game));
    lines.extend([
        say!(
            viewer,
            help_puzzles,
            commands = Vec::from_iter(puzzles).join(" ")
        ),
        say!(viewer, help_match),
        match viewer.hears_typing {
            true => say!(viewer, help_typing),
            false => say!(viewer, help_no_typing),
        },
        small(&say!(viewer, help_also)),
    ]);
    lines.extend((viewer.front_end == FrontEnd::Terminal).then(|| say!(viewer, help_keys)));
    let more = [
        Button::new(say!(viewer, help_rules), RULES),
        Button::new(say!(viewer, help_credits), CREDITS),
    ];
    Ok(Reply::private(Card {
        buttons: starts(viewer).into_iter().chain(more).collect(),
        links_commands: true,
        ..Card::titled(say!(viewer, help_title), lines.join("\n"))
    }))
}

async fn rules(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let viewer = cx.viewer();
    let paragraph = |game: &GameKind| {
        let [title, help] =
            [game.info().title, game.info().help].map(|text| viewer.wording.say(text));
        format!("{}\n{help}", bold(&title))
    };
    Ok(Reply::private(Card {
        links_commands: true,
        ..Card::titled(
            say!(viewer, help_rules),
            Vec::from_iter(GameKind::ALL.iter().map(paragraph)).join("\n\n"),
        )
    }))
}

/// Credits the makers of every language's words.
async fn credits(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let (viewer, languages) = (
        cx.viewer(),
        cx.packs().languages.iter().map(|wording| wording.language),
    );
    let credited = languages.filter(|language| !language.credit.is_empty());
    let lines = credited.map(|language| {
        small(&format!(
            "{} {}",
            bold(&escaped(&language.name)),
            escaped(&language.credit)
        ))
    });
    Ok(Reply::new(
        ReplyKind::Private,
        Card::series(&say!(viewer, help_credits), lines.collect(), viewer),
    ))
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
