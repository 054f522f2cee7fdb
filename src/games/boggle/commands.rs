//! Boggle's commands.

use super::{
    Game,
    engine::{Level, ROWS_AND_COLUMNS, spells_blocked_word},
    memory::Memory,
    round::{BoggleOptions, RoundError, RoundOptions, START, record},
    view::{DONE, FOUND, HINT, RESULT, WORDS, word_list},
};
use crate::{
    cards::{Button, FrontEnd, Refusal, Reply, ReplyKind, say, text},
    ids::RoundId,
    play::{
        CommandSpec, DealContext, GameCommands, GameQuestion, History, OptionKind, Setup,
        StoredResult, options,
    },
    words::{ParsedMessage, length},
};

const PAGE: &str = "boggle page";
/// The shortest blocked word for which a typed board is refused. Shorter ones, and those on a
/// diagonal, come about by chance too often.
const SHORTEST_BLOCKED: usize = 4;

options! {
    struct PageOptions {
        number: usize = (OptionKind::Number { min: 0, max: u32::MAX }, button_next),
    }
}

options! {
    struct ShowOptions {
        word: String = (OptionKind::Text { max: 100 }, boggle_option_word),
    }
}

pub(super) fn add_to(list: &mut impl GameCommands<Game>) {
    list.start(
        CommandSpec::listed(START, &text::boggle_command_start),
        start,
    );
    list.hint(CommandSpec::listed(HINT, &text::boggle_command_hint));
    list.about_round(
        CommandSpec::listed(FOUND, &text::boggle_command_found),
        word_list::found_so_far,
    );
    list.stop(CommandSpec::listed(DONE, &text::boggle_command_done));
    list.question(
        CommandSpec::listed(WORDS, &text::boggle_command_words),
        |(), question, memory| words(None, question, memory),
    );
    list.question(
        CommandSpec::unlisted(PAGE),
        |PageOptions { number }, question, memory| words(Some(number), question, memory),
    );
    list.with_results(CommandSpec::unlisted(RESULT), result);
    list.question(
        CommandSpec::listed("boggle show", &text::boggle_command_show),
        show,
    );
    list.with_history(
        CommandSpec::listed("boggle stats", &text::boggle_command_stats),
        stats,
    );
    list.with_history(
        CommandSpec::listed("boggle reset", &text::boggle_command_reset),
        reset,
    );
}

pub(super) fn start(given: BoggleOptions, cx: &mut DealContext<Game>) -> Result<Game, Refusal> {
    let Setup {
        dictionary,
        plain_q,
    } = cx.setup;
    let options = RoundOptions::new(given, cx.settings, &dictionary.language().alphabet)?;
    let is_blocked = |word: &str| length(word) >= SHORTEST_BLOCKED && dictionary.hides(word);
    if options
        .board
        .as_ref()
        .is_some_and(|board| spells_blocked_word(board, ROWS_AND_COLUMNS, is_blocked))
    {
        return Err(RoundError::BlockedBoard.into());
    }
    let mut game = match cx.theme {
        Some(theme) => Game::deal_from(theme, options, dictionary, cx.rng)?,
        None => Game::deal(options, dictionary, *plain_q, cx.rng)?,
    };
    if game.options.computer == Level::Rival {
        game.rivals_points = Some(cx.memory.recent_scores.rivals_points(&game, cx.rng));
    }
    Ok(game)
}

/// The last finished round, without any word that has been banned since.
fn last_game(question: &GameQuestion, memory: &Memory) -> Result<(RoundId, Game), Refusal> {
    let (round, game) = question.finished(&memory.last)?;
    let mut game = game.clone();
    game.count_words(&question.setup.dictionary, question.word_rules);
    Ok((round, game))
}

/// Answers `/boggle words` with one card, whose buttons turn the pages of the list. The terminal
/// gets every page at once.
fn words(asked: Option<usize>, question: &GameQuestion, memory: &Memory) -> Result<Reply, Refusal> {
    let ((round, game), viewer) = (last_game(question, memory)?, question.viewer);
    let mut pages = word_list::all_words(&game, &question.setup.dictionary, viewer);
    if viewer.front_end == FrontEnd::Terminal {
        return Ok(Reply::new(ReplyKind::Private, pages));
    }
    let last = pages.len().saturating_sub(1);
    let number = asked.unwrap_or_default().min(last);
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

fn result(
    results: Vec<StoredResult>,
    question: &GameQuestion,
    memory: &mut Memory,
) -> Result<Reply, Refusal> {
    let own = results
        .iter()
        .find(|result| result.player == question.caller.player.id)
        .ok_or(RoundError::NoResult)?;
    let game = last_game(question, memory).ok().map(|(_, game)| game);
    Ok(Reply::private(word_list::own_result(
        own,
        &results,
        game.as_ref(),
        &question.setup.dictionary,
        question.viewer,
    )))
}

fn show(
    options: ShowOptions,
    question: &GameQuestion,
    memory: &mut Memory,
) -> Result<Reply, Refusal> {
    let (_, game) = last_game(question, memory)?;
    let message = ParsedMessage::read(&options.word, &question.setup.language().alphabet);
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

fn stats(history: History, question: &GameQuestion, _: &mut Memory) -> Result<Reply, Refusal> {
    Ok(Reply::public(record::stats(
        &history,
        false,
        question.public,
    )))
}

fn reset(history: History, question: &GameQuestion, memory: &mut Memory) -> Result<Reply, Refusal> {
    if question.is_running {
        return Err(RoundError::ResetInRound.into());
    }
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
    Ok(Reply::public(record::stats(
        &history,
        true,
        question.public,
    )))
}
