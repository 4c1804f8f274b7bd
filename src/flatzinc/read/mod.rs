//! The first pass: text into a [`Program`]. The `flatzinc` crate parses each item.

mod annotations;
mod builtins;
mod declarations;
mod items;
mod scope;

use flatzinc::constraints::constraint_item;
use flatzinc::parameters::declarations::par_decl_item;
use flatzinc::solve_items::solve_item;
use flatzinc::variables::declarations::var_decl_item;
use flatzinc::{Goal, OptimizationType, SolveItem};

use super::Program;
use super::program::Objective;
use super::tokens::tokens;
use crate::error::{Error, Result, bail};
use crate::text::quoted;
use scope::Scope;

impl Program {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let (mut scope, mut has_goal) = (Scope::default(), false);
        for item in items::split(text) {
            let (line, text) = item?;
            if has_goal {
                return Err(Error::new("the `solve` item must be the last").at_line(line));
            }
            scope.line = line;
            has_goal = scope.read_item(&text).map_err(|error| error.at_line(line))?;
        }
        if !has_goal {
            bail!(
                "there is no `solve` item, with which FlatZinc ends; the file may have been cut off"
            );
        }
        Ok(scope.program)
    }
}

impl Scope {
    /// Says whether it was the `solve` item.
    fn read_item(&mut self, text: &str) -> Result<bool> {
        let unreadable = || {
            Error::new(format!(
                "{} is not FlatZinc; look for a missing `;`, or if this is MiniZinc, give its name the ending .mzn",
                quoted(text)
            ))
        };
        let input = &mut &*text;
        match tokens(text).next() {
            Some("predicate") => {}
            // MiniZinc leaves an empty array of sets as it is, and the parser does not know that type.
            Some("array") if text.ends_with("= [];") && text.contains(" var set of int:") => {
                return self.read_item(&text.replacen(" var set of int:", " var int:", 1));
            }
            Some("constraint") => {
                self.constrain(constraint_item::<()>(input).map_err(|_| unreadable())?)?
            }
            Some("solve") => {
                self.aim(solve_item::<()>(input).map_err(|_| unreadable())?)?;
                return Ok(true);
            }
            _ => match var_decl_item::<()>(input) {
                Ok(declaration) => self.declare_variable(declaration)?,
                Err(_) => self.declare_parameter(
                    par_decl_item::<()>(&mut &*text).map_err(|_| unreadable())?,
                )?,
            },
        }
        Ok(false)
    }

    fn aim(&mut self, SolveItem { goal, .. }: SolveItem) -> Result<()> {
        let (direction, variable) = match goal {
            Goal::Satisfy => return Ok(()),
            Goal::OptimizeBool(direction, value) => (direction, self.boolean(&value)?),
            Goal::OptimizeInt(direction, value) => (direction, self.integer(&value)?),
            _ => bail!("only an integer can be minimised or maximised"),
        };
        let is_maximised = direction == OptimizationType::Maximize;
        self.program.objective = Some(Objective { variable, is_maximised });
        Ok(())
    }
}
