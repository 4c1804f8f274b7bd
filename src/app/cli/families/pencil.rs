//! The help and the flags of the pencil puzzles, which all have the same.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{Branch, Family};
use crate::app::cli::generate_flags::level_flags;
use crate::app::cli::origin::Origin;
use crate::app::cli::play::Stage;
use crate::app::cli::settings::Settings;
use crate::base::error::Result;
use crate::kit::family::Symmetry;
use crate::kit::grid::generate::read_sketch;
use crate::kit::grid::{self, Genre, NumberOrText, Parameter, ParameterOption};
use crate::puzzles::{GENRES, GenerateOptions, ReadOptions};

pub(super) fn family(genre: &'static Genre) -> Family {
    Family {
        name: genre.name,
        about: genre.about,
        input_help: "Links, game IDs, files of them or of typed grids, or - for standard input",
        example: genre.example,
        rated_example: None,
        is_dashed_puzzle: |_| false,
        has_sheets: false,
        converts: true,
        read_flags,
        read_options,
        generate: Some(Branch {
            example: "-n 6 -o puzzles.pdf",
            flags: generate_flags,
            parse: generate_options,
        }),
        play: Some(Branch { example: "--size 6", flags: play_flags, parse: play }),
        genre: Some(genre),
    }
}

fn genre_named(name: &str) -> Option<&'static Genre> {
    GENRES.iter().copied().find(|genre| genre.name == name)
}

fn genre_of(command: &Command) -> Option<&'static Genre> {
    genre_named(command.get_name())
}

fn parameter_flag(genre: Option<&Genre>) -> Option<Arg> {
    let Parameter { name, help, .. } = genre?.parameter?;
    Some(Arg::new(name).long(name).value_name(name.to_uppercase()).help(help))
}

fn parameter_option(genre: &str, matches: &ArgMatches) -> ParameterOption {
    let name = genre_named(genre).and_then(|genre| genre.parameter).map(|it| it.name);
    name.map(|name| (name.into(), get(matches, name).map(NumberOrText::Text))).into_iter().collect()
}

fn read_flags(command: Command) -> Command {
    let add = Arg::new("add").long("add").value_name("CLUES").action(ArgAction::Append);
    let remove = Arg::new("remove").long("remove").value_name("CLUES").action(ArgAction::Append);
    // `with_puzzle_named` sets this when it takes the genre from a link.
    let any_genre = Arg::new("any-genre").long("any-genre").action(ArgAction::SetTrue);
    let parameter = parameter_flag(genre_of(&command));
    command
        .args(parameter)
        .arg(
            add.help(
                "Clues to add to every puzzle, as `explain` writes them: 'r1c1 = 3; r2c1 = 1'",
            ),
        )
        .arg(remove.help("Clues to take away first, by their places or their names: 'r1c1; row 2'"))
        .arg(any_genre.hide(true))
}

fn get<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    matches.try_get_one(id).ok().flatten().cloned()
}

fn read_options(name: &str, matches: &ArgMatches) -> Result<ReadOptions> {
    let [add, remove] =
        ["add", "remove"].map(|id| matches.get_many(id).into_iter().flatten().cloned().collect());
    let options = grid::ReadOptions {
        parameter: parameter_option(name, matches),
        add,
        remove,
        any_genre: matches.get_flag("any-genre"),
    };
    ReadOptions::of_genre(name, options)
}

fn generate_flags(command: Command) -> Command {
    let picture = Arg::new("INPUT").value_name("PICTURE").value_parser(value_parser!(PathBuf));
    let picture = picture.help("An image, or rows of # and dots, to make the puzzle from");
    let takes_pictures = genre_of(&command).is_some_and(|genre| genre.takes_pictures);
    new_puzzle_flags(command).args(takes_pictures.then_some(picture))
}

fn new_puzzle_flags(command: Command) -> Command {
    let Some(genre) = genre_of(&command) else { return command };
    let shape = if genre.is_square {
        "Cells a side"
    } else {
        "Width by height, or one number for a square"
    };
    let symmetry = Arg::new("symmetry")
        .long("symmetry")
        .value_name("SYMMETRY")
        .value_parser(value_parser!(Symmetry));
    let from = Arg::new("from").long("from").value_name("SKETCH");
    level_flags(command, &format!("{shape} [default: {}]", genre.usual_size))
        .args(parameter_flag(Some(genre)))
        .arg(from.help("A setter's sketch to finish: its clues are kept"))
        .args(
            genre
                .symmetry
                .map(|_| symmetry.help("The symmetry of the pattern [default: rotate180]")),
        )
}

fn generate_options(
    name: &str,
    matches: &ArgMatches,
    settings: &Settings,
) -> Result<GenerateOptions> {
    let (parameter, symmetry) = (parameter_option(name, matches), get(matches, "symmetry"));
    let read = |(argument, genre): (String, &'static Genre)| {
        let reader = grid::ReadOptions::default().reader(genre, GENRES)?;
        let check = |text: &str| read_sketch(genre, GENRES, &parameter, text).map(drop);
        Origin::sketch(&argument, &|text| reader.is_literal(text), &check, settings)
    };
    let from = get(matches, "from").zip(genre_named(name)).map(read).transpose()?;
    GenerateOptions::of_genre(
        name,
        grid::GenerateOptions { parameter, symmetry, from, ..Default::default() },
    )
}

fn play_flags(command: Command) -> Command {
    let given = Arg::new("PUZZLE")
        .help("A link, a game ID or a file to play, instead of a new puzzle")
        .conflicts_with_all(["size", "grade", "from"]);
    new_puzzle_flags(command).arg(given)
}

fn play(name: &str, matches: &ArgMatches, settings: &Settings) -> Result<Stage> {
    let Some(given) = get::<String>(matches, "PUZZLE") else {
        return Stage::generating(&generate_options(name, matches, settings)?, matches);
    };
    let options =
        grid::ReadOptions { parameter: parameter_option(name, matches), ..Default::default() };
    Stage::reading(&given, &ReadOptions::of_genre(name, options)?, settings)
}
