//! Where a hint's supposition cuts something off, or closes a loop too soon.

use itertools::Itertools;

use crate::base::language::{Language, tr};
use crate::base::union_find::UnionFind;
use crate::kit::deduction::{Domain, Remark, only};

/// Two points, and what the line or the bridge between them can still be. Nothing is 0.
pub(crate) type Edge = (usize, usize, Domain);

/// For each of so many `points`, one that stands for all that `pairs` join it to.
fn parts(points: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut joined = UnionFind::new(points);
    pairs.for_each(|(a, b)| _ = joined.join(a, b));
    (0..points).map(|point| joined.root(point)).collect()
}

/// That the smallest group of `members` is cut off from the largest, if `pairs` do not join them all.
pub(super) fn cut_off(
    points: usize,
    pairs: impl Iterator<Item = (usize, usize)>,
    members: &[usize],
    name: impl Fn(usize) -> String,
    language: Language,
) -> Option<Remark> {
    let (parts, mut sizes) = (parts(points, pairs), vec![0; points]);
    members.iter().for_each(|&member| sizes[parts[member]] += 1);
    let &one = members.iter().min_by_key(|&&member| sizes[parts[member]])?;
    let others = members.iter().rev().filter(|&&member| parts[member] != parts[one]);
    let &other = others.max_by_key(|&&member| sizes[parts[member]])?;
    let clause =
        tr!(language, "{one} is cut off from {other}", one = name(one), other = name(other));
    Some(Remark { technique: "cut off", clause })
}

/// The ends of the edges that are certain, once for each.
fn ends(edges: &[Edge]) -> Vec<usize> {
    edges.iter().filter(|edge| edge.2 & only(0) == 0).flat_map(|&(a, b, _)| [a, b]).collect()
}

/// That some of the edges which are certain can no longer reach the others.
pub(crate) fn edges_cut_off(
    points: usize,
    edges: &[Edge],
    name: impl Fn(usize) -> String,
    language: Language,
) -> Option<Remark> {
    let possible = edges.iter().filter(|edge| edge.2 != only(0)).map(|&(a, b, _)| (a, b));
    cut_off(points, possible, &ends(edges), name, language)
}

/// That some lines form a loop, which leaves others out.
pub(super) fn closed_early(
    points: usize,
    edges: &[Edge],
    name: impl Fn(usize) -> String,
    language: Language,
) -> Option<Remark> {
    let ends = ends(edges);
    let parts = parts(points, ends.iter().copied().tuples());
    let (mut degrees, mut is_open) = (vec![0; points], vec![false; points]);
    ends.iter().for_each(|&point| degrees[point] += 1);
    ends.iter().for_each(|&point| is_open[parts[point]] |= degrees[point] != 2);
    let &one = ends.iter().find(|&&point| !is_open[parts[point]])?;
    let &other = ends.iter().find(|&&point| parts[point] != parts[one])?;
    let clause = tr!(
        language,
        "a loop of length {length} closes, without the line at {other}",
        length = ends.iter().filter(|&&point| parts[point] == parts[one]).count() / 2,
        other = name(other)
    );
    Some(Remark { technique: "closed loop", clause })
}
