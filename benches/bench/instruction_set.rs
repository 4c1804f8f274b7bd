//! The vector instructions that native Sudoku is raced on.

use clap::ValueEnum;

/// Each is named as `PUZZLESAT_SIMD` takes it.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum InstructionSet {
    Avx512,
    Avx2,
    Portable,
}

impl InstructionSet {
    /// Those that this processor has, the widest first.
    pub(crate) fn supported() -> Vec<Self> {
        Self::value_variants().iter().copied().filter(|set| set.is_supported()).collect()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    #[cfg(target_arch = "x86_64")]
    fn is_supported(self) -> bool {
        match self {
            // Every processor that has BITALG has the other parts that the engine needs.
            Self::Avx512 => is_x86_feature_detected!("avx512bitalg"),
            Self::Avx2 => is_x86_feature_detected!("avx2"),
            Self::Portable => true,
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn is_supported(self) -> bool {
        self == Self::Portable
    }
}
