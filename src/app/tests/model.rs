//! A model of Discord's messages, tokens and nonces, with no network.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use crate::protocol::call::{Address, ApiCall, Denial, Interaction, Outcome, Sent, Target};
use crate::protocol::ids::{ChannelId, InteractionToken, MessageId, UserId};
use crate::protocol::message::Message;
use crate::protocol::request::{Input, PlaceKind, Request};
use crate::protocol::time::Time;

const CALLBACK_TIME: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
const NONCE_LIFE: Duration = Duration::from_mins(5);
const UNKNOWN_TOKEN: Outcome = Outcome::Refused(Denial::Other(10015));

#[derive(Default)]
pub struct Model {
    pub messages: BTreeMap<MessageId, Shown>,
    pub last_id: u64,
    pub rights: Rights,
    /// The channels that are deleted or locked, each with the answer to any call there.
    pub closed: HashMap<ChannelId, Outcome>,
    /// If set, no post or follow-up is carried out, and each ends with this outcome.
    pub post_fault: Option<Outcome>,
    /// What the bot is told of each post or follow-up that is carried out, in place of the truth.
    pub answer_to_posts: Option<Outcome>,
    interactions: HashMap<String, Asked>,
    nonces: HashMap<String, (MessageId, Time)>,
}

/// What the bot may do in a channel without an interaction's token.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rights {
    #[default]
    Full,
    /// The bot cannot post, but can still edit and delete its own messages.
    NoPosting,
    NoAccess,
}

pub struct Shown {
    pub message: Message,
    pub channel: ChannelId,
    /// The one user who can see the message, if it is private.
    pub only_for: Option<UserId>,
}

#[derive(Clone, Copy)]
struct Asked {
    at: Time,
    channel: ChannelId,
    user: UserId,
    is_unseen: bool,
    pressed: Option<MessageId>,
    /// The message that the interaction's token reaches. It is set once the interaction has been answered.
    original: Option<MessageId>,
}

impl Model {
    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn receive(&mut self, request: &Request, now: Time) {
        let pressed = match request.input {
            Input::Press { message, .. } => Some(message.id),
            Input::Command { .. } => None,
        };
        let asked = Asked {
            at: now,
            channel: request.place.channel,
            user: request.user,
            is_unseen: request.place.kind == PlaceKind::VisitingUnseen,
            pressed,
            original: None,
        };
        self.interactions.insert(request.token.0.clone(), asked);
    }

    pub fn sent(&self, id: MessageId) -> Sent {
        let is_private = self
            .messages
            .get(&id)
            .is_some_and(|shown| shown.only_for.is_some());
        Sent { id, is_private }
    }

    pub fn carry_out(&mut self, call: &ApiCall, now: Time) -> Outcome {
        let is_post = matches!(
            call,
            ApiCall::Send(Target::FollowUp(_) | Target::Channel { .. }, _)
        );
        match self.try_to(call, now) {
            Ok(_) if is_post && let Some(answer) = self.answer_to_posts => answer,
            Ok(id) => Outcome::Done(id.map(|id| self.sent(id))),
            Err(outcome) => outcome,
        }
    }

    /// The message that `call` would edit or delete.
    pub fn changed_by(&self, call: &ApiCall, now: Time) -> Option<MessageId> {
        match call {
            ApiCall::Delete(address) | ApiCall::Send(Target::Edit(address), _) => {
                self.find(address, now).ok()
            }
            ApiCall::Send(Target::Update(interaction), _) => {
                self.unanswered(interaction, now).ok()?.pressed
            }
            _ => None,
        }
    }

    fn try_to(&mut self, call: &ApiCall, now: Time) -> Result<Option<MessageId>, Outcome> {
        match call {
            ApiCall::Send(target, message) => return self.send(target, message, now).map(Some),
            ApiCall::Acknowledge(interaction) => {
                let pressed = self.unanswered(interaction, now)?.pressed;
                self.answer(interaction, pressed.unwrap());
            }
            ApiCall::Delete(address) => {
                let id = self.find(address, now)?;
                self.messages.remove(&id).ok_or(Outcome::MessageGone)?;
            }
        }
        Ok(None)
    }

    fn send(
        &mut self,
        target: &Target,
        message: &Message,
        now: Time,
    ) -> Result<MessageId, Outcome> {
        match target {
            Target::Response(interaction) => {
                let asked = self.unanswered(interaction, now)?;
                let id = self.reply(asked, message);
                self.answer(interaction, id);
                Ok(id)
            }
            Target::Update(interaction) => {
                let id = self.unanswered(interaction, now)?.pressed.unwrap();
                self.edit(id, message)?;
                self.answer(interaction, id);
                Ok(id)
            }
            Target::FollowUp(_) | Target::Channel { .. } if let Some(fault) = self.post_fault => {
                Err(fault)
            }
            Target::FollowUp(token) => {
                let asked = self.answered(token, now)?;
                Ok(self.reply(asked, message))
            }
            Target::Channel { channel, nonce } => {
                assert!(nonce.len() <= 25);
                self.enter(*channel)?;
                if self.rights == Rights::NoPosting {
                    return Err(Outcome::Refused(Denial::NoPermission));
                }
                if let Some(&(id, at)) = self.nonces.get(nonce)
                    && now.since(at) < NONCE_LIFE
                {
                    let is_there = self.messages.contains_key(&id);
                    return is_there.then_some(id).ok_or(Outcome::MessageGone);
                }
                let id = self.post(*channel, None, message);
                self.nonces.insert(nonce.clone(), (id, now));
                Ok(id)
            }
            Target::Edit(address) => {
                let id = self.find(address, now)?;
                self.edit(id, message)?;
                Ok(id)
            }
        }
    }

    fn ensure_open(&self, channel: ChannelId) -> Result<(), Outcome> {
        self.closed.get(&channel).copied().map_or(Ok(()), Err)
    }

    /// Checks that the bot may use `channel` in its own name, without an interaction's token.
    fn enter(&self, channel: ChannelId) -> Result<(), Outcome> {
        self.ensure_open(channel)?;
        if self.rights == Rights::NoAccess {
            return Err(Outcome::Refused(Denial::NoAccess));
        }
        Ok(())
    }

    fn unanswered(&self, interaction: &Interaction, now: Time) -> Result<Asked, Outcome> {
        let asked = self.interactions[&interaction.token.0];
        if asked.original.is_some() || now.since(asked.at) > CALLBACK_TIME {
            return Err(Outcome::Failed);
        }
        self.ensure_open(asked.channel)?;
        Ok(asked)
    }

    fn answer(&mut self, interaction: &Interaction, original: MessageId) {
        self.interactions
            .get_mut(&interaction.token.0)
            .unwrap()
            .original = Some(original);
    }

    fn answered(&self, token: &InteractionToken, now: Time) -> Result<Asked, Outcome> {
        let asked = self.interactions.get(&token.0).copied();
        let asked = asked.filter(|asked| asked.original.is_some());
        let asked = asked.ok_or(UNKNOWN_TOKEN)?;
        if now.since(asked.at) >= TOKEN_LIFE {
            return Err(UNKNOWN_TOKEN);
        }
        self.ensure_open(asked.channel)?;
        Ok(asked)
    }

    pub fn find(&self, address: &Address, now: Time) -> Result<MessageId, Outcome> {
        match *address {
            Address::Channel(channel, id) => {
                self.enter(channel)?;
                if self.sent(id).is_private {
                    return Err(Outcome::MessageGone);
                }
                Ok(id)
            }
            Address::Original(ref token) => Ok(self.answered(token, now)?.original.unwrap()),
            Address::FollowUp(ref token, id) => self.answered(token, now).map(|_| id),
        }
    }

    fn reply(&mut self, asked: Asked, message: &Message) -> MessageId {
        let only_for = (message.private || asked.is_unseen).then_some(asked.user);
        self.post(asked.channel, only_for, message)
    }

    fn post(
        &mut self,
        channel: ChannelId,
        only_for: Option<UserId>,
        message: &Message,
    ) -> MessageId {
        let id = MessageId(self.new_id());
        let message = message.clone();
        self.messages.insert(
            id,
            Shown {
                message,
                channel,
                only_for,
            },
        );
        id
    }

    fn edit(&mut self, id: MessageId, message: &Message) -> Result<(), Outcome> {
        let shown = self.messages.get_mut(&id).ok_or(Outcome::MessageGone)?;
        shown.message = message.clone();
        Ok(())
    }
}
