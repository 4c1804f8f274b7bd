//! Hard puzzles that only the SAT engine answers, on each solver that is built in. They take minutes.

use std::path::PathBuf;

use itertools::Itertools;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::workspace::Workspace;

pub(super) fn rows() -> Vec<Row> {
    let sudokus = Row::new("Hard 25x25 Sudokus, all 18", |workspace| {
        let read = || workspace.read_data("sudoku/gecode_25x25.txt");
        Ok(race("sudoku", &[workspace.file("25x25.txt", read)?], workspace))
    });
    let queens = Row::new("Hard blocked queens, all 30 of size 48 to 56", |workspace| {
        Ok(race("queens", &blocked_queens(workspace)?, workspace))
    });
    vec![sudokus.long(), queens.long()]
}

fn race(puzzle: &str, files: &[PathBuf], workspace: &Workspace) -> Race {
    let given = |contender: Contender| {
        files.iter().fold(contender, |contender, file| contender.file(file)).translated(verdicts)
    };
    let ours = |solver| {
        given(Contender::puzzlesat(&format!(
            "solve {puzzle} --engine sat --solver {solver} --threads 1"
        )))
    };
    let race =
        Race::of(ours("varisat")).against(given(Contender::cp_sat(workspace, puzzle))).once();
    if cfg!(feature = "cadical") {
        race.against(ours("cadical").named("--solver cadical"))
    } else {
        race
    }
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
