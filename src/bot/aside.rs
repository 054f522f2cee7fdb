//! Answering a request that changes no table, without holding one up.

use std::sync::Arc;

use super::{Bot, Screen, Services, error::BotError, inbox::QueuedInput, question::Question};
use crate::{
    play::Home,
    session::{Change, Effects, Input, Save, Session, Settings},
    store,
};

/// How often a change is worked out afresh, when another hand has got in first.
const TRIES: usize = 20;

impl<S: Screen> Bot<S> {
    pub(super) fn answer_aside(self: &Arc<Self>, session: Arc<Session>, letter: QueuedInput) {
        let bot = self.clone();
        self.tasks.spawn(async move {
            match bot.work_out(session, &letter).await {
                // The slow part is done and kept, and only the table can save the rest.
                Ok(effects) if letter.needs_table() && effects.save != Save::Nothing => {
                    bot.submit(letter)
                }
                worked_out => letter.answer(worked_out.map(|effects| effects.answer)),
            }
        });
    }

    async fn work_out(
        self: &Arc<Self>,
        session: Arc<Session>,
        letter: &QueuedInput,
    ) -> Result<Effects, BotError> {
        for _ in 0..TRIES {
            let mut question = Question::new(
                session.clone(),
                letter.place,
                letter,
                self.services.facts(letter.place),
            );
            let effects = loop {
                match self.services.think(&question).await {
                    Ok(effects) => break effects,
                    Err(want) => question.add(
                        self.services
                            .fetch(&want, letter.place, &letter.input)
                            .await?,
                    ),
                }
            };
            drop(question);
            match self.carry_out(effects.change.as_ref()).await {
                Ok(()) => return Ok(effects),
                Err(store::Error::Overtaken) => {}
                Err(store::Error::AlreadyConfirmed) => return Err(BotError::AlreadyConfirmed),
                Err(error) => {
                    self.services.health.note(&error);
                    return Err(BotError::Unknown);
                }
            }
        }
        Err(BotError::Busy)
    }

    pub(super) async fn carry_out(self: &Arc<Self>, change: Option<&Change>) -> store::Result<()> {
        let Services {
            store, settings, ..
        } = &self.services;
        match change {
            None => Ok(()),
            Some(&Change::Settings(server, ref given, now)) => {
                let change = |before: Settings| async move {
                    let after = before
                        .clone()
                        .changed(given)
                        .map_err(|_| store::Error::Overtaken)?;
                    store.set_settings(server, &before, &after, now).await
                };
                settings.change(store, server, change).await
            }
            Some(&Change::Moderate(server, ref action)) => {
                settings
                    .change(store, server, |now| async move {
                        store.moderate(server, action, &now).await
                    })
                    .await?;
                if let Some(removal) = action.measure.removal() {
                    let sessions = self
                        .sessions
                        .iter()
                        .filter(|entry| entry.inbox.place.home == Home::Server(server));
                    sessions
                        .for_each(|entry| drop(entry.inbox.post(Input::Remove(removal.clone()))));
                }
                Ok(())
            }
            Some(Change::Daily(saving)) => store.save_daily(saving).await,
            Some(&Change::Erase {
                erasure,
                wall_time,
                question,
            }) => {
                store.erase(erasure, wall_time, question).await?;
                self.learn_erasures().await
            }
        }
    }
}
