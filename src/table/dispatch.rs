//! What each command and message does.

use super::{
    Aim, Attempt, Change, Command, Erasure, Message, Request, Step, Want,
    command::{Act, TEXT},
    feed::private_line,
    help,
    mistake::{Slip, settle},
    parse_line,
    playing::{self, wanting},
    privacy,
    round::Verdict,
    routing::Target,
};
use crate::{
    cards::{Look, Page, Reply, ReplyKind, fit, say},
    games::{GameKind, Verb},
    play::{Given, Halt, Mark, Player, Rule, Visit, Voice, unknown_language},
    words::Code,
};

impl<'a> Step<'a> {
    pub(super) fn obey(&mut self, request: &Request) -> Attempt<Reply> {
        self.carry_out(&request.command, request)
    }

    fn carry_out(&mut self, command: &Command, request: &Request) -> Attempt<Reply> {
        let (act, given) = match command {
            Command::Known(act, given) => (*act, given),
            Command::Refused(refusal) => return Err(refusal.clone().into()),
        };
        let Request { caller, look, .. } = request;
        if act.is_play() && self.is_barred(&caller.player) {
            return Err(Slip::Barred.into());
        }
        if given
            .language()
            .is_some_and(|code| self.cx.library.languages.get(code).is_none())
        {
            return Err(unknown_language().into());
        }
        let running = self.table.round.as_ref();
        let is_old_card =
            request.pressed.is_some() && request.pressed != running.map(|round| round.frame.id);
        match act {
            Act::Guess | Act::Game(_, Verb::Hint | Verb::Stop | Verb::Peek(_)) if is_old_card => {
                Err(Slip::OldCard.into())
            }
            Act::Guess => self.guess_by_command(given.text(TEXT.name).unwrap_or_default(), request),
            Act::Game(game, Verb::Start) => self.start(game, given, request),
            Act::Game(game, Verb::Hint) => {
                let (named, ruling) = self.hint(game, &caller.player)?;
                let hint = private_line(&named, ruling, *look);
                Ok(Reply::remark(format!(
                    "{hint}\n{}",
                    say!(look, hint_unranks)
                )))
            }
            Act::Game(game, Verb::Stop) => self.stop(game, caller).map(|()| ended(*look)),
            Act::Game(game, Verb::Peek(index)) => {
                if request.pressed.is_none()
                    && let Some(puzzle) = self.attempt_at(game, caller.player.id)?
                {
                    return self.peek_at_daily(
                        puzzle,
                        index,
                        self.visit(game, Some(puzzle.language), given, request),
                    );
                }
                let visit = self.visit(
                    game,
                    running.map(|round| round.frame.language),
                    given,
                    request,
                );
                let round = playing::running(&mut self.table.round, game)?;
                Ok(round
                    .game
                    .peek(index, &round.frame, &visit)
                    .ok_or(Slip::UnknownCommand)?)
            }
            Act::Game(game, Verb::Own(index)) => {
                let language = self.table.last_languages.get(&game).copied();
                let visit = self.visit(game, language, given, request);
                let kits = &self.stock(visit.setup.language().code).kits;
                let answer = game.answer(index, &visit, kits, &mut self.table.memories);
                answer.ok_or(Slip::UnknownCommand)?.map_err(wanting(game))
            }
            Act::Again => {
                let line = self.table.again.as_ref().ok_or(Slip::NothingToRepeat)?;
                self.carry_out(&parse_line(line), request)
            }
            Act::Pass => match running.map(|round| round.game.kind()) {
                Some(game) if game.about().stops_on_blank => {
                    self.stop(game, caller).map(|()| ended(*look))
                }
                _ => Ok(Reply::new(ReplyKind::Receipt, [])),
            },
            Act::Help => Ok(Reply::private(help::page(self.language(given), *look))),
            Act::Define => self.define(given, *look),
            Act::Daily(action) => self.daily(action, given, request),
            Act::StartMatch => self.start_match(given, request),
            Act::StopMatch => self.stop_match(request).map(|()| {
                Reply::new(
                    ReplyKind::Receipt,
                    [Page::remark(say!(look, match_stopped))],
                )
            }),
            Act::Moderate(order) => self.moderate(order, given, request),
            Act::Leaderboard => self.leaderboards(ReplyKind::Public, given, request),
            Act::OtherPeriod => self.leaderboards(ReplyKind::InPlace, given, request),
            Act::Profile => self.profile(given, request),
            Act::Settings => self.change_settings(given, request),
            Act::Privacy => Ok(Reply::private(privacy::policy(*look))),
            Act::ConfirmErasure => Ok(Reply::private(privacy::confirmation(*look))),
            Act::Erase => {
                let (player, at) = (caller.player.id, self.cx.now);
                self.effects.change = Some(Change::Erase {
                    erasure: Erasure { player, at },
                    wall_time: self.cx.wall_time(),
                    question: request.pressed_message,
                });
                Ok(Reply::remark(say!(look, privacy_deleted)))
            }
        }
    }

    fn guess_by_command(&mut self, text: &str, request: &Request) -> Attempt<Reply> {
        let (player, look) = (&request.caller.player, request.look);
        let target = match request.pressed {
            Some(_) => Target::Round,
            None => self.target_of_guess(player.id, text)?,
        };
        let game = match target {
            Target::Daily(puzzle) => {
                let card = self.guess_in_daily(puzzle, player, text, Voice::Command, look)?;
                return Ok(card.ok_or(Slip::NoRound)?);
            }
            Target::EndedRound => return Err(Slip::JustEnded.into()),
            Target::Nothing => return Err(Slip::NoRound.into()),
            Target::Round => self.running_game()?,
        };
        let kind = if game.is_secret() {
            ReplyKind::Private
        } else {
            ReplyKind::Echo
        };
        // A button's own card names its game.
        let title = request
            .pressed
            .is_none()
            .then(|| look.wording.say(game.kind().about().title));
        let verdicts = self.guess(player, text, Voice::Command)?;
        Ok(told(&verdicts, kind, &title.unwrap_or_default(), look))
    }

    fn visit<'b>(
        &self,
        game: GameKind,
        language: Option<Code>,
        given: &'b Given,
        request: &'b Request,
    ) -> Visit<'b>
    where
        'a: 'b,
    {
        Visit {
            setup: &self
                .stock(language.unwrap_or(self.language(given).code))
                .setup,
            word_lists: &self.settings.moderation.words,
            caller: &request.caller,
            given,
            look: request.look,
            public: self.public(request.look),
            game: game.about().name,
            pressed: request.pressed,
            is_running: self
                .table
                .round
                .as_ref()
                .is_some_and(|round| round.game.kind() == game),
            may_share: self
                .settings
                .check_start(request.channel)
                .map_err(Into::into),
            newest: self.table.newest,
            history: self.cx.facts.history.as_ref(),
            results: self.cx.facts.results.as_deref(),
            at_leisure: self.cx.facts.at_leisure,
        }
    }

    fn is_barred(&self, player: &Player) -> bool {
        self.settings.moderation.barred.contains(&player.id)
    }

    pub(super) fn overhear(&mut self, message: &Message) -> Result<(), Want> {
        // A message does not say what its writer reads, and all can see the answer.
        let running = self.table.round.as_ref().map(|round| round.frame.language);
        let (aim, look) = (
            message.aim,
            Look {
                wording: self.settings.wording(running, self.cx.library.languages),
                ..message.look
            },
        );
        if self.is_barred(&message.player) {
            return Ok(());
        }
        let is_for_the_bot = aim == Aim::Bot || (aim == Aim::Everyone && self.cx.place.is_direct());
        let voice = match aim {
            Aim::Aside => Voice::Aside,
            _ if self.cx.place.is_direct() => Voice::Direct,
            Aim::Everyone | Aim::Bot => Voice::Typed,
        };
        let heard = self.hear(message, voice, look).map(|heard| match heard {
            Overheard::Answer(reply) => Some(reply),
            Overheard::Guess => None,
            Overheard::Chat => {
                let greets = aim == Aim::Bot || (is_for_the_bot && !self.table.is_running());
                greets.then(|| Reply::public(help::greeting(look)))
            }
        });
        self.effects.answer = match heard {
            Ok(answer) => answer,
            // Other people's chat earns no answer.
            Err(Halt::Refused(_)) if !is_for_the_bot => None,
            Err(halt) => Some(settle(Err(halt), look)?),
        };
        Ok(())
    }

    /// Only in a DM can a typed guess be for an attempt.
    fn hear(&mut self, message: &Message, voice: Voice, look: Look) -> Attempt<Overheard> {
        let Message { player, text, .. } = message;
        if self.cx.place.is_direct() {
            match self.target_of_guess(player.id, text)? {
                Target::Daily(puzzle) => {
                    if let Some(card) = self.guess_in_daily(puzzle, player, text, voice, look)? {
                        return Ok(Overheard::Answer(card));
                    }
                }
                Target::EndedRound => return Err(Slip::JustEnded.into()),
                Target::Round | Target::Nothing => {}
            }
        }
        if self.table.round.is_none() {
            return Ok(Overheard::Chat);
        }
        let verdicts = self.guess(player, text, voice)?;
        let mark = Mark::of_list(verdicts.iter().map(|verdict| verdict.ruling.mark()));
        self.effects.reaction = mark
            .filter(|_| !self.settings.no_reactions)
            .map(|mark| (message.id, mark));
        Ok(mark.map_or(Overheard::Chat, |_| Overheard::Guess))
    }
}

enum Overheard {
    Chat,
    /// The round's card answers it.
    Guess,
    Answer(Reply),
}

/// A guess has no verdict only if it found that the round could not go on.
fn told(verdicts: &[Verdict], kind: ReplyKind, title: &str, look: Look) -> Reply {
    if verdicts.is_empty() {
        return ended(look);
    }
    let lines = verdicts
        .iter()
        .map(|verdict| private_line(&verdict.guess, verdict.ruling, look));
    Reply::new(
        kind,
        fit::split(lines, "\n", fit::BODY)
            .into_iter()
            .map(|body| Page::titled(title.to_owned(), body)),
    )
}

fn ended(look: Look) -> Reply {
    Reply::new(ReplyKind::Receipt, [Page::remark(say!(look, reply_ended))])
}
