//! What each command and message does.

use super::{
    Audience, Change, Command, Erasure, Message, Request, Step, Tried, Want,
    command::{Act, TEXT},
    feed::private_line,
    help,
    mistake::{SessionError, settle},
    parse_line,
    playing::{self, wanting},
    privacy,
    round::JudgedGuess,
    routing::Target,
};
use crate::{
    cards::{Card, Reply, ReplyKind, Viewer, fit, say},
    games::{GameKind, Verb},
    play::{GameQuestion, GameVerdict, Given, GuessSource, Halt, Mark, Player, unknown_language},
    words::Code,
};

impl<'a> Step<'a> {
    pub(super) fn obey(&mut self, request: &Request) -> Tried<Reply> {
        self.carry_out(&request.command, request)
    }

    fn carry_out(&mut self, command: &Command, request: &Request) -> Tried<Reply> {
        let (act, given) = match command {
            Command::Known(act, given) => (*act, given),
            Command::Refused(refusal) => return Err(refusal.clone().into()),
        };
        let Request { caller, viewer, .. } = request;
        if act.is_play() && self.is_barred(&caller.player) {
            return Err(SessionError::Barred.into());
        }
        if given
            .language()
            .is_some_and(|code| self.cx.packs.languages.get(code).is_none())
        {
            return Err(unknown_language().into());
        }
        let running = self.session.round.as_ref();
        let is_old_card =
            request.pressed.is_some() && request.pressed != running.map(|round| round.frame.id);
        match act {
            Act::Guess | Act::AnyGame(_, Verb::Hint | Verb::Stop | Verb::Peek(_))
                if is_old_card =>
            {
                Err(SessionError::OldCard.into())
            }
            Act::Guess => self.guess_by_command(given.text(TEXT.name).unwrap_or_default(), request),
            Act::AnyGame(game, Verb::Start) => self.start(game, given, request),
            Act::AnyGame(game, Verb::Hint) => {
                let (named, ruling) = self.hint(game, &caller.player)?;
                let hint = private_line(&named, ruling, *viewer);
                Ok(Reply::remark(format!(
                    "{hint}\n{}",
                    say!(viewer, hint_unranks)
                )))
            }
            Act::AnyGame(game, Verb::Stop) => self.stop(game, caller).map(|()| ended(*viewer)),
            Act::AnyGame(game, Verb::Peek(index)) => {
                if request.pressed.is_none()
                    && let Some(puzzle) = self.attempt_at(game, caller.player.id)?
                {
                    return self.peek_at_daily(
                        puzzle,
                        index,
                        self.question(game, Some(puzzle.language), given, request),
                    );
                }
                let question = self.question(
                    game,
                    running.map(|round| round.frame.language),
                    given,
                    request,
                );
                let round = playing::running(&mut self.session.round, game)?;
                Ok(round
                    .game
                    .peek(index, &round.frame, &question)
                    .ok_or(SessionError::UnknownCommand)?)
            }
            Act::AnyGame(game, Verb::Own(index)) => {
                let language = self.session.last_languages.get(&game).copied();
                let question = self.question(game, language, given, request);
                let caches = &self.pack(question.setup.language().code).caches;
                let answer = game.answer(index, &question, caches, &mut self.session.memories);
                answer
                    .ok_or(SessionError::UnknownCommand)?
                    .map_err(wanting(game))
            }
            Act::Again => {
                let line = self
                    .session
                    .again
                    .as_ref()
                    .ok_or(SessionError::NothingToRepeat)?;
                self.carry_out(&parse_line(line), request)
            }
            Act::Pass => match running.map(|round| round.game.kind()) {
                Some(game) if game.about().stops_on_blank => {
                    self.stop(game, caller).map(|()| ended(*viewer))
                }
                _ => Ok(Reply::new(ReplyKind::Receipt, [])),
            },
            Act::Help => Ok(Reply::private(help::page(self.language(given), *viewer))),
            Act::Define => self.define(given, *viewer),
            Act::Daily(action) => self.daily(action, given, request),
            Act::StartMatch => self.start_match(given, request),
            Act::StopMatch => self.stop_match(request).map(|()| {
                Reply::new(
                    ReplyKind::Receipt,
                    [Card::remark(say!(viewer, match_stopped))],
                )
            }),
            Act::Moderate(order) => self.moderate(order, given, request),
            Act::Leaderboard => self.leaderboards(ReplyKind::Public, given, request),
            Act::OtherPeriod => self.leaderboards(ReplyKind::InPlace, given, request),
            Act::Profile => self.profile(given, request),
            Act::Settings => self.change_settings(given, request),
            Act::Privacy => Ok(Reply::private(privacy::policy(*viewer))),
            Act::ConfirmErasure => Ok(Reply::private(privacy::confirmation(*viewer))),
            Act::Erase => {
                let (player, at) = (caller.player.id, self.cx.now);
                self.effects.change = Some(Change::Erase {
                    erasure: Erasure { player, at },
                    wall_time: self.cx.wall_time(),
                    question: request.pressed_message,
                });
                Ok(Reply::remark(say!(viewer, privacy_deleted)))
            }
        }
    }

    fn guess_by_command(&mut self, text: &str, request: &Request) -> Tried<Reply> {
        let (player, viewer) = (&request.caller.player, request.viewer);
        let target = match request.pressed {
            Some(_) => Target::Round,
            None => self.target_of_guess(player.id, text)?,
        };
        let game = match target {
            Target::Daily(puzzle) => {
                let card =
                    self.guess_in_daily(puzzle, player, text, GuessSource::Command, viewer)?;
                return Ok(card.ok_or(SessionError::NoRound)?);
            }
            Target::EndedRound => return Err(SessionError::JustEnded.into()),
            Target::Nothing => return Err(SessionError::NoRound.into()),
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
            .then(|| viewer.wording.say(game.kind().about().title));
        let verdicts = self.guess(player, text, GuessSource::Command)?;
        Ok(told(&verdicts, kind, &title.unwrap_or_default(), viewer))
    }

    fn question<'b>(
        &self,
        game: GameKind,
        language: Option<Code>,
        given: &'b Given,
        request: &'b Request,
    ) -> GameQuestion<'b>
    where
        'a: 'b,
    {
        GameQuestion {
            setup: &self
                .pack(language.unwrap_or(self.language(given).code))
                .setup,
            word_rules: &self.settings.moderation.words,
            caller: &request.caller,
            given,
            viewer: request.viewer,
            public: self.public(request.viewer),
            game: game.about().name,
            pressed: request.pressed,
            is_running: self
                .session
                .round
                .as_ref()
                .is_some_and(|round| round.game.kind() == game),
            may_share: self
                .settings
                .check_start(request.channel)
                .map_err(Into::into),
            newest: self.session.newest,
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
        let running = self
            .session
            .round
            .as_ref()
            .map(|round| round.frame.language);
        let (audience, viewer) = (
            message.audience,
            Viewer {
                wording: self.settings.wording(running, self.cx.packs.languages),
                ..message.viewer
            },
        );
        if self.is_barred(&message.player) {
            return Ok(());
        }
        let is_for_the_bot = audience == Audience::Bot
            || (audience == Audience::Everyone && self.cx.place.is_direct());
        let source = match audience {
            Audience::Aside => GuessSource::Aside,
            _ if self.cx.place.is_direct() => GuessSource::Direct,
            Audience::Everyone | Audience::Bot => GuessSource::Typed,
        };
        let heard = self.hear(message, source, viewer).map(|heard| match heard {
            Overheard::Answer(reply) => Some(reply),
            Overheard::Guess => None,
            Overheard::Chat => {
                let greets =
                    audience == Audience::Bot || (is_for_the_bot && !self.session.is_running());
                greets.then(|| Reply::public(help::greeting(viewer)))
            }
        });
        self.effects.answer = match heard {
            Ok(answer) => answer,
            // Other people's chat earns no answer.
            Err(Halt::Refused(_)) if !is_for_the_bot => None,
            Err(halt) => Some(settle(Err(halt), viewer)?),
        };
        Ok(())
    }

    /// Only in a DM can a typed guess be for an attempt.
    fn hear(&mut self, message: &Message, source: GuessSource, viewer: Viewer) -> Tried<Overheard> {
        let Message { player, text, .. } = message;
        if self.cx.place.is_direct() {
            match self.target_of_guess(player.id, text)? {
                Target::Daily(puzzle) => {
                    if let Some(card) = self.guess_in_daily(puzzle, player, text, source, viewer)? {
                        return Ok(Overheard::Answer(card));
                    }
                }
                Target::EndedRound => return Err(SessionError::JustEnded.into()),
                Target::Round | Target::Nothing => {}
            }
        }
        if self.session.round.is_none() {
            return Ok(Overheard::Chat);
        }
        let verdicts = self.guess(player, text, source)?;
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
fn told(verdicts: &[JudgedGuess], kind: ReplyKind, title: &str, viewer: Viewer) -> Reply {
    if verdicts.is_empty() {
        return ended(viewer);
    }
    let lines = verdicts
        .iter()
        .map(|verdict| private_line(&verdict.guess, verdict.ruling, viewer));
    Reply::new(
        kind,
        fit::split(lines, "\n", fit::BODY)
            .into_iter()
            .map(|body| Card::titled(title.to_owned(), body)),
    )
}

fn ended(viewer: Viewer) -> Reply {
    Reply::new(
        ReplyKind::Receipt,
        [Card::remark(say!(viewer, reply_ended))],
    )
}
