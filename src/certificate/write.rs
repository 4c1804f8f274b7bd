//! Writes a certificate beside its place, and moves it there once it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::*;
use crate::error::{Error, Result, bail};
use crate::sat::write_refutation;

/// Refuses a place that holds anything but certificates, since it is going to be replaced.
pub(crate) fn check_replaceable(folder: &Path) -> Result<()> {
    if folder.exists() && !holds_only_certificates(folder, true) {
        bail!(
            "{} holds something other than certificates; give --proof a new or an empty folder",
            folder.display()
        );
    }
    Ok(())
}

fn holds_only_certificates(folder: &Path, may_be_batch: bool) -> bool {
    let is_ours = |entry: io::Result<fs::DirEntry>| {
        entry.is_ok_and(|entry| match entry.file_name().to_str() {
            Some(name) if name == MANIFEST || PARTS.contains(&name) => {
                entry.path().is_file() && has_our_manifest(folder)
            }
            Some(name) if name.parse::<u64>().is_ok() => {
                may_be_batch && holds_only_certificates(&entry.path(), false)
            }
            _ => false,
        })
    };
    fs::read_dir(folder).is_ok_and(|mut entries| entries.all(is_ours))
}

/// Other programs also write files named `certificate.json`.
fn has_our_manifest(folder: &Path) -> bool {
    let path = folder.join(MANIFEST);
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let manifest = file.and_then(|file| serde_json::from_reader(BufReader::new(file)).ok());
    manifest.is_some_and(|manifest: serde_json::Value| manifest["format"] == FORMAT)
}

/// `solutions` must be all that the puzzle has, in order.
pub(crate) fn write(
    folder: &Path,
    kind: &str,
    puzzle: &dyn Puzzle,
    solutions: &[Solution],
    budget: Budget,
) -> Result<(), Halt> {
    let unwritable = |error: io::Error| {
        Error::new(format!("this cannot be written: {error}")).in_file(folder.display())
    };
    let stored = puzzle.store().ok_or_else(|| Error::new("this family has no certificates"))?;
    let (cnf, dimacs) = formula(puzzle, solutions, budget)?;
    let place =
        fs::canonicalize(folder).or_else(|_| std::path::absolute(folder)).map_err(unwritable)?;
    let parent = place.parent().unwrap_or(&place);
    let workshop = fs::create_dir_all(parent)
        .and_then(|()| tempfile::Builder::new().prefix(".puzzlesat-").tempdir_in(parent))
        .map_err(unwritable)?;
    let draft = workshop.path().join("new");
    let mut proof = fs::create_dir(&draft)
        .and_then(|()| File::create(draft.join(PROOF)))
        .map_err(unwritable)?;
    let locate = |halt| {
        if let Halt::Failed(error) = halt { error.in_file(folder.display()).into() } else { halt }
    };
    if !write_refutation(&cnf, &mut proof, budget).map_err(locate)? {
        return Err(Error::fault(
            "the certificate's formula has a solution that the engine missed",
        )
        .into());
    }
    let save = |name: &str, text: String| {
        File::create(draft.join(name))
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))
    };
    let finish = || -> io::Result<()> {
        proof.sync_all()?;
        save(PUZZLE, stored + "\n")?;
        save(SOLUTIONS, listing(puzzle, solutions))?;
        save(FORMULA, dimacs)?;
        let sha256 = PARTS
            .iter()
            .map(|&name| Ok((name.into(), digest(&draft.join(name))?)))
            .collect::<io::Result<_>>()?;
        let manifest = Manifest {
            format: FORMAT.into(),
            version: VERSION,
            kind: kind.into(),
            solutions: solutions.len().to_string(),
            sha256,
        };
        save(MANIFEST, serde_json::to_string_pretty(&manifest)? + "\n")
    };
    finish().map_err(unwritable)?;
    check_replaceable(folder)?;
    // A folder cannot be renamed over a full one, so the old one steps aside first, and comes back on failure.
    let old = workshop.path().join("old");
    if place.exists() {
        fs::rename(&place, &old).map_err(unwritable)?;
    }
    Ok(fs::rename(&draft, &place)
        .inspect_err(|_| drop(fs::rename(&old, &place)))
        .map_err(unwritable)?)
}
