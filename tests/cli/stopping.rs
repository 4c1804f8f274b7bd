//! Time limits, Ctrl-C and pipes. A search here would take years, so ending at all shows that it was stopped.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::solvers::SOLVERS;
use crate::support::{Folder, Outcome, PUZZLE, SOLUTION};

/// The first 20 rows are open in only 19 columns, which takes resolution exponential time to refute.
pub(crate) fn pigeonhole_board() -> String {
    let narrow = format!("{}{}\n", ".".repeat(19), "x".repeat(41));
    narrow.repeat(20) + &format!("{}\n", ".".repeat(60)).repeat(40)
}

fn next_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

fn interrupt(child: Child) -> Outcome {
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_timeout_gives_unknown_and_the_batch_goes_on() {
    let folder = Folder::new().with("hard.txt", pigeonhole_board());
    for engine in ["sat", "backtrack"] {
        folder.expect(
            &format!("unique queens hard.txt 4 --timeout 0.5 --engine {engine}"),
            "unknown|multiple",
            3,
        );
    }
    folder.expect("solve queens hard.txt --timeout 0.1", "unknown", 3);
    folder.expect("compare queens hard.txt --timeout 0.1", "unknown", 3);
}

#[test]
fn a_timeout_gives_a_lower_bound() {
    let outcome =
        Folder::new().run(&format!("count sudoku {} --timeout 0.5 --format line", ".".repeat(81)));
    let bound = outcome.out.trim().strip_prefix(">=").map(str::parse::<u64>);
    assert!(outcome.exit == 3 && matches!(bound, Some(Ok(_))), "{outcome:?}");
}

#[test]
fn ctrl_c_stops_a_running_solve() {
    let folder = Folder::new().with("hard.txt", pigeonhole_board());
    for solver in SOLVERS {
        let options = format!("--engine sat --solver {solver} --threads 1 --format line");
        let mut child =
            folder.command(&format!("unique queens 4 hard.txt {options}")).spawn().unwrap();
        assert_eq!(next_line(&mut child), "multiple\n");
        std::thread::sleep(std::time::Duration::from_millis(300));
        let outcome = interrupt(child);
        assert_eq!((outcome.out.as_str(), outcome.exit), ("unknown\n", 3), "{solver}");
    }
}

#[test]
fn an_open_pipe_is_answered_as_it_comes_and_yields_to_ctrl_c() {
    let folder = Folder::new();
    let mut child = folder.command("solve sudoku - --format line").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    for _ in 0..2 {
        writeln!(input, "{PUZZLE}").unwrap();
        assert_eq!(next_line(&mut child).trim(), SOLUTION);
    }
    assert_eq!(interrupt(child).exit, 3);
}

#[test]
fn ctrl_c_during_generation_loses_nothing() {
    let folder = Folder::new().with("book.txt", "old");
    let files = folder.file_count();
    let mut child = folder.command("generate sudoku -n 10000000 -o book.txt").spawn().unwrap();
    // The seed is reported once the new file has been started.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(interrupt(child).exit, 3);
    assert_eq!((folder.read("book.txt").as_str(), folder.file_count()), ("old", files));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder
        .command(&format!("solve sudoku {} --all --format line", ".".repeat(81)))
        .spawn()
        .unwrap();
    assert!(next_line(&mut child).starts_with("123456789"));
    drop(child.stdout.take());
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert_eq!((outcome.err.as_str(), outcome.exit), ("", 0));
}
