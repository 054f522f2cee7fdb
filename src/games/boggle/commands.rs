//! Boggle's commands, and what a table remembers for them.

use serde::{Deserialize, Serialize};

use super::{
    Game,
    round::{OPTIONS, START, Slip, record},
    view::{DONE, FOUND, HINT, RESULT, WORDS, word_list},
};
use crate::{
    cards::{Button, Front, Reply, ReplyKind, say, text},
    ids::RoundId,
    play::{Action, Halt, Kind, Opt, Spec, Visit},
    words::Speech,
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

const WORD: Opt = Opt::required("word", Kind::Text { max: 100 }, &text::boggle_option_word);

const PAGE: &str = "boggle page";
const NUMBER: Opt = Opt::required(
    "number",
    Kind::Number {
        min: 0,
        max: u32::MAX,
    },
    &text::button_next,
);

pub(crate) const COMMANDS: &[(Spec, Action<Game>)] = &[
    (
        Spec::new(START, &text::boggle_command_start, OPTIONS),
        Action::Start,
    ),
    (
        Spec::new(HINT, &text::boggle_command_hint, &[]),
        Action::Hint,
    ),
    (
        Spec::new(FOUND, &text::boggle_command_found, &[]),
        Action::Peek(word_list::found_so_far),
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
        Spec::behind_button(PAGE, &text::button_next, &[NUMBER]),
        Action::Own(words),
    ),
    (
        Spec::behind_button(RESULT, &text::boggle_my_result, &[]),
        Action::Own(result),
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

/// Without any word that has been banned since.
fn last_game(visit: &Visit, memory: &Memory) -> Result<(RoundId, Game), Halt> {
    let (round, game) = visit.finished(&memory.last)?;
    let mut game = game.clone();
    game.take_census(&visit.setup.dictionary, visit.word_lists);
    Ok((round, game))
}

/// One message, whose buttons turn its pages. A terminal scrolls instead.
fn words(visit: &Visit, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let ((round, game), look) = (last_game(visit, memory)?, visit.look);
    let mut pages = word_list::all_words(&game, &visit.setup.dictionary, look);
    if look.front == Front::Terminal {
        return Ok(Reply::new(ReplyKind::Private, pages));
    }
    let (asked, last) = (
        visit.given.number(NUMBER.name),
        pages.len().saturating_sub(1),
    );
    let number = (asked.unwrap_or_default() as usize).min(last);
    let mut page = pages.drain(number..).next().unwrap_or_default();
    let turn =
        |label, number: usize| Button::new(label, format!("{PAGE} {number}")).bound_to(round);
    page.buttons.extend(
        number
            .checked_sub(1)
            .map(|number| turn(say!(look, button_previous), number)),
    );
    page.buttons
        .extend((number < last).then(|| turn(say!(look, button_next), number + 1)));
    Ok(Reply::new(
        asked.map_or(ReplyKind::Private, |_| ReplyKind::InPlace),
        [page],
    ))
}

fn result(visit: &Visit, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let results = visit.need_results(visit.pressed.unwrap_or(visit.newest))?;
    let own = results
        .iter()
        .find(|result| result.player == visit.caller.player.id)
        .ok_or(Slip::NoResult)?;
    let game = last_game(visit, memory).ok().map(|(_, game)| game);
    Ok(Reply::private(word_list::own_result(
        own,
        results,
        game.as_ref(),
        &visit.setup.dictionary,
        visit.look,
    )))
}

fn show(visit: &Visit, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let (_, game) = last_game(visit, memory)?;
    let speech = Speech::read(
        visit.given.text(WORD.name).unwrap_or_default(),
        &visit.setup.language().alphabet,
    );
    let words = game.all_words(&visit.setup.dictionary);
    let word = words
        .iter()
        .find(|word| Some(word.as_str()) == speech.only_word());
    let word = word.ok_or(Slip::NotOfThatRound)?;
    Ok(Reply::private(word_list::traced(
        &game,
        word,
        &visit.setup.dictionary,
        visit.look,
    )))
}

fn stats(visit: &Visit, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
    let history = visit.need_history(memory.reset_after)?;
    Ok(Reply::public(record::stats(history, false, visit.public)))
}

fn reset(visit: &Visit, _: &(), memory: &mut Memory) -> Result<Reply, Halt> {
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
    Ok(Reply::public(record::stats(history, true, visit.public)))
}
