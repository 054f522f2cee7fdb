//! `/help`, and the terminal's opening lines.

use super::{Look, Page, Style};

const CREDIT: &str = "Words from SCOWL (Copyright 2000-2018 by Kevin Atkinson), including UKACD \
    (Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.), and Wordnik; \
    offensive-word lists from cuss and 2toad's profanity.";

pub(super) fn page(look: Look) -> Page {
    let style = look.style;
    let (bold, code) = (|text| style.bold(text), |text| style.code(text));
    let guessing = if look.hears_typing {
        format!(
            "Type guesses as ordinary messages, or use {}.",
            code("/guess")
        )
    } else {
        format!("Send guesses with {} or the Guess button.", code("/guess"))
    };
    let list = |commands: &[&'static str]| {
        commands
            .iter()
            .copied()
            .map(code)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut paragraphs = vec![
        format!(
            "{} {}\nGuess one letter at a time, or the whole word. I cheat: I pick no word, and \
             dodge while I can, unless you ask for {}. Par is the misses that a perfect cheat \
             can force.\n{}",
            bold("Hangman"),
            code("/hangman start"),
            code("mode:fair"),
            list(&["/hangman hint", "stop", "review", "stats"]),
        ),
        format!(
            "{} {}\nJoin neighbouring tiles, diagonals too, each once. Four letters score 1, and \
             each extra letter 1 more. The computer takes what you miss; {} gives you a chance.\n\
             {}",
            bold("Boggle"),
            code("/boggle start"),
            code("computer:normal"),
            list(&["/boggle hint", "done", "words", "show", "stats", "reset"]),
        ),
        format!(
            "{guessing}\nAlso: {}",
            list(&["/leaderboard", "/profile", "/privacy"])
        ),
    ];
    if style != Style::Discord {
        paragraphs.push(terminal_keys(style));
    }
    paragraphs.push(style.italic(CREDIT));
    Page::titled("How to play", paragraphs.join("\n\n"))
}

fn terminal_keys(style: Style) -> String {
    let (again, quit) = (style.code("/again"), style.code("/quit"));
    format!("Tab completes. A blank line ends Boggle, {again} plays again and {quit} leaves.")
}

pub(crate) fn welcome(style: Style) -> String {
    let tries = [
        "/hangman start length:6",
        "/boggle start computer:easy",
        "/help",
    ];
    let tries = tries
        .map(|line| format!("  {}", style.code(line)))
        .join("\n");
    format!(
        "{} Try:\n{tries}\n{}",
        style.bold("Welcome to wordfiend."),
        terminal_keys(style)
    )
}
