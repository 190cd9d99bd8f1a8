//! How to reach a message that has been posted.

use super::ids::{ChannelId, InteractionToken, MessageId};

/// The ways to edit or delete it, to be tried in this order.
#[derive(Clone, Debug)]
pub struct Address {
    pub token: Option<InteractionToken>,
    /// Set if the token reaches it as a follow-up.
    pub follow_up: Option<MessageId>,
    pub message_id: Option<(ChannelId, MessageId)>,
}
