//! The real binary, in a folder of its own, pointed at the stand-in.

use std::collections::HashMap;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::TempDir;

use super::{BOT_TOKEN, Discord, Drawings, until};

pub struct Bot {
    discord: Discord,
    pub folder: TempDir,
    pub settings: HashMap<&'static str, String>,
    /// The program and its arguments.
    pub command: Vec<String>,
    pub may_panic: bool,
    child: Option<Child>,
}

impl Bot {
    pub fn new(discord: &Discord) -> Self {
        let settings = [
            ("DISCORD_TOKEN", BOT_TOKEN.into()),
            ("RUST_LOG", "trace".into()),
        ]
        .into();
        let command = vec![env!("CARGO_BIN_EXE_hailstone").into()];
        Self {
            discord: discord.clone(),
            folder: TempDir::new().unwrap(),
            settings,
            command,
            may_panic: false,
            child: None,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn spawn(&mut self) {
        assert!(self.child.is_none());
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path("log"))
            .unwrap();
        let logs_drawings = self.settings.get("RUST_LOG") == Some(&"trace".into());
        self.discord.state().drawings =
            logs_drawings.then(|| Drawings::following(&self.path("log")));
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .current_dir(&self.folder)
            .env_clear()
            .envs(&self.settings);
        command
            .env("DISCORD_API_URL", &self.discord.url)
            .stdin(Stdio::null())
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        self.child = Some(command.spawn().unwrap());
    }

    pub async fn start(&mut self) {
        let earlier = self.discord.connections();
        self.spawn();
        let discord = &self.discord;
        let child = self.child.as_mut().unwrap();
        until("the bot to connect", || {
            discord.connections() > earlier || child.try_wait().unwrap().is_some()
        })
        .await;
        assert!(discord.connections() > earlier, "{}", self.log());
    }

    /// Starts the bot where it has to give up, and returns its last words.
    pub async fn fail_to_start(&mut self) -> String {
        self.spawn();
        assert_eq!(self.exit().await.code(), Some(1), "{}", self.log());
        self.log().rsplit("hailstone: ").next().unwrap().into()
    }

    pub fn pid(&self) -> String {
        self.child.as_ref().unwrap().id().to_string()
    }

    /// From `/proc`, so only on Linux.
    pub fn processor_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.pid())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
            .sum()
    }

    /// A field of `/proc`'s status, so only on Linux.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<f64>()
            .unwrap()
            * 1024.0
            / 1e6
    }

    /// From `/proc`, so only on Linux.
    pub fn threads_named(&self, name: &str) -> usize {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        let names = threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("comm")).ok());
        names.filter(|found| found.trim() == name).count()
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.pid());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let child = self.child.as_mut().unwrap();
        until("the bot to exit", || child.try_wait().unwrap().is_some()).await;
        self.child.take().unwrap().wait().unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    pub async fn logs(&self, text: &str) {
        until(text, || self.log().contains(text)).await;
    }

    /// Changes the database of a bot that is not running.
    pub fn execute(&self, sql: &str) {
        rusqlite::Connection::open(self.path("hailstone.db"))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
    }

    /// A number from a copy of the database, so that the bot finds its own as it left it.
    pub fn query(&self, sql: &str) -> i64 {
        let copy = TempDir::new().unwrap();
        for name in ["hailstone.db", "hailstone.db-wal"] {
            let _ = std::fs::copy(self.path(name), copy.path().join(name));
        }
        let database = rusqlite::Connection::open(copy.path().join("hailstone.db")).unwrap();
        database.query_row(sql, [], |row| row.get(0)).unwrap()
    }
}

/// Every test ends with these checks, at the most talkative log level.
impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            return eprintln!("The bot's log:\n{log}");
        }
        assert!(!log.contains("secret"), "a token is in the log:\n{log}");
        assert!(!log.contains("panicked") || self.may_panic, "{log}");
        assert_eq!(self.discord.state().refused, [""; 0]);
    }
}
