//! A stand-in for Discord on loopback, and the real binary running against it.
//!
//! The bot reaches it through `HTTPS_PROXY` and `SSL_CERT_FILE`, so what runs is the production
//! client with no test switch. Nothing is forwarded anywhere.

mod bot;
mod commands;
mod gateway;
mod limits;
mod messages;
pub mod players;
mod postgres;
mod rest;
mod transport;

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::http::HeaderMap;
use serde_json::Value;

pub use self::{
    bot::Bot,
    messages::{
        ADD_REACTIONS, ATTACH_FILES, EMBED_LINKS, READ_HISTORY, SEND_MESSAGES, VIEW_CHANNEL,
    },
    players::{Channel, PERMISSIONS, Presence, SERVER, user_id},
    postgres::new_postgres_database,
    rest::Fault,
};

pub const TOKEN: &str = "OTAw.standin.not-a-real-token";
const APPLICATION: u64 = 900;
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// A message, an edit or a reaction, as players saw it.
#[derive(Clone, Debug)]
pub struct Shown {
    pub at: Instant,
    pub message: u64,
    pub text: String,
    pub private: bool,
    pub body: Arc<Value>,
    pub files: usize,
}

#[derive(Default)]
pub struct State {
    pub without_message_content: bool,
    pub latency: Duration,
    /// Makes the gateway refuse new connections.
    pub gateway_down: bool,
    /// The connections up to this one carry nothing more.
    silenced: u64,
    /// Makes those end as soon as the bot writes to them.
    pub resets_silenced: bool,
    connections: u64,
    /// The path of each connection that resumed a session.
    pub resumed_at: Vec<String>,
    /// How many seconds old the bot's next messages seem to be.
    pub card_age: u64,
    old_edits: usize,
    /// The application's settings in the developer portal.
    pub portal: Value,
    /// Each channel's server, and whether the bot is in the channel.
    places: HashMap<u64, (Option<u64>, Presence)>,
    /// Permissions that the bot lacks in every channel, whatever an interaction says.
    pub denied: u64,
    /// Discord's rate limits are enforced unless this is set.
    pub unlimited: bool,
    /// Keeps no menus and nothing in `shown`, so that 100,000 cards fit in memory.
    pub is_forgetful: bool,
    pub identifies_used: u64,
    /// Each identify's shard, and when it came.
    pub identifies: Vec<(u64, Instant)>,
    pub max_concurrency: u64,
    /// How long an identify waits for `READY`. No heartbeat is answered meanwhile.
    pub ready_delay: Duration,
    /// Makes every identify fail, and so be spent for nothing.
    pub refuses_identify: bool,
    /// The code with which every resume is closed.
    pub resume_close_code: Option<u16>,
    /// The codes with which the bot has closed connections.
    pub close_codes: Vec<u16>,
    pub recommended_shards: u64,
    /// The servers that a new session is told of, beside the usual one.
    pub other_servers: Vec<u64>,
    pub commands: Vec<Value>,
    /// Such as `PATCH /channels/1/messages/2`.
    pub calls: Vec<String>,
    pub rate_limited: usize,
    /// What the real Discord would have refused, or pinged somebody for.
    pub violations: Vec<String>,
    /// The users and roles that new messages have pinged, with the bot's leave.
    pub pings: Vec<u64>,
    pub shown: HashMap<u64, Vec<Shown>>,
    /// The bot's messages that exist now, and their channels.
    messages: HashMap<u64, (u64, Shown)>,
    /// What people have lately written in each channel, oldest first, as JSON.
    typed: HashMap<u64, VecDeque<(u64, String)>>,
    interactions: HashMap<u64, players::Interaction>,
    nonces: HashMap<String, u64>,
    faults: Vec<rest::Planted>,
    buckets: limits::Buckets,
    sessions: HashMap<u64, gateway::Session>,
    last_id: u64,
    gateway_url: String,
}

impl State {
    fn check_user_agent(&mut self, headers: &HeaderMap) {
        let agent = headers
            .get("user-agent")
            .and_then(|agent| agent.to_str().ok());
        let details = agent.and_then(|agent| {
            agent
                .strip_prefix("DiscordBot (https://")?
                .strip_suffix(')')
        });
        if !details.is_some_and(|details| details.contains(", ")) {
            self.violations.push(format!("the User-Agent is {agent:?}"));
        }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id = self.last_id.max(id_at(0)) + 1;
        self.last_id
    }
}

/// An id holds the time at which it was made.
fn id_at(seconds_ago: u64) -> u64 {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    (now - 1000 * seconds_ago - 1_420_070_400_000) << 22
}

#[derive(Clone)]
pub struct Discord {
    state: Arc<Mutex<State>>,
    proxy: String,
    pub api_certificate: String,
    pub gateway_certificate: String,
}

impl Discord {
    pub async fn start() -> Self {
        transport::serve(Arc::default()).await
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn calls(&self, part: &str) -> Vec<String> {
        self.state()
            .calls
            .iter()
            .filter(|call| call.contains(part))
            .cloned()
            .collect()
    }
}

/// Polls until `check` gives something, and returns `None` if it never does.
pub async fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match check() {
            None if began.elapsed() < PATIENCE => {
                tokio::time::sleep(Duration::from_millis(5)).await
            }
            found => return found,
        }
    }
}

#[track_caller]
pub fn until(mut holds: impl FnMut() -> bool) -> impl Future<Output = ()> {
    let caller = std::panic::Location::caller();
    async move {
        assert!(
            eventually(|| holds().then_some(())).await.is_some(),
            "never came true: {caller}"
        );
    }
}
