//! One piece of some shapes in each region.

mod sketch;

use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;
use crate::solver::search::Solution;

/// Up to this many cells, a region's statement also says what each placement leaves out.
const SMALL_REGION: usize = 32;

/// The things of each region are one piece, and no two pieces of one shape share a side.
pub(crate) struct Polyominoes {
    pub(crate) thing: Thing,
    /// Each as its name and its rows, such as `("T", "###/.#.")`. All have the same number of cells.
    pub(crate) shapes: &'static [(&'static str, &'static str)],
}

type Offsets = Vec<(isize, isize)>;

/// A shape's number, and the cells that it covers.
type Placement = (usize, Vec<usize>);

/// Each way to turn or mirror some cells, moved so that the first is at the origin.
fn orientations(cells: &[(isize, isize)]) -> Vec<Offsets> {
    let turned = |(is_swapped, down, right): (bool, isize, isize)| {
        let all = cells
            .iter()
            .map(|&(y, x)| if is_swapped { (x * down, y * right) } else { (y * down, x * right) });
        let all = all.sorted().collect_vec();
        all.iter().map(|&(y, x)| (y - all[0].0, x - all[0].1)).collect_vec()
    };
    itertools::iproduct!([false, true], [1, -1], [1, -1]).map(turned).unique().collect()
}

impl Polyominoes {
    /// Each shape's orientations.
    fn oriented(&self) -> Vec<Vec<Offsets>> {
        let cells = |rows: &str| {
            let row = |(y, row): (isize, &str)| {
                row.match_indices('#').map(|(x, _)| (y, x as isize)).collect_vec()
            };
            (0..).zip(rows.split('/')).flat_map(row).collect_vec()
        };
        self.shapes.iter().map(|shape| orientations(&cells(shape.1))).collect()
    }

    fn area(&self) -> usize {
        self.shapes[0].1.matches('#').count()
    }

    fn names(&self, language: Language) -> String {
        language.one_of(self.shapes.iter().map(|shape| shape.0))
    }
}

/// Those within some `cells`, which ascend.
fn placements(size: Size, oriented: &[Vec<Offsets>], cells: &[usize]) -> Vec<Placement> {
    let all =
        oriented.iter().enumerate().flat_map(|(shape, all)| all.iter().map(move |it| (shape, it)));
    let placed = |(&first, (shape, offsets)): (&usize, (usize, &Offsets))| {
        let (row, column) = size.locate(first);
        let cell = |&(y, x): &(isize, isize)| {
            size.get(row.wrapping_add_signed(y), column.wrapping_add_signed(x))
        };
        let inside =
            offsets.iter().map(|offset| cell(offset).filter(|it| cells.binary_search(it).is_ok()));
        Some((shape, inside.collect::<Option<_>>()?))
    };
    cells.iter().cartesian_product(all).filter_map(placed).collect()
}

/// States some regions, each with its cells, and what their pieces may not do to each other. Certificates hold it.
fn require_pieces(
    size: Size,
    oriented: &[Vec<Offsets>],
    model: &mut Model,
    regions: &[Vec<usize>],
    is_covered: &dyn Fn(usize) -> Bool,
) {
    // For each cell, its region and the choices that cover it with each shape.
    let mut covers = std::collections::BTreeMap::new();
    for (region, cells) in regions.iter().enumerate() {
        let placements = placements(size, oriented, cells);
        let choices = placements.iter().map(|_| model.variable(0..=1).is(1)).collect_vec();
        model.require(Sum::of(choices.iter().copied()).equals(1));
        covers.extend(cells.iter().map(|&cell| (cell, (region, vec![Vec::new(); oriented.len()]))));
        for ((shape, own), &choice) in placements.iter().zip(&choices) {
            for &cell in own {
                model.require(Constraint::any([!choice, is_covered(cell)]));
                covers.entry(cell).and_modify(|cover| cover.1[*shape].push(choice));
            }
        }
        for &cell in cells {
            model.require(Constraint::any(
                covers[&cell].1.concat().into_iter().chain([!is_covered(cell)]),
            ));
            if cells.len() <= SMALL_REGION {
                let missing = placements
                    .iter()
                    .zip(&choices)
                    .filter(|it| !it.0.1.contains(&cell))
                    .map(|it| *it.1);
                missing.clone().for_each(|choice| {
                    model.require(Constraint::any([!choice, !is_covered(cell)]))
                });
                model.require(Constraint::any(missing.chain([is_covered(cell)])));
            }
        }
    }
    for (&cell, (region, own)) in &covers {
        let beyond =
            size.neighbours(cell).filter(|&next| next > cell).filter_map(|next| covers.get(&next));
        for (own, others) in
            beyond.filter(|it| it.0 != *region).flat_map(|it| own.iter().zip(&it.1))
        {
            if !own.is_empty() && !others.is_empty() {
                let is_here = model.variable(0..=1).is(1);
                own.iter().for_each(|&choice| model.require(Constraint::any([!choice, is_here])));
                others
                    .iter()
                    .for_each(|&choice| model.require(Constraint::any([!choice, !is_here])));
                model.require(Constraint::any(own.iter().copied().chain([!is_here])));
            }
        }
    }
}

impl Rule for Polyominoes {
    fn sentence(&self, language: Language) -> String {
        let (things, shapes) =
            (language.counted(self.area(), self.thing.noun), self.names(language));
        tr!(
            language,
            "Each region has {things}, which form one piece in the shape of {shapes}. Pieces of the same shape never share a side, however they are turned or mirrored.",
            things,
            shapes
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, value) = (parts.on(self.thing.layer), i64::from(self.thing.value));
        let (all, size) = (board.region_cells(), board.size);
        let alone = (0..all.len()).map(|region| vec![region]);
        let pairs = size
            .edges()
            .map(|(a, b)| [a, b].map(|cell| board.regions[cell]))
            .filter(|[a, b]| a != b);
        let groups = alone.chain(pairs.map(|[a, b]| vec![a.min(b), a.max(b)]).unique());
        for group in
            groups.filter(|all| all.iter().all(|&it| board.clues.contains_key(&Place::Region(it))))
        {
            let (regions, oriented) =
                (group.iter().map(|&it| all[it].clone()).collect_vec(), self.oriented());
            let cells = regions.concat().into_iter().sorted().collect_vec();
            let state = move |model: &mut Model, own: &[Int]| {
                require_pieces(size, &oriented, model, &regions, &|cell| {
                    own[cells.partition_point(|&it| it < cell)].is(value)
                });
            };
            parts.state(
                group.iter().flat_map(|&it| all[it].iter().copied()).sorted(),
                state,
                |language| {
                    let place = language
                        .all_of(group.iter().map(|&it| board.region_at(all[it][0], language)));
                    let (sentence, weight) = match group.len() {
                        1 => (
                            tr!(
                                language,
                                "{place} holds one {shapes}",
                                place,
                                shapes = self.names(language)
                            ),
                            5,
                        ),
                        _ => (
                            tr!(
                                language,
                                "the pieces of {place} cannot touch if they have one shape",
                                place
                            ),
                            12,
                        ),
                    };
                    Wording::new(sentence).at(place).weighing(weight)
                },
            );
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (cells, value) = (&answer[board.layer(self.thing.layer).1], self.thing.value.into());
        let regions = board.marked_regions().map(|it| it.1).collect_vec();
        require_pieces(board.size, &self.oriented(), model, &regions, &|cell| {
            cells[cell].is(value)
        });
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) =
            (filled.on(self.thing.layer), filled.board, filled.language);
        let (size, mut shapes) = (board.size, vec![None; board.size.area()]);
        // A small shape is known by the distances between its cells, however it lies.
        let distances = |cells: Vec<(usize, usize)>| {
            let squared =
                |[a, b]: [&(usize, usize); 2]| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2);
            cells.iter().array_combinations().map(squared).sorted().collect_vec()
        };
        let drawn = |rows: &str| {
            let width = rows.find('/').unwrap_or(rows.len()) + 1;
            distances(rows.match_indices('#').map(|(at, _)| (at / width, at % width)).collect())
        };
        let known = self.shapes.iter().map(|shape| drawn(shape.1)).collect_vec();
        for (place, cells) in board.marked_regions() {
            let name = || board.region_at(cells[0], language);
            filled
                .count(&cells, self.area() as u32, self.thing, name)
                .map_err(|it| filled.of_clue(place, it))?;
            let piece = cells
                .iter()
                .copied()
                .filter(|&cell| filled.has(cell, self.thing.value))
                .collect_vec();
            if piece.len() == self.area() {
                let own = distances(piece.iter().map(|&cell| size.locate(cell)).collect());
                let Some(shape) = known.iter().position(|it| *it == own) else {
                    let (place, shapes) = (name(), self.names(language));
                    return filled.fails(
                        tr!(
                            language,
                            "{place} has no piece in the shape of {shapes}",
                            place,
                            shapes
                        ),
                        piece,
                    );
                };
                piece.into_iter().for_each(|cell| shapes[cell] = Some(shape));
            }
        }
        let is_twin = |&(a, b): &(usize, usize)| {
            shapes[a].is_some() && shapes[a] == shapes[b] && board.regions[a] != board.regions[b]
        };
        let Some((a, b)) = size.edges().find(is_twin) else { return Ok(()) };
        let both = size.cells().filter(|&it| {
            shapes[it].is_some()
                && [a, b].map(|end| board.regions[end]).contains(&board.regions[it])
        });
        let [first, second] = [a, b].map(|cell| size.name(cell));
        filled.fails(
            tr!(
                language,
                "the pieces at {first} and {second} touch, and have the same shape",
                first,
                second
            ),
            both,
        )
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::pieces_and_regions(self, draft, board))
    }
}
