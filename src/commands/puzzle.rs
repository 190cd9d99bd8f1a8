//! `/puzzle`

use anyhow::{Result, bail};

use super::command::{Allowance, Command, CommandButton, Invocation, arguments};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use super::start::START;
use super::{daily, exercise_buttons};
use crate::games::chase::cards::Play;
use crate::games::chase::exercise::{Exercise, Press, Progress};
use crate::protocol::message::{Button, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::puzzle::finder::{self, LENGTHS};
use crate::puzzle::lessons::LESSONS;
use crate::puzzle::level::{Length, Level, Outcome};
use crate::rules::cards::Deal;
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

const MOVES: CommandOption = CommandOption::optional(
    "moves",
    OptionKind::Integer {
        min: *LENGTHS.start(),
        max: *LENGTHS.end(),
    },
    text!("puzzle-option-moves"),
);

pub const COMMAND: Command = Command {
    options: &[MOVES],
    buttons: &[LEARN, LESSON, MORE, NEXT, PLAY],
    allowance: Allowance::Reviews,
    ..Command::new("puzzle", text!("puzzle-description"), "/puzzle", run)
};

/// Opens the first lesson in a new message, even for a player who has done it.
const LEARN: CommandButton = CommandButton::new("learn", |invocation, _| {
    Ok(lesson_board(invocation, 0, "")?.into())
});
/// Shows a lesson. The arguments are its index and the player's presses.
const LESSON: CommandButton = CommandButton::new("lesson", play_lesson);
/// Does what `/puzzle` does.
const MORE: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("puzzle", |invocation, _| run(invocation))
};
/// Opens a new puzzle in the same message. The argument is its length, or empty for the player's own level.
const NEXT: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("puzzle-next", next)
};
/// Shows a puzzle. The arguments are [`OF_LEVEL`] or [`CHOSEN`], the deal and the player's presses.
const PLAY: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("puzzle-move", play_puzzle)
};
const OF_LEVEL: &str = "level";
const CHOSEN: &str = "chosen";

pub fn learn_button(language: Language) -> Button {
    LEARN.with("", tr!(language, "button-learn"), Style::Main)
}

pub fn more_button(language: Language) -> Button {
    MORE.with("", tr!(language, "button-more-puzzles"), Style::Main)
}

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let chosen = invocation.options.integer(MOVES);
    let lessons_done = level(invocation)?.lessons_done;
    if chosen.is_none() && lessons_done < LESSONS.len() {
        return Ok(lesson_board(invocation, lessons_done, "")?.into());
    }
    Ok(new_puzzle(invocation, chosen)?.into())
}

fn next(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let chosen = match argument.parse() {
        Ok(moves) if LENGTHS.contains(&moves) => Some(moves),
        _ if argument.is_empty() => None,
        _ => bail!(Refusal::unknown_button()),
    };
    Ok(Reply::Update(new_puzzle(invocation, chosen)?))
}

fn new_puzzle(invocation: &mut Invocation, chosen: Option<u16>) -> Result<Message> {
    let (moves, length) = match chosen {
        Some(moves) => (moves, Length::Chosen),
        None => (level(invocation)?.moves, Length::OfLevel),
    };
    let deal = finder::find(moves, &mut invocation.random);
    puzzle_board(invocation, deal, length, "")
}

fn play_lesson(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let (index, presses) = argument
        .split_once(':')
        .ok_or_else(Refusal::unknown_button)?;
    let [index] = arguments(index)?;
    let board = lesson_board(invocation, index as usize, presses)?;
    Ok(Reply::Update(board))
}

fn play_puzzle(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let (length, deal, presses) = match argument.split(':').collect::<Vec<_>>()[..] {
        [OF_LEVEL, deal, presses] => (Length::OfLevel, deal, presses),
        [CHOSEN, deal, presses] => (Length::Chosen, deal, presses),
        _ => bail!(Refusal::unknown_button()),
    };
    let deal = Deal::parse(deal).ok_or_else(Refusal::unknown_button)?;
    let board = puzzle_board(invocation, deal, length, presses)?;
    Ok(Reply::Update(board))
}

fn lesson_board(invocation: &Invocation, index: usize, presses: &str) -> Result<Message> {
    let lesson = LESSONS.get(index).ok_or_else(Refusal::unknown_button)?;
    let mut exercise = Exercise::puzzle(&Play::new(lesson.deal()?));
    exercise_buttons::replay(&mut exercise, presses)?;

    let language = invocation.language;
    let view = exercise.view(invocation.request.user, language);
    let button =
        |presses: &str, label, style| LESSON.with(format!("{index}:{presses}"), label, style);
    let mut buttons = exercise_buttons::buttons(&mut exercise, view.labels, language, button);
    let number = index + 1;
    let title = tr!(
        language,
        "lesson-title",
        number = number,
        count = LESSONS.len()
    );
    let mut board = lines([view.status, view.detail]);
    if exercise.progress() == Progress::Trying {
        board = lines([board, subtext(tr!(language, "replies-key"))]);
    }
    if exercise.progress().is_finished() {
        change_level(invocation, |level| {
            level.lessons_done = level.lessons_done.max(number);
        })?;
        let label = tr!(language, "button-next");
        if number < LESSONS.len() {
            let next = LESSON.with(format!("{number}:"), label, Style::Main);
            buttons.insert(0, vec![next]);
        } else {
            board = paragraphs([board, tr!(language, "lessons-done")]);
            let next = NEXT.with("", label, Style::Main);
            buttons.insert(0, vec![next, cards_button(language)]);
        }
    }
    let heading = format!("{title} {}", (lesson.idea)(language));
    Ok(Message {
        buttons,
        ..Message::private(paragraphs([heading, board]))
    })
}

fn puzzle_board(
    invocation: &Invocation,
    deal: Deal,
    length: Length,
    presses: &str,
) -> Result<Message> {
    let moves = finder::length_of(deal).ok_or_else(Refusal::unknown_button)?;
    let mut exercise = Exercise::puzzle(&Play::new(deal));
    exercise_buttons::replay(&mut exercise, presses)?;
    let before = level(invocation)?;
    let after = match outcome(&mut exercise) {
        Some(outcome) => change_level(invocation, |level| level.count(deal, length, outcome))?,
        None => before.clone(),
    };

    let language = invocation.language;
    let view = exercise.view(invocation.request.user, language);
    let (source, next_length) = match length {
        Length::OfLevel => (OF_LEVEL, String::new()),
        Length::Chosen => (CHOSEN, moves.to_string()),
    };
    let button =
        |presses: &str, label, style| PLAY.with(format!("{source}:{deal}:{presses}"), label, style);
    let mut buttons = exercise_buttons::buttons(&mut exercise, view.labels, language, button);
    let mut footer = String::new();
    if exercise.progress().is_finished() {
        footer = subtext(tr!(language, "puzzle-footer", solved = after.solved));
        let next = NEXT.with(next_length, tr!(language, "button-next"), Style::Main);
        buttons.insert(0, vec![next, cards_button(language)]);
    } else {
        buttons.push(vec![daily::rules_button(language)]);
    }
    let mut news = String::new();
    if after.moves > before.moves {
        news = tr!(language, "puzzle-level-up", moves = after.moves);
    }
    Ok(Message {
        buttons,
        ..Message::private(lines([view.status, view.detail, news, footer]))
    })
}

/// What the presses so far count as, if anything yet. One press of `Show me` is enough to give a puzzle away.
fn outcome(exercise: &mut Exercise) -> Option<Outcome> {
    match exercise.progress() {
        _ if exercise.presses().contains(&Press::ShowMe) => Some(Outcome::Shown),
        Progress::Missed => Some(Outcome::Missed),
        Progress::Solved => Some(Outcome::Solved),
        Progress::Trying | Progress::Shown => None,
    }
}

fn cards_button(language: Language) -> Button {
    START.with("cards", tr!(language, "button-play-cards"), Style::Quiet)
}

fn level(invocation: &Invocation) -> Result<Level> {
    let user = invocation.request.user;
    let stored = invocation.store.read(|tables| Level::load(tables, user))?;
    Ok(stored.unwrap_or_default())
}

/// Applies `change` to the user's level in one transaction, and returns the level as it then stands.
fn change_level(invocation: &Invocation, change: impl FnOnce(&mut Level)) -> Result<Level> {
    let user = invocation.request.user;
    invocation.store.transaction(|tables| {
        let mut level = Level::load(tables, user)?.unwrap_or_default();
        change(&mut level);
        level.save(tables, user)?;
        Ok(level)
    })
}
