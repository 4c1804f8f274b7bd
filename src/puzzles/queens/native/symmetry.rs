//! The eight images of a solution under rotation and reflection. The least of them is its canonical form.

use crate::solver::search::Solution;

/// Each image, as its columns row by row. `transposed` has each column's row.
fn images<'a>(
    solution: &'a [u32],
    transposed: &'a [u32],
) -> impl Iterator<Item = impl Iterator<Item = u32> + 'a> {
    let size = solution.len();
    (0..8).map(move |image| {
        let board = if image & 4 == 0 { solution } else { transposed };
        let column = move |row: usize| board[if image & 2 == 0 { row } else { size - 1 - row }];
        (0..size)
            .map(column)
            .map(move |column| if image & 1 == 0 { column } else { size as u32 + 1 - column })
    })
}

fn transpose(solution: &[u32], transposed: &mut [u32]) {
    (1..).zip(solution).for_each(|(row, &column)| transposed[column as usize - 1] = row);
}

pub(super) fn canonical(solution: &[u32]) -> Solution {
    let mut transposed = solution.to_vec();
    transpose(solution, &mut transposed);
    images(solution, &transposed).map(Vec::from_iter).min().unwrap_or_default()
}

/// The number of different images if `solution` is canonical, and otherwise `None`. It has at most 64 rows.
pub(super) fn class_size(solution: &[u32]) -> Option<u64> {
    let mut transposed = [0; 64];
    transpose(solution, &mut transposed);
    let mut equal = 0;
    for order in images(solution, &transposed).map(|image| image.cmp(solution.iter().copied())) {
        equal += u64::from(order.is_eq());
        if order.is_lt() {
            return None;
        }
    }
    Some(8 / equal)
}
