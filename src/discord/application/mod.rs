//! The bot's application: what Discord says about it, and the requests that it makes outside any card.

mod command_links;
pub(super) mod history;
pub(super) mod registration;
mod roles;

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use serde::Deserialize;
use serenity::{
    all::{ApplicationFlags, ApplicationId, BotGateway},
    http::Route,
};

use self::command_links::CommandLinks;
use super::{
    Error, Token, permissions,
    rest::{Pacer, Rest},
};
use crate::{
    cards::{Languages, Viewer},
    play::{Abilities, Place},
    services::{now, skew},
    store::Shards,
};

pub(crate) const INTENT_ADVICE: &str = "switch on Message Content Intent under Bot at \
    https://discord.com/developers/applications, then restart";
pub(crate) const ENDPOINT_ADVICE: &str = "clear Interactions Endpoint URL under General \
    Information at https://discord.com/developers/applications";

/// Discord's keys for the two installation contexts.
pub(super) const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

pub(crate) struct Application {
    pub(super) rest: Rest,
    pub(super) gateway: BotGateway,
    pub(super) info: Info,
    pub(super) languages: &'static Languages,
    pub(super) command_links: CommandLinks,
    /// Whether the gateway has refused the Message Content intent since `info` was fetched.
    has_lost_intent: AtomicBool,
}

#[derive(Deserialize)]
pub(super) struct Info {
    pub(super) id: ApplicationId,
    flags: Option<ApplicationFlags>,
    interactions_endpoint_url: Option<String>,
    custom_install_url: Option<String>,
    install_params: Option<Scopes>,
    integration_types_config: Option<BTreeMap<String, Option<Install>>>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<Scopes>,
}

#[derive(Deserialize)]
struct Scopes {
    scopes: Vec<String>,
}

impl Application {
    pub(crate) async fn fetch(token: &Token, languages: &'static Languages) -> Result<Self, Error> {
        let rest = Rest::new(token).map_err(|error| Error::Client(error.to_string()))?;
        let gateway = rest.get(Route::GatewayBot).await?;
        let info = rest.get(Route::Oauth2ApplicationCurrent).await?;
        Ok(Self {
            rest,
            gateway,
            info,
            languages,
            command_links: CommandLinks::default(),
            has_lost_intent: AtomicBool::new(false),
        })
    }

    /// Sets the pacer to this process's share of the bot's global rate limit.
    pub(super) fn set_rate_limit(&mut self, requests_per_second: u16, shards: Shards) {
        let share = f64::from(shards.len()) / f64::from(shards.count);
        self.rest.pacer = Pacer::new(f64::from(requests_per_second) * share);
    }

    pub(crate) fn recommended_shards(&self) -> Shards {
        Shards::all(self.gateway.shards)
    }

    pub(crate) fn reads_messages(&self) -> bool {
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let flags = self.info.flags.unwrap_or_default();
        flags.intersects(content) && !self.has_lost_intent.load(Relaxed)
    }

    /// Does without the Message Content intent from now on. Returns whether that is news.
    pub(super) fn lose_intent(&self) -> bool {
        !self.has_lost_intent.swap(true, Relaxed)
    }

    pub(crate) fn invite_link(&self) -> String {
        permissions::invite_link(self.info.id)
    }

    /// Whether the link on the bot's profile would leave the bot itself out of the server.
    pub(crate) fn installs_without_bot(&self) -> bool {
        let installs = self.info.integration_types_config.as_ref();
        let install = installs.and_then(|installs| installs.get(SERVER_INSTALL)?.as_ref());
        let params = install.and_then(|install| install.oauth2_install_params.as_ref());
        let lacks_bot = |params: &Scopes| !params.scopes.iter().any(|scope| scope == "bot");
        self.info.custom_install_url.is_none()
            && params
                .or(self.info.install_params.as_ref())
                .is_some_and(lacks_bot)
    }

    /// Whether user installs are switched on in the portal. If not, Discord refuses commands for them.
    pub(crate) fn allows_user_installs(&self) -> bool {
        let installs = self.info.integration_types_config.as_ref();
        installs.is_none_or(|installs| installs.contains_key(USER_INSTALL))
    }

    pub(crate) fn has_interactions_endpoint(&self) -> bool {
        self.info
            .interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }

    pub(super) fn viewer(&self, place: Place, abilities: Abilities) -> Viewer {
        Viewer {
            hears_typing: place.is_direct() || (abilities.hear && self.reads_messages()),
            pictures: abilities.attach,
            skew: skew(),
            ..Viewer::discord(now()).among(self.languages)
        }
    }
}
