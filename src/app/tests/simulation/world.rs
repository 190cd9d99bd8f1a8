//! A front end like Discord's, and the network in front of it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::checks::{self, Tally};
use crate::app::tests::model::Model;
use crate::app::{App, Event, Membership};
use crate::commands::Ticket;
use crate::commands::{Callback, Reply};
use crate::matches::calls::Press;
use crate::matches::state::Match;
use crate::protocol::call::{Call, Outcome, Target};
use crate::protocol::ids::{ChannelId, InteractionId, InteractionToken, MatchId, ServerId, UserId};
use crate::protocol::job::Resources;
use crate::protocol::message::Message;
use crate::protocol::outage::{Outage, Scope};
use crate::protocol::request::{Input, Place, PlaceKind, Request};
use crate::protocol::time::{Day, Time};
use crate::store::{Status, Store};
use crate::text::Language;

const SERVER: ServerId = ServerId(1);
pub const USERS: [UserId; 3] = [UserId(1), UserId(2), UserId(3)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Server,
    ServerWithoutPosting,
    ServerWithOnlyCommands,
    BotDm,
    UserInstall,
    /// The last user's replies are private.
    UserInstallPartlyUnseen,
}

enum Pending {
    Ask(Press),
    /// Discord carries the call out. With an answer, its true outcome comes back after that long.
    Land {
        call: Box<Call>,
        ticket: Ticket,
        answer_after: Option<Duration>,
        life: u32,
    },
    End {
        ticket: Ticket,
        outcome: Outcome,
        life: u32,
    },
}

pub struct World {
    app: Option<App>,
    pub model: Model,
    pub setting: Setting,
    pub random: Rng,
    pub now: Time,
    pub is_faulty: bool,
    pending: BTreeMap<(Time, u64), Pending>,
    /// How often the bot has been killed. An answer to an earlier life is lost.
    life: u32,
    pub outages: Vec<(Time, Time)>,
    pub pings: Vec<(MatchId, UserId, Time)>,
    /// Each match's version, who brought it about, and when.
    pub changes: HashMap<MatchId, (u32, Option<UserId>, Time)>,
    /// The newest version of each match in the channel, as it has changed.
    pub on_show: HashMap<MatchId, Vec<(Time, u32)>>,
    pub last_daily_post: Option<Day>,
    pub tally: Tally,
}

impl World {
    pub fn new(seed: u64) -> Self {
        use Setting::*;
        let mut random = Rng::with_seed(seed);
        let settings = [
            Server,
            Server,
            Server,
            ServerWithoutPosting,
            ServerWithOnlyCommands,
            BotDm,
            UserInstall,
            UserInstallPartlyUnseen,
        ];
        let setting = random.choice(settings).unwrap();
        let now = Time(1_800_000_000_000);
        let app = App::start(Store::in_memory().unwrap(), random.fork(), now).unwrap();
        if setting != ServerWithOnlyCommands {
            app.report(Event::Membership(Membership::Joined(SERVER)), now);
        }
        let mut model = Model::default();
        model.may_not_post = setting == ServerWithoutPosting;
        Self {
            app: Some(app),
            model,
            setting,
            random,
            now,
            is_faulty: true,
            pending: BTreeMap::new(),
            life: 0,
            outages: Vec::new(),
            pings: Vec::new(),
            changes: HashMap::new(),
            on_show: HashMap::new(),
            last_daily_post: None,
            tally: Tally::default(),
        }
    }

    pub fn app(&self) -> &App {
        self.app.as_ref().unwrap()
    }

    pub fn matches(&self) -> Vec<Match> {
        let states = self.app().store.texts("SELECT state FROM matches");
        Vec::from_iter(
            states
                .iter()
                .map(|state| serde_json::from_str(state).unwrap()),
        )
    }

    pub fn random_pause(&mut self) -> Duration {
        let longest = match self.random.u8(..100) {
            0..30 => 200,
            30..90 => 3000,
            90..98 => 40_000,
            _ => 4_000_000,
        };
        Duration::from_millis(self.random.u64(..longest))
    }

    fn place_of(&self, user: UserId) -> Place {
        let kind = match self.setting {
            Setting::BotDm => PlaceKind::BotDm,
            Setting::UserInstallPartlyUnseen if user == USERS[2] => PlaceKind::VisitingUnseen,
            Setting::UserInstall | Setting::UserInstallPartlyUnseen => PlaceKind::Visiting,
            _ => PlaceKind::Server(SERVER),
        };
        Place::new(ChannelId(1), kind)
    }

    pub fn ask(&mut self, user: UserId, input: Input) {
        let id = self.model.new_id();
        let request = Request {
            id: InteractionId(id),
            user,
            place: self.place_of(user),
            can_manage_server: true,
            missing_permission: None,
            language: Language::ENGLISH,
            server_language: None,
            token: InteractionToken(id.to_string()),
            input,
        };
        self.model.receive(&request, self.now);
        match self.app().handle(&request, self.now) {
            Reply::Message(message) | Reply::Update(message) => {
                crate::app::tests::assert_sendable(&message)
            }
            Reply::Queued(job) => drop(
                job.run(Resources {
                    upload: &[],
                    threads: 1,
                    now: self.now,
                })
                .unwrap(),
            ),
            Reply::Board(board) => self.answer(board.callback),
        }
        self.track_changes(Some(user));
    }

    fn track_changes(&mut self, actor: Option<UserId>) {
        let sql = "SELECT id || ' ' || (state ->> 'version') FROM matches WHERE ended IS NULL";
        for row in self.app().store.texts(sql) {
            let (id, version) = row.split_once(' ').unwrap();
            let change = (version.parse().unwrap(), actor, self.now);
            let known = self
                .changes
                .entry(MatchId(id.parse().unwrap()))
                .or_insert(change);
            if known.0 != change.0 {
                *known = change;
            }
        }
    }

    fn answer(&mut self, callback: Callback) {
        match callback {
            Callback::Ready(call, ticket) => self.make(*call, ticket),
            Callback::Waiting(press) => self.after(Duration::from_millis(100), Pending::Ask(press)),
        }
    }

    fn after(&mut self, delay: Duration, pending: Pending) {
        let order = self.model.new_id();
        self.pending.insert((self.now + delay, order), pending);
    }

    fn make(&mut self, call: Call, ticket: Ticket) {
        let is_callback = matches!(
            call,
            Call::Acknowledge(_) | Call::Send(Target::Response(_) | Target::Update(_), _)
        );
        let timeout = if is_callback { 3000 } else { 10_000 };
        let fate = if self.is_faulty {
            self.random.u8(..100)
        } else {
            99
        };
        let mut millis = |range| Duration::from_millis(self.random.u64(range));
        // When it lands if it does, what the bot is told if that is not the truth, and when.
        let (lands, told, ends) = match fate {
            0..6 => (None, Some(Outcome::Failed), millis(0..400)),
            6..12 => (
                Some(millis(0..200)),
                Some(Outcome::Failed),
                millis(200..400),
            ),
            12..15 => (None, Some(Outcome::TimedOut), millis(timeout..timeout + 1)),
            15..20 => (
                Some(millis(0..timeout + 9000)),
                Some(Outcome::TimedOut),
                millis(timeout..timeout + 1),
            ),
            20..23 => (
                None,
                Some(Outcome::RateLimited(millis(500..5000))),
                millis(0..400),
            ),
            23..25 if is_callback => (None, Some(Outcome::Refused), millis(0..400)),
            25..35 => (Some(millis(0..timeout / 2)), None, millis(0..timeout / 2)),
            _ => (Some(millis(0..200)), None, millis(0..200)),
        };
        let life = self.life;
        if let Some(delay) = lands {
            let answer_after = told.is_none().then_some(ends);
            self.after(
                delay,
                Pending::Land {
                    call: call.into(),
                    ticket: ticket.clone(),
                    answer_after,
                    life,
                },
            );
        }
        if let Some(outcome) = told {
            self.after(
                ends,
                Pending::End {
                    ticket,
                    outcome,
                    life,
                },
            );
        }
    }

    fn happen(&mut self, pending: Pending) {
        match pending {
            Pending::Ask(press) => {
                // Its match is gone if all its players have been forgotten meanwhile.
                if let Ok(callback) = self.app().callback_for(press, self.now) {
                    self.answer(callback);
                }
            }
            Pending::Land {
                call,
                ticket,
                answer_after,
                life,
            } => {
                let last_id = self.model.last_id;
                let outcome = self.model.carry_out(&call, self.now);
                let posted = match (&*call, outcome) {
                    (Call::Send(_, message), Outcome::Done(Some(sent))) if sent.id.0 > last_id => {
                        Some(message)
                    }
                    _ => None,
                };
                match ticket.match_id() {
                    Some(id) => self.record_landing(id, posted),
                    None if posted.is_some() => checks::daily_post_is_the_days_first(self),
                    None => {}
                }
                if let Some(delay) = answer_after {
                    self.after(
                        delay,
                        Pending::End {
                            ticket,
                            outcome,
                            life,
                        },
                    );
                }
            }
            Pending::End {
                ticket,
                outcome,
                life,
            } if life == self.life => {
                self.app()
                    .report(Event::CallEnded(ticket, outcome), self.now);
            }
            Pending::End { .. } => {}
        }
    }

    fn record_landing(&mut self, id: MatchId, posted: Option<&Message>) {
        let pinged = posted.into_iter().flat_map(|message| &message.pings);
        self.pings.extend(pinged.map(|&user| (id, user, self.now)));
        let newest = checks::newest_version_on_show(self, id);
        self.on_show.entry(id).or_default().push((self.now, newest));
    }

    fn run_timer(&mut self) {
        let now = self.now;
        if self
            .app()
            .next_deadline(Scope::All, now)
            .unwrap()
            .is_some_and(|at| at <= now)
        {
            let before = self.matches();
            while self.app().expire(Scope::All, now, now).unwrap() {}
            checks::timeouts_were_fair(self, &before);
            self.track_changes(None);
        }
        while let Some((call, ticket)) = self.app().next_call(Scope::All, now).unwrap() {
            self.make(call, ticket);
        }
    }

    fn next_call_due(&self) -> Option<Time> {
        let due = self
            .app()
            .store
            .number("SELECT coalesce(min(call_due), -1) FROM matches WHERE call_due NOT NULL");
        due.try_into().ok().map(Time)
    }

    fn next_daily_post_due(&self) -> Option<Time> {
        let sql = "SELECT coalesce(min(due), -1) FROM daily_posts";
        self.app().store.number(sql).try_into().ok().map(Time)
    }

    fn next_event(&self) -> Option<Time> {
        self.pending.keys().next().map(|&(at, _)| at)
    }

    fn take_events(&mut self, until: Time) {
        while let Some(next) = self
            .pending
            .first_entry()
            .filter(|next| next.key().0 <= until)
        {
            self.now = self.now.max(next.key().0);
            let pending = next.remove();
            self.happen(pending);
        }
        self.now = until;
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.run_timer();
            let deadline = self.app().next_deadline(Scope::All, self.now).unwrap();
            let times = [
                self.next_event(),
                self.next_call_due(),
                self.next_daily_post_due(),
                deadline,
            ];
            let next = times.into_iter().flatten().fold(end, Time::min);
            assert!(
                next > self.now || self.next_event() == Some(next),
                "the timer spins"
            );
            self.take_events(next);
            if self.is_faulty && self.random.u8(..100) == 0 {
                self.kill();
            }
        }
    }

    pub fn run_until_quiet(&mut self) {
        for _ in 0..10_000 {
            self.run_timer();
            let Some(next) = self
                .next_event()
                .into_iter()
                .chain(self.next_call_due())
                .min()
            else {
                return;
            };
            self.run_for(next.since(self.now) + Duration::from_millis(1));
        }
        panic!("the calls never end");
    }

    /// The calls that are on their way still land.
    pub fn kill(&mut self) {
        let written = self.now;
        self.app()
            .save_status(Status {
                written,
                ..Status::default()
            })
            .unwrap();
        let store = Arc::into_inner(self.app.take().unwrap().store).unwrap();
        self.life += 1;
        self.pending
            .retain(|_, pending| !matches!(pending, Pending::Ask(_)));
        let downtime = self.random_pause();
        self.take_events(written + downtime);
        self.outages.push((written, self.now));
        let app = App::start(store, self.random.fork(), self.now).unwrap();
        if self.setting != Setting::ServerWithOnlyCommands {
            app.report(Event::Membership(Membership::Joined(SERVER)), self.now);
        }
        self.app = Some(app);
    }

    /// No press comes in, and the timer waits.
    pub fn lose_gateway(&mut self) {
        let began = self.now;
        let length = self.random_pause();
        self.take_events(began + length);
        self.outages.push((began, self.now));
        self.app()
            .report(Event::OutageEnded(Outage { shard: None, began }), self.now);
    }
}
