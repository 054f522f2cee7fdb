//! A command: its declaration, and the async function that carries it out.

use futures_util::future::BoxFuture;

use super::{
    context::CommandContext,
    error::{BotError, CommandError, NotAllowed},
    session_turn::SessionTurn,
};
use crate::{
    cards::{Reply, Text},
    play::{CommandSpec, Options},
};

/// The value of each of a command's options, as [`CommandSpec::check`] returns them.
pub(crate) type OptionValues = Vec<Option<String>>;

type Running = BoxFuture<'static, Result<Reply, CommandError>>;
type Handler =
    dyn Fn(CommandContext, Option<SessionTurn>, OptionValues) -> Option<Running> + Send + Sync;

/// The commands that a feature adds to the bot.
#[derive(Default)]
pub(crate) struct Feature {
    pub(crate) commands: Vec<Command>,
    /// The name and description of each command that only holds subcommands.
    pub(crate) groups: Vec<(&'static str, Text)>,
}

impl Feature {
    pub(crate) fn of(commands: impl IntoIterator<Item = Command>) -> Self {
        Self {
            commands: commands.into_iter().collect(),
            groups: Vec::new(),
        }
    }

    pub(crate) fn with_group(mut self, name: &'static str, about: Text) -> Self {
        self.groups.push((name, about));
        self
    }
}

pub(crate) struct Command {
    pub(crate) spec: CommandSpec,
    pub(crate) needs_session: bool,
    /// Whether the command waits in its player's queue, behind their earlier changes to attempts.
    pub(crate) is_in_order: bool,
    refuses_barred: bool,
    is_for_moderators: bool,
    is_for_the_bot: bool,
    handler: Box<Handler>,
}

impl Command {
    /// A command that is answered at once, whatever the channel's session is doing.
    pub(crate) fn new<O: Options, F>(
        spec: CommandSpec,
        run: impl Fn(CommandContext, O) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Reply, CommandError>> + Send + 'static,
    {
        Self::with_handler(spec, false, move |cx, _, options| {
            Some(Box::pin(run(cx, options)))
        })
    }

    /// A command that waits for its turn at the channel's session.
    pub(crate) fn at_session<O: Options, F>(
        spec: CommandSpec,
        run: impl Fn(CommandContext, SessionTurn, O) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Reply, CommandError>> + Send + 'static,
    {
        Self::with_handler(spec, true, move |cx, turn, options| {
            Some(Box::pin(run(cx, turn?, options)))
        })
    }

    fn with_handler<O: Options>(
        spec: CommandSpec,
        needs_session: bool,
        run: impl Fn(CommandContext, Option<SessionTurn>, O) -> Option<Running> + Send + Sync + 'static,
    ) -> Self {
        Self {
            spec: CommandSpec {
                options: O::specs(),
                ..spec
            },
            needs_session,
            is_in_order: false,
            refuses_barred: false,
            is_for_moderators: false,
            is_for_the_bot: false,
            handler: Box::new(move |cx, turn, values| {
                run(cx, turn, O::from_values(&mut values.into_iter())?)
            }),
        }
    }

    pub(crate) fn not_for_barred(self) -> Self {
        Self {
            refuses_barred: true,
            ..self
        }
    }

    /// For those who can manage a server's messages. A server can show a command to others too.
    pub(crate) fn for_moderators(self) -> Self {
        Self {
            is_for_moderators: true,
            ..self
        }
    }

    /// A command that the bot gives itself. Nobody else can, whatever line they type or forge.
    pub(crate) fn for_the_bot(self) -> Self {
        Self {
            is_for_the_bot: true,
            ..self
        }
    }

    /// Not for a command at a session, which must join the player's queue only once it has its turn.
    pub(crate) fn in_order(self) -> Self {
        Self {
            is_in_order: true,
            ..self
        }
    }

    pub(crate) async fn run(
        &self,
        cx: CommandContext,
        turn: Option<SessionTurn>,
        values: OptionValues,
    ) -> Result<Reply, CommandError> {
        if self.refuses_barred && cx.settings.moderation.barred.contains(&cx.player().id) {
            return Err(NotAllowed::Barred.into());
        }
        if self.is_for_the_bot && !cx.player().is_bot() {
            return Err(NotAllowed::NotTheBot.into());
        }
        if self.is_for_moderators {
            cx.server()?;
            if !cx.request.caller.manages_messages {
                return Err(NotAllowed::NotAModerator.into());
            }
        }
        (self.handler)(cx, turn, values)
            .ok_or(BotError::Unknown)?
            .await
    }
}
