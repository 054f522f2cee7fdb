//! `/wordlist`, with which a server keeps words of its own, and the themes that games are dealt from.

mod card;
mod commands;
mod error;
mod queries;
#[cfg(test)]
mod tests;
mod themes;

pub(crate) use self::themes::{find_theme, lists_here, themes_here};
use self::{
    commands::{
        DELETE, DeleteOptions, EditOptions, NameOption, REOPEN, SAVE, SHOW, SaveOptions,
        ShowOptions,
    },
    error::ListError,
    queries::{NotSaved, StoredList},
};
use crate::{
    cards::{
        Button, Card, Reply, ReplyKind,
        markup::{sentence, unblocked},
        say, text,
    },
    play::{CommandSpec, Options},
    services::{Command, CommandContext, CommandError, Feature},
    words::Language,
};

/// Discord shows this command only to those who can manage messages.
pub(crate) const WORD_LISTS: &str = "wordlist";

pub(super) fn feature() -> Feature {
    let (listed, unlisted) = (CommandSpec::listed, CommandSpec::unlisted);
    let commands = [
        Command::new(listed("wordlist edit", &text::command_wordlist_edit), edit),
        Command::new(listed(SHOW, &text::command_wordlist_show), show),
        Command::new(
            listed("wordlist delete", &text::command_wordlist_delete),
            ask_to_delete,
        ),
        Command::new(unlisted(SAVE), save),
        Command::new(unlisted(REOPEN), reopen),
        Command::new(unlisted(DELETE), delete),
    ];
    Feature::of(commands.map(Command::for_moderators))
        .with_group(WORD_LISTS, &text::command_wordlist)
}

async fn edit(cx: CommandContext, options: EditOptions) -> Result<Reply, CommandError> {
    let list = stored_or_new(&cx, options).await?;
    Ok(Reply::form(
        card::form(list, None, cx.viewer()),
        cx.viewer(),
    ))
}

/// Opens the form with what the moderator last typed.
async fn reopen(cx: CommandContext, options: EditOptions) -> Result<Reply, CommandError> {
    let draft = queries::draft(cx.store(), cx.server()?, cx.player().id, &options.name).await?;
    let list = stored_or_new(&cx, options).await?;
    Ok(Reply::form(
        card::form(list, draft, cx.viewer()),
        cx.viewer(),
    ))
}

async fn stored_or_new(
    cx: &CommandContext,
    EditOptions { name, language }: EditOptions,
) -> Result<StoredList, CommandError> {
    let stored = queries::list(cx.store(), cx.server()?, &name).await?;
    let language = cx.language(language.or(stored.as_ref().map(|list| list.language)));
    if [language, Language::english()]
        .into_iter()
        .any(|language| unblocked(&name, language) != name)
        && stored.is_none()
    {
        return Err(ListError::BlockedName.into());
    }
    let language = language.code;
    let new = StoredList {
        name,
        language,
        revision: 0,
        entries: 0,
        lines: String::new(),
    };
    Ok(StoredList {
        language,
        ..stored.unwrap_or(new)
    })
}

async fn save(cx: CommandContext, mut options: SaveOptions) -> Result<Reply, CommandError> {
    let typed = options.lines.take().unwrap_or_default();
    Ok(try_saving(&cx, options, typed.clone())
        .await
        .unwrap_or_else(|error| {
            let mut reply = error.reply(&cx.services.health, cx.viewer());
            reply.cards.extend(card::typed_text(&typed, cx.viewer()));
            reply
        }))
}

async fn try_saving(
    cx: &CommandContext,
    SaveOptions {
        name,
        language,
        rev,
        ..
    }: SaveOptions,
    typed: String,
) -> Result<Reply, CommandError> {
    let (server, lines) = (cx.server()?, typed.clone());
    let read = cx
        .blocking(move |cx| cx.packs().get(language).setup.dictionary.read_list(&lines))
        .await;
    let list = StoredList {
        name,
        language,
        revision: rev,
        entries: read.entries.len() as i64,
        lines: read.text.replace('\0', ""),
    };
    let not_saved = match read.entries.is_empty() {
        true => Some(NotSaved::NoEntries),
        false => queries::save(cx, server, &list)
            .await
            .map_err(CommandError::Write)?,
    };
    if not_saved.is_some() || !read.bad_lines.is_empty() {
        queries::keep_draft(cx, server, &list.name, &typed)
            .await
            .map_err(CommandError::Write)?;
    }
    Ok(Reply::new(
        ReplyKind::InPlace,
        [card::outcome(&list, &read, not_saved, cx.viewer())],
    ))
}

async fn show(cx: CommandContext, options: ShowOptions) -> Result<Reply, CommandError> {
    let cards = match options.name {
        None => card::all_lists(
            &queries::lists(cx.store(), cx.server()?).await?,
            cx.viewer(),
        ),
        Some(name) => {
            let list = existing(&cx, &name).await?;
            let cards = cx.blocking(move |cx| {
                let read = cx
                    .packs()
                    .get(list.language)
                    .setup
                    .dictionary
                    .read_list(&list.lines);
                card::entries(&list, &read.entries, cx.viewer())
            });
            cards.await
        }
    };
    Ok(Reply::new(ReplyKind::Private, cards))
}

async fn ask_to_delete(cx: CommandContext, options: NameOption) -> Result<Reply, CommandError> {
    let (
        StoredList {
            name,
            revision,
            entries,
            ..
        },
        viewer,
    ) = (existing(&cx, &options.name).await?, cx.viewer());
    let question = say!(
        viewer,
        wordlist_delete_question,
        name = sentence(&name),
        entries
    );
    let yes = Button::new(
        say!(viewer, wordlist_delete_yes),
        DeleteOptions { name, revision }.line(DELETE),
    );
    Ok(Reply::private(Card {
        buttons: vec![yes],
        ..Card::remark(question)
    }))
}

async fn delete(
    cx: CommandContext,
    DeleteOptions { name, revision }: DeleteOptions,
) -> Result<Reply, CommandError> {
    if !queries::delete(&cx, cx.server()?, &name, revision)
        .await
        .map_err(CommandError::Write)?
    {
        return Err(ListError::ChangedSinceAsked.into());
    }
    let done = say!(cx.viewer(), wordlist_deleted, name = sentence(&name));
    Ok(Reply::new(ReplyKind::InPlace, [Card::remark(done)]))
}

async fn existing(cx: &CommandContext, name: &str) -> Result<StoredList, CommandError> {
    Ok(queries::list(cx.store(), cx.server()?, name)
        .await?
        .ok_or(ListError::NoSuchList)?)
}
