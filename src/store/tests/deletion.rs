use super::*;
use crate::{
    features::{
        settings::queries::set_settings,
        testing::{CHANNEL, player},
    },
    settings::Settings,
};

on_both!(
    an_erasure_that_races_with_saves_leaves_no_row,
    an_erased_player_is_gone_everywhere_and_stays_gone,
    a_server_is_deleted_thirty_days_after_removal,
);

#[tokio::test]
async fn after_a_sweep_sqlites_files_hold_no_erased_name() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::File(folder.path().join("games.db"));
    let store = with_rounds(&location, [boggle(TODAY, &[("zebedee", 3)])]).await;
    let is_on_disk = || {
        let files = std::fs::read_dir(folder.path()).unwrap().flatten();
        files
            .map(|file| std::fs::read(file.path()).unwrap())
            .any(|bytes| bytes.windows(7).any(|part| part == b"zebedee"))
    };
    assert!(is_on_disk());
    erase(&store, "zebedee", TODAY).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    assert!(!is_on_disk());
}

async fn an_erasure_that_races_with_saves_leaves_no_row(location: Location) {
    let store = Store::open(&location).await.unwrap();
    for at in 1..=40 {
        let name = format!("player{at}");
        let round = boggle(at, &[(&name, 3)]);
        let erasure = async {
            tokio::time::sleep(Duration::from_millis(at.unsigned_abs() % 8)).await;
            erase(&store, &name, at).await;
        };
        tokio::join!(
            finish(&store, CHANNEL, &round),
            finish(&store, ELSEWHERE, &round),
            erasure
        );
    }
    assert_eq!(count(&store, "SELECT COUNT(*) FROM rounds").await, 80);
    let rows = "SELECT (SELECT COUNT(*) FROM results) + (SELECT COUNT(*) FROM standings)";
    assert_eq!(count(&store, rows).await, 0);
}

async fn an_erased_player_is_gone_everywhere_and_stays_gone(location: Location) {
    let both = |at| boggle(at, &[("ann", 1), ("bob", 1)]);
    let store = with_rounds(&location, [both(1)]).await;
    let dm = Place {
        session: SessionKey(31),
        home: Home::Direct(player("ann").id),
    };
    finish(&store, ELSEWHERE, &both(2)).await;
    finish(&store, dm, &boggle(3, &[("ann", 1)])).await;
    save(&store, CHANNEL, &running("ann", 4), None)
        .await
        .unwrap();

    erase(&store, "ann", 5).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    finish(&store, CHANNEL, &both(4)).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    let traces = "SELECT (SELECT COUNT(*) FROM results WHERE name = 'ann')
                       + (SELECT COUNT(*) FROM standings WHERE name = 'ann')
                       + (SELECT COUNT(*) FROM careers WHERE name = 'ann')
                       + (SELECT COUNT(*) FROM player_totals WHERE name = 'ann')
                       + (SELECT COUNT(*) FROM play_days WHERE player NOT IN (SELECT player FROM careers))
                       + (SELECT COUNT(*) FROM channel_totals WHERE channel = 31)
                       + (SELECT COUNT(*) FROM rounds WHERE channel = 31)
                       + (SELECT COUNT(*) FROM sessions WHERE channel = 31)
                       + (SELECT COUNT(*) FROM erasures)";
    assert_eq!(count(&store, traces).await, 0);
    finish(&store, CHANNEL, &both(6)).await;
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "cy").await,
        "1 bob 3, 2 ann 1"
    );
}

async fn a_server_is_deleted_thirty_days_after_removal(location: Location) {
    let store = with_rounds(&location, [boggle(1, &[("ann", 1)])]).await;
    finish(&store, ELSEWHERE, &boggle(1, &[("bob", 1)])).await;
    let rules = Settings {
        no_reactions: true,
        ..Settings::default()
    };
    set_settings(&store, ServerId(1), &rules, &rules, TODAY)
        .await
        .unwrap();
    store
        .sync_server_presence(|_| Some(false), TODAY)
        .await
        .unwrap();
    store.mark_removed(ServerId(1), TODAY + DAY).await.unwrap();
    store
        .sync_server_presence(
            |server| (server != ServerId(1)).then_some(true),
            TODAY + DAY,
        )
        .await
        .unwrap();

    store.delete_session(CHANNEL.session).await.unwrap();
    let rows = "SELECT COUNT(*) FROM (SELECT home FROM sessions UNION ALL SELECT home FROM rounds
                UNION ALL SELECT home FROM results UNION ALL SELECT server FROM servers
                UNION ALL SELECT home FROM careers UNION ALL SELECT home FROM play_days
                UNION ALL SELECT home FROM channel_totals UNION ALL SELECT home FROM player_totals
                UNION ALL SELECT home FROM standings WHERE period = 'all') AS everything";
    store
        .sweep(Shards::all(1), TODAY + 30 * DAY - 1)
        .await
        .unwrap();
    assert_eq!(
        (
            count(&store, rows).await,
            store.settings(ServerId(1)).await.unwrap()
        ),
        (17, rules)
    );
    store.sweep(Shards::all(1), TODAY + 30 * DAY).await.unwrap();
    assert_eq!(count(&store, rows).await, 9);
    assert_eq!(
        count(&store, "SELECT COUNT(*) FROM results WHERE name = 'bob'").await,
        1
    );
}

/// Puts a row in every table, with the number 1 in each of its columns. Returns the tables' names.
async fn fill_every_table(store: &Store) -> Vec<String> {
    let sql = "SELECT tables.name, string_agg('''1''', ', ')
               FROM sqlite_master AS tables, pragma_table_info(tables.name)
               WHERE tables.type = 'table' AND tables.name <> '_sqlx_migrations'
               GROUP BY tables.name ORDER BY tables.name <> 'sessions', tables.name";
    let tables: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&store.pool).await.unwrap();
    let inserts = tables
        .iter()
        .map(|(table, values)| format!("INSERT INTO {table} VALUES ({values});"));
    let all = format!(
        "BEGIN; PRAGMA defer_foreign_keys = ON; {} COMMIT",
        String::from_iter(inserts)
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(all))
        .execute(&store.pool)
        .await
        .unwrap();
    tables.into_iter().map(|(table, _)| table).collect()
}

/// Each table that still has a row, with those of its columns that name player or server 1.
async fn left_behind(store: &Store, tables: Vec<String>, id_columns: &[&str]) -> Vec<String> {
    let mut left = Vec::new();
    for table in tables {
        let sql = sqlx::AssertSqlSafe(format!("SELECT * FROM {table}"));
        for row in sqlx::query(sql).fetch_all(&store.pool).await.unwrap() {
            let naming = id_columns
                .iter()
                .filter(|&&column| sqlx::Row::try_get(&row, column).is_ok_and(|id: i64| id == 1));
            left.push(naming.fold(table.clone(), |text, column| format!("{text} {column}")));
        }
    }
    left
}

/// A new table fails one of these tests until it is erased, or is listed here with a reason.
#[tokio::test]
async fn erasing_a_player_misses_no_table_or_column() {
    let store = Store::open(&Location::Memory).await.unwrap();
    let tables = fill_every_table(&store).await;
    store
        .erase(
            Erasure {
                player: UserId(1),
                at: TODAY,
            },
            TODAY,
            None,
        )
        .await
        .unwrap();
    store.finish_erasures().await.unwrap();
    let kept = [
        // Otherwise a deletion would lift a bar.
        "bars player",
        "card_tokens",
        "confirmations",
        // Until the next crowning has taken the role away.
        "crowns player",
        "deeds",
        // These two stand only until every round and puzzle that the player was in has closed.
        "erased_attempts player",
        "erasures player",
        "events",
        "heartbeats",
        "listed_words",
        "puzzles",
        "servers",
        "word_lists",
    ];
    assert_eq!(
        left_behind(
            &store,
            tables,
            &["player", "moderator", "challenger", "opponent"]
        )
        .await,
        kept
    );
}

#[tokio::test]
async fn deleting_a_server_misses_no_table_or_column() {
    let store = Store::open(&Location::Memory).await.unwrap();
    let tables = fill_every_table(&store).await;
    store.purge(ServerId(1)).await.unwrap();
    // None of these belongs to a server.
    let kept = [
        "attempts",
        "card_tokens",
        "confirmations",
        "erased_attempts",
        "erasures",
        "heartbeats",
        "practice",
        "puzzles",
    ];
    assert_eq!(left_behind(&store, tables, &["home", "server"]).await, kept);
}
