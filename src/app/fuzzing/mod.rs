//! What the fuzz targets run. Each function takes any bytes, and panics only on a defect.
//!
//! An input is one byte that picks the options, a file of puzzles, then perhaps [`DIVIDER`] and a file of answers.

#[cfg(test)]
mod tests;

use std::io::{Cursor, Write};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use zip::write::SimpleFileOptions;

use crate::base::budget::Budget;
use crate::base::error::{Error, Result};
use crate::base::input::Decoding;
use crate::base::style::Styler;
use crate::kit::family::{Modelled, Puzzle, Reader, Target, read_all};
use crate::puzzles::{GENRES, NAMES, ReadOptions, restore};
use crate::solver::flatzinc::{Encoding, Program};
use crate::solver::model::{Automaton, Constraint, Model};
use crate::solver::sat::{Cnf, check_refutation};

const DIVIDER: &[u8] = b"\n@@\n";
/// Keeps a long batch from slowing the fuzzer.
const PUZZLES_EXAMINED: usize = 3;
/// The values that an automaton is given to read.
const LONGEST_LINE: usize = 12;

type Readers = Vec<(&'static str, Box<dyn Reader>)>;

/// Sudoku files and answers.
pub fn sudoku(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let options = [
            "{}",
            r#"{"size": 4}"#,
            r#"{"size": 16}"#,
            r#"{"boxes": "3x2"}"#,
            r#"{"alphabet": "0-9A"}"#,
            r#"{"alphabet": "A-Z"}"#,
        ];
        readers("sudoku", &options)
    });
    read(&READERS, input, <[u8]>::to_vec);
}

/// Links and their bare JSON. Each link that is written of them must be read back with any caveat.
pub fn links(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| readers("sudoku", &["{}"]));
    // Damage to a packed text would seldom get past the unpacking.
    let pack = |file: &[u8]| match String::from_utf8_lossy(file) {
        json if json.starts_with("{\"formatVersion\"") => {
            lz_str::compress_to_encoded_uri_component(&*json).into_bytes()
        }
        _ => file.into(),
    };
    for puzzle in read(&READERS, input, pack) {
        let Ok(link) = puzzle.convert(Target::Sudokupad) else { continue };
        let again = records(&*READERS[0].1, link.line.into_bytes());
        let [Ok(again)] = &again[..] else { panic!("a written link is not read") };
        assert!(puzzle.caveats().is_empty() || !again.caveats().is_empty());
    }
}

/// Tables as text and as workbooks, one-line puzzles, and answers.
pub fn change(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let options = [
            r#"{"target": "18.75"}"#,
            "{}",
            r#"{"target": "3", "distinct": "values", "tolerance": "0.5", "fewest": true}"#,
            r#"{"target": "1,5", "decimal": "comma", "total_row": "labelled", "ignore_currency": true}"#,
            r#"{"target": "1", "value_column": "2", "stock_column": "1", "exact_exponents": true,
                "sheet": "1"}"#,
            r#"{"target": "-1", "delimiter": "space", "total_row": "last", "closest": true,
                "items": "1-3", "hidden_rows": "skip"}"#,
        ];
        readers("change", &options)
    });
    read(&READERS, input, |file| if file.starts_with(b"<") { workbook(file) } else { file.into() });
}

/// Boards, parameter files, equations, and the answers to each.
pub fn queens_and_matchstick(input: &[u8]) {
    static READERS: LazyLock<Readers> = LazyLock::new(|| {
        let mut both = readers("queens", &["{}", r#"{"up_to_symmetry": true}"#]);
        both.extend(readers("matchstick", &["{}", r#"{"remove": 1, "add": 2, "at_most": true}"#]));
        both
    });
    read(&READERS, input, <[u8]>::to_vec);
}

/// The text, links and game IDs of each genre, and its answers. A link that is written must be read back.
/// A genre's name and a space may take the place of the first byte.
pub fn pencil(input: &[u8]) {
    let named = GENRES.iter().zip(b'0'..).find_map(|(genre, byte)| {
        Some([&[byte], input.strip_prefix(genre.name.as_bytes())?.strip_prefix(b" ")?].concat())
    });
    let input = named.as_deref().unwrap_or(input);
    static READERS: LazyLock<Readers> =
        LazyLock::new(|| GENRES.iter().flat_map(|genre| readers(genre.name, &["{}"])).collect());
    for puzzle in read(&READERS, input, <[u8]>::to_vec) {
        let Ok(link) = puzzle.convert(Target::Puzzlink) else { continue };
        let reader = &READERS[usize::from(input[0].wrapping_sub(b'0')) % READERS.len()].1;
        let again = records(&**reader, link.line.into_bytes());
        assert!(matches!(&again[..], [Ok(again)] if again.store() == puzzle.store()));
    }
}

/// FlatZinc. Its answers are not checked, since that may take a search.
pub fn model(input: &[u8]) {
    let Ok(program) = Program::read(&String::from_utf8_lossy(input)) else { return };
    if let Ok(bounds) = program.narrowed(program.declared_bounds()) {
        let translation = program.translate(&bounds.closed(), Encoding::Frozen);
        assert!(translation.err().is_none_or(|error| !error.is_fault()));
    }
}

/// A stored puzzle, and in place of answers a proof, which is tried on two formulas.
pub fn certificate(input: &[u8]) {
    static FORMULAS: LazyLock<[Cnf; 2]> = LazyLock::new(|| {
        [3, 4].map(|size| {
            let queens = crate::puzzles::queens::Queens::empty(size).unwrap();
            queens.frozen_model().unwrap().exhaustion(&[], Budget::default()).unwrap()
        })
    });
    let Some((choice, stored, proof)) = split(input) else { return };
    let family = NAMES[choice % NAMES.len()];
    if let Ok(puzzle) = restore(family, &String::from_utf8_lossy(stored)) {
        examine(family, &*puzzle, proof);
    }
    let [_, solvable] =
        FORMULAS.each_ref().map(|cnf| check_refutation(cnf, proof, Budget::default()));
    assert!(matches!(solvable, Ok(Err(_))), "a proof shows that 4 queens have no solution");
}

/// A regular expression, and in place of answers some lines of digits and letters.
pub fn regex(input: &[u8]) {
    const RANGES: [RangeInclusive<i64>; 4] = [1..=9, 0..=1, 0..=35, -2..=4];
    let Some((choice, pattern, lines)) = split(input) else { return };
    let (pattern, values) = (String::from_utf8_lossy(pattern), &RANGES[choice % RANGES.len()]);
    let automaton = match Automaton::from_pattern(&pattern, values.clone()) {
        Ok(automaton) => automaton,
        Err(error) => return assert!(!error.is_fault()),
    };
    automaton.check_size().unwrap();
    assert!(automaton.transitions().iter().all(|transition| values.contains(&transition.1)));
    // This may be past a limit.
    let repeated = Automaton::from_pattern(&format!("({pattern})+"), values.clone());
    for line in String::from_utf8_lossy(lines).lines().take(PUZZLES_EXAMINED) {
        let line = line.chars().filter_map(|symbol| symbol.to_digit(36)).map(i64::from);
        let line: Vec<i64> = line.take(LONGEST_LINE).collect();
        let is_accepted = automaton.accepts(line.clone());
        if is_accepted && let Ok(repeated) = &repeated {
            assert!(repeated.accepts(line.repeat(2)));
        }
        let mut model = Model::new();
        let cells: Vec<_> = line.iter().map(|&value| model.int("cell", value..=value)).collect();
        model.require(Constraint::accepted_by(cells, &automaton));
        assert_eq!(model.solve().unwrap().is_some(), is_accepted);
    }
}

fn readers(family: &'static str, options: &[&str]) -> Readers {
    let reader = |options| tagged::<ReadOptions>(family, options).unwrap().reader(Some(1)).unwrap();
    options.iter().map(|options| (family, reader(options))).collect()
}

/// The options of a family, from a JSON object that does not name it.
fn tagged<T: serde::de::DeserializeOwned>(family: &str, options: &str) -> serde_json::Result<T> {
    let mut options: serde_json::Value = serde_json::from_str(options)?;
    options["family"] = family.into();
    serde_json::from_value(options)
}

fn records(reader: &dyn Reader, file: Vec<u8>) -> Vec<Result<Box<dyn Puzzle>>> {
    match read_all(reader, &file) {
        Ok((records, _)) => records.into_iter().map(|record| record.puzzle).collect(),
        Err(error) => vec![Err(error)],
    }
}

fn split(input: &[u8]) -> Option<(usize, &[u8], &[u8])> {
    let (&choice, rest) = input.split_first()?;
    let (file, answers) = memchr::memmem::find(rest, DIVIDER)
        .map_or((rest, &[][..]), |at| (&rest[..at], &rest[at + DIVIDER.len()..]));
    Some((choice.wrapping_sub(b'0').into(), file, answers))
}

/// Returns the puzzles that it has examined.
fn read(readers: &Readers, input: &[u8], save: fn(&[u8]) -> Vec<u8>) -> Vec<Box<dyn Puzzle>> {
    let Some((choice, file, answers)) = split(input) else { return Vec::new() };
    let (family, reader) = &readers[choice % readers.len()];
    reader.is_literal(&String::from_utf8_lossy(file));
    let records = records(&**reader, save(file));
    assert!(!records.iter().any(|record| record.as_ref().is_err_and(Error::is_fault)));
    let puzzles = Vec::from_iter(records.into_iter().flatten().take(PUZZLES_EXAMINED));
    puzzles.iter().for_each(|puzzle| examine(family, &**puzzle, answers));
    puzzles
}

/// The puzzle, and each answer that obeys its rules, must come back from their written forms.
fn examine(family: &str, puzzle: &dyn Puzzle, answers: &[u8]) {
    let stored = puzzle.store().unwrap();
    assert_eq!(restore(family, &stored).unwrap().store().unwrap(), stored);
    assert!(!puzzle.title().is_empty());
    for written in puzzle.read_answers(&Decoding::default().decode(answers).unwrap_or_default()) {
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
