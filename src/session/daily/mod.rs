//! Daily puzzles. An attempt belongs to its player and to no table: each step reads it from the
//! store and writes it back, so it follows them across servers and processes.

mod card;
mod record;
mod results;

use self::record::Attempt;
pub(crate) use self::{
    record::{DailyRecord, DailySaving, OpenAttempt, Puzzle, PuzzleId, Which},
    results::{DailyBoard, DailyPlace, announcement},
};
use super::{
    Change, Request, Step, Tried, Want,
    command::{Act, TEXT},
    guessing::play_in_order,
    playing::turn,
    round::shown,
    standings_card::GAMES,
};
use crate::{
    cards::{Reply, ReplyKind, UserError, Viewer, say, text},
    games::GameKind,
    ids::RoundId,
    play::{
        CommandSpec, GameQuestion, GameVerdict, Given, GuessSource, Halt, Heard, LANGUAGE,
        OptionKind, OptionSpec, Player, RoundInfo, Setup, Turn, chance_of, open_days,
        unknown_language,
    },
    words::ParsedMessage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    OpenToday(GameKind),
    Open,
    Form,
    Guess,
    AskToFinish,
    Finish,
    PlayerResult,
    Missed,
    Results(ReplyKind),
}

const OPEN: &str = "daily open";
const FORM: &str = "daily form";
const GUESS: &str = "daily guess";
const ASK_TO_FINISH: &str = "daily ask";
const FINISH: &str = "daily finish";
const SHARE: &str = "daily share";
const MISSED: &str = "daily missed";
const OWN_RESULTS: &str = "daily table";

const GAME: OptionSpec = OptionSpec::required(
    "game",
    OptionKind::Choice(GAMES.names),
    &text::option_match_game,
);
const DAY: OptionSpec = OptionSpec::required(
    "day",
    OptionKind::Number {
        min: 0,
        max: 999_999,
    },
    &text::command_daily,
);

pub(super) fn commands() -> Vec<(CommandSpec, Act)> {
    let today = GameKind::ALL
        .iter()
        .filter_map(|&game| Some((*game.daily()?, Move::OpenToday(game))));
    let listed = [
        (
            CommandSpec::new("daily done", &text::command_daily_done, &[]),
            Move::AskToFinish,
        ),
        (
            CommandSpec::new("daily results", &text::command_daily_results, &[]),
            Move::Results(ReplyKind::Public),
        ),
        (
            CommandSpec::behind_button(OWN_RESULTS, &text::command_daily_results, &[]),
            Move::Results(ReplyKind::Private),
        ),
        (
            CommandSpec::behind_button(GUESS, &text::button_guess, &[GAME, DAY, LANGUAGE, TEXT]),
            Move::Guess,
        ),
    ];
    let buttons = [
        (OPEN, Move::Open),
        (FORM, Move::Form),
        (ASK_TO_FINISH, Move::AskToFinish),
        (FINISH, Move::Finish),
        (SHARE, Move::PlayerResult),
        (MISSED, Move::Missed),
    ];
    let buttons = buttons.map(|(path, action)| {
        (
            CommandSpec::behind_button(path, &text::command_daily, &[GAME, DAY, LANGUAGE]),
            action,
        )
    });
    today
        .chain(listed)
        .chain(buttons)
        .map(|(spec, action)| (spec, Act::Daily(action)))
        .collect()
}

impl Step<'_> {
    pub(super) fn daily(&mut self, action: Move, given: &Given, request: &Request) -> Tried<Reply> {
        let (player, viewer, closed) = (
            &request.caller.player,
            request.viewer,
            self.last_closed_day(),
        );
        let language = self.language(given).code;
        let named = given
            .choice(GAME.name, &GAMES)
            .zip(given.id(DAY.name))
            .map(|(game, day)| PuzzleId {
                game,
                day,
                language,
            });
        let which = match (action, named) {
            (Move::Results(kind), _) => {
                let viewer = self.look_for(kind, viewer);
                return Ok(Reply::new(kind, [self.daily_results(player, viewer)?]));
            }
            (Move::OpenToday(game), _) => Which::Of(PuzzleId {
                game,
                day: self.today(),
                language,
            }),
            (Move::Missed, Some(id)) => Which::LatestUpTo(PuzzleId {
                day: id.day.min(closed),
                ..id
            }),
            (Move::Open, Some(id)) if !open_days(self.cx.wall_time()).contains(&id.day) => {
                return Err(DailyError::Closed.into());
            }
            (_, Some(id)) => Which::Of(id),
            (_, None) => Which::LastOpenedAfter(closed),
        };
        let record = self.daily_record(player, which)?;
        if let (Move::Missed, Some(id)) = (action, named) {
            return Ok(Reply::private(card::missed(
                record.as_ref(),
                id.day,
                viewer,
            )));
        }
        let record = record.ok_or(DailyError::NotOpened)?;
        if matches!(action, Move::OpenToday(_) | Move::Open) {
            return self.open_daily(record, player, viewer);
        }
        let (mut attempt, setup) = record
            .attempt
            .clone()
            .zip(record.setup(viewer))
            .ok_or(DailyError::NotOpened)?;
        match (action, record.is_over(self.cx.wall_time())) {
            (Move::PlayerResult, true) => {
                self.settings.check_start(request.channel)?;
                if attempt.shared_in.contains(&self.cx.place.home) {
                    return Err(DailyError::AlreadyShared.into());
                }
                attempt.shared_in.push(self.cx.place.home);
                let shared = card::share(&record, player, viewer);
                self.save_daily(record, attempt, &setup, player, false, viewer);
                Ok(Reply::public(shared))
            }
            (Move::Form, false) => Ok(Reply::form(
                card::form(&record, &attempt, &setup, player, viewer),
                viewer,
            )),
            (Move::AskToFinish, false) => Ok(Reply::private(card::question(&record, viewer))),
            (Move::Guess, false) => self
                .guess_daily(
                    record,
                    player,
                    given.text(TEXT.name).unwrap_or_default(),
                    GuessSource::Command,
                    viewer,
                )
                .and_then(|card| Ok(card.ok_or(DailyError::NotOpened)?)),
            (Move::Finish, false) => {
                (attempt.is_done, attempt.latest) = (true, Vec::new());
                Ok(self.save_daily(record, attempt, &setup, player, false, viewer))
            }
            _ => Ok(Reply::new(
                ReplyKind::InPlace,
                [card::page(&record, &setup, viewer)],
            )),
        }
    }

    /// `None` for chat.
    pub(super) fn guess_in_daily(
        &mut self,
        puzzle: PuzzleId,
        player: &Player,
        text: &str,
        source: GuessSource,
        viewer: Viewer,
    ) -> Tried<Option<Reply>> {
        let record = self.daily_record(player, Which::Of(puzzle))?;
        let record = record.filter(|record| !record.is_over(self.cx.wall_time()));
        self.guess_daily(
            record.ok_or(DailyError::NotOpened)?,
            player,
            text,
            source,
            viewer,
        )
    }

    pub(super) fn peek_at_daily(
        &self,
        puzzle: PuzzleId,
        command: usize,
        question: GameQuestion,
    ) -> Tried<Reply> {
        let player = &question.caller.player;
        let record = self
            .daily_record(player, Which::Of(puzzle))?
            .ok_or(DailyError::NotOpened)?;
        let (setup, attempt) = record
            .setup(question.viewer)
            .zip(record.attempt)
            .ok_or(DailyError::NotOpened)?;
        let frame = RoundInfo::new(RoundId::default(), player.clone());
        let answer = attempt.game.peek(
            command,
            &frame,
            &GameQuestion {
                setup: &setup,
                ..question
            },
        );
        Ok(answer.ok_or(DailyError::NotOpened)?)
    }

    pub(super) fn last_closed_day(&self) -> i64 {
        open_days(self.cx.wall_time()).start() - 1
    }

    fn daily_record(&self, player: &Player, which: Which) -> Tried<Option<DailyRecord>> {
        self.cx
            .facts
            .daily
            .clone()
            .ok_or(Halt::Needs(Want::Daily(player.id, which)))
    }

    fn open_daily(
        &mut self,
        mut record: DailyRecord,
        player: &Player,
        viewer: Viewer,
    ) -> Tried<Reply> {
        self.settings.check_readable()?;
        if record.is_erased {
            return Err(DailyError::Erased.into());
        }
        let is_new = record.puzzle.is_none();
        let puzzle = match record.puzzle.take() {
            Some(puzzle) => puzzle,
            None if !self.cx.facts.may_search => return Err(Halt::Needs(Want::Search)),
            None => {
                let rng = &mut chance_of(record.id.day);
                Puzzle::deal(
                    record.id.game,
                    &self.pack(record.id.language).setup.dictionary,
                    rng,
                )
                .ok_or(DailyError::TooFewWords)?
            }
        };
        let mut attempt = record
            .attempt
            .clone()
            .unwrap_or_else(|| Attempt::at(&puzzle, self.cx.now));
        attempt.note_use(self.cx.place.session, self.cx.now);
        record.puzzle = Some(puzzle.clone());
        let setup = record.setup(viewer).ok_or_else(unknown_language)?;
        let reply = self.save_daily(record, attempt, &setup, player, true, viewer);
        if let Some(Change::Daily(saving)) = &mut self.effects.change {
            saving.new_puzzle = is_new.then_some(puzzle);
        }
        Ok(Reply {
            kind: ReplyKind::Private,
            ..reply
        })
    }

    fn guess_daily(
        &mut self,
        record: DailyRecord,
        player: &Player,
        text: &str,
        source: GuessSource,
        viewer: Viewer,
    ) -> Tried<Option<Reply>> {
        let (setup, mut attempt) = record
            .setup(viewer)
            .zip(record.attempt.clone())
            .ok_or(DailyError::NotOpened)?;
        // A message does not say what its writer reads.
        let viewer = if source == GuessSource::Command {
            viewer
        } else {
            viewer.speaking(record.id.language)
        };
        let (message, mut rng) = (
            ParsedMessage::read(text, &setup.language().alphabet),
            self.rng(),
        );
        let turn = &mut Turn {
            setup: &setup,
            shown_for: attempt
                .first_opened_at
                .map(|at| self.cx.now - at)
                .filter(|&time| time >= 0),
            ..turn(
                self.cx,
                self.pack(record.id.language),
                self.settings,
                &self.session.memories,
                &mut rng,
            )
        };
        let verdict = |guess, ruling| (shown(guess, ruling, &setup.dictionary), ruling);
        attempt.latest.clear();
        attempt.note_use(self.cx.place.session, self.cx.now);
        match attempt.game.hear(&message, source, &setup)? {
            Heard::Guesses(guesses) if guesses.is_empty() => {
                return Ok(None);
            }
            Heard::Remark(said, ruling) => attempt.latest.push(verdict(said, ruling)),
            Heard::Guesses(guesses) => {
                let rulings = play_in_order(&mut attempt.game, 0, guesses, turn)?
                    .ok_or(DailyError::NotOpened)?;
                attempt.has_played |= rulings.iter().any(|(_, ruling)| ruling.counts());
                attempt.latest.extend(
                    rulings
                        .into_iter()
                        .map(|(guess, ruling)| verdict(guess, ruling)),
                );
            }
        }
        attempt.is_done = attempt.game.is_over();
        if attempt
            .latest
            .pop_if(|(_, ruling)| ruling.voids_guesses())
            .is_some()
        {
            (attempt.has_played, attempt.is_done) = (false, true);
        }
        self.effects.guesses = attempt.latest.len();
        Ok(Some(self.save_daily(
            record, attempt, &setup, player, false, viewer,
        )))
    }

    /// Returns the card.
    fn save_daily(
        &mut self,
        mut record: DailyRecord,
        attempt: Attempt,
        setup: &Setup,
        player: &Player,
        is_opening: bool,
        viewer: Viewer,
    ) -> Reply {
        self.effects.change = Some(Change::Daily(Box::new(DailySaving {
            id: record.id,
            player: player.clone(),
            after: record.revision,
            opened: is_opening.then_some((self.cx.place.home, self.cx.now)),
            had_played: record
                .attempt
                .as_ref()
                .is_some_and(|before| before.has_played),
            has_played: attempt.has_played,
            score: attempt.game.daily_score(),
            new_puzzle: None,
            attempt: attempt.clone(),
        })));
        record.attempt = Some(attempt);
        Reply::new(ReplyKind::InPlace, [card::page(&record, setup, viewer)])
    }
}

#[derive(Debug)]
enum DailyError {
    NotOpened,
    Closed,
    TooFewWords,
    AlreadyShared,
    Erased,
}

impl UserError for DailyError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NotOpened => say!(viewer, daily_not_opened),
            Self::AlreadyShared => say!(viewer, already_shared),
            Self::Erased => say!(viewer, daily_erased),
            Self::Closed => say!(viewer, daily_closed),
            Self::TooFewWords => say!(viewer, daily_too_few_words),
        }
    }
}
