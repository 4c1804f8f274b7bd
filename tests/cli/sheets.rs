//! Sudokus saved from a spreadsheet, and jigsaws whose layout follows their givens.

use itertools::{Itertools, iproduct};

use crate::support::Folder;

const GRID: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";

fn fields(grid: &str) -> Vec<Vec<String>> {
    let cells = grid.chars().map(|c| c.to_string().replace('.', "")).collect_vec();
    cells.chunks(cells.len().isqrt()).map(<[String]>::to_vec).collect()
}

/// `rows` with so many empty rows or columns above, to the left, and after them.
fn saved(rows: &[Vec<String>], [top, left, after]: [usize; 3], delimiter: &str) -> String {
    let empty = delimiter.repeat(left + rows[0].len() + after - 1) + "\n";
    let line = |row: &Vec<String>| {
        format!("{}{}{}\n", delimiter.repeat(left), row.join(delimiter), delimiter.repeat(after))
    };
    empty.repeat(top) + &rows.iter().map(line).join("") + &empty.repeat(after)
}

fn solve(text: &str) -> String {
    Folder::new().with("p.csv", text).run("solve sudoku p.csv --format line").out
}

#[test]
fn empty_rows_and_columns_around_a_grid_are_no_part_of_it() {
    let mut labelled = fields(GRID);
    labelled.iter_mut().zip(1..).for_each(|(row, label)| row.insert(0, format!("{label}")));
    labelled.insert(0, ",A,B,C,D,E,F,G,H,I".split(',').map(String::from).collect());
    let margins = [[1, 1, 0], [3, 3, 0], [0, 0, 1], [2, 1, 2], [1, 0, 0]];
    for (rows, margins, delimiter) in iproduct!([&fields(GRID), &labelled], margins, [",", "\t"]) {
        let text = saved(rows, margins, delimiter);
        assert_eq!(solve(&text), SOLVED, "{text}");
    }
    let text = saved(&labelled, [0, 0, 0], ",");
    for gap in ["\n\n", "\n,,,,,,,,,\n"] {
        let titled = format!("Daily puzzle,,,,,,,,,{gap}{}", text.replacen('\n', gap, 1));
        assert_eq!(solve(&titled.repeat(2)), SOLVED.repeat(2), "{titled}");
    }
}

#[test]
fn a_row_of_tabs_inside_a_grid_is_a_row_of_blanks() {
    let grid = format!("{}.........{}", &SOLVED[..36], &SOLVED[45..81]);
    assert_eq!(solve(&saved(&fields(&grid), [0, 0, 0], "\t")), SOLVED);
}

#[test]
fn a_grid_that_could_lie_in_two_places_is_refused() {
    let text = saved(&fields(&format!("{}.........", &GRID[..72])), [1, 1, 0], ",");
    let outcome = Folder::new().pipe(&text, "solve sudoku - --format line");
    assert_eq!((outcome.out.as_str(), outcome.exit), ("invalid\n", 2));
    assert!(outcome.err.contains("empty rows and columns"), "{}", outcome.err);
}

#[test]
fn a_sparse_grid_keeps_its_size() {
    for size in [9, 12] {
        let mut rows = vec![vec![String::new(); size]; size];
        (rows[0][0], rows[3][3]) = ("1".into(), "2".into());
        let solution = solve(&saved(&rows, [0, 0, 0], ","));
        let cells =
            if size > 9 { solution.split_whitespace().count() } else { solution.trim().len() };
        assert_eq!(cells, size * size, "{solution}");
    }
}

#[test]
fn a_layout_belongs_to_the_givens_before_it() {
    let line = include_str!("../cases/pasted/jigsaw-space.txt");
    let (givens, layout) = line.split_whitespace().collect_tuple().unwrap();
    let solution = solve(line);
    assert_ne!(solution, solve(givens));
    let rows = |grid: &str| grid.as_bytes().chunks(9).map(String::from_utf8_lossy).join("\n");
    for text in [
        format!("{givens}\n{layout}\n"),
        format!("{}\n\nRegions\n{}\n\n", rows(givens), rows(layout)),
        format!("[\"{givens}\",\n\"{layout}\"]\n"),
    ] {
        assert_eq!(
            solve(&format!("{GRID}\n{text}{text}")),
            SOLVED.to_owned() + &solution.repeat(2)
        );
    }
}
