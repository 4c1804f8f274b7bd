//! The command line: arguments into settings, one driver a verb, ordered output and the exit status.
//! Knows no puzzle's rules.

mod batch;
mod certificate_folder;
mod classic;
mod colour;
mod command;
mod execute;
mod families;
mod flags;
mod fonts;
mod generate;
mod generate_flags;
mod generated;
mod guard;
mod inputs;
mod interrupt;
mod manual;
mod messages;
mod minizinc;
mod ordered_output;
mod origin;
mod output;
mod own_part;
mod parts;
mod pictures;
mod play;
mod progress_bar;
mod proof;
mod puzzle_names;
mod render;
mod reply;
mod screen;
mod serve;
mod settings;
mod spreadsheet;
mod statement;
mod status;
mod table_flags;
mod values;
mod verbs;
mod verify;

use std::cell::OnceCell;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::base::error::{Error, Result};
use crate::base::simd;
use messages::{message, say};
use status::Exit;

/// Runs the `puzzlesat` program on `arguments`, the first of which is the program's name.
///
/// It acts as the whole process: it uses the standard streams, and takes over Ctrl-C.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments =
        puzzle_names::with_puzzle_named(arguments.into_iter().map(mark_as_value).collect());
    hide_caught_panics();
    let outcome = std::panic::catch_unwind(|| dispatch(&arguments, false));
    let exit = outcome
        .unwrap_or_else(|_| Err(Error::fault("a panic, as shown above")))
        .unwrap_or_else(|error| {
            say(&message("error", &error));
            Exit::of_error(&error)
        });
    ExitCode::from(exit as u8)
}

/// Puts a space before a puzzle that clap would take for a flag.
fn mark_as_value(argument: OsString) -> OsString {
    let is_puzzle = |text| families::FAMILIES.iter().any(|family| (family.is_dashed_puzzle)(text));
    if argument.to_str().is_some_and(is_puzzle) {
        [" ".into(), argument].join("".as_ref())
    } else {
        argument
    }
}

fn dispatch(arguments: &[OsString], reports_output: bool) -> Result<Exit> {
    let command = OnceCell::new();
    let build = || command::command(arguments.get(1..).unwrap_or_default());
    let is_verb =
        |argument: &OsString| command.get_or_init(build).find_subcommand(argument).is_some();
    if classic::is_classic(arguments.get(1..).unwrap_or_default(), is_verb) {
        return match classic::Flags::try_parse_from(arguments) {
            Ok(flags) => dispatch(&flags.into_arguments()?, true),
            Err(help_or_error) => Ok(print_usage(&help_or_error)),
        };
    }
    let matches = match command.into_inner().unwrap_or_else(build).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(help_or_error) => {
            return match puzzle_names::with_usual_name(arguments, &help_or_error)? {
                Some(arguments) => dispatch(&arguments, reports_output),
                None => Ok(print_usage(&help_or_error)),
            };
        }
    };
    cap_instruction_set()?;
    interrupt::listen();
    match execute::execute(&matches, reports_output) {
        Err(_) if interrupt::is_pressed() => Ok(Exit::Unknown),
        outcome => outcome,
    }
}

fn cap_instruction_set() -> Result<()> {
    const VARIABLE: &str = "PUZZLESAT_SIMD";
    if let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) {
        let cap = name.to_string_lossy().parse();
        simd::set_cap(cap.map_err(|error| Error::new(format!("{VARIABLE}: {error}")))?);
    }
    Ok(())
}

/// A damaged workbook can make its reader panic, and the user gets an error for that instead.
fn hide_caught_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !crate::documents::table::is_catching_panics() {
            report(panic);
        }
    }));
}

fn print_usage(help_or_error: &clap::Error) -> Exit {
    let _ = help_or_error.print();
    if help_or_error.use_stderr() { Exit::BadInput } else { Exit::Yes }
}
