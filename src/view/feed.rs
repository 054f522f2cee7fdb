//! The latest verdicts on a card.

use super::{Style, count, fit};
use crate::{
    boggle, hangman,
    place::{Player, UserId},
    session::{Mark, Ruling, Verdict},
};

/// The verdicts that stay on a card after they have been shown once.
const EARLIER: usize = 4;
/// Only a long outage makes this many wait, and then they are summed up anyway.
const MAX_FRESH: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Feed {
    earlier: Vec<Verdict>,
    /// Not shown yet, so the next card must name them.
    fresh: Vec<Verdict>,
    /// Says that input was dropped.
    pub(crate) flooded: bool,
}

impl Feed {
    pub(crate) fn push(&mut self, verdicts: Vec<Verdict>) {
        let room = MAX_FRESH - self.fresh.len();
        self.fresh.extend(verdicts.into_iter().take(room));
    }

    /// Notes that a card was written from `written`, an earlier copy of this feed.
    pub(crate) fn mark_shown(&mut self, written: &Self) {
        let shown = written.fresh.len().min(self.fresh.len());
        self.earlier.extend(self.fresh.drain(..shown));
        self.earlier
            .drain(..self.earlier.len().saturating_sub(EARLIER));
    }

    pub(crate) fn forget(&mut self, user: UserId) {
        let players = self
            .earlier
            .iter_mut()
            .chain(&mut self.fresh)
            .map(|verdict| &mut verdict.player);
        players
            .filter(|player| player.id == user)
            .for_each(|player| *player = Player::forgotten());
    }

    pub(crate) fn drop_earlier(&mut self) {
        self.earlier.clear();
    }

    pub(super) fn only_fresh(&self) -> Self {
        Self {
            fresh: self.fresh.clone(),
            ..Self::default()
        }
    }

    /// The fullest form that fits: a line each, a line a player, or totals by player.
    pub(super) fn render(&self, style: Style, room: usize) -> String {
        let notice = "Too many messages at once: some were dropped.\n";
        let notice = if self.flooded { notice } else { "" };
        let room = room.saturating_sub(notice.len());
        let verdicts = self.earlier.iter().chain(&self.fresh);
        let lines: Vec<String> = verdicts.map(|verdict| line(verdict, style)).collect();
        let text = (0..=self.earlier.len())
            .map(|dropped| lines[dropped..].join("\n"))
            .chain([self.by_player(style, words).join("\n")])
            .find(|text| fit::size(text) <= room)
            .unwrap_or_else(|| fit::list(self.by_player(style, totals), "\n", room));
        format!("{notice}{text}").trim_end().to_owned()
    }

    fn by_player(&self, style: Style, sum_up: fn(&[&Verdict], Style) -> String) -> Vec<String> {
        let mut players: Vec<(&Player, Vec<&Verdict>)> = Vec::new();
        for verdict in &self.fresh {
            match players
                .iter_mut()
                .find(|(player, _)| player.id == verdict.player.id)
            {
                Some((_, theirs)) => theirs.push(verdict),
                None => players.push((&verdict.player, vec![verdict])),
            }
        }
        let line = |(player, theirs): &(&Player, Vec<&Verdict>)| {
            format!("{}: {}", style.quote(&player.name), sum_up(theirs, style))
        };
        players.iter().map(line).collect()
    }
}

fn words(verdicts: &[&Verdict], style: Style) -> String {
    let word = |v: &&Verdict| format!("{}{}", style.mark(v.ruling.mark()), guess(v, style));
    verdicts.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn totals(verdicts: &[&Verdict], _: Style) -> String {
    let hits = verdicts
        .iter()
        .filter(|verdict| verdict.ruling.mark() == Mark::Hit)
        .count();
    format!("{hits} right of {}", verdicts.len())
}

fn guess(verdict: &Verdict, style: Style) -> String {
    match verdict.ruling.mark() {
        Mark::Hit => verdict.guess.clone(),
        _ => style.typed(&verdict.guess),
    }
}

fn line(verdict: &Verdict, style: Style) -> String {
    let (mark, name) = (
        style.mark(verdict.ruling.mark()),
        style.quote(&verdict.player.name),
    );
    format!("{mark} {name}: {}", ruling(verdict, style))
}

/// A verdict for the eyes of the player who earned it.
pub(super) fn private_line(verdict: &Verdict, style: Style) -> String {
    format!(
        "{} {}",
        style.mark(verdict.ruling.mark()),
        ruling(verdict, style)
    )
}

fn ruling(verdict: &Verdict, style: Style) -> String {
    use {boggle::Ruling as B, hangman::Ruling as H};
    let guess = style.bold(&guess(verdict, style));
    match verdict.ruling {
        Ruling::Hangman(H::Hit { times: 1 }) => format!("{guess} is in"),
        Ruling::Hangman(H::Hit { times: 2 }) => format!("{guess} is in twice"),
        Ruling::Hangman(H::Hit { times }) => format!("{guess} is in {times} times"),
        Ruling::Hangman(H::Miss) => format!("{guess} is a miss"),
        Ruling::Hangman(H::Repeat) => format!("{guess} was tried already (free)"),
        Ruling::Hangman(H::Solved) => format!("{guess} is the word"),
        Ruling::Hangman(H::Struck) => format!("{guess} is not the word"),
        Ruling::Hangman(H::NeverHad) => format!("I never had {guess} (free)"),
        Ruling::Hangman(H::Hint { exact: true }) => format!("the best letter is {guess}"),
        Ruling::Hangman(H::Hint { exact: false }) => format!("the best letter I found is {guess}"),
        Ruling::Boggle(B::Scored { points }) => format!("{guess} +{points}"),
        Ruling::Boggle(B::TooShort { minimum }) => format!("{guess} is under {minimum} letters"),
        Ruling::Boggle(B::NotAWord) => format!("{guess} is not in the dictionary"),
        Ruling::Boggle(B::NotOnBoard) => format!("{guess} is not on the board"),
        Ruling::Boggle(B::AlreadyFound) => format!("{guess} was found already"),
        Ruling::Boggle(B::Hint { length }) => {
            format!("try {guess}…, {}, for half points", count(length, "letter"))
        }
        Ruling::Unsaved => format!("{guess} could not be saved; send it again"),
    }
}
