//! How well thought pays with cards, by self-play.

fn main() {
    println!("{}", hailstone::self_play::report());
}
