//! The family that users call `model`: any puzzle at all, as the FlatZinc that MiniZinc makes of it.
//!
//! A solution has each output variable's excess over its least value, and then that of any objective.

mod answers;
mod engine;
mod notation;
mod read;
mod stored;

use std::sync::Mutex;

use itertools::Itertools;

use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{grouped, quoted};
use crate::kit::family::{
    EngineName, HiddenVariables, Modelled, Notation, Objective, Pictured, Puzzle, Question,
    Solvable, standard_engine,
};
use crate::solver::flatzinc::{Bounds, Encoding, Interval, Output, Program, Var};
use crate::solver::model::{Int, Method, Model};
use crate::solver::search::{Engine, Run, Solution, Visit};
pub(crate) use read::ReadOptions;
pub(super) use stored::restore;

/// The name of an objective that is not among the outputs.
const OBJECTIVE: &str = "_objective";

#[derive(Debug)]
pub(crate) struct FlatModel {
    text: String,
    program: Program,
    /// As narrow as inference makes them. They may lack ends.
    bounds: Bounds,
    /// Those of the frozen model: as declared, or else as inferred when it was first stored.
    frozen_bounds: Bounds,
    /// The program's outputs, and then the objective if it is not one of them.
    outputs: Vec<Output>,
    /// The variable of each place in a solution, with the range that its excess is counted in.
    answer: Vec<(Var, Interval)>,
    /// All the values of the last solutions that were found, so that checking them takes no second search.
    witnesses: Mutex<Vec<Vec<i64>>>,
    presenter: Option<read::Presenter>,
}

impl FlatModel {
    pub(crate) fn read(text: String) -> Result<Self> {
        let program = Program::read(&text)?;
        let declared = program.declared_bounds();
        // Without a solution, any bounds will do.
        let bounds = program.narrowed(declared.clone()).unwrap_or_else(|_| declared.closed());
        let either = |(own, inferred): (&Interval, &Interval)| {
            if own.is_finite() { *own } else { *inferred }
        };
        let frozen_bounds = Bounds(declared.0.iter().zip(&bounds.0).map(either).collect());
        let hidden =
            program.objective.map(|it| it.variable).filter(|it| !program.shown().contains(it));
        let hidden = hidden.map(|it| Output {
            name: OBJECTIVE.into(),
            dimensions: Vec::new(),
            variables: vec![it],
            is_boolean: false,
        });
        let outputs = program.outputs.iter().cloned().chain(hidden).collect_vec();
        let closed = bounds.closed();
        let answer = outputs
            .iter()
            .flat_map(|output| &output.variables)
            .map(|&it| (it, closed.0[it]))
            .collect();
        let model = Self {
            text,
            program,
            bounds,
            frozen_bounds,
            outputs,
            answer,
            witnesses: Mutex::default(),
            presenter: None,
        };
        if let Some(place) = model.answer.iter().position(|(_, range)| range.size() > 1 << 32) {
            bail!(
                "{} has over {} values; give it a narrower range, or use `minizinc --solver puzzlesat`",
                quoted(&model.variable_name(place)),
                grouped(1u64 << 32)
            );
        }
        Ok(model)
    }

    fn value(&self, place: usize, excess: u32) -> i64 {
        self.answer[place].1.least + i64::from(excess)
    }

    fn solution(&self, values: &[i64]) -> Solution {
        self.answer
            .iter()
            .map(|&(variable, range)| (values[variable] - range.least) as u32)
            .collect()
    }

    fn answer_of(&self, ints: &[Int]) -> Vec<Int> {
        self.answer.iter().map(|&(variable, range)| ints[variable].plus(-range.least)).collect()
    }

    /// The bounds in which the first places have the values of `solution`.
    fn bounds_of(&self, solution: &[u32]) -> Bounds {
        let fix = |bounds: Bounds, (place, &excess): (usize, &u32)| {
            bounds.with(self.answer[place].0, Interval::only(self.value(place, excess)))
        };
        solution.iter().enumerate().fold(self.bounds.clone(), fix)
    }

    /// For the questions whose every answer depends on having tried all values.
    fn require_bounds(&self) -> Result<()> {
        self.program.unbounded(&self.bounds).map_or(Ok(()), |why| Err(Error::new(why)))
    }

    fn translated(&self, bounds: &Bounds, encoding: Encoding) -> Result<Model> {
        let translation = self.program.translate(bounds, encoding)?;
        Ok(translation.model.with_answer(self.answer_of(&translation.ints)))
    }

    fn objective_value(&self, solution: &[u32]) -> Option<i64> {
        let place = self
            .answer
            .iter()
            .position(|it| Some(it.0) == self.program.objective.map(|it| it.variable))?;
        Some(self.value(place, *solution.get(place)?))
    }
}

impl Pictured for FlatModel {}

impl Modelled for FlatModel {
    fn model(&self) -> Result<Model> {
        self.require_bounds()?;
        self.translated(&self.frozen_bounds, Encoding::Frozen)
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        self.check_by_search(solution, Run::default()).unwrap_or_else(|halt| Err(halt.to_string()))
    }

    fn tuned_model(&self) -> Result<Model> {
        self.require_bounds()?;
        self.translated(&self.bounds, Encoding::FOR_SAT)
    }
}

impl Solvable for FlatModel {
    fn engine(&self, name: EngineName) -> Result<Box<dyn Engine + '_>> {
        match name {
            EngineName::Sat => Ok(Box::new(engine::ModelEngine(self, Method::Sat))),
            EngineName::Native => Ok(Box::new(engine::ModelEngine(self, Method::Auto))),
            _ => standard_engine(self, name),
        }
    }

    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        self.require_bounds()?;
        self.program
            .backtrack(&self.frozen_bounds, budget, &mut |values| visit(&self.solution(values)))
    }

    fn suited_engine(&self, question: Question, _position: usize) -> EngineName {
        let suits_sat = self.program.suited(Method::Auto, &self.bounds) == Method::Sat;
        if suits_sat || question == Question::Candidates {
            EngineName::Sat
        } else {
            EngineName::Native
        }
    }

    fn is_order_costly(&self) -> bool {
        true
    }
}

impl Objective for FlatModel {
    fn superlative(&self) -> &'static str {
        "best"
    }

    fn shortfall(&self, answer: &[u32], best: &[u32]) -> Option<String> {
        let (own, best) = (self.objective_value(answer)?, self.objective_value(best)?);
        (own != best).then(|| format!("its objective is {own}, and the best is {best}"))
    }
}

impl Puzzle for FlatModel {
    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn hidden_variables(&self) -> Option<&dyn HiddenVariables> {
        Some(self)
    }

    fn objective(&self) -> Option<&dyn Objective> {
        self.program.objective.is_some().then_some(self)
    }
}
