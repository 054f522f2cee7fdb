//! A table with a clock that tests move by hand. Everything goes through [`Table::handle`].

use std::sync::LazyLock;

use super::*;
use crate::{
    cards::{Languages, Look, Page, Reply, fit},
    ids::{ChannelId, MessageId, ServerId, TableKey, UserId},
    play::{Abilities, Caller, Ending, Home, Player, Setup},
    time::Millis,
    words::Dictionary,
};

pub(crate) const NINE: &str = "ally beta cool deal else flew good hope ibex";
pub(crate) const GHOST_WORDS: &str = "ghost host thin zebra hot rhldgthniphsojmn nmjoshpinhtgd";
pub(crate) const GHOST_START: &str = "/boggle start board:rhld/nhtg/iphs/nmjo";
pub(crate) const CHANNEL: Place = Place {
    table: TableKey(11),
    home: Home::Server(ServerId(1)),
};

pub(crate) static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    Library::new(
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

pub(crate) fn library(words: &str) -> Library {
    let library = Library::new(Languages::built_in(), setup(words));
    library.study(Code::ENGLISH);
    library
}

pub(crate) fn player(name: &str) -> Player {
    let id = name
        .bytes()
        .fold(7, |id, byte| (id * 131 + i64::from(byte)) % (1 << 40));
    Player::new(UserId(id), name.to_owned())
}

/// The player called `mod` has every permission.
pub(crate) fn request(name: &str, line: &str, look: Look) -> Request {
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
        channel: ChannelId(CHANNEL.table.0),
        address: None,
        in_dm: false,
        abilities: Abilities::ALL,
        lacks: None,
        look,
    }
}

pub(crate) fn message(name: &str, text: &str, look: Look) -> Message {
    Message {
        player: player(name),
        text: text.to_owned(),
        id: MessageId(1),
        aim: Aim::Everyone,
        look,
    }
}

#[derive(Clone)]
pub(crate) struct Sitting<'a> {
    pub(crate) library: &'a Library,
    pub(crate) table: Table,
    pub(crate) place: Place,
    pub(crate) look: Look,
    pub(crate) facts: Facts,
    /// Owed to the table at its next step.
    pub(crate) away: Millis,
    pub(crate) scene: Option<std::sync::Arc<Scene>>,
    pub(crate) feed: Feed,
    pub(crate) finished: Vec<Finished>,
}

impl<'a> Sitting<'a> {
    pub(crate) fn new(library: &'a Library) -> Self {
        Self {
            library,
            table: Table::default(),
            place: CHANNEL,
            look: Look::discord(1_800_000_000_000).among(library.languages),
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
            scene: None,
            feed: Feed::default(),
            finished: Vec::new(),
        }
    }

    /// Carries out the effects, and returns them.
    pub(crate) fn take(&mut self, input: &Input) -> Effects {
        let (library, place, now, away) = (
            self.library,
            self.place,
            self.look.now,
            std::mem::take(&mut self.away),
        );
        let cx = Context {
            library,
            place,
            channel: ChannelId(place.table.0),
            now,
            skew: self.look.skew,
            away,
            seed: 1,
            facts: &self.facts,
        };
        let effects = self.table.handle(input, &cx).unwrap();
        match &effects.save {
            Save::Nothing => {}
            Save::Table(table) => self.table = (**table).clone(),
            Save::Delete => self.table = Table::default(),
        }
        for (scene, news) in &effects.shows {
            if self
                .scene
                .replace(scene.clone())
                .is_none_or(|before| before.frame.id != scene.frame.id)
            {
                self.feed = Feed::default();
            }
            self.feed.take_in(news.clone());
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
            true => Input::Request(request(name, line, self.look)),
            false => Input::Message(message(name, line, self.look)),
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
        self.look.now += time;
        self.take(&Input::Tick);
        self
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.scene.as_ref().unwrap().frame.ending
    }

    /// The next card, which names the verdicts since the last.
    pub(crate) fn page(&mut self) -> Page {
        let page = self.scene.as_ref().unwrap().page(&self.feed, self.look);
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
pub(crate) fn shown(page: &Page) -> String {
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
