//! N-queens on the native engine.

use super::Row;
use super::sat_queens::is_placement;
use crate::contender::Contender;
use crate::race::Race;
use crate::repeat::Repeat;

pub(super) fn rows() -> Vec<Row> {
    let count = |threads| Contender::puzzlesat(&format!("count queens 16 --threads {threads}"));
    let growth = |options: &'static str| {
        let place = move |size| {
            Contender::puzzlesat(&format!(
                "solve queens --threads 1 {options} --format line {size}"
            ))
            .repeating(Repeat::Argument)
            .tested(move |output| is_placement(output, size))
        };
        move |_: &_| {
            Ok(Race::of(place(1_000_000)).against(place(100_000).named("a tenth of the size")))
        }
    };
    vec![
        Row::new("Count 16 queens, one thread", move |_| {
            Ok(Race::of(count(1))
                .against(Contender::baseline("bit-masks 16").named("plain bit masks")))
        }),
        Row::new("Count 16 queens, two threads", move |_| {
            Ok(Race::of(count(2)).against(count(1).named("one thread")))
        }),
        Row::new("Place a million queens", growth("")),
        Row::new("Place a million queens at random", growth("--seed 1")),
    ]
}
