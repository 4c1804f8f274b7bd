//! The command-line program.

fn main() -> std::process::ExitCode {
    puzzlesat::run(std::env::args_os())
}
