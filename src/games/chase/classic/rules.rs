//! The state and moves of the classic Chase.

use std::cmp::Ordering;
use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::chase::ending::Ending;
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::{Forfeit, GameOutcome, IllegalMove, Rules, Seat};
use crate::games::kind::Pace;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::collatz::path;

pub const LIVES: usize = 3;
const EASY_BOT_SLIPS_ONE_IN: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classic {
    terms: ChaseTerms,
    start: u32,
    pub moves: usize,
    /// The numbers on the buttons. They stay the same after a slip (a wrong answer), because a player could
    /// find the answer by comparing two different sets.
    pub options: [u64; 4],
    pub slips: Vec<Slip>,
    /// The time that each player has spent on their moves, indexed by seat. It is `None` in a slow game, and
    /// in a game that began under database format 1.
    pub thinking: Option<[Duration; 2]>,
    forfeit: Option<(Seat, Forfeit)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub move_index: usize,
    pub tried: u64,
}

/// The starts from which a random one is picked: those below 10,000 that last 8 to 24 moves, and in which
/// each side takes 3n+1 at least twice. The second player wins the starts at index 0, and the first player
/// those at index 1.
static FAIR_STARTS: LazyLock<[Vec<u32>; 2]> = LazyLock::new(|| {
    let mut starts = [Vec::new(), Vec::new()];
    for start in 2..10_000u32 {
        let numbers: Vec<u64> = path(start.into())
            .take_while(|&n| n != 1)
            .take(25)
            .collect();
        let odd_steps = |seat| {
            numbers
                .iter()
                .skip(seat)
                .step_by(2)
                .filter(|&n| n % 2 == 1)
                .count()
        };
        if (8..=24).contains(&numbers.len()) && odd_steps(0) >= 2 && odd_steps(1) >= 2 {
            starts[numbers.len() % 2].push(start);
        }
    }
    starts
});

impl Classic {
    /// Begins a game from the start in `terms`, or else from a random one. Against the bot, the random start
    /// is one that the human wins by making no slips.
    pub fn new(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        let start = terms.start.unwrap_or_else(|| {
            let first_wins = match players.iter().position(|player| player.bot().is_some()) {
                Some(bots_seat) => bots_seat != 0,
                None => random.bool(),
            };
            let starts = &FAIR_STARTS[usize::from(first_wins)];
            starts[random.usize(..starts.len())]
        });
        Self::from_start(start, terms, random)
    }

    fn from_start(start: u32, terms: ChaseTerms, random: &mut Rng) -> Self {
        let mut game = Self {
            terms,
            start,
            moves: 0,
            options: [0; 4],
            slips: Vec::new(),
            thinking: (terms.pace == Pace::Live).then(Default::default),
            forfeit: None,
        };
        game.options = options_around(game.answer(), random);
        game
    }

    /// The numbers so far, from the start.
    pub fn path(&self) -> Vec<u128> {
        path(self.start.into())
            .take(self.moves + 1)
            .map(u128::from)
            .collect()
    }

    pub fn answer(&self) -> u64 {
        path(self.start.into()).nth(self.moves + 1).unwrap_or(1)
    }

    pub fn lives(&self, seat: Seat) -> usize {
        LIVES.saturating_sub(
            self.slips
                .iter()
                .filter(|slip| Seat::making(slip.move_index) == seat)
                .count(),
        )
    }

    pub fn was_tried(&self, number: u64) -> bool {
        self.slips
            .iter()
            .any(|slip| slip.move_index == self.moves && slip.tried == number)
    }

    pub fn ending(&self) -> Option<Ending> {
        let mover = self.turn();
        match Ending::common(&self.path(), self.forfeit) {
            Some(Ending::NeverBegun { absent }) if self.has_moved(absent) => {
                Some(Ending::Forfeited {
                    loser: absent,
                    how: Forfeit::TimedOut,
                })
            }
            None if self.lives(mover) == 0 => Some(Ending::OutOfLives { loser: mover }),
            common => common,
        }
    }

    /// Returns the seat that played better: the one with fewer slips, or else the one that took less time.
    /// Times count only if they were recorded and neither player is the bot. Returns `None` for a tie.
    pub fn sharper(&self, players: &[Player]) -> Option<Seat> {
        let is_timed = players.iter().all(|player| player.bot().is_none());
        let [first, second] = self.thinking.filter(|_| is_timed).unwrap_or_default();
        let by_slips = self.lives(Seat(0)).cmp(&self.lives(Seat(1)));
        match by_slips.then(second.cmp(&first)) {
            Ordering::Greater => Some(Seat(0)),
            Ordering::Less => Some(Seat(1)),
            Ordering::Equal => None,
        }
    }
}

/// Returns the four numbers for the buttons, shuffled: `answer`, `answer` with a slip in its last digit, with
/// a slip in carrying, and with both slips together.
///
/// Each slip goes up or down at random, so the four numbers make the same pattern whichever of them is right.
/// The exception is an answer under 4, which has no room below it, so its options are always 1 to 4.
fn options_around(answer: u64, random: &mut Rng) -> [u64; 4] {
    // From 7 up, both slips are even, so that every option has the answer's parity. 3n+1 is always even, so a
    // player could rule out odd options without working anything out.
    let (last, carry) = match answer {
        ..7 => (1, 2),
        7..30 => (2, 4),
        30..500 => (2, 10),
        _ => (2, [10, 100][random.usize(..2)]),
    };
    let lowest = if answer < 4 {
        1
    } else {
        answer - last * random.u64(0..2) - carry * random.u64(0..2)
    };
    let mut options = [0, last, carry, last + carry].map(|offset| lowest + offset);
    random.shuffle(&mut options);
    options
}

impl Rules for Classic {
    fn outcome(&self) -> Option<GameOutcome> {
        self.ending().map(Ending::outcome)
    }

    fn turn(&self) -> Seat {
        Seat::making(self.moves)
    }

    fn clock(&self) -> Duration {
        self.terms.clock()
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.moves > seat.0 || self.lives(seat) < LIVES
    }

    fn play(&mut self, option: usize, took: Duration, random: &mut Rng) -> Result<(), IllegalMove> {
        let tried = *self.options.get(option).ok_or(IllegalMove)?;
        if self.was_tried(tried) {
            return Err(IllegalMove);
        }
        if let Some(thinking) = &mut self.thinking {
            thinking[Seat::making(self.moves).0] += took;
        }
        if tried == self.answer() {
            self.moves += 1;
            self.options = options_around(self.answer(), random);
        } else {
            self.slips.push(Slip {
                move_index: self.moves,
                tried,
            });
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, how: Forfeit, _random: &mut Rng) {
        self.forfeit = Some((seat, how));
    }

    fn can_restart(&self) -> bool {
        true
    }

    fn is_winnable(&self, seat: Seat, _against: Difficulty) -> bool {
        let moves = path(self.start.into()).count() - 1;
        seat == Seat::making(moves).opponent()
    }

    fn restart(&mut self, random: &mut Rng) {
        *self = Self::from_start(self.start, self.terms, random);
    }

    fn bot_move(&mut self, difficulty: Difficulty, random: &mut Rng) -> Option<usize> {
        let slips = difficulty == Difficulty::Easy && random.u8(..EASY_BOT_SLIPS_ONE_IN) == 0;
        let answer = self.answer();
        let is_wanted = |n: u64| if slips { n != answer } else { n == answer };
        self.options
            .iter()
            .position(|&n| is_wanted(n) && !self.was_tried(n))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::kind::Pace;
    use crate::protocol::player::Difficulty;

    const RANDOM_START: ChaseTerms = ChaseTerms {
        start: None,
        clock_seconds: Some(60),
        pace: Pace::Live,
    };

    #[test]
    fn random_starts_are_short_lively_and_fair() {
        let mut random = Rng::with_seed(1);
        let mut first_player_wins = 0;

        assert!(FAIR_STARTS.iter().all(|starts| starts.len() >= 50));
        for _ in 0..2000 {
            let numbers: Vec<u64> =
                path(Classic::new(RANDOM_START, &[], &mut random).start.into()).collect();
            assert!((8..=24).contains(&(numbers.len() - 1)));
            for seat in 0..2 {
                assert!(
                    numbers
                        .windows(2)
                        .skip(seat)
                        .step_by(2)
                        .filter(|step| step[1] > step[0])
                        .count()
                        >= 2
                );
            }
            first_player_wins += (numbers.len() - 1) % 2;
        }
        assert!(
            (930..1070).contains(&first_player_wins),
            "{first_player_wins}"
        );
    }

    #[test]
    fn against_the_bot_a_random_start_is_won_by_flawless_play() {
        let mut random = Rng::with_seed(5);
        for (seat, difficulty) in (0..40).map(|n| (Seat::making(n), Difficulty::ALL[n / 20])) {
            let mut players = [Player::Bot(difficulty); 2];
            players[seat.0] = Player::Forgotten;
            let mut game = Classic::new(RANDOM_START, &players, &mut random);
            assert!(game.is_winnable(seat, difficulty));
            assert!(!game.is_winnable(seat.opponent(), difficulty));
            while game.outcome().is_none() {
                let flawless = game.bot_move(Difficulty::Hard, &mut random).unwrap();
                game.play(flawless, Duration::ZERO, &mut random).unwrap();
            }
            assert_eq!(game.outcome(), Some(GameOutcome::Won(vec![seat])));
        }
    }

    #[test]
    fn a_slip_and_then_a_timeout_is_a_loss() {
        let mut random = Rng::with_seed(6);
        let mut game = Classic::from_start(27, RANDOM_START, &mut random);
        let wrong = game.options.iter().position(|&n| n != 82).unwrap();
        game.play(wrong, Duration::ZERO, &mut random).unwrap();
        game.forfeit(Seat(0), Forfeit::TimedOut, &mut random);
        assert_eq!(game.outcome(), Some(GameOutcome::Won(vec![Seat(1)])));
    }

    #[test]
    fn the_sharper_player_has_fewer_slips_or_else_was_quicker() {
        let mut game = Classic::from_start(27, RANDOM_START, &mut Rng::with_seed(7));
        let people = [Player::Forgotten; 2];
        let with_bot = [Player::Forgotten, Player::Bot(Difficulty::Hard)];
        game.thinking = Some([9, 5].map(Duration::from_secs));
        assert_eq!(game.sharper(&people), Some(Seat(1)));
        assert_eq!(game.sharper(&with_bot), None);
        game.slips.push(Slip {
            move_index: 1,
            tried: 43,
        });
        assert_eq!(game.sharper(&people), Some(Seat(0)));
    }

    #[test]
    fn neither_place_nor_size_gives_the_answer_away() {
        let mut random = Rng::with_seed(2);
        for answer in [1, 2, 3, 4, 5, 8, 10, 13, 16, 82, 9232, 3_000_000_001] {
            let mut places = [0; 4];
            let mut ranks = [0; 4];
            for _ in 0..2000 {
                let mut options = options_around(answer, &mut random);
                places[options.iter().position(|&n| n == answer).unwrap()] += 1;
                options.sort();
                ranks[options.iter().position(|&n| n == answer).unwrap()] += 1;
                assert!(options[0] >= 1 && options.windows(2).all(|pair| pair[0] < pair[1]));
            }
            let is_even = |counts: [u32; 4]| counts.iter().all(|count| (420..580).contains(count));
            assert!(
                is_even(places) && (answer < 4 || is_even(ranks)),
                "{answer}: {places:?} {ranks:?}"
            );
        }
    }

    #[test]
    fn parity_does_not_give_the_answer_away() {
        let mut random = Rng::with_seed(3);
        for answer in (7..800).cycle().take(4000) {
            assert!(
                options_around(answer, &mut random)
                    .iter()
                    .all(|n| n % 2 == answer % 2),
                "{answer}"
            );
        }
    }

    #[test]
    fn the_easy_bot_sometimes_slips_and_the_hard_one_never() {
        let mut random = Rng::with_seed(4);
        let [easy, hard] = Difficulty::ALL.map(|difficulty| {
            let mut slips = 0;
            for _ in 0..50 {
                let mut game = Classic::new(RANDOM_START, &[], &mut random);
                while game.outcome().is_none() {
                    let option = game.bot_move(difficulty, &mut random).unwrap();
                    game.play(option, Duration::ZERO, &mut random).unwrap();
                }
                slips += game.slips.len();
            }
            slips
        });
        assert!(easy > 50 && hard == 0, "{easy} and {hard} slips");
    }
}
