//! Boggle's rules as a session applies them: what counts, when a round ends, and who is ranked.

use crate::{
    features::testing::{BUILT_IN, CHANNEL, GHOST_START, GHOST_WORDS, TestChannel, packs, player},
    games::boggle::view::words_on,
    play::{Mark, WordRules},
    session::{Input, Session},
    time::SECOND,
    words::Dictionary,
};

#[test]
fn a_list_has_at_most_two_hundred_words() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    channel.send("ann", GHOST_START);
    assert_eq!(
        channel
            .send("ann", &format!("/guess {}", "host ".repeat(200)))
            .guesses,
        200
    );
    assert!(
        channel
            .ask("ann", &format!("/guess {}", "host ".repeat(201)))
            .contains("at most 200")
    );
    channel.card();
    assert_eq!(channel.send("ann", &"ghost ".repeat(201)).guesses, 0);
    assert!(channel.card().contains("none counted"));
}

#[test]
fn a_round_of_a_minute_warns_once_when_thirty_seconds_are_left() {
    for (seconds, warns) in [(59, false), (60, true)] {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel
            .play("ann", &[&format!("/boggle start seconds:{seconds}")])
            .wait((seconds - 30) * SECOND - 1);
        assert_eq!(
            channel.session.wake_at(CHANNEL) == Some(channel.viewer.now + 1),
            warns
        );
        assert!(!channel.card().contains("Last 30"));
        assert_eq!(channel.wait(1).card().contains("Last 30"), warns);
        assert_eq!(
            channel.session.wake_at(CHANNEL),
            Some(channel.viewer.now + 30 * SECOND)
        );
    }
}

#[test]
fn a_round_ends_only_when_the_bonus_words_are_found_too() {
    let words = words_on("stre/zzza/zzzm/zzzz");
    let dictionary = Dictionary::built_in();
    let (common, rare): (Vec<_>, Vec<_>) = words
        .into_iter()
        .partition(|word| dictionary.is_common(word));
    for secret in [false, true] {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel.send(
            "ann",
            &format!("/boggle start board:stre/zzza/zzzm/zzzz secret:{secret}"),
        );
        for name in ["ann", "bob"] {
            assert_eq!(
                channel
                    .play(name, &[&format!("/guess {}", common.join(" "))])
                    .ending(),
                None
            );
        }
        let card = channel
            .play("ann", &[&format!("/guess {}", rare.join(" "))])
            .card();
        let progress = format!(
            "**{0} of {0}** · +{1} bonus\n🎉 **Clean sweep!** You found every single word",
            common.len(),
            rare.len()
        );
        assert!(card.contains(&progress), "{card}");
    }
}

#[test]
fn chat_words_get_a_verdict_only_if_they_score_and_a_mixed_list_no_plain_tick() {
    let packs = packs("ghost host thin whoa wait thanks");
    let mut channel = TestChannel::new(&packs);
    channel.send("ann", "/boggle start board:whoa/ttsh/nihg/zzzz");
    let mut mark = |text| channel.send("ann", text).reaction.map(|(_, mark)| mark);
    assert_eq!(
        ["thanks", "Wow!", "lol", "whoa", "whoa"].map(&mut mark),
        [None, None, None, Some(Mark::Hit), None]
    );
    assert_eq!(
        ["host zebra", "thin lol"].map(mark),
        [Some(Mark::Mixed), Some(Mark::Hit)]
    );
}

#[test]
fn a_ragged_board_is_refused_by_its_row() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let answer = channel.ask("ann", "/boggle start board:rhldn htg iphs nmjo");
    assert!(
        answer.contains("row 1 has 5 letters") && answer.contains("rhld/nhtg/iphs/nmjo"),
        "{answer}"
    );
    assert!(!channel.session.is_running());
}

#[test]
fn a_round_that_an_earlier_release_stored_is_counted_afresh() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    channel.session = <Session as crate::store::Versioned>::read(
        3,
        include_str!("../../../../../tests/fixtures/format-3/sessions/boggle-running.json"),
    )
    .unwrap();
    channel.take(&Input::Resume(Vec::new()));
    assert!(channel.card().contains(" of 5**"));
}

#[test]
fn a_player_who_is_barred_in_mid_round_loses_their_words_and_their_place() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    channel
        .play("troll", &[GHOST_START, "ghost rhldgthniphsojmn"])
        .card();
    channel.set(|settings| settings.moderation.barred.extend([player("troll").id]));
    assert!(channel.ask("troll", "/boggle done").contains("barred"));
    let card = channel.play("ann", &["ghost", "/boggle done"]).card();
    assert!(
        card.contains("Players 2, computer") && !card.contains("troll"),
        "{card}"
    );
}

#[test]
fn a_servers_lists_add_words_and_hide_them_even_in_mid_round() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    channel.play("ann", &[GHOST_START, "thin"]).card();
    channel.feed.drop_earlier();
    let list = |words: &str| words.split(' ').map(String::from).collect();
    channel.set(|settings| {
        settings.moderation.words = WordRules::new(list("sgth absent"), list("ghost thin zebra"))
    });
    let live = channel
        .play("ann", &["sgth", "ghost", "zebra", "absent"])
        .card();
    assert!(
        live.contains("**sgth** +1") && live.contains("0 of 3") && live.contains("+1 bonus"),
        "{live}"
    );
    channel.feed.drop_earlier();
    let all = [
        live,
        channel.play("ann", &["/boggle done"]).card(),
        channel.ask("ann", "/boggle words"),
    ]
    .concat();
    assert!(
        ["ghost", "thin ", "*thin", "zebra"]
            .iter()
            .all(|word| !all.contains(word)),
        "{all}"
    );
}

#[test]
fn a_servers_defaults_apply_are_ranked_and_can_be_overridden_again() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let card = channel
        .play("mod", &["/settings computer:easy seconds:300"])
        .ask("ann", "/boggle start");
    assert!(
        card.contains("easy computer")
            && card.contains("<t:1800000300:R>")
            && !card.contains("Not ranked")
    );
    let card = channel
        .play(
            "ann",
            &[
                "/boggle done",
                "/boggle start computer:perfect",
                "/boggle done",
            ],
        )
        .card();
    assert!(card.contains("[Play again] boggle start computer:perfect\n"));
}

#[test]
fn a_typed_board_spells_no_blocked_word_of_four_letters() {
    for (options, is_refused) in [
        ("board:zzzz/kcuf/zzzz/zzzz", true),
        ("board:fuck/zzzz/zzzz/zzzz language:de", true),
        ("board:goy/zzz/zzz", false),
        ("board:pers/latg/sine/ters", false),
    ] {
        let answer = TestChannel::new(&BUILT_IN).ask("ann", &format!("/boggle start {options}"));
        assert_eq!(answer.contains("blocked word"), is_refused, "{answer}");
    }
}

#[test]
fn no_word_that_any_language_blocks_can_be_allowed() {
    let mut channel = TestChannel::new(&BUILT_IN);
    for options in ["word:fuck language:fr", "word:Arschloch"] {
        assert!(
            channel
                .ask("mod", &format!("/moderate allow {options}"))
                .contains("can't allow it")
        );
    }
    channel.set(|settings| {
        settings.moderation.words = WordRules::new(["arschloch".into()].into(), [].into())
    });
    channel.send("ann", "/boggle start board:ars/lhc/och");
    assert!(
        channel
            .ask("ann", "/guess arschloch")
            .contains("a word I know")
    );
}
