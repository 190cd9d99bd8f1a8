//! The state and moves of the Choice Chase.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::chase::ending::Ending;
use crate::games::chase::review::{Prospect, Review};
use crate::games::chase::terms::{ChaseTerms, favours_first_player, is_winnable};
use crate::games::game::{Forfeit, IllegalMove, Outcome, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::choice::{Pick, smaller, wins_at_once};
use crate::rules::solver::{Analysis, Verdict, interesting_starts};
use crate::rules::step::Step;

pub const MAX_MOVES: usize = 100;
const MAX_FAILED_SEARCHES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    terms: ChaseTerms,
    start: u32,
    pub picks: Vec<Pick>,
    forfeit: Option<(Seat, Forfeit)>,
    /// After how many moves the hard bot proved a win. It keeps to that proof, because a fresh
    /// search at each move could find another each time and go round in circles.
    proved_at: Option<usize>,
    /// The moves before a restart. The bot repeats its own, so that the player can reach their mistake again.
    last_attempt: Vec<Pick>,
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
            last_attempt: Vec::new(),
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

    /// How often this number has come up with this player to move.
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

    pub fn review(&self) -> Option<Review> {
        let ending = self.ending()?;
        let path = self.path();
        let steps: Vec<Step> = self.picks.iter().map(|pick| pick.step()).collect();
        // Each search is cheap, but a game of huge numbers would spend a whole budget on every move.
        let mut failed_searches = 0;
        Review::of(&steps, ending, |moves| {
            let n = path[moves];
            if moves == steps.len() && n != 1 && ending.outcome() == Outcome::Draw {
                return Prospect::Open;
            }
            let analysis = if failed_searches < MAX_FAILED_SEARCHES {
                Analysis::of(n)
            } else {
                Analysis::default()
            };
            let proved = match analysis.verdict(n) {
                Verdict::Wins(_) => Prospect::WinsWith(analysis.best_move(n).step()),
                Verdict::Loses(_) => Prospect::Loses,
                Verdict::Unknown => {
                    failed_searches += 1;
                    return Prospect::Open;
                }
            };
            if proof_escapes_a_draw(&analysis, &path[..=moves]) {
                proved
            } else {
                Prospect::Open
            }
        })
    }

    /// The numbers of a perfect game from a proved position, after so many moves.
    pub fn best_line_after(&self, moves: usize) -> Vec<u128> {
        let from = self.path().get(moves).copied().unwrap_or(1);
        let analysis = Analysis::of(from);
        let next = |&n: &u128| (n != 1).then(|| analysis.best_move(n).apply(n))?;
        let line = std::iter::successors(Some(from), next);
        line.take(MAX_MOVES + 1).collect()
    }

    /// Like a beginner, it takes a win that it is handed and otherwise mostly heads down.
    fn easy_pick(&self, random: &mut Rng) -> Pick {
        if let Some(&[pick, ..]) = self.last_attempt.strip_prefix(&self.picks[..]) {
            return pick;
        }
        let n = self.number();
        if wins_at_once(n) || random.u8(..5) > 0 {
            smaller(n)
        } else {
            smaller(n).other()
        }
    }

    /// It leaves nothing to chance, so it repeats itself after a restart.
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
            Verdict::Loses(_) | Verdict::Unknown => None,
        };
        fresh.best_move(n)
    }

    fn kept_proof(&self) -> Option<Analysis> {
        let root = *self.path().get(self.proved_at?)?;
        Some(Analysis::of(root))
    }
}

/// Whether the proof for the last number of `path` ends within the move limit, and on every line of
/// defence avoids the positions that have come up twice.
fn proof_escapes_a_draw(analysis: &Analysis, path: &[u128]) -> bool {
    let Some((&root, earlier)) = path.split_last() else {
        return false;
    };
    let (Verdict::Wins(length) | Verdict::Loses(length)) = analysis.verdict(root) else {
        return false;
    };
    let mut pending = vec![(root, Seat::making(earlier.len()))];
    let mut visited = HashSet::new();
    while let Some((n, seat)) = pending.pop() {
        let on_this_seats_turns = earlier.iter().skip(seat.0).step_by(2);
        let times_seen = on_this_seats_turns.filter(|&&seen| seen == n).count();
        if times_seen >= 2 {
            return false;
        }
        if n == 1 || visited.contains(&n) {
            continue;
        }
        visited.insert(n);
        let picks = match analysis.verdict(n) {
            Verdict::Wins(_) => vec![analysis.best_move(n)],
            Verdict::Loses(_) | Verdict::Unknown => Pick::BOTH.to_vec(),
        };
        for next in picks.into_iter().filter_map(|pick| pick.apply(n)) {
            pending.push((next, seat.opponent()));
        }
    }
    earlier.len() + usize::from(length) <= MAX_MOVES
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

    fn can_restart(&self) -> bool {
        true
    }

    fn is_winnable(&self, seat: Seat, against: Difficulty) -> bool {
        let start = self.start.into();
        is_winnable(Analysis::of(start).verdict(start), seat, against)
    }

    fn restart(&mut self, _random: &mut Rng) {
        self.last_attempt = std::mem::take(&mut self.picks);
        self.forfeit = None;
        self.proved_at = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chase::review::{Finding, Review};
    use crate::protocol::ids::UserId;
    use crate::protocol::player::{Difficulty, Player};
    use crate::rules::step::Step;
    use crate::text::Language;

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
        assert_eq!(
            (game.picks.len(), game.outcome()),
            (100, Some(Outcome::Draw))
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
                assert_eq!(outcome, Outcome::Won(vec![seat]), "from {start}");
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
        let kind_a_win = |n, random: &mut Rng| {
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

    fn mistake(move_index: usize, played: i8) -> Option<Review> {
        Some(Review {
            move_index,
            finding: Finding::Mistake {
                played: Step(played),
                better: Step(-played),
            },
        })
    }

    #[test]
    fn the_review_finds_the_move_that_threw_the_win_away() {
        // 15 → 11 → 1, where 15 → 23 would have won.
        assert_eq!(played(15, &[Pick::Minus; 2]).review(), mistake(0, -1));
        // 7 → 11 → 1 was lost from the start.
        let review = played(7, &[Pick::Plus, Pick::Minus]).review().unwrap();
        assert_eq!(review.finding, Finding::LostFromStart { loser: Seat(0) });
        let why = |players: [Player; 2]| {
            let remarks = review.remarks(&[7, 11, 1], |_| Vec::new(), &players, Language::ENGLISH);
            remarks.why
        };
        assert_eq!(
            why([HUMAN, HARD]),
            "Hailstone had a forced win from the start, at 7."
        );
        assert_eq!(why([HARD, HUMAN]), "");
    }

    #[test]
    fn the_review_of_a_draw_finds_the_win_that_was_passed_up() {
        // 5 → 7 → 5 → 7 → 5, where 5 → 1 was there twice.
        assert_eq!(played(5, &[Pick::Minus; 4]).review(), mistake(2, -1));
    }

    #[test]
    fn the_review_of_a_forfeit_finds_the_win_that_was_still_there() {
        let review = |start, picks, loser, how| {
            Choice {
                forfeit: Some((Seat(loser), how)),
                ..played(start, picks)
            }
            .review()
            .map(|review| review.finding)
        };
        assert_eq!(
            review(47, &[], 0, Forfeit::Resigned),
            Some(Finding::StillThere(Analysis::of(47).best_move(47).step()))
        );
        assert_eq!(
            review(7, &[Pick::Minus], 1, Forfeit::TimedOut),
            Some(Finding::StillThere(Step::PLAIN))
        );
        assert_eq!(
            review(15, &[Pick::Plus], 0, Forfeit::Resigned),
            Some(Finding::StillWinning)
        );
        assert_eq!(
            review(15, &[Pick::Plus], 1, Forfeit::Resigned),
            Some(Finding::LostFromStart { loser: Seat(1) })
        );
        assert_eq!(review(47, &[], 0, Forfeit::TimedOut), None, "a void game");
    }

    #[test]
    fn whoever_resigns_at_any_start_is_told_why() {
        for start in (3..10_000).step_by(2) {
            for loser in [Seat(0), Seat(1)] {
                let game = Choice {
                    forfeit: Some((loser, Forfeit::Resigned)),
                    ..played(start, &[])
                };
                assert!(game.review().is_some(), "{game:?}");
            }
        }
    }

    #[test]
    fn every_loser_is_told_why() {
        let mut random = Rng::with_seed(6);
        for _ in 0..1500 {
            let mut game = played(random.u32(2..10_000) | 1, &[]);
            while game.outcome().is_none() {
                if random.u8(..40) == 0 {
                    let seat = Seat::making(random.usize(..2));
                    game.forfeit(seat, Forfeit::Resigned, &mut random);
                } else {
                    game.picks.push(any_move(0, &mut random));
                }
            }
            let is_draw = game.outcome() == Some(Outcome::Draw);
            let review = game.review();
            assert!(is_draw || review.is_some(), "{game:?}");
            if let Some(Review {
                move_index,
                finding: Finding::Mistake { better, .. },
            }) = review
            {
                let line = game.best_line_after(move_index);
                assert_eq!(Some(line[1]), better.apply(line[0]), "{game:?}");
                assert_eq!((line.last(), line.len() % 2), (Some(&1), 0), "{game:?}");
            }
        }
    }

    #[test]
    fn whenever_a_player_who_did_not_win_had_a_win_at_once_the_review_has_something_to_say() {
        let mut random = Rng::with_seed(5);
        for start in (3..60).step_by(2).cycle().take(600) {
            let mut game = played(start, &[]);
            while game.outcome().is_none() {
                if random.u8(..12) == 0 {
                    let seat = Seat::making(random.usize(..2));
                    game.forfeit(seat, Forfeit::Resigned, &mut random);
                } else if game.number() > 50 {
                    game.picks.push(smaller(game.number()));
                } else {
                    game.picks.push(any_move(0, &mut random));
                }
            }
            let did_not_win =
                |index| game.outcome() != Some(Outcome::Won(vec![Seat::making(index)]));
            let had_a_win = (0..game.picks.len())
                .any(|index| did_not_win(index) && wins_at_once(game.path()[index]));
            assert!(!had_a_win || game.review().is_some(), "{game:?}");
        }
    }
}
