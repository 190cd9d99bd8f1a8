//! The app as its users meet it, on a clock that the tests turn.

mod against_the_bot;
mod backlog;
mod channel;
mod clocks;
mod collatz_commands;
mod daily;
mod daily_post;
mod database_file;
mod delivery;
mod fixture;
mod invitations;
mod languages;
mod long_outages;
mod matches;
mod migration;
mod model;
mod moderators;
mod privacy;
mod properties;
mod puzzles;
mod queue;
mod refusals_and_limits;
mod repeats;
mod replies;
mod restores;
mod simulation;
mod slow_games;
mod standings;
mod stored_format;
mod study;
mod typed_numbers;

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use self::model::{Model, Rights};
use super::*;
use crate::commands;
use crate::commands::Ticket;
use crate::commands::{Callback, Reply};
use crate::console::names::Names;
use crate::console::parse;
use crate::console::render::lettered;
use crate::protocol::call::{ApiCall, Denial, Outcome, Target};
use crate::protocol::ids::{
    ChannelId, InteractionId, InteractionToken, MessageId, ServerId, UserId,
};
use crate::protocol::job::{JobReply, Resources};
use crate::protocol::message::Message;
use crate::protocol::outage::{Outage, Scope, Shard};
use crate::protocol::refusal;
use crate::protocol::request::{Access, Input, Person, Place, PlaceKind, Request, Value};
use crate::protocol::time::Time;
use crate::rules::clap::{ClapRules, three_six_nine};
use crate::store::Store;
use crate::text::{Language, tagged, tr};

const SERVER: ServerId = ServerId(1);
const FORBIDDEN: Outcome = Outcome::Refused(Denial::NoPermission);
/// Added to each player's number, to make ids as long as they can be.
const LONG_ID: u64 = 18_000_000_000_000_000_000;

/// A test's channel, in a server that Alice manages. An upload's location is its contents. Presses go to
/// `board`, the message with buttons that was posted last.
struct Chat {
    app: App,
    names: Names,
    now: Time,
    place: Place,
    model: Model,
    board: MessageId,
    fault: Fault,
    /// The language of the user who acts next.
    language: Language,
    server_language: Option<Language>,
    /// Everything that has been done in this chat, each with the fault that was set at the time.
    history: Vec<(Deed, Fault)>,
    /// Every message that the app has sent.
    said: Vec<Message>,
    /// How many requests have gone through the queue.
    jobs: usize,
}

/// While this is set, no call that has a ticket is carried out, and each such call ends with this outcome.
type Fault = Option<Outcome>;

/// What a user gets for a request.
struct Response {
    /// The reply, which is empty if the press was only acknowledged.
    message: Message,
    placement: Placement,
    /// A private note.
    follow_up: Option<Message>,
    /// What the timer posted or edited straight afterwards.
    later: Vec<Sending>,
}

#[derive(Debug, PartialEq)]
enum Placement {
    New,
    Update,
    Nowhere,
}

struct Sending {
    target: Target,
    message: Message,
}

#[derive(Clone)]
enum Deed {
    Request {
        who: String,
        input: Input,
        place: Place,
    },
    Jump(Duration),
}

impl Chat {
    fn new() -> Self {
        Self::on(Store::in_memory().unwrap(), 1, Time(1_800_000_000_000))
    }

    fn on(store: Store, seed: u64, now: Time) -> Self {
        let mut names = Names::default();
        for name in ["alice", "bob", "carol", "dave"] {
            names.id(name, Language::ENGLISH).unwrap();
        }
        let app = App::start(store, Rng::with_seed(seed), now).unwrap();
        let place = Place::new(ChannelId(1), PlaceKind::Server(SERVER));
        app.store
            .transaction(|tables| tables.mark_server_present(SERVER))
            .unwrap();
        let mut model = Model::default();
        model.last_id = now.0;

        Self {
            app,
            names,
            now,
            place,
            model,
            board: MessageId(0),
            fault: None,
            language: Language::ENGLISH,
            server_language: None,
            history: Vec::new(),
            said: Vec::new(),
            jobs: 0,
        }
    }

    fn id(&mut self, name: &str) -> UserId {
        UserId(LONG_ID + self.names.id(name, Language::ENGLISH).unwrap().0)
    }

    fn run(&mut self, who: &str, line: &str) -> Response {
        let mut input = parse::command(&line[1..], &mut self.names, self.language).unwrap();
        if let Input::Command { options, .. } = &mut input {
            for (_, value) in options {
                if let Value::Person(Person::Human { id, .. }) = value {
                    id.0 += LONG_ID;
                }
            }
        }
        self.send(who, input)
    }

    fn press(&mut self, who: &str, label: &str) -> Response {
        self.press_on(who, &self.shown().clone(), label)
    }

    /// Presses a button as it was on an earlier copy of the board.
    fn press_on(&mut self, who: &str, copy: &Message, label: &str) -> Response {
        let button =
            find_button(copy, label).unwrap_or_else(|| panic!("no {label} on {}", self.text(copy)));
        self.press_in(who, self.board, button)
    }

    fn press_in(&mut self, who: &str, id: MessageId, button: String) -> Response {
        let message = self.model.sent(id);
        self.send(who, Input::Press { button, message })
    }

    fn request(&mut self, who: &str, input: Input) -> Request {
        let id = self.model.new_id();
        let request = Request {
            id: InteractionId(id),
            user: self.id(who),
            place: self.place,
            can_manage_server: who == "alice",
            obstacle: None,
            language: self.language,
            server_language: self.server_language,
            token: InteractionToken(format!("token{id}")),
            input,
        };
        self.model.receive(&request, self.now);
        request
    }

    fn send(&mut self, who: &str, input: Input) -> Response {
        let deed = Deed::Request {
            who: who.into(),
            input: input.clone(),
            place: self.place,
        };
        self.history.push((deed, self.fault));
        let request = self.request(who, input);
        let new = |message| ApiCall::Send(Target::Response(request.interaction()), message);
        let update = |message| ApiCall::Send(Target::Update(request.interaction()), message);
        let (call, ticket, follow_up) = match self.app.handle(&request, self.now) {
            Reply::Message(message) => (new(message), None, None),
            Reply::Update(message) => (update(message), None, None),
            Reply::Queued(mut job) => {
                self.jobs += 1;
                let upload = job
                    .upload
                    .take()
                    .map(|upload| upload.location)
                    .unwrap_or_default();
                let is_update = job.reply == JobReply::Update;
                let call = match job.run(Resources {
                    upload: upload.as_bytes(),
                    threads: 2,
                    now: self.now,
                }) {
                    Ok(message) if is_update => update(message),
                    Ok(message) => new(message),
                    Err(error) => new(refusal::explain(error, request.language)),
                };
                (call, None, None)
            }
            Reply::Board(board) => {
                let Callback::Ready(call, ticket) = board.callback else {
                    panic!("no call is under way")
                };
                (*call, Some(ticket), board.note)
            }
        };
        follow_up.iter().for_each(assert_sendable);
        self.said.extend(follow_up.clone());
        self.make(&call, ticket);
        let (placement, message) = match call {
            ApiCall::Send(Target::Update(_), message) => (Placement::Update, message),
            ApiCall::Send(_, message) => (Placement::New, message),
            _ => (Placement::Nowhere, Message::default()),
        };
        let later = self.make_due_calls();
        Response {
            message,
            placement,
            follow_up,
            later,
        }
    }

    fn make(&mut self, call: &ApiCall, ticket: Option<Ticket>) {
        let fault = self.fault.filter(|_| ticket.is_some());
        let outcome = fault.unwrap_or_else(|| self.model.carry_out(call, self.now));
        if let ApiCall::Send(target, message) = call {
            assert_sendable(message);
            self.said.push(message.clone());
            if let Outcome::Done(Some(sent)) = outcome
                && !message.buttons.is_empty()
                && !matches!(target, Target::Edit(_))
            {
                self.board = sent.id;
            }
        }
        if let Some(ticket) = ticket {
            self.app.report(Event::CallEnded(ticket, outcome), self.now);
        }
    }

    fn make_due_calls(&mut self) -> Vec<Sending> {
        let mut sendings = Vec::new();
        while let Ok(Some((call, ticket))) = self.app.next_call(Scope::All, self.now) {
            self.make(&call, Some(ticket));
            if let ApiCall::Send(target, message) = call {
                sendings.push(Sending { target, message });
            }
        }
        sendings
    }

    /// Lets the time pass a second at a time. Returns what the timer posted or edited.
    fn wait(&mut self, seconds: u64) -> Vec<Sending> {
        (0..seconds)
            .flat_map(|_| self.jump(Duration::from_secs(1)))
            .collect()
    }

    fn jump(&mut self, time: Duration) -> Vec<Sending> {
        self.history.push((Deed::Jump(time), self.fault));
        self.now = self.now + time;
        self.app.sweep_if_due(self.now).unwrap();
        while self.app.expire(Scope::All, self.now, self.now).unwrap() {}
        self.make_due_calls()
    }

    /// Lets `seconds` pass in an outage, and returns the edits that follow it at once.
    fn outage(&mut self, seconds: u64, shard: Option<Shard>) -> Vec<Sending> {
        let length = Duration::from_secs(seconds);
        let outage = Outage {
            shard,
            began: self.now,
        };
        self.app
            .report(Event::OutageEnded(outage), self.now + length);
        self.jump(length)
    }

    fn report(&self, change: Membership) {
        self.app.report(Event::Membership(change), self.now);
    }

    fn shown(&self) -> &Message {
        &self.model.messages[&self.board].message
    }

    /// Counts the messages in this channel that have a `Resign` button.
    fn live_boards(&self) -> usize {
        let here = self
            .model
            .messages
            .values()
            .filter(|shown| shown.channel == self.place.channel);
        here.filter(|shown| find_button(&shown.message, "Resign").is_some())
            .count()
    }

    /// A reply with its markup, and with names in place of ids.
    fn text(&self, message: &Message) -> String {
        let embed = message.embed.iter().map(|embed| {
            crate::text::lines([
                format!("[{:?}]", embed.tone),
                embed.body.clone(),
                embed.footer.clone(),
            ])
        });
        let rows = message.buttons.iter().map(|row| {
            row.iter()
                .map(|button| format!("({}: {:?})", button.label, button.style))
                .collect()
        });
        let file = message
            .file
            .iter()
            .map(|file| format!("file: {}", file.name()));
        let pings = message.pings.iter().map(|user| format!("pings {user}"));
        let private = message.private.then(|| "private".to_string());
        let parts = private
            .into_iter()
            .chain([message.text.clone()])
            .chain(embed)
            .chain(rows)
            .chain(file)
            .chain(pings);
        let text = crate::text::lines(parts.map(|part| part.trim_end().into()));
        (1..).zip(self.names.all()).fold(text, |text, (n, name)| {
            text.replace(&UserId(LONG_ID + n).to_string(), &format!("@{name}"))
        })
    }

    #[track_caller]
    fn sees(&self, expected: &str) {
        assert_contains(&self.text(self.shown()), expected);
    }

    /// Has `who` run `action` if it is a command, or else press the button with that label.
    fn act(&mut self, who: &str, action: &str) -> Response {
        if action.starts_with('/') {
            self.run(who, action)
        } else {
            self.press(who, action)
        }
    }

    #[track_caller]
    fn gets(&mut self, who: &str, action: &str, expected: &str) -> Response {
        let response = self.act(who, action);
        assert_contains(&self.text(&response.message), expected);
        response
    }

    #[track_caller]
    fn is_refused(&mut self, who: &str, action: &str, reason: &str) {
        let response = self.gets(who, action, reason);
        assert!(response.message.private && response.placement == Placement::New);
    }

    /// Presses a button on an out-of-date `copy` of the board, and checks that a private note gives `reason`.
    #[track_caller]
    fn is_too_late(&mut self, who: &str, copy: &Message, label: &str, reason: &str) {
        let note = self.press_on(who, copy, label).follow_up.unwrap();
        assert!(note.private);
        assert_contains(&note.text, reason);
    }

    fn turn(&self) -> String {
        let text = self.text(self.shown());
        let line = text.lines().find_map(|line| line.strip_prefix('@'));
        line.unwrap()
            .chars()
            .take_while(char::is_ascii_alphanumeric)
            .collect()
    }

    fn begin(&mut self, challenger: &str, opponent: &str, options: &str) {
        self.run(challenger, &format!("/collatz chase {opponent} {options}"));
        self.gets(opponent, "Accept", "to move");
    }

    /// Plays a Choice Chase from a random start, which the challenger wins.
    fn beat(&mut self, challenger: &str, opponent: &str) {
        self.begin(challenger, opponent, "mode:choice");
        self.make_two_safe_moves();
        self.resign(opponent);
    }

    /// Each side of a Chase takes the largest number, which never ends a choice game.
    fn make_two_safe_moves(&mut self) {
        for _ in 0..2 {
            let result = |label: &&String| {
                label
                    .rsplit(' ')
                    .next()
                    .unwrap()
                    .replace(',', "")
                    .parse::<u64>()
                    .unwrap()
            };
            let label = self
                .shown()
                .buttons
                .iter()
                .flatten()
                .map(|button| &button.label)
                .filter(|label| label.contains('→'))
                .max_by_key(result)
                .unwrap()
                .clone();
            self.press(&self.turn(), label.split(' ').next().unwrap());
        }
    }

    /// Has `who` resign a game between people, which takes two presses.
    fn resign(&mut self, who: &str) -> Response {
        self.is_refused(who, "Resign", "again");
        self.jump(Duration::from_secs(1));
        self.press(who, "Resign")
    }

    /// Makes the right call at a table for each of `numbers`, waiting `millis` milliseconds before each.
    fn count(&mut self, numbers: std::ops::RangeInclusive<u64>, rules: ClapRules, millis: u64) {
        for n in numbers {
            self.jump(Duration::from_millis(millis));
            self.press(
                &self.turn(),
                ["Say it", "Clap", "Clap twice"][three_six_nine(n, rules).claps()],
            );
        }
    }

    fn count_alone(&mut self, who: &str, last: u64, millis: u64) {
        self.run(who, "/clap play");
        self.press(who, "Start");
        self.count(1..=last, ClapRules::Classic, millis);
        self.press(who, "Resign");
    }

    fn stored(&self, sql: &str) -> i64 {
        self.app.store.number(sql)
    }
}

/// The id of the button whose label is `label`, or has `label` before its arrow.
fn find_button(message: &Message, label: &str) -> Option<String> {
    let found = lettered(message).find(|(_, button)| {
        let words = button.label.trim_start_matches("📖 ");
        words.split(" → ").next() == Some(label)
    });
    found.map(|(_, button)| button.id.clone())
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(!expected.is_empty(), "every text contains the empty string");
    assert!(text.contains(expected), "no \"{expected}\" in:\n{text}");
}

/// Checks that Discord would accept `message`, and that it is complete. Every reply in every test is checked.
fn assert_sendable(message: &Message) {
    assert!(
        message.clone().within_limits() == *message,
        "it had to be cut: {}",
        message.text
    );
    assert!(
        Language::all().all(|language| message.text != tr!(language, "apology")),
        "the app failed"
    );
    let written = format!("{:?}", (&message.text, &message.embed, &message.buttons));
    let mut gaps = written
        .split("{$")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    assert!(
        !gaps.any(|name| name.bytes().all(|byte| byte.is_ascii_lowercase())),
        "a message lacks an argument"
    );
    assert!(!message.text.is_empty(), "it is blank without embeds");
    assert!(
        message.embed.iter().all(|embed| !embed.body.contains("<@")),
        "a mention in an embed"
    );
    assert!(
        message
            .file
            .iter()
            .all(|file| file.bytes().len() < 10 << 20)
    );
    let ids: Vec<&String> = message
        .buttons
        .iter()
        .flatten()
        .map(|button| &button.id)
        .collect();
    assert!(
        ids.iter().all(|id| id.len() <= 100) && HashSet::<_>::from_iter(&ids).len() == ids.len()
    );
}
