//! Several rounds of one game, in which the players compete with each other.

mod card;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub(super) use self::card::MatchView;
use super::{
    CardUpdate, MAX_CLOSING, Request, SessionView, Step, Tried, command::Act,
    playing::right_to_stop, round::Round, standings_card::GAMES,
};
use crate::{
    cards::{Refusal, Reply, UserError, Viewer, say, text},
    games::{AnyGame, GameKind, Verb},
    ids::{MessageId, RoundId},
    play::{
        Abilities, Cause, ChunkedList, ChunkedLists, CommandSpec, Ending, Given, LANGUAGE,
        OptionKind, OptionSpec, Player, RoundInfo, unknown_language,
    },
    time::{Millis, SECOND},
};

const START: &str = "match start";
const STOP: &str = "match stop";
const USUAL_ROUNDS: u32 = 3;
const USUAL_SECONDS: u32 = 180;
const GET_READY: Millis = 10 * SECOND;
/// After so many rounds in a row with no player, a match ends.
const QUIET_ROUNDS: u32 = 2;

const OWN_OPTIONS: [OptionSpec; 4] = [
    OptionSpec::required(
        "game",
        OptionKind::Choice(GAMES.names),
        &text::option_match_game,
    ),
    OptionSpec::optional(
        "rounds",
        OptionKind::Number { min: 2, max: 10 },
        &text::option_match_rounds,
    ),
    OptionSpec::optional(
        "seconds",
        OptionKind::Number { min: 0, max: 1800 },
        &text::option_match_seconds,
    ),
    LANGUAGE,
];

static OPTIONS: LazyLock<Vec<OptionSpec>> = LazyLock::new(|| {
    OWN_OPTIONS
        .into_iter()
        .chain(GameKind::ALL.iter().flat_map(|&game| options_of(game)))
        .collect()
});

fn options_of(game: GameKind) -> Vec<OptionSpec> {
    let start = game
        .commands()
        .into_iter()
        .find(|&(_, verb)| verb == Verb::Start);
    let options = start.into_iter().flat_map(|(spec, _)| spec.options);
    options
        .filter(|option| game.match_options().contains(&option.name))
        .copied()
        .collect()
}

pub(super) fn commands() -> [(CommandSpec, Act); 2] {
    [
        (
            CommandSpec::new(START, &text::command_match_start, &OPTIONS),
            Act::StartMatch,
        ),
        (
            CommandSpec::new(STOP, &text::command_match_stop, &[]),
            Act::StopMatch,
        ),
    ]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Match {
    pub(super) began: RoundId,
    /// Between rounds, its time is when the next one starts.
    pub(super) frame: RoundInfo,
    /// By seat.
    scores: ChunkedList<i64>,
    game: GameKind,
    options: Given,
    played: u32,
    quiet: u32,
    pub(super) abilities: Abilities,
    /// Only a bulletin has one.
    pub(super) card: Option<MessageId>,
}

impl Match {
    fn rounds(&self) -> u32 {
        self.options.number("rounds").unwrap_or(USUAL_ROUNDS)
    }

    pub(super) fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        vec![
            ("match players", &mut self.frame.players),
            ("match scores", &mut self.scores),
        ]
    }
}

impl Step<'_> {
    pub(super) fn start_match(&mut self, given: &Given, request: &Request) -> Tried<Reply> {
        self.check_start(request)?;
        let game = given.choice("game", &GAMES).ok_or(MatchError::None)?;
        let mut others = OPTIONS
            .iter()
            .skip(OWN_OPTIONS.len())
            .filter(|option| !game.match_options().contains(&option.name));
        if let Some(option) = others.find(|option| given.typed(option.name).is_some()) {
            return Err(MatchError::OtherGamesOption(option.name, game).into());
        }
        let mut running = Match {
            began: RoundId::default(),
            frame: RoundInfo {
                language: self.language(given).code,
                in_dm: request.in_dm,
                ..RoundInfo::new(RoundId::default(), request.caller.player.seen(self.cx.now))
            },
            scores: ChunkedList::default(),
            game,
            options: given.clone(),
            played: 0,
            quiet: 0,
            abilities: request.abilities,
            card: None,
        };
        let round = self.next_round(&running)?;
        (running.began, running.frame.id) = (round.frame.id, round.frame.id);
        self.session.running_match = Some(Box::new(running));
        Ok(self.open_in_answer(round, request))
    }

    /// The round that is running counts as far as it has got.
    pub(super) fn stop_match(&mut self, request: &Request) -> Tried<()> {
        let is_this_one =
            |running: &&mut Match| request.pressed.is_none_or(|card| card >= running.began);
        let running = self
            .session
            .running_match
            .as_deref_mut()
            .filter(is_this_one)
            .ok_or(MatchError::None)?;
        let is_stale = self
            .session
            .round
            .as_ref()
            .is_some_and(|round| round.is_stale(self.cx.now));
        right_to_stop(&running.frame.host, &request.caller, is_stale)?;
        running.frame.ending = Some(Ending::Stopped);
        match self.session.round {
            Some(_) => self.end(Cause::StoppedByAnother),
            None => self.post_bulletin(),
        }
        Ok(())
    }

    pub(super) fn check_no_match(&self, asker: &Player) -> Result<(), Refusal> {
        let refuse = |running: &Match| {
            Err(MatchError::Running {
                is_yours: running.frame.host.id == asker.id,
            }
            .into())
        };
        self.session.running_match.as_deref().map_or(Ok(()), refuse)
    }

    /// Asked only while a round or a match is running.
    pub(super) fn running_game(&self) -> Result<&AnyGame, Refusal> {
        Ok(&self
            .session
            .round
            .as_ref()
            .ok_or(MatchError::BetweenRounds)?
            .game)
    }

    /// Called while no round is running.
    pub(super) fn keep_match_time(&mut self, may_move_on: bool) {
        let Some(mut running) = self.session.running_match.take() else {
            return;
        };
        running.frame.ends_at = running
            .frame
            .ends_at
            .map(|starts_at| starts_at + self.cx.away);
        if running
            .frame
            .ends_at
            .take_if(|starts_at| may_move_on && *starts_at <= self.cx.now)
            .is_some()
        {
            match self.next_round(&running) {
                Ok(round) => self.session.round = Some(round),
                Err(_) => running.frame.ending = Some(Ending::Broken),
            }
            self.show_running(CardUpdate::Played(Vec::new()));
        }
        let is_over = running.frame.ending.is_some();
        self.session.running_match = Some(running);
        if is_over {
            self.post_bulletin();
        }
    }

    pub(super) fn count_in_match(&mut self, round: &Round) {
        let Some(running) = &mut self.session.running_match else {
            return;
        };
        let earned = round.game.match_points(&round.frame);
        running.scores.edit(|scores| {
            for (player, points) in earned.iter().filter(|(player, _)| !player.is_forgotten()) {
                let seat = running.frame.seat(player);
                scores.resize(running.frame.players.len(), 0);
                scores[seat] += points;
            }
        });
        running.played += 1;
        running.quiet = if round.frame.players.is_empty() {
            running.quiet + 1
        } else {
            0
        };
        let ending = match round.frame.ending {
            _ if running.played >= running.rounds() => Some(Ending::PlayedOut),
            Some(Ending::Idle | Ending::Broken) => round.frame.ending,
            _ if self.settings.check_start(self.cx.channel).is_err() => Some(Ending::Stopped),
            _ => (running.quiet >= QUIET_ROUNDS).then_some(Ending::Idle),
        };
        running.frame.ending = running.frame.ending.or(ending);
        running.frame.ends_at = Some(self.cx.now + GET_READY);
        self.post_bulletin();
    }

    fn next_round(&mut self, running: &Match) -> Result<Round, Refusal> {
        let options = running.options.clone().or_number("seconds", USUAL_SECONDS);
        let language = running.frame.language;
        self.settings.check_start(self.cx.channel)?;
        self.cx
            .packs
            .languages
            .get(language)
            .ok_or_else(unknown_language)?;
        let game = self.deal(running.game, language, &options)?;
        self.make_way(&running.frame.host);
        let seconds = options.number("seconds").filter(|&seconds| seconds > 0);
        let mut round = self.new_round(game, &running.frame.host, seconds, running.abilities);
        (round.frame.language, round.frame.no_hints) = (language, true);
        round.frame.in_dm = running.frame.in_dm;
        round.frame.in_match = Some((running.played + 1, running.rounds()));
        Ok(round)
    }

    /// Shows the table so far, and lets go of a match that has ended.
    fn post_bulletin(&mut self) {
        let Some(mut bulletin) = self.session.running_match.as_deref().cloned() else {
            return;
        };
        if self
            .session
            .running_match
            .take_if(|running| running.frame.ending.is_some())
            .is_some()
        {
            bulletin.frame.ends_at = None;
            self.session.again = Some(bulletin.line());
        }
        bulletin.frame.id = self.session.next_id(self.cx.now);
        bulletin.frame.ending.get_or_insert(Ending::PlayedOut);
        let entries = bulletin
            .frame
            .players
            .iter()
            .cloned()
            .zip(bulletin.scores.iter().copied());
        let entries =
            entries.filter(|(player, _)| !self.settings.moderation.barred.contains(&player.id));
        (bulletin.frame.players, bulletin.scores) = entries.unzip();
        self.effects.shows.push((
            Arc::new(SessionView::of_match(&bulletin)),
            CardUpdate::Played(Vec::new()),
        ));
        let bulletins = &mut self.session.bulletins;
        bulletins.push(bulletin);
        bulletins.drain(..bulletins.len().saturating_sub(MAX_CLOSING));
    }
}

#[derive(Debug)]
enum MatchError {
    None,
    Running { is_yours: bool },
    BetweenRounds,
    OtherGamesOption(&'static str, GameKind),
}

impl UserError for MatchError {
    fn explain(&self, viewer: Viewer) -> String {
        match *self {
            Self::None => say!(viewer, match_none),
            Self::Running { is_yours: true } => say!(viewer, match_running_yours),
            Self::Running { is_yours: false } => say!(viewer, match_running),
            Self::BetweenRounds => say!(viewer, match_between_rounds),
            Self::OtherGamesOption(name, game) => say!(
                viewer,
                match_other_option,
                name,
                game = viewer.wording.say(game.about().name)
            ),
        }
    }
}
