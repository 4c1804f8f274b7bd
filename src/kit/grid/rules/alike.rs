//! Cells of a region that are shaded together or not at all.

use crate::kit::grid::prelude::*;

pub(crate) enum Alike {
    /// All the cells of each region.
    InRegions,
    /// The cells that a half turn of their region exchanges. The turn must leave the region in its place.
    UnderHalfTurn,
}

/// Whether a half turn leaves some cells, which ascend, in their place.
fn is_point_symmetric(size: Size, cells: &[usize]) -> bool {
    let doubled_centre = |(&a, &b)| {
        let (a, b) = (size.locate(a), size.locate(b));
        (a.0 + b.0, a.1 + b.1)
    };
    cells.iter().zip(cells.iter().rev()).map(doubled_centre).all_equal()
}

impl Alike {
    /// The cells of a region that go together, or `None` if it has no shape for that.
    fn groups(&self, size: Size, region: &[usize]) -> Option<Vec<Vec<usize>>> {
        let opposite = |at: usize| vec![region[at], region[region.len() - 1 - at]];
        match self {
            Self::InRegions => Some(Vec::from_iter((region.len() > 1).then(|| region.to_vec()))),
            Self::UnderHalfTurn => is_point_symmetric(size, region)
                .then(|| (0..region.len() / 2).map(opposite).collect()),
        }
    }

    /// A region that is itself a clue counts only while that clue is there.
    fn regions(board: &Board) -> Vec<Vec<usize>> {
        match board.kind(Place::Region(0)).is_everywhere {
            true => board.marked_regions().map(|it| it.1).collect(),
            false => board.region_cells(),
        }
    }
}

fn require_equal(_: &(), model: &mut Model, cells: &[Int]) {
    for pair in cells.windows(2) {
        model.require(Constraint::any([pair[0].is(0), pair[1].is(1)]));
        model.require(Constraint::any([pair[0].is(1), pair[1].is(0)]));
    }
}

fn lopsided(place: String, language: Language) -> String {
    tr!(language, "{place} has no shape that a half turn keeps", place)
}

impl Rule for Alike {
    fn sentence(&self, language: Language) -> String {
        match self {
            Self::InRegions => tr!(language, "Each region is all shaded or all white."),
            Self::UnderHalfTurn => {
                tr!(language, "Each region looks the same after a half turn, shading and all.")
            }
        }
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&SHADING);
        for region in Self::regions(board) {
            let place = |language| board.region_at(region[0], language);
            let Some(groups) = self.groups(board.size, &region) else {
                parts.count([], 1, 1..=1, |it| Wording::new(lopsided(place(it), it)));
                continue;
            };
            for group in groups {
                parts.relate(group, (), require_equal, |language| {
                    let place = place(language);
                    let sentence = match self {
                        Self::InRegions => tr!(language, "{place} is all of one colour", place),
                        _ => tr!(language, "{place} looks the same after a half turn", place),
                    };
                    Wording::new(sentence).at(place).weighing(2)
                });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        for region in Self::regions(board) {
            let place = || board.region_at(region[0], language);
            let Some(groups) = self.groups(board.size, &region) else {
                return filled.fails(lopsided(place(), language), region);
            };
            for group in groups {
                let find = |value| group.iter().copied().find(|&cell| filled.has(cell, value));
                if let (Some(shaded), Some(white)) = (find(1), find(0)) {
                    let [shaded, white] = [shaded, white].map(|cell| board.size.name(cell));
                    let sentence = tr!(
                        language,
                        "{shaded} is shaded and {white} is white, but {place} needs them alike",
                        shaded,
                        white,
                        place = place()
                    );
                    return filled.fails(sentence, group);
                }
            }
        }
        Ok(())
    }

    /// A cell or two change, each with those that go with it.
    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        let old = plan.1.clone();
        draft.nudge(plan, cell);
        let (board, solution) = plan;
        for region in board.region_cells() {
            for group in self.groups(board.size, &region).unwrap_or_default() {
                if group.iter().any(|&it| solution[it] != old[it]) {
                    group.iter().for_each(|&it| solution[it] = 1 - old[it]);
                }
            }
        }
        true
    }
}

#[test]
fn a_half_turn_must_keep_rows_and_columns_apart() {
    let size = Size::square(3);
    assert!(is_point_symmetric(size, &[0, 1, 4, 5]));
    // These numbers are evenly spaced, but the row ends between them.
    assert!(!is_point_symmetric(size, &[1, 2, 3]));
    assert!(!is_point_symmetric(size, &[0, 1, 3]));
}
