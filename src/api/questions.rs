//! What can be asked of a model.

use std::fmt;
use std::iter::FusedIterator;

use itertools::Itertools;

use super::lowering::Lowering;
use super::{Count, Error, Model, Proof, Solution, Uniqueness};
use crate::budget::{Budget, Halt};
use crate::diagnosis::{Clue, Fact, Inquiry, Oracle, Removal, Version, minimal_conflict};
use crate::error::{self, bail};
use crate::limits;
use crate::sat::{check_refutation, write_dimacs, write_refutation};
use crate::search::{self, Answers, Engine, Run, SatEngine, Statement, up_to};
use crate::text::{grouped, printable};

impl Model {
    /// Any one solution, or `None` if there is none.
    pub fn solve(&self) -> Result<Option<Solution>, Error> {
        self.solutions().next().transpose()
    }

    /// Every solution once, found as it is asked for, in no promised order. It ends after an error.
    /// The time limit is for the whole iteration.
    pub fn solutions(&self) -> Solutions {
        let answers = self
            .statement()
            .map_err(Halt::from)
            .and_then(|statement| Answers::new(statement, self.run()));
        Solutions { model: self.clone(), answers: Some(answers) }
    }

    /// The number of solutions, or a lower bound if time runs out. It finds each one, so it is
    /// for up to some millions.
    pub fn count(&self) -> Result<Count, Error> {
        let count = SatEngine(|| self.statement()).count(self.run(), None);
        let found = count.found.try_into().unwrap_or(u64::MAX);
        match count.halt {
            None => Ok(Count::Exactly(found)),
            Some(Halt::OutOfTime) => Ok(Count::AtLeast(found)),
            Some(halt) => Err(Error::of(halt)),
        }
    }

    /// Solves, blocks that solution, and solves again.
    pub fn unique(&self) -> Result<Uniqueness, Error> {
        let mut solutions = self.solutions();
        Ok(match (solutions.next().transpose()?, solutions.next().transpose()?) {
            (None, _) => Uniqueness::None,
            (Some(only), None) => Uniqueness::Unique(only),
            (Some(first), Some(second)) => Uniqueness::Multiple(first, second),
        })
    }

    /// The names of some clues that have no solution together, but have one without any one of them.
    /// It is `None` if the model has a solution, and empty if the rules alone have none.
    ///
    /// ```
    /// # use puzzlesat::Model;
    /// let mut model = Model::new();
    /// let (rain, picnic, cake) = (model.bool("rain"), model.bool("picnic"), model.bool("cake"));
    /// model.require(rain.implies(!picnic));
    /// model.clue("it rains", rain);
    /// model.clue("there is cake", cake);
    /// model.clue("we picnic", picnic);
    /// assert_eq!(model.conflict()?.unwrap(), ["it rains", "we picnic"]);
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn conflict(&self) -> Result<Option<Vec<String>>, Error> {
        self.statement().map_err(Error::of)?;
        let clue = |(name, _): &(String, _)| Clue {
            name: name.clone(),
            removal: Removal::Possible,
            changes: Vec::new(),
        };
        let run = self.run();
        let oracle = Box::new(ClueOracle { model: self, run });
        let mut inquiry =
            Inquiry { clues: self.clues.iter().map(clue).collect(), oracle, budget: run.budget };
        if !inquiry.solutions(&[], 1).map_err(Error::of)?.is_empty() {
            return Ok(None);
        }
        let conflict = minimal_conflict(&mut inquiry).map_err(Error::of)?;
        Ok(Some(conflict.into_iter().map(|clue| self.clues[clue].0.clone()).collect()))
    }

    /// The model as DIMACS CNF. Comments say what each literal of a variable means, and a
    /// `c p show` line lists those on which to count. An objective is settled first, by a search.
    pub fn dimacs(&self) -> Result<String, Error> {
        let mut statement = self.statement().map_err(Error::of)?;
        statement.answer.truncate(self.variables.len());
        statement
            .answer
            .iter_mut()
            .zip(&*self.variables)
            .for_each(|(variable, declared)| *variable = variable.plus(declared.least));
        let name = |index: usize| printable(&self.variables[index].name);
        statement.into_dimacs("A puzzlesat model", name, self.run()).map_err(Error::of)
    }

    /// Lists every solution, proves that there is no other, and checks that proof.
    ///
    /// The proof's formula is a plain encoding, numbered otherwise than [`Self::dimacs`], for an
    /// outside DRAT checker. That it says what the model says rests on this library.
    ///
    /// ```
    /// # use puzzlesat::{Constraint, Model};
    /// let mut model = Model::new();
    /// let pigeons = ["a", "b", "c"].map(|name| model.int(name, 1..=2));
    /// model.require(Constraint::all_different(pigeons));
    /// let proof = model.prove()?;
    /// assert!(proof.solutions().is_empty() && proof.formula().starts_with("p cnf"));
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn prove(&self) -> Result<Proof, Error> {
        self.proof().map_err(Error::of)
    }

    fn proof(&self) -> Result<Proof, Halt> {
        let (statement, run) = (self.statement()?, self.run());
        let most = limits::CERTIFIED_VALUES / statement.answer.len().max(1);
        let mut answers = Vec::new();
        SatEngine(|| Ok(statement.clone())).list(run, &mut |answer| {
            if answers.len() == most {
                bail!("a proof lists every solution, and there are over {}", grouped(most));
            }
            answers.push(answer.to_vec());
            Ok(())
        })?;
        let (cnf, mut refutation) = (statement.exhaustion(&answers, run.budget)?, Vec::new());
        if !write_refutation(&cnf, &mut refutation, run.budget)? {
            return Err(error::Error::fault("the search missed a solution").into());
        }
        check_refutation(&cnf, &refutation[..], run.budget)?.map_err(error::Error::fault)?;
        let mut formula = String::new();
        write_dimacs(&cnf, &mut formula, run.budget)?;
        let solutions = answers.iter().map(|answer| self.checked(answer)).try_collect()?;
        Ok(Proof {
            solutions,
            formula,
            refutation: String::from_utf8_lossy(&refutation).into_owned(),
        })
    }

    fn statement(&self) -> error::Result<Statement> {
        Lowering::of(self, |_| true)
    }

    fn run(&self) -> Run<'static> {
        Run { budget: Budget::new(self.time_limit, None), ..Run::default() }
    }

    fn checked(&self, answer: &[u32]) -> error::Result<Solution> {
        let values = self
            .variables
            .iter()
            .zip(answer)
            .map(|(declared, &excess)| declared.least + i64::from(excess));
        let solution = Solution { variables: self.variables.clone(), values: values.collect() };
        for constraint in self.rules.iter().chain(self.clues.iter().map(|clue| &clue.1)) {
            if !constraint.holds(&solution)? {
                return Err(error::Error::fault("a solution breaks a constraint"));
            }
        }
        Ok(solution)
    }
}

/// The iterator of [`Model::solutions`].
#[must_use = "solutions are only sought as they are asked for"]
pub struct Solutions {
    model: Model,
    /// `None` once it has ended.
    answers: Option<Result<Answers, Halt>>,
}

impl Iterator for Solutions {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = |mut answers: Answers| {
            let Some(answer) = answers.next_answer()? else { return Ok(None) };
            Ok(Some((self.model.checked(&answer)?, answers)))
        };
        let stepped = self.answers.take()?.and_then(step).transpose()?;
        Some(stepped.map_err(Error::of).map(|(solution, answers)| {
            self.answers = Some(Ok(answers));
            solution
        }))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

/// States the model afresh for each set of clues. It is asked only whether there are solutions.
struct ClueOracle<'a> {
    model: &'a Model,
    run: Run<'a>,
}

impl Oracle for ClueOracle<'_> {
    fn solutions(
        &mut self,
        clues: &[Version],
        _: &[Fact],
        wanted: usize,
    ) -> Result<Vec<search::Solution>, Halt> {
        let has_clue = |clue| clues.binary_search_by_key(&clue, |version| version.clue).is_ok();
        let unranked = |statement| Statement { objectives: Vec::new(), ..statement };
        up_to(&SatEngine(|| Lowering::of(self.model, has_clue).map(unranked)), self.run, wanted)
    }
}
