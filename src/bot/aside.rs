//! Answering a request that changes no table, without holding one up.

use std::sync::Arc;

use super::{Bot, Screen, fault::Fault, inbox::Letter, services::Question};
use crate::{
    play::Reply,
    store,
    table::{Change, Facts, Table},
};

impl<S: Screen> Bot<S> {
    pub(super) fn answer_aside(self: &Arc<Self>, table: Arc<Table>, letter: Letter) {
        let bot = self.clone();
        self.tasks.spawn(async move {
            let answer = bot.work_out(table, &letter).await;
            letter.answer(answer);
        });
    }

    async fn work_out(&self, table: Arc<Table>, letter: &Letter) -> Result<Option<Reply>, Fault> {
        let mut question = Question::new(table, letter.place, letter, Facts::default());
        let effects = loop {
            match self.services.think(&question).await {
                Ok(effects) => break effects,
                Err(want) => question.add(self.services.fetch(&want, letter.place).await?),
            }
        };
        if let Some(change) = effects.change {
            self.carry_out(change).await.map_err(|error| {
                self.services.health.note(&error);
                Fault::Unknown
            })?;
        }
        Ok(effects.answer)
    }

    async fn carry_out(&self, change: Change) -> store::Result<()> {
        match change {
            Change::Settings(server, change) => {
                self.services.change_settings(server, &change).await
            }
            Change::Erase(erasure) => {
                self.services.store.erase(erasure).await?;
                self.learn_erasures().await
            }
        }
    }
}
