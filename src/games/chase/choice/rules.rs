//! The state and moves of the Choice Chase.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::chase::ending::Ending;
use crate::games::chase::terms::{ChaseTerms, favours_first_player};
use crate::games::game::{Forfeit, GameOutcome, IllegalMove, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::choice::{Pick, smaller, wins_at_once};
use crate::rules::solver::{Analysis, Verdict, interesting_starts};
use crate::rules::step::Step;

pub const MAX_MOVES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    terms: ChaseTerms,
    start: u32,
    pub picks: Vec<Pick>,
    forfeit: Option<(Seat, Forfeit)>,
    /// The number of moves that had been made when the hard bot proved its win, if it has proved one. The bot
    /// keeps to that proof until it finds a shorter one, because a fresh search at each move could find a
    /// different proof each time, and so go round in circles.
    proved_at: Option<usize>,
}

impl Choice {
    pub fn new(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        let start = terms.start.unwrap_or_else(|| {
            let starts = interesting_starts(favours_first_player(players, random));
            starts[random.usize(..starts.len())]
        });
        Self {
            terms,
            start,
            picks: Vec::new(),
            forfeit: None,
            proved_at: None,
        }
    }

    /// The numbers so far, from the start.
    pub fn path(&self) -> Vec<u128> {
        let mut picks = self.picks.iter();
        std::iter::successors(Some(self.start.into()), |&n| picks.next()?.apply(n)).collect()
    }

    pub fn number(&self) -> u128 {
        self.path().pop().unwrap_or(1)
    }

    /// Counts how often the current number has come up with the same player to move, including this time.
    pub fn times_seen(&self) -> usize {
        let number = self.number();
        self.path()
            .into_iter()
            .rev()
            .step_by(2)
            .filter(|&n| n == number)
            .count()
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some(ending) = Ending::common(&self.path(), self.forfeit) {
            Some(ending)
        } else if self.times_seen() >= 3 {
            Some(Ending::Repetition)
        } else if self.picks.len() >= MAX_MOVES {
            Some(Ending::MoveLimit)
        } else {
            None
        }
    }

    /// Returns a copy of this game with `steps` in place of its own moves, and with no forfeit.
    pub fn with_steps(&self, steps: &[Step]) -> Self {
        let pick = |&step: &Step| Pick::BOTH.into_iter().find(|pick| pick.step() == step);
        Self {
            terms: self.terms,
            start: self.start,
            picks: steps.iter().filter_map(pick).collect(),
            forfeit: None,
            proved_at: None,
        }
    }

    /// Chooses the easy bot's move. Like a beginner, the bot makes 1 when it can, and otherwise takes the
    /// smaller number four times in five.
    fn easy_pick(&self, random: &mut Rng) -> Pick {
        let n = self.number();
        if wins_at_once(n) || random.u8(..5) > 0 {
            smaller(n)
        } else {
            smaller(n).other()
        }
    }

    fn hard_pick(&mut self) -> Pick {
        let n = self.number();
        let fresh = Analysis::of(n);
        if let Some(kept) = self.kept_proof()
            && let Verdict::Wins(kept_length) = kept.verdict(n)
        {
            let is_fresh_shorter =
                matches!(fresh.verdict(n), Verdict::Wins(length) if length < kept_length);
            if !is_fresh_shorter {
                return kept.best_move(n);
            }
        }
        self.proved_at = match fresh.verdict(n) {
            Verdict::Wins(_) => Some(self.picks.len()),
            _ => None,
        };
        fresh.best_move(n)
    }

    fn kept_proof(&self) -> Option<Analysis> {
        let root = *self.path().get(self.proved_at?)?;
        Some(Analysis::of(root))
    }
}

impl Rules for Choice {
    fn outcome(&self) -> Option<GameOutcome> {
        self.ending().map(Ending::outcome)
    }

    fn turn(&self) -> Seat {
        Seat::making(self.picks.len())
    }

    fn clock(&self) -> Duration {
        self.terms.clock()
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.picks.len() > seat.0
    }

    fn play(
        &mut self,
        option: usize,
        _took: Duration,
        _random: &mut Rng,
    ) -> Result<(), IllegalMove> {
        self.picks.push(*Pick::BOTH.get(option).ok_or(IllegalMove)?);
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, how: Forfeit, _random: &mut Rng) {
        self.forfeit = Some((seat, how));
    }

    fn bot_move(&mut self, difficulty: Difficulty, random: &mut Rng) -> Option<usize> {
        let pick = match difficulty {
            Difficulty::Hard => self.hard_pick(),
            Difficulty::Easy => self.easy_pick(random),
        };
        Pick::BOTH.iter().position(|&option| option == pick)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::ids::UserId;
    use crate::protocol::player::{Difficulty, Player};

    const HUMAN: Player = Player::Human(UserId(1));
    const HARD: Player = Player::Bot(Difficulty::Hard);

    fn deal(start: Option<u32>, players: [Player; 2], random: &mut Rng) -> Choice {
        Choice::new(
            ChaseTerms {
                start,
                ..ChaseTerms::default()
            },
            &players,
            random,
        )
    }

    fn played(start: u32, picks: &[Pick]) -> Choice {
        Choice {
            picks: picks.into(),
            ..deal(Some(start), [HUMAN; 2], &mut Rng::with_seed(0))
        }
    }

    fn play_out(
        game: &mut Choice,
        bot: (Seat, Difficulty),
        random: &mut Rng,
        human: fn(u128, &mut Rng) -> Pick,
    ) -> GameOutcome {
        loop {
            if let Some(outcome) = game.outcome() {
                return outcome;
            } else if game.turn() == bot.0 {
                let option = game.bot_move(bot.1, random).unwrap();
                game.play(option, Duration::ZERO, random).unwrap();
            } else {
                game.picks.push(human(game.number(), random));
            }
        }
    }

    fn any_move(_: u128, random: &mut Rng) -> Pick {
        Pick::BOTH[random.usize(..2)]
    }

    #[test]
    fn a_third_repetition_draws() {
        // 5 → 7 → 5 → 7 → 5
        assert_eq!(played(5, &[Pick::Minus; 3]).outcome(), None);
        assert_eq!(
            played(5, &[Pick::Minus; 4]).outcome(),
            Some(GameOutcome::Draw)
        );
        // 17 comes up again every seven moves, and so every fourteen with the same player to move.
        assert_eq!(played(17, &[Pick::Minus; 14]).outcome(), None);
        assert_eq!(played(17, &[Pick::Minus; 28]).times_seen(), 3);
    }

    #[test]
    fn the_hundredth_move_draws_with_numbers_past_64_bits() {
        let mut game = played(9999, &[]);
        while game.outcome().is_none() {
            game.picks.push(smaller(game.number()).other());
        }
        assert_eq!(
            (game.picks.len(), game.outcome()),
            (100, Some(GameOutcome::Draw))
        );
        assert!(game.number() > u64::MAX.into());
    }

    #[test]
    fn random_starts_are_fair_between_people_and_winnable_against_hard() {
        let mut random = Rng::with_seed(1);
        let mut first_player_wins = |players| {
            let is_won = |n| matches!(Analysis::of(n).verdict(n), Verdict::Wins(_));
            let starts = (0..1000).map(|_| deal(None, players, &mut random).number());
            starts.filter(|&start| is_won(start)).count()
        };
        assert!((450..550).contains(&first_player_wins([HUMAN, HUMAN])));
        assert_eq!(
            [
                first_player_wins([HUMAN, HARD]),
                first_player_wins([HARD, HUMAN])
            ],
            [1000, 0]
        );
    }

    #[test]
    fn hard_turns_every_proven_win_into_a_win() {
        let mut random = Rng::with_seed(2);
        let above_the_table: Vec<u32> = (0..60).map(|_| random.u32(1 << 20..) | 1).collect();
        for start in (3..10_000).step_by(2).chain(above_the_table) {
            let seat = match Analysis::of(start.into()).verdict(start.into()) {
                Verdict::Wins(..=100) => Seat(0),
                Verdict::Loses(..=100) if start < 10_000 => Seat(1),
                _ => continue,
            };
            for defence in [any_move, |n, _: &mut Rng| Analysis::of(n).best_move(n)] {
                let outcome = play_out(
                    &mut played(start, &[]),
                    (seat, Difficulty::Hard),
                    &mut random,
                    defence,
                );
                assert_eq!(outcome, GameOutcome::Won(vec![seat]), "from {start}");
            }
        }
    }

    #[test]
    fn hard_resists_for_as_long_as_it_can() {
        // 23 is lost in six moves (OEIS A005698).
        let mut game = played(23, &[]);
        play_out(
            &mut game,
            (Seat(0), Difficulty::Hard),
            &mut Rng::with_seed(3),
            |n, _| Analysis::of(n).best_move(n),
        );
        assert_eq!(game.picks.len(), 6);
    }

    #[test]
    fn a_newcomer_who_looks_one_move_ahead_beats_easy_more_often_than_not() {
        let takes_a_win = |n, random: &mut Rng| {
            if wins_at_once(n) {
                smaller(n)
            } else {
                any_move(n, random)
            }
        };
        let also_gives_none = |n, random: &mut Rng| {
            let pick = any_move(n, random);
            if wins_at_once(n) {
                smaller(n)
            } else if wins_at_once(pick.apply(n).unwrap()) {
                pick.other()
            } else {
                pick
            }
        };
        let mut random = Rng::with_seed(4);
        for newcomer in [takes_a_win, also_gives_none] {
            let wins = (0..2000).map(Seat::making).filter(|&bot| {
                let mut game = deal(None, [HUMAN; 2], &mut random);
                play_out(&mut game, (bot, Difficulty::Easy), &mut random, newcomer)
                    == GameOutcome::Won(vec![bot.opponent()])
            });
            let wins = wins.count();
            println!("the newcomer won {wins} of 2000");
            assert!((1050..1900).contains(&wins), "{wins}");
        }
    }
}
