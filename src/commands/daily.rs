//! `/daily`

use anyhow::{Result, bail};

use super::command::{Allowance, Command, CommandButton, Invocation, arguments};
use super::reply::Reply;
use super::start::START;
use crate::daily;
use crate::daily::board::PuzzleView;
use crate::daily::storage::{load, save};
use crate::daily::{Daily, Progress, schedule, streaks};
use crate::games::chase::cards::board::labels;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Message, Style, rows};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Day;
use crate::store::Tables;
use crate::text::{Language, lines, paragraphs, text, tr};

pub const COMMAND: Command = Command {
    buttons: &[OPEN, RESUME, MOVE, RETRY, SHARE, RULES, SOLUTION],
    ..Command::new("daily", text!("daily-description"), "/daily", open)
};

/// Opens today's puzzle for whoever presses it.
const OPEN: CommandButton = CommandButton::new("daily", |invocation, _| open(invocation));
/// Shows the user's board for an earlier puzzle that they are still trying. The argument is the puzzle's day.
const RESUME: CommandButton = CommandButton::new("daily-resume", resume);
/// Makes a move in a puzzle. The arguments are the puzzle's day, the number of the try, the number of moves
/// made in that try, and the button's index among the moves on offer.
const MOVE: CommandButton = CommandButton::new("daily-move", play);
/// Begins the next try after a miss. The arguments are the puzzle's day and the number of the try that
/// missed.
const RETRY: CommandButton = CommandButton::new("daily-retry", retry);
/// Posts the user's result for others to see. The argument is the puzzle's day.
const SHARE: CommandButton = CommandButton {
    allowance: Allowance::Invitations,
    ..CommandButton::new("daily-share", share)
};
const RULES: CommandButton = CommandButton::new("daily-rules", explain);
/// Shows the solution of a puzzle that can no longer be played. The argument is the puzzle's day.
const SOLUTION: CommandButton = CommandButton::new("daily-solution", show_solution);

/// Returns the buttons that go under a server's daily post for `day`.
pub fn post_buttons(day: Day, language: Language) -> Vec<Button> {
    let label = tr!(language, "button-yesterdays-solution");
    let solution = SOLUTION.with(day.previous().0, label, Style::Quiet);
    vec![open_button(language), solution]
}

pub fn open_button(language: Language) -> Button {
    OPEN.with("", tr!(language, "button-daily"), Style::Main)
}

fn open(invocation: &mut Invocation) -> Result<Reply> {
    let user = invocation.request.user;
    let now = invocation.now;
    let today = now.day();
    let yesterday = today.previous();
    let yesterdays = invocation.store.transaction(|tables| {
        if load(tables, user, today)?.is_none() {
            save(tables, user, &Daily::new(today)?, now)?;
        }
        if let Some(server) = invocation.request.place.server() {
            tables.mark_server_used(server, now)?;
            tables.add_puzzle_player(server, user)?;
            streaks::publish(tables, user, today)?;
            schedule::wake(tables, server, invocation.request, now)?;
        }
        load(tables, user, yesterday)
    })?;
    let mut message = show(invocation, today)?;
    if yesterdays.is_some_and(|daily| daily.progress(now) == Progress::Trying) {
        let label = tr!(
            invocation.language,
            "daily-button-resume",
            number = daily::number(yesterday)
        );
        message
            .buttons
            .push(vec![RESUME.with(yesterday.0, label, Style::Quiet)]);
    }
    Ok(message.into())
}

fn resume(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day] = arguments(argument)?;
    Ok(show(invocation, Day(day))?.into())
}

/// Makes the move that was pressed, and updates the board. If the pressed board is out of date, no move is
/// made and the current board replaces it.
fn play(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day, tries, moves, place] = arguments(argument)?;
    let board = change(invocation, Day(day), |daily, progress| {
        if progress == Progress::Trying && Stage::of(daily) == (Stage { tries, moves }) {
            daily
                .play(place as usize)
                .map_err(|_| Refusal::new(text!("illegal-move")))?;
        }
        Ok(())
    })?;
    Ok(Reply::Update(board))
}

fn retry(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day, tries] = arguments(argument)?;
    let board = change(invocation, Day(day), |daily, progress| {
        if progress == Progress::Missed && Stage::of(daily).tries == tries {
            daily.retry();
        }
        Ok(())
    })?;
    Ok(Reply::Update(board))
}

fn share(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day] = arguments(argument)?.map(Day);
    let user = invocation.request.user;
    let language = invocation.request.shared_language();
    let (daily, streak) = invocation.store.transaction(|tables| {
        let daily = load_existing(tables, user, day)?;
        let streak = tables.streak_up_to(user, day)?;
        Ok((daily, streak))
    })?;
    let progress = daily.progress(invocation.now);
    if !matches!(progress, Progress::Solved | Progress::Failed) {
        bail!(Refusal::unknown_button());
    }

    let view = PuzzleView {
        daily: &daily,
        user,
        progress,
        streak,
        solvers_here: 0,
        language,
    };
    Ok(view
        .shared()
        .with_buttons(vec![open_button(language)])
        .into())
}

fn show_solution(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day] = arguments(argument)?.map(Day);
    // A forged id must not give away a puzzle that can still be solved.
    if invocation.now < Daily::last_moment(day) {
        bail!(Refusal::unknown_button());
    }
    let language = invocation.language;
    let title = tr!(language, "daily-title", number = daily::number(day));
    let solution = daily::board::solution(&Daily::new(day)?.solution(), language);
    Ok(Message::private(lines([format!("### 🧩 {title}"), solution])).into())
}

fn explain(invocation: &mut Invocation, _: &str) -> Result<Reply> {
    let language = invocation.language;
    let lesson = lines([tr!(language, "cards-lesson"), tr!(language, "daily-rules")]);
    Ok(Message::private(paragraphs([tr!(language, "cards-rules"), lesson])).into())
}

fn load_existing(tables: &Tables, user: UserId, day: Day) -> Result<Daily> {
    let Some(daily) = load(tables, user, day)? else {
        bail!(Refusal::new(text!("puzzle-not-stored")));
    };
    Ok(daily)
}

fn show(invocation: &Invocation, day: Day) -> Result<Message> {
    change(invocation, day, |_, _| Ok(()))
}

/// What the database holds for one user's board of a puzzle. `PuzzleView` says what each field means.
struct PuzzleStanding {
    daily: Daily,
    streak: u32,
    solvers_here: u32,
}

/// Runs `apply` on the user's tries at the puzzle of `day`, in one transaction, and returns the board as it
/// stands afterwards.
fn change(
    invocation: &Invocation,
    day: Day,
    apply: impl FnOnce(&mut Daily, Progress) -> Result<()>,
) -> Result<Message> {
    let user = invocation.request.user;
    let now = invocation.now;
    let standing = invocation.store.transaction(|tables| {
        let mut daily = load_existing(tables, user, day)?;
        let before = Stage::of(&daily);
        let progress = daily.progress(now);
        apply(&mut daily, progress)?;
        if Stage::of(&daily) != before {
            save(tables, user, &daily, now)?;
        }
        let streak = tables.streak_up_to(user, day)?;
        let is_over = matches!(daily.progress(now), Progress::Solved | Progress::Failed);
        let solvers_here = match invocation.request.place.server() {
            Some(server) if is_over && day == now.day() => tables.count_solvers(server, day)?,
            _ => 0,
        };
        Ok(PuzzleStanding {
            daily,
            streak,
            solvers_here,
        })
    })?;
    let view = PuzzleView {
        daily: &standing.daily,
        user,
        progress: standing.daily.progress(now),
        streak: standing.streak,
        solvers_here: standing.solvers_here,
        language: invocation.language,
    };
    Ok(Message {
        buttons: buttons(&view, now.day()),
        ..view.board(now)
    })
}

fn buttons(view: &PuzzleView, today: Day) -> Vec<Vec<Button>> {
    let language = view.language;
    let day = view.daily.day.0;
    let Stage { tries, moves } = Stage::of(view.daily);
    let rules = RULES.with("", tr!(language, "button-rules"), Style::Quiet);
    match view.progress {
        Progress::Trying => {
            let mut buttons = Vec::new();
            for (place, label) in labels(&view.daily.current, language)
                .into_iter()
                .enumerate()
            {
                let argument = format!("{day}:{tries}:{moves}:{place}");
                buttons.push(MOVE.with(argument, label, Style::Main));
            }
            [rows(buttons), vec![vec![rules]]].concat()
        }
        Progress::Missed => {
            let label = tr!(language, "daily-button-retry");
            vec![vec![
                RETRY.with(format!("{day}:{tries}"), label, Style::Main),
                rules,
            ]]
        }
        Progress::Solved | Progress::Failed => {
            let share = SHARE.with(day, tr!(language, "daily-button-share"), Style::Main);
            let next = if view.daily.day < today {
                open_button(language)
            } else {
                START.with("cards", tr!(language, "cards-name"), Style::Quiet)
            };
            vec![vec![share, next]]
        }
    }
}

/// How far a user has got with a puzzle. The board's buttons carry this, as a match's buttons carry its
/// version, so that a press on an outdated board can be recognised.
#[derive(PartialEq)]
struct Stage {
    tries: u64,
    /// How many moves have been made in the latest try.
    moves: u64,
}

impl Stage {
    fn of(daily: &Daily) -> Self {
        Self {
            tries: daily.tries().len() as u64,
            moves: daily.current.steps.len() as u64,
        }
    }
}
