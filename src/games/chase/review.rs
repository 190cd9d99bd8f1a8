//! The end card's review: the move that decided a game, or the win that was still there.

use super::ending::Ending;
use super::wording::label;
use crate::chart::SIDE_MARKS;
use crate::games::game::{Outcome, Seat};
use crate::rules::step::Step;
use crate::text::{Language, lines, tr};

/// The prospects of the player to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Prospect {
    WinsWith(Step),
    Loses,
    /// The rules would call a draw before the winner got there.
    Drawn,
    Unknown,
}

#[derive(Debug, PartialEq)]
pub struct Review {
    /// The moves that had been made by then.
    pub move_index: usize,
    pub finding: Finding,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    Mistake {
        played: Step,
        better: Step,
        cost: Cost,
    },
    /// The loser gave up with this winning move to hand.
    StillThere(Step),
    /// The loser gave up while every move of the opponent's lost.
    StillWinning,
}

#[derive(Debug, PartialEq)]
pub enum Cost {
    Loss,
    Draw,
    Unknown,
}

impl Review {
    /// The last time that anyone but the winner had a proven win, if they ever had.
    /// `prospect` judges the position after so many of the `steps`.
    pub fn of(
        steps: &[Step],
        ending: Ending,
        mut prospect: impl FnMut(usize) -> Prospect,
    ) -> Option<Review> {
        let winner = match ending.outcome() {
            Outcome::Won(winners) => winners.first().copied(),
            Outcome::Draw => None,
            _ => return None,
        };
        if let Ending::Forfeited { loser, .. } = ending {
            let move_index = steps.len();
            let is_losers_turn = Seat::making(move_index) == loser;
            let finding = match prospect(move_index) {
                Prospect::WinsWith(step) if is_losers_turn => Some(Finding::StillThere(step)),
                Prospect::Loses if !is_losers_turn => Some(Finding::StillWinning),
                _ => None,
            };
            if let Some(finding) = finding {
                return Some(Review {
                    move_index,
                    finding,
                });
            }
        }
        for (move_index, &played) in steps.iter().enumerate().rev() {
            if Some(Seat::making(move_index)) == winner {
                continue;
            }
            let Prospect::WinsWith(better) = prospect(move_index) else {
                continue;
            };
            let cost = match prospect(move_index + 1) {
                Prospect::Loses => continue,
                Prospect::WinsWith(_) => Cost::Loss,
                Prospect::Drawn => Cost::Draw,
                Prospect::Unknown => Cost::Unknown,
            };
            if better != played {
                let finding = Finding::Mistake {
                    played,
                    better,
                    cost,
                };
                return Some(Review {
                    move_index,
                    finding,
                });
            }
        }
        None
    }

    pub fn message(&self, path: &[u128], language: Language) -> String {
        let from = path.get(self.move_index).copied().unwrap_or(1);
        let mover = Seat::making(self.move_index);
        let mark = SIDE_MARKS[mover.0];
        let better = |step| {
            tr!(
                language,
                "review-better",
                better = label(from, step, language)
            )
        };
        match self.finding {
            Finding::StillThere(step) => lines([
                tr!(language, "review-still-there", from = from),
                better(step),
            ]),
            Finding::StillWinning => tr!(language, "review-still-winning", from = from),
            Finding::Mistake {
                played,
                better: step,
                ref cost,
            } => {
                let played = label(from, played, language);
                let verdict = match cost {
                    Cost::Loss => tr!(language, "review-threw-away", mark = mark, played = played),
                    Cost::Draw => tr!(language, "review-passed-up", mark = mark, played = played),
                    Cost::Unknown => tr!(
                        language,
                        "review-left-for-unknown",
                        mark = mark,
                        played = played
                    ),
                };
                lines([
                    tr!(
                        language,
                        "review-heading",
                        number = self.move_index + 1,
                        from = from
                    ),
                    verdict,
                    better(step),
                ])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::game::Forfeit;
    use crate::rules::choice::Pick;

    #[test]
    fn a_move_from_a_proven_win_to_an_unsolved_number_is_not_called_a_loss() {
        let [played, better] = Pick::BOTH.map(Pick::step);
        let ending = Ending::Forfeited {
            loser: Seat(0),
            how: Forfeit::Resigned,
        };
        let review = Review::of(&[played], ending, |moves| {
            [Prospect::WinsWith(better), Prospect::Unknown][moves]
        })
        .unwrap();
        assert_eq!(
            review.finding,
            Finding::Mistake {
                played,
                better,
                cost: Cost::Unknown
            }
        );
        assert!(
            review
                .message(&[21, 31], Language::ENGLISH)
                .contains("`3n−1 → 31` left a sure win for the unknown")
        );
        for language in Language::all() {
            let message = review.message(&[21, 31], language);
            assert!(
                message.contains("`3n−1 → 31`") && message.contains("`3n+1 → 1`"),
                "{message}"
            );
        }
    }
}
