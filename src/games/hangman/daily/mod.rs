//! Hangman as a puzzle: a position with a letter or two shown, against the perfect cheat.

mod card;

use std::ops::RangeInclusive;

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::{
    Game,
    engine::{Letters, Pattern, Solver},
    round::{MAX_LIVES, Mode, Pars, RoundOptions, against_par, letter_of},
};
use crate::{
    cards::{Viewer, say, text},
    play::{AttemptScore, Layout, Mark, PuzzleGame, PuzzleInfo, PuzzleScore, RaceScoring},
    words::{Dictionary, ParsedMessage, Pool},
};

const PARS: RangeInclusive<u32> = 4..=8;
/// The most positions to try: ample for a real dictionary. A small one gets the nearest par found.
const TRIES: usize = 200;

pub(super) const INFO: PuzzleInfo = PuzzleInfo {
    command: "daily hangman",
    about: &text::hangman_command_daily,
    hides_answers: false,
    describe,
    duel_seconds: None,
    how_to_win: &text::hangman_how_to_win,
    race_scoring: RaceScoring::Places,
    describe_attempt,
};

pub(super) fn deal(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let distance = |(game, _): &(Game, _)| {
        game.par
            .map(|par| par.abs_diff(par.clamp(*PARS.start(), *PARS.end())))
    };
    let mut others = Vec::new();
    for position in (0..TRIES).filter_map(|_| position(dictionary, rng)) {
        if distance(&position) == Some(0) {
            return Some(position);
        }
        others.push(position);
    }
    others.into_iter().min_by_key(distance)
}

/// Deals a random position, with the words that fit it. `None` unless its par is proved.
fn position(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let options = RoundOptions {
        lives: Some(MAX_LIVES),
        mode: Mode::Perfect,
        ..RoundOptions::default()
    };
    let mut game = Game::deal(options, dictionary, &Pars::default(), &[], rng).ok()?;
    let count = rng.random_range(1..=2);
    let shown: Letters = Vec::from_iter(game.word.chars())
        .sample(rng, count)
        .copied()
        .collect();
    game.pattern = Pattern::of(&game.word, &shown);
    game.moves = shown.iter().map(String::from).collect();
    game.dealt_moves = game.moves.len();
    let mut words: Vec<&str> = dictionary
        .of_length(game.pattern.len(), Pool::Common)
        .collect();
    words.retain(|word| game.pattern.admits(word, &shown));
    let advice = Solver::of(dictionary).advise(&words, &shown);
    (game.par, game.remaining) = (Some(advice.par), words.len());
    if !advice.exact || game.is_won() {
        return None;
    }
    // The puzzle keeps the common inflections too, to tell a player who names one why it is wrong.
    let all = dictionary.of_length(game.pattern.len(), Pool::All);
    let kept = all.filter(|word| game.pattern.admits(word, &shown) && dictionary.is_common(word));
    let kept = kept.map(String::from).collect();
    Some((game, kept))
}

fn describe(PuzzleScore { score, out_of: par }: PuzzleScore, viewer: Viewer) -> String {
    let misses = say!(viewer, hangman_misses, misses = par - score);
    say!(
        viewer,
        hangman_daily_score,
        result = against_par(-score, viewer),
        misses
    )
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

    fn emoji(&self) -> String {
        own_moves(self)
            .map(|(_, is_hit)| if is_hit { '🟩' } else { '🟥' })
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
