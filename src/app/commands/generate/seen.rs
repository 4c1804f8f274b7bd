//! What a run has given so far, and what makes a new puzzle second-rate on a worksheet.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher, Hasher};

/// A worksheet settles for less after so many puzzles in a row were put aside, and more for each that it has,
/// since the last new solution of a small family is slow to come up.
const PUT_ASIDE: u64 = 200;
const PUT_ASIDE_PER_PUZZLE: u64 = 20;

/// Fingerprints are hashes already. A collision only drops a puzzle that could have been kept.
type Fingerprints = HashSet<u64, BuildHasherDefault<IdentityHasher>>;

#[derive(Default)]
pub(crate) struct Seen {
    pub(super) puzzles: Fingerprints,
    /// Only of a worksheet, or of pictures.
    pub(super) solutions: Fingerprints,
}

impl Seen {
    /// After how many puzzles in a row that were put aside a run settles for less. Pictures are dealt in turn,
    /// so two rounds of those that it has are enough to show that no other is left.
    pub(super) fn patience(&self, found: u64, is_picture: bool) -> u64 {
        match is_picture {
            true => 2 * self.solutions.len() as u64,
            false => PUT_ASIDE + PUT_ASIDE_PER_PUZZLE * found,
        }
    }
}

pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// The worst comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    pub(super) has_several_answers: bool,
    pub(super) repeats_a_solution: bool,
    pub(super) is_dull: bool,
}

/// The flaws that a worksheet accepts. They grow when nothing better turns up.
#[derive(Default)]
pub(super) struct Standard {
    accepted: Flaws,
    /// How many puzzles were put aside since the last that was accepted, and the least flaws among them.
    put_aside: u64,
    least: Option<Flaws>,
}

impl Standard {
    pub(super) fn accepts(&mut self, flaws: Flaws, patience: u64) -> bool {
        if flaws <= self.accepted {
            (self.put_aside, self.least) = (0, None);
            return true;
        }
        let least = *self.least.insert(self.least.map_or(flaws, |least| least.min(flaws)));
        self.put_aside += 1;
        if self.put_aside >= patience {
            self.accepted = least;
        }
        false
    }
}

#[derive(Default)]
pub(super) struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, fingerprint: u64) {
        self.0 = fingerprint;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
