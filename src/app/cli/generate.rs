//! `generate` and `booklet`: plans a run, and delivers its puzzles.

use itertools::Itertools;

use super::generated::{numbered, render};
use super::interrupt;
use super::messages::{message, say};
use super::output::{Ending, Output};
use super::parts::Part;
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::status::Exit;
use crate::app::commands::{Context, Generation, NewPuzzle, PartOrder, Plan, Shortfall};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};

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
    let plan = match meter.watch(|| plan(parts, seed, context, settings, &meter)) {
        Ok(plan) => plan,
        Err(Shortfall(Halt::Failed(error), _)) => return Err(*error),
        Err(Shortfall(halt, cause)) => {
            if halt == Halt::OutOfTime {
                say(&message("error", cause));
            }
            return Ok(Exit::Unknown);
        }
    };
    settings.report_seed(seed);
    let warnings = plan.stretches.iter().flat_map(|stretch| stretch.generator.warnings()).unique();
    warnings.for_each(|warning| say(&message("warning", warning)));
    meter.expect(plan.stretches.iter().map(|stretch| stretch.generation(context).wanted()).sum());
    let end = meter.watch(|| match pictures {
        Some(Pictures { printout, .. }) => {
            let layout = |part: usize| parts[part].layout.clone();
            printout.add_planned(&plan, &layout, context, &|found| meter.add_done(found))
        }
        None => write(&plan, parts, context, settings, &meter, &mut output),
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

fn plan(
    parts: &[Part],
    seed: u64,
    context: Context,
    settings: &Settings,
    meter: &ProgressMeter,
) -> Result<Plan, Shortfall> {
    // A mistake in a later part is named before an earlier one takes time.
    for part in parts.iter().skip(1) {
        part.check(seed).map_err(|error| error.reworded(|cause| part.prefix() + cause))?;
    }
    let mut plan = Plan::default();
    for part @ Part { options, levels, .. } in parts {
        let (count, seed) = (part.run.count, part.seed.unwrap_or(seed));
        let order = PartOrder { options, levels, count, seed, prefix: part.prefix() };
        let make = |options: &_, count| part.generator(options, count, seed, settings);
        let mut note = |note: String| meter.suspend(|| say(&message("note", note)));
        plan.add_part(order, context, &make, &mut note)?;
    }
    Ok(plan)
}

fn write(
    plan: &Plan,
    parts: &[Part],
    context: Context,
    settings: &Settings,
    meter: &ProgressMeter,
    output: &mut Output,
) -> Result<(), Shortfall> {
    let (format, styler) = (settings.format(), settings.styler());
    plan.run(|stretch, seen| {
        let has_solutions = parts[stretch.part].run.solutions;
        let has_key = has_solutions && format == Format::Text;
        let generation = Generation { has_key, ..stretch.generation(context) };
        let prepare = |new: NewPuzzle| match format {
            Format::Json => generation.report(&new).to_json() + "\n",
            _ => render(&new, format, has_solutions, styler, settings.lang),
        };
        generation.run(seen, prepare, &mut |puzzles, found| {
            let text = numbered(puzzles, stretch.earlier, format, styler);
            meter.suspend(|| output.write(text.as_bytes()));
            meter.add_done(found);
            Ok(())
        })
    })
}
