//! One channel with a clock that tests move by hand. Commands run as they do in the bot, on a store
//! that is kept in memory, but the session is never saved.

mod reading;

use std::sync::{Arc, LazyLock};

pub(crate) use self::reading::{button, grid_on, said, shown};
use crate::{
    cards::{Card, Form, Languages, Reply, Viewer, fit},
    games::Packs,
    ids::{MessageId, ServerId, SessionKey, UserId},
    play::{Caller, Ending, Home, Invocation, Options, Place, Player, Setup},
    services::{AllSessions, CommandContext, Services, SessionTurn},
    session::{
        Audience, Context, Effects, Feed, FinishedRound, Input, Message, Removal, Request, Save,
        Session, SessionView,
    },
    settings::Settings,
    store::{Location, Store},
    time::Millis,
    words::{Code, Dictionary},
};

pub(crate) const NINE: &str = "ally beta cool deal else flew good hope ibex";
pub(crate) const GHOST_WORDS: &str = "ghost host thin zebra hot rhldgthniphsojmn nmjoshpinhtgd";
pub(crate) const GHOST_START: &str = "/boggle start board:rhld/nhtg/iphs/nmjo";
pub(crate) const CHANNEL: Place = Place {
    session: SessionKey(11),
    home: Home::Server(ServerId(1)),
};

pub(crate) static BUILT_IN: LazyLock<Arc<Packs>> = LazyLock::new(|| {
    Arc::new(Packs::new(
        Languages::built_in(),
        Setup {
            dictionary: Dictionary::built_in(),
            plain_q: false,
        },
    ))
});

pub(crate) fn setup(words: &str) -> Setup {
    Setup {
        dictionary: words.split(' ').collect(),
        plain_q: false,
    }
}

pub(crate) fn packs(words: &str) -> Arc<Packs> {
    let packs = Packs::new(Languages::built_in(), setup(words));
    packs.precompute(Code::ENGLISH);
    Arc::new(packs)
}

pub(crate) fn player(name: &str) -> Player {
    let id = name
        .bytes()
        .fold(7, |id, byte| (id * 131 + i64::from(byte)) % (1 << 40));
    Player::new(UserId(id), name.to_owned())
}

/// A request from this player. `mod` manages the server and its messages, and `planner` its events.
pub(crate) fn request(name: &str, viewer: Viewer) -> Request {
    Request {
        caller: Caller {
            manages_messages: name == "mod",
            manages_server: name == "mod",
            manages_events: name == "planner",
            ..Caller::plain(player(name))
        },
        ..Request::plain(player(name), CHANNEL, viewer)
    }
}

pub(crate) fn message(name: &str, text: &str, viewer: Viewer) -> Message {
    Message {
        player: player(name),
        text: text.to_owned(),
        id: MessageId(1),
        origin: crate::session::Origin::Live,
        audience: Audience::Everyone,
        viewer,
    }
}

pub(crate) fn options_in<O: Options>(line: &str) -> O {
    let (_, values) = super::find(Invocation::line(line), Languages::built_in()).unwrap();
    O::from_values(&mut values.into_iter()).unwrap()
}

/// Runs async work to its end, whether or not the test has a runtime of its own.
pub(crate) fn wait_for<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    static RUNTIME: LazyLock<tokio::runtime::Runtime> =
        LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
    let (sender, result) = std::sync::mpsc::channel();
    RUNTIME.spawn(async move { sender.send(work.await) });
    result.recv().unwrap()
}

struct NoOtherSessions;

impl AllSessions for NoOtherSessions {
    fn remove(&self, _: ServerId, _: &Removal) {}

    fn start_autoplay(self: Arc<Self>, _: Place) {}

    fn carry_out_new_erasures(
        self: Arc<Self>,
    ) -> futures_util::future::BoxFuture<'static, crate::store::Result<()>> {
        Box::pin(async { Ok(()) })
    }
}

/// The session's effects, and what the player was told.
#[derive(Debug)]
pub(crate) struct Sent {
    pub(crate) effects: Effects,
    pub(crate) answer: Option<Reply>,
}

impl std::ops::Deref for Sent {
    type Target = Effects;

    fn deref(&self) -> &Effects {
        &self.effects
    }
}

#[derive(Clone)]
pub(crate) struct TestChannel {
    pub(crate) services: Arc<Services>,
    pub(crate) settings: Arc<Settings>,
    pub(crate) session: Session,
    pub(crate) place: Place,
    pub(crate) viewer: Viewer,
    /// The time that the session is given back at its next input.
    pub(crate) away: Millis,
    pub(crate) view: Option<Arc<SessionView>>,
    pub(crate) feed: Feed,
    pub(crate) finished: Vec<FinishedRound>,
    /// What the bot has posted of its own accord.
    pub(crate) posts: Vec<Card>,
    /// The commands that the session has asked the bot to give.
    pub(crate) owed: Vec<&'static str>,
}

impl TestChannel {
    pub(crate) fn new(packs: &Arc<Packs>) -> Self {
        let store = wait_for(async { Store::open(&Location::Memory).await.unwrap() });
        Self {
            services: Arc::new(Services::new(
                store,
                packs.clone(),
                Some(1 ^ CHANNEL.session.0.cast_unsigned()),
            )),
            settings: Arc::default(),
            session: Session::default(),
            place: CHANNEL,
            viewer: Viewer::discord(1_800_000_000_000).among(packs.languages),
            away: 0,
            view: None,
            feed: Feed::default(),
            finished: Vec::new(),
            posts: Vec::new(),
            owed: Vec::new(),
        }
    }

    /// Keeps the session, and plays on with other words.
    pub(crate) fn restart_with(&mut self, packs: &Arc<Packs>) {
        self.services = Self::new(packs).services;
    }

    fn context(&self, request: Request) -> CommandContext {
        CommandContext {
            services: self.services.clone(),
            sessions: Arc::new(NoOtherSessions),
            settings: self.settings.clone(),
            request: Arc::new(request),
            place: self.place,
            now: self.viewer.now,
            skew: self.viewer.skew,
        }
    }

    /// Gives the session an input, carries out the effects, and returns them.
    pub(crate) fn take(&mut self, input: &Input) -> Effects {
        let (away, cx) = (
            std::mem::take(&mut self.away),
            self.context(request("", self.viewer)),
        );
        let effects = self.session.handle(
            input,
            &Context {
                away,
                ..cx.session_context()
            },
        );
        match &effects.save {
            Save::Nothing => {}
            Save::Session(session) => self.session = (**session).clone(),
            Save::Delete => self.session = Session::default(),
        }
        for (view, update) in &effects.shows {
            if self
                .view
                .replace(view.clone())
                .is_none_or(|before| before.info.id != view.info.id)
            {
                self.feed = Feed::default();
            }
            self.feed.apply_update(update.clone());
        }
        self.finished.extend(effects.finished.clone());
        self.owed.extend(&effects.commands);
        effects
    }

    pub(crate) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(Arc::make_mut(&mut self.settings));
    }

    /// Sends a command or a message.
    pub(crate) fn send(&mut self, name: &str, line: &str) -> Sent {
        let sent = match line.starts_with('/') {
            true => self.command(request(name, self.viewer), line),
            false => self.hear(message(name, line, self.viewer)),
        };
        self.give_owed_commands();
        sent
    }

    /// Gives a command as the bot, and returns the session's effects.
    pub(crate) fn give(&mut self, line: &str) -> Sent {
        let request = Request::by_bot(
            self.place,
            crate::ids::ChannelId(self.place.session.0),
            self.viewer,
        );
        let sent = self.invoke(request, Invocation::line(line));
        let public = sent
            .answer
            .iter()
            .filter(|reply| reply.kind == crate::cards::ReplyKind::Public);
        self.posts
            .extend(public.flat_map(|reply| reply.cards.clone()));
        sent
    }

    pub(crate) fn give_owed_commands(&mut self) {
        while !self.owed.is_empty() {
            let line = self.owed.remove(0);
            self.give(line);
        }
    }

    pub(crate) fn command(&mut self, request: Request, line: &str) -> Sent {
        let sent = self.invoke(request, Invocation::line(line));
        if line.starts_with("/settings") {
            let store = self.services.store.clone();
            let stored = wait_for(async move { store.settings(ServerId(1)).await.unwrap() });
            self.set(|settings| {
                *settings = Settings {
                    moderation: settings.moderation.clone(),
                    ..stored
                }
            });
        }
        sent
    }

    /// Submits a form, with this text in its first box.
    pub(crate) fn submit(&mut self, name: &str, form: &Form, text: &str) -> Reply {
        assert!(
            fit::size(&form.line) <= 100 && form.title.chars().count() <= 45,
            "{form:?}"
        );
        let from_form = vec![(form.fields[0].option.clone(), text.to_owned())];
        self.invoke(
            request(name, self.viewer),
            Invocation::Line {
                line: form.line.clone(),
                from_form,
            },
        )
        .answer
        .unwrap()
    }

    pub(crate) fn form(&mut self, name: &str, line: &str) -> Form {
        let reply = self.send(name, line).answer.unwrap();
        reply
            .form
            .clone()
            .unwrap_or_else(|| panic!("{}", said(&reply)))
    }

    /// Saves a word list, and returns the reply.
    pub(crate) fn save_list(&mut self, options: &str, lines: &str) -> String {
        let form = self.form("mod", &format!("/wordlist edit {options}"));
        said(&self.submit("mod", &form, lines))
    }

    fn invoke(&mut self, request: Request, invocation: Invocation) -> Sent {
        let cx = self.context(request);
        self.run_feature(move |turn| async move {
            let answered = async {
                let (command, values) = super::find(invocation, cx.packs().languages)?;
                command.run(cx.clone(), Some(turn), values).await
            };
            Some(
                answered
                    .await
                    .unwrap_or_else(|error| error.reply(&cx.services.health, cx.viewer())),
            )
        })
    }

    pub(crate) fn hear(&mut self, message: Message) -> Sent {
        if !self.place.is_direct() && message.audience != Audience::Bot {
            return Sent {
                effects: self.take(&Input::Message(message)),
                answer: None,
            };
        }
        let cx = self.context(Request::plain(
            message.player.clone(),
            self.place,
            message.viewer,
        ));
        self.run_feature(move |turn| async move {
            let said = parking_lot::Mutex::new(None);
            super::answer_message(cx, turn, message, |reply| *said.lock() = Some(reply)).await;
            said.into_inner()
        })
    }

    fn run_feature<F>(&mut self, feature: impl FnOnce(SessionTurn) -> F) -> Sent
    where
        F: Future<Output = Option<Reply>> + Send + 'static,
    {
        let mut effects = self.take(&Input::Tick);
        let (turn, sent) = SessionTurn::new(Arc::new(self.session.clone()), self.settings.clone());
        let feature = feature(turn);
        let (answer, sent) = wait_for(async { (tokio::spawn(feature), sent.await) });
        if let Ok((input, answer_to)) = sent {
            let ticked = std::mem::replace(&mut effects, self.take(&input));
            effects.shows.splice(..0, ticked.shows);
            answer_to.send(Ok(effects.answer.clone())).unwrap();
        }
        Sent {
            effects,
            answer: wait_for(answer).unwrap(),
        }
    }

    pub(crate) fn play(&mut self, name: &str, lines: &[&str]) -> &mut Self {
        for line in lines {
            self.send(name, line);
        }
        self
    }

    pub(crate) fn ask(&mut self, name: &str, line: &str) -> String {
        self.send(name, line)
            .answer
            .as_ref()
            .map(said)
            .unwrap_or_default()
    }

    pub(crate) fn wait(&mut self, time: Millis) -> &mut Self {
        self.viewer.now += time;
        self.take(&Input::Tick);
        self.give_owed_commands();
        self
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.view.as_ref().unwrap().info.ending
    }

    /// The next card, which names the verdicts since the last.
    pub(crate) fn page(&mut self) -> Card {
        let page = self.view.as_ref().unwrap().draw(&self.feed, self.viewer);
        self.feed.mark_shown(&self.feed.clone());
        page
    }

    pub(crate) fn card(&mut self) -> String {
        shown(&self.page())
    }
}
