//! The help and the flags of `matchstick`.

use clap::{ArgMatches, Args};

use super::matchstick_setup::Setup;
use super::{Branch, Family};
use crate::app::cli::flags::{flags, options};
use crate::app::cli::generate_flags::level_flags;
use crate::app::cli::play::Stage;
use crate::app::cli::values::value_enum;
use crate::base::error::Result;
use crate::kit::deduction::Grade;
use crate::kit::family::Game;
use crate::puzzles::matchstick::{self, Rule};
use crate::puzzles::{GenerateOptions, ReadOptions};

pub(super) const FAMILY: Family = Family {
    name: "matchstick",
    about: "Move, remove or add sticks to make an equation true",
    input_help: "An equation such as 6+4=4, a file with one on each line, or - for standard input",
    example: ("6+4=4 --move 1", "0+4=4"),
    rated_example: Some("5+7=2 --move 1"),
    is_dashed_puzzle: is_negative_equation,
    has_sheets: false,
    converts: false,
    genre: None,
    read_flags: ReadFlags::augment_args,
    read_options: |_, matches| Ok(ReadOptions::Matchstick(options::<ReadFlags>(matches)?.into())),
    generate: Some(Branch {
        example: "--digits 2 --terms 3 --move 2 --unique",
        flags: |command| GenerateFlags::augment_args(level_flags(command, SIZES)),
        parse: |_, matches, _| {
            Ok(GenerateOptions::Matchstick(options::<GenerateFlags>(matches)?.into()))
        },
    }),
    play: Some(Branch {
        example: "--digits 1 --terms 2 --move 1",
        flags: |command| PlayFlags::augment_args(level_flags(command, SIZES)),
        parse: |_, matches, _| options::<PlayFlags>(matches)?.stage(matches),
    }),
};

const SIZES: &str = "The most digits in a number, in place of --digits";

/// Such as `-1+1=0`. No flag starts with a digit.
fn is_negative_equation(argument: &str) -> bool {
    argument.strip_prefix('-').is_some_and(|rest| {
        rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) && rest.contains('=')
    })
}

flags! {
    ReadFlags => matchstick::ReadOptions {
        /// Move K sticks [default: 1, unless --remove or --add is given]
        #[arg(long, value_name = "K")]
        r#move: Option<u16>,
        /// Take K sticks away
        #[arg(long, value_name = "K")]
        remove: Option<u16>,
        /// Lay K new sticks
        #[arg(long, value_name = "K")]
        add: Option<u16>,
        /// Also accept any smaller K, as long as a stick changes
        #[arg(long)]
        at_most: bool,
        /// House rules, with commas between
        #[arg(long, value_name = "RULES", value_enum, value_delimiter = ',')]
        allow: Vec<Rule>,
    }
}

value_enum!(Rule {
    Negatives "negatives" "A minus may appear or vanish at the front of a side",
    Resize "resize" "A number may gain or lose a leading digit, at its full cost in sticks",
    LeadingZeros "leading-zeros" "A number may start with 0",
    Equals "equals" "-, + and = turn into each other, with one = in the answer",
    Tailless6 "tailless-6" "Every 6 lacks its top stick",
    Hooked7 "hooked-7" "Every 7 has an upper left stick",
    Tailless9 "tailless-9" "Every 9 lacks its bottom stick",
});

flags! {
    GenerateFlags => matchstick::GenerateOptions {
        /// Numbers have up to D digits [default: 1]
        #[arg(long, value_name = "D", conflicts_with = "size")]
        digits: Option<usize>,
        /// N terms on the left, and one on the right [default: 2]
        #[arg(long, value_name = "N")]
        terms: Option<usize>,
        #[command(flatten)]
        task: ReadFlags,
        /// Exactly one solution
        #[arg(long)]
        unique: bool,
        /// Let a worksheet have puzzles with several answers
        #[arg(long)]
        allow_multiple: bool,
        #[arg(skip)]
        grade: Option<Grade>,
    }
}

#[derive(clap::Args)]
#[group(skip)]
struct PlayFlags {
    /// A puzzle to play, instead of a new one
    #[arg(value_name = "EQUATION", conflicts_with_all = ["digits", "terms", "unique", "size", "grade"])]
    equation: Option<String>,
    #[command(flatten)]
    new: GenerateFlags,
}

impl PlayFlags {
    fn stage(self, matches: &ArgMatches) -> Result<Stage> {
        let options = matchstick::GenerateOptions::from(self.new);
        Ok(match &self.equation {
            Some(text) => Stage::Playing(Game::new(options.task.equation(text)?)),
            None if ["size", "grade"].iter().any(|id| matches.contains_id(id)) => {
                Stage::generating(&GenerateOptions::Matchstick(options), matches)?
            }
            None => {
                let mut setup = Setup::new(options)?;
                Stage::Asking(Box::new(move |reply, styler| setup.step(reply, styler)))
            }
        })
    }
}
