//! Reads puzzles from a source one record at a time, so that a bad record does not affect the others.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::{Credits, Puzzle};
use crate::base::error::{Error, Result};
use crate::base::input::{Flow, Lines, Source};

/// Reads one kind of puzzle, under the user's options.
pub(crate) trait Reader: Send + Sync {
    /// Whether an argument that names no file was meant as the puzzle itself.
    fn is_literal(&self, argument: &str) -> bool;

    fn open(&self, source: Source) -> Result<Box<dyn Records>>;

    /// Reads no further than the first puzzle.
    fn first_puzzle(&self, source: Source) -> Result<Box<dyn Puzzle>> {
        let (mut records, mut first) = (self.open(source)?, None);
        while first.is_none()
            && records.poll(&mut |record| _ = first.get_or_insert(record))? != Flow::End
        {}
        first.ok_or_else(|| Error::new("there is no puzzle here"))?.puzzle
    }
}

pub(crate) trait Records: Send {
    /// Reads a little more, and hands on the records that it completes.
    fn poll(&mut self, emit: &mut dyn FnMut(Record)) -> Result<Flow>;

    fn bytes_read(&self) -> u64;

    /// What the user should know about how the source was read, once it has ended.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) struct Record {
    /// Where it starts, unless it is the whole file.
    pub(crate) line: Option<usize>,
    pub(crate) puzzle: Result<Box<dyn Puzzle>>,
    /// The lines before it that give its title, its author or its rules.
    pub(crate) comments: String,
}

impl Record {
    pub(crate) fn new(line: Option<usize>, puzzle: Result<Box<dyn Puzzle>>) -> Self {
        Self { line, puzzle, comments: String::new() }
    }
}

/// Takes each record with the number of its first line.
pub(crate) type Emit<'a, P> = &'a mut dyn FnMut(usize, Result<P>);

/// A format that is read line by line.
pub(crate) trait LineFormat: Send + 'static {
    type Puzzle: Puzzle + 'static;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Self::Puzzle>);

    /// Takes a line that starts like a JSON object.
    fn json_line(&mut self, number: usize, text: &str, emit: Emit<Self::Puzzle>) {
        match unwrap_json(text) {
            Ok(text) => self.line(number, &text, emit),
            Err(error) => emit(number, Err(error)),
        }
    }

    /// Called when a pipe has no more input for now, since its writer may be waiting for an answer.
    fn pause(&mut self, _emit: Emit<Self::Puzzle>) {}

    fn finish(&mut self, _emit: Emit<Self::Puzzle>) {}

    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) fn by_line(source: Source, format: impl LineFormat) -> Box<dyn Records> {
    Box::new(ByLine { lines: Lines::new(source), format, comments: RefCell::default() })
}

struct ByLine<F> {
    lines: Lines,
    format: F,
    /// The credits that no record has yet, each with the number of its line.
    comments: RefCell<Vec<(usize, String)>>,
}

impl<F: LineFormat> Records for ByLine<F> {
    fn poll(&mut self, emit: &mut dyn FnMut(Record)) -> Result<Flow> {
        let mut signed = |mut record: Record| {
            let mut comments = self.comments.borrow_mut();
            let own = comments.partition_point(|it| Some(it.0) <= record.line);
            record.comments.extend(comments.drain(..own).map(|it| it.1));
            emit(record);
        };
        let emit = &mut boxing(&mut signed);
        let flow = self.lines.poll(&mut |number, text| match text {
            Ok(text) if Credits::in_comment(text).is_some() => {
                self.comments.borrow_mut().push((number, format!("{text}\n")));
                self.format.line(number, text, emit)
            }
            Ok(text) if text.starts_with("{\"") => self.format.json_line(number, text, emit),
            Ok(text) => self.format.line(number, text, emit),
            Err(error) => emit(number, Err(error)),
        })?;
        match flow {
            Flow::More => {}
            Flow::Idle => self.format.pause(emit),
            Flow::End => self.format.finish(emit),
        }
        Ok(flow)
    }

    fn bytes_read(&self) -> u64 {
        self.lines.source.bytes_read
    }

    fn notes(&self) -> Vec<String> {
        self.format.notes()
    }
}

/// Makes records of one kind's puzzles.
pub(crate) fn boxing<P: Puzzle + 'static>(
    emit: &mut dyn FnMut(Record),
) -> impl FnMut(usize, Result<P>) {
    move |line, puzzle| {
        let puzzle = puzzle
            .map(|puzzle| Box::new(puzzle) as Box<dyn Puzzle>)
            .map_err(|error| error.at_line(line));
        emit(Record::new(Some(line), puzzle));
    }
}

/// A line of JSON stands for its `puzzle` field.
pub(crate) fn unwrap_json(line: &str) -> Result<Cow<'_, str>> {
    if !line.starts_with("{\"") {
        return Ok(line.into());
    }
    let object = serde_json::from_str::<serde_json::Value>(line).unwrap_or_default();
    let puzzle = object["puzzle"].as_str().map(|puzzle| puzzle.to_owned().into());
    puzzle.ok_or_else(|| {
        Error::new("a line of JSON must be one object, with the puzzle as a string in `puzzle`")
    })
}

/// Hands on each record of an input that is held in memory, until `each` has had enough, with the share of
/// the input that has been read. Gives the reader's notes.
pub(crate) fn read_each(
    reader: &dyn Reader,
    input: &[u8],
    each: &mut dyn FnMut(Record, f64) -> ControlFlow<()>,
) -> Result<Vec<String>> {
    let mut source = reader.open(Source::in_memory(input.into()))?;
    let (mut is_empty, mut is_enough) = (true, false);
    loop {
        let share = source.bytes_read() as f64 / input.len().max(1) as f64;
        let flow = source.poll(&mut |record| {
            (is_empty, is_enough) = (false, is_enough || each(record, share).is_break());
        })?;
        if flow == Flow::End && is_empty {
            let causes = ["there is no puzzle here".to_owned()].into_iter().chain(source.notes());
            return Err(Error::new(causes.take(2).collect::<Vec<_>>().join("; ")));
        } else if flow == Flow::End || is_enough {
            return Ok(source.notes());
        }
    }
}

/// The only puzzle of an input, and the reader's notes. It reads no further than a second.
pub(crate) fn read_one(reader: &dyn Reader, input: &str) -> Result<(Box<dyn Puzzle>, Vec<String>)> {
    let mut records = Vec::new();
    let notes = read_each(reader, input.as_bytes(), &mut |record, _| {
        records.push(record.puzzle);
        if records.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    match records.into_iter().collect::<Result<Vec<_>>>()?.into_iter().exactly_one() {
        Ok(puzzle) => Ok((puzzle, notes)),
        Err(_) => Err(Error::new("there are several puzzles here; give one")),
    }
}

/// Every record of an input, and the reader's notes.
#[cfg(any(test, fuzzing))]
pub(crate) fn read_all(reader: &dyn Reader, input: &[u8]) -> Result<(Vec<Record>, Vec<String>)> {
    let mut records = Vec::new();
    let notes = read_each(reader, input, &mut |record, _| {
        records.push(record);
        ControlFlow::Continue(())
    })?;
    Ok((records, notes))
}
