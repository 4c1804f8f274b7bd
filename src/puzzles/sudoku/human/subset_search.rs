//! The search that subsets and fish share: N sets that have only N members between them.

use super::pencil_marks::{Cells, PencilMarks, members};

/// Nine sets of up to nine members.
pub(super) type Table = [u16; 9];

/// Calls `accept` with each choice of `size` sets whose union has `size` members, and with that union,
/// until it returns something. Sets of one member are singles, and are skipped.
pub(super) fn find<T>(
    table: &Table,
    size: u32,
    mut accept: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let is_usable = |&index: &usize| (2..=size).contains(&table[index].count_ones());
    let usable = (0..9).filter(is_usable).map(|index| 1 << index).sum();
    extend(table, size, usable, (0, 0), &mut accept)
}

fn extend<T>(
    table: &Table,
    size: u32,
    usable: u16,
    (chosen, union): (u16, u16),
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if (chosen | usable).count_ones() < size || union.count_ones() > size {
        return None;
    } else if chosen.count_ones() == size {
        return if union.count_ones() == size { accept(chosen, union) } else { None };
    }
    members(usable).find_map(|index| {
        let extended = (chosen | 1 << index, union | table[index]);
        extend(table, size, usable & !1 << index, extended, accept)
    })
}

pub(super) fn transposed(table: &Table) -> Table {
    let mut other = [0; 9];
    for (index, &set) in table.iter().enumerate() {
        members(set).for_each(|member| other[member] |= 1 << index);
    }
    other
}

/// The options of each cell of a house.
pub(super) fn options_by_position(marks: &PencilMarks, house: usize) -> Table {
    std::array::from_fn(|position| marks.options[cell_at(house, position)])
}

pub(super) fn cells_at(house: usize, positions: u16) -> Cells {
    members(positions).map(|position| 1 << cell_at(house, position)).sum()
}

fn cell_at(house: usize, position: usize) -> usize {
    match (house / 9, house % 9) {
        (0, row) => row * 9 + position,
        (1, column) => position * 9 + column,
        (_, block) => block / 3 * 27 + block % 3 * 3 + position / 3 * 9 + position % 3,
    }
}
