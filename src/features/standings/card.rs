//! The cards of leaderboards and profiles.

use super::{
    LeaderboardOptions, OTHER_PERIOD,
    contest::Contest,
    queries::{Leaderboard, Profile, Standing},
};
use crate::{
    cards::{
        Button, Card, FrontEnd, Menu, Picture, Viewer,
        markup::{bold, name},
        say,
    },
    ids::RoundId,
    play::Options,
    store::Period,
};

pub(crate) fn leaderboards(
    boards: &[Leaderboard],
    asked: &LeaderboardOptions,
    caller: &str,
    viewer: Viewer,
) -> Card {
    let boards = Vec::from_iter(
        boards
            .iter()
            .map(|board| leaderboard(board, Some(caller), viewer)),
    );
    let name = |period: Period| say!(viewer, leaderboard_period, period = <&str>::from(period));
    let button = |&period: &Period| {
        let options = LeaderboardOptions {
            game: asked.game,
            period: Some(period),
        };
        Button::new(name(period), options.line(OTHER_PERIOD))
    };
    let periods = <Period as strum::VariantArray>::VARIANTS.iter();
    let title = say!(
        viewer,
        leaderboard_title,
        period = name(asked.period.unwrap_or_default())
    );
    let choice = |contest: Contest| {
        let options = LeaderboardOptions {
            game: Some(contest),
            period: asked.period,
        };
        Button::new(contest.title(viewer), options.line(OTHER_PERIOD))
    };
    let menu = Menu {
        label: say!(viewer, leaderboard_menu),
        round: RoundId::default(),
        choices: Contest::all().map(choice).collect(),
    };
    Card {
        menus: vec![menu],
        main_button: periods
            .clone()
            .position(|&period| period == asked.period.unwrap_or_default())
            .unwrap_or_default(),
        buttons: periods
            .filter(|_| viewer.front_end == FrontEnd::Discord)
            .map(button)
            .collect(),
        ..Card::titled(title, boards.join("\n\n"))
    }
}

pub(super) fn leaderboard(board: &Leaderboard, caller: Option<&str>, viewer: Viewer) -> String {
    let Ok(contest) = board.contest.parse::<Contest>() else {
        return String::new();
    };
    let entry = |standing: &Standing| {
        let (name, score) = (
            name(&standing.player.name, viewer),
            contest.score(standing.score, viewer),
        );
        let line = say!(viewer, leaderboard_entry, rank = standing.rank, name, score);
        if Some(standing) == board.own.as_ref() {
            bold(&line)
        } else {
            line
        }
    };
    let mut lines = vec![bold(&contest.heading(viewer))];
    lines.extend(board.top.iter().map(entry));
    match &board.own {
        Some(own) if board.top.contains(own) => {}
        Some(own) => lines.extend(["…".to_owned(), entry(own)]),
        None if board.top.is_empty() => lines.push(say!(viewer, leaderboard_empty)),
        None => lines.extend(
            caller.map(|caller| say!(viewer, leaderboard_unranked, name = name(caller, viewer))),
        ),
    }
    lines.join("\n")
}

/// `others` are the lines about what is no round of a game, such as duels.
pub(super) fn profile(
    profile: &Profile,
    others: Vec<String>,
    picture: Option<Picture>,
    viewer: Viewer,
) -> Card {
    let name = name(&profile.name, viewer);
    // The streak is one of rounds, and a player who has none may have others below.
    let mut lines = vec![match profile.careers.is_empty() {
        true => bold(&name),
        false => say!(viewer, profile_streak, name, days = profile.streak),
    }];
    for (kind, career) in &profile.careers {
        let game = viewer.wording.say(kind.info().title);
        let rounds = say!(viewer, count_rounds, rounds = career.rounds);
        lines.extend([
            String::new(),
            say!(viewer, profile_game, game, rounds, wins = career.wins),
        ]);
        lines.extend((kind.info().career)(career, viewer));
    }
    lines.extend(others.first().map(|_| String::new()));
    lines.extend(others);
    Card {
        picture,
        ..Card::titled(say!(viewer, profile_title), lines.join("\n"))
    }
}
