//! `cargo bench`: races the release binary against its peers, and prints a Markdown table.

mod baseline;
mod connectivity;
mod contender;
mod hints;
mod instruction_set;
mod launch;
mod levels;
mod matches;
mod race;
mod ratings;
mod repeat;
mod report;
mod rows;
mod slitherlink;
mod statements;
mod sudokus;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};

use contender::Peer;
use workspace::Workspace;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Races puzzlesat against each peer that is installed, and checks their answers.
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// Read puzzle sets from DIR, such as DIR/sudoku/top1465.txt [default: make seeded ones]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A Python that has the package ortools, for the rows against CP-SAT
    #[arg(long, value_name = "PATH", default_value = "python3")]
    python: PathBuf,
    /// Race a 9x9 Sudoku solver too; may be repeated
    ///
    /// It is run as `BINARY solve FILE` and as `BINARY unique FILE`. FILE has a puzzle on each line,
    /// in 81 characters with `.` for a blank. It must print a line for each, as `--format line` does:
    /// 81 digits or `none` for `solve`, and `unique`, `multiple` or `none` for `unique`.
    ///
    /// SET is what it was built for: avx512, avx2 or portable. It races puzzlesat on that
    /// instruction set, or without one, on the widest that the processor has.
    #[arg(long = "peer", value_name = "NAME[@SET]=BINARY")]
    peers: Vec<Peer>,
    /// Run only the rows whose title holds WORD; may be repeated. The `Hard` rows run only so
    #[arg(long, value_name = "WORD")]
    only: Vec<String>,
    /// Runs of each program in a row
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Stop a run after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true, global = true)]
    bench: bool,
    #[command(subcommand)]
    helper: Option<Helper>,
}

/// What the benchmark runs in a process of its own.
#[derive(Subcommand)]
enum Helper {
    /// Run one of the plain programs that puzzlesat is measured against
    #[command(subcommand)]
    Baseline(baseline::Baseline),
    /// Compare `rate sudoku` with published ratings
    Ratings(ratings::Ratings),
    /// Compare `rate` with the levels of Simon Tatham's Keen, Unequal and Towers
    Levels(levels::Levels),
    /// Time a hint at every few steps of new puzzles of each family
    Hints,
    /// Compare `match` with what seeded statements were really for
    Matches,
    /// Compare lazy cuts with the static encoding of connectivity, on seeded Slitherlinks
    Connectivity,
    #[command(hide = true)]
    Launch(launch::Launch),
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, with arguments that are meant for a test harness.
    let is_meant = |word: String| word == "--bench" || Helper::has_subcommand(&word);
    if !std::env::args().any(is_meant) {
        return ExitCode::SUCCESS;
    }
    let options = Options::parse();
    let end = match &options.helper {
        Some(Helper::Baseline(baseline)) => baseline.run(),
        Some(Helper::Ratings(ratings)) => ratings.run(),
        Some(Helper::Levels(levels)) => levels.run(),
        Some(Helper::Hints) => hints::run(),
        Some(Helper::Matches) => Workspace::new(None, options.python.clone())
            .and_then(|workspace| matches::run(&workspace)),
        Some(Helper::Connectivity) => connectivity::run(Duration::from_secs(options.timeout)),
        Some(Helper::Launch(launch)) => launch.run(),
        None => run(&options),
    };
    end.inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(options: &Options) -> Result<()> {
    let workspace = Workspace::new(options.data.clone(), options.python.clone())?;
    let mut rows = rows::all(&workspace, &options.peers);
    rows.retain(|row| {
        let holds = |word: &String| row.title.to_lowercase().contains(&word.to_lowercase());
        (options.only.is_empty() && !row.is_long) || options.only.iter().any(holds)
    });
    if rows.is_empty() {
        return Err(format!("no row's title holds {}", options.only.join(" or ")).into());
    }
    report::heading();
    let mut failures = 0;
    for row in rows {
        match (row.prepare)(&workspace).and_then(|race| race.run(&workspace, options)) {
            Ok(results) => report::row(&row.title, &results, options),
            Err(error) => {
                failures += 1;
                report::failure(&row.title, &error.to_string());
            }
        }
    }
    report::footing(options);
    if failures > 0 { Err(format!("{failures} of the rows failed").into()) } else { Ok(()) }
}
