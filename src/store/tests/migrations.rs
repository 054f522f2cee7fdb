use super::*;
use crate::{
    features::{
        daily::queries::run_before,
        testing::{CHANNEL, player},
    },
    store::connection::schema::MIGRATIONS,
};

on_both!(
    the_migration_gives_the_standings_that_play_would,
    a_newer_database_is_refused,
    the_migration_gives_the_totals_that_play_would,
    nothing_is_migrated_under_a_process_that_is_serving,
    an_upgrade_brings_back_last_weeks_standings,
);

const BACK_TO_SCHEMA_5: &str = "
    ALTER TABLE attempts DROP COLUMN format; ALTER TABLE puzzles DROP COLUMN format;
    ALTER TABLE servers DROP COLUMN format; ALTER TABLE chunks DROP COLUMN format;
    
    DROP INDEX results_ranked; DROP INDEX results_by_word_points; DROP INDEX results_by_par;
    ALTER TABLE results DROP COLUMN ranked_points; ALTER TABLE results DROP COLUMN ranked_day;
    ALTER TABLE attempts DROP COLUMN streak_began; ALTER TABLE erasures DROP COLUMN results_until;
    DROP TABLE careers; DROP TABLE play_days; DROP TABLE channel_totals; DROP TABLE player_totals;
    DROP TABLE erased_attempts; DROP TABLE confirmations; DROP TABLE moderation_names; DROP TABLE card_tokens;
    DROP INDEX entries_due; DROP INDEX entries_not_added; DROP INDEX entries_that_count;
    ALTER TABLE entries DROP COLUMN played; ALTER TABLE entries DROP COLUMN is_first;
    ALTER TABLE entries DROP COLUMN fixed_at; ALTER TABLE entries DROP COLUMN points;
    ALTER TABLE attempts DROP COLUMN score; ALTER TABLE attempts DROP COLUMN out_of;
    ALTER TABLE servers DROP COLUMN streak; ALTER TABLE servers DROP COLUMN streak_day;
    DROP TABLE crowns; DROP TABLE practice; DROP TABLE final_standings;
    DROP TABLE word_lists; DROP TABLE word_list_drafts; DROP TABLE match_results; DROP TABLE duel_blocks;
    DROP TABLE events; DROP TABLE duels; DROP TABLE duel_records; ALTER TABLE heartbeats DROP COLUMN lost;
    DELETE FROM _sqlx_migrations WHERE version >= 6";

async fn the_migration_gives_the_totals_that_play_would(location: Location) {
    let round = |n: i64| match (TODAY - (30 - n) * DAY / 3, n % 3) {
        (at, 0) => boggle(at, &[("ann", n as u64 % 7), ("bob", 2)]),
        (at, _) => hangman(
            at,
            [Outcome::Won, Outcome::Lost][usize::from(n % 7 == 1)],
            "good",
            n as u32 % 5,
        ),
    };
    let store = with_rounds(&location, (0..30).map(round)).await;
    let totals = async |store: &Store| {
        let (mut histories, ann) = (Vec::new(), player("ann").id);
        for &game in GameKind::ALL {
            histories.push(
                store
                    .history(CHANNEL.session, game, RoundId(0), ann)
                    .await
                    .unwrap(),
            );
        }
        (
            histories,
            crate::features::standings::queries::profile(
                store,
                CHANNEL.home,
                ann,
                &Calendar::UTC,
                TODAY,
            )
            .await
            .unwrap(),
        )
    };
    let played = totals(&store).await;
    assert_eq!(
        (
            played.0[0].rounds,
            played.0[1].player_count,
            played.1.streak
        ),
        (20, 2, 10)
    );
    let attempts =
        "INSERT INTO attempts (player, game, day, language, revision, opened_at, played, state)
                    VALUES (7, 'boggle', 1, 'en', 1, 0, 1, ''), (7, 'boggle', 2, 'en', 1, 0, 0, ''),
                           (7, 'boggle', 3, 'en', 1, 0, 1, ''), (7, 'boggle', 3, 'fr', 1, 0, 1, ''),
                           (7, 'boggle', 4, 'fr', 1, 0, 1, '')";
    store.pool.execute(attempts).await.unwrap();
    store.pool.execute(BACK_TO_SCHEMA_5).await.unwrap();
    store.close().await;

    let store = Store::open(&location).await.unwrap();
    assert_eq!(totals(&store).await, played);
    assert_eq!(
        run_before(&store, UserId(7), GameKind::Boggle, 9)
            .await
            .unwrap(),
        Some((3, 4))
    );
}

async fn nothing_is_migrated_under_a_process_that_is_serving(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let serving = Claim::take(&store, &location, Shards::all(1))
        .await
        .unwrap();
    Store::open(&location).await.unwrap().close().await;
    store.pool.execute(BACK_TO_SCHEMA_5).await.unwrap();
    let refusal = Store::open(&location).await.unwrap_err().to_string();
    assert!(refusal.contains("nothing was changed"), "{refusal}");
    assert_eq!(
        count(&store, "SELECT COUNT(*) FROM _sqlx_migrations").await,
        5
    );
    drop(serving);
    Store::open(&location).await.unwrap();
}

/// The migration's calendar and the program's are written apart, and here check each other.
async fn the_migration_gives_the_standings_that_play_would(location: Location) {
    let round = |day: i64| match day % 3 {
        0 => boggle(TODAY + day * DAY, &[("ann", 2), ("bob", day as u64 % 2)]),
        _ => hangman(
            TODAY + day * DAY,
            Outcome::Won,
            ["good", "cool"][day as usize % 2],
            1,
        ),
    };
    let store = with_rounds(&location, (0..400).map(round)).await;
    let standings = async |store: &Store| -> Vec<(String, String, i64, i64, i64, String, i64)> {
        let sql = "SELECT game, period, first_day, player, score, name, home FROM standings ORDER BY 1, 2, 3, 4";
        sqlx::query_as(sql).fetch_all(&store.pool).await.unwrap()
    };
    let played = standings(&store).await;
    let undo = "DROP TABLE standings; DROP TABLE servers; DROP TABLE erasures;
                DROP INDEX sessions_by_home; DROP INDEX results_by_player;
                DROP TABLE puzzles; DROP TABLE attempts; DROP TABLE entries; DROP TABLE bars;
                DROP TABLE listed_words; DROP TABLE deeds;
                ALTER TABLE results DROP COLUMN language;
                DELETE FROM _sqlx_migrations WHERE version IN (2, 4)";
    store.pool.execute(BACK_TO_SCHEMA_5).await.unwrap();
    store.pool.execute(undo).await.unwrap();
    assert!(store.pool.execute("SELECT 1 FROM standings").await.is_err());
    store.close().await;
    for (game, period) in [
        ("boggle", "week"),
        ("boggle", "month"),
        ("hangman", "week"),
        ("hangman", "month"),
    ] {
        assert!(
            played
                .iter()
                .filter(|row| row.0 == game && row.1 == period)
                .count()
                > 12
        );
    }
    assert_eq!(
        standings(&Store::open(&location).await.unwrap()).await,
        played
    );
}

async fn a_newer_database_is_refused(location: Location) {
    let store = Store::open(&location).await.unwrap();
    store.try_writing().await.unwrap();
    store
        .pool
        .execute("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2")
        .await
        .unwrap();
    assert!(matches!(Store::open(&location).await, Err(Error::TooNew)));
}

async fn an_upgrade_brings_back_last_weeks_standings(location: Location) {
    let won = |at, word| hangman(TODAY - 7 * DAY + at, Outcome::Won, word, 1);
    let rounds = [
        boggle(TODAY - 7 * DAY, &[("ann", 7)]),
        won(1, "good"),
        won(2, "good"),
        boggle(TODAY, &[("ann", 1)]),
    ];
    let store = with_rounds(&location, rounds).await;
    store
        .pool
        .execute("DELETE FROM standings WHERE period = 'week' AND first_day < 20878")
        .await
        .unwrap();
    let (_, sql) = MIGRATIONS[3];
    store
        .pool
        .execute(&sql[sql.find("WITH recent").unwrap()..])
        .await
        .unwrap();
    for (game, period, expected) in [
        (GameKind::Boggle, Period::LastWeek, "1 ann 7"),
        (GameKind::Hangman, Period::LastWeek, "1 ann 1"),
        (GameKind::Boggle, Period::Week, "1 ann 1"),
    ] {
        assert_eq!(ranks(&store, game, period, "cy").await, expected);
    }
}
