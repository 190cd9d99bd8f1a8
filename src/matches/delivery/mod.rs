//! What a match's channel is known to hold, and the next step towards what it should hold.
//!
//! The channel should hold one board, which is current and has carried any ping. Of two copies, the newer is
//! the board and the older is deleted. The exception is an older copy that a user presses when the bot may be
//! unable to edit the newer. A step whose outcome is lost is taken again. For a new message,
//! [`crate::protocol::repeat`] says how often.
//!
//! For example, a move in a slow game first updates the pressed board, as any press does. But an edit notifies
//! nobody, so the next player is still due a ping. The board is therefore posted anew with that ping, and the old
//! copy is then deleted.
//!
//! A match has one call under way at a time, and a call is saved as begun before it is made. An edit that timed
//! out may still land on top of a later one, so the board is then drawn once more, 10 seconds later.
//!
//! # Whether the board is current
//!
//! Calls can overlap and end in any order, and each shows the match as it was when the call began. So `calls`
//! numbers them as they begin. When the board has something new to show, `outdate` copies `calls` into
//! [`changed_after`](Delivery::changed_after). When a call has drawn the board, its number goes into `drawn_by`. The board is current if
//! `drawn_by > changed_after`, which means that the call that drew it began after the last change.
//!
//! `calls` is also raised once a turn with no call, by [`outdate_other_copies`](Delivery::outdate_other_copies). When a board arrives, the
//! clock starts with the deadline which that board shows. Any other copy that is still on its way may show
//! another deadline, so it has to count as out of date, while the board itself stays current. To get both,
//! the method copies `calls` into [`changed_after`](Delivery::changed_after), which outdates every call so far. It then takes the next
//! number and puts it in [`drawn_by`](Delivery::drawn_by), as if a new call had just drawn the board.
//!
//! For example, in a live game:
//!
//! | event | `calls` | `changed_after` | `drawn_by` | current |
//! | --- | --- | --- | --- | --- |
//! | The board is up to date | 4 | 3 | 4 | yes |
//! | A player moves, and call 5 begins to edit the board | 5 | 4 | 4 | no |
//! | `/board` outdates the board, and call 6 posts a copy | 6 | 5 | 4 | no |
//! | Call 5 succeeds, but it began before `/board` | 6 | 5 | 5 | no |
//! | Call 6 fails with no known outcome, and call 7 edits the old board | 7 | 5 | 7 | yes |
//! | The clock starts, which takes number 8 with no call | 8 | 7 | 8 | yes |
//! | Call 9 finds the copy of call 6, which is now the board | 9 | 7 | 6 | no |
//! | Call 10 edits that copy | 10 | 7 | 10 | yes |

mod outcomes;
mod step;

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use self::step::{DeliveryStep, Post, Stamp, Via};
use super::posted::{MessageToken, Posted, Reach};
use crate::protocol::call::{Address, CALL_TIMEOUT};
use crate::protocol::ids::{ChannelId, MessageId, UserId};
use crate::protocol::repeat::Tries;
use crate::protocol::time::Time;

/// A call that has been under way for this length of time is abandoned. Every call ends or times out sooner,
/// so its outcome must have been lost.
const LOST_AFTER: Duration = Duration::from_secs(30);
/// How long after an edit has timed out Discord is assumed to be still able to carry it out.
const LATE_LANDING: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Delivery {
    board: Option<Posted>,
    /// The number of the latest call to begin, counted from 1. It also puts changes and calls in order.
    /// [`Self::outdate_other_copies`] raises it without making a call.
    calls: u32,
    /// The value of `calls` when the board last had something new to show. Only a call with a higher number
    /// shows that change.
    changed_after: u32,
    /// The number of the call that last drew the board, or 0 if that is not known. The board is current if
    /// this is higher than [`Self::changed_after`].
    drawn_by: u32,
    /// When to draw the board once more, in case an edit that timed out has since overwritten it with older
    /// content.
    redraw: Option<Time>,
    ping: Option<Ping>,
    /// Posts of the board that Discord may have carried out, although no answer has confirmed them.
    unconfirmed: Vec<Post>,
    /// How many tries have been spent on the new message that is wanted now. That message either replaces a
    /// missing board or carries `ping`.
    tries: Tries,
    /// The message that told the players that their game had begun.
    notice: Option<Posted>,
    to_delete: Vec<Posted>,
    /// The routes that Discord has refused since the board last had something new to show. They are not used
    /// again until the next change.
    refused: Vec<Route>,
    under_way: Vec<Stamp>,
    not_before: Time,
    failures: u8,
}

/// A notification that is owed to some users. An edit notifies nobody, so the ping stays owed until a new
/// message has carried it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Ping {
    users: Vec<UserId>,
    carrier: Carrier,
    /// The value of [`Delivery::calls`] when the ping became owed. Only a call with a higher number carries it.
    owed_after: u32,
}

/// The kind of new message that carries a ping.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Carrier {
    /// The board is posted anew.
    Board,
    /// A short message of its own, so that a live board does not move while its players are pressing it.
    Notice,
}

/// A way of sending that is noted in [`Delivery::refused`] when Discord refuses it. Editing or deleting through
/// a message's token is not listed: if Discord refuses that, the token is dropped instead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    ChannelEdit,
    ChannelPost,
    FollowUp,
}

/// The facts about a match that its [`Delivery`] needs in order to choose a step.
#[derive(Clone, Copy)]
pub struct Situation {
    /// The match's channel, if the bot can make calls to it in its own name. `None` if the bot is not a
    /// member there, and so can reach messages only through interaction tokens.
    pub channel: Option<ChannelId>,
    /// Whether a new board should be posted if the present one is missing or cannot be brought up to date.
    pub needs_board: bool,
    pub now: Time,
}

impl Delivery {
    /// A delivery that knows of no message. Its calls are numbered from a random start, because a call's
    /// number is in its nonce, and a nonce that was used after the backup would name an old message.
    pub fn after_restore(random: &mut Rng) -> Self {
        Self {
            calls: random.u32(1 << 20..1 << 31),
            ..Self::default()
        }
    }

    pub fn board_id(&self) -> Option<MessageId> {
        self.board.as_ref().map(|board| board.id)
    }

    pub fn is_current(&self) -> bool {
        self.board.is_some() && self.drawn_by > self.changed_after
    }

    /// Whether the board is current, and no edit that timed out can still overwrite it with older content.
    pub fn is_surely_current(&self) -> bool {
        self.is_current() && self.redraw.is_none()
    }

    pub fn is_busy(&self) -> bool {
        !self.under_way.is_empty()
    }

    /// Marks the board as out of date, because it has something new to show. Routes that Discord has refused
    /// may then be tried again.
    pub fn outdate(&mut self) {
        self.changed_after = self.calls;
        self.refused.clear();
    }

    /// Keeps the board current, but marks as out of date any other copy from a call that has already begun.
    /// It is used when the board's arrival has started the clock, since another copy may show a different
    /// countdown.
    ///
    /// The board takes a call number that no real call has. The head of this module explains why.
    pub fn outdate_other_copies(&mut self) {
        self.changed_after = self.calls;
        self.calls += 1;
        self.drawn_by = self.calls;
    }

    /// Makes the next call due at `time`, whether that is sooner or later than was planned, and resets the
    /// count of failures.
    pub fn retry_at(&mut self, time: Time) {
        self.not_before = time;
        self.failures = 0;
    }

    /// Notes that a new message of the kind `carrier` must ping `users`. This replaces any ping that is still
    /// owed, so with no `users` it only cancels that ping.
    pub fn owe_ping(&mut self, users: Vec<UserId>, carrier: Carrier) {
        self.ping = None;
        self.tries = Tries::NONE;
        if !users.is_empty() {
            let owed_after = self.calls;
            self.ping = Some(Ping {
                users,
                carrier,
                owed_after,
            });
        }
    }

    /// The users that a new message must ping. `first_try` is the call that first tried to post the message.
    /// A retry of a message that was first tried before the ping was owed pings nobody.
    pub fn pings(&self, first_try: Stamp) -> Vec<UserId> {
        match &self.ping {
            Some(ping) if ping.owed_after < first_try.number => ping.users.clone(),
            _ => Vec::new(),
        }
    }

    pub fn drop_ping(&mut self, carrier: Carrier) {
        self.ping.take_if(|ping| ping.carrier == carrier);
    }

    pub fn erase(&mut self, user: UserId) {
        if let Some(ping) = &mut self.ping {
            ping.users.retain(|&listed| listed != user);
        }
        self.ping.take_if(|ping| ping.users.is_empty());
    }

    pub fn retire_notice(&mut self) {
        self.drop_ping(Carrier::Notice);
        self.to_delete.extend(self.notice.take());
    }

    /// Notes that a user has pressed a button on the message `id`. A press proves that the message exists,
    /// and brings a token for it. So the message becomes the board if it is the newest copy, or if the
    /// present board may be out of reach.
    pub fn find_by_press(&mut self, id: MessageId, situation: Situation) {
        if self.board_id() != Some(id) && self.may_be_out_of_reach(situation) {
            self.to_delete.extend(self.board.take());
        }
        self.find(Posted { id, token: None }, 0);
    }

    /// Whether the bot may be unable to edit the board: either there is no address for it, or its token has
    /// lapsed. After the token lapses only the channel leads to the board, and Discord may refuse that.
    fn may_be_out_of_reach(&self, situation: Situation) -> bool {
        let board = self.board.as_ref();
        let has_lapsed = board.is_some_and(|board| board.has_lapsed_token(situation.now));
        has_lapsed || self.board_address(situation).is_none()
    }

    fn find(&mut self, found: Posted, drawn_by: u32) {
        match &mut self.board {
            Some(board) if board.id == found.id => board.update(found),
            Some(board) if board.id > found.id => self.discard(found),
            _ => {
                self.to_delete.retain(|old| old.id != found.id);
                self.to_delete.extend(self.board.replace(found));
                self.drawn_by = drawn_by;
            }
        }
    }

    fn discard(&mut self, copy: Posted) {
        match self.to_delete.iter_mut().find(|old| old.id == copy.id) {
            Some(known) => known.update(copy),
            None => self.to_delete.push(copy),
        }
    }

    fn channel_for(&self, route: Route, situation: Situation) -> Option<ChannelId> {
        situation.channel.filter(|_| !self.refused.contains(&route))
    }

    fn board_address(&self, situation: Situation) -> Option<Address> {
        let channel = self.channel_for(Route::ChannelEdit, situation);
        self.board.as_ref()?.address(channel, situation.now)
    }

    /// A fresh token with which to post a follow-up, unless Discord has refused follow-ups. The board's token
    /// is preferred, but an older copy's serves too: a press on that copy may be the only way left into the
    /// channel.
    fn follow_up_token(&self, now: Time) -> Option<MessageToken> {
        if self.refused.contains(&Route::FollowUp) {
            return None;
        }
        let mut copies = self.board.iter().chain(&self.to_delete);
        let token = copies.find_map(|copy| copy.fresh_token(now))?;
        Some(MessageToken {
            reaches: Reach::FollowUp,
            ..token.clone()
        })
    }

    /// The next call to make. It mends the first difference that a call can mend between what the channel
    /// holds and what it should hold: the board first, then the start notice, then old messages to delete.
    pub fn next_step(&self, situation: Situation) -> Option<DeliveryStep> {
        self.next_board_step(situation)
            .or_else(|| self.next_notice_step(situation))
            .or_else(|| self.next_delete_step(situation))
    }

    fn next_board_step(&self, situation: Situation) -> Option<DeliveryStep> {
        if !self.is_current()
            && let Some(address) = self.board_address(situation)
        {
            return Some(DeliveryStep::Edit(self.board_id()?, address));
        }
        if let Some(post) = self.unconfirmed.first() {
            return Some(DeliveryStep::Confirm(post.clone()));
        }
        if !self.wants_new_board(situation) || self.tries.are_used_up() {
            return None;
        }
        if self.channel_for(Route::ChannelPost, situation).is_some() {
            return Some(DeliveryStep::Post(Via::Channel));
        }
        self.follow_up_token(situation.now)
            .map(DeliveryStep::FollowUp)
    }

    fn next_notice_step(&self, situation: Situation) -> Option<DeliveryStep> {
        if !self.owes(Carrier::Notice) || self.tries.are_used_up() {
            return None;
        }
        self.follow_up_token(situation.now)
            .map(DeliveryStep::Notice)
    }

    fn next_delete_step(&self, situation: Situation) -> Option<DeliveryStep> {
        // Until the board is current, an older copy may be all that shows the game.
        if situation.needs_board && !self.is_current() {
            return None;
        }
        self.to_delete.iter().find_map(|old| {
            let address = old.address(situation.channel, situation.now)?;
            Some(DeliveryStep::Delete(old.id, address))
        })
    }

    fn wants_new_board(&self, situation: Situation) -> bool {
        let is_missing = situation.needs_board && !self.is_current();
        is_missing || self.owes(Carrier::Board)
    }

    fn owes(&self, carrier: Carrier) -> bool {
        self.ping
            .as_ref()
            .is_some_and(|ping| ping.carrier == carrier)
    }

    /// Whether the board is missing or out of date, and no call, under way or still possible, can mend that.
    pub fn is_lost(&self, situation: Situation) -> bool {
        !self.is_current() && !self.is_busy() && self.next_board_step(situation).is_none()
    }

    /// When the timer should next look at this delivery: to abandon a call whose outcome is lost, to take the
    /// next step, or to redraw the board. `None` if there is nothing to do.
    pub fn due(&self, situation: Situation) -> Option<Time> {
        if let Some(oldest) = self.under_way.first() {
            return Some(oldest.at + LOST_AFTER);
        }
        if self.next_step(situation).is_some() {
            return Some(self.not_before);
        }
        self.redraw
    }

    /// Applies the changes that need no call. It abandons calls whose outcome is lost, outdates a board whose
    /// redraw is due, and forgets the messages, posts and ping about which nothing more can be done.
    pub fn catch_up(&mut self, situation: Situation) {
        let now = situation.now;
        let oldest = self.under_way.first();
        if oldest.is_some_and(|oldest| oldest.at + LOST_AFTER <= now) {
            self.abandon_calls(now);
        }
        if self.redraw.take_if(|at| *at <= now).is_some() {
            self.outdate();
        }
        self.to_delete
            .retain(|old| old.address(situation.channel, now).is_some());
        if self.is_busy() {
            return;
        }
        self.drop_untraceable_posts(situation);
        // Drop a ping that no step is left to deliver. Either Discord has refused every way to post it, or it
        // has used up its tries without an answer and is assumed to have arrived. If the ping stayed, the
        // next `outdate` would clear the refusals, and the stale ping would be sent.
        let is_settled = self.is_current() || self.tries.are_used_up();
        if is_settled && self.next_step(situation).is_none() {
            self.ping = None;
        }
        if self.is_current() && self.ping.is_none() {
            self.tries = Tries::NONE;
        }
    }

    /// Removes from `unconfirmed` the posts that Discord can no longer be asked about without risk of a
    /// second copy.
    ///
    /// A message gets one more try after its nonce has lapsed (see [`crate::protocol::repeat`]), so a post to the
    /// channel is kept if it is still wanted and has that try left. The try reuses the nonce, which Discord
    /// may yet honour.
    fn drop_untraceable_posts(&mut self, situation: Situation) {
        for post in std::mem::take(&mut self.unconfirmed) {
            let is_kept = match post.via {
                _ if post.can_be_traced(situation.now) => true,
                Via::Channel => self.is_worth_another_try(&post, situation),
                Via::Response(_) => {
                    // This callback may have posted the board, and Discord can no longer be asked. It counts
                    // as a try, but only if none has been counted yet. It must not use up the last try, which
                    // the timer needs in order to post the board.
                    if self.tries == Tries::NONE {
                        self.tries.spend();
                    }
                    false
                }
            };
            if is_kept {
                self.unconfirmed.push(post);
            }
        }
    }

    fn is_worth_another_try(&self, post: &Post, situation: Situation) -> bool {
        if self.tries.are_used_up() {
            return false;
        }
        if self.owes(Carrier::Board) {
            return !self.pings(post.stamp).is_empty();
        }
        self.wants_new_board(situation) && self.board_address(situation).is_none()
    }

    /// Treats every call under way as timed out, and makes the next call due `now`. It is used after a
    /// restart, after the host's clock has been set, and when a call's outcome has been lost.
    pub fn abandon_calls(&mut self, now: Time) {
        self.retry_at(now);
        let landed_by = self
            .under_way
            .last()
            .map(|last| last.at + CALL_TIMEOUT + LATE_LANDING);
        let latest = now + CALL_TIMEOUT + LATE_LANDING;
        self.redraw = self.redraw.max(landed_by).map(|at| at.min(latest));
        self.under_way.clear();
    }
}
