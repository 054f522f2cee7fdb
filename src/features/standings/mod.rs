//! `/leaderboard` and `/profile`.

pub(crate) mod card;
pub(crate) mod queries;
mod streak;

use futures_util::future::try_join_all;
use strum::VariantNames;

use self::queries::{Leaderboard, Profile};
use crate::{
    cards::{Reply, ReplyKind, say, text},
    games::{GameKind, Packs},
    ids::UserId,
    play::{CommandSpec, OptionKind, options},
    services::{Command, CommandContext, CommandError, Feature},
    session::start_commands,
    store::{Period, StandingsKey},
};

/// How many places one card lists, divided among the games.
const PLACES: usize = 10;
/// The command behind a leaderboard's period buttons. Only whoever pressed one sees the reply.
const OTHER_PERIOD: &str = "standings";

options! {
    pub(crate) struct LeaderboardOptions {
        game: Option<GameKind> = (GameKind::CHOICE, option_leaderboard_game),
        period: Option<Period> = (OptionKind::Choice(Period::VARIANTS), option_leaderboard_period),
    }
}

options! {
    struct ProfileOptions {
        player: Option<UserId> = (OptionKind::User, option_profile_player),
    }
}

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::new(
            CommandSpec::listed("leaderboard", &text::command_leaderboard),
            |cx, options| leaderboard(cx, options, ReplyKind::Public),
        ),
        Command::new(CommandSpec::unlisted(OTHER_PERIOD), |cx, options| {
            leaderboard(cx, options, ReplyKind::InPlace)
        }),
        Command::new(
            CommandSpec::listed("profile", &text::command_profile),
            profile,
        ),
    ])
}

async fn leaderboard(
    cx: CommandContext,
    options: LeaderboardOptions,
    kind: ReplyKind,
) -> Result<Reply, CommandError> {
    let boards = read_leaderboards(&cx, options.game, options.period.unwrap_or_default()).await?;
    Ok(Reply::new(
        kind,
        [card::leaderboards(
            &boards,
            &options,
            &cx.player().name,
            cx.viewer_of(kind),
        )],
    ))
}

/// One game's leaderboard, or else every game's.
pub(super) async fn read_leaderboards(
    cx: &CommandContext,
    game: Option<GameKind>,
    period: Period,
) -> Result<Vec<Leaderboard>, CommandError> {
    cx.refresh_names().await;
    let mut games = game.map_or(GameKind::ALL.to_vec(), |game| vec![game]);
    games.sort_by_key(|game| game.name());
    let (home, today, places) = (cx.place.home, cx.today(), PLACES / games.len());
    let read = |game| {
        queries::leaderboard(
            cx.store(),
            StandingsKey {
                home,
                game,
                period,
                today,
            },
            cx.player().id,
            places,
        )
    };
    Ok(try_join_all(games.into_iter().map(read)).await?)
}

async fn profile(cx: CommandContext, options: ProfileOptions) -> Result<Reply, CommandError> {
    cx.refresh_names().await;
    let (viewer, player) = (cx.viewer(), options.player.unwrap_or(cx.player().id));
    let profile = queries::profile(
        cx.store(),
        cx.place.home,
        player,
        &cx.settings.calendar(),
        cx.wall_time(),
    )
    .await?;
    Ok(match options.player {
        _ if !profile.careers.is_empty() => {
            let profile = cx
                .blocking(|cx| in_real_spellings(profile, cx.packs()))
                .await;
            Reply::public(card::profile(&profile, cx.viewer_of(ReplyKind::Public)))
        }
        Some(_) => Reply::remark(say!(viewer, profile_none)),
        None => Reply::remark(say!(
            viewer,
            profile_none_own,
            starts = start_commands(viewer)
        )),
    })
}

/// Spells the best words properly, and leaves out any that the bot would not feature today.
fn in_real_spellings(mut profile: Profile, packs: &Packs) -> Profile {
    let bests = profile
        .careers
        .iter_mut()
        .flat_map(|(_, career)| [&mut career.best_word, &mut career.best_win]);
    for slot in bests {
        *slot = slot.take().and_then(|mut best| {
            let dictionary = &packs.get(best.language).setup.dictionary;
            let is_withdrawn = dictionary.hides(&best.word) && !dictionary.contains(&best.word);
            let is_fit = dictionary.is_suitable(&best.word) && !is_withdrawn;
            best.word = dictionary.spelling(&best.word).to_owned();
            is_fit.then_some(best)
        });
    }
    profile
}
