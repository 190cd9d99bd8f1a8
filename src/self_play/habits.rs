//! Ways to play without thinking. A deal or a puzzle that one of them wins is not used.

use crate::games::chase::cards::CardsJudge;
use crate::games::chase::judge::Judge;
use crate::games::game::Seat;
use crate::rules::cards::{Deal, Move, Position};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Smallest,
    Largest,
    PlainFirst,
    PlainLast,
}

impl Habit {
    pub const ALL: [Habit; 4] = [
        Habit::Smallest,
        Habit::Largest,
        Habit::PlainFirst,
        Habit::PlainLast,
    ];

    /// Chooses this habit's move from `position`. Every habit makes 1 when it can, and avoids the moves that
    /// the board warns of unless there is no other. Returns `None` if the game is over.
    pub fn choose(self, position: Position) -> Option<Move> {
        let mut moves: Vec<Move> = position.moves().collect();
        match self {
            Habit::Smallest => {}
            Habit::Largest => moves.reverse(),
            Habit::PlainFirst => moves.sort_by_key(|open| open.card != Step::PLAIN),
            Habit::PlainLast => moves.sort_by_key(|open| open.card == Step::PLAIN),
        }
        let winning = moves.iter().find(|open| open.next.is_at_one());
        let safe = moves.iter().find(|open| !open.next.wins_unopposed());
        winning.or(safe).or(moves.first()).copied()
    }

    /// Whether a player in `seat` who follows this habit wins from `deal`, against the best defence.
    pub fn wins(self, deal: Deal, seat: Seat) -> bool {
        let mut judge = CardsJudge::new(deal);
        let mut steps = Vec::new();
        loop {
            judge.play_up_to_choice(&mut steps, seat);
            let Some(chosen) = self.choose(judge.play(&steps).position()) else {
                return judge.number(&steps) == 1 && Seat::making(steps.len()) != seat;
            };
            steps.push(chosen.card);
            if !matches!(judge.verdict(&steps), Verdict::Loses(_)) {
                return false;
            }
        }
    }
}
