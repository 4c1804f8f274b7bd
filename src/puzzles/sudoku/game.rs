//! `play sudoku`.

use clap::{Arg, Command};

use super::generate;
use super::read::ReadOptions;
use crate::family::game::GridGame;
use crate::family::puzzle_source::PuzzleSource;
use crate::family::{Game, Maker};

const PUZZLE: &str = "PUZZLE";

pub(super) const MAKER: Maker<dyn Game> = Maker {
    example: "--grade easy",
    options: |command| {
        let of_new_puzzles = (generate::MAKER.options)(Command::new("new"));
        let given = Arg::new(PUZZLE)
            .help("A puzzle to play instead of a new one, or a file, whose first puzzle is played")
            .conflicts_with_all(of_new_puzzles.get_arguments().map(Arg::get_id));
        (generate::MAKER.options)(command.arg(given))
    },
    make: |matches, order| {
        let source = match matches.get_one::<String>(PUZZLE) {
            Some(argument) => PuzzleSource::reading(argument, &ReadOptions::default(), order)?,
            None => PuzzleSource::New {
                generator: (generate::MAKER.make)(matches, order)?,
                seed: order.seed,
            },
        };
        Ok(GridGame::boxed(source, order.styler))
    },
};
