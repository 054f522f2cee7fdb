//! The hangman card.

use super::gallows::{gallows, hearts};
use crate::{
    cards::{
        Button, Form, GUESS_LINE, Menu, Viewer,
        markup::{block, bold, code, definition, headline, italic, link, name, sentence, typed},
        say,
    },
    games::hangman::{
        engine::Pattern,
        round::{Game, Mode, RoundOptions, Unranked, against_par, challenge, letter_of, unranked},
    },
    play::{Ending, GameView, Layout, RoundInfo},
    words::{Definition, Dictionary},
};

pub(crate) const HINT: &str = "hangman hint";
pub(crate) const STATS: &str = "hangman stats";
pub(crate) const REVIEW: &str = "hangman review";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    options: RoundOptions,
    par: Option<u32>,
    pattern: Pattern,
    alphabet: &'static [char],
    guessed: String,
    lives: u32,
    misses: u32,
    /// Each seat's points, which are shown in a match.
    points: Vec<(usize, i64)>,
    clue: Option<String>,
    unranked: Option<Unranked>,
    has_moves: bool,
    last_guesser: Option<usize>,
    /// The number of candidates left, if the players asked to see it.
    remaining: Option<usize>,
    /// The answer and its definition, once the round has ended.
    answer: Option<Box<(String, Option<Definition>)>>,
}

impl GameView for Box<View> {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let mut above = vec![headline(&code(&self.pattern.to_string()))];
        above.extend(
            self.clue
                .as_ref()
                .map(|clue| challenge_line(clue, info, viewer)),
        );
        if let Some((answer, meaning)) = self.answer.as_deref() {
            above.push(self.result(answer, info, viewer));
            above.extend(meaning.map(|meaning| definition(meaning, viewer)));
        }
        above.push(match self.options.no_gallows {
            true => hearts(self.misses, self.lives),
            false => block(gallows(self.misses, self.lives)),
        });
        above.push(self.standing(viewer));
        above.extend(self.tried(viewer));
        if info.in_match.is_some() && !self.points.is_empty() {
            above.push(say!(
                viewer,
                card_points,
                players = info.figures(self.points.iter().copied(), viewer)
            ));
        }
        let mut below = self.setting(viewer);
        if self.answer.is_none() {
            below.extend(self.instructions(info, viewer).chain(info.clock(viewer)));
        }
        below.extend(self.unranked.map(|why| match why {
            Unranked::LongBreak => italic(&say!(viewer, card_long_break)),
            _ => italic(&say!(viewer, hangman_unranked, why = <&str>::from(why))),
        }));
        Layout {
            title: match self.clue {
                Some(_) => say!(viewer, hangman_challenge_title),
                None => say!(
                    viewer,
                    hangman_card_title,
                    mode = <&str>::from(self.options.mode)
                ),
            },
            above,
            below,
            buttons: self.buttons(info, viewer),
            menus: self.menus(info, viewer),
            ..Layout::default()
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        let lines: Vec<String> = [code(&self.pattern.to_string())]
            .into_iter()
            .chain(self.tried(viewer))
            .collect();
        Form::guess(
            Some(format!(
                "{}\n{}",
                bold(&say!(viewer, hangman_form_word)),
                lines.join("\n")
            )),
            viewer,
        )
    }
}

impl View {
    pub(crate) fn of(game: &Game, info: &RoundInfo, dictionary: &Dictionary) -> Self {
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
            answer: info.ending.map(|_| {
                Box::new((
                    dictionary.spelling(&game.word).to_owned(),
                    language.define(&game.word),
                ))
            }),
        }
    }

    /// The first card says what par means.
    fn setting(&self, viewer: Viewer) -> Vec<String> {
        let (pool, mode) = (
            <&str>::from(self.options.pool),
            <&str>::from(self.options.mode),
        );
        let setting = say!(viewer, hangman_setting, length = self.pattern.len(), pool);
        if self.has_moves || self.answer.is_some() {
            let par = self.par.map(|par| say!(viewer, hangman_par, par, mode));
            return vec![Vec::from_iter([setting].into_iter().chain(par)).join(" · ")];
        }
        let meaning = |par: u32| {
            say!(
                viewer,
                hangman_par_meaning,
                par,
                mode,
                misses = say!(viewer, hangman_misses, misses = par)
            )
        };
        [setting].into_iter().chain(self.par.map(meaning)).collect()
    }

    fn instructions(&self, info: &RoundInfo, viewer: Viewer) -> impl Iterator<Item = String> {
        let how = match viewer.hears_typing {
            true => say!(viewer, hangman_how_typing),
            false => say!(viewer, hangman_how_no_typing),
        };
        let hopeless = self.options.mode != Mode::Fair && self.par >= Some(self.lives);
        let warning = hopeless.then(|| say!(viewer, hangman_hopeless));
        [Some(how), warning, info.solo_note(viewer)]
            .into_iter()
            .flatten()
    }

    fn result(&self, answer: &str, info: &RoundInfo, viewer: Viewer) -> String {
        let word = link(answer, info.language);
        if let Some(why) = info.cut_short(viewer) {
            say!(viewer, hangman_cut_short, why, word)
        } else if info.ending == Some(Ending::GivenUp) {
            say!(viewer, hangman_given_up, word)
        } else if self.pattern.blanks() > 0 && self.misses < self.lives {
            say!(viewer, hangman_time_up, word)
        } else if self.pattern.blanks() > 0 {
            say!(viewer, hangman_lost, word)
        } else {
            let misses = say!(viewer, hangman_misses, misses = self.misses);
            let par = self.par.filter(|_| self.options.mode != Mode::Fair);
            let against_par =
                par.map(|par| against_par(i64::from(self.misses) - i64::from(par), viewer));
            let score = against_par.map_or(misses.clone(), |result| {
                say!(viewer, hangman_score, misses, result)
            });
            let name = info.name_at(self.last_guesser.unwrap_or(usize::MAX), viewer);
            say!(viewer, hangman_won, word, name, score)
        }
    }

    fn standing(&self, viewer: Viewer) -> String {
        let lives = self.lives;
        let mut parts = vec![say!(
            viewer,
            hangman_lives,
            left = lives.saturating_sub(self.misses),
            lives
        )];
        if let Some(words) = self.remaining {
            parts.push(say!(
                viewer,
                hangman_words_left,
                words = say!(viewer, count_words, words)
            ));
        }
        parts.join(" · ")
    }

    pub(crate) fn tried(&self, viewer: Viewer) -> impl Iterator<Item = String> {
        let listed = |hits: bool| {
            let tried = self
                .alphabet
                .iter()
                .filter(|&&letter| self.guessed.contains(letter));
            let letters = tried.filter(|&&letter| (self.pattern.count(letter) > 0) == hits);
            let letters: Vec<String> = letters.map(char::to_string).collect();
            (!letters.is_empty()).then(|| letters.join(" "))
        };
        let hits = listed(true).map(|letters| say!(viewer, hangman_hits_listed, letters));
        hits.into_iter()
            .chain(listed(false).map(|letters| say!(viewer, hangman_misses_listed, letters)))
    }

    /// A menu holds 25 choices, so the alphabet takes two.
    pub(crate) fn menus(&self, info: &RoundInfo, viewer: Viewer) -> Vec<Menu> {
        let capital = |letter: &char| letter.to_uppercase().to_string();
        let menu = |half: &[char]| {
            let untried = half
                .iter()
                .filter(|&&letter| !self.guessed.contains(letter));
            let choice = |letter| Button::new(capital(letter), format!("{GUESS_LINE} {letter}"));
            let [first, last] = [half.first(), half.last()].map(|end| end.map(capital));
            Menu {
                label: say!(viewer, hangman_menu, first, last),
                round: info.id,
                choices: untried.map(choice).collect(),
            }
        };
        let menus = self
            .alphabet
            .chunks(self.alphabet.len().div_ceil(2))
            .map(menu);
        menus
            .filter(|menu| info.ending.is_none() && !menu.choices.is_empty())
            .collect()
    }

    fn buttons(&self, info: &RoundInfo, viewer: Viewer) -> Vec<Button> {
        if info.ending.is_none() {
            return [info.guess_button(viewer)]
                .into_iter()
                .chain(info.hint_button(HINT, viewer))
                .collect();
        }
        let again = challenge::again(self.clue.is_some(), self.options, info.common_options());
        let mut buttons = vec![Button::play_again(again, viewer)];
        if self.options.mode != Mode::Fair && self.has_moves {
            buttons.push(info.button(say!(viewer, hangman_review), REVIEW));
        } else {
            // Some button must name the round, so that a restart can find this card.
            buttons.push(info.button(say!(viewer, hangman_button_stats), STATS));
        }
        buttons
    }
}

fn challenge_line(clue: &str, info: &RoundInfo, viewer: Viewer) -> String {
    let setter = name(&info.host.name, viewer);
    match sentence(clue) {
        clue if clue.is_empty() || info.host.is_forgotten() => {
            say!(viewer, hangman_set_by, setter)
        }
        clue => say!(viewer, hangman_clue, setter, clue),
    }
}
