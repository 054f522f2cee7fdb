//! Each game's own commands. The game declares them, and this feature fetches what they need.

mod questions;
mod typed_boards;

use crate::{
    cards::Reply,
    features::word_lists::find_theme,
    games::{GameKind, GameVisitor, ListedGame},
    play::{
        AnswerFrom, CommandSpec, Deal, GameCommands, GameQuestion, History, Options, RoundInfo,
        SlowAnswer, StartOptions, StoredResult,
    },
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    session::Action,
};

pub(super) fn feature() -> Feature {
    let mut list = CommandList::default();
    GameKind::ALL.iter().for_each(|game| game.visit(&mut list));
    list.0
}

#[derive(Default)]
struct CommandList(Feature);

impl CommandList {
    fn add(&mut self, command: Command) {
        self.0.commands.push(command);
    }

    fn add_action(&mut self, spec: CommandSpec, action: fn() -> Action) {
        let run = move |cx, turn: SessionTurn, ()| async move { turn.act(&cx, action()).await };
        self.add(Command::at_session(spec, run).not_for_barred());
    }
}

impl GameVisitor for CommandList {
    fn visit<G: ListedGame>(&mut self) {
        self.0.groups.push((G::KIND.name(), G::INFO.summary));
        G::add_commands(self);
    }
}

impl<G: ListedGame> GameCommands<G> for CommandList {
    fn start<O: StartOptions>(&mut self, spec: CommandSpec, deal: Deal<O, G>) {
        self.add(
            Command::at_session(spec, move |cx, turn, options| {
                start(cx, turn, options, deal)
            })
            .not_for_barred(),
        );
    }

    fn hint(&mut self, spec: CommandSpec) {
        self.add_action(spec, || Action::Hint(G::KIND));
    }

    fn stop(&mut self, spec: CommandSpec) {
        self.add_action(spec, || Action::Stop(G::KIND));
    }

    fn about_round(
        &mut self,
        spec: CommandSpec,
        answer: fn(&G, &RoundInfo, &GameQuestion) -> Reply,
    ) {
        self.add(Command::at_session(spec, move |cx, turn, ()| {
            questions::about_round(cx, turn, answer)
        }));
    }

    fn question<O: Options>(&mut self, spec: CommandSpec, answer: AnswerFrom<O, G>) {
        self.add(Command::at_session(spec, move |cx, turn, options| {
            questions::from_memory::<O, G>(cx, turn, options, answer)
        }));
    }

    fn with_results(&mut self, spec: CommandSpec, answer: AnswerFrom<Vec<StoredResult>, G>) {
        self.add(Command::at_session(spec, move |cx, turn, ()| {
            questions::with_results::<G>(cx, turn, answer)
        }));
    }

    fn with_history(&mut self, spec: CommandSpec, answer: AnswerFrom<History, G>) {
        self.add(Command::at_session(spec, move |cx, turn, ()| {
            questions::with_history::<G>(cx, turn, answer)
        }));
    }

    fn slow(&mut self, spec: CommandSpec, answer: SlowAnswer<G>) {
        self.add(Command::at_session(spec, move |cx, turn, ()| {
            questions::slow::<G>(cx, turn, answer)
        }));
    }
}

async fn start<O: StartOptions, G: ListedGame>(
    cx: CommandContext,
    turn: SessionTurn,
    options: O,
    deal: Deal<O, G>,
) -> Result<Reply, CommandError> {
    turn.session
        .check_start(&cx.request, &cx.session_context())?;
    let (session, mut common) = (turn.session.clone(), options.common());
    let theme = find_theme(&cx, options.theme(), &mut common.language).await?;
    let dealt = cx.blocking(move |cx| {
        let language = cx.language(common.language).code;
        deal(
            options,
            &mut session
                .deal_context(language, theme.as_ref(), &cx.session_context())
                .narrow(),
        )
    });
    let game = dealt.await?.into_any();
    typed_boards::check(&cx, &game).await?;
    turn.act(&cx, Action::Start(Box::new(game), common)).await
}
