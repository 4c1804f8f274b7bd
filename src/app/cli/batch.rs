//! Runs a verb over every puzzle of the input, on all threads, as a stream.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use super::inputs::{Inputs, Item};
use super::interrupt;
use super::ordered_output::OrderedOutput;
use super::origin::Origin;
use super::output::{Ending, Output};
use super::pictures::Pictures;
use super::progress_bar::ProgressMeter;
use super::proof;
use super::reply::Batch;
use super::settings::{Format, Settings};
use super::spreadsheet::Spreadsheet;
use super::status::{Exit, Tally};
use crate::app::commands::{Context, Verb};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::solver::search::{Progress, Shard, parallel};

/// A worker takes as many puzzles at once as it can answer in about this long.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 512;
/// How long a silent pipe may hold back its first puzzle, while we learn whether there are more.
const LOOKAHEAD_PATIENCE: Duration = Duration::from_millis(300);

pub(super) fn run(
    mut verb: Verb,
    family: &'static str,
    proof: Option<&Path>,
    mut inputs: Inputs,
    settings: &Settings,
    pictures: Option<&Pictures>,
    spreadsheet: Option<Spreadsheet>,
) -> Result<Exit> {
    if let Some(folder) = proof {
        proof::admit(folder, &verb, inputs.look_ahead(2, Duration::MAX) > 1, settings)?;
    }
    let mut output = Output::open(settings.output.as_deref())?;
    if let Some(pictures) = pictures {
        pictures.admit(0, &output)?;
        let puzzles = inputs.look_ahead(limits::PICTURED_PUZZLES as usize + 1, Duration::MAX);
        pictures.admit(puzzles as u64, &output)?;
    }
    if let Some(most) = verb.most_puzzles() {
        verb.accept(inputs.look_ahead(most + 1, Duration::MAX))?;
    }
    let is_dimacs = matches!(verb, Verb::Cnf {}) && settings.format() != Format::Json;
    if is_dimacs && inputs.look_ahead(2, Duration::MAX) > 1 {
        bail!(
            "a DIMACS file holds one formula, but there are several puzzles; give one, or use --format json"
        );
    }
    // Shards must agree on what there is to share, however slowly their input comes.
    let patience = if settings.shard.is_some() { Duration::MAX } else { LOOKAHEAD_PATIENCE };
    let is_lone = inputs.look_ahead(2, patience) == 1 && inputs.is_exhausted();
    // A lone count is itself divided among the shards. Otherwise they share out the puzzles.
    let count_shard = settings.shard.filter(|_| is_lone && matches!(verb, Verb::Count { .. }));
    let shard = settings.shard.filter(|_| count_shard.is_none()).unwrap_or(Shard::WHOLE);
    let meter = ProgressMeter::default();
    let gauge = meter.gauge();
    let origins: Vec<Origin> = inputs.origins.clone();
    // A lone puzzle gets all the threads, and a batch gets a thread for each puzzle.
    let (workers, threads, progress) = if is_lone {
        (1, settings.threads(), Progress(Some(&gauge)))
    } else {
        (settings.threads(), 1, Progress::default())
    };
    let mut context = Context {
        settings: settings.for_commands(threads, pictures.is_some()),
        token: Some(interrupt::token()),
        progress,
        shard: count_shard,
    };
    if let (true, Some(timeout)) = (is_lone, settings.timeout) {
        context.settings.timeout = Some(timeout.saturating_sub(inputs.time_spent).as_secs_f64());
    }
    let batch = Batch {
        family,
        verb: &verb,
        context,
        format: if spreadsheet.is_some() { Format::Line } else { settings.format() },
        styler: settings.styler(),
        pictures,
        spreadsheet: spreadsheet.as_ref(),
        proof,
        origins: &origins,
        is_lone,
        writes_to_file: settings.output.is_some(),
        advice: Once::new(),
    };
    let ordered_output = OrderedOutput::new(&mut output, &meter);
    let feed = Mutex::new((inputs, 0u64));
    let take = |most: usize| -> Option<(u64, Vec<Item>)> {
        let (inputs, tickets) = &mut *feed.lock().ok()?;
        let items = inputs.take(most);
        meter.expect(inputs.expected_records().unwrap_or(0));
        *tickets += 1;
        (!items.is_empty()).then_some((*tickets - 1, items))
    };
    let work = || {
        let (mut tally, mut chunk) = (Tally::default(), 1);
        while !interrupt::is_stopping()
            && let Some((ticket, items)) = take(chunk)
        {
            let (mut page, start) = (ordered_output.page(ticket), Instant::now());
            items
                .iter()
                .filter(|item| shard.owns(item.index as u64))
                .take_while(|_| !pictures.is_some_and(|it| it.printout.is_overfull()))
                .for_each(|item| {
                    tally.add(batch.reply(item, &mut page), 1);
                    page.flush_if_large();
                });
            meter.add_done(items.len() as u64);
            chunk = if start.elapsed() < CHUNK_TIME {
                (chunk * 2).min(LARGEST_CHUNK)
            } else {
                chunk.div_ceil(2)
            };
        }
        tally
    };
    let work = || parallel::on_threads(workers, work);
    // A bar would be drawn over what the user is typing.
    let is_typed = origins.iter().any(|origin| matches!(origin, Origin::StandardInput(_)))
        && std::io::stdin().is_terminal();
    let tally = if is_typed { work() } else { meter.watch(work) }
        .into_iter()
        .fold(Tally::default(), Tally::merge);

    if batch.format == Format::Text && !verb.writes_data() && tally.total() > 1 {
        output.write(format!("\n{}\n", tally.summary()).as_bytes());
    }
    let is_cut = interrupt::is_stopping() || (verb.is_listing() && tally.exit() == Exit::Unknown);
    let mut is_whole =
        !is_cut && (tally.has_answer() || tally.total() == 0) && tally.exit() != Exit::Fault;
    if let Some(pictures) = pictures.filter(|_| is_whole) {
        is_whole = pictures.deliver(&mut output)?;
    }
    if let Some(spreadsheet) = spreadsheet.filter(|_| is_whole) {
        is_whole = spreadsheet.deliver(is_lone, &mut output)?;
    }
    let ending = output.close(is_whole)?;
    settings.report_output(&ending);
    let exit = if ending == Ending::PipeClosed { tally.exit_of_finished() } else { tally.exit() };
    Ok(ending.conclude(exit))
}
