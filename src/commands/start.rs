//! The buttons that open a game with no options.

use anyhow::{Result, bail};

use super::command::{CommandButton, Invocation};
use super::reply::Reply;
use crate::games::catalog::Terms;
use crate::games::chase::terms::ChaseTerms;
use crate::games::clap::TableTerms;
use crate::matches::actions;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::rules::clap::ClapRules;

/// Its argument is `classic`, `cards` or `table`.
pub const START: CommandButton = CommandButton {
    invites: true,
    ..CommandButton::new("start", start)
};

/// A Chase is an open challenge, which offers the bot too. Where nobody could accept, the bot plays at once.
fn start(invocation: &mut Invocation, game: &str) -> Result<Reply> {
    let is_alone = !invocation.request.place.has_audience();
    let opponent = is_alone.then_some(Player::Bot(Difficulty::Easy));
    let (terms, opponent) = match game {
        "classic" => (Terms::Classic(ChaseTerms::default()), opponent),
        "cards" => (Terms::Cards(ChaseTerms::default()), opponent),
        "table" => (Terms::Clap(TableTerms::Brisk(ClapRules::Classic)), None),
        _ => bail!(Refusal::unknown_button()),
    };
    invocation.show_board(|tx, request| actions::open(tx, request, terms, opponent))
}
