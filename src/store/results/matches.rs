//! Finished matches, which have a leaderboard of their own.

use sqlx::AnyConnection;

use super::{
    period::{Period, StandingsKey},
    standings,
};
use crate::{
    play::Place,
    session::FinishedMatch,
    store::{Result, erasure::is_erased, home},
};

/// The name of the matches' leaderboard, in commands and in the database.
pub(crate) const MATCHES: &str = "matches";
/// A match gives a point for each player beaten, up to this many.
const MOST_POINTS: usize = 10;

/// Stores a finished match. One that is stored already is left as it is, so none counts twice.
pub(crate) async fn insert(
    on: &mut AnyConnection,
    place: Place,
    finished: &FinishedMatch,
) -> Result<()> {
    // Always write the players in one order, so that two matches cannot deadlock.
    let mut places = Vec::from_iter(&finished.places);
    places.sort_by_key(|(player, ..)| player.id);
    for (player, beaten, has_won) in places {
        if is_erased(on, player, finished.id).await? {
            continue;
        }
        let sql = "INSERT INTO match_results (player, home, channel, began, won) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql)
            .bind(player.id.0)
            .bind(home::key(place.home))
            .bind(place.session.0);
        let insert = insert.bind(finished.id.0).bind(i64::from(*has_won));
        if insert.execute(&mut *on).await?.rows_affected() == 1 && *beaten > 0 {
            for period in Period::KEPT {
                let key = StandingsKey {
                    home: place.home,
                    contest: MATCHES,
                    period,
                    today: finished.day,
                };
                standings::add(on, key, player, MOST_POINTS.min(*beaten) as i64).await?;
            }
        }
    }
    Ok(())
}
