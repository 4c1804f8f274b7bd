//! A proof that a model has no solutions but those listed.

use super::{Error, Solution, Solutions};
use crate::base::budget::Halt;
use crate::base::error::{self, bail};
use crate::base::limits;
use crate::base::text::grouped;
use crate::solver::model::Model;
use crate::solver::sat::{Cnf, check_refutation, write_dimacs, write_refutation};
use crate::solver::search::Run;

/// Evidence that a model has no solutions but those listed, which any DRAT checker can confirm.
#[derive(Clone, Debug)]
pub struct Proof {
    solutions: Vec<Solution>,
    formula: String,
    refutation: String,
}

impl Proof {
    /// Every solution.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// A DIMACS formula which says that there is a further solution, or a better one.
    pub fn formula(&self) -> &str {
        &self.formula
    }

    /// A refutation of that formula, as text DRAT.
    pub fn refutation(&self) -> &str {
        &self.refutation
    }
}

impl Model {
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
        let (run, most) = (self.run(), limits::CERTIFIED_VALUES / self.answer.len().max(1));
        let mut solutions =
            Solutions::new(self, run).take(most + 1).collect::<Result<Vec<_>, _>>()?;
        if solutions.len() > most {
            bail!("a proof lists every solution, and there are over {}", grouped(most));
        }
        solutions.sort_by_cached_key(Solution::answer);
        let answers: Vec<_> = solutions.iter().map(Solution::answer).collect();
        let best = solutions.first().map(|best| &best.values);
        let cnf = self.exhaustion_beyond(best, &answers, run.budget)?;
        let mut formula = String::new();
        write_dimacs(&cnf, &mut formula, run.budget)?;
        Ok(Proof { solutions, formula, refutation: refute(&cnf, run)? })
    }
}

fn refute(cnf: &Cnf, run: Run) -> Result<String, Halt> {
    let mut refutation = Vec::new();
    if !write_refutation(cnf, &mut refutation, run.budget)? {
        return Err(error::Error::fault("the search missed a solution").into());
    }
    check_refutation(cnf, &refutation[..], run.budget)?.map_err(error::Error::fault)?;
    Ok(String::from_utf8_lossy(&refutation).into_owned())
}
