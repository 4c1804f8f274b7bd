//! Generating Sudokus.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::sudokus::{is_minimal, is_unique, read};
use crate::workspace::Workspace;

const PUZZLESAT: &str = env!("CARGO_BIN_EXE_puzzlesat");
/// Of each output, so many puzzles go through the benchmark's own slow search.
const SEARCHED: usize = 100;

pub(super) fn rows() -> Vec<Row> {
    let mut rows = vec![
        Row::new("Generate 1,000 minimal Sudokus, one thread", |_| {
            let qqwing = Contender::peer("qqwing", "--generate 1000 --one-line");
            Ok(Race::of(minimal(1000))
                .against(qqwing.tested(|output| holds(output, 1000, is_unique))))
        }),
        Row::new("Generate 10,000 minimal Sudokus, one thread", |_| {
            Ok(Race::of(minimal(10_000)).against(minimal(1000).named("a tenth as many")))
        }),
        Row::new("Generate 100 Sudokus with 61 holes, one thread", |_| {
            let is_right = |line: &str| line.matches('.').count() == 61 && is_unique(line);
            let ours = generate("--holes 61 -n 100 --threads 1");
            Ok(Race::of(ours.tested(move |output| holds(output, 100, is_right))))
        }),
        Row::new("Generate a million full Sudoku grids, -c", million_grids),
    ];
    rows.extend([(16, 300), (25, 60)].map(|(size, count)| {
        let title = format!("Generate {count} unique {size}x{size} Sudokus, one thread");
        Row::new(title, move |workspace| {
            let file = workspace.path("generated.txt");
            let is_right = move |output: &str| {
                holds(output, count, |line| line.split(' ').count() == size * size)
                    && are_called_unique(output, count, &file)
            };
            let ours = generate(&format!("--size {size} -n {count} --threads 1"));
            Ok(Race::of(ours.tested(is_right)))
        })
    }));
    rows
}

fn generate(options: &str) -> Contender {
    Contender::puzzlesat(&format!("generate sudoku --seed 1 {options}"))
}

fn minimal(count: usize) -> Contender {
    generate(&format!("--minimal -n {count} --threads 1"))
        .tested(move |output| holds(output, count, is_minimal))
}

/// Whether there are `count` lines, all different, and the first of them pass `is_right`.
fn holds(output: &str, count: usize, is_right: impl Fn(&str) -> bool) -> bool {
    let lines = || output.lines();
    lines().count() == count && lines().all_unique() && lines().take(SEARCHED).all(is_right)
}

/// The benchmark's own search takes only a 9x9.
fn are_called_unique(puzzles: &str, count: usize, file: &Path) -> bool {
    let mut unique = Command::new(PUZZLESAT);
    unique.args(["unique", "sudoku", "--format", "line"]).arg(file);
    std::fs::write(file, puzzles).is_ok()
        && unique.output().is_ok_and(|end| end.stdout == b"unique\n".repeat(count))
}

fn million_grids(workspace: &Workspace) -> Result<Race> {
    let folder = workspace.path("grids");
    let (grids, copy) = (folder.join("final.txt"), folder.join("copy.txt"));
    let copying = Contender::peer("cp", "").file(&grids).file(&copy).named("copying the file");
    let length = |path: &Path| path.metadata().ok().map(|file| file.len());
    let original = grids.clone();
    let is_copied = move |_: &str| length(&copy) == length(&original);
    let is_right = move |_: &str| {
        let text = std::fs::read_to_string(&grids).unwrap_or_default();
        let grids = text.split_terminator("\n\n").map(|grid| read(&grid.replace([' ', '\n'], "")));
        grids.flatten().filter(|grid| !grid.contains(&0)).unique().count() == 1_000_000
    };
    let ours = Contender::peer(PUZZLESAT, "-c 1000000 --seed 1 --dir").file(&folder);
    Ok(Race::of(ours.tested(is_right)).against(copying.tested(is_copied)))
}
