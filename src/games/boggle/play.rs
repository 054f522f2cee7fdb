//! Boggle, as a table plays it.

use super::{
    Game, Solver,
    card::Live,
    commands::{COMMANDS, Memory},
    mistake::Slip,
    options::Options,
    record,
    ruling::Ruling,
    summary::Summary,
};
use crate::{
    play::{
        About, Action, Career, Cause, Depict, Ending, Frame, Given, Halt, Layout, Look, Play,
        Record, Refusal, RoundId, Setup, Spec, TurnOf, Voice, say, text,
    },
    words::Speech,
};

/// In one `/guess`, whose private answer has a line for each.
const MAX_WORDS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scene {
    Live(Live),
    Over(Box<Summary>),
}

impl Depict for Scene {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        match self {
            Self::Live(live) => live.layout(frame, look),
            Self::Over(summary) => summary.layout(frame, look),
        }
    }
}

impl Play for Game {
    type Ruling = Ruling;
    type Scene = Scene;
    type Memory = Memory;
    type Kit = ();

    const ABOUT: About = About {
        name: &text::boggle_name,
        title: &text::boggle_name,
        summary: &text::boggle_summary,
        help: &text::boggle_help,
        contest: &text::boggle_contest,
        first_start: "boggle start computer:easy",
        stops_on_blank: true,
    };
    const COMMANDS: &[(Spec, Action<Self>)] = COMMANDS;

    /// The first solver builds the trie.
    fn warm_up(setup: &Setup) {
        Solver::new(&setup.dictionary);
    }

    fn start(given: &Given, turn: &mut TurnOf<Self>) -> Result<Self, Refusal> {
        let Setup {
            dictionary,
            plain_q,
        } = turn.setup;
        Ok(Self::deal(
            Options::read(given)?,
            dictionary,
            *plain_q,
            turn.rng,
        )?)
    }

    fn again(&self, solo: bool) -> String {
        self.options.line(solo)
    }

    fn seconds(&self) -> Option<u32> {
        self.options.clock()
    }

    fn is_secret(&self) -> bool {
        self.options.secret
    }

    fn hear<'a>(&self, speech: &'a Speech, voice: Voice) -> Result<Vec<&'a str>, Refusal> {
        match voice {
            Voice::Typed if !self.overhears(speech) => Ok(Vec::new()),
            Voice::Typed if self.options.secret => Err(Slip::TypedInSecret.into()),
            Voice::Command if speech.words().next().is_none() => Err(Slip::NoWordsGiven.into()),
            Voice::Command if speech.pieces() > MAX_WORDS => {
                Err(Slip::TooManyWords { limit: MAX_WORDS }.into())
            }
            Voice::Typed | Voice::Command => Ok(speech.words().collect()),
        }
    }

    fn play(
        &mut self,
        seat: usize,
        word: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Ruling>, Halt> {
        Ok(Some(self.judge(seat, word, &turn.setup.dictionary)))
    }

    fn hint(&mut self, turn: &mut TurnOf<Self>) -> Result<Option<(String, Ruling)>, Halt> {
        Ok(self.give_hint(&turn.setup.dictionary, turn.rng))
    }

    fn is_over(&self) -> bool {
        false
    }

    fn finish(&mut self, _: Cause, setup: &Setup) -> Ending {
        self.computer = Some(self.computer_turn(&setup.dictionary));
        Ending::PlayedOut
    }

    fn record(&self, frame: &Frame) -> Record {
        record::record(self, frame)
    }

    fn remember(&self, round: RoundId, memory: &mut Memory) {
        memory.keep(round, self);
    }

    fn scene(&self, frame: &Frame, _: &Setup) -> Scene {
        match frame.ending {
            None => Scene::Live(Live::of(self)),
            Some(_) => Scene::Over(Box::new(Summary::of(self))),
        }
    }

    fn score(points: u64, look: Look) -> String {
        say!(look, count_points, points)
    }

    fn career(career: &Career, look: Look) -> Vec<String> {
        record::career(career, look)
    }
}
