//! The hangman card.

use super::{
    Game,
    gallows::gallows,
    letters::{Letters, Pattern},
    options::{Mode, Options},
};
use crate::play::{
    Button, Depict, Ending, Frame, Layout, Look,
    markup::{block, bold, code, link},
    say,
};

pub(super) const HINT: &str = "hangman hint";
pub(super) const REVIEW: &str = "hangman review";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    options: Options,
    par: Option<u32>,
    pattern: Pattern,
    guessed: Letters,
    lives: u32,
    misses: u32,
    hints: u32,
    has_moves: bool,
    /// Only if the players asked to see it.
    remaining: Option<usize>,
    /// Only once the round has ended.
    answer: Option<String>,
}

impl Depict for Scene {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let mut above = vec![self.setting(look)];
        match &self.answer {
            None => above.extend(self.instructions(frame, look)),
            Some(answer) => above.push(self.result(answer, frame, look)),
        }
        Layout {
            title: say!(
                look,
                hangman_card_title,
                mode = <&str>::from(self.options.mode)
            ),
            above,
            below: vec![
                block(gallows(self.misses, self.lives)),
                self.standing(look),
                self.tried(look),
                bold(&code(&self.pattern.to_string())),
            ],
            buttons: self.buttons(frame, look),
            ..Layout::default()
        }
    }
}

impl Scene {
    pub(super) fn of(game: &Game, frame: &Frame) -> Self {
        Self {
            options: game.options,
            par: game.par,
            pattern: game.pattern.clone(),
            guessed: game.guessed(),
            lives: game.lives,
            misses: game.misses,
            hints: game.hints,
            has_moves: !game.moves.is_empty(),
            remaining: game.options.count.then_some(game.remaining),
            answer: frame.ending.map(|_| game.word.clone()),
        }
    }

    fn setting(&self, look: Look) -> String {
        let (pool, mode) = (
            <&str>::from(self.options.pool),
            <&str>::from(self.options.mode),
        );
        let mut parts = vec![say!(
            look,
            hangman_setting,
            length = self.pattern.len(),
            pool
        )];
        parts.extend(self.par.map(|par| say!(look, hangman_par, par, mode)));
        parts.join(" · ")
    }

    fn instructions(&self, frame: &Frame, look: Look) -> impl Iterator<Item = String> {
        let how = match look.hears_typing {
            true => say!(look, hangman_how_typing),
            false => say!(look, hangman_how_no_typing),
        };
        let hopeless = self.options.mode != Mode::Fair && self.par >= Some(self.lives);
        let warning = hopeless.then(|| say!(look, hangman_hopeless));
        [Some(how), warning, frame.solo_note(look)]
            .into_iter()
            .flatten()
    }

    fn result(&self, answer: &str, frame: &Frame, look: Look) -> String {
        let word = link(answer);
        if let Some(why) = frame.cut_short(look) {
            say!(look, hangman_cut_short, why, word)
        } else if frame.ending == Some(Ending::GivenUp) {
            say!(look, hangman_given_up, word)
        } else if self.pattern.blanks() > 0 {
            say!(look, hangman_lost, word)
        } else {
            let misses = say!(look, hangman_misses, misses = self.misses);
            say!(look, hangman_won, word, misses)
        }
    }

    fn standing(&self, look: Look) -> String {
        let Self { lives, hints, .. } = *self;
        let mut parts = vec![say!(
            look,
            hangman_lives,
            left = lives.saturating_sub(self.misses),
            lives
        )];
        if let Some(words) = self.remaining {
            parts.push(say!(
                look,
                hangman_words_left,
                words = say!(look, count_words, words)
            ));
        }
        parts.extend((hints > 0).then(|| say!(look, hangman_hints, hints)));
        parts.join(" · ")
    }

    fn tried(&self, look: Look) -> String {
        let letters = self
            .guessed
            .iter()
            .map(|letter| char::from(letter).to_string());
        match letters.collect::<Vec<_>>().join(" ") {
            letters if letters.is_empty() => say!(look, hangman_guessed_nothing),
            letters => say!(look, hangman_guessed, letters),
        }
    }

    fn buttons(&self, frame: &Frame, look: Look) -> Vec<Button> {
        if frame.ending.is_none() {
            return vec![
                frame.guess_button(look),
                frame.button(say!(look, button_hint), HINT),
            ];
        }
        let mut buttons = vec![Button::play_again(self.options.line(frame.solo), look)];
        if self.options.mode != Mode::Fair && self.has_moves {
            buttons.push(frame.button(say!(look, hangman_review), REVIEW));
        }
        buttons
    }
}
