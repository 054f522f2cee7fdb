//! Daily puzzles. An attempt belongs to its player and to no table: each step reads it from the
//! store and writes it back, so it follows them across servers and processes.

mod card;
mod record;
mod results;

use self::record::Effort;
pub(crate) use self::{
    record::{DailyRecord, DailySaving, OpenAttempt, Puzzle, PuzzleId, Which},
    results::{DailyBoard, DailyPlace, announcement},
};
use super::{
    Attempt, Change, Request, Step, Want,
    command::{Act, TEXT},
    guessing::play_in_order,
    playing::turn,
    round::shown,
    standings_card::GAMES,
};
use crate::{
    games::GameKind,
    play::{
        Frame, Given, Halt, Heard, Kind, LANGUAGE, Look, Mistake, Opt, Player, Reply, ReplyKind,
        RoundId, Rule, Setup, Spec, Turn, Visit, Voice, chance_of, open_days, say, text,
        unknown_language,
    },
    words::Speech,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    OpenToday(GameKind),
    Open,
    Form,
    Guess,
    AskToFinish,
    Finish,
    Share,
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

const GAME: Opt = Opt::required("game", Kind::Choice(GAMES.names), &text::option_match_game);
const DAY: Opt = Opt::required(
    "day",
    Kind::Number {
        min: 0,
        max: 999_999,
    },
    &text::command_daily,
);

pub(super) fn commands() -> Vec<(Spec, Act)> {
    let today = GameKind::ALL
        .iter()
        .filter_map(|&game| Some((*game.daily()?, Move::OpenToday(game))));
    let listed = [
        (
            Spec::new("daily done", &text::command_daily_done, &[]),
            Move::AskToFinish,
        ),
        (
            Spec::new("daily results", &text::command_daily_results, &[]),
            Move::Results(ReplyKind::Public),
        ),
        (
            Spec::behind_button(OWN_RESULTS, &text::command_daily_results, &[]),
            Move::Results(ReplyKind::Private),
        ),
        (
            Spec::behind_button(GUESS, &text::button_guess, &[GAME, DAY, LANGUAGE, TEXT]),
            Move::Guess,
        ),
    ];
    let buttons = [
        (OPEN, Move::Open),
        (FORM, Move::Form),
        (ASK_TO_FINISH, Move::AskToFinish),
        (FINISH, Move::Finish),
        (SHARE, Move::Share),
        (MISSED, Move::Missed),
    ];
    let buttons = buttons.map(|(path, action)| {
        (
            Spec::behind_button(path, &text::command_daily, &[GAME, DAY, LANGUAGE]),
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
    pub(super) fn daily(
        &mut self,
        action: Move,
        given: &Given,
        request: &Request,
    ) -> Attempt<Reply> {
        let (player, look, closed) = (&request.caller.player, request.look, self.last_closed_day());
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
                let look = self.look_for(kind, look);
                return Ok(Reply::new(kind, [self.daily_results(player, look)?]));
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
                return Err(Slip::Closed.into());
            }
            (_, Some(id)) => Which::Of(id),
            (_, None) => Which::LastOpenedAfter(closed),
        };
        let record = self.daily_record(player, which)?;
        if let (Move::Missed, Some(id)) = (action, named) {
            return Ok(Reply::private(card::missed(record.as_ref(), id.day, look)));
        }
        let record = record.ok_or(Slip::NotOpened)?;
        if matches!(action, Move::OpenToday(_) | Move::Open) {
            return self.open_daily(record, player, look);
        }
        let (mut effort, setup) = record
            .effort
            .clone()
            .zip(record.setup(look))
            .ok_or(Slip::NotOpened)?;
        match (action, record.is_over(self.cx.wall_time())) {
            (Move::Share, true) => {
                self.settings.check_start(request.channel)?;
                if effort.shared_in.contains(&self.cx.place.home) {
                    return Err(Slip::AlreadyShared.into());
                }
                effort.shared_in.push(self.cx.place.home);
                let shared = card::share(&record, player, look);
                self.save_daily(record, effort, &setup, player, false, look);
                Ok(Reply::public(shared))
            }
            (Move::Form, false) => Ok(Reply::form(
                card::form(&record, &effort, &setup, player, look),
                look,
            )),
            (Move::AskToFinish, false) => Ok(Reply::private(card::question(&record, look))),
            (Move::Guess, false) => self
                .guess_daily(
                    record,
                    player,
                    given.text(TEXT.name).unwrap_or_default(),
                    Voice::Command,
                    look,
                )
                .and_then(|card| Ok(card.ok_or(Slip::NotOpened)?)),
            (Move::Finish, false) => {
                (effort.is_done, effort.latest) = (true, Vec::new());
                Ok(self.save_daily(record, effort, &setup, player, false, look))
            }
            _ => Ok(card::reply(&record, &setup, look)),
        }
    }

    /// `None` for chat.
    pub(super) fn guess_in_daily(
        &mut self,
        puzzle: PuzzleId,
        player: &Player,
        text: &str,
        voice: Voice,
        look: Look,
    ) -> Attempt<Option<Reply>> {
        let record = self.daily_record(player, Which::Of(puzzle))?;
        let record = record.filter(|record| !record.is_over(self.cx.wall_time()));
        self.guess_daily(record.ok_or(Slip::NotOpened)?, player, text, voice, look)
    }

    pub(super) fn peek_at_daily(
        &self,
        puzzle: PuzzleId,
        command: usize,
        visit: Visit,
    ) -> Attempt<Reply> {
        let player = &visit.caller.player;
        let record = self
            .daily_record(player, Which::Of(puzzle))?
            .ok_or(Slip::NotOpened)?;
        let (setup, effort) = record
            .setup(visit.look)
            .zip(record.effort)
            .ok_or(Slip::NotOpened)?;
        let frame = Frame::new(RoundId::default(), player.clone());
        let answer = effort.game.peek(
            command,
            &frame,
            &Visit {
                setup: &setup,
                ..visit
            },
        );
        Ok(answer.ok_or(Slip::NotOpened)?)
    }

    pub(super) fn last_closed_day(&self) -> i64 {
        open_days(self.cx.wall_time()).start() - 1
    }

    fn daily_record(&self, player: &Player, which: Which) -> Attempt<Option<DailyRecord>> {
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
        look: Look,
    ) -> Attempt<Reply> {
        self.settings.check_readable()?;
        if record.is_erased {
            return Err(Slip::Erased.into());
        }
        let is_new = record.puzzle.is_none();
        let puzzle = match record.puzzle.take() {
            Some(puzzle) => puzzle,
            None if !self.cx.facts.may_search => return Err(Halt::Needs(Want::Search)),
            None => {
                let rng = &mut chance_of(record.id.day);
                Puzzle::deal(
                    record.id.game,
                    &self.stock(record.id.language).setup.dictionary,
                    rng,
                )
                .ok_or(Slip::TooFewWords)?
            }
        };
        let mut effort = record
            .effort
            .clone()
            .unwrap_or_else(|| Effort::at(&puzzle, self.cx.now));
        effort.note_use(self.cx.place.table, self.cx.now);
        record.puzzle = Some(puzzle.clone());
        let setup = record.setup(look).ok_or_else(unknown_language)?;
        let reply = self.save_daily(record, effort, &setup, player, true, look);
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
        voice: Voice,
        look: Look,
    ) -> Attempt<Option<Reply>> {
        let (setup, mut effort) = record
            .setup(look)
            .zip(record.effort.clone())
            .ok_or(Slip::NotOpened)?;
        // A message does not say what its writer reads.
        let look = if voice == Voice::Command {
            look
        } else {
            look.speaking(record.id.language)
        };
        let (speech, mut rng) = (Speech::read(text, &setup.language().alphabet), self.rng());
        let turn = &mut Turn {
            setup: &setup,
            shown_for: effort
                .first_opened_at
                .map(|at| self.cx.now - at)
                .filter(|&time| time >= 0),
            ..turn(
                self.cx,
                self.stock(record.id.language),
                self.settings,
                &self.table.memories,
                &mut rng,
            )
        };
        let verdict = |guess, ruling| (shown(guess, ruling, &setup.dictionary), ruling);
        effort.latest.clear();
        effort.note_use(self.cx.place.table, self.cx.now);
        match effort.game.hear(&speech, voice, &setup)? {
            Heard::Guesses(guesses) if guesses.is_empty() => {
                return Ok(None);
            }
            Heard::Remark(said, ruling) => effort.latest.push(verdict(said, ruling)),
            Heard::Guesses(guesses) => {
                let rulings =
                    play_in_order(&mut effort.game, 0, guesses, turn)?.ok_or(Slip::NotOpened)?;
                effort.has_played |= rulings.iter().any(|(_, ruling)| ruling.counts());
                effort.latest.extend(
                    rulings
                        .into_iter()
                        .map(|(guess, ruling)| verdict(guess, ruling)),
                );
            }
        }
        effort.is_done = effort.game.is_over();
        if effort
            .latest
            .pop_if(|(_, ruling)| ruling.voids_guesses())
            .is_some()
        {
            (effort.has_played, effort.is_done) = (false, true);
        }
        self.effects.guesses = effort.latest.len();
        Ok(Some(
            self.save_daily(record, effort, &setup, player, false, look),
        ))
    }

    /// Returns the card.
    fn save_daily(
        &mut self,
        mut record: DailyRecord,
        effort: Effort,
        setup: &Setup,
        player: &Player,
        is_opening: bool,
        look: Look,
    ) -> Reply {
        self.effects.change = Some(Change::Daily(Box::new(DailySaving {
            id: record.id,
            player: player.clone(),
            after: record.revision,
            opened: is_opening.then_some((self.cx.place.home, self.cx.now)),
            had_played: record
                .effort
                .as_ref()
                .is_some_and(|before| before.has_played),
            has_played: effort.has_played,
            score: effort.game.daily_score(),
            new_puzzle: None,
            effort: effort.clone(),
        })));
        record.effort = Some(effort);
        card::reply(&record, setup, look)
    }
}

#[derive(Debug)]
enum Slip {
    NotOpened,
    Closed,
    TooFewWords,
    AlreadyShared,
    Erased,
}

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match self {
            Self::NotOpened => say!(look, daily_not_opened),
            Self::AlreadyShared => say!(look, already_shared),
            Self::Erased => say!(look, daily_erased),
            Self::Closed => say!(look, daily_closed),
            Self::TooFewWords => say!(look, daily_too_few_words),
        }
    }
}
