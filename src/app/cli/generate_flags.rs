//! The flags that every family's generator has.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::commands::Levels;
use crate::base::error::{Result, bail};
use crate::kit::deduction::Grade;
use crate::kit::grid::Size;
use crate::puzzles::GenerateOptions;

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// How many puzzles in all [default: 1 of each size and grade]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=crate::base::limits::GENERATED))]
    pub(super) count: Option<u64>,
    /// Write each puzzle's solution beside it, as a comment
    #[arg(long)]
    pub(super) solutions: bool,
}

/// `--size` and `--grade`, which every family has.
pub(super) fn level_flags(command: Command, size_help: &str) -> Command {
    let list = |name: &'static str| {
        Arg::new(name).long(name).value_delimiter(',').action(ArgAction::Append)
    };
    let (size, grade) = (list("size").value_name("SIZES"), list("grade").value_name("GRADES"));
    let grade = grade.value_parser(value_parser!(Grade)).ignore_case(true);
    command.arg(size.value_parser(str::parse::<Size>).help(size_help.to_owned())).arg(
        grade.help("How hard, as `rate` would say; a run rises through lists of sizes and grades"),
    )
}

pub(super) fn levels(matches: &ArgMatches) -> Levels {
    let sizes = matches.get_many("size").into_iter().flatten().copied().collect();
    Levels { sizes, grades: matches.get_many("grade").into_iter().flatten().copied().collect() }
}

/// The options at the one size and grade that a game can have.
pub(super) fn at_one_level(
    options: &GenerateOptions,
    matches: &ArgMatches,
) -> Result<GenerateOptions> {
    match levels(matches).combinations()[..] {
        [(size, grade)] => options.at(size, grade),
        _ => bail!("a game has one --size and one --grade"),
    }
}
