//! The buttons that open a game with no options.

use anyhow::{Result, bail};

use super::command::{Allowance, CommandButton, Invocation};
use super::reply::Reply;
use crate::games::catalog::Terms;
use crate::games::chase::terms::ChaseTerms;
use crate::games::clap::TableTerms;
use crate::matches::actions;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::rules::clap::ClapRules;

/// Opens a game on its default terms. The argument names the game: `classic`, `cards` or `table`.
pub const START: CommandButton = CommandButton {
    allowance: Allowance::Invitations,
    ..CommandButton::new("start", start)
};

/// Opens the game that `game` names. A Chase opens as a challenge to anyone, which also offers a game against
/// the bot. Where nobody else could see the challenge, the game against the bot begins at once.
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
