//! A FlatZinc model's solutions as text.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::FlatModel;
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::style::{Styler, Tone};
use crate::base::text::{printable, quoted};
use crate::kit::family::{
    Candidates, EngineName, Explained, HiddenVariables, Notation, ParsedAnswer,
};
use crate::solver::diagnosis::{ClueSolver, Fact};
use crate::solver::flatzinc::Output;
use crate::solver::model::Method;
use crate::solver::search::{Run, Solution};

impl FlatModel {
    /// Each output with the places of its variables in a solution.
    pub(super) fn placed_outputs(&self) -> impl Iterator<Item = (&Output, std::ops::Range<usize>)> {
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
}

impl Notation for FlatModel {
    fn title(&self) -> String {
        match self.program.objective {
            Some(objective) if objective.is_maximised => "a model to maximise",
            Some(_) => "a model to minimise",
            None => "a model to satisfy",
        }
        .into()
    }

    fn variable_name(&self, place: usize) -> String {
        self.output_at(place).map(|(output, at)| output.name_at(at)).unwrap_or_default()
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        *out += &self.assignments(solution).take(self.program.outputs.len()).join(" ");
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

    fn reads_lists_itself(&self) -> bool {
        true
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        self.read_assignments(text)
    }
}

impl Explained for FlatModel {
    fn clue_solver<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.require_bounds()?;
        let translation = self.program.with_clues(&self.bounds, self.optimum(run)?)?;
        let model = translation.model.with_answer(self.answer_of(&translation.ints));
        let mut solver = ClueSolver::of_model(&model, |_| String::new(), run)?;
        // A constraint's text is not at hand, so the only repair is to remove it.
        solver.clues.iter_mut().for_each(|clue| clue.changes.clear());
        Ok(solver)
    }

    fn explanation_caveat(&self) -> Option<String> {
        let name = quoted(self.program.bounded_only_by_clues()?);
        Some(format!(
            "Only clues bound {name}, so without them it was tried only as far as 32 bits reach. Declare it with a range to be sure."
        ))
    }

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

impl HiddenVariables for FlatModel {
    fn whole_line(&self, solution: &[u32]) -> String {
        self.assignments(solution).join(" ")
    }

    /// An answer that lacks its objective gets the best that its outputs allow.
    fn completed(&self, answer: Solution, run: Run) -> Result<Solution, Halt> {
        if answer.len() + 1 != self.answer.len() || self.outputs.len() == self.program.outputs.len()
        {
            return Ok(answer);
        }
        Ok(self
            .best_within(self.bounds_of(&answer), Method::Auto, run)?
            .map_or(answer, |values| self.solution(&values)))
    }

    fn check_by_search(&self, solution: &[u32], run: Run) -> Result<Result<(), String>, Halt> {
        if !(self.program.shown().count()..=self.answer.len()).contains(&solution.len()) {
            return Ok(Err("it does not have one value for each output variable".into()));
        }
        let verdict = match self.witness(solution) {
            Some(values) => self.program.check(&values),
            None => self.program.any_solution(self.bounds_of(solution), run)?.map(drop),
        };
        let lacks_objective = solution.len() < self.answer.len();
        Ok(verdict.and(if lacks_objective {
            Err("it lacks the value of its objective".into())
        } else {
            Ok(())
        }))
    }
}
