//! Which vector instructions the native engines may use.

use std::str::FromStr;
use std::sync::OnceLock;

use crate::base::error::{Error, Result, bail};

/// In order of width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum InstructionSet {
    Portable,
    Avx2,
    Avx512,
}

impl FromStr for InstructionSet {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "avx512" => Ok(Self::Avx512),
            "avx2" => Ok(Self::Avx2),
            "portable" => Ok(Self::Portable),
            _ => bail!("\"{name}\" is not an instruction set; use avx512, avx2 or portable"),
        }
    }
}

static CAP: OnceLock<InstructionSet> = OnceLock::new();

/// Keeps the engines of this process to `widest` and narrower sets. Only the first call counts.
pub(crate) fn set_cap(widest: InstructionSet) {
    CAP.get_or_init(|| widest);
}

/// The widest set that an engine may use, if the processor has it.
pub(crate) fn cap() -> InstructionSet {
    CAP.get().copied().unwrap_or(InstructionSet::Avx512)
}
