//! The languages that the bot has: those built in, and those from the operator's packs.

use std::{path::Path, sync::LazyLock};

use super::{proofreading, wording::Wording};
use crate::words::{Code, Language, PackError, entries};

/// Discord's limit on the choices of an option.
const MAX_LANGUAGES: usize = 25;

#[derive(Debug)]
pub(crate) struct Languages {
    /// The default language comes first.
    all: Vec<Wording>,
}

impl Languages {
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Languages> = LazyLock::new(Languages::new);
        &BUILT_IN
    }

    pub(crate) fn new() -> Self {
        Self {
            all: Language::built_in().iter().map(Wording::of).collect(),
        }
    }

    /// Adds each subfolder of `folder` as a pack. A pack takes the place of a built-in one with the
    /// same code.
    pub(crate) fn add_packs(
        &mut self,
        folder: &Path,
        check: impl Fn(&Wording) -> Result<(), PackError>,
    ) -> Result<(), PackError> {
        let packs = Vec::from_iter(entries(folder)?.into_iter().filter(|path| path.is_dir()));
        if packs.is_empty() || folder.join("pack.toml").exists() {
            return Err(PackError::new(
                folder,
                "expected a folder in it for each pack, named by its code, such as ru",
            ));
        }
        for pack in packs {
            let wording = Wording::of(Language::read(&pack)?);
            proofreading::check(wording.language)?;
            check(&wording)?;
            match self.place_of(wording.language.code) {
                Some(place) => self.all[place] = wording,
                None if self.all.len() < MAX_LANGUAGES => self.all.push(wording),
                None => {
                    return Err(PackError::new(
                        &pack,
                        format!("a bot can have {MAX_LANGUAGES} languages at most"),
                    ));
                }
            }
        }
        Ok(())
    }

    /// Makes a language the default. `None` if there is no such pack.
    pub(crate) fn prefer(&mut self, code: Code) -> Option<()> {
        let place = self.place_of(code)?;
        self.all[..=place].rotate_right(1);
        Some(())
    }

    pub(crate) fn usual(&self) -> &Wording {
        &self.all[0]
    }

    pub(crate) fn get(&self, code: Code) -> Option<&Wording> {
        self.all.get(self.place_of(code)?)
    }

    pub(crate) fn of_locale(&self, locale: &str) -> Option<&Wording> {
        self.iter()
            .find(|wording| wording.language.locales.iter().any(|own| own == locale))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Wording> {
        self.all.iter()
    }

    /// Lists the languages, as in "en (English), es (Español)".
    pub(crate) fn listed(&self) -> String {
        let entry =
            |Wording { language, .. }: &Wording| format!("{} ({})", language.code, language.name);
        Vec::from_iter(self.iter().map(entry)).join(", ")
    }

    fn place_of(&self, code: Code) -> Option<usize> {
        self.iter()
            .position(|wording| wording.language.code == code)
    }
}

#[cfg(test)]
mod tests {
    use crate::features::check_pack;

    use std::fs;

    use super::*;
    use crate::words::{Dictionary, testing::PACKS};

    /// Loads the Russian pack with one of its files changed.
    fn with_file(name: &str, change: impl Fn(String) -> Vec<u8>) -> Result<Languages, String> {
        let folder = tempfile::tempdir().unwrap();
        let pack = folder.path().join("ru");
        fs::create_dir(&pack).unwrap();
        for file in entries(&Path::new(PACKS).join("ru")).unwrap() {
            fs::copy(&file, pack.join(file.file_name().unwrap())).unwrap();
        }
        fs::write(
            pack.join(name),
            change(fs::read_to_string(pack.join(name)).unwrap_or_default()),
        )
        .unwrap();
        let mut languages = Languages::new();
        languages
            .add_packs(folder.path(), check_pack)
            .map(|()| languages)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_faulty_pack_is_refused_with_its_file_line_and_cause() {
        let long = "я".repeat(101);
        for (name, right, wrong, expected) in [
            ("pack.toml", "юя", "юяё", "line 3: there are 33 letters"),
            ("pack.toml", "юя", "юю", "line 3: 'ю' is listed twice"),
            ("pack.toml", "юя", "ю-", "line 3: '-' is no Latin"),
            (
                "pack.toml",
                "[\"ru\"]",
                "[\"rus\"]",
                "line 4: “rus” is none of Discord's",
            ),
            (
                "pack.toml",
                "credit",
                "credits",
                "line 5: unknown field `credits`",
            ),
            (
                "pack.toml",
                "= \"е\"",
                "= \"e\"",
                "line 8: 'ё' must fold to some",
            ),
            (
                "pack.toml",
                "\"ё\"",
                "credit",
                "line 8: “credit” is not one letter",
            ),
            (
                "dice.toml",
                "слкпйъ",
                "слкп",
                "line 3: the die “слкп” must be 6",
            ),
            (
                "dice.toml",
                "\"слкпйъ\",",
                "",
                "line 1: expected 16 dice, not 15",
            ),
            (
                "words.txt",
                "блок",
                "бло\u{1b}k",
                "line 2: “бло k” has '\\u{1b}' (U+001B)",
            ),
            (
                "words.txt",
                "блок",
                "блок\t4",
                "line 2: “блок 4” must have 1, 2 or 3",
            ),
            (
                "words.txt",
                "блок",
                "9ок",
                "line 2: “9ок” shares more letters",
            ),
            (
                "blocked.txt",
                "дурак",
                "\nты дурак",
                "line 2: “ты дурак” is not one word",
            ),
            (
                "definitions.tsv",
                "",
                "дом",
                "line 1: expected a word as on tiles",
            ),
            (
                "wording.ftl",
                "*[other]",
                "[other]",
                "line 3: The select expression must have a default",
            ),
            (
                "wording.ftl",
                "Виселица",
                "{ $word }",
                "line 2: hangman_card_title has no variable $word",
            ),
            (
                "wording.ftl",
                "Виселица",
                "{ -term }",
                "line 2: hangman_card_title can hold only",
            ),
            (
                "wording.ftl",
                "Как играть",
                &long,
                "line 1: command_help must have 1 to 100",
            ),
        ] {
            let error = with_file(name, |text| text.replacen(right, wrong, 1).into()).unwrap_err();
            assert!(error.contains(&format!("{name}, {expected}")), "{error}");
        }
        for (name, bytes, cause) in [
            ("words.txt", &b"\xe4\xee\xec"[..], "not UTF-8"),
            ("words.txt", b"", "no word"),
            ("dice.toml", b"", "missing"),
        ] {
            assert!(
                with_file(name, |_| bytes.into())
                    .unwrap_err()
                    .contains(cause)
            );
        }
    }

    #[test]
    fn a_message_that_english_lacks_is_named_and_does_not_stop_the_pack() {
        let languages = with_file("wording.ftl", |text| {
            text.replace("card_title", "card").into_bytes()
        })
        .unwrap();
        assert_eq!(
            languages.of_locale("ru").unwrap().unused(),
            ["hangman_card"]
        );
    }

    #[test]
    fn files_as_people_save_them_give_the_same_pack() {
        let read = |languages: Languages| {
            let wording = languages.of_locale("ru").unwrap();
            (
                Dictionary::of(wording.language).len(),
                wording.untranslated(),
                wording.language.is_blocked("дурак"),
            )
        };
        let clean = read(with_file("chat.txt", String::into_bytes).unwrap());
        for name in [
            "pack.toml",
            "dice.toml",
            "words.txt",
            "blocked.txt",
            "wording.ftl",
        ] {
            let saved = with_file(name, |text| {
                format!("\u{feff}{}\r\n", text.replace('\n', " \r\n\r\n")).into()
            });
            assert_eq!(read(saved.unwrap()), clean, "{name}");
        }
    }
}
