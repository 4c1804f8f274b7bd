//! Variant Sudoku beside CP-SAT. Both must give the published solutions.

use itertools::Itertools;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::workspace::Workspace;

pub(super) fn rows() -> Vec<Row> {
    let row = |size: &'static str, cells: fn(usize) -> bool| {
        Row::new(format!("Hard variant Sudokus, {size}"), move |workspace| {
            race(workspace, size, cells)
        })
        .long()
    };
    vec![row("up to 9x9", |cells| cells <= 81), row("16x16", |cells| cells > 81)]
}

fn race(workspace: &Workspace, name: &str, has_size: fn(usize) -> bool) -> Result<Race> {
    let table = workspace.read_data("sudoku/iss_variants_with_solutions.tsv")?;
    let records = table.lines().skip(1).filter_map(|line| line.split('\t').next_tuple());
    let (puzzles, solutions): (Vec<&str>, Vec<&str>) = records
        .filter(|&(_, _, puzzle, solution)| is_square_from_one(puzzle) && has_size(solution.len()))
        .map(|(_, _, puzzle, solution)| (puzzle, solution))
        .unzip();
    let file = workspace.file(&format!("variants {name}.txt"), || Ok(puzzles.join("\n\n")))?;
    let [ours, peer] = [
        Contender::puzzlesat("solve sudoku --engine sat --threads 1"),
        Contender::cp_sat(workspace, "variants"),
    ]
    .map(|contender| {
        let published = solutions.iter().map(|solution| numbers(solution)).collect_vec();
        contender
            .file(&file)
            .tested(move |output| output.lines().map(numbers).eq(published.clone()))
    });
    Ok(Race::of(ours).against(peer).once())
}

fn is_square_from_one(puzzle: &str) -> bool {
    let shape = puzzle.split('.').find_map(|item| item.strip_prefix("Shape~"));
    shape.is_none_or(|shape| shape.split('x').all_equal())
}

/// A solution is numbers with spaces between, or digits, or letters from A.
fn numbers(solution: &str) -> Vec<u32> {
    if solution.contains(' ') {
        return solution.split(' ').flat_map(str::parse).collect();
    }
    let number = |symbol: char| symbol.to_digit(10).or_else(|| Some(symbol.to_digit(36)? - 9));
    solution.chars().filter_map(number).collect()
}
