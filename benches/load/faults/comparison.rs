//! Comparing what was typed with the cards and the database.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use crate::{
    database,
    standin::{Bot, Channel, Shown},
};

/// Heads each count that must be 0.
pub const WRONG: &str = "wrong: ";
/// A guess this near to a round's start or end may fairly fall on either side of it.
pub const EDGE: i64 = 250;

pub type Counts = BTreeMap<String, usize>;

pub struct Guess {
    pub channel: i64,
    pub at: i64,
    pub word: String,
}

/// Returns what was counted, and when each round ran. A round that runs out just before an outage
/// ends only after it, so `is_in_time` says whether its clock still ran so long after its start.
pub async fn compare(
    bot: &Bot,
    channels: &[Channel],
    words: &[String],
    typed: &[Guess],
    is_in_time: impl Fn(Range<i64>) -> bool,
) -> (Counts, Vec<Range<i64>>) {
    let database = database(bot).await;
    let results = sqlx::query_as("SELECT channel, round, name FROM results")
        .fetch_all(&database)
        .await;
    let results: BTreeSet<(i64, i64, String)> = results.unwrap().into_iter().collect();
    let rounds = sqlx::query_as("SELECT channel, round, ended_at FROM rounds")
        .fetch_all(&database)
        .await;
    let rounds: Vec<(i64, i64, i64)> = rounds.unwrap();
    let points = "SELECT (SELECT CAST(SUM(points) AS BIGINT) FROM rounds) - (SELECT CAST(SUM(points) AS BIGINT) FROM results)";
    let miscounted: i64 = sqlx::query_scalar(points)
        .fetch_one(&database)
        .await
        .unwrap();

    // A round's ID is the time of its start.
    let in_a_round = |guess: &Guess| {
        let holds = |&&(channel, began, ended): &&(i64, i64, i64)| {
            channel == guess.channel
                && (began + EDGE..ended - EDGE).contains(&guess.at)
                && is_in_time(began..guess.at)
        };
        rounds
            .iter()
            .find(holds)
            .map(|&(channel, round, _)| (channel, round, guess.word.clone()))
    };
    let due = BTreeSet::from_iter(typed.iter().filter_map(in_a_round));
    for (channel, round, word) in due.difference(&results) {
        println!("  lost: {word}, in round {round} of channel {channel}");
    }
    let cards = Cards::read(channels, words);
    let counted = BTreeSet::from_iter(rounds.iter().map(|&(channel, round, _)| (channel, round)));
    // A round that nobody played has no result.
    let played = BTreeSet::from_iter(
        cards
            .scored
            .iter()
            .map(|&(channel, round, _)| (channel, round)),
    );
    let summaries = |times: fn(usize) -> bool| {
        cards
            .summaries
            .values()
            .filter(|&&posts| times(posts))
            .count()
    };
    let totals = [
        ("guesses typed during a round", due.len()),
        ("guesses shown as scored", cards.scored.len()),
        ("rounds shown", cards.summaries.len()),
    ];
    let wrong = [
        (
            "typed during a round and lost",
            due.difference(&results).count(),
        ),
        (
            "shown as scored and lost",
            cards.scored.difference(&results).count(),
        ),
        ("cards that show a guess played twice", cards.with_repeats),
        (
            "rounds played with no result",
            played.difference(&counted).count(),
        ),
        ("rounds with no summary", summaries(|posts| posts == 0)),
        ("summaries posted twice", summaries(|posts| posts > 1)),
        ("points miscounted", miscounted.unsigned_abs() as usize),
        ("cards left live", cards.live),
    ];
    let totals = totals.map(|(what, count)| (what.to_owned(), count));
    let wrong = wrong.map(|(what, count)| (format!("{WRONG}{what}"), count));
    let times = rounds.iter().map(|&(_, began, ended)| began..ended);
    (totals.into_iter().chain(wrong).collect(), times.collect())
}

#[derive(Default)]
struct Cards {
    scored: BTreeSet<(i64, i64, String)>,
    /// How many summaries each channel's round has now.
    summaries: BTreeMap<(i64, i64), usize>,
    with_repeats: usize,
    live: usize,
}

impl Cards {
    fn read(channels: &[Channel], words: &[String]) -> Self {
        let mut cards = Self::default();
        let with_round = |card: Shown| Some((round_of(&card)?, card));
        for channel in channels {
            let id = channel.id as i64;
            for (round, card) in channel.history().into_iter().filter_map(with_round) {
                let scored = words
                    .iter()
                    .filter(|word| card.text.contains(&format!("**{word}** +")));
                cards
                    .scored
                    .extend(scored.map(|word| (id, round, word.clone())));
                cards.with_repeats += usize::from(card.text.contains('🔁'));
                cards.summaries.entry((id, round)).or_default();
            }
            for (round, card) in channel.messages().into_iter().filter_map(with_round) {
                match card.body["components"].to_string().contains("boggle done") {
                    true => cards.live += 1,
                    false => *cards.summaries.entry((id, round)).or_default() += 1,
                }
            }
        }
        cards
    }
}

/// Every card has a button that names its round.
fn round_of(card: &Shown) -> Option<i64> {
    let buttons = card.body["components"][0]["components"].as_array()?;
    buttons.iter().find_map(|button| {
        button["custom_id"]
            .as_str()?
            .split_once('@')?
            .1
            .parse()
            .ok()
    })
}
