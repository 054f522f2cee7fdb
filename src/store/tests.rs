#[path = "../../tests/standin/postgres.rs"]
mod postgres;

use super::*;
use crate::{
    boggle::Score,
    house_rules::HouseRules,
    place::*,
    reply::HangmanStats,
    session::{GameKind, Outcome, Record, Session, Share, testing::*},
    shards::Shards,
    standing::{Period, Profile},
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
    sessions_come_back_to_their_own_shard,
    a_round_is_saved_whole_and_once,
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
    channel: ChannelId(21),
    home: Home::Server(ServerId(1 << 22)),
};

fn boggle(at: Millis, scores: &[(&str, u64)]) -> Record {
    let share = |&(name, points): &(&str, u64)| Share {
        player: player(name),
        score: Score::new(points, 1),
        word: format!("worth{points}"),
        word_points: points as u32,
    };
    Record {
        id: RoundId(at),
        game: GameKind::Boggle,
        ended_at: at,
        outcome: Outcome::Lost,
        ranked: true,
        hints: 0,
        misses: 0,
        par: None,
        computer: Score::new(50, 20),
        shares: scores.iter().map(share).collect(),
    }
}

fn hangman(at: Millis, outcome: Outcome, word: &str, misses: u32) -> Record {
    let share = Share {
        player: player("ann"),
        score: Score::default(),
        word: word.into(),
        word_points: 0,
    };
    Record {
        game: GameKind::Hangman,
        outcome,
        misses,
        par: Some(5),
        shares: vec![share],
        ..boggle(at, &[])
    }
}

async fn with_rounds(location: &Location, records: impl IntoIterator<Item = Record>) -> Store {
    let store = Store::open(location).await.unwrap();
    for record in records {
        finish(&store, CHANNEL, &record).await;
    }
    store
}

async fn finish(store: &Store, place: Place, record: &Record) {
    store
        .save(place, &Session::default(), Some(record))
        .await
        .unwrap();
}

async fn ranks(store: &Store, game: GameKind, period: Period, caller: &str) -> String {
    let contest = Contest {
        home: CHANNEL.home,
        game,
        period,
        at: TODAY,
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

async fn sessions_come_back_to_their_own_shard(location: Location) {
    let house = house(NINE);
    let mut table = Table::new(&house);
    table.play(
        "Robert'); DROP TABLE sessions;-- 🎉",
        &["/hangman start", "e"],
    );
    let store = Store::open(&location).await.unwrap();
    let dm = Place {
        channel: ChannelId(31),
        home: Home::Direct(UserId(1 << 22)),
    };
    for place in [CHANNEL, ELSEWHERE, dm, Place::TERMINAL] {
        store.save(place, &table.session, None).await.unwrap();
    }
    let at_rest = Place {
        channel: ChannelId(12),
        ..CHANNEL
    };
    store
        .save(at_rest, &Session::default(), None)
        .await
        .unwrap();
    store.close().await;

    let store = Store::open(&location).await.unwrap();
    assert_eq!(store.load(CHANNEL.channel).await.unwrap(), table.session);
    for (shard, places) in [(0, vec![CHANNEL, dm]), (1, vec![ELSEWHERE])] {
        let open = store
            .open_sessions(Shards {
                first: shard,
                last: shard,
                count: 2,
            })
            .await
            .unwrap();
        assert!(open.into_iter().map(|(place, _)| place).eq(places));
    }
}

async fn a_round_is_saved_whole_and_once(location: Location) {
    let round = boggle(TODAY, &[("ann", 3)]);
    let store = with_rounds(&location, [round.clone(), round]).await;
    let clashing = boggle(TODAY + 1, &[("ann", 1), ("ann", 1)]);
    let mut changed = Session::default();
    changed.saved_at = 5;
    assert!(
        store
            .save(CHANNEL, &changed, Some(&clashing))
            .await
            .is_err()
    );
    assert_eq!(
        store.load(CHANNEL.channel).await.unwrap(),
        Session::default()
    );
    assert_eq!(count(&store, "SELECT COUNT(*) FROM rounds").await, 1);
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "bob").await,
        "1 ann 3"
    );
}

async fn statistics_cover_one_channel(location: Location) {
    use Outcome::{Lost, Won};
    let games = [Won, Lost, Won, Won]
        .into_iter()
        .zip(1..)
        .map(|(end, at)| hangman(at, end, "good", 3));
    let mut renamed = boggle(7, &[("ann", 4)]);
    renamed.shares[0].player.name = "Ann".into();
    let rounds = [
        boggle(5, &[("ann", 9)]),
        boggle(6, &[("ann", 1), ("bob", 2)]),
        renamed,
    ];
    let store = with_rounds(&location, games.chain(rounds)).await;
    finish(&store, ELSEWHERE, &hangman(9, Lost, "good", 9)).await;

    let expected = HangmanStats {
        games: 4,
        wins: 3,
        misses: 12,
        hints: 0,
        streak: 2,
    };
    assert_eq!(
        store.hangman_stats(CHANNEL.channel).await.unwrap(),
        expected
    );
    let mut expected = crate::reply::BoggleStats::default();
    let scored = |id, name: &str, points| ((player(id).id, name.to_owned()), Score::new(points, 1));
    expected.record(
        [scored("ann", "Ann", 1), scored("bob", "bob", 2)],
        Score::new(50, 20),
    );
    expected.record([scored("ann", "Ann", 4)], Score::new(50, 20));
    assert_eq!(
        store
            .boggle_stats(CHANNEL.channel, RoundId(5))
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
        Record {
            ranked: false,
            ..boggle(TODAY, &[("bob", 99)])
        },
        won(40, "cool"),
        won(30, "good"),
        won(2, "good"),
        won(1, "good"),
        hangman(TODAY, Outcome::Lost, "ally", 9),
    ];
    let store = with_rounds(&location, rounds).await;
    finish(&store, ELSEWHERE, &boggle(TODAY, &[("ann", 99)])).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    let past = "SELECT COUNT(*) FROM standings WHERE first_day BETWEEN 1 AND 20877";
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
        (GameKind::Hangman, Period::Week, "bob", "1 ann 1"),
        (GameKind::Hangman, Period::All, "bob", "1 ann 2"),
    ] {
        assert_eq!(ranks(&store, game, period, caller).await, expected);
    }
}

async fn a_profile_sums_up_one_server(location: Location) {
    let rounds = [
        boggle(TODAY - 3 * DAY, &[("ann", 7)]),
        Record {
            outcome: Outcome::Won,
            ..boggle(TODAY - DAY, &[("ann", 2)])
        },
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
    let expected = Profile {
        name: "ann".into(),
        streak: 2,
        boggle: rounds::totals(2, 9, 2),
        boggle_wins: 1,
        best_round: 7,
        best_word: Some(("worth7".into(), 7)),
        hangman_games: 3,
        hangman_wins: 2,
        hangman_misses: 10,
        best_game: Some(("good".into(), -2)),
    };
    let profile = async |name| {
        store
            .profile(CHANNEL.home, player(name).id, TODAY)
            .await
            .unwrap()
    };
    assert_eq!(
        (profile("ann").await, profile("bob").await),
        (Some(expected), None)
    );
}

async fn an_erased_player_is_gone_everywhere_and_stays_gone(location: Location) {
    let both = |at| boggle(at, &[("ann", 1), ("bob", 1)]);
    let store = with_rounds(&location, [both(1)]).await;
    let dm = Place {
        channel: ChannelId(31),
        home: Home::Direct(player("ann").id),
    };
    finish(&store, ELSEWHERE, &both(2)).await;
    finish(&store, dm, &boggle(3, &[("ann", 1)])).await;
    let house = house(NINE);
    let mut running = Table {
        now: 4,
        ..Table::new(&house)
    };
    running.play("ann", &["/boggle start"]);
    store.save(CHANNEL, &running.session, None).await.unwrap();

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
    let rules = HouseRules {
        no_reactions: true,
        ..HouseRules::default()
    };
    store.set_house_rules(ServerId(1), &rules).await.unwrap();
    store.take_roll(|_| Some(false), TODAY).await.unwrap();
    store.mark_removed(ServerId(1), TODAY + DAY).await.unwrap();
    store
        .take_roll(
            |server| (server != ServerId(1)).then_some(true),
            TODAY + DAY,
        )
        .await
        .unwrap();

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
            store.house_rules(CHANNEL.home).await.unwrap()
        ),
        (10, rules)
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
    let standings = async |store: &Store| -> Vec<(String, String, i64, i64, i64)> {
        let sql =
            "SELECT game, period, first_day, player, score FROM standings ORDER BY 1, 2, 3, 4";
        sqlx::query_as(sql).fetch_all(&store.pool).await.unwrap()
    };
    let played = standings(&store).await;
    let undo = "DROP TABLE standings; DROP TABLE servers; DROP TABLE erasures;
                DROP INDEX sessions_by_home; DROP INDEX results_by_player;
                DELETE FROM _sqlx_migrations WHERE version = 2";
    store.pool.execute(undo).await.unwrap();
    store.close().await;
    assert!(played.len() > 100);
    assert_eq!(
        standings(&Store::open(&location).await.unwrap()).await,
        played
    );
}

async fn a_newer_database_is_refused(location: Location) {
    let store = Store::open(&location).await.unwrap();
    store.check().await.unwrap();
    store
        .pool
        .execute("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2")
        .await
        .unwrap();
    assert!(matches!(Store::open(&location).await, Err(Error::TooNew)));
}
