//! How long a verdict takes in a race of 200, with Discord's limits enforced.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use wordfiend::{boggle::Solver, words::Dictionary};

use crate::{grid_on, percentiles, set_up};

const PLAYERS: usize = 200;
const GUESSES: usize = 10;
const LATENCY: Duration = Duration::from_millis(40);

pub async fn run() {
    let (discord, mut bot) = set_up().await;
    discord.state().latency = LATENCY;
    bot.start().await;
    for (id, game) in [(1, "boggle"), (2, "hangman"), (3, "hangman mode:perfect")] {
        let channel = &discord.channel(id);
        let public = &channel
            .slash("host", &format!("/match start style:race game:{game}"))
            .answer()
            .await;
        let names = Vec::from_iter((0..PLAYERS).map(|number| format!("player{number}")));
        let began = Instant::now();
        let cards = join_all(
            names
                .iter()
                .map(async |name| channel.press(name, public, "Play").answer().await),
        )
        .await;
        let [opened] = percentiles(cards.iter().map(|card| card.at - began).collect(), [100]);

        let guesses = &match grid_on(&cards[0]) {
            Some(grid) => Solver::new(&Dictionary::built_in()).words(&grid, 4),
            None => "etaoinsrldcumphg".chars().map(String::from).collect(),
        };
        // Each player guesses every two seconds, and in an order of their own.
        let began = Instant::now();
        let play = async |(number, name): (usize, &String)| {
            let mut delays = Vec::new();
            for turn in 0..GUESSES {
                let wait =
                    Duration::from_secs(2) * (turn * PLAYERS + number) as u32 / PLAYERS as u32;
                tokio::time::sleep_until((began + wait).into()).await;
                let (guess, sent) = (&guesses[(number + turn) % guesses.len()], Instant::now());
                delays.push(
                    channel
                        .slash(name, &format!("/guess text:{guess}"))
                        .privately("race")
                        .await
                        .at
                        - sent,
                );
            }
            delays
        };
        let delays = join_all(names.iter().enumerate().map(play)).await.concat();
        let [median, p95, max] = percentiles(delays, [50, 95, 100]);
        println!(
            "  {game}: {PLAYERS} presses at once answered in {opened:.2?}; verdicts median {median:.2?}, p95 {p95:.2?}, max {max:.2?}"
        );
    }
}
