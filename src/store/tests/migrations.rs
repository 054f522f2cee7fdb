use super::*;

on_both!(
    the_migration_gives_the_standings_that_play_would,
    a_newer_database_is_refused,
    an_upgrade_brings_back_last_weeks_standings,
);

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
