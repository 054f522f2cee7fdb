//! `wordfiend play`, on a pipe.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

/// Is asked for after each reply, to mark its end.
const NO_SUCH_COMMAND: &str = "I don't know that command. See /help.\n\n";

pub struct Pipe(Child, BufReader<ChildStdout>);

impl Pipe {
    /// With no database, it stores in memory.
    pub fn open(database_url: Option<&str>) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordfiend"));
        command
            .args(["play", "--seed=1"])
            .env_clear()
            .envs(database_url.map(|url| ("DATABASE_URL", url)))
            .current_dir(env!("CARGO_TARGET_TMPDIR"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub fn pid(&self) -> u32 {
        self.0.id()
    }

    /// How long the reply to a line takes, which must say `expected`. A reply is written whole.
    pub fn time(&mut self, line: &str, expected: &str) -> Duration {
        assert!(self.1.buffer().is_empty(), "an earlier reply is left");
        let (mut input, began) = (self.0.stdin.as_ref().unwrap(), Instant::now());
        writeln!(input, "{line}").unwrap();
        self.1.fill_buf().unwrap();
        let time = began.elapsed();
        writeln!(input, "/nothing").unwrap();
        let mut reply = String::new();
        while !reply.ends_with(NO_SUCH_COMMAND) {
            assert_ne!(self.1.read_line(&mut reply).unwrap(), 0, "{reply}");
        }
        assert!(reply.contains(expected), "{line}: {reply}");
        time
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}
