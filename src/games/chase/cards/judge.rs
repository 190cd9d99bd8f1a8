//! Judges lines of play in a game with cards. Every verdict is exact.

use super::board;
use super::play::Play;
use crate::games::chase::judge::Judge;
use crate::games::game::BoardView;
use crate::protocol::player::Player;
use crate::rules::cards::{Deal, Solver};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::Language;

pub struct CardsJudge {
    deal: Deal,
    solver: Solver,
}

impl CardsJudge {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            solver: Solver::default(),
        }
    }

    pub fn play(&self, steps: &[Step]) -> Play {
        Play {
            deal: self.deal,
            steps: steps.into(),
        }
    }
}

impl Judge for CardsJudge {
    fn start(&self) -> u128 {
        self.deal.start.into()
    }

    fn options(&self, steps: &[Step]) -> Vec<Step> {
        let play = self.play(steps);
        if play.position().is_over() || play.is_drawn_by_repetition() {
            return Vec::new();
        }
        play.position().mover.held.cards().collect()
    }

    fn verdict(&mut self, steps: &[Step]) -> Verdict {
        let mut positions = Vec::from_iter(self.play(steps).positions());
        let position = positions.pop().unwrap_or(self.deal.position());
        self.solver.verdict(&positions, position)
    }

    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView {
        board::view(&self.play(steps), players, language)
    }
}
