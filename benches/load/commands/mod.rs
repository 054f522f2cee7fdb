//! Every command and button, timed on an empty database and on a full one.

mod buttons;
mod history;
mod terminal;
mod timer;
mod typed;

use std::{collections::BTreeMap, time::Duration};

use wordfiend::{boggle::Solver, words::Dictionary};

use self::timer::Timer;
use crate::{RICH_BOARD, database, percentiles, set_up};

const REPEATS: u64 = 20;
const GOAL: Duration = Duration::from_millis(50);
const SLOWEST_SHOWN: usize = 8;

/// How long each call of each command took.
type Times = BTreeMap<String, Vec<Duration>>;

pub async fn run() {
    let words = Solver::new(&Dictionary::built_in()).words(&RICH_BOARD.parse().unwrap(), 4);
    for (size, is_full) in [("empty", false), ("full", true)] {
        let (discord, mut bot) = set_up().await;
        bot.environment
            .push(("WORDFIEND_REQUESTS_PER_SECOND", "5000".into()));
        discord.state().unlimited = true;
        bot.start().await;
        if is_full {
            bot.kill().await;
            history::fill(&bot).await;
            discord.state().other_servers = history::other_servers();
            bot.start().await;
            history::is_added_up(&bot).await;
            let channel = discord.channel(1);
            for (number, list) in history::full_lists(&words).enumerate() {
                let form = channel.slash("admin", &format!("/wordlist edit name:list {number}"));
                channel
                    .fill_in("admin", &form, &list)
                    .await
                    .privately("Saved")
                    .await;
            }
        }
        let (mut timer, list) = (
            Timer::new(&discord),
            history::full_lists(&words).next().unwrap(),
        );
        let database = database(&bot).await;
        for repeat in 0..REPEATS {
            typed::through_discord(&mut timer, repeat).await;
            buttons::press_all(&mut timer, repeat, &list, &database).await;
        }
        // These empty the standings, so they come last. The first of each has the most to do.
        for repeat in 0..REPEATS {
            buttons::erase(&mut timer, repeat).await;
        }
        report(&format!("Discord, {size}"), timer.finish());
        database.close().await;
        bot.kill().await;
        report(
            &format!("terminal, {size}"),
            terminal::time_all(bot.database_url()),
        );
    }
}

fn report(title: &str, times: Times) {
    let mut figures = Vec::from_iter(
        times
            .into_iter()
            .map(|(label, times)| (percentiles(times, [95, 50, 100]), label)),
    );
    figures.sort_by(|one, other| other.cmp(one));
    let over = figures.iter().filter(|([p95, ..], _)| *p95 > GOAL).count();
    println!(
        "  {title}: {over} of {} are over {GOAL:?} at p95",
        figures.len()
    );
    for (place, ([p95, median, max], label)) in figures.iter().enumerate() {
        if place < SLOWEST_SHOWN || *max > GOAL {
            println!("    {label}: median {median:.1?}, p95 {p95:.1?}, max {max:.1?}");
        }
    }
}
