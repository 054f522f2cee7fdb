use super::*;
use crate::features::{
    moderation::{
        action::{ModerationAction, ModerationChange},
        log,
        queries::last_round,
    },
    standings::queries::Profile,
    testing::{CHANNEL, player},
};

on_both!(
    statistics_cover_one_channel,
    leaderboards_rank_one_server_by_period,
    a_profile_sums_up_one_server,
    moderators_change_the_standings_of_one_server_only,
    weeks_begin_in_the_servers_own_zone,
    each_day_of_a_streak_is_that_of_its_own_moment,
    a_void_takes_back_just_what_was_credited,
    a_word_that_was_cleared_can_be_won_again,
    a_save_does_not_wait_for_reads,
);

async fn statistics_cover_one_channel(location: Location) {
    use Outcome::{Lost, Won};
    let games = [Won, Lost, Won, Won]
        .into_iter()
        .zip(1..)
        .map(|(end, at)| hangman(at, end, "good", 3));
    let renamed = altered(boggle(7, &[("ann", 4)]), |record| {
        record.results[0].player.name = "Ann".into()
    });
    let rounds = [
        boggle(5, &[("ann", 9)]),
        boggle(6, &[("ann", 1), ("bob", 2)]),
        renamed,
    ];
    let store = with_rounds(&location, games.chain(rounds)).await;
    finish(&store, ELSEWHERE, &hangman(9, Lost, "good", 9)).await;

    let games = store
        .history(CHANNEL.session, GameKind::Hangman, RoundId(0), UserId(0))
        .await
        .unwrap();
    assert_eq!(
        (games.rounds, games.wins, games.misses, games.streak),
        (4, 3, 12, 2)
    );
    let totals = |id, name: &str, rounds, points| PlayerTotals {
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
        contests: 2,
        player_count: 2,
        together: Sum {
            points: 7,
            words: 3,
        },
        computer: Sum {
            points: 100,
            words: 40,
        },
        players: vec![totals("ann", "Ann", 2, 5), totals("bob", "bob", 1, 2)],
        ..History::default()
    };
    assert_eq!(
        store
            .history(CHANNEL.session, GameKind::Boggle, RoundId(5), UserId(0))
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
    // Last month began on day 20,850.
    let past = "SELECT COUNT(*) FROM standings WHERE first_day BETWEEN 1 AND CASE period WHEN 'month' THEN 20849 ELSE 20870 END";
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
            (record.outcome, record.results[0].has_won) = (Outcome::Won, true)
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
    let best = |word: &str, figure| {
        Some(crate::play::Best {
            word: word.into(),
            language: Default::default(),
            figure,
        })
    };
    let boggle = Career {
        rounds: 2,
        wins: 1,
        sum: Sum {
            points: 9,
            words: 2,
        },
        best_round: 7,
        best_word: best("worth7", 7),
        ..Career::default()
    };
    let hangman = Career {
        rounds: 3,
        wins: 2,
        misses: 10,
        best_win: best("good", -2),
        ..Career::default()
    };
    let careers = vec![(GameKind::Boggle, boggle), (GameKind::Hangman, hangman)];
    let expected = Profile {
        name: "ann".into(),
        streak: 2,
        careers,
    };
    let profile = async |name| {
        crate::features::standings::queries::profile(
            &store,
            CHANNEL.home,
            player(name).id,
            &Calendar::UTC,
            TODAY,
        )
        .await
        .unwrap()
    };
    assert_eq!(
        (profile("ann").await, profile("bob").await),
        (expected, Profile::default())
    );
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
        let (action, settings) = (
            ModerationAction {
                named: Vec::new(),
                by: player("mod").id,
                at: TODAY + 9,
                measure,
                question: None,
            },
            store.settings(ServerId(1)).await.unwrap(),
        );
        crate::features::moderation::queries::moderate(&store, ServerId(1), &action, &settings)
            .await
            .unwrap();
    };
    let void = async || {
        moderate(ModerationChange::Void(
            CHANNEL.session,
            last_round(&store, CHANNEL.session).await.unwrap().unwrap(),
        ))
        .await
    };
    let boggle_ranks = async |period| ranks(&store, GameKind::Boggle, period, "cy").await;

    void().await;
    assert_eq!(
        ranks(&store, GameKind::Hangman, Period::Week, "bob").await,
        "1 ann 1"
    );
    assert_eq!(
        last_round(&store, CHANNEL.session)
            .await
            .unwrap()
            .unwrap()
            .id,
        RoundId(TODAY + 1)
    );
    finish(
        &store,
        CHANNEL,
        &boggle(TODAY + 3, &[("ann", 50), ("dee", 50)]),
    )
    .await;
    void().await;
    moderate(ModerationChange::Bar(player("cy").id)).await;
    assert_eq!(
        [
            boggle_ranks(Period::All).await,
            boggle_ranks(Period::Week).await
        ],
        ["1 ann 8, 2 bob 2", "1 bob 2, 2 ann 1"]
    );
    assert_eq!(boggle_ranks(Period::LastWeek).await, "1 ann 7");
    moderate(ModerationChange::Unbar(player("cy").id)).await;
    moderate(ModerationChange::Clear(player("ann").id)).await;
    assert_eq!(boggle_ranks(Period::All).await, "1 cy 30, 2 bob 2, 1 cy 30");

    moderate(ModerationChange::Ban("worth30".into())).await;
    let profile = crate::features::standings::queries::profile(
        &store,
        CHANNEL.home,
        player("cy").id,
        &Calendar::UTC,
        TODAY,
    )
    .await
    .unwrap();
    assert_eq!(profile.careers[0].1.best_word, None);
    moderate(ModerationChange::Season(0)).await;
    finish(&store, CHANNEL, &boggle(TODAY + 10, &[("bob", 4)])).await;
    finish(&store, CHANNEL, &boggle(TODAY + 11, &[("bob", 5)])).await;
    void().await;
    assert_eq!(boggle_ranks(Period::All).await, "1 bob 4");
    assert_eq!(
        count(&store, "SELECT COUNT(*) FROM standings WHERE home <> 1").await,
        9
    );
    assert_eq!(log::read(&store, ServerId(1)).await.unwrap().len(), 8);
    let of_past_season = "SELECT COUNT(*) FROM standings WHERE home = 1 AND season = 0";
    assert!(count(&store, of_past_season).await > 0);
    store.sweep(Shards::all(1), TODAY).await.unwrap();
    assert_eq!(count(&store, of_past_season).await, 0);
    assert_eq!(boggle_ranks(Period::All).await, "1 bob 4");
}

async fn weeks_begin_in_the_servers_own_zone(location: Location) {
    let sunday_night = TODAY - 2 * DAY - 30 * MINUTE;
    let in_berlin = FinishedRound {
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

async fn moderate(store: &Store, measure: ModerationChange) {
    let (by, settings) = (player("mod").id, store.settings(ServerId(1)).await.unwrap());
    let action = ModerationAction {
        named: Vec::new(),
        by,
        at: TODAY,
        measure,
        question: None,
    };
    crate::features::moderation::queries::moderate(store, ServerId(1), &action, &settings)
        .await
        .unwrap();
}

async fn each_day_of_a_streak_is_that_of_its_own_moment(location: Location) {
    // Half past eleven at night in Berlin, whose clocks go forward on day 20,905.
    let berlin = Calendar::of(Some("Europe/Berlin"));
    let late = |day: i64| berlin.start_of(day + 1) - 30 * MINUTE;
    let store = with_rounds(
        &location,
        (20_901..=20_906).map(|day| boggle(late(day), &[("ann", 1)])),
    )
    .await;
    let profile = crate::features::standings::queries::profile(
        &store,
        CHANNEL.home,
        player("ann").id,
        &berlin,
        late(20_906),
    );
    assert_eq!(profile.await.unwrap().streak, 6);
}

async fn a_void_takes_back_just_what_was_credited(location: Location) {
    let partly_ranked = altered(boggle(TODAY + 1, &[("ann", 9)]), |record| {
        record.results[0].credit = Credit::Points(4)
    });
    let won = hangman(TODAY + 2, Outcome::Won, "good", 1);
    let store = with_rounds(
        &location,
        [
            boggle(TODAY, &[("ann", 20)]),
            partly_ranked,
            won,
            boggle(TODAY + 3, &[]),
        ],
    )
    .await;
    assert_eq!(
        ranks(&store, GameKind::Boggle, Period::Week, "cy").await,
        "1 ann 24"
    );
    for (game, left) in [(GameKind::Hangman, ""), (GameKind::Boggle, "1 ann 20")] {
        let last = last_round(&store, CHANNEL.session).await.unwrap().unwrap();
        moderate(&store, ModerationChange::Void(CHANNEL.session, last)).await;
        for period in Period::KEPT {
            assert_eq!(ranks(&store, game, period, "cy").await, left);
        }
    }
}

async fn a_word_that_was_cleared_can_be_won_again(location: Location) {
    let store = with_rounds(&location, [hangman(TODAY, Outcome::Won, "good", 1)]).await;
    let cleared = last_round(&store, CHANNEL.session).await.unwrap().unwrap();
    moderate(&store, ModerationChange::Clear(player("ann").id)).await;
    finish(
        &store,
        CHANNEL,
        &hangman(TODAY + 1, Outcome::Won, "good", 1),
    )
    .await;
    moderate(&store, ModerationChange::Void(CHANNEL.session, cleared)).await;
    assert_eq!(
        ranks(&store, GameKind::Hangman, Period::All, "cy").await,
        "1 ann 1"
    );
}

async fn a_save_does_not_wait_for_reads(location: Location) {
    let (store, mut reads) = (Store::open(&location).await.unwrap(), Vec::new());
    for _ in 0..store.readers.options().get_max_connections() {
        let mut read = store.readers.begin().await.unwrap();
        read.execute("SELECT COUNT(*) FROM results").await.unwrap();
        reads.push(read);
    }
    let (session, finished) = (&Session::default(), Some(&boggle(TODAY, &[("ann", 1)])));
    let saving = Saving {
        place: CHANNEL,
        anchor: None,
        after: &SavedState::default(),
        session,
        finished,
        finished_match: None,
    };
    store.save(&saving).await.unwrap();
    assert_eq!(count(&store, "SELECT COUNT(*) FROM results").await, 1);
}
