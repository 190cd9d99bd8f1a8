//! What a match's channel is known to hold, and the next step towards what it should hold.
//!
//! It should hold one board, which is current and has carried any ping. Of two copies, the newer is
//! the board and the older is deleted, unless a press makes the older one easier to reach.
//! A step whose outcome is lost is taken again, and for a new
//! message `protocol/repeat.rs` says how often.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::posted::{MessageToken, Posted, Reach};
use crate::protocol::call::{Address, CALL_TIMEOUT, CALLBACK_TIME, Outcome};
use crate::protocol::ids::{ChannelId, MessageId, UserId};
use crate::protocol::repeat::{Tries, nonce_holds};
use crate::protocol::time::Time;

/// The tries are 1, 2, 4 … seconds apart, which comes to half an hour. Then that way counts as refused.
const MAX_FAILURES: u8 = 12;
/// A call that surely did nothing is never given up. The pause before its next try stops doubling after this
/// many failures, at about four minutes.
const MAX_PATIENT_FAILURES: u8 = 8;
/// No call lasts as long, so its outcome has been lost.
const LOST_AFTER: Duration = Duration::from_secs(30);
/// An edit that timed out is taken to land within this time, if at all.
const LATE_LANDING: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Delivery {
    board: Option<Posted>,
    /// How many calls have begun. It numbers them, and dates the events below.
    calls: u32,
    /// The board is current if the call that drew it came after the last change.
    changed_after: u32,
    drawn_by: u32,
    /// When to draw it once more, in case an edit that timed out has landed on it.
    redraw: Option<Time>,
    ping: Option<Ping>,
    /// Boards that may have been posted, though no answer has said so.
    unconfirmed: Vec<Post>,
    /// The tries at the new message that is wanted now: a board that is missing, or the carrier of `ping`.
    tries: Tries,
    /// The message that told the players that their game had begun.
    notice: Option<Posted>,
    to_delete: Vec<Posted>,
    /// Since the last change.
    refused: Vec<Route>,
    under_way: Vec<Stamp>,
    not_before: Time,
    failures: u8,
}

/// A call's number, and when it began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub number: u32,
    pub at: Time,
}

/// An edit notifies nobody, so a ping is owed until a new message has carried it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Ping {
    users: Vec<UserId>,
    carrier: Carrier,
    owed_after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Carrier {
    /// The board is posted anew.
    Board,
    /// A line of its own, so that a live board stays under its players' fingers.
    Notice,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Post {
    /// Of its first try.
    pub stamp: Stamp,
    pub via: Via,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Via {
    Response(MessageToken),
    Channel,
}

/// The ways that Discord may refuse, other than a message's token, which is then dropped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    ChannelEdit,
    ChannelPost,
    FollowUp,
}

#[derive(Clone, Debug)]
pub enum DeliveryStep {
    /// A press's callback, which edits the board.
    Update(Posted),
    /// A press's callback, which only brings a new token for its message.
    Acknowledge(Posted),
    Edit(MessageId, Address),
    Post(Via),
    /// Finds out what became of a post: by the same nonce, or by an edit through its token.
    Confirm(Post),
    /// Posts the board where the bot may not. Nothing can confirm it.
    FollowUp(MessageToken),
    Notice(MessageToken),
    Delete(MessageId, Address),
}

impl Post {
    /// Whether Discord can still be asked what became of this post, with no risk of a second copy.
    fn can_be_traced(&self, now: Time) -> bool {
        match &self.via {
            Via::Response(token) => token.is_fresh(now),
            Via::Channel => nonce_holds(self.stamp.at, now),
        }
    }
}

impl DeliveryStep {
    /// A token is refused until its callback has landed, so an early refusal proves nothing.
    fn may_be_ahead_of_its_callback(&self, stamp: Stamp) -> bool {
        let DeliveryStep::Confirm(Post {
            stamp: posted,
            via: Via::Response(_),
        }) = self
        else {
            return false;
        };
        (posted.at..posted.at + CALLBACK_TIME).contains(&stamp.at)
    }

    /// Whether taking this step at `time` uses up one of the message's tries. A callback does not, since a
    /// user asked for it.
    fn spends_a_try(&self, time: Time) -> bool {
        match self {
            DeliveryStep::Post(Via::Channel)
            | DeliveryStep::FollowUp(_)
            | DeliveryStep::Notice(_) => true,
            DeliveryStep::Confirm(Post {
                stamp,
                via: Via::Channel,
            }) => !nonce_holds(stamp.at, time),
            _ => false,
        }
    }

    pub fn uses_channel(&self) -> bool {
        matches!(
            self,
            DeliveryStep::Edit(_, Address::Channel(..))
                | DeliveryStep::Delete(_, Address::Channel(..))
                | DeliveryStep::Post(Via::Channel)
                | DeliveryStep::Confirm(Post {
                    via: Via::Channel,
                    ..
                })
        )
    }
}

/// What the match around it allows.
#[derive(Clone, Copy)]
pub struct Situation {
    /// `None` where the bot is not, and has only tokens.
    pub channel: Option<ChannelId>,
    /// Whether a board that is out of reach is worth a new one.
    pub needs_board: bool,
    pub now: Time,
}

impl Delivery {
    pub fn board_id(&self) -> Option<MessageId> {
        self.board.as_ref().map(|board| board.id)
    }

    pub fn is_current(&self) -> bool {
        self.board.is_some() && self.drawn_by > self.changed_after
    }

    /// Whether it is current, and nothing older can still land on it.
    pub fn is_surely_current(&self) -> bool {
        self.is_current() && self.redraw.is_none()
    }

    pub fn is_busy(&self) -> bool {
        !self.under_way.is_empty()
    }

    /// The board has something new to show. Every way to it is worth another try.
    pub fn outdate(&mut self) {
        self.changed_after = self.calls;
        self.refused.clear();
    }

    /// The board has set the clock, so any other copy that is on its way has the wrong countdown.
    pub fn outdate_other_copies(&mut self) {
        self.changed_after = self.calls;
        self.calls += 1;
        self.drawn_by = self.calls;
    }

    /// Lets the next call go no sooner, and no later.
    pub fn retry_at(&mut self, time: Time) {
        self.not_before = time;
        self.failures = 0;
    }

    /// In place of any that is owed.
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

    /// Whom a new message pings, whose first try was this call.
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

    /// A press shows that its message is there, and brings a token for it. So the message becomes the board
    /// if it is the newest, or if the board may be out of reach.
    pub fn find_by_press(&mut self, id: MessageId, situation: Situation) {
        if self.board_id() != Some(id) && self.may_be_out_of_reach(situation) {
            self.to_delete.extend(self.board.take());
        }
        self.find(Posted { id, token: None }, 0);
    }

    /// Once the board's token has lapsed, only the channel leads to it, and Discord may refuse that.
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

    /// An older copy's token serves too: a press on that copy may be the only way left into the channel.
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

    /// The first difference between what the channel holds and what it should, that a call can mend.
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

    /// Whether the board is out of date, and no call can mend that.
    pub fn is_lost(&self, situation: Situation) -> bool {
        !self.is_current() && !self.is_busy() && self.next_board_step(situation).is_none()
    }

    /// When there is next something to do.
    pub fn due(&self, situation: Situation) -> Option<Time> {
        if let Some(oldest) = self.under_way.first() {
            return Some(oldest.at + LOST_AFTER);
        }
        if self.next_step(situation).is_some() {
            return Some(self.not_before);
        }
        self.redraw
    }

    /// Acts on what time alone has changed.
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
        // Drops a ping that is refused everywhere or counts as sent. The next `outdate` would revive it.
        let is_settled = self.is_current() || self.tries.are_used_up();
        if is_settled && self.next_step(situation).is_none() {
            self.ping = None;
        }
        if self.is_current() && self.ping.is_none() {
            self.tries = Tries::NONE;
        }
    }

    /// A post whose nonce has lapsed stays only if it is to have its one more try. That try keeps the
    /// nonce, which Discord may yet honour.
    fn drop_untraceable_posts(&mut self, situation: Situation) {
        for post in std::mem::take(&mut self.unconfirmed) {
            let is_kept = match post.via {
                _ if post.can_be_traced(situation.now) => true,
                Via::Channel => self.is_worth_another_try(&post, situation),
                Via::Response(_) => {
                    // Any number of lost callbacks count as one try, which leaves the timer one more.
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

    /// For a restart, or a step of the host's clock: any call under way counts as timed out.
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

    pub fn begin(&mut self, step: &DeliveryStep, now: Time) -> Stamp {
        self.calls += 1;
        let stamp = Stamp {
            number: self.calls,
            at: now,
        };
        if let DeliveryStep::Post(via) = step {
            self.unconfirmed.push(Post {
                stamp,
                via: via.clone(),
            });
        }
        if step.spends_a_try(now) {
            self.tries.spend();
        }
        // It changes no message, so no other call has to wait for it.
        if !matches!(step, DeliveryStep::Acknowledge(_)) {
            self.under_way.push(stamp);
        }
        self.not_before = now;
        stamp
    }

    /// `is_shared` says whether others need to see the board, so that a private one will not do.
    pub fn end(
        &mut self,
        step: DeliveryStep,
        stamp: Stamp,
        outcome: Outcome,
        is_shared: bool,
        now: Time,
    ) {
        self.under_way.retain(|&call| call != stamp);
        if outcome.did_nothing() {
            self.take_back(&step, stamp);
        }
        match outcome {
            Outcome::Done(Some(sent)) if sent.is_private && is_shared => {
                self.hide(step, stamp, sent.id)
            }
            Outcome::Done(sent) => self.succeed(step, stamp, sent.map(|sent| sent.id), now),
            Outcome::RateLimited(wait) => self.not_before = now + wait,
            Outcome::NotMade => self.wait_patiently(now),
            Outcome::Failed => self.fail(step, stamp, now),
            Outcome::TimedOut => {
                if matches!(
                    step,
                    DeliveryStep::Update(_) | DeliveryStep::Edit(..) | DeliveryStep::Confirm(_)
                ) {
                    self.redraw = self.redraw.max(Some(now + LATE_LANDING));
                }
                self.fail(step, stamp, now);
            }
            Outcome::MessageGone => self.lose_message(step, stamp),
            Outcome::Refused(_) if step.may_be_ahead_of_its_callback(stamp) => {
                self.fail(step, stamp, now)
            }
            Outcome::Refused(_) | Outcome::ChannelDeleted => self.refuse(step, stamp),
        }
    }

    /// Undoes what `begin` noted, for a call that surely did nothing.
    fn take_back(&mut self, step: &DeliveryStep, stamp: Stamp) {
        if step.spends_a_try(stamp.at) {
            self.tries.refund();
        }
        if let DeliveryStep::Post(Via::Channel) = step {
            self.unconfirmed.retain(|post| post.stamp != stamp);
        }
    }

    fn succeed(&mut self, step: DeliveryStep, stamp: Stamp, id: Option<MessageId>, now: Time) {
        match (step, id) {
            (DeliveryStep::Update(pressed), _) => {
                self.redrawn(pressed.id, stamp);
                self.renew_token(pressed);
            }
            (DeliveryStep::Acknowledge(pressed), _) => self.renew_token(pressed),
            (DeliveryStep::Edit(id, _), _) => self.redrawn(id, stamp),
            (DeliveryStep::Post(via), Some(id)) => self.confirm(Post { stamp, via }, id),
            (DeliveryStep::Confirm(post), Some(id)) => self.confirm(post, id),
            (DeliveryStep::FollowUp(token), Some(id)) => self.posted(id, Some(token), stamp),
            (
                step @ (DeliveryStep::Post(_)
                | DeliveryStep::Confirm(_)
                | DeliveryStep::FollowUp(_)),
                None,
            ) => {
                return self.fail(step, stamp, now);
            }
            (DeliveryStep::Notice(token), id) => {
                self.drop_ping(Carrier::Notice);
                let notice = id.map(|id| Posted {
                    id,
                    token: Some(token),
                });
                self.to_delete
                    .extend(std::mem::replace(&mut self.notice, notice));
            }
            (DeliveryStep::Delete(id, _), _) => self.to_delete.retain(|old| old.id != id),
        }
        self.failures = 0;
    }

    fn redrawn(&mut self, id: MessageId, stamp: Stamp) {
        if self.board_id() == Some(id) {
            self.drawn_by = stamp.number;
        }
    }

    fn renew_token(&mut self, pressed: Posted) {
        match &mut self.board {
            Some(board) if board.id == pressed.id => board.update(pressed),
            _ => self.discard(pressed),
        }
    }

    fn confirm(&mut self, post: Post, id: MessageId) {
        self.unconfirmed.retain(|other| other.stamp != post.stamp);
        let token = match post.via {
            Via::Response(token) => Some(token),
            Via::Channel => None,
        };
        self.posted(id, token, post.stamp);
    }

    fn posted(&mut self, id: MessageId, token: Option<MessageToken>, first_try: Stamp) {
        self.mark_sent(first_try);
        self.find(Posted { id, token }, first_try.number);
    }

    /// For a message that is known to have been posted, and was first tried by the call `first_try`.
    fn mark_sent(&mut self, first_try: Stamp) {
        self.ping.take_if(|ping| ping.owed_after < first_try.number);
        if self.ping.is_none() {
            self.tries = Tries::NONE;
        }
    }

    /// A new message has turned out to be private.
    fn hide(&mut self, step: DeliveryStep, stamp: Stamp, id: MessageId) {
        if let DeliveryStep::Post(Via::Response(token))
        | DeliveryStep::FollowUp(token)
        | DeliveryStep::Confirm(Post {
            via: Via::Response(token),
            ..
        })
        | DeliveryStep::Notice(token) = &step
        {
            self.discard(Posted {
                id,
                token: Some(token.clone()),
            });
        }
        match step {
            DeliveryStep::Confirm(post) => self.refuse_post(post),
            step => self.lose_message(step, stamp),
        }
    }

    fn wait_patiently(&mut self, now: Time) {
        self.not_before = now + Duration::from_secs(1 << self.failures);
        if self.failures < MAX_PATIENT_FAILURES {
            self.failures += 1;
        }
    }

    fn fail(&mut self, step: DeliveryStep, stamp: Stamp, now: Time) {
        self.not_before = now + Duration::from_secs(1 << self.failures);
        self.failures += 1;
        if self.failures == MAX_FAILURES {
            self.retry_at(now);
            self.refuse(step, stamp);
        }
    }

    fn lose_message(&mut self, step: DeliveryStep, stamp: Stamp) {
        match step {
            DeliveryStep::Update(Posted { id, .. })
            | DeliveryStep::Edit(id, _)
            | DeliveryStep::Delete(id, _) => {
                self.board.take_if(|board| board.id == id);
                self.to_delete.retain(|old| old.id != id);
            }
            // The post was made, and someone has deleted it since.
            DeliveryStep::Confirm(post) => {
                self.unconfirmed.retain(|other| other.stamp != post.stamp);
                self.mark_sent(post.stamp);
            }
            _ => self.refuse(step, stamp),
        }
    }

    fn refuse(&mut self, step: DeliveryStep, stamp: Stamp) {
        match step {
            DeliveryStep::Update(_) | DeliveryStep::Acknowledge(_) => {}
            DeliveryStep::Edit(_, Address::Channel(..)) => self.refused.push(Route::ChannelEdit),
            // A press on the copy may have brought a token while this call was under way.
            DeliveryStep::Delete(id, Address::Channel(..)) => self
                .to_delete
                .retain(|old| old.id != id || old.fresh_token(stamp.at).is_some()),
            DeliveryStep::Edit(id, _) | DeliveryStep::Delete(id, _) => {
                let all = self.board.iter_mut().chain(&mut self.to_delete);
                for posted in all.filter(|posted| posted.id == id) {
                    posted.token = None;
                }
            }
            DeliveryStep::Post(via) => self.refuse_post(Post { stamp, via }),
            DeliveryStep::Confirm(post) => self.refuse_post(post),
            DeliveryStep::FollowUp(_) | DeliveryStep::Notice(_) => {
                self.refused.push(Route::FollowUp)
            }
        }
    }

    fn refuse_post(&mut self, post: Post) {
        self.unconfirmed.retain(|other| other.stamp != post.stamp);
        if let Via::Channel = post.via {
            self.refused.push(Route::ChannelPost);
        }
    }
}
