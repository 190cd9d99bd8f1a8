//! The answers to a batch, for Discord and for the command line. They are never translated.

use crate::rules::collatz::{Chase, collatz_chases, peak};

pub fn play_out(starts: &[u64]) -> impl Iterator<Item = (u64, Chase)> {
    let chases = starts.iter().zip(collatz_chases(starts));
    chases.filter_map(|(&start, chase)| Some((start, chase?)))
}

/// Returns CSV with a heading, and a row for each start that gives its steps, its peak and its winner.
pub fn details(starts: &[u64]) -> String {
    let mut csv = String::from("start,steps,peak,winner\n");
    for (start, chase) in play_out(starts) {
        let winner = chase.winner.name();
        csv += &format!("{start},{},{},{winner}\n", chase.moves, peak(start));
    }
    csv
}

/// Returns one line for each start, with the start, the winner and the number of moves, such as
/// `27: Alice 111`.
pub fn labelled_answers(starts: &[u64]) -> String {
    play_out(starts)
        .map(|(start, chase)| format!("{start}: {chase}\n"))
        .collect()
}

/// Returns one line for each start, with the winner and the number of moves, such as `Alice 7`.
pub fn answers(starts: &[u64]) -> String {
    // A line depends only on the number of moves, which many starts share. Looking a line up is several times
    // as quick as formatting it again.
    let mut line_for_count: Vec<String> = Vec::new();
    let mut text = String::with_capacity(10 * starts.len());
    for (_, chase) in play_out(starts) {
        let moves = chase.moves as usize;
        if moves >= line_for_count.len() {
            line_for_count.resize(moves + 1, String::new());
        }
        if line_for_count[moves].is_empty() {
            line_for_count[moves] = format!("{chase}\n");
        }
        text += &line_for_count[moves];
    }
    text
}
