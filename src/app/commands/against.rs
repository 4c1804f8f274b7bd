//! `compare` against the output of the user's own program: where that goes wrong.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Answers, Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::base::ordering::Ordered;
use crate::kit::family::AnswerError;
use crate::solver::search::Solution;

/// The examples that are given of each kind of difference.
const EXAMPLES: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Differences {
    missing: Findings,
    extra: Findings,
    repeated: Findings,
    invalid: Findings,
}

/// One kind of difference: how often it occurs, and its first few cases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Findings {
    #[serde(with = "decimal_string")]
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) count: u64,
    pub(crate) examples: Vec<String>,
}

impl Findings {
    fn add(&mut self, example: impl FnOnce() -> String) {
        self.count += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(example());
        }
    }
}

impl Differences {
    /// The kinds that occur, by name.
    pub(crate) fn found(&self) -> Vec<(&'static str, &Findings)> {
        let Self { missing, extra, repeated, invalid } = self;
        let all =
            [("missing", missing), ("extra", extra), ("repeated", repeated), ("invalid", invalid)];
        all.into_iter().filter(|kind| kind.1.count > 0).collect()
    }
}

impl Job<'_> {
    pub(super) fn compare_against(
        &self,
        given: &Answers,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        let (puzzle, answers) = (self.puzzle, given.of(self));
        report.answers_checked = answers.len();
        report.notes.extend(given.skipped(self, &answers));
        let mut found = Differences::default();
        let mut unmatched: HashMap<Solution, usize> = HashMap::new();
        for parsed in answers {
            let checked = |answer: Solution| {
                puzzle.check(&answer).map(|()| answer).map_err(AnswerError::Wrong)
            };
            let line = parsed.line;
            let answer = match parsed.answer {
                Ok(answer) => checked(puzzle.completed(answer, self.run)?),
                unread => unread,
            };
            match answer {
                Err(AnswerError::Unreadable(error)) => {
                    found.invalid.add(|| format!("line {line}: {}", error.cause()))
                }
                Err(AnswerError::Ambiguous(error)) => {
                    return Err(given.locate(error.at_line(line)).into());
                }
                Err(AnswerError::Wrong(breach)) => {
                    found.invalid.add(|| format!("line {line}: {breach}"))
                }
                Ok(answer) => match unmatched.get(&answer) {
                    Some(first) => found.repeated.add(|| {
                        format!("line {line} repeats line {first}: {}", puzzle.line(&answer))
                    }),
                    None => drop(unmatched.insert(answer, line)),
                },
            }
        }
        let (mut solutions, mut best) = (0u64, None);
        let end = self.engine()?.list(self.run, &mut |solution| {
            self.confirm(solution)?;
            solutions += 1;
            best.get_or_insert_with(|| solution.to_vec());
            if unmatched.remove(solution).is_none() {
                found.missing.add(|| puzzle.line(solution));
            }
            Ok(())
        });
        match &end {
            Ok(()) => {
                for (answer, line) in unmatched.iter().ordered_by_key(|entry| entry.1) {
                    let why = best.as_ref().and_then(|best| puzzle.shortfall(answer, best));
                    found.extra.add(|| {
                        format!("line {line}: {}", why.unwrap_or_else(|| puzzle.line(answer)))
                    });
                }
            }
            // A difference that is already found stands, however many solutions are still to come.
            Err(Halt::OutOfTime) if !found.found().is_empty() => {}
            Err(halt) => return Err(halt.clone()),
        }
        let status = if found.found().is_empty() { Status::Agree } else { Status::Differ };
        report.set_count(solutions, end.is_ok());
        report.details = Details::Differences(Box::new(found));
        Ok(status)
    }
}

/// Counts are strings in JSON, since some are too large for its readers.
mod decimal_string {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(count: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(count)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
