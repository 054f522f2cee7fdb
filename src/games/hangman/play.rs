//! Hangman, as a table plays it.

use super::{
    Game,
    commands::{COMMANDS, Kit, Memory},
    daily::DAILY,
    round::{CLUE, Mode, Options, Ruling, SETTINGS, START, WORD, challenge, letter_of, record},
    view::Scene,
};
use crate::{
    cards::{Look, Refusal, say, text},
    ids::RoundId,
    play::{
        About, Action, Career, Cause, Daily, Ending, Frame, Given, Halt, Heard, Opt, Play, Player,
        Record, Rule, Setup, Spec, Terms, TurnOf, Voice, WordLists,
    },
    words::Speech,
};

impl Play for Game {
    type Ruling = Ruling;
    type Scene = Box<Scene>;
    type Memory = Memory;
    type Kit = Kit;

    const ABOUT: About = About {
        name: &text::hangman_name,
        title: &text::hangman_title,
        summary: &text::hangman_summary,
        help: &text::hangman_help,
        contest: &text::hangman_contest,
        first_start: START,
        stops_on_blank: false,
    };
    const COMMANDS: &[(Spec, Action<Self>)] = COMMANDS;
    const SETTINGS: &[Opt] = SETTINGS;
    const MATCH_OPTIONS: &[&str] = &["length", "words", "mode"];
    const DAILY: Option<&Daily<Self>> = Some(&DAILY);
    const OUT_OF_TURN: Option<Ruling> = Some(Ruling::OutOfTurn);

    fn study(kit: &Kit, setup: &Setup) {
        kit.pars.work_out(&setup.dictionary);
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
            None => Self::deal(options, dictionary, &turn.kit.pars, recent, turn.rng)?,
        })
    }

    fn again(&self, terms: Terms) -> String {
        challenge::again(self.clue.is_some(), self.options, terms)
    }

    fn excludes_host(&self) -> bool {
        self.clue.is_some()
    }

    fn refresh(&mut self, setup: &Setup, _: &WordLists) {
        if !self.is_over() {
            self.recount(&setup.dictionary);
        }
    }

    fn hear<'a>(
        &self,
        speech: &'a Speech,
        voice: Voice,
        setup: &Setup,
    ) -> Result<Heard<'a, Ruling>, Refusal> {
        Ok(match (voice, speech.only_word().zip(speech.written_out)) {
            (Voice::Aside, _) => Heard::Guesses(Vec::new()),
            (_, Some((letters, letter))) => Heard::Remark(letters, Ruling::WrittenAs { letter }),
            (Voice::Typed | Voice::Direct, None) => self.overhear(speech, setup.language()),
            (Voice::Command, None) => {
                Heard::Guesses(vec![self.guess_in(speech, setup.language())?])
            }
        })
    }

    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Ruling>, Halt> {
        if self.options.mode == Mode::Perfect && letter_of(guess).is_some() {
            turn.need_search()?;
        }
        let (dictionary, length) = (&turn.setup.dictionary, self.pattern.len());
        if self.clue.is_none() {
            self.par = self
                .par
                .or_else(|| turn.kit.pars.get(dictionary, length, self.options.pool));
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
    ) -> Result<Option<(String, Ruling)>, Halt> {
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

    fn finish(&mut self, cause: Cause, _: &Frame, _: &Setup) -> Ending {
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

    fn record(&self, frame: &Frame) -> Option<Record> {
        matches!(frame.ending?, Ending::PlayedOut | Ending::GivenUp)
            .then(|| record::record(self, frame))
    }

    fn match_points(&self, frame: &Frame) -> Vec<(Player, i64)> {
        let points = self.tallies.points().into_iter();
        points
            .filter_map(|(seat, points)| Some((frame.players.get(seat)?.clone(), points)))
            .collect()
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn scene(&self, frame: &Frame, setup: &Setup) -> Box<Scene> {
        Box::new(Scene::of(self, frame, &setup.dictionary))
    }

    fn score(words: u64, look: Look) -> String {
        say!(look, count_words, words)
    }

    fn career(career: &Career, look: Look) -> Vec<String> {
        record::career(career, look)
    }
}
