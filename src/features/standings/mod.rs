//! `/leaderboard` and `/profile`.

pub(crate) mod card;
mod contest;
pub(crate) mod queries;
pub(crate) mod seasons;
mod streak;

use futures_util::future::try_join_all;
use strum::VariantNames;

use self::{
    contest::Contest,
    queries::{Leaderboard, Profile},
};
use super::{daily, duels};
use crate::{
    cards::{Reply, ReplyKind, say, text},
    games::Packs,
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
        game: Option<Contest> = (Contest::choice(), option_leaderboard_game),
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
        Command::new(
            CommandSpec::listed("seasons", &text::command_seasons),
            seasons::seasons,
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

/// One leaderboard, or else every game's.
async fn read_leaderboards(
    cx: &CommandContext,
    contest: Option<Contest>,
    period: Period,
) -> Result<Vec<Leaderboard>, CommandError> {
    cx.refresh_names().await;
    let games = contest.map_or_else(|| Contest::games().collect(), |contest| vec![contest]);
    let (home, today, places) = (cx.place.home, cx.today(), PLACES / games.len());
    let read = async |contest: Contest| {
        let (key, caller) = (
            StandingsKey {
                home,
                contest: contest.name(),
                period,
                today,
            },
            cx.player().id,
        );
        if let Contest::Daily(game) = contest {
            daily::fix_points(&cx.services, home, cx.wall_time()).await?;
            if Period::KEPT.contains(&period) {
                let today = daily::points_so_far(cx.store(), home, game, today).await?;
                return queries::leaderboard_with(cx.store(), key, &today, caller, places).await;
            }
        }
        queries::leaderboard(cx.store(), key, caller, places).await
    };
    Ok(try_join_all(Vec::from_iter(games.into_iter().map(read))).await?)
}

/// Adds whatever the stored standings still lack, before they are read for good.
pub(super) async fn bring_up_to_date(cx: &CommandContext) -> Result<(), CommandError> {
    cx.refresh_names().await;
    Ok(daily::fix_points(&cx.services, cx.place.home, cx.wall_time()).await?)
}

async fn profile(cx: CommandContext, options: ProfileOptions) -> Result<Reply, CommandError> {
    cx.refresh_names().await;
    let (viewer, player) = (cx.viewer(), options.player.unwrap_or(cx.player().id));
    let mut profile = queries::profile(
        cx.store(),
        cx.place.home,
        player,
        &cx.settings.calendar(),
        cx.wall_time(),
    )
    .await?;
    if let Some(known) = [cx.player()]
        .into_iter()
        .chain(&cx.request.mentioned)
        .find(|known| known.id == player)
    {
        profile.name.clone_from(&known.name);
    }
    let public = cx.viewer_of(ReplyKind::Public);
    let (matches, wins) = queries::matches(cx.store(), cx.place.home, player).await?;
    let (mut others, picture) = daily::profile(&cx, player, public).await?;
    others.extend((matches > 0).then(|| say!(public, profile_matches, matches, wins)));
    others.extend(duels::profile_line(&cx, player, public).await?);
    Ok(match options.player {
        _ if !(profile.careers.is_empty() && others.is_empty()) => {
            let profile = cx
                .blocking(|cx| in_real_spellings(profile, cx.packs()))
                .await;
            Reply::public(card::profile(&profile, others, picture, public))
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
