//! The hangman card.

use super::{gallows, pattern, split};
use crate::{
    cards::{
        Button, Form, FrontEnd, GUESS_LINE, Menu, Viewer, fit,
        markup::{block, definition, link, sentence, short_name, typed},
        say,
    },
    games::hangman::round::{
        Game, Mode, RoundOptions, Split, Unranked, against_par, letter_of, unranked,
    },
    play::{Ending, GameView, Layout, Lives, RoundInfo, ThemeName, VerdictStyle},
    words::{Definition, Dictionary},
};

pub(crate) const HINT: &str = "hangman hint";
pub(crate) const STATS: &str = "hangman stats";
pub(crate) const REVIEW: &str = "hangman review";

const ROOM_FOR_NAMES: usize = 60;
/// A longer clue needs the room of the gallows.
const CLUE_BESIDE_THUMBNAIL: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    options: RoundOptions,
    par: Option<u32>,
    /// The pattern, as [`Game::shaped`] gives it.
    pattern: String,
    is_won: bool,
    alphabet: &'static [char],
    guessed: String,
    /// The words that were named and cost a life, in their real spellings.
    wrong_words: Vec<String>,
    lives: u32,
    misses: u32,
    /// In a match, each player's misses, and the seats that have used them.
    misses_each: Option<(u32, Vec<usize>)>,
    /// Each seat's points, which are shown in a match.
    points: Vec<(usize, i64)>,
    /// The host's clue in a challenge, or else the entry's.
    clue: Option<String>,
    source: Source,
    split: Option<Split>,
    again: String,
    unranked: Option<Unranked>,
    has_moves: bool,
    last_guesser: Option<usize>,
    /// The number of candidates left, if the players asked to see it.
    remaining: Option<usize>,
    /// The answer and its definition, once the round has ended.
    answer: Option<Box<(String, Option<Definition>)>>,
}

/// Where the answer comes from.
#[derive(Clone, Debug, PartialEq)]
enum Source {
    Dictionary,
    Challenge { is_in_dictionary: bool },
    Theme { name: ThemeName, has_clues: bool },
}

impl GameView for Box<View> {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let has_gallows = !self.options.no_gallows && info.in_match.is_none();
        let is_full = self.options.explain
            || pattern::is_tall(&self.pattern)
            || self
                .clue
                .as_ref()
                .is_some_and(|clue| clue.chars().count() > CLUE_BESIDE_THUMBNAIL);
        let picture = (has_gallows && viewer.pictures && !is_full)
            .then(|| gallows::thumbnail(self.misses, self.lives, viewer));
        let (banner, mut above) = match pattern::rows(&self.pattern, viewer) {
            rows if picture.is_some() && !pattern::fits_beside_thumbnail(&self.pattern) => {
                (rows, Vec::new())
            }
            rows => (String::new(), vec![rows]),
        };
        above.extend(self.source_line(info, viewer));
        if let Some((answer, meaning)) = self.answer.as_deref() {
            above.push(self.result(answer, info, viewer));
            above.extend(meaning.map(|meaning| definition(meaning, viewer)));
        }
        if has_gallows && !self.options.explain && viewer.front_end == FrontEnd::Terminal {
            above.push(block(gallows::as_text(self.misses, self.lives)));
        }
        above.push(self.lives_and_misses(viewer));
        above.extend(
            self.split
                .iter()
                .flat_map(|split| split::lines(split, viewer)),
        );
        let is_live = self.answer.is_none();
        Layout {
            banner,
            picture,
            notes: self.notes(info, viewer),
            title: match self.source {
                Source::Challenge { .. } => say!(viewer, hangman_challenge_title),
                _ => say!(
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
        let answer = self.answer.as_ref().filter(|_| !self.is_won);
        let answer =
            answer.map(|answer| say!(viewer, hangman_word_was, word = sentence(&answer.0)));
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
        let spelt = |word: &str| game.spelling(word, dictionary);
        let entries = game.entries.as_deref();
        let source = match entries.map(|entries| (&entries.theme, entries.has_clues)) {
            Some((Some(name), has_clues)) => Source::Theme {
                name: name.clone(),
                has_clues,
            },
            _ if game.clue.is_some() => Source::Challenge {
                is_in_dictionary: entries.is_none(),
            },
            _ => Source::Dictionary,
        };
        // The dictionary's meaning may not be the list's, as with Turkey.
        let meaning = language
            .define(&game.word)
            .filter(|_| entries.is_none() && info.ending.is_some());
        let clue = game
            .clue
            .as_ref()
            .or(entries.and_then(|entries| entries.clue.as_ref()));
        Self {
            options: game.options,
            par: game.par,
            pattern: game.shaped(game.pattern.as_str()),
            is_won: game.is_won(),
            alphabet: language.alphabet.letters(),
            guessed: game
                .moves
                .iter()
                .filter_map(|guess| letter_of(guess))
                .collect(),
            wrong_words: game
                .wrong_words()
                .map(|word| sentence(&typed(&spelt(word), dictionary)))
                .collect(),
            lives: game.lives_in_all(),
            misses_each: match game.allowance() {
                Lives::Each(misses) => Some((misses, game.tallies.with_misses(misses))),
                Lives::Together(_) => None,
            },
            misses: game.misses,
            points: game.tallies.points(),
            clue: clue.map(|clue| typed(clue, dictionary)),
            source,
            split: game.split.as_deref().cloned(),
            again: game.line_to_repeat(info.common_options()),
            unranked: unranked(game),
            has_moves: !game.moves.is_empty(),
            last_guesser: game.last_guesser,
            remaining: (game.options.count || (game.options.explain && game.split.is_none()))
                .then_some(game.remaining),
            answer: info.ending.map(|_| Box::new((spelt(&game.word), meaning))),
        }
    }

    /// Who set the word or which theme it is from, and any clue.
    pub(crate) fn source_line(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let clue = self
            .clue
            .as_deref()
            .map(sentence)
            .filter(|clue| !clue.is_empty());
        let parts = match &self.source {
            Source::Dictionary => return None,
            Source::Theme { name, .. } => [
                Some(name.line(viewer)),
                clue.map(|clue| say!(viewer, hangman_list_clue, clue)),
            ],
            Source::Challenge { is_in_dictionary } => {
                let setter = short_name(&info.host.name, viewer);
                let set_by = match clue.filter(|_| !info.host.is_forgotten()) {
                    Some(clue) => say!(viewer, hangman_clue, setter, clue),
                    None => say!(viewer, hangman_set_by, setter),
                };
                [
                    Some(set_by),
                    (!is_in_dictionary).then(|| say!(viewer, hangman_not_in_dictionary)),
                ]
            }
        };
        Some(Vec::from_iter(parts.into_iter().flatten()).join("\n"))
    }

    /// What a newcomer needs to know: whether the bot cheats, and what a good result is.
    fn introduction(&self, viewer: Viewer) -> Option<String> {
        Some(match (self.options.mode, self.par) {
            _ if matches!(self.source, Source::Challenge { .. }) => return None,
            _ if matches!(
                self.source,
                Source::Theme {
                    has_clues: true,
                    ..
                }
            ) =>
            {
                say!(viewer, hangman_fair_for_clues)
            }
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
            .filter(|_| !is_live && self.is_won && self.options.mode != Mode::Fair);
        let out = self
            .misses_each
            .as_ref()
            .map(|(_, out)| out)
            .filter(|out| is_live && !out.is_empty());
        let out = out.map(|out| {
            let names = out.iter().map(|&seat| info.name_at(seat, viewer));
            say!(
                viewer,
                hangman_out,
                names = fit::list(names, ", ", ROOM_FOR_NAMES, viewer)
            )
        });
        let notes = [
            out,
            points,
            viewer.spelling_note().filter(|_| is_live),
            self.introduction(viewer)
                .filter(|_| is_live && self.has_moves),
            par.map(|par| say!(viewer, hangman_par_explained, par)),
            // A match has standings of its own.
            self.unranked
                .filter(|&why| why != Unranked::Match)
                .map(|why| match why {
                    Unranked::LongBreak => say!(viewer, card_long_break),
                    _ => say!(viewer, hangman_unranked, why = <&str>::from(why)),
                }),
            (is_live && !self.has_moves && self.source == Source::Dictionary).then(|| {
                say!(
                    viewer,
                    hangman_setting,
                    length = self.pattern.chars().count(),
                    pool
                )
            }),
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

    fn result(&self, answer: &str, info: &RoundInfo, viewer: Viewer) -> String {
        let word = match self.source {
            Source::Dictionary
            | Source::Challenge {
                is_in_dictionary: true,
            } => link(answer, info.language),
            _ => sentence(answer),
        };
        if let Some(why) = info.cut_short(viewer) {
            say!(viewer, hangman_cut_short, why, word)
        } else if info.ending == Some(Ending::GivenUp) {
            say!(viewer, hangman_given_up, word)
        } else if !self.is_won && self.misses < self.lives {
            say!(viewer, hangman_time_up, word)
        } else if !self.is_won {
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
        let lives = match self.misses_each {
            Some((misses, _)) => say!(viewer, hangman_misses_each, misses),
            None => say!(
                viewer,
                hangman_lives_left,
                lives = self.lives.saturating_sub(self.misses)
            ),
        };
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
            |&&letter: &&char| self.guessed.contains(letter) && !self.pattern.contains(letter);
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
        let mut buttons = vec![Button::play_again(self.again.clone(), viewer)];
        if self.options.mode != Mode::Fair && self.has_moves {
            buttons.push(info.button(say!(viewer, hangman_review), REVIEW));
        } else {
            // Some button must name the round, so that a restart can find this card.
            buttons.push(info.button(say!(viewer, hangman_button_stats), STATS));
        }
        buttons
    }
}
