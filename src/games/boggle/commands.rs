//! Boggle's commands, and what a table remembers for them.

use serde::{Deserialize, Serialize};

use super::{
    Game,
    round::{OPTIONS, RoundError, START, record},
    view::{DONE, FOUND, HINT, RESULT, WORDS, word_list},
};
use crate::{
    cards::{Button, FrontEnd, Reply, ReplyKind, say, text},
    ids::RoundId,
    play::{Action, CommandSpec, GameQuestion, Halt, OptionKind, OptionSpec},
    words::ParsedMessage,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub(crate) last: Option<(RoundId, Box<Game>)>,
    /// The statistics cover the rounds after this one.
    pub(crate) reset_after: RoundId,
}

impl Memory {
    /// Without the computer's words, which would be saved again with every guess of the next round.
    pub(crate) fn keep(&mut self, round: RoundId, game: &Game) {
        let (_, kept) = self.last.insert((round, Box::new(game.clone())));
        kept.computer = None;
    }
}

const WORD: OptionSpec = OptionSpec::required(
    "word",
    OptionKind::Text { max: 100 },
    &text::boggle_option_word,
);

const PAGE: &str = "boggle page";
const NUMBER: OptionSpec = OptionSpec::required(
    "number",
    OptionKind::Number {
        min: 0,
        max: u32::MAX,
    },
    &text::button_next,
);

pub(crate) const COMMANDS: &[(CommandSpec, Action<Game>)] = &[
    (
        CommandSpec::new(START, &text::boggle_command_start, OPTIONS),
        Action::Start,
    ),
    (
        CommandSpec::new(HINT, &text::boggle_command_hint, &[]),
        Action::Hint,
    ),
    (
        CommandSpec::new(FOUND, &text::boggle_command_found, &[]),
        Action::Peek(word_list::found_so_far),
    ),
    (
        CommandSpec::new(DONE, &text::boggle_command_done, &[]),
        Action::Stop,
    ),
    (
        CommandSpec::new(WORDS, &text::boggle_command_words, &[]),
        Action::Own(words),
    ),
    (
        CommandSpec::behind_button(PAGE, &text::button_next, &[NUMBER]),
        Action::Own(words),
    ),
    (
        CommandSpec::behind_button(RESULT, &text::boggle_my_result, &[]),
        Action::Own(result),
    ),
    (
        CommandSpec::new("boggle show", &text::boggle_command_show, &[WORD]),
        Action::Own(show),
    ),
    (
        CommandSpec::new("boggle stats", &text::boggle_command_stats, &[]),
        Action::Own(stats),
    ),
    (
        CommandSpec::new("boggle reset", &text::boggle_command_reset, &[]),
        Action::Own(reset),
    ),
];

/// Without any word that has been banned since.
fn last_game(question: &GameQuestion, memory: &Memory) -> Result<(RoundId, Game), Halt> {
    let (round, game) = question.finished(&memory.last)?;
    let mut game = game.clone();
    game.count_words(&question.setup.dictionary, question.word_rules);
    Ok((round, game))
}

/// One message, whose buttons turn its pages. A terminal scrolls instead.
fn words(question: &GameQuestion, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let ((round, game), viewer) = (last_game(question, memory)?, question.viewer);
    let mut pages = word_list::all_words(&game, &question.setup.dictionary, viewer);
    if viewer.front_end == FrontEnd::Terminal {
        return Ok(Reply::new(ReplyKind::Private, pages));
    }
    let (asked, last) = (
        question.given.number(NUMBER.name),
        pages.len().saturating_sub(1),
    );
    let number = (asked.unwrap_or_default() as usize).min(last);
    let mut page = pages.drain(number..).next().unwrap_or_default();
    let turn =
        |label, number: usize| Button::new(label, format!("{PAGE} {number}")).bound_to(round);
    page.buttons.extend(
        number
            .checked_sub(1)
            .map(|number| turn(say!(viewer, button_previous), number)),
    );
    page.buttons
        .extend((number < last).then(|| turn(say!(viewer, button_next), number + 1)));
    Ok(Reply::new(
        asked.map_or(ReplyKind::Private, |_| ReplyKind::InPlace),
        [page],
    ))
}

fn result(question: &GameQuestion, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let results = question.need_results(question.pressed.unwrap_or(question.newest))?;
    let own = results
        .iter()
        .find(|result| result.player == question.caller.player.id)
        .ok_or(RoundError::NoResult)?;
    let game = last_game(question, memory).ok().map(|(_, game)| game);
    Ok(Reply::private(word_list::own_result(
        own,
        results,
        game.as_ref(),
        &question.setup.dictionary,
        question.viewer,
    )))
}

fn show(question: &GameQuestion, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let (_, game) = last_game(question, memory)?;
    let message = ParsedMessage::read(
        question.given.text(WORD.name).unwrap_or_default(),
        &question.setup.language().alphabet,
    );
    let words = game.all_words(&question.setup.dictionary);
    let word = words
        .iter()
        .find(|word| Some(word.as_str()) == message.only_word());
    let word = word.ok_or(RoundError::NotOfThatRound)?;
    Ok(Reply::private(word_list::traced(
        &game,
        word,
        &question.setup.dictionary,
        question.viewer,
    )))
}

fn stats(question: &GameQuestion, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let history = question.need_history(memory.reset_after)?;
    Ok(Reply::public(record::stats(
        history,
        false,
        question.public,
    )))
}

fn reset(question: &GameQuestion, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    if question.is_running {
        return Err(RoundError::ResetInRound.into());
    }
    let history = question.need_history(memory.reset_after)?;
    if history.rounds == 0 {
        return Err(question.none_finished());
    }
    let has_played = history
        .players
        .iter()
        .any(|totals| totals.id == question.caller.player.id);
    if !has_played && !question.caller.manages_messages {
        return Err(RoundError::NotYoursToReset.into());
    }
    memory.reset_after = question.newest;
    Ok(Reply::public(record::stats(history, true, question.public)))
}
