//! What the whole channel may see of a round. It holds no secret, so no card can leak one.

use super::{
    feed::Feed,
    matches::{Match, MatchView},
    race::RaceView,
    round::Round,
};
use crate::{
    cards::{
        Card, Form, Tone, Viewer,
        markup::{moment, small},
        say,
    },
    games::AnyView,
    ids::MessageId,
    play::{Abilities, GameView, Outcome, RoundInfo, Setup},
    time::Millis,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SessionView {
    pub(crate) info: RoundInfo,
    pub(crate) card: Option<MessageId>,
    pub(crate) abilities: Abilities,
    subject: Subject,
    tone: Tone,
    suggests_race: bool,
    next_round_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Round(AnyView),
    Race(RaceView),
    Match(MatchView),
}

impl SessionView {
    pub(super) fn of(round: &Round, setup: &Setup) -> Self {
        let tone = match round.game.record(&round.info).map(|record| record.outcome) {
            _ if round.info.ending.is_none() => Tone::Live,
            _ if round.info.in_match.is_some() => Tone::Neutral,
            Some(Outcome::Won) => Tone::Won,
            Some(Outcome::Lost) => Tone::Lost,
            Some(Outcome::Drawn | Outcome::Undecided) | None => Tone::Neutral,
        };
        Self {
            info: round.info.clone(),
            card: round.card,
            abilities: round.abilities,
            subject: match &round.race {
                Some(race) => Subject::Race(RaceView::of(race, &round.game, &round.info, setup)),
                None => Subject::Round(round.game.view(&round.info, setup)),
            },
            suggests_race: round.suggests_race,
            next_round_at: round.next_round_at,
            tone,
        }
    }

    pub(super) fn of_match(open: &Match) -> Self {
        Self {
            info: open.info.clone(),
            card: open.card,
            abilities: open.abilities,
            subject: Subject::Match(MatchView::of(open)),
            suggests_race: false,
            next_round_at: open.next_round_at,
            tone: if open.info.ends_at.is_some() {
                Tone::Live
            } else {
                Tone::Won
            },
        }
    }

    fn subject(&self) -> &dyn GameView {
        match &self.subject {
            Subject::Round(view) => &**view,
            Subject::Race(race) => race,
            Subject::Match(standings) => standings,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.info.ending.is_some()
    }

    pub(crate) fn form(&self, viewer: Viewer) -> Form {
        self.subject().form(viewer)
    }

    pub(super) fn standing(&self, viewer: Viewer) -> Option<String> {
        self.subject().standing(viewer)
    }

    pub(crate) fn draw(&self, feed: &Feed, viewer: Viewer) -> Card {
        let viewer = Viewer {
            is_paused: feed.is_paused(),
            ..viewer.speaking(self.info.language)
        };
        let mut layout = self.subject().layout(&self.info, viewer);
        if let Some((round, rounds)) = self.info.in_match {
            layout.title = say!(
                viewer,
                match_round_title,
                title = layout.title,
                round,
                rounds
            );
            // The rest would start another game.
            layout.buttons.retain(|button| button.round.is_some());
        }
        let (style, scores) = (layout.verdicts, std::mem::take(&mut layout.scores));
        let score_of = |player| scores.get(self.info.seat_for(player)).copied();
        layout.above.extend(feed.notices(self.is_over(), viewer));
        layout.above.extend(
            self.suggests_race
                .then(|| small(&say!(viewer, race_suggestion))),
        );
        layout.below.extend(self.next_round_at.map(|at| {
            say!(
                viewer,
                autoplay_next,
                when = moment(at + viewer.skew, viewer)
            )
        }));
        layout.into_card(self.tone, 0, viewer, |room| {
            feed.render(style, &score_of, room, viewer)
        })
    }
}
