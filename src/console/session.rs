//! A pretend channel: its players, its messages and its clock.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::names::Names;
use super::parse;
use super::render::{Renderer, lettered};
use crate::app::{App, Membership};
use crate::input::batch::read_capped;
use crate::matches::receipt::Receipt;
use crate::protocol::ids::{
    ChannelId, InteractionId, InteractionToken, MessageId, ServerId, UserId,
};
use crate::protocol::message::{Attachment, Message};
use crate::protocol::outage::Scope;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Input, Place, PlaceKind, Request, Upload};
use crate::protocol::response::{BoardVersion, Handled, Job, Placement, Resources, Response};
use crate::protocol::time::Time;
use crate::store::Store;
use crate::text::{DIGIT_SPACE, Language, quoted, tr};

const SERVER: ServerId = ServerId(1);
const PLACE: Place = Place {
    channel: ChannelId(1),
    kind: PlaceKind::Server(SERVER),
};
const MAX_WAIT_SECONDS: u64 = 30 * 86_400;

pub struct Session {
    app: App,
    pub names: Names,
    pub language: Language,
    player: UserId,
    /// The messages that have buttons.
    boards: BTreeMap<MessageId, Message>,
    /// The one that changed last, whose letters are in force.
    latest_board: Option<MessageId>,
    last_id: u64,
    skipped: Duration,
    has_colour: bool,
    folder: Option<PathBuf>,
    output: String,
}

impl Session {
    pub fn new(language: Language, has_colour: bool) -> Result<Self> {
        let mut names = Names::default();
        let [player, ..] = ["alice", "bob", "carol"].map(|name| names.id(name, language));
        let app = App::start(Store::in_memory()?, fastrand::Rng::new(), Time::now())?;
        app.note_membership(Membership::Joined(SERVER), Time::now());

        Ok(Self {
            app,
            names,
            language,
            player: player?,
            boards: BTreeMap::new(),
            latest_board: None,
            last_id: 0,
            skipped: Duration::ZERO,
            has_colour,
            folder: None,
            output: String::new(),
        })
    }

    pub fn player(&self) -> &str {
        self.names.name(self.player)
    }

    pub fn guide(&self) -> String {
        tr!(self.language, "console-guide") + "\n\n"
    }

    pub fn labels(&self) -> Vec<String> {
        self.boards_by_recency()
            .flat_map(|(_, board)| lettered(board))
            .map(|(_, button)| button.label.clone())
            .collect()
    }

    /// What to print for this line, or `None` to quit.
    pub fn enter(&mut self, line: &str) -> Option<String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line == "quit" || line == "exit" {
            return None;
        }
        Some(self.capture(|session| {
            session.settle()?;
            session.obey(line)?;
            session.settle()
        }))
    }

    /// What to print for the clocks that have run out.
    pub fn tick(&mut self) -> String {
        self.capture(Self::settle)
    }

    fn capture(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> String {
        if let Err(error) = work(self) {
            let refusal = error
                .downcast_ref::<Refusal>()
                .map(|refusal| refusal.message(self.language));
            self.print(&Message::private(
                refusal.unwrap_or_else(|| format!("{error:#}")),
            ));
            self.output.push('\n');
        }
        std::mem::take(&mut self.output)
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        if let Some(command) = line.strip_prefix('/') {
            let input = parse::command(command, &mut self.names, self.language)?;
            return self.send(input);
        }
        if ["help", "?", &self.language.name("help")].contains(&line) {
            self.output += &self.guide();
            return Ok(());
        }
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let rest = rest.trim();
        match verb {
            "" => {}
            "as" => self.player = self.names.id(rest, self.language)?,
            "wait" => self.wait(rest)?,
            "press" => self.send(self.find_button(rest)?)?,
            _ => self.send(self.find_button(line)?)?,
        }
        Ok(())
    }

    /// From one deadline to the next, so that one clock after another can run out.
    fn wait(&mut self, seconds: &str) -> Result<()> {
        let Ok(seconds @ ..=MAX_WAIT_SECONDS) = seconds.parse() else {
            bail!(tr!(self.language, "console-bad-wait"))
        };
        let end = self.now() + Duration::from_secs(seconds);
        while self.now() < end {
            let next = self
                .app
                .next_deadline(Scope::All, self.now())?
                .map_or(end, |deadline| deadline.min(end));
            self.skipped += next.since(self.now());
            self.settle()?;
        }
        Ok(())
    }

    fn find_button(&self, typed: &str) -> Result<Input> {
        let simple = |text: &str| {
            text.to_lowercase()
                .replace('−', "-")
                .replace([',', DIGIT_SPACE], "")
        };
        let wanted = simple(typed);
        for (message_id, board) in self.boards_by_recency() {
            for (letter, button) in lettered(board) {
                let label = simple(&button.label);
                let by_letter =
                    Some(message_id) == self.latest_board && wanted == letter.to_string();
                // `3n+1 → 23` also answers to `3n+1` and to `23`.
                if by_letter || label == wanted || label.split(" → ").any(|part| part == wanted) {
                    return Ok(Input::Press {
                        button: button.id.clone(),
                        message_id,
                    });
                }
            }
        }
        bail!(tr!(
            self.language,
            "console-no-button",
            label = quoted(typed)
        ))
    }

    fn boards_by_recency(&self) -> impl Iterator<Item = (MessageId, &Message)> {
        let latest = self
            .latest_board
            .and_then(|id| self.boards.get_key_value(&id));
        latest
            .into_iter()
            .chain(self.boards.iter().rev())
            .map(|(&id, board)| (id, board))
    }

    fn send(&mut self, input: Input) -> Result<()> {
        self.last_id += 1;
        let request = Request {
            id: InteractionId(self.last_id),
            user: self.player,
            place: PLACE,
            guild: Some(SERVER),
            can_manage_server: true,
            language: self.language,
            server_language: None,
            token: InteractionToken(String::new()),
            input,
        };
        let response = match self.app.handle(&request, self.now()) {
            Handled::Ready(response) => *response,
            Handled::Queued(job) => run_job(job, self.language, self.now())?,
        };
        let Response {
            message,
            placement,
            board,
            follow_up,
            ..
        } = response;
        let message_id = match request.input {
            Input::Press { message_id, .. } if placement == Placement::Update => message_id,
            _ => MessageId(self.last_id),
        };
        if placement != Placement::New
            && let Some(pressed) = request.pressed_message()
            && pressed != message_id
        {
            self.boards.remove(&pressed);
        }
        // In a terminal the board reads better last, just above the prompt.
        if let Some(follow_up) = follow_up {
            self.print(&follow_up);
        }
        self.post(message_id, message, board)
    }

    fn settle(&mut self) -> Result<()> {
        while let Some(edit) = self.app.tick(self.now())? {
            let (_, message_id) = edit
                .address
                .message_id
                .context("a board was never posted")?;
            self.post(message_id, edit.message, Some(edit.board))?;
        }
        Ok(())
    }

    fn post(
        &mut self,
        message_id: MessageId,
        message: Message,
        board: Option<BoardVersion>,
    ) -> Result<()> {
        if let Some(board) = board {
            let receipt = Receipt::Shown {
                message_id: Some(message_id),
                token: None,
            };
            let old_copy = self.app.note_posting(board, receipt, self.now())?;
            if let Some((_, old)) = old_copy.and_then(|old| old.message_id) {
                self.boards.remove(&old);
            }
        }
        self.print(&message);
        self.boards.remove(&message_id);
        if !message.buttons.is_empty() {
            self.boards.insert(
                message_id,
                Message {
                    file: None,
                    ..message.clone()
                },
            );
            self.latest_board = Some(message_id);
        }
        if let Some(file) = &message.file {
            let path = self
                .save(file)
                .with_context(|| tr!(self.language, "console-cannot-save"))?;
            let path = path.display().to_string();
            self.output += &tr!(self.language, "console-saved", path = path);
            self.output.push('\n');
        }
        self.output.push('\n');
        Ok(())
    }

    fn print(&mut self, message: &Message) {
        let renderer = Renderer {
            names: &self.names,
            language: self.language,
            now: self.now(),
            has_colour: self.has_colour,
        };
        self.output += &renderer.message(message, self.player);
    }

    fn save(&mut self, file: &Attachment) -> Result<PathBuf> {
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(private_folder()?),
        };
        self.last_id += 1;
        let path = folder.join(format!("{}-{}", self.last_id, file.name()));
        std::fs::write(&path, file.bytes())?;
        Ok(path)
    }

    fn now(&self) -> Time {
        Time::now() + self.skipped
    }
}

fn private_folder() -> Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("hailstone-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(builder.tempdir()?.keep())
}

fn run_job(job: Job, language: Language, now: Time) -> Result<Response> {
    let upload = match job.upload {
        Some(Upload { location, .. }) => std::fs::File::open(&location)
            .and_then(read_capped)
            .with_context(|| tr!(language, "console-cannot-read", path = quoted(&location)))?,
        None => Vec::new(),
    };
    let message = (job.work)(Resources {
        upload: &upload,
        threads: 1,
        now,
    })?;
    Ok(job.reply.response(message))
}
