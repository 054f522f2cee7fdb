//! One channel's loop: step a copy of the session, save it, adopt it, and only then speak.

use std::{sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::sync::mpsc;

use super::{
    Bot, News, Report, Screen, Typed,
    inbox::{Input, Inputs, Kind},
    now,
    services::{Effort, Services},
};
use crate::{
    mistake::Mistake,
    place::{MINUTE, Millis, Place, Player, SECOND},
    reply::Reply,
    session::{Context, Round, Ruling, Session, Step, Verdict, Voice},
    speech::Speech,
};

/// How long a channel with no round stays in memory.
const LINGER: Millis = MINUTE;
/// The wait before a deadline whose save failed is tried again.
const BACK_OFF: Millis = 5 * SECOND;

pub(super) struct Channel<S> {
    pub(super) services: Arc<Services>,
    pub(super) place: Place,
    pub(super) session: Session,
    screen: Arc<S>,
    loaded: bool,
    /// Seeds the next change.
    chance: u64,
    /// The loop does nothing unasked before this time.
    quiet_until: Millis,
}

impl<S: Screen> Channel<S> {
    pub(super) fn new(services: Arc<Services>, place: Place, screen: Arc<S>) -> Self {
        let chance = services.seed_for(place.channel);
        let (session, quiet_until) = (Session::default(), now() + LINGER);
        Self {
            services,
            place,
            session,
            screen,
            loaded: false,
            chance,
            quiet_until,
        }
    }

    pub(super) async fn run(
        mut self,
        bot: Arc<Bot<S>>,
        resumed: Option<Session>,
        mut inputs: Inputs,
        mut reports: mpsc::UnboundedReceiver<Report>,
    ) {
        // Each handler is boxed, so that the thousands of channels that only wait stay small.
        if let Some(session) = resumed {
            Box::pin(self.take_up(session)).await;
        }
        loop {
            let wait = Duration::from_millis((self.wake_at() - now()).max(0).unsigned_abs());
            tokio::select! {
                biased;
                Some(report) = reports.recv() => Box::pin(self.note(report)).await,
                input = inputs.recv() => match input {
                    Some(input) => Box::pin(self.take(*input)).await,
                    None => break,
                },
                () = bot.stopping.cancelled(), if !inputs.is_closed() => inputs.close(),
                () = tokio::time::sleep(wait) => {
                    let saved = Box::pin(self.check_clock(now())).await.is_ok();
                    let idle = self.session.is_at_rest() && self.quiet_until <= now();
                    if idle && self.place != Place::TERMINAL && bot.retire(self.place.channel) {
                        break;
                    }
                    let pause = if !saved { BACK_OFF } else if self.session.round.is_none() { LINGER } else { 0 };
                    self.quiet_until = now() + pause;
                }
            }
        }
        self.screen.close();
        while let Some(report) = reports.recv().await {
            Box::pin(self.note(report)).await;
        }
    }

    fn wake_at(&self) -> Millis {
        self.session
            .deadline(self.place)
            .unwrap_or(0)
            .max(self.quiet_until)
    }

    async fn take_up(&mut self, session: Session) {
        self.loaded = true;
        self.adopt(session.clone());
        // If this fails, the next change saves the time that was given back.
        let _ = self.save(session, &Step::default()).await;
        for round in self.session.open_rounds() {
            self.screen.show(Arc::new(round.clone()), News::Resumed);
        }
    }

    async fn take(&mut self, input: Input) {
        let ready = self.get_ready(input.at).await;
        match input.kind {
            Kind::Request(request, reply_to) => match ready {
                Ok(()) => self.obey(request, input.at, reply_to).await,
                Err(mistake) => drop(reply_to.send(Reply::Mistake(mistake))),
            },
            Kind::Typed(typed, _done) => {
                let heard = match ready {
                    Ok(()) => self.overhear(typed, input.at).await,
                    Err(mistake) => Err(mistake),
                };
                if let (Err(mistake), true) = (heard, self.place.is_direct()) {
                    self.screen.say(mistake);
                }
            }
            Kind::Flood => drop(self.show(News::Flooded)),
        }
    }

    async fn get_ready(&mut self, at: Millis) -> Result<(), Mistake> {
        if !self.loaded {
            let session = self.services.store.load(self.place.channel).await?;
            self.adopt(session);
            self.loaded = true;
        }
        self.check_clock(at).await
    }

    async fn check_clock(&mut self, at: Millis) -> Result<(), Mistake> {
        if self
            .session
            .deadline(self.place)
            .is_some_and(|deadline| deadline <= at)
        {
            self.change(Effort::Light, at, |session, cx| Ok(session.expire(cx)))
                .await?;
        }
        Ok(())
    }

    async fn overhear(&mut self, typed: Typed, at: Millis) -> Result<(), Mistake> {
        if self.session.round.is_none() {
            return Err(Mistake::NoRound);
        }
        let verdicts = self
            .guess(typed.player, &typed.text, Voice::Typed, at)
            .await?;
        if let Some(mark) = verdicts.iter().map(|verdict| verdict.ruling.mark()).min() {
            self.screen.react(typed.message, mark);
        }
        Ok(())
    }

    /// The verdicts, which say so if the guess could not be saved.
    pub(super) async fn guess(
        &mut self,
        player: Player,
        text: &str,
        voice: Voice,
        at: Millis,
    ) -> Result<Vec<Verdict>, Mistake> {
        let speech = Speech::read(text);
        let effort = if self.session.needs_search(&speech) {
            Effort::Search
        } else {
            Effort::Light
        };
        let play = move |session: &mut Session, cx: &mut Context| {
            session.guess(&player, &speech, voice, cx)
        };
        let (session, mut step) = self.try_out(effort, at, play).await?;
        if step == Step::default() {
            return Ok(Vec::new());
        }
        if self.save(session, &step).await.is_err() {
            step.ended = None;
            step.verdicts
                .iter_mut()
                .for_each(|verdict| verdict.ruling = Ruling::Unsaved);
        }
        Ok(self.announce(step))
    }

    pub(super) async fn change(
        &mut self,
        effort: Effort,
        at: Millis,
        change: impl FnOnce(&mut Session, &mut Context) -> Result<Step, Mistake> + Send + 'static,
    ) -> Result<Vec<Verdict>, Mistake> {
        let (session, step) = self.try_out(effort, at, change).await?;
        self.save(session, &step).await?;
        Ok(self.announce(step))
    }

    async fn try_out(
        &mut self,
        effort: Effort,
        now: Millis,
        change: impl FnOnce(&mut Session, &mut Context) -> Result<Step, Mistake> + Send + 'static,
    ) -> Result<(Session, Step), Mistake> {
        let (mut session, place, rng) = (
            self.session.clone(),
            self.place,
            StdRng::seed_from_u64(self.chance),
        );
        let work = move |house: &_| {
            let step = change(
                &mut session,
                &mut Context {
                    house,
                    place,
                    now,
                    rng,
                },
            )?;
            Ok((session, step))
        };
        self.services.compute(effort, work).await
    }

    async fn save(&mut self, mut session: Session, step: &Step) -> Result<(), Mistake> {
        session.saved_at = now();
        let record = step
            .ended
            .as_ref()
            .and_then(|round| round.record(session.saved_at));
        self.services
            .store
            .save(self.place, &session, record.as_ref())
            .await?;
        self.adopt(session);
        Ok(())
    }

    fn adopt(&mut self, session: Session) {
        self.quiet_until = if session.round.is_some() {
            0
        } else {
            now() + LINGER
        };
        self.session = session;
    }

    fn announce(&mut self, step: Step) -> Vec<Verdict> {
        // Chat and mistakes never get here, so they cannot alter a seeded game.
        self.chance = StdRng::seed_from_u64(!self.chance).random();
        let round = step.ended.or_else(|| {
            self.session
                .round
                .clone()
                .filter(|_| !step.verdicts.is_empty())
        });
        if let Some(round) = round {
            let news = News::Played(round.public(&step.verdicts));
            self.screen.show(Arc::new(round), news);
        }
        step.verdicts
    }

    pub(super) fn show(&self, news: News) -> Option<Arc<Round>> {
        let round = Arc::new(self.session.round.clone()?);
        self.screen.show(round.clone(), news);
        Some(round)
    }

    async fn note(&mut self, report: Report) {
        match report {
            Report::Placed(round, card) => self.session.place_card(round, card),
            Report::Closed(id) => self.session.closing.retain(|round| round.id != id),
            Report::Unreachable if self.session.is_at_rest() => return,
            Report::Unreachable => self.session.abandon(),
        }
        // These things have happened whether or not they can be saved now.
        let _ = self.save(self.session.clone(), &Step::default()).await;
    }
}
