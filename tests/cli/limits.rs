//! Past a limit, input is refused before memory is spent on it.

use crate::support::{Folder, Outcome};

/// Of address space. Any of these inputs would need far more if it were taken on.
const CAP_KILOBYTES: u32 = 400_000;

#[test]
fn oversized_input_is_refused_under_a_cap_on_memory() {
    let rim = format!(".{} .", " 3".repeat(100));
    let folder = Folder::new()
        .with("long.txt", "1".repeat(50_000_000))
        .with("terms.txt", "1+".repeat(30_000) + "1=1")
        .with("product.txt", "9*".repeat(40) + "9=1")
        .with("exponent.csv", "amount\n1e999999\n")
        .with("rows.csv", "1.5\n".repeat(200_000))
        .with("deep.param", format!("letting n = 4\nletting blocks = {}", "[".repeat(1_000_000)))
        .with("wide.param", "letting n = 9000000\nletting blocks = [[1, 1]]")
        .with(
            "towers.txt",
            format!("{rim}\n{}{rim}", format!("3{} 3\n", " .".repeat(100)).repeat(100)),
        )
        .with("rules.txt", format!("variant\n{}", "cage 3 r1c1 r1c2\n".repeat(100_000)));
    for (arguments, cause) in [
        ("solve queens 1000000000000", "10,000,000 rows"),
        ("solve queens 100000 --engine sat", "clauses"),
        ("solve queens wide.param", "clauses"),
        ("solve queens 50000 --format classic", "10,000 rows"),
        ("unique queens 10001 --format classic", "10,000 rows"),
        ("solve queens 2042 --engine sat", "clauses"),
        ("cnf queens 5000", "clauses"),
        ("count queens 3000 --proof proof", "clauses"),
        ("count queens 100000 --engine backtrack", "up to 5000 rows"),
        ("solve queens deep.param", "list of pairs"),
        ("solve queens long.txt", "16 MiB"),
        ("solve sudoku long.txt", "16 MiB"),
        ("solve sudoku rules.txt", "50000 rules"),
        ("solve skyscrapers towers.txt", "limit"),
        ("solve sudoku sudoku.txt --size 100", "4 to 25"),
        ("solve matchstick long.txt", "16 MiB"),
        ("solve matchstick terms.txt", "limit of 1,000"),
        ("solve matchstick product.txt", "40 digits"),
        ("solve change long.txt --target 1", "bytes in a line"),
        ("solve change exponent.csv --target 1", "23 digits"),
        ("solve change invoices.csv --target 1e999999", "23 digits"),
        ("solve change rows.csv --target 3", "100,000 rows"),
        ("generate queens 100000", "4 to 1000"),
    ] {
        let mut command = folder
            .limited(&format!("ulimit -v {CAP_KILOBYTES}"), &format!("{arguments} --threads 1"));
        let outcome = Outcome::from(command.output().unwrap());
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{arguments}: {outcome:?}");
    }
}

#[test]
fn large_input_within_the_limits_gets_an_answer_or_unknown() {
    let rows: String = (1..5000).map(|row| format!("row{row},1\n")).collect();
    let folder = Folder::new()
        .with("name.csv", format!("name,amount\n{},1\n{rows}", "n".repeat(1_000_000)))
        .with("equation.txt", "8888+".repeat(989) + "8888=1");
    for (arguments, exit) in [
        ("solve change name.csv --target 5000", 0),
        ("count queens 50000 --limit 1 --format classic", 0),
        ("cnf queens 500 --format json -o formula.json", 0),
        ("explain matchstick equation.txt --timeout 0.3", 3),
    ] {
        let mut command = folder
            .limited(&format!("ulimit -v {CAP_KILOBYTES}"), &format!("{arguments} --threads 1"));
        let outcome = Outcome::from(command.output().unwrap());
        assert_eq!(outcome.exit, exit, "{arguments}: {}", outcome.err);
    }
}

#[test]
fn a_formula_that_is_written_in_pieces_is_the_same_in_json() {
    let folder = Folder::new();
    let text = folder.run("cnf queens 120").out;
    let json: serde_json::Value =
        serde_json::from_str(&folder.run("cnf queens 120 --format json").out).unwrap();
    assert!(text.len() > 2 << 20 && text.contains("\nc t pmc\n") && json["dimacs"] == text);
}

#[test]
fn large_puzzles_of_a_batch_take_turns_and_all_get_an_answer() {
    let outcome = Folder::new()
        .with("sizes.txt", "500\n4\n600\n700\n")
        .run("unique queens sizes.txt --threads 3 --format line");
    assert_eq!(outcome.out, "multiple\n".repeat(4));
}
