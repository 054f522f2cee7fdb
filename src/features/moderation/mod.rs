//! `/moderate`, which acts on one server only.

pub(crate) mod action;
pub(crate) mod card;
pub(crate) mod log;
mod names;
pub(crate) mod queries;

use self::action::{ModerationAction, ModerationChange};
use super::standings;
use crate::{
    cards::{Button, Card, Reply, ReplyKind, UserError, Viewer, markup::mention, say, text},
    ids::{RoundId, UserId},
    play::{CommandSpec, OptionKind, WordOptions, options},
    services::{Command, CommandContext, CommandError, Feature},
    words::ParsedMessage,
};

/// Discord shows this command only to those who can manage messages.
pub(crate) const MODERATORS_ONLY: &str = "moderate";
const CLEAR: &str = "moderate cleared";
const SEASON: &str = "moderate renewed";
/// The most players that a server can bar, and the most words that it can allow or ban.
const MAX_LISTED: usize = 1000;

options! {
    struct PlayerOption {
        player: UserId = (OptionKind::User, option_moderate_player),
    }
}

pub(super) fn feature() -> Feature {
    let listed = CommandSpec::listed;
    let commands = [
        Command::new(listed("moderate bar", &text::command_moderate_bar), bar),
        Command::new(
            listed("moderate unbar", &text::command_moderate_unbar),
            unbar,
        ),
        Command::new(listed("moderate void", &text::command_moderate_void), void),
        Command::new(
            listed("moderate clear", &text::command_moderate_clear),
            ask_to_clear,
        ),
        Command::new(
            listed("moderate season", &text::command_moderate_season),
            ask_for_season,
        ),
        Command::new(
            listed("moderate allow", &text::command_moderate_allow),
            allow,
        ),
        Command::new(listed("moderate ban", &text::command_moderate_ban), ban),
        Command::new(listed("moderate show", &text::command_moderate_show), show),
        Command::new(CommandSpec::unlisted(CLEAR), clear),
        Command::new(CommandSpec::unlisted(SEASON), new_season),
    ];
    Feature::of(commands.map(Command::for_moderators))
        .with_group(MODERATORS_ONLY, &text::command_moderate)
}

async fn bar(
    cx: CommandContext,
    PlayerOption { player }: PlayerOption,
) -> Result<Reply, CommandError> {
    if cx.settings.moderation.barred.len() >= MAX_LISTED {
        return Err(ModerationError::TooMany.into());
    }
    carry_out(&cx, ModerationChange::Bar(player)).await?;
    Ok(done(say!(
        cx.viewer(),
        moderate_barred,
        player = mention(player)
    )))
}

async fn unbar(
    cx: CommandContext,
    PlayerOption { player }: PlayerOption,
) -> Result<Reply, CommandError> {
    if !cx.settings.moderation.barred.contains(&player) {
        return Err(ModerationError::NotBarred.into());
    }
    carry_out(&cx, ModerationChange::Unbar(player)).await?;
    Ok(done(say!(
        cx.viewer(),
        moderate_unbarred,
        player = mention(player)
    )))
}

async fn void(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let last = queries::last_round(cx.store(), cx.place.session).await?;
    let last = last.filter(|round| round.ended_at >= cx.settings.moderation.season_began);
    let (last, public) = (
        last.ok_or(ModerationError::NothingToVoid)?,
        cx.viewer_of(ReplyKind::Public),
    );
    carry_out(&cx, ModerationChange::Void(cx.place.session, last)).await?;
    let game = public.wording.say(last.game.info().name);
    Ok(Reply::public(Card::remark(say!(
        public,
        moderate_voided,
        game
    ))))
}

async fn ask_to_clear(
    cx: CommandContext,
    PlayerOption { player }: PlayerOption,
) -> Result<Reply, CommandError> {
    let yes = Button::new(
        say!(cx.viewer(), moderate_clear_yes),
        format!("{CLEAR} {player}"),
    );
    Ok(question(
        say!(
            cx.viewer(),
            moderate_clear_question,
            player = mention(player)
        ),
        yes,
    ))
}

async fn clear(
    cx: CommandContext,
    PlayerOption { player }: PlayerOption,
) -> Result<Reply, CommandError> {
    carry_out(&cx, ModerationChange::Clear(player)).await?;
    Ok(done(say!(
        cx.viewer(),
        moderate_cleared,
        player = mention(player)
    )))
}

/// Asks to confirm a new season. The button names the season that it ends, so that it cannot end a
/// later one.
async fn ask_for_season(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let season = RoundId(cx.settings.moderation.season_began);
    let yes = Button::new(say!(cx.viewer(), moderate_season_yes), SEASON).bound_to(season);
    Ok(question(say!(cx.viewer(), moderate_season_question), yes))
}

async fn new_season(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let ending = cx.settings.moderation.season_began;
    if cx.request.pressed != Some(RoundId(ending)) {
        return Err(ModerationError::SeasonHasBegun.into());
    }
    standings::bring_up_to_date(&cx).await?;
    match carry_out(&cx, ModerationChange::Season(ending)).await {
        Err(CommandError::Write(crate::store::Error::Overtaken)) => {
            Err(ModerationError::SeasonHasBegun.into())
        }
        Err(error) => Err(error),
        Ok(()) => Ok(Reply::public(
            standings::seasons::farewell(&cx, ending).await?,
        )),
    }
}

async fn allow(cx: CommandContext, options: WordOptions) -> Result<Reply, CommandError> {
    let (word, language) = (word_to_list(&cx, &options)?, cx.language(options.language));
    if language.is_blocked_anywhere(&word) {
        // A ban can be lifted from an innocent word that another language blocks.
        let asked = word.clone();
        let is_innocent = cx.blocking(move |cx| {
            cx.packs()
                .get(language.code)
                .setup
                .dictionary
                .contains(&asked)
        });
        if !(cx.settings.moderation.words.banned.contains(&word) && is_innocent.await) {
            return Err(ModerationError::Blocked.into());
        }
    }
    carry_out(&cx, ModerationChange::Allow(word.clone())).await?;
    Ok(done(say!(cx.viewer(), moderate_allowed, word)))
}

async fn ban(cx: CommandContext, options: WordOptions) -> Result<Reply, CommandError> {
    carry_out(&cx, ModerationChange::Ban(word_to_list(&cx, &options)?)).await?;
    Ok(done(say!(cx.viewer(), moderate_banned)))
}

async fn show(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let log = log::read(cx.store(), cx.server()?).await?;
    let names = names::read(cx.store(), cx.server()?).await?;
    Ok(Reply::new(
        ReplyKind::Private,
        card::cards(&cx.settings.moderation, &log, &names, cx.viewer()),
    ))
}

/// Stores and logs a change, and then updates the server's live cards.
async fn carry_out(cx: &CommandContext, measure: ModerationChange) -> Result<(), CommandError> {
    let (server, store) = (cx.server()?, cx.store());
    let action = &ModerationAction {
        by: cx.player().id,
        named: cx
            .request
            .mentioned
            .iter()
            .chain([cx.player()])
            .cloned()
            .collect(),
        at: cx.wall_time(),
        question: cx.request.pressed_message,
        measure,
    };
    let change =
        |settings| async move { queries::moderate(store, server, action, &settings).await };
    cx.services
        .settings
        .change(store, server, change)
        .await
        .map_err(CommandError::Write)?;
    if let Some(removal) = action.measure.removal() {
        cx.sessions.remove(server, &removal);
    }
    Ok(())
}

fn word_to_list(cx: &CommandContext, options: &WordOptions) -> Result<String, ModerationError> {
    let message = ParsedMessage::read(&options.word, &cx.language(options.language).alphabet);
    let (word, rules) = (
        message.only_word().ok_or(ModerationError::NotOneWord)?,
        &cx.settings.moderation.words,
    );
    let is_listed = rules.allowed.contains(word) || rules.banned.contains(word);
    let has_room = is_listed || rules.allowed.len() + rules.banned.len() < MAX_LISTED;
    has_room
        .then(|| word.to_owned())
        .ok_or(ModerationError::TooMany)
}

fn question(text: String, yes: Button) -> Reply {
    Reply::private(Card {
        buttons: vec![yes],
        ..Card::remark(text)
    })
}

fn done(text: String) -> Reply {
    Reply::new(ReplyKind::InPlace, [Card::remark(text)])
}

#[derive(Debug)]
enum ModerationError {
    NotBarred,
    NothingToVoid,
    SeasonHasBegun,
    NotOneWord,
    Blocked,
    TooMany,
}

impl UserError for ModerationError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NotBarred => say!(viewer, moderate_not_barred),
            Self::NothingToVoid => say!(viewer, moderate_nothing_to_void),
            Self::SeasonHasBegun => say!(viewer, moderate_season_has_begun),
            Self::NotOneWord => say!(viewer, moderate_not_one_word),
            Self::Blocked => say!(viewer, moderate_blocked),
            Self::TooMany => say!(viewer, moderate_too_many, limit = MAX_LISTED),
        }
    }
}
