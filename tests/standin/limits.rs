//! Discord's rate limits, as fixed windows, and its limits on a message.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use serde_json::Value;

pub type Headers = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct Buckets(HashMap<(&'static str, String), (u32, Instant)>);

impl Buckets {
    /// The headers to answer with; an error if the answer is 429.
    pub fn admit(&mut self, method: &str, path: &[&str]) -> Result<Headers, Headers> {
        if !matches!(path, ["interactions" | "webhooks", ..])
            && self.take("global", "", 1000).0 > 50
        {
            return Err(too_many(true, 1));
        }
        let (kind, channel, limit, millis) = match (method, path) {
            (_, ["webhooks", _, token, ..]) => ("token", token, 5, 2000),
            ("GET", _) => return Ok(Vec::new()),
            ("PUT", ["channels", channel, ..]) => ("react", channel, 1, 250),
            ("DELETE", ["channels", channel, ..]) => ("delete", channel, 5, 1000),
            (_, ["channels", channel, ..]) => ("write", channel, 5, 5000),
            _ => return Ok(Vec::new()),
        };
        match self.take(kind, channel, millis) {
            (used, _) if used > limit => Err(too_many(false, 1)),
            (used, reset) => Ok(vec![
                ("x-ratelimit-limit", limit.to_string()),
                ("x-ratelimit-remaining", (limit - used).to_string()),
                (
                    "x-ratelimit-reset-after",
                    format!("{:.3}", reset.as_secs_f64() + 0.001),
                ),
            ]),
        }
    }

    fn take(&mut self, kind: &'static str, channel: &str, millis: u64) -> (u32, Duration) {
        let now = Instant::now();
        let (used, reset) = self.0.entry((kind, channel.to_owned())).or_insert((0, now));
        if *reset <= now {
            (*used, *reset) = (0, now + Duration::from_millis(millis));
        }
        *used += 1;
        (*used, *reset - now)
    }
}

pub fn too_many(global: bool, seconds: u32) -> Headers {
    let scope = global.then(|| ("x-ratelimit-global", "true".to_owned()));
    [("retry-after", seconds.to_string())]
        .into_iter()
        .chain(scope)
        .collect()
}

pub fn violation(message: &Value) -> Option<&'static str> {
    let size = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
    let buttons = message["components"][0]["components"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    [
        (size(&message["content"]) > 2000, "content is too long"),
        (
            size(&message["embeds"][0]["description"]) > 4096,
            "an embed is too long",
        ),
        (
            size(&message["content"]) == 0 && message["embeds"][0].is_null(),
            "a message is empty",
        ),
        (
            buttons
                .iter()
                .any(|button| size(&button["custom_id"]) > 100),
            "a custom_id is too long",
        ),
        (
            message["embeds"][0]["description"]
                .as_str()
                .is_some_and(|text| text.replace("<@&", "").contains("<@")),
            "a user's mention in an embed can show as a raw ID",
        ),
        (
            message["allowed_mentions"]["parse"] != serde_json::json!([]),
            "pings are on",
        ),
    ]
    .into_iter()
    .find_map(|(broken, rule)| broken.then_some(rule))
}
