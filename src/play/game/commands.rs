//! A game's own commands. The game says what each one needs, and `features/games` fetches that.

use super::context::{DealContext, Setup};
use crate::{
    cards::{Refusal, Reply, Text, UserError, Viewer, say},
    ids::RoundId,
    play::{
        commands::{CommandSpec, CommonOptions, Options},
        game::Game,
        player::Caller,
        record::{History, StoredResult},
        round_info::RoundInfo,
        word_rules::WordRules,
    },
};

/// The list to which a game adds its commands.
pub(crate) trait GameCommands<G: Game> {
    fn start<O: StartOptions>(&mut self, spec: CommandSpec, deal: Deal<O, G>);

    fn hint(&mut self, spec: CommandSpec);

    fn stop(&mut self, spec: CommandSpec);

    /// Adds a command that asks about the running round, or about the player's attempt.
    fn about_round(
        &mut self,
        spec: CommandSpec,
        answer: fn(&G, &RoundInfo, &GameQuestion) -> Reply,
    );

    /// Adds a command that the game answers from its memory of the channel.
    fn question<O: Options>(&mut self, spec: CommandSpec, answer: AnswerFrom<O, G>);

    /// Adds a command that is answered from the players' results in one round.
    fn with_results(&mut self, spec: CommandSpec, answer: AnswerFrom<Vec<StoredResult>, G>);

    /// Adds a command that is answered from the channel's statistics.
    fn with_history(&mut self, spec: CommandSpec, answer: AnswerFrom<History, G>);

    /// Adds a command whose answer may take many searches.
    fn slow(&mut self, spec: CommandSpec, answer: SlowAnswer<G>);
}

/// The options of a command that starts a round.
pub(crate) trait StartOptions: Options + Sync {
    fn common(&self) -> CommonOptions;

    /// The name of the theme to deal from.
    fn theme(&self) -> Option<&str> {
        None
    }
}

pub(crate) type Deal<O, G> = fn(O, &mut DealContext<G>) -> Result<G, Refusal>;

pub(crate) type AnswerFrom<T, G> =
    fn(T, &GameQuestion, &mut <G as Game>::Memory) -> Result<Reply, Refusal>;

pub(crate) type SlowAnswer<G> = fn(
    &GameQuestion,
    &<G as Game>::Cache,
    &mut <G as Game>::Memory,
) -> Result<MaybeSlow<G>, Refusal>;

/// Work that is done away from the session, so that it holds up no round.
type SlowWork<G> = Box<dyn FnOnce(&Setup, &<G as Game>::Cache) -> Reply + Send>;

pub(crate) enum MaybeSlow<G: Game> {
    Ready(Reply),
    Slow(SlowWork<G>),
}

/// What a game knows when it answers one of its own commands.
pub(crate) struct GameQuestion<'a> {
    /// The dictionary and settings of the round in question: the running one, or else the last.
    pub(crate) setup: &'a Setup,
    pub(crate) word_rules: &'a WordRules,
    pub(crate) caller: &'a Caller,
    /// The viewer for a private answer.
    pub(crate) viewer: Viewer,
    /// The viewer for a public answer.
    pub(crate) public: Viewer,
    /// What the game is called in a sentence.
    pub(crate) game: Text,
    /// The round whose card had the button, if the command came from one.
    pub(crate) pressed: Option<RoundId>,
    /// Whether a round of this game is running.
    pub(crate) is_running: bool,
    /// An error if nothing may be shared in this channel.
    pub(crate) may_share: Result<(), Refusal>,
    /// The channel's latest round, of any game.
    pub(crate) newest: RoundId,
}

impl GameQuestion<'_> {
    /// The game's last finished round. It is an error if there is none, or if the button that was
    /// pressed belongs to another round.
    pub(crate) fn finished<'g, G>(
        &self,
        last: &'g Option<(RoundId, Box<G>)>,
    ) -> Result<(RoundId, &'g G), Refusal> {
        match (last, self.pressed) {
            (Some((id, game)), pressed) if pressed.is_none_or(|pressed| pressed == *id) => {
                Ok((*id, game))
            }
            (_, Some(_)) => Err(NotKept::Earlier.into()),
            (_, None) => Err(self.none_finished()),
        }
    }

    pub(crate) fn none_finished(&self) -> Refusal {
        NotKept::NoneYet(self.viewer.wording.say(self.game)).into()
    }
}

#[derive(Debug)]
enum NotKept {
    Earlier,
    NoneYet(String),
}

impl UserError for NotKept {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Earlier => say!(viewer, round_not_kept),
            Self::NoneYet(game) => say!(viewer, round_none_finished, game),
        }
    }
}
