//! The flags that every family's generator has.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueEnum};

use crate::app::commands::Levels;
use crate::base::error::{Result, bail};
use crate::kit::deduction::Grade;
use crate::kit::grid::Size;
use crate::puzzles::GenerateOptions;
use crate::puzzles::menu::reach;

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
    let grades = Grade::value_variants().iter().filter_map(|&it| offered(command.get_name(), it));
    let grades = PossibleValuesParser::new(grades).try_map(|name| Grade::from_str(&name, true));
    let grade = grade.value_parser(grades).ignore_case(true);
    command.arg(size.value_parser(str::parse::<Size>).help(size_help.to_owned())).arg(
        grade.help("How hard, as `rate` would say; a run rises through lists of sizes and grades"),
    )
}

/// A grade that is out of reach is left out of the help. It is still tried if it is asked for, since other
/// options or more time may bring it.
fn offered(family: &str, grade: Grade) -> Option<PossibleValue> {
    let (value, sizes) = (grade.to_possible_value()?, reach(family, grade));
    let ratings = value.get_help()?.to_string();
    let help = match sizes.clone().into_inner() {
        (_, usize::MAX) => ratings,
        (least, most) if least == most => format!("{ratings}; quick at size {least}"),
        (least, most) => format!("{ratings}; quick at sizes {least} to {most}"),
    };
    Some(value.help(help).hide(sizes.is_empty()))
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
