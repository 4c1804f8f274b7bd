//! N-queens on the SAT engine.

use itertools::Itertools;

use super::Row;
use crate::contender::Contender;
use crate::race::Race;

pub(super) fn rows() -> Vec<Row> {
    vec![
        Row::new("Count 12 queens, SAT, one thread", |_| {
            let plain = Contender::baseline("blocking-loop 12").named("plain blocking loop");
            Ok(Race::of(count(1)).against(plain))
        }),
        Row::new("Count 12 queens, SAT, two threads", |_| {
            Ok(Race::of(count(2)).against(count(1).named("one thread")))
        }),
        Row::new("Place 500 queens, SAT", |_| {
            let place = Contender::puzzlesat("solve queens 500 --engine sat");
            Ok(Race::of(place.tested(|output| is_placement(output, 500))))
        }),
    ]
}

fn count(threads: usize) -> Contender {
    Contender::puzzlesat(&format!("count queens 12 --engine sat --threads {threads}"))
}

pub(super) fn is_placement(output: &str, size: i64) -> bool {
    let columns = output.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect_vec();
    let is_safe = |slope: i64| (0..).zip(&columns).map(|(row, at)| at + slope * row).all_unique();
    columns.iter().copied().sorted().eq(1..=size) && is_safe(1) && is_safe(-1)
}
