//! `/define`, which gives a word's meaning or a link to it.

use crate::{
    cards::{
        Reply, Viewer,
        markup::{bold, definition, link, typed},
        say, text,
    },
    play::{CommandSpec, WordOptions},
    services::{Command, CommandContext, CommandError, Feature},
    words::{Dictionary, ParsedMessage},
};

pub(super) fn feature() -> Feature {
    Feature::of([Command::new(
        CommandSpec::listed("define", &text::command_define),
        define,
    )])
}

async fn define(cx: CommandContext, options: WordOptions) -> Result<Reply, CommandError> {
    let language = cx.language(options.language).code;
    let text = cx.blocking(move |cx| {
        meaning(
            &options.word,
            &cx.packs().get(language).setup.dictionary,
            cx.viewer(),
        )
    });
    Ok(Reply::remark(text.await))
}

fn meaning(asked: &str, dictionary: &Dictionary, viewer: Viewer) -> String {
    let language = dictionary.language();
    let message = ParsedMessage::read(asked, &language.alphabet);
    let Some(word) = message.only_word() else {
        return say!(viewer, define_not_one_word);
    };
    let linked = link(dictionary.spelling_as_typed(word, asked), language.code);
    match language.define(word) {
        Some(found) => format!("{}\n{}", bold(&linked), definition(found, viewer)),
        None if dictionary.contains(word) => say!(viewer, define_only_link, word = linked),
        None => say!(viewer, define_unknown, word = typed(word, dictionary)),
    }
}
