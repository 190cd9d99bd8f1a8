//! The buttons of an exercise. Each id holds all of the player's presses, a character for each, so a board
//! needs nothing stored. A player has at most 50 moves, so the characters fit.

use crate::games::chase::exercise::{Exercise, Press, Progress};
use crate::protocol::message::{Button, Style, rows};
use crate::protocol::refusal::Refusal;
use crate::text::{Language, tr};

const SHOW_ME: char = 's';

/// Makes the `presses` from a button's id in `exercise`.
pub fn replay(exercise: &mut Exercise, presses: &str) -> Result<(), Refusal> {
    for character in presses.chars() {
        let press = match character.to_digit(10) {
            Some(place) => Press::Move(place as usize),
            None if character == SHOW_ME => Press::ShowMe,
            None => return Err(Refusal::unknown_button()),
        };
        exercise
            .press(press)
            .map_err(|_| Refusal::unknown_button())?;
    }
    Ok(())
}

/// Returns a button for each of the moves in `labels`, and then a row with `Undo` and `Show me`. `button` makes
/// a button from the presses that it leads to, its label and its style.
pub fn buttons(
    exercise: &mut Exercise,
    labels: Vec<String>,
    language: Language,
    button: impl Fn(&str, String, Style) -> Button,
) -> Vec<Vec<Button>> {
    let progress = exercise.progress();
    let presses = written(exercise.presses());
    let mut moves = Vec::new();
    for (place, label) in labels.into_iter().enumerate() {
        moves.push(button(&format!("{presses}{place}"), label, Style::Main));
    }

    let undone = &presses[..presses.len().saturating_sub(1)];
    let undo_style = match progress {
        _ if presses.is_empty() => Style::Disabled,
        Progress::Missed => Style::Main,
        _ => Style::Quiet,
    };
    let mut controls = vec![button(undone, tr!(language, "button-undo"), undo_style)];
    // After a miss, `Show me` plays the best move in place of the wrong one.
    let shown_after = match progress {
        Progress::Trying => Some(presses.as_str()),
        Progress::Missed => Some(undone),
        Progress::Solved | Progress::Shown => None,
    };
    if let Some(before) = shown_after {
        let label = tr!(language, "button-show-me");
        controls.push(button(&format!("{before}{SHOW_ME}"), label, Style::Quiet));
    }
    [rows(moves), vec![controls]].concat()
}

fn written(presses: &[Press]) -> String {
    let characters = presses.iter().map(|press| match press {
        Press::Move(place) => place.to_string(),
        Press::ShowMe => SHOW_ME.to_string(),
    });
    characters.collect()
}
