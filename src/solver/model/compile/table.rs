//! Some variables take their values from one row of a table.

use crate::solver::sat::{Cnf, Lit};

/// `columns` holds each variable's values, ascending, with their literals.
pub(super) fn require(cnf: &mut Cnf, guard: Lit, columns: &[Vec<(i64, Lit)>], rows: &[Vec<i64>]) {
    // For each value of each variable, the literals of which one must be true for it to be used.
    let mut supports: Vec<Vec<Vec<Lit>>> =
        columns.iter().map(|column| vec![Vec::new(); column.len()]).collect();

    let mut has_row = false;
    for places in rows.iter().filter_map(|row| places(columns, row)) {
        has_row = true;
        if let [a, b] = places[..] {
            // Two variables support each other directly.
            supports[0][a].push(columns[1][b].1);
            supports[1][b].push(columns[0][a].1);
            continue;
        }
        let is_chosen = cnf.fresh();
        for (column, place) in places.into_iter().enumerate() {
            cnf.add([!is_chosen, columns[column][place].1]);
            supports[column][place].push(is_chosen);
        }
    }
    if !has_row {
        return cnf.add([!guard]);
    }
    for (&(_, lit), support) in columns.iter().flatten().zip(supports.into_iter().flatten()) {
        cnf.implies_any(lit, support.into_iter().chain([!guard]));
    }
}

/// The variables take no row of the table.
pub(super) fn forbid(cnf: &mut Cnf, guard: Lit, columns: &[Vec<(i64, Lit)>], rows: &[Vec<i64>]) {
    for places in rows.iter().filter_map(|row| places(columns, row)) {
        cnf.implies_any(guard, columns.iter().zip(places).map(|(column, at)| !column[at].1));
    }
}

/// Where each value of `row` stands in its column, unless one is outside its variable's domain.
fn places(columns: &[Vec<(i64, Lit)>], row: &[i64]) -> Option<Vec<usize>> {
    let locate = |(column, value): (&Vec<(i64, Lit)>, &i64)| {
        column.binary_search_by_key(value, |option| option.0).ok()
    };
    columns.iter().zip(row).map(locate).collect()
}
