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
    play::{Layout, PuzzleGame, PuzzleInfo, PuzzleScore},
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

    fn emoji(&self) -> String {
        let is_hit = |guess: &String| {
            *guess == self.word || letter_of(guess).is_some_and(|_| self.word.contains(guess))
        };
        let guesses = self.moves.iter().skip(self.dealt_moves);
        guesses
            .map(|guess| if is_hit(guess) { '🟩' } else { '🟥' })
            .collect()
    }
}
