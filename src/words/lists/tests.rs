use super::*;
use crate::words::{Dictionary, Language, testing::built_in};

fn read(text: &str) -> WordList {
    WordList::read(text, &built_in("es").alphabet, |word| word == "darn")
}

fn entries(text: &str) -> String {
    let line = |entry: &Entry| {
        format!(
            "{}|{}",
            entry.text,
            entry.clue.as_deref().unwrap_or_default()
        )
    };
    Vec::from_iter(read(text).entries.iter().map(line)).join("; ")
}

#[test]
fn a_list_reads_the_same_however_it_is_saved_or_pasted() {
    for text in [
        "por favor = please\nMéxico = a country\nniño",
        "\u{feff}por favor\tplease\r\n\r\nMéxico\ta country\r\nniño\t\r\n",
        "por favor - please\rMéxico – a country\rniño\r",
        "  por\u{a0} favor=please \n\t\nMe\u{301}xico\u{a0}-\u{a0}a country\nni\u{ad}n\u{303}o",
        "1. por favor = please\n2) México = a country\n10.niño\n11.",
        "1.\tpor favor\tplease\n2\tMéxico\ta country\n•\tniño",
        "1 - por favor - please\n(2) México = a country\n3 - niño",
        "- por favor - please\n* México - a country\n•niño\n-",
        "por favor\nPOR FAVOR = please\nMéxico = a country\nmexico = A country\nniño\nNiño",
    ] {
        assert_eq!(
            entries(text),
            "por favor|please; México|a country; niño|",
            "{text:?}"
        );
        assert_eq!(read(text).bad_lines, []);
        assert_eq!(read(&read(text).text), read(text));
    }
}

#[test]
fn numbers_hyphens_and_separators_that_belong_to_an_entry_stay() {
    for (line, read) in [
        ("101 Dalmatians", "101 Dalmatians|"),
        ("2.5D", "2.5D|"),
        ("-ing", "-ing|"),
        ("Spider-Man - a hero - in red", "Spider-Man|a hero - in red"),
        ("a - b = c", "a - b|c"),
        ("E = mc\tEinstein", "E = mc|Einstein"),
        ("papa = potato\npapá = dad", "papa|potato; papá|dad"),
    ] {
        assert_eq!(entries(line), read);
    }
}

#[test]
fn a_line_that_cannot_be_played_has_its_number_and_cause() {
    let [longest, too_long] = [LONGEST_ENTRY, LONGEST_ENTRY + 1].map(|letters| "a".repeat(letters));
    let clue = "b".repeat(LONGEST_CLUE + 1);
    let list = read(&format!(
        "uno\r\n\r\n1984 - a novel\n{too_long}\noh darn!\nd a r n\ndos = darn\nкот\ntres = {clue}\n{longest}"
    ));
    let causes = Vec::from_iter(list.bad_lines.iter().map(|line| (line.number, line.cause)));
    use EntryError::*;
    assert_eq!(
        causes,
        [
            (3, NoLetter),
            (4, TooLong),
            (5, Blocked),
            (6, Blocked),
            (7, Blocked),
            (8, NoLetter),
            (9, ClueTooLong)
        ]
    );
    assert_eq!(list.text, format!("uno\n{longest}"));
}

#[test]
fn a_shape_keeps_what_is_no_letter_and_folds_the_rest() {
    let shape = |text, code| Shape::of(text, &built_in(code).alphabet);
    assert_eq!(
        shape("Große 7-Tage", "de").fill("grossetage", '~'),
        "grosse 7~tage"
    );
    let rock = shape("Rock ’n’ Roll-up", "en");
    let said = [
        "rock n roll up",
        "rock n rollup",
        "rocknrollup",
        "roc kn rollup",
        "rock n roll",
    ];
    assert_eq!(
        said.map(|said| rock.matches(said)),
        [true, true, false, false, false]
    );
}

#[test]
fn every_built_in_language_has_eight_themes_of_forty_playable_entries() {
    for language in Language::built_in() {
        let (dictionary, names) = (
            Dictionary::of(language),
            Vec::from_iter(language.theme_names()),
        );
        assert!(
            names.len() >= 8
                && ["animals", "food", "countries"]
                    .iter()
                    .all(|name| names.contains(name))
        );
        for name in names {
            let list = dictionary.read_list(&language.theme(name).unwrap().text);
            assert!(list.entries.len() >= 40, "{language:?} {name}");
            assert_eq!(list.bad_lines, [], "{language:?} {name}");
        }
    }
}
