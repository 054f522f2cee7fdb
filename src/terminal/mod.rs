//! The terminal front end: one player, one channel, lines in and text out.

mod editor;
mod markdown;
mod screen;

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::Arc,
    time::Duration,
};

use tokio::runtime::Handle;

use self::{editor::Editor, screen::Console};
use crate::{
    bot::Bot,
    cards::{MAX_TEXT, Reply, say},
    features::{PASS, welcome},
    ids::{MessageId, UserId},
    play::{Caller, Invocation, Place, Player},
    services::{Services, now},
    session::{Audience, Message, Origin, Request},
    words::fold,
};

/// Commands that Discord has no need of.
const AGAIN: &str = "/again";
const QUIT: &str = "/quit";

/// Whether a person is typing and reading, rather than a program at either end.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(crate) async fn play(services: Services) -> io::Result<()> {
    let stored = services
        .store
        .load(Place::TERMINAL.session, now())
        .await
        .map_err(io::Error::other)?;
    let colour =
        is_interactive() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let console = Arc::new(Console::new(colour, services.languages()));
    let for_table = console.clone();
    let bot = Bot::new(services, move |_, reporter| {
        for_table.clone().reporting_to(reporter)
    });
    let terminal = Terminal {
        bot: bot.clone(),
        console,
        runtime: Handle::current(),
    };
    let editor = is_interactive()
        .then(|| Editor::new(&terminal.console))
        .transpose()?;
    bot.resume(Place::TERMINAL, stored, 0);

    let played = tokio::task::spawn_blocking(move || match editor {
        Some(editor) => terminal.with_person(editor),
        None => terminal.with_pipe(),
    });
    let played = played.await?;
    bot.shut_down().await;
    bot.services.store.close().await;
    played.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

struct Terminal {
    bot: Arc<Bot<Console>>,
    console: Arc<Console>,
    runtime: Handle,
}

impl Terminal {
    fn with_person(&self, mut editor: Editor) -> io::Result<()> {
        write!(
            io::stdout(),
            "{}",
            self.console.text_of(&welcome(self.console.viewer()))
        )?;
        self.console.release();
        while let Some(line) = editor.read_line()? {
            self.console.hold();
            if !self.answer(&line)? {
                break;
            }
            self.console.release();
        }
        Ok(())
    }

    fn with_pipe(&self) -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            // A character takes four bytes at most, so a line that is cut here is too long anyway.
            let mut line = Vec::new();
            if input
                .by_ref()
                .take(4 * MAX_TEXT as u64 + 4)
                .read_until(b'\n', &mut line)?
                == 0
            {
                return Ok(());
            }
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            if !self.answer(&String::from_utf8_lossy(&line))? {
                return Ok(());
            }
        }
    }

    /// Prints the line's whole reply. Returns false if the line asks to leave.
    fn answer(&self, line: &str) -> io::Result<bool> {
        // Trimming a line that was cut could make it pass for a short one.
        let line = match line.len() > 4 * MAX_TEXT {
            true => line,
            false => line.trim_start_matches('\u{feff}').trim(),
        };
        if fold(line) == QUIT {
            return Ok(false);
        }
        if let Some(reply) = self.runtime.block_on(self.reply_to(line)) {
            self.console.reply(&reply);
        }
        let mut output = io::stdout().lock();
        output.write_all(self.console.take_text().as_bytes())?;
        output.flush().map(|()| true)
    }

    async fn reply_to(&self, line: &str) -> Option<Reply> {
        let viewer = self.console.viewer();
        let player = Player::new(UserId(0), say!(viewer, you));
        let command = match line {
            _ if line.chars().count() > MAX_TEXT => {
                return Some(Reply::remark(say!(viewer, line_too_long, limit = MAX_TEXT)));
            }
            "" => Invocation::line(PASS),
            _ if line.starts_with('/') => Invocation::line(line),
            _ => {
                let message = Message {
                    player,
                    text: line.to_owned(),
                    id: MessageId(0),
                    origin: Origin::Live,
                    audience: Audience::Everyone,
                    viewer,
                };
                let _closed = self.bot.hear(Place::TERMINAL, message).await;
                // A person with nobody to chat to would take silence for a fault.
                let ignored = is_interactive() && !self.console.has_text();
                return ignored.then(|| Reply::remark(say!(viewer, line_was_chat)));
            }
        };
        // A guess goes to the game that was opened last, and a pipe can open two in a millisecond.
        tokio::time::sleep(Duration::from_millis(1)).await;
        let request = Request {
            caller: Caller {
                manages_messages: true,
                manages_server: true,
                ..Caller::plain(player.clone())
            },
            ..Request::plain(player, Place::TERMINAL, viewer)
        };
        Some(self.bot.ask(Place::TERMINAL, request, command).await)
    }
}
