//! The dailies' points, and seasons.

use super::*;
use crate::store::tests::postgres::new_postgres_database;

impl TestServer {
    async fn table(&self, at: Millis, period: &str) -> String {
        let card = self
            .ask(
                CHANNEL,
                at,
                "mod",
                &format!("/leaderboard daily-boggle period:{period}"),
            )
            .await;
        let places = card
            .lines()
            .filter_map(|line| line.strip_prefix('#')?.strip_suffix(" points"));
        Vec::from_iter(places).join(", ")
    }
}

async fn a_days_points_count_as_they_stand_and_are_fixed_at_midnight(location: Location) {
    let setup = Setup {
        dictionary: Dictionary::built_in(),
        plain_q: false,
    };
    let server = TestServer(bot_on(Store::open(&location).await.unwrap(), setup).0);
    for (name, count) in [
        ("ann", 5),
        ("bob", 5),
        ("cy", 9),
        ("dee", 1),
        ("troll", 12),
        ("cheat", 11),
    ] {
        server
            .play(CHANNEL, SATURDAY, name, "/daily boggle", count)
            .await;
    }
    server.ask(CHANNEL, SATURDAY, "idle", "/daily boggle").await;
    server
        .ask(CHANNEL, SATURDAY, "twice", "/daily boggle language:de")
        .await;
    server
        .play(CHANNEL, SATURDAY + 1, "twice", "/daily boggle", 14)
        .await;
    server
        .ask(
            CHANNEL,
            SATURDAY,
            "mod",
            &format!("/moderate bar {}", player("troll").id),
        )
        .await;
    server
        .ask(
            CHANNEL,
            SATURDAY,
            "mod",
            &format!("/moderate cleared {}", player("cheat").id),
        )
        .await;
    let saturday = "1 cy: 8, 2 bob: 6, 2 ann: 6, 4 dee: 5";
    assert_eq!(server.table(SATURDAY + DAY - 1, "week").await, saturday);

    // The puzzle is still open, but this server's day has ended.
    let late = "/daily open game:boggle day:20904";
    assert!(
        server
            .play(CHANNEL, SATURDAY + DAY, "dee", late, 15)
            .await
            .contains("**15 of")
    );
    server.play(CHANNEL, SATURDAY + DAY, "idle", late, 15).await;
    assert_eq!(server.table(SATURDAY + DAY, "all").await, saturday);
    assert!(
        server
            .ask(CHANNEL, SATURDAY + DAY, "idle", "/profile")
            .await
            .contains("streak 1")
    );

    server
        .play(CHANNEL, SATURDAY + DAY + 1, "dee", "/daily boggle", 1)
        .await;
    let both = "1 dee: 10, 2 cy: 8, 3 bob: 6, 3 ann: 6";
    let april = SATURDAY + 6 * DAY;
    for (at, period, table) in [
        (SATURDAY + DAY + 1, "month", both),
        (april, "week", ""),
        (april, "last-week", both),
        (april, "month", ""),
        (april, "last-month", both),
        (april, "all", both),
    ] {
        server
            .0
            .services
            .store
            .sweep(store::Shards::all(1), at)
            .await
            .unwrap();
        assert_eq!(server.table(at, period).await, table, "{period}");
    }
    let profile = server.ask(CHANNEL, april, "dee", "/profile").await;
    assert!(
        profile.contains("2 games")
            && profile.contains("streak 0, best 2")
            && profile.contains("2 of the last 30"),
        "{profile}"
    );
    assert!(
        server
            .ask(
                ELSEWHERE,
                april,
                "ann",
                &format!("/profile {}", player("dee").id)
            )
            .await
            .starts_with("They haven't")
    );

    let press = Request {
        pressed: Some(RoundId(0)),
        ..request("mod", Viewer::discord(april))
    };
    let farewell = said(
        &server
            .0
            .ask_at(CHANNEL, press, Invocation::line("moderate renewed"), april)
            .await,
    );
    assert!(farewell.contains("#1 dee: 10 points"), "{farewell}");
    assert_eq!(server.table(april, "all").await, "");
    assert!(
        server
            .ask(CHANNEL, april, "ann", "/seasons")
            .await
            .contains("**Season 1, to 2027-04-02**\n🏆 Daily Boggle: dee")
    );
    assert!(
        server
            .ask(CHANNEL, april, "ann", "/seasons 1")
            .await
            .contains("#3 ann: 6 points")
    );
    assert!(
        server
            .ask(CHANNEL, april, "ann", "/seasons 2")
            .await
            .contains("one season")
    );

    let practice = server
        .play(CHANNEL, april, "ann", "/daily boggle number:93", 3)
        .await;
    assert!(
        practice.contains("practice") && practice.contains("**3 of"),
        "{practice}"
    );
    server
        .ask(CHANNEL, april, "mod", "/settings daily:11")
        .await;
    assert!(server.post(april).await.unwrap().contains("#99"));
    assert_eq!(server.table(april + DAY, "all").await, "");
}

#[tokio::test]
async fn points_on_sqlite() {
    a_days_points_count_as_they_stand_and_are_fixed_at_midnight(Location::Memory).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn points_on_postgresql() {
    a_days_points_count_as_they_stand_and_are_fixed_at_midnight(Location::Postgres(
        new_postgres_database().await,
    ))
    .await;
}

#[tokio::test]
async fn a_change_of_zone_moves_the_midnight_at_which_points_are_fixed() {
    let server = TestServer::open().await;
    server
        .play(CHANNEL, SATURDAY + 12 * HOUR, "ann", "/daily boggle", 2)
        .await;
    server
        .play(CHANNEL, SATURDAY + 12 * HOUR, "bob", "/daily boggle", 1)
        .await;
    server
        .ask(
            CHANNEL,
            SATURDAY + 12 * HOUR,
            "mod",
            "/settings timezone:UTC-5",
        )
        .await;
    assert_eq!(
        server.table(SATURDAY + 28 * HOUR, "all").await,
        "1 ann: 6, 2 bob: 5"
    );
    server
        .play(CHANNEL, SATURDAY + 29 * HOUR - 1, "bob", "/daily boggle", 3)
        .await;
    server
        .play(
            CHANNEL,
            SATURDAY + 29 * HOUR,
            "ann",
            "/daily open game:boggle day:20904",
            9,
        )
        .await;
    assert_eq!(
        server.table(SATURDAY + 29 * HOUR, "all").await,
        "1 bob: 6, 2 ann: 5"
    );
    // Going back into a day that has been fixed does not count it again.
    server
        .ask(
            CHANNEL,
            SATURDAY + 30 * HOUR,
            "mod",
            "/settings timezone:UTC-11",
        )
        .await;
    server
        .play(CHANNEL, SATURDAY + 30 * HOUR, "ann", "/daily boggle", 10)
        .await;
    assert_eq!(
        server.table(SATURDAY + 2 * DAY, "all").await,
        "1 bob: 6, 2 ann: 5"
    );
}

#[tokio::test]
async fn the_attempts_of_the_fifth_schema_count() {
    let (server, _folder) = TestServer::on_fifth_schema().await;
    let count = async |sql| {
        sqlx::query_scalar::<_, i64>(sql)
            .fetch_one(&server.0.services.store.pool)
            .await
            .unwrap()
    };
    crate::features::daily::fix_all_points(&server.0.services, SATURDAY)
        .await
        .unwrap();
    // Four players have attempts, and a moderator has cleared one of them.
    let ranked = count("SELECT COUNT(*) FROM standings WHERE game LIKE 'daily-%' AND period = 'all' AND score >= 5").await;
    assert_eq!(ranked, 3);
    assert_eq!(count("SELECT MAX(streak) FROM servers").await, 2);
}
