//! What the fuzz targets run. Each function takes any bytes, and panics only on a defect.
//!
//! An input is one byte that picks the options, a file of puzzles, then perhaps [`DIVIDER`] and a file of answers.

#[cfg(test)]
mod tests;

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use clap::{ArgMatches, Command};
use zip::write::SimpleFileOptions;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::family::{Kind, Puzzle, Reader};
use crate::input::{Flow, Source, decode};
use crate::puzzles::KINDS;
use crate::sat::{Cnf, check_refutation};
use crate::style::Styler;

const DIVIDER: &[u8] = b"\n@@\n";
/// Keeps a long batch from slowing the fuzzer.
const PUZZLES_EXAMINED: usize = 3;

type Readers = Vec<(&'static Kind, Box<dyn Reader>)>;

/// Sudoku files and answers.
pub fn sudoku(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let options =
            ["", "--size 4", "--size 16", "--boxes 3x2", "--alphabet 0-9A", "--alphabet A-Z"];
        readers("sudoku", &options)
    });
    read(&READERS, input, <[u8]>::to_vec);
}

/// Tables as text and as workbooks, one-line puzzles, and answers.
pub fn change(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let options = [
            "--target 18.75",
            "",
            "--target 3 --distinct values --tolerance 0.5 --fewest",
            "--target 1,5 --decimal comma --total-row labelled --ignore-currency",
            "--target 1 --value-column 2 --stock-column 1 --exact-exponents --sheet 1",
            "--target=-1 --delimiter space --total-row last --closest --items 1-3 --hidden-rows skip",
        ];
        readers("change", &options)
    });
    read(&READERS, input, |file| if file.starts_with(b"<") { workbook(file) } else { file.into() });
}

/// Boards, parameter files, equations, and the answers to each.
pub fn queens_and_matchstick(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let mut both = readers("queens", &["", "--up-to-symmetry"]);
        both.extend(readers("matchstick", &["", "--remove 1 --add 2 --at-most"]));
        both
    });
    read(&READERS, input, <[u8]>::to_vec);
}

/// A stored puzzle, and in place of answers a proof, which is tried on two formulas.
pub fn certificate(input: &[u8]) {
    static FORMULAS: LazyLock<[Cnf; 2]> = LazyLock::new(|| {
        [3, 4].map(|size| {
            let queens = crate::puzzles::Queens::empty(size).unwrap();
            queens.frozen_model().unwrap().exhaustion(&[], Budget::default()).unwrap()
        })
    });
    let Some((choice, stored, proof)) = split(input) else { return };
    let kind = &KINDS[choice % KINDS.len()];
    if let Ok(puzzle) = (kind.restore)(&String::from_utf8_lossy(stored)) {
        examine(kind, &*puzzle, proof);
    }
    let [_, solvable] =
        FORMULAS.each_ref().map(|cnf| check_refutation(cnf, proof, Budget::default()));
    assert!(matches!(solvable, Ok(Err(_))), "a proof shows that 4 queens have no solution");
}

fn readers(name: &str, options: &[&str]) -> Readers {
    let kind = (const { &KINDS }).iter().find(|kind| kind.name == name).unwrap();
    let reader = |options| (kind.reader)(&matches(kind.options, options), Some(1)).unwrap();
    options.iter().map(|options| (kind, reader(options))).collect()
}

fn matches(add_options: fn(Command) -> Command, options: &str) -> ArgMatches {
    let command = add_options(Command::new("puzzle").no_binary_name(true));
    command.try_get_matches_from(options.split_whitespace()).unwrap()
}

fn records(reader: &dyn Reader, file: Vec<u8>) -> Vec<Result<Box<dyn Puzzle>>> {
    let (mut records, mut puzzles) = (reader.open(Source::in_memory(file)).unwrap(), Vec::new());
    loop {
        match records.poll(&mut |record| puzzles.push(record.puzzle)) {
            Ok(Flow::End) => return puzzles,
            Ok(_) => {}
            Err(error) => return puzzles.into_iter().chain([Err(error)]).collect(),
        }
    }
}

fn split(input: &[u8]) -> Option<(usize, &[u8], &[u8])> {
    let (&choice, rest) = input.split_first()?;
    let (file, answers) = memchr::memmem::find(rest, DIVIDER)
        .map_or((rest, &[][..]), |at| (&rest[..at], &rest[at + DIVIDER.len()..]));
    Some((choice.wrapping_sub(b'0').into(), file, answers))
}

fn read(readers: &Readers, input: &[u8], save: fn(&[u8]) -> Vec<u8>) {
    let Some((choice, file, answers)) = split(input) else { return };
    let (kind, reader) = &readers[choice % readers.len()];
    reader.is_literal(&String::from_utf8_lossy(file));
    let records = records(&**reader, save(file));
    assert!(!records.iter().any(|record| record.as_ref().is_err_and(Error::is_fault)));
    for puzzle in records.iter().flatten().take(PUZZLES_EXAMINED) {
        examine(kind, &**puzzle, answers);
    }
}

/// The puzzle, and each answer that obeys its rules, must come back from their written forms.
fn examine(kind: &Kind, puzzle: &dyn Puzzle, answers: &[u8]) {
    let stored = puzzle.store().unwrap();
    assert_eq!((kind.restore)(&stored).unwrap().store().unwrap(), stored);
    assert!(!puzzle.title().is_empty());
    for written in puzzle.read_answers(&decode(answers, None).unwrap_or_default()) {
        let Some(solution) = written.answer.ok().filter(|answer| puzzle.check(answer).is_ok())
        else {
            continue;
        };
        assert!(!puzzle.draw(&solution, None, Styler::default()).is_empty());
        let again = puzzle.read_answers(&puzzle.line(&solution));
        assert_eq!(Vec::from_iter(again.into_iter().map(|written| written.answer)), [Ok(solution)]);
    }
}

/// Packs XML parts, one a line, since hardly any change to an archive gets past its checksums.
fn workbook(parts: &[u8]) -> Vec<u8> {
    const NAMES: [&str; 6] = [
        "xl/worksheets/sheet1.xml",
        "xl/sharedStrings.xml",
        "xl/styles.xml",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "_rels/.rels",
    ];
    let options = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in NAMES.into_iter().zip(parts.split(|&byte| byte == b'\n')) {
        archive.start_file(name, options).unwrap();
        archive.write_all(part).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
