//! Hangman's commands.

use super::{
    Game,
    memory::{Cache, Memory},
    round::{
        HangmanOptions, Mode, Review, RoundError, RoundOptions, START,
        challenge::{self, CHALLENGE, ChallengeOptions, SET},
        record,
    },
    view::{
        HINT,
        card::{REVIEW, STATS},
        review_card, review_list,
    },
};
use crate::{
    cards::{Button, FrontEnd, Refusal, Reply, ReplyKind, say, text},
    play::{
        CommandSpec, DealContext, GameCommands, GameQuestion, History, LanguageOption, MaybeSlow,
    },
};

pub(super) const STOP: &str = "hangman stop";
const EVERY_GUESS: &str = "hangman guesses";
const SHARE: &str = "hangman share";

pub(super) fn add_to(list: &mut impl GameCommands<Game>) {
    list.start(
        CommandSpec::listed(START, &text::hangman_command_start),
        start,
    );
    list.question(
        CommandSpec::listed(CHALLENGE, &text::hangman_command_challenge),
        open_challenge_form,
    );
    list.start(CommandSpec::unlisted(SET), start_challenge);
    list.hint(CommandSpec::listed(HINT, &text::hangman_command_hint));
    list.stop(CommandSpec::listed(STOP, &text::hangman_command_stop));
    list.slow(
        CommandSpec::listed(REVIEW, &text::hangman_command_review),
        review,
    );
    list.slow(CommandSpec::unlisted(EVERY_GUESS), every_guess);
    list.slow(CommandSpec::unlisted(SHARE), share);
    list.with_history(
        CommandSpec::listed(STATS, &text::hangman_command_stats),
        stats,
    );
}

pub(super) fn start(given: HangmanOptions, cx: &mut DealContext<Game>) -> Result<Game, Refusal> {
    let (options, dictionary) = (
        RoundOptions::new(given, cx.settings, cx.theme.is_some()),
        &cx.setup.dictionary,
    );
    Ok(match cx.theme {
        Some(theme) => Game::deal_from(
            theme,
            options,
            dictionary,
            &cx.memory.played_entries,
            cx.rng,
        )?,
        None => Game::deal(
            options,
            dictionary,
            &cx.cache.pars,
            &cx.memory.recent_answers,
            cx.rng,
        )?,
    })
}

fn open_challenge_form(
    language: LanguageOption,
    question: &GameQuestion,
    _: &mut Memory,
) -> Result<Reply, Refusal> {
    Ok(Reply::form(
        challenge::form(&language, question.viewer),
        question.viewer,
    ))
}

fn start_challenge(given: ChallengeOptions, cx: &mut DealContext<Game>) -> Result<Game, Refusal> {
    let options = RoundOptions::new(HangmanOptions::default(), cx.settings, false);
    Ok(Game::set(
        &given.word,
        &given.clue.unwrap_or_default(),
        options,
        &cx.setup.dictionary,
        cx.rng,
    )?)
}

fn review(
    question: &GameQuestion,
    cache: &Cache,
    memory: &mut Memory,
) -> Result<MaybeSlow<Game>, Refusal> {
    let ((round, game), viewer) = (question.finished(&memory.last)?, question.viewer);
    with_review(game, cache, move |review| {
        let mut card = review_card::card(review, viewer);
        let button = |label, line| Button::new(label, line).bound_to(round);
        card.buttons.extend(
            (viewer.front_end == FrontEnd::Discord)
                .then(|| button(say!(viewer, button_share), SHARE)),
        );
        card.buttons
            .push(button(say!(viewer, hangman_every_guess), EVERY_GUESS));
        Reply::private(card)
    })
}

fn every_guess(
    question: &GameQuestion,
    cache: &Cache,
    memory: &mut Memory,
) -> Result<MaybeSlow<Game>, Refusal> {
    let ((_, game), viewer) = (question.finished(&memory.last)?, question.viewer);
    with_review(game, cache, move |review| {
        Reply::new(ReplyKind::Private, review_list::cards(review, viewer))
    })
}

fn share(
    question: &GameQuestion,
    cache: &Cache,
    memory: &mut Memory,
) -> Result<MaybeSlow<Game>, Refusal> {
    question.may_share.clone()?;
    let (round, game) = question.finished(&memory.last)?;
    if memory.shared.replace(round) == Some(round) {
        return Err(RoundError::AlreadyShared.into());
    }
    let viewer = question.viewer.speaking(question.setup.language().code);
    with_review(game, cache, move |review| {
        Reply::public(review_card::card(review, viewer))
    })
}

fn with_review(
    game: &Game,
    cache: &Cache,
    reply: impl FnOnce(&Review) -> Reply + Send + 'static,
) -> Result<MaybeSlow<Game>, Refusal> {
    if game.options.mode == Mode::Fair {
        return Err(RoundError::NoCheating.into());
    }
    if let Some(review) = cache.reviews.get(game) {
        return Ok(MaybeSlow::Ready(reply(&review)));
    }
    let game = game.clone();
    Ok(MaybeSlow::Slow(Box::new(move |setup, cache: &Cache| {
        reply(&cache.reviews.work_out(&game, &setup.dictionary))
    })))
}

fn stats(history: History, question: &GameQuestion, _: &mut Memory) -> Result<Reply, Refusal> {
    Ok(Reply::public(record::stats(&history, question.public)))
}
