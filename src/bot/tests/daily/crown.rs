//! The morning post's podium and streak, and the crown.

use std::collections::BTreeSet;

use futures_util::future::BoxFuture;

use super::*;
use crate::{
    cards::phone,
    ids::{RoleId, UserId},
    services::{RoleFailure, Roles},
    settings::{Role, ServerRoles},
    time::MINUTE,
};

const CROWN: RoleId = RoleId(71);

#[derive(Default)]
struct TestRoles {
    crown: Mutex<Option<Role>>,
    wearers: Mutex<BTreeSet<UserId>>,
    /// Makes every request hang, as it seems to a bot that is killed meanwhile.
    hangs: Mutex<bool>,
}

impl Roles for TestRoles {
    fn of(&self, _: ServerId) -> BoxFuture<'_, Result<ServerRoles, RoleFailure>> {
        if *self.hangs.lock() {
            return Box::pin(std::future::pending());
        }
        let bots = Role {
            id: RoleId(1),
            position: 9,
            manages_roles: true,
            ..Role::default()
        };
        let roles = self.crown.lock().into_iter().chain([bots]).collect();
        Box::pin(async move {
            Ok(ServerRoles {
                owner: player("mod").id,
                roles,
                bots_own: vec![bots.id],
            })
        })
    }

    fn set(
        &self,
        _: ServerId,
        member: UserId,
        _: RoleId,
        is_worn: bool,
    ) -> BoxFuture<'_, Result<(), RoleFailure>> {
        let has_left = member == player("gone").id;
        match is_worn && !has_left {
            true => self.wearers.lock().insert(member),
            false => self.wearers.lock().remove(&member),
        };
        Box::pin(async move {
            if has_left {
                Err(RoleFailure::NoSuchMember)
            } else {
                Ok(())
            }
        })
    }
}

impl TestRoles {
    #[track_caller]
    fn assert_worn_by(&self, names: &[&str]) {
        assert_eq!(
            *self.wearers.lock(),
            names.iter().map(|name| player(name).id).collect()
        );
    }
}

async fn with_crown() -> (TestServer, Arc<TestRoles>) {
    let roles = Arc::new(TestRoles {
        crown: Some(Role {
            id: CROWN,
            ..Role::default()
        })
        .into(),
        ..TestRoles::default()
    });
    let packs = crate::features::testing::BUILT_IN.clone();
    let mut services = Services::new(
        Store::open(&Location::Memory).await.unwrap(),
        packs,
        Some(1),
    );
    services.roles = Some(roles.clone());
    let server = TestServer(bot_with(services).0);
    server
        .ask(CHANNEL, SATURDAY, "mod", "/settings daily:11 crown:71")
        .await;
    server.post(SATURDAY).await.unwrap();
    (server, roles)
}

/// Plays a day, and returns the next morning's post.
async fn play_day(server: &TestServer, day: i64, players: &[(&str, usize)]) -> Option<String> {
    for &(name, count) in players {
        server
            .play(CHANNEL, SATURDAY + day * DAY, name, "/daily boggle", count)
            .await;
    }
    server.post(SATURDAY + (day + 1) * DAY).await
}

#[tokio::test]
async fn the_crown_follows_each_days_winners_and_the_streak_ends_with_a_missed_day() {
    let (server, roles) = with_crown().await;
    let post = play_day(&server, 0, &[("ann", 3), ("bob", 3), ("cy", 1)])
        .await
        .unwrap();
    assert!(
        post.contains("🥇 bob, ann: 6 points\n🥉 cy: 5 points") && post.contains("streak: 1 day"),
        "{post}"
    );
    roles.assert_worn_by(&["ann", "bob"]);

    server
        .ask(CHANNEL, SATURDAY + DAY, "cy", "/privacy delete")
        .await;
    insta::assert_snapshot!(
        "daily_post",
        play_day(&server, 1, &[("ann", 9), ("bob", 3)])
            .await
            .unwrap()
    );
    roles.assert_worn_by(&["ann"]);
    assert!(
        play_day(&server, 2, &[("gone", 9), ("bob", 3)])
            .await
            .unwrap()
            .contains("streak: 3 days")
    );
    roles.assert_worn_by(&[]);
    assert!(
        !server
            .ask(CHANNEL, SATURDAY, "mod", "/settings")
            .await
            .contains('⚠')
    );

    assert!(
        play_day(&server, 3, &[])
            .await
            .unwrap()
            .contains("start a streak")
    );
    assert!(
        play_day(&server, 4, &[("bob", 1)])
            .await
            .unwrap()
            .contains("streak: 1 day")
    );
    roles.assert_worn_by(&["bob"]);
    server
        .ask(CHANNEL, SATURDAY + 5 * DAY, "mod", "/settings reset crown")
        .await;
    assert_eq!(server.post(SATURDAY + 5 * DAY).await, None);
    roles.assert_worn_by(&[]);
}

#[tokio::test]
async fn a_role_that_is_deleted_or_gains_power_is_not_given_and_the_settings_say_why() {
    for (role, why) in [
        (None, "deleted"),
        (
            Some(Role {
                id: CROWN,
                is_powerful: true,
                ..Role::default()
            }),
            "moderate or manage",
        ),
    ] {
        let (server, roles) = with_crown().await;
        play_day(&server, 0, &[("ann", 1)]).await;
        *roles.crown.lock() = role;
        assert!(
            play_day(&server, 1, &[("bob", 1)])
                .await
                .unwrap()
                .contains("🥇 bob")
        );
        roles.assert_worn_by(&[]);
        for line in ["/settings", "/settings crown:71"] {
            assert!(
                server
                    .ask(CHANNEL, SATURDAY + 2 * DAY, "mod", line)
                    .await
                    .contains(why),
                "{line}"
            );
        }
    }
}

#[tokio::test]
async fn after_a_kill_between_the_post_and_the_crowning_only_the_crowning_is_left() {
    let (server, roles) = with_crown().await;
    server
        .play(CHANNEL, SATURDAY, "ann", "/daily boggle", 1)
        .await;
    *roles.hangs.lock() = true;
    let is_posted = async {
        let sql = "SELECT COUNT(*) FROM servers WHERE announced = 20905";
        while sqlx::query_scalar::<_, i64>(sql)
            .fetch_one(&server.0.services.store.pool)
            .await
            .unwrap()
            == 0
        {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::select! {
        _ = server.post(SATURDAY + DAY) => panic!("the crowning did not hang"),
        () = is_posted => *roles.hangs.lock() = false,
    }
    assert_eq!(server.post(SATURDAY + DAY + MINUTE).await, None);
    roles.assert_worn_by(&["ann"]);
}

#[tokio::test]
async fn a_crowded_servers_post_fits_a_phone_and_pings_only_a_mentionable_role() {
    let (server, _) = with_crown().await;
    for (is_mentionable, is_everyone, answer) in [
        (false, false, "Allow anyone to @mention"),
        (true, true, "everyone"),
        (true, false, "<@&5>"),
    ] {
        let roles = vec![Role {
            id: RoleId(5),
            is_mentionable,
            is_everyone,
            ..Role::default()
        }];
        let request = Request {
            roles,
            ..request("mod", Viewer::discord(SATURDAY))
        };
        assert!(
            said(
                &server
                    .0
                    .ask_at(
                        CHANNEL,
                        request,
                        Invocation::line("settings daily-ping:5"),
                        SATURDAY
                    )
                    .await
            )
            .contains(answer)
        );
    }
    let names =
        Vec::from_iter((0..12).map(|seat| format!("Player{seat} von Hohenberg-Wolfenstein")));
    let players = Vec::from_iter(
        names
            .iter()
            .zip([3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1])
            .map(|(name, count)| (name.as_str(), count)),
    );
    play_day(&server, 0, &players).await;
    for (name, count) in players {
        server
            .play(CHANNEL, SATURDAY + DAY, name, "/daily boggle", count)
            .await;
    }
    let (services, at) = (&server.0.services, SATURDAY + 2 * DAY);
    let (id, so_far) = due_announcements(&services.store, at).await.unwrap()[0];
    let mut page = None;
    begin_day(services, id, so_far, at, |announcement| {
        page = Some(announcement.page);
        std::future::ready(Ok(()))
    })
    .await
    .unwrap();
    let page = page.unwrap();
    assert!(
        page.height() <= phone::WHOLE && page.body.contains("obody here found"),
        "{}",
        page.body
    );
    assert_eq!(page.ping, Some(crate::cards::Ping::Role(RoleId(5))));
}
