//! Fetching what a game needs in order to answer one of its own commands.

use crate::{
    cards::{Refusal, Reply, ReplyKind},
    features::attempt_in_question,
    games::{ListedGame, LoadedPack},
    ids::RoundId,
    play::{
        AnswerFrom, GameQuestion, History, MaybeSlow, RoundInfo, Setup, SlowAnswer, StoredResult,
    },
    services::{CommandContext, CommandError, SessionTurn},
    session::{Action, Session, SessionError},
    words::Code,
};

pub(super) async fn about_round<G: ListedGame>(
    cx: CommandContext,
    mut turn: SessionTurn,
    answer: fn(&G, &RoundInfo, &GameQuestion) -> Reply,
) -> Result<Reply, CommandError> {
    turn.release();
    let session = turn.session;
    let attempt = match cx.request.pressed {
        Some(_) => None,
        None => attempt_in_question(&cx, &session, G::KIND).await?,
    };
    if attempt.is_none() {
        session.check_running(Some(G::KIND), cx.request.pressed)?;
    }
    let reply = cx.blocking(move |cx| {
        let alone = RoundInfo::new(RoundId::default(), cx.player().clone());
        let (game, info, setup) = match &attempt {
            Some((attempt, setup)) => (&attempt.game, &alone, setup),
            None => {
                let (game, info) = session.running_round()?;
                let setup = &cx.packs().get(info.language).setup;
                match session.race_attempt(cx.player().id) {
                    Some(attempt) => (&attempt.game, &alone, setup),
                    None => (game, info, setup),
                }
            }
        };
        Some(answer(
            G::within(game)?,
            info,
            &question::<G>(cx, &session, setup),
        ))
    });
    Ok(reply.await.ok_or(SessionError::NoRound)?)
}

pub(super) async fn from_memory<T: Send + 'static, G: ListedGame>(
    cx: CommandContext,
    turn: SessionTurn,
    given: T,
    answer: AnswerFrom<T, G>,
) -> Result<Reply, CommandError> {
    ask::<G, _>(&cx, turn, move |question, _, memory| {
        answer(given, question, memory)
    })
    .await
}

pub(super) async fn with_results<G: ListedGame>(
    cx: CommandContext,
    turn: SessionTurn,
    answer: AnswerFrom<Vec<StoredResult>, G>,
) -> Result<Reply, CommandError> {
    let round = cx.request.pressed.unwrap_or(turn.session.newest);
    let results = cx.store().results(cx.place.session, G::KIND, round).await?;
    from_memory::<_, G>(cx, turn, results, answer).await
}

pub(super) async fn with_history<G: ListedGame>(
    cx: CommandContext,
    turn: SessionTurn,
    answer: AnswerFrom<History, G>,
) -> Result<Reply, CommandError> {
    cx.refresh_names().await;
    let after = turn.session.memories.statistics_after(G::KIND);
    let history = cx
        .store()
        .history(cx.place.session, G::KIND, after, cx.player().id)
        .await?;
    from_memory::<_, G>(cx, turn, history, answer).await
}

pub(super) async fn slow<G: ListedGame>(
    cx: CommandContext,
    turn: SessionTurn,
    answer: SlowAnswer<G>,
) -> Result<Reply, CommandError> {
    let language = last_language::<G>(&cx, &turn.session);
    let work = match ask::<G, _>(&cx, turn, answer).await? {
        MaybeSlow::Ready(reply) => return Ok(reply),
        MaybeSlow::Slow(work) => work,
    };
    let _permit = cx.services.slow_answer_permit(cx.player().id).await?;
    let reply = cx.blocking(move |cx| {
        let LoadedPack { setup, caches } = cx.packs().get(language);
        work(setup, G::cache(caches))
    });
    Ok(reply.await)
}

/// Runs a game's own command, and has the session save any change to the game's memory.
async fn ask<G: ListedGame, T: Send + 'static>(
    cx: &CommandContext,
    turn: SessionTurn,
    answer: impl FnOnce(&GameQuestion, &G::Cache, &mut G::Memory) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, CommandError> {
    let session = turn.session.clone();
    let answered = cx.blocking(move |cx| {
        let LoadedPack { setup, caches } = cx.packs().get(last_language::<G>(cx, &session));
        let mut memories = Box::new(session.memories.clone());
        let answered = answer(
            &question::<G>(cx, &session, setup),
            G::cache(caches),
            G::memory_mut(&mut memories),
        );
        answered.map(|answered| (answered, memories))
    });
    let (answered, after) = answered.await?;
    if *after != turn.session.memories {
        let before = Box::new(turn.session.memories.clone());
        turn.act(cx, Action::Remember { before, after }).await?;
    }
    Ok(answered)
}

fn last_language<G: ListedGame>(cx: &CommandContext, session: &Session) -> Code {
    session
        .last_language(G::KIND)
        .unwrap_or(cx.language(None).code)
}

fn question<'a, G: ListedGame>(
    cx: &'a CommandContext,
    session: &Session,
    setup: &'a Setup,
) -> GameQuestion<'a> {
    GameQuestion {
        setup,
        word_rules: &cx.settings.moderation.words,
        caller: &cx.request.caller,
        viewer: cx.viewer(),
        public: cx.viewer_of(ReplyKind::Public),
        game: G::INFO.name,
        pressed: cx.request.pressed,
        is_running: session.running_game() == Some(G::KIND),
        may_share: cx
            .settings
            .check_start(cx.request.channel)
            .map_err(Into::into),
        newest: session.newest,
    }
}
