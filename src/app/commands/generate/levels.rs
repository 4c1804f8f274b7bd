//! A run that rises through sizes and grades: which combinations can be reached, and how many puzzles each gets.

use itertools::{Itertools, iproduct};

use super::{Generation, Seen, Shortfall};
use crate::app::commands::{Context, Detail, Settings};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::ordering::Ordered;
use crate::base::text::counted;
use crate::kit::deduction::Grade;
use crate::kit::family::Generator;
use crate::kit::grid::Size;
use crate::puzzles::GenerateOptions;

/// An empty list leaves that option as it is.
pub(crate) struct Levels {
    pub(crate) sizes: Vec<Size>,
    pub(crate) grades: Vec<Grade>,
}

/// Gives a generator for a run of so many puzzles.
pub(super) type MakeGenerator<'a> = &'a dyn Fn(&GenerateOptions, u64) -> Result<Box<dyn Generator>>;

/// So many puzzles of one size and grade.
pub(super) struct Share {
    pub(super) generator: Box<dyn Generator>,
    pub(super) count: u64,
    /// `hard at size 6`, where a run has several.
    pub(super) name: Option<String>,
    /// Why its first puzzle did not come, if that has been tried.
    pub(super) shortfall: Option<Shortfall>,
}

impl Levels {
    /// By size, and then by grade.
    pub(crate) fn combinations(&self) -> Vec<(Option<Size>, Option<Grade>)> {
        let sizes =
            self.sizes.iter().copied().ordered_by_key(|size| (size.area(), size.rows)).dedup();
        let grades = self.grades.iter().copied().ordered().dedup();
        iproduct!(
            sizes.map(Some).pad_using(1, |_| None),
            grades.map(Some).pad_using(1, |_| None).collect_vec()
        )
        .collect()
    }

    /// Shares `count` puzzles among the combinations that can be reached, or gives each one puzzle.
    /// `note` takes a sentence on each combination that is left out.
    pub(super) fn share(
        &self,
        options: &GenerateOptions,
        (count, seed): (Option<u64>, u64),
        context: Context,
        make: MakeGenerator,
        note: &mut dyn FnMut(String),
    ) -> Result<Vec<Share>, Shortfall> {
        let combinations = self.combinations();
        let all: Vec<_> =
            combinations.iter().map(|&(size, grade)| options.at(size, grade)).try_collect()?;
        let mut reached = all.iter().map(|options| (options, None, None)).collect_vec();
        if all.len() > 1 {
            // Every combination is checked before any takes time.
            let generators: Vec<_> = all.iter().map(|options| make(options, 1)).try_collect()?;
            reached.clear();
            for ((options, generator), (size, grade)) in
                all.iter().zip(generators).zip(combinations)
            {
                let why = match (count, grade) {
                    (Some(count), _) if count == reached.len() as u64 => {
                        Ok(Some(format!("⟨count⟩ asks for only {}", counted(count, "puzzle"))))
                    }
                    (_, Some(_)) => shortfall(&*generator, seed, context),
                    (_, None) => Ok(None),
                };
                let size = size.map(|size| format!("size {}", size.shortest()));
                let name = grade.map(Grade::as_str).into_iter().chain(size.as_deref()).join(" at ");
                match why {
                    Ok(Some(why)) => note(format!("{name} is left out: {why}")),
                    Ok(None) => reached.push((options, Some(name), None)),
                    Err(late @ Shortfall(Halt::OutOfTime, _)) => {
                        reached.push((options, Some(name), Some(late)))
                    }
                    Err(shortfall) => return Err(shortfall),
                }
            }
        }
        let (parts, count) = (reached.len() as u64, count.unwrap_or(reached.len() as u64));
        let share = |(index, (options, name, shortfall)): (u64, (&GenerateOptions, _, _))| {
            let count = count / parts + u64::from(index < count % parts);
            Ok(Share { generator: make(options, count)?, count, name, shortfall })
        };
        (0..).zip(reached).map(share).collect()
    }
}

/// Why a generator gives no puzzle, if it gives none. Running out of time is no such reason, because the clock
/// must not decide what a seed gives.
fn shortfall(
    generator: &dyn Generator,
    seed: u64,
    context: Context,
) -> Result<Option<String>, Shortfall> {
    let settings = Settings { detail: Detail::Verdict, ..context.settings };
    let context = Context { settings, shard: None, ..context };
    let trial =
        Generation { generator, count: 1, seed, context, has_key: false, is_worksheet: false };
    match trial.run(&mut Seen::default(), drop, &mut |_, _| Ok(())) {
        Ok(()) => Ok(None),
        Err(Shortfall(Halt::Failed(error), why)) if !error.is_fault() => Ok(Some(why)),
        Err(shortfall) => Err(shortfall),
    }
}
