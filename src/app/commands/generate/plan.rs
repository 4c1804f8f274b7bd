//! A run of several parts, each of which rises through its sizes and grades, with its puzzles numbered throughout.

use super::levels::{MakeGenerator, Share};
use super::{Generation, Levels, Seen, Shortfall};
use crate::app::commands::Context;
use crate::base::budget::Halt;
use crate::kit::family::Generator;
use crate::puzzles::GenerateOptions;

pub(crate) struct PartOrder<'a> {
    pub(crate) options: &'a GenerateOptions,
    pub(crate) levels: &'a Levels,
    /// Without it, each size and grade gets one puzzle.
    pub(crate) count: Option<u64>,
    pub(crate) seed: u64,
    /// Starts every message about this part.
    pub(crate) prefix: String,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) stretches: Vec<Stretch>,
    prefixes: Vec<String>,
}

/// The puzzles of one part at one size and grade.
pub(crate) struct Stretch {
    pub(crate) generator: Box<dyn Generator>,
    pub(crate) count: u64,
    /// The place of its part, from 0.
    pub(crate) part: usize,
    /// How many puzzles come before it.
    pub(crate) earlier: u64,
    seed: u64,
}

impl Plan {
    /// `note` takes a sentence on each size and grade that is left out.
    pub(crate) fn add_part(
        &mut self,
        PartOrder { options, levels, count, seed, prefix }: PartOrder,
        context: Context,
        make: MakeGenerator,
        note: &mut dyn FnMut(String),
    ) -> Result<(), Shortfall> {
        let locate = |message: &str| format!("{prefix}{message}");
        let shares =
            levels.share(options, (count, seed), context, make, &mut |it| note(locate(&it)));
        let shares = shares.map_err(|shortfall| match shortfall {
            Shortfall(Halt::Failed(error), _) => error.reworded(locate).into(),
            Shortfall(halt, cause) => Shortfall(halt, locate(&cause)),
        })?;
        for Share { generator, count } in shares {
            let earlier = self.stretches.last().map_or(0, |last| last.earlier + last.count);
            let part = self.prefixes.len();
            self.stretches.push(Stretch { generator, count, part, earlier, seed });
        }
        self.prefixes.push(prefix);
        Ok(())
    }

    /// Has `produce` make each stretch in turn, with the puzzles that it must not repeat.
    pub(crate) fn run(
        &self,
        mut produce: impl FnMut(&Stretch, &mut Seen) -> Result<(), Shortfall>,
    ) -> Result<(), Shortfall> {
        let mut seen = Seen::default();
        self.stretches.iter().try_for_each(|stretch| {
            produce(stretch, &mut seen).map_err(|Shortfall(halt, cause)| {
                Shortfall(halt, self.prefixes[stretch.part].clone() + &cause)
            })
        })
    }
}

impl Stretch {
    pub(crate) fn generation<'a>(&'a self, context: Context<'a>) -> Generation<'a> {
        let (generator, count, seed) = (&*self.generator, self.count, self.seed);
        Generation { generator, count, seed, context, has_key: false, is_worksheet: false }
    }
}
