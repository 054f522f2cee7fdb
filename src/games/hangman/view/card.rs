//! The hangman card.

use super::gallows::{gallows, hearts};
use crate::{
    cards::{
        Button, Form, GUESS_LINE, Look, Menu,
        markup::{block, code, definition, headline, italic, link, name, sentence, typed},
        say,
    },
    games::hangman::{
        engine::Pattern,
        round::{Game, Mode, Options, Unranked, against_par, challenge, letter_of, unranked},
    },
    ids::{RoundId, UserId},
    play::{Depict, Ending, Frame, Layout, Player},
    words::{Definition, Dictionary},
};

pub(crate) const HINT: &str = "hangman hint";
pub(crate) const STATS: &str = "hangman stats";
pub(crate) const REVIEW: &str = "hangman review";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    options: Options,
    par: Option<u32>,
    pattern: Pattern,
    alphabet: &'static [char],
    guessed: String,
    lives: u32,
    misses: u32,
    /// For a match.
    points: Vec<(usize, i64)>,
    clue: Option<String>,
    unranked: Option<Unranked>,
    has_moves: bool,
    last_guesser: Option<usize>,
    /// Only if the players asked to see it.
    remaining: Option<usize>,
    /// Only once the round has ended.
    answer: Option<Box<(String, Option<Definition>)>>,
}

impl Depict for Box<Scene> {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let mut above = vec![headline(&code(&self.pattern.to_string()))];
        above.extend(
            self.clue
                .as_ref()
                .map(|clue| challenge_line(clue, frame, look)),
        );
        if let Some((answer, meaning)) = self.answer.as_deref() {
            above.push(self.result(answer, frame, look));
            above.extend(meaning.map(|meaning| definition(meaning, look)));
        }
        above.push(match self.options.no_gallows {
            true => hearts(self.misses, self.lives),
            false => block(gallows(self.misses, self.lives)),
        });
        above.push(self.standing(look));
        above.extend(self.tried(look));
        if frame.in_match.is_some() && !self.points.is_empty() {
            above.push(say!(
                look,
                card_points,
                players = frame.figures(self.points.iter().copied(), look)
            ));
        }
        let mut below = self.setting(look);
        if self.answer.is_none() {
            below.extend(self.instructions(frame, look).chain(frame.clock(look)));
        }
        below.extend(self.unranked.map(|why| match why {
            Unranked::LongBreak => italic(&say!(look, card_long_break)),
            _ => italic(&say!(look, hangman_unranked, why = <&str>::from(why))),
        }));
        Layout {
            title: match self.clue {
                Some(_) => say!(look, hangman_challenge_title),
                None => say!(
                    look,
                    hangman_card_title,
                    mode = <&str>::from(self.options.mode)
                ),
            },
            above,
            below,
            buttons: self.buttons(frame, look),
            menus: self.menus(frame, look),
            ..Layout::default()
        }
    }

    fn form(&self, look: Look) -> Form {
        let lines: Vec<String> = [self.pattern.to_string()]
            .into_iter()
            .chain(self.tried(look))
            .collect();
        Form::guess(
            Some((say!(look, hangman_form_word), lines.join("\n"))),
            look,
        )
    }
}

impl Scene {
    pub(crate) fn of(game: &Game, frame: &Frame, dictionary: &Dictionary) -> Self {
        let language = dictionary.language();
        Self {
            options: game.options,
            par: game.par,
            pattern: game.pattern.clone(),
            alphabet: language.alphabet.letters(),
            guessed: game
                .moves
                .iter()
                .filter_map(|guess| letter_of(guess))
                .collect(),
            lives: game.lives,
            misses: game.misses,
            points: game.tallies.points(),
            clue: game.clue.as_ref().map(|clue| typed(clue, dictionary)),
            unranked: unranked(game),
            has_moves: !game.moves.is_empty(),
            last_guesser: game.last_guesser,
            remaining: game.options.count.then_some(game.remaining),
            answer: frame.ending.map(|_| {
                Box::new((
                    dictionary.spelling(&game.word).to_owned(),
                    language.define(&game.word),
                ))
            }),
        }
    }

    /// A daily is played to the end, so it counts misses and not lives.
    pub(crate) fn daily_layout(
        game: &Game,
        dictionary: &Dictionary,
        is_over: bool,
        look: Look,
    ) -> Layout {
        let frame = Frame::new(
            RoundId::default(),
            Player::new(UserId::default(), String::new()),
        );
        let scene = Self::of(game, &frame, dictionary);
        let mut above = vec![headline(&code(&scene.pattern.to_string()))];
        if game.is_won() {
            let (language, spelling) = (dictionary.language(), dictionary.spelling(&game.word));
            above.push(language.define(&game.word).map_or_else(
                || link(spelling, language.code),
                |meaning| definition(meaning, look),
            ));
        }
        above.extend(scene.tried(look));
        if is_over {
            return Layout {
                above,
                ..Layout::default()
            };
        }
        above.push(say!(
            look,
            hangman_daily_standing,
            misses = say!(look, hangman_misses, misses = game.misses),
            par = game.par
        ));
        let below = Vec::from_iter(
            (game.moves.len() == game.dealt_moves).then(|| say!(look, hangman_daily_how)),
        );
        Layout {
            above,
            below,
            menus: scene.menus(&frame, look),
            ..Layout::default()
        }
    }

    /// The first card says what par means.
    fn setting(&self, look: Look) -> Vec<String> {
        let (pool, mode) = (
            <&str>::from(self.options.pool),
            <&str>::from(self.options.mode),
        );
        let setting = say!(look, hangman_setting, length = self.pattern.len(), pool);
        if self.has_moves || self.answer.is_some() {
            let par = self.par.map(|par| say!(look, hangman_par, par, mode));
            return vec![Vec::from_iter([setting].into_iter().chain(par)).join(" · ")];
        }
        let meaning = |par: u32| {
            say!(
                look,
                hangman_par_meaning,
                par,
                mode,
                misses = say!(look, hangman_misses, misses = par)
            )
        };
        [setting].into_iter().chain(self.par.map(meaning)).collect()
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
        let word = link(answer, frame.language);
        if let Some(why) = frame.cut_short(look) {
            say!(look, hangman_cut_short, why, word)
        } else if frame.ending == Some(Ending::GivenUp) {
            say!(look, hangman_given_up, word)
        } else if self.pattern.blanks() > 0 && self.misses < self.lives {
            say!(look, hangman_time_up, word)
        } else if self.pattern.blanks() > 0 {
            say!(look, hangman_lost, word)
        } else {
            let misses = say!(look, hangman_misses, misses = self.misses);
            let par = self.par.filter(|_| self.options.mode != Mode::Fair);
            let against_par =
                par.map(|par| against_par(i64::from(self.misses) - i64::from(par), look));
            let score = against_par.map_or(misses.clone(), |result| {
                say!(look, hangman_score, misses, result)
            });
            let name = frame.name_at(self.last_guesser.unwrap_or(usize::MAX), look);
            say!(look, hangman_won, word, name, score)
        }
    }

    fn standing(&self, look: Look) -> String {
        let lives = self.lives;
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
        parts.join(" · ")
    }

    fn tried(&self, look: Look) -> impl Iterator<Item = String> {
        let listed = |hits: bool| {
            let tried = self
                .alphabet
                .iter()
                .filter(|&&letter| self.guessed.contains(letter));
            let letters = tried.filter(|&&letter| (self.pattern.count(letter) > 0) == hits);
            let letters: Vec<String> = letters.map(char::to_string).collect();
            (!letters.is_empty()).then(|| letters.join(" "))
        };
        let hits = listed(true).map(|letters| say!(look, hangman_hits_listed, letters));
        hits.into_iter()
            .chain(listed(false).map(|letters| say!(look, hangman_misses_listed, letters)))
    }

    /// A menu holds 25 choices, so the alphabet takes two.
    fn menus(&self, frame: &Frame, look: Look) -> Vec<Menu> {
        let capital = |letter: &char| letter.to_uppercase().to_string();
        let menu = |half: &[char]| {
            let untried = half
                .iter()
                .filter(|&&letter| !self.guessed.contains(letter));
            let choice = |letter| Button::new(capital(letter), format!("{GUESS_LINE} {letter}"));
            let [first, last] = [half.first(), half.last()].map(|end| end.map(capital));
            Menu {
                label: say!(look, hangman_menu, first, last),
                round: frame.id,
                choices: untried.map(choice).collect(),
            }
        };
        let menus = self
            .alphabet
            .chunks(self.alphabet.len().div_ceil(2))
            .map(menu);
        menus
            .filter(|menu| frame.ending.is_none() && !menu.choices.is_empty())
            .collect()
    }

    fn buttons(&self, frame: &Frame, look: Look) -> Vec<Button> {
        if frame.ending.is_none() {
            return [frame.guess_button(look)]
                .into_iter()
                .chain(frame.hint_button(HINT, look))
                .collect();
        }
        let again = challenge::again(self.clue.is_some(), self.options, frame.terms());
        let mut buttons = vec![Button::play_again(again, look)];
        if self.options.mode != Mode::Fair && self.has_moves {
            buttons.push(frame.button(say!(look, hangman_review), REVIEW));
        } else {
            // Some button must name the round, so that a restart can find this card.
            buttons.push(frame.button(say!(look, hangman_button_stats), STATS));
        }
        buttons
    }
}

fn challenge_line(clue: &str, frame: &Frame, look: Look) -> String {
    let setter = name(&frame.host.name, look);
    match sentence(clue) {
        clue if clue.is_empty() || frame.host.is_forgotten() => say!(look, hangman_set_by, setter),
        clue => say!(look, hangman_clue, setter, clue),
    }
}
