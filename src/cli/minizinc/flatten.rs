//! Calls `minizinc` to turn a model and its data into FlatZinc.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use itertools::Itertools;

use super::install;
use super::present::with_output_model;
use crate::cli::origin::Origin;
use crate::cli::settings::Settings;
use crate::cli::{message, say};
use crate::error::{Error, Result, bail};
use crate::flatzinc::{Switched, with_switches};
use crate::input::{decode, unreadable};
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
            return Ok(Origin::Derived { name: format!("the FlatZinc of {name}"), text });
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
    let messages = String::from_utf8_lossy(&plain.stderr);
    for line in messages
        .lines()
        .filter(|line| !line.trim().is_empty() && !(has_clues && is_flattened(&plain)))
    {
        say(&format!("minizinc: {}\n", printable(line)));
    }
    if !is_flattened(&plain) {
        bail!("`minizinc` did not flatten this model");
    }
    let switched = folder.path().join(paths[0].file_name().unwrap_or_default());
    let flatzinc = if has_clues {
        flatten_with_switches(&paths[0], &switched, &compiler)?
    } else {
        plain.stdout
    };
    Ok(with_output_model(flatzinc, &fs::read_to_string(&output_model).unwrap_or_default()))
}

/// `switched` is where the model's copy goes. A constraint that MiniZinc cannot put behind a switch is left as a rule.
fn flatten_with_switches(
    path: &Path,
    switched: &Path,
    compiler: &dyn Fn() -> Command,
) -> Result<Vec<u8>> {
    let (model, mut rules) = (decode(&fs::read(path).map_err(unreadable)?, None)?, Vec::new());
    let name = switched.file_name().unwrap_or_default().to_string_lossy();
    loop {
        let Switched { text, constraints } = with_switches(&model, &rules);
        fs::write(switched, text).map_err(Error::unwritable)?;
        let done = run(compiler()
            .arg("--keep-paths")
            .arg("-I")
            .arg(path.with_file_name("."))
            .arg(switched))?;
        if is_flattened(&done) {
            return Ok(done.stdout);
        }
        let messages = String::from_utf8_lossy(&done.stderr);
        let error =
            messages.rsplit("\n\n").find(|message| message.contains("rror")).unwrap_or_default();
        let places = error.split(&format!("{name}:")).skip(1).collect_vec();
        let mut lines =
            places.iter().filter_map(|place| place.split('.').next()?.parse::<usize>().ok());
        let Some(blamed) = lines.find_map(|line| constraints.iter().find(|it| it.contains(&line)))
        else {
            bail!(
                "`minizinc` cannot keep the constraints of this model apart; `explain` takes its .fzn file too"
            );
        };
        let line = *blamed.start();
        say(&message(
            "note",
            format!(
                "{name}: the constraint on line {line} cannot be switched off, so it is taken as a rule"
            ),
        ));
        rules.push(line);
    }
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
