use super::*;
use crate::rules::choice::{rule_of_thumb, wins_at_once};
use crate::rules::published;

fn solve(n: u128) -> Verdict {
    Analysis::of(n).verdict(n)
}

/// Whether the player to move from `n` can force a win within `moves` moves, by brute force with no table.
fn wins_within(n: u128, moves: u16) -> bool {
    let forces = |next| next == 1 || (moves >= 3 && loses_within(next, moves - 1));
    moves >= 1 && (wins_at_once(n) || Pick::BOTH.iter().any(|pick| forces(pick.apply(n).unwrap())))
}

fn loses_within(n: u128, moves: u16) -> bool {
    !wins_at_once(n)
        && Pick::BOTH
            .iter()
            .all(|pick| wins_within(pick.apply(n).unwrap(), moves - 1))
}

#[test]
fn agrees_with_the_published_remoteness() {
    for (n, moves) in published(include_str!(
        "../../../tests/reference/choice-remoteness.tsv"
    )) {
        let moves: u16 = moves.parse().unwrap();
        let expected = if moves.is_multiple_of(2) {
            Verdict::Loses(moves)
        } else {
            Verdict::Wins(moves)
        };
        assert_eq!(solve(n.parse().unwrap()), expected, "from {n}");
    }
}

#[test]
fn the_table_settles_every_allowed_start_inside_the_move_limit() {
    let first_open = (1..)
        .step_by(2)
        .find(|&n| table::verdict(n) == Verdict::Unknown);
    assert_eq!(first_open, Some(39_111));
    for n in (3..10_000).step_by(2) {
        assert!(
            matches!(solve(n), Verdict::Wins(..=100) | Verdict::Loses(..=100)),
            "from {n}: {:?}",
            solve(n)
        );
    }
}

#[test]
fn every_proof_above_the_table_holds_against_every_defence() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut settled = 0;
    for _ in 0..200 {
        let root = random.u128(1_000_000_000..10_000_000_000) | 1;
        let analysis = Analysis::of(root);
        if !analysis.is_settled(root) {
            continue;
        }
        settled += 1;
        let mut pending = vec![root];
        let mut checked = std::collections::HashSet::new();
        while let Some(n) = pending.pop() {
            match analysis.verdict(n) {
                _ if n == 1 || !checked.insert(n) => {}
                Verdict::Wins(moves) => {
                    let pick = analysis.best_move(n);
                    assert!(
                        matches!(analysis.after(n, pick), Verdict::Loses(left) if left < moves)
                    );
                    pending.extend(pick.apply(n));
                }
                Verdict::Loses(moves) => {
                    for pick in Pick::BOTH {
                        assert!(
                            matches!(analysis.after(n, pick), Verdict::Wins(left) if left < moves)
                        );
                        pending.extend(pick.apply(n));
                    }
                }
                Verdict::Draw | Verdict::Unknown => {
                    panic!("the proof from {root} has a hole at {n}")
                }
            }
        }
    }

    assert_eq!(settled, 200);
}

#[test]
fn a_spent_budget_gives_unknown() {
    assert_eq!(
        Analysis::within(39_111, 1).verdict(39_111),
        Verdict::Unknown
    );
    assert_ne!(solve(39_111), Verdict::Unknown);
    assert_eq!(solve(u128::MAX), Verdict::Unknown);
}

#[test]
fn interesting_starts_last_7_to_21_moves_and_beat_the_rule_of_thumb() {
    let counts = [true, false].map(|won| interesting_starts(won).len());
    println!("won, lost: {counts:?}");
    assert!(counts[0] + counts[1] > 200);
    for won in [true, false] {
        for start in interesting_starts(won)
            .iter()
            .map(|&start| u128::from(start))
        {
            let within = if won { wins_within } else { loses_within };
            assert!(within(start, 21) && !within(start, 6), "from {start}");

            let mut n = start;
            let mut favourite_moves = won;
            for _ in 0..100 {
                let pick = if favourite_moves {
                    rule_of_thumb(n)
                } else {
                    Analysis::of(n).best_move(n)
                };
                n = pick.apply(n).unwrap();
                if n == 1 {
                    assert!(!favourite_moves, "the rule of thumb wins from {start}");
                    break;
                }
                favourite_moves = !favourite_moves;
            }
        }
    }
}
