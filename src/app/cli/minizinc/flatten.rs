//! Calls `minizinc` to turn a model and its data into FlatZinc.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use itertools::Itertools;

use super::definitions::with_members_kept;
use super::install;
use super::present::with_output_model;
use super::sources::{Sources, with_small_ending};
use crate::app::cli::messages::say;
use crate::app::cli::origin::Origin;
use crate::app::cli::settings::Settings;
use crate::base::error::{Error, Result, bail};
use crate::base::input::unreadable;
use crate::base::text::printable;

pub(in crate::app::cli) fn has_ending(argument: &OsString, endings: &[&str]) -> bool {
    Path::new(argument)
        .extension()
        .is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Each .mzn file and the data after it become one origin. With `has_clues`, each of its constraints
/// can be switched off, and has its place.
pub(in crate::app::cli) fn origins(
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
            // Running out of time is this model's outcome, and no fault of the command.
            let text = match flatten(files, has_clues, settings) {
                Err(error) if !error.is_out_of_time() => return Err(error.in_file(&name)),
                text => text,
            };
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
    let mut paths = files.iter().map(|file| Path::new(".").join(file)).collect_vec();
    for (index, data) in paths.iter_mut().enumerate().skip(1) {
        if let Some(name) = with_small_ending(data) {
            let copy = folder.path().join(format!("{index}-{}", name.display()));
            fs::copy(&data, &copy).map_err(unreadable)?;
            *data = copy;
        }
    }
    let (mut sources, copies) = (Sources::read(&paths[0], settings)?, folder.path().join("copies"));
    let start = Instant::now();
    let compiler = || {
        let mut command = Command::new("minizinc");
        command.arg("--solver").arg(&configuration).args(["--compile", "--output-fzn-to-stdout"]);
        // Optimising would merge variables that are equal, and leave one of them out of the output.
        command.arg("--no-optimize").arg("--ozn").arg(&output_model);
        if let Some(limit) = settings.timeout.map(|limit| limit.saturating_sub(start.elapsed())) {
            command
                .arg("--time-limit")
                .arg(limit.as_millis().clamp(1, i32::MAX as u128).to_string());
        }
        command.args(&paths[1..]).stdin(Stdio::null());
        command
    };
    // The model as it stands comes first, so that MiniZinc's messages are about the user's own text.
    let model = if sources.are_altered { sources.copy(&copies, &[])? } else { paths[0].clone() };
    let plain = run(compiler().arg(model))?;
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
    let read_output_model = || fs::read_to_string(&output_model).unwrap_or_default();
    let has_definitions = sources.keep_definitions(&read_output_model());
    let flatzinc = if has_clues {
        sources.flatten_with_selectors(&copies, &flatten_copy)?
    } else if has_definitions {
        let kept = run(compiler().arg(sources.copy(&copies, &[])?))?;
        let failed = || {
            Error::new(
                "`minizinc` cannot keep the defined variables of this model's output; give its .fzn file",
            )
        };
        is_flattened(&kept).then_some(kept.stdout).ok_or_else(failed)?
    } else {
        plain.stdout
    };
    let (flatzinc, output_model) =
        with_members_kept(&String::from_utf8_lossy(&flatzinc), &read_output_model());
    Ok(with_output_model(flatzinc.into(), &output_model))
}

fn run(command: &mut Command) -> Result<Output> {
    let done = command.output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::new(
            "a .mzn file needs the program `minizinc`; install it with `apt install minizinc` on Debian or Ubuntu, \
             or from minizinc.org, or give a .fzn file",
        ),
        _ => Error::new(format!("`minizinc` cannot be run: {error}")),
    })?;
    let is_late = command.get_args().contains(OsStr::new("--time-limit"))
        && !is_flattened(&done)
        && String::from_utf8_lossy(&done.stderr).contains("time limit reached");
    if is_late { Err(Error::out_of_time()) } else { Ok(done) }
}

fn is_flattened(done: &Output) -> bool {
    done.status.success() && !done.stdout.starts_with(b"=====")
}
