//! CSPLib's parameter files for queens completion (problem 079) and blocked queens (080).

use std::collections::BTreeMap;

use super::Queens;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::quoted;

const NAMES: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];

pub(super) fn is_start(line: &str) -> bool {
    let first = line.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    ["letting", "language"].contains(&first) || NAMES.contains(&first)
}

/// One `name = value`. The setting and each of its numbers keep their line, for error messages.
#[derive(Default)]
struct Setting {
    line: usize,
    numbers: Vec<(usize, usize)>,
    /// The brackets and numbers of the value, each number as `n`.
    shape: String,
}

pub(super) fn read(text: &str, first_line: usize) -> Result<Queens> {
    if text.len() > limits::FILE_BYTES {
        bail!("this file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
    }
    let settings = read_settings(text, first_line)?;
    let Some(size) = settings.get("n") else {
        bail!("the board's size is missing; add `letting n = 8`")
    };
    let mut queens = Queens::empty(size.number()?).map_err(|error| error.at_line(size.line))?;
    let last = queens.size - 1;
    let pairs = |name| settings.get(name).map_or(Ok(Vec::new()), Setting::pairs);
    // The first row is 0 for one keyword and 1 for the other, as in CSPLib's own files.
    for (name, base, squares) in
        [("init", 0, &mut queens.placed), ("blocks", 1, &mut queens.blocked)]
    {
        for (line, row, column) in pairs(name)? {
            if ![row, column].iter().all(|index| (base..=last + base).contains(index)) {
                let end = last + base;
                let cause = format!(
                    "[{row}, {column}] is off the board; `{name}` counts from {base} to {end}"
                );
                return Err(Error::new(cause).at_line(line));
            }
            squares.insert((row - base, column - base));
        }
    }
    let diagonals = pairs("diags")?;
    let used = settings.get("numdiags").map_or(Ok(diagonals.len()), Setting::number)?;
    if used > diagonals.len() {
        let cause = format!("`numdiags` is {used}, but `diags` lists {}", diagonals.len());
        return Err(Error::new(cause).at_line(settings["numdiags"].line));
    }
    for &(line, index, direction) in &diagonals[..used] {
        let end = 2 * last;
        if index > end || direction > 1 {
            let cause =
                format!("[{index}, {direction}] is no diagonal; give 0 to {end}, then 0 or 1");
            return Err(Error::new(cause).at_line(line));
        }
        if direction == 1 { &mut queens.excluded_sums } else { &mut queens.excluded_differences }
            .insert(index);
    }
    Ok(queens)
}

fn read_settings(text: &str, first_line: usize) -> Result<BTreeMap<&'static str, Setting>> {
    let mut settings = BTreeMap::new();
    let mut current = None;
    for (line, text) in
        (first_line..).zip(text.lines()).filter(|(_, text)| !text.starts_with("language"))
    {
        let code = text.split(['$', '#']).next().unwrap_or_default();
        let spaced = code.replace('[', " [ ").replace(']', " ] ");
        let tokens = spaced.split(|c: char| c.is_whitespace() || "=,;\"".contains(c));
        for token in tokens.filter(|token| !["", "letting", "be"].contains(token)) {
            let fail = |cause: String| Err(Error::new(cause).at_line(line));
            if let Some(name) = NAMES.into_iter().find(|name| *name == token) {
                if settings.insert(name, Setting { line, ..Setting::default() }).is_some() {
                    return fail(format!(
                        "`{name}` is set twice; keep each puzzle in a file of its own"
                    ));
                }
                current = Some(name);
                continue;
            }
            match (current.and_then(|name| settings.get_mut(name)), token.parse()) {
                (Some(setting), Ok(number)) => {
                    setting.numbers.push((line, number));
                    setting.shape.push('n');
                }
                (Some(setting), _) if token == "[" || token == "]" => setting.shape.push_str(token),
                _ => {
                    let (token, names) = (quoted(token), NAMES.join(", "));
                    return fail(format!(
                        "{token} is neither a whole number from 0 nor one of {names}"
                    ));
                }
            }
        }
    }
    Ok(settings)
}

impl Setting {
    fn number(&self) -> Result<usize> {
        match self.shape.as_str() {
            "n" => Ok(self.numbers[0].1),
            _ => Err(Error::new("this setting must be one number").at_line(self.line)),
        }
    }

    /// The value as a list of pairs, each given as its line and its two numbers.
    fn pairs(&self) -> Result<Vec<(usize, usize, usize)>> {
        let expected = format!("[{}]", "[nn]".repeat(self.numbers.len() / 2));
        if self.shape != expected {
            let matching = self.shape.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b);
            let good_numbers = matching.filter(|(a, _)| *a == b'n').count();
            let line = self.numbers[..good_numbers].last().map_or(self.line, |number| number.0);
            return Err(Error::new("this must be a whole list of pairs, such as [[3, 1], [4, 3]]")
                .at_line(line));
        }
        Ok(self.numbers.chunks(2).map(|pair| (pair[0].0, pair[0].1, pair[1].1)).collect())
    }
}
