//! Runs a verb over every puzzle of the input, on all threads, as a stream.

use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::album::Album;
use super::inputs::{Inputs, Item};
use super::interrupt;
use super::job::{Batch, Job};
use super::meter::Meter;
use super::output::{Ending, Output};
use super::settings::{Format, Settings};
use super::status::{Exit, Tally};
use super::turnstile::Turnstile;
use super::verbs::Verb;
use crate::error::Result;
use crate::input::Origin;
use crate::limits;
use crate::search::{Progress, Shard, parallel};

/// A worker takes as many puzzles at once as it can answer in about this long.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 512;
/// How long a silent pipe may hold back its first puzzle, while we learn whether there are more.
const LOOKAHEAD_PATIENCE: Duration = Duration::from_millis(300);

pub(super) fn run(
    verb: &mut dyn Verb,
    kind: &'static str,
    writes_solutions: bool,
    mut inputs: Inputs,
    settings: &Settings,
    album: Option<&Album>,
) -> Result<Exit> {
    let mut output = Output::open(settings.output.as_deref())?;
    if let Some(album) = album {
        album.admit(0, &output)?;
        let puzzles = inputs.look_ahead(limits::PICTURED_PUZZLES as usize + 1, Duration::MAX);
        album.admit(puzzles as u64, &output)?;
    }
    if let Some(most) = verb.most_puzzles(settings) {
        verb.accept(inputs.look_ahead(most + 1, Duration::MAX))?;
    }
    let verb = &*verb;
    // Shards must agree on what there is to share, however slowly their input comes.
    let patience = if settings.shard.is_some() { Duration::MAX } else { LOOKAHEAD_PATIENCE };
    let is_lone = inputs.look_ahead(2, patience) == 1 && inputs.is_exhausted();
    let shard =
        settings.shard.filter(|_| !(is_lone && verb.shares_one_puzzle())).unwrap_or(Shard::WHOLE);
    let meter = Meter::default();
    let origins: Vec<Origin> = inputs.origins.clone();
    // A lone puzzle gets all the threads, and a batch gets a thread for each puzzle.
    let (workers, threads, progress) = if is_lone {
        (1, settings.threads(), meter.progress())
    } else {
        (settings.threads(), 1, Progress::default())
    };
    let batch = Batch {
        kind,
        writes_solutions,
        settings,
        format: settings.format(),
        album,
        paint: settings.paint(),
        origins: &origins,
        is_lone,
        threads,
        progress,
    };

    let turnstile = Turnstile::new(&mut output, &meter);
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
            let (mut page, start) = (turnstile.page(ticket), Instant::now());
            items
                .iter()
                .filter(|item| shard.owns(item.index as u64))
                .take_while(|_| !album.is_some_and(Album::is_overfull))
                .for_each(|item| {
                    tally.add(Job::answer(verb, &batch, item, &mut page), 1);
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
    let is_typed = origins.iter().any(|origin| matches!(origin, Origin::StandardInput))
        && std::io::stdin().is_terminal();
    let tally = if is_typed { work() } else { meter.watch(work) }
        .into_iter()
        .fold(Tally::default(), Tally::merge);

    if batch.format == Format::Text && tally.total() > 1 {
        output.write(format!("\n{}\n", tally.summary()).as_bytes());
    }
    let is_cut =
        interrupt::is_stopping() || (verb.is_cut_by_time() && tally.exit() == Exit::Unknown);
    let mut is_whole =
        !is_cut && (tally.has_answer() || tally.total() == 0) && tally.exit() != Exit::Fault;
    if let Some(album) = album.filter(|_| is_whole) {
        is_whole = album.deliver(&mut output)?;
    }
    let ending = output.close(is_whole)?;
    settings.report_output(&ending);
    let exit = if ending == Ending::PipeClosed { tally.exit_of_finished() } else { tally.exit() };
    Ok(ending.conclude(exit))
}
