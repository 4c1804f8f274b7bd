//! The verbs that ask a question of each puzzle: their flags, and the [`Verb`] that those make.

use std::ffi::OsString;
use std::num::NonZeroU64;
use std::path::Path;

use clap::Subcommand;

use super::origin::Origin;
use super::settings::Settings;
use super::{interrupt, pictures, proof};
use crate::app::commands::{Answers, Verb};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result};
use crate::kit::family::{Strength, Symmetry, Target};

#[derive(Subcommand)]
pub(super) enum Flags {
    /// Find one solution, or list them
    Solve {
        /// List every solution, in order
        #[arg(long)]
        all: bool,
        /// List no more than N solutions
        #[arg(long, value_name = "N", value_parser = read_limit)]
        limit: Option<NonZeroU64>,
        #[command(flatten)]
        proof: proof::Options,
        /// Draw the puzzles first, and then their solutions as a key
        #[arg(long)]
        booklet: bool,
        #[command(flatten)]
        pictures: pictures::Options,
    },
    /// Count the solutions exactly
    Count {
        /// Stop at N solutions
        #[arg(long, value_name = "N", value_parser = read_limit)]
        limit: Option<NonZeroU64>,
        #[command(flatten)]
        proof: proof::Options,
    },
    /// Prove that there is exactly one solution, or show two
    Unique(proof::Options),
    /// Show the values that each cell, row or slot has in some solution
    Candidates(pictures::Options),
    /// Say whether an answer is a solution, and if not, which rule it breaks
    Check {
        /// The answer, written as `--format line` or `classic` would; or a file of answers, or - for standard input
        #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
        answer: Option<OsString>,
    },
    /// Compare the engines' solutions, or find where your own program goes wrong
    Compare {
        /// Compare with the output of your own program instead: a file, or - for standard input
        #[arg(long, value_name = "FILE")]
        against: Option<OsString>,
        /// Compare only the engines' first N solutions
        #[arg(long, value_name = "N", value_parser = read_limit, conflicts_with = "against")]
        limit: Option<NonZeroU64>,
    },
    /// Say how hard a puzzle is for a person
    Rate {
        /// Rate a classic 9x9 Sudoku as any other puzzle, and not on Sudoku Explainer's scale
        #[arg(long)]
        by_rules: bool,
    },
    /// Check your entries so far, and give one next step
    Hint {
        /// Your entries so far, such as "r1c2=5 r3c4-7" or a partly filled grid; or a file of them
        #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
        entries: Option<OsString>,
        /// How much to give away
        #[arg(long, value_enum, default_value_t)]
        strength: Strength,
    },
    /// Say why there is no solution or more than one, or how a proper puzzle is solved
    Explain {
        /// Suggest a grid's clues only in sets that keep this symmetry
        #[arg(long, value_enum, default_value_t)]
        symmetry: Symmetry,
    },
    /// Write the puzzle as DIMACS CNF, for another SAT solver or a model counter
    Cnf,
    /// Write the puzzle in another format, or as a link
    Convert {
        /// The format to write
        #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT")]
        to: Option<Target>,
    },
}

/// The options in a verb's examples. `answer` is a right answer to the example's puzzle.
pub(super) fn example_options(verb: &str, answer: &str) -> String {
    match verb {
        "solve" => "--all".into(),
        "check" => format!("--answer \"{answer}\""),
        "compare" => "--against my_output.txt".into(),
        "convert" => "--to text".into(),
        "cnf" => "-o puzzle.cnf".into(),
        _ => String::new(),
    }
}

impl Flags {
    /// Reads any file of answers.
    pub(super) fn verb(&self, settings: &Settings) -> Result<Verb> {
        let read = |setting, argument: &Option<OsString>, may_be_text: bool| {
            let read = |argument| read_answers(setting, argument, may_be_text, settings);
            argument.as_ref().map(read).transpose()
        };
        Ok(match *self {
            Self::Solve { all, limit, .. } => Verb::Solve { all, limit },
            Self::Count { limit, .. } => Verb::Count { limit },
            Self::Unique(_) => Verb::Unique {},
            Self::Candidates(_) => Verb::Candidates {},
            Self::Check { ref answer } => {
                let missing =
                    || Error::new("check needs --answer, with the answer itself or a file");
                Verb::Check { answer: read("--answer", answer, true)?.ok_or_else(missing)? }
            }
            Self::Compare { ref against, limit } => {
                Verb::Compare { limit, against: read("--against", against, false)? }
            }
            Self::Rate { by_rules } => Verb::Rate { by_rules },
            Self::Hint { ref entries, strength } => {
                Verb::Hint { entries: read("--entries", entries, true)?, strength }
            }
            Self::Explain { symmetry } => Verb::Explain { symmetry },
            Self::Cnf => Verb::Cnf {},
            Self::Convert { to } => {
                let missing = || Error::new("convert needs --to, with the format to write");
                Verb::Convert { to: to.ok_or_else(missing)? }
            }
        })
    }

    pub(super) fn proof(&self) -> Option<&Path> {
        match self {
            Self::Solve { proof, .. } | Self::Count { proof, .. } | Self::Unique(proof) => {
                proof.proof.as_deref()
            }
            _ => None,
        }
    }
}

fn read_answers(
    flag: &str,
    argument: &OsString,
    may_be_text: bool,
    settings: &Settings,
) -> Result<Answers> {
    let is_text = |text: &str| may_be_text && !names_file(text);
    let origin = Origin::of(argument, is_text, settings)?;
    let source = origin.open().map_err(|error| origin.locate(error))?;
    let text = source.read_text(|| interrupt::budget(None).check()).map_err(|halt| match halt {
        Halt::Failed(error) => origin.locate(*error),
        _ => Error::new(halt.to_string()),
    })?;
    Ok(Answers::new(&text, origin.name(), flag))
}

/// Whether text that names no file was meant to.
fn names_file(text: &str) -> bool {
    // A row of an answer may end in a letter after dots, as a name seldom does.
    let path = Path::new(text);
    let is_named = path.file_stem().is_some_and(|it| !it.to_string_lossy().ends_with('.'));
    is_named
        && path.extension().is_some_and(|ending| {
            ending.to_string_lossy().bytes().all(|byte| byte.is_ascii_lowercase())
                && !ending.is_empty()
        })
}

fn read_limit(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}
