//! One player's private round on a stored puzzle.

mod card;
mod moves;
mod puzzle;
mod reply;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    card::AttemptCard,
    moves::{AttemptMove, MoveKind},
    puzzle::Puzzle,
};
use crate::{
    cards::{Form, Refusal, Viewer},
    games::{AnyGame, AnyVerdict, Caches, play_in_order, private_line, safe_to_show},
    ids::{RoundId, SessionKey},
    play::{
        GameVerdict, GuessContext, GuessSource, Heard, Home, Player, PuzzleGame, PuzzleScore,
        RoundInfo, Setup,
    },
    time::Millis,
    words::ParsedMessage,
};

const CHANNELS_KEPT: usize = 16;

/// One player's try at a puzzle, stored as JSON. It does not name the player, who always has seat
/// 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) game: AnyGame,
    /// The guesses of the last message, and their verdicts.
    pub(crate) latest: Vec<(String, AnyVerdict)>,
    /// Whether a guess has counted.
    pub(crate) has_played: bool,
    pub(crate) is_done: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) done_at: Option<Millis>,
    first_opened_at: Millis,
    /// When the attempt was last opened or guessed in, in each of the last few channels.
    used: Vec<(SessionKey, Millis)>,
    /// The servers and DMs in which the result has been shared.
    pub(crate) shared_in: Vec<Home>,
}

impl Attempt {
    pub(crate) fn new(puzzle: &Puzzle, now: Millis) -> Self {
        Self::of(puzzle.game.clone(), now)
    }

    /// An attempt at a game as it was dealt.
    pub(crate) fn of(game: AnyGame, now: Millis) -> Self {
        Self {
            game,
            done_at: None,
            latest: Vec::new(),
            has_played: false,
            is_done: false,
            first_opened_at: now,
            used: Vec::new(),
            shared_in: Vec::new(),
        }
    }

    /// Plays the guesses in a message, and leaves their verdicts in `latest`. Returns false,
    /// and leaves nothing worth saving, for chat or if the game cannot go on.
    pub(crate) fn play(
        &mut self,
        source: GuessSource,
        mut cx: GuessContext<Caches>,
        now: Millis,
    ) -> Result<bool, Refusal> {
        cx.shown_for = Some(now - self.first_opened_at).filter(|&time| time >= 0);
        let message = ParsedMessage::read(cx.text, &cx.setup.language().alphabet);
        let mut verdicts = match self.game.hear(&message, source, cx.setup)? {
            Heard::Guesses(guesses) if guesses.is_empty() => return Ok(false),
            Heard::Guesses(guesses) => match play_in_order(&mut self.game, 0, guesses, &mut cx) {
                Some(verdicts) => verdicts,
                None => return Ok(false),
            },
            Heard::Remark(said, verdict) => vec![(said, verdict)],
        };
        self.has_played |= verdicts.iter().any(|(_, verdict)| verdict.counts());
        self.is_done = self.game.is_over();
        if verdicts
            .pop_if(|(_, verdict)| verdict.voids_guesses())
            .is_some()
        {
            (self.has_played, self.is_done) = (false, true);
        }
        self.done_at = self.is_done.then_some(now);
        let shown = |(guess, verdict)| {
            (
                safe_to_show(&self.game, guess, cx.text, verdict, &cx.setup.dictionary),
                verdict,
            )
        };
        self.latest = verdicts.into_iter().map(shown).collect();
        Ok(true)
    }

    pub(crate) fn finish(&mut self, now: Millis) {
        if !self.is_done {
            (self.is_done, self.done_at, self.latest) = (true, Some(now), Vec::new());
        }
    }

    /// The verdicts on the last message, a line each.
    pub(crate) fn verdict_lines(&self, viewer: Viewer) -> Vec<String> {
        self.latest
            .iter()
            .map(|(guess, verdict)| private_line(guess, *verdict, viewer))
            .collect()
    }

    /// The form that sends a guess by this command line.
    pub(crate) fn form(&self, line: String, setup: &Setup, viewer: Viewer) -> Form {
        let view = self.game.view(
            &RoundInfo::new(RoundId::default(), Player::forgotten()),
            setup,
        );
        Form {
            line,
            ..view.form(viewer)
        }
    }

    /// The score in a duel or a race, with no letter or word.
    pub(crate) fn describe(&self, is_over: bool, viewer: Viewer) -> String {
        let puzzle = self.as_puzzle().zip(self.game.kind().info().puzzles);
        puzzle
            .map(|(puzzle, info)| (info.describe_attempt)(puzzle.attempt_score(), is_over, viewer))
            .unwrap_or_default()
    }

    pub(crate) fn as_puzzle(&self) -> Option<&dyn PuzzleGame> {
        self.game.facts().puzzle
    }

    /// The attempt's score, or `None` while there is nothing to rank.
    pub(crate) fn score(&self) -> Option<PuzzleScore> {
        self.as_puzzle()?.score()
    }

    pub(crate) fn note_use(&mut self, channel: SessionKey, now: Millis) {
        self.used.retain(|&(other, _)| other != channel);
        self.used.insert(0, (channel, now));
        self.used.truncate(CHANNELS_KEPT);
    }

    pub(crate) fn used_at(&self, channel: SessionKey) -> Option<Millis> {
        self.used
            .iter()
            .find(|&&(other, _)| other == channel)
            .map(|&(_, at)| at)
    }
}
