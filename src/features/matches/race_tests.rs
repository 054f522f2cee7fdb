use crate::{
    boggle::{Grid, Solver},
    cards::phone,
    features::testing::{BUILT_IN, TestChannel, button, grid_on, packs, player, said, shown},
    session::{Erasure, Input},
    time::{MINUTE, SECOND},
};

/// The board's common words, the longest first.
fn words_on(card: &str) -> Vec<String> {
    let (grid, dictionary): (Grid, _) = (
        grid_on(card).parse().unwrap(),
        &BUILT_IN.get(Default::default()).setup.dictionary,
    );
    let mut words = Solver::new(dictionary).words(&grid, 4);
    words.retain(|word| dictionary.is_common(word));
    words.sort_by_key(|word| std::cmp::Reverse(word.len()));
    words
}

#[test]
fn in_a_boggle_race_everyone_scores_their_own_words_and_none_shows_before_the_end() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let start = channel.ask("ann", "/match start boggle style:race rounds:2");
    let own = channel.ask("ann", &button(&start, "Play"));
    let words = words_on(&own);
    let (long, short) = (&words[0], words.last().unwrap());
    let form = channel.form("ann", &button(&own, "Guess"));
    assert!(said(&channel.submit("ann", &form, short)).contains("+1"));
    channel.wait(MINUTE).play("bob", &[long]);
    assert!(
        channel
            .ask("bob", &button(&start, "Play"))
            .contains("<t:1800000180:R>")
    );
    assert!(
        channel
            .ask("bob", &format!("/guess {short} {long}"))
            .contains(&format!("**{short}** +1"))
    );
    assert!(channel.ask("ann", "/boggle found").contains("Found **1 of"));

    let live = channel.card();
    assert!(
        live.contains(&format!("bob: {} points\nann: 1 point", long.len() - 2)),
        "{live}"
    );
    let public = format!(
        "{start} {live} {:?} {:?}",
        channel.view,
        channel.view.as_ref().unwrap().form(channel.viewer)
    );
    assert!(
        !public.contains("## ") && !public.contains("Grid") && !public.contains(long.as_str()),
        "{public}"
    );

    channel.viewer.now += 2 * MINUTE;
    let summary = shown(
        &channel.take(&Input::Tick).shows[0]
            .0
            .draw(&Default::default(), channel.viewer),
    );
    assert!(
        summary.contains("🥈 ann: 1 point")
            && summary.contains(&format!("Only bob found **{long}**")),
        "{summary}"
    );
    assert!(channel.card().contains("#2 ann: 1 point") && channel.finished.is_empty());
    assert!(channel.ask("ann", "/boggle words").contains("You found 2"));
    assert!(said(&channel.wait(10 * SECOND).submit("ann", &form, long)).contains("earlier round"));
}

#[test]
fn a_hangman_race_goes_by_misses_and_then_time() {
    let mut channel = TestChannel::new(&packs("cool"));
    channel.play("ann", &["/match start hangman style:race"]);
    for (name, guesses) in [
        ("ann", "z cool"),
        ("bob", "cool"),
        ("cy", "c o l"),
        ("dee", "o"),
        ("eve", "z"),
    ] {
        for guess in guesses.split(' ') {
            channel.wait(SECOND).send(name, &format!("/guess {guess}"));
        }
    }
    let live = channel.card();
    assert!(
        live.contains("dee: 2 to go, 0 misses") && !live.contains("cool") && !live.contains('`'),
        "{live}"
    );
    let table = channel.wait(172 * SECOND).card();
    assert!(
        table.contains(
            "#1 bob: 5 points\n#2 cy: 4 points\n#3 ann: 3 points\n#4 dee: 0 points\n#4 eve: 0"
        ),
        "{table}"
    );
}

#[test]
fn a_race_ends_early_only_once_two_or_more_are_done() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let play = button(
        &channel.ask("ann", "/match start boggle style:race"),
        "Play",
    );
    for name in ["troll", "bob"] {
        assert!(channel.wait(MINUTE).session.is_race());
        let done = button(&channel.ask(name, &play), "Done");
        let yes = button(&channel.ask(name, &done), "Yes, finish");
        assert!(channel.ask(name, &yes).contains("when the round ends"));
    }
    assert!(!channel.wait(20 * SECOND).session.is_race());
    assert!(
        TestChannel::new(&BUILT_IN)
            .ask("ann", "/match start boggle style:race seconds:0")
            .contains("needs a clock")
    );
}

#[test]
fn a_crowds_race_fits_a_phone_and_drops_the_barred_and_the_forgotten() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let play = button(
        &channel.ask("ann", "/match start boggle style:race"),
        "Play",
    );
    let words = words_on(&channel.ask("ann", &play));
    for (name, word) in (0..40)
        .map(|number| format!("player{number}"))
        .zip(words.iter().cycle())
    {
        channel.send(&name, &format!("/guess {word}"));
    }
    channel.set(|settings| settings.moderation.barred.extend([player("player0").id]));
    channel.take(&Input::Forget(Erasure {
        player: player("player1").id,
        at: channel.viewer.now + 1,
    }));
    let card = channel.page();
    assert!(
        card.height() <= phone::LIVE && card.body.contains("and 31 more"),
        "{}",
        card.body
    );
    assert!(!card.body.contains("player0:") && !card.body.contains("player1:"));
}

#[test]
fn a_shared_round_of_over_twelve_players_suggests_a_race_once() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let suggests = [12, 13, 13].map(|players| {
        let words = words_on(&channel.ask("ann", "/boggle start"));
        for (number, word) in words.iter().take(players).enumerate() {
            channel.send(&format!("player{number}"), word);
        }
        channel
            .play("ann", &["/boggle done"])
            .card()
            .contains("style:race")
    });
    assert_eq!(suggests, [false, true, false]);
}
