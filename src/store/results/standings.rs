//! Adding results to the leaderboards, and taking them back.

use crate::store::Result;
use sqlx::{Any, AnyConnection, FromRow, any::AnyArguments, query::Query};

use super::period::{Period, StandingsKey};
use crate::{
    games::GameKind,
    ids::{RoundId, ServerId, SessionKey, UserId},
    play::{Calendar, Credit, Home, Player, PlayerResult},
    session::FinishedRound,
    settings::Settings,
    store::home,
    time::Millis,
};

/// Adds a player's result to the leaderboards. Call it before the result itself is stored, which
/// would make its word no longer new.
pub(crate) async fn credit(
    on: &mut AnyConnection,
    home: Home,
    round: &FinishedRound,
    player_result: &PlayerResult,
) -> Result<()> {
    let (score, wins) = match player_result.credit {
        _ if !round.record.ranked => return Ok(()),
        Credit::Unranked | Credit::Points(0) => return Ok(()),
        Credit::Points(points) => (points.cast_signed(), Vec::new()),
        Credit::NewWord => {
            let since = counted_since(on, home, round.game, player_result.player.id)
                .await?
                .max(round.season_began);
            (
                1,
                wins_of(
                    on,
                    home,
                    round.game,
                    player_result.player.id,
                    &player_result.word,
                    since,
                )
                .await?,
            )
        }
    };
    let today = round.calendar.day(round.ended_at);
    for period in Period::KEPT {
        if !has_win_in(period, today, &wins, &round.calendar) {
            add(
                on,
                StandingsKey {
                    home,
                    contest: round.game.name(),
                    period,
                    today,
                },
                &player_result.player,
                score,
            )
            .await?;
        }
    }
    Ok(())
}

#[derive(FromRow)]
struct Voided {
    player: i64,
    ended_at: Millis,
    ranked_day: Option<i64>,
    points: i64,
    word: String,
    is_new_word: i64,
}

/// Takes back what [`credit`] gave for a round.
pub(crate) async fn void_round(
    on: &mut AnyConnection,
    server: ServerId,
    session: SessionKey,
    round: LastRound,
    settings: &Settings,
) -> Result<()> {
    // A win that has a word but counts none is one of `Credit::NewWord`.
    let sql = "UPDATE results SET ranked = 0 WHERE channel = $1 AND game = $2 AND round = $3 AND ranked = 1
               RETURNING player, ended_at, ranked_day, COALESCE(ranked_points, points) AS points, word,
                         CASE WHEN words = 0 AND word <> '' THEN won ELSE 0 END AS is_new_word";
    let (home, game, calendar) = (Home::Server(server), round.game, settings.calendar());
    let query = sqlx::query_as(sql)
        .bind(session.0)
        .bind(game.name())
        .bind(round.id.0);
    let results: Vec<Voided> = query.fetch_all(&mut *on).await?;
    for result in results {
        let player = UserId(result.player);
        let since = counted_since(on, home, game, player)
            .await?
            .max(settings.moderation.season_began);
        let (score, wins) = match result.is_new_word {
            _ if result.ended_at < since => continue,
            0 => (result.points, Vec::new()),
            _ => (
                1,
                wins_of(on, home, game, player, &result.word, since).await?,
            ),
        };
        let today = result.ranked_day.unwrap_or(calendar.day(result.ended_at));
        for period in Period::KEPT {
            if !has_win_in(period, today, &wins, &calendar) {
                subtract(
                    on,
                    StandingsKey {
                        home,
                        contest: game.name(),
                        period,
                        today,
                    },
                    player,
                    score,
                )
                .await?;
            }
        }
    }
    Ok(())
}

async fn subtract(
    on: &mut AnyConnection,
    key: StandingsKey,
    player: UserId,
    score: i64,
) -> Result<()> {
    for sql in [
        "DELETE FROM standings
         WHERE {leaderboard} AND player = $5 AND score <= $6",
        "UPDATE standings SET score = score - $6
         WHERE {leaderboard} AND player = $5",
    ] {
        standings_query(sql, key)
            .bind(player.0)
            .bind(score)
            .execute(&mut *on)
            .await?;
    }
    Ok(())
}

/// Binds the key to `$1` to `$4`. In the SQL, `{leaderboard}` stands for the condition that picks
/// the key's rows, and `{season}` for the home's present season.
pub(crate) fn standings_query(sql: &str, key: StandingsKey) -> Query<'static, Any, AnyArguments> {
    let rows = "home = $1 AND season = {season} AND game = $2 AND period = $3 AND first_day = $4";
    let season = "(SELECT COALESCE(MAX(season_began), 0) FROM servers WHERE server = $1)";
    let sql = sql
        .replace("{leaderboard}", rows)
        .replace("{season}", season);
    sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(home::key(key.home))
        .bind(key.contest)
        .bind(key.period.stored_name())
        .bind(key.period.first_day(key.today))
}

pub(super) async fn add(
    on: &mut AnyConnection,
    key: StandingsKey,
    player: &Player,
    score: i64,
) -> Result<()> {
    standings_query(
        "INSERT INTO standings (home, season, game, period, first_day, player, name, score)
         VALUES ($1, {season}, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (home, season, game, period, first_day, player)
         DO UPDATE SET name = excluded.name, score = standings.score + excluded.score",
        key,
    )
    .bind(player.id.0)
    .bind(&player.name)
    .bind(score)
    .execute(on)
    .await?;
    Ok(())
}

/// The time before which a moderator has cleared the player's results.
async fn counted_since(
    on: &mut AnyConnection,
    home: Home,
    game: GameKind,
    player: UserId,
) -> Result<Millis> {
    let sql = "SELECT cleared_until + 1 FROM careers WHERE player = $1 AND home = $2 AND game = $3";
    let query = sqlx::query_scalar(sql)
        .bind(player.0)
        .bind(home::key(home))
        .bind(game.name());
    Ok(query.fetch_optional(on).await?.unwrap_or_default())
}

/// When the player won this word in a ranked round.
async fn wins_of(
    on: &mut AnyConnection,
    home: Home,
    game: GameKind,
    player: UserId,
    word: &str,
    since: Millis,
) -> Result<Vec<Millis>> {
    let sql = "SELECT ended_at FROM results
               WHERE player = $1 AND home = $2 AND game = $3 AND word = $4 AND won = 1 AND ranked = 1 AND ended_at >= $5";
    let query = sqlx::query_scalar(sql)
        .bind(player.0)
        .bind(home::key(home))
        .bind(game.name());
    Ok(query.bind(word).bind(since).fetch_all(on).await?)
}

fn has_win_in(period: Period, day: i64, wins: &[Millis], calendar: &Calendar) -> bool {
    wins.iter()
        .any(|&at| period.first_day(calendar.day(at)) == period.first_day(day))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastRound {
    pub(crate) game: GameKind,
    pub(crate) id: RoundId,
    pub(crate) ended_at: Millis,
}
