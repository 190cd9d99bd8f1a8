//! Turns a review into the sentences and chart marks of a game's result.

use super::{Review, TurningPoint};
use crate::chart::{Branch, Marks};
use crate::games::chase::ending::Remarks;
use crate::games::chase::wording::label;
use crate::games::game::{Seat, Study};
use crate::protocol::player::Player;
use crate::text::{Language, lines, tr};

impl Review {
    pub(in crate::games::chase) fn remarks(
        &mut self,
        players: &[Player],
        language: Language,
    ) -> Remarks {
        let points = self.turning_points();
        let mut sentences = Vec::new();
        for &point in &points {
            sentences.push(self.sentence(point, players, language));
        }
        // The result does not say that the bot was lost from the start, because that would only belittle the
        // player's win.
        if let Some(loser) = self.lost_from_start
            && loser.player(players).bot().is_none()
        {
            let winner = loser.opponent().player(players);
            let start = self.judge.start();
            sentences.push(tr!(
                language,
                "review-lost-from-start",
                from = start,
                winner = winner
            ));
        }
        let study = match (self.point_to_practise().is_none(), self.steps.is_empty()) {
            (false, _) => Study::TurningPoint,
            (true, false) => Study::Moves,
            (true, true) => Study::Nothing,
        };
        Remarks {
            why: lines(sentences),
            record: String::new(),
            marks: self.marks(),
            study,
        }
    }

    fn sentence(&mut self, point: TurningPoint, players: &[Player], language: Language) -> String {
        let before = &self.steps[..point.moves_before];
        let player = point.seat.player(players);
        // People count moves from 1.
        let number = point.moves_before + 1;
        let from = self.judge.number(before);
        let winner = point.seat.opponent().player(players);
        if Seat::making(point.moves_before) != point.seat {
            return tr!(
                language,
                "review-still-winning",
                winner = winner,
                player = player,
                number = number,
                from = from
            );
        }
        let better = self.judge.best_step(before);
        let better = better
            .map(|step| label(from, step, language))
            .unwrap_or_default();
        let Some(&played) = self.steps.get(point.moves_before) else {
            return tr!(
                language,
                "review-still-there",
                player = player,
                number = number,
                from = from,
                better = better
            );
        };
        let played = label(from, played, language);
        if Some(point) == self.missed_win {
            return tr!(
                language,
                "review-missed",
                player = player,
                number = number,
                from = from,
                played = played,
                better = better
            );
        }
        tr!(
            language,
            "review-went-wrong",
            player = player,
            number = number,
            from = from,
            played = played,
            winner = winner,
            better = better
        )
    }

    fn marks(&mut self) -> Marks {
        let branch = self.missed_win.map(|point| {
            let line = self.judge.best_line(&self.steps[..point.moves_before]);
            Branch {
                after_moves: point.moves_before,
                numbers: self.judge.path(&line).split_off(point.moves_before),
            }
        });
        Marks {
            branch,
            mistake: self.losing_move.map(|point| point.moves_before),
        }
    }
}
