//! Past seasons: their final standings, and `/seasons`.

use sqlx::AnyConnection;

use super::{
    card,
    contest::Contest,
    queries::{Leaderboard, Standing},
};
use crate::{
    cards::{
        Card, Reply, ReplyKind, Viewer, fit,
        markup::{bold, name, small},
        phone, say,
    },
    ids::ServerId,
    play::{Calendar, OptionKind, options},
    services::{CommandContext, CommandError},
    store::{Result as StoreResult, Store},
    time::Millis,
};

const PLACES_KEPT: i64 = 10;
/// The places of each leaderboard on a card that shows them all.
const PODIUM: usize = 3;
const ROOM_FOR_CHAMPIONS: usize = 80;

options! {
    pub(super) struct SeasonOptions {
        number: Option<usize> = (OptionKind::Number { min: 1, max: 9999 }, option_seasons_number),
        game: Option<Contest> = (Contest::choice(), option_leaderboard_game),
    }
}

/// Keeps the best places of the season that began at `began`. Call it before the next one begins.
pub(crate) async fn store_final_standings(
    on: &mut AnyConnection,
    server: ServerId,
    began: Millis,
    ended_at: Millis,
) -> StoreResult<()> {
    let sql = "INSERT INTO final_standings (home, ended_at, game, player, name, place, score)
               SELECT $1, $3, $4, player, name, RANK() OVER (ORDER BY score DESC), score
               FROM (SELECT player, name, score FROM standings
                     WHERE home = $1 AND season = $2 AND game = $4 AND period = 'all' AND first_day = 0
                           AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                     ORDER BY score DESC, player DESC LIMIT $5) AS top";
    for contest in Contest::all() {
        let copy = sqlx::query(sql)
            .bind(server.0)
            .bind(began)
            .bind(ended_at)
            .bind(contest.name());
        copy.bind(PLACES_KEPT).execute(&mut *on).await?;
    }
    Ok(())
}

/// When each stored season ended, the first first.
async fn endings(store: &Store, server: ServerId) -> StoreResult<Vec<Millis>> {
    let sql = "SELECT DISTINCT ended_at FROM final_standings WHERE home = $1 ORDER BY ended_at";
    Ok(sqlx::query_scalar(sql)
        .bind(server.0)
        .fetch_all(&store.readers)
        .await?)
}

/// A season's leaderboards, but for those that nobody was on.
async fn final_standings(
    store: &Store,
    server: ServerId,
    ended_at: Millis,
) -> StoreResult<Vec<Leaderboard>> {
    let sql = "SELECT game, place, player, name, score FROM final_standings WHERE home = $1 AND ended_at = $2
               AND player NOT IN (SELECT player FROM bars WHERE home = $1) ORDER BY place, player DESC";
    let rows: Vec<(String, i64, i64, String, i64)> = sqlx::query_as(sql)
        .bind(server.0)
        .bind(ended_at)
        .fetch_all(&store.readers)
        .await?;
    let board = |contest: Contest| {
        let own = rows.iter().filter(|(game, ..)| game == contest.name());
        let top = own
            .map(|(_, rank, id, name, score)| Standing::of_row((*rank, *id, name.clone(), *score)));
        Leaderboard {
            contest: contest.name(),
            top: top.collect(),
            own: None,
        }
    };
    Ok(Contest::all()
        .map(board)
        .filter(|board| !board.top.is_empty())
        .collect())
}

/// The card that ends the season that began at `began`.
pub(crate) async fn farewell(cx: &CommandContext, began: Millis) -> Result<Card, CommandError> {
    let (server, viewer) = (cx.server()?, cx.viewer_of(ReplyKind::Public));
    let boards = match endings(cx.store(), server)
        .await?
        .into_iter()
        .find(|&ended_at| ended_at > began)
    {
        Some(ended_at) => final_standings(cx.store(), server, ended_at).await?,
        None => Vec::new(),
    };
    let parts = Vec::from_iter(tables(boards, viewer).chain([say!(viewer, season_begins)]));
    Ok(Card::titled(say!(viewer, season_title), parts.join("\n\n")))
}

pub(super) async fn seasons(
    cx: CommandContext,
    options: SeasonOptions,
) -> Result<Reply, CommandError> {
    let (server, viewer, calendar) = (
        cx.server()?,
        cx.viewer_of(ReplyKind::Public),
        cx.settings.calendar(),
    );
    let endings = endings(cx.store(), server).await?;
    let read = async |ended_at| -> StoreResult<_> {
        let mut boards = final_standings(cx.store(), server, ended_at).await?;
        boards.retain(|board| {
            options
                .game
                .is_none_or(|contest| contest.name() == board.contest)
        });
        Ok(boards)
    };
    let heading = |number: usize, ended_at| {
        say!(
            viewer,
            season_heading,
            number,
            date = Calendar::date(calendar.day(ended_at)).to_string()
        )
    };
    if options.number > Some(endings.len()) || endings.is_empty() {
        return Ok(Reply::remark(say!(
            cx.viewer(),
            season_unknown,
            seasons = endings.len()
        )));
    }
    if let Some(number) = options.number {
        let ended_at = endings[number - 1];
        let tables = Vec::from_iter(tables(read(ended_at).await?, viewer)).join("\n\n");
        let body = if tables.is_empty() {
            say!(viewer, leaderboard_empty)
        } else {
            tables
        };
        return Ok(Reply::public(Card::titled(heading(number, ended_at), body)));
    }
    let mut card = Card::titled(
        say!(viewer, season_list_title),
        small(&say!(viewer, season_list_how)),
    );
    for (index, &ended_at) in endings.iter().enumerate().rev() {
        let champions = read(ended_at)
            .await?
            .into_iter()
            .filter_map(|board| champions(&board, viewer));
        let lines = Vec::from_iter(
            [bold(&heading(index + 1, ended_at))]
                .into_iter()
                .chain(champions),
        )
        .join("\n");
        if card.height() + card.height_of(&lines) > phone::WHOLE
            || fit::room_beside([&card.body, &lines]) == 0
        {
            break;
        }
        card.body += &format!("\n{lines}");
    }
    Ok(Reply::public(card))
}

fn tables(boards: Vec<Leaderboard>, viewer: Viewer) -> impl Iterator<Item = String> {
    let places = PODIUM.max(PLACES_KEPT as usize / boards.len().max(1));
    boards.into_iter().map(move |mut board| {
        board.top.truncate(places);
        card::leaderboard(&board, None, viewer)
    })
}

fn champions(board: &Leaderboard, viewer: Viewer) -> Option<String> {
    let first = board.top.iter().filter(|standing| standing.rank == 1);
    let names = fit::list(
        Vec::from_iter(first.map(|standing| name(&standing.player.name, viewer))),
        ", ",
        ROOM_FOR_CHAMPIONS,
        viewer,
    );
    let contest = board.contest.parse::<Contest>().ok()?.title(viewer);
    (!names.is_empty()).then(|| say!(viewer, season_champions, contest, names))
}
