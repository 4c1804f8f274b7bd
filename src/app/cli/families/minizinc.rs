//! The help of `model`, which has no flags.

use super::Family;
use crate::app::cli::minizinc::{has_ending, present};
use crate::puzzles::{ReadOptions, minizinc};

pub(super) const FAMILY: Family = Family {
    name: "model",
    about: "Any puzzle at all, written in MiniZinc",
    input_help: "A .fzn file of FlatZinc, a .mzn model followed by its .dzn or .json data, or - for standard input",
    example: ("'var 1..3: x :: output_var; solve maximize x;'", "x = 3;"),
    rated_example: None,
    is_dashed_puzzle: |_| false,
    has_sheets: false,
    converts: false,
    genre: None,
    read_flags: |command| command,
    read_options: |_, matches| {
        let has_model =
            matches.get_many("INPUT").into_iter().flatten().any(|it| has_ending(it, &["mzn"]));
        Ok(ReadOptions::Model(minizinc::ReadOptions { presenter: has_model.then_some(present) }))
    },
    generate: None,
    play: None,
};
