//! Which grades can be generated at which sizes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::kit::deduction::Grade;

pub(super) const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Diabolical];

/// For each kind and grade, the least and the greatest of the menu's sizes at which a puzzle comes within a few
/// seconds, as found by trial. A kind that is not here is taken to have all but diabolical ones.
const REACH: &[(&str, [(usize, usize); 4])] = &[
    ("sudoku", [(4, 16), (6, 16), (6, 16), (6, 12)]),
    ("killer", [(4, 9), (4, 9), (6, 9), (9, 9)]),
    ("jigsaw", [(4, 9), (5, 9), (5, 9), (5, 9)]),
    ("diagonal", [(6, 9); 4]),
    ("windoku", [(9, 9); 4]),
    ("anti-knight", [(6, 9), NEVER, (6, 9), (9, 9)]),
    ("thermo", [(6, 9), (9, 9), (6, 9), (9, 9)]),
    ("arrow", [(6, 9); 4]),
    ("kropki", [(6, 9); 4]),
    ("xv", [(6, 9), (6, 9), (6, 9), (9, 9)]),
    ("whisper", [(6, 9); 4]),
    ("renban", [(6, 9); 4]),
    ("greater-than", [(6, 6), (6, 9), (6, 6), (6, 9)]),
    ("sandwich", [(6, 6), (9, 9), (6, 6), NEVER]),
    ("little-killer", [(6, 9), (6, 9), (6, 6), (6, 6)]),
    ("odd", [(6, 9), NEVER, (6, 9), (6, 9)]),
    ("symmetric", [(4, 16), (5, 16), (5, 16), (9, 12)]),
    ("minimal", [(4, 9), (6, 9), (6, 12), (6, 12)]),
    ("minimal variant", [(4, 8), (5, 8), (5, 8), (9, 9)]),
    ("queens", [(5, 12), (6, 12), (8, 12), (9, 12)]),
    ("matchstick", [(1, 3), (1, 3), (1, 3), (2, 3)]),
    ("simple task", [(1, 3), (1, 3), (3, 3), NEVER]),
    ("two moved sticks", [NEVER, (1, 1), (1, 3), (3, 3)]),
    ("cny", [ANY, ANY, NEVER, NEVER]),
    ("change", [(4, 8), (5, 12), (6, 12), NEVER]),
    ("nonogram", [(4, 20), (8, 20), (4, 20), (15, 20)]),
    ("starbattle", [(4, 10), (4, 10), (5, 10), NEVER]),
    ("kakuro", [(4, 12), (4, 12), (4, 12), (9, 12)]),
    ("kenken", [(4, 8), (4, 8), (4, 8), (5, 8)]),
    ("futoshiki", [(4, 7), (4, 7), (4, 7), (5, 7)]),
    ("skyscrapers", [(4, 7), (4, 7), (4, 7), (5, 7)]),
    ("akari", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("slitherlink", [(4, 13), (4, 13), (4, 13), (4, 13)]),
    ("masyu", [(4, 13), (4, 13), (5, 13), (5, 13)]),
    ("hashi", [(5, 14), (5, 14), (5, 14), NEVER]),
    ("tents", [(4, 13), (5, 13), (5, 13), NEVER]),
    ("battleships", [(4, 13), (4, 13), (6, 13), (10, 10)]),
    ("shakashaka", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("slant", [(4, 13), (4, 13), (5, 13), (10, 10)]),
    ("easyasabc", [(4, 7), (5, 7), (4, 7), NEVER]),
    ("hitori", [(4, 10), (4, 10), (4, 10), NEVER]),
    ("nurikabe", [(4, 13), (4, 13), (4, 13), (5, 11)]),
    ("yajilin", [(4, 13), (5, 12), (5, 13), NEVER]),
    ("heyawake", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("lits", [(4, 12), (4, 13), (5, 12), NEVER]),
    ("norinori", [(4, 13), (4, 13), (5, 13), NEVER]),
    ("aqre", [(4, 13), (4, 13), (5, 13), NEVER]),
    ("shimaguni", [(4, 13), (4, 13), (5, 13), NEVER]),
    ("ayeheya", [(4, 13), (4, 13), (5, 13), NEVER]),
    ("nurimaze", [(4, 13), (5, 13), (5, 13), NEVER]),
    ("chocobanana", [(4, 13), (4, 13), (5, 12), NEVER]),
    ("shikaku", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("doublechoco", [(4, 10), (5, 10), (4, 9), NEVER]),
    ("galaxies", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("fivecells", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("sashigane", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("fillomino", [(4, 10), (4, 10), (4, 10), NEVER]),
    ("suguru", [(4, 9), (4, 9), (4, 9), (7, 7)]),
    ("ripple", [(4, 10), (4, 10), (4, 10), (8, 8)]),
    ("hidato", [(4, 10), (4, 10), (4, 10), NEVER]),
    ("dominosa", [(4, 10), (4, 10), (4, 10), (7, 7)]),
    ("pips", [(4, 8), (4, 8), (4, 8), (6, 6)]),
    ("zip", [(4, 9), (5, 9), (5, 9), NEVER]),
    ("simpleloop", [(4, 13), (6, 13), (6, 13), NEVER]),
    ("countryroad", [(4, 12), (4, 13), (4, 13), NEVER]),
    ("moonsun", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("firefly", [(4, 11), (4, 13), (4, 12), NEVER]),
    ("numberlink", [(4, 10), (5, 10), (5, 8), (5, 9)]),
    ("minesweeper", [(4, 13), (5, 13), (5, 13), NEVER]),
    ("kurodoko", [(4, 12), (4, 12), (4, 12), NEVER]),
    ("cave", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("nurimisaki", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("binairo", [(4, 12), (6, 12), (6, 12), NEVER]),
    ("tango", [(4, 8), (4, 8), (4, 8), NEVER]),
    ("yinyang", [(4, 13), (5, 13), (5, 13), NEVER]),
    ("tapa", [(4, 13), (4, 13), (4, 13), NEVER]),
];
const NEVER: (usize, usize) = (1, 0);
const ANY: (usize, usize) = (1, usize::MAX);

/// The sizes at which a kind can be offered with this grade.
pub(crate) fn reach(kind: &str, grade: Grade) -> RangeInclusive<usize> {
    let untried = if grade == Grade::Diabolical { NEVER } else { ANY };
    let known = REACH.iter().find(|entry| entry.0 == kind);
    let (least, most) = known.map_or(untried, |entry| entry.1[grade as usize]);
    least..=most
}

/// Those of `sizes` that each grade can have. A kind without sizes has only the grades within reach.
pub(super) fn sizes_by_grade(kind: &str, sizes: &[usize]) -> BTreeMap<String, Vec<usize>> {
    let mut grades = BTreeMap::new();
    for grade in GRADES {
        let reach = reach(kind, grade);
        if !(sizes.is_empty() && reach.is_empty()) {
            let reached = sizes.iter().copied().filter(|side| reach.contains(side));
            grades.insert(grade.as_str().into(), reached.collect());
        }
    }
    grades
}
