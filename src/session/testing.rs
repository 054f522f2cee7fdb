//! A table with a clock that tests move by hand. Everything goes through [`Session::handle`].

use std::sync::LazyLock;

use super::*;
use crate::{
    cards::{Card, Languages, Reply, Viewer, fit},
    ids::{ChannelId, MessageId, ServerId, SessionKey, UserId},
    play::{Abilities, Caller, Ending, Home, Player, Setup},
    time::Millis,
    words::Dictionary,
};

pub(crate) const NINE: &str = "ally beta cool deal else flew good hope ibex";
pub(crate) const GHOST_WORDS: &str = "ghost host thin zebra hot rhldgthniphsojmn nmjoshpinhtgd";
pub(crate) const GHOST_START: &str = "/boggle start board:rhld/nhtg/iphs/nmjo";
pub(crate) const CHANNEL: Place = Place {
    session: SessionKey(11),
    home: Home::Server(ServerId(1)),
};

pub(crate) static BUILT_IN: LazyLock<Packs> = LazyLock::new(|| {
    Packs::new(
        Languages::built_in(),
        Setup {
            dictionary: Dictionary::built_in(),
            plain_q: false,
        },
    )
});

pub(crate) fn setup(words: &str) -> Setup {
    Setup {
        dictionary: words.split(' ').collect(),
        plain_q: false,
    }
}

pub(crate) fn packs(words: &str) -> Packs {
    let packs = Packs::new(Languages::built_in(), setup(words));
    packs.study(Code::ENGLISH);
    packs
}

pub(crate) fn player(name: &str) -> Player {
    let id = name
        .bytes()
        .fold(7, |id, byte| (id * 131 + i64::from(byte)) % (1 << 40));
    Player::new(UserId(id), name.to_owned())
}

/// The player called `mod` has every permission.
pub(crate) fn request(name: &str, line: &str, viewer: Viewer) -> Request {
    Request {
        caller: Caller {
            player: player(name),
            manages_messages: name == "mod",
            manages_server: name == "mod",
        },
        command: parse_line(line),
        pressed: None,
        pressed_message: None,
        mentioned: Vec::new(),
        channel: ChannelId(CHANNEL.session.0),
        address: None,
        in_dm: false,
        abilities: Abilities::ALL,
        lacks: None,
        viewer,
    }
}

pub(crate) fn message(name: &str, text: &str, viewer: Viewer) -> Message {
    Message {
        player: player(name),
        text: text.to_owned(),
        id: MessageId(1),
        audience: Audience::Everyone,
        viewer,
    }
}

#[derive(Clone)]
pub(crate) struct TestChannel<'a> {
    pub(crate) packs: &'a Packs,
    pub(crate) session: Session,
    pub(crate) place: Place,
    pub(crate) viewer: Viewer,
    pub(crate) facts: Facts,
    /// Owed to the table at its next step.
    pub(crate) away: Millis,
    pub(crate) view: Option<std::sync::Arc<SessionView>>,
    pub(crate) feed: Feed,
    pub(crate) finished: Vec<FinishedRound>,
}

impl<'a> TestChannel<'a> {
    pub(crate) fn new(packs: &'a Packs) -> Self {
        Self {
            packs,
            session: Session::default(),
            place: CHANNEL,
            viewer: Viewer::discord(1_800_000_000_000).among(packs.languages),
            facts: Facts {
                may_search: true,
                at_leisure: true,
                settings: Some(Default::default()),
                history: Some(Default::default()),
                results: Some(Vec::new()),
                leaderboards: Some(Vec::new()),
                profile: Some(Profile::default()),
                daily: Some(None),
                open_attempts: Some(Vec::new()),
                open_boards: Some(Default::default()),
                daily_boards: Some(Vec::new()),
                last_round: Some(None),
                log: Some(Vec::new()),
            },
            away: 0,
            view: None,
            feed: Feed::default(),
            finished: Vec::new(),
        }
    }

    /// Carries out the effects, and returns them.
    pub(crate) fn take(&mut self, input: &Input) -> Effects {
        let (packs, place, now, away) = (
            self.packs,
            self.place,
            self.viewer.now,
            std::mem::take(&mut self.away),
        );
        let cx = Context {
            packs,
            place,
            channel: ChannelId(place.session.0),
            now,
            skew: self.viewer.skew,
            away,
            seed: 1,
            facts: &self.facts,
        };
        let effects = self.session.handle(input, &cx).unwrap();
        match &effects.save {
            Save::Nothing => {}
            Save::Session(session) => self.session = (**session).clone(),
            Save::Delete => self.session = Session::default(),
        }
        for (view, update) in &effects.shows {
            if self
                .view
                .replace(view.clone())
                .is_none_or(|before| before.frame.id != view.frame.id)
            {
                self.feed = Feed::default();
            }
            self.feed.take_in(update.clone());
        }
        if let Some(Change::Settings(_, given, _)) = &effects.change {
            self.set(|settings| *settings = settings.clone().changed(given).unwrap());
        }
        self.finished.extend(effects.finished.clone());
        effects
    }

    pub(crate) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(std::sync::Arc::make_mut(
            self.facts.settings.as_mut().unwrap(),
        ));
    }

    /// Sends a command or a message.
    pub(crate) fn send(&mut self, name: &str, line: &str) -> Effects {
        self.take(&match line.starts_with('/') {
            true => Input::Request(request(name, line, self.viewer)),
            false => Input::Message(message(name, line, self.viewer)),
        })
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
        self
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.view.as_ref().unwrap().frame.ending
    }

    /// The next card, which names the verdicts since the last.
    pub(crate) fn page(&mut self) -> Card {
        let page = self.view.as_ref().unwrap().page(&self.feed, self.viewer);
        self.feed.mark_shown(&self.feed.clone());
        page
    }

    pub(crate) fn card(&mut self) -> String {
        shown(&self.page())
    }
}

pub(crate) fn said(reply: &Reply) -> String {
    reply
        .pages
        .iter()
        .map(shown)
        .collect::<Vec<_>>()
        .join("\n---\n")
}

/// Also checks the page against Discord's limits.
pub(crate) fn shown(page: &Card) -> String {
    assert!(fit::size(&page.text()) <= 2000, "{}", page.body);
    assert!(fit::size(&page.title) <= 256 && page.buttons.len() <= 5);
    assert!(
        page.buttons
            .iter()
            .all(|button| button.label.chars().count() <= 80
                && button.line.chars().count() + button.round.map_or(0, |_| 14) <= 100)
    );
    assert!(
        page.picture
            .iter()
            .all(|picture| picture.alt_text.len() <= 1024)
    );
    let picture = page
        .picture
        .iter()
        .map(|picture| format!("\n(picture: {})", picture.alt_text));
    let buttons = page
        .buttons
        .iter()
        .map(|button| format!("\n[{}] {}", button.label, button.line));
    let menus = page.menus.iter().map(|menu| {
        assert!((1..=25).contains(&menu.choices.len()));
        format!(
            "\n<{}> {}",
            menu.label,
            String::from_iter(menu.choices.iter().map(|choice| choice.label.as_str()))
        )
    });
    page.text() + &picture.chain(buttons).chain(menus).collect::<String>()
}
