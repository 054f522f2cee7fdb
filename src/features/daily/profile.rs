//! A player's dailies in `/profile`, with a small picture of the last 30 days.

use std::{collections::BTreeSet, sync::Arc};

use tiny_skia::PathBuilder;

use crate::{
    cards::{
        Draw, Picture, Shape, Viewer,
        canvas::{Canvas, GREEN, SLATE},
        say,
    },
    games::GameKind,
    ids::UserId,
    play::PuzzleScore,
    services::CommandContext,
    store::{Result, player_query},
};

const DAYS: usize = 30;
const DAYS_IN_A_ROW: usize = 6;

#[derive(sqlx::FromRow)]
struct Played {
    game: String,
    day: i64,
    streak_began: i64,
    score: Option<i64>,
    out_of: Option<i64>,
}

/// The lines and the picture. Attempts belong to no server, so others see them only where the player
/// has opened a puzzle.
pub(crate) async fn profile(
    cx: &CommandContext,
    player: UserId,
    viewer: Viewer,
) -> Result<(Vec<String>, Option<Picture>)> {
    // `home + 0` keeps SQLite off the indexes by home, which hold every player's rows.
    let sql = "SELECT game, day, streak_began, score, out_of FROM attempts WHERE player = $1 AND played = 1
               AND ($3 = $1 OR EXISTS (SELECT 1 FROM entries WHERE player = $1 AND home + 0 = $2))";
    let played: Vec<Played> = player_query(sql, cx.place.home, player)
        .bind(cx.player().id.0)
        .fetch_all(&cx.store().readers)
        .await?;
    let (mut lines, mut puzzles, today) = (Vec::new(), [0; DAYS], cx.today());
    for &game in GameKind::ALL {
        let own = Vec::from_iter(played.iter().filter(|played| played.game == game.name()));
        let (Some(latest), Some(info)) = (
            own.iter().max_by_key(|played| played.day),
            game.info().puzzles,
        ) else {
            continue;
        };
        let run = |played: &&Played| played.day - played.streak_began + 1;
        let (streak, best) = (
            if latest.day >= today - 1 {
                run(latest)
            } else {
                0
            },
            own.iter().map(run).max(),
        );
        let scores = own.iter().filter_map(|played| {
            Some(PuzzleScore {
                score: played.score?,
                out_of: played.out_of?,
            })
        });
        let scores = Vec::from_iter(scores);
        lines.push(say!(
            viewer,
            daily_profile,
            game = viewer.wording.say(game.info().name),
            games = own.len(),
            streak,
            best
        ));
        lines.extend((!scores.is_empty()).then(|| (info.average)(&scores, viewer)));

        let ages = BTreeSet::from_iter(
            own.iter()
                .filter_map(|played| usize::try_from(today - played.day).ok()),
        );
        ages.into_iter()
            .filter(|&age| age < DAYS)
            .for_each(|age| puzzles[DAYS - 1 - age] += 1);
    }
    let days = puzzles.iter().filter(|&&count| count > 0).count();
    let picture = Picture {
        alt_text: say!(viewer, daily_profile_picture, days, all = DAYS),
        shape: Shape::Thumbnail,
        drawing: Arc::new(LastDays(puzzles)),
    };
    let picture = (viewer.pictures && !lines.is_empty()).then_some(picture);
    Ok((lines, picture))
}

/// How many puzzles were played on each day, with today last. A day with none is a dot, one with
/// some is a ring, and one with all is a disc.
#[derive(Debug)]
struct LastDays([usize; DAYS]);

impl Draw for LastDays {
    fn png(&self) -> Option<Vec<u8>> {
        // A day is one unit square, with half a unit around them all.
        let mut canvas = Canvas::new(
            Shape::Thumbnail,
            Shape::Thumbnail.size().0 as f32 / (DAYS_IN_A_ROW + 1) as f32,
        )?;
        for (index, &puzzles) in self.0.iter().enumerate() {
            let circle = |radius| {
                PathBuilder::from_circle(
                    (index % DAYS_IN_A_ROW) as f32 + 1.0,
                    (index / DAYS_IN_A_ROW) as f32 + 1.5,
                    radius,
                )
            };
            match puzzles {
                0 => canvas.fill(&circle(0.14)?, SLATE),
                _ if puzzles < GameKind::ALL.len() => canvas.stroke(&circle(0.31)?, 0.16, GREEN),
                _ => canvas.fill(&circle(0.4)?, GREEN),
            }
        }
        canvas.png()
    }
}
