//! Reading a server's roles, and giving them.

use futures_util::future::BoxFuture;
use serde::Deserialize;
use serenity::http::{LightMethod, Route};

use super::Application;
use crate::{
    discord::{
        payload::snowflake,
        rest::RequestError,
        wire::{Member, Role},
    },
    ids::{RoleId, ServerId, UserId},
    services::{RoleFailure, Roles},
    settings::ServerRoles,
    time::Millis,
};

const UNKNOWN_MEMBER: u32 = 10007;
const UNKNOWN_ROLE: u32 = 10011;
const UNKNOWN_USER: u32 = 10013;

#[derive(Deserialize)]
struct Server {
    owner_id: serenity::all::UserId,
    roles: Vec<Role>,
}

impl Roles for Application {
    fn of(&self, server: ServerId) -> BoxFuture<'_, Result<ServerRoles, RoleFailure>> {
        let (guild_id, user_id) = (snowflake(server.0), self.info.id.get().into());
        Box::pin(async move {
            self.rest.pacer.turn().await;
            let server: Server = self.rest.get(Route::Guild { guild_id }).await?;
            self.rest.pacer.turn().await;
            let bot: Member = self
                .rest
                .get(Route::GuildMember { guild_id, user_id })
                .await?;
            Ok(ServerRoles {
                owner: UserId(server.owner_id.into()),
                roles: server
                    .roles
                    .iter()
                    .map(|role| role.read(Some(guild_id)))
                    .collect(),
                bots_own: bot.role_ids(),
            })
        })
    }

    fn set(
        &self,
        server: ServerId,
        member: UserId,
        role: RoleId,
        is_worn: bool,
    ) -> BoxFuture<'_, Result<(), RoleFailure>> {
        let route = Route::GuildMemberRole {
            guild_id: snowflake(server.0),
            user_id: snowflake(member.0),
            role_id: snowflake(role.0),
        };
        Box::pin(async move {
            self.rest.pacer.turn().await;
            let response = self
                .rest
                .call(
                    if is_worn {
                        LightMethod::Put
                    } else {
                        LightMethod::Delete
                    },
                    route,
                    None,
                )
                .await?;
            tokio::time::sleep(response.reset_after).await;
            Ok(())
        })
    }
}

impl From<RequestError> for RoleFailure {
    fn from(error: RequestError) -> Self {
        match error {
            _ if error.is_transient() => Self::TryLater(error.retry_after().as_millis() as Millis),
            RequestError::Refused {
                code: UNKNOWN_MEMBER | UNKNOWN_USER,
                ..
            } => Self::NoSuchMember,
            RequestError::Refused {
                code: UNKNOWN_ROLE, ..
            } => Self::NoSuchRole,
            _ => Self::Forbidden,
        }
    }
}
