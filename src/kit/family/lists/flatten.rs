//! A parsed list as lines: a line for each innermost list, or for each string that is a row or a whole record.

use itertools::Itertools;

use super::parse::{BLANK_WORDS, Entry, Value, is_word};
use super::{Piece, Sink};
use crate::base::error::Error;
use crate::base::text::quoted;

/// Which fields of an object are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Puzzles,
    Answers,
}

const PUZZLE_KEYS: [&str; 5] = ["puzzle", "quiz", "quizze", "question", "given"];
const ANSWER_KEYS: [&str; 4] = ["solution", "answer", "solved", "line"];
/// A field with one of these in its name changes the puzzle, so it cannot be ignored.
const RULE_KEYS: [&str; 12] = [
    "cage",
    "thermo",
    "arrow",
    "diagonal",
    "region",
    "jigsaw",
    "anti",
    "constraint",
    "rule",
    "variant",
    "consecutive",
    "sandwich",
];
/// The length of the shortest grid on one line.
const WHOLE_GRID: usize = 16;

pub(super) fn flatten(list: &Entry, wanted: Wanted, sink: Sink) {
    let entries = list.entries();
    if entries.iter().any(|entry| entry.key.is_some()) {
        if !object(list, wanted, sink) {
            let what = if wanted == Wanted::Puzzles { "puzzle" } else { "solution" };
            let cause = format!("this object has no list or string in a field such as `{what}`");
            sink(list.line, Piece::Unreadable(Error::new(cause)));
        }
        return;
    }
    let is_nested = entries.iter().any(|entry| entry.text().is_none());
    let are_rows = entries.iter().all(|entry| is_row(entry, entries.len()));
    if !is_nested && !are_rows && !entries.iter().any(is_record) {
        return sink(list.line, Piece::Line(cells(entries)));
    }
    sink(list.line, Piece::Break);
    for (index, entry) in entries.iter().enumerate() {
        match entry.text() {
            None => flatten(entry, wanted, sink),
            // One of a pair is the puzzle, and the other its solution.
            Some(text) if entries.len() <= 3 && is_counterpart(index, entries, wanted) => {
                sink(entry.line, Piece::Ignored(text.into()));
            }
            Some(text) if are_rows && text.len() == entries.len() => {
                sink(entry.line, Piece::Line(text.replace(' ', ".")));
            }
            Some(text) if are_rows || is_record(entry) => string(entry.line, text, sink),
            Some(text) => sink(entry.line, Piece::Ignored(text.into())),
        }
    }
    sink(list.line, Piece::Break);
}

/// Returns whether it found anything.
fn object(object: &Entry, wanted: Wanted, sink: Sink) -> bool {
    let fields = object.entries();
    let name = |field: &Entry| field.key.as_deref().unwrap_or_default().to_lowercase();
    let is_among = |field: &Entry, keys: &[&str]| keys.contains(&name(field).trim_end_matches('s'));
    let (own, other): (&[&str], &[&str]) = match wanted {
        Wanted::Puzzles => (&PUZZLE_KEYS, &ANSWER_KEYS),
        Wanted::Answers => (&ANSWER_KEYS, &PUZZLE_KEYS),
    };
    if wanted == Wanted::Answers && squares(fields, sink).is_some() {
        return true;
    }
    let is_rule = |field: &&Entry| {
        RULE_KEYS.iter().any(|key| name(field).contains(key))
            && (!field.entries().is_empty() || field.text().is_some_and(is_set))
    };
    if let Some(rule) = fields.iter().find(is_rule).filter(|_| wanted == Wanted::Puzzles) {
        let cause = format!(
            "the field {} holds a rule, and rules are not read from objects; write the puzzle as a `variant`",
            quoted(&name(rule))
        );
        sink(rule.line, Piece::Unreadable(Error::new(cause)));
        return true;
    }
    let is_own = |field: &Entry| {
        // Our own JSON has each solution in `line`, in whatever form its family has.
        let is_ours = name(field) == "line" && matches!(field.value, Value::Quoted(_));
        is_among(field, own)
            && (is_ours || field.text().is_none() || is_row(field, 0) || is_record(field))
    };
    let has_own = fields.iter().any(is_own);
    let mut has_found = false;
    for field in fields {
        let is_data = || !is_among(field, other) && (is_record(field) || holds_cells(field));
        if !(if has_own { is_own(field) } else { is_data() }) {
            sink(field.line, Piece::Ignored(name(field)));
            continue;
        }
        has_found = true;
        sink(field.line, Piece::Break);
        match field.text() {
            Some(text) => string(field.line, text, sink),
            None => flatten(field, wanted, sink),
        }
        sink(field.line, Piece::Break);
    }
    has_found
}

/// Writes `{"row": 0, "col": 1}` or `{0: 1, 1: 3}` as pairs, or returns `None` for any other object.
fn squares(fields: &[Entry], sink: Sink) -> Option<()> {
    let pair = |row: &str, column: &str| {
        Some(format!("{}, {}", row.parse::<u32>().ok()?, column.parse::<u32>().ok()?))
    };
    let field = |keys: [&str; 3]| {
        fields.iter().find(|field| field.key.as_deref().is_some_and(|key| keys.contains(&key)))
    };
    let pairs: Vec<String> = match field(["row", "r", "y"]) {
        Some(row) => {
            vec![pair(row.text()?, field(["col", "column", "x"]).or(field(["c"; 3]))?.text()?)?]
        }
        None => fields.iter().map(|f| pair(f.key.as_deref()?, f.text()?)).collect::<Option<_>>()?,
    };
    pairs.into_iter().for_each(|pair| sink(fields[0].line, Piece::Line(pair)));
    Some(())
}

fn string(line: usize, text: &str, sink: Sink) {
    // An ISS string is one puzzle, however many lines it has.
    if text.contains('~') {
        sink(line, Piece::Line(text.replace('\n', " ")));
        return sink(line, Piece::Break);
    }
    text.lines().for_each(|text| sink(line, Piece::Line(text.into())));
}

fn cells(entries: &[Entry]) -> String {
    let texts = || entries.iter().filter_map(Entry::text).map(str::trim);
    let is_blank =
        |text: &str| text.is_empty() || BLANK_WORDS.iter().any(|w| w.eq_ignore_ascii_case(text));
    let are_floats = texts().all(|text| is_blank(text) || whole_part(text).is_some());
    let cell = |text| match text {
        _ if is_blank(text) => ".",
        "true" | "True" => "1",
        "false" | "False" => "0",
        _ => whole_part(text).filter(|_| are_floats).unwrap_or(text),
    };
    texts().map(cell).join(", ")
}

/// The `5` of `5.` or `5.0`.
fn whole_part(text: &str) -> Option<&str> {
    let (whole, fraction) = text.split_once('.')?;
    (whole.parse::<u8>().is_ok() && matches!(fraction, "" | "0")).then_some(whole)
}

fn is_set(text: &str) -> bool {
    let unset = ["", "0", "false", "classic", "standard", "normal"];
    !unset.iter().chain(&BLANK_WORDS).any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether an entry among `count` is a row of a grid or a whole answer, rather than one cell or a name.
fn is_row(entry: &Entry, count: usize) -> bool {
    let is_written_out = |text: &str| {
        text.contains('=')
            || text.chars().all(|c| c.is_ascii_digit() || " ._-*#QqXx".contains(c))
            || (text.len() == count && count > 9)
    };
    match &entry.value {
        Value::Quoted(text) => text.len() > 2 && is_written_out(text),
        Value::Bare(text) => text.len() > 3 && text.parse::<f64>().is_err() && is_written_out(text),
        Value::List(_) => false,
    }
}

fn is_record(entry: &Entry) -> bool {
    entry.text().is_some_and(|text| {
        let cells = text.matches(|c: char| c.is_ascii_digit() || ".*_".contains(c)).count();
        let is_grid = !is_word(text) && (text.len() >= 36 || text.len() == cells);
        let is_hash = text.len() < 81 && text.len() > cells && !text.contains(['.', ' ']);
        (text.len() >= WHOLE_GRID && is_grid && !is_hash)
            || (text.trim_start().starts_with('.') && text.contains('~'))
            || text.starts_with("variant ")
    })
}

fn is_counterpart(index: usize, entries: &[Entry], wanted: Wanted) -> bool {
    let is_open = |entry: &Entry| entry.text().is_some_and(|text| text.contains(['.', '0']));
    // A jigsaw's layout is full too, but its symbols come in runs.
    let has_runs = |entry: &Entry| {
        entry.text().is_some_and(|text| text.bytes().dedup().count() * 4 <= text.len() * 3)
    };
    let records = entries.iter().enumerate().filter(|(_, entry)| is_record(entry));
    records.collect_tuple().is_some_and(|((first, puzzle), (second, solution))| {
        is_open(puzzle)
            && !is_open(solution)
            && !has_runs(solution)
            && index == if wanted == Wanted::Puzzles { second } else { first }
    })
}

/// Whether a field is worth reading, unlike `"size": [9, 9]` or `"tags": ["easy"]`.
fn holds_cells(field: &Entry) -> bool {
    let entries = field.entries();
    let is_cell = |entry: &Entry| entry.key.is_none() && !entry.text().is_some_and(is_word);
    (entries.len() >= 4 && entries.iter().all(is_cell))
        || entries.iter().any(|entry| is_record(entry) || holds_cells(entry))
}
