//! Known answers, one for each kind of fault that puzzle solvers are prone to.

use itertools::Itertools;

use crate::support::{Folder, PUZZLE, SOLUTION};

const ENGINES: [&str; 3] = ["auto", "sat", "backtrack"];

#[track_caller]
fn expect_of_every_engine(folder: &Folder, arguments: &str, lines: &str, exit: i32) {
    ENGINES
        .iter()
        .for_each(|engine| folder.expect(&format!("{arguments} --engine {engine}"), lines, exit));
}

fn table(values: &str) -> Folder {
    Folder::new().with("t.txt", values.replace(' ', "\n"))
}

#[test]
fn ambiguity_is_mentioned() {
    let folder = Folder::new();
    for puzzle in ["sudoku 1..4.4..2..3.3..", "change invoices.csv --target 18.75"] {
        assert!(folder.run(&format!("solve {puzzle}")).out.contains("There are more solutions"));
    }
    assert!(
        folder
            .run("solve change invoices.csv --target 18.75 --format line")
            .err
            .contains("There are more solutions")
    );
    assert!(
        folder
            .run("solve change invoices.csv --target 18.75 --format json")
            .out
            .contains(r#""more":true"#)
    );
}

#[test]
fn clashing_givens_are_named() {
    let outcome = Folder::new().run(&format!("solve sudoku 11{}", ".".repeat(79)));
    assert!(outcome.exit == 1 && outcome.out.contains("r1c1 and r1c2"), "{outcome:?}");
}

#[test]
fn headers_and_ratings_are_not_cells() {
    let zeros = PUZZLE.replace('.', "0");
    let rows = zeros.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).join("\r\n");
    let folder = Folder::new().with("grids.txt", format!("Grid 01\r\n{rows}\r\nGrid 02\r\n{rows}"));
    let folder = folder.with("rated.txt", format!("123456789012 {zeros}  1.5\n"));
    expect_of_every_engine(&folder, "unique sudoku grids.txt rated.txt", "unique|unique|unique", 0);
}

#[test]
fn a_short_line_costs_only_itself() {
    let folder = Folder::new().with("p.txt", format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    folder.expect("solve sudoku p.txt", &format!("{SOLUTION}|invalid|{SOLUTION}"), 2);
    assert!(folder.run("solve sudoku p.txt").err.contains("p.txt, line 2"));
}

#[test]
fn helper_variables_do_not_inflate_counts() {
    let folder = table("1 1 1 1 1 1 1 1 1 1");
    expect_of_every_engine(&folder, "count sudoku ................", "288", 0);
    expect_of_every_engine(&folder, "count change t.txt --target 5", "252", 0);
}

#[test]
fn small_boards() {
    let folder = Folder::new();
    expect_of_every_engine(
        &folder,
        "count queens 1 2 3 4 5 6 7 8 9 10",
        "1|0|0|2|10|4|40|92|352|724",
        1,
    );
    expect_of_every_engine(
        &folder,
        "count queens 1 2 3 4 5 6 7 8 9 10 --up-to-symmetry",
        "1|0|0|1|2|1|6|12|46|92",
        1,
    );
}

#[test]
fn parameter_files_keep_their_index_bases() {
    let folder = Folder::new()
        .with("init.param", "letting n = 8\nletting init = [[3, 1],\n [4, 3]]\n")
        .with(
            "blocks.param",
            "language ESSENCE' 1.0\nletting n = 4 $ size\nletting blocks = [[1, 2]]",
        )
        .with("two.param", "n = 4\nnumdiags = 2\ndiags = [[3, 1], [3, 0], [1, 1]]")
        .with("none.param", "n = 4\nnumdiags = 1\ndiags = [[1, 1]]");
    expect_of_every_engine(&folder, "count queens init.param two.param none.param", "2|2|0", 1);
    expect_of_every_engine(&folder, "solve queens blocks.param --all", "3 1 4 2", 0);
}

#[test]
fn filled_rows_are_left_out_of_the_formula() {
    // Even columns and then odd ones is a solution when N is a multiple of 6.
    let placed = (10..3000)
        .map(|row| format!("[{row},{}]", if row < 1500 { 2 * row + 1 } else { 2 * row - 3000 }))
        .join(",");
    let folder =
        Folder::new().with("big.param", format!("letting n = 3000\nletting init = [{placed}]"));
    folder.expect("count queens big.param --engine sat --limit 1", ">=1", 0);
}

#[test]
fn amounts_are_exact() {
    expect_of_every_engine(
        &table("0.10 0.20 0.70"),
        "solve change t.txt --target 0.30 --all",
        "1 1 0",
        0,
    );
    let large = table("1000000000001 2000000000003 4000000000007");
    expect_of_every_engine(&large, "solve change t.txt --target 5000000000008 --all", "1 0 1", 0);
}

#[test]
fn a_target_is_read_with_the_tables_decimal_mark() {
    let folder = Folder::new()
        .with("eu.csv", "name;amount\nA;1.250,00\nB;1,25\n")
        .with("us.tsv", "A\t1,000.00\nB\t1.00\n");
    folder.expect("solve change eu.csv --target 1.250", "1 0", 0);
    folder.expect("solve change eu.csv --target 1.25", "0 1", 0);
    folder.expect("solve change us.tsv --target 1,000", "1 0", 0);
}

#[test]
fn refunds_equal_values_and_item_limits() {
    expect_of_every_engine(
        &table("120 80 -30 45"),
        "solve change t.txt --target 170 --all",
        "1 1 1 0",
        0,
    );
    expect_of_every_engine(
        &table("120 80 -30 45"),
        "solve change t.txt --target -30 --all",
        "0 0 1 0",
        0,
    );
    expect_of_every_engine(&table("5 7"), "solve change t.txt --target 0", "none", 1);
    expect_of_every_engine(&table("9 3 3 20"), "count change t.txt --target 12", "2", 0);
    expect_of_every_engine(
        &table("9 3 3 20"),
        "solve change t.txt --target 12 --distinct values --all",
        "1 1 0 0",
        0,
    );
    expect_of_every_engine(&table("1 2 3 4 5 6"), "count change t.txt --target 7", "4", 0);
    expect_of_every_engine(
        &table("1 2 3 4 5 6"),
        "count change t.txt --target 7 --items 2-2",
        "3",
        0,
    );
}

#[test]
fn closest_and_fewest_keep_all_ties() {
    let folder = table("8 12 4 4 30");
    expect_of_every_engine(
        &folder,
        "solve change t.txt --target 10 --closest --all",
        "1 0 1 0 0|1 0 0 1 0|1 0 0 0 0|0 1 0 0 0|0 0 1 1 0",
        0,
    );
    expect_of_every_engine(
        &folder,
        "solve change t.txt --target 10 --closest --fewest --all",
        "1 0 0 0 0|0 1 0 0 0",
        0,
    );
    expect_of_every_engine(&folder, "count change t.txt --target 10 --tolerance 2", "5", 0);
    expect_of_every_engine(&folder, "count change t.txt --target 10 --tolerance 1.99", "0", 1);
    expect_of_every_engine(
        &folder,
        "check change t.txt --target 8 --fewest --answer '0 0 1 1 0'",
        "wrong",
        1,
    );
}

#[test]
fn the_activity_scores() {
    let rows = [(5, "1.2"), (4, "1"), (20, "0.6"), (7, "0.2")]
        .into_iter()
        .flat_map(|(count, score)| vec![score; count]);
    let named = rows.enumerate().map(|(index, score)| format!("a{index},{score}\n")).join("");
    let folder = Folder::new().with("named.csv", format!("name,score\n{named}"));
    for engine in ENGINES {
        let all = folder
            .run(&format!(
                "solve change scores.tsv --target 10.4 --all --format line --engine {engine}"
            ))
            .out;
        assert_eq!(
            (all.lines().count(), all.lines().next(), all.lines().last()),
            (77, Some("5 4 0 2"), Some("0 0 15 7"))
        );
    }
    assert!(
        folder
            .run("solve change scores.tsv --target 10.4 --fewest")
            .out
            .contains("Total of 11 items")
    );
    expect_of_every_engine(
        &folder,
        "count change named.csv --target 10.4 --distinct values",
        "77",
        0,
    );
    let drawn = |seed| {
        folder.run(&format!("solve change named.csv --target 10.4 --distinct values --limit 1 --format line --seed {seed}")).out
    };
    assert!(drawn(1) == drawn(1) && drawn(1) != drawn(2));
}

#[test]
fn digit_shapes_and_exact_stick_counts() {
    let cases = [
        ("4+5=4 --add 1", "none"),
        ("4+5=4 --add 2", "4+5=9"),
        ("7-0=9 --add 3", "9-0=9"),
        ("6+4=4 --move 1", "0+4=4|8-4=4"),
        ("6+4=4 --move 2", "none"),
        ("6+4=4 --move 2 --at-most", "0+4=4|8-4=4"),
        ("9-5=5 --move 1", "none"),
        ("9-5=5 --move 2", "4+5=9|5-0=5|5-5=0"),
    ];
    for (puzzle, answers) in cases {
        expect_of_every_engine(
            &Folder::new(),
            &format!("solve matchstick {puzzle} --all"),
            answers,
            i32::from(answers == "none"),
        );
    }
}

#[test]
fn numbers_longer_than_a_machine_word() {
    let (nines, zeros) = ("9".repeat(45), "0".repeat(44));
    let command = format!("solve matchstick {nines}+7=1{zeros}0 --remove 1 --all");
    expect_of_every_engine(
        &Folder::new(),
        &command,
        &format!("{}3+7=1{zeros}0|{nines}+1=1{zeros}0", &nines[1..]),
        0,
    );
}

#[test]
fn every_false_one_digit_equation() {
    let equations = itertools::iproduct!(0..10, ["+", "-"], 0..10, 0..10);
    let is_false =
        |&(a, sign, b, c): &(i32, &str, i32, i32)| c != if sign == "+" { a + b } else { a - b };
    let folder = Folder::new().with(
        "all.txt",
        equations.filter(is_false).map(|(a, sign, b, c)| format!("{a}{sign}{b}={c}\n")).join(""),
    );
    let published = [
        ("move 1", 625, 483),
        ("remove 1", 268, 255),
        ("add 1", 216, 203),
        ("move 2", 1329, 543),
        ("remove 2", 409, 358),
        ("add 2", 321, 289),
    ];
    for (task, solvable, unique) in published {
        let verdicts = folder.run(&format!("unique matchstick all.txt --{task} --format line")).out;
        let counts = verdicts.lines().counts();
        assert_eq!(
            (counts["unique"] + counts["multiple"], counts["unique"]),
            (solvable, unique),
            "{task}"
        );
    }
}

#[test]
fn output_is_the_same_for_every_thread_count() {
    let folder = Folder::new().with(
        "many.txt",
        (0..300).map(|blanks| ".".repeat(blanks % 30) + &PUZZLE[blanks % 30..] + "\n").join(""),
    );
    for command in
        ["solve queens 10 --all", "solve sudoku many.txt", "count sudoku many.txt --limit 50"]
    {
        let run = |threads| folder.run(&format!("{command} --format line --threads {threads}"));
        assert_eq!(run(1), run(5));
    }
}

#[test]
fn a_limit_gives_the_start_of_an_endless_listing() {
    let first = |engine| {
        Folder::new()
            .run(&format!(
                "solve sudoku {} --limit 500 --format line --engine {engine}",
                ".".repeat(81)
            ))
            .out
    };
    assert_eq!(first("sat").lines().count(), 500);
    assert_eq!(first("sat"), first("backtrack"));
}
