//! Boggle, as a table plays it.

use super::{
    Game, Solver,
    commands::{COMMANDS, Memory},
    daily::DAILY,
    engine::{Dice, ROWS_AND_COLUMNS, spells_blocked_word},
    round::{Options, RoundError, SETTINGS, Verdict, record},
    view::{LiveView, Summary},
};
use crate::{
    cards::{Form, Refusal, Viewer, say, text},
    ids::RoundId,
    play::{
        Action, Board, Career, Cause, ChunkedLists, CommandSpec, CommonOptions, Daily, Ending,
        GameInfo, GameVerdict, GameView, Given, GuessSource, Halt, Heard, Layout, OptionSpec,
        Outcome, Play, Player, Record, RoundInfo, Setup, TurnOf, WordRules,
    },
    words::{Language, PackError, ParsedMessage, length},
};

/// On a typed board. Shorter ones, and those on a diagonal, come about by chance too often.
const SHORTEST_BLOCKED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum View {
    LiveView(Box<LiveView>),
    Over(Box<Summary>),
}

impl GameView for View {
    fn layout(&self, frame: &RoundInfo, viewer: Viewer) -> Layout {
        match self {
            Self::LiveView(live) => live.layout(frame, viewer),
            Self::Over(summary) => summary.layout(frame, viewer),
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        match self {
            Self::LiveView(live) => live.form(viewer),
            Self::Over(summary) => summary.form(viewer),
        }
    }
}

impl Play for Game {
    type Verdict = Verdict;
    type View = View;
    type Memory = Memory;
    type Cache = ();

    const ABOUT: GameInfo = GameInfo {
        name: &text::boggle_name,
        title: &text::boggle_name,
        summary: &text::boggle_summary,
        help: &text::boggle_help,
        contest: &text::boggle_contest,
        first_start: "boggle start computer:easy",
        stops_on_blank: true,
    };
    const COMMANDS: &[(CommandSpec, Action<Self>)] = COMMANDS;
    const SETTINGS: &[OptionSpec] = SETTINGS;
    const MATCH_OPTIONS: &[&str] = &["size", "secret", "rules"];
    const DAILY: Option<&Daily<Self>> = Some(&DAILY);
    const HEEDS_WORD_LISTS: bool = true;

    fn check_pack(language: &Language) -> Result<(), PackError> {
        [4, 5]
            .into_iter()
            .try_for_each(|side| Dice::read(language, side, false).map(drop))
    }

    /// The first solver builds the trie.
    fn warm_up(setup: &Setup) {
        Solver::new(&setup.dictionary);
    }

    fn start(given: &Given, turn: &mut TurnOf<Self>) -> Result<Self, Refusal> {
        let Setup {
            dictionary,
            plain_q,
        } = turn.setup;
        let options = Options::read(given, turn.defaults, &dictionary.language().alphabet)?;
        let is_blocked = |word: &str| length(word) >= SHORTEST_BLOCKED && dictionary.hides(word);
        if options
            .board
            .as_ref()
            .is_some_and(|board| spells_blocked_word(board, ROWS_AND_COLUMNS, is_blocked))
        {
            return Err(RoundError::BlockedBoard.into());
        }
        Ok(Self::deal(options, dictionary, *plain_q, turn.rng)?)
    }

    fn again(&self, common_options: CommonOptions) -> String {
        self.options.line(common_options)
    }

    fn seconds(&self) -> Option<u32> {
        self.options.clock()
    }

    fn is_secret(&self) -> bool {
        self.options.secret
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn refresh(&mut self, setup: &Setup, lists: &WordRules) {
        self.count_words(&setup.dictionary, lists);
    }

    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Verdict>, Refusal> {
        Ok(self.guesses_in(message, source, &setup.dictionary)?)
    }

    fn play(
        &mut self,
        seat: usize,
        word: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Verdict>, Halt> {
        if !self.is_paster(seat) {
            let ruling = self.judge(seat, word, &turn.setup.dictionary);
            let is_too_fast = turn
                .shown_for
                .is_some_and(|time| self.is_too_fast(seat, time));
            if !(ruling.counts() && (is_too_fast || self.is_paster(seat))) {
                return Ok(Some(ruling));
            }
        }
        self.take_back_pasted_words(seat);
        Ok(Some(Verdict::Pasted))
    }

    fn hint(
        &mut self,
        seat: usize,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<(String, Verdict)>, Halt> {
        Ok(self.give_hint(seat, &turn.setup.dictionary, turn.rng))
    }

    fn unseat(&mut self, seat: usize) {
        self.edit_finds(|finds| finds.retain(|find| find.seat != seat));
    }

    fn stop_ranking(&mut self) {
        self.had_long_break = true;
    }

    fn is_over(&self) -> bool {
        self.is_exhausted()
    }

    /// A round that was cut short keeps its points, and a win, but is never lost.
    fn finish(&mut self, cause: Cause, frame: &RoundInfo, setup: &Setup) -> Ending {
        // The words of a broken round may be gone with its language.
        let has_computer = frame.in_match.is_none() && cause != Cause::CutShort(Ending::Broken);
        self.computer = has_computer.then(|| Box::new(self.computer_turn(&setup.dictionary)));
        let is_lost = self.outcome() == Outcome::Lost;
        let ending = match cause {
            Cause::TimeUpAfterOutage if is_lost => Ending::Interrupted,
            Cause::ReplacedByHost => Ending::Replaced,
            Cause::CutShort(ending) => ending,
            _ => return Ending::PlayedOut,
        };
        self.computer.take_if(|_| is_lost || self.finds.is_empty());
        ending
    }

    fn record(&self, frame: &RoundInfo) -> Option<Record> {
        (frame.ending? == Ending::PlayedOut || !self.finds.is_empty())
            .then(|| record::record(self, frame))
    }

    fn match_points(&self, frame: &RoundInfo) -> Vec<(Player, i64)> {
        self.scored_words()
            .into_iter()
            .filter_map(|(seat, scored)| {
                Some((frame.players.get(seat)?.clone(), scored.points.into()))
            })
            .collect()
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn statistics_after(memory: &Memory) -> RoundId {
        memory.reset_after
    }

    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        vec![
            ("boggle finds", &mut self.finds),
            ("boggle hints", &mut self.hints),
        ]
    }

    fn chunked_lists_in(memory: &mut Memory) -> ChunkedLists<'_> {
        let Some((_, game)) = &mut memory.last else {
            return Vec::new();
        };
        vec![
            ("boggle last finds", &mut game.finds),
            ("boggle last hints", &mut game.hints),
        ]
    }

    fn view(&self, frame: &RoundInfo, setup: &Setup) -> View {
        match frame.ending {
            None => View::LiveView(Box::new(LiveView::of(self))),
            Some(_) => View::Over(Box::new(Summary::of(self, &setup.dictionary))),
        }
    }

    fn score(points: u64, viewer: Viewer) -> String {
        say!(viewer, count_points, points)
    }

    fn career(career: &Career, viewer: Viewer) -> Vec<String> {
        record::career(career, viewer)
    }
}
