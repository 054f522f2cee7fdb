//! The bot's messages, and the two routes to them: a channel's own, and an interaction's token.

use std::{collections::BTreeMap, time::Instant};

use serde_json::{Value, json};

use super::{
    SERVER, Shown, State, id_at, limits,
    players::{Presence, bot_user, message_json},
    rest::{Answer, Request, number},
};

const PRIVATE: u64 = 1 << 6;
const HOUR: u64 = 3600;
const OLD_EDITS: usize = 3;
const PAGE: usize = 100;
const TYPED_KEPT: usize = 2000;
pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const EMBED_LINKS: u64 = 1 << 14;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const ADD_REACTIONS: u64 = 1 << 6;
pub const READ_HISTORY: u64 = 1 << 16;

impl State {
    pub(super) fn channel_route(
        &mut self,
        channel: u64,
        path: &[&str],
        request: &Request,
    ) -> Answer {
        match self.places.get(&channel) {
            Some((_, presence)) if presence.is_visit() => self
                .violations
                .push("a channel route where the bot only visits".into()),
            Some((_, Presence::Outside)) => return Err((403, 50001)),
            _ => {}
        }
        let lacks = |permissions: u64| self.denied & permissions != 0;
        match (request.method, path) {
            _ if lacks(VIEW_CHANNEL) => Err((403, 50001)),
            _ if request.files > 0 && lacks(ATTACH_FILES) => Err((403, 50013)),
            ("POST", []) if lacks(SEND_MESSAGES) => Err((403, 50013)),
            ("PUT", _) if lacks(ADD_REACTIONS | READ_HISTORY) => Err((403, 50013)),
            ("GET", []) if lacks(READ_HISTORY) => Ok(json!([])),
            ("GET", []) => Ok(self.history(channel, request.after)),
            ("POST", []) => self.send(channel, request),
            ("PATCH", [id]) if number(id) < id_at(HOUR) => {
                self.old_edits += 1;
                if self.old_edits > OLD_EDITS {
                    Err((429, 30046))
                } else {
                    self.edit(number(id), request)
                }
            }
            ("PUT", [_, "reactions", _, "@me"]) => Ok(Value::Null),
            (_, [id]) => self.message_route(number(id), request),
            _ => self.no_route(request),
        }
    }

    pub(super) fn token_route(&mut self, token: u64, path: &[&str], request: &Request) -> Answer {
        let interaction = &self.interactions[&token];
        let (channel, follow_ups) = (interaction.channel, &interaction.follow_ups);
        let is_visit =
            matches!(self.places.get(&channel), Some((_, presence)) if presence.is_visit());
        match path {
            _ if interaction.answer.is_none() => Err((404, 10015)),
            _ if interaction.is_expired => Err((401, 50027)),
            [] if is_visit && follow_ups.len() >= 5 => {
                self.violations
                    .push("over five follow-ups where the bot only visits".into());
                Err((400, 40094))
            }
            [] => {
                let id = self.post(channel, &request.body, request.files)?;
                self.interactions
                    .get_mut(&token)
                    .unwrap()
                    .follow_ups
                    .push(id);
                self.fetch(id)
            }
            ["messages", "@original"] => {
                self.message_route(interaction.original.ok_or((404, 10008))?, request)
            }
            ["messages", id] if follow_ups.contains(&number(id)) => {
                self.message_route(number(id), request)
            }
            _ => Err((404, 10008)),
        }
    }

    fn message_route(&mut self, id: u64, request: &Request) -> Answer {
        match request.method {
            "GET" => self.fetch(id),
            "PATCH" => self.edit(id, request),
            "DELETE" => self
                .messages
                .remove(&id)
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            _ => self.no_route(request),
        }
    }

    pub(super) fn callback(&mut self, id: u64, Request { body, files, .. }: &Request) -> Answer {
        let interaction = self.interactions.get_mut(&id).unwrap();
        if interaction.answer.is_some() {
            return Err((400, 40060));
        }
        interaction.answer = Some(body.clone());
        let (channel, pressed, data) = (interaction.channel, interaction.pressed, &body["data"]);
        let original = match body["type"].as_u64() {
            Some(4) => Some(self.post(channel, data, *files)?),
            Some(5) => {
                let thinking = json!({"content": "thinking", "flags": data["flags"], "allowed_mentions": {"parse": []}});
                Some(self.post(channel, &thinking, 0)?)
            }
            Some(7) => Some(self.rewrite(pressed.ok_or((404, 10008))?, data, *files)?),
            _ => pressed,
        };
        self.interactions.get_mut(&id).unwrap().original = original;
        Ok(Value::Null)
    }

    fn send(&mut self, channel: u64, Request { body, files, .. }: &Request) -> Answer {
        let nonce = body["nonce"]
            .as_str()
            .filter(|_| body["enforce_nonce"] == true);
        if let Some(&earlier) = nonce.and_then(|nonce| self.nonces.get(nonce)) {
            return Ok(message_json(earlier, channel, bot_user(), ""));
        }
        let id = self.post(channel, body, *files)?;
        self.nonces
            .extend(nonce.map(|nonce| (nonce.to_owned(), id)));
        self.fetch(id)
    }

    fn post(&mut self, channel: u64, body: &Value, files: usize) -> Result<u64, (u16, u32)> {
        let allowed = ["users", "roles"]
            .into_iter()
            .filter_map(|kind| body["allowed_mentions"][kind].as_array());
        let content = body["content"].as_str().unwrap_or_default();
        let pinged = allowed
            .flatten()
            .filter_map(Value::as_str)
            .filter(|id| content.contains(&format!("{id}>")));
        self.pings.extend(pinged.map(number));
        let id = self.next_id() - ((self.card_age * 1000) << 22);
        let private = body["flags"].as_u64().unwrap_or(0) & PRIVATE != 0;
        self.write(channel, id, private, body, files)?;
        let (server, presence) = self
            .places
            .get(&channel)
            .copied()
            .unwrap_or((Some(SERVER), Presence::Member));
        if presence == Presence::Member {
            let mut message = self.fetch(id)?;
            message["guild_id"] = json!(server.map(|id| id.to_string()));
            self.dispatch(server, "MESSAGE_CREATE", message);
        }
        Ok(id)
    }

    fn edit(&mut self, id: u64, request: &Request) -> Answer {
        self.rewrite(id, &request.body, request.files)?;
        self.fetch(id)
    }

    fn rewrite(&mut self, id: u64, body: &Value, files: usize) -> Result<u64, (u16, u32)> {
        let (channel, before) = self.messages.get(&id).ok_or((404, 10008))?;
        self.write(*channel, id, before.private, body, files)
            .map(|()| id)
    }

    fn write(
        &mut self,
        channel: u64,
        message: u64,
        private: bool,
        body: &Value,
        files: usize,
    ) -> Result<(), (u16, u32)> {
        if let Some(rule) = limits::violation(body) {
            self.violations.push(rule.to_owned());
            return Err((400, 50035));
        }
        let parts = [
            &body["content"],
            &body["embeds"][0]["title"],
            &body["embeds"][0]["description"],
        ];
        let text = parts
            .map(|part| part.as_str().unwrap_or_default())
            .join("\n")
            .trim()
            .to_owned();
        let shown = Shown {
            at: Instant::now(),
            message,
            text,
            private,
            body: body.clone().into(),
            files,
        };
        if !self.is_forgetful {
            self.shown.entry(channel).or_default().push(shown.clone());
        }
        self.messages.insert(message, (channel, shown));
        Ok(())
    }

    pub(super) fn fetch(&self, id: u64) -> Answer {
        let (channel, shown) = self.messages.get(&id).ok_or((404, 10008))?;
        let mut message = message_json(id, *channel, bot_user(), "");
        message["flags"] = (if shown.private { PRIVATE } else { 0 }).into();
        message["embeds"] = shown.body["embeds"]
            .as_array()
            .filter(|_| self.denied & EMBED_LINKS == 0)
            .cloned()
            .unwrap_or_default()
            .into();
        message["components"] = shown.body["components"]
            .as_array()
            .cloned()
            .unwrap_or_default()
            .into();
        Ok(message)
    }

    pub(super) fn remember(&mut self, channel: u64, id: u64, message: &Value) {
        if !self.is_forgetful {
            let typed = self.typed.entry(channel).or_default();
            typed.push_back((id, message.to_string()));
            typed.drain(..typed.len().saturating_sub(TYPED_KEPT));
        }
    }

    /// The page that follows `after`, or else the latest. It is newest first, as Discord lists it.
    fn history(&self, channel: u64, after: Option<u64>) -> Value {
        let written = self.shown.get(&channel).into_iter().flatten();
        let own =
            written.filter(|shown| !shown.private && self.messages.contains_key(&shown.message));
        let typed = self.typed.get(&channel).into_iter().flatten();
        let all = own
            .map(|shown| (shown.message, None))
            .chain(typed.map(|(id, json)| (*id, Some(json))));
        let all = Vec::from_iter(BTreeMap::from_iter(all.filter(|&(id, _)| Some(id) > after)));
        let page = match after {
            Some(_) => &all[..all.len().min(PAGE)],
            None => &all[all.len().saturating_sub(PAGE)..],
        };
        let listed = |&(id, json): &(u64, Option<&String>)| {
            let mut message: Value =
                json.map_or_else(|| self.fetch(id).unwrap(), |json| json.parse().unwrap());
            message.as_object_mut().unwrap().remove("guild_id");
            message
        };
        page.iter().rev().map(listed).collect()
    }
}
