//! The points that a day's puzzle earns. They are fixed at the midnight of each server, and then
//! added to its standings.

use sqlx::{AnyExecutor, AssertSqlSafe};

use crate::{
    games::GameKind,
    ids::{ChannelId, ServerId, UserId},
    play::{Home, Player},
    services::Services,
    store::{Period, PointsSoFar, Result, StandingsKey, Store, home, standings_query},
    time::Millis,
    words::Code,
};

const FOR_PLAYING: i64 = 5;
const FOR_FIRST_PLACE: i64 = 5;

/// How many players of one language have each score, the best first.
type Tally = (String, Option<i64>, i64);

/// The points beyond those for playing, for each score that earns any.
fn bonuses(tallies: &[Tally]) -> Vec<(Code, i64, i64)> {
    let mut bonuses = Vec::new();
    for tallies in tallies.chunk_by(|one, next| one.0 == next.0) {
        let (mut ahead, all) = (0, tallies.iter().map(|(.., players)| players).sum::<i64>());
        for (language, score, players) in tallies {
            let bonus = (FOR_FIRST_PLACE - ahead).min(all - ahead - players);
            bonuses.extend(
                language
                    .parse()
                    .ok()
                    .zip(*score)
                    .filter(|_| bonus > 0)
                    .map(|(language, score)| (language, score, bonus)),
            );
            ahead += players;
        }
    }
    bonuses
}

/// One day's entries that count, and their points, as SQL. It holds only numbers and our own names.
struct Scoring {
    entries: String,
    points: String,
}

impl Scoring {
    async fn of(on: impl AnyExecutor<'_>, home: Home, game: GameKind, day: i64) -> Result<Self> {
        let entries = format!(
            "home = {home} AND game = '{game}' AND day = {day} AND played = 1 AND is_first = 1
             AND player NOT IN (SELECT player FROM bars WHERE home = {home})",
            home = home::key(home)
        );
        let sql = format!(
            "SELECT language, score, COUNT(*) FROM entries WHERE {entries} GROUP BY language, score"
        );
        let mut tallies: Vec<Tally> = sqlx::query_as(AssertSqlSafe(sql))
            .persistent(false)
            .fetch_all(on)
            .await?;
        tallies.sort_by(|one, other| other.cmp(one));
        let cases = bonuses(&tallies).into_iter().map(|(language, score, bonus)| {
            format!(" + CASE WHEN language = '{language}' AND score = {score} THEN {bonus} ELSE 0 END")
        });
        Ok(Self {
            entries,
            points: format!("{FOR_PLAYING}{}", String::from_iter(cases)),
        })
    }

    /// The player, name and points of each entry that has not been added to the standings.
    fn not_added(&self) -> String {
        format!(
            "SELECT player, name, {} AS score FROM entries WHERE {} AND points IS NULL",
            self.points, self.entries
        )
    }
}

pub(crate) async fn points_so_far(
    store: &Store,
    home: Home,
    game: GameKind,
    day: i64,
) -> Result<PointsSoFar> {
    Ok(PointsSoFar {
        rows: Scoring::of(&store.readers, home, game, day)
            .await?
            .not_added(),
        // `home + 0` keeps SQLite off the indexes by home, which hold every player's rows.
        name: format!(
            "(SELECT MAX(name) FROM entries
              WHERE player = shown.player AND game = '{game}' AND day = {day} AND home + 0 = {})",
            home::key(home)
        ),
    })
}

/// Adds the days that have ended to the standings of every home that this process serves.
pub(crate) async fn fix_all_points(services: &Services, now: Millis) -> Result<()> {
    let sql = "SELECT DISTINCT home FROM (SELECT fixed_at, home FROM entries WHERE points IS NULL AND fixed_at <= $1 ORDER BY fixed_at) AS due";
    for key in sqlx::query_scalar::<_, i64>(sql)
        .bind(now)
        .fetch_all(&services.store.readers)
        .await?
    {
        // A DM has no settings, and so fares as a server with none does.
        let home = if key < 0 {
            Home::Visited(ChannelId(-key))
        } else {
            Home::Server(ServerId(key))
        };
        if services.shards.serves(home) {
            fix_points(services, home, now).await?;
        }
    }
    Ok(())
}

/// Adds the days that have ended in one home to its standings.
pub(crate) async fn fix_points(services: &Services, home: Home, now: Millis) -> Result<()> {
    let (store, key) = (&services.store, home::key(home));
    let sql = "SELECT DISTINCT day, game FROM entries WHERE home = $1 AND points IS NULL AND fixed_at <= $2";
    for (day, game) in sqlx::query_as::<_, (i64, String)>(sql)
        .bind(key)
        .bind(now)
        .fetch_all(&store.readers)
        .await?
    {
        let settings = services.settings.get(store, home).await?;
        let midnight = settings.calendar().start_of(day + 1);
        match game.parse() {
            Ok(game) if midnight <= now => {
                add_day(
                    store,
                    home,
                    game,
                    day,
                    midnight > settings.moderation.season_began,
                )
                .await?
            }
            _ => {
                let sql = "UPDATE entries SET fixed_at = $4 WHERE home = $1 AND game = $2 AND day = $3 AND points IS NULL";
                sqlx::query(sql)
                    .bind(key)
                    .bind(game)
                    .bind(day)
                    .bind(midnight)
                    .execute(&store.pool)
                    .await?;
            }
        }
    }
    Ok(())
}

async fn add_day(
    store: &Store,
    home: Home,
    game: GameKind,
    day: i64,
    is_this_season: bool,
) -> Result<()> {
    let mut transaction = store.pool.begin().await?;
    store.hold_off_saves(&mut transaction).await?;
    let scoring = Scoring::of(&mut *transaction, home, game, day).await?;
    let add = format!(
        "INSERT INTO standings (home, season, game, period, first_day, player, name, score)
         SELECT $1, {{season}}, $2, $3, $4, player, name, score FROM ({}) AS earned WHERE TRUE
         ON CONFLICT (home, season, game, period, first_day, player)
         DO UPDATE SET name = excluded.name, score = standings.score + excluded.score",
        scoring.not_added()
    );
    if let Some(puzzles) = game.info().puzzles.filter(|_| is_this_season) {
        for period in Period::KEPT {
            let key = StandingsKey {
                home,
                contest: puzzles.leaderboard,
                period,
                today: day,
            };
            standings_query(&add, key)
                .persistent(false)
                .execute(&mut *transaction)
                .await?;
        }
    }
    let Scoring { entries, points } = scoring;
    let fix = format!(
        "UPDATE entries SET points = CASE WHEN {entries} THEN {points} ELSE 0 END WHERE home = $1 AND game = $2 AND day = $3 AND points IS NULL"
    );
    let fix = sqlx::query(AssertSqlSafe(fix))
        .persistent(false)
        .bind(home::key(home))
        .bind(game.name());
    fix.bind(day).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// Each player's points for a day that has been fixed, in all games together, the best first.
pub(crate) async fn points_of_day(
    store: &Store,
    server: ServerId,
    day: i64,
) -> Result<Vec<(Player, i64)>> {
    let games = Vec::from_iter(GameKind::ALL.iter().map(|game| format!("'{game}'"))).join(", ");
    let sql = format!(
        "SELECT player, MAX(name), CAST(SUM(points) AS BIGINT) FROM entries
         WHERE home = $1 AND game IN ({games}) AND day = $2 AND played = 1 AND is_first = 1 AND points > 0
               AND player NOT IN (SELECT player FROM bars WHERE home = $1)
         GROUP BY player ORDER BY 3 DESC, player DESC"
    );
    let rows = sqlx::query_as(AssertSqlSafe(sql))
        .bind(server.0)
        .bind(day)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows
        .into_iter()
        .map(|(id, name, points)| (Player::new(UserId(id), name), points))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_earns_no_more_than_the_players_that_it_beats_and_ties_share_one() {
        let earned = |players: &[i64]| {
            let tallies = Vec::from_iter(
                (0..)
                    .zip(players)
                    .map(|(place, &players)| ("en".to_owned(), Some(-place), players)),
            );
            Vec::from_iter(bonuses(&tallies).into_iter().map(|(.., bonus)| bonus))
        };
        assert_eq!(earned(&[1; 8]), [5, 4, 3, 2, 1]);
        assert_eq!(earned(&[1, 1, 1]), [2, 1]);
        assert_eq!(earned(&[2, 1, 2, 1, 9]), [5, 3, 2]);
        assert_eq!(earned(&[3]), [0; 0]);
    }
}
