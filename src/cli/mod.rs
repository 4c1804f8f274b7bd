//! The command line: arguments into settings, one driver a verb, ordered output and the exit status.
//! Knows no puzzle's rules.

mod batch;
mod command;
mod inputs;
mod interrupt;
mod job;
mod meter;
mod output;
mod settings;
mod status;
mod turnstile;
mod verbs;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::error::{Error, Result};
use crate::text::printable;
use status::Exit;

/// Runs the `puzzlesat` program on `arguments`, the first of which is the program's name.
///
/// It acts as the whole process: it uses the standard streams, and takes over Ctrl-C.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let outcome = std::panic::catch_unwind(|| dispatch(&arguments));
    let exit = outcome
        .unwrap_or_else(|_| Err(Error::fault("a panic, as shown above")))
        .unwrap_or_else(|error| {
            say(&message("error", &error));
            Exit::of_error(&error)
        });
    ExitCode::from(exit as u8)
}

fn dispatch(arguments: &[OsString]) -> Result<Exit> {
    let matches = match command::command().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(help_or_error) => {
            let _ = help_or_error.print();
            return Ok(if help_or_error.use_stderr() { Exit::BadInput } else { Exit::Yes });
        }
    };
    interrupt::listen();
    match command::execute(&matches) {
        Err(_) if interrupt::is_pressed() => Ok(Exit::Unknown),
        outcome => outcome,
    }
}

/// A line for standard error.
fn message(label: &str, text: impl std::fmt::Display) -> String {
    format!("{label}: {}\n", printable(&text.to_string()))
}

/// Writes to standard error. `eprint!` would panic when that is closed.
fn say(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}
