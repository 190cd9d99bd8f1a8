//! Judges lines of play in a game with cards.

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
    /// How many moves from the start the judge can see, or `None` if it sees to the end of the game.
    horizon: Option<u16>,
}

impl CardsJudge {
    /// Makes a judge whose every verdict is exact.
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            solver: Solver::default(),
            horizon: None,
        }
    }

    /// Makes a judge that sees only the first `moves` moves from the start. It is far quicker than an exact one,
    /// because it never has to prove a draw.
    pub fn short_sighted(deal: Deal, moves: u16) -> Self {
        Self {
            horizon: Some(moves),
            ..Self::new(deal)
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
        match self.horizon {
            Some(horizon) => {
                let ahead = horizon.saturating_sub(steps.len() as u16);
                self.solver.look_ahead(position, ahead)
            }
            None => self.solver.verdict(&positions, position),
        }
    }

    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView {
        board::view(&self.play(steps), players, language)
    }
}
