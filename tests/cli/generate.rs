//! Generated puzzles keep their promises, as judged by the backtracking reference.

use itertools::{Itertools, iproduct};

use crate::support::{Folder, Outcome};

fn generate(arguments: &str) -> Vec<String> {
    let outcome = Folder::new().run(&format!("generate {arguments} --seed 7 --format line"));
    assert_eq!(outcome.exit, 0, "{arguments}: {}", outcome.err);
    let puzzles = outcome.out.lines().map(String::from).collect_vec();
    assert!(puzzles.iter().all_unique(), "{arguments}");
    puzzles
}

/// The reference's different verdicts on `puzzles`.
pub(crate) fn verdicts(kind: &str, puzzles: &str) -> Vec<String> {
    let outcome =
        Folder::new().pipe(puzzles, &format!("unique {kind} - --engine backtrack --format line"));
    assert_eq!(outcome.err.matches("error").count(), 0, "{}", outcome.err);
    outcome.out.lines().map(String::from).sorted().dedup().collect()
}

fn holes(puzzle: &str) -> usize {
    puzzle.matches('.').count()
}

fn refusal(arguments: &str) -> Outcome {
    let folder = Folder::new().with("out.txt", "old");
    let outcome = folder.run(&format!("generate {arguments} --seed 1 -o out.txt"));
    assert_eq!(folder.read("out.txt"), "old");
    outcome
}

#[test]
fn whatever_is_generated_is_unique_and_reads_back() {
    let kinds = [
        ("sudoku", ""),
        ("sudoku", "--size 4"),
        ("sudoku", "--size 6"),
        ("sudoku", "--size 12 --level 1"),
        ("sudoku", "--size 16 --level 1"),
        ("sudoku", "--full"),
        ("queens", "8"),
        ("queens", "6 --blocked"),
        ("change", ""),
        ("change", "scores.tsv"),
        ("matchstick", "--digits 2 --unique"),
    ];
    let folder = Folder::new();
    for ((kind, options), format, extra) in
        iproduct!(kinds, ["text", "line", "json", "classic"], ["", "--solutions"])
    {
        let command = format!("generate {kind} {options} -n 3 --seed 1 --format {format} {extra}");
        let read = folder.pipe(
            &folder.run(&command).out,
            &format!("unique {kind} - --engine backtrack --format line"),
        );
        assert_eq!(read.out, "unique\nunique\nunique\n", "{command}: {}", read.err);
    }
}

#[test]
fn text_and_json_carry_a_matchstick_task() {
    for format in ["text", "json"] {
        let puzzles = Folder::new()
            .run(&format!(
                "generate matchstick --move 1 --add 2 --unique -n 5 --seed 1 --format {format}"
            ))
            .out;
        assert_eq!(verdicts("matchstick", &puzzles), ["unique"]);
    }
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_thread_count() {
    let folder = Folder::new();
    for request in [
        "sudoku -n 40",
        "sudoku --full -n 20000",
        "sudoku --size 4 --full -n 288",
        "matchstick -n 100 --unique",
        "queens 8 -n 9",
        "change -n 9",
    ] {
        let run = |options| folder.run(&format!("generate {request} --format line {options}"));
        let first = run("--threads 1".into());
        let seed = first.err.trim().strip_prefix("seed: ").unwrap();
        assert!(
            first.exit == 0 && first.out == run(format!("--threads 7 --seed {seed}")).out,
            "{request}, seed {seed}"
        );
    }
}

#[test]
fn holes_stay_in_their_range() {
    for (options, range) in [
        ("--level 1", 18..=32),
        ("--level 2", 32..=48),
        ("--level 3", 48..=64),
        ("--holes 58", 58..=58),
        ("--holes 59-64", 59..=64),
    ] {
        let puzzles = generate(&format!("sudoku -n 6 {options}"));
        assert!(puzzles.iter().all(|puzzle| range.contains(&holes(puzzle))), "{options}");
        assert_eq!(verdicts("sudoku", &puzzles.join("\n")), ["unique"]);
    }
    assert_eq!(
        verdicts("sudoku", &generate("sudoku -n 5 --holes 70 --allow-multiple").join("\n")),
        ["multiple"]
    );
}

#[test]
fn the_largest_size_is_unique() {
    assert_eq!(verdicts("sudoku", &generate("sudoku --size 25 --holes 250")[0]), ["unique"]);
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for puzzle in
        [generate("sudoku -n 3 --minimal"), generate("sudoku --minimal --symmetry rotate180")]
            .concat()
    {
        assert_eq!(verdicts("sudoku", &puzzle), ["unique"]);
        let without = |(cell, _)| format!("{}.{}\n", &puzzle[..cell], &puzzle[cell + 1..]);
        assert_eq!(
            verdicts("sudoku", &puzzle.match_indices(|c| c != '.').map(without).join("")),
            ["multiple"]
        );
    }
}

#[test]
fn patterns_have_their_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let symmetries: [(&str, Image); 5] = [
        ("rotate180", |r, c| (8 - r, 8 - c)),
        ("rotate90", |r, c| (c, 8 - r)),
        ("mirror", |r, c| (r, 8 - c)),
        ("flip", |r, c| (8 - r, c)),
        ("diagonal", |r, c| (c, r)),
    ];
    for (name, image) in symmetries {
        for puzzle in generate(&format!("sudoku -n 4 --symmetry {name}")) {
            let is_hole =
                |(row, column): (usize, usize)| puzzle.as_bytes()[row * 9 + column] == b'.';
            assert!(
                iproduct!(0..9, 0..9)
                    .all(|(row, column)| is_hole((row, column)) == is_hole(image(row, column))),
                "{name}"
            );
        }
    }
}

#[test]
fn grids_are_not_shuffles_of_one() {
    // Shuffling keeps the number of rectangles whose two digits could swap.
    let rectangles = |grid: &String| {
        let at = |row: usize, column: usize| grid.as_bytes()[row * 9 + column];
        let pairs = || (0..9).array_combinations();
        iproduct!(pairs(), pairs())
            .filter(|&([r, s], [c, d])| at(r, c) == at(s, d) && at(r, d) == at(s, c))
            .count()
    };
    for count in [100, 11_000] {
        assert!(
            generate(&format!("sudoku --full -n {count}"))[..100]
                .iter()
                .map(rectangles)
                .unique()
                .count()
                > 8
        );
    }
}

#[test]
fn what_cannot_be_had_is_refused_with_what_can() {
    let cases = [
        ("sudoku --holes 65", 2, "fewer than 17 clues"),
        ("sudoku --holes 64 --timeout 0.2", 3, "up to 58 holes come readily"),
        ("sudoku --holes 42-43 --symmetry rotate90", 2, "41 would do"),
        ("sudoku --size 4 --full -n 289", 2, "only 288 different"),
        ("sudoku --size 4 --minimal -n 90000", 2, "only 85,632 different"),
        ("sudoku --size 4 --holes 15 --allow-multiple -n 65", 2, "only 64 different"),
        ("sudoku --minimal --level 1", 2, "53 to 60 holes"),
        ("sudoku --size 7", 2, "no 7x7"),
        ("matchstick -n 626", 2, "found only 625"),
        ("matchstick --move 9", 2, "at most 8 sticks"),
        ("queens 3", 2, "from 4"),
        ("queens 4 -n 9", 2, "found only 8"),
    ];
    for (request, exit, words) in cases {
        let outcome = refusal(request);
        assert!(outcome.exit == exit && outcome.err.contains(words), "{request}: {outcome:?}");
    }
}

#[test]
fn every_one_digit_one_move_puzzle_can_come_up() {
    let puzzles = generate("matchstick --digits 1 --terms 2 --move 1 -n 625");
    assert_eq!(
        (puzzles.len(), verdicts("matchstick", &puzzles.join("\n"))),
        (625, vec!["multiple".into(), "unique".into()])
    );
    assert_eq!(
        verdicts("matchstick", &generate("matchstick --unique -n 483").join("\n")),
        ["unique"]
    );
}

#[test]
fn equations_have_the_shape_asked_for_and_are_false() {
    let total = |side: &str| {
        side.replace('-', "+-").split('+').map(|term| term.parse::<i64>().unwrap()).sum::<i64>()
    };
    for task in ["--move 2", "--remove 2", "--add 2"] {
        let puzzles = generate(&format!("matchstick --digits 2 --terms 3 {task} -n 20"));
        assert!(
            !verdicts(&format!("matchstick {task}"), &puzzles.join("\n")).contains(&"none".into())
        );
        for (left, right) in puzzles.iter().map(|puzzle| puzzle.split_once('=').unwrap()) {
            assert!(
                left.split(['+', '-']).count() == 3
                    && left.split(['+', '-']).chain([right]).all(|number| number.len() <= 2)
            );
            assert_ne!(total(left), total(right));
        }
    }
    assert_eq!(generate("matchstick --digits 6 --terms 6 --move 6 -n 100").len(), 100);
}

#[test]
fn a_users_names_are_not_written_as_formulas() {
    let table = Folder::new()
        .with("t.csv", "name,amount\n=1+1,5\n\"a,\"\"b\"\"\",7\n")
        .run("generate change t.csv --seed 1")
        .out;
    assert!(table.ends_with("name,amount\n\"'=1+1\",5\n\"a,\"\"b\"\"\",7\n"), "{table}");
}

#[test]
fn other_options_draw_other_solutions_from_one_seed() {
    let folder = Folder::new();
    for (puzzle, requests) in [
        ("sudoku", ["--holes 30", "--holes 40"]),
        ("sudoku", ["--symmetry none", "--symmetry rotate180"]),
        ("queens 12", ["", "--blocked"]),
        ("matchstick --digits 3", ["--move 1", "--move 2"]),
    ] {
        let [first, second] = requests.map(|request| {
            let command = format!("generate {puzzle} {request} --seed 3 --solutions --format line");
            folder.run(&command).out.split_once(" # ").unwrap().1.to_owned()
        });
        assert_ne!(first, second, "{puzzle}");
    }
}

#[test]
fn a_key_has_every_answer() {
    let folder = Folder::new();
    let command = "generate matchstick -n 20 --seed 2";
    let puzzles = folder.run(&format!("{command} --format line")).out;
    let answers = folder.pipe(&puzzles, "solve matchstick - --all --format line").out;
    assert!(answers.lines().count() > 20);
    let key = folder.run(&format!("{command} --solutions")).out;
    assert!(answers.lines().all(|answer| key.contains(answer)), "{key}");
    let key = folder.run("generate sudoku --allow-multiple --holes 70 --solutions").out;
    assert!(key.contains("There are more solutions"), "{key}");
}
