//! What went wrong, and what to do instead.

use super::{Style, housekeeping::channels};
use crate::{
    mistake::Mistake,
    place::{Home, MINUTE, MessageId, Place},
    session::{GameKind, STALE_AFTER},
    words::as_word,
};

pub(super) fn explain(mistake: &Mistake, style: Style) -> String {
    let code = |text: &str| style.code(text);
    let start = |game: &GameKind| code(&format!("/{} start", game.name()));
    let either_start = format!(
        "{} or {}",
        start(&GameKind::Hangman),
        start(&GameKind::Boggle)
    );
    match mistake {
        Mistake::UnknownCommand => format!("I don't know that command. See {}.", code("/help")),
        Mistake::UnknownSubcommand { group, known } => format!(
            "Follow {} with one of: {}.",
            code(&format!("/{group}")),
            known.join(", ")
        ),
        Mistake::TakenForChat => format!(
            "That is no guess here, so it cost nothing. See {}, or leave with {}.",
            code("/help"),
            code("/quit")
        ),
        Mistake::UnknownOption { known, .. } if known.is_empty() => {
            "That command takes no options. Send it by itself.".into()
        }
        Mistake::UnknownOption { typed, known } => {
            let typed = as_word(typed).map_or(typed.clone(), |word| style.typed(&word));
            format!(
                "There is no option {}. Use {}.",
                style.quote(&typed),
                known.join(", ")
            )
        }
        Mistake::RepeatedOption(name) => format!("Give {} only once.", code(name)),
        Mistake::MissingOption(name) => {
            format!("That command needs {}.", code(&format!("{name}:")))
        }
        Mistake::BadOption { name, expected } => format!("{} must be {expected}.", code(name)),
        Mistake::TooLong { limit } => format!("That is too long. Send at most {limit} characters."),

        Mistake::AlreadyRunning { game, place, card } => {
            let link = (style == Style::Discord).then(|| format!("\n{}", link(*place, *card)));
            let (stop, link) = (code(stop_line(*game)), link.unwrap_or_default());
            format!("A round is running here already. Join in, or ask its host for {stop}.{link}")
        }
        Mistake::NoRound => format!(
            "No round is running. Try {either_start}, or see {}.",
            code("/help")
        ),
        Mistake::OtherGame { running } => format!(
            "The running round is {}. Try {} or {}.",
            title(*running),
            code(&format!("/{} hint", running.name())),
            code(stop_line(*running)),
        ),
        Mistake::OldCard => format!("That card is from an earlier round. Try {either_start}."),
        Mistake::NotYoursToEnd { host } => format!(
            "Only {} or a member with Manage Messages can end this round. Anyone can after {} \
             minutes with no guess.",
            style.quote(host),
            STALE_AFTER / MINUTE,
        ),
        Mistake::SoloRound { host } => format!(
            "Only {} plays this round. Start your own in a thread, or in a DM with me.",
            style.quote(host)
        ),
        Mistake::NothingToRepeat => format!("No round has ended yet. Try {either_start}."),
        Mistake::NoFinishedRound(game) => {
            format!("Finish a round of {} here first.", title(*game))
        }

        Mistake::NoSuchLength { available } => {
            format!(
                "I have no words of that length. Choose from {}.",
                ranges(available)
            )
        }
        Mistake::NotOneGuess => "Guess one letter from a to z, or one whole word.".into(),
        Mistake::DoesNotFit => {
            "That does not fit the pattern, so it cost nothing. Try one letter.".into()
        }
        Mistake::NoCheating => {
            format!(
                "That game was fair, so I have nothing to confess. Try {}.",
                code("mode:evil")
            )
        }

        Mistake::BadBoard(error) => error.to_string(),
        Mistake::SizeDisagrees { size, side } => {
            format!(
                "That board is {side}x{side}, not {size}x{size}. Leave out {}.",
                code("size")
            )
        }
        Mistake::NoWordsGiven => "Send one or more words, with spaces between them.".into(),
        Mistake::TooManyWords { limit } => format!("Send at most {limit} words at a time."),
        Mistake::TypedInSecret => {
            format!("This round is secret. Send words with {}.", code("/guess"))
        }
        Mistake::NoHintLeft => "I have no hint left to give. Keep guessing!".into(),
        Mistake::NotOfThatRound => {
            format!(
                "That is no word of the last round. {} lists them.",
                code("/boggle words")
            )
        }
        Mistake::ResetInRound => format!("Finish this round first, with {}.", code("/boggle done")),
        Mistake::NotYoursToReset => {
            "Only this game's players can reset it, or a member with Manage Messages.".into()
        }

        Mistake::NoProfile { own: true } => {
            format!("You have finished no round here. Try {either_start}.")
        }
        Mistake::NoProfile { own: false } => "That player has finished no round here.".into(),
        Mistake::ServersOnly => "Settings belong to a server. Use this command in one.".into(),
        Mistake::NotAManager => {
            "Only a member with Manage Server can do that. Ask one of them.".into()
        }
        Mistake::TooManyChannels { limit } => format!(
            "I can list at most {limit} channels. Start over with {}.",
            code("everywhere:true")
        ),
        Mistake::NotInThisChannel { instead } if instead.is_empty() => {
            "Games are switched off in this channel. Try another, or a DM with me.".into()
        }
        Mistake::NotInThisChannel { instead } => format!(
            "Games can't start in this channel. Try {}",
            channels(instead)
        ),

        Mistake::MissingPermission(name) => format!(
            "I lack the {} permission here. Ask a moderator to grant it, or try another channel.",
            style.bold(name)
        ),
        Mistake::Busy => "I have too much to do just now. Try again in a moment.".into(),
        Mistake::Fault => {
            "Something failed on my side, so nothing was saved. Try again in a moment.".into()
        }
    }
}

fn title(game: GameKind) -> &'static str {
    match game {
        GameKind::Hangman => "hangman",
        GameKind::Boggle => "Boggle",
    }
}

fn stop_line(game: GameKind) -> &'static str {
    match game {
        GameKind::Hangman => "/hangman stop",
        GameKind::Boggle => "/boggle done",
    }
}

fn link(place: Place, card: Option<MessageId>) -> String {
    let server = match place.home {
        Home::Server(server) => server.0.to_string(),
        Home::Direct(_) => "@me".to_owned(),
    };
    let card = card.map(|card| format!("/{}", card.0)).unwrap_or_default();
    format!(
        "https://discord.com/channels/{server}/{}{card}",
        place.channel.0
    )
}

/// Sorted numbers, as in "2 to 5, 8".
fn ranges(numbers: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", "),
    };
    numbers
        .chunk_by(|a, b| a + 1 == *b)
        .map(run)
        .collect::<Vec<_>>()
        .join(", ")
}
