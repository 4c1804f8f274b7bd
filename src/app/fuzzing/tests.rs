//! Seeded property tests of every reader, on the fuzz targets' own checks.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::kit::family::{PuzzleText, Random, random};
use crate::puzzles::GenerateOptions;

const MUTANTS: usize = 100;

/// Runs `target` on each of its seeds, which include all that fuzzing has found, and on damaged copies.
fn survives(name: &str, target: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/seeds").join(name);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let seeds = paths.map(|path| fs::read(path).unwrap()).collect_vec();
    assert!(!seeds.is_empty());
    seeds.iter().for_each(|seed| target(seed));
    let random = &mut random(1, 0);
    for seed in seeds.iter().cycle().take(MUTANTS * seeds.len()) {
        let mut input = seed.clone();
        for _ in 0..random.random_range(1..=4) {
            let mut span = |length: usize| {
                let start = random.random_range(0..=length);
                start..length.min(start + random.random_range(0..4))
            };
            let (gap, graft) = (span(input.len()), span(seed.len()));
            let noise = random.random_ratio(1, 4).then(|| random.random::<u8>());
            input.splice(gap, seed[graft].iter().copied().chain(noise));
        }
        let outcome = std::panic::catch_unwind(|| target(&input));
        assert!(outcome.is_ok(), "{}", input.escape_ascii());
    }
}

#[test]
fn damaged_sudokus() {
    survives("sudoku", sudoku);
}

#[test]
fn damaged_links() {
    survives("links", links);
}

#[test]
fn damaged_models() {
    survives("model", model);
}

#[test]
fn damaged_tables() {
    survives("change", change);
}

#[test]
fn damaged_boards_and_equations() {
    survives("queens_and_matchstick", queens_and_matchstick);
}

#[test]
fn damaged_pencil_puzzles() {
    survives("pencil", pencil);
}

#[test]
fn damaged_certificates() {
    survives("certificate", certificate);
}

#[test]
fn damaged_regular_expressions() {
    survives("regex", regex);
}

fn written(puzzle: &dyn PuzzleText, random: &mut Random) -> String {
    let mut text = String::new();
    match random.random_range(0..3) {
        0 => text = puzzle.puzzle_record() + "\n",
        1 => puzzle.write_puzzle_classic(&mut text),
        _ => text = puzzle.draw_puzzle(Styler::default()),
    }
    text
}

/// With any line ends, perhaps with full-width digits and signs, in any encoding that needs no guess.
fn saved(text: &str, random: &mut Random) -> Vec<u8> {
    let widen = |c| match c {
        '0'..='9' | '+' | '-' | '=' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    let is_wide = random.random_ratio(1, 4);
    let text: String = text.chars().map(|c| if is_wide { widen(c) } else { c }).collect();
    let text = if random.random() { text.trim_end() } else { &text };
    let text = text.replace('\n', ["\n", "\r\n", "\r"].choose(random).unwrap());
    let marked = format!("\u{feff}{text}");
    let mut files = vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ];
    files.push(text.into_bytes());
    files.swap_remove(random.random_range(0..files.len()))
}

#[test]
fn whatever_is_written_reads_back_however_it_is_saved() {
    let genres = GENRES.iter().map(|genre| (genre.name, r#"{"size": 5}"#));
    for (name, options) in genres.chain([
        ("queens", r#"{"size": 8}"#),
        ("queens", r#"{"size": 6, "blocked": true}"#),
        ("sudoku", r#"{"size": 4}"#),
        ("sudoku", r#"{"size": 6}"#),
        ("sudoku", r#"{"allow_multiple": true}"#),
        ("sudoku", r#"{"size": 12, "allow_multiple": true}"#),
        ("change", r#"{"rows": 6}"#),
        ("matchstick", r#"{"digits": 2}"#),
    ]) {
        let (_, reader) = readers(name, &["{}"]).remove(0);
        let generator = tagged::<GenerateOptions>(name, options).unwrap().generator(1, 1, None);
        let (generator, random) = (generator.unwrap(), &mut random(1, 0));
        let draws = std::iter::repeat_with(|| generator.draw(random, Budget::default()).unwrap());
        for generated in draws.flatten().take(3).collect_vec() {
            for _ in 0..20 {
                let text = written(&*generated.puzzle, random);
                let file = saved(&text, random);
                let read = records(&*reader, file.clone()).into_iter();
                let read =
                    read.map_ok(|puzzle| without_names(&puzzle.store().unwrap())).collect_vec();
                let expected = without_names(&generated.puzzle.store().unwrap());
                assert_eq!(read, [Ok(expected)], "{text}{}", file.escape_ascii());
            }
        }
    }
}

/// A table's rows are given names when it is written.
fn without_names(stored: &str) -> serde_json::Value {
    let mut puzzle: serde_json::Value = serde_json::from_str(stored).unwrap();
    for row in puzzle.get_mut("rows").and_then(|rows| rows.as_array_mut()).into_iter().flatten() {
        row["name"].take();
    }
    puzzle
}
