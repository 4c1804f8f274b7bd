//! `generate`: writes new puzzles in each format, or draws them.

use itertools::Itertools;

use super::booklet::Entry;
use super::output::{Ending, Output};
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::{Exit, interrupt, message, say};
use crate::budget::Halt;
use crate::commands::{Context, Generation, NewPuzzle, Shortfall};
use crate::error::{Result, bail};
use crate::family::{Generated, Generator};
use crate::style::{Styler, Tone};

const TOO_MANY_FOR_KEY: &str = "There are more solutions, and any of them is right.";

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// How many puzzles, all different
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=crate::limits::GENERATED))]
    pub(super) count: u64,
    /// Write each puzzle's solution beside it, as a comment
    #[arg(long)]
    pub(super) solutions: bool,
}

pub(super) fn run(
    generator: &dyn Generator,
    options: Options,
    seed: u64,
    settings: &Settings,
    pictures: Option<&Pictures>,
) -> Result<Exit> {
    if settings.shard.is_some() && settings.seed.is_none() {
        bail!("shards make one run only if they share a seed; give --seed");
    }
    let (format, styler) = (settings.format(), settings.styler());
    let context = Context {
        settings: settings.for_commands(settings.threads(), pictures.is_some()),
        token: Some(interrupt::token()),
        shard: settings.shard,
        ..Context::default()
    };
    let has_key = pictures.map_or(options.solutions && format == Format::Text, Pictures::has_key);
    let generation = Generation { generator, count: options.count, seed, context, has_key };
    let mut output = Output::open(settings.output.as_deref())?;
    pictures.map_or(Ok(()), |pictures| pictures.admit(generation.wanted(), &output))?;
    settings.report_seed(seed);
    generator.warnings().iter().for_each(|warning| say(&message("warning", warning)));
    let meter = ProgressMeter::default();
    meter.expect(generation.wanted());
    let end = meter.watch(|| match pictures {
        Some(pictures) => generation.run(|new| new, &mut |puzzles, found| {
            meter.add_done(found);
            puzzles.into_iter().try_for_each(|(number, new)| depict(number, new, pictures))
        }),
        None => generation.run(
            |new| match format {
                Format::Json => generation.report(&new).to_json() + "\n",
                _ => render(&new, format, options.solutions, styler),
            },
            &mut |puzzles, found| {
                let text = numbered(puzzles, format, styler);
                meter.suspend(|| output.write(text.as_bytes()));
                meter.add_done(found);
                Ok(())
            },
        ),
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

fn numbered(puzzles: Vec<(u64, String)>, format: Format, styler: Styler) -> String {
    let mut text = String::new();
    for (number, puzzle) in puzzles {
        if format == Format::Text {
            let heading = styler.apply(Tone::Strong, format_args!("# Puzzle {number}:"));
            text.extend([if number > 1 { "\n" } else { "" }, &heading, " "]);
        }
        text += &puzzle;
    }
    text
}

fn render(new: &NewPuzzle, format: Format, has_solutions: bool, styler: Styler) -> String {
    let Generated { puzzle, solution, label } = &new.generated;
    let mut text = String::with_capacity(192);
    let comment = |block: &str| {
        block.trim_end_matches('\n').lines().map(|line| format!("# {line}\n")).join("")
    };
    match format {
        Format::Text => {
            let heading = [&puzzle.title()].into_iter().chain(label).join(", ");
            text +=
                &format!("{}\n{}", styler.apply(Tone::Strong, heading), puzzle.draw_puzzle(styler));
            if has_solutions {
                text += &comment(&format!("Solution:\n{}", puzzle.draw(solution, None, styler)));
                for other in new.others.iter().flatten() {
                    text += &comment(&format!("Another:\n{}", puzzle.draw(other, None, styler)));
                }
                if new.others.is_none() {
                    text += &comment(TOO_MANY_FOR_KEY);
                }
            }
        }
        Format::Classic => {
            puzzle.write_puzzle_classic(&mut text);
            if has_solutions {
                text += &comment(&puzzle.line(solution));
            }
        }
        _ => {
            puzzle.write_puzzle_line(&mut text);
            if has_solutions {
                text += &format!(" # {}", puzzle.line(solution));
            }
            text.push('\n');
        }
    }
    text
}

fn depict(
    number: u64,
    NewPuzzle { generated, others, .. }: NewPuzzle,
    pictures: &Pictures,
) -> Result<()> {
    let puzzle = &*generated.puzzle;
    let mut entry =
        Entry::new(number, puzzle, Some(&generated.solution), true)?.labelled(generated.label);
    if others.is_none() {
        entry.remark(TOO_MANY_FOR_KEY);
    }
    pictures.add(entry)?;
    others
        .iter()
        .flatten()
        .try_for_each(|other| pictures.add(Entry::new(number, puzzle, Some(other), false)?))
}
