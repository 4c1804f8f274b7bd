//! Certificates on disk. One is written beside its place, and moved there once it is whole.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use crate::app::certificate::{self, FORMAT, MANIFEST, PARTS, Verdict};
use crate::app::commands::Job;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};

pub(super) fn is_certificate(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file()
}

pub(super) fn verify(folder: &Path, budget: Budget) -> Result<Verdict, Halt> {
    if !PARTS.iter().chain(&[MANIFEST]).any(|name| folder.join(name).exists()) {
        bail!("there is no certificate here; give a folder that --proof wrote");
    }
    certificate::verify(|name| open(&folder.join(name)), budget)
}

/// Opening a named pipe would wait for its other end.
fn open(path: &Path) -> io::Result<BufReader<File>> {
    if !path.is_file() {
        return Err(io::Error::other("there is no such file"));
    }
    File::open(path).map(BufReader::new)
}

/// Refuses a place that holds anything but certificates, since it is going to be replaced.
pub(super) fn check_replaceable(folder: &Path) -> Result<()> {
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
    let manifest =
        open(&folder.join(MANIFEST)).ok().and_then(|file| serde_json::from_reader(file).ok());
    manifest.is_some_and(|manifest: serde_json::Value| manifest["format"] == FORMAT)
}

pub(super) fn write(folder: &Path, family: &str, job: &Job) -> Result<(), Halt> {
    let solutions = job.all_solutions()?;
    let unwritable = |error| Error::unwritable(error).in_file(folder.display());
    let place =
        fs::canonicalize(folder).or_else(|_| std::path::absolute(folder)).map_err(unwritable)?;
    let parent = place.parent().unwrap_or(&place);
    let scratch = fs::create_dir_all(parent)
        .and_then(|()| tempfile::Builder::new().prefix(".puzzlesat-").tempdir_in(parent))
        .map_err(unwritable)?;
    let [draft, old] = ["new", "old"].map(|name| scratch.path().join(name));
    fs::create_dir(&draft).map_err(unwritable)?;
    let create = |name: &str| File::create(draft.join(name));
    certificate::write(create, family, job.puzzle, &solutions, job.run.budget).map_err(|halt| {
        match halt {
            Halt::Failed(error) => error.in_file(folder.display()).into(),
            halt => halt,
        }
    })?;
    for name in PARTS.iter().chain(&[MANIFEST]) {
        File::options()
            .append(true)
            .open(draft.join(name))
            .and_then(|file| file.sync_all())
            .map_err(unwritable)?;
    }
    check_replaceable(folder)?;
    // A folder cannot be renamed over a full one, so the old one is moved aside, and back on failure.
    if place.exists() {
        fs::rename(&place, &old).map_err(unwritable)?;
    }
    Ok(fs::rename(&draft, &place)
        .inspect_err(|_| drop(fs::rename(&old, &place)))
        .map_err(unwritable)?)
}
