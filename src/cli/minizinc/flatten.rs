//! Calls `minizinc` to turn a model and its data into FlatZinc.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use itertools::Itertools;

use super::install;
use super::present::with_output_model;
use super::sources::Sources;
use crate::cli::origin::Origin;
use crate::cli::say;
use crate::cli::settings::Settings;
use crate::error::{Error, Result, bail};
use crate::text::printable;

pub(in crate::cli) fn has_ending(argument: &OsString, endings: &[&str]) -> bool {
    Path::new(argument)
        .extension()
        .is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Each .mzn file and the data after it become one origin. With `has_clues`, each of its constraints
/// can be switched off, and has its place.
pub(in crate::cli) fn origins(
    arguments: &[&OsString],
    origin_of: impl Fn(&OsString) -> Result<Origin>,
    has_clues: bool,
    settings: &Settings,
) -> Result<Vec<Origin>> {
    let is_data = |argument: &OsString| has_ending(argument, &["dzn", "json"]);
    let origin = |files: &[&OsString]| {
        let mut origins = files.iter().map(|file| origin_of(file)).collect::<Result<Vec<_>>>()?;
        let name = Path::new(files[0]).display();
        if has_ending(files[0], &["mzn"]) {
            let text = flatten(files, has_clues, settings).map_err(|error| error.in_file(&name))?;
            return Ok(Origin::Derived { name: name.to_string(), text });
        } else if let Some(data) = files.iter().find(|file| is_data(file)) {
            bail!("{} is data, so it goes after its .mzn model", Path::new(data).display());
        }
        Ok(origins.remove(0))
    };
    arguments.chunk_by(|_, next| is_data(next)).map(origin).collect()
}

fn flatten(files: &[&OsString], has_clues: bool, settings: &Settings) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(Error::unwritable)?;
    let configuration = install::write(folder.path())?;
    let output_model = folder.path().join("output.ozn");
    // A path that starts with `-` must not be taken for an option.
    let paths = files.iter().map(|file| Path::new(".").join(file)).collect_vec();
    let compiler = || {
        let mut command = Command::new("minizinc");
        command.arg("--solver").arg(&configuration).args(["--compile", "--output-fzn-to-stdout"]);
        // Optimising would merge variables that are equal, and leave one of them out of the output.
        command.arg("--no-optimize").arg("--ozn").arg(&output_model);
        if let Some(limit) = settings.timeout {
            command
                .arg("--time-limit")
                .arg(limit.as_millis().clamp(1, i32::MAX as u128).to_string());
        }
        command.args(&paths[1..]).stdin(Stdio::null());
        command
    };
    // The model as it stands comes first, so that MiniZinc's messages are about the user's own text.
    let plain = run(compiler().arg(&paths[0]))?;
    // Warnings such as "model inconsistency" only repeat what `explain` is about to say.
    if !(has_clues && is_flattened(&plain)) {
        let messages = String::from_utf8_lossy(&plain.stderr);
        for line in messages.lines().filter(|line| !line.trim().is_empty()) {
            say(&format!("minizinc: {}\n", printable(line)));
        }
    }
    if !is_flattened(&plain) {
        bail!("`minizinc` did not flatten this model");
    }
    let flatten_copy = |copy: &Path| {
        let done = run(compiler().arg("--keep-paths").arg(copy))?;
        Ok(is_flattened(&done).then_some(done.stdout))
    };
    let flatzinc = match has_clues {
        true => Sources::read(&paths[0])?
            .flatten_with_switches(&folder.path().join("copies"), &flatten_copy)?,
        false => plain.stdout,
    };
    Ok(with_output_model(flatzinc, &fs::read_to_string(&output_model).unwrap_or_default()))
}

fn run(command: &mut Command) -> Result<Output> {
    command.output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::new(
            "a .mzn file needs the program `minizinc`; install it with `apt install minizinc` on Debian or Ubuntu, \
             or from minizinc.org, or give a .fzn file",
        ),
        _ => Error::new(format!("`minizinc` cannot be run: {error}")),
    })
}

fn is_flattened(done: &Output) -> bool {
    done.status.success() && !done.stdout.starts_with(b"=====")
}
