//! The first pass: text into a [`Program`].

mod annotations;
mod builtins;
mod declarations;
mod scope;
mod syntax;

use super::Program;
use super::program::Objective;
use crate::base::error::{Error, Result, bail};
use scope::Scope;
use syntax::{Parser, Statement};

impl Program {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let (mut scope, mut has_goal) = (Scope::default(), false);
        for item in Parser::new(text) {
            let (line, statement) = item?;
            if has_goal {
                return Err(Error::new("the `solve` item must be the last").at_line(line));
            }
            (scope.line, has_goal) = (line, matches!(statement, Statement::Solve(..)));
            scope.take(statement).map_err(|error| error.at_line(line))?;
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
    fn take(&mut self, statement: Statement) -> Result<()> {
        match statement {
            Statement::Predicate => Ok(()),
            Statement::Declaration(declaration) => self.declare(declaration),
            Statement::Constraint { predicate, arguments, annotations } => {
                self.constrain(predicate, &arguments, &annotations)
            }
            Statement::Solve(annotations, goal) => {
                if let Some((value, is_maximised)) = goal {
                    let variable = self.scalar(&value)?;
                    self.program.objective = Some(Objective { variable, is_maximised });
                }
                self.take_phases(&annotations);
                Ok(())
            }
        }
    }
}
