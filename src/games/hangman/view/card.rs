//! The hangman card.

use super::{gallows, pattern};
use crate::{
    cards::{
        Button, Form, FrontEnd, GUESS_LINE, Menu, Viewer,
        markup::{block, definition, link, sentence, short_name, typed},
        say,
    },
    games::hangman::{
        engine::Pattern,
        round::{Game, Mode, RoundOptions, Unranked, against_par, challenge, letter_of, unranked},
    },
    play::{Ending, GameView, Layout, RoundInfo, VerdictStyle},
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
    /// The words that were named and cost a life, in their real spellings.
    wrong_words: Vec<String>,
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
        let has_gallows = !self.options.no_gallows;
        let picture = (has_gallows && viewer.pictures)
            .then(|| gallows::thumbnail(self.misses, self.lives, viewer));
        let (banner, mut above) = match pattern::rows(&self.pattern, viewer) {
            rows if picture.is_some() && !pattern::fits_beside_thumbnail(&self.pattern) => {
                (rows, Vec::new())
            }
            rows => (String::new(), vec![rows]),
        };
        above.extend(
            self.clue
                .as_ref()
                .map(|clue| challenge_line(clue, info, viewer)),
        );
        if let Some((answer, meaning)) = self.answer.as_deref() {
            above.push(self.result(answer, info, viewer));
            above.extend(meaning.map(|meaning| definition(meaning, viewer)));
        }
        if has_gallows && viewer.front_end == FrontEnd::Terminal {
            above.push(block(gallows::as_text(self.misses, self.lives)));
        }
        above.push(self.lives_and_misses(viewer));
        let is_live = self.answer.is_none();
        Layout {
            banner,
            picture,
            notes: self.notes(info, viewer),
            title: match self.clue {
                Some(_) => say!(viewer, hangman_challenge_title),
                None => say!(
                    viewer,
                    hangman_card_title,
                    mode = <&str>::from(self.options.mode)
                ),
            },
            above,
            below: if is_live {
                self.instructions(info, viewer)
            } else {
                Vec::new()
            },
            buttons: self.buttons(info, viewer),
            menus: self.menus(info, viewer),
            verdicts: if is_live {
                VerdictStyle::Recent
            } else {
                VerdictStyle::Fresh
            },
            ..Layout::default()
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        let lines = [pattern::rows(&self.pattern, viewer)]
            .into_iter()
            .chain(self.missed(viewer));
        Form::guess(Some(Vec::from_iter(lines).join("\n")), viewer)
    }

    fn standing(&self, viewer: Viewer) -> Option<String> {
        let answer = self.answer.as_ref().filter(|_| !self.is_won());
        let answer = answer.map(|answer| say!(viewer, hangman_word_was, word = &answer.0));
        let lines = [
            pattern::rows(&self.pattern, viewer),
            self.lives_and_misses(viewer),
        ];
        Some(Vec::from_iter(lines.into_iter().chain(answer)).join("\n"))
    }
}

impl View {
    pub(crate) fn of(game: &Game, info: &RoundInfo, dictionary: &Dictionary) -> Self {
        let language = dictionary.language();
        let spelt = |word: &str| game.spellings.of(word, dictionary).to_owned();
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
            wrong_words: game.wrong_words().map(|word| spelt(word)).collect(),
            lives: game.lives,
            misses: game.misses,
            points: game.tallies.points(),
            clue: game.clue.as_ref().map(|clue| typed(clue, dictionary)),
            unranked: unranked(game),
            has_moves: !game.moves.is_empty(),
            last_guesser: game.last_guesser,
            remaining: game.options.count.then_some(game.remaining),
            answer: info
                .ending
                .map(|_| Box::new((spelt(&game.word), language.define(&game.word)))),
        }
    }

    /// What a newcomer needs to know: whether the bot cheats, and what a good result is.
    fn introduction(&self, viewer: Viewer) -> Option<String> {
        Some(match (self.options.mode, self.par) {
            _ if self.clue.is_some() => return None,
            (Mode::Fair, _) => say!(viewer, hangman_fair_play),
            (_, None) => say!(viewer, hangman_switching),
            (_, Some(par)) if par >= self.lives => say!(viewer, hangman_switching_hopeless),
            (_, Some(par)) => say!(viewer, hangman_switching_par, par),
        })
    }

    /// The small text, with the most useful first.
    fn notes(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        let (is_live, pool) = (self.answer.is_none(), <&str>::from(self.options.pool));
        let points = (info.in_match.is_some() && !self.points.is_empty()).then(|| {
            say!(
                viewer,
                card_points,
                players = info.figures(self.points.iter().copied(), viewer)
            )
        });
        let par = self
            .par
            .filter(|_| !is_live && self.is_won() && self.options.mode != Mode::Fair);
        let notes = [
            points,
            viewer.spelling_note().filter(|_| is_live),
            self.introduction(viewer)
                .filter(|_| is_live && self.has_moves),
            par.map(|par| say!(viewer, hangman_par_explained, par)),
            self.unranked.map(|why| match why {
                Unranked::LongBreak => say!(viewer, card_long_break),
                _ => say!(viewer, hangman_unranked, why = <&str>::from(why)),
            }),
            (is_live && !self.has_moves)
                .then(|| say!(viewer, hangman_setting, length = self.pattern.len(), pool)),
        ];
        notes.into_iter().flatten().collect()
    }

    fn instructions(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        let how = match viewer.hears_typing {
            true => (!self.has_moves).then(|| say!(viewer, hangman_how_typing)),
            false => Some(say!(viewer, hangman_how_no_typing)),
        };
        let introduction = self.introduction(viewer).filter(|_| !self.has_moves);
        [
            introduction,
            how,
            info.solo_note(viewer),
            info.clock(viewer),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn is_won(&self) -> bool {
        self.pattern.blanks() == 0
    }

    fn result(&self, answer: &str, info: &RoundInfo, viewer: Viewer) -> String {
        let word = link(answer, info.language);
        if let Some(why) = info.cut_short(viewer) {
            say!(viewer, hangman_cut_short, why, word)
        } else if info.ending == Some(Ending::GivenUp) {
            say!(viewer, hangman_given_up, word)
        } else if !self.is_won() && self.misses < self.lives {
            say!(viewer, hangman_time_up, word)
        } else if !self.is_won() {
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

    fn lives_and_misses(&self, viewer: Viewer) -> String {
        let lives = say!(
            viewer,
            hangman_lives_left,
            lives = self.lives.saturating_sub(self.misses)
        );
        let remaining = self.remaining.map(|words| {
            say!(
                viewer,
                hangman_words_left,
                words = say!(viewer, count_words, words)
            )
        });
        Vec::from_iter(
            [lives]
                .into_iter()
                .chain(remaining)
                .chain(self.missed(viewer)),
        )
        .join(" · ")
    }

    /// The missed letters in order, and then the wrong words.
    pub(crate) fn missed(&self, viewer: Viewer) -> Option<String> {
        let is_miss =
            |&&letter: &&char| self.guessed.contains(letter) && self.pattern.count(letter) == 0;
        let letters =
            Vec::from_iter(self.alphabet.iter().filter(is_miss).map(char::to_string)).join(" ");
        let guesses = [&letters]
            .into_iter()
            .chain(&self.wrong_words)
            .filter(|part| !part.is_empty());
        let guesses = Vec::from_iter(guesses.map(String::as_str)).join(", ");
        (!guesses.is_empty()).then(|| say!(viewer, hangman_missed, guesses))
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
    let setter = short_name(&info.host.name, viewer);
    match sentence(clue) {
        clue if clue.is_empty() || info.host.is_forgotten() => {
            say!(viewer, hangman_set_by, setter)
        }
        clue => say!(viewer, hangman_clue, setter, clue),
    }
}
