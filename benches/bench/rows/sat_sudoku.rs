//! Sudoku uniqueness on the SAT engine.

use std::path::Path;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::sudokus::Set;
use crate::workspace::Workspace;

pub(super) fn rows(workspace: &Workspace) -> Vec<Row> {
    let sets = Set::all(workspace);
    let easiest = sets[0];
    let mut rows = Vec::from_iter(sets.into_iter().map(|set| {
        Row::new(format!("Unique Sudoku, SAT, one thread: {}", set.name()), move |workspace| {
            let file = set.file(workspace)?;
            Ok(Race::of(unique(&file, 1)).against(qqwing(&file)))
        })
    }));
    rows.push(Row::new("Unique Sudoku, SAT, two threads: 20,000 puzzles", move |workspace| {
        let file = easiest.file_of(20_000, workspace)?;
        Ok(Race::of(unique(&file, 2)).against(unique(&file, 1).named("one thread")))
    }));
    rows.push(Row::new("Unique Sudoku, SAT: 100,000 puzzles, one run", move |workspace| {
        let larger = batch(easiest, 1_000_000, workspace)?.named("a million puzzles");
        Ok(Race::of(batch(easiest, 100_000, workspace)?).against(larger).once())
    }));
    rows
}

fn unique(file: &Path, threads: usize) -> Contender {
    Contender::puzzlesat(&format!("unique sudoku --engine sat --threads {threads}")).file(file)
}

fn batch(set: Set, count: usize, workspace: &Workspace) -> Result<Contender> {
    let is_right = move |output: &str| output == "unique\n".repeat(count);
    Ok(unique(&set.file_of(count, workspace)?, 2).tested(is_right))
}

/// qqwing's verdicts, in the words of `unique`.
pub(super) fn qqwing(file: &Path) -> Contender {
    let verdicts = |output: &str| {
        let verdict = |line: &str| match line {
            "The solution to the puzzle is unique." => "unique\n",
            "There are no solutions to the puzzle." | "Puzzle is not possible." => "none\n",
            _ if line.starts_with("There are") => "multiple\n",
            _ => "",
        };
        output.lines().map(verdict).collect()
    };
    Contender::peer("qqwing", "--solve --count-solutions --one-line")
        .stdin(file)
        .translated(verdicts)
}
