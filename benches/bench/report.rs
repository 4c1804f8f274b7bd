//! The Markdown table, printed a row at a time.

use itertools::Itertools;

use crate::Options;
use crate::launch::Cost;
use crate::race::Outcome;

pub(crate) fn heading() {
    println!("| Job | Time | Memory | Against | Its time | Its memory | Ratio |");
    println!("|---|--:|--:|---|--:|--:|--:|");
}

/// A line for each peer. The first of `results` is ours.
pub(crate) fn row(title: &str, results: &[(String, Outcome)], options: &Options) {
    let [(_, ours), peers @ ..] = results else { return };
    let start = format!("| {title} | {}", time_and_memory(ours, options));
    if peers.is_empty() {
        println!("{start} | | | | |");
    }
    for (name, peer) in peers {
        let ratio = ratio(ours, peer, options);
        println!("{start} | {name} | {} | {ratio} |", time_and_memory(peer, options));
    }
}

pub(crate) fn failure(title: &str, cause: &str) {
    println!("| {title} | | | **Failed:** {} | | | |", cause.replace('|', "\\|"));
}

pub(crate) fn footing(options: &Options) {
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpuinfo.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    println!(
        "\nWall time and peak memory of the whole process. A number in brackets is how many \
         copies of the input a run was given, and the time is then for one. The ratio is its time over ours: \
         the median of {} interleaved runs, unless a job says otherwise.\n\n\
         Hardware: {}, {} threads, {} {}.",
        options.runs,
        model.map_or("an unknown processor", |model| model.1.trim()),
        std::thread::available_parallelism().map_or(1, usize::from),
        std::env::consts::OS,
        std::env::consts::ARCH,
    );
}

fn time_and_memory(outcome: &Outcome, options: &Options) -> String {
    match outcome {
        Outcome::NotInstalled => "not installed |".to_owned(),
        Outcome::OutOfTime => format!("over {} s |", options.timeout),
        Outcome::Finished(costs) => {
            let peak = costs.iter().filter_map(|cost| cost.peak_bytes).max();
            let memory = peak.map(|bytes| format!("{:.1} MB", bytes as f64 / 1e6));
            format!("{} | {}", time(costs), memory.unwrap_or_default())
        }
    }
}

fn time(costs: &[Cost]) -> String {
    match (seconds(costs), costs[0].copies) {
        (seconds, 1) => format!("{} s", three_figures(seconds)),
        (seconds, copies) => format!("{} ms ({copies})", three_figures(seconds * 1e3)),
    }
}

fn ratio(ours: &Outcome, peer: &Outcome, options: &Options) -> String {
    let timeout = options.timeout as f64;
    let (bound, ratio) = match (ours, peer) {
        (Outcome::Finished(ours), Outcome::Finished(peer)) => {
            ("", median(ours.iter().zip(peer).map(|(ours, peer)| peer.seconds / ours.seconds)))
        }
        (Outcome::Finished(ours), Outcome::OutOfTime) => ("over ", timeout / seconds(ours)),
        (Outcome::OutOfTime, Outcome::Finished(peer)) => ("under ", seconds(peer) / timeout),
        _ => return String::new(),
    };
    format!("{bound}{}x", three_figures(ratio))
}

fn seconds(costs: &[Cost]) -> f64 {
    median(costs.iter().map(|cost| cost.seconds))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted[sorted.len() / 2].midpoint(sorted[(sorted.len() - 1) / 2])
}

fn three_figures(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}
