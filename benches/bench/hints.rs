//! How long a hint takes, and how many words it has, all along the solving path of new puzzles of the usual size.

use std::process::Command;
use std::time::Instant;

use itertools::Itertools;
use serde_json::Value;

use crate::Result;

const REQUESTS: [&str; 15] = [
    "nonogram",
    "starbattle",
    "kakuro",
    "kenken",
    "futoshiki",
    "skyscrapers",
    "akari",
    "slitherlink",
    "masyu",
    "hashi",
    "hitori",
    "nurikabe",
    "queens",
    "sudoku --variant killer",
    "sudoku --variant jigsaw",
];
const PUZZLES: &str = "10";
/// A hint is asked for before every step that needs trial and error, and before one in so many of the others.
const STRIDE: usize = 5;
const BRIEF: usize = 60;

fn puzzlesat<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_puzzlesat")).args(arguments).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

pub(crate) fn run() -> Result<()> {
    println!("| Family | Hints | Median | Longest | Under {BRIEF} words |\n|---|--:|--:|--:|--:|");
    for request in REQUESTS {
        let (family, mut times) = (request.split(' ').next().unwrap_or_default(), Vec::new());
        let mut brief = 0;
        let options = ["-n", PUZZLES, "--seed", "7", "--format", "line"];
        for puzzle in
            puzzlesat(["generate"].into_iter().chain(request.split(' ')).chain(options))?.lines()
        {
            let report: Value =
                serde_json::from_str(&puzzlesat(["explain", family, puzzle, "--format", "json"])?)?;
            let mut entries = String::new();
            for (index, step) in report["path"].as_array().into_iter().flatten().enumerate() {
                if index % STRIDE == 0 || step["estimate"] == true {
                    let start = Instant::now();
                    let hint = puzzlesat([
                        "hint",
                        family,
                        puzzle,
                        "--entries",
                        &entries,
                        "--format",
                        "json",
                    ])?;
                    times.push(start.elapsed().as_millis());
                    let hint: Value = serde_json::from_str(&hint)?;
                    let words = hint["reason"].as_str().unwrap_or_default().split_whitespace();
                    brief += usize::from(words.count() < BRIEF);
                }
                let made =
                    step["entries"].as_array().into_iter().flatten().filter_map(Value::as_str);
                entries.extend(made.flat_map(|entry| [entry, " "]));
            }
        }
        let times = times.into_iter().sorted().collect_vec();
        let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
        let (count, share) = (times.len(), 100 * brief / times.len());
        println!("| {request} | {count} | {median} ms | {longest} ms | {share}% |");
    }
    Ok(())
}
