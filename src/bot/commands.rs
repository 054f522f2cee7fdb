//! What each command does in a channel.

use tokio::sync::oneshot;

use super::{News, Request, Screen, channel::Channel, services::Effort};
use crate::{
    boggle,
    command::Command,
    hangman::{Mode, Review},
    mistake::Mistake,
    place::{Abilities, Caller, Millis, Player, RoundId},
    reply::{BoggleStats, ListedWord, Reply},
    session::{GameKind, House, Start, Verdict, Voice},
    words::Speech,
};

impl<S: Screen> Channel<S> {
    pub(super) async fn obey(
        &mut self,
        request: Request,
        at: Millis,
        reply_to: oneshot::Sender<Reply>,
    ) {
        let answer = |reply: Result<Reply, Mistake>| {
            drop(reply_to.send(reply.unwrap_or_else(Reply::Mistake)))
        };
        if request.command == Command::Review {
            // The next round can be played while the last one is reviewed.
            let review = self.review(request.round);
            tokio::spawn(async { answer(review.await) });
        } else {
            answer(self.carry_out(request, at).await);
        }
    }

    async fn carry_out(&mut self, request: Request, at: Millis) -> Result<Reply, Mistake> {
        let Request {
            caller,
            command,
            round,
            parent,
            abilities,
        } = request;
        let running = self.session.round.as_ref().map(|round| round.id);
        match command {
            Command::Guess(_) | Command::Hint(_) | Command::Stop(_)
                if round.is_some() && round != running =>
            {
                Err(Mistake::OldCard)
            }
            Command::Start(start) => {
                let channel = parent.unwrap_or(self.place.channel);
                self.house_rules().await?.check_start(channel)?;
                self.start(start, caller.player, abilities, at).await
            }
            Command::Again => {
                let start = self.session.again.clone().ok_or(Mistake::NothingToRepeat)?;
                self.start(start, caller.player, abilities, at).await
            }
            Command::Guess(text) => {
                let on_card = self
                    .session
                    .round
                    .as_ref()
                    .is_some_and(|round| !round.is_secret());
                let verdicts = self.guess(caller.player, &text, Voice::Command, at).await?;
                Ok(verdicts_or_end(verdicts, on_card))
            }
            Command::Hint(kind) => {
                let effort = if kind == GameKind::Hangman {
                    Effort::Search
                } else {
                    Effort::Light
                };
                let hint = self.change(effort, at, move |session, cx| {
                    session.hint(kind, &caller.player, cx)
                });
                Ok(verdicts_or_end(hint.await?, true))
            }
            Command::Stop(kind) => {
                self.change(Effort::Light, at, move |session, cx| {
                    session.stop(kind, &caller, cx)
                })
                .await?;
                Ok(Reply::Ended)
            }
            Command::AllWords => self.on_last_board(round, all_words).await,
            Command::Show(text) => {
                self.on_last_board(round, move |game, house| show(game, &text, house))
                    .await
            }
            Command::BoggleStats => Ok(Reply::BoggleStats {
                statistics: self.boggle_stats().await?,
                reset: false,
            }),
            Command::Reset => self.reset(&caller, at).await,
            // `obey` and `Bot::ask` answer these without holding up the channel.
            Command::Review | Command::Query(_) => Err(Mistake::UnknownCommand),
        }
    }

    async fn start(
        &mut self,
        start: Start,
        host: Player,
        abilities: Abilities,
        at: Millis,
    ) -> Result<Reply, Mistake> {
        self.change(Effort::Light, at, move |session, cx| {
            session.start(start, host, abilities, cx)
        })
        .await?;
        self.show(News::Started)
            .map(Reply::Started)
            .ok_or(Mistake::NoRound)
    }

    fn review(
        &self,
        round: Option<RoundId>,
    ) -> impl Future<Output = Result<Reply, Mistake>> + use<S> {
        let game = last(&self.session.last_hangman, round, GameKind::Hangman);
        let services = self.services.clone();
        async move {
            let game = game?;
            if game.options.mode == Mode::Fair {
                return Err(Mistake::NoCheating);
            }
            let review =
                move |house: &House| Ok(Reply::Review(Review::of(&game, &house.dictionary)));
            services.compute(Effort::Review, review).await
        }
    }

    async fn on_last_board(
        &self,
        round: Option<RoundId>,
        work: impl FnOnce(&boggle::Game, &House) -> Result<Reply, Mistake> + Send + 'static,
    ) -> Result<Reply, Mistake> {
        let game = last(&self.session.last_boggle, round, GameKind::Boggle)?;
        self.services
            .compute(Effort::Light, move |house| work(&game, house))
            .await
    }

    async fn boggle_stats(&self) -> Result<BoggleStats, Mistake> {
        Ok(self
            .services
            .store
            .boggle_stats(self.place.channel, self.session.reset_after)
            .await?)
    }

    async fn reset(&mut self, caller: &Caller, at: Millis) -> Result<Reply, Mistake> {
        if self
            .session
            .round
            .as_ref()
            .is_some_and(|round| round.kind() == GameKind::Boggle)
        {
            return Err(Mistake::ResetInRound);
        }
        let statistics = self.boggle_stats().await?;
        if statistics.together.rounds == 0 {
            return Err(Mistake::NoFinishedRound(GameKind::Boggle));
        }
        if !caller.manages_messages
            && !statistics
                .players
                .keys()
                .any(|(id, _)| *id == caller.player.id)
        {
            return Err(Mistake::NotYoursToReset);
        }
        self.change(Effort::Light, at, |session, _| Ok(session.reset_boggle()))
            .await?;
        Ok(Reply::BoggleStats {
            statistics,
            reset: true,
        })
    }
}

/// A guess has no verdict only if it found that the round could not go on.
fn verdicts_or_end(verdicts: Vec<Verdict>, on_card: bool) -> Reply {
    if verdicts.is_empty() {
        Reply::Ended
    } else {
        Reply::Verdicts { verdicts, on_card }
    }
}

fn last<G: Clone>(
    kept: &Option<(RoundId, G)>,
    wanted: Option<RoundId>,
    kind: GameKind,
) -> Result<G, Mistake> {
    match (kept, wanted) {
        (Some((id, game)), _) if wanted.is_none_or(|wanted| wanted == *id) => Ok(game.clone()),
        (_, Some(_)) => Err(Mistake::OldCard),
        (_, None) => Err(Mistake::NoFinishedRound(kind)),
    }
}

fn all_words(game: &boggle::Game, house: &House) -> Result<Reply, Mistake> {
    let listed = |word: String| ListedWord {
        common: house.dictionary.is_common(&word),
        found: game.is_found(&word),
        word,
    };
    Ok(Reply::AllWords(
        game.all_words(&house.dictionary)
            .into_iter()
            .map(listed)
            .collect(),
    ))
}

fn show(game: &boggle::Game, text: &str, house: &House) -> Result<Reply, Mistake> {
    let speech = Speech::read(text);
    let mut words = game.all_words(&house.dictionary).into_iter();
    let word = words.find(|word| Some(word.as_str()) == speech.only_word());
    let word = word.ok_or(Mistake::NotOfThatRound)?;
    Ok(Reply::Traced {
        grid: game.grid.clone(),
        points: game.points(&word),
        word,
    })
}
