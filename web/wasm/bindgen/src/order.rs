//! gzip only finds what repeats within 32 kB, so functions that are alike should stand together.

use std::collections::HashMap;

/// Functions are compared by their runs of so many bytes.
const RUN: usize = 6;
/// A run that more functions have is always within reach.
const MOST_OWNERS: usize = 300;
/// About as far as gzip looks back.
const WINDOW: usize = 26_000;

/// Takes the functions' bytes. The next is always the one that has most in common with those just before it.
pub fn by_likeness(codes: &[&[u8]]) -> Vec<usize> {
    let mut owners = HashMap::<_, Vec<usize>>::new();
    for (function, code) in codes.iter().enumerate() {
        for run in code.windows(RUN) {
            let owners = owners.entry(run).or_default();
            if owners.last() != Some(&function) {
                owners.push(function);
            }
        }
    }
    let mut owners =
        Vec::from_iter(owners.into_values().filter(|it| (2..=MOST_OWNERS).contains(&it.len())));
    owners.sort();
    let mut runs = vec![Vec::new(); codes.len()];
    for (run, owners) in owners.iter().enumerate() {
        owners.iter().for_each(|&function| runs[function].push(run));
    }

    let (mut in_window, mut shared) = (vec![0; owners.len()], vec![0.0; codes.len()]);
    let mut count = |function: usize, change: i32, shared: &mut [f64]| {
        for &run in &runs[function] {
            in_window[run] += change;
            if in_window[run] == change.max(0) {
                let worth = f64::from(change) / (owners[run].len() as f64).sqrt();
                owners[run].iter().for_each(|&owner| shared[owner] += worth);
            }
        }
    };
    let weights = Vec::from_iter(codes.iter().map(|code| (code.len() as f64 + 30.0).powf(-0.8)));
    let (mut left, mut order) = (Vec::from_iter(0..codes.len()), Vec::<usize>::new());
    let (mut oldest, mut length) = (0, 0);
    while let Some((at, _)) = left
        .iter()
        .map(|&it| shared[it] * weights[it])
        .enumerate()
        .max_by(|a, b| a.1.total_cmp(&b.1))
    {
        let next = left.swap_remove(at);
        count(next, 1, &mut shared);
        length += codes[next].len();
        while length > WINDOW && oldest < order.len() {
            count(order[oldest], -1, &mut shared);
            length -= codes[order[oldest]].len();
            oldest += 1;
        }
        order.push(next);
    }
    order
}
