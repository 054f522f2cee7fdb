//! What each command and message does.

use super::{
    Attempt, Change, Command, Erasure, Message, Request, Step, Want,
    command::{Act, TEXT},
    feed::private_line,
    help,
    mistake::{Slip, settle},
    parse_line,
    playing::wanting,
    privacy,
    round::Verdict,
};
use crate::{
    games::{GameKind, Verb},
    play::{Given, Halt, Look, Page, Reply, ReplyKind, Rule, Visit, Voice, fit, say},
};

impl Step<'_> {
    pub(super) fn obey(&mut self, request: &Request) -> Attempt<Reply> {
        self.carry_out(&request.command, request)
    }

    fn carry_out(&mut self, command: &Command, request: &Request) -> Attempt<Reply> {
        let (act, given) = match command {
            Command::Known(act, given) => (*act, given),
            Command::Refused(refusal) => return Err(refusal.clone().into()),
        };
        let Request { caller, look, .. } = request;
        let running = self.table.round.as_ref();
        let is_old_card =
            request.pressed.is_some() && request.pressed != running.map(|round| round.frame.id);
        match act {
            Act::Guess | Act::Game(_, Verb::Hint | Verb::Stop) if is_old_card => {
                Err(Slip::OldCard.into())
            }
            Act::Guess => {
                let is_secret = running.is_some_and(|round| round.game.is_secret());
                let text = given.text(TEXT.name).unwrap_or_default();
                let verdicts = self.guess(&caller.player, text, Voice::Command)?;
                let kind = if is_secret {
                    ReplyKind::Private
                } else {
                    ReplyKind::Echo
                };
                Ok(told(&verdicts, kind, *look))
            }
            Act::Game(game, Verb::Start) => self.start(game, given, request),
            Act::Game(game, Verb::Hint) => Ok(told(
                &self.hint(game, &caller.player)?,
                ReplyKind::Echo,
                *look,
            )),
            Act::Game(game, Verb::Stop) => self.stop(game, caller).map(|()| ended(*look)),
            Act::Game(game, Verb::Own(index)) => self.visit(game, index, given, request),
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
            Act::Help => Ok(Reply::private(help::page(*look))),
            Act::Leaderboard => self.leaderboards(given, request),
            Act::Profile => self.profile(given, request),
            Act::Settings => self.change_settings(given, request),
            Act::Privacy => Ok(Reply::private(privacy::policy(*look))),
            Act::ConfirmErasure => Ok(Reply::private(privacy::confirmation(*look))),
            Act::Erase => {
                let (player, at) = (caller.player.id, self.cx.now);
                self.effects.change = Some(Change::Erase(Erasure { player, at }));
                Ok(Reply::remark(say!(look, privacy_deleted)))
            }
        }
    }

    fn visit(
        &mut self,
        game: GameKind,
        index: usize,
        given: &Given,
        request: &Request,
    ) -> Attempt<Reply> {
        let visit = Visit {
            setup: &self.cx.library.setup,
            caller: &request.caller,
            given,
            look: request.look,
            game: game.about().name,
            pressed: request.pressed,
            is_running: self
                .table
                .round
                .as_ref()
                .is_some_and(|round| round.game.kind() == game),
            newest: self.table.newest,
            history: self.cx.facts.history.as_ref(),
            at_leisure: self.cx.facts.at_leisure,
        };
        let answer = game.answer(index, &visit, &mut self.table.memories);
        answer.ok_or(Slip::UnknownCommand)?.map_err(wanting(game))
    }

    pub(super) fn overhear(&mut self, message: &Message) -> Result<(), Want> {
        match self.guess(&message.player, &message.text, Voice::Typed) {
            Ok(verdicts) => {
                let mark = verdicts.iter().map(|verdict| verdict.ruling.mark()).min();
                if let Some(mark) = mark
                    && !self.settings()?.no_reactions
                {
                    self.effects.reaction = Some((message.id, mark));
                }
            }
            // In a server, other people's chat earns no answer.
            Err(Halt::Refused(_)) if !self.cx.place.is_direct() => {}
            Err(halt) => self.effects.answer = Some(settle(Err(halt), message.look)?),
        }
        Ok(())
    }
}

/// A guess has no verdict only if it found that the round could not go on.
fn told(verdicts: &[Verdict], kind: ReplyKind, look: Look) -> Reply {
    if verdicts.is_empty() {
        return ended(look);
    }
    let lines = verdicts.iter().map(|verdict| private_line(verdict, look));
    Reply::new(
        kind,
        fit::split(lines, "\n", fit::BODY)
            .into_iter()
            .map(Page::remark),
    )
}

fn ended(look: Look) -> Reply {
    Reply::new(ReplyKind::Receipt, [Page::remark(say!(look, reply_ended))])
}
