//! A command's turn at its channel's session. The session takes no other input meanwhile, so a
//! command can read the store and still keep its place among the channel's guesses.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::{
    context::CommandContext,
    error::{BotError, CommandError},
};
use crate::{
    cards::Reply,
    session::{Action, Answer, Input, Session},
    settings::Settings,
};

pub(crate) type AnswerSender = oneshot::Sender<Result<Answer, BotError>>;

/// Exclusive use of a session. The turn ends when it sends its one input, or is released or
/// dropped.
pub(crate) struct SessionTurn {
    /// The session as it stood when the turn began.
    pub(crate) session: Arc<Session>,
    pub(crate) settings: Arc<Settings>,
    input: Option<oneshot::Sender<(Input, AnswerSender)>>,
}

impl SessionTurn {
    /// Makes a turn, and a receiver that gets the turn's input or closes if it sends none.
    pub(crate) fn new(
        session: Arc<Session>,
        settings: Arc<Settings>,
    ) -> (Self, oneshot::Receiver<(Input, AnswerSender)>) {
        let (input, receiver) = oneshot::channel();
        (
            Self {
                session,
                settings,
                input: Some(input),
            },
            receiver,
        )
    }

    pub(crate) fn release(&mut self) {
        self.input = None;
    }

    /// Sends the turn's one input, and returns once the session has saved its effects.
    pub(crate) async fn send(&mut self, input: Input) -> Result<Answer, BotError> {
        let (answer_to, answer) = oneshot::channel();
        if let Some(session) = self.input.take() {
            let _ = session.send((input, answer_to));
        }
        answer.await.unwrap_or(Err(BotError::Unknown))
    }

    pub(crate) async fn act(
        mut self,
        cx: &CommandContext,
        action: Action,
    ) -> Result<Reply, CommandError> {
        match self
            .send(Input::Request(cx.request.clone(), action))
            .await?
        {
            Answer::Reply(reply) => Ok(reply),
            Answer::Refused(refusal) => Err(refusal.into()),
            Answer::None | Answer::OnCard => Ok(Reply::nothing()),
        }
    }
}
