//! `/collatz chase`, and `Challenge` in a member's menu.

use anyhow::Result;

use super::choices::{Choice, ChoiceOption};
use super::command::{Allowance, Command, Invocation, Trigger};
use super::options::{CommandOption, OptionKind, Options};
use super::reply::Reply;
use super::study;
use crate::games::catalog::Terms;
use crate::games::chase::terms::ChaseTerms;
use crate::games::kind::Pace;
use crate::input::number::Limit;
use crate::matches::actions;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Access, Person, Request};
use crate::rules::cards::STARTS;
use crate::text::{Text, text, tr};

const OPPONENT: CommandOption = CommandOption::optional(
    "opponent",
    OptionKind::Person,
    text!("chase-option-opponent"),
);
const START: CommandOption =
    CommandOption::optional("start", OptionKind::Text, text!("chase-option-start"));
const CLOCK: CommandOption = CommandOption::optional(
    "clock",
    OptionKind::Integer { min: 10, max: 600 },
    text!("chase-option-clock"),
);
const MODE: ChoiceOption<Mode> = ChoiceOption::new("mode", text!("chase-option-mode"));
const DIFFICULTY: ChoiceOption<Difficulty> =
    ChoiceOption::new("difficulty", text!("chase-option-difficulty"));
const PACE: ChoiceOption<Pace> = ChoiceOption::new("pace", text!("chase-option-pace"));

pub const COMMAND: Command = Command {
    options: &[
        OPPONENT,
        START,
        CLOCK,
        MODE.option,
        DIFFICULTY.option,
        PACE.option,
    ],
    buttons: &[study::PRACTISE],
    allowance: Allowance::Invitations,
    ..Command::new(
        "collatz chase",
        text!("chase-description"),
        "/collatz chase opponent:@name",
        run,
    )
};

pub const CHALLENGE: Command = Command {
    name: "Challenge",
    trigger: Trigger::UserMenu,
    description: text!("menu-challenge"),
    options: &[OPPONENT],
    buttons: &[],
    ..COMMAND
};

#[derive(Clone, Copy)]
struct Mode {
    key: &'static str,
    example: &'static str,
    terms: fn(ChaseTerms) -> Terms,
    /// The least start that the mode allows, if its starts have to be odd. `None` if even starts are allowed
    /// too.
    odd_from: Option<u64>,
    max_start: u64,
}

const CLASSIC: Mode = Mode {
    key: "classic",
    example: "/collatz chase start:27",
    terms: Terms::Classic,
    odd_from: None,
    max_start: 1_000_000_000,
};
const CHOICE: Mode = Mode {
    key: "choice",
    example: "/collatz chase mode:choice start:27",
    terms: Terms::Choice,
    odd_from: Some(3),
    max_start: 9999,
};
const CARDS: Mode = Mode {
    key: "cards",
    example: "/collatz chase mode:cards start:27",
    terms: Terms::Cards,
    odd_from: Some(*STARTS.start()),
    max_start: *STARTS.end(),
};

impl Choice for Mode {
    fn all() -> Vec<Self> {
        vec![CLASSIC, CHOICE, CARDS]
    }

    fn key(self) -> &'static str {
        self.key
    }
}

impl Choice for Difficulty {
    fn all() -> Vec<Self> {
        Difficulty::ALL.into()
    }

    fn key(self) -> &'static str {
        Difficulty::key(self)
    }
}

impl Choice for Pace {
    fn all() -> Vec<Self> {
        vec![Self::Live, Self::Hour, Self::Day]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Hour => "hour",
            Self::Day => "day",
        }
    }
}

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let terms = terms(invocation.options)?;
    let opponent = opponent(invocation.options, invocation.request)
        .map_err(|cause| Refusal::new(cause).with_bot_offer(terms.kind().command))?;
    invocation.show_board(|tx, request| actions::open(tx, request, terms, opponent))
}

fn terms(options: Options) -> Result<Terms, Refusal> {
    let pace = options.choice(PACE).unwrap_or_default();
    let default = if pace == Pace::Live { CLASSIC } else { CARDS };
    let mode = options.choice(MODE).unwrap_or(default);
    if pace != Pace::Live && options.integer(CLOCK).is_some() {
        let example = format!("/collatz chase mode:{} pace:day", mode.key);
        return Err(Refusal::new(text!("clock-and-pace")).with_example(example));
    }
    let options = options.with_example(mode.example);
    let start = match options.optional_number(START, Limit::AtMost(mode.max_start))? {
        Some(start) => Some(mode.check_start(start.small_value()?)?),
        None => None,
    };
    Ok((mode.terms)(ChaseTerms {
        start,
        pace,
        clock_seconds: options.integer(CLOCK),
    }))
}

impl Mode {
    fn check_start(self, start: u64) -> Result<u32, Refusal> {
        if start == 1 {
            return Err(Refusal::new(text!("start-is-one")).with_example(self.example));
        }
        if let Some(min) = self.odd_from
            && (start < min || start.is_multiple_of(2))
        {
            let cause = Refusal::new(move |language| {
                tr!(
                    language,
                    "start-not-odd",
                    mode = language.value(self.key),
                    min = min,
                    max = self.max_start
                )
            });
            let next_odd = (start | 1).max(min);
            let example = format!("/collatz chase mode:{} start:{next_odd}", self.key);
            return Err(cause.with_example(example));
        }
        Ok(start as u32)
    }
}

/// Returns the opponent that `options` ask for, or `None` for an open challenge. The error says why that
/// opponent cannot be challenged.
fn opponent(options: Options, request: &Request) -> Result<Option<Player>, Text> {
    let difficulty = options.choice(DIFFICULTY);
    match options.person(OPPONENT) {
        None => Ok(difficulty.map(Player::Bot)),
        Some(Person::Hailstone) => Ok(Some(Player::Bot(difficulty.unwrap_or(Difficulty::Easy)))),
        Some(Person::OtherBot) => Err(text!("opponent-is-bot")),
        Some(Person::Human { id, access }) => {
            if id == request.user {
                Err(text!("opponent-is-self"))
            } else if difficulty.is_some() {
                Err(text!("opponent-and-difficulty"))
            } else if access == Access::NoMember && request.place.server().is_some() {
                Err(text!("opponent-not-in-server"))
            } else if access == Access::ChannelHidden {
                Err(text!("opponent-cannot-see"))
            } else {
                Ok(Some(Player::Human(id)))
            }
        }
    }
}
