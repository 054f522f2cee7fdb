//! How a session plays Boggle.

use rand::rngs::StdRng;

use super::{
    Game, commands, daily,
    engine::Dice,
    memory::{Cache, Memory},
    round::{BoggleOptions, MatchOptions, START, Settings, Verdict, record},
    view::{
        LiveView, Summary,
        card::{DONE, HINT},
    },
};
use crate::{
    cards::{Form, Refusal, Viewer, say, text},
    ids::RoundId,
    play::{
        Cause, ChunkedLists, CommonOptions, DealContext, Ending, GameCommands, GameInfo,
        GameVerdict, GameView, GuessContext, GuessSource, Heard, Layout, MatchStyle, Outcome, Play,
        Player, Record, RoundFacts, RoundInfo, Setup, WordRules,
    },
    words::{Dictionary, ParsedMessage},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum View {
    Live(Box<LiveView>),
    Over(Box<Summary>),
}

impl GameView for View {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        match self {
            Self::Live(live) => live.layout(info, viewer),
            Self::Over(summary) => summary.layout(info, viewer),
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        match self {
            Self::Live(live) => live.form(viewer),
            Self::Over(summary) => summary.form(viewer),
        }
    }
}

impl crate::play::Game for Game {
    type Verdict = Verdict;
    type View = View;
    type Memory = Memory;
    type Cache = Cache;
    type Settings = Settings;
    type MatchOptions = MatchOptions;

    const INFO: GameInfo = GameInfo {
        name: &text::boggle_name,
        title: &text::boggle_name,
        summary: &text::boggle_summary,
        pitch: &text::boggle_pitch,
        help: &text::boggle_help,
        contest: &text::boggle_contest,
        start_command: START,
        hint_command: Some(HINT),
        stop_command: DONE,
        first_start: "boggle start computer:easy",
        crowd_start: "boggle start size:5",
        stops_on_blank: true,
        order_matters: false,
        obeys_word_rules: true,
        hints_need_search: false,
        puzzles: Some(daily::INFO),
        check_pack: |language| {
            [4, 5]
                .into_iter()
                .try_for_each(|side| Dice::read(language, side, false).map(drop))
        },
        score: |points, viewer| say!(viewer, count_points, points),
        career: record::career,
    };
    const DEFAULT_SETTINGS: Settings = Settings::DEFAULTS;

    fn add_commands(list: &mut impl GameCommands<Self>) {
        commands::add_to(list);
    }

    fn deal_for_match(
        options: &MatchOptions,
        seconds: u32,
        _: MatchStyle,
        cx: &mut DealContext<Self>,
    ) -> Result<Self, Refusal> {
        let (
            MatchOptions {
                size,
                secret,
                rules,
            },
            seconds,
        ) = (options.clone(), Some(seconds));
        commands::start(
            BoggleOptions {
                size,
                seconds,
                secret,
                rules,
                ..BoggleOptions::default()
            },
            cx,
        )
    }

    fn deal_puzzle(
        dictionary: &Dictionary,
        _: Option<i64>,
        rng: &mut StdRng,
    ) -> Option<(Self, Vec<String>)> {
        daily::deal(dictionary, rng)
    }

    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Verdict>, Refusal> {
        Ok(self.guesses_in(message, source, &setup.dictionary)?)
    }

    fn play(&mut self, seat: usize, word: &str, cx: &mut GuessContext<Cache>) -> Option<Verdict> {
        if !self.is_paster(seat) {
            let verdict = self.judge(seat, word, &cx.setup.dictionary);
            let is_too_fast = cx
                .shown_for
                .is_some_and(|time| self.is_too_fast(seat, time));
            if !(verdict.counts() && (is_too_fast || self.is_paster(seat))) {
                if verdict.counts() {
                    self.note_spelling(word, cx.text, &cx.setup.dictionary);
                }
                return Some(verdict);
            }
        }
        self.take_back_pasted_words(seat);
        Some(Verdict::Pasted)
    }

    fn hint(&mut self, seat: usize, cx: &mut GuessContext<Cache>) -> Option<(String, Verdict)> {
        self.give_hint(seat, &cx.setup.dictionary, cx.rng)
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn view(&self, info: &RoundInfo, setup: &Setup) -> View {
        match info.ending {
            None => View::Live(Box::new(LiveView::of(self))),
            Some(_) => View::Over(Box::new(Summary::of(self, &setup.dictionary))),
        }
    }
}

impl Play for Game {
    fn facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            seconds: self.options.clock(),
            is_secret: self.options.secret,
            board: Some(self),
            puzzle: Some(self),
            ..RoundFacts::default()
        }
    }

    fn again(&self, common: CommonOptions) -> String {
        self.options.line(self.theme_name(), common)
    }

    fn refresh(&mut self, setup: &Setup, rules: &WordRules) {
        self.count_words(&setup.dictionary, rules);
    }

    fn unseat(&mut self, seat: usize) {
        self.edit_finds(|finds| finds.retain(|find| find.seat != seat));
    }

    fn note_help(&mut self) {
        self.has_seen_letters = true;
    }

    fn stop_ranking(&mut self) {
        self.had_long_break = true;
    }

    fn is_over(&self) -> bool {
        self.is_exhausted()
    }

    /// A round that was cut short keeps its points, and a win, but is never lost.
    fn finish(&mut self, cause: Cause, info: &RoundInfo, setup: &Setup) -> Ending {
        // The words of a broken round may be gone with its language.
        let has_computer = info.in_match.is_none() && cause != Cause::CutShort(Ending::Broken);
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

    fn record(&self, info: &RoundInfo) -> Option<Record> {
        (info.ending? == Ending::PlayedOut || !self.finds.is_empty())
            .then(|| record::record(self, info))
    }

    fn match_points(&self, info: &RoundInfo) -> Vec<(Player, i64)> {
        self.scored_words()
            .into_iter()
            .filter_map(|(seat, scored)| {
                Some((info.players.get(seat)?.clone(), scored.points.into()))
            })
            .collect()
    }

    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        vec![
            ("boggle finds", &mut self.finds),
            ("boggle hints", &mut self.hints),
        ]
    }
}
