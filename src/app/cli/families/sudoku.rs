//! The help and the flags of `sudoku`.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};

use super::{Branch, Family, checked};
use crate::app::cli::flags::{flags, options};
use crate::app::cli::generate_flags::level_flags;
use crate::app::cli::origin::Origin;
use crate::app::cli::play::Stage;
use crate::app::cli::settings::Settings;
use crate::app::cli::values::value_enum;
use crate::base::error::Result;
use crate::base::text::read_range;
use crate::documents::print::Medium;
use crate::kit::deduction::Grade;
use crate::kit::family::{Reader, Symmetry};
use crate::puzzles::sudoku::{self, Alphabet};
use crate::puzzles::{GenerateOptions, ReadOptions};

pub(super) const FAMILY: Family = Family {
    name: "sudoku",
    about: "Fill a grid so that no row, column or box repeats a digit",
    input_help: "Files of puzzles in any common layout, - for standard input, or the puzzle itself",
    example: (".2.43....1....2.", "1234341221434321"),
    rated_example: Some(
        "43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26..6...4..52",
    ),
    is_dashed_puzzle: |_| false,
    has_sheets: false,
    converts: true,
    genre: None,
    read_flags: ReadFlags::augment_args,
    read_options: |_, matches| Ok(ReadOptions::Sudoku(options::<ReadFlags>(matches)?.into())),
    generate: Some(Branch {
        example: "-n 10 --holes 50-55 --symmetry rotate180",
        flags: generate_flags,
        parse: |_, matches, settings| generate_options(matches, settings),
    }),
    play: Some(Branch { example: "--grade easy", flags: play_flags, parse: play }),
};

flags! {
    ReadFlags => sudoku::ReadOptions {
        /// Cells in a row, from 4 to 25 [default: told from the input]
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// Rows and columns of a box, such as 2x3 [default: as drawn, else near square and wide]
        #[arg(long, value_name = "RxC", value_parser = checked(sudoku::parse_boxes))]
        boxes: Option<String>,
        /// The symbols that values are written in [default: told from the input]
        #[arg(long, ignore_case = true)]
        alphabet: Option<Alphabet>,
        /// Whole-grid rules to add to every puzzle, such as diagonal, windoku or anti-knight
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = checked(sudoku::parse_global_rule))]
        variant: Vec<String>,
        /// Clues or rules to add to every puzzle, as in a variant's text: 'r1c1=5; thermo r2c1-r2c4'
        #[arg(long, value_name = "CLUES")]
        add: Vec<String>,
        /// Cells to clear, or rules to take out by their name and any of their cells: 'r1c1; cage r5c5'
        #[arg(long, value_name = "CLUES")]
        remove: Vec<String>,
        /// Answer for the rules that were read, even if unused drawings or words may be further rules
        #[arg(long)]
        ignore_unread: bool,
    }
}

value_enum!(Alphabet {
    Numbers "numbers" "Decimal numbers, from 1",
    DigitsThenLetters "1-9A" "1 to 9, then A for 10",
    FromZero "0-9A" "0 for the first value, up to 9, then A",
    Letters "A-Z" "A for the first value",
});

flags! {
    GenerateFlags => sudoku::GenerateOptions {
        #[arg(skip)]
        size: Option<usize>,
        /// Further rules, such as killer, jigsaw, diagonal, anti-knight, thermo, arrow, whisper, renban, kropki, xv, sandwich or little-killer
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = checked(sudoku::Variant::parse))]
        variant: Vec<String>,
        /// A setter's sketch to finish: its clues are kept
        #[arg(long, value_name = "SKETCH")]
        from: Option<String>,
        /// Finish the sketch even if unused drawings or words may be further rules
        #[arg(long, requires = "from")]
        ignore_unread: bool,
        /// From A to B empty cells [default: about 60% of a 9x9, and as many as can be with cages or drawn clues]
        #[arg(long, value_name = "A-B", value_parser = checked(read_range::<usize>))]
        holes: Option<String>,
        /// 1 for 18-32 holes, 2 for 32-48, 3 for 48-64; the same shares of other sizes
        #[arg(long, conflicts_with = "holes", value_parser = clap::value_parser!(u8).range(1..=3))]
        level: Option<u8>,
        #[arg(skip)]
        grade: Option<Grade>,
        /// Rated from A to B, as `rate` would: 4.2-4.4
        #[arg(long, value_name = "A-B", value_parser = checked(sudoku::read_ratings), conflicts_with_all = ["grade", "allow_multiple", "full"])]
        rating: Option<String>,
        /// At least K holes in every row
        #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
        row_holes: usize,
        /// No clue can be removed without losing uniqueness
        #[arg(long, conflicts_with = "allow_multiple")]
        minimal: bool,
        /// The symmetry of the clues' pattern [default: rotate180 in a PDF, else none]
        #[arg(long, value_enum, default_value_t, hide_default_value = true)]
        symmetry: Symmetry,
        #[arg(skip)]
        prefers_symmetry: bool,
        /// Do not promise a unique solution
        #[arg(long)]
        allow_multiple: bool,
        /// Finished grids instead of puzzles
        #[arg(long, conflicts_with_all = ["holes", "level", "row_holes", "minimal"])]
        full: bool,
    }
}

fn generate_flags(command: Command) -> Command {
    let sizes = "The grid's side: 4, 6, 9, 12, 16, 25 or any other size with boxes [default: 9]";
    GenerateFlags::augment_args(level_flags(command, sizes))
}

fn generate_options(matches: &ArgMatches, settings: &Settings) -> Result<GenerateOptions> {
    let mut asked: sudoku::GenerateOptions = options::<GenerateFlags>(matches)?.into();
    if let Some(argument) = &asked.from {
        let is_literal = |text: &str| sudoku::ReadOptions::default().is_literal(text);
        let check = |text: &str| sudoku::read_sketch(text).map(drop);
        asked.from = Some(Origin::sketch(argument, &is_literal, &check, settings)?);
    }
    asked.prefers_symmetry = settings.medium()? == Some(Medium::Pdf)
        && matches.value_source("symmetry") != Some(ValueSource::CommandLine);
    Ok(GenerateOptions::Sudoku(asked))
}

fn play_flags(command: Command) -> Command {
    let of_new_puzzles = generate_flags(Command::new("new"));
    let given = Arg::new("PUZZLE")
        .help("A puzzle to play instead of a new one, or a file, whose first puzzle is played")
        .conflicts_with_all(of_new_puzzles.get_arguments().map(Arg::get_id));
    generate_flags(command.arg(given))
}

fn play(_: &str, matches: &ArgMatches, settings: &Settings) -> Result<Stage> {
    match matches.get_one::<String>("PUZZLE") {
        Some(given) => Stage::reading(given, &ReadOptions::Sudoku(Default::default()), settings),
        None => Stage::generating(&generate_options(matches, settings)?, matches),
    }
}
