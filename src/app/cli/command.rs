//! The tree of verbs and puzzles, with its help.

use std::ffi::OsString;

use clap::{Arg, Args, Command, Subcommand, value_parser};
use itertools::Itertools;

use super::families::{Branch, FAMILIES, Family};
use super::generate_flags;
use super::pictures::{self};
use super::settings::Settings;
use super::verbs::{self, example_options};
use super::{manual, minizinc, serve, statement, verify};
use crate::base::text::wrapped;
use crate::puzzles::GENRES;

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

/// The whole tree, or only the branch that `wanted` starts with, if that is a verb that takes a puzzle:
/// building them all takes longer than solving a small puzzle.
pub(super) fn command(wanted: &[OsString]) -> Command {
    let family =
        FAMILIES.iter().find(|family| wanted.get(1).is_some_and(|name| name == family.name));
    let verbs = verbs::Flags::augment_subcommands(Command::new("verbs"));
    let wanted = wanted.first().and_then(|name| name.to_str()).unwrap_or_default();
    let root = Command::new("puzzlesat")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("VERB")
        .subcommand_help_heading("Verbs");
    let root =
        Settings::augment_args(root).about(env!("CARGO_PKG_DESCRIPTION")).after_help(EXAMPLES);
    match (wanted, verbs.find_subcommand(wanted)) {
        (_, Some(verb)) => return root.subcommand(verb_command(verb, family)),
        ("generate", _) => return root.subcommand(generate_command(family)),
        ("play", _) => return root.subcommand(play_command(family)),
        _ => {}
    }
    // These name no puzzle, so the other verbs need not have them all.
    let names_none =
        ["match", "booklet", "serve", "minizinc", "verify", "-h", "--help", "-V", "--version"]
            .contains(&wanted);
    let only = FAMILIES.first().filter(|_| names_none);
    root.subcommands(verbs.get_subcommands().map(|verb| verb_command(verb, only)))
        .subcommand(statement::command())
        .subcommand(generate_command(only))
        .subcommand(booklet_command())
        .subcommand(play_command(only))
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
    family.genre.map_or(String::new(), |genre| {
        format!("{}\n\n{}\n\n", genre.rules_text(Default::default()), genre.typing)
    })
}

/// The pencil puzzles are all used alike, so one example serves for them.
fn examples<'a>(
    families: impl Iterator<Item = &'a Family>,
    example: impl Fn(&Family) -> String,
) -> String {
    let shown = families.take_while_inclusive(|family| family.genre.is_none());
    format!("Examples:\n{}", shown.map(example).join("\n"))
}

fn generate_command(only: Option<&Family>) -> Command {
    let verb = generate_flags::Options::augment_args(Command::new("generate"));
    branch_command(pictures::Options::augment_args(verb), |family| family.generate.as_ref(), only)
        .about("Make new puzzles, all different")
}

fn play_command(only: Option<&Family>) -> Command {
    branch_command(Command::new("play"), |family| family.play.as_ref(), only)
        .about("Play a puzzle at the terminal")
}

/// A verb that makes something of each family, or of `only` one, rather than reading puzzles.
fn branch_command<T>(
    verb: Command,
    branch: fn(&Family) -> Option<&Branch<T>>,
    only: Option<&Family>,
) -> Command {
    let name = verb.get_name().to_owned();
    let only = only.filter(|family| branch(family).is_some());
    let families = FAMILIES.iter().filter(|family| only.is_none_or(|it| it.name == family.name));
    let branches = || families.clone().filter_map(|family| Some((family, branch(family)?)));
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
    let mut pencil = String::new();
    let genres = GENRES.iter().filter(|genre| puzzles.iter().any(|it| it.get_name() == genre.name));
    for group in genres.clone().map(|genre| genre.group()).unique() {
        let names = genres.clone().filter(|it| it.group() == group).map(|it| it.name).join(", ");
        pencil += &format!("{group}:\n{}\n", wrapped(&names, 2));
    }
    let heading = if pencil.is_empty() { "Puzzles" } else { "Other puzzles" };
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

fn booklet_command() -> Command {
    let parts = Arg::new("PART").required(true).num_args(1..);
    let parts = parts.help("A family and its options in quotes, as for `generate`, or \"solve FAMILY FILE\" for your own puzzles; it may have its own --title and --per-page");
    pictures::Options::augment_args(Command::new("booklet").arg(parts))
        .about("Make one booklet of several families")
        .after_help("Examples:\n  puzzlesat booklet \"sudoku -n 6 --size 4,6\" \"kenken -n 4 --grade easy\" -o book.pdf\n  puzzlesat booklet \"akari -n 9 --grade easy,hard\" \"solve sudoku mine.txt\" --style book --paper 6x9in -o book.pdf")
}
