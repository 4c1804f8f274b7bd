//! The tree of verbs and puzzles, with its help.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};
use itertools::Itertools;
use rand::TryRng;

use super::generate;
use super::inputs::Inputs;
use super::pictures::{self, Pictures};
use super::settings::Settings;
use super::verbs::{self, example_options};
use super::{Exit, batch, manual, play, verify};
use crate::error::{Error, Result};
use crate::family::{Kind, Maker, Order};
use crate::puzzles::KINDS;

const EXAMPLES: &str = "\
Examples:
  puzzlesat solve queens 8
  puzzlesat count queens 10 --up-to-symmetry
  puzzlesat unique sudoku puzzles.txt --format line
  puzzlesat solve change invoices.csv --target 18.75 --all
  puzzlesat solve matchstick 6+4=4 --move 1
  puzzlesat compare queens 8 --against my_output.txt
  puzzlesat generate sudoku -n 10 --symmetry rotate180
  puzzlesat play matchstick

The classic Sudoku flags -c, -s, -n, -m, -r and -u need no verb: see `puzzlesat -u --help`.

Exit status: 0 yes, 1 no, 2 bad usage or input, 3 out of time, 4 internal fault.";

/// The whole tree, or only the branch of `wanted` if that is a verb that reads puzzles: building
/// them all takes longer than solving a small puzzle.
pub(super) fn command(wanted: Option<&OsString>) -> Command {
    let verbs = verbs::Flags::augment_subcommands(Command::new("verbs"));
    let wanted =
        verbs.get_subcommands().find(|verb| wanted.is_some_and(|name| name == verb.get_name()));
    let root = Command::new("puzzlesat")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("VERB")
        .subcommand_help_heading("Verbs");
    let root =
        Settings::augment_args(root).about(env!("CARGO_PKG_DESCRIPTION")).after_help(EXAMPLES);
    if let Some(verb) = wanted {
        return root.subcommand(verb_command(verb));
    }
    root.subcommands(verbs.get_subcommands().map(verb_command))
        .subcommand(
            maker_command(
                pictures::Options::augment_args(generate::Options::augment_args(Command::new(
                    "generate",
                ))),
                |kind| Some(&kind.generator),
            )
            .about("Make new puzzles, all different"),
        )
        .subcommand(
            maker_command(Command::new("play"), |kind| kind.game.as_ref())
                .about("Play a puzzle at the terminal"),
        )
        .subcommand(
            verify::Options::augment_args(Command::new("verify"))
                .about("Check a certificate that --proof wrote")
                .after_help(
                    "Example:\n  puzzlesat count queens 8 --proof eight && puzzlesat verify eight",
                ),
        )
        .subcommands(manual::commands())
}

fn verb_command(verb: &Command) -> Command {
    let name = verb.get_name();
    let input =
        |kind: &Kind| if name == "rate" { kind.rated_example } else { Some(kind.example.0) };
    let example = |kind: &Kind| {
        let (input, options) =
            (input(kind).unwrap_or_default(), example_options(name, kind.example.1));
        format!("  puzzlesat {name} {} {input} {options}", kind.name).trim_end().to_owned()
    };
    let puzzle_command = |kind: &Kind| {
        let input = Arg::new("INPUT")
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(OsString))
            .help(kind.input_help);
        (kind.options)(Command::new(kind.name).arg(input))
            .about(kind.about)
            .after_help(format!("Example:\n{}", example(kind)))
    };
    let kinds = || KINDS.iter().filter(|kind| input(kind).is_some());
    over_puzzles(verb.clone(), kinds().map(puzzle_command))
        .after_help(format!("Examples:\n{}", kinds().map(example).join("\n")))
}

/// A verb that makes something of each kind of puzzle, rather than reading puzzles.
fn maker_command<T: ?Sized>(verb: Command, maker: fn(&Kind) -> Option<&Maker<T>>) -> Command {
    let name = verb.get_name().to_owned();
    let makers = || KINDS.iter().filter_map(|kind| Some((kind, maker(kind)?)));
    let example = |kind: &Kind, maker: &Maker<T>| {
        format!("  puzzlesat {name} {} {}", kind.name, maker.example)
    };
    let puzzle_command = |(kind, maker): (&Kind, &Maker<T>)| {
        (maker.options)(Command::new(kind.name))
            .about(kind.about)
            .after_help(format!("Example:\n{}", example(kind, maker)))
    };
    let examples = makers().map(|(kind, maker)| example(kind, maker)).join("\n");
    over_puzzles(verb, makers().map(puzzle_command)).after_help(format!("Examples:\n{examples}"))
}

/// Makes a verb take a puzzle's name, before or after the verb's own options.
fn over_puzzles(verb: Command, puzzles: impl Iterator<Item = Command>) -> Command {
    verb.mut_args(|option| option.global(true).help_heading("Options of this verb"))
        .subcommands(puzzles)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommand_value_name("PUZZLE")
        .subcommand_help_heading("Puzzles")
}

pub(super) fn execute(root: &ArgMatches, reports_output: bool) -> Result<Exit> {
    let unknown = || Error::fault("the parser accepted a command that does not exist");
    let (verb, matches) = root.subcommand().ok_or_else(unknown)?;
    let (kind, matches) = matches.subcommand().unwrap_or(("", matches));
    let mut settings: Settings = options(matches)?;
    settings.reports_output = reports_output;
    settings.check_output_name()?;
    let pictures = Pictures::new(verb, matches, &settings)?;
    if ["completions", "man"].contains(&verb) {
        return manual::run(matches, &settings);
    }
    if verb == "verify" {
        return options::<verify::Options>(matches)?.run(&settings);
    }
    let kind = KINDS.iter().find(|entry| entry.name == kind).ok_or_else(unknown)?;
    let order = |count| -> Result<Order> {
        let (encoding, output) = (settings.encoding, settings.output.as_deref());
        Ok(Order {
            count,
            seed: settings.seed.map_or_else(fresh_seed, Ok)?,
            encoding,
            output,
            styler: settings.styler(),
        })
    };
    if verb == "generate" {
        let options: generate::Options = options(matches)?;
        let order = order(options.count)?;
        let generator = (kind.generator.make)(matches, order)?;
        return generate::run(&*generator, options, order.seed, &settings, pictures.as_ref());
    } else if let ("play", Some(game)) = (verb, &kind.game) {
        let order = order(1)?;
        return play::play(&mut *(game.make)(matches, order)?, order.seed, &settings);
    }
    let flags: verbs::Flags = options(root)?;
    let arguments = matches.get_many::<OsString>("INPUT").into_iter().flatten();
    let inputs = Inputs::new((kind.reader)(matches, settings.seed)?, arguments, &settings)?;
    batch::run(
        flags.verb(&settings)?,
        kind.name,
        flags.proof(),
        inputs,
        &settings,
        pictures.as_ref(),
    )
}

pub(super) fn options<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Error::fault)
}

/// Short enough to type again.
fn fresh_seed() -> Result<u64> {
    let seed = rand::rngs::SysRng.try_next_u32();
    seed.map(u64::from)
        .map_err(|error| Error::new(format!("no seed can be drawn ({error}); give --seed")))
}
