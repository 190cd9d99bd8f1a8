//! Times the real binary on huge starts, a range and a batch, beside baselines in the same run.
//!
//! Three optional commands add baselines of your own:
//! - `STEPS_BASELINE` gets `BASE EXPONENT ADDEND`, and prints the steps and the seconds it took.
//! - `RANGE_BASELINE` gets `N`, and prints the start with the longest path from 1 to N, and its steps.
//! - `BATCH_BASELINE` gets a batch file on standard input, and prints the answers.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const HAILSTONE: &str = env!("CARGO_BIN_EXE_hailstone");
const ROUNDS: usize = 9;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (base, exponent, addend) in [(2, 1_000_000, -1), (2, 3_321_927, -1), (10, 999_999, 1)] {
        huge_start(folder, base, exponent, addend);
    }
    let check = |n| in_console(folder, &format!("/collatz check {n}")).seconds;
    compare(
        || check("10^999999+1"),
        "a tenth of the digits",
        || check("10^99999+1"),
    );
    range(folder);
    for line in [
        "/collatz range 10^7 by:peak",
        "/collatz range 2^64-10^7..2^64-1 by:peak",
        "/collatz range 2^64-10^7..2^64-1",
        "/collatz range 10^12",
        "/collatz check 2^64-1, 2^64-3, 2^63-1, 931386509544713451",
        "/Check numbers 2^3321-1 2^3320-1 2^3319-1 2^3318-1 27",
    ] {
        first_run(folder, line);
    }
    batch(folder);
}

/// The two take turns, to share any drift in the machine's speed. Each returns the seconds that it took.
fn compare(ours: impl Fn() -> f64, baseline: &str, mut theirs: impl FnMut() -> f64) {
    let rounds: [(f64, f64); ROUNDS] = std::array::from_fn(|_| (ours(), theirs()));
    let [ours, theirs, ratios] = [
        rounds.map(|round| round.0),
        rounds.map(|round| round.1),
        rounds.map(|(ours, theirs)| ours / theirs),
    ]
    .map(sorted);
    let [ours, theirs, ratio] = [ours, theirs, ratios].map(|values| values[ROUNDS / 2]);
    let lowest = ratios[0];
    let highest = ratios[ROUNDS - 1];
    println!(
        "  {ours:.3} s against {theirs:.3} s for {baseline}: ratio {ratio:.4} ({lowest:.4} to {highest:.4})"
    );
}

fn sorted(mut values: [f64; ROUNDS]) -> [f64; ROUNDS] {
    values.sort_by(f64::total_cmp);
    values
}

fn baseline(variable: &str) -> Option<Command> {
    let line = std::env::var(variable).ok()?;
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next()?);
    command.args(words);
    Some(command)
}

struct Run {
    /// For the whole reply, chart included, from the start of the process.
    seconds: f64,
    /// Without commas.
    reply: String,
    peak_memory: String,
}

fn in_console(folder: &Path, line: &str) -> Run {
    let began = Instant::now();
    let mut command = Command::new(HAILSTONE);
    let mut console = command
        .arg("console")
        .env("TMPDIR", folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(console.stdin.as_ref().unwrap(), "{line}").unwrap();
    let lines = BufReader::new(console.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let reply: String = lines
        .take_while(|line| !line.starts_with("Saved") && !line.ends_with("[a] 27"))
        .collect();
    let seconds = began.elapsed().as_secs_f64();
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", console.id())).unwrap_or_default();
    let peak_memory = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("unknown")
        .trim()
        .into();
    console.wait().unwrap();
    Run {
        seconds,
        reply: reply.replace(',', ""),
        peak_memory,
    }
}

/// Runs the line once, prints what that took, and returns the reply.
fn first_run(folder: &Path, line: &str) -> String {
    let Run {
        seconds,
        reply,
        peak_memory,
    } = in_console(folder, line);
    println!("{line}: {seconds:.3} s, peak memory {peak_memory}");
    reply
}

fn huge_start(folder: &Path, base: u32, exponent: u32, addend: i32) {
    let line = format!("/collatz check {base}^{exponent}{addend:+}");
    let reply = first_run(folder, &line);
    let Some(mut command) = baseline("STEPS_BASELINE") else {
        return;
    };
    command.args([base.to_string(), exponent.to_string(), addend.to_string()]);
    let theirs = || {
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let (steps, seconds) = output.trim().split_once(' ').unwrap();
        assert!(
            reply.contains(&format!("in {steps} steps")),
            "the baseline disagrees"
        );
        seconds.parse().unwrap()
    };
    compare(
        || in_console(folder, &line).seconds,
        "STEPS_BASELINE",
        theirs,
    );
}

fn range(folder: &Path) {
    let line = "/collatz range 1e9";
    let reply = first_run(folder, line);
    let Some(mut command) = baseline("RANGE_BASELINE") else {
        return;
    };
    command.arg("1000000000");
    let theirs = || {
        let began = Instant::now();
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(
            output
                .split_whitespace()
                .all(|figure| reply.contains(figure)),
            "the baseline disagrees"
        );
        began.elapsed().as_secs_f64()
    };
    compare(
        || in_console(folder, line).seconds,
        "RANGE_BASELINE",
        theirs,
    );
}

fn batch(folder: &Path) {
    let mut random = fastrand::Rng::with_seed(1);
    let starts: Vec<u64> = (0..100_000)
        .map(|_| random.u64(1..=1_000_000_000))
        .collect();
    let input = folder.join("starts");
    let output = folder.join("answers");
    std::fs::write(
        &input,
        starts
            .iter()
            .fold("100000\n".to_string(), |text, n| text + &format!("{n}\n")),
    )
    .unwrap();

    let plain_answers = || {
        starts
            .iter()
            .map(|&start| plain_answer(start))
            .collect::<String>()
    };
    let expected = plain_answers();
    let time = |command: &mut Command| {
        command
            .stdin(File::open(&input).unwrap())
            .stdout(File::create(&output).unwrap());
        let began = Instant::now();
        assert!(command.status().unwrap().success());
        let seconds = began.elapsed().as_secs_f64();
        assert!(
            std::fs::read_to_string(&output).unwrap() == expected,
            "wrong answers from {command:?}"
        );
        seconds
    };
    let ours = || time(Command::new(HAILSTONE).arg("batch"));
    println!("A batch of 100,000, whole process:");
    compare(ours, "a plain loop in Rust, with no I/O", || {
        let began = Instant::now();
        std::hint::black_box(plain_answers());
        began.elapsed().as_secs_f64()
    });
    if let Some(mut command) = baseline("BATCH_BASELINE") {
        compare(ours, "BATCH_BASELINE", || time(&mut command));
    }
}

fn plain_answer(mut n: u64) -> String {
    let mut moves = 0;
    while n != 1 {
        n = if n.is_multiple_of(2) {
            n / 2
        } else {
            3 * n + 1
        };
        moves += 1;
    }
    format!("{} {moves}\n", if moves % 2 == 1 { "Alice" } else { "Bob" })
}
