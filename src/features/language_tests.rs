//! Playing in other languages, and for readers of other languages.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    shortcuts::PASS,
    testing::{GHOST_WORDS, TestChannel, said, setup},
    *,
};
use crate::{
    cards::{Form, Languages, Wording, fit},
    games::Packs,
    play::Ending,
    words::{
        Pool,
        testing::{PACKS, built_in},
    },
};

/// The built-in languages and Russian, with a few English words.
static MULTILINGUAL_PACKS: LazyLock<Arc<Packs>> = LazyLock::new(|| {
    let mut languages = Languages::new();
    languages.add_packs(Path::new(PACKS), check_pack).unwrap();
    Arc::new(Packs::new(
        Box::leak(Box::new(languages)),
        setup(GHOST_WORDS),
    ))
});

fn reading(code: &str) -> TestChannel {
    let mut channel = TestChannel::new(&MULTILINGUAL_PACKS);
    channel.viewer = channel.viewer.speaking(code.parse().unwrap());
    channel
}

fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

#[test]
fn cards_are_in_the_rounds_language_and_private_answers_in_the_players() {
    let mut channel = reading("en");
    let first = channel.ask(
        "ann",
        "/boggle start language:ES board:cor/oza/nñu rules:classic",
    );
    assert_has(&first, &["N  Ñ  U", "[Adivinar]"]);
    assert_eq!(
        channel.ask("ann", "/guess CORAZON"),
        "**Boggle**\n✅ **corazón** +5"
    );
    assert_has(
        &channel.ask("ann", "/boggle found"),
        &["Found so far", "corazón"],
    );
    assert_has(
        &channel
            .play("bob", &["corazón", "/boggle done"])
            .play("ann", &["/boggle done"])
            .card(),
        &[
            "[corazón](<https://es.wiktionary.org/wiki/corazón>)",
            "rules:classic language:es",
        ],
    );
    assert_has(
        &channel.ask("ann", "/boggle words"),
        &["All words", "**corazón**"],
    );
    assert_has(
        &channel.ask("ann", "/boggle show corazon"),
        &["es.wiktionary.org/wiki/corazón"],
    );
    assert_eq!(channel.finished[0].language.as_str(), "es");
}

#[test]
fn the_option_comes_before_the_servers_language_and_that_before_the_hosts() {
    let language = |setting: &str, option: &str| {
        let mut channel = reading("fr");
        channel.play(
            "mod",
            &[
                &format!("/settings {setting}"),
                &format!("/hangman start {option}"),
            ],
        );
        channel.view.unwrap().info.language.to_string()
    };
    assert_eq!(
        [
            language("", ""),
            language("language:nl", ""),
            language("language:nl", "language:pt-BR"),
            language("language:it", "")
        ],
        ["en", "nl", "pt", "en"]
    );
    for unknown in ["it", "Italiano"] {
        let refusal = reading("en").ask(
            "ann",
            &format!("/match start game:boggle language:{unknown}"),
        );
        assert_has(
            &refusal,
            &["I don't have that language", "es (Español)", "ru (Русский)"],
        );
    }
}

#[test]
fn what_the_whole_channel_reads_is_in_the_servers_language() {
    let mut channel = reading("en");
    channel.play("mod", &["/settings language:de"]);
    for line in [
        "/leaderboard",
        "/daily results",
        "/boggle stats",
        "/hangman stats",
    ] {
        let german = reading("de")
            .play("mod", &["/settings language:de"])
            .ask("ann", line);
        assert_eq!(channel.ask("ann", line), german);
        assert_ne!(reading("en").ask("ann", line), german);
    }
}

#[test]
fn a_german_umlaut_is_two_letters_and_typing_it_alone_is_free() {
    let mut channel = reading("en");
    channel.play("ann", &["/hangman set word:STRASSE language:de"]);
    assert_eq!(
        channel.ask("bob", "/guess Ä"),
        "**Hangman**\n💡 **ä** is written **ae** here; guess one letter at a time (free)\n## `- - - - - - -`\n**7 lives**"
    );
    assert_has(
        &channel.play("bob", &["ß", "s"]).card(),
        &["**ß**", "s - - - s s -", "**7 Leben**", "ae oe ue"],
    );
    assert_has(
        &channel.play("bob", &["straße"]).card(),
        &[
            "[Straße](<https://de.wiktionary.org/wiki/Straße>)",
            "hangman challenge language:de",
        ],
    );
}

#[test]
fn all_32_letters_play_and_missing_wording_is_english() {
    let mut channel = reading("ru");
    let card = channel.ask("ann", "/hangman start language:ru length:7 mode:perfect");
    assert_has(
        &card,
        &[
            "Виселица",
            "АБВГДЕЖЗИЙКЛМНОП\n",
            "РСТУФХЦЧШЩЪЫЬЭЮЯ",
            " lives",
        ],
    );
    let card = channel
        .play(
            "ann",
            &["Я", "ok", "привет", "ё", "ю", "ъ", "подъезд", "самолет"],
        )
        .card();
    assert_has(&card, &["ru.wiktionary.org/wiki/самолёт", "3 промаха"]);
    assert_has(&channel.ask("ann", "/hangman review"), &["**е**", "**я**"]);

    let card = channel
        .play(
            "ann",
            &[
                "/boggle start language:ru board:яаю/бло/док",
                "ЯБЛОК",
                "блок/док",
                "дурак",
            ],
        )
        .card();
    assert_has(
        &card,
        &[
            "Я  А  Ю",
            "**яблок** +2",
            "**блок** +1",
            "**док** needs 4+",
            "**•••••**",
        ],
    );
    assert_has(
        &reading("ru").ask("ann", "/boggle start language:ru board:abcdefghi"),
        &["А to Я"],
    );
}

#[test]
fn a_blocked_english_word_shows_only_in_a_language_that_has_it() {
    let verdict = |code: &str| {
        reading("en")
            .play(
                "ann",
                &[&format!("/boggle start board:aaa/aaa/aaa language:{code}")],
            )
            .ask("ann", "/guess dick")
    };
    assert!(built_in("en").is_blocked("dick"));
    assert_eq!(
        ["en", "es", "de"].map(|code| verdict(code).contains("dick")),
        [false, false, true]
    );
}

#[test]
fn a_definition_is_of_the_spelling_that_was_typed_if_that_has_accents() {
    for (typed, language, linked) in [
        ("Élève", "fr", "élève"),
        ("élevé", "fr", "élevé"),
        ("CORAZON!", "es", "corazón"),
        ("straße", "de", "Straße"),
        ("Maße", "de", "Maße"),
    ] {
        let answer = reading("en").ask("ann", &format!("/define word:{typed} language:{language}"));
        assert_has(
            &answer,
            &[&format!("//{language}.wiktionary.org/wiki/{linked}>")],
        );
    }
}

#[test]
fn a_round_whose_pack_is_gone_ends_with_no_loss() {
    let without = testing::packs(GHOST_WORDS);
    for start in [
        "/hangman start",
        "/boggle start",
        "/match start game:boggle",
    ] {
        let mut before = reading("en");
        before.play("ann", &[&format!("{start} language:ru"), "о"]);
        let mut after = TestChannel {
            session: before.session,
            ..TestChannel::new(&without)
        };
        after.play("ann", &["а", "/hangman review", "/boggle words"]);
        assert!(
            after.ending() == Some(Ending::Broken)
                && after.finished.is_empty()
                && !after.session.is_running()
        );
    }
}

fn assert_fits(form: &Form) {
    let labels = form.fields.iter().map(|field| &field.label);
    for label in labels.chain([&form.title]) {
        assert!(fit::size(label) <= 45, "{label}");
    }
}

/// Plays a round with many players. `said` and `card` check each card against Discord's limits.
fn play_a_crowded_round(channel: &mut TestChannel, start: &str, guesses: &[String]) {
    let name = |seat: usize| format!("{seat:02}{}", "_".repeat(30));
    channel.ask(&name(0), start);
    assert!(channel.session.is_running(), "{start}");
    assert_fits(&channel.view.as_ref().unwrap().form(channel.viewer));
    for (turn, guess) in guesses.iter().enumerate() {
        channel.ask(&name(turn % 40), &format!("/guess {guess}"));
        if turn % 25 == 0 {
            channel.card();
        }
    }
    let commands = games::feature().commands;
    let specs = commands
        .iter()
        .map(|command| &command.spec)
        .filter(|spec| !spec.path.ends_with("start"));
    // Each command is given while the round runs, and again once it has been stopped.
    for spec in specs.clone().chain(specs) {
        let reply = channel
            .send(&name(0), &format!("/{}", spec.path))
            .answer
            .unwrap();
        said(&reply);
        reply.form.inspect(assert_fits);
        channel.card();
    }
    channel.send("mod", "/match stop");
    channel.card();
}

#[test]
fn every_mode_plays_and_every_card_fits_in_every_language() {
    for Wording { language, .. } in Languages::built_in().iter() {
        let (code, mut channel) = (language.code, TestChannel::new(&testing::BUILT_IN));
        channel.viewer = channel.viewer.speaking(code);
        channel.play("mod", &[&format!("/settings language:{code}")]);
        let dictionary = &testing::BUILT_IN.get(code).setup.dictionary;
        let rich = "serst/ainel/terad/snoti/aemrs";
        let on_board = crate::boggle::Solver::new(dictionary).words(&rich.parse().unwrap(), 4);
        let long = dictionary
            .of_length(16, Pool::All)
            .take(60)
            .map(String::from);
        let words = Vec::from_iter(long.chain(on_board.into_iter().rev().step_by(7)).take(200));
        let letters = Vec::from_iter(
            language
                .alphabet
                .letters()
                .iter()
                .rev()
                .map(char::to_string),
        );
        for (start, guesses) in [
            (
                format!("/boggle start board:{rich} computer:normal"),
                &words[..],
            ),
            (
                format!("/boggle start board:{rich} secret:true rules:classic"),
                &words[58..61],
            ),
            (
                "/match start game:boggle size:5 rounds:10".into(),
                &words[..5],
            ),
            (
                "/hangman start length:16 words:all lives:26 count:true".into(),
                &letters,
            ),
            ("/hangman start length:11 mode:perfect".into(), &letters),
            ("/match start game:hangman mode:fair".into(), &letters),
        ] {
            play_a_crowded_round(&mut channel, &format!("{start} language:{code}"), guesses);
        }
        let specs = commands().map(|command| &command.spec);
        for spec in specs
            .filter(|spec| !spec.path.ends_with("start") && ![PASS, "again"].contains(&spec.path))
        {
            assert!(!channel.ask("mod", &format!("/{}", spec.path)).is_empty());
        }
        assert!(channel.ask("mod", "/help").contains("/boggle start"));
    }
}

#[test]
fn every_choice_that_is_a_word_has_a_gloss_in_every_other_built_in_language() {
    for wording in Languages::built_in().iter().skip(1) {
        for option in listed().flat_map(|(spec, _)| &spec.options) {
            let crate::play::OptionKind::Choice(names) = option.kind else {
                continue;
            };
            for name in names
                .iter()
                .filter(|&&name| name.parse::<u8>().is_err() && name != "boggle")
            {
                assert!(
                    wording.gloss(option.about, name).is_some(),
                    "{wording:?} {} {name}",
                    option.name
                );
            }
        }
    }
}

#[test]
fn a_dutch_ij_is_answered_as_two_letters_and_is_free() {
    for typed in ["ij", "IJ", "ĳ", "/guess ij"] {
        let mut channel = reading("nl");
        channel.play("ann", &["/hangman start language:nl lives:5", typed]);
        assert_has(
            &channel.card(),
            &["**ij** is hier twee letters", "**5 levens**"],
        );
    }
}
