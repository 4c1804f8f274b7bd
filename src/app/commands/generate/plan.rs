//! A run of several parts, each of which rises through its sizes and grades, with its puzzles numbered throughout.

use super::levels::{MakeGenerator, Share};
use super::{Generation, Levels, Seen, Shortfall};
use crate::app::commands::Context;
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::kit::family::Generator;
use crate::puzzles::GenerateOptions;

pub(crate) struct PartOrder<'a> {
    pub(crate) options: &'a GenerateOptions,
    pub(crate) levels: &'a Levels,
    /// Without it, each size and grade gets one puzzle.
    pub(crate) count: Option<u64>,
    pub(crate) seed: u64,
    /// Its place among the parts, from 0.
    pub(crate) part: usize,
    /// Starts every message about this part.
    pub(crate) prefix: String,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) stretches: Vec<Stretch>,
    /// Those of the parts that can have no puzzle.
    shortfalls: Vec<Shortfall>,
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
    prefix: String,
    shortfall: Option<Shortfall>,
}

impl Plan {
    /// `note` takes a sentence on each size and grade that is left out.
    pub(crate) fn add_part(
        &mut self,
        PartOrder { options, levels, count, seed, part, prefix }: PartOrder,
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
        if shares.is_empty() {
            let cause = locate("none of these grades can be reached at these sizes");
            self.shortfalls.push(Error::new(cause).into());
        }
        for Share { generator, count, name, shortfall } in shares {
            let earlier = self.stretches.last().map_or(0, |last| last.earlier + last.count);
            let prefix = locate(&name.map_or(String::new(), |name| format!("for {name}, ")));
            self.stretches.push(Stretch {
                generator,
                count,
                part,
                earlier,
                seed,
                prefix,
                shortfall,
            });
        }
        Ok(())
    }

    /// Has `produce` make each stretch in turn, with the puzzles that it must not repeat. One that falls short
    /// does not stop the others, unless the run is cancelled.
    pub(crate) fn run(
        &self,
        mut produce: impl FnMut(&Stretch, &mut Seen) -> Result<(), Shortfall>,
    ) -> Vec<Shortfall> {
        let (mut seen, mut shortfalls) = (Seen::default(), self.shortfalls.clone());
        for stretch in &self.stretches {
            let end = stretch.shortfall.clone().map_or_else(|| produce(stretch, &mut seen), Err);
            let Err(Shortfall(halt, cause)) = end else { continue };
            let is_cancelled = halt == Halt::Interrupted;
            shortfalls.push(Shortfall(halt, stretch.prefix.clone() + &cause));
            if is_cancelled {
                break;
            }
        }
        shortfalls
    }
}

impl Stretch {
    pub(crate) fn generation<'a>(&'a self, context: Context<'a>) -> Generation<'a> {
        let (generator, count, seed) = (&*self.generator, self.count, self.seed);
        Generation { generator, count, seed, context, has_key: false, is_worksheet: false }
    }
}
