//! What Discord says about the bot, asked before any connection is made.

use serenity::all::{ApplicationFlags, ApplicationId, BotGateway, Http};

use super::{
    Error, registration,
    rest::{Credentials, Fault, call},
};
use crate::{app::config::Token, shards::Shards};

/// Past the day's last identify Discord resets the token, so the bot stops well before it.
const IDENTIFY_RESERVE: u64 = 100;

pub(crate) const INTENT_ADVICE: &str = "switch on Message Content Intent under Bot at \
    https://discord.com/developers/applications, then restart";

pub(crate) struct Application {
    pub(super) credentials: Credentials,
    pub(super) http: Http,
    pub(super) id: ApplicationId,
    pub(super) gateway: BotGateway,
    pub(crate) reads_messages: bool,
}

impl Application {
    pub(crate) async fn fetch(token: &Token) -> Result<Self, Error> {
        let credentials = Credentials::new(token).map_err(Error::Client)?;
        let http = credentials.builder().build();
        let gateway = call(http.get_bot_gateway()).await?;
        let info = call(http.get_current_application_info()).await?;
        http.set_application_id(info.id);
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let reads_messages = info.flags.is_some_and(|flags| flags.intersects(content));
        Ok(Self {
            credentials,
            http,
            id: info.id,
            gateway,
            reads_messages,
        })
    }

    pub(crate) fn invite_link(&self) -> String {
        super::permissions::invite_link(self.id)
    }

    pub(crate) async fn has_commands(&self) -> Result<bool, Error> {
        let registered = serde_json::json!(call(self.http.get_global_commands()).await?);
        Ok(registration::paths(&registered)
            == registration::paths(&registration::commands().into()))
    }

    pub(super) async fn register_commands(&self) -> Result<(), Error> {
        call(self.http.create_global_commands(&registration::commands())).await?;
        Ok(())
    }
}

pub(super) fn check_identifies(gateway: &BotGateway, shards: Shards) -> Result<(), Error> {
    let limit = &gateway.session_start_limit;
    if limit.remaining < IDENTIFY_RESERVE + u64::from(shards.len()) {
        let minutes = limit.reset_after.div_ceil(60_000);
        return Err(Error::FewIdentifies {
            remaining: limit.remaining,
            minutes,
        });
    }
    Ok(())
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Network => Self::NoRoute,
            Fault::Refused { status: 401, .. } => Self::WrongToken,
            Fault::Refused { .. } => Self::Refused(fault.to_string()),
        }
    }
}
