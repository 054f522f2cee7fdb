//! The card of a running Boggle round.

use super::{Button, Feed, GUESS_LINE, Look, Page, Style, count, fit, solo_note, stack};
use crate::{
    boggle::{Game, Grid, Level, Scoring, hint_letters},
    session::Round,
};

/// Longer words are counted together.
const LONG_WORD: usize = 8;
const ROOM_FOR_SCORES: usize = 350;
const ROOM_FOR_HINTS: usize = 120;

pub(super) fn card(round: &Round, game: &Game, feed: &Feed, look: Look) -> Page {
    let style = look.style;
    let above = [
        Some(instructions(game, look)),
        solo_note(round, style),
        Some(progress(game, style)),
        scores(round, game, style),
    ];
    let clock = match round.ends_at {
        Some(ends_at) => style.countdown(ends_at, look.now),
        None => format!("No clock: end with {}", style.code("/boggle done")),
    };
    let below = [
        open_hints(game, style),
        Some(clock),
        Some(grid(&game.grid, style)),
    ];
    let present = |lines: &[Option<String>]| lines.iter().flatten().cloned().collect();
    Page {
        buttons: vec![
            Button::for_round("Guess", GUESS_LINE, round),
            Button::for_round("Hint", "boggle hint", round),
            Button::for_round("Done", "boggle done", round),
        ],
        ..Page::titled(
            title(game),
            stack(present(&above), feed, present(&below), style),
        )
    }
}

pub(super) fn title(game: &Game) -> String {
    let secret = if game.options.secret { "Secret " } else { "" };
    let classic = if game.options.scoring == Scoring::Classic {
        " · classic rules"
    } else {
        ""
    };
    let computer = match game.options.computer {
        Level::Perfect => "perfect",
        Level::Normal => "normal",
        Level::Easy => "easy",
    };
    format!("{secret}Boggle · {computer} computer{classic}")
}

/// Qu takes the space that follows other letters, so the columns stay straight.
pub(super) fn grid(grid: &Grid, style: Style) -> String {
    let cell = |tile: &str| {
        if tile == "qu" {
            "Qu ".to_owned()
        } else {
            tile.to_uppercase() + "  "
        }
    };
    let cells: Vec<String> = grid.tiles().map(cell).collect();
    let rows = cells
        .chunks(grid.side())
        .map(|row| row.concat().trim_end().to_owned());
    style.block(&rows.collect::<Vec<_>>())
}

fn instructions(game: &Game, look: Look) -> String {
    let words = format!("words of {} or more letters", game.min_length());
    let by_command = format!("Send {words} with {}", look.style.code("/guess"));
    if game.options.secret {
        format!(
            "{by_command} or the button; typed words don't count. \
             A word that two players find scores for nobody."
        )
    } else if look.hears_typing {
        format!("Type {words}, along neighbouring tiles.")
    } else {
        format!("{by_command} or the button, along neighbouring tiles.")
    }
}

fn progress(game: &Game, style: Style) -> String {
    let total: usize = game.word_counts.iter().map(|(_, words)| words).sum();
    if game.options.secret || total == 0 {
        return format!("The board has {}.", count(total, "word"));
    }
    let group = |length: usize| {
        let in_group = |other: usize| other.min(LONG_WORD) == length;
        let counts = game
            .word_counts
            .iter()
            .filter(|(other, _)| in_group(*other));
        let words: usize = counts.map(|(_, words)| words).sum();
        let found = game
            .finds
            .iter()
            .filter(|find| in_group(find.word.len()))
            .count();
        let label = style.bold(&format!(
            "{length}{}",
            if length == LONG_WORD { "+" } else { "" }
        ));
        (words > 0).then(|| format!("{label}: {found}/{words}"))
    };
    let groups: Vec<String> = (1..=LONG_WORD).filter_map(group).collect();
    let (found, total) = (game.finds.len(), count(total, "word"));
    format!(
        "Found {found} of {total}. By length:\n{}",
        groups.join(" · ")
    )
}

fn scores(round: &Round, game: &Game, style: Style) -> Option<String> {
    let (label, figures): (_, Vec<(usize, usize)>) = if game.options.secret {
        let words = |seat| {
            (
                seat,
                game.finds.iter().filter(|find| find.seat == seat).count(),
            )
        };
        ("Words", (0..round.players.len()).map(words).collect())
    } else {
        (
            "Points",
            game.hauls()
                .iter()
                .map(|(seat, haul)| (*seat, haul.points as usize))
                .collect(),
        )
    };
    let entry = |&(seat, figure): &(usize, usize)| {
        let name = style.quote(&round.players.get(seat)?.name);
        Some(format!("{name} {}", style.bold(&figure.to_string())))
    };
    let list = fit::list(figures.iter().filter_map(entry), " · ", ROOM_FOR_SCORES);
    (!figures.is_empty()).then(|| format!("{label}: {list}"))
}

/// In a secret round a hint stays, since its going would tell what somebody found.
fn open_hints(game: &Game, style: Style) -> Option<String> {
    let open = game
        .hinted
        .iter()
        .rev()
        .filter(|word| game.options.secret || !game.is_found(word));
    let hint = |word: &String| format!("{}… ({})", style.typed(hint_letters(word)), word.len());
    let list = fit::list(open.map(hint), ", ", ROOM_FOR_HINTS);
    (!list.is_empty()).then(|| format!("Hints: {list}"))
}
