//! Hard puzzles that only the SAT engine answers, on each solver that is built in. They take minutes.

use std::path::PathBuf;

use itertools::Itertools;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::workspace::Workspace;

const SOLVERS: &[&str] =
    if cfg!(feature = "cadical") { &["varisat", "cadical"] } else { &["varisat"] };

pub(super) fn rows() -> Vec<Row> {
    let of_solver = |&solver: &&'static str| {
        let sudokus = Row::new(format!("Hard 25x25 Sudokus, {solver}"), move |workspace| {
            let read = || workspace.read_data("sudoku/gecode_25x25.txt");
            Ok(race("sudoku", solver, &[workspace.file("25x25.txt", read)?], workspace))
        });
        let queens =
            Row::new(format!("Hard blocked queens, 48 to 56, {solver}"), move |workspace| {
                Ok(race("queens", solver, &blocked_queens(workspace)?, workspace))
            });
        [sudokus, queens].map(Row::long)
    };
    SOLVERS.iter().flat_map(of_solver).collect()
}

fn race(puzzle: &str, solver: &str, files: &[PathBuf], workspace: &Workspace) -> Race {
    let ours = format!("solve {puzzle} --engine sat --solver {solver} --threads 1");
    let [ours, peer] = [Contender::puzzlesat(&ours), Contender::cp_sat(workspace, puzzle)]
        .map(|contender| files.iter().fold(contender, |contender, file| contender.file(file)));
    Race::of(ours.translated(verdicts)).against(peer.translated(verdicts)).once()
}

/// A puzzle may have several solutions, so only whether it has one is compared.
fn verdicts(output: &str) -> String {
    let verdict = |line: &str| if line.contains(' ') { "solved" } else { line }.to_owned();
    output.lines().map(verdict).join("\n")
}

/// The files that `answers.tsv` lists, whose names are `blockedqueens.SIZE.ID.param`.
fn blocked_queens(workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let read = |name: &str| workspace.read_data(&format!("queens/blocked/{name}"));
    let is_hard = |name: &&str| {
        let size = name.split('.').nth(1).and_then(|size| size.parse().ok());
        size.is_some_and(|size: u32| (48..=56).contains(&size))
    };
    let listing = read("answers.tsv")?;
    let names = listing.lines().filter_map(|line| line.split('\t').next()).filter(is_hard);
    names.map(|name| workspace.file(name, || read(name))).collect()
}
