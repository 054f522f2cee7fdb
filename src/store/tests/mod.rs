#[path = "../../../tests/standin/postgres.rs"]
pub(crate) mod postgres;

use sqlx::Executor;

use super::*;
use crate::{
    features::testing::{CHANNEL, NINE, TestChannel, packs, player},
    games::GameKind,
    ids::*,
    play::*,
    session::{Erasure, FinishedRound, Session},
    time::*,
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

mod deletion;
mod migrations;
mod saving;
mod sessions;
mod standings;

/// Wednesday 2027-03-03.
const TODAY: Millis = 20_880 * DAY;
const ELSEWHERE: Place = Place {
    session: SessionKey(21),
    home: Home::Server(ServerId(1 << 22)),
};

fn boggle(at: Millis, scores: &[(&str, u64)]) -> FinishedRound {
    let player_result = |&(name, points): &(&str, u64)| PlayerResult {
        player: player(name),
        has_won: false,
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
        ..Record::new(
            Outcome::Lost,
            true,
            scores.iter().map(player_result).collect(),
        )
    };
    FinishedRound {
        language: Default::default(),
        id: RoundId(at),
        game: GameKind::Boggle,
        ended_at: at,
        calendar: Calendar::UTC,
        season_began: 0,
        statistics_after: RoundId::default(),
        record,
    }
}

fn hangman(at: Millis, outcome: Outcome, word: &str, misses: u32) -> FinishedRound {
    let credit = if outcome == Outcome::Won {
        Credit::NewWord
    } else {
        Credit::Points(0)
    };
    let player_result = PlayerResult {
        player: player("ann"),
        has_won: outcome == Outcome::Won,
        sum: Sum::default(),
        word: word.into(),
        word_points: 0,
        credit,
    };
    let record = Record {
        misses,
        par: Some(5),
        ..Record::new(outcome, true, vec![player_result])
    };
    FinishedRound {
        language: Default::default(),
        game: GameKind::Hangman,
        record,
        ..boggle(at, &[])
    }
}

fn altered(mut round: FinishedRound, change: impl FnOnce(&mut Record)) -> FinishedRound {
    change(&mut round.record);
    round
}

fn running(name: &str, now: Millis) -> Session {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    channel.viewer.now = now;
    channel.play(name, &["/hangman start", "e"]).session.clone()
}

async fn with_rounds(
    location: &Location,
    rounds: impl IntoIterator<Item = FinishedRound>,
) -> Store {
    let store = Store::open(location).await.unwrap();
    for round in rounds {
        finish(&store, CHANNEL, &round).await;
    }
    store
}

async fn save(
    store: &Store,
    place: Place,
    session: &Session,
    finished: Option<&FinishedRound>,
) -> Result<()> {
    let after = &store.load(place.session, TODAY).await?.saved;
    store
        .save(&Saving {
            place,
            anchor: None,
            after,
            session,
            finished,
            finished_match: None,
        })
        .await
        .map(drop)
}

async fn finish(store: &Store, place: Place, round: &FinishedRound) {
    save(store, place, &Session::default(), Some(round))
        .await
        .unwrap();
}

async fn ranks(store: &Store, game: GameKind, period: Period, caller: &str) -> String {
    let contest = StandingsKey {
        home: CHANNEL.home,
        contest: game.name(),
        period,
        today: TODAY / DAY,
    };
    let board =
        crate::features::standings::queries::leaderboard(store, contest, player(caller).id, 2)
            .await
            .unwrap();
    let entries = board.top.iter().chain(&board.own);
    entries
        .map(|s| format!("{} {} {}", s.rank, s.player.name, s.score))
        .collect::<Vec<_>>()
        .join(", ")
}

async fn erase(store: &Store, name: &str, at: Millis) {
    let player = player(name).id;
    store.erase(Erasure { player, at }, at, None).await.unwrap();
    store.finish_erasures().await.unwrap();
}

async fn count(store: &Store, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql)
        .fetch_one(&store.pool)
        .await
        .unwrap()
}
