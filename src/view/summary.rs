//! What is shown of a Boggle round once it is over.

use std::collections::BTreeSet;

use super::{
    Button, Feed, Look, PLAY_AGAIN, Page, Picture, Style, boggle, count, cut_short, fit, stack,
};
use crate::{
    boggle::{ComputerTurn, Game, Grid, Haul, Level},
    reply::ListedWord,
    session::{Ending, Options, Outcome, Round},
};

const FEATURED_WORDS: usize = 5;
const ROOM_FOR_COMPUTER: usize = 400;
const ROOM_FOR_CANCELLED: usize = 100;
/// Kept for the verdicts that no earlier card has named.
const ROOM_FOR_FEED: usize = 300;
/// The least that a player's words get, however many players there are.
const ROOM_FOR_WORDS: usize = 40;
/// About what a player's line takes before the words.
const ROOM_FOR_NAME: usize = 45;

pub(super) fn card(round: &Round, game: &Game, ending: &Ending, feed: &Feed, look: Look) -> Page {
    let style = look.style;
    let name = |seat: usize| {
        round
            .players
            .get(seat)
            .map(|player| style.quote(&player.name))
    };
    let hauls = game.hauls().into_iter();
    let hauls: Vec<(String, Haul)> = hauls
        .filter_map(|(seat, haul)| Some((name(seat)?, haul)))
        .collect();
    let mut best = best_word(game, &hauls);
    let (mut lines, mut foot) = match ending {
        Ending::Scored(turn) => {
            best = best.or(turn
                .common
                .first()
                .map(|word| (word.as_str(), "the computer")));
            let foot = [computer(turn, style), winner(round, game, turn, style)];
            (vec![lead(&hauls, turn, style)], foot.to_vec())
        }
        _ => (vec![cut_short(ending).to_owned()], Vec::new()),
    };
    lines.extend(best.map(|(word, finder)| {
        let points = count(game.points(word), "point");
        format!(
            "Best word: {} ({points}), by {finder}.",
            style.bold(&style.link(word))
        )
    }));
    lines.push(String::new());
    foot.splice(..0, cancelled(game, style));
    let below = Vec::from_iter((!look.pictures).then(|| boggle::grid(&game.grid, style)));
    let room = fit::room_beside(lines.iter().chain(&foot).chain(&below));
    lines.extend(players(&hauls, style, room.saturating_sub(ROOM_FOR_FEED)));
    lines.extend(foot);
    let body = stack(lines, &feed.only_fresh(), below, style);
    Page {
        picture: look
            .pictures
            .then(|| Picture::new(&game.grid, best.map(|(word, _)| word))),
        buttons: buttons(round, game),
        ..Page::titled(boggle::title(game), body)
    }
}

fn best_word<'a>(game: &Game, hauls: &'a [(String, Haul)]) -> Option<(&'a str, &'a str)> {
    let bests = hauls
        .iter()
        .rev()
        .filter_map(|(name, haul)| Some((haul.words.first()?, name)));
    let (word, name) = bests.max_by_key(|(word, _)| (game.points(word), word.len()))?;
    Some((word, name))
}

fn lead(hauls: &[(String, Haul)], turn: &ComputerTurn, style: Style) -> String {
    let top = hauls.first().map_or(0, |(_, haul)| haul.points);
    let tied = hauls.iter().filter(|(_, haul)| haul.points == top).count();
    let points = count(top, "point");
    let best = match hauls.first() {
        Some((name, _)) if top > 0 && tied == 1 => {
            format!("{} did best, with {points}.", style.bold(name))
        }
        Some(_) if top > 0 => format!("{tied} players tie for best, with {points}."),
        _ => "Nobody scored.".to_owned(),
    };
    let (found, common) = (turn.common_found, turn.common_on_board);
    match (100 * found + common / 2).checked_div(common) {
        Some(percent) => {
            let share = if percent == 0 && found > 0 {
                "under 1%".into()
            } else {
                format!("{percent}%")
            };
            let share = style.bold(&share);
            format!("{best}\nYou found {share} of the common words ({found} of {common}).")
        }
        None => format!("{best}\nThe board had no common words."),
    }
}

fn side(name: &str, haul: &Haul, style: Style) -> String {
    let (points, words) = (count(haul.points, "point"), count(haul.words.len(), "word"));
    format!("{}: {points}, {words}", style.bold(name))
}

fn players(hauls: &[(String, Haul)], style: Style, room: usize) -> Option<String> {
    let each = room
        .checked_div(hauls.len())?
        .saturating_sub(ROOM_FOR_NAME)
        .max(ROOM_FOR_WORDS);
    let entry = |(name, haul): &(String, Haul)| {
        let words = fit::list(haul.words.iter().cloned(), ", ", each);
        format!("{}\n{words}", side(name, haul, style))
            .trim_end()
            .to_owned()
    };
    Some(fit::list(hauls.iter().map(entry), "\n", room))
}

fn cancelled(game: &Game, style: Style) -> Option<String> {
    let words = fit::list(
        game.cancelled().into_iter().map(String::from),
        ", ",
        ROOM_FOR_CANCELLED,
    );
    (!words.is_empty()).then(|| format!("{}: {words}", style.bold("Cancelled out")))
}

fn computer(turn: &ComputerTurn, style: Style) -> String {
    let links = turn
        .common
        .iter()
        .take(FEATURED_WORDS)
        .map(|word| style.link(word));
    let mut featured: Vec<String> = links.collect();
    while fit::size(&featured.join(", ")) > ROOM_FOR_COMPUTER {
        featured.pop();
    }
    let rest = turn.haul.words.len() - featured.len();
    if rest > 0 && !featured.is_empty() {
        featured.push(format!("and {rest} more"));
    }
    format!(
        "{}\n{}",
        side("Computer", &turn.haul, style),
        featured.join(", ")
    )
    .trim_end()
    .to_owned()
}

fn winner(round: &Round, game: &Game, turn: &ComputerTurn, style: Style) -> String {
    let verdict = match round.outcome() {
        Some(Outcome::Won) => "The players win!",
        Some(Outcome::Lost) => "The computer wins.",
        _ => "It is a draw.",
    };
    let (players, computer) = (game.players_score().points, turn.haul.points);
    format!(
        "\nPlayers {players}, computer {computer}. {}",
        style.bold(verdict)
    )
}

fn buttons(round: &Round, game: &Game) -> Vec<Button> {
    let mut start = round.again();
    let mut buttons = vec![Button::start(PLAY_AGAIN, &start)];
    if let (Options::Boggle(options), Level::Perfect) = (&mut start.options, game.options.computer)
    {
        options.computer = Level::Normal;
        buttons.push(Button::start("Rematch at normal", &start));
    }
    buttons.push(Button::for_round("All words", "boggle words", round));
    buttons
}

pub(super) fn all_words(words: &[ListedWord], style: Style) -> Vec<Page> {
    let found = words.iter().filter(|word| word.found).count();
    let marked = |word: &ListedWord| match (word.found, style) {
        (true, Style::Plain) => word.word.to_uppercase(),
        (true, _) => style.bold(&word.word),
        (false, _) => word.word.clone(),
    };
    let marking = if style == Style::Plain {
        "capitals"
    } else {
        "bold"
    };
    let total = count(words.len(), "word");
    let mut lines = vec![format!(
        "The board had {total}. You found {found}, shown in {marking}."
    )];
    for (common, heading) in [(true, "Common"), (false, "Rare")] {
        let section = || words.iter().filter(move |word| word.common == common);
        let lengths: BTreeSet<usize> = section().map(|word| word.word.len()).collect();
        lines.extend((!lengths.is_empty()).then(|| format!("\n{}", style.bold(heading))));
        for length in lengths.into_iter().rev() {
            let listed = section()
                .filter(|word| word.word.len() == length)
                .map(marked);
            let label = format!("{length} letters:");
            lines.extend(fit::split(
                [label].into_iter().chain(listed),
                " ",
                fit::BODY / 2,
            ));
        }
    }
    Page::series("All words", lines)
}

pub(super) fn traced(grid: &Grid, word: &str, points: u32, look: Look) -> Page {
    let style = look.style;
    let picture = Picture::new(grid, Some(word));
    let mut body = format!(
        "{}: {}",
        style.bold(&style.link(word)),
        count(points, "point")
    );
    if !look.pictures {
        body += &format!("\n{}", numbered(&picture, style));
    }
    Page {
        picture: look.pictures.then_some(picture),
        ..Page::titled("On the last board", body)
    }
}

/// The grid, with each tile of the path followed by its place in the word.
fn numbered(picture: &Picture, style: Style) -> String {
    let cell = |(index, tile): (usize, &str)| match picture.path.iter().position(|&on| on == index)
    {
        Some(step) => format!("{:<5}", format!("{}{}", tile.to_uppercase(), step + 1)),
        None => format!("{tile:<5}"),
    };
    let cells: Vec<String> = picture.grid.tiles().enumerate().map(cell).collect();
    let rows = cells
        .chunks(picture.grid.side())
        .map(|row| row.concat().trim_end().to_owned());
    style.block(&rows.collect::<Vec<_>>())
}
