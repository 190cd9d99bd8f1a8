//! `/daily`

use anyhow::{Result, bail};

use super::command::{Allowance, Command, CommandButton, Invocation, arguments};
use super::reply::Reply;
use super::{exercise_buttons, puzzle};
use crate::daily;
use crate::daily::board::PuzzleView;
use crate::daily::storage::{load, save};
use crate::daily::{Daily, Progress, schedule, streaks};
use crate::games::chase::exercise::Exercise;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Message, Style, rows};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Day;
use crate::store::Tables;
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

pub const COMMAND: Command = Command {
    buttons: &[OPEN, RESUME, MOVE, RETRY, SHARE, RULES, SOLUTION, REPLAY],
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
/// Opens a puzzle that the user can no longer solve, to be played through. The argument is the puzzle's day.
const SOLUTION: CommandButton = CommandButton::new("daily-solution", |invocation, day| {
    Ok(play_through(invocation, day, "")?.into())
});
/// Goes on with playing a puzzle through. The arguments are the puzzle's day and the player's presses.
const REPLAY: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("daily-replay", |invocation, argument| {
        let (day, presses) = argument
            .split_once(':')
            .ok_or_else(Refusal::unknown_button)?;
        Ok(Reply::Update(play_through(invocation, day, presses)?))
    })
};

/// Returns the buttons that go under a server's daily post for `day`.
pub fn post_buttons(day: Day, language: Language) -> Vec<Button> {
    let label = tr!(language, "button-yesterdays-solution");
    let solution = SOLUTION.with(day.previous().0, label, Style::Quiet);
    vec![open_button(language), solution]
}

pub fn open_button(language: Language) -> Button {
    OPEN.with("", tr!(language, "button-daily"), Style::Main)
}

pub fn rules_button(language: Language) -> Button {
    RULES.with("", tr!(language, "button-rules"), Style::Quiet)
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
        if progress != Progress::Trying || Stage::of(daily) != (Stage { tries, moves }) {
            return Ok(daily.exercise());
        }
        let played = daily.play(place as usize);
        Ok(played.map_err(|_| Refusal::new(text!("illegal-move")))?)
    })?;
    Ok(Reply::Update(board))
}

fn retry(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let [day, tries] = arguments(argument)?;
    let board = change(invocation, Day(day), |daily, progress| {
        if progress == Progress::Missed && Stage::of(daily).tries == tries {
            daily.retry();
        }
        Ok(daily.exercise())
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
    if !progress.is_over() {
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

/// Returns the board of the puzzle of `day` after `presses`, which count for nothing.
fn play_through(invocation: &Invocation, day: &str, presses: &str) -> Result<Message> {
    let [day] = arguments(day)?.map(Day);
    let user = invocation.request.user;
    let now = invocation.now;
    // A forged id must not give away a puzzle that the user can still solve.
    if daily::calendar::is_before_start(day) {
        bail!(Refusal::unknown_button());
    }
    if now < Daily::last_moment(day) {
        let own = invocation
            .store
            .read(|tables| load_existing(tables, user, day))?;
        if !own.progress(now).is_over() {
            bail!(Refusal::unknown_button());
        }
    }
    let mut exercise = Daily::new(day)?.exercise();
    exercise_buttons::replay(&mut exercise, presses)?;

    let language = invocation.language;
    let view = exercise.view(user, language);
    let button =
        |presses: &str, label, style| REPLAY.with(format!("{}:{presses}", day.0), label, style);
    let mut buttons = exercise_buttons::buttons(&mut exercise, view.labels, language, button);
    if exercise.progress().is_finished() {
        buttons.insert(0, vec![puzzle::more_button(language)]);
    }
    let title = tr!(language, "daily-title", number = daily::number(day));
    let footer = format!("{title} · {}", tr!(language, "footer-practice"));
    Ok(Message {
        buttons,
        ..Message::private(lines([view.status, view.detail, subtext(footer)]))
    })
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
    change(invocation, day, |daily, _| Ok(daily.exercise()))
}

/// What the database holds for one user's board of a puzzle. [`PuzzleView`] says what each field means.
struct PuzzleStanding {
    daily: Daily,
    exercise: Exercise,
    streak: u32,
    solvers_here: u32,
}

/// Runs `apply` on the user's tries at the puzzle of `day`, in one transaction, and returns the board as it
/// stands afterwards. `apply` returns the current try as an exercise.
fn change(
    invocation: &Invocation,
    day: Day,
    apply: impl FnOnce(&mut Daily, Progress) -> Result<Exercise>,
) -> Result<Message> {
    let user = invocation.request.user;
    let now = invocation.now;
    let mut standing = invocation.store.transaction(|tables| {
        let mut daily = load_existing(tables, user, day)?;
        let before = Stage::of(&daily);
        let progress = daily.progress(now);
        let exercise = apply(&mut daily, progress)?;
        if Stage::of(&daily) != before {
            save(tables, user, &daily, now)?;
        }
        let streak = tables.streak_up_to(user, day)?;
        let is_over = daily.progress(now).is_over();
        let solvers_here = match invocation.request.place.server() {
            Some(server) if is_over && day == now.day() => tables.count_solvers(server, day)?,
            _ => 0,
        };
        Ok(PuzzleStanding {
            daily,
            exercise,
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
    let exercise = standing.exercise.view(user, invocation.language);
    Ok(Message {
        buttons: buttons(&view, &exercise.labels, now.day()),
        ..view.board(&exercise, now)
    })
}

fn buttons(view: &PuzzleView, labels: &[String], today: Day) -> Vec<Vec<Button>> {
    let language = view.language;
    let day = view.daily.day.0;
    let Stage { tries, moves } = Stage::of(view.daily);
    let rules = rules_button(language);
    match view.progress {
        Progress::Trying => {
            let mut buttons = Vec::new();
            for (place, label) in labels.iter().enumerate() {
                let argument = format!("{day}:{tries}:{moves}:{place}");
                buttons.push(MOVE.with(argument, label.clone(), Style::Main));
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
            let label = tr!(language, "daily-button-play-through");
            let mut others = vec![SOLUTION.with(day, label, Style::Quiet)];
            if view.daily.day < today {
                others.push(open_button(language));
            }
            vec![vec![share, puzzle::more_button(language)], others]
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
