//! Verdicts as lines of a card.

use std::sync::Arc;

use crate::{
    cards::{
        Viewer, fit,
        markup::{bold, name, short_name},
        say,
    },
    ids::UserId,
    play::{GameVerdict, Mark, Player, Room},
    session::round::JudgedGuess,
};

/// Past this many at once, repeats are only counted. In a crowd they are nine guesses in ten.
const REPEATS_NAMED: usize = 3;
const EARLIER_IN_A_TERMINAL: usize = 3;
const BESIDE: &str = " · ";

type Verdicts = [Arc<JudgedGuess>];

/// One player's verdicts, oldest first.
struct Entry<'a> {
    player: &'a Player,
    verdicts: Vec<&'a JudgedGuess>,
}

pub(super) fn one_each(earlier: &Verdicts, fresh: &Verdicts, viewer: Viewer) -> String {
    let line = |judged: &Arc<JudgedGuess>| {
        let (name, verdict) = (
            name(&judged.player.name, viewer),
            judged.verdict.explain(&judged.guess, viewer),
        );
        format!(
            "{} {}",
            judged.verdict.mark().emoji(),
            say!(viewer, verdict_by, name, verdict)
        )
    };
    Vec::from_iter(
        latest(earlier, EARLIER_IN_A_TERMINAL)
            .iter()
            .chain(fresh)
            .map(line),
    )
    .join("\n")
}

/// A line for each player, with as many earlier verdicts as fit. Every fresh one is named, even if
/// the card must grow, until there are too many for one message.
pub(super) fn by_player(
    earlier: &Verdicts,
    fresh: &Verdicts,
    score_of: &dyn Fn(UserId) -> Option<u32>,
    room: &Room,
    viewer: Viewer,
) -> String {
    let repeats = fresh.iter().filter(|judged| judged.is_repeat()).count();
    let counted = (repeats > REPEATS_NAMED).then(|| {
        format!(
            "{} {}",
            Mark::Repeat.emoji(),
            say!(viewer, verdicts_repeated, repeats)
        )
    });
    let named = || {
        fresh
            .iter()
            .filter(|judged| counted.is_none() || !judged.is_repeat())
    };
    let lines = |kept: usize, line: &dyn Fn(&Entry) -> String| {
        let entries = entries(latest(earlier, kept).iter().chain(named()));
        Vec::from_iter(entries.iter().map(line).chain(counted.clone()))
    };
    let in_full = |entry: &Entry| entry.in_full(score_of(entry.player.id), viewer);
    let mut kept = earlier.len();
    loop {
        let text = lines(kept, &in_full).join("\n");
        match kept {
            _ if room.fits_beside_notes(&text) => return text,
            0 if room.fits_alone(&text) => return text,
            0 => break,
            _ => kept = kept * 2 / 3,
        }
    }
    let explained = lines(0, &|entry| entry.in_full(None, viewer)).join(BESIDE);
    let bare = || lines(0, &|entry| entry.bare(viewer)).join(BESIDE);
    std::iter::once(explained)
        .chain(std::iter::once_with(bare))
        .find(|text| fit::size(text) <= room.characters)
        .unwrap_or_else(|| {
            fit::list(
                lines(0, &|entry| entry.totals(viewer)),
                BESIDE,
                room.characters,
                viewer,
            )
        })
}

fn latest(verdicts: &Verdicts, count: usize) -> &Verdicts {
    &verdicts[verdicts.len().saturating_sub(count)..]
}

fn entries<'a>(verdicts: impl Iterator<Item = &'a Arc<JudgedGuess>>) -> Vec<Entry<'a>> {
    let mut entries = Vec::<Entry>::new();
    for judged in verdicts {
        match entries
            .iter_mut()
            .find(|entry| entry.player.id == judged.player.id)
        {
            Some(entry) => entry.verdicts.push(judged),
            None => entries.push(Entry {
                player: &judged.player,
                verdicts: vec![judged],
            }),
        }
    }
    entries
}

impl Entry<'_> {
    /// Such as `✅ ann (5): **beer** +1, **fire** +1 ❌ **zebra**: not on the board`.
    fn in_full(&self, score: Option<u32>, viewer: Viewer) -> String {
        let mut verdicts = self.verdicts.clone();
        verdicts.sort_by_key(|judged| judged.verdict.mark());
        let groups = verdicts.chunk_by(|one, next| one.verdict.mark() == next.verdict.mark());
        let mut parts =
            groups.map(|group| (group[0].verdict.mark().emoji(), explain(group, viewer)));
        let (first_mark, verdict) = parts.next().unwrap_or_default();
        let mut name = short_name(&self.player.name, viewer);
        name.extend(
            score
                .filter(|&score| score > 0)
                .map(|score| format!(" ({score})")),
        );
        let first = format!("{first_mark} {}", say!(viewer, verdict_by, name, verdict));
        parts.fold(first, |line, (mark, verdict)| {
            format!("{line} {mark} {verdict}")
        })
    }

    fn bare(&self, viewer: Viewer) -> String {
        let guess =
            |judged: &&JudgedGuess| format!("{}{}", judged.verdict.mark().emoji(), judged.guess);
        self.saying(
            Vec::from_iter(self.verdicts.iter().map(guess)).join(" "),
            viewer,
        )
    }

    fn totals(&self, viewer: Viewer) -> String {
        let hits = self
            .verdicts
            .iter()
            .filter(|judged| judged.verdict.mark() == Mark::Hit)
            .count();
        self.saying(
            say!(viewer, verdicts_summed, hits, guesses = self.verdicts.len()),
            viewer,
        )
    }

    fn saying(&self, verdict: String, viewer: Viewer) -> String {
        say!(
            viewer,
            verdict_by,
            name = short_name(&self.player.name, viewer),
            verdict
        )
    }
}

/// Explains verdicts that have one mark. The same remark is made only once.
fn explain(verdicts: &[&JudgedGuess], viewer: Viewer) -> String {
    let explain = |judged: &&JudgedGuess| match judged.verdict.needs_no_words() {
        true => bold(&judged.guess),
        false => judged.verdict.explain(&judged.guess, viewer),
    };
    let mut explained = Vec::from_iter(verdicts.iter().map(explain));
    explained.dedup();
    explained.join(", ")
}
