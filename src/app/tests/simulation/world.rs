//! A front end like Discord's, and the network in front of it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::aftermath::{self, Aftermath, Backup};
use super::checks::{self, Tally};
use super::network::Network;
use super::record::{Purpose, Record, Try, Way};
use crate::app::tests::model::{Model, Rights};
use crate::app::{App, Event, Membership, prepare_backup};
use crate::commands::Ticket;
use crate::commands::{Callback, Reply};
use crate::matches::button::{Action, ButtonId};
use crate::matches::calls::Press;
use crate::matches::phase::{Phase, Reminder};
use crate::matches::state::Match;
use crate::protocol::call::{ApiCall, Outcome, Target};
use crate::protocol::ids::{ChannelId, InteractionId, InteractionToken, MatchId, ServerId, UserId};
use crate::protocol::job::Resources;
use crate::protocol::outage::{Outage, Scope};
use crate::protocol::request::{Input, Place, PlaceKind, Request};
use crate::protocol::time::{DAY, Time};
use crate::store::{Status, Store};
use crate::text::Language;

pub const SERVER: ServerId = ServerId(1);
pub const USERS: [UserId; 3] = [UserId(1), UserId(2), UserId(3)];
/// A restore takes at least this long, so every call of the bot that was stopped has landed by then.
const TIME_TO_RESTORE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Server,
    ServerWithoutPosting,
    /// The bot is in the server, but cannot see the channel.
    HiddenChannel,
    /// A moderator takes the bot's rights away and gives them back.
    ServerWithChangingRights,
    ServerWithOnlyCommands,
    BotDm,
    UserInstall,
    /// The last user's replies are private.
    UserInstallPartlyUnseen,
}

impl Setting {
    fn rights(self) -> Rights {
        match self {
            Setting::Server | Setting::BotDm | Setting::ServerWithChangingRights => Rights::Full,
            Setting::ServerWithoutPosting => Rights::NoPosting,
            _ => Rights::NoAccess,
        }
    }

    /// Whether the bot may post to the channel throughout the run.
    pub fn can_post(self) -> bool {
        matches!(self, Setting::Server | Setting::BotDm)
    }

    /// Whether the bot may edit and delete its messages throughout the run, with or without a token.
    pub fn can_edit(self) -> bool {
        self.can_post() || self == Setting::ServerWithoutPosting
    }
}

/// A call that the bot has made.
#[derive(Clone)]
struct Made {
    ticket: Ticket,
    /// How often the bot had been killed when it made the call. If it is killed again, the answer is lost.
    life: u32,
    /// For a new message, its place in the record.
    recorded_at: Option<usize>,
}

enum Pending {
    Ask(Press),
    /// Discord carries the call out. With `answer_after`, its true outcome comes back after that long.
    Land {
        call: Box<ApiCall>,
        made: Made,
        answer_after: Option<Duration>,
    },
    End(Made, Outcome),
}

/// The daily post, as a moderator last turned it on.
#[derive(Clone, Copy)]
pub struct DailySetting {
    pub hour: u64,
    pub since: Time,
}

pub struct World {
    app: Option<App>,
    pub model: Model,
    pub network: Network,
    pub setting: Setting,
    /// The channel that the users are in. They move to another when it closes.
    pub channel: ChannelId,
    pub random: Rng,
    pub now: Time,
    pending: BTreeMap<(Time, u64), Pending>,
    /// How often the bot has been killed.
    life: u32,
    pub outages: Vec<(Time, Time)>,
    pub record: Record,
    /// Each match's latest version, the user whose request led to it, and when that was.
    pub changes: HashMap<MatchId, (u64, Option<UserId>, Time)>,
    /// For each match, the history of the newest version that a message in the channel showed.
    pub on_show: HashMap<MatchId, Vec<(Time, u64)>>,
    /// The matches of which a user has deleted a message.
    pub vandalised: HashSet<MatchId>,
    /// When each closed channel closed.
    pub closings: HashMap<ChannelId, Time>,
    pub daily: Option<DailySetting>,
    /// The matches whose board has been the answer to a request since the last restore.
    pub answered: HashSet<MatchId>,
    pub aftermath: Aftermath,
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
            Server,
            ServerWithoutPosting,
            HiddenChannel,
            ServerWithChangingRights,
            ServerWithOnlyCommands,
            BotDm,
            UserInstall,
            UserInstallPartlyUnseen,
        ];
        let setting = random.choice(settings).unwrap();
        let now = Time(1_800_000_000_000) + DAY.mul_f64(random.f64());
        let app = App::start(Store::in_memory().unwrap(), random.fork(), now).unwrap();
        if setting != ServerWithOnlyCommands {
            app.report(Event::Membership(Membership::Joined(SERVER)), now);
        }
        let mut model = Model::default();
        model.rights = setting.rights();
        Self {
            app: Some(app),
            model,
            network: Network::default(),
            setting,
            channel: ChannelId(1),
            random,
            now,
            pending: BTreeMap::new(),
            life: 0,
            outages: Vec::new(),
            record: Record::default(),
            changes: HashMap::new(),
            on_show: HashMap::new(),
            vandalised: HashSet::new(),
            closings: HashMap::new(),
            daily: None,
            answered: HashSet::new(),
            aftermath: Aftermath::default(),
            tally: Tally::default(),
        }
    }

    pub fn app(&self) -> &App {
        self.app.as_ref().unwrap()
    }

    pub fn matches(&self) -> Vec<Match> {
        matches_in(&self.app().store)
    }

    pub fn find(&self, id: MatchId) -> Option<Match> {
        self.app().bookkeeping(self.now, |tx| tx.find(id)).unwrap()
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
        Place::new(self.channel, kind)
    }

    pub fn ask(&mut self, user: UserId, input: Input) {
        let id = self.model.new_id();
        let request = Request {
            id: InteractionId(id),
            user,
            place: self.place_of(user),
            can_manage_server: true,
            obstacle: None,
            language: Language::ENGLISH,
            server_language: None,
            token: InteractionToken(id.to_string()),
            input,
        };
        self.model.receive(&request, self.now);
        self.aftermath.note_request(user, &request.input);
        let moved_in = match_moved_in(&request.input).and_then(|id| self.find(id));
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
        if let Some(before) = moved_in
            && let Some(after) = self.find(before.id)
        {
            self.aftermath.note_move(user, &before, &after);
        }
        self.track_changes(Some(user));
    }

    fn track_changes(&mut self, actor: Option<UserId>) {
        let sql = "SELECT id || ' ' || (state ->> 'version') FROM matches WHERE ended IS NULL";
        for row in self.app().store.texts(sql) {
            let (id, version) = row.split_once(' ').unwrap();
            let id = MatchId(id.parse().unwrap());
            let version = version.parse().unwrap();
            if self.changes.get(&id).is_none_or(|known| known.0 != version) {
                self.changes.insert(id, (version, actor, self.now));
                let changed = self.find(id).unwrap();
                aftermath::version_has_one_position(self, &changed);
            }
        }
    }

    fn answer(&mut self, callback: Callback) {
        match callback {
            Callback::Ready(call, ticket) => {
                self.answered.extend(ticket.match_id());
                self.make(*call, ticket)
            }
            Callback::Waiting(press) => self.after(Duration::from_millis(100), Pending::Ask(press)),
        }
    }

    fn after(&mut self, delay: Duration, pending: Pending) {
        let order = self.model.new_id();
        self.pending.insert((self.now + delay, order), pending);
    }

    fn make(&mut self, call: ApiCall, ticket: Ticket) {
        if let Some(id) = ticket.match_id() {
            aftermath::call_was_asked_for(self, id);
            if let ApiCall::Delete(address) = &call {
                checks::deleted_copy_is_spare(self, id, address);
            }
        }
        let made = Made {
            recorded_at: self.record_try(&call, &ticket),
            ticket,
            life: self.life,
        };
        let fate = self.network.fate(&call, self.now, &mut self.random);
        if let Some(delay) = fate.lands_after {
            let landing = Pending::Land {
                call: call.into(),
                made: made.clone(),
                answer_after: fate.told.is_none().then_some(fate.ends_after),
            };
            self.after(delay, landing);
        }
        if let Some(outcome) = fate.told {
            self.after(fate.ends_after, Pending::End(made, outcome));
        }
    }

    /// Adds a call to the record if it is for a new message, and returns its place there.
    fn record_try(&mut self, call: &ApiCall, ticket: &Ticket) -> Option<usize> {
        let ApiCall::Send(target, message) = call else {
            return None;
        };
        let way = match target {
            Target::Response(_) => Way::Response,
            Target::Channel { nonce, .. } => Way::Nonce(nonce.clone()),
            Target::FollowUp(_) => Way::FollowUp,
            Target::Update(_) | Target::Edit(_) => return None,
        };
        let purpose = match ticket.match_id() {
            None => Purpose::DailyPost(self.now.day()),
            Some(id) if way == Way::FollowUp && message.buttons.is_empty() => Purpose::Notice(id),
            Some(id) => self.purpose_of_board(id)?,
        };
        self.record.tries.push(Try {
            purpose,
            way,
            pings: message.pings.clone(),
            made: self.now,
            posted: None,
            answer: None,
        });
        Some(self.record.tries.len() - 1)
    }

    fn purpose_of_board(&self, id: MatchId) -> Option<Purpose> {
        let stored = self.find(id)?;
        let reminder = match stored.phase {
            Phase::Playing { turn, .. } => turn.reminder,
            _ => Reminder::Pending,
        };
        Some(Purpose::Board {
            id,
            version: stored.version,
            reminder,
            fresh_starts: self.aftermath.fresh_starts(id, self.now),
        })
    }

    fn happen(&mut self, pending: Pending) {
        match pending {
            Pending::Ask(press) => {
                // This fails if the match is gone, because all its players were forgotten while the press
                // waited.
                if let Ok(callback) = self.app().callback_for(press, self.now) {
                    self.answer(callback);
                }
            }
            Pending::Land {
                call,
                made,
                answer_after,
            } => {
                let outcome = self.land(&call, &made);
                if let Some(delay) = answer_after {
                    self.after(delay, Pending::End(made, outcome));
                }
            }
            Pending::End(made, outcome) if made.life == self.life => {
                let answer = made.recorded_at.map(|place| (place, outcome));
                self.record.unsaved.extend(answer);
                self.app()
                    .report(Event::CallEnded(made.ticket, outcome), self.now);
            }
            Pending::End(..) => {}
        }
    }

    fn land(&mut self, call: &ApiCall, made: &Made) -> Outcome {
        let last_id = self.model.last_id;
        let changed = self.model.changed_by(call, self.now);
        let outcome = self.model.carry_out(call, self.now);
        if let (Some(id), Some(message)) = (made.ticket.match_id(), changed) {
            aftermath::old_message_was_left_alone(self, id, message);
        }
        if let (Some(place), Outcome::Done(Some(sent))) = (made.recorded_at, outcome)
            && sent.id.0 > last_id
            && !sent.is_private
        {
            self.record.tries[place].posted = Some(sent.id);
            checks::repeat_is_allowed(self, place);
        }
        if let Some(id) = made.ticket.match_id() {
            let newest = checks::newest_version_on_show(self, id);
            self.on_show.entry(id).or_default().push((self.now, newest));
        }
        outcome
    }

    fn run_timer(&mut self) {
        let now = self.now;
        self.record.mark_saved(now);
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
        checks::note_abandoned_posts(self);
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
            checks::daily_post_has_come(self);
            if !self.network.is_mended && self.random.u8(..100) == 0 {
                let downtime = self.random_pause();
                self.kill(downtime);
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

    /// Kills the bot, and starts it again after `downtime`.
    pub fn kill(&mut self, downtime: Duration) {
        let store = self.stay_down(downtime);
        self.start(store);
    }

    /// Kills the bot, lets `downtime` pass, and returns its database. The calls that are on their way still
    /// land.
    fn stay_down(&mut self, downtime: Duration) -> Store {
        let written = self.now;
        self.save_status(written, true);
        // Now and then the bot is killed because it has been cut off from Discord for a while.
        if self.random.u8(..4) == 0 {
            self.save_status(written + downtime / 2, false);
        }
        let before = self.matches();
        let store = Arc::into_inner(self.app.take().unwrap().store).unwrap();
        self.life += 1;
        self.record.unsaved.clear();
        self.pending
            .retain(|_, pending| !matches!(pending, Pending::Ask(_)));
        self.take_events(written + downtime);
        self.note_outage(&before, written);
        store
    }

    fn save_status(&self, written: Time, is_api_up: bool) {
        let status = Status {
            written,
            is_api_up,
            ..Status::default()
        };
        self.app().save_status(status).unwrap();
    }

    fn start(&mut self, store: Store) {
        let app = App::start(store, self.random.fork(), self.now).unwrap();
        if self.setting != Setting::ServerWithOnlyCommands {
            app.report(Event::Membership(Membership::Joined(SERVER)), self.now);
        }
        self.app = Some(app);
    }

    fn note_outage(&mut self, before: &[Match], began: Time) {
        self.outages.push((began, self.now));
        self.aftermath.note_outage(before, began, self.now);
    }

    /// Lets `length` pass with the gateway down, so that no press comes in and the timer does not run. Then
    /// reports the outage.
    pub fn lose_gateway(&mut self, length: Duration) {
        let began = self.now;
        self.take_events(began + length);
        // A board that was on its way when the gateway went down has started its clock meanwhile.
        self.app().save_backlog().unwrap();
        let interrupted = self.matches();
        self.note_outage(&interrupted, began);
        self.app()
            .report(Event::OutageEnded(Outage { shard: None, began }), self.now);
    }

    pub fn back_up(&mut self) {
        self.aftermath.backup = Some(Backup {
            store: self.app().store.copy(),
            daily: self.daily,
            forgotten: HashSet::new(),
            is_daily_outdated: false,
        });
    }

    /// Stops the bot, and starts it on the last backup, if there is one. The backup can be restored again.
    pub fn restore(&mut self) {
        let Some(backup) = self.aftermath.backup.take() else {
            return;
        };
        let downtime = TIME_TO_RESTORE + self.random_pause();
        let replaced = self.stay_down(downtime);
        let store = backup.store.copy();
        let backup_was = matches_in(&store);
        let erasures = replaced.read(|tables| tables.erasures()).unwrap();
        prepare_backup(&store, &erasures, self.now, &mut self.random).unwrap();
        self.start(store);

        self.daily = backup.daily;
        self.answered.clear();
        // The restored database cannot know of what was posted after the backup, except by the hour.
        self.record.tries.retain(|tried| {
            matches!(tried.purpose, Purpose::DailyPost(_)) && !backup.is_daily_outdated
        });
        aftermath::note_restore(self, &backup_was, &backup.forgotten);
        self.aftermath.backup = Some(backup);
        self.track_changes(None);
    }
}

fn matches_in(store: &Store) -> Vec<Match> {
    let states = store.texts("SELECT state FROM matches");
    let read = |state: &String| serde_json::from_str(state).unwrap();
    states.iter().map(read).collect()
}

/// The match of the move's button that `input` presses, if it presses one.
fn match_moved_in(input: &Input) -> Option<MatchId> {
    let Input::Press { button, .. } = input else {
        return None;
    };
    let button = ButtonId::parse(button)?;
    matches!(button.action, Action::Move(_)).then_some(button.match_id)
}
