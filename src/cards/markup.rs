//! Discord's markdown, and the escaping of users' text for it.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    say,
    viewer::{FrontEnd, Viewer},
};
use crate::{
    ids::{ChannelId, RoleId, UserId},
    time::{Millis, SECOND},
    words::{Code, Definition, Dictionary, Language, fold, is_invisible, masked},
};

const MAX_NAME: usize = 32;
/// The longest name on a round's card, where eight of them must fit on a phone.
const MAX_SHORT_NAME: usize = 12;
/// The emoji that marks the computer. It is removed from players' names.
const ROBOT: char = '🤖';

pub(crate) fn bold(text: &str) -> String {
    format!("**{text}**")
}

pub(crate) fn italic(text: &str) -> String {
    format!("*{text}*")
}

/// Large monospaced text, which can still be copied and read aloud.
pub(crate) fn large(text: &str) -> String {
    format!("## `{text}`")
}

pub(crate) fn small(text: &str) -> String {
    format!("-# {text}")
}

pub(crate) fn code(text: &str) -> String {
    format!("`{text}`")
}

pub(crate) fn block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", Vec::from_iter(lines).join("\n"))
}

/// A word in its real spelling, linked to its definition. The angle brackets stop a preview.
pub(crate) fn link(word: &str, language: Code) -> String {
    format!("[{word}](<https://{language}.wiktionary.org/wiki/{word}>)")
}

pub(crate) fn definition(Definition { base, text }: Definition, viewer: Viewer) -> String {
    let text = escaped(text);
    italic(&base.map_or(text.clone(), |base| {
        say!(viewer, definition_of_base, base, text)
    }))
}

/// Escapes the markdown in plain text from a pack.
pub(crate) fn escaped(text: &str) -> String {
    let escape = |c: char| ["\\".repeat("\\*_~|`[]<>".contains(c).into()), c.into()];
    text.chars().flat_map(escape).collect()
}

/// Formats a number to one decimal place, in the viewer's language.
pub(crate) fn tenths(number: f64, viewer: Viewer) -> String {
    let number = format!("{number:.1}");
    let (whole, tenth) = number.split_once('.').unwrap_or_default();
    say!(viewer, decimal, whole, tenth)
}

pub(crate) fn countdown(ends_at: Millis, viewer: Viewer) -> String {
    let left = ((ends_at - viewer.now).max(0) + SECOND / 2) / SECOND;
    match viewer.front_end {
        _ if viewer.is_paused => say!(viewer, clock_stopped),
        FrontEnd::Discord => say!(
            viewer,
            clock_ends,
            when = moment(ends_at + viewer.skew, viewer)
        ),
        FrontEnd::Terminal => say!(
            viewer,
            clock_left,
            time = format!("{}:{:02}", left / 60, left % 60)
        ),
    }
}

/// A player's name, escaped. A forgotten player has none, and is shown as "someone".
pub(crate) fn name(name: &str, viewer: Viewer) -> String {
    name_within(name, MAX_NAME, viewer)
}

pub(crate) fn short_name(name: &str, viewer: Viewer) -> String {
    name_within(name, MAX_SHORT_NAME, viewer)
}

fn name_within(name: &str, longest: usize, viewer: Viewer) -> String {
    let mut shown = name.replace(ROBOT, "");
    if shown.chars().count() > longest {
        let cut: String = shown.chars().take(longest - 1).collect();
        let whole_words = cut
            .rsplit_once(' ')
            .map(|(words, _)| words)
            .filter(|words| words.chars().count() >= 3);
        shown = format!("{}…", whole_words.unwrap_or(&cut));
    }
    let quoted = quote(&shown);
    let letters = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
    if quoted.is_empty() {
        say!(viewer, someone)
    } else if letters(name) == letters(&say!(viewer, computer)) {
        say!(viewer, player_named_computer, name = quoted)
    } else {
        quoted
    }
}

/// A mention, which pings nobody. It is for remarks only: in an embed it can show as a raw ID.
pub(crate) fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

/// Every member's client knows the server's roles, so this shows well in an embed too.
pub(crate) fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub(crate) fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub(crate) fn computer(viewer: Viewer) -> String {
    format!("{ROBOT} {}", bold(&say!(viewer, computer)))
}

/// Escapes a user's text, and cuts it to the length of a name.
pub(crate) fn quote(text: &str) -> String {
    escape_user_text(text, MAX_NAME)
}

/// Escapes a user's text, however long it is.
pub(crate) fn sentence(text: &str) -> String {
    escape_user_text(text, usize::MAX)
}

/// What a player typed, with its blocked words masked.
pub(crate) fn typed(text: &str, dictionary: &Dictionary) -> String {
    masking(text, |word| dictionary.hides(word))
}

/// The text, with this language's blocked words masked.
pub(crate) fn unblocked(text: &str, language: &Language) -> String {
    masking(text, |word| {
        language.is_blocked(&language.alphabet.fold(word))
    })
}

fn masking(text: &str, is_blocked: impl Fn(&str) -> bool) -> String {
    let mask = |text: &str, ends_word: fn(char) -> bool| {
        let mask = |piece: &str| match piece.trim_end_matches(ends_word) {
            word if is_blocked(&word.replace(is_invisible, "")) => {
                piece.replacen(word, &masked(word), 1)
            }
            _ => piece.to_owned(),
        };
        String::from_iter(text.split_inclusive(ends_word).map(mask))
    };
    let text: String = text.replace(is_text_control, " ").nfc().collect();
    // An invisible character may stand between two words, or inside one.
    let text = mask(&text, |c| !c.is_alphabetic());
    mask(&text, |c| {
        !(c.is_alphabetic() || is_invisible(c) || is_combining_mark(c))
    })
}

/// A wall-clock time, shown relative to now.
pub(crate) fn moment(at: Millis, viewer: Viewer) -> String {
    match viewer.front_end {
        FrontEnd::Discord => format!("<t:{}:R>", at / SECOND),
        FrontEnd::Terminal => say!(
            viewer,
            clock_in,
            seconds = ((at - viewer.wall_time()).max(0) + SECOND / 2) / SECOND,
            hours = (at - viewer.wall_time()) / (3600 * SECOND)
        ),
    }
}

/// A date and time, which Discord shows in each reader's own zone.
pub(crate) fn date_and_time(at: Millis) -> String {
    format!("<t:{}:F>", at / SECOND)
}

fn escape_user_text(text: &str, longest: usize) -> String {
    let mut quoted = String::new();
    for c in text.chars().filter(|&c| !is_text_control(c)).take(longest) {
        if c.is_ascii_punctuation() {
            quoted.push('\\');
        }
        quoted.push(c);
    }
    match quoted.trim() {
        // Isolate right-to-left text, so that it cannot reorder the line around it.
        quoted if quoted.contains(is_right_to_left) => format!("\u{2068}{quoted}\u{2069}"),
        quoted => quoted.to_owned(),
    }
}

/// Whether a character is in a Unicode block for right-to-left scripts, or is the RTL mark.
fn is_right_to_left(c: char) -> bool {
    matches!(u32::from(c), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// Whether a character is a control code, a line break or a text-direction control.
fn is_text_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use crate::cards::viewer::Viewer;

    use super::*;

    #[test]
    fn quoted_text_cannot_ping_format_link_or_steer_a_terminal() {
        assert_eq!(quote("<@1> **a** b.gg/c"), r"\<\@1\> \*\*a\*\* b\.gg\/c");
        assert_eq!(quote("a\x1b[2J\n\u{202e}b"), r"a\[2Jb");
        assert_eq!(quote(&"é".repeat(40)), "é".repeat(32));
    }

    #[test]
    fn a_name_can_neither_turn_its_line_around_nor_pass_for_the_computer() {
        let shown = |typed| name(typed, Viewer::discord(0));
        assert_eq!(
            ["שחקן\u{2069}", "لاعب 1", "ann"].map(shown),
            ["\u{2068}שחקן\u{2069}", "\u{2068}لاعب 1\u{2069}", "ann"]
        );
        assert_eq!(
            ["🤖 Computer", "ＣÖMPUTER!"].map(shown),
            ["Computer (player)", "ＣÖMPUTER\\! (player)"]
        );
    }

    #[test]
    fn a_long_name_is_cut_after_a_word_if_it_can_be() {
        let shown = |typed| short_name(typed, Viewer::discord(0));
        assert_eq!(
            ["Anna Schmidt", "Anna Schmidt Lee", "A Schmidthuber"].map(shown),
            ["Anna Schmidt", "Anna…", "A Schmidthu…"]
        );
    }

    #[test]
    fn blocked_words_are_masked() {
        assert_eq!(
            unblocked("Fu\u{301}ck, a duck", Language::english()),
            "••••, a duck"
        );
        for hidden in ["fu\u{ad}ck", "f\u{200d}uck", "fu\u{332}ck", "a\u{200b}fuck"] {
            assert!(
                !unblocked(hidden, Language::english()).contains("ck"),
                "{hidden:?}"
            );
        }
    }
}
