//! How far a search has come, for whoever is watching.

use std::sync::atomic::{AtomicU64, Ordering};

/// A handle on a gauge that fills from 0 to [`Progress::WHOLE`]. The default reports to nobody.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress<'a>(pub(crate) Option<&'a AtomicU64>);

impl Progress<'_> {
    pub(crate) const WHOLE: u64 = 1 << 48;

    /// Records that a further `share` of the work, out of 1, is done.
    pub(crate) fn advance(self, share: f64) {
        if let Some(gauge) = self.0 {
            gauge.fetch_add((share * Self::WHOLE as f64) as u64, Ordering::Relaxed);
        }
    }
}
