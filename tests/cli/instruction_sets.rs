//! `PUZZLESAT_SIMD`.

use crate::support::{Folder, Outcome, PUZZLE, SOLUTION};

fn run_capped(cap: &str, arguments: &str) -> Outcome {
    Folder::new().command(arguments).env("PUZZLESAT_SIMD", cap).output().unwrap().into()
}

#[test]
fn every_cap_gives_the_same_answers() {
    let open_grid = format!("{}{}", &PUZZLE[..36], ".".repeat(45));
    let choices = [
        format!("solve sudoku {open_grid} --engine native --format line"),
        "generate sudoku -n 20 --minimal --seed 1 --format line".to_owned(),
    ];
    let uncapped = choices.clone().map(|command| run_capped("", &command));
    assert_eq!(uncapped.each_ref().map(|outcome| outcome.out.lines().count()), [1, 20]);
    for cap in ["avx512", "avx2", "portable"] {
        let solved =
            run_capped(cap, &format!("solve sudoku {PUZZLE} --engine native --format line"));
        assert_eq!((solved.out.trim_end(), solved.exit), (SOLUTION, 0), "{cap}");
        assert_eq!(run_capped(cap, "count queens 8 --engine native --format line").out, "92\n");
        assert_eq!(choices.clone().map(|command| run_capped(cap, &command)), uncapped, "{cap}");
    }
}

#[test]
fn another_value_is_a_usage_error_whatever_the_engine() {
    for (cap, command) in [("sse2", "count queens 8 --engine sat"), ("AVX2", "-c 1")] {
        let err = format!(
            "error: PUZZLESAT_SIMD: \"{cap}\" is not an instruction set; use avx512, avx2 or portable\n"
        );
        assert_eq!(run_capped(cap, command), Outcome { exit: 2, out: String::new(), err });
    }
}
