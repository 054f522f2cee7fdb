//! A session with a clock that tests move by hand.

use rand::SeedableRng;

use super::*;
use crate::{
    command::{Command, parse_line},
    place::{ChannelId, Home, ServerId, UserId},
    words::Speech,
};

pub(crate) const NINE: &str = "ally beta cool deal else flew good hope ibex";
pub(crate) const GHOST_WORDS: &str = "ghost host thin zebra hot rhldgthniphsojmn nmjoshpinhtgd";
pub(crate) const GHOST_START: &str = "/boggle start board:rhld/nhtg/iphs/nmjo";
pub(crate) const CHANNEL: Place = Place {
    channel: ChannelId(11),
    home: Home::Server(ServerId(1)),
};

pub(crate) fn house(words: &str) -> House {
    let house = House {
        dictionary: words.split(' ').collect(),
        ..House::default()
    };
    house.pars.work_out(&house.dictionary);
    house
}

pub(crate) fn player(name: &str) -> Player {
    let id = name
        .bytes()
        .fold(7, |id, byte| (id * 131 + i64::from(byte)) % (1 << 40));
    Player {
        id: UserId(id),
        name: name.to_owned(),
    }
}

#[derive(Clone)]
pub(crate) struct Table<'a> {
    pub(crate) house: &'a House,
    pub(crate) session: Session,
    pub(crate) place: Place,
    pub(crate) now: Millis,
}

impl<'a> Table<'a> {
    pub(crate) fn new(house: &'a House) -> Self {
        Self {
            house,
            session: Session::default(),
            place: CHANNEL,
            now: 1_800_000_000_000,
        }
    }

    fn context(&self) -> Context<'a> {
        let rng = StdRng::seed_from_u64(self.now.unsigned_abs());
        Context {
            house: self.house,
            place: self.place,
            now: self.now,
            rng,
        }
    }

    /// Plays a command or a message. The player called `mod` has Manage Messages.
    pub(crate) fn send(&mut self, name: &str, line: &str) -> Result<Step, Mistake> {
        let (player, cx) = (player(name), &mut self.context());
        let session = &mut self.session;
        if !line.starts_with('/') {
            return session.guess(&player, &Speech::read(line), Voice::Typed, cx);
        }
        match parse_line(line)? {
            Command::Start(start) => session.start(start, player, Abilities::ALL, cx),
            Command::Guess(text) => {
                session.guess(&player, &Speech::read(&text), Voice::Command, cx)
            }
            Command::Hint(kind) => session.hint(kind, &player, cx),
            Command::Stop(kind) => session.stop(
                kind,
                &Caller {
                    player,
                    manages_messages: name == "mod",
                    manages_server: false,
                },
                cx,
            ),
            other => panic!("{other:?} does not change a session"),
        }
    }

    /// Plays lines that are no mistakes, and returns the round as they leave it.
    pub(crate) fn play(&mut self, name: &str, lines: &[&str]) -> Round {
        for line in lines {
            self.send(name, line).unwrap();
        }
        self.session.open_rounds().last().unwrap().clone()
    }

    /// Returns the round that ends in this time, if one does.
    pub(crate) fn wait(&mut self, time: Millis) -> Option<Round> {
        self.now += time;
        self.session.expire(&self.context()).ended
    }
}
