//! The user's own answers or entries, shared out among the puzzles.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::base::error::{Error, Result};
use crate::base::text::{counted, quoted};
use crate::kit::family::{AnswerError, ParsedAnswer, is_prose, unlisted_answers};

/// Some of the text, after the number of lines before it.
type Part = (usize, Range<usize>);

/// With serde it is one string.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Answers {
    /// What errors call them.
    name: String,
    /// Whether they come from a file or have several lines, so that a line number helps.
    names_lines: bool,
    /// As it was given.
    original: String,
    /// With lists written out as plain lines.
    text: String,
    /// For each line of `text`, the line of the input that it comes from.
    line_numbers: Vec<usize>,
    /// Each puzzle's part.
    parts: Vec<Part>,
}

impl From<String> for Answers {
    fn from(text: String) -> Self {
        Self::new(&text, None, "the answers")
    }
}

impl From<Answers> for String {
    fn from(answers: Answers) -> Self {
        answers.original
    }
}

impl Answers {
    /// Errors name the `file`, or without one the `setting` that gave the text.
    pub(crate) fn new(text: &str, file: Option<String>, setting: &str) -> Self {
        let names_lines = file.is_some() || text.contains('\n');
        let original = text.to_owned();
        let (text, line_numbers) = unlisted_answers(text);
        let (name, parts) = (file.unwrap_or_else(|| setting.into()), vec![(0, 0..text.len())]);
        Self { name, names_lines, original, text, line_numbers, parts }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// More puzzles than this cannot each have an answer.
    pub(super) fn most_puzzles(&self) -> usize {
        self.text.lines().count().max(1)
    }

    /// Gives each puzzle its part, or refuses: a verdict on misaligned answers would be false.
    pub(super) fn share_among(&mut self, puzzles: usize) -> Result<()> {
        if puzzles <= 1 {
            return Ok(());
        }
        // An answer that cannot be read still takes its puzzle's turn.
        let [paragraphs, lines] = self.as_typed();
        let usual = (!self.is_our_json()).then(|| ways_to_split(&self.text));
        let mut ways = usual.into_iter().flatten().chain([lines, paragraphs]);
        let parts = ways.find(|parts| parts.len() == puzzles);
        let advice = "these answers do not line up with the puzzles; give a line, a grid or a paragraph for each, or one puzzle at a time";
        self.parts = parts.ok_or_else(|| self.locate(Error::new(advice)))?;
        Ok(())
    }

    fn is_our_json(&self) -> bool {
        self.original.contains("\"solutions\":") && self.original.contains("\"line\":")
    }

    /// The paragraphs and the lines of the input, with those of words, except comments and labels.
    fn as_typed(&self) -> [Vec<Part>; 2] {
        let typed: Vec<&str> = self.original.lines().map(str::trim).collect();
        let (mut ways, mut start, mut last) = (<[Vec<Part>; 2]>::default(), 0, None);
        for (index, (line, &number)) in
            self.text.split_inclusive('\n').zip(&self.line_numbers).enumerate()
        {
            let (span, own) = (start..start + line.len(), typed[number - 1]);
            start = span.end;
            if own.is_empty() || (own.starts_with('#') && is_prose(own)) || own.ends_with(':') {
                continue;
            }
            // A list's end has the number of its first line.
            let gap = last.map(|last| number.saturating_sub(last));
            for (parts, widest_gap) in ways.iter_mut().zip([1, 0]) {
                match parts.last_mut().filter(|_| gap <= Some(widest_gap)) {
                    Some((_, part)) => part.end = span.end,
                    None => parts.push((index, span.clone())),
                }
            }
            last = last.max(Some(number));
        }
        ways
    }

    /// The answers that belong to this job's puzzle.
    pub(super) fn of(&self, job: &Job) -> Vec<ParsedAnswer> {
        if job.puzzle.reads_lists_itself() && self.parts.len() == 1 && !self.is_our_json() {
            return job.puzzle.read_answers(&self.original);
        }
        let (lines_before, part) = &self.parts[job.position];
        let mut answers = job.puzzle.read_answers(&self.text[part.clone()]);
        for written in &mut answers {
            written.line = self.line_numbers[lines_before + written.line - 1];
            if let Err(AnswerError::Unreadable(error) | AnswerError::Ambiguous(error)) =
                &mut written.answer
            {
                *error =
                    error.clone().renumbered(|line| self.line_numbers[lines_before + line - 1]);
            }
        }
        answers
    }

    /// Mentions the lines of words among the answers, since the last may be a crash. A batch does so once.
    pub(super) fn skipped(&self, job: &Job, answers: &[ParsedAnswer]) -> Option<String> {
        if job.position > 0 || job.puzzle.reads_lists_itself() {
            return None;
        }
        // Names of rows, and the rows of a grid in letters, only look like words.
        let is_read = |number: &usize, line: &str| {
            answers.binary_search_by_key(number, |written| written.line).is_ok()
                || (line.len() > 9 && line.chars().all(|c| matches!(c, 'A'..='Y' | '0'..='9')))
        };
        let lines = self.line_numbers.iter().zip(self.text.lines()).enumerate();
        // Words that start a puzzle's part stand for its answer, and get an error of their own.
        let starts_part = |index: &usize| {
            self.parts.len() > 1 && self.parts.binary_search_by_key(index, |part| part.0).is_ok()
        };
        let skipped: Vec<_> = lines
            .filter_map(|(index, line)| (!starts_part(&index)).then_some(line))
            .filter(|(_, line)| line.contains(char::is_alphabetic) && !is_content(line))
            .filter(|(number, line)| !is_read(number, line))
            .collect();
        let (number, last) = skipped.last()?;
        Some(format!(
            "Skipped {} of words; the last is line {number}, {}.",
            counted(skipped.len(), "line"),
            quoted(last)
        ))
    }

    /// The error for a puzzle whose part holds no answer.
    pub(super) fn missing(&self, job: &Job) -> Error {
        let error =
            Error::new("the answer is missing or unreadable; write it on one line, as `solve` can");
        self.locate(match self.parts.len() {
            1 => error,
            _ => error.at_line(self.line_numbers[self.parts[job.position].0]),
        })
    }

    pub(super) fn locate(&self, error: Error) -> Error {
        if self.names_lines { error } else { error.without_line() }.in_file(&self.name)
    }
}

fn is_content(line: &str) -> bool {
    !is_prose(line) || ["none", "No solution", "Result:"].contains(&line.trim())
}

/// Paragraphs, lines and square grids, leaving out headings.
fn ways_to_split(text: &str) -> [Vec<Part>; 3] {
    let (mut lines, mut paragraphs): (Vec<Part>, Vec<Part>) = Default::default();
    let (mut start, mut is_in_paragraph) = (0, false);
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let span = start..start + line.len();
        start = span.end;
        is_in_paragraph &= !line.trim().is_empty();
        if is_content(line.trim_end()) {
            match paragraphs.last_mut() {
                Some((_, paragraph)) if is_in_paragraph => paragraph.end = span.end,
                _ => paragraphs.push((number, span.clone())),
            }
            is_in_paragraph = true;
            lines.push((number, span));
        }
    }
    let first = lines.first().map_or("", |(_, span)| text[span.clone()].trim());
    let width = if first.contains(' ') {
        first.split_whitespace().filter(|cell| *cell != "|").count()
    } else {
        first.len()
    };
    let grids = lines
        .chunks(width.max(1))
        .map(|rows| (rows[0].0, rows[0].1.start..rows[rows.len() - 1].1.end))
        .collect();
    [paragraphs, lines, grids]
}
