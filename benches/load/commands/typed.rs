//! The commands that Discord and the terminal share.

use super::timer::Timer;

/// Each line, and something that its answer says. In this order, each has what it needs.
pub const LINES: &[(&str, &str)] = &[
    ("/help", "How to play"),
    ("/define word:tree", "woody"),
    ("/hangman start", "lives"),
    ("/guess text:q", "q"),
    ("/hangman hint", "best letter"),
    ("/hangman stop", "The word was"),
    ("/hangman review", "How I cheated"),
    ("/hangman start mode:perfect length:8", "lives"),
    ("/hangman stop", "The word was"),
    ("/hangman start theme:animals", "Animals"),
    ("/hangman stop", "The word was"),
    ("/hangman start explain:true", "words left"),
    ("/hangman stop", "The word was"),
    ("/boggle start", "for a star"),
    ("/boggle done", "got away"),
    ("/boggle start size:5", "for a star"),
    ("/boggle done", "got away"),
    ("/boggle start theme:food", "left to find"),
    ("/boggle done", "got away"),
    ("/boggle start size:5 theme:countries", "left to find"),
    ("/boggle done", "got away"),
    ("/boggle start board:pers/latg/sine/ters", "for a star"),
    ("/guess text:plates", "+3"),
    ("/boggle hint", "half points"),
    ("/boggle found", "plates"),
    ("/boggle done", "got away"),
    ("/boggle words", "All words"),
    ("/boggle show word:plates", "3 points"),
    ("/boggle reset", "final scores"),
    ("/daily boggle", "Daily Boggle"),
    ("/daily hangman", "Daily hangman"),
    ("/daily done", "Daily hangman"),
    ("/match start game:mixed", "Match 1/4"),
    ("/match stop", "scores"),
];

/// These only read, so they are asked by the player with the most history, in the busiest channel.
pub const QUESTIONS: &[(&str, &str)] = &[
    ("/hangman stats", "in this channel"),
    ("/boggle stats", "in this channel"),
    ("/daily results", "Boggle"),
    ("/leaderboard", "All time"),
    ("/leaderboard period:week", "This week"),
    ("/leaderboard period:last-month", "Last month"),
    ("/leaderboard game:daily-boggle", "All time"),
    ("/leaderboard game:daily-boggle period:week", "This week"),
    ("/leaderboard game:daily-hangman period:month", "This month"),
    (
        "/leaderboard game:daily-hangman period:last-week",
        "Last week",
    ),
    ("/leaderboard game:matches", "Matches"),
    ("/profile", "round"),
    ("/privacy", "I store"),
];

pub async fn through_discord(timer: &mut Timer, repeat: u64) {
    let player = format!("typist{repeat}");
    timer.move_to_new_channel();
    for (line, expected) in LINES {
        timer.slash(&player, line, expected).await;
    }
    timer.move_to(1);
    for (line, expected) in QUESTIONS {
        timer.slash("keen", line, expected).await;
    }
}
