//! How a session plays hangman.

use rand::rngs::StdRng;

use super::{
    Game, commands, daily,
    memory::{Cache, Memory},
    round::{
        HangmanOptions, MAX_LIVES, MatchOptions, Mode, START, Settings, Verdict, letter_of,
        letters_of, record,
    },
    view::{View, card::HINT},
};
use crate::{
    cards::{Refusal, say, text},
    ids::RoundId,
    play::{
        Cause, CommonOptions, DealContext, Ending, GameCommands, GameInfo, GameVerdict,
        GuessContext, GuessSource, Heard, Hold, MatchStyle, Play, Player, Record, RoundFacts,
        RoundInfo, Setup, WordRules,
    },
    words::{Dictionary, Language, ParsedMessage},
};

impl crate::play::Game for Game {
    type Verdict = Verdict;
    type View = Box<View>;
    type Memory = Memory;
    type Cache = Cache;
    type Settings = Settings;
    type MatchOptions = MatchOptions;

    const INFO: GameInfo = GameInfo {
        name: &text::hangman_name,
        title: &text::hangman_title,
        summary: &text::hangman_summary,
        pitch: &text::hangman_pitch,
        help: &text::hangman_help,
        contest: &text::hangman_contest,
        start_command: START,
        hint_command: Some(HINT),
        stop_command: commands::STOP,
        first_start: START,
        crowd_start: START,
        stops_on_blank: false,
        order_matters: true,
        obeys_word_rules: false,
        hints_need_search: true,
        puzzles: Some(daily::INFO),
        check_pack: |_| Ok(()),
        score: |words, viewer| say!(viewer, count_words, words),
        career: record::career,
    };
    const DEFAULT_SETTINGS: Settings = Settings {
        gallows: Some(true),
    };

    fn add_commands(list: &mut impl GameCommands<Self>) {
        commands::add_to(list);
    }

    fn deal_for_match(
        options: &MatchOptions,
        _: u32,
        style: MatchStyle,
        cx: &mut DealContext<Self>,
    ) -> Result<Self, Refusal> {
        let MatchOptions {
            length,
            words,
            mode,
        } = *options;
        // An attempt is played to the end.
        let lives = (style == MatchStyle::Race).then_some(MAX_LIVES);
        let game = commands::start(
            HangmanOptions {
                length,
                lives,
                words,
                mode,
                ..HangmanOptions::default()
            },
            cx,
        )?;
        Ok(Self {
            has_misses_each: style == MatchStyle::Shared,
            ..game
        })
    }

    fn held_back(why: Hold) -> Option<Verdict> {
        Some(match why {
            Hold::OutOfTurn => Verdict::OutOfTurn,
            Hold::SittingOut => Verdict::SittingOut,
            Hold::LeaveLives => Verdict::LeaveLives,
        })
    }

    fn deal_puzzle(
        dictionary: &Dictionary,
        day: Option<i64>,
        rng: &mut StdRng,
    ) -> Option<(Self, Vec<String>)> {
        daily::deal(dictionary, day, rng)
    }

    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Verdict>, Refusal> {
        let not_one_letter = match message.written_out {
            Some(letter) => Some(Verdict::WrittenAs { letter }),
            None => message.is_digraph.then_some(Verdict::Digraph),
        };
        Ok(match (source, message.only_word().zip(not_one_letter)) {
            (GuessSource::Aside, _) => Heard::Guesses(Vec::new()),
            (_, Some((letters, verdict))) => Heard::Remark(letters, verdict),
            (GuessSource::Typed | GuessSource::Direct, None) => {
                self.guess_in_chat(message, setup.language())
            }
            (GuessSource::Command, None) => {
                Heard::Guesses(vec![self.guess_in(message, setup.language())?])
            }
        })
    }

    fn play(&mut self, seat: usize, guess: &str, cx: &mut GuessContext<Cache>) -> Option<Verdict> {
        let (dictionary, length) = (&cx.setup.dictionary, self.pattern.len());
        let guess = &letters_of(guess);
        if !self.takes_any_word() {
            self.par = self
                .par
                .or_else(|| cx.cache.pars.get(dictionary, length, self.options.pool));
        }
        let verdict = self.answer(guess, dictionary, cx.rng);
        if let Some(verdict) = verdict.filter(|verdict| verdict.counts()) {
            // The answer keeps the spelling of whoever chose it.
            if verdict == Verdict::Struck {
                self.spellings.note(guess, cx.text, dictionary);
            }
            self.last_guesser = Some(seat);
            self.tallies.add_guess(seat, verdict, self.is_won());
        }
        verdict
    }

    fn hint(&mut self, seat: usize, cx: &mut GuessContext<Cache>) -> Option<(String, Verdict)> {
        self.best_letter(&cx.setup.dictionary)
            .inspect(|_| self.tallies.add_hint(seat))
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn view(&self, info: &RoundInfo, setup: &Setup) -> Box<View> {
        Box::new(View::of(self, info, &setup.dictionary))
    }
}

impl Play for Game {
    fn spelling_of_hit(&self, guess: &str) -> Option<String> {
        let spellings = &self.entries.as_ref().filter(|_| self.is_won())?.spellings;
        // A verdict's guess is not escaped, so only what cannot be markdown stays.
        let is_markup = |c: char| !c.is_alphanumeric() && !" '’-".contains(c);
        Some(
            spellings
                .get(&letters_of(guess))?
                .replace(is_markup, "")
                .trim()
                .to_owned(),
        )
    }
    fn facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            excludes_host: self.clue.is_some(),
            no_hints: self.entries.is_some(),
            lives: Some(self.allowance()),
            puzzle: Some(self),
            ..RoundFacts::default()
        }
    }

    fn again(&self, common: CommonOptions) -> String {
        self.line_to_repeat(common)
    }

    /// The perfect cheat searches before it answers a letter.
    fn needs_search(&self, text: &str, language: &Language) -> bool {
        self.options.mode == Mode::Perfect
            && ParsedMessage::read(text, &language.alphabet)
                .words()
                .any(|word| letter_of(word).is_some())
    }

    fn refresh(&mut self, setup: &Setup, _: &WordRules) {
        if !self.is_over() {
            self.recount(&setup.dictionary);
        }
    }

    fn misses_of(&self, seat: usize) -> u32 {
        self.tallies.of(seat).misses
    }

    fn unseat(&mut self, seat: usize) {
        self.tallies.clear_guesses(seat);
    }

    fn forget_host(&mut self) {
        self.clue.iter_mut().for_each(String::clear);
    }

    fn stop_ranking(&mut self) {
        self.had_long_break = true;
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.lives_left() == 0
    }

    fn finish(&mut self, cause: Cause, _: &RoundInfo, _: &Setup) -> Ending {
        let host_can_lose = !self.moves.is_empty() && self.clue.is_none();
        match cause {
            Cause::Over | Cause::TimeUp => Ending::PlayedOut,
            Cause::StoppedByHost | Cause::ReplacedByHost if host_can_lose => Ending::GivenUp,
            Cause::StoppedByHost | Cause::StoppedByAnother => Ending::Stopped,
            Cause::ReplacedByHost => Ending::Replaced,
            Cause::TimeUpAfterOutage => Ending::Interrupted,
            Cause::CutShort(ending) => ending,
        }
    }

    fn record(&self, info: &RoundInfo) -> Option<Record> {
        matches!(info.ending?, Ending::PlayedOut | Ending::GivenUp)
            .then(|| record::record(self, info))
    }

    fn match_points(&self, info: &RoundInfo) -> Vec<(Player, i64)> {
        let points = self.tallies.points().into_iter();
        points
            .filter_map(|(seat, points)| Some((info.players.get(seat)?.clone(), points)))
            .collect()
    }
}
