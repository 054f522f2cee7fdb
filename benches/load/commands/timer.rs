//! Gives commands through the stand-in, times their answers, and notes what has not been timed.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use serde_json::Value;

use super::Times;
use crate::standin::{Channel, Discord, Shown, eventually, players::Asked};

/// Discord's numbers for the answers that hold no message.
const ACKNOWLEDGED: u64 = 6;
const SUGGESTIONS: u64 = 8;
const FORM: u64 = 9;

pub struct Timer {
    discord: Discord,
    pub channel: Channel,
    channels_used: u64,
    times: Times,
    /// The commands that have been given, by name or by a button.
    given: BTreeSet<String>,
}

impl Timer {
    pub fn new(discord: &Discord) -> Self {
        Self {
            discord: discord.clone(),
            channel: discord.channel(1),
            channels_used: 10_000,
            times: Times::new(),
            given: BTreeSet::new(),
        }
    }

    pub fn move_to(&mut self, channel: u64) {
        self.channel = self.discord.channel(channel);
    }

    pub fn move_to_new_channel(&mut self) {
        self.channels_used += 1;
        self.move_to(self.channels_used);
    }

    pub async fn slash(&mut self, name: &str, line: &str, expected: &str) -> Shown {
        let (began, asked) = (Instant::now(), self.channel.slash(name, line));
        self.time_message(line, began, &asked, expected).await
    }

    pub async fn complete(&mut self, name: &str, line: &str, expected: &str) {
        let (began, asked) = (Instant::now(), self.channel.complete(name, line));
        let answer = self
            .time_callback(&format!("{line}…"), began, &asked, SUGGESTIONS)
            .await;
        assert!(answer.to_string().contains(expected), "{line}: {answer}");
    }

    /// Presses the button whose ID starts like this.
    pub async fn press(&mut self, name: &str, on: &Shown, id: &str, expected: &str) -> Shown {
        let (began, asked) = (
            Instant::now(),
            self.channel.press_id(name, on.message, id_of(find(on, id))),
        );
        self.time_message(id, began, &asked, expected).await
    }

    /// Presses a button that only rarer cards have, by giving another's options to its command.
    pub async fn press_instead(
        &mut self,
        name: &str,
        on: &Shown,
        [other, command]: [&str; 2],
        expected: &str,
    ) -> Shown {
        let id = id_of(find(on, other)).replace(other, command);
        let (began, asked) = (Instant::now(), self.channel.press_id(name, on.message, &id));
        self.time_message(command, began, &asked, expected).await
    }

    /// Picks the entry of a menu whose command line is like this.
    pub async fn choose(&mut self, name: &str, on: &Shown, id: &str, expected: &str) -> Shown {
        let label = find(on, id)["label"].as_str().unwrap();
        let (began, asked) = (Instant::now(), self.channel.choose(name, on, label));
        self.time_message(id, began, &asked, expected).await
    }

    pub async fn open_form(&mut self, name: &str, line: &str) -> Asked {
        let (began, asked) = (Instant::now(), self.channel.slash(name, line));
        self.time_callback(line, began, &asked, FORM).await;
        asked
    }

    pub async fn press_for_form(&mut self, name: &str, on: &Shown, id: &str) -> Asked {
        let (began, asked) = (
            Instant::now(),
            self.channel.press_id(name, on.message, id_of(find(on, id))),
        );
        self.time_callback(id, began, &asked, FORM).await;
        asked
    }

    pub async fn submit(
        &mut self,
        name: &str,
        form: &Asked,
        texts: &[&str],
        expected: &str,
    ) -> Shown {
        let label = format!(
            "{} (form)",
            command_in(id_of(&form.callback().await["data"]))
        );
        let (began, asked) = (
            Instant::now(),
            self.channel.fill_in_all(name, form, texts).await,
        );
        self.time_message(&label, began, &asked, expected).await
    }

    async fn time_callback(
        &mut self,
        label: &str,
        began: Instant,
        asked: &Asked,
        kind: u64,
    ) -> Value {
        let callback = callback(asked).await;
        self.note(label, began.elapsed());
        assert_eq!(callback["type"], kind, "{label}: {callback}");
        callback
    }

    /// A shared card is written at Discord's pace, which the `delay` scenario measures. So a press
    /// that only changes one is timed until it is acknowledged.
    async fn time_message(
        &mut self,
        label: &str,
        began: Instant,
        asked: &Asked,
        expected: &str,
    ) -> Shown {
        let answer = match callback(asked).await["type"] == ACKNOWLEDGED {
            true => None,
            false => Some(asked.answer().await),
        };
        let acknowledged_at = Instant::now();
        let since = || {
            self.channel
                .history()
                .into_iter()
                .filter(|shown| shown.at > began)
        };
        let says = |shown: &Shown| shown.text.contains(expected);
        let shown = eventually(|| answer.clone().filter(says).or_else(|| since().find(says))).await;
        let shown = shown.unwrap_or_else(|| {
            panic!(
                "{label}: {:#?}",
                Vec::from_iter(since().map(|shown| shown.text))
            )
        });
        let reply_at = answer
            .map(|answer| answer.at)
            .or(shown.private.then_some(shown.at));
        self.note(label, reply_at.unwrap_or(acknowledged_at) - began);
        shown
    }

    fn note(&mut self, line: &str, time: Duration) {
        self.given.insert(command_in(line));
        // An ID differs from call to call.
        let words = line.split(' ').map(|word| match word.split_once(':') {
            Some((option, value)) if value.len() > 3 && value.parse::<u64>().is_ok() => option,
            _ => word,
        });
        self.times
            .entry(Vec::from_iter(words).join(" "))
            .or_default()
            .push(time);
    }

    /// Fails unless every registered command has been timed, and every button that any card has had.
    pub fn finish(self) -> Times {
        let state = self.discord.state();
        let buttons = state
            .shown
            .values()
            .flatten()
            .flat_map(components)
            .map(|button| command_in(id_of(button)));
        let registered = state.commands.iter().flat_map(|command| {
            let name = command["name"].as_str().unwrap();
            let options = command["options"].as_array().into_iter().flatten();
            let subcommands = options.filter(|option| option["type"] == 1);
            let paths = Vec::from_iter(
                subcommands.map(|sub| format!("{name} {}", sub["name"].as_str().unwrap())),
            );
            if paths.is_empty() {
                vec![name.to_owned()]
            } else {
                paths
            }
        });
        let all = BTreeSet::from_iter(buttons.chain(registered));
        let mut missed = Vec::from_iter(all.difference(&self.given));
        // A button may leave out the name of its first option.
        missed.retain(|line| {
            line.split_once(' ')
                .is_none_or(|(name, _)| !self.given.contains(name))
        });
        assert!(missed.is_empty(), "not timed: {missed:?}");
        self.times
    }
}

/// The stand-in's own wait looks only every 5 ms.
async fn callback(asked: &Asked) -> Value {
    loop {
        match asked.callback().now_or_never() {
            Some(callback) => return callback,
            None => tokio::time::sleep(Duration::from_micros(100)).await,
        }
    }
}

/// The words of a line or of a button's ID, up to its first option.
fn command_in(line: &str) -> String {
    let words = line
        .trim_start_matches('/')
        .split('@')
        .next()
        .unwrap()
        .split(' ');
    let names = words.take_while(|word| word.chars().all(char::is_lowercase));
    // A letter in a menu is the text of a guess.
    Vec::from_iter(names.take(2).filter(|word| word.len() > 1)).join(" ")
}

/// A message's buttons, and the entries of its menus.
fn components(shown: &Shown) -> impl Iterator<Item = &Value> {
    let rows = shown.body["components"].as_array().into_iter().flatten();
    let in_rows = rows.flat_map(|row| row["components"].as_array().unwrap());
    in_rows.flat_map(|component| match component["options"].as_array() {
        Some(entries) => entries,
        None => std::slice::from_ref(component),
    })
}

fn id_of(component: &Value) -> &str {
    component["custom_id"]
        .as_str()
        .or(component["value"].as_str())
        .unwrap()
}

/// A `*` in the pattern stands for any text.
fn find<'a>(shown: &'a Shown, pattern: &str) -> &'a Value {
    let (start, part) = pattern.split_once(" *").unwrap_or((pattern, ""));
    let found = components(shown)
        .find(|found| id_of(found).starts_with(start) && id_of(found).contains(part));
    found.unwrap_or_else(|| panic!("no {pattern:?} in {}", shown.body["components"]))
}
