//! Reads a user's answers, which are assignments as MiniZinc and FlatZinc write them.

use std::collections::HashMap;

use itertools::Itertools;

use super::FlatModel;
use crate::base::error::Error;
use crate::base::text::{counted, quoted};
use crate::kit::family::{AnswerError, Notation, ParsedAnswer};
use crate::solver::search::Solution;

impl FlatModel {
    /// An answer ends where one of its names comes again.
    pub(super) fn read_assignments(&self, text: &str) -> Vec<ParsedAnswer> {
        let is_data = |line: &&str| {
            !["%", "---", "==="].iter().any(|start| line.trim_start().starts_with(start))
        };
        let text = text
            .lines()
            .map(|line| Some(line).filter(is_data).unwrap_or(""))
            .map(|line| format!("{line}\n"))
            .join("");
        if self.outputs.is_empty() {
            return Vec::from_iter(
                (!text.is_empty()).then(|| ParsedAnswer { line: 1, answer: Ok(Vec::new()) }),
            );
        }
        let (mut answers, mut line) = (Vec::<(usize, HashMap<&str, &str>)>::new(), 1);
        for statement in text.split(';') {
            if let Some((before, value)) = statement.split_once('=') {
                let name = before.split_whitespace().next_back().unwrap_or_default();
                if answers.last().is_none_or(|(_, texts)| texts.contains_key(name)) {
                    answers.push((line + before.matches('\n').count(), HashMap::new()));
                }
                answers.last_mut().map(|(_, texts)| texts.insert(name, value));
            }
            line += statement.matches('\n').count();
        }
        answers
            .iter()
            .map(|(line, texts)| ParsedAnswer { line: *line, answer: self.read_answer(texts) })
            .collect()
    }

    /// `texts` has what was assigned to each name.
    fn read_answer(&self, texts: &HashMap<&str, &str>) -> Result<Solution, AnswerError> {
        let unreadable = |cause: String| AnswerError::Unreadable(Error::new(cause));
        let mut solution = Vec::new();
        for (output, places) in self.placed_outputs() {
            let name = quoted(&output.name);
            let text = match texts.get(&output.name[..]) {
                None if places.start == self.program.shown().count() => continue,
                None => {
                    return Err(unreadable(format!(
                        "{name} is missing; write an answer as `x = 3; y = [1, 2];`"
                    )));
                }
                Some(text) => text.split_once('[').map_or(*text, |(_, entries)| entries),
            };
            let words = text.split(|c: char| c.is_whitespace() || ",|])".contains(c));
            let words = words.filter(|word| !word.is_empty()).collect_vec();
            if words.len() != places.len() {
                return Err(unreadable(format!("{name} needs {}", counted(places.len(), "value"))));
            }
            for (word, place) in words.into_iter().zip(places) {
                let value = output
                    .read_value(word)
                    .ok_or_else(|| unreadable(format!("{} is no value of {name}", quoted(word))))?;
                let range = self.answer[place].1;
                if !range.range().contains(&value) {
                    let why = format!("{} cannot be {word}", self.variable_name(place));
                    let is_certain = self.bounds.0[self.answer[place].0].is_finite();
                    return Err(if is_certain {
                        AnswerError::Wrong(why)
                    } else {
                        unreadable(format!("{word} is too large for {name}, which has no bounds"))
                    });
                }
                solution.push((value - range.least) as u32);
            }
        }
        Ok(solution)
    }
}
