//! The names and the help of the library's enums, as values of flags.

use crate::base::language::Language;
use crate::documents::print::Style;
use crate::kit::deduction::Grade;
use crate::kit::family::{EngineChoice, Strength, Symmetry, Target};
use crate::solver::sat::SolverName;

/// Takes each variant with its name, and any aliases and help.
macro_rules! value_enum {
    ($type:ty { $($variant:ident $name:literal $([$($alias:literal),*])? $($help:literal)?,)* }) => {
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                $(if matches!(self, Self::$variant) {
                    let value = clap::builder::PossibleValue::new($name);
                    return Some(value $($(.alias($alias))*)? $(.help($help))?);
                })*
                None
            }
        }
    };
}
pub(super) use value_enum;

value_enum!(EngineChoice {
    Auto "auto" "The engine that suits the input",
    Sat "sat" "The constraint model, solved by a SAT solver",
    Backtrack "backtrack" "The plain reference: slow, but easy to trust",
    Native "native" "An algorithm made for this kind of puzzle",
});

value_enum!(SolverName {
    Varisat "varisat" "Pure Rust, and quick to start",
    Cadical "cadical" "CaDiCaL, for hard puzzles; needs a build with `--features cadical`",
});

value_enum!(Symmetry {
    None "none",
    Rotate180 "rotate180" "A half turn",
    Rotate90 "rotate90" "A quarter turn",
    Mirror "mirror" "Left to right",
    Flip "flip" "Top to bottom",
    Diagonal "diagonal" "About the diagonal from the top left",
});

value_enum!(Grade {
    Easy "easy" "Rated below 1.5",
    Medium "medium" "From 1.5 to 2.4",
    Hard "hard" "From 2.5 to 4.9",
    Diabolical "diabolical" "From 5.0",
});

value_enum!(Strength {
    Place "1" "Where to look",
    Rule "2" "Which rule to use there",
    Step "3" "The step, with its reason",
});

value_enum!(Language {
    English "en" "English",
    Chinese "zh" "Simplified Chinese",
});

value_enum!(Target {
    Text "text" "puzzlesat's own text format",
    Iss "iss" "A string for the Interactive Sudoku Solver",
    Fpuzzles "fpuzzles" ["f-puzzles"] "A link to f-puzzles",
    Sudokupad "sudokupad" "A link to SudokuPad",
    Puzzlink "puzzlink" ["puzz.link"] "A link to puzz.link, for a pencil puzzle",
});

value_enum!(Style {
    Worksheet "worksheet" "Loose pages, with a line for a name",
    Book "book" "Pages to be bound, in black ink, with a title page and contents",
});
