//! Runs contenders in turn, so that a change in the machine's load falls on them all.

use std::path::Path;

use itertools::Itertools;

use crate::contender::{Contender, Judge};
use crate::launch::{Cost, measure};
use crate::repeat::{answers, lengthen};
use crate::workspace::Workspace;
use crate::{Options, Result};

pub(crate) struct Race {
    /// Ours comes first.
    contenders: Vec<Contender>,
    most_runs: u32,
}

pub(crate) enum Outcome {
    NotInstalled,
    OutOfTime,
    /// A cost for each run.
    Finished(Vec<Cost>),
}

impl Race {
    pub(crate) fn of(ours: Contender) -> Self {
        Self { contenders: vec![ours], most_runs: u32::MAX }
    }

    pub(crate) fn against(mut self, peer: Contender) -> Self {
        self.contenders.push(peer);
        self
    }

    /// For a race that is long, or is about memory.
    pub(crate) fn once(self) -> Self {
        Self { most_runs: 1, ..self }
    }

    /// Each contender's name and outcome. A wrong answer is an error.
    pub(crate) fn run(
        mut self,
        workspace: &Workspace,
        options: &Options,
    ) -> Result<Vec<(String, Outcome)>> {
        let start = |contender: &Contender| match contender.program {
            Some(_) => Outcome::Finished(Vec::new()),
            None => Outcome::NotInstalled,
        };
        let mut outcomes = self.contenders.iter().map(start).collect_vec();
        let (path, mut agreed) = (workspace.path("output"), None);
        for _ in 0..options.runs.min(self.most_runs) {
            for (at, (contender, outcome)) in
                self.contenders.iter_mut().zip(&mut outcomes).enumerate()
            {
                let Outcome::Finished(costs) = outcome else { continue };
                let input = workspace.path(&format!("repeated {at}.txt"));
                let cost = match costs.len() {
                    0 => measure_at_length(contender, &input, &path, options.timeout)?,
                    _ => measure(contender, &path, options.timeout)?,
                };
                let Some(mut cost) = cost else {
                    *outcome = Outcome::OutOfTime;
                    continue;
                };
                let mut output = std::fs::read_to_string(&path)?;
                if contender.is_self_timed {
                    let last_line = output.trim_end().rfind('\n').map_or(0, |at| at + 1);
                    cost.seconds = output.split_off(last_line).trim().parse()?;
                }
                costs.push(cost);
                let answers = answers(&output, contender.copies)
                    .ok_or(format!("{} did not answer every copy", contender.name))?;
                answers.iter().try_for_each(|answer| judge(contender, answer, &mut agreed))?;
            }
        }
        Ok(self.contenders.into_iter().map(|contender| contender.name).zip(outcomes).collect())
    }
}

/// Measures ever more copies of the input, until a run is long enough. `input` may hold them.
fn measure_at_length(
    contender: &mut Contender,
    input: &Path,
    output: &Path,
    timeout: u64,
) -> Result<Option<Cost>> {
    while let Some(cost) = measure(contender, output, timeout)? {
        if !lengthen(contender, cost.seconds * cost.copies as f64, input)? {
            return Ok(Some(cost));
        }
    }
    Ok(None)
}

/// `agreed` is the first answer of the race, and who gave it.
fn judge(contender: &Contender, output: &str, agreed: &mut Option<(String, String)>) -> Result<()> {
    let name = &contender.name;
    match &contender.judge {
        Judge::Test(is_right) if is_right(output) => Ok(()),
        Judge::Test(_) => Err(format!("{name} gave a wrong answer").into()),
        Judge::Agreement(translate) => {
            let answer = translate(output);
            let (expected, first) = agreed.get_or_insert_with(|| (answer.clone(), name.clone()));
            let mut pairs = answer.lines().zip_longest(expected.lines());
            match pairs.position(|pair| pair.both().is_none_or(|(a, b)| a != b)) {
                Some(at) => Err(format!("{name} and {first} differ at answer {}", at + 1).into()),
                None => Ok(()),
            }
        }
    }
}
