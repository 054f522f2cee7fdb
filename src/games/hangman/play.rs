//! Hangman, as a table plays it.

use super::{
    Game,
    commands::{COMMANDS, Cache, Memory},
    daily::DAILY,
    round::{CLUE, Mode, Options, SETTINGS, START, Verdict, WORD, challenge, letter_of, record},
    view::View,
};
use crate::{
    cards::{Refusal, Viewer, say, text},
    ids::RoundId,
    play::{
        Action, Career, Cause, CommandSpec, CommonOptions, Daily, Ending, GameInfo, GameVerdict,
        Given, GuessSource, Halt, Heard, OptionSpec, Play, Player, Record, RoundInfo, Setup,
        TurnOf, WordRules,
    },
    words::ParsedMessage,
};

impl Play for Game {
    type Verdict = Verdict;
    type View = Box<View>;
    type Memory = Memory;
    type Cache = Cache;

    const ABOUT: GameInfo = GameInfo {
        name: &text::hangman_name,
        title: &text::hangman_title,
        summary: &text::hangman_summary,
        help: &text::hangman_help,
        contest: &text::hangman_contest,
        first_start: START,
        stops_on_blank: false,
    };
    const COMMANDS: &[(CommandSpec, Action<Self>)] = COMMANDS;
    const SETTINGS: &[OptionSpec] = SETTINGS;
    const MATCH_OPTIONS: &[&str] = &["length", "words", "mode"];
    const DAILY: Option<&Daily<Self>> = Some(&DAILY);
    const OUT_OF_TURN: Option<Verdict> = Some(Verdict::OutOfTurn);

    fn study(cache: &Cache, setup: &Setup) {
        cache.pars.work_out(&setup.dictionary);
    }

    fn start(given: &Given, turn: &mut TurnOf<Self>) -> Result<Self, Refusal> {
        let (dictionary, recent) = (&turn.setup.dictionary, &turn.memory.recent_answers);
        let options = Options::read(given, turn.defaults);
        Ok(match given.text(WORD.name) {
            Some(word) => Self::set(
                word,
                given.text(CLUE.name).unwrap_or_default(),
                options,
                dictionary,
                turn.rng,
            )?,
            None => Self::deal(options, dictionary, &turn.cache.pars, recent, turn.rng)?,
        })
    }

    fn again(&self, common_options: CommonOptions) -> String {
        challenge::again(self.clue.is_some(), self.options, common_options)
    }

    fn excludes_host(&self) -> bool {
        self.clue.is_some()
    }

    fn refresh(&mut self, setup: &Setup, _: &WordRules) {
        if !self.is_over() {
            self.recount(&setup.dictionary);
        }
    }

    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Verdict>, Refusal> {
        Ok(
            match (source, message.only_word().zip(message.written_out)) {
                (GuessSource::Aside, _) => Heard::Guesses(Vec::new()),
                (_, Some((letters, letter))) => {
                    Heard::Remark(letters, Verdict::WrittenAs { letter })
                }
                (GuessSource::Typed | GuessSource::Direct, None) => {
                    self.overhear(message, setup.language())
                }
                (GuessSource::Command, None) => {
                    Heard::Guesses(vec![self.guess_in(message, setup.language())?])
                }
            },
        )
    }

    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Verdict>, Halt> {
        if self.options.mode == Mode::Perfect && letter_of(guess).is_some() {
            turn.need_search()?;
        }
        let (dictionary, length) = (&turn.setup.dictionary, self.pattern.len());
        if self.clue.is_none() {
            self.par = self
                .par
                .or_else(|| turn.cache.pars.get(dictionary, length, self.options.pool));
        }
        let blanks = self.pattern.blanks();
        let ruling = self.answer(guess, dictionary, turn.rng);
        if let Some(ruling) = ruling.filter(|ruling| ruling.counts()) {
            self.last_guesser = Some(seat);
            self.tallies.add_guess(
                seat,
                ruling,
                blanks.saturating_sub(self.pattern.blanks()),
                self.is_won(),
            );
        }
        Ok(ruling)
    }

    fn hint(
        &mut self,
        seat: usize,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<(String, Verdict)>, Halt> {
        turn.need_search()?;
        Ok(self
            .best_letter(&turn.setup.dictionary)
            .inspect(|_| self.tallies.add_hint(seat)))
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

    fn record(&self, frame: &RoundInfo) -> Option<Record> {
        matches!(frame.ending?, Ending::PlayedOut | Ending::GivenUp)
            .then(|| record::record(self, frame))
    }

    fn match_points(&self, frame: &RoundInfo) -> Vec<(Player, i64)> {
        let points = self.tallies.points().into_iter();
        points
            .filter_map(|(seat, points)| Some((frame.players.get(seat)?.clone(), points)))
            .collect()
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn view(&self, frame: &RoundInfo, setup: &Setup) -> Box<View> {
        Box::new(View::of(self, frame, &setup.dictionary))
    }

    fn score(words: u64, viewer: Viewer) -> String {
        say!(viewer, count_words, words)
    }

    fn career(career: &Career, viewer: Viewer) -> Vec<String> {
        record::career(career, viewer)
    }
}
