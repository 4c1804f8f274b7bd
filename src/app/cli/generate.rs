//! `generate` and `booklet`: plans a run, and delivers its puzzles.

use itertools::Itertools;

use super::generated::{numbered, render};
use super::interrupt;
use super::messages::{message, say};
use super::output::{Ending, Output};
use super::own_part::OwnPart;
use super::parts::Part;
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::status::Exit;
use crate::app::commands::{Context, Finding, Generation, NewPuzzle, PartOrder, Plan, Shortfall};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;
use crate::base::text::counted;

struct Made {
    count: usize,
    /// What the puzzles that were delivered call for.
    exit: Exit,
    shortfalls: Vec<Shortfall>,
}

pub(super) fn run(
    parts: &[Part],
    own: &[OwnPart],
    seed: u64,
    settings: &Settings,
    pictures: Option<&Pictures>,
) -> Result<Exit> {
    if settings.shard.is_some() && settings.seed.is_none() {
        bail!("shards make one run only if they share a seed; give --seed");
    } else if !own.is_empty() && pictures.is_none() {
        bail!(
            "a part of your own puzzles needs a picture; give -o NAME.pdf, -o NAME.svg or --format"
        );
    } else if !own.is_empty() && settings.shard.is_some() {
        bail!("a booklet with your own puzzles cannot be shared among shards");
    }
    let context = Context {
        settings: settings.for_commands(settings.threads(), pictures.is_some()),
        token: Some(interrupt::token()),
        shard: settings.shard,
        ..Context::default()
    };
    let mut output = Output::open(settings.output.as_deref())?;
    let asked = parts.iter().map(|part| part.run.count.unwrap_or(1));
    let asked = asked.map(|count| settings.shard.map_or(count, |shard| shard.part_of(count)));
    let own_count = own.iter().map(|part| part.items.len() as u64).sum::<u64>();
    let asked = asked.sum::<u64>() + own_count;
    pictures.map_or(Ok(()), |pictures| pictures.admit(asked, &output))?;
    let meter = ProgressMeter::default();
    meter.expect(asked);
    let plan = match meter.watch(|| plan(parts, seed, context, settings, &meter)) {
        Ok(plan) => plan,
        Err(Shortfall(Halt::Failed(error), _)) => return Err(*error),
        Err(_) => return Ok(Exit::Unknown),
    };
    if !plan.stretches.is_empty() {
        settings.report_seed(seed);
    }
    let warnings = plan.stretches.iter().flat_map(|stretch| stretch.generator.warnings()).unique();
    warnings.for_each(|warning| say(&message("warning", warning)));
    let planned = plan.stretches.iter().map(|stretch| stretch.generation(context).wanted());
    meter.expect(planned.sum::<u64>() + own_count);
    let Made { count, mut exit, shortfalls } = meter.watch(|| match pictures {
        Some(pictures) => draw(&plan, (parts, own), context, &meter, pictures),
        None => write(&plan, parts, context, settings, &meter, &mut output),
    });
    // What was made of a booklet is worth having, but a plain list that is short replaces no file.
    let is_kept = shortfalls.is_empty()
        || (count > 0 && (pictures.is_some() || parts.len() > 1) && !interrupt::is_stopping());
    let is_kept = is_kept && pictures.map_or(Ok(true), |pictures| pictures.deliver(&mut output))?;
    let ending = output.close(is_kept)?;
    if !shortfalls.is_empty() && !interrupt::is_stopping() && ending != Ending::PipeClosed {
        for Shortfall(halt, cause) in shortfalls.into_iter().dedup_by(|a, b| a.1 == b.1) {
            say(&message("error", cause));
            exit = exit.max(if let Halt::Failed(error) = halt {
                Exit::of_error(&error)
            } else {
                Exit::Unknown
            });
        }
        if is_kept {
            say(&message(
                "note",
                format!("the rest is written, with {}", counted(count, "puzzle")),
            ));
        }
    }
    settings.report_output(&ending);
    Ok(ending.conclude(exit))
}

fn draw(
    plan: &Plan,
    (parts, own): (&[Part], &[OwnPart]),
    context: Context,
    meter: &ProgressMeter,
    Pictures { printout, .. }: &Pictures,
) -> Made {
    let layouts = parts.iter().map(|it| (it.place, &it.layout));
    let layouts = layouts.chain(own.iter().map(|it| (it.place, &it.layout)));
    printout.set_parts(layouts.ordered_by_key(|it| it.0).map(|it| it.1.clone()).collect());
    let (mut exit, mut shortfalls) = (Exit::Yes, Vec::new());
    let findings = own.iter().flat_map(|part| part.add_to(printout, &context));
    for finding in findings.inspect(|_| meter.add_done(1)).flatten() {
        if matches!(finding, Finding::Improper(_)) {
            exit = Exit::No;
        }
        match finding {
            Finding::Warning(it) | Finding::Improper(it) => {
                meter.suspend(|| say(&message("warning", it)))
            }
            Finding::LeftOut(shortfall) => shortfalls.push(shortfall),
        }
    }
    shortfalls.extend(printout.add_planned(plan, context, &|found| meter.add_done(found)));
    Made { count: printout.puzzle_count(), exit, shortfalls }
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
        let order =
            PartOrder { options, levels, count, seed, part: part.place, prefix: part.prefix() };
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
) -> Made {
    let (format, styler, mut count) = (settings.format(), settings.styler(), 0);
    let shortfalls = plan.run(|stretch, seen| {
        let has_solutions = parts[stretch.part].run.solutions;
        let has_key = has_solutions && format == Format::Text;
        let generation = Generation { has_key, ..stretch.generation(context) };
        let prepare = |new: NewPuzzle| match format {
            Format::Json => generation.report(&new).to_json() + "\n",
            _ => render(&new, format, has_solutions, styler, settings.lang),
        };
        generation.run(seen, prepare, &mut |puzzles, found| {
            count += puzzles.len();
            let text = numbered(puzzles, stretch.earlier, format, styler);
            meter.suspend(|| output.write(text.as_bytes()));
            meter.add_done(found);
            Ok(())
        })
    });
    Made { count, exit: Exit::Yes, shortfalls }
}
