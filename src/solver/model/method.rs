//! Which of the two general engines solves a model.

use crate::base::budget::Halt;

/// How a [`Model`](crate::Model) is solved. Both engines give the same solutions, but not in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The native engine, and SAT for a model that it may refuse.
    #[default]
    Auto,
    /// As CNF, by varisat.
    Sat,
    /// By propagation and clause learning on the constraints themselves. It refuses a model whose sums pass 61 bits,
    /// or whose bounds creep through millions of values.
    Native,
}

impl Method {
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
