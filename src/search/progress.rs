//! Reports how much of a search is done.

use std::sync::atomic::{AtomicU64, Ordering};

/// A counter that rises from 0 to [`Progress::WHOLE`]. The default discards the reports.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress<'a>(pub(crate) Option<&'a AtomicU64>);

impl Progress<'_> {
    pub(crate) const WHOLE: u64 = 1 << 48;

    /// Records that a further `share` of the work, out of 1, is done.
    pub(crate) fn advance(self, share: f64) {
        if let Some(counter) = self.0 {
            counter.fetch_add((share * Self::WHOLE as f64) as u64, Ordering::Relaxed);
        }
    }
}
