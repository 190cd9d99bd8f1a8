//! The state and moves of 3-6-9.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::terms::TableTerms;
use crate::games::game::{Forfeit, GameOutcome, IllegalMove, Rules, Seat};
use crate::protocol::score::Score;
use crate::rules::clap::{ClapRules, three_six_nine};

/// The last number of the count. The game stops here because, under the Korean rules, 300 to 399 would be
/// nothing but claps.
pub const GOAL: u32 = 299;
const CALLS_REMEMBERED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub rules: ClapRules,
    is_relaxed: bool,
    pub players: usize,
    /// The number to be called next. The board never shows it.
    pub due: u32,
    /// The seats that have yet to call in this round, in reverse order: the last entry is the seat whose turn
    /// it is.
    round: Vec<Seat>,
    /// The last few calls, oldest first.
    pub heard: Vec<Called>,
    pub exits: Vec<Exit>,
    thinking: Duration,
    anyone_called: bool,
    /// The seats that have made at least one call.
    callers: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Called {
    pub seat: Seat,
    pub number: u32,
    /// How many times the player clapped. It is zero if they spoke the number, and `None` if they ran out of
    /// time.
    pub claps: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Exit {
    Missed(Called),
    Resigned(Seat),
}

impl Exit {
    pub fn seat(self) -> Seat {
        match self {
            Exit::Missed(Called { seat, .. }) | Exit::Resigned(seat) => seat,
        }
    }
}

impl Count {
    pub fn new(terms: TableTerms, players: usize, random: &mut Rng) -> Self {
        let mut count = Self {
            rules: terms.rules(),
            is_relaxed: terms.is_relaxed(),
            players,
            due: 1,
            round: Vec::new(),
            heard: Vec::new(),
            exits: Vec::new(),
            thinking: Duration::ZERO,
            anyone_called: false,
            callers: Vec::new(),
        };
        count.refill_round(random);
        count
    }

    pub fn max_claps(&self) -> usize {
        if self.rules == ClapRules::Korean {
            2
        } else {
            1
        }
    }

    pub fn still_in(&self) -> Vec<Seat> {
        (0..self.players)
            .map(Seat)
            .filter(|&seat| self.is_in(seat))
            .collect()
    }

    pub fn is_right(&self, heard: Called) -> bool {
        heard.claps == Some(three_six_nine(heard.number.into(), self.rules).claps())
    }

    /// Records the call of the player whose turn it is, puts them out if it is wrong, and moves on to the
    /// next number. `claps` is `None` for a timeout.
    ///
    /// The count moves on after a wrong call too. The board names the number that was missed, so it would
    /// give the answer away if that number were still due.
    fn hear(&mut self, claps: Option<usize>, random: &mut Rng) {
        let heard = Called {
            seat: self.turn(),
            number: self.due,
            claps,
        };
        if !self.is_right(heard) {
            self.exits.push(Exit::Missed(heard));
        }
        self.heard.push(heard);
        self.heard
            .drain(..self.heard.len().saturating_sub(CALLS_REMEMBERED));
        self.due += 1;
        self.round.pop();
        self.refill_round(random);
    }

    /// Begins a new round if the current one is over. At a brisk table each round is shuffled, because in a
    /// fixed order every third seat would only ever clap, and the order is adjusted so that nobody calls
    /// twice running. A relaxed table keeps the order of the seats.
    fn refill_round(&mut self, random: &mut Rng) {
        if self.round.is_empty() {
            self.round = self.still_in();
            if self.is_relaxed {
                self.round.reverse()
            } else {
                random.shuffle(&mut self.round)
            }
        }
        let on_call = self.round.len().saturating_sub(1);
        let calls_twice_running = self
            .heard
            .last()
            .is_some_and(|last| last.seat == self.turn());
        if calls_twice_running && on_call > 0 && !self.is_relaxed {
            self.round.swap(on_call, random.usize(..on_call));
        }
    }
}

impl Rules for Count {
    fn outcome(&self) -> Option<GameOutcome> {
        let left = self.still_in();
        let is_solo = self.players == 1;
        let fewest_to_go_on = if is_solo { 1 } else { 2 };
        if self.due <= GOAL && left.len() >= fewest_to_go_on {
            return None;
        }
        let missed = self
            .exits
            .iter()
            .filter(|exit| matches!(exit, Exit::Missed(_)))
            .count() as u32;
        if !self.anyone_called && (is_solo || missed > 0) {
            return Some(GameOutcome::Void);
        }
        if is_solo {
            return Some(GameOutcome::Solo(Score {
                count: self.due - 1 - missed,
                time: self.thinking,
            }));
        }
        Some(GameOutcome::Won(left))
    }

    fn turn(&self) -> Seat {
        self.round.last().copied().unwrap_or(Seat(0))
    }

    /// Returns the time for this call: 15 seconds at first, and one second less for every ten numbers, down
    /// to 8. A relaxed table has 60 seconds throughout.
    fn clock(&self) -> Duration {
        if self.is_relaxed {
            return Duration::from_secs(60);
        }
        let tens = u64::from(self.due / 10);
        Duration::from_secs(15u64.saturating_sub(tens).max(8))
    }

    /// Allows two seconds beyond the clock, which players on slow phones need.
    fn grace(&self) -> Duration {
        Duration::from_secs(2)
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.exits.iter().all(|exit| exit.seat() != seat)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.callers.contains(&seat)
    }

    fn play(&mut self, claps: usize, took: Duration, random: &mut Rng) -> Result<(), IllegalMove> {
        if claps > self.max_claps() {
            return Err(IllegalMove);
        }
        let seat = self.turn();
        self.anyone_called = true;
        if !self.has_moved(seat) {
            self.callers.push(seat);
        }
        self.hear(Some(claps), random);
        if self.is_in(seat) {
            self.thinking += took;
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, how: Forfeit, random: &mut Rng) {
        if how == Forfeit::TimedOut {
            self.hear(None, random);
            return;
        }
        let was_due = seat == self.turn();
        self.exits.push(Exit::Resigned(seat));
        self.round.retain(|&waiting| waiting != seat);
        if was_due {
            self.refill_round(random);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::score::Score;

    fn call_right(count: &mut Count, random: &mut Rng) {
        let claps = three_six_nine(count.due.into(), count.rules).claps();
        count.play(claps, Duration::from_secs(1), random).unwrap();
    }

    #[test]
    fn each_round_is_shuffled_with_nobody_twice_in_a_row_up_to_a_shared_win() {
        let mut random = Rng::with_seed(1);
        for players in 2..=10 {
            let mut count = Count::new(TableTerms::Brisk(ClapRules::Korean), players, &mut random);
            let mut order = Vec::new();
            while count.outcome().is_none() {
                order.push(count.turn().0);
                call_right(&mut count, &mut random);
            }
            assert_eq!(
                (order.len(), count.outcome()),
                (
                    299,
                    Some(GameOutcome::Won((0..players).map(Seat).collect()))
                )
            );
            assert!(order.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(
                order
                    .chunks_exact(players)
                    .all(|round| (0..players).all(|seat| round.contains(&seat)))
            );
            assert!(
                players == 2
                    || order
                        .chunks_exact(players)
                        .any(|round| round != &order[..players])
            );
        }
    }

    #[test]
    fn nobody_calls_twice_in_a_row_when_the_next_caller_resigns() {
        let mut random = Rng::with_seed(2);
        for calls in (1..8).cycle().take(200) {
            let mut count = Count::new(TableTerms::Brisk(ClapRules::Classic), 3, &mut random);
            (0..calls).for_each(|_| call_right(&mut count, &mut random));
            count.forfeit(count.turn(), Forfeit::Resigned, &mut random);
            assert_ne!(count.turn(), count.heard.last().unwrap().seat);
        }
    }

    #[test]
    fn alone_the_score_is_the_last_right_call_and_the_time_up_to_it() {
        let mut random = Rng::with_seed(3);
        let mut count = Count::new(TableTerms::Brisk(ClapRules::Classic), 1, &mut random);
        (0..11).for_each(|_| call_right(&mut count, &mut random));
        count.play(0, Duration::from_secs(5), &mut random).unwrap();
        assert_eq!(
            count.outcome(),
            Some(GameOutcome::Solo(Score {
                count: 11,
                time: Duration::from_secs(11)
            }))
        );
    }

    #[test]
    fn the_clock_shortens_from_15_to_8_seconds() {
        let count = Count::new(
            TableTerms::Brisk(ClapRules::Classic),
            1,
            &mut Rng::with_seed(4),
        );
        let clocks = [1, 9, 10, 69, 70, 299].map(|due| {
            Count {
                due,
                ..count.clone()
            }
            .clock()
            .as_secs()
        });
        assert_eq!(clocks, [15, 15, 14, 9, 8, 8]);
    }
}
