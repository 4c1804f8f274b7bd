//! Variant Sudoku, through every verb.

use crate::support::{Folder, assert_snapshot};

#[test]
fn generated_variants_are_unique_by_the_reference_and_read_back() {
    let folder = Folder::new();
    for variant in ["diagonal", "jigsaw", "killer", "jigsaw,killer", "anti-king"] {
        for format in ["text", "line"] {
            let puzzles = folder.run(&format!(
                "generate sudoku -n 3 --size 6 --variant {variant} --seed 1 --format {format}"
            ));
            let counts =
                folder.pipe(&puzzles.out, "count sudoku - --engine backtrack --format line");
            assert_eq!(counts.out, "1\n1\n1\n", "{variant}: {puzzles:?}");
        }
    }
}

#[test]
fn three_notations_state_one_puzzle() {
    let folder = Folder::new();
    for puzzle in [
        "'variant 4x4; givens 12..............; diagonal'",
        ".Shape~4x4.~R1C1_1~R1C2_2.Diagonal~1.Diagonal~-1",
        "12.............. --variant diagonal",
    ] {
        // 48 diagonal grids, and 12 ways to start a row.
        folder.expect(&format!("count sudoku {puzzle}"), "4", 0);
    }
}

#[test]
fn a_batch_keeps_variants_from_the_native_engine() {
    let puzzles = format!("{}\n", crate::support::PUZZLE).repeat(101);
    let outcome =
        Folder::new().pipe(&puzzles, "unique sudoku - --variant anti-knight --format line");
    assert_eq!(outcome.out, "none\n".repeat(101));
}

#[test]
fn output() {
    let commands = [
        "solve sudoku variant.txt",
        "unique sudoku variant.txt --proof proof --format line",
        "verify proof",
        "compare sudoku variant.txt --format line",
        "check sudoku 'variant 4x4; thermo r1c2 r1c1' --answer 1234341221434321",
        "explain sudoku 'variant 4x4; cage 3 r1c1 r1c2; even r1c1 r1c2; odd r4c4'",
        "solve sudoku 'variant 4x4; sandwhich 5 left-1'",
        "solve sudoku .Shape~4x4.Fortress~R1C1",
        "solve sudoku variant.txt --engine native",
    ];
    assert_snapshot("variants", &Folder::new().transcript(&commands));
}

#[test]
fn implied_houses_hold_only_for_square_windows() {
    let folder = Folder::new();
    // With square windows, r1c1 and r6c6 would be in one hidden house.
    let puzzle = "variant 16x16; boxes 2x8; windoku; cage 1 r1c1; cage 1 r6c6";
    let outcome = folder.run(&format!("solve sudoku '{puzzle}' --format line"));
    assert!(outcome.exit == 0 && outcome.out.starts_with("1 "), "{outcome:?}");
}

#[test]
fn a_puzzle_goes_on_after_its_first_line_and_a_sum_of_zero_is_no_sum() {
    let folder = Folder::new().with("split.txt", "variant 4x4; diagonal\n1...\n....\n....\n....\n");
    folder.expect("count sudoku split.txt", "12", 0);
    folder.expect("count sudoku 'variant 4x4; cages aa..............; sums a=0'", "288", 0);
    folder.expect("count sudoku 'variant 4x4; thermo r1c1 r1c2 r2c2 r1c1'", "invalid", 2);
}
