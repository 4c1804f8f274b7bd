//! Solutions, status lines and statistics, as the FlatZinc specification has a solver print them.

use std::time::{Duration, Instant};

use super::Options;
use crate::app::cli::messages::{message, say};
use crate::app::cli::output::Output;
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::solver::flatzinc::Program;
use crate::solver::model::Method;
use crate::solver::search::Run;

pub(super) const UNKNOWN: &str = "=====UNKNOWN=====\n";

impl Options {
    pub(super) fn solve(
        &self,
        program: &Program,
        method: Method,
        run: Run,
        start: Instant,
        output: &mut Output,
    ) -> Result<()> {
        let (reading_time, has_objective) = (start.elapsed(), program.objective.is_some());
        let is_streamed = !has_objective || self.all || self.intermediate || self.most.is_some();
        let most = self.most.or((!has_objective && !self.all).then_some(1));
        let (mut found, mut last) = (0, None);
        let visit = &mut |values: &[i64]| {
            if is_streamed {
                output.write(written(program, values).as_bytes());
            }
            (found, last) = (found + 1, Some(values.to_vec()));
            if Some(found) == most { Err(Halt::Enough) } else { Ok(()) }
        };
        let end = match method {
            Method::Auto if self.processes > 1 => program.race(run, visit),
            _ => program.solve(program.suited(method, &program.declared_bounds()), run, visit),
        };
        let mut text = last
            .as_ref()
            .filter(|_| !is_streamed)
            .map(|best| written(program, best))
            .unwrap_or_default();
        text += match (&end, found) {
            (Ok(()), 0) => "=====UNSATISFIABLE=====\n",
            (Ok(()), _) => "==========\n",
            (Err(Halt::Failed(_)), _) | (_, 1..) => "",
            (_, 0) => UNKNOWN,
        };
        if self.statistics {
            let objective = program
                .objective
                .zip(last)
                .map(|(it, best)| ("objective", best[it.variable].to_string()));
            let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
            let statistics = [
                ("nSolutions", found.to_string()),
                ("constraints", program.constraint_count().to_string()),
                ("initTime", seconds(reading_time)),
                ("solveTime", seconds(start.elapsed() - reading_time)),
            ];
            text.extend(
                statistics
                    .into_iter()
                    .chain(objective)
                    .map(|(name, value)| format!("%%%mzn-stat: {name}={value}\n")),
            );
            text += "%%%mzn-stat-end\n";
        }
        output.write(text.as_bytes());
        match end {
            Err(Halt::Failed(error)) => return Err(*error),
            Err(Halt::Undecided(why)) => say(&message("warning", why)),
            _ => {}
        }
        Ok(())
    }
}

fn written(program: &Program, values: &[i64]) -> String {
    program.assignments(values).chain(["----------".into()]).map(|line| line + "\n").collect()
}
