//! How a puzzle and its solutions are written down, and read back.

use itertools::Itertools;
use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::base::style::Styler;
use crate::base::text::quoted;
use crate::solver::search::Solution;

/// Solutions given to these methods have passed the puzzle's `check`. Nothing here prints.
pub(crate) trait Notation {
    /// A few words that tell this puzzle from others: `8 queens`.
    fn title(&self) -> String;

    /// What answer variable `index` stands for: `r1c2`.
    fn variable_name(&self, index: usize) -> String {
        format!("variable {}", index + 1)
    }

    /// What that variable is about, as a user would call it. It may hold the user's own text.
    fn subject(&self, index: usize) -> String {
        self.variable_name(index)
    }

    /// Appends a solution in the `line` format, without a line end.
    fn write_line(&self, solution: &[u32], out: &mut String) {
        write_numbers(solution, out);
    }

    /// Appends a solution in the `classic` format, with its line ends.
    fn write_classic(&self, solution: &[u32], out: &mut String) {
        self.write_line(solution, out);
        out.push('\n');
    }

    /// A solution for people, with its line ends. What differs from `other` is marked.
    fn draw(&self, solution: &[u32], _other: Option<&[u32]>, _styler: Styler) -> String {
        self.line(solution) + "\n"
    }

    /// An object of JSON fields for a solution, beside its `line`.
    fn details(&self, _solution: &[u32]) -> Option<Value> {
        None
    }

    /// For a puzzle without a solution: a cause that needs no search to find, or else the rules that apply.
    fn why_none(&self) -> Option<String> {
        None
    }

    /// Every answer in `text`, in the `line` or the `classic` format or their common relatives.
    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let read = |(line, text): (usize, &str)| {
            let unreadable = || Error::new(format!("{} is not a list of numbers", quoted(text)));
            ParsedAnswer {
                line,
                answer: read_numbers(text).ok_or_else(|| AnswerError::Unreadable(unreadable())),
            }
        };
        (1..).zip(text.lines()).filter(|(_, text)| !is_prose(text)).map(read).collect()
    }

    /// Whether its answers have brackets of their own. Otherwise a pasted list is first written out as plain lines.
    fn reads_lists_itself(&self) -> bool {
        false
    }

    fn line(&self, solution: &[u32]) -> String {
        let mut line = String::new();
        self.write_line(solution, &mut line);
        line
    }

    /// Refuses a puzzle whose solutions are too large to write in the `classic` format.
    fn check_classic_size(&self) -> Result<()> {
        Ok(())
    }
}

/// An answer that was read from a user's text, with its line number.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ParsedAnswer {
    pub(crate) line: usize,
    pub(crate) answer: Result<Solution, AnswerError>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum AnswerError {
    Unreadable(Error),
    /// It may well be right, but its form cannot say which solution it is.
    Ambiguous(Error),
    /// It breaks a rule in a way that a [`Solution`] cannot even express.
    Wrong(String),
}

pub(crate) fn write_numbers(numbers: &[u32], out: &mut String) {
    let mut buffer = itoa::Buffer::new();
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push(' ');
        }
        out.push_str(buffer.format(number));
    }
}

/// The natural numbers of a list such as `2 4 1 3` or `[2, 4, 1, 3]`, or `None` if there is anything else.
pub(crate) fn read_numbers(text: &str) -> Option<Vec<u32>> {
    let fields = text
        .split(|c: char| c.is_whitespace() || ",;[]()".contains(c))
        .filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

/// Whether a line among answers is a heading, a total, a comment or a horizontal rule. A line with words
/// beside an equation or a list of numbers is a malformed answer instead.
pub(crate) fn is_prose(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    let has_word = words.any(|word| word.len() >= 2 && !word.chars().all(|c| "QqXx".contains(c)));
    let fields = line
        .split(|c: char| c.is_whitespace() || ",[]()".contains(c))
        .filter(|field| !field.is_empty());
    let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let has_list = fields.clone().tuple_windows().any(|(a, b)| is_number(a) && is_number(b));
    let has_long_answer = fields.clone().any(|field| {
        field.len() >= 16
            && field.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !field.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let has_equation = line
        .split_once('=')
        .is_some_and(|(left, _)| left.trim_end().ends_with(|c: char| c.is_ascii_digit()));
    let is_shading = line.contains(['.', '/']) && line.trim().chars().all(|c| "#./".contains(c));
    (line.trim_start().starts_with('#') && !is_shading)
        || (has_word && !has_list && !has_long_answer && !has_equation)
        || line.chars().all(|c| "-=+ \t".contains(c))
}
