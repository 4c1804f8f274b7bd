//! `generate` and `booklet`: plans a run, and delivers its puzzles.

use itertools::Itertools;

use super::generated::{numbered, render};
use super::output::{Ending, Output};
use super::parts::Part;
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::{Exit, interrupt, message, say};
use crate::app::commands::{Context, Generation, NewPuzzle, Printout, Seen, Share, Shortfall};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// How many puzzles in all [default: 1 of each size and grade]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=crate::base::limits::GENERATED))]
    count: Option<u64>,
    /// Write each puzzle's solution beside it, as a comment
    #[arg(long)]
    solutions: bool,
}

/// The puzzles of one part at one size and grade.
struct Batch<'a> {
    part: &'a Part,
    share: Share,
    seed: u64,
    /// How many puzzles come before them.
    earlier: u64,
    starts_part: bool,
}

pub(super) fn run(
    parts: &[Part],
    seed: u64,
    settings: &Settings,
    pictures: Option<&Pictures>,
) -> Result<Exit> {
    if settings.shard.is_some() && settings.seed.is_none() {
        bail!("shards make one run only if they share a seed; give --seed");
    }
    let context = Context {
        settings: settings.for_commands(settings.threads(), pictures.is_some()),
        token: Some(interrupt::token()),
        shard: settings.shard,
        ..Context::default()
    };
    let mut output = Output::open(settings.output.as_deref())?;
    let asked = parts.iter().map(|part| part.run.count.unwrap_or(1));
    let asked = asked.map(|count| settings.shard.map_or(count, |shard| shard.part_of(count))).sum();
    pictures.map_or(Ok(()), |pictures| pictures.admit(asked, &output))?;
    let meter = ProgressMeter::default();
    meter.expect(asked);
    let batches = match meter.watch(|| plan(parts, seed, context, settings, &meter)) {
        Ok(batches) => batches,
        Err(Shortfall(Halt::Failed(error), _)) => return Err(*error),
        Err(Shortfall(halt, cause)) => {
            if halt == Halt::OutOfTime {
                say(&message("error", cause));
            }
            return Ok(Exit::Unknown);
        }
    };
    settings.report_seed(seed);
    let warnings = batches.iter().flat_map(|batch| batch.share.generator.warnings()).unique();
    warnings.for_each(|warning| say(&message("warning", warning)));
    let generations =
        batches.iter().map(|batch| batch.generation(context, settings, pictures)).collect_vec();
    meter.expect(generations.iter().map(Generation::wanted).sum());
    let mut seen = Seen::default();
    let end = meter.watch(|| {
        batches.iter().zip(&generations).try_for_each(|(batch, generation)| {
            let end = match pictures {
                Some(pictures) => batch.draw(generation, &mut seen, &meter, &pictures.printout),
                None => batch.write(generation, &mut seen, &meter, settings, &mut output),
            };
            end.map_err(|Shortfall(halt, cause)| Shortfall(halt, batch.part.locate(&cause)))
        })
    });
    let is_whole =
        end.is_ok() && pictures.map_or(Ok(true), |pictures| pictures.deliver(&mut output))?;
    let ending = output.close(is_whole)?;
    settings.report_output(&ending);
    let exit = match end {
        Err(Shortfall(halt, cause))
            if !interrupt::is_stopping() && ending != Ending::PipeClosed =>
        {
            say(&message("error", cause));
            if let Halt::Failed(error) = halt { Exit::of_error(&error) } else { Exit::Unknown }
        }
        _ => Exit::Yes,
    };
    Ok(ending.conclude(exit))
}

fn plan<'a>(
    parts: &'a [Part],
    seed: u64,
    context: Context,
    settings: &Settings,
    meter: &ProgressMeter,
) -> Result<Vec<Batch<'a>>, Shortfall> {
    // A mistake in a later part is named before an earlier one takes time.
    for part in parts.iter().skip(1) {
        part.check(seed).map_err(|error| part.locate_error(error))?;
    }
    let (mut batches, mut earlier) = (Vec::new(), 0);
    for part in parts {
        let seed = part.seed.unwrap_or(seed);
        let make = |options: &_, count| part.generator(options, count, seed, settings);
        let mut note = |note: String| meter.suspend(|| say(&message("note", part.locate(&note))));
        let shares =
            part.levels.share(&part.options, (part.run.count, seed), context, make, &mut note);
        let shares = shares.map_err(|shortfall| match shortfall {
            Shortfall(Halt::Failed(error), _) => part.locate_error(*error).into(),
            Shortfall(halt, cause) => Shortfall(halt, part.locate(&cause)),
        })?;
        for (index, share) in shares.into_iter().enumerate() {
            let count = share.count;
            batches.push(Batch { part, share, seed, earlier, starts_part: index == 0 });
            earlier += count;
        }
    }
    Ok(batches)
}

impl Batch<'_> {
    fn generation<'a>(
        &'a self,
        context: Context<'a>,
        settings: &Settings,
        pictures: Option<&Pictures>,
    ) -> Generation<'a> {
        let has_key = pictures
            .map_or(self.part.run.solutions && settings.format() == Format::Text, |pictures| {
                pictures.printout.options.has_key
            });
        let (generator, count) = (&*self.share.generator, self.share.count);
        Generation {
            generator,
            count,
            seed: self.seed,
            context,
            has_key,
            is_worksheet: pictures.is_some(),
        }
    }

    fn draw(
        &self,
        generation: &Generation,
        seen: &mut Seen,
        meter: &ProgressMeter,
        printout: &Printout,
    ) -> Result<(), Shortfall> {
        if self.starts_part {
            printout.start_part(self.earlier + 1, self.part.layout.clone());
        }
        generation.run(seen, |new| new, &mut |puzzles, found| {
            meter.add_done(found);
            puzzles
                .into_iter()
                .try_for_each(|(number, new)| printout.add_new(self.earlier + number, new))
        })
    }

    fn write(
        &self,
        generation: &Generation,
        seen: &mut Seen,
        meter: &ProgressMeter,
        settings: &Settings,
        output: &mut Output,
    ) -> Result<(), Shortfall> {
        let (format, styler, has_solutions) =
            (settings.format(), settings.styler(), self.part.run.solutions);
        let prepare = |new: NewPuzzle| match format {
            Format::Json => generation.report(&new).to_json() + "\n",
            _ => render(&new, format, has_solutions, styler, settings.lang),
        };
        generation.run(seen, prepare, &mut |puzzles, found| {
            let text = numbered(puzzles, self.earlier, format, styler);
            meter.suspend(|| output.write(text.as_bytes()));
            meter.add_done(found);
            Ok(())
        })
    }
}
