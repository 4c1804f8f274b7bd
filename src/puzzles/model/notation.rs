//! A FlatZinc model's solutions as text, and the reading of answers in that form.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{FlatModel, OBJECTIVE};
use crate::diagnosis::Fact;
use crate::error::Error;
use crate::family::{AnswerError, Candidates, Explained, Notation, ParsedAnswer};
use crate::flatzinc::Output;
use crate::search::Solution;
use crate::style::{Styler, Tone};
use crate::text::{counted, printable, quoted};

impl FlatModel {
    /// Each output with the places of its variables in a solution.
    fn placed_outputs(&self) -> impl Iterator<Item = (&Output, std::ops::Range<usize>)> {
        self.outputs.iter().scan(0, |end, output| {
            let start = std::mem::replace(end, *end + output.variables.len());
            Some((output, start..*end))
        })
    }

    /// The output that has a place, and which of its variables that is.
    fn output_at(&self, place: usize) -> Option<(&Output, usize)> {
        let (output, places) = self.placed_outputs().find(|(_, places)| places.contains(&place))?;
        Some((output, place - places.start))
    }

    fn assignments(&self, solution: &[u32]) -> impl Iterator<Item = String> {
        self.placed_outputs().map(|(output, places)| {
            output.assignment(places.map(|at| self.value(at, solution[at])))
        })
    }

    /// `texts` has what was assigned to each name.
    fn read_answer(&self, texts: &HashMap<&str, &str>) -> Result<Solution, AnswerError> {
        let unreadable = |cause: String| AnswerError::Unreadable(Error::new(cause));
        let mut solution = Vec::new();
        for (output, places) in self.placed_outputs() {
            let name = quoted(&output.name);
            let text = match texts.get(&output.name[..]) {
                None if output.name == OBJECTIVE => continue,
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

impl Notation for FlatModel {
    fn title(&self) -> String {
        let (outputs, constraints) =
            (self.program.shown().count(), self.program.constraint_count());
        format!(
            "a model with {} and {}",
            counted(outputs, "output variable"),
            counted(constraints, "constraint")
        )
    }

    fn variable_name(&self, place: usize) -> String {
        self.output_at(place).map(|(output, at)| output.name_at(at)).unwrap_or_default()
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        *out += &self.assignments(solution).take(self.program.outputs.len()).join(" ");
    }

    fn whole_line(&self, solution: &[u32]) -> String {
        self.assignments(solution).join(" ")
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        out.extend(self.assignments(solution).take(self.program.outputs.len()).map(|it| it + "\n"));
        *out += "----------\n";
    }

    /// As the model itself says, or else as MiniZinc data with a line for each row of a table.
    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let mut plain = String::new();
        self.write_classic(solution, &mut plain);
        if let Some(text) = self.presenter.and_then(|present| present(&self.text, &plain)) {
            let lines = text.trim_end().lines().map(|line| printable(line) + "\n");
            let hidden = self.assignments(solution).skip(self.program.outputs.len());
            return lines.chain(hidden.map(|objective| objective + "\n")).collect();
        }
        let drawn = |(output, places): (&Output, std::ops::Range<usize>)| {
            let texts = places
                .clone()
                .map(|at| output.write_value(self.value(at, solution[at])))
                .collect_vec();
            let width = texts
                .iter()
                .map(String::len)
                .max()
                .filter(|_| output.dimensions.len() > 1)
                .unwrap_or(0);
            let cell = |(text, at): (&String, usize)| {
                let differs = other.is_some_and(|other| other[at] != solution[at]);
                styler.apply(
                    if differs { Tone::Marked } else { Tone::Plain },
                    format!("{text:>width$}"),
                )
            };
            let (name, cells) = (&output.name, texts.iter().zip(places).map(cell).collect_vec());
            match output.dimensions[..] {
                [] => format!("{name} = {};\n", cells.concat()),
                [_, .., last] if !cells.is_empty() => {
                    let rows = cells
                        .chunks(last.size() as usize)
                        .map(|row| row.join(", "))
                        .join("\n   | ");
                    format!("{name} =\n  [| {rows} |];\n")
                }
                _ => format!("{name} = [{}];\n", cells.join(", ")),
            }
        };
        match self.outputs.is_empty() {
            true => "The constraints can be met, and the model shows no variable.\n".into(),
            false => self.placed_outputs().map(drawn).collect(),
        }
    }

    fn details(&self, solution: &[u32]) -> Option<Value> {
        let entry = |(output, places): (&Output, std::ops::Range<usize>)| {
            let typed =
                |value: i64| if output.is_boolean { json!(value == 1) } else { json!(value) };
            let mut values = places.map(|at| typed(self.value(at, solution[at])));
            let value = if output.dimensions.is_empty() {
                values.next().into()
            } else {
                values.collect::<Value>()
            };
            (output.name.clone(), value)
        };
        let values: Map<_, _> =
            self.placed_outputs().take(self.program.outputs.len()).map(entry).collect();
        Some(json!({"values": values, "objective": self.objective_value(solution)}))
    }

    /// An answer ends where one of its names comes again.
    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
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
}

impl Explained for FlatModel {
    fn value_name(&self, fact: Fact) -> String {
        self.candidate_name(fact.variable, fact.value)
    }
}

impl Candidates for FlatModel {
    fn candidate_name(&self, place: usize, excess: u32) -> String {
        self.output_at(place)
            .map(|(output, _)| output.write_value(self.value(place, excess)))
            .unwrap_or_default()
    }

    fn variables_in_line(&self) -> Option<usize> {
        Some(self.program.shown().count())
    }
}
