//! The classic Sudoku flags and their files.

use itertools::Itertools;

use crate::generate::verdicts;
use crate::support::{Folder, PUZZLE, SOLUTION};

/// Nine rows and an empty line, with `indent` before each row.
fn laid_out(cells: &str, indent: &str) -> String {
    cells
        .replace('.', "$")
        .chars()
        .chunks(9)
        .into_iter()
        .map(|mut row| format!("{indent}{}\n", row.join(" ")))
        .join("")
        + "\n"
}

/// The cells of each grid in a file that must be laid out exactly so.
fn grids(text: &str, indent: &str) -> Vec<String> {
    let grids =
        text.split_terminator("\n\n").map(|grid| grid.replace([' ', '\n'], "")).collect_vec();
    assert_eq!(text, grids.iter().map(|grid| laid_out(grid, indent)).join(""));
    assert!(grids.iter().all_unique());
    grids
}

#[test]
fn full_grids() {
    let folder = Folder::new();
    assert_eq!(folder.run("--dir out -c 20").exit, 0);
    let text = folder.read("out/final.txt");
    assert_eq!((text.len(), grids(&text, "").len()), (20 * 163, 20));
    assert_eq!(verdicts("sudoku", &text), ["unique"]);
}

#[test]
fn puzzles_with_flags_in_any_order() {
    let requests = [
        ("-n 30", 18..=64),
        ("-m 1 -n 30", 18..=32),
        ("-u -r 18-18 -n 30", 18..=18),
        ("-n 30 -u -m 3", 48..=64),
        ("-r 64-64 -n 30", 64..=64),
    ];
    for (flags, holes) in requests {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("{flags} --seed 1")).exit, 0, "{flags}");
        let text = folder.read("question.txt");
        assert_eq!(text.len(), 30 * 172);
        assert!(
            grids(&text, " ").iter().all(|grid| holes.contains(&grid.matches('$').count())),
            "{flags}"
        );
        assert!(text.lines().all(|row| row.is_empty() || row.matches('$').count() >= 2), "{flags}");
        assert!(!flags.contains("-u") || verdicts("sudoku", &text) == ["unique"], "{flags}");
    }
}

#[test]
fn solving_names_the_puzzles_without_a_solution() {
    let folder = Folder::new()
        .with("q.txt", laid_out(PUZZLE, " ") + &laid_out(&PUZZLE.replacen('3', "4", 1), " "));
    let outcome = folder.run("-s q.txt");
    assert_eq!(folder.read("ans.txt"), laid_out(SOLUTION, "") + "No solution\n\n");
    assert!(outcome.exit == 1 && outcome.err.contains("q.txt, line 11"), "{outcome:?}");
}

#[test]
fn errors_touch_no_file() {
    let mistakes = "-c 0|-c 1000001|-c x|-cc 12|-s missing.txt|-n 0|-n 10000001 -u|-x|-n 100 -m|-n 100 -m 6|-n 100 -x 6|-n 100 -r 4|\
        -n 100 -r 20-e|-n 100 -r 22 -u|-n 100 -r 10-15 -u|-m 1|-r 20-30|-u|-c 5 -u|-n 5 -m 1 -r 20-30|-n 5 -r 30-20|-c 5 -n 5|-c 5 --threads 0";
    let folder = Folder::new();
    let files = folder.file_count();
    for flags in mistakes.split('|') {
        let outcome = folder.run(flags);
        assert!(
            outcome.exit == 2 && outcome.err.starts_with("error") && folder.file_count() == files,
            "{flags}: {outcome:?}"
        );
    }
}

#[test]
fn the_file_is_named_once_it_is_written() {
    let folder = Folder::new().with("bad.txt", "123\n");
    for (flags, name) in [
        ("-c 1 --seed 1", "final.txt"),
        ("-n 1 --seed 1", "question.txt"),
        ("-s question.txt", "ans.txt"),
    ] {
        let outcome = folder.run(flags);
        assert_eq!((outcome.out.as_str(), outcome.err), ("", format!("wrote: {name}\n")));
    }
    assert!(!folder.run("-s bad.txt").err.contains("wrote"));
}
