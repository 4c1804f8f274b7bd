//! Both engines at once, each on a thread of its own.

use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::{Program, Visit};
use crate::base::budget::{Budget, CancelToken, Halt};
use crate::solver::model::Method;
use crate::solver::search::Run;

/// How often the caller's budget is looked at.
const PATIENCE: Duration = Duration::from_millis(10);

impl Program {
    /// As [`Self::solve`]. The first engine to finish ends it. Without an objective, the first to find a solution
    /// goes on alone, so that none comes twice.
    pub(crate) fn race(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let (tokens, (sender, receiver)) =
            ([CancelToken::new(), CancelToken::new()], sync_channel(1));
        std::thread::scope(|scope| {
            for (runner, method) in [Method::Auto, Method::Sat].into_iter().enumerate() {
                let (sender, token, seed, solver) =
                    (sender.clone(), &tokens[runner], run.seed, run.solver);
                scope.spawn(move || {
                    let run = Run {
                        budget: Budget::new(None, Some(token)),
                        seed,
                        solver,
                        ..Run::default()
                    };
                    let send = |news| sender.send((runner, news)).map_err(|_| Halt::Enough);
                    _ = send(Err(self.solve(method, run, &mut |values| send(Ok(values.to_vec())))));
                });
            }
            drop(sender);
            let (mut is_running, mut best) = ([true; 2], None);
            let mut follow = || loop {
                run.budget.check()?;
                match receiver.recv_timeout(PATIENCE) {
                    Err(RecvTimeoutError::Timeout) => {}
                    // The scope passes on the panic that this must have been.
                    Err(RecvTimeoutError::Disconnected) => return Err(Halt::Interrupted),
                    Ok((runner, _)) if !is_running[runner] => {}
                    Ok((runner, Ok(values))) => match self.objective {
                        Some(objective) => {
                            let value = values[objective.variable];
                            if best.is_none_or(|best| {
                                objective.better_than(best, false).range().contains(&value)
                            }) {
                                best = Some(value);
                                visit(&values)?;
                            }
                        }
                        None => {
                            is_running[1 - runner] = false;
                            tokens[1 - runner].cancel();
                            visit(&values)?;
                        }
                    },
                    Ok((runner, Err(Err(halt)))) if halt.is_refusal() && is_running[1 - runner] => {
                        is_running[runner] = false
                    }
                    Ok((_, Err(end))) => return end,
                }
            };
            let end = follow();
            tokens.iter().for_each(CancelToken::cancel);
            drop(receiver);
            end
        })
    }
}
