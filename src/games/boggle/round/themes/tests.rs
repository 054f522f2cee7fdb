use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    features::testing::{BUILT_IN, TestChannel, button},
    words::Language,
};

#[test]
fn every_built_in_theme_gives_boards_with_enough_of_its_words() {
    let rng = &mut StdRng::seed_from_u64(1);
    for language in Language::built_in() {
        let dictionary = &BUILT_IN.get(language.code).setup.dictionary;
        for name in language.theme_names() {
            let entries = dictionary
                .read_list(&language.theme(name).unwrap().text)
                .entries
                .into_iter()
                .collect();
            let theme = Theme {
                name: ThemeName {
                    option: name.into(),
                    title: name.into(),
                },
                entries,
            };
            for (size, least) in [(4, 3), (5, 5)] {
                let options = RoundOptions {
                    size: Some(size),
                    ..RoundOptions::default()
                };
                let game = Game::deal_from(&theme, options, dictionary, rng)
                    .unwrap_or_else(|_| panic!("{language:?} {name} {size}"));
                assert!(
                    game.theme_words()
                        .filter(|word| game.could_score(word))
                        .count()
                        >= least
                );
                assert_eq!(
                    serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(),
                    game
                );
            }
        }
    }
}

#[test]
fn a_lists_words_score_though_the_dictionary_lacks_them_and_the_round_is_not_ranked() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.save_list("fans", "Eevee\nZubat\nÓnix\nMr. Mime\nMew");
    let first = channel.play("ann", &["/boggle start theme:fans"]).card();
    assert!(
        first.contains("Theme: **fans** · 3 left to find") && !first.contains("Zubat"),
        "{first}"
    );
    let card = channel.play("ann", &["zubat onix"]).card();
    assert!(
        card.contains("1 left to find") && card.contains("**zubat** +2") && !card.contains("bonus"),
        "{card}"
    );
    assert!(channel.ask("ann", "/guess charizardx").contains("board"));
    let summary = channel.play("ann", &["/boggle done"]).card();
    assert!(
        summary.contains("✅ Ónix, Zubat ❌ Eevee") && summary.contains("Not ranked: a theme"),
        "{summary}"
    );
    assert_eq!(button(&summary, "Play again"), "/boggle start theme:fans");
    assert!(!channel.finished[0].record.ranked);

    assert!(
        channel
            .ask("ann", "/boggle start theme:fans size:5")
            .contains("too few words that fit. A 5x5 board needs 5")
    );
    assert!(
        channel
            .ask("ann", "/boggle start theme:fans board:abcdefghi")
            .contains("not both")
    );
}
