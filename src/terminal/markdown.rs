//! The part of Discord's markdown that cards use, as a terminal shows it.
//!
//! A CommonMark parser reads emphasis and lists otherwise than Discord does.

use strum::VariantArray;

use crate::{cards::markup::bold, play::Mark};

const BOLD: &str = "1";
const ITALIC: &str = "3";
const CODE: &str = "36";

pub(super) fn render(markdown: &str, colour: bool) -> String {
    let mut in_block = false;
    let line = |line: &str| {
        in_block ^= line == "```";
        match line {
            "```" => None,
            _ if in_block => Some(format!("  {line}")),
            _ => Some(
                match line.strip_prefix("## ").or(line.strip_prefix("### ")) {
                    Some(headline) => inline(&bold(headline), colour),
                    None => inline(line.strip_prefix("-# ").unwrap_or(line), colour),
                },
            ),
        }
    };
    markdown
        .lines()
        .filter_map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

fn inline(line: &str, colour: bool) -> String {
    let (mut text, mut styles) = (String::new(), Vec::new());
    let mut toggle = |style, text: &mut String| {
        match styles.iter().position(|&on| on == style) {
            Some(place) => drop(styles.remove(place)),
            None => styles.push(style),
        }
        if colour {
            *text += &format!("\x1b[{}m", [&["0"], &styles[..]].concat().join(";"));
        }
    };
    let (mut rest, mut in_code) = (line.chars().peekable(), false);
    while let Some(next) = rest.next() {
        in_code ^= next == '`';
        match next {
            '`' => toggle(CODE, &mut text),
            _ if in_code => text.push(next),
            '\\' => text.extend(rest.next()),
            '*' if rest.next_if_eq(&'*').is_some() => toggle(BOLD, &mut text),
            '*' => toggle(ITALIC, &mut text),
            // A link shows only its text.
            '[' => {}
            ']' => drop(rest.find(|&c| c == ')')),
            '\u{2002}' | '\u{2003}' => text.push(' '),
            _ => match Mark::VARIANTS
                .iter()
                .find(|mark| mark.emoji().starts_with(next))
            {
                Some(&mark) => {
                    let (sign, style) = sign(mark);
                    toggle(style, &mut text);
                    text.push(sign);
                    toggle(style, &mut text);
                }
                None => text.push(next),
            },
        }
    }
    text
}

fn sign(mark: Mark) -> (char, &'static str) {
    match mark {
        Mark::Hit => ('+', "32"),
        Mark::Miss => ('x', "31"),
        Mark::Repeat | Mark::Mixed => ('=', "33"),
        Mark::Hint => ('?', "96"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::markup::{block, large, link, quote, small};

    #[test]
    fn markup_goes_and_quoted_text_stays() {
        let lines = [
            format!(
                "✅ {}: {}",
                quote(r"*[a]\`"),
                bold(&link("tree", Default::default()))
            ),
            block([r"/|\".to_owned()]),
            large("- o o -"),
            small("a note"),
        ];
        assert_eq!(
            render(&lines.join("\n"), false),
            "+ *[a]\\`: tree\n  /|\\\n- o o -\na note"
        );
    }

    #[test]
    fn styles_nest_and_end() {
        assert_eq!(
            render("**a `b`** c", true),
            "\x1b[0;1ma \x1b[0;1;36mb\x1b[0;1m\x1b[0m c"
        );
    }
}
