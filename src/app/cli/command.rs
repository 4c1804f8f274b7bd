//! The tree of verbs and puzzles, with its help.

use std::ffi::OsString;
use std::time::Instant;

use clap::error::ContextKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};
use itertools::Itertools;
use rand::TryRng;

use super::families::{Branch, FAMILIES, Family, family_named, unknown_family};
use super::generate;
use super::inputs::Inputs;
use super::origin::Origin;
use super::parts::{self, Part};
use super::pictures::{self, Pictures};
use super::settings::Settings;
use super::spreadsheet::Spreadsheet;
use super::verbs::{self, example_options};
use super::{Exit, batch, manual, minizinc, play, serve, statement, verify};
use crate::base::error::{Error, Result};
use crate::base::text::wrapped;
use crate::kit::grid;
use crate::puzzles::{GENRES, ReadOptions, sudoku};

const EXAMPLES: &str = "\
Examples:
  puzzlesat solve queens 8
  puzzlesat count queens 10 --up-to-symmetry
  puzzlesat unique sudoku puzzles.txt --format line
  puzzlesat solve change invoices.csv --target 18.75 --all
  puzzlesat match open_invoices.csv statement.csv --fee 5,15,25
  puzzlesat solve matchstick 6+4=4 --move 1
  puzzlesat solve 'https://puzz.link/p?slither/4/4/g22i1223i32g'
  puzzlesat explain model samples/zebra.mzn
  puzzlesat compare queens 8 --against my_output.txt
  puzzlesat generate sudoku -n 10 --symmetry rotate180
  puzzlesat booklet \"sudoku -n 6 --size 4,6\" \"kenken -n 4 --grade easy\" -o book.pdf
  puzzlesat play matchstick

The classic Sudoku flags -c, -s, -n, -m, -r and -u need no verb: see `puzzlesat -u --help`.

Exit status: 0 yes, 1 no, 2 bad usage or input, 3 out of time, 4 internal fault.";

/// The whole tree, or only the branch that `wanted` starts with, if that is a verb that reads puzzles:
/// building them all takes longer than solving a small puzzle.
pub(super) fn command(wanted: &[OsString]) -> Command {
    let family =
        FAMILIES.iter().find(|family| wanted.get(1).is_some_and(|name| name == family.name));
    let verbs = verbs::Flags::augment_subcommands(Command::new("verbs"));
    let wanted = verbs
        .get_subcommands()
        .find(|verb| wanted.first().is_some_and(|name| name == verb.get_name()));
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
        return root.subcommand(verb_command(verb, family));
    }
    root.subcommands(verbs.get_subcommands().map(|verb| verb_command(verb, None)))
        .subcommand(statement::command())
        .subcommand(
            branch_command(
                pictures::Options::augment_args(generate::Options::augment_args(Command::new(
                    "generate",
                ))),
                |family| family.generate.as_ref(),
            )
            .about("Make new puzzles, all different"),
        )
        .subcommand(parts::booklet_command())
        .subcommand(
            branch_command(Command::new("play"), |family| family.play.as_ref())
                .about("Play a puzzle at the terminal"),
        )
        .subcommand(
            serve::Options::augment_args(Command::new("serve"))
                .about("Play and solve puzzles on a page in your browser"),
        )
        .subcommand(
            minizinc::Options::augment_args(Command::new("minizinc"))
                .about("Be a solver for MiniZinc")
                .after_help("Example:\n  puzzlesat minizinc --install && minizinc --solver puzzlesat model.mzn"),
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

/// With every family that the verb takes, or `only` one.
fn verb_command(verb: &Command, only: Option<&Family>) -> Command {
    let name = verb.get_name();
    let input = |family: &Family| match name {
        // Only the families that have generators have ratings.
        "rate" if family.generate.is_none() => None,
        "rate" => family.rated_example.or(Some(family.example.0)),
        "convert" if !family.converts => None,
        _ => Some(family.example.0),
    };
    let example = |family: &Family| {
        let (input, options) =
            (input(family).unwrap_or_default(), example_options(name, family.example.1));
        let quote = if family.genre.is_some() { "'" } else { "" };
        format!("  puzzlesat {name} {} {quote}{input}{quote} {options}", family.name)
            .trim_end()
            .to_owned()
    };
    let puzzle_command = |family: &Family| {
        let input = Arg::new("INPUT")
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(OsString))
            .help(family.input_help);
        (family.read_flags)(Command::new(family.name).arg(input))
            .about(family.about)
            .after_help(format!("{}Example:\n{}", rules(family), example(family)))
    };
    let only = only.filter(|family| input(family).is_some());
    let is_wanted =
        |family: &&Family| input(family).is_some() && only.is_none_or(|it| it.name == family.name);
    let families = || FAMILIES.iter().filter(is_wanted);
    over_puzzles(verb.clone(), families().map(puzzle_command))
        .after_help(examples(families(), example))
}

fn rules(family: &Family) -> String {
    family.genre.map_or(String::new(), |genre| format!("{}\n\n", genre.rules))
}

/// The pencil puzzles are all used alike, so one example serves for them.
fn examples<'a>(
    families: impl Iterator<Item = &'a Family>,
    example: impl Fn(&Family) -> String,
) -> String {
    let shown = families.take_while_inclusive(|family| family.genre.is_none());
    format!("Examples:\n{}", shown.map(example).join("\n"))
}

/// A verb that makes something of each family, rather than reading puzzles.
fn branch_command<T>(verb: Command, branch: fn(&Family) -> Option<&Branch<T>>) -> Command {
    let name = verb.get_name().to_owned();
    let branches = || FAMILIES.iter().filter_map(|family| Some((family, branch(family)?)));
    let example = |family: &Family, branch: &Branch<T>| {
        format!("  puzzlesat {name} {} {}", family.name, branch.example)
    };
    let puzzle_command = |(family, branch): (&Family, &Branch<T>)| {
        (branch.flags)(Command::new(family.name))
            .about(family.about)
            .after_help(format!("Example:\n{}", example(family, branch)))
    };
    let examples = examples(branches().map(|it| it.0), |family| {
        branch(family).map(|it| example(family, it)).unwrap_or_default()
    });
    over_puzzles(verb, branches().map(puzzle_command)).after_help(examples)
}

/// Makes a verb take a puzzle's name, before or after the verb's own options.
fn over_puzzles(verb: Command, puzzles: impl Iterator<Item = Command>) -> Command {
    // clap gives each subcommand a line under one heading. The pencil puzzles share a few lines instead.
    let is_pencil = |puzzle: &Command| GENRES.iter().any(|genre| genre.name == puzzle.get_name());
    let puzzles = puzzles
        .map(|puzzle| if is_pencil(&puzzle) { puzzle.hide(true) } else { puzzle })
        .collect_vec();
    let names = puzzles.iter().filter(|puzzle| is_pencil(puzzle)).map(Command::get_name).join(", ");
    let (pencil, heading) = match &names[..] {
        "" => (String::new(), "Puzzles"),
        names => (format!("Pencil puzzles:\n{}\n", wrapped(names, 2)), "Other puzzles"),
    };
    let usage = format!("puzzlesat {} [OPTIONS] <PUZZLE>", verb.get_name());
    verb.override_usage(usage)
        .help_template(format!("{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{pencil}{{all-args}}{{after-help}}"))
        .mut_args(|option| option.global(true).help_heading("Options of this verb"))
        .subcommands(puzzles)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommand_value_name("PUZZLE")
        .subcommand_help_heading(heading)
}

/// Where a verb's arguments have a link and no puzzle's name, puts in the name that the link gives.
pub(super) fn with_puzzle_named(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let texts = || arguments.iter().map(|argument| argument.to_str().unwrap_or_default());
    let Some(link) = texts().find(|text| grid::read::is_link(text) || sudoku::is_link(text)) else {
        return arguments;
    };
    let verbs = verbs::Flags::augment_subcommands(Command::new("verbs"));
    let is_named = texts().any(|text| family_named(text).is_some());
    if let Some(verb) = texts()
        .position(|text| text == "play" || verbs.find_subcommand(text).is_some())
        .filter(|_| !is_named)
    {
        // Any genre's reader will refuse a link of an unknown one by its name.
        let genre = grid::read::genre_of_link(link, GENRES).unwrap_or(GENRES[0]);
        let added = match sudoku::is_link(link) {
            true => &["sudoku"][..],
            false if arguments[verb] == "play" => &[genre.name],
            false => &[genre.name, "--any-genre"],
        };
        arguments.splice(verb + 1..verb + 1, added.iter().map(OsString::from));
    }
    arguments
}

/// Where `error` is about a puzzle's name after a verb, the arguments with the usual name for it.
pub(super) fn with_usual_name(
    arguments: &[OsString],
    error: &clap::Error,
) -> Result<Option<Vec<OsString>>> {
    let Some(name) = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string) else {
        return Ok(None);
    };
    let root = command(&[]);
    let verb = arguments.iter().position(|argument| root.find_subcommand(argument).is_some());
    let place = arguments.iter().position(|argument| *argument == *name);
    let Some((_, place)) = verb.zip(place).filter(|(verb, place)| verb < place) else {
        return Ok(None);
    };
    let is_word = name.chars().all(|c| c.is_alphabetic() || c == '-');
    match family_named(&name) {
        Some(family) if family.name != name => {
            let mut arguments = arguments.to_vec();
            arguments[place] = family.name.into();
            Ok(Some(arguments))
        }
        None if is_word => Err(unknown_family(&name)),
        _ => Ok(None),
    }
}

pub(super) fn execute(root: &ArgMatches, reports_output: bool) -> Result<Exit> {
    let unknown = || Error::fault("the parser accepted a command that does not exist");
    let (verb, matches) = root.subcommand().ok_or_else(unknown)?;
    let (family, matches) = matches.subcommand().unwrap_or(("", matches));
    let mut settings: Settings = options(matches)?;
    settings.reports_output = reports_output;
    let family = FAMILIES.iter().find(|entry| entry.name == family);
    let has_sheets = verb == "solve" && family.is_some_and(|family| family.has_sheets);
    settings.check_output_name(has_sheets || verb == "match")?;
    let pictures = Pictures::new(verb, matches, &settings)?;
    if ["completions", "man"].contains(&verb) {
        return manual::run(matches, &settings);
    }
    if verb == "verify" {
        return options::<verify::Options>(matches)?.run(&settings);
    } else if verb == "serve" {
        return options::<serve::Options>(matches)?.run();
    } else if verb == "minizinc" {
        return options::<minizinc::Options>(matches)?.run(&settings);
    } else if verb == "match" {
        return statement::run(matches, &settings);
    }
    let seed = || settings.seed.map_or_else(fresh_seed, Ok);
    if verb == "booklet" {
        return generate::run(
            &Part::of_booklet(matches, &settings)?,
            seed()?,
            &settings,
            pictures.as_ref(),
        );
    }
    let family = family.ok_or_else(unknown)?;
    if verb == "generate" {
        return generate::run(
            &[Part::of(family, matches, &settings)?],
            seed()?,
            &settings,
            pictures.as_ref(),
        );
    } else if let ("play", Some(branch)) = (verb, &family.play) {
        return play::play((branch.parse)(family.name, matches, &settings)?, seed()?, &settings);
    }
    let read_options = (family.read_options)(family.name, matches)?;
    let flags: verbs::Flags = options(root)?;
    let arguments = matches.get_many::<OsString>("INPUT").into_iter().flatten().collect_vec();
    let reader = read_options.reader(settings.seed)?;
    let origin_of =
        |argument: &OsString| Origin::of(argument, |text| reader.is_literal(text), &settings);
    let start = Instant::now();
    let origins = match read_options {
        ReadOptions::Model(_) => {
            // With switches, MiniZinc fixes no variable, so `candidates` has them all.
            minizinc::origins(
                &arguments,
                origin_of,
                ["explain", "candidates"].contains(&verb),
                &settings,
            )?
        }
        _ => arguments.into_iter().map(origin_of).try_collect()?,
    };
    let inputs = Inputs::new(reader, origins, settings.timeout, start.elapsed())?;
    batch::run(
        flags.verb(&settings)?,
        read_options.family(),
        flags.proof(),
        inputs,
        &settings,
        pictures.as_ref(),
        settings.sheet_format().filter(|_| has_sheets).map(Spreadsheet::new),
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
