//! Hangman as a puzzle: a position with a letter or two shown, against the perfect cheat.

mod card;
mod dealing;

pub(super) use self::dealing::deal;
use super::{
    Game,
    round::{Review, letter_of},
    view::review_card,
};
use crate::{
    cards::{Card, Viewer, markup::tenths, say, text},
    play::{AttemptScore, Layout, Mark, PuzzleGame, PuzzleInfo, PuzzleScore, RaceScoring},
    words::{Dictionary, ParsedMessage},
};

pub(super) const INFO: PuzzleInfo = PuzzleInfo {
    command: "daily hangman",
    about: &text::hangman_command_daily,
    leaderboard: "daily-hangman",
    review: Some(&text::hangman_review),
    average,
    hides_answers: false,
    describe,
    duel_seconds: None,
    how_to_win: &text::hangman_how_to_win,
    race_scoring: RaceScoring::Places,
    describe_attempt,
};

fn describe(PuzzleScore { score, out_of: par }: PuzzleScore, viewer: Viewer) -> String {
    let (misses, over) = (
        say!(viewer, hangman_misses, misses = par - score),
        (-score).max(0),
    );
    say!(viewer, hangman_daily_result, over, misses, par)
}

fn average(scores: &[PuzzleScore], viewer: Viewer) -> String {
    let over = scores.iter().map(|score| -score.score as f64).sum::<f64>() / scores.len() as f64;
    say!(viewer, hangman_daily_average, over = tenths(over, viewer))
}

fn describe_attempt(
    AttemptScore { score, hidden }: AttemptScore,
    is_over: bool,
    viewer: Viewer,
) -> String {
    let misses = say!(viewer, hangman_misses, misses = -score);
    match (hidden, is_over) {
        (0, _) => say!(viewer, hangman_attempt_solved, misses),
        (_, true) => say!(viewer, hangman_attempt_unfinished),
        (_, false) => say!(viewer, hangman_attempt_going, hidden, misses),
    }
}

impl PuzzleGame for Game {
    fn layout(&self, dictionary: &Dictionary, is_over: bool, viewer: Viewer) -> Layout {
        card::layout(self, dictionary, is_over, viewer)
    }

    fn claims(&self, message: &ParsedMessage) -> bool {
        message.written_out.is_some()
            || message.is_digraph
            || message.only_word().and_then(letter_of).is_some()
    }

    fn score(&self) -> Option<PuzzleScore> {
        let par = i64::from(self.par.filter(|_| self.is_won())?);
        Some(PuzzleScore {
            score: par - i64::from(self.misses),
            out_of: par,
        })
    }

    fn attempt_score(&self) -> AttemptScore {
        AttemptScore {
            score: -i64::from(self.misses),
            hidden: self.pattern.blanks(),
        }
    }

    fn answer(&self, dictionary: &Dictionary) -> Option<String> {
        Some(self.spelling(&self.word, dictionary))
    }

    fn guesses(&self, dictionary: &Dictionary) -> Vec<(String, Mark)> {
        let shown = |guess: &String| {
            letter_of(guess).map_or_else(|| self.spelling(guess, dictionary), String::from)
        };
        own_moves(self)
            .map(|(guess, is_hit)| (shown(guess), if is_hit { Mark::Hit } else { Mark::Miss }))
            .collect()
    }

    fn teaser(&self, _: &Dictionary, viewer: Viewer) -> String {
        say!(
            viewer,
            hangman_teaser,
            length = self.pattern.len(),
            par = self.par
        )
    }

    fn review(&self, dictionary: &Dictionary, viewer: Viewer) -> Option<Card> {
        Some(review_card::with_costliest_guess(
            &Review::of(self, dictionary),
            viewer,
        ))
    }

    fn emoji(&self) -> String {
        own_moves(self)
            .map(|(_, is_hit)| if is_hit { '✅' } else { '❌' })
            .collect()
    }
}

/// The player's own moves, and whether each was a hit.
fn own_moves(game: &Game) -> impl Iterator<Item = (&String, bool)> {
    let is_hit = |guess: &String| {
        *guess == game.word || letter_of(guess).is_some_and(|_| game.word.contains(guess))
    };
    game.moves
        .iter()
        .skip(game.dealt_moves)
        .map(move |guess| (guess, is_hit(guess)))
}
