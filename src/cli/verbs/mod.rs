//! The verbs that answer a question about each puzzle of the input. A verb is one file and one entry in [`VERBS`].

mod advice;
mod against;
mod answers;
mod check;
mod cnf;
mod compare;
mod count;
mod explain;
mod hint;
mod path;
mod proving;
mod rate;
mod solve;
mod unique;

use clap::{ArgMatches, Args, Command};

use super::album;
use super::command::options;
use super::job::{Batch, Job};
use super::settings::Settings;
use super::status::Status;
use crate::budget::Halt;
use crate::error::Result;
use crate::puzzles::{Kind, Question};
pub(super) use rate::rating_json;

pub(super) trait Verb: Sync {
    /// Writes the reply for one puzzle. A halt is reported by the caller.
    fn answer(&self, job: &mut Job) -> Result<Status, Halt>;

    /// What `--engine auto` picks an engine for.
    fn question(&self, _batch: &Batch) -> Question {
        if self.searches() { Question::List { limit: None } } else { Question::Solve }
    }

    /// For a verb whose answer depends on how many puzzles there are: the most that it can take.
    fn most_puzzles(&self, _settings: &Settings) -> Option<usize> {
        None
    }

    /// Learns the number of puzzles, or some number above [`Self::most_puzzles`], before any is answered.
    fn accept(&mut self, _puzzles: usize) -> Result<()> {
        Ok(())
    }

    /// Whether a puzzle that runs out of time leaves its output cut short, rather than saying `unknown`.
    fn is_cut_by_time(&self) -> bool {
        false
    }

    /// Whether `--shard` divides the work on a lone puzzle, rather than giving it to the first share.
    fn shares_one_puzzle(&self) -> bool {
        false
    }

    /// Whether `text` output starts with the puzzle's title.
    fn has_heading(&self) -> bool {
        true
    }

    /// Whether the one engine that `--engine` picks gives the answer.
    fn searches(&self) -> bool {
        true
    }
}

pub(super) struct VerbEntry {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    /// Options for the examples in `--help`. `ANSWER` stands for a right answer.
    pub(super) example: &'static str,
    /// The input of a kind's example, or `None` if the verb is not for that kind.
    pub(super) input: fn(&Kind) -> Option<&'static str>,
    pub(super) options: fn(Command) -> Command,
    pub(super) prepare: VerbFactory,
}

type VerbFactory = fn(&ArgMatches, &Settings) -> Result<Box<dyn Verb>>;

pub(super) const VERBS: &[VerbEntry] = &[
    VerbEntry {
        name: "solve",
        about: "Find one solution, or list them",
        example: "--all",
        options: |command| {
            album::solve_options(proving::Options::augment_args(solve::Solve::augment_args(
                command,
            )))
        },
        input: |kind| Some(kind.example.0),
        prepare: |matches, settings| {
            proving::wrap(options::<solve::Solve>(matches)?, matches, settings)
        },
    },
    VerbEntry {
        name: "count",
        about: "Count the solutions exactly",
        example: "",
        input: |kind| Some(kind.example.0),
        options: |command| proving::Options::augment_args(count::Count::augment_args(command)),
        prepare: |matches, settings| {
            proving::wrap(options::<count::Count>(matches)?, matches, settings)
        },
    },
    VerbEntry {
        name: "unique",
        about: "Prove that there is exactly one solution, or show two",
        example: "",
        input: |kind| Some(kind.example.0),
        options: proving::Options::augment_args,
        prepare: |matches, settings| proving::wrap(unique::Unique, matches, settings),
    },
    VerbEntry {
        name: "check",
        about: "Say whether an answer is a solution, and if not, which rule it breaks",
        example: "--answer \"ANSWER\"",
        input: |kind| Some(kind.example.0),
        options: check::Options::augment_args,
        prepare: |matches, settings| {
            Ok(Box::new(options::<check::Options>(matches)?.prepare(settings)?))
        },
    },
    VerbEntry {
        name: "compare",
        about: "Compare the engines' solutions, or find where your own program goes wrong",
        example: "--against my_output.txt",
        input: |kind| Some(kind.example.0),
        options: compare::Options::augment_args,
        prepare: |matches, settings| options::<compare::Options>(matches)?.prepare(settings),
    },
    VerbEntry {
        name: "rate",
        about: "Say how hard a Sudoku is for a person, on Sudoku Explainer's scale",
        example: "",
        input: |kind| kind.rated_example,
        options: |command| command,
        prepare: |_, _| Ok(Box::new(rate::Rate)),
    },
    VerbEntry {
        name: "hint",
        about: "Check your entries so far, and give one next step",
        example: "",
        input: |kind| Some(kind.example.0),
        options: hint::Options::augment_args,
        prepare: |matches, settings| {
            Ok(Box::new(options::<hint::Options>(matches)?.prepare(settings)?))
        },
    },
    VerbEntry {
        name: "explain",
        about: "Say why there is no solution or more than one, or how a proper puzzle is solved",
        example: "",
        input: |kind| Some(kind.example.0),
        options: explain::Explain::augment_args,
        prepare: |matches, _| Ok(Box::new(options::<explain::Explain>(matches)?)),
    },
    VerbEntry {
        name: "cnf",
        about: "Write the puzzle as DIMACS CNF, for another SAT solver or a model counter",
        example: "-o puzzle.cnf",
        input: |kind| Some(kind.example.0),
        options: |command| command,
        prepare: |_, _| Ok(Box::new(cnf::Cnf)),
    },
];

/// Reads `--limit`.
fn read_limit(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&limit| limit > 0).ok_or("give a whole number from 1")
}
