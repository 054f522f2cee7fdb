//! `/leaderboard` and `/profile`.

use strum::{VariantArray, VariantNames};

use super::{Leaderboard, Period, Profile, Request, Standing, Step, Tried, Want, mistake::starts};
use crate::{
    cards::{
        Button, Card, FrontEnd, Reply, ReplyKind, Viewer,
        markup::{bold, name},
        say, text,
    },
    games::GameKind,
    ids::UserId,
    play::{Choices, Given, Halt, OptionKind, OptionSpec},
};

/// Shared between the games that are asked for.
const PLACES: usize = 10;

pub(super) const GAMES: Choices<GameKind> = Choices {
    names: GameKind::NAMES,
    values: GameKind::ALL,
};
const PERIODS: Choices<Period> = Choices {
    names: <Period as VariantNames>::VARIANTS,
    values: <Period as VariantArray>::VARIANTS,
};

/// The same as `/leaderboard`, but for the eyes of whoever pressed the button.
pub(super) const OTHER_PERIOD: &str = "standings";
pub(super) const CONTEST: &[OptionSpec] = &[
    OptionSpec::optional(
        "game",
        OptionKind::Choice(GAMES.names),
        &text::option_leaderboard_game,
    ),
    OptionSpec::optional(
        "period",
        OptionKind::Choice(PERIODS.names),
        &text::option_leaderboard_period,
    ),
];
pub(super) const PLAYER: OptionSpec =
    OptionSpec::optional("player", OptionKind::User, &text::option_profile_player);

impl<'a> Step<'a> {
    pub(super) fn leaderboards(
        &self,
        kind: ReplyKind,
        given: &Given,
        request: &Request,
    ) -> Tried<Reply> {
        let viewer = self.look_for(kind, request.viewer);
        let caller = &request.caller.player;
        let (game, period) = (
            given.choice("game", &GAMES),
            given.choice("period", &PERIODS).unwrap_or_default(),
        );
        let boards = self.boards(
            game.map_or(GameKind::ALL.to_vec(), |game| vec![game]),
            period,
            caller.id,
        )?;
        let boards: Vec<String> = boards
            .iter()
            .map(|board| leaderboard(board, Some(&caller.name), viewer))
            .collect();
        let of_game = game
            .map(|game| format!(" game:{}", game.name()))
            .unwrap_or_default();
        let name = |period: Period| say!(viewer, leaderboard_period, period = <&str>::from(period));
        let button = |&period: &Period| {
            Button::new(
                name(period),
                format!("{OTHER_PERIOD} period:{}{of_game}", <&str>::from(period)),
            )
        };
        let buttons = PERIODS
            .values
            .iter()
            .filter(|_| viewer.front_end == FrontEnd::Discord)
            .map(button)
            .collect();
        let title = say!(viewer, leaderboard_title, period = name(period));
        Ok(Reply::new(
            kind,
            [Card {
                buttons,
                ..Card::titled(title, boards.join("\n\n"))
            }],
        ))
    }

    pub(super) fn boards(
        &self,
        mut games: Vec<GameKind>,
        period: Period,
        caller: UserId,
    ) -> Tried<&'a [Leaderboard]> {
        games.sort_by_key(|game| game.name());
        let (today, places) = (self.today(), PLACES / games.len());
        let want = Want::Leaderboards {
            games,
            period,
            today,
            caller,
            places,
        };
        self.cx
            .facts
            .leaderboards
            .as_deref()
            .ok_or(Halt::Needs(want))
    }

    pub(super) fn profile(&self, given: &Given, request: &Request) -> Tried<Reply> {
        let (viewer, other) = (request.viewer, given.id(PLAYER.name).map(UserId));
        let want = Want::Profile(
            other.unwrap_or(request.caller.player.id),
            self.settings.calendar(),
        );
        let found = self.cx.facts.profile.as_ref().ok_or(Halt::Needs(want))?;
        Ok(match other {
            _ if !found.careers.is_empty() => {
                Reply::public(profile(&self.spelt(found.clone()), self.public(viewer)))
            }
            Some(_) => Reply::remark(say!(viewer, profile_none)),
            None => Reply::remark(say!(viewer, profile_none_own, starts = starts(viewer))),
        })
    }

    fn spelt(&self, mut profile: Profile) -> Profile {
        let bests = profile
            .careers
            .iter_mut()
            .flat_map(|(_, career)| [&mut career.best_word, &mut career.best_win]);
        for best in bests.flatten() {
            best.word = self
                .pack(best.language)
                .setup
                .dictionary
                .spelling(&best.word)
                .to_owned();
        }
        profile
    }
}

pub(super) fn final_table(boards: &[Leaderboard], viewer: Viewer) -> Card {
    let boards = boards.iter().map(|board| leaderboard(board, None, viewer));
    let parts: Vec<String> = boards.chain([say!(viewer, season_begins)]).collect();
    Card::titled(say!(viewer, season_title), parts.join("\n\n"))
}

fn leaderboard(board: &Leaderboard, caller: Option<&str>, viewer: Viewer) -> String {
    let entry = |standing: &Standing| {
        let (name, score) = (
            name(&standing.player.name, viewer),
            board.game.score(standing.score, viewer),
        );
        let line = say!(viewer, leaderboard_entry, rank = standing.rank, name, score);
        if Some(standing) == board.own.as_ref() {
            bold(&line)
        } else {
            line
        }
    };
    let mut lines = vec![bold(&viewer.wording.say(board.game.about().contest))];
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

fn profile(profile: &Profile, viewer: Viewer) -> Card {
    let mut lines = vec![say!(
        viewer,
        profile_streak,
        name = name(&profile.name, viewer),
        days = profile.streak
    )];
    for (kind, career) in &profile.careers {
        let game = viewer.wording.say(kind.about().title);
        let rounds = say!(viewer, count_rounds, rounds = career.rounds);
        lines.extend([
            String::new(),
            say!(viewer, profile_game, game, rounds, wins = career.wins),
        ]);
        lines.extend(kind.career(career, viewer));
    }
    Card::titled(say!(viewer, profile_title), lines.join("\n"))
}
