//! What people do in a channel, and what they see there.

use serde_json::{Value, json};

use super::{APPLICATION, Discord, Shown, commands, eventually};

pub const SERVER: u64 = 800 << 22;
/// Those of the invite link.
pub const PERMISSIONS: u64 = 274_878_024_768;
const ADMINISTRATOR: u64 = 1 << 3;
const STAMP: &str = "2026-01-01T00:00:00Z";

pub struct Interaction {
    pub channel: u64,
    pub answer: Option<Value>,
    pub pressed: Option<u64>,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    pub is_expired: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Member,
    /// In the server, but not in this private thread.
    Outside,
    /// Only a player has installed the app.
    Visitor,
    /// The server has installed the commands, and no bot user.
    CommandsOnly,
}

impl Presence {
    pub fn is_visit(self) -> bool {
        matches!(self, Self::Visitor | Self::CommandsOnly)
    }
}

pub fn user_id(name: &str) -> u64 {
    name.bytes()
        .fold(7, |id, byte| (id * 131 + u64::from(byte)) % (1 << 40))
}

/// A name that ends in `bot` is a bot's.
fn user(name: &str) -> Value {
    json!({"id": user_id(name).to_string(), "username": name, "bot": name.ends_with("bot")})
}

pub fn bot_user() -> Value {
    json!({
        "id": APPLICATION.to_string(), "username": "wordfiend", "bot": true, "mfa_enabled": false,
    })
}

pub fn message_json(id: u64, channel: u64, author: Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author,
        "content": content, "timestamp": STAMP, "tts": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
        "attachments": [], "embeds": [], "pinned": false, "type": 0,
    })
}

#[derive(Clone)]
pub struct Channel {
    discord: Discord,
    pub id: u64,
    /// `None` for a DM.
    pub server: Option<u64>,
    /// Makes this a thread.
    pub parent: Option<u64>,
    /// What the bot may do here.
    pub permissions: u64,
    /// Discord's number for the type of channel, unless it is a public thread.
    pub kind: u8,
    pub presence: Presence,
    /// That of whoever gives a command.
    pub locale: &'static str,
    /// Changes each interaction before it is sent.
    pub alter: fn(&mut Value),
}

/// The answer to an interaction, which may be yet to come.
pub struct Asked(Discord, u64);

impl Discord {
    pub fn channel(&self, id: u64) -> Channel {
        Channel {
            discord: self.clone(),
            id,
            server: Some(SERVER),
            parent: None,
            locale: "en-US",
            alter: |_| {},
            permissions: PERMISSIONS,
            kind: 0,
            presence: Presence::Member,
        }
    }
}

impl Channel {
    /// Returns the event, so that a test can repeat it.
    pub fn say(&self, name: &str, text: &str) -> Value {
        self.reply(name, text, None)
    }

    pub fn edit(&self, mut message: Value, text: &str) {
        (message["content"], message["edited_timestamp"]) = (text.into(), STAMP.into());
        self.dispatch("MESSAGE_UPDATE", message);
    }

    /// `to` is the name of the other message's author, which for the bot is `wordfiend`.
    pub fn reply(&self, name: &str, text: &str, to: Option<&str>) -> Value {
        let id = self.discord.state().next_id();
        let mut message = message_json(id, self.id, user(name), text);
        message["guild_id"] = json!(self.server.map(|id| id.to_string()));
        if let Some(to) = to {
            let author = if to == "wordfiend" {
                bot_user()
            } else {
                user(to)
            };
            (message["type"], message["referenced_message"]) =
                (19.into(), message_json(1, self.id, author, ""));
        }
        self.discord.state().remember(self.id, id, &message);
        if self.presence == Presence::Member {
            self.dispatch("MESSAGE_CREATE", message.clone());
        }
        message
    }

    pub fn dispatch(&self, event: &str, data: Value) {
        self.discord.state().dispatch(self.server, event, data);
    }

    /// Runs a line such as `/hangman start length:6`, against the commands that the bot registered.
    /// The player called `admin` has every permission.
    pub fn slash(&self, name: &str, line: &str) -> Asked {
        self.interact(name, 2, self.command_data(line), None)
    }

    fn command_data(&self, line: &str) -> Value {
        commands::data_of(line, &self.discord.state().commands)
    }

    pub fn press(&self, name: &str, on: &Shown, label: &str) -> Asked {
        let rows = on.body["components"].as_array().unwrap();
        let mut buttons = rows
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap());
        let button = buttons
            .find(|button| button["label"] == label)
            .expect(label);
        self.press_id(name, on.message, button["custom_id"].as_str().unwrap())
    }

    pub fn choose(&self, name: &str, on: &Shown, label: &str) -> Asked {
        let menus = on.body["components"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| &row["components"][0]);
        let mut options = menus.flat_map(|menu| {
            menu["options"]
                .as_array()
                .into_iter()
                .flatten()
                .map(move |option| (menu, option))
        });
        let (menu, option) = options
            .find(|(_, option)| option["label"] == label)
            .expect(label);
        let data = json!({"custom_id": menu["custom_id"], "component_type": 3, "values": [option["value"]]});
        self.interact(name, 3, data, Some(on.message))
    }

    /// Asks what the last option of a line completes to.
    pub fn complete(&self, name: &str, line: &str) -> Asked {
        let mut data = self.command_data(line);
        let place = if data["options"][0]["options"].is_array() {
            "/options/0/options"
        } else {
            "/options"
        };
        let options = data.pointer_mut(place).unwrap().as_array_mut().unwrap();
        options.last_mut().unwrap()["focused"] = true.into();
        self.interact(name, 4, data, None)
    }

    pub fn press_id(&self, name: &str, message: u64, custom_id: &str) -> Asked {
        let data = json!({"custom_id": custom_id, "component_type": 2});
        self.interact(name, 3, data, Some(message))
    }

    /// Fills in the last box of the form that a button opened.
    pub async fn fill_in(&self, name: &str, opened: &Asked, text: &str) -> Asked {
        self.fill_in_all(name, opened, &[text]).await
    }

    pub async fn fill_in_all(&self, name: &str, opened: &Asked, texts: &[&str]) -> Asked {
        let mut data = opened.callback().await["data"].clone();
        for (row, &text) in data["components"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .rev()
            .zip(texts.iter().rev())
        {
            row["components"][0]["value"] = text.into();
        }
        let pressed = self.discord.state().interactions[&opened.1].pressed;
        self.interact(name, 5, data, pressed)
    }

    fn interact(&self, name: &str, kind: u8, data: Value, pressed: Option<u64>) -> Asked {
        let id = self.discord.state().next_id();
        self.discord
            .state()
            .places
            .insert(self.id, (self.server, self.presence));
        let message = pressed.map(|id| {
            let known = self.discord.state().fetch(id);
            known.unwrap_or_else(|_| message_json(id, self.id, bot_user(), ""))
        });
        let owners = match self.presence {
            Presence::Visitor => json!({"1": user_id(name).to_string()}),
            _ => json!({"0": self.server.unwrap_or(0).to_string()}),
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(),
            "type": kind, "data": data, "message": message, "locale": self.locale,
            "token": format!("token-{id}"), "version": 1, "channel_id": self.id.to_string(),
            "channel": {"id": self.id.to_string(), "type": self.kind}, "entitlements": [],
            "authorizing_integration_owners": owners,
            "app_permissions": self.permissions.to_string(), "attachment_size_limit": 1 << 20,
        });
        if let Some(parent) = self.parent {
            event["channel"] = json!({
                "id": self.id.to_string(), "type": self.kind.max(11), "parent_id": parent.to_string(),
                "thread_metadata": {"archived": false, "auto_archive_duration": 60},
            });
        }
        if let Some(server) = self.server {
            let rights = if name == "admin" {
                ADMINISTRATOR
            } else {
                PERMISSIONS
            };
            event["guild_id"] = server.to_string().into();
            event["member"] = json!({
                "user": user(name), "roles": [], "joined_at": STAMP, "deaf": false, "mute": false,
                "flags": 0, "permissions": rights.to_string(),
            });
        } else {
            event["user"] = user(name);
        }
        let interaction = Interaction {
            channel: self.id,
            answer: None,
            pressed,
            original: None,
            follow_ups: Vec::new(),
            is_expired: false,
        };
        self.discord.state().interactions.insert(id, interaction);
        (self.alter)(&mut event);
        if !self.presence.is_visit() {
            self.discord.state().join(self.server);
        }
        self.dispatch("INTERACTION_CREATE", event);
        Asked(self.discord.clone(), id)
    }

    /// Deletes one of the bot's messages, and does not tell the bot.
    pub fn delete_quietly(&self, message: &Shown) {
        self.discord.state().messages.remove(&message.message);
    }

    /// Every write so far, oldest first.
    pub fn history(&self) -> Vec<Shown> {
        self.discord
            .state()
            .shown
            .get(&self.id)
            .cloned()
            .unwrap_or_default()
    }

    /// The bot's public messages as they are now, oldest first.
    pub fn messages(&self) -> Vec<Shown> {
        let state = self.discord.state();
        let here = state
            .messages
            .values()
            .filter(|(channel, shown)| *channel == self.id && !shown.private);
        let mut messages: Vec<Shown> = here.map(|(_, shown)| shown.clone()).collect();
        messages.sort_by_key(|shown| shown.message);
        messages
    }

    fn texts(&self) -> Vec<String> {
        self.messages()
            .into_iter()
            .map(|shown| shown.text)
            .collect()
    }

    /// Waits until a hangman card shows just these letters, as hits or misses.
    pub async fn sees_guessed(&self, letters: &str) -> Shown {
        let lists = |shown: &Shown| {
            let lines = shown.text.lines().filter_map(|line| {
                let missed = line.split_once(" · missed ").map(|(_, missed)| missed);
                missed
                    .or(line.strip_prefix("## `"))?
                    .split(['`', ','])
                    .next()
            });
            let mut listed: Vec<&str> = lines
                .flat_map(|line| line.split(' '))
                .filter(|&letter| letter != "-")
                .collect();
            listed.sort();
            listed.dedup();
            listed.join(" ") == letters
        };
        let found = eventually(|| self.messages().into_iter().rfind(lists)).await;
        found.unwrap_or_else(|| panic!("{letters:?} were never listed: {:#?}", self.texts()))
    }

    /// Waits until a public message holds this text.
    pub async fn sees(&self, text: &str) -> Shown {
        let found = eventually(|| {
            self.messages()
                .into_iter()
                .rfind(|shown| shown.text.contains(text))
        })
        .await;
        found.unwrap_or_else(|| {
            panic!(
                "{text:?} was never shown in {}: {:#?}",
                self.id,
                self.texts()
            )
        })
    }
}

impl Asked {
    pub async fn callback(&self) -> Value {
        eventually(|| self.0.state().interactions[&self.1].answer.clone())
            .await
            .expect("no answer")
    }

    /// The message that answered, once the bot is no longer thinking.
    pub async fn answer(&self) -> Shown {
        let answer = || {
            let state = self.0.state();
            let interaction = &state.interactions[&self.1];
            let message = match interaction.answer.as_ref()?["type"] == 6 {
                // The token may also have posted a card, which is silent.
                true => *interaction.follow_ups.iter().find(|id| {
                    state
                        .messages
                        .get(id)
                        .is_some_and(|(_, shown)| shown.body["flags"] != 1 << 12)
                })?,
                false => interaction.original?,
            };
            let (_, shown) = state.messages.get(&message)?;
            (shown.text != "thinking").then(|| shown.clone())
        };
        eventually(answer).await.expect("no message in answer")
    }

    #[track_caller]
    pub fn says(self, private: bool, text: &str) -> impl Future<Output = Shown> {
        let caller = std::panic::Location::caller();
        async move {
            let answer = self.answer().await;
            assert!(
                answer.private == private && answer.text.contains(text),
                "{caller}: {answer:#?}"
            );
            answer
        }
    }

    #[track_caller]
    pub fn privately(self, text: &str) -> impl Future<Output = Shown> {
        self.says(true, text)
    }

    #[track_caller]
    pub fn publicly(self, text: &str) -> impl Future<Output = Shown> {
        self.says(false, text)
    }
}
