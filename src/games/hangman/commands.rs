//! Hangman's commands, and what is remembered for them.

use serde::{Deserialize, Serialize};

use super::{
    Game,
    round::{
        CHALLENGE, CLUE, Mode, OPTIONS, Pars, Reviews, SET, START, Slip, WORD, challenge, record,
    },
    view::{HINT, REVIEW, STATS, review_card},
};
use crate::{
    cards::{Button, Front, Look, Page, Reply, ReplyKind, say, text},
    ids::RoundId,
    play::{Action, Halt, LANGUAGE, Spec, Visit},
};

const RECENT_ANSWERS: usize = 100;
const SHARE: &str = "hangman share";

#[derive(Debug, Default)]
pub(crate) struct Kit {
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

pub(crate) const COMMANDS: &[(Spec, Action<Game>)] = &[
    (
        Spec::new(START, &text::hangman_command_start, OPTIONS),
        Action::Start,
    ),
    (
        Spec::new(CHALLENGE, &text::hangman_command_challenge, &[LANGUAGE]),
        Action::Own(|visit, _, _| {
            Ok(Reply::form(
                challenge::form(visit.given.language(), visit.look),
                visit.look,
            ))
        }),
    ),
    (
        Spec::behind_button(SET, &text::hangman_challenge_title, &[WORD, CLUE, LANGUAGE]),
        Action::Start,
    ),
    (
        Spec::new(HINT, &text::hangman_command_hint, &[]),
        Action::Hint,
    ),
    (
        Spec::new("hangman stop", &text::hangman_command_stop, &[]),
        Action::Stop,
    ),
    (
        Spec::new(REVIEW, &text::hangman_command_review, &[]),
        Action::Own(review),
    ),
    (
        Spec::behind_button(SHARE, &text::button_share, &[]),
        Action::Own(share),
    ),
    (
        Spec::new(STATS, &text::hangman_command_stats, &[]),
        Action::Own(stats),
    ),
];

fn review(visit: &Visit, kit: &Kit, memory: &mut Memory) -> Result<Reply, Halt> {
    let (round, mut pages) = review_pages(visit, kit, memory, visit.look)?;
    if let Some(last) = pages
        .last_mut()
        .filter(|_| visit.look.front == Front::Discord)
    {
        last.buttons
            .push(Button::new(say!(visit.look, button_share), SHARE).bound_to(round));
    }
    Ok(Reply::new(ReplyKind::Private, pages))
}

fn share(visit: &Visit, kit: &Kit, memory: &mut Memory) -> Result<Reply, Halt> {
    visit.may_share.clone()?;
    let (round, pages) = review_pages(
        visit,
        kit,
        memory,
        visit.look.speaking(visit.setup.language().code),
    )?;
    if memory.shared.replace(round) == Some(round) {
        return Err(Slip::AlreadyShared.into());
    }
    Ok(Reply::new(ReplyKind::Public, pages))
}

fn review_pages(
    visit: &Visit,
    kit: &Kit,
    memory: &Memory,
    look: Look,
) -> Result<(RoundId, Vec<Page>), Halt> {
    let (round, game) = visit.finished(&memory.last)?;
    if game.options.mode == Mode::Fair {
        return Err(Slip::NoCheating.into());
    }
    let review = kit.reviews.of(game, visit)?;
    Ok((round, review_card::pages(&review, look)))
}

fn stats(visit: &Visit, _: &Kit, _: &mut Memory) -> Result<Reply, Halt> {
    let history = visit.need_history(RoundId::default())?;
    Ok(Reply::public(record::stats(history, visit.public)))
}
