//! The result's review: the move that decided a game, the win that was still there, or that there never was one.

use super::ending::{Ending, Remarks};
use super::wording::label;
use crate::chart::Branch;
use crate::games::game::{Outcome, Seat};
use crate::protocol::player::Player;
use crate::rules::step::Step;
use crate::text::{Language, lines, tr};

const NUMBERS_IN_LINE: usize = 18;

/// The prospects of the player to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Prospect {
    WinsWith(Step),
    Loses,
    /// Nothing is proved, or the rules would call a draw before the winner got there.
    Open,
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
    },
    /// The loser gave up with this winning move to hand.
    StillThere(Step),
    /// The loser gave up while every move of the opponent's lost.
    StillWinning,
    /// The loser never had a proved win, and the winner had one at the start.
    LostFromStart {
        loser: Seat,
    },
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
            if better != played && prospect(move_index + 1) != Prospect::Loses {
                let finding = Finding::Mistake { played, better };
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
            Prospect::Open => return None,
        };
        if proved_loser != loser {
            return None;
        }
        Some(Review {
            move_index: 0,
            finding: Finding::LostFromStart { loser },
        })
    }

    /// `best_line` gives the numbers of a perfect game from the position after so many moves.
    pub fn remarks(
        &self,
        path: &[u128],
        best_line: impl FnOnce(usize) -> Vec<u128>,
        players: &[Player],
        language: Language,
    ) -> Remarks {
        let from = path.get(self.move_index).copied().unwrap_or(1);
        let why = self.verdict(from, players, language);
        let (Finding::Mistake { better, .. } | Finding::StillThere(better)) = self.finding else {
            return Remarks {
                why,
                ..Remarks::default()
            };
        };
        let numbers = best_line(self.move_index);
        let way = tr!(
            language,
            "review-way-to-win",
            better = better.to_string(),
            line = language.path(&numbers, NUMBERS_IN_LINE)
        );
        Remarks {
            why: lines([why, way]),
            record: String::new(),
            branch: Some(Branch {
                after_moves: self.move_index,
                numbers,
            }),
        }
    }

    fn verdict(&self, from: u128, players: &[Player], language: Language) -> String {
        let mover = Seat::making(self.move_index);
        let player = mover.player(players);
        match self.finding {
            Finding::Mistake { played, .. } => tr!(
                language,
                "review-missed",
                player = player,
                from = from,
                played = label(from, played, language)
            ),
            Finding::StillThere(_) => {
                tr!(language, "review-still-there", player = player, from = from)
            }
            Finding::StillWinning => tr!(
                language,
                "review-still-winning",
                player = mover.opponent().player(players),
                from = from
            ),
            // The bot needs no telling, and it would only belittle the win.
            Finding::LostFromStart { loser } if loser.player(players).bot().is_some() => {
                String::new()
            }
            Finding::LostFromStart { loser } => tr!(
                language,
                "review-lost-from-start",
                from = from,
                winner = loser.opponent().player(players)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::game::Forfeit;
    use crate::protocol::ids::UserId;
    use crate::rules::choice::Pick;

    #[test]
    fn a_move_from_a_proved_win_to_an_unsolved_number_is_a_missed_win_with_its_line() {
        let [played, better] = Pick::BOTH.map(Pick::step);
        let ending = Ending::Forfeited {
            loser: Seat(0),
            how: Forfeit::Resigned,
        };
        let prospects = [Prospect::WinsWith(better), Prospect::Open];
        let review = Review::of(&[played], ending, |moves| prospects[moves]).unwrap();
        let players = [Player::Human(UserId(1))];
        let remarks = review.remarks(&[21, 31], |_| vec![21, 1], &players, Language::ENGLISH);
        assert_eq!(
            remarks.why,
            "<@1> had a forced win at 21, but played `3n−1 → 31`.\n✅ `3n+1` wins: 21 → 1"
        );
        assert_eq!(remarks.branch.unwrap().numbers, [21, 1]);
    }
}
