use super::*;
use crate::features::testing::CHANNEL;

on_both!(
    sessions_come_back_to_their_own_shard,
    an_unreadable_session_is_set_aside_and_holds_up_no_erasure,
    one_process_at_a_time_has_a_shard,
);

async fn sessions_come_back_to_their_own_shard(location: Location) {
    let session = running("Robert'); DROP TABLE sessions;-- 🎉", TODAY);
    let store = Store::open(&location).await.unwrap();
    let dm = Place {
        session: SessionKey(31),
        home: Home::Direct(UserId(1 << 22)),
    };
    let visited = Place {
        session: SessionKey(-41),
        home: Home::Visited(ChannelId(41)),
    };
    for place in [CHANNEL, ELSEWHERE, dm, visited, Place::TERMINAL] {
        save(&store, place, &session, None).await.unwrap();
    }
    let at_rest = Place {
        session: SessionKey(12),
        ..CHANNEL
    };
    save(&store, at_rest, &Session::default(), None)
        .await
        .unwrap();
    store.close().await;

    let store = Store::open(&location).await.unwrap();
    assert_eq!(
        *store.load(CHANNEL.session, TODAY).await.unwrap().session,
        session
    );
    for (shard, places) in [(0, vec![visited, CHANNEL, dm]), (1, vec![ELSEWHERE])] {
        let shards = Shards {
            first: shard,
            last: shard,
            count: 2,
        };
        let mut open = store.open_sessions(shards, TODAY).await.unwrap();
        open.sort_by_key(|(place, _)| place.session);
        assert!(open.into_iter().map(|(place, _)| place).eq(places));
    }
}

async fn an_unreadable_session_is_set_aside_and_holds_up_no_erasure(location: Location) {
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
        *store.load(CHANNEL.session, TODAY).await.unwrap().session,
        Session::default()
    );
    assert_eq!(
        store
            .open_sessions(Shards::all(1), TODAY + 1)
            .await
            .unwrap()
            .len(),
        0
    );
    assert_eq!(store.set_aside_channels().await.unwrap(), [11, 21]);

    let (terminals_player, at) = (UserId(0), 5);
    store
        .erase(
            Erasure {
                player: terminals_player,
                at,
            },
            at,
            None,
        )
        .await
        .unwrap();
    assert_eq!(store.set_aside_channels().await.unwrap(), [11, 21]);
    erase(&store, "ann", at).await;
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    assert_eq!(store.erasures().await.unwrap(), []);
    assert_eq!(store.set_aside_channels().await.unwrap(), [0; 0]);
}

async fn one_process_at_a_time_has_a_shard(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let claim = async |first, last, count| {
        Claim::take(&store, &location, Shards { first, last, count }).await
    };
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
