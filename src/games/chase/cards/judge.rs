//! Judges lines of play in a game with cards, for the game's review.

use super::play::Play;
use super::rules::Cards;
use crate::games::chase::judge::Judge;
use crate::games::chase::review::Review;
use crate::games::game::{BoardView, Render};
use crate::protocol::player::Player;
use crate::rules::cards::Position;
use crate::rules::search::{Search, Searchable};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::Language;

struct CardsJudge {
    game: Cards,
    search: Search<Untimed>,
}

/// A position whose `moves_left` has been cleared, so that it compares equal when it comes up again later in
/// the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Untimed(Position);

impl Cards {
    /// Reviews the finished game. Returns `None` if the game is still running or is void.
    pub fn review(&self) -> Option<Review> {
        let judge = CardsJudge {
            game: self.clone(),
            search: Search::new(),
        };
        Review::of(Box::new(judge), self.play.steps.clone(), self.ending()?)
    }
}

impl Judge for CardsJudge {
    fn start(&self) -> u128 {
        self.game.play.deal.start.into()
    }

    fn options(&self, steps: &[Step]) -> Vec<Step> {
        let line = self.game.with_steps(steps);
        if line.ending().is_some() {
            return Vec::new();
        }
        line.play.position().mover.held.cards().collect()
    }

    fn verdict(&mut self, steps: &[Step]) -> Verdict {
        let line = self.game.with_steps(steps);
        let moves_left = match line.ending() {
            Some(_) => 0,
            None => line.play.position().moves_left.unwrap_or(u16::MAX),
        };
        self.search.verdict(&history(&line.play), moves_left)
    }

    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView {
        self.game.with_steps(steps).running(players, language)
    }
}

fn history(play: &Play) -> Vec<Untimed> {
    let untimed = |position| {
        Untimed(Position {
            moves_left: None,
            ..position
        })
    };
    play.positions().map(untimed).collect()
}

impl Searchable for Untimed {
    fn is_at_one(self) -> bool {
        self.0.is_at_one()
    }

    fn wins_at_once(self) -> bool {
        self.0.wins_at_once()
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.0.moves().map(|open| Untimed(open.next))
    }
}
