//! Reports how much of a search is done.

use std::sync::atomic::{AtomicU64, Ordering};

/// Takes each further share of the work, out of 1. The default discards them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress<'a>(pub(crate) Option<&'a (dyn Fn(f64) + Sync)>);

impl Progress<'_> {
    /// A counter of progress rises from 0 to this.
    pub(crate) const WHOLE: u64 = 1 << 48;

    /// Records that a further `share` of the work, out of 1, is done.
    pub(crate) fn advance(self, share: f64) {
        if let Some(advance) = self.0 {
            advance(share);
        }
    }

    /// Adds a share to `counter`, and gives its value before and after.
    pub(crate) fn count(counter: &AtomicU64, share: f64) -> [u64; 2] {
        let step = (share * Self::WHOLE as f64) as u64;
        let before = counter.fetch_add(step, Ordering::Relaxed);
        [before, before.wrapping_add(step)]
    }

    /// Adds the shares up, and tells `listener` the total at each further hundredth.
    pub(crate) fn by_hundredths(listener: impl Fn(f64) + Sync) -> impl Fn(f64) + Sync {
        let counter = AtomicU64::new(0);
        move |share| {
            let [before, after] = Self::count(&counter, share).map(|it| it / (Self::WHOLE / 100));
            if before < after && after <= 100 {
                listener(after as f64 / 100.0);
            }
        }
    }
}
