//! The state and moves of the Choice Chase.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::chase::common::{ChaseTerms, Ending};
use crate::games::game::{Forfeit, IllegalMove, Outcome, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::choice::{Pick, smaller, wins_at_once};
use crate::rules::solver::{Analysis, Verdict, interesting_starts};

pub const MAX_MOVES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    terms: ChaseTerms,
    start: u32,
    pub picks: Vec<Pick>,
    forfeit: Option<(Seat, Forfeit)>,
    /// After how many moves the hard bot proved a win. It keeps to that proof, because a fresh
    /// search at each move could find another each time and go round in circles.
    proved_at: Option<usize>,
}

/// A move that gave up a proven win.
#[derive(Debug, PartialEq)]
pub struct Blunder {
    pub move_index: usize,
    pub from: u128,
    pub played: Pick,
    /// False if the solver could not tell where the move played would lead.
    pub is_proven_loss: bool,
}

impl Choice {
    pub fn new(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        let start = terms.start.unwrap_or_else(|| {
            let hard_bot = players.iter().position(|&player| player == Player::Bot(Difficulty::Hard));
            let starts = interesting_starts(hard_bot.map_or_else(|| random.bool(), |seat| seat != 0));
            starts[random.usize(..starts.len())]
        });
        Self { terms, start, picks: Vec::new(), forfeit: None, proved_at: None }
    }

    /// The numbers so far, from the start.
    pub fn path(&self) -> Vec<u128> {
        let mut picks = self.picks.iter();
        std::iter::successors(Some(self.start.into()), |&n| picks.next()?.apply(n)).collect()
    }

    pub fn number(&self) -> u128 {
        self.path().pop().unwrap_or(1)
    }

    /// How often this number has come up with this player to move.
    pub fn times_seen(&self) -> usize {
        let number = self.number();
        self.path().into_iter().rev().step_by(2).filter(|&n| n == number).count()
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::common(&self.path(), self.forfeit).or_else(|| match (self.times_seen(), self.picks.len()) {
            (3.., _) => Some(Ending::Repetition),
            (_, MAX_MOVES..) => Some(Ending::MoveLimit),
            _ => None,
        })
    }

    /// The last move by anyone but the winner that gave up a proven win.
    pub fn last_blunder(&self, winner: Option<Seat>) -> Option<Blunder> {
        let moves: Vec<(u128, &Pick)> = self.path().into_iter().zip(&self.picks).collect();
        let candidates = moves.into_iter().enumerate().rev().filter(|&(index, _)| Some(Seat::making(index)) != winner);
        // Each search is cheap, but a game of huge numbers would spend a whole budget on every move.
        let mut failed_searches = 0;
        let mut after = |n, pick: Pick| {
            let next = pick.apply(n)?;
            let analysis = if failed_searches < 8 { Analysis::of(next) } else { Analysis::default() };
            failed_searches += usize::from(analysis.verdict(next) == Verdict::Unknown);
            Some(analysis.verdict(next))
        };
        candidates.into_iter().find_map(|(move_index, (from, &played))| {
            let Verdict::Loses(moves) = after(from, played.other())? else { return None };
            let verdict = after(from, played)?;
            let blunder = Blunder { move_index, from, played, is_proven_loss: verdict != Verdict::Unknown };
            (move_index + usize::from(moves) < MAX_MOVES && !matches!(verdict, Verdict::Loses(_))).then_some(blunder)
        })
    }

    fn hard_pick(&mut self) -> Pick {
        let (path, n) = (self.path(), self.number());
        let fresh = Analysis::of(n);
        let kept = self.proved_at.and_then(|moves| path.get(moves)).map(|&root| Analysis::of(root));
        match (kept.as_ref().map(|kept| (kept, kept.verdict(n))), fresh.verdict(n)) {
            (Some((_, Verdict::Wins(old))), Verdict::Wins(new)) if new < old => {}
            (Some((kept, Verdict::Wins(_))), _) => return kept.best_move(n),
            _ => {}
        }
        self.proved_at = matches!(fresh.verdict(n), Verdict::Wins(_)).then_some(self.picks.len());
        fresh.best_move(n)
    }
}

impl Rules for Choice {
    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    fn turn(&self) -> Seat {
        Seat::making(self.picks.len())
    }

    fn clock(&self) -> Duration {
        self.terms.clock()
    }

    fn play(&mut self, option: usize, _took: Duration, _random: &mut Rng) -> Result<(), IllegalMove> {
        self.picks.push(*Pick::BOTH.get(option).ok_or(IllegalMove)?);
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, how: Forfeit, _random: &mut Rng) {
        self.forfeit = Some((seat, how));
    }

    fn bot_move(&mut self, difficulty: Difficulty, random: &mut Rng) -> Option<usize> {
        let n = self.number();
        let pick = match difficulty {
            Difficulty::Hard => self.hard_pick(),
            // Like a beginner, it takes a win that it is handed and otherwise mostly heads down.
            Difficulty::Easy if wins_at_once(n) || random.u8(..5) > 0 => smaller(n),
            Difficulty::Easy => smaller(n).other(),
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
        Choice::new(ChaseTerms { start, clock_seconds: 60 }, &players, random)
    }

    fn played(start: u32, picks: &[Pick]) -> Choice {
        Choice { picks: picks.into(), ..deal(Some(start), [HUMAN; 2], &mut Rng::with_seed(0)) }
    }

    fn play_out(
        game: &mut Choice,
        bot: (Seat, Difficulty),
        random: &mut Rng,
        human: fn(u128, &mut Rng) -> Pick,
    ) -> Outcome {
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
        assert_eq!(played(5, &[Pick::Minus; 4]).outcome(), Some(Outcome::Draw));
        // 17 comes round every seven moves, so with the same player to move every fourteen.
        assert_eq!(played(17, &[Pick::Minus; 14]).outcome(), None);
        assert_eq!(played(17, &[Pick::Minus; 28]).times_seen(), 3);
    }

    #[test]
    fn the_hundredth_move_draws_with_numbers_past_64_bits() {
        let mut game = played(9999, &[]);
        while game.outcome().is_none() {
            game.picks.push(smaller(game.number()).other());
        }
        assert_eq!((game.picks.len(), game.outcome()), (100, Some(Outcome::Draw)));
        assert!(game.number() > u64::MAX.into());
    }

    #[test]
    fn random_starts_are_fair_between_people_and_winnable_against_hard() {
        let mut random = Rng::with_seed(1);
        let mut first_player_wins = |players| {
            let is_won = |n| matches!(Analysis::of(n).verdict(n), Verdict::Wins(_));
            (0..1000).filter(|_| is_won(deal(None, players, &mut random).number())).count()
        };
        assert!((450..550).contains(&first_player_wins([HUMAN, HUMAN])));
        assert_eq!([first_player_wins([HUMAN, HARD]), first_player_wins([HARD, HUMAN])], [1000, 0]);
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
                let outcome = play_out(&mut played(start, &[]), (seat, Difficulty::Hard), &mut random, defence);
                assert_eq!(outcome, Outcome::Won(vec![seat]), "from {start}");
            }
        }
    }

    #[test]
    fn hard_resists_for_as_long_as_it_can() {
        // 23 is lost in six moves (OEIS A005698).
        let mut game = played(23, &[]);
        play_out(&mut game, (Seat(0), Difficulty::Hard), &mut Rng::with_seed(3), |n, _| Analysis::of(n).best_move(n));
        assert_eq!(game.picks.len(), 6);
    }

    #[test]
    fn a_newcomer_who_looks_one_move_ahead_beats_easy_more_often_than_not() {
        let kind_a_win = |n, random: &mut Rng| if wins_at_once(n) { smaller(n) } else { any_move(n, random) };
        let also_gives_none = |n, random: &mut Rng| match any_move(n, random) {
            _ if wins_at_once(n) => smaller(n),
            pick if wins_at_once(pick.apply(n).unwrap()) => pick.other(),
            pick => pick,
        };
        let mut random = Rng::with_seed(4);
        for newcomer in [kind_a_win, also_gives_none] {
            let wins = (0..2000).map(Seat::making).filter(|&bot| {
                let mut game = deal(None, [HUMAN; 2], &mut random);
                play_out(&mut game, (bot, Difficulty::Easy), &mut random, newcomer)
                    == Outcome::Won(vec![bot.opponent()])
            });
            let wins = wins.count();
            println!("the newcomer won {wins} of 2000");
            assert!((1050..1900).contains(&wins), "{wins}");
        }
    }

    #[test]
    fn the_review_finds_the_move_that_threw_the_win_away() {
        // 15 → 11 → 1, where 15 → 23 would have won.
        let blunder = Blunder { move_index: 0, from: 15, played: Pick::Minus, is_proven_loss: true };
        assert_eq!(played(15, &[Pick::Minus; 2]).last_blunder(Some(Seat(1))), Some(blunder));
        // 7 → 11 → 1 was lost from the start.
        assert_eq!(played(7, &[Pick::Plus, Pick::Minus]).last_blunder(Some(Seat(1))), None);
    }
}
