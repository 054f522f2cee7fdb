//! One channel's loop: step a copy of the session, save it, adopt it, and only then speak.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::sync::mpsc;

use super::{
    Bot, News, Report, Screen, Typed,
    inbox::{Input, Inputs, Kind},
    now,
    services::{Effort, Services},
};
use crate::{
    house_rules::HouseRules,
    mistake::Mistake,
    place::{Home, MINUTE, Millis, Place, Player, SECOND},
    reply::Reply,
    session::{Context, Round, Ruling, Session, Step, Verdict, Voice},
    store::Erasure,
    words::Speech,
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
    /// The server's settings, and the edition at which they were read.
    rules: Option<(u64, HouseRules)>,
    /// Seeds the next change.
    chance: u64,
    /// The loop does nothing unasked before this time.
    quiet_until: Millis,
}

impl<S: Screen> Channel<S> {
    pub(super) fn new(services: Arc<Services>, place: Place, screen: Arc<S>) -> Box<Self> {
        let chance = services.seed_for(place.channel);
        let (session, quiet_until) = (Session::default(), now() + LINGER);
        Box::new(Self {
            services,
            place,
            session,
            screen,
            loaded: false,
            rules: None,
            chance,
            quiet_until,
        })
    }

    pub(super) async fn run(
        mut self: Box<Self>,
        bot: Arc<Bot<S>>,
        resumed: Option<Box<Session>>,
        mut inputs: Inputs,
        mut reports: mpsc::UnboundedReceiver<Report>,
    ) {
        // Boxing the state and each handler keeps thousands of waiting channels small.
        if let Some(session) = resumed {
            let _turn = bot.resuming.acquire().await;
            Box::pin(self.take_up(*session)).await;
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
                    if self.is_idle() && bot.retire(self.place.channel) {
                        break;
                    }
                    Box::pin(self.wake()).await;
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

    fn is_idle(&self) -> bool {
        self.session.is_at_rest() && self.quiet_until <= now() && self.place != Place::TERMINAL
    }

    async fn wake(&mut self) {
        let pause = match self.check_clock(now()).await {
            Err(_) => BACK_OFF,
            Ok(()) if self.session.round.is_none() => LINGER,
            Ok(()) => 0,
        };
        self.quiet_until = now() + pause;
    }

    async fn take_up(&mut self, session: Session) {
        self.loaded = true;
        if session.is_at_rest() {
            return self.adopt(session);
        }
        // This saves any time that the round was given back.
        self.amend(|empty| *empty = session).await;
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
                    Ok(()) => self.overhear(&typed, input.at).await,
                    Err(mistake) => Err(mistake),
                };
                // In a server, other people's chat earns no answer, but a guess that was lost does.
                let lost_a_guess = |mistake: &Mistake| {
                    matches!(mistake, Mistake::Fault | Mistake::Busy)
                        && Speech::read(&typed.text).only_word().is_some()
                };
                if let Some(mistake) = heard
                    .err()
                    .filter(|mistake| self.place.is_direct() || lost_a_guess(mistake))
                {
                    self.screen.say(mistake);
                }
            }
            Kind::Flood => drop(self.show(News::Flooded)),
            Kind::Forget(erasure) => drop(self.forget(erasure).await),
        }
    }

    async fn get_ready(&mut self, at: Millis) -> Result<(), Mistake> {
        if !self.loaded {
            let session = self.services.store.load(self.place.channel).await?;
            self.take_up(session).await;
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

    pub(super) async fn house_rules(&mut self) -> Result<&HouseRules, Mistake> {
        let edition = self.services.rules_edition.load(Ordering::Acquire);
        let rules = match self.rules.take() {
            Some((read_at, rules)) if read_at == edition => rules,
            _ => self.services.store.house_rules(self.place.home).await?,
        };
        Ok(&self.rules.insert((edition, rules)).1)
    }

    async fn forget(&mut self, Erasure { player, at }: Erasure) -> Result<(), Mistake> {
        if self.place.home == Home::Direct(player) && self.session.newest.0 <= at {
            self.adopt(Session::default());
            // This channel may have saved again since the erasure deleted it.
            return Ok(self.services.store.purge(self.place.home).await?);
        }
        if self.amend(|session| session.forget(player, at)).await {
            self.show(News::Forgot(player));
        }
        Ok(())
    }

    async fn overhear(&mut self, typed: &Typed, at: Millis) -> Result<(), Mistake> {
        if self.session.round.is_none() {
            return Err(Mistake::NoRound);
        }
        let verdicts = self
            .guess(typed.player.clone(), &typed.text, Voice::Typed, at)
            .await?;
        if let Some(mark) = verdicts.iter().map(|verdict| verdict.ruling.mark()).min()
            && self
                .house_rules()
                .await
                .is_ok_and(|rules| !rules.no_reactions)
        {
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
        metrics::counter!("wordfiend_guesses_total").increment(step.guesses() as u64);
        if let Some(round) = &step.ended {
            metrics::counter!("wordfiend_rounds_total", "game" => round.kind().name()).increment(1);
        }
        Ok(())
    }

    fn adopt(&mut self, session: Session) {
        let running = |session: &Session| f64::from(u8::from(session.round.is_some()));
        metrics::gauge!("wordfiend_live_rounds")
            .increment(running(&session) - running(&self.session));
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
        self.amend(|session| match report {
            Report::Placed(round, card) => session.place_card(round, card),
            Report::Closed(id) => session.closing.retain(|round| round.id != id),
            Report::Unreachable => session.abandon(),
        })
        .await;
    }

    /// For what has happened already, and so holds even if it cannot be saved yet.
    /// Returns whether anything changed.
    async fn amend(&mut self, amend: impl FnOnce(&mut Session)) -> bool {
        let mut session = self.session.clone();
        amend(&mut session);
        let changed = session != self.session;
        if changed && self.save(session.clone(), &Step::default()).await.is_err() {
            self.adopt(session);
        }
        changed
    }
}
