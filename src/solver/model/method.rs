//! Which of the two general engines solves a model.

use crate::base::budget::Halt;

/// How a [`Model`](crate::Model) is solved. Both engines give the same solutions, but not in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The native engine, but SAT for arithmetic on a few wide numbers, and for a model that the other refuses.
    #[default]
    Auto,
    /// As CNF, by varisat.
    Sat,
    /// By propagation and clause learning on the constraints themselves. It refuses a model whose sums pass 61 bits,
    /// or whose bounds creep through millions of values.
    Native,
}

impl Method {
    /// The method for variables that have these numbers of values. Where there are fewer of them than the widest has
    /// bits, SAT's binary digits settle the model sooner than bounds can.
    pub(crate) fn suited_to(self, sizes: impl Iterator<Item = u64>) -> Self {
        let (count, widest) = sizes
            .filter(|&size| size > 1)
            .fold((0, 1), |(count, widest), size| (count + 1, size.max(widest)));
        if self == Self::Auto && widest > u64::BITS.into() && count < widest.ilog2() {
            Self::Sat
        } else {
            self
        }
    }

    /// Runs `search` with this engine. [`Self::Auto`] is the native one, and then SAT if that refuses the model.
    pub(crate) fn attempt<T>(
        self,
        mut search: impl FnMut(Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        match search(if self == Self::Auto { Self::Native } else { self }) {
            Err(halt) if self == Self::Auto && halt.is_refusal() => search(Self::Sat),
            end => end,
        }
    }
}

#[test]
fn a_few_wide_numbers_go_to_sat() {
    let suited = |sizes: &[u64]| Method::Auto.suited_to(sizes.iter().copied());
    assert_eq!(suited(&[1_000_000, 1_000_000, 2]), Method::Sat);
    assert_eq!([suited(&[1000; 20]), suited(&[64, 64]), suited(&[])], [Method::Auto; 3]);
}
