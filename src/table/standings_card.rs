//! `/leaderboard` and `/profile`.

use strum::{VariantArray, VariantNames};

use super::{
    Attempt, Leaderboard, Period, Profile, Request, Standing, Step, Want, mistake::starts,
};
use crate::{
    games::GameKind,
    play::{
        Choices, Given, Halt, Kind, Look, Opt, Page, Reply, UserId,
        markup::{bold, name},
        say, text,
    },
};

/// Shared between the games that are asked for.
const PLACES: usize = 10;

const GAMES: Choices<GameKind> = Choices {
    names: GameKind::NAMES,
    values: GameKind::ALL,
};
const PERIODS: Choices<Period> = Choices {
    names: <Period as VariantNames>::VARIANTS,
    values: <Period as VariantArray>::VARIANTS,
};

pub(super) const CONTEST: &[Opt] = &[
    Opt::optional(
        "game",
        Kind::Choice(GAMES.names),
        &text::option_leaderboard_game,
    ),
    Opt::optional(
        "period",
        Kind::Choice(PERIODS.names),
        &text::option_leaderboard_period,
    ),
];
pub(super) const PLAYER: Opt = Opt::optional("player", Kind::User, &text::option_profile_player);

impl Step<'_> {
    pub(super) fn leaderboards(&self, given: &Given, request: &Request) -> Attempt<Reply> {
        let (look, caller) = (request.look, &request.caller.player);
        let period = given.choice("period", &PERIODS).unwrap_or_default();
        let Some(boards) = &self.cx.facts.leaderboards else {
            let mut games = given
                .choice("game", &GAMES)
                .map_or(GameKind::ALL.to_vec(), |game| vec![game]);
            games.sort_by_key(|game| game.name());
            let (caller, places) = (caller.id, PLACES / games.len());
            return Err(Halt::Needs(Want::Leaderboards {
                games,
                period,
                caller,
                places,
            }));
        };
        let boards = boards
            .iter()
            .map(|board| leaderboard(board, &caller.name, look));
        let parts: Vec<String> = boards.chain([say!(look, leaderboard_rules)]).collect();
        let title = say!(look, leaderboard_title, period = <&str>::from(period));
        Ok(Reply::public(Page::titled(title, parts.join("\n\n"))))
    }

    pub(super) fn profile(&self, given: &Given, request: &Request) -> Attempt<Reply> {
        let (look, other) = (request.look, given.id(PLAYER.name).map(UserId));
        let want = Want::Profile(other.unwrap_or(request.caller.player.id));
        let found = self.cx.facts.profile.as_ref().ok_or(Halt::Needs(want))?;
        Ok(match other {
            _ if !found.careers.is_empty() => Reply::public(profile(found, look)),
            Some(_) => Reply::remark(say!(look, profile_none)),
            None => Reply::remark(say!(look, profile_none_own, starts = starts(look))),
        })
    }
}

fn leaderboard(board: &Leaderboard, caller: &str, look: Look) -> String {
    let entry = |standing: &Standing| {
        let (name, score) = (
            name(&standing.player.name, look),
            board.game.score(standing.score, look),
        );
        let line = say!(look, leaderboard_entry, rank = standing.rank, name, score);
        if Some(standing) == board.own.as_ref() {
            bold(&line)
        } else {
            line
        }
    };
    let mut lines = vec![bold(&look.wording.say(board.game.about().contest))];
    lines.extend(board.top.iter().map(entry));
    match &board.own {
        Some(own) if board.top.contains(own) => {}
        Some(own) => lines.extend(["…".to_owned(), entry(own)]),
        None if board.top.is_empty() => lines.push(say!(look, leaderboard_empty)),
        None => lines.push(say!(look, leaderboard_unranked, name = name(caller, look))),
    }
    lines.join("\n")
}

fn profile(profile: &Profile, look: Look) -> Page {
    let mut lines = vec![say!(
        look,
        profile_streak,
        name = name(&profile.name, look),
        days = profile.streak
    )];
    for (kind, career) in &profile.careers {
        let game = look.wording.say(kind.about().title);
        let rounds = say!(look, count_rounds, rounds = career.rounds);
        lines.extend([
            String::new(),
            say!(look, profile_game, game, rounds, wins = career.wins),
        ]);
        lines.extend(kind.career(career, look));
    }
    Page::titled(say!(look, profile_title), lines.join("\n"))
}
