//! The result's review: the move that decided a game, the win that was still there, or that there never was one.

use super::ending::Ending;
use super::wording::label;
use crate::chart::SIDE_MARKS;
use crate::games::game::{Outcome, Seat};
use crate::protocol::player::Player;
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
    /// The loser never had a proved win, and the winner had one at the start.
    LostFromStart { loser: Seat },
}

#[derive(Debug, PartialEq)]
pub enum Cost {
    Loss,
    Draw,
    Unknown,
}

impl Review {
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
        if let Ending::Forfeited { loser, .. } = ending
            && let Some(review) = Review::win_still_there(steps, loser, &mut prospect)
        {
            return Some(review);
        }
        if let Some(review) = Review::last_mistake(steps, winner, &mut prospect) {
            return Some(review);
        }
        Review::lost_from_start(winner?.opponent(), prospect(0))
    }

    fn win_still_there(
        steps: &[Step],
        loser: Seat,
        prospect: &mut impl FnMut(usize) -> Prospect,
    ) -> Option<Review> {
        let move_index = steps.len();
        let is_losers_turn = Seat::making(move_index) == loser;
        let finding = match prospect(move_index) {
            Prospect::WinsWith(step) if is_losers_turn => Finding::StillThere(step),
            Prospect::Loses if !is_losers_turn => Finding::StillWinning,
            _ => return None,
        };
        Some(Review {
            move_index,
            finding,
        })
    }

    /// The last time that anyone but the winner gave up a proved win.
    fn last_mistake(
        steps: &[Step],
        winner: Option<Seat>,
        prospect: &mut impl FnMut(usize) -> Prospect,
    ) -> Option<Review> {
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

    fn lost_from_start(loser: Seat, at_start: Prospect) -> Option<Review> {
        let proved_loser = match at_start {
            Prospect::Loses => Seat(0),
            Prospect::WinsWith(_) => Seat(1),
            Prospect::Drawn | Prospect::Unknown => return None,
        };
        if proved_loser != loser {
            return None;
        }
        Some(Review {
            move_index: 0,
            finding: Finding::LostFromStart { loser },
        })
    }

    pub fn message(&self, path: &[u128], players: &[Player], language: Language) -> String {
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
            // The bot needs no telling, and it would only belittle the win.
            Finding::LostFromStart { loser } if loser.player(players).bot().is_some() => {
                String::new()
            }
            Finding::LostFromStart { loser } => tr!(
                language,
                "review-lost-from-start",
                from = from,
                loser = SIDE_MARKS[loser.0],
                winner = SIDE_MARKS[loser.opponent().0]
            ),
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
                .message(&[21, 31], &[], Language::ENGLISH)
                .contains("`3n−1 → 31` left a sure win for the unknown")
        );
        for language in Language::all() {
            let message = review.message(&[21, 31], &[], language);
            assert!(
                message.contains("`3n−1 → 31`") && message.contains("`3n+1 → 1`"),
                "{message}"
            );
        }
    }
}
