//! Boggle's commands, and what a table remembers for them.

use serde::{Deserialize, Serialize};

use super::{
    Game,
    card::{DONE, HINT},
    mistake::Slip,
    options::{OPTIONS, START},
    record,
    summary::WORDS,
    word_list,
};
use crate::{
    play::{Action, Halt, Kind, Opt, Reply, ReplyKind, RoundId, Spec, Visit, text},
    words::Speech,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    last: Option<(RoundId, Game)>,
    /// The statistics cover the rounds after this one.
    reset_after: RoundId,
}

impl Memory {
    /// Without the computer's words, which would be saved again with every guess of the next round.
    pub(super) fn keep(&mut self, round: RoundId, game: &Game) {
        let (_, kept) = self.last.insert((round, game.clone()));
        kept.computer = None;
    }
}

const WORD: Opt = Opt::required("word", Kind::Text { max: 100 }, &text::boggle_option_word);

pub(super) const COMMANDS: &[(Spec, Action<Game>)] = &[
    (
        Spec::new(START, &text::boggle_command_start, OPTIONS),
        Action::Start,
    ),
    (
        Spec::new(HINT, &text::boggle_command_hint, &[]),
        Action::Hint,
    ),
    (
        Spec::new(DONE, &text::boggle_command_done, &[]),
        Action::Stop,
    ),
    (
        Spec::new(WORDS, &text::boggle_command_words, &[]),
        Action::Own(words),
    ),
    (
        Spec::new("boggle show", &text::boggle_command_show, &[WORD]),
        Action::Own(show),
    ),
    (
        Spec::new("boggle stats", &text::boggle_command_stats, &[]),
        Action::Own(stats),
    ),
    (
        Spec::new("boggle reset", &text::boggle_command_reset, &[]),
        Action::Own(reset),
    ),
];

fn words(visit: &Visit, memory: &mut Memory) -> Result<Reply, Halt> {
    let game = visit.finished(&memory.last)?;
    let pages = word_list::all_words(game, &visit.setup.dictionary, visit.look);
    Ok(Reply::new(ReplyKind::Private, pages))
}

fn show(visit: &Visit, memory: &mut Memory) -> Result<Reply, Halt> {
    let game = visit.finished(&memory.last)?;
    let speech = Speech::read(visit.given.text(WORD.name).unwrap_or_default());
    let words = game.all_words(&visit.setup.dictionary);
    let word = words
        .iter()
        .find(|word| Some(word.as_str()) == speech.only_word());
    let word = word.ok_or(Slip::NotOfThatRound)?;
    Ok(Reply::private(word_list::traced(game, word, visit.look)))
}

fn stats(visit: &Visit, memory: &mut Memory) -> Result<Reply, Halt> {
    let history = visit.need_history(memory.reset_after)?;
    Ok(Reply::public(record::stats(history, false, visit.look)))
}

fn reset(visit: &Visit, memory: &mut Memory) -> Result<Reply, Halt> {
    if visit.is_running {
        return Err(Slip::ResetInRound.into());
    }
    let history = visit.need_history(memory.reset_after)?;
    if history.rounds == 0 {
        return Err(visit.none_finished());
    }
    let has_played = history
        .players
        .iter()
        .any(|taker| taker.id == visit.caller.player.id);
    if !has_played && !visit.caller.manages_messages {
        return Err(Slip::NotYoursToReset.into());
    }
    memory.reset_after = visit.newest;
    Ok(Reply::public(record::stats(history, true, visit.look)))
}
