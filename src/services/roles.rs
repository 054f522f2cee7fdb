//! What a feature can ask of the front end about a server's roles.

use futures_util::future::BoxFuture;

use crate::{
    ids::{RoleId, ServerId, UserId},
    settings::ServerRoles,
    time::Millis,
};

pub(crate) trait Roles: Send + Sync {
    fn of(&self, server: ServerId) -> BoxFuture<'_, Result<ServerRoles, RoleFailure>>;

    /// Gives a member a role, or takes it away. Doing so twice is harmless.
    fn set(
        &self,
        server: ServerId,
        member: UserId,
        role: RoleId,
        is_worn: bool,
    ) -> BoxFuture<'_, Result<(), RoleFailure>>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoleFailure {
    /// It may work after this long.
    TryLater(Millis),
    NoSuchMember,
    NoSuchRole,
    Forbidden,
}
