//! Clues at the ends and the bends of regions that are Ls.

use super::part::{IsBorder, RegionPart, exactly};
use super::sheet::{BORDER, JOINED, Lattice, Sheet};
use crate::base::language::message;
use crate::kit::grid::BORDERS;
use crate::kit::grid::prelude::*;

/// A circle without a number.
pub(crate) const BARE_CIRCLE: Mark = Mark::Letter('o');

/// An arrow is at an end and points along its arm. A circle is at a bend, and its number is the region's size.
pub(crate) struct EndsAndBends;

/// Each clue's cell, with the index of its direction if it is an arrow.
fn clues(board: &Board) -> impl Iterator<Item = (usize, Option<usize>)> {
    let told = board.marked_cells().filter(|it| *it.1 != Mark::Unknown);
    told.map(|(cell, mark)| (cell, mark.direction().map(|way| way as usize)))
}

fn name(board: &Board, cell: usize, way: Option<usize>, language: Language) -> String {
    match (way, board.number(Place::Cell(cell))) {
        (Some(_), _) => tr!(language, "the arrow at {cell}", cell = board.size.name(cell)),
        (_, None) => tr!(language, "the circle at {cell}", cell = board.size.name(cell)),
        _ => board.cell_clue_name(cell, language),
    }
}

/// For each direction, the edges that an arm could cross, nearest first. With a number, one more must stop it.
fn rays(lattice: &Lattice, bend: usize, area: Option<u32>) -> [Vec<usize>; 4] {
    [0, 1, 2, 3].map(|way| {
        let sides = std::iter::successors(Some(lattice.sides[bend][way]), |it| {
            Some(lattice.sides[it.next][way])
        });
        let edges = sides.map(|it| it.edge).take_while(|&edge| edge != lattice.outline);
        edges.take(area.map_or(1, |area| area as usize - 1)).collect()
    })
}

fn require_bend(model: &mut Model, rays: &[Vec<usize>; 4], area: Option<u32>, is_border: IsBorder) {
    for axis in rays.chunks(2) {
        model.require(exactly(
            1,
            axis.iter().filter_map(|it| Some(!is_border(*it.first()?)?)).collect(),
        ));
    }
    let (Some(area), mut reached) = (area, Vec::new()) else { return };
    for ray in rays {
        let mut last = None;
        for is_joined in ray.iter().filter_map(|&edge| Some(!is_border(edge)?)) {
            last = Some(last.map_or(is_joined, |last| model.condition(is_joined & last)));
            reached.extend(last);
        }
    }
    model.require(exactly(area as usize - 1, reached));
}

fn may_bend(sheet: &Sheet, rays: &[Vec<usize>; 4], area: Option<u32>) -> bool {
    let may_stop = |way: usize, length: usize| {
        rays[way].get(length).is_none_or(|&it| sheet.get(it) & BORDER != 0)
    };
    let may_end = |way: usize, length: usize| {
        let is_open = |edges: &[usize]| edges.iter().all(|&it| sheet.get(it) & JOINED != 0);
        may_stop(way ^ 1, 0)
            && may_stop(way, length)
            && rays[way].get(..length).is_some_and(is_open)
    };
    let arms = area.unwrap_or(3) as usize - 1;
    (1..arms).any(|up| {
        (may_end(0, up) || may_end(1, up)) && (may_end(2, arms - up) || may_end(3, arms - up))
    })
}

impl Rule for EndsAndBends {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "An arrow is at an end of an L, and points towards its bend. A circle is at a bend, and a number in it says how many cells the L has."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, lattice) = (parts.on(&BORDERS), Lattice::of(parts.board));
        for (root, way) in clues(board) {
            let area = board.number(Place::Cell(root));
            let rays = rays(&lattice, root, area);
            let (mut edges, own) = (rays.concat(), rays.clone());
            edges.sort_unstable();
            let part = match way {
                Some(way) => RegionPart {
                    root,
                    edges,
                    state: Box::new(move |model, is_border| {
                        for (at, ray) in own.iter().enumerate() {
                            let joined =
                                ray.iter().filter_map(|&edge| Some(!is_border(edge)?)).collect();
                            model.require(exactly((at == way).into(), joined));
                        }
                    }),
                    fits: Box::new(move |sheet| {
                        (0..4).all(|at| {
                            sheet.may_be(root, at, if at == way { JOINED } else { BORDER })
                        })
                    }),
                },
                None => RegionPart {
                    root,
                    edges,
                    state: Box::new(move |model, is_border| {
                        require_bend(model, &own, area, is_border)
                    }),
                    fits: Box::new(move |sheet| may_bend(sheet, &rays, area)),
                },
            };
            let (weight, sentence) = match (way, area) {
                (Some(_), _) => (3, message!("{place} is an end of an L, and points along it")),
                (_, None) => (4, message!("an L bends at {place}")),
                _ => (6, message!("an L of {cells} bends at {place}")),
            };
            part.add(parts, &lattice, weight, &|language| {
                let (place, cells) =
                    (name(board, root, way, language), language.counted(area.unwrap_or(0), "cell"));
                Wording::new(language.fill(sentence, &[("place", &place), ("cells", &cells)]))
                    .at(place)
            });
            parts.credit(Place::Cell(root));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&BORDERS), filled.board, filled.language);
        for (cell, way) in clues(board) {
            let may_have = |at: usize, value| {
                let edge = board.size.edge(cell, Direction::ALL[at]);
                edge.map_or(value == 1, |edge| filled.may_have(edge, value))
            };
            let may_leave = |at: usize| may_have(at, 0) && may_have(at ^ 1, 1);
            let sentence = match way {
                Some(way) if !(may_leave(way) && may_have(way ^ 2, 1) && may_have(way ^ 3, 1)) => {
                    message!("{place} does not point along an L from its end")
                }
                None if ![0, 2].into_iter().all(|at| may_leave(at) || may_leave(at + 1)) => {
                    message!("no L bends at {place}")
                }
                _ => continue,
            };
            let sentence = language.fill(sentence, &[("place", &name(board, cell, way, language))]);
            return filled.fails_clue(Place::Cell(cell), sentence, []);
        }
        filled.check_areas(&|area| area.count_by_numbers(area.cells.len(), "cell"))
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let (size, mut clues) = (solution.board.size, Vec::new());
        for cells in solution.rooms() {
            for &cell in &cells {
                let is_inside = |way| size.step(cell, way).is_some_and(|it| cells.contains(&it));
                let marks = match Direction::ALL.into_iter().positions(is_inside).collect_vec()[..]
                {
                    [way] => vec![Mark::Pointer(Direction::ALL[way])],
                    [0 | 1, 2 | 3] => vec![BARE_CIRCLE, Mark::Number(cells.len() as u32)],
                    _ => continue,
                };
                clues.extend(marks.into_iter().map(|mark| (Place::Cell(cell), mark)));
            }
        }
        clues
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        filled.met_sizes(1)
    }
}
