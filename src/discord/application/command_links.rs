//! Commands that can be clicked, which take the IDs that registration gives.

use std::collections::HashMap;

use parking_lot::RwLock;
use serde::Deserialize;
use serenity::all::CommandId;

#[derive(Deserialize)]
pub(super) struct RegisteredCommand {
    id: CommandId,
    name: String,
}

#[derive(Default)]
pub(in crate::discord) struct CommandLinks(RwLock<HashMap<String, CommandId>>);

impl CommandLinks {
    pub(super) fn learn(&self, commands: Vec<RegisteredCommand>) {
        *self.0.write() = commands
            .into_iter()
            .map(|command| (command.name, command.id))
            .collect();
    }

    /// Turns each piece of inline code that is just a command, such as `/boggle start`, into a link.
    pub(in crate::discord) fn apply_to(&self, markdown: &str) -> String {
        let ids = self.0.read();
        let link = |code: &str| {
            let path = code.strip_prefix('/').filter(|path| !path.contains(':'))?;
            Some(format!("</{path}:{}>", ids.get(path.split(' ').next()?)?))
        };
        let piece = |(piece, is_code): (&str, bool)| match is_code {
            true => link(piece).unwrap_or_else(|| format!("`{piece}`")),
            false => piece.to_owned(),
        };
        markdown
            .split('`')
            .zip([false, true].into_iter().cycle())
            .map(piece)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_registered_command_with_no_options_becomes_a_link() {
        let links = CommandLinks::default();
        links.learn(serde_json::from_str(r#"[{"id": "7", "name": "match"}]"#).unwrap());
        assert_eq!(
            links.apply_to("`/match start`, `/match start rounds:2`, `match` or `/quit`"),
            "</match start:7>, `/match start rounds:2`, `match` or `/quit`"
        );
    }
}
