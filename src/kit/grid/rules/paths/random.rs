//! Random paths for a new puzzle.

use rand::RngExt;

use crate::kit::family::Random;
use crate::kit::grid::prelude::*;

/// Fills the grid with paths that never run beside themselves, since those could be cut short. An end takes over
/// a neighbouring path up to the cell that it touches, and what is left of that path goes on alone.
pub(super) fn random_paths(size: Size, random: &mut Random) -> Vec<Vec<usize>> {
    let (mut paths, mut owners) =
        (size.cells().map(|cell| vec![cell]).collect_vec(), size.cells().collect_vec());
    let cost = |path: &[usize]| [0, 12, 8, 3].get(path.len()).copied().unwrap_or(2);
    for _ in 0..300 * size.area() {
        let (end, way) =
            (random.random_range(size.cells()), Direction::ALL[random.random_range(0..4)]);
        let Some(next) = size.step(end, way).filter(|&next| owners[next] != owners[end]) else {
            continue;
        };
        let (own, other) = (owners[end], owners[next]);
        if paths[own][0] == end {
            paths[own].reverse();
        } else if paths[own].last() != Some(&end) {
            continue;
        }
        if random.random() {
            paths[other].reverse();
        }
        let (left, taken) =
            paths[other].split_at(paths[other].iter().position(|&it| it == next).unwrap_or(0));
        let taken = if left.is_empty() && random.random() { &taken[..1] } else { taken };
        let left = if left.is_empty() { &paths[other][taken.len()..] } else { left };
        let contacts =
            taken.iter().flat_map(|&cell| size.neighbours(cell)).filter(|&it| owners[it] == own);
        let (longer, left) = ([&paths[own][..], taken].concat(), left.to_vec());
        let rise = (cost(&longer) + cost(&left)) - (cost(&paths[own]) + cost(&paths[other]));
        if contacts.count() == 1 && (rise <= 0 || random.random_bool(0.3f64.powi(rise))) {
            longer.iter().for_each(|&cell| owners[cell] = own);
            (paths[own], paths[other]) = (longer, left);
        }
    }
    paths.retain(|path| !path.is_empty());
    paths
}
