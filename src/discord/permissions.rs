//! What the bot needs in a channel, and what it can do without.

use serenity::all::{ApplicationId, Permissions};

use crate::{mistake::Mistake, place::Abilities};

const REACT: Permissions = Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
const WANTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(REACT);

pub(super) fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        WANTED.bits()
    )
}

pub(super) fn abilities(granted: Permissions) -> Abilities {
    Abilities {
        embed: granted.embed_links(),
        attach: granted.attach_files(),
        react: granted.contains(REACT),
    }
}

pub(super) fn check_can_host(granted: Permissions, in_thread: bool) -> Result<(), Mistake> {
    let write = if in_thread {
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            "Send Messages in Threads",
        )
    } else {
        (Permissions::SEND_MESSAGES, "Send Messages")
    };
    let needed = [(Permissions::VIEW_CHANNEL, "View Channel"), write];
    match needed
        .into_iter()
        .find(|(permission, _)| !granted.contains(*permission))
    {
        Some((_, name)) => Err(Mistake::MissingPermission(name)),
        None => Ok(()),
    }
}
