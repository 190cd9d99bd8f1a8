//! The `Moves` and `Try again` buttons under the result of a game of choice or cards. Both answer privately,
//! and change nothing that is stored.

use anyhow::{Result, bail};

use super::command::{Allowance, CommandButton, Invocation};
use super::exercise_buttons;
use super::reply::Reply;
use crate::games::catalog::Terms;
use crate::games::chase::review::{Cost, Review};
use crate::matches::phase::Phase;
use crate::matches::state::Match;
use crate::matches::{actions, limits};
use crate::protocol::ids::MatchId;
use crate::protocol::message::{Message, Style};
use crate::protocol::refusal::Refusal;
use crate::text::{lines, subtext, text, tr};

/// Continues an exercise. The arguments are the id of the match, the player's presses since the mistake, and
/// the mistake's index in [`Review::mistakes_to_practise`], which is 0 if it is left out.
pub const PRACTISE: CommandButton = CommandButton {
    allowance: Allowance::Reviews,
    ..CommandButton::new("practice", go_on)
};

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
    let mut exercise = review.into_exercise(mistake);
    exercise_buttons::replay(&mut exercise, presses)?;

    let language = invocation.language;
    let view = exercise.view(invocation.request.user, language);
    let player = mistake.seat.player(&finished.players);
    let source = match mistake.cost {
        Cost::ForfeitedWin => tr!(language, "practice-forfeit", player = player),
        _ => tr!(
            language,
            "practice-move",
            number = mistake.moves_before + 1,
            player = player
        ),
    };
    let footer = tr!(
        language,
        "practice-footer",
        index = index + 1,
        count = mistakes.len(),
        source = source
    );
    let button = |presses: &str, label, style| {
        PRACTISE.with(format!("{}:{presses}:{index}", finished.id.0), label, style)
    };
    let mut buttons = exercise_buttons::buttons(&mut exercise, view.labels, language, button);
    if index + 1 < mistakes.len() {
        let style = if exercise.progress().is_finished() {
            Style::Main
        } else {
            Style::Quiet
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
        ..Message::private(lines([view.status, view.detail, subtext(footer)]))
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
