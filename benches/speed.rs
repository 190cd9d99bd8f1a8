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

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let check = |base, exponent, addend| huge_start(folder.path(), base, exponent, addend);
    check(2, 1_000_000, -1);
    let (short, long) = (check(10, 99_999, 1), check(10, 999_999, 1));
    println!("Ten times the digits: {:.1} times the time", long / short);
    check(2, 3_321_927, -1);
    range(folder.path());
    batch(folder.path());
}

fn median(runs: usize, run: impl FnMut() -> f64) -> f64 {
    let mut seconds: Vec<f64> = std::iter::repeat_with(run).take(runs).collect();
    seconds.sort_by(f64::total_cmp);
    seconds[runs / 2]
}

fn baseline(variable: &str) -> Option<Command> {
    let line = std::env::var(variable).ok()?;
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next()?);
    command.args(words);
    Some(command)
}

/// The seconds for the whole reply, chart included, from the start of the process. Then the reply and the peak memory.
fn in_console(folder: &Path, line: &str) -> (f64, String, String) {
    let (mut reply, mut memory) = (String::new(), String::new());
    let seconds = median(5, || {
        let began = Instant::now();
        let mut command = Command::new(HAILSTONE);
        let mut console =
            command.arg("console").env("TMPDIR", folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(console.stdin.as_ref().unwrap(), "{line}").unwrap();
        let lines = BufReader::new(console.stdout.take().unwrap()).lines().map(Result::unwrap);
        reply = lines.take_while(|line| !line.starts_with("Saved")).collect();
        let seconds = began.elapsed().as_secs_f64();
        let status = std::fs::read_to_string(format!("/proc/{}/status", console.id())).unwrap_or_default();
        memory = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into();
        console.wait().unwrap();
        seconds
    });
    (seconds, reply, memory)
}

/// The console gives a job one thread.
fn range(folder: &Path) {
    let (ours, reply, memory) = in_console(folder, "/collatz range 1e9");
    println!("1 to 10^9: {ours:.2} s, peak memory {memory}");
    if let Some(mut command) = baseline("RANGE_BASELINE") {
        command.arg("1000000000");
        let theirs = median(3, || {
            let began = Instant::now();
            let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
            assert!(
                output.split_whitespace().all(|figure| reply.replace(',', "").contains(figure)),
                "the baseline disagrees"
            );
            began.elapsed().as_secs_f64()
        });
        println!("  RANGE_BASELINE: {theirs:.2} s, so Hailstone takes {:.2} of its time", ours / theirs);
    }
}

fn huge_start(folder: &Path, base: u32, exponent: u32, addend: i32) -> f64 {
    let n = format!("{base}^{exponent}{addend:+}");
    let (ours, reply, memory) = in_console(folder, &format!("/collatz check {n}"));
    println!("{n}: {ours:.3} s, peak memory {memory}");

    if let Some(mut command) = baseline("STEPS_BASELINE") {
        command.args([base.to_string(), exponent.to_string(), addend.to_string()]);
        let theirs = median(5, || {
            let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
            let (steps, seconds) = output.trim().split_once(' ').unwrap();
            assert!(reply.replace(',', "").contains(&format!("in {steps} steps")), "the baseline disagrees");
            seconds.parse().unwrap()
        });
        println!("  STEPS_BASELINE: {theirs:.3} s, so Hailstone takes {:.2} of its time", ours / theirs);
    }
    ours
}

fn batch(folder: &Path) {
    let mut random = fastrand::Rng::with_seed(1);
    let starts: Vec<u64> = (0..100_000).map(|_| random.u64(1..=1_000_000_000)).collect();
    let (input, output) = (folder.join("starts"), folder.join("answers"));
    std::fs::write(&input, starts.iter().fold("100000\n".to_string(), |text, n| text + &format!("{n}\n"))).unwrap();

    let mut expected = String::new();
    let plain = median(5, || {
        let began = Instant::now();
        expected = starts.iter().map(|&start| plain_answer(start)).collect();
        began.elapsed().as_secs_f64()
    });
    let time = |runs, command: &mut Command| {
        median(runs, || {
            command.stdin(File::open(&input).unwrap()).stdout(File::create(&output).unwrap());
            let began = Instant::now();
            assert!(command.status().unwrap().success());
            let seconds = began.elapsed().as_secs_f64();
            assert!(std::fs::read_to_string(&output).unwrap() == expected, "wrong answers from {command:?}");
            seconds
        })
    };
    let ours = time(51, Command::new(HAILSTONE).arg("batch"));
    println!("Batch of 100,000, whole process: {:.1} ms", 1000.0 * ours);
    println!("  a plain loop in Rust, with no I/O: {:.1} ms, or {:.1} times as long", 1000.0 * plain, plain / ours);
    if let Some(mut command) = baseline("BATCH_BASELINE") {
        let theirs = time(5, &mut command);
        println!("  BATCH_BASELINE: {theirs:.2} s, or {:.0} times as long", theirs / ours);
    }
}

fn plain_answer(mut n: u64) -> String {
    let mut moves = 0;
    while n != 1 {
        n = if n.is_multiple_of(2) { n / 2 } else { 3 * n + 1 };
        moves += 1;
    }
    format!("{} {moves}\n", if moves % 2 == 1 { "Alice" } else { "Bob" })
}
