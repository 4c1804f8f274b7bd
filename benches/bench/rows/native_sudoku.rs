//! Batches of 9x9 Sudokus on the native engine.

use std::path::Path;

use itertools::{Itertools, iproduct};

use super::Row;
use super::sat_sudoku::qqwing;
use crate::contender::{Contender, Peer};
use crate::instruction_set::InstructionSet;
use crate::race::Race;
use crate::repeat::Repeat;
use crate::sudokus::Set;
use crate::workspace::Workspace;

pub(super) fn rows(workspace: &Workspace, peers: &[Peer]) -> Vec<Row> {
    let sets = Set::all(workspace);
    let easiest = sets[0];
    let verbs = [("Solve", "solve"), ("Unique", "unique")];
    let supported = InstructionSet::supported();
    let widest = supported[0];
    let mut rows =
        Vec::from_iter(iproduct!(supported, verbs, sets).map(|(cap, (title, verb), set)| {
            let is_matched = |peer: &&Peer| peer.built_for.unwrap_or(widest) == cap;
            let peers = peers.iter().filter(is_matched).cloned().collect_vec();
            let title = format!("{title} Sudoku, native, {}: {}", cap.name(), set.name());
            Row::new(title, move |workspace| {
                let file = set.file(workspace)?;
                let named = |peer: &Peer| {
                    Contender::peer(&peer.program, verb).named(&peer.name).file(&file)
                };
                let qqwing = (cap == widest).then(|| match verb {
                    "solve" => Contender::peer("qqwing", "--solve --one-line").stdin(&file),
                    _ => qqwing(&file),
                });
                let race = Race::of(ours(verb, &file, 1).capped(cap).repeating(Repeat::Text));
                let others = peers.iter().map(named).chain(qqwing);
                Ok(others.map(|other| other.repeating(Repeat::Text)).fold(race, Race::against))
            })
        }));
    rows.push(Row::new(
        "Unique Sudoku, native, two threads: a million puzzles",
        move |workspace| {
            let file = easiest.file_of(1_000_000, workspace)?;
            Ok(Race::of(ours("unique", &file, 2))
                .against(ours("unique", &file, 1).named("one thread")))
        },
    ));
    rows.push(Row::new("Unique Sudoku, native, one thread: 100,000 puzzles", move |workspace| {
        let batch = |count: usize| {
            let is_right = move |output: &str| output == "unique\n".repeat(count);
            easiest.file_of(count, workspace).map(|file| ours("unique", &file, 1).tested(is_right))
        };
        Ok(Race::of(batch(100_000)?).against(batch(1_000_000)?.named("a million puzzles")))
    }));
    rows
}

fn ours(verb: &str, file: &Path, threads: usize) -> Contender {
    Contender::puzzlesat(&format!("{verb} sudoku --engine native --threads {threads}")).file(file)
}
