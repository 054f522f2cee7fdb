//! Giving a role to yesterday's winners, and taking it from those before.

use crate::{
    features::daily::results::points::points_of_day,
    ids::{RoleId, ServerId, UserId},
    services::{RoleFailure, Roles, Services},
    settings::{RoleError, Settings},
    store::Result,
    time::Millis,
};

/// Makes the winners of this day the only wearers of the crown. It is safe to repeat. Returns the
/// wait before another try, if Discord has failed for now.
pub(super) async fn crown_winners(
    services: &Services,
    server: ServerId,
    settings: &Settings,
    day: i64,
) -> Result<Option<Millis>> {
    let query = sqlx::query_as("SELECT player, role FROM crowns WHERE home = $1").bind(server.0);
    let worn: Vec<(i64, i64)> = query.fetch_all(&services.store.readers).await?;
    let Some(roles) = services
        .roles
        .as_deref()
        .filter(|_| settings.crown.is_some() || !worn.is_empty())
    else {
        return Ok(None);
    };
    let mut crowning = Crowning {
        services,
        roles,
        server,
        fault: None,
        wait: None,
    };
    let wanted = match settings.crown {
        Some(role) => crowning.winners(role, day).await?,
        None => Vec::new(),
    };
    if crowning.wait.is_some() {
        return Ok(crowning.wait);
    }
    let worn = worn
        .into_iter()
        .map(|(player, role)| (UserId(player), RoleId(role)));
    for wearer in worn.filter(|wearer| !wanted.contains(wearer)) {
        if crowning.set(wearer, false).await {
            crowning
                .run(
                    "DELETE FROM crowns WHERE home = $1 AND player = $2 AND role = $3",
                    wearer,
                )
                .await?;
        }
    }
    for winner in wanted {
        // Stored first, so that no kill can leave a crown that the bot does not know of.
        crowning.run("INSERT INTO crowns (home, player, role) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", winner).await?;
        crowning.set(winner, true).await;
    }
    let Crowning { fault, wait, .. } = crowning;
    if fault != settings.crown_fault {
        let note = |latest: &mut Settings| {
            latest.crown_fault =
                fault.filter(|_| latest.crown.is_some() && latest.crown == settings.crown)
        };
        services.amend_settings(server, note).await?;
    }
    Ok(wait)
}

struct Crowning<'a> {
    services: &'a Services,
    roles: &'a dyn Roles,
    server: ServerId,
    fault: Option<RoleError>,
    wait: Option<Millis>,
}

impl Crowning<'_> {
    /// Nobody, unless the role is still safe and within the bot's reach.
    async fn winners(&mut self, role: RoleId, day: i64) -> Result<Vec<(UserId, RoleId)>> {
        match self.roles.of(self.server).await {
            Ok(roles) => self.fault = roles.check_prize(role).err(),
            Err(RoleFailure::TryLater(wait)) => self.wait = Some(wait),
            Err(_) => self.fault = Some(RoleError::BotLacksPermission),
        }
        let points = points_of_day(&self.services.store, self.server, day).await?;
        let best = points
            .chunk_by(|one, next| one.1 == next.1)
            .next()
            .filter(|_| self.fault.is_none());
        Ok(best
            .unwrap_or_default()
            .iter()
            .map(|(player, _)| (player.id, role))
            .collect())
    }

    /// Returns whether nothing is left to do. A member who has left needs no change.
    async fn set(&mut self, (player, role): (UserId, RoleId), is_worn: bool) -> bool {
        match self.roles.set(self.server, player, role, is_worn).await {
            Ok(()) | Err(RoleFailure::NoSuchMember | RoleFailure::NoSuchRole) => return true,
            Err(RoleFailure::TryLater(wait)) => self.wait = self.wait.max(Some(wait)),
            Err(RoleFailure::Forbidden) => {
                self.fault = self.fault.or(Some(RoleError::BotLacksPermission))
            }
        }
        false
    }

    async fn run(&self, sql: &'static str, (player, role): (UserId, RoleId)) -> Result<()> {
        sqlx::query(sql)
            .bind(self.server.0)
            .bind(player.0)
            .bind(role.0)
            .execute(&self.services.store.pool)
            .await?;
        Ok(())
    }
}
