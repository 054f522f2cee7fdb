//! One input's way through a session: handled, saved, and then shown.

use std::sync::Arc;

use tokio::time::Instant;

use super::{Phase, Runner};
use crate::{
    bot::{Screen, inbox::QueuedInput, saving::StepError},
    ids::ChannelId,
    services::{BotError, blocking, now, skew},
    session::{Answer, Context, Effects, Notice, Save},
    settings::Settings,
    store::{SavedState, Stored},
    time::Millis,
};

impl<S: Screen> Runner<S> {
    pub(super) async fn step(
        &mut self,
        queued: &QueuedInput,
    ) -> Result<(Answer, Arc<Settings>), StepError> {
        let (began, saver) = (now(), self.saver());
        let away = self.owed(began);
        let handled = async {
            let settings = saver
                .settings(self.place.home, queued.is_command())
                .await
                .map_err(StepError::BotError)?;
            let mut effects = self
                .handle(queued, settings.clone(), away)
                .await
                .map_err(StepError::BotError)?;
            let saved = saver
                .save(
                    self.place,
                    self.anchor,
                    &self.saved,
                    &mut effects,
                    began,
                    queued.is_command(),
                )
                .await?;
            Ok((effects, saved, settings))
        };
        let handled = handled.await;
        self.lost_time.add(saver.time_lost());
        let (mut effects, saved, settings) = handled?;
        self.lost_time.give_back(away);
        self.adopt(std::mem::take(&mut effects.save), saved);
        let answer = self.show(effects);
        if std::mem::replace(&mut self.phase, Phase::Playing) == Phase::Playing {
            self.panics = 0;
        }
        Ok((answer, settings))
    }

    /// Calls [`Session::handle`] on a blocking thread, with a permit if it will search.
    async fn handle(
        &self,
        queued: &QueuedInput,
        settings: Arc<Settings>,
        away: Millis,
    ) -> Result<Effects, BotError> {
        let (services, session, input) = (
            &self.bot.services,
            self.session.clone(),
            queued.input.clone(),
        );
        let _permit = match session.needs_search(&input, services.languages()) {
            true => Some(Box::pin(services.search_permit(input.sender())).await?),
            false => None,
        };
        let (packs, place, now) = (services.packs.clone(), self.place, queued.at);
        let channel = self.channel();
        let (seed, listening_since) = (
            services.seed_for(place.session),
            self.screen.link().listening_since(now),
        );
        let handle = move || {
            session.handle(
                &input,
                &Context {
                    packs: &packs,
                    settings: &settings,
                    place,
                    channel,
                    now,
                    skew: skew(),
                    away,
                    listening_since,
                    seed,
                },
            )
        };
        Ok(blocking(handle).await)
    }

    /// The channel whose settings apply.
    fn channel(&self) -> ChannelId {
        self.anchor
            .or(self.saved.anchor())
            .unwrap_or(ChannelId(self.place.session.0))
    }

    fn adopt(&mut self, save: Save, saved: SavedState) {
        if save != Save::Nothing {
            self.used_at = Instant::now();
        }
        match save {
            Save::Nothing => {}
            Save::Delete => self.hold(Stored::default()),
            Save::Session(session) => self.hold(Stored {
                session: session.into(),
                saved,
            }),
        }
        let was_counted = std::mem::replace(&mut self.is_counted, self.session.is_running());
        if was_counted != self.is_counted {
            metrics::gauge!("wordfiend_live_rounds").increment(if was_counted { -1 } else { 1 });
        }
    }

    fn show(&self, effects: Effects) -> Answer {
        metrics::counter!("wordfiend_guesses_total").increment(effects.guesses as u64);
        if let Some(game) = effects.ended {
            metrics::counter!("wordfiend_rounds_total", "game" => game.name()).increment(1);
        }
        for (view, update) in effects.shows {
            self.screen.show(view, update);
        }
        if let Some((message, mark)) = effects.reaction {
            self.screen.react(message, mark);
        }
        if effects.has_missed_messages {
            self.screen.notice(Notice::Missed(now()));
        }
        for line in effects.commands {
            drop(self.bot.give(self.place, self.channel(), line));
        }
        effects.answer
    }
}
