//! Commands that need no session, and so never wait in a channel's inbox.

use std::sync::atomic::Ordering;

use super::{Bot, Screen, now};
use crate::{
    command::Query,
    house_rules::RuleChange,
    mistake::Mistake,
    place::{Caller, Home, Place},
    reply::Reply,
    session::GameKind,
    standing::Period,
    store::{Contest, Erasure},
};

/// The places shown, shared between the games that are asked for.
const LEADERBOARD_PLACES: i64 = 10;

impl<S: Screen> Bot<S> {
    pub(super) async fn query(
        &self,
        place: Place,
        caller: Caller,
        query: Query,
    ) -> Result<Reply, Mistake> {
        let store = &self.services.store;
        match query {
            Query::Help => Ok(Reply::Help),
            Query::HangmanStats => Ok(Reply::HangmanStats(
                store.hangman_stats(place.channel).await?,
            )),
            Query::Leaderboard { game, period } => {
                self.leaderboards(place.home, &caller, game, period).await
            }
            Query::Profile(player) => {
                let profile = store
                    .profile(place.home, player.unwrap_or(caller.player.id), now())
                    .await?;
                profile.map(Reply::Profile).ok_or(Mistake::NoProfile {
                    own: player.is_none(),
                })
            }
            Query::Settings(change) => self.settings(place.home, &caller, change).await,
            Query::Privacy => Ok(Reply::Privacy),
            Query::ConfirmErasure => Ok(Reply::ConfirmErasure),
            Query::Erase => {
                let erasure = Erasure {
                    player: caller.player.id,
                    at: now(),
                };
                store.erase(erasure).await?;
                self.forget(erasure);
                Ok(Reply::Erased)
            }
        }
    }

    async fn leaderboards(
        &self,
        home: Home,
        caller: &Caller,
        game: Option<GameKind>,
        period: Period,
    ) -> Result<Reply, Mistake> {
        let games = game.map_or(vec![GameKind::Boggle, GameKind::Hangman], |game| vec![game]);
        let places = LEADERBOARD_PLACES / games.len() as i64;
        let mut boards = Vec::new();
        for game in games {
            let contest = Contest {
                home,
                game,
                period,
                at: now(),
            };
            boards.push(
                self.services
                    .store
                    .leaderboard(contest, caller.player.id, places)
                    .await?,
            );
        }
        Ok(Reply::Leaderboards {
            period,
            boards,
            caller: caller.player.name.clone(),
        })
    }

    async fn settings(
        &self,
        home: Home,
        caller: &Caller,
        change: RuleChange,
    ) -> Result<Reply, Mistake> {
        let Home::Server(server) = home else {
            return Err(Mistake::ServersOnly);
        };
        if !caller.manages_server {
            return Err(Mistake::NotAManager);
        }
        let _alone = self.services.changing_rules.lock().await;
        let rules = self
            .services
            .store
            .house_rules(home)
            .await?
            .changed(change)?;
        if change != RuleChange::default() {
            self.services.store.set_house_rules(server, &rules).await?;
            self.services.rules_edition.fetch_add(1, Ordering::Release);
        }
        Ok(Reply::Settings(rules))
    }
}
