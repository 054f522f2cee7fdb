//! Hangman's commands, and what is remembered for them.

use serde::{Deserialize, Serialize};

use super::{
    Game,
    round::{
        CHALLENGE, CLUE, Mode, OPTIONS, Pars, Reviews, RoundError, SET, START, WORD, challenge,
        record,
    },
    view::{HINT, REVIEW, STATS, review_card},
};
use crate::{
    cards::{Button, Card, FrontEnd, Reply, ReplyKind, Viewer, say, text},
    ids::RoundId,
    play::{Action, CommandSpec, GameQuestion, Halt, LANGUAGE},
};

const RECENT_ANSWERS: usize = 100;
const SHARE: &str = "hangman share";

#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(crate) pars: Pars,
    reviews: Reviews,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    last: Option<(RoundId, Box<Game>)>,
    pub(crate) recent_answers: Vec<String>,
    /// The last game whose review was posted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shared: Option<RoundId>,
}

impl Memory {
    pub(crate) fn keep(&mut self, round: RoundId, game: &Game) {
        let answers = &mut self.recent_answers;
        answers.push(game.word.clone());
        answers.drain(..answers.len().saturating_sub(RECENT_ANSWERS));
        let (_, kept) = self.last.insert((round, Box::new(game.clone())));
        // The clue is a player's own text.
        kept.clue = None;
    }
}

pub(crate) const COMMANDS: &[(CommandSpec, Action<Game>)] = &[
    (
        CommandSpec::new(START, &text::hangman_command_start, OPTIONS),
        Action::Start,
    ),
    (
        CommandSpec::new(CHALLENGE, &text::hangman_command_challenge, &[LANGUAGE]),
        Action::Own(|question, _, _| {
            Ok(Reply::form(
                challenge::form(question.given.language(), question.viewer),
                question.viewer,
            ))
        }),
    ),
    (
        CommandSpec::behind_button(SET, &text::hangman_challenge_title, &[WORD, CLUE, LANGUAGE]),
        Action::Start,
    ),
    (
        CommandSpec::new(HINT, &text::hangman_command_hint, &[]),
        Action::Hint,
    ),
    (
        CommandSpec::new("hangman stop", &text::hangman_command_stop, &[]),
        Action::Stop,
    ),
    (
        CommandSpec::new(REVIEW, &text::hangman_command_review, &[]),
        Action::Own(review),
    ),
    (
        CommandSpec::behind_button(SHARE, &text::button_share, &[]),
        Action::Own(share),
    ),
    (
        CommandSpec::new(STATS, &text::hangman_command_stats, &[]),
        Action::Own(stats),
    ),
];

fn review(question: &GameQuestion, cache: &Cache, memory: &mut Memory) -> Result<Reply, Halt> {
    let (round, mut pages) = review_pages(question, cache, memory, question.viewer)?;
    if let Some(last) = pages
        .last_mut()
        .filter(|_| question.viewer.front_end == FrontEnd::Discord)
    {
        last.buttons
            .push(Button::new(say!(question.viewer, button_share), SHARE).bound_to(round));
    }
    Ok(Reply::new(ReplyKind::Private, pages))
}

fn share(question: &GameQuestion, cache: &Cache, memory: &mut Memory) -> Result<Reply, Halt> {
    question.may_share.clone()?;
    let (round, pages) = review_pages(
        question,
        cache,
        memory,
        question.viewer.speaking(question.setup.language().code),
    )?;
    if memory.shared.replace(round) == Some(round) {
        return Err(RoundError::AlreadyShared.into());
    }
    Ok(Reply::new(ReplyKind::Public, pages))
}

fn review_pages(
    question: &GameQuestion,
    cache: &Cache,
    memory: &Memory,
    viewer: Viewer,
) -> Result<(RoundId, Vec<Card>), Halt> {
    let (round, game) = question.finished(&memory.last)?;
    if game.options.mode == Mode::Fair {
        return Err(RoundError::NoCheating.into());
    }
    let review = cache.reviews.of(game, question)?;
    Ok((round, review_card::pages(&review, viewer)))
}

fn stats(question: &GameQuestion, _: &Cache, _: &mut Memory) -> Result<Reply, Halt> {
    let history = question.need_history(RoundId::default())?;
    Ok(Reply::public(record::stats(history, question.public)))
}
