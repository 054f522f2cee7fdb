//! One session's task: it waits for input, handles it on a blocking thread, saves the effects, and
//! only then shows them.

mod step;

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use futures_util::FutureExt;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{
    Bot, STALL, Screen,
    catch_up::CatchUp,
    inbox::{Inbox, QueuedInput, Waiter},
    link::{Outage, Status},
    lost_time::LostTime,
    saving::{Saver, StepError},
};
use crate::{
    ids::ChannelId,
    play::Place,
    services::{BotError, SessionTurn, now, span},
    session::{Answer, CardEvent, Input, Notice, Session},
    settings::Settings,
    store::{SavedState, Stored},
    time::{MINUTE, Millis},
};

/// How long an idle session stays in memory.
const LINGER: Duration = Duration::from_millis(MINUTE as u64);
/// After this many panics in a row, the stored session is taken to be at fault.
const MAX_PANICS: u32 = 3;

pub(super) struct Runner<S> {
    bot: Arc<Bot<S>>,
    place: Place,
    inbox: Arc<Inbox>,
    screen: Arc<S>,
    session: Arc<Session>,
    saved: SavedState,
    phase: Phase,
    anchor: Option<ChannelId>,
    lost_time: LostTime,
    catch_up: CatchUp,
    /// How many of the link's gaps, in which messages were missed, have been dealt with.
    gaps: u64,
    /// When the session last saved or gave a feature a turn. Chat in a server does neither.
    used_at: Instant,
    is_counted: bool,
    panics: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Unread,
    /// The session is loaded, but the screen has not been shown its rounds.
    Read,
    Playing,
}

impl<S: Screen> Runner<S> {
    /// `resumed` is the stored session, if it is loaded already, and the time that it has lost.
    pub(super) fn new(
        bot: Arc<Bot<S>>,
        place: Place,
        inbox: Arc<Inbox>,
        screen: Arc<S>,
        resumed: Option<(Stored, Millis)>,
    ) -> Box<Self> {
        let (status, phase) = (
            screen.link().status(),
            if resumed.is_some() {
                Phase::Read
            } else {
                Phase::Unread
            },
        );
        let (Stored { session, saved }, away) = resumed.unwrap_or_default();
        bot.services
            .ranked_boards
            .replace(&Session::default(), &session);
        Box::new(Self {
            bot,
            place,
            inbox,
            screen,
            session,
            saved,
            phase,
            anchor: None,
            lost_time: LostTime::new(status.lost_by(now()), away),
            catch_up: CatchUp::default(),
            gaps: status.gaps,
            used_at: Instant::now(),
            is_counted: false,
            panics: 0,
        })
    }

    /// Runs the session. A panic drops the current input, and the session is reloaded from the
    /// store.
    pub(super) async fn run(mut self: Box<Self>) {
        while AssertUnwindSafe(self.serve()).catch_unwind().await.is_err() {
            tracing::error!(
                channel = self.place.session.0,
                "a session failed, and is read again"
            );
            (self.phase, self.panics) = (Phase::Unread, self.panics + 1);
            if self.panics >= MAX_PANICS {
                let (store, session) = (&self.bot.services.store, self.place.session);
                let _ = Box::pin(
                    self.saver()
                        .retry(false, || store.set_aside(session, now())),
                )
                .await;
            }
        }
        Box::pin(self.finish()).await;
    }

    /// The session's main loop. Its large futures are boxed, to keep thousands of idle tasks small.
    async fn serve(&mut self) {
        let (bot, mut link) = (self.bot.clone(), self.screen.link().subscribe());
        loop {
            if self.inbox.is_outdated.swap(false, SeqCst) || self.phase == Phase::Unread {
                Box::pin(self.read()).await;
            }
            let (is_up, pause_at) = {
                let (status, now) = (*link.borrow_and_update(), now());
                self.tell(status);
                let pause_at = status.since + STALL;
                (
                    status.is_up(),
                    (!status.is_up() && now < pause_at).then_some(pause_at),
                )
            };
            if Box::pin(self.wait_for_history()).await {
                continue;
            }
            self.inbox.note_waiting(Some(self.session.clone()));
            let _turn = match self.inbox.len() {
                1.. => None,
                0 if bot.is_stopping.load(SeqCst) => return,
                0 => tokio::select! {
                    biased;
                    () = self.inbox.woken() => continue,
                    _ = link.changed() => continue,
                    () = self.is_due(pause_at), if is_up || pause_at.is_some() => match self.session.oldest_open() {
                        _ if !is_up => continue,
                        None if self.phase == Phase::Playing && bot.retire(self.place.session) => return,
                        _ => {
                            // A card that cannot be written keeps the session, which must not spin.
                            if self.session.wake_at(self.place).is_none() {
                                self.used_at = Instant::now();
                            }
                            bot.catching_up().await
                        }
                    },
                },
            };
            self.inbox.note_waiting(None);
            Box::pin(self.take_next()).await;
        }
    }

    /// Asks for any history that is unread, and holds the next input back for it. Returns whether it
    /// has waited.
    async fn wait_for_history(&mut self) -> bool {
        if self.phase != Phase::Playing || self.bot.is_stopping.load(SeqCst) {
            return false;
        }
        self.catch_up.ask(&self.session, &*self.screen);
        let Some(until) = self.catch_up.holds_until(&self.session, &self.inbox) else {
            return false;
        };
        self.screen.hurry_history();
        let _ = timeout(span(until - now()), self.inbox.woken()).await;
        true
    }

    /// Waits until the session has work that needs no input. While the link is down, the only such
    /// work is to tell the players so, at `pause_at`.
    async fn is_due(&self, pause_at: Option<Millis>) {
        let is_owed = self.session.is_running() && self.owed(now()) != 0;
        match (pause_at, self.session.wake_at(self.place)) {
            (Some(at), _) => sleep(span(at - now())).await,
            _ if is_owed || self.phase == Phase::Read => {}
            _ if self.lost_time.is_stopped() => std::future::pending().await,
            (_, Some(deadline)) => {
                while now() < deadline {
                    sleep(span(deadline - now())).await;
                }
                if self.catch_up.is_reading() {
                    self.screen.hurry_history();
                    std::future::pending::<()>().await;
                }
                Box::pin(self.screen.link().confirm(deadline)).await;
            }
            _ if self.place == Place::TERMINAL => std::future::pending().await,
            _ => sleep_until(self.used_at + LINGER).await,
        }
    }

    fn tell(&mut self, status: Status) {
        if self.phase != Phase::Playing || self.bot.services.store.is_taken_over() {
            return;
        }
        // While time is owed, the card's clock is wrong.
        if status.is_up() && (self.owed(now()) == 0 || !self.session.is_running()) {
            self.screen.notice(Notice::Playing);
        } else if !status.is_up() && now() >= status.since + STALL {
            self.screen.notice(Notice::Paused);
        }
        if std::mem::replace(&mut self.gaps, status.gaps) != status.gaps
            && !self.session.can_catch_up()
        {
            self.screen.notice(Notice::Missed(now()));
        }
    }

    async fn read(&mut self) {
        let (store, session) = (&self.bot.services.store, self.place.session);
        if let Ok(stored) = self
            .saver()
            .retry(false, || store.load(session, now()))
            .await
        {
            self.hold(stored);
            self.phase = Phase::Read;
        }
    }

    fn hold(&mut self, Stored { session, saved }: Stored) {
        self.bot
            .services
            .ranked_boards
            .replace(&self.session, &session);
        (self.session, self.saved) = (session, saved);
    }

    async fn take_next(&mut self) {
        let queued = match self.phase {
            Phase::Read => self.own(Input::Resume(self.bot.erasures.lock().clone())),
            _ => self.inbox.take().unwrap_or_else(|| self.own(Input::Tick)),
        };
        if matches!(queued.waiter, Waiter::Turn(_)) {
            self.used_at = Instant::now();
        }
        self.follow_channel_access(&queued.input);
        self.catch_up.on_input(&queued.input);
        if let Some(channel) = queued.channel {
            self.anchor = Some(channel);
            if !self.session.is_running() {
                self.place = queued.place;
            }
        }
        match self.step(&queued).await {
            Ok((answer, settings)) => self.answer(queued, answer, settings).await,
            Err(StepError::BotError(error)) if queued.is_command() => {
                // Being owed time makes the session save, which pauses it until saves work again.
                self.lost_time.add(Millis::from(error == BotError::Unsaved));
                queued.refuse(error);
            }
            Err(StepError::BotError(_)) => self.screen.notice(Notice::Flooded),
            Err(StepError::Overtaken) => {
                self.phase = Phase::Unread;
                self.inbox.put_back(queued);
            }
        }
    }

    /// Stops the clock while the channel is closed to the bot.
    fn follow_channel_access(&mut self, input: &Input) {
        let is_closed = match input {
            Input::CardEvent(CardEvent::ChannelClosed) => true,
            Input::CardEvent(CardEvent::ChannelReopened) => {
                // Discord sends none of a closed channel's messages.
                self.screen.notice(Notice::Missed(now()));
                false
            }
            Input::CardEvent(
                CardEvent::ChannelStayedClosed | CardEvent::Unreachable | CardEvent::Deleted,
            ) => false,
            _ => self.lost_time.is_stopped(),
        };
        let playing_time = self.screen.link().status().playing_time(now());
        self.lost_time.set_stopped(is_closed, playing_time);
    }

    /// Answers the input's sender. A feature gets its turn, and the input that it sends goes next.
    async fn answer(&mut self, queued: QueuedInput, answer: Answer, settings: Arc<Settings>) {
        let feature = match queued.waiter {
            Waiter::Answer(sender) => return drop(sender.send(Ok(answer))),
            Waiter::Turn(feature) => feature,
        };
        let (turn, mut sent) = SessionTurn::new(self.session.clone(), settings);
        drop(feature.send(Ok(turn)));
        let saver = self.saver();
        let mut link = self.screen.link().subscribe();
        let database_fails = async {
            drop(
                link.wait_for(|status| status.is_cut_by(Outage::Database))
                    .await,
            )
        };
        // A turn may be slow for its own work, which is no reason to pause the round.
        let sent = tokio::select! {
            biased;
            sent = &mut sent => sent,
            () = database_fails => saver.pausing_if_slow(sent).await,
        };
        self.lost_time.add(saver.time_lost());
        if let Ok((input, sender)) = sent {
            self.inbox.put_back(QueuedInput {
                input: Arc::new(input),
                waiter: Waiter::Answer(sender),
                ..queued
            });
        }
    }

    /// Closes the screen and handles its last reports, so that the next start rewrites no card.
    async fn finish(&mut self) {
        let screen = self.screen.clone();
        let mut closed = pin!(screen.close());
        let mut is_closed = false;
        while !is_closed || self.inbox.len() > 0 {
            tokio::select! {
                () = self.inbox.has_input() => {
                    if self.phase == Phase::Unread {
                        self.read().await;
                    }
                    self.take_next().await;
                }
                () = &mut closed, if !is_closed => is_closed = true,
            }
        }
    }

    fn owed(&self, now: Millis) -> Millis {
        self.lost_time
            .owed(self.screen.link().status().lost_by(now))
    }

    fn own(&self, input: Input) -> QueuedInput {
        QueuedInput::new(self.place, input).0
    }

    fn saver(&self) -> Saver<'_, S> {
        Saver::new(&self.bot.services, &self.inbox, &self.screen)
    }
}
