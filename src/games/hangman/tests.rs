//! Hangman as a session plays it.

use insta::assert_snapshot;

use super::round::record;
use crate::{
    features::testing::{BUILT_IN, NINE, TestChannel, packs, player, shown, wait_for},
    ids::UserId,
    play::{Credit, Ending, History, Outcome},
    time::DAY,
};

#[test]
fn cards() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    assert_snapshot!(
        "hangman_first",
        channel.ask("ann", "/hangman start lives:3 count:true")
    );
    channel.play("ann", &["e", "o"]);
    assert_snapshot!(
        "hangman_live",
        channel
            .play("b_o_b", &["e", "boot", "/hangman hint"])
            .card()
    );
    assert_snapshot!(
        "hangman_won",
        channel.clone().play("ann", &["cool", "good"]).card()
    );
    assert_snapshot!("hangman_idle", channel.clone().wait(DAY).card());
    assert_snapshot!("hangman_lost", channel.play("ann", &["t", "c"]).card());
    assert_snapshot!("review", channel.ask("ann", "/hangman review"));

    channel.viewer.hears_typing = false;
    assert_snapshot!(
        "hangman_no_intent",
        channel.ask("ann", "/hangman start lives:1 mode:perfect players:me")
    );
    let history = History {
        rounds: 3,
        wins: 2,
        misses: 20,
        hints: 1,
        streak: 2,
        ..History::default()
    };
    assert_snapshot!(
        "hangman_stats",
        shown(&record::stats(&history, channel.viewer))
    );
}

#[test]
fn the_longest_game_fits_its_cards() {
    let (mut channel, name) = (TestChannel::new(&BUILT_IN), "*".repeat(32));
    channel.send(
        &name,
        "/hangman start 45 words:all players:me lives:26 count:true mode:perfect",
    );
    for letter in 'a'..='z' {
        channel.send(&name, &letter.to_string());
    }
    assert!(channel.card().contains("volcanoconiosis"));
    assert!(
        channel
            .ask(&name, "/hangman review")
            .contains("How I cheated")
    );
}

#[test]
fn giving_up_is_the_hosts_loss_alone() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    channel
        .play("ann", &["/hangman start"])
        .play("bob", &["e"])
        .play("ann", &["/hangman stop"]);
    let record = &channel.finished[0].record;
    assert_eq!(record.outcome, Outcome::Lost);
    assert!(
        record
            .results
            .iter()
            .map(|share| share.player.id)
            .eq([player("ann").id])
    );
}

#[test]
fn the_review_knows_only_the_words_that_the_game_held() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let number_before = |text: &str, tail: &str| -> usize {
        text.split(tail)
            .next()
            .unwrap()
            .rsplit([' ', '*'])
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let mut held = Vec::new();
    for _ in 0..3 {
        let dealt = number_before(
            &channel.ask("ann", "/hangman start 14 count:true"),
            " words left",
        );
        let review = channel
            .play("ann", &["e", "/hangman stop"])
            .ask("ann", "/hangman review");
        assert_eq!(number_before(&review, "** words, and never"), dealt);
        held.push(dealt);
    }
    assert_eq!(held, [held[0], held[0] - 1, held[0] - 2]);
}

#[test]
fn a_round_ends_cleanly_if_the_dictionary_changes_under_it() {
    let (before, after) = (packs(NINE), packs("cat"));
    for mode in ["evil", "perfect", "fair"] {
        let mut channel = TestChannel::new(&before);
        channel
            .play("ann", &[&format!("/hangman start mode:{mode}")])
            .restart_with(&after);
        assert_eq!(channel.play("ann", &["e"]).ending(), Some(Ending::Broken));
    }
}

#[test]
fn the_last_card_names_the_finisher_and_the_score_against_par() {
    let (even, uneven) = (
        packs("bat cat fat hat"),
        packs("bat cat fat ear eat era eta"),
    );
    let mut channel = TestChannel::new(&even);
    let card = channel
        .play("ann", &["/hangman start", "a", "t", "b", "c", "f"])
        .play("bob", &["h"])
        .card();
    assert!(
        card.contains("bob got") && card.contains("3 misses, **at par**"),
        "{card}"
    );

    let mut channel = TestChannel::new(&uneven);
    let card = channel
        .play("ann", &["/hangman start", "e", "a", "r", "t"])
        .card();
    assert!(card.contains("under par**"), "{card}");
}

#[test]
fn a_word_that_misses_by_one_letter_gets_a_free_hint_and_chat_gets_nothing() {
    let packs = packs("wow cow how now");
    let mut channel = TestChannel::new(&packs);
    channel
        .play("ann", &["/hangman start lives:9", "o", "z"])
        .card();
    for chat in ["lol", "wow", "zap", "!p", "-w-"] {
        assert!(channel.send("ann", chat).shows.is_empty(), "{chat}");
    }
    let card = channel.play("ann", &["caw", "zow"]).card();
    assert!(
        card.contains("letter 2 can't be a")
            && card.contains("letter 1 can't be z")
            && card.contains("**8 lives**")
    );
    assert!(
        channel
            .play("ann", &["cow", "how", "now", "wow"])
            .card()
            .contains("You win")
    );
}

#[test]
fn a_win_is_credited_to_those_who_helped_and_a_hint_unranks_only_its_asker() {
    let packs = packs("bat cat fat hat mat");
    let mut channel = TestChannel::new(&packs);
    channel
        .play("ann", &["/hangman start", "a"])
        .play("junk", &["z"])
        .play("bystander", &["/hangman hint"]);
    channel.play("bob", &["/hangman hint", "t", "m", "h", "f", "c", "b"]);
    let record = &channel.finished[0].record;
    let credits: Vec<_> = record
        .results
        .iter()
        .map(|share| (share.player.name.as_str(), share.credit))
        .collect();
    assert!(record.ranked);
    assert_eq!(
        credits,
        [
            ("ann", Credit::NewWord),
            ("junk", Credit::Points(0)),
            ("bob", Credit::Unranked)
        ]
    );
}

#[test]
fn a_review_is_worked_out_once_and_each_game_has_its_own() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    let mut review = |guess| {
        channel.play("ann", &["/hangman start", guess, "/hangman stop"]);
        let first = channel.ask("ann", "/hangman review");
        // With the one thread for slow answers taken, a second search would be refused.
        let services = channel.services.clone();
        let _taken = wait_for(async move { services.slow_answer_permit(UserId(1)).await.unwrap() });
        assert_eq!(channel.ask("bob", "/hangman review"), first);
        first
    };
    assert_ne!(review("e"), review("o"));
}

#[test]
fn a_host_who_starts_anew_has_given_up() {
    let packs = packs(NINE);
    for (starter, start, losers) in [
        ("ann", "/hangman start", &["ann"][..]),
        ("ann", "/match start hangman", &["ann"]),
        ("bob", "/hangman start", &[]),
    ] {
        let mut channel = TestChannel::new(&packs);
        channel
            .play("ann", &["/hangman start", "e"])
            .wait(180_000)
            .send(starter, start);
        let results = channel
            .finished
            .iter()
            .flat_map(|round| &round.record.results);
        assert_eq!(
            Vec::from_iter(results.map(|share| &share.player.name)),
            losers
        );
    }
}

#[test]
fn one_who_only_missed_has_played_but_not_won() {
    let packs = packs("cool");
    let mut channel = TestChannel::new(&packs);
    channel
        .play("bob", &["/hangman start", "z"])
        .play("ann", &["o", "cool"]);
    let results = channel.finished[0].record.results.iter();
    assert!(
        results
            .map(|share| (share.player.name.as_str(), share.has_won))
            .eq([("bob", false), ("ann", true)])
    );
}

#[test]
fn a_game_that_was_away_for_over_an_hour_is_not_ranked() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play("ann", &["/hangman start 6"]).away = 3_600_001;
    let card = channel
        .wait(3_600_001)
        .play("ann", &["e", "/hangman stop"])
        .card();
    assert!(card.contains("aren't ranked") && !channel.finished[0].record.ranked);
}

#[test]
fn the_words_that_are_left_are_counted_in_the_dictionary_that_is_in_play() {
    let (before, after) = (packs(NINE), packs("cool good"));
    let mut channel = TestChannel::new(&before);
    channel.send("ann", "/hangman start count:true");
    channel.restart_with(&after);
    channel.take(&crate::session::Input::Resume(Vec::new()));
    assert!(channel.card().contains("2 words left"));
}

#[test]
fn a_clue_may_neither_hold_the_word_nor_hide_a_blocked_one() {
    for (word, clue, answer) in [
        ("garden", "my GÄRDEN has roses", "gives the word away"),
        ("garden", "a gardener works here", "gives the word away"),
        ("garden", "g-a-r d\u{ad}e n", "gives the word away"),
        ("cat", "cats purr", "gives the word away"),
        ("cat", "fu\u{ad}ck", "blocked word"),
        ("cat", "a loca\u{ad}tion for fur", "Clue from"),
    ] {
        let said = TestChannel::new(&BUILT_IN)
            .ask("ann", &format!("/hangman set word:{word} clue:{clue}"));
        assert!(said.contains(answer), "{clue}: {said}");
    }
}

#[test]
fn wrong_words_stay_on_the_card_and_a_private_verdict_gives_the_pattern_and_the_lives() {
    let mut channel = TestChannel::new(&packs("light might night right sight tight fight"));
    channel
        .play("ann", &["/hangman start lives:9", "i", "night", "z"])
        .card();
    let answer = channel.ask("ann", "/guess q");
    assert!(
        answer.ends_with("## `- i - - -`\n**6 lives** · missed q z, night"),
        "{answer}"
    );
    assert!(channel.card().contains("missed q z, night"));
}

#[test]
fn the_gallows_is_a_thumbnail_that_narrows_no_long_pattern_and_can_be_left_out() {
    let card = |settings: &str, length: usize, pictures| {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel.viewer.pictures = pictures;
        channel
            .play("mod", &[settings, &format!("/hangman start {length}")])
            .page()
    };
    let [short, long] = [9, 10].map(|length| card("", length, true));
    assert!(short.picture.is_some() && short.banner.is_empty());
    assert!(long.picture.is_some() && long.banner.contains("- - -"));
    for bare in [
        card("/settings gallows:false", 12, true),
        card("", 12, false),
    ] {
        assert!(bare.picture.is_none() && bare.banner.is_empty() && !bare.body.contains("```"));
    }
}

#[test]
fn the_review_tells_three_moments_and_lists_the_rest_behind_a_button() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play(
        "ann",
        &[
            "/hangman start 6",
            "e",
            "a",
            "o",
            "i",
            "u",
            "s",
            "/hangman stop",
        ],
    );
    let guesses = |card: String| card.matches(['✅', '❌']).count();
    assert_eq!(guesses(channel.ask("ann", "/hangman review")), 3);
    assert_eq!(guesses(channel.ask("ann", "/hangman guesses")), 6);
    let review = channel.send("ann", "/hangman review").answer.unwrap();
    assert!(
        review.cards[0]
            .picture
            .as_ref()
            .unwrap()
            .drawing
            .png()
            .is_some()
    );
}
