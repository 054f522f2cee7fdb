use super::queries::MAX_LISTS;
use crate::{
    features::{
        suggest,
        testing::{BUILT_IN, CHANNEL, TestChannel, button, said, wait_for},
    },
    ids::ServerId,
    play::{Home, Place, UnfinishedCommand},
    time::SECOND,
};

fn channel() -> TestChannel {
    TestChannel::new(&BUILT_IN)
}

#[test]
fn a_list_is_for_moderators_to_edit_and_for_anyone_in_its_server_to_play() {
    let mut channel = channel();
    let saved = channel.save_list("name:*Año* @everyone language:es", "niño = boy");
    assert!(
        saved.contains(r"**\*Año\* everyone**, with 1 entry (Español)"),
        "{saved}"
    );
    assert!(
        channel
            .ask("ann", &button(&saved, "Play hangman"))
            .contains("boy")
    );
    assert!(
        channel
            .play("ann", &["n", "ñ"])
            .card()
            .contains("`n - ñ -`")
    );
    for line in [
        "edit x",
        "show",
        "delete x",
        "save name:x language:en rev:0 lines:x",
        "reopen x",
        "deleted name:x revision:1",
    ] {
        assert_eq!(
            channel.ask("ann", &format!("/wordlist {line}")),
            "You need Manage Messages for that."
        );
    }
    assert!(
        channel
            .ask("mod", "/wordlist show *ANO* everyone")
            .contains("**niño**: boy")
    );
    assert!(
        channel
            .ask("mod", "/moderate show")
            .contains(r"mod edited the list **\*Año\* everyone**")
    );

    channel.play("ann", &["/hangman stop"]).place.home = Home::Server(ServerId(2));
    assert!(
        channel
            .ask("ann", &button(&saved, "Play hangman"))
            .starts_with("I have no theme called")
    );
}

#[test]
fn a_list_hides_the_built_in_theme_of_its_name_in_play_and_in_completion() {
    let mut channel = channel();
    let suggested = |channel: &TestChannel, typed: &str, language: &str| {
        let options = vec![
            ("theme".into(), typed.into()),
            ("language".into(), language.into()),
        ];
        let command = UnfinishedCommand {
            path: "hangman start".into(),
            options,
            focused: "theme".into(),
        };
        let (services, viewer) = (channel.services.clone(), channel.viewer);
        let found = wait_for(async move {
            suggest(&services, CHANNEL.home, &command, viewer)
                .await
                .unwrap()
        });
        Vec::from_iter(
            found
                .into_iter()
                .map(|found| format!("{}={}", found.label, found.value)),
        )
        .join(" ")
    };
    assert_eq!(suggested(&channel, "ANI", ""), "Animals=animals");
    channel.save_list("ANIMALS", "Pikachu");
    channel.save_list("Spanish", "gato");
    assert_eq!(
        suggested(&channel, "ani", "en"),
        "ANIMALS=ANIMALS Spanish=Spanish"
    );
    assert!(
        channel
            .play("ann", &["/hangman start theme:animals", "/hangman stop"])
            .card()
            .contains("Pikachu")
    );
}

#[test]
fn bad_lines_are_named_the_rest_are_saved_and_the_text_is_offered_back() {
    let mut channel = channel();
    let typed = "one\n1984\nbull shit\ntwo";
    let reply = channel.save_list("x", typed);
    assert!(
        reply.contains("with 2 entries") && reply.contains("Line 2, “1984”: it has no letter"),
        "{reply}"
    );
    assert!(
        reply.contains("Line 3, “•••••••••”: it has a blocked word"),
        "{reply}"
    );
    let [again, stored] =
        [&button(&reply, "Edit my text"), "/wordlist edit x"].map(|line| channel.form("mod", line));
    assert_eq!(
        [&again, &stored].map(|form| form.fields[0].value.clone().unwrap()),
        [typed, "one\ntwo"]
    );
    assert_ne!(again.line, stored.line);

    assert!(
        channel
            .save_list("x", "42")
            .starts_with("I didn't save **x**: it has nothing")
    );
    assert!(channel.ask("mod", "/wordlist show x").contains("one · two"));
}

#[test]
fn a_save_from_an_outdated_form_overwrites_nothing() {
    let (mut channel, name) = (channel(), "n".repeat(32));
    for theirs in ["first", "second"] {
        let outdated = channel
            .wait(SECOND)
            .form("mod", &format!("/wordlist edit {name}"));
        channel.save_list(&name, theirs);
        let reply = said(&channel.submit("mod", &outdated, "mine"));
        assert!(reply.contains("somebody else has changed it"), "{reply}");
        assert!(
            channel
                .ask("mod", &button(&reply, "See the saved list"))
                .contains(theirs)
        );
        let again = channel.form("mod", &button(&reply, "Edit my text"));
        assert_eq!(again.fields[0].value.as_deref(), Some("mine"));
        assert!(said(&channel.submit("mod", &again, "mine")).starts_with("Saved"));
    }
}

#[test]
fn a_server_has_at_most_fifty_lists_and_deletes_one_after_a_confirmation() {
    let mut channel = channel();
    (0..MAX_LISTS).for_each(|number| {
        assert!(
            channel
                .save_list(&format!("list {number}"), "word")
                .starts_with("Saved")
        )
    });
    assert!(
        channel
            .save_list("one more", "word")
            .contains("has 50 lists already")
    );
    let outdated = button(
        &channel.ask("mod", "/wordlist delete list 7"),
        "Yes, delete it",
    );
    assert!(channel.save_list("list 7", "other").starts_with("Saved"));
    assert!(channel.ask("mod", &outdated).contains("left it alone"));
    let yes = button(
        &channel.ask("mod", "/wordlist delete list 7"),
        "Yes, delete it",
    );
    assert_eq!(channel.ask("mod", &yes), "**list 7** is deleted.");
    assert!(channel.save_list("one more", "word").starts_with("Saved"));
    assert!(!channel.ask("mod", "/wordlist show").contains("**list 7**"));
}

#[test]
fn a_match_keeps_the_entries_that_it_began_with() {
    let mut channel = channel();
    channel.save_list("class", "alpha\nbravo");
    channel.play("ann", &["/match start hangman rounds:2 theme:class"]);
    channel.save_list("class", "charlie");
    channel.play("ann", &["alpha", "bravo"]).wait(10 * SECOND);
    let yes = button(
        &channel.ask("mod", "/wordlist delete class"),
        "Yes, delete it",
    );
    let card = channel
        .play("mod", &[&yes])
        .play("ann", &["alpha", "bravo"])
        .card();
    assert!(
        card.contains("final scores") && channel.finished.len() == 2,
        "{card}"
    );
}

#[test]
fn a_line_that_is_too_long_for_a_button_still_plays_again() {
    let (mut channel, name) = (channel(), "n".repeat(32));
    channel.save_list(&name, "alpha");
    let start = format!(
        "/hangman start length:5 lives:26 count:true mode:perfect explain:true players:me theme:{name}"
    );
    let again = button(
        &channel.play("ann", &[&start, "/hangman stop"]).card(),
        "Play again",
    );
    assert!(channel.ask("ann", &again).contains(&name));
}

#[test]
fn only_the_terminal_plays_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut channel, start) = (
        channel(),
        format!("/hangman start theme:{}", file.path().display()),
    );
    std::fs::write(&file, "\u{feff}1. ice cream\tcold\r\n").unwrap();
    assert!(channel.ask("ann", &start).starts_with("I have no theme"));
    channel.place = Place::TERMINAL;
    assert!(channel.ask("ann", &start).contains("Clue: **cold**"));
    channel.play("ann", &["/hangman stop"]);
    for (bytes, cause) in [
        (&b"one\n2"[..], "Line 2"),
        (b"caf\xe9", "not UTF-8"),
        (b"", "nothing that I can play"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        assert!(channel.ask("ann", &start).contains(cause), "{cause}");
    }
}
