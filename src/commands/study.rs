//! The `Moves` and `Try again` buttons under the result of a game of choice or cards. Both answer privately,
//! and change nothing that is stored.

use anyhow::{Result, bail};

use super::command::{Allowance, CommandButton, Invocation};
use super::reply::Reply;
use crate::games::catalog::Terms;
use crate::games::chase::practice::{Practice, PracticePress, PracticeProgress};
use crate::games::chase::review::Review;
use crate::matches::phase::Phase;
use crate::matches::state::Match;
use crate::matches::{actions, limits};
use crate::protocol::ids::MatchId;
use crate::protocol::message::{Button, Message, Style, rows};
use crate::protocol::refusal::Refusal;
use crate::text::{Language, lines, subtext, text, tr};

/// Continues a practice. The arguments are the id of the match, one character for each of the player's
/// presses since the mistake, and the mistake's index in `Review::mistakes_to_practise`, which is 0 if it is
/// left out. A player has at most 50 moves, so the characters fit in a button's id.
pub const PRACTISE: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("practice", go_on)
};
const SHOW_ME: char = 's';

/// Which mistake of which match a board is for.
#[derive(Clone, Copy)]
struct Lesson {
    id: MatchId,
    index: usize,
}

pub fn list_moves(invocation: &mut Invocation, finished: &Match) -> Result<Reply> {
    ensure_no_move_is_given_away(invocation, finished.terms)?;
    let list = review(finished)?.move_list(&finished.players, invocation.language);
    Ok(list.into())
}

pub fn try_again(invocation: &mut Invocation, finished: &Match) -> Result<Reply> {
    Ok(board(invocation, finished, 0, "")?.into())
}

fn go_on(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let (id, presses, index) = match argument.split(':').collect::<Vec<_>>()[..] {
        [id, presses] => (id, presses, "0"),
        [id, presses, index] => (id, presses, index),
        _ => bail!(Refusal::unknown_button()),
    };
    let id = MatchId(id.parse().map_err(|_| Refusal::unknown_button())?);
    let index = index.parse().map_err(|_| Refusal::unknown_button())?;
    let finished = invocation.with_matches(|tx, request| actions::find_here(tx, request, id))?;
    Ok(Reply::Update(board(invocation, &finished, index, presses)?))
}

fn review(finished: &Match) -> Result<Review, Refusal> {
    let Phase::Finished { game, .. } = &finished.phase else {
        return Err(Refusal::unknown_button());
    };
    game.review().ok_or_else(Refusal::unknown_button)
}

fn board(
    invocation: &mut Invocation,
    finished: &Match,
    index: usize,
    presses: &str,
) -> Result<Message> {
    ensure_no_move_is_given_away(invocation, finished.terms)?;
    let mut review = review(finished)?;
    let presser = finished.seat_of(invocation.request.user);
    let mistakes = review.mistakes_to_practise(presser, &finished.players);
    // A result that an earlier version of the bot posted may have a `Try again` button although no person
    // made a mistake in its game.
    let Some(&mistake) = mistakes.get(index) else {
        bail!(Refusal::new(text!("no-turning-point")));
    };
    let mut practice = Practice::of(review, mistake);
    for character in presses.chars() {
        let press = match character.to_digit(10) {
            Some(place) => PracticePress::Move(place as usize),
            None if character == SHOW_ME => PracticePress::ShowMe,
            None => bail!(Refusal::unknown_button()),
        };
        practice
            .press(press)
            .map_err(|_| Refusal::unknown_button())?;
    }

    let language = invocation.language;
    let (text, labels) = practice.view(invocation.request.user, language);
    let footer = tr!(
        language,
        "practice-footer",
        index = index + 1,
        count = mistakes.len(),
        player = mistake.seat.player(&finished.players),
        number = mistake.moves_before + 1
    );
    let lesson = Lesson {
        id: finished.id,
        index,
    };
    let mut buttons = buttons(lesson, presses, labels, practice.progress(), language);
    if index + 1 < mistakes.len() {
        let style = match practice.progress() {
            PracticeProgress::Reached => Style::Main,
            _ => Style::Quiet,
        };
        let argument = format!("{}::{}", finished.id.0, index + 1);
        buttons.push(vec![PRACTISE.with(
            argument,
            tr!(language, "button-next-mistake"),
            style,
        )]);
    }
    Ok(Message {
        buttons,
        ..Message::private(lines([text, subtext(footer)]))
    })
}

/// Refuses the review of a game of choice while the user is playing a ranked one, because the review could
/// reach the very position of that game and reveal its best move. Cards need no such check, since a ranked
/// deal cannot be had on demand.
fn ensure_no_move_is_given_away(invocation: &mut Invocation, terms: Terms) -> Result<()> {
    if let Terms::Choice(_) = terms
        && invocation
            .with_matches(|tx, request| limits::has_ranked_game(tx, request.user, terms.kind()))?
    {
        bail!(Refusal::new(text!("practice-during-ranked")));
    }
    Ok(())
}

/// Returns the buttons of a practice: one for each move, then `Undo` and `Show me`. `presses` holds the
/// presses made so far and must be ASCII. `labels` are the labels of the moves that can be made next.
fn buttons(
    lesson: Lesson,
    presses: &str,
    labels: Vec<String>,
    progress: PracticeProgress,
    language: Language,
) -> Vec<Vec<Button>> {
    let button = |presses: String, label, style| {
        PRACTISE.with(
            format!("{}:{presses}:{}", lesson.id.0, lesson.index),
            label,
            style,
        )
    };
    let mut moves = Vec::new();
    for (place, label) in labels.into_iter().enumerate() {
        moves.push(button(format!("{presses}{place}"), label, Style::Main));
    }

    let undone = &presses[..presses.len().saturating_sub(1)];
    let undo_style = match progress {
        _ if presses.is_empty() => Style::Disabled,
        PracticeProgress::Missed => Style::Main,
        PracticeProgress::Trying | PracticeProgress::Reached => Style::Quiet,
    };
    let mut controls = vec![button(
        undone.into(),
        tr!(language, "button-undo"),
        undo_style,
    )];
    // After a miss, `Show me` plays the best move in place of the wrong one.
    let shown_after = match progress {
        PracticeProgress::Trying => Some(presses),
        PracticeProgress::Missed => Some(undone),
        PracticeProgress::Reached => None,
    };
    if let Some(before) = shown_after {
        let label = tr!(language, "button-show-me");
        controls.push(button(format!("{before}{SHOW_ME}"), label, Style::Quiet));
    }
    [rows(moves), vec![controls]].concat()
}
