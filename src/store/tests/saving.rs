use std::sync::Arc;

use futures_util::future::join_all;

use super::*;
use crate::{
    boggle::Solver,
    features::testing::{CHANNEL, TestChannel, packs, player},
    games::Packs,
    session::{CardEvent, Input},
    words::Dictionary,
};

on_both!(
    a_round_is_saved_whole_and_once,
    a_save_that_landed_unseen_is_found_out_and_a_stale_one_is_refused,
    a_stale_save_fails_alone_in_its_batch,
    a_long_round_comes_back_whole_and_each_chunk_is_written_once,
    a_session_with_a_missing_chunk_is_set_aside_with_the_others,
);

const START: &str = "/boggle start board:pers/latg/sine/ters";

fn plain<'a>(place: Place, after: &'a SavedState, session: &'a Session) -> Saving<'a> {
    Saving {
        place,
        anchor: None,
        after,
        session,
        finished: None,
        finished_match: None,
    }
}

async fn a_round_is_saved_whole_and_once(location: Location) {
    let round = boggle(TODAY, &[("ann", 3)]);
    let store = with_rounds(&location, [round.clone(), round]).await;
    let clashing = boggle(TODAY + 1, &[("ann", 1), ("ann", 1)]);
    let refused = save(&store, CHANNEL, &running("ann", TODAY), Some(&clashing)).await;
    assert!(refused.unwrap_err().wrote_nothing());
    assert_eq!(
        *store.load(CHANNEL.session, TODAY).await.unwrap().session,
        Session::default()
    );
    assert_eq!(count(&store, "SELECT COUNT(*) FROM rounds").await, 1);
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "bob").await,
        "1 ann 3"
    );
}

async fn a_save_that_landed_unseen_is_found_out_and_a_stale_one_is_refused(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let (session, other, round) = (
        running("ann", 1),
        running("bob", 1),
        boggle(TODAY, &[("ann", 3)]),
    );
    let mut after = SavedState::default();
    for finished in [Some(&round), Some(&round), None] {
        let saving = |session| Saving {
            finished,
            ..plain(CHANNEL, &after, session)
        };
        store.save(&saving(&session)).await.unwrap();
        let saved = store.save(&saving(&session)).await.unwrap();
        assert!(matches!(
            store.save(&saving(&other)).await,
            Err(Error::Overtaken)
        ));
        after = saved;
    }
    let stored = store.load(CHANNEL.session, TODAY).await.unwrap();
    assert_eq!((&*stored.session, stored.saved.revision), (&session, 3));
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::All, "bob").await,
        "1 ann 3"
    );
}

async fn a_stale_save_fails_alone_in_its_batch(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let places = Vec::from_iter((1..=150).map(|key| Place {
        session: SessionKey(key),
        ..CHANNEL
    }));
    let (packs, words) = rich_board(200);
    let first = TestChannel::new(&packs)
        .play("ann", &[START])
        .session
        .clone();
    let mut saves = Vec::new();
    let finding = |place: Place| {
        let finds =
            words[place.session.0 as usize..][..place.session.0 as usize % 3 * 10].join(" ");
        TestChannel::new(&packs)
            .play("bob", &[START, &finds])
            .session
            .clone()
    };
    for &place in &places {
        let saved = store
            .save(&plain(place, &SavedState::default(), &first))
            .await;
        saves.push((place, saved.unwrap(), finding(place)));
    }
    save(&store, places[7], &first, None).await.unwrap();
    let outcomes = join_all(
        saves
            .iter()
            .map(async |(place, after, session)| store.save(&plain(*place, after, session)).await),
    );
    for ((place, _, session), outcome) in saves.iter().zip(outcomes.await) {
        let (is_stale, stored) = (
            *place == places[7],
            store.load(place.session, TODAY).await.unwrap(),
        );
        assert_eq!(matches!(outcome, Err(Error::Overtaken)), is_stale);
        assert_eq!(&*stored.session, if is_stale { &first } else { session });
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_locked_row_holds_up_only_its_own_session() {
    let location = Location::Postgres(postgres::new_postgres_database().await);
    let store = Store::open(&location).await.unwrap();
    let (first, second) = (running("ann", 1), running("bob", 1));
    for place in [CHANNEL, ELSEWHERE] {
        save(&store, place, &first, None).await.unwrap();
    }
    let mut other_hand = store.pool.begin().await.unwrap();
    let lock = sqlx::query("SELECT 1 FROM sessions WHERE channel = $1 FOR UPDATE");
    let lock = lock.bind(CHANNEL.session.0).execute(&mut *other_hand);
    lock.await.unwrap();
    let free = async {
        let waiting = "SELECT COUNT(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        while count(&store, waiting).await == 0 {}
        let saved = save(&store, ELSEWHERE, &second, None).await;
        other_hand.rollback().await.unwrap();
        saved
    };
    tokio::try_join!(save(&store, CHANNEL, &second, None), free).unwrap();
}

#[test]
fn chunked_lists_keep_the_names_and_the_chunk_size_that_they_are_stored_with() {
    let (packs, words) = rich_board(17);
    let mut channel = TestChannel::new(&packs);
    channel.play("ann", &[START, &words[..16].join(" "), "/boggle done"]);
    channel.play("ann", &["/match start game:boggle rounds:2"]);
    let chunked_lists = channel.session.chunked_lists();
    assert_eq!(
        Vec::from_iter(chunked_lists.iter().map(|(name, _)| *name)).join(", "),
        "hangman played entries, boggle last finds, boggle last hints, players, boggle finds, boggle hints, \
         match players, match scores"
    );
    let chunk = chunked_lists[1].1.chunks()[0].to_json().unwrap();
    let items: Vec<serde_json::Value> = serde_json::from_str(&chunk).unwrap();
    assert_eq!(items.len(), 16);
}

async fn a_long_round_comes_back_whole_and_each_chunk_is_written_once(location: Location) {
    let (store, (packs, words)) = (Store::open(&location).await.unwrap(), rich_board(100));
    let mut channel = TestChannel::new(&packs);
    channel.play("host", &[START]);
    let mut saved = SavedState::default();
    let mut check = async |session: &Session| {
        saved = store.save(&plain(CHANNEL, &saved, session)).await.unwrap();
        assert_eq!(
            *store.load(CHANNEL.session, TODAY).await.unwrap().session,
            *session
        );
        assert!(count(&store, "SELECT CAST(LENGTH(state) AS BIGINT) FROM sessions").await < 3500);
    };
    for (seat, word) in words[..99].iter().enumerate() {
        check(&channel.play(&format!("player{seat}"), &[word]).session).await;
        // A space is no part of the JSON, and shows that the row was left alone.
        store
            .pool
            .execute("UPDATE chunks SET items = items || ' '")
            .await
            .unwrap();
    }
    let untouched = "SELECT COUNT(*) FROM chunks WHERE items LIKE '%    '";
    assert_eq!(count(&store, untouched).await, 12);

    let erasure = Erasure {
        player: player("player3").id,
        at: Millis::MAX,
    };
    channel.take(&Input::Forget(erasure));
    check(&channel.session).await;
    assert_eq!(
        count(
            &store,
            r#"SELECT COUNT(*) FROM chunks WHERE items LIKE '%"player3"%'"#
        )
        .await,
        0
    );

    channel.play("host", &["/boggle done"]);
    let round = channel.view.as_ref().unwrap().info.id;
    channel.take(&Input::CardEvent(CardEvent::Closed(round)));
    check(&channel.play("host", &[START]).session).await;
    assert_eq!(
        count(
            &store,
            "SELECT COUNT(*) FROM chunks WHERE items LIKE '%player%'"
        )
        .await,
        0
    );
    store.delete_session(CHANNEL.session).await.unwrap();
    assert_eq!(count(&store, "SELECT COUNT(*) FROM chunks").await, 0);
}

async fn a_session_with_a_missing_chunk_is_set_aside_with_the_others(location: Location) {
    let (store, (packs, words)) = (Store::open(&location).await.unwrap(), rich_board(40));
    let mut channel = TestChannel::new(&packs);
    channel.play("ann", &[START, &words[..39].join(" ")]);
    save(&store, CHANNEL, &channel.session, None).await.unwrap();
    store
        .pool
        .execute("DELETE FROM chunks WHERE number = 0")
        .await
        .unwrap();
    assert_eq!(
        *store.load(CHANNEL.session, TODAY).await.unwrap().session,
        Session::default()
    );
    let kept: String = sqlx::query_scalar("SELECT state FROM set_aside")
        .fetch_one(&store.pool)
        .await
        .unwrap();
    assert!(kept.contains(&format!("{:?}", words[20])), "{kept}");
}

/// Packs with just this many words, all on the board.
fn rich_board(count: usize) -> (Arc<Packs>, Vec<String>) {
    let grid = "pers/latg/sine/ters".parse().unwrap();
    let mut words = Solver::new(&Dictionary::built_in()).words(&grid, 7);
    words.truncate(count);
    (packs(&words.join(" ")), words)
}

#[tokio::test]
async fn sqlite_syncs_every_commit() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("games.db")))
        .await
        .unwrap();
    const FULL: i64 = 2;
    assert_eq!(count(&store, "PRAGMA synchronous").await, FULL);
}
