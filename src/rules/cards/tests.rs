use std::collections::HashMap;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::*;
use crate::rules::step::Step;

fn any_deal(random: &mut Rng) -> Deal {
    let hands: Vec<Hand> = Hand::all().collect();
    Deal {
        start: random.u64(STARTS) | 1,
        hands: [(); 2].map(|()| hands[random.usize(..hands.len())]),
    }
}

/// Fair deals with their lengths, and the share of all deals that they are.
fn fair_deals(count: usize, random: &mut Rng) -> (Vec<(Deal, u8)>, f64) {
    let mut tried = 0;
    let deals = std::iter::repeat_with(|| any_deal(random)).inspect(|_| tried += 1);
    let fair = deals
        .filter_map(|deal| Some((deal, deal.fair_length(&mut Solver::default())?)))
        .take(count)
        .collect();
    (fair, count as f64 / f64::from(tried))
}

/// A player who sees so many moves of both sides: they take a win, avoid a loss, and otherwise guess.
pub fn looking_ahead(position: Position, depth: u8, random: &mut Rng) -> Step {
    let mut solver = Solver::default();
    let mut moves: Vec<(Step, Position)> = position.moves().collect();
    random.shuffle(&mut moves);
    let merit = |&(_, next): &(Step, Position)| {
        let win = (0..depth)
            .step_by(2)
            .find(|&left| solver.loses_within(next, left));
        let loss = (1..depth)
            .step_by(2)
            .find(|&left| solver.wins_within(next, left));
        (win.map(std::cmp::Reverse), loss.unwrap_or(u8::MAX))
    };
    moves.into_iter().max_by_key(merit).unwrap().0
}

/// Whether the first player wins. `choose` is told if it is their move.
fn first_player_wins(deal: Deal, mut choose: impl FnMut(bool, Position) -> Step) -> bool {
    let mut position = deal.position();
    let mut is_first = true;
    while !position.is_over() {
        position = position.after(choose(is_first, position));
        is_first = !is_first;
    }
    !is_first
}

/// The length of the perfect game from a table of every position, with no pruning and no horizon.
fn full_table(
    number: u128,
    hands: [Vec<i8>; 2],
    table: &mut HashMap<(u128, [Vec<i8>; 2]), u32>,
) -> u32 {
    if let Some(&known) = table
        .get(&(number, hands.clone()))
        .or((number == 1).then_some(&0))
    {
        return known;
    }
    let lengths = Vec::from_iter(hands[0].iter().chain(&[1]).map(|&offset| {
        let left = hands[0]
            .iter()
            .copied()
            .filter(|&card| card != offset)
            .collect();
        1 + full_table(
            Step(offset).apply(number).unwrap(),
            [hands[1].clone(), left],
            table,
        )
    }));
    let length = *lengths
        .iter()
        .filter(|&length| length % 2 == 1)
        .min()
        .or(lengths.iter().max())
        .unwrap();
    table.insert((number, hands), length);
    length
}

#[test]
fn the_solver_agrees_with_a_full_table() {
    let mut random = Rng::with_seed(1);
    let mut table = HashMap::new();
    let mut length = |position: Position| {
        let hands = position
            .hands
            .map(|hand| hand.cards().map(|card| card.0).collect());
        full_table(position.number.into(), hands, &mut table)
    };
    let mut past_the_horizon = 0;
    for _ in 0..150 {
        // Two cards a side keep the table small.
        let deal = any_deal(&mut random);
        let position = Position {
            number: deal.start,
            hands: deal
                .hands
                .map(|hand| Hand::of(&Vec::from_iter(hand.cards().skip(1)))),
        };
        let expected = length(position);
        let mut solver = Solver::default();
        assert_eq!(solver.wins(position), expected % 2 == 1, "{position:?}");
        assert_eq!(
            solver.length(position).map(u32::from),
            Some(expected).filter(|&moves| moves <= 16)
        );
        let is_best = |&(_, next): &(Step, Position)| match expected {
            ..=16 => length(next) == expected - 1,
            _ => length(next) % 2 != expected % 2 && length(next) >= 16,
        };
        assert_eq!(
            solver.best_steps(position),
            Vec::from_iter(position.moves().filter(is_best).map(|(step, _)| step))
        );
        past_the_horizon += usize::from(expected > 16);
    }
    assert!(past_the_horizon > 10);
}

#[test]
fn every_game_ends_and_stays_within_64_bits() {
    // Any six cards, in any order, at any moment: more than a deal allows.
    let mut seen = FxHashSet::from_iter([1]);
    let mut reached = Vec::from_iter(STARTS.step_by(2).map(u128::from));
    for _cards_spent in 0..=6 {
        let mut new = Vec::new();
        for start in reached {
            let chase = std::iter::successors(Some(start), |&n| Step::PLAIN.apply(n));
            let fresh = Vec::from_iter(chase.take(1000).take_while(|n| !seen.contains(n)));
            assert!(fresh.len() < 1000, "{start} does not reach 1");
            seen.extend(&fresh);
            new.extend(fresh);
        }
        reached = new
            .iter()
            .flat_map(|&n| {
                (-7..=9)
                    .step_by(2)
                    .map(move |offset| Step(offset).apply(n).unwrap())
            })
            .collect();
    }
    assert!(*seen.iter().max().unwrap() < 1 << 60);
}

#[test]
fn a_search_holds_few_positions() {
    let mut random = Rng::with_seed(2);
    let held = (0..300).map(|_| {
        let position = any_deal(&mut random).position();
        let mut solver = Solver::default();
        solver.best_steps(position);
        solver.wins(position);
        solver.positions_held()
    });
    let most = held.max().unwrap();
    println!("a verdict and a best move held at most {most} positions");
    assert!(most < 60_000);
}

#[test]
fn fair_deals_are_many_and_short_and_end_in_many_ways() {
    let (deals, share) = fair_deals(3000, &mut Rng::with_seed(3));
    let count = share * (STARTS.step_by(2).count() * Hand::all().count().pow(2)) as f64;
    let mean = deals
        .iter()
        .map(|&(_, length)| f64::from(length))
        .sum::<f64>()
        / 3000.0;
    let mut endings: HashMap<Vec<u64>, usize> = HashMap::new();
    for (deal, length) in deals {
        let mut solver = Solver::default();
        let line = solver
            .best_line(deal.position())
            .map(|(_, next)| next.number);
        *endings
            .entry(line.skip(usize::from(length) - 5).collect())
            .or_default() += 1;
    }
    let commonest = endings.values().max().unwrap() / 30;
    println!(
        "about {count:.0} fair deals, of {mean:.1} moves under perfect play; the commonest last five numbers end {commonest}%"
    );
    assert!((32_000.0..37_000.0).contains(&count) && commonest < 30);
}

#[test]
fn looking_further_ahead_wins_more() {
    let mut random = Rng::with_seed(4);
    let (deals, _) = fair_deals(1000, &mut random);
    let games = deals
        .into_iter()
        .flat_map(|(deal, _)| [(deal, true), (deal, false)]);
    let mut moves = 0;
    let wins = games.filter(|&(deal, deeper_is_first)| {
        let choose = |is_first, position: Position| {
            moves += u32::from(!position.hands[0].is_empty());
            looking_ahead(
                position,
                if is_first == deeper_is_first { 4 } else { 2 },
                &mut random,
            )
        };
        first_player_wins(deal, choose) == deeper_is_first
    });
    let percent = wins.count() / 20;
    println!(
        "looking 4 moves ahead beats looking 2 ahead in {percent}% of games, of {:.1} chosen moves",
        f64::from(moves) / 2000.0
    );
    assert!((60..80).contains(&percent) && (7..13).contains(&(moves / 2000)));
}

#[test]
fn a_memorised_table_of_good_numbers_seldom_converts_a_won_deal() {
    let mut random = Rng::with_seed(5);
    // For each number, how often leaving it won and how often it could be left, along perfect games.
    let mut table: HashMap<u64, (u32, u32)> = HashMap::new();
    for (deal, _) in fair_deals(400, &mut random).0 {
        let mut solver = Solver::default();
        let line = Vec::from_iter(solver.best_line(deal.position()).map(|(_, next)| next));
        for (_, next) in [deal.position()]
            .into_iter()
            .chain(line)
            .flat_map(Position::moves)
        {
            let (won, seen) = table.entry(next.number).or_default();
            *won += u32::from(!solver.wins(next));
            *seen += 1;
        }
    }
    let merit = |n| {
        if n == 1 {
            1000
        } else {
            table
                .get(&n)
                .map_or(500, |(won, seen)| 1000 * (won + 1) / (seen + 2))
        }
    };
    let won = Vec::from_iter(
        fair_deals(1500, &mut random)
            .0
            .into_iter()
            .filter(|(_, length)| length % 2 == 1),
    );
    let converted = won.iter().filter(|&&(deal, _)| {
        let mut solver = Solver::default();
        first_player_wins(deal, |is_first, position| match is_first {
            true => {
                position
                    .moves()
                    .max_by_key(|(_, next)| merit(next.number))
                    .unwrap()
                    .0
            }
            false => solver.best_steps(position)[0],
        })
    });
    let percent = 100 * converted.count() / won.len();
    println!("a memorised table converts {percent}% of won deals");
    assert!(percent < 30);
}
