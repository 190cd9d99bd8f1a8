//! `/collatz chase`

use anyhow::Result;

use super::{Command, CommandOption, Invocation, OptionKind};
use crate::games::catalog::Terms;
use crate::games::chase::common::ChaseTerms;
use crate::input::number::Limit;
use crate::matches::actions;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::{Refusal, refuse};
use crate::protocol::request::{Person, PlaceKind};
use crate::protocol::response::Handled;

pub const COMMAND: Command = Command {
    name: "collatz chase",
    description: "Challenge a friend, anyone or the bot to a race to 1",
    example: "mode:choice start:27 clock:30",
    options: &[
        CommandOption::optional(
            "opponent",
            OptionKind::Person,
            "Whom to challenge. Leave it out and anyone may accept",
        ),
        CommandOption::optional(
            "start",
            OptionKind::Text,
            "2 to 1,000,000,000; in choice mode odd, 3 to 9,999. Leave it out for a fair draw",
        ),
        CommandOption::optional("clock", OptionKind::Integer { min: 10, max: 600 }, "Seconds a move (default 60)"),
        CommandOption::optional(
            "mode",
            OptionKind::OneOf(&["classic", "choice"]),
            "classic (default): work out each step. choice: pick 3n−1 or 3n+1",
        ),
        CommandOption::optional(
            "difficulty",
            OptionKind::OneOf(&[Difficulty::Easy.key(), Difficulty::Hard.key()]),
            "Play against the bot",
        ),
    ],
    run,
};

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let (terms, opponent) = (terms(invocation)?, opponent(invocation)?);
    invocation.show(|tx, request| actions::open(tx, request, terms, opponent))
}

fn terms(invocation: &Invocation) -> Result<Terms, Refusal> {
    let is_choice = invocation.text("mode") == Some("choice");
    let limit = Limit::AtMost(if is_choice { 9999 } else { 1_000_000_000 });
    let start = invocation.optional_number("start", limit)?.map(|typed| typed.small_value()).transpose()?;
    match start {
        Some(1) => {
            refuse!("A game from 1 is over before it begins.\nTry `/collatz chase start:27`")
        }
        Some(even) if is_choice && even % 2 == 0 => {
            refuse!(
                "In choice mode the start is an odd number from 3 to 9,999.\nTry `/collatz chase mode:choice start:{}`",
                even + 1
            )
        }
        _ => {}
    }
    let terms = ChaseTerms {
        start: start.and_then(|n| n.try_into().ok()),
        clock_seconds: invocation.integer("clock").unwrap_or(60),
    };
    Ok(if is_choice { Terms::Choice(terms) } else { Terms::Classic(terms) })
}

/// `None` for an open challenge.
fn opponent(invocation: &Invocation) -> Result<Option<Player>, Refusal> {
    let difficulty = Difficulty::ALL.into_iter().find(|level| invocation.text("difficulty") == Some(level.key()));
    let cause = match (invocation.person("opponent"), difficulty, invocation.request.place.kind) {
        (None | Some(Person::Hailstone), Some(difficulty), _) => {
            return Ok(Some(Player::Bot(difficulty)));
        }
        (Some(Person::Hailstone), None, _) => return Ok(Some(Player::Bot(Difficulty::Easy))),
        (Some(Person::OtherBot), ..) => "Other bots can't play.",
        (Some(Person::Human { id, .. }), ..) if id == invocation.request.user => "You can't challenge yourself.",
        (Some(Person::Human { .. }), Some(_), _) => {
            "`difficulty` is for games against me, so leave out that or `opponent`."
        }
        (.., PlaceKind::BotDm) => "Nobody else can see this DM, so nobody could accept a challenge here.",
        (.., PlaceKind::VisitingUnseen) => {
            "This server shows my replies to you alone, so nobody could accept a challenge here."
        }
        (Some(Person::Human { can_see_channel: false, .. }), ..) => {
            "Your opponent can't see this channel, so they couldn't accept."
        }
        (Some(Person::Human { id, .. }), ..) => return Ok(Some(Player::Human(id))),
        (None, ..) => return Ok(None),
    };
    refuse!("{cause}\nTo play me, try `/collatz chase difficulty:easy`")
}
