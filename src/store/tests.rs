#[path = "../../tests/standin/postgres.rs"]
mod postgres;

use super::*;
use crate::{
    games::GameKind,
    play::*,
    table::{
        Contest, Deed, Erasure, Finished, Measure, Period, Profile, Settings, Table, testing::*,
    },
};

/// Runs each test on SQLite and, when ignored tests are asked for, on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(Location::File(folder.path().join("new folder/100% é?.db"))).await;
            }

            #[tokio::test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn postgresql() {
                super::$test(Location::Postgres(postgres::new_postgres_database().await)).await;
            }
        }
    )*};
}

on_both!(
    tables_come_back_to_their_own_shard,
    a_round_is_saved_whole_and_once,
    a_save_that_landed_unseen_is_found_out_and_a_stale_one_is_refused,
    an_unreadable_table_is_set_aside_and_holds_up_no_erasure,
    an_erasure_that_races_with_saves_leaves_no_row,
    one_process_at_a_time_has_a_shard,
    moderators_change_the_standings_of_one_server_only,
    weeks_begin_in_the_servers_own_zone,
    an_upgrade_brings_back_last_weeks_standings,
    statistics_cover_one_channel,
    leaderboards_rank_one_server_by_period,
    a_profile_sums_up_one_server,
    an_erased_player_is_gone_everywhere_and_stays_gone,
    a_server_is_deleted_thirty_days_after_removal,
    the_migration_gives_the_standings_that_play_would,
    a_newer_database_is_refused,
);

/// Wednesday 2027-03-03.
const TODAY: Millis = 20_880 * DAY;
const ELSEWHERE: Place = Place {
    table: TableKey(21),
    home: Home::Server(ServerId(1 << 22)),
};

fn boggle(at: Millis, scores: &[(&str, u64)]) -> Finished {
    let share = |&(name, points): &(&str, u64)| Share {
        player: player(name),
        sum: Sum { points, words: 1 },
        word: format!("worth{points}"),
        word_points: points as u32,
        credit: Credit::Points(points),
    };
    let record = Record {
        computer: Sum {
            points: 50,
            words: 20,
        },
        ..Record::new(Outcome::Lost, true, scores.iter().map(share).collect())
    };
    Finished {
        id: RoundId(at),
        game: GameKind::Boggle,
        ended_at: at,
        calendar: Calendar::UTC,
        season_began: 0,
        record,
    }
}

fn hangman(at: Millis, outcome: Outcome, word: &str, misses: u32) -> Finished {
    let credit = if outcome == Outcome::Won {
        Credit::NewWord
    } else {
        Credit::Points(0)
    };
    let share = Share {
        player: player("ann"),
        sum: Sum::default(),
        word: word.into(),
        word_points: 0,
        credit,
    };
    let record = Record {
        misses,
        par: Some(5),
        ..Record::new(outcome, true, vec![share])
    };
    Finished {
        game: GameKind::Hangman,
        record,
        ..boggle(at, &[])
    }
}

fn altered(mut round: Finished, change: impl FnOnce(&mut Record)) -> Finished {
    change(&mut round.record);
    round
}

fn running(name: &str, now: Millis) -> Table {
    let library = library(NINE);
    let mut sitting = Sitting::new(&library);
    sitting.look.now = now;
    sitting.play(name, &["/hangman start", "e"]).table.clone()
}

async fn with_rounds(location: &Location, rounds: impl IntoIterator<Item = Finished>) -> Store {
    let store = Store::open(location).await.unwrap();
    for round in rounds {
        finish(&store, CHANNEL, &round).await;
    }
    store
}

async fn save(
    store: &Store,
    place: Place,
    table: &Table,
    finished: Option<&Finished>,
) -> Result<()> {
    let after = store.load(place.table, TODAY).await?.revision;
    store
        .save(&Saving {
            place,
            anchor: None,
            after,
            table,
            finished,
        })
        .await
}

async fn finish(store: &Store, place: Place, round: &Finished) {
    save(store, place, &Table::default(), Some(round))
        .await
        .unwrap();
}

async fn ranks(store: &Store, game: GameKind, period: Period, caller: &str) -> String {
    let contest = Contest {
        home: CHANNEL.home,
        game,
        period,
        today: TODAY / DAY,
    };
    let board = store
        .leaderboard(contest, player(caller).id, 2)
        .await
        .unwrap();
    let entries = board.top.iter().chain(&board.own);
    entries
        .map(|s| format!("{} {} {}", s.rank, s.player.name, s.score))
        .collect::<Vec<_>>()
        .join(", ")
}

async fn count(store: &Store, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql)
        .fetch_one(&store.pool)
        .await
        .unwrap()
}

async fn tables_come_back_to_their_own_shard(location: Location) {
    let table = running("Robert'); DROP TABLE sessions;-- 🎉", TODAY);
    let store = Store::open(&location).await.unwrap();
    let dm = Place {
        table: TableKey(31),
        home: Home::Direct(UserId(1 << 22)),
    };
    let visited = Place {
        table: TableKey(-41),
        home: Home::Visited(ChannelId(41)),
    };
    for place in [CHANNEL, ELSEWHERE, dm, visited, Place::TERMINAL] {
        save(&store, place, &table, None).await.unwrap();
    }
    let at_rest = Place {
        table: TableKey(12),
        ..CHANNEL
    };
    save(&store, at_rest, &Table::default(), None)
        .await
        .unwrap();
    store.close().await;

    let store = Store::open(&location).await.unwrap();
    assert_eq!(store.load(CHANNEL.table, TODAY).await.unwrap().table, table);
    for (shard, places) in [(0, vec![visited, CHANNEL, dm]), (1, vec![ELSEWHERE])] {
        let shards = Shards {
            first: shard,
            last: shard,
            count: 2,
        };
        let mut open = store.open_tables(shards, TODAY).await.unwrap();
        open.sort_by_key(|(place, _)| place.table);
        assert!(open.into_iter().map(|(place, _)| place).eq(places));
    }
}

async fn a_round_is_saved_whole_and_once(location: Location) {
    let round = boggle(TODAY, &[("ann", 3)]);
    let store = with_rounds(&location, [round.clone(), round]).await;
    let clashing = boggle(TODAY + 1, &[("ann", 1), ("ann", 1)]);
    let refused = save(&store, CHANNEL, &running("ann", TODAY), Some(&clashing)).await;
    assert!(refused.unwrap_err().wrote_nothing());
    assert_eq!(
        store.load(CHANNEL.table, TODAY).await.unwrap().table,
        Table::default()
    );
    assert_eq!(count(&store, "SELECT COUNT(*) FROM rounds").await, 1);
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "bob").await,
        "1 ann 3"
    );
}

async fn a_save_that_landed_unseen_is_found_out_and_a_stale_one_is_refused(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let (table, other, round) = (
        running("ann", 1),
        running("bob", 1),
        boggle(TODAY, &[("ann", 3)]),
    );
    for after in [0, 1] {
        let saving = |table| Saving {
            place: CHANNEL,
            anchor: None,
            after,
            table,
            finished: Some(&round),
        };
        store.save(&saving(&table)).await.unwrap();
        store.save(&saving(&table)).await.unwrap();
        assert!(matches!(
            store.save(&saving(&other)).await,
            Err(Error::Overtaken)
        ));
    }
    assert_eq!(
        store.load(CHANNEL.table, TODAY).await.unwrap(),
        Stored { table, revision: 2 }
    );
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "bob").await,
        "1 ann 3"
    );
}

async fn an_unreadable_table_is_set_aside_and_holds_up_no_erasure(location: Location) {
    let store = Store::open(&location).await.unwrap();
    for place in [CHANNEL, ELSEWHERE] {
        save(&store, place, &running("ann", 1), None).await.unwrap();
    }
    store
        .pool
        .execute("UPDATE sessions SET state = state || '}'")
        .await
        .unwrap();
    assert_eq!(
        store.load(CHANNEL.table, TODAY).await.unwrap(),
        Stored::default()
    );
    assert_eq!(
        store.open_tables(Shards::all(1), TODAY + 1).await.unwrap(),
        []
    );
    assert_eq!(store.set_aside_channels().await.unwrap(), [11, 21]);

    store
        .erase(Erasure {
            player: player("ann").id,
            at: 5,
        })
        .await
        .unwrap();
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    assert_eq!(store.erasures().await.unwrap(), []);
    assert_eq!(store.set_aside_channels().await.unwrap(), [0; 0]);
}

async fn an_erasure_that_races_with_saves_leaves_no_row(location: Location) {
    let store = Store::open(&location).await.unwrap();
    for at in 1..=40 {
        let name = format!("player{at}");
        let round = boggle(at, &[(&name, 3)]);
        let erase = async {
            tokio::time::sleep(Duration::from_millis(at.unsigned_abs() % 8)).await;
            store
                .erase(Erasure {
                    player: player(&name).id,
                    at,
                })
                .await
                .unwrap();
        };
        tokio::join!(
            finish(&store, CHANNEL, &round),
            finish(&store, ELSEWHERE, &round),
            erase
        );
    }
    assert_eq!(count(&store, "SELECT COUNT(*) FROM rounds").await, 80);
    let rows = "SELECT (SELECT COUNT(*) FROM results) + (SELECT COUNT(*) FROM standings)";
    assert_eq!(count(&store, rows).await, 0);
}

async fn one_process_at_a_time_has_a_shard(location: Location) {
    Store::open(&location).await.unwrap();
    let claim =
        async |first, last, count| Claim::take(&location, Shards { first, last, count }).await;
    let held = claim(0, 1, 4).await.unwrap();
    assert!(matches!(claim(1, 2, 4).await, Err(Error::Taken(_))));
    assert!(matches!(claim(2, 2, 3).await, Err(Error::Taken(_))));
    assert_eq!(
        claim(2, 3, 4).await.is_ok(),
        matches!(location, Location::Postgres(_))
    );
    drop(held);
    assert!(claim(0, 0, 1).await.is_ok());
}

async fn statistics_cover_one_channel(location: Location) {
    use Outcome::{Lost, Won};
    let games = [Won, Lost, Won, Won]
        .into_iter()
        .zip(1..)
        .map(|(end, at)| hangman(at, end, "good", 3));
    let renamed = altered(boggle(7, &[("ann", 4)]), |record| {
        record.shares[0].player.name = "Ann".into()
    });
    let rounds = [
        boggle(5, &[("ann", 9)]),
        boggle(6, &[("ann", 1), ("bob", 2)]),
        renamed,
    ];
    let store = with_rounds(&location, games.chain(rounds)).await;
    finish(&store, ELSEWHERE, &hangman(9, Lost, "good", 9)).await;

    let games = store
        .history(CHANNEL.table, GameKind::Hangman, RoundId(0))
        .await
        .unwrap();
    assert_eq!(
        (games.rounds, games.wins, games.misses, games.streak),
        (4, 3, 12, 2)
    );
    let taker = |id, name: &str, rounds, points| Taker {
        id: player(id).id,
        latest_name: name.to_owned(),
        rounds,
        sum: Sum {
            points,
            words: rounds,
        },
    };
    let expected = History {
        rounds: 2,
        together: Sum {
            points: 7,
            words: 3,
        },
        computer: Sum {
            points: 100,
            words: 40,
        },
        players: vec![taker("ann", "Ann", 2, 5), taker("bob", "bob", 1, 2)],
        ..History::default()
    };
    assert_eq!(
        store
            .history(CHANNEL.table, GameKind::Boggle, RoundId(5))
            .await
            .unwrap(),
        expected
    );
}

async fn leaderboards_rank_one_server_by_period(location: Location) {
    let won = |days_ago, word| hangman(TODAY - days_ago * DAY, Outcome::Won, word, 1);
    let rounds = [
        boggle(TODAY - 3 * DAY, &[("cy", 30)]),
        boggle(
            TODAY - 2 * DAY,
            &[("ann", 5), ("bob", 5), ("cy", 2), ("dee", 0)],
        ),
        altered(boggle(TODAY, &[("bob", 99)]), |record| {
            record.ranked = false
        }),
        won(40, "cool"),
        won(30, "good"),
        won(2, "good"),
        won(1, "good"),
        hangman(TODAY, Outcome::Lost, "ally", 9),
    ];
    let store = with_rounds(&location, rounds).await;
    finish(&store, ELSEWHERE, &boggle(TODAY, &[("ann", 99)])).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    let past = "SELECT COUNT(*) FROM standings WHERE first_day BETWEEN 1 AND 20870";
    assert_eq!(count(&store, past).await, 0);
    for (game, period, caller, expected) in [
        (
            GameKind::Boggle,
            Period::Week,
            "cy",
            "1 bob 5, 1 ann 5, 3 cy 2",
        ),
        (GameKind::Boggle, Period::Month, "dee", "1 bob 5, 1 ann 5"),
        (
            GameKind::Boggle,
            Period::All,
            "ann",
            "1 cy 32, 2 bob 5, 2 ann 5",
        ),
        (GameKind::Boggle, Period::LastWeek, "bob", "1 cy 30"),
        (GameKind::Hangman, Period::Week, "bob", "1 ann 1"),
        (GameKind::Hangman, Period::All, "bob", "1 ann 2"),
    ] {
        assert_eq!(ranks(&store, game, period, caller).await, expected);
    }
}

async fn a_profile_sums_up_one_server(location: Location) {
    let rounds = [
        boggle(TODAY - 3 * DAY, &[("ann", 7)]),
        altered(boggle(TODAY - DAY, &[("ann", 2)]), |record| {
            record.outcome = Outcome::Won
        }),
        hangman(TODAY, Outcome::Won, "good", 3),
        hangman(TODAY + 1, Outcome::Won, "cool", 6),
        hangman(TODAY + 2, Outcome::Lost, "ally", 1),
    ];
    let store = with_rounds(&location, rounds).await;
    finish(
        &store,
        ELSEWHERE,
        &boggle(TODAY - 2 * DAY, &[("ann", 99), ("bob", 1)]),
    )
    .await;
    let boggle = Career {
        rounds: 2,
        wins: 1,
        sum: Sum {
            points: 9,
            words: 2,
        },
        best_round: 7,
        best_word: Some(("worth7".into(), 7)),
        ..Career::default()
    };
    let hangman = Career {
        rounds: 3,
        wins: 2,
        misses: 10,
        best_win: Some(("good".into(), -2)),
        ..Career::default()
    };
    let careers = vec![(GameKind::Boggle, boggle), (GameKind::Hangman, hangman)];
    let expected = Profile {
        name: "ann".into(),
        streak: 2,
        careers,
    };
    let profile = async |name| {
        store
            .profile(CHANNEL.home, player(name).id, &Calendar::UTC, TODAY)
            .await
            .unwrap()
    };
    assert_eq!(
        (profile("ann").await, profile("bob").await),
        (expected, Profile::default())
    );
}

async fn an_erased_player_is_gone_everywhere_and_stays_gone(location: Location) {
    let both = |at| boggle(at, &[("ann", 1), ("bob", 1)]);
    let store = with_rounds(&location, [both(1)]).await;
    let dm = Place {
        table: TableKey(31),
        home: Home::Direct(player("ann").id),
    };
    finish(&store, ELSEWHERE, &both(2)).await;
    finish(&store, dm, &boggle(3, &[("ann", 1)])).await;
    save(&store, CHANNEL, &running("ann", 4), None)
        .await
        .unwrap();

    store
        .erase(Erasure {
            player: player("ann").id,
            at: 5,
        })
        .await
        .unwrap();
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    finish(&store, CHANNEL, &both(4)).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    let traces = "SELECT (SELECT COUNT(*) FROM results WHERE name = 'ann')
                       + (SELECT COUNT(*) FROM standings WHERE name = 'ann')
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
    store.set_settings(ServerId(1), &rules).await.unwrap();
    store.take_roll(|_| Some(false), TODAY).await.unwrap();
    store.mark_removed(ServerId(1), TODAY + DAY).await.unwrap();
    store
        .take_roll(
            |server| (server != ServerId(1)).then_some(true),
            TODAY + DAY,
        )
        .await
        .unwrap();

    store.delete_table(CHANNEL.table).await.unwrap();
    let rows = "SELECT COUNT(*) FROM (SELECT home FROM sessions UNION ALL SELECT home FROM rounds
                UNION ALL SELECT home FROM results UNION ALL SELECT server FROM servers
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
        (9, rules)
    );
    store.sweep(Shards::all(1), TODAY + 30 * DAY).await.unwrap();
    assert_eq!(count(&store, rows).await, 5);
    assert_eq!(
        count(&store, "SELECT COUNT(*) FROM results WHERE name = 'bob'").await,
        1
    );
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

async fn moderators_change_the_standings_of_one_server_only(location: Location) {
    let won = |at, word| hangman(TODAY + at, Outcome::Won, word, 1);
    let rounds = [
        boggle(TODAY - 9 * DAY, &[("ann", 7)]),
        boggle(TODAY, &[("ann", 1), ("bob", 2), ("cy", 30)]),
        won(1, "good"),
        won(2, "good"),
    ];
    let store = with_rounds(&location, rounds).await;
    finish(
        &store,
        ELSEWHERE,
        &boggle(TODAY, &[("ann", 1), ("bob", 1), ("cy", 1)]),
    )
    .await;
    let moderate = async |measure| {
        let (deed, settings) = (
            Deed {
                by: player("mod").id,
                at: TODAY + 9,
                measure,
            },
            store.settings(ServerId(1)).await.unwrap(),
        );
        store.moderate(ServerId(1), &deed, &settings).await.unwrap();
    };
    let void = async || {
        moderate(Measure::Void(
            CHANNEL.table,
            store.last_round(CHANNEL.table).await.unwrap().unwrap(),
        ))
        .await
    };
    let boggle_ranks = async |period| ranks(&store, GameKind::Boggle, period, "cy").await;

    void().await;
    assert_eq!(
        ranks(&store, GameKind::Hangman, Period::Week, "bob").await,
        "1 ann 1"
    );
    assert!(
        !store
            .last_round(CHANNEL.table)
            .await
            .unwrap()
            .unwrap()
            .is_ranked
    );
    finish(
        &store,
        CHANNEL,
        &boggle(TODAY + 3, &[("ann", 50), ("dee", 50)]),
    )
    .await;
    void().await;
    moderate(Measure::Bar(player("cy").id)).await;
    assert_eq!(
        [
            boggle_ranks(Period::All).await,
            boggle_ranks(Period::Week).await
        ],
        ["1 ann 8, 2 bob 2", "1 bob 2, 2 ann 1"]
    );
    assert_eq!(boggle_ranks(Period::LastWeek).await, "1 ann 7");
    moderate(Measure::Unbar(player("cy").id)).await;
    moderate(Measure::Clear(player("ann").id)).await;
    assert_eq!(boggle_ranks(Period::All).await, "1 cy 30, 2 bob 2, 1 cy 30");

    moderate(Measure::Season).await;
    finish(&store, CHANNEL, &boggle(TODAY + 10, &[("bob", 4)])).await;
    finish(&store, CHANNEL, &boggle(TODAY + 11, &[("bob", 5)])).await;
    void().await;
    assert_eq!(boggle_ranks(Period::All).await, "1 bob 4");
    assert_eq!(
        count(&store, "SELECT COUNT(*) FROM standings WHERE home <> 1").await,
        9
    );
    assert_eq!(store.log(ServerId(1)).await.unwrap().len(), 7);
}

async fn weeks_begin_in_the_servers_own_zone(location: Location) {
    let sunday_night = TODAY - 2 * DAY - 30 * MINUTE;
    let in_berlin = Finished {
        calendar: Calendar::of(Some("Europe/Berlin")),
        ..boggle(sunday_night + 1, &[("bob", 2)])
    };
    let store = with_rounds(&location, [boggle(sunday_night, &[("ann", 1)]), in_berlin]).await;
    for (period, expected) in [(Period::LastWeek, "1 ann 1"), (Period::Week, "1 bob 2")] {
        assert_eq!(
            ranks(&store, GameKind::Boggle, period, "cy").await,
            expected
        );
    }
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
