//! `/collatz chase`

use anyhow::Result;

use super::{Call, Command, Parameter, Takes};
use crate::games::catalog::Terms;
use crate::games::chase::ChaseTerms;
use crate::games::game::{Difficulty, Player};
use crate::games::referee;
use crate::input::number::Limit;
use crate::refusal::{Refusal, refuse};
use crate::request::{Person, Setting};
use crate::response::Answer;

pub const COMMAND: Command = Command {
    name: "collatz chase",
    about: "Challenge a friend, anyone or the bot to a race to 1",
    example: "mode:choice start:27 clock:30",
    options: &[
        Parameter::optional("opponent", Takes::Person, "Whom to challenge. Leave it out and anyone may accept"),
        Parameter::optional(
            "start",
            Takes::Text,
            "2 to 1,000,000,000; in choice mode odd, 3 to 9,999. Leave it out for a fair draw",
        ),
        Parameter::optional("clock", Takes::Integer { least: 10, most: 600 }, "Seconds a move (default 60)"),
        Parameter::optional(
            "mode",
            Takes::OneOf(&["classic", "choice"]),
            "classic (default): work out each step. choice: pick 3n−1 or 3n+1",
        ),
        Parameter::optional(
            "difficulty",
            Takes::OneOf(&[Difficulty::Easy.key(), Difficulty::Hard.key()]),
            "Play against the bot",
        ),
    ],
    run,
};

fn run(call: &mut Call) -> Result<Answer> {
    let (terms, opponent) = (terms(call)?, opponent(call)?);
    call.show(|ledger, request| referee::open(ledger, request, terms, opponent))
}

fn terms(call: &Call) -> Result<Terms, Refusal> {
    let is_choice = call.text("mode") == Some("choice");
    let limit = Limit::AtMost(if is_choice { 9999 } else { 1_000_000_000 });
    let start = call.optional_number("start", limit)?.map(|typed| typed.small_value()).transpose()?;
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
    let terms =
        ChaseTerms { start: start.and_then(|n| n.try_into().ok()), clock_seconds: call.integer("clock").unwrap_or(60) };
    Ok(if is_choice { Terms::Choice(terms) } else { Terms::Classic(terms) })
}

/// `None` for an open challenge.
fn opponent(call: &Call) -> Result<Option<Player>, Refusal> {
    let difficulty = Difficulty::ALL.into_iter().find(|level| call.text("difficulty") == Some(level.key()));
    let cause = match (call.person("opponent"), difficulty, call.request.place.setting) {
        (None | Some(Person::Hailstone), Some(difficulty), _) => {
            return Ok(Some(Player::Bot(difficulty)));
        }
        (Some(Person::Hailstone), None, _) => return Ok(Some(Player::Bot(Difficulty::Easy))),
        (Some(Person::OtherBot), ..) => "Other bots can't play.",
        (Some(Person::Human { id, .. }), ..) if id == call.request.user => "You can't challenge yourself.",
        (Some(Person::Human { .. }), Some(_), _) => {
            "`difficulty` is for games against me, so leave out that or `opponent`."
        }
        (.., Setting::BotDm) => "Nobody else can see this DM, so nobody could accept a challenge here.",
        (.., Setting::VisitingUnseen) => {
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
