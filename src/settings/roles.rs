//! A server's roles, and which of them the bot may give or ping.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    cards::{UserError, Viewer, say},
    ids::{RoleId, UserId},
    play::Caller,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Role {
    pub(crate) id: RoleId,
    pub(crate) position: i64,
    /// Whether this is `@everyone`, whose ID is its server's.
    pub(crate) is_everyone: bool,
    /// Whether it belongs to a bot or another integration, so that nobody can give it.
    pub(crate) is_managed: bool,
    pub(crate) is_mentionable: bool,
    /// Whether it has any permission to moderate or to manage.
    pub(crate) is_powerful: bool,
    pub(crate) manages_roles: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ServerRoles {
    pub(crate) owner: UserId,
    pub(crate) roles: Vec<Role>,
    /// The roles that the bot has.
    pub(crate) bots_own: Vec<RoleId>,
}

/// Why a role cannot be given, or pinged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RoleError {
    Deleted,
    Everyone,
    Managed,
    Powerful,
    BotLacksPermission,
    AboveBot,
    CallerLacksPermission,
    AboveCaller,
    NotMentionable,
}

impl UserError for RoleError {
    fn explain(&self, viewer: Viewer) -> String {
        say!(viewer, role_error, why = <&str>::from(self))
    }
}

impl Role {
    pub(crate) fn check_ping(&self) -> Result<(), RoleError> {
        match self {
            Self {
                is_everyone: true, ..
            } => Err(RoleError::Everyone),
            Self {
                is_mentionable: false,
                ..
            } => Err(RoleError::NotMentionable),
            _ => Ok(()),
        }
    }

    /// Of two roles at one position, Discord puts the older above.
    fn height(&self) -> impl Ord + use<> {
        (self.position, Reverse(self.id))
    }
}

impl ServerRoles {
    /// Checks that the bot can give this role, and that it is safe to give to any player.
    pub(crate) fn check_prize(&self, id: RoleId) -> Result<&Role, RoleError> {
        let role = self
            .roles
            .iter()
            .find(|role| role.id == id)
            .ok_or(RoleError::Deleted)?;
        let faults = [
            (role.is_everyone, RoleError::Everyone),
            (role.is_managed, RoleError::Managed),
            (role.is_powerful, RoleError::Powerful),
            (
                !self.among(&self.bots_own).any(|own| own.manages_roles),
                RoleError::BotLacksPermission,
            ),
            (!self.is_below(role, &self.bots_own), RoleError::AboveBot),
        ];
        faults
            .into_iter()
            .find(|&(holds, _)| holds)
            .map_or(Ok(role), |(_, error)| Err(error))
    }

    /// Also checks that the caller could give the role themselves.
    pub(crate) fn check_prize_for(&self, id: RoleId, caller: &Caller) -> Result<(), RoleError> {
        match self.check_prize(id)? {
            _ if caller.player.id == self.owner => Ok(()),
            _ if !caller.manages_roles => Err(RoleError::CallerLacksPermission),
            role if !self.is_below(role, &caller.roles) => Err(RoleError::AboveCaller),
            _ => Ok(()),
        }
    }

    fn among(&self, ids: &[RoleId]) -> impl Iterator<Item = &Role> {
        self.roles
            .iter()
            .filter(|role| role.is_everyone || ids.contains(&role.id))
    }

    fn is_below(&self, role: &Role, others: &[RoleId]) -> bool {
        self.among(others)
            .any(|other| other.height() > role.height())
    }
}

#[cfg(test)]
mod tests {
    use super::{RoleError::*, *};
    use crate::play::Player;

    #[test]
    fn a_prize_must_be_harmless_and_below_both_the_bot_and_whoever_sets_it() {
        let role = |id, position| Role {
            id: RoleId(id),
            position,
            ..Role::default()
        };
        let mut server = ServerRoles {
            owner: UserId(9),
            roles: vec![
                Role {
                    is_everyone: true,
                    ..role(1, 0)
                },
                role(2, 1),
                Role {
                    is_powerful: true,
                    ..role(3, 1)
                },
                role(4, 2),
                Role {
                    is_managed: true,
                    manages_roles: true,
                    ..role(5, 3)
                },
                role(6, 4),
            ],
            bots_own: vec![RoleId(5)],
        };
        let caller = |id, manages_roles| Caller {
            manages_roles,
            roles: vec![RoleId(4)],
            ..Caller::plain(Player::new(UserId(id), String::new()))
        };
        let faults = |caller: Caller| {
            [1, 2, 3, 4, 5, 6, 7].map(|id| server.check_prize_for(RoleId(id), &caller).err())
        };
        let with = |low, level| {
            [
                Some(Everyone),
                low,
                Some(Powerful),
                level,
                Some(Managed),
                Some(AboveBot),
                Some(Deleted),
            ]
        };
        assert_eq!(faults(caller(8, true)), with(None, Some(AboveCaller)));
        assert_eq!(
            faults(caller(8, false)),
            with(Some(CallerLacksPermission), Some(CallerLacksPermission))
        );
        assert_eq!(faults(caller(9, false)), with(None, None));
        server.roles[4].manages_roles = false;
        assert_eq!(server.check_prize(RoleId(2)), Err(BotLacksPermission));
    }
}
