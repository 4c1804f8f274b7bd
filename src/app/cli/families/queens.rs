//! The help and the flags of `queens`.

use clap::{ArgMatches, Args};

use super::{Branch, Family};
use crate::app::cli::flags::{flags, options};
use crate::app::cli::generate_flags::level_flags;
use crate::app::cli::play::Stage;
use crate::app::cli::settings::Settings;
use crate::base::error::{Error, Result};
use crate::kit::deduction::Grade;
use crate::puzzles::{GenerateOptions, ReadOptions, queens};

pub(super) const FAMILY: Family = Family {
    name: "queens",
    about: "Place N queens so that none attacks another",
    input_help: "N, a board of Q (placed), x (blocked) and . (free), a CSPLib .param file, or - for standard input",
    example: ("4", "2 4 1 3"),
    rated_example: Some(".Q../..../..../...."),
    is_dashed_puzzle: |_| false,
    has_sheets: false,
    converts: false,
    genre: None,
    read_flags: ReadFlags::augment_args,
    read_options: |_, matches| Ok(ReadOptions::Queens(options::<ReadFlags>(matches)?.into())),
    generate: Some(Branch {
        example: "8 -n 3",
        flags: |command| {
            GenerateFlags::augment_args(level_flags(command, "The board's side, in place of N"))
        },
        parse: |_, matches, _| {
            Ok(GenerateOptions::Queens(options::<GenerateFlags>(matches)?.into()))
        },
    }),
    play: Some(Branch {
        example: "8 --placed",
        flags: |command| PlayFlags::augment_args(level_flags(command, "The side of a new board")),
        parse: |_, matches, settings| options::<PlayFlags>(matches)?.stage(matches, settings),
    }),
};

flags! {
    ReadFlags => queens::ReadOptions {
        /// Count a board's rotations and mirror images as one solution (empty boards only)
        #[arg(long)]
        up_to_symmetry: bool,
    }
}

flags! {
    GenerateFlags => queens::GenerateOptions {
        /// The board's side [default: 8]
        #[arg(id = "N", value_name = "N", conflicts_with = "size")]
        size: Option<usize>,
        #[arg(skip)]
        grade: Option<Grade>,
        /// Give blocked squares instead of placed queens
        #[arg(long)]
        blocked: bool,
    }
}

#[derive(clap::Args)]
#[group(skip)]
struct PlayFlags {
    /// N, a board of Q (placed), x (blocked) and . (free), or a file, whose first board is played
    #[arg(value_name = "BOARD", default_value = "8", conflicts_with = "size")]
    board: String,
    /// Start from a few queens that leave exactly one completion
    #[arg(long)]
    placed: bool,
    /// Start from blocked squares that leave exactly one solution
    #[arg(long, conflicts_with = "placed")]
    blocked: bool,
}

impl PlayFlags {
    fn stage(self, matches: &ArgMatches, settings: &Settings) -> Result<Stage> {
        if !self.placed
            && !self.blocked
            && !["size", "grade"].iter().any(|id| matches.contains_id(id))
        {
            return Stage::reading(&self.board, &ReadOptions::Queens(Default::default()), settings);
        }
        let size = self.board.parse().map_err(|_| {
            Error::new("--placed, --blocked and --grade make a new board, so give its size")
        })?;
        let options =
            queens::GenerateOptions { size: Some(size), blocked: self.blocked, grade: None };
        Stage::generating(&GenerateOptions::Queens(options), matches)
    }
}
