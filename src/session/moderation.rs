//! `/moderate`, which acts on one server only.

use std::collections::BTreeSet;

use super::{Change, Period, Removal, Request, Step, Tried, Want, command::Act, standings_card};
use crate::{
    cards::{
        Button, Card, Reply, ReplyKind, Text, UserError, Viewer, fit,
        markup::{bold, mention, moment},
        say, text,
    },
    games::GameKind,
    ids::{MessageId, RoundId, ServerId, SessionKey, UserId},
    play::{CommandSpec, Given, Halt, LANGUAGE, OptionKind, OptionSpec, WordRules},
    time::Millis,
    words::{Language, ParsedMessage},
};

/// In both lists together, and likewise for bars.
const MAX_LISTED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Moderation {
    pub(crate) barred: BTreeSet<UserId>,
    pub(crate) words: WordRules,
    /// Earlier results are in no standings.
    pub(crate) season_began: Millis,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModerationAction {
    pub(crate) by: UserId,
    pub(crate) at: Millis,
    pub(crate) measure: ModerationChange,
    /// The message whose Yes was pressed.
    pub(crate) question: Option<MessageId>,
}

/// Its name is stored in the log.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ModerationChange {
    Bar(UserId),
    Unbar(UserId),
    Void(SessionKey, LastRound),
    Clear(UserId),
    /// Ends the season that began at this time.
    Season(Millis),
    Allow(String),
    Ban(String),
}

impl ModerationChange {
    /// What the server's running cards must stop showing.
    pub(crate) fn removal(&self) -> Option<Removal> {
        match self {
            Self::Bar(player) => Some(Removal::Player(*player)),
            Self::Ban(word) => Some(Removal::Word(word.clone())),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastRound {
    pub(crate) game: GameKind,
    pub(crate) id: RoundId,
    pub(crate) ended_at: Millis,
}

/// A deed, as the log keeps it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogEntry {
    /// `None` if they have been erased.
    pub(crate) by: Option<UserId>,
    pub(crate) at: Millis,
    pub(crate) measure: String,
    /// A player's or a channel's ID, or a word. Empty for a player who has been erased.
    pub(crate) subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Bar,
    Unbar,
    Void,
    AskToClear,
    Clear,
    AskForSeason,
    Season,
    Allow,
    Ban,
    Show,
}

const CLEAR: &str = "moderate cleared";
const SEASON: &str = "moderate renewed";
const PLAYER: &[OptionSpec] = &[OptionSpec::required(
    "player",
    OptionKind::User,
    &text::option_moderate_player,
)];
const WORD: &[OptionSpec] = &[
    OptionSpec::required(
        "word",
        OptionKind::Text { max: 100 },
        &text::option_define_word,
    ),
    LANGUAGE,
];

pub(super) fn commands() -> impl Iterator<Item = (CommandSpec, Act)> {
    let listed: [(&str, Text, &[OptionSpec], Order); 8] = [
        (
            "moderate bar",
            &text::command_moderate_bar,
            PLAYER,
            Order::Bar,
        ),
        (
            "moderate unbar",
            &text::command_moderate_unbar,
            PLAYER,
            Order::Unbar,
        ),
        (
            "moderate void",
            &text::command_moderate_void,
            &[],
            Order::Void,
        ),
        (
            "moderate clear",
            &text::command_moderate_clear,
            PLAYER,
            Order::AskToClear,
        ),
        (
            "moderate season",
            &text::command_moderate_season,
            &[],
            Order::AskForSeason,
        ),
        (
            "moderate allow",
            &text::command_moderate_allow,
            WORD,
            Order::Allow,
        ),
        (
            "moderate ban",
            &text::command_moderate_ban,
            WORD,
            Order::Ban,
        ),
        (
            "moderate show",
            &text::command_moderate_show,
            &[],
            Order::Show,
        ),
    ];
    let confirmed = [
        (
            CommandSpec::behind_button(CLEAR, &text::moderate_clear_yes, PLAYER),
            Order::Clear,
        ),
        (
            CommandSpec::behind_button(SEASON, &text::moderate_season_yes, &[]),
            Order::Season,
        ),
    ];
    let listed =
        listed.map(|(path, about, options, order)| (CommandSpec::new(path, about, options), order));
    listed
        .into_iter()
        .chain(confirmed)
        .map(|(spec, order)| (spec, Act::Moderate(order)))
}

impl Step<'_> {
    pub(super) fn moderate(
        &mut self,
        order: Order,
        given: &Given,
        request: &Request,
    ) -> Tried<Reply> {
        let (server, viewer, now) = (self.server()?, request.viewer, &self.settings.moderation);
        if !request.caller.manages_messages {
            return Err(ModerationError::NotAModerator.into());
        }
        let (language, public) = (self.language(given), self.public(viewer));
        let id = UserId(given.id("player").unwrap_or_default());
        let (player, season) = (mention(id), RoundId(now.season_began));
        let (measure, reply) = match order {
            Order::Show => return self.show_moderation(server, viewer),
            Order::AskToClear => {
                let yes = Button::new(
                    say!(viewer, moderate_clear_yes),
                    format!("{CLEAR} {}", id.0),
                );
                return Ok(question(say!(viewer, moderate_clear_question, player), yes));
            }
            Order::AskForSeason => {
                let yes = Button::new(say!(viewer, moderate_season_yes), SEASON).bound_to(season);
                return Ok(question(say!(viewer, moderate_season_question), yes));
            }
            Order::Bar if now.barred.len() >= MAX_LISTED => {
                return Err(ModerationError::TooMany.into());
            }
            Order::Bar => (
                ModerationChange::Bar(id),
                done(say!(viewer, moderate_barred, player)),
            ),
            Order::Unbar if !now.barred.contains(&id) => {
                return Err(ModerationError::NotBarred.into());
            }
            Order::Unbar => (
                ModerationChange::Unbar(id),
                done(say!(viewer, moderate_unbarred, player)),
            ),
            Order::Clear => (
                ModerationChange::Clear(id),
                done(say!(viewer, moderate_cleared, player)),
            ),
            Order::Void => {
                let last = self
                    .cx
                    .facts
                    .last_round
                    .ok_or(Halt::Needs(Want::LastRound))?;
                let last = last
                    .filter(|round| round.ended_at >= now.season_began)
                    .ok_or(ModerationError::NothingToVoid)?;
                let game = public.wording.say(last.game.about().name);
                (
                    ModerationChange::Void(self.cx.place.session, last),
                    Reply::public(Card::remark(say!(public, moderate_voided, game))),
                )
            }
            Order::Season if request.pressed != Some(season) => {
                return Err(ModerationError::SeasonHasBegun.into());
            }
            Order::Season => {
                let boards = self.boards(GameKind::ALL.to_vec(), Period::All, UserId::default())?;
                (
                    ModerationChange::Season(now.season_began),
                    Reply::public(standings_card::final_table(boards, public)),
                )
            }
            Order::Allow => match word_to_list(given, language, &now.words)? {
                word if !self.may_allow(&word, language) => {
                    return Err(ModerationError::Blocked.into());
                }
                word => (
                    ModerationChange::Allow(word.clone()),
                    done(say!(viewer, moderate_allowed, word)),
                ),
            },
            Order::Ban => (
                ModerationChange::Ban(word_to_list(given, language, &now.words)?),
                done(say!(viewer, moderate_banned)),
            ),
        };
        let action = ModerationAction {
            by: request.caller.player.id,
            at: self.cx.wall_time(),
            question: request.pressed_message,
            measure,
        };
        self.effects.change = Some(Change::Moderate(server, action));
        Ok(reply)
    }

    /// A ban can be lifted from an innocent word that another language blocks.
    fn may_allow(&self, word: &str, language: &Language) -> bool {
        let is_banned = self.settings.moderation.words.banned.contains(word);
        !language.is_blocked_anywhere(word)
            || (is_banned && self.pack(language.code).setup.dictionary.contains(word))
    }

    fn show_moderation(&self, server: ServerId, viewer: Viewer) -> Tried<Reply> {
        let log = self
            .cx
            .facts
            .log
            .as_ref()
            .ok_or(Halt::Needs(Want::Log(server)))?;
        let Moderation { barred, words, .. } = &self.settings.moderation;
        let entry = |LogEntry {
                         by,
                         at,
                         measure,
                         subject,
                     }: &LogEntry| {
            let named =
                |player: Option<UserId>| player.map_or_else(|| say!(viewer, someone), mention);
            say!(
                viewer,
                moderate_logged,
                by = named(*by),
                player = named(subject.parse().ok().map(UserId)),
                when = moment(*at, viewer),
                measure,
                subject
            )
        };
        let listed = |items: Vec<String>| fit::split(items, ", ", fit::BODY / 2);
        let sections = [
            (
                say!(viewer, moderate_show_barred),
                listed(barred.iter().copied().map(mention).collect()),
            ),
            (
                say!(viewer, moderate_show_allowed),
                listed(words.allowed.iter().cloned().collect()),
            ),
            (
                say!(viewer, moderate_show_banned),
                listed(words.banned.iter().cloned().collect()),
            ),
            (
                say!(viewer, moderate_show_log),
                log.iter().map(entry).collect(),
            ),
        ];
        let lines = sections.into_iter().flat_map(|(heading, lines)| {
            let none = lines.is_empty().then(|| say!(viewer, moderate_show_none));
            [bold(&heading)].into_iter().chain(lines).chain(none)
        });
        Ok(Reply::new(
            ReplyKind::Private,
            Card::series(&say!(viewer, moderate_title), lines.collect(), viewer),
        ))
    }
}

fn word_to_list(
    given: &Given,
    language: &Language,
    lists: &WordRules,
) -> Result<String, ModerationError> {
    let message = ParsedMessage::read(given.text("word").unwrap_or_default(), &language.alphabet);
    let word = message.only_word().ok_or(ModerationError::NotOneWord)?;
    let is_listed = lists.allowed.contains(word) || lists.banned.contains(word);
    let has_room = is_listed || lists.allowed.len() + lists.banned.len() < MAX_LISTED;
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
    NotAModerator,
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
            Self::NotAModerator => say!(viewer, moderate_moderators_only),
            Self::NotBarred => say!(viewer, moderate_not_barred),
            Self::NothingToVoid => say!(viewer, moderate_nothing_to_void),
            Self::SeasonHasBegun => say!(viewer, moderate_season_has_begun),
            Self::NotOneWord => say!(viewer, moderate_not_one_word),
            Self::Blocked => say!(viewer, moderate_blocked),
            Self::TooMany => say!(viewer, moderate_too_many, limit = MAX_LISTED),
        }
    }
}
