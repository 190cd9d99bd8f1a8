use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::position::MAX_MOVES;
use super::*;
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

fn any_deal(random: &mut Rng) -> Deal {
    let triples: Vec<CardSet> = CardSet::all_triples().collect();
    let hands = [(); 2].map(|()| triples[random.usize(..triples.len())]);
    Deal::new(random.u64(STARTS) | 1, hands)
}

fn offsets(set: CardSet) -> Vec<i8> {
    set.cards().map(|card| card.0).collect()
}

/// A second implementation of the rules, with plain lists and no pruning, to check the solver against.
/// Returns the length of the perfect game, if that ends within `depth` moves. Each entry of `sides` is a
/// player's held cards and dealt cards, and the player to move comes first.
fn plain_search(number: u128, sides: [(Vec<i8>, Vec<i8>); 2], depth: u16) -> Option<u16> {
    if number == 1 {
        return Some(0);
    }
    if depth == 0 {
        return None;
    }
    let [(held, dealt), other] = sides;
    let mut lengths = Vec::new();
    for &card in &held {
        let mut left = held.clone();
        left.retain(|&kept| kept != card);
        if left.is_empty() {
            left = dealt.clone();
        }
        let next = Step(card).apply(number).unwrap();
        let length = plain_search(next, [other.clone(), (left, dealt.clone())], depth - 1);
        lengths.push(length.map(|length| length + 1));
    }
    let wins = lengths.iter().flatten().filter(|&length| length % 2 == 1);
    if let Some(&quickest) = wins.min() {
        return Some(quickest);
    }
    if lengths.contains(&None) {
        return None;
    }
    lengths.into_iter().flatten().max()
}

fn plain_length(position: Position) -> Option<u16> {
    let side = |hand: Hand| (offsets(hand.held), offsets(hand.dealt));
    let sides = [side(position.mover), side(position.waiter)];
    let depth = position.moves_left.unwrap();
    plain_search(position.number.into(), sides, depth)
}

fn verdict_of(length: Option<u16>) -> Verdict {
    match length {
        Some(moves) if moves % 2 == 1 => Verdict::Wins(moves),
        Some(moves) => Verdict::Loses(moves),
        None => Verdict::Draw,
    }
}

#[test]
fn a_played_card_is_laid_aside_until_all_four_are() {
    let mut position = Deal::parse("27,-7 3 5,-1 7 9,,").unwrap().position();
    let mut held = Vec::new();
    for card in [5, 9, 1, 7, 3, 1, -7, -1] {
        position = position.after(Step(card));
        held.push(offsets(position.waiter.held));
    }
    let first = [vec![1, -7, 3], vec![-7, 3], vec![-7], vec![1, -7, 3, 5]];
    let second = [vec![1, -1, 7], vec![1, -1], vec![-1], vec![1, -1, 7, 9]];
    assert!(held.iter().step_by(2).eq(&first));
    assert!(held.iter().skip(1).step_by(2).eq(&second));
    assert_eq!(position.moves_left, Some(32));
}

#[test]
fn the_solver_agrees_with_a_plain_search_up_to_the_draw() {
    let mut random = Rng::with_seed(1);
    let mut lengths = HashSet::new();
    for _ in 0..1500 {
        let mut position = any_deal(&mut random).position();
        for _ in 0..random.usize(..8) {
            let moves: Vec<Move> = position.moves().collect();
            position = random.choice(moves).map_or(position, |open| open.next);
        }
        position.moves_left = Some(random.u16(1..=9));
        let length = plain_length(position);
        let verdict = Solver::default().verdict(&[], position);
        assert_eq!(verdict, verdict_of(length), "{position:?}");
        lengths.insert(length);
    }
    assert!(lengths.len() > 9 && lengths.contains(&None), "{lengths:?}");
}

/// Whether the player to move can force a win before the game is drawn. It keeps no bounds, only a table of
/// the very positions that it has met, so that it can look to the end of a whole game.
fn can_win(position: Position, table: &mut HashMap<Position, bool>) -> bool {
    if let Some(&known) = table.get(&position) {
        return known;
    }
    let wins = position.moves().any(|open| must_lose(open.next, table));
    table.insert(position, wins);
    wins
}

fn must_lose(position: Position, table: &mut HashMap<Position, bool>) -> bool {
    if position.is_over() {
        return position.is_at_one();
    }
    position.moves().all(|open| can_win(open.next, table))
}

#[test]
fn the_solver_agrees_with_a_plain_search_to_the_end_of_a_whole_game() {
    let mut random = Rng::with_seed(2);
    let mut lengths = HashSet::new();
    for _ in 0..40 {
        let start = any_deal(&mut random).position();
        let table = &mut HashMap::new();
        let mut is_decided_within = |moves| {
            let position = Position {
                moves_left: Some(moves),
                ..start
            };
            can_win(position, table) || must_lose(position, table)
        };
        let mut length = None;
        if is_decided_within(MAX_MOVES) {
            length = (1..=MAX_MOVES).find(|&moves| is_decided_within(moves));
        }
        assert_eq!(
            Solver::default().verdict(&[], start),
            verdict_of(length),
            "{start:?}"
        );
        lengths.insert(length);
    }
    assert!(lengths.contains(&None), "{lengths:?}");
    assert!(
        lengths.iter().any(|&length| length > Some(16)),
        "{lengths:?}"
    );
}

#[test]
fn the_highest_game_stays_within_64_bits() {
    // No move can lead higher than (3n+9) / 2, and no puzzle starts as high as 1,000.
    let highest = (0..MAX_MOVES).fold(1000u128, |n, _| (3 * n + 9) / 2);
    assert!(highest < 1 << 60);
}

#[test]
fn a_deal_reads_back_from_its_line() {
    let line = "27,-7 3 5,-1 7 9,1,1 7";
    let deal = Deal::parse(line).unwrap();
    assert_eq!(deal.to_string(), line);
    assert_eq!(offsets(deal.position().mover.held), [-7, 3, 5]);
    assert_eq!(offsets(deal.position().waiter.held), [-1, 9]);
}

/// The length of the perfect game under the old rule, from a table of every position.
fn old_length(
    number: u128,
    hands: [Vec<i8>; 2],
    table: &mut HashMap<(u128, [Vec<i8>; 2]), u16>,
) -> u16 {
    if number == 1 {
        return 0;
    }
    if let Some(&known) = table.get(&(number, hands.clone())) {
        return known;
    }
    let mut lengths = Vec::new();
    for &card in &hands[0] {
        let mut left = hands[0].clone();
        left.retain(|&kept| kept != card || kept == 1);
        let next = Step(card).apply(number).unwrap();
        lengths.push(1 + old_length(next, [hands[1].clone(), left], table));
    }
    let quickest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
    let length = *quickest_win.or(lengths.iter().max()).unwrap();
    table.insert((number, hands), length);
    length
}

#[test]
fn under_the_old_rule_the_solver_is_exact_too() {
    let mut random = Rng::with_seed(1);
    let mut table = HashMap::new();
    let mut length = |position: Position| {
        let hands = [offsets(position.mover.held), offsets(position.waiter.held)];
        old_length(position.number.into(), hands, &mut table)
    };
    let mut long_games = 0;
    for _ in 0..150 {
        // Two cards a side keep the table small.
        let mut deal = any_deal(&mut random);
        deal.rule = Rule::PlainIsFree;
        deal.spent = deal.hands.map(|hand| CardSet::of(hand.cards().take(1)));
        let position = deal.position();
        let expected = length(position);
        let verdict = Solver::default().verdict(&[], position);
        assert_eq!(verdict, verdict_of(Some(expected)), "{deal}");
        long_games += usize::from(expected > 16);
    }
    assert!(long_games > 10);
}

#[test]
fn every_game_of_the_old_rule_ends_and_stays_within_64_bits() {
    // The test lets any six cards be played, in any order and at any moment, which is more than a deal
    // allows.
    let mut seen = HashSet::from([1]);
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
