//! A pretend channel: its players, its messages and its clock.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::names::Names;
use super::parse;
use super::render::{Renderer, lettered};
use crate::app::{App, Event, Membership};
use crate::commands::Ticket;
use crate::commands::{Callback, Reply};
use crate::input::batch::read_capped;
use crate::protocol::call::{Address, ApiCall, Outcome, Sent, Target};
use crate::protocol::ids::{
    ChannelId, InteractionId, InteractionToken, MessageId, ServerId, UserId,
};
use crate::protocol::job::{Job, JobReply, Resources};
use crate::protocol::message::{Attachment, Message};
use crate::protocol::outage::Scope;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Input, Place, PlaceKind, Request, Upload};
use crate::protocol::time::Time;
use crate::store::Store;
use crate::text::{DIGIT_SPACE, Language, quoted, tr};

const SERVER: ServerId = ServerId(1);
const PLACE: Place = Place::new(ChannelId(1), PlaceKind::Server(SERVER));
const MAX_WAIT_SECONDS: u64 = 30 * 86_400;

pub struct Session {
    app: App,
    pub names: Names,
    pub language: Language,
    player: UserId,
    /// The messages that have buttons.
    boards: BTreeMap<MessageId, Message>,
    /// The message with buttons that changed last. A typed letter presses a button of this message only.
    latest_board: Option<MessageId>,
    /// The messages that have been posted or edited and not yet printed.
    unprinted: Vec<(MessageId, Message)>,
    /// For each interaction's token, the message that the token can edit or delete.
    originals: HashMap<String, MessageId>,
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
        app.report(Event::Membership(Membership::Joined(SERVER)), Time::now());

        Ok(Self {
            app,
            names,
            language,
            player: player?,
            boards: BTreeMap::new(),
            latest_board: None,
            unprinted: Vec::new(),
            originals: HashMap::new(),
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

    /// Carries out the typed `line`, and returns the text to print. Returns `None` if the line asks to quit.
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

    /// Does whatever has fallen due, such as a clock that has run out, and returns the text to print.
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

    /// Moves the console's clock forward by `seconds`. It moves from one deadline to the next, so that one
    /// game's clock after another can run out, and by at most an hour at a time, so that no daily post is
    /// passed over.
    fn wait(&mut self, seconds: &str) -> Result<()> {
        let Ok(seconds @ ..=MAX_WAIT_SECONDS) = seconds.parse() else {
            bail!(tr!(self.language, "console-bad-wait"))
        };
        let end = self.now() + Duration::from_secs(seconds);
        while self.now() < end {
            let latest = end.min(self.now() + Duration::from_hours(1));
            let deadline = self.app.next_deadline(Scope::All, self.now())?;
            let next = deadline.map_or(latest, |deadline| deadline.min(latest));
            self.skipped += next.since(self.now());
            self.settle()?;
        }
        Ok(())
    }

    fn find_button(&self, typed: &str) -> Result<Input> {
        let simple = |text: &str| {
            text.trim_start_matches(|letter: char| !letter.is_alphanumeric())
                .to_lowercase()
                .replace('−', "-")
                .replace([',', DIGIT_SPACE], "")
        };
        let wanted = simple(typed);
        for (message_id, board) in self.boards_by_recency() {
            for (letter, button) in lettered(board) {
                let label = simple(&button.label);
                let by_letter =
                    Some(message_id) == self.latest_board && wanted == letter.to_string();
                // A button labelled `3n+1 → 23` can also be pressed by typing `3n+1` or `23`.
                if by_letter || label == wanted || label.split(" → ").any(|part| part == wanted) {
                    return Ok(Input::Press {
                        button: button.id.clone(),
                        message: Sent {
                            id: message_id,
                            is_private: board.private,
                        },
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
        let new = self.new_id();
        let pressed = match input {
            Input::Press { message, .. } => message.id,
            Input::Command { .. } => new,
        };
        let request = Request {
            id: InteractionId(new.0),
            user: self.player,
            place: PLACE,
            can_manage_server: true,
            obstacle: None,
            language: self.language,
            server_language: None,
            token: InteractionToken(new.0.to_string()),
            input,
        };
        match self.app.handle(&request, self.now()) {
            Reply::Message(message) => self.unprinted.push((new, message)),
            Reply::Update(message) => self.unprinted.push((pressed, message)),
            Reply::Queued(job) => {
                let id = if job.reply == JobReply::Update {
                    pressed
                } else {
                    new
                };
                self.unprinted
                    .push((id, run_job(job, self.language, self.now())?));
            }
            Reply::Board(board) => {
                // Calls finish at once in the console, so the callback is never `Waiting`.
                if let Callback::Ready(call, ticket) = board.callback {
                    let is_response = matches!(*call, ApiCall::Send(Target::Response(_), _));
                    self.originals
                        .insert(new.0.to_string(), if is_response { new } else { pressed });
                    self.make(*call, ticket)?;
                }
                let id = self.new_id();
                self.unprinted.extend(board.note.map(|note| (id, note)));
            }
        }
        Ok(())
    }

    fn new_id(&mut self) -> MessageId {
        self.last_id += 1;
        MessageId(self.last_id)
    }

    /// Runs the deletions, timeouts and calls that are due, and prints the messages that have changed.
    fn settle(&mut self) -> Result<()> {
        self.app.sweep_if_due(self.now())?;
        while self.app.expire(Scope::All, self.now(), self.now())? {}
        while let Some((call, ticket)) = self.app.next_call(Scope::All, self.now())? {
            self.make(call, ticket)?;
        }
        // Messages with buttons are printed last, so that a board stands just above the prompt.
        let mut changed = std::mem::take(&mut self.unprinted);
        changed.sort_by_key(|(_, message)| !message.buttons.is_empty());
        changed
            .into_iter()
            .try_for_each(|(id, message)| self.show(id, message))
    }

    fn make(&mut self, call: ApiCall, ticket: Ticket) -> Result<()> {
        let mut sent = None;
        match call {
            ApiCall::Send(target, message) => {
                let id = match target {
                    Target::Response(interaction) | Target::Update(interaction) => {
                        self.message_at(Address::Original(interaction.token))?
                    }
                    Target::Edit(address) => self.message_at(address)?,
                    Target::Channel { .. } | Target::FollowUp(_) => self.new_id(),
                };
                self.unprinted.retain(|&(other, _)| other != id);
                self.unprinted.push((id, message));
                sent = Some(Sent {
                    id,
                    is_private: false,
                });
            }
            ApiCall::Acknowledge(_) => {}
            ApiCall::Delete(address) => {
                let id = self.message_at(address)?;
                self.unprinted.retain(|&(other, _)| other != id);
                self.boards.remove(&id);
            }
        }
        self.app
            .report(Event::CallEnded(ticket, Outcome::Done(sent)), self.now());
        Ok(())
    }

    fn message_at(&self, address: Address) -> Result<MessageId> {
        match address {
            Address::Channel(_, id) | Address::FollowUp(_, id) => Ok(id),
            Address::Original(token) => self
                .originals
                .get(&token.0)
                .copied()
                .context("a token is unknown"),
        }
    }

    fn show(&mut self, message_id: MessageId, message: Message) -> Result<()> {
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

fn run_job(job: Job, language: Language, now: Time) -> Result<Message> {
    let upload = match &job.upload {
        Some(Upload { location, .. }) => std::fs::File::open(location)
            .and_then(read_capped)
            .with_context(|| tr!(language, "console-cannot-read", path = quoted(location)))?,
        None => Vec::new(),
    };
    job.run(Resources {
        upload: &upload,
        threads: std::thread::available_parallelism().map_or(1, usize::from),
        now,
    })
}
