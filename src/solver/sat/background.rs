//! A SAT library on a thread of its own, for large formulas.
//!
//! With millions of clauses, a library takes seconds to start a search, to restart and to free its
//! memory, and cannot be stopped meanwhile. Its caller can still stop waiting for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::time::Duration;

use super::solver::Backend;
use super::{Lit, SolverName};
use crate::base::budget::{Budget, OwnedBudget};
use crate::base::error::Error;

/// Clauses are sent in batches of about this many literals.
const BATCH_LITERALS: usize = 1 << 16;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

enum Request {
    /// Each clause is ended by [`Lit::FALSE`].
    Add(Vec<Lit>),
    Solve(Vec<Lit>),
}

enum Answer {
    Model(Vec<Lit>),
    Core(Vec<Lit>),
}

/// Dropping it ends the thread, which frees the solver in its own time.
pub(super) struct Background {
    requests: SyncSender<Request>,
    answers: Receiver<Result<Answer, Error>>,
    budget: OwnedBudget,
    batch: Vec<Lit>,
    core: Vec<Lit>,
}

impl Background {
    /// `None` if the system grants no thread.
    pub(super) fn start(name: SolverName, budget: Budget) -> Option<Self> {
        let ((requests, inbox), (outbox, answers)) = (sync_channel(2), channel());
        let (budget, its_budget) = (budget.owned(), budget.owned());
        let serve = move || {
            let mut backend = match name.start(its_budget.get()) {
                Ok(backend) => backend,
                Err(error) => return drop(outbox.send(Err(error))),
            };
            for request in inbox {
                match request {
                    Request::Add(batch) => {
                        for clause in batch.split_inclusive(|&lit| lit == Lit::FALSE) {
                            backend.add(&clause[..clause.len() - 1]);
                        }
                    }
                    Request::Solve(assumptions) => {
                        let answer = backend.solve(&assumptions).map(|model| match model {
                            Some(model) => Answer::Model(model),
                            None => Answer::Core(backend.failed_assumptions(&assumptions)),
                        });
                        let _ = outbox.send(answer);
                    }
                }
            }
        };
        std::thread::Builder::new().spawn(serve).ok()?;
        Some(Self { requests, answers, budget, batch: Vec::new(), core: Vec::new() })
    }

    /// If the thread has ended, the next solve reports it.
    fn send_batch(&mut self) {
        let _ = self.requests.send(Request::Add(std::mem::take(&mut self.batch)));
    }
}

impl Backend for Background {
    fn add(&mut self, clause: &[Lit]) {
        self.batch.extend_from_slice(clause);
        self.batch.push(Lit::FALSE);
        if self.batch.len() >= BATCH_LITERALS {
            self.send_batch();
        }
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error> {
        self.send_batch();
        let _ = self.requests.send(Request::Solve(assumptions.to_vec()));
        let answer = loop {
            match self.answers.recv_timeout(POLL_INTERVAL) {
                Ok(answer) => break answer?,
                Err(RecvTimeoutError::Timeout) if self.budget.get().check().is_ok() => {}
                Err(error) => {
                    return Err(Error::fault(format!("the solver gave no answer: {error}")));
                }
            }
        };
        Ok(match answer {
            Answer::Model(model) => Some(model),
            Answer::Core(core) => {
                self.core = core;
                None
            }
        })
    }

    fn failed_assumptions(&self, _: &[Lit]) -> Vec<Lit> {
        self.core.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn models_and_cores_come_back_from_the_thread() {
        let [a, b] = [1, 2].map(Lit::positive);
        let mut solver = Background::start(SolverName::Varisat, Budget::default()).unwrap();
        solver.add(&[!a, b]);
        assert_eq!(solver.solve(&[a]), Ok(Some(vec![a, b])));
        solver.add(&[!b]);
        assert_eq!(solver.solve(&[a]), Ok(None));
        assert_eq!(solver.failed_assumptions(&[a]), [a]);
    }
}
