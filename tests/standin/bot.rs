//! The `wordfiend` binary, with a folder and a database of its own.

use std::{
    fs,
    path::PathBuf,
    process::{ExitStatus, Stdio},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    process::{Child, Command},
};

use super::{Discord, PATIENCE, TOKEN, eventually, until};

pub struct Bot {
    discord: Discord,
    folder: tempfile::TempDir,
    pub environment: Vec<(&'static str, String)>,
    pub flags: Vec<String>,
    /// A shell command line that the binary and its arguments are added to.
    pub launcher: String,
    process: Option<Child>,
    logger: Option<std::thread::JoinHandle<()>>,
}

impl Bot {
    /// `words` is a dictionary with spaces between its words, or empty for the built-in one.
    pub fn new(discord: &Discord, words: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name).display().to_string();
        fs::write(
            path("ca.pem"),
            discord.api_certificate.clone() + &discord.gateway_certificate,
        )
        .unwrap();
        fs::write(path("words.txt"), words.replace(' ', "\n")).unwrap();
        let mut environment = vec![
            ("DISCORD_TOKEN", TOKEN.to_owned()),
            ("HTTPS_PROXY", discord.proxy.clone()),
            ("SSL_CERT_FILE", path("ca.pem")),
            ("DATABASE_URL", format!("sqlite://{}", path("games.db"))),
        ];
        environment
            .extend((!words.is_empty()).then(|| ("WORDFIEND_DICTIONARY", path("words.txt"))));
        Self {
            discord: discord.clone(),
            folder,
            environment,
            flags: Vec::new(),
            // With that signal ignored, a write past the limit fails as it does on a full disk.
            launcher: "trap '' XFSZ; exec".into(),
            process: None,
            logger: None,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database_url(&self) -> &str {
        &self
            .environment
            .iter()
            .rfind(|(name, _)| *name == "DATABASE_URL")
            .unwrap()
            .1
    }

    /// Runs a subcommand. What it prints goes to the log.
    pub fn spawn(&mut self, subcommand: &str) {
        let (mut output, input) = std::io::pipe().unwrap();
        let mut log = fs::File::create(self.path("log")).unwrap();
        // Through a pipe, so that the log goes on while the disk is full.
        self.logger = Some(std::thread::spawn(move || {
            drop(std::io::copy(&mut output, &mut log))
        }));
        let mut command = Command::new("/bin/sh");
        command
            .args([
                "-c",
                &format!("{} \"$0\" \"$@\"", self.launcher),
                env!("CARGO_BIN_EXE_wordfiend"),
            ])
            .args(subcommand.split(' '))
            .args(&self.flags)
            .env_clear()
            .envs(self.environment.clone());
        command
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .stdout(input.try_clone().unwrap())
            .stderr(input);
        self.process = Some(command.kill_on_drop(true).spawn().unwrap());
    }

    /// Sets the wall clock off by so much, such as `+3h`, from the next start or at once if it has been
    /// set before. Needs libfaketime.
    pub fn set_clock(&mut self, offset: &str) {
        let file = self.path("clock");
        if !file.exists() {
            self.environment.extend([
                ("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1".into()),
                ("FAKETIME_TIMESTAMP_FILE", file.display().to_string()),
                ("FAKETIME_NO_CACHE", "1".into()),
                ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
            ]);
        }
        fs::write(self.path("next clock"), offset).unwrap();
        fs::rename(self.path("next clock"), file).unwrap();
    }

    pub async fn start(&mut self) {
        self.spawn("serve");
        self.logs("connected", 1).await;
        until(|| !self.discord.state().commands.is_empty()).await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub async fn logs(&self, text: &str, times: usize) {
        let logged = eventually(|| (self.log().matches(text).count() >= times).then_some(())).await;
        assert!(
            logged.is_some(),
            "{text:?} was never logged: {}",
            self.log()
        );
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id().unwrap()
    }

    /// The status and body of a page of the monitor, which must have been switched on.
    pub async fn monitor(&self, path: &str) -> (u16, String) {
        let log = self.log();
        let port: String = log
            .split("127.0.0.1:")
            .last()
            .unwrap()
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        let mut stream = TcpStream::connect(format!("127.0.0.1:{port}"))
            .await
            .unwrap();
        stream
            .write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes())
            .await
            .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).await.unwrap();
        (
            response[9..12].parse().unwrap(),
            response.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }

    /// The sum of a metric over all its labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let (_, page) = self.monitor("/metrics").await;
        let samples = page.lines().filter(|line| line.starts_with(name));
        samples
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap())
            .sum()
    }

    pub async fn kill(&mut self) {
        self.process.take().unwrap().kill().await.unwrap();
        self.logger.take().unwrap().join().unwrap();
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.pid());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        let mut process = self.process.take().unwrap();
        let status = tokio::time::timeout(PATIENCE, process.wait()).await;
        let status = status.expect("still running").unwrap();
        self.logger.take().unwrap().join().unwrap();
        status
    }

    /// Runs a subcommand to its end, and returns whether it succeeded and what it printed.
    pub async fn run(&mut self, subcommand: &str) -> (bool, String) {
        self.spawn(subcommand);
        (self.exit_status().await.success(), self.log())
    }

    /// Makes every write to a file fail, or work again. Needs Linux's `prlimit`.
    pub async fn fill_disk(&self, is_full: bool) {
        let limit = if is_full {
            "--fsize=1:"
        } else {
            "--fsize=unlimited:"
        };
        let mut prlimit = Command::new("prlimit");
        let status = prlimit
            .args([limit, &format!("--pid={}", self.pid())])
            .status()
            .await;
        assert!(status.unwrap().success());
    }
}

/// What must hold at the end of every test.
impl Drop for Bot {
    fn drop(&mut self) {
        let log = fs::read_to_string(self.path("log")).unwrap_or_default();
        if std::thread::panicking() {
            return eprintln!("{log}");
        }
        assert_eq!(self.discord.state().violations, [""; 0]);
        assert!(
            !log.contains(TOKEN) && !log.contains("token-") && !log.contains("panicked"),
            "{log}"
        );
        assert!(
            self.process
                .as_mut()
                .is_none_or(|process| process.try_wait().unwrap().is_none()),
            "{log}"
        );
    }
}
