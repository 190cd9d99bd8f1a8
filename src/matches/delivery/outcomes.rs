//! How a match's [`Delivery`] records that a call has begun, and what it learns from the way that call ends.

use std::time::Duration;

use super::step::{DeliveryStep, Post, Stamp, Via};
use super::{Carrier, Delivery, LATE_LANDING, Route};
use crate::matches::posted::{MessageToken, Posted};
use crate::protocol::call::{Address, Outcome};
use crate::protocol::ids::MessageId;
use crate::protocol::repeat::Tries;
use crate::protocol::time::Time;

/// After this many failed calls in a row, the step that failed last is treated as if Discord had refused it.
/// The tries are 1, 2, 4 … seconds apart, so that takes about half an hour.
const MAX_FAILURES: u8 = 12;
/// A call that surely did nothing ([`Outcome::NotMade`]) is retried without limit. The pause before each retry
/// doubles until this number of failures is reached, and then stays at about four minutes.
const MAX_PATIENT_FAILURES: u8 = 8;

impl Delivery {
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
        // An acknowledgement changes no message, so no other call has to wait for it.
        if !matches!(step, DeliveryStep::Acknowledge(_)) {
            self.under_way.push(stamp);
        }
        self.not_before = now;
        stamp
    }

    /// Records the `outcome` of the call that took `step`, for which `begin` returned `stamp`. `is_shared`
    /// says whether several users need to see the board, in which case a private message does not count as a
    /// board.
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

    /// Notes that a new message is known to have been posted. That settles the ping, if the ping was already
    /// owed when the call `first_try` first tried to post the message.
    fn mark_sent(&mut self, first_try: Stamp) {
        self.ping.take_if(|ping| ping.owed_after < first_try.number);
        if self.ping.is_none() {
            self.tries = Tries::NONE;
        }
    }

    /// Handles a new message `id` that Discord has shown to one user only, although others need to see it.
    /// The message is listed for deletion, and the step counts as refused.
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
            // Discord will not delete this old copy through the channel, so the bot gives up on it. The
            // exception is a copy with a fresh token, which a press may have brought during this call: the
            // next try uses that token.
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
