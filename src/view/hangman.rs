//! The hangman card.

use super::{
    Button, Feed, GUESS_LINE, Look, PLAY_AGAIN, Page, Style, count, cut_short, solo_note, stack,
};
use crate::{
    hangman::{Game, Mode},
    session::{Ending, Round},
    words::Pool,
};

/// Beside each row, the order in which its strokes are drawn. There are as many strokes as the
/// most lives, so every miss adds at least one.
const GALLOWS: [(&str, &str); 7] = [
    (r" _______", " ijklmno"),
    (r" |/    |", " hp    q"),
    (r" |     O", " g     r"),
    (r" |   --|--", " f   utsvw"),
    (r" |     |", " e     x"),
    (r" |    / \", " d    y z"),
    (r"/|\", "bac"),
];
const STROKES: u32 = 26;
const GROUND: &str = "==========";

pub(super) fn card(round: &Round, game: &Game, feed: &Feed, look: Look) -> Page {
    let style = look.style;
    let mut above = vec![setting(game)];
    match &round.ending {
        None => above.extend(instructions(round, game, look)),
        Some(ending) => above.push(result(game, ending, style)),
    }
    let below = vec![
        style.block(&gallows(game.misses, game.lives)),
        standing(game, style),
        tried(game),
        style.bold(&style.code(&game.pattern.to_string())),
    ];
    let mode = match game.options.mode {
        Mode::Evil => "Evil",
        Mode::Perfect => "Perfect",
        Mode::Fair => "Fair",
    };
    Page {
        buttons: buttons(round, game),
        ..Page::titled(format!("{mode} hangman"), stack(above, feed, below, style))
    }
}

fn setting(game: &Game) -> String {
    let pool = match game.options.pool {
        Pool::Common => "common words",
        Pool::All => "all words",
    };
    let aside = if game.options.mode == Mode::Fair {
        " if I cheated"
    } else {
        ""
    };
    let par = game
        .par
        .map(|par| format!(" · par {par}{aside}"))
        .unwrap_or_default();
    format!("{} · {pool}{par}", count(game.pattern.len(), "letter"))
}

fn instructions(round: &Round, game: &Game, look: Look) -> impl Iterator<Item = String> {
    let how = if look.hears_typing {
        "Type one letter to guess, or the whole word once a letter shows.".to_owned()
    } else {
        format!(
            "Guess one letter, or the word, with {} or the button.",
            look.style.code("/guess")
        )
    };
    let hopeless = game.options.mode != Mode::Fair && game.par.is_some_and(|par| game.lives <= par);
    let warning = hopeless.then(|| "These lives can't win against a perfect cheat.".to_owned());
    [Some(how), warning, solo_note(round, look.style)]
        .into_iter()
        .flatten()
}

fn result(game: &Game, ending: &Ending, style: Style) -> String {
    let word = style.bold(&style.link(&game.word));
    match ending {
        Ending::PlayedOut if game.is_won() => {
            format!(
                "{} The word was {word}, and you had {}.",
                style.bold("You win!"),
                count(game.misses, "miss")
            )
        }
        Ending::PlayedOut => format!("{} The word was {word}.", style.bold("You lose.")),
        Ending::GivenUp => format!("{} The word was {word}.", style.bold("You gave up.")),
        _ => format!("{} The word was {word}.", cut_short(ending)),
    }
}

fn standing(game: &Game, style: Style) -> String {
    let lives = style.bold(&game.lives_left().to_string());
    let mut parts = vec![format!("Lives: {lives} of {}", game.lives)];
    if game.options.count {
        parts.push(format!("{} left", count(game.remaining, "word")));
    }
    if game.hints > 0 {
        parts.push(count(game.hints, "hint"));
    }
    parts.join(" · ")
}

fn tried(game: &Game) -> String {
    let letters: Vec<String> = game
        .guessed()
        .iter()
        .map(|l| char::from(l).to_string())
        .collect();
    match letters.as_slice() {
        [] => "Guessed: nothing yet".to_owned(),
        _ => format!("Guessed: {}", letters.join(" ")),
    }
}

pub(super) fn gallows(misses: u32, lives: u32) -> Vec<String> {
    let drawn = misses * STROKES / lives.max(1);
    let stroke = |(stroke, order): (char, char)| match order {
        'a'..='z' if u32::from(order) - u32::from('a') >= drawn => ' ',
        _ => stroke,
    };
    let row = |(strokes, order): &(&str, &str)| {
        let row: String = strokes.chars().zip(order.chars()).map(stroke).collect();
        row.trim_end().to_owned()
    };
    let rows = GALLOWS.iter().map(row).skip_while(String::is_empty);
    rows.chain([GROUND.to_owned()]).collect()
}

fn buttons(round: &Round, game: &Game) -> Vec<Button> {
    if round.ending.is_none() {
        let guess = Button::for_round("Guess", GUESS_LINE, round);
        return vec![guess, Button::for_round("Hint", "hangman hint", round)];
    }
    let mut buttons = vec![Button::start(PLAY_AGAIN, &round.again())];
    if game.options.mode != Mode::Fair && !game.moves.is_empty() {
        buttons.push(Button::for_round("How I cheated", "hangman review", round));
    }
    buttons
}
