//! Runs work on scoped threads.
//!
//! There is no work-stealing pool, because a thread that took up another puzzle would use up this one's
//! time limit.

use std::sync::Mutex;
use std::thread;

use crate::base::budget::inherited;
use crate::base::ordering::Order;

/// Room for the backtracking references at their depth limit.
const STACK_BYTES: usize = 16 << 20;

/// Runs `work` on `threads` threads, the calling one included, or on as many as the system grants.
pub(crate) fn on_threads<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    let work = inherited(work);
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Maps `items` in any order, and returns the results in theirs.
pub(crate) fn map<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let threads = threads.min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let take = || queue.lock().ok()?.next();
    let shares = on_threads(threads, || {
        Vec::from_iter(std::iter::from_fn(take).map(|(index, item)| (index, work(item))))
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.order_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

#[test]
fn work_that_never_checks_is_ended_on_every_thread() {
    use crate::base::budget::{Budget, CancelToken, Halt, checkpoint};

    let token = CancelToken::new();
    token.cancel();
    let endless = || loop {
        checkpoint(1);
    };
    let work = || on_threads(3, endless).into_iter().collect();
    assert_eq!(Budget::new(None, Some(&token)).enforce(work), Err::<(), _>(Halt::Interrupted));
}
