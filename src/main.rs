fn main() -> std::process::ExitCode {
    hailstone::run()
}
