//! Writes the files of a certificate.

use std::io::Write;

use super::*;
use crate::base::error::Error;
use crate::solver::sat::write_refutation;

/// `solutions` must be all that the puzzle has, in order. `create` starts the file of a given name.
pub(crate) fn write<W: Write>(
    create: impl Fn(&str) -> io::Result<W>,
    kind: &str,
    puzzle: &dyn Puzzle,
    solutions: &[Solution],
    budget: Budget,
) -> Result<(), Halt> {
    let stored = puzzle.store().ok_or_else(|| Error::new("this family has no certificates"))?;
    let (cnf, dimacs) = budget.enforce(|| formula(puzzle, solutions, budget))?;
    let mut proof = Hashing(create(PROOF).map_err(Error::unwritable)?, Sha256::new());
    if !write_refutation(&cnf, &mut proof, budget)? {
        return Err(Error::fault(
            "the certificate's formula has a solution that the engine missed",
        )
        .into());
    }
    let save = |name: &str, text: &str| create(name)?.write_all(text.as_bytes());
    let finish = || {
        let mut sha256 = BTreeMap::from([(PROOF.into(), hexadecimal(proof.1))]);
        for (name, text) in
            [(PUZZLE, stored + "\n"), (SOLUTIONS, listing(puzzle, solutions)), (FORMULA, dimacs)]
        {
            save(name, &text)?;
            sha256.insert(name.into(), digest(text.as_bytes())?);
        }
        let (format, solutions) = (FORMAT.into(), solutions.len().to_string());
        let manifest = Manifest { format, version: VERSION, kind: kind.into(), solutions, sha256 };
        save(MANIFEST, &(serde_json::to_string_pretty(&manifest)? + "\n"))
    };
    Ok(finish().map_err(Error::unwritable)?)
}

/// Hashes a proof as it is written, since it may be too large to hold.
struct Hashing<W>(W, Sha256);

impl<W: Write> Write for Hashing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&written| self.1.update(&bytes[..written]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
