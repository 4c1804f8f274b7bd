//! The output of other people's programs, through `check` and `compare --against`.

use crate::support::{Folder, PUZZLE, SOLUTION, assert_snapshot};

#[test]
fn our_own_output_agrees() {
    let folder = Folder::new();
    for puzzle in [
        "queens 6",
        "queens 1",
        "queens 3",
        "sudoku 1..4.4..2..3.3..",
        "change scores.tsv --target 10.4",
        "matchstick 6+4=4",
    ] {
        for format in ["line", "classic"] {
            let listing = folder.run(&format!("solve {puzzle} --all --format {format}")).out;
            assert_eq!(
                folder.pipe(&listing, &format!("compare {puzzle} --against - --format line")).out,
                "agree\n",
                "{puzzle} {format}"
            );
        }
    }
}

#[test]
fn boards_may_have_headings_dots_or_trimmed_ends() {
    let listings = [
        "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\nTotal: 2\n",
        "No. 1\n   Q\n       Q\n Q\n     Q\n\nNo. 2\n     Q\n Q\n       Q\n   Q\n\n2\n",
        "1: [2, 4, 1, 3]\n3142\n",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0010\n1000\n0001\n0100\n",
    ];
    for listing in listings {
        Folder::new().with("mine.txt", listing).expect(
            "compare queens 4 --against mine.txt",
            "agree",
            0,
        );
    }
}

#[test]
fn any_board_may_stand_for_its_class() {
    Folder::new().with("mine.txt", "3 1 4 2\n").expect(
        "compare queens 4 --up-to-symmetry --against mine.txt",
        "agree",
        0,
    );
}

#[test]
fn each_kind_of_fault_is_shown() {
    let folder = Folder::new()
        .with("queens.out", "2 4 1 3\n2 4 1 3\n1 2 3 4\n2 4 ? 3\n2 0 3 1\nSegmentation fault\n")
        .with("change.out", "Result:\n1:8\n\nResult:\n2:4.00\n\n")
        .with("t.txt", "1 8\n2 4\n");
    let commands = [
        "compare queens 4 --against queens.out",
        "compare queens 4 --against queens.out --format json",
        "compare change t.txt --target 8 --fewest --against change.out",
    ];
    assert_snapshot("against", &folder.transcript(&commands));
}

#[test]
fn a_batch_takes_an_answer_for_each_puzzle() {
    let swapped = SOLUTION.replacen("81", "18", 1);
    let folder = Folder::new()
        .with("p.txt", format!("{PUZZLE}\n{PUZZLE}\n"))
        .with("two.txt", format!("{SOLUTION}\n{swapped}\n"));
    folder.expect("check sudoku p.txt --answer two.txt", "valid|wrong", 1);
    folder.expect(&format!("check sudoku p.txt --answer {SOLUTION}"), "", 2);
    let grid = folder.run(&format!("solve sudoku {PUZZLE} --format classic")).out;
    let folder = folder
        .with("tight.txt", grid.replace("\n\n", "\n").repeat(2))
        .with("headed.txt", format!("Puzzle 1\n\n{grid}").repeat(2));
    folder.expect("check sudoku p.txt --answer tight.txt", "valid|valid", 0);
    folder.expect("check sudoku p.txt --answer headed.txt", "valid|valid", 0);
    folder.with("three.txt", format!("{SOLUTION}\n").repeat(3)).expect(
        "check sudoku p.txt --answer three.txt",
        "",
        2,
    );
}

#[test]
fn a_spoilt_answer_is_not_skipped_as_a_heading() {
    let folder = Folder::new();
    folder.expect("check queens 4 --answer '2 4 1 3\n1 2 3 4 ok'", "invalid", 2);
    folder.expect("check matchstick 6+4=4 --answer '0+4=4\n1+1=9 ok'", "invalid", 2);
}

#[test]
fn change_answers_may_be_names() {
    Folder::new().expect("check change invoices.csv --target 18.75 --answer 'A, C'", "valid", 0);
    Folder::new().expect("check change invoices.csv --target 18.75 --answer A,A", "wrong", 1);
}
