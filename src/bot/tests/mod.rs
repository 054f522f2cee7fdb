mod daily;
mod duels;
mod routing;

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use super::*;
use crate::{
    cards::{Languages, Reply, Viewer},
    features::testing::{CHANNEL, NINE, message, player, request, said, setup, shown},
    games::Packs,
    ids::{MessageId, RoundId, SessionKey},
    play::{Invocation, Mark, Setup},
    session::{CardUpdate, Feed, SessionView},
    store::{Location, Store},
};

/// One screen for every session. It keeps each card as text.
pub(super) struct TestScreen {
    link: Link,
    pub(super) cards: Mutex<Vec<String>>,
    /// How many of the next cards make the screen panic.
    panics_left: AtomicUsize,
    opened: AtomicUsize,
}

impl Screen for TestScreen {
    fn link(&self) -> &Link {
        &self.link
    }

    fn show(&self, view: Arc<SessionView>, _: CardUpdate) {
        let is_trapped = self
            .panics_left
            .fetch_update(Relaxed, Relaxed, |panics_left| panics_left.checked_sub(1));
        assert!(is_trapped.is_err(), "a planted fault");
        self.cards
            .lock()
            .push(shown(&view.draw(&Feed::default(), Viewer::discord(now()))));
    }

    fn notice(&self, _: Notice) {}

    fn react(&self, _: MessageId, _: Mark) {}

    fn say(&self, reply: Reply) {
        self.cards.lock().push(said(&reply));
    }

    fn forget(&self, _: Erasure) {}

    async fn close(&self) {}
}

async fn bot() -> (Arc<Bot<TestScreen>>, Arc<TestScreen>) {
    bot_on(Store::open(&Location::Memory).await.unwrap(), setup(NINE))
}

pub(super) fn bot_on(store: Store, setup: Setup) -> (Arc<Bot<TestScreen>>, Arc<TestScreen>) {
    bot_with(Services::new(
        store,
        Packs::new(Languages::built_in(), setup),
        Some(1),
    ))
}

fn bot_with(services: Services) -> (Arc<Bot<TestScreen>>, Arc<TestScreen>) {
    let screen = Arc::new(TestScreen {
        link: Link::local(),
        cards: Mutex::default(),
        panics_left: 0.into(),
        opened: 0.into(),
    });
    let shared = screen.clone();
    let bot = Bot::new(services, move |_, _| {
        shared.opened.fetch_add(1, Relaxed);
        shared.clone()
    });
    (bot, screen)
}

async fn ask(bot: &Arc<Bot<TestScreen>>, line: &str) -> String {
    said(
        &bot.ask(
            CHANNEL,
            request("ann", Viewer::discord(now())),
            Invocation::line(line),
        )
        .await,
    )
}

#[tokio::test]
async fn input_that_arrives_as_a_session_leaves_memory_is_answered() {
    let (bot, screen) = bot().await;
    assert!(ask(&bot, "/guess e").await.starts_with("No round"));
    let waiting = bot.ask(
        CHANNEL,
        request("ann", Viewer::discord(now())),
        Invocation::line("/guess e"),
    );
    assert!(!bot.retire(CHANNEL.session));
    assert!(said(&waiting.await).starts_with("No round"));

    // Each pass lets the session's task get one step further in retiring before the input comes.
    for steps in 0..8 {
        tokio::task::yield_now().await;
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(61)).await;
        tokio::time::resume();
        for _ in 0..steps {
            tokio::task::yield_now().await;
        }
        assert!(ask(&bot, "/guess e").await.starts_with("No round"));
    }
    assert!(screen.opened.load(Relaxed) > 2 && bot.sessions.len() == 1);
}

#[tokio::test]
async fn chat_keeps_no_session_in_memory() {
    let (bot, _) = bot().await;
    ask(&bot, "/guess e").await;
    for _ in 0..8 {
        let _ = bot
            .hear(
                CHANNEL,
                message("ann", "lovely weather", Viewer::discord(now())),
            )
            .await;
        tokio::time::pause();
        tokio::time::sleep(Duration::from_secs(10)).await;
        tokio::time::resume();
    }
    assert!(bot.sessions.is_empty());
}

#[tokio::test]
async fn a_session_whose_summary_cannot_be_written_rests() {
    let (bot, _) = bot().await;
    ask(&bot, "/hangman start 4").await;
    ask(&bot, "/hangman stop").await;
    let (give_up, given_up) = tokio::sync::oneshot::channel();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(60));
        give_up.send(())
    });
    // A paused clock moves on only while no task has work.
    tokio::time::pause();
    tokio::select! {
        () = tokio::time::sleep(Duration::from_secs(100)) => assert_eq!(bot.sessions.len(), 1),
        _ = given_up => panic!("the session spins"),
    }
}

#[tokio::test]
async fn an_erasure_wakes_only_the_sessions_that_the_player_is_in() {
    let (bot, _) = bot().await;
    let places = [("ann", 11), ("bob", 12)].map(|(name, key)| {
        (
            name,
            Place {
                session: SessionKey(key),
                ..CHANNEL
            },
        )
    });
    for (name, place) in places {
        bot.ask(
            place,
            request(name, Viewer::discord(now())),
            Invocation::line("/hangman start"),
        )
        .await;
    }
    tokio::task::yield_now().await;
    let _waits = bot.pass_on(Erasure {
        player: player("ann").id,
        at: now(),
    });
    assert_eq!(
        places.map(|(_, place)| bot.entry(place).inbox.len()),
        [1, 0]
    );
}

#[tokio::test]
async fn after_a_panic_a_session_goes_on_from_what_was_stored() {
    let (bot, screen) = bot().await;
    ask(&bot, "/hangman start").await;
    screen.panics_left.store(1, Relaxed);
    assert!(
        ask(&bot, "/guess e")
            .await
            .starts_with("Something went wrong")
    );
    assert!(ask(&bot, "/guess o").await.contains("twice"));
    assert!(screen.cards.lock().last().unwrap().contains("- o o -"));
    assert_eq!(
        bot.services.store.set_aside_channels().await.unwrap(),
        [0; 0]
    );
}

#[tokio::test]
async fn a_round_that_panics_again_and_again_is_set_aside() {
    let (bot, screen) = bot().await;
    ask(&bot, "/hangman start").await;
    screen.panics_left.store(3, Relaxed);
    ask(&bot, "/guess e").await;
    assert!(ask(&bot, "/hangman start").await.contains("- - - -"));
    assert_eq!(
        bot.services.store.set_aside_channels().await.unwrap(),
        [CHANNEL.session.0]
    );
}
