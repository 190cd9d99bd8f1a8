//! Turns a match's next step into a call for the front end, and takes in how that ended.

use std::time::Duration;

use anyhow::Result;

use super::delivery::{DeliveryStep, Post, Stamp, Via};
use super::phase::CloseReason;
use super::posted::{MessageToken, Posted};
use super::render::MatchView;
use super::state::Match;
use super::tx::MatchTx;
use crate::protocol::call::{Address, ApiCall, Interaction, Outcome, Sent, Target};
use crate::protocol::ids::{MatchId, MessageId};
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Request;
use crate::protocol::time::Time;
use crate::text::text;

/// How long a press waits for another call of its match to end. After that the press is only acknowledged,
/// and the timer edits the board.
const MAX_WAIT: Duration = Duration::from_secs(1);
/// If a board takes longer than this to arrive, the delay would cost its player too much time. The clock then
/// starts on arrival, and the board is drawn again with the later deadline.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

/// Identifies one call for a match. A front end hands the ticket back with the call's outcome.
#[derive(Clone, Debug)]
pub struct MatchTicket {
    pub match_id: MatchId,
    step: DeliveryStep,
    stamp: Stamp,
}

/// A call that has been saved as begun, but whose message has not been rendered. [`Self::into_call`] renders it after
/// the transaction has ended, because rendering a finished game's result takes a while.
pub struct BegunCall {
    shown: Match,
    ticket: MatchTicket,
    /// The interaction to answer, if this call is a callback.
    interaction: Option<Interaction>,
}

/// How to answer a request whose reply is a match's board.
pub struct Answer {
    pub callback: UndrawnCallback,
    /// A message to send to the user privately, after the callback.
    pub note: Option<Refusal>,
}

pub enum UndrawnCallback {
    Begun(Box<BegunCall>),
    /// The press must wait, because another call for the match is under way. Call [`answer_press`] again
    /// shortly.
    Waiting(Press),
}

#[derive(Clone)]
pub struct Press {
    pub match_id: MatchId,
    message: MessageId,
    interaction: Interaction,
    at: Time,
}

/// Saves `changed`, and answers `request` with the board as a new message. No edit that is under way can
/// overwrite a new message, so this callback never waits for other calls.
pub fn post_board(tx: &mut MatchTx, request: &Request, changed: Match) -> Result<Answer> {
    let token = MessageToken::original(request.token.clone(), tx.now);
    let step = DeliveryStep::Post(Via::Response(token));
    let begun = begin(tx, changed, step, Some(request.interaction()))?;
    Ok(Answer {
        callback: UndrawnCallback::Begun(begun.into()),
        note: None,
    })
}

/// Answers a press on one of the match's messages.
pub fn update_board(
    tx: &mut MatchTx,
    request: &Request,
    pressed: Sent,
    mut changed: Match,
) -> Result<UndrawnCallback> {
    if !pressed.is_private || !changed.is_shared() {
        let situation = tx.situation(&changed)?;
        changed.delivery.find_by_press(pressed.id, situation);
    }
    changed.delivery.outdate();
    // Hold the timer back for as long as this press may wait, so that the press's own callback edits the
    // board.
    changed.delivery.retry_at(tx.now + MAX_WAIT);
    let press = Press {
        match_id: changed.id,
        message: pressed.id,
        interaction: request.interaction(),
        at: tx.now,
    };
    answer_press(tx, press, changed)
}

pub fn answer_press(tx: &mut MatchTx, press: Press, changed: Match) -> Result<UndrawnCallback> {
    let token = MessageToken::original(press.interaction.token.clone(), press.at);
    let pressed = Posted {
        id: press.message,
        token: Some(token),
    };
    let is_on_board = changed.delivery.board_id() == Some(press.message);
    let step = if is_on_board && !changed.delivery.is_busy() {
        DeliveryStep::Update(pressed)
    } else if is_on_board && (press.at..press.at + MAX_WAIT).contains(&tx.now) {
        tx.save(changed)?;
        return Ok(UndrawnCallback::Waiting(press));
    } else {
        DeliveryStep::Acknowledge(pressed)
    };
    let begun = begin(tx, changed, step, Some(press.interaction))?;
    Ok(UndrawnCallback::Begun(begun.into()))
}

/// Begins the next call for the match `id`, which the timer has found due. Returns `None` if there turns out
/// to be no call to make yet.
pub fn begin_next(tx: &mut MatchTx, id: MatchId) -> Result<Option<BegunCall>> {
    let mut due = tx.load(id)?;
    let situation = tx.situation(&due)?;
    due.delivery.catch_up(situation);
    let is_due = due.delivery.due(situation).is_some_and(|at| at <= tx.now);
    match due.delivery.next_step(situation) {
        Some(step) if is_due => Ok(Some(begin(tx, due, step, None)?)),
        _ => tx.save(due).map(|()| None),
    }
}

fn begin(
    tx: &mut MatchTx,
    mut shown: Match,
    step: DeliveryStep,
    interaction: Option<Interaction>,
) -> Result<BegunCall> {
    tx.settle(&mut shown)?;
    let stamp = shown.delivery.begin(&step, tx.now);
    tx.save(shown.clone())?;
    let ticket = MatchTicket {
        match_id: shown.id,
        step,
        stamp,
    };
    Ok(BegunCall {
        shown,
        ticket,
        interaction,
    })
}

pub fn end(tx: &mut MatchTx, ticket: MatchTicket, outcome: Outcome) -> Result<()> {
    let Some(mut sent) = tx.find_or_quarantine(ticket.match_id)? else {
        return Ok(());
    };
    let MatchTicket { step, stamp, .. } = ticket;
    // A match ends if its channel is deleted or locked. Only a call that uses the channel's id can show that.
    // If a call uses an interaction's token, Discord may report the channel as gone when it is only hidden
    // from the bot.
    if outcome.is_channel_closed() && step.uses_channel() && sent.ended().is_none() {
        sent.close(CloseReason::BoardLost, tx.now);
    }
    let drawn = first_try(&step, stamp).at;
    sent.delivery
        .end(step, stamp, outcome, sent.is_shared(), tx.now);

    let is_private = matches!(
        outcome,
        Outcome::Done(Some(Sent {
            is_private: true,
            ..
        }))
    );
    if is_private && sent.is_challenge() && sent.delivery.board_id().is_none() {
        sent.close(CloseReason::Cancelled, tx.now);
    }
    if sent.clock.is_waiting() && sent.delivery.is_surely_current() {
        start_clock(&mut sent, drawn, tx.now);
    }
    tx.save(sent)
}

fn start_clock(shown: &mut Match, drawn: Time, now: Time) {
    let limit = shown.time_limit();
    if now.since(drawn) <= SLOW_DELIVERY {
        shown.clock.start(limit, drawn);
        shown.delivery.outdate_other_copies();
    } else {
        shown.clock.start(limit, now);
        shown.delivery.outdate();
    }
}

fn first_try(step: &DeliveryStep, stamp: Stamp) -> Stamp {
    match step {
        DeliveryStep::Confirm(post) => post.stamp,
        _ => stamp,
    }
}

impl BegunCall {
    /// What to tell the user if Discord makes this new board private, so that nobody else can see it. `None`
    /// if the call is not a [`DeliveryStep::Post`], or if nobody else needs to see the board.
    pub fn if_private(&self) -> Option<Refusal> {
        if !matches!(self.ticket.step, DeliveryStep::Post(_)) || !self.shown.is_shared() {
            return None;
        }
        if self.shown.is_challenge() {
            return Some(
                Refusal::new(text!("challenge-unseen"))
                    .with_bot_offer(self.shown.terms.kind().command),
            );
        }
        Some(Refusal::new(text!("board-unseen")))
    }

    pub fn into_call(self) -> Result<(ApiCall, MatchTicket)> {
        let MatchTicket { step, stamp, .. } = &self.ticket;
        let first_try = first_try(step, *stamp);
        let view = MatchView::of(&self.shown, first_try.at);
        let pings = self.shown.delivery.pings(first_try);
        let interaction = || {
            self.interaction
                .clone()
                .ok_or(anyhow::anyhow!("a callback has no interaction"))
        };
        let post = |target| {
            anyhow::Ok(ApiCall::Send(
                target,
                Message {
                    pings: pings.clone(),
                    ..view.render()?
                },
            ))
        };
        let edit = |target| anyhow::Ok(ApiCall::Send(target, view.render()?));
        let call = match step {
            DeliveryStep::Update(_) => edit(Target::Update(interaction()?))?,
            DeliveryStep::Acknowledge(_) => ApiCall::Acknowledge(interaction()?),
            DeliveryStep::Edit(_, address) => edit(Target::Edit(address.clone()))?,
            DeliveryStep::Post(Via::Response(_)) => post(Target::Response(interaction()?))?,
            DeliveryStep::Confirm(Post {
                via: Via::Response(token),
                ..
            }) => edit(Target::Edit(Address::Original(token.value.clone())))?,
            DeliveryStep::Post(Via::Channel)
            | DeliveryStep::Confirm(Post {
                via: Via::Channel, ..
            }) => post(Target::Channel {
                channel: self.shown.place.channel,
                nonce: format!("{:x}-{:x}", self.shown.id.0, first_try.number),
            })?,
            DeliveryStep::FollowUp(token) => post(Target::FollowUp(token.value.clone()))?,
            DeliveryStep::Notice(token) => ApiCall::Send(
                Target::FollowUp(token.value.clone()),
                view.start_notice(pings.clone()),
            ),
            DeliveryStep::Delete(_, address) => ApiCall::Delete(address.clone()),
        };
        Ok((call, self.ticket))
    }
}
