//! All wording: from state to pages of text that fit Discord's limits.

mod boggle;
mod feed;
mod fit;
mod hangman;
mod help;
mod housekeeping;
mod mistake;
mod picture;
mod review;
mod standings;
mod statistics;
mod style;
mod summary;

use std::fmt::Display;

pub(crate) use self::{
    feed::Feed,
    help::welcome,
    style::{Style, emoji},
};
use crate::{
    boggle::{Grid, trace},
    command::start_line,
    place::{Millis, RoundId},
    reply::Reply,
    session::{Ending, Game, Outcome, Round, Start},
};

/// What the reader's screen can do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) style: Style,
    pub(crate) now: Millis,
    /// Whether the bot can read ordinary messages here.
    pub(crate) hears_typing: bool,
    pub(crate) pictures: bool,
}

/// One message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// Empty for a remark that needs no frame.
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) tone: Tone,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    Live,
    Won,
    Lost,
    #[default]
    Neutral,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(crate) label: &'static str,
    /// The command line that it runs.
    pub(crate) line: String,
    /// The only round for which that makes sense.
    pub(crate) round: Option<RoundId>,
}

/// This button's line is incomplete: the front end asks for the text.
pub(crate) const GUESS_LINE: &str = "guess";
pub(crate) const PLAY_AGAIN: &str = "Play again";

impl Button {
    fn for_round(label: &'static str, line: &str, round: &Round) -> Self {
        Self {
            label,
            line: line.to_owned(),
            round: Some(round.id),
        }
    }

    fn start(label: &'static str, start: &Start) -> Self {
        Self {
            label,
            line: start_line(start),
            round: None,
        }
    }
}

/// A board with a word's path on it.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    grid: Grid,
    path: Vec<usize>,
    pub(crate) alt_text: String,
}

impl Picture {
    fn new(grid: &Grid, word: Option<&str>) -> Self {
        let path = word.and_then(|word| trace(grid, word)).unwrap_or_default();
        let rows = grid.to_string().to_uppercase().replace('/', ", ");
        let mut alt_text = format!("A Boggle board with the rows {rows}.");
        if let (Some(word), Some(first)) = (word, path.first()) {
            let (row, column) = (first / grid.side() + 1, first % grid.side() + 1);
            alt_text += &format!(" A line traces {word}, starting at row {row}, column {column}.");
        }
        Self {
            grid: grid.clone(),
            path,
            alt_text,
        }
    }

    /// Takes long enough to belong on a blocking thread.
    pub(crate) fn png(&self) -> Option<Vec<u8>> {
        picture::draw(&self.grid, &self.path)
    }
}

impl Page {
    fn remark(body: String) -> Self {
        Self {
            body,
            ..Self::default()
        }
    }

    fn titled(title: impl Into<String>, body: String) -> Self {
        Self {
            title: title.into(),
            body,
            ..Self::default()
        }
    }

    /// As many pages as the lines need.
    fn series(title: &str, lines: Vec<String>) -> Vec<Self> {
        let bodies = fit::split(lines, "\n", fit::BODY);
        let total = bodies.len();
        let page = |(index, body)| match total {
            1 => Self::titled(title, body),
            _ => Self::titled(format!("{title} ({}/{total})", index + 1), body),
        };
        bodies.into_iter().enumerate().map(page).collect()
    }

    /// The title and body together, for where there are no embeds.
    pub(crate) fn text(&self, style: Style) -> String {
        match self.title.as_str() {
            "" => self.body.clone(),
            title => format!("{}\n{}", style.bold(title), self.body),
        }
    }
}

pub(crate) fn card(round: &Round, feed: &Feed, look: Look) -> Page {
    let page = match (&round.game, &round.ending) {
        (Game::Hangman(game), _) => hangman::card(round, game, feed, look),
        (Game::Boggle(game), None) => boggle::card(round, game, feed, look),
        (Game::Boggle(game), Some(ending)) => summary::card(round, game, ending, feed, look),
    };
    let tone = match round.outcome() {
        Some(Outcome::Won) => Tone::Won,
        Some(Outcome::Lost) => Tone::Lost,
        _ if round.ending.is_none() => Tone::Live,
        _ => Tone::Neutral,
    };
    Page { tone, ..page }
}

pub(crate) fn reply(reply: &Reply, look: Look) -> Vec<Page> {
    let style = look.style;
    let page = match reply {
        Reply::Started(round) => card(round, &Feed::default(), look),
        Reply::Ended => Page::remark("The round is over. Its card shows how it went.".into()),
        Reply::Verdicts { verdicts, .. } => {
            let lines = verdicts
                .iter()
                .map(|verdict| feed::private_line(verdict, style));
            return fit::split(lines, "\n", fit::BODY)
                .into_iter()
                .map(Page::remark)
                .collect();
        }
        Reply::Review(review) => return review::pages(review, style),
        Reply::AllWords(words) => return summary::all_words(words, style),
        Reply::Traced { grid, word, points } => summary::traced(grid, word, *points, look),
        Reply::HangmanStats(stats) => statistics::hangman(stats, style),
        Reply::BoggleStats { statistics, reset } => statistics::boggle(statistics, *reset, style),
        Reply::Help => help::page(look),
        Reply::Leaderboards {
            period,
            boards,
            caller,
        } => standings::leaderboards(*period, boards, caller, style),
        Reply::Profile(profile) => standings::profile(profile, style),
        Reply::Settings(rules) => housekeeping::settings(rules, style),
        Reply::Privacy => housekeeping::privacy(),
        Reply::ConfirmErasure => housekeeping::confirm_erasure(),
        Reply::Erased => Page::remark("Your data is deleted.".into()),
        Reply::Mistake(mistake) => Page::remark(mistake::explain(mistake, style)),
    };
    vec![page]
}

/// Stands in for a public answer that took too long to be the first one.
pub(crate) fn see_below() -> Page {
    Page::remark("Here it comes.".into())
}

/// Stacks a card's parts, giving the feed the room that the others leave.
fn stack(above: Vec<String>, feed: &Feed, below: Vec<String>, style: Style) -> String {
    let room = fit::room_beside(above.iter().chain(&below)).saturating_sub(3);
    let parts = [above.join("\n"), feed.render(style, room), below.join("\n")];
    let mut body = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        // Discord sets a code block apart by itself.
        let gap = if part.starts_with("```") {
            "\n"
        } else {
            "\n\n"
        };
        body.extend([if body.is_empty() { "" } else { gap }, part]);
    }
    body
}

/// Why a round ended with no result.
fn cut_short(ending: &Ending) -> &'static str {
    match ending {
        Ending::Idle => "Nobody was guessing, so this round ended. It is not a loss.",
        Ending::Replaced => "A new round replaced this one. It is not a loss.",
        Ending::Broken => "This round could not go on. It is not a loss.",
        _ => "This round was stopped. It is not a loss.",
    }
}

fn solo_note(round: &Round, style: Style) -> Option<String> {
    round
        .solo
        .then(|| format!("Only {} plays this round.", style.quote(&round.host.name)))
}

fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = match noun {
        _ if number == N::from(1) => "",
        "miss" | "loss" => "es",
        _ => "s",
    };
    format!("{number} {noun}{plural}")
}

#[cfg(test)]
mod tests;
