//! One closed loop, and the cells that it must visit.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{CONNECTION_WEIGHT, apart, breaches, frozen};
use crate::kit::deduction::Insight;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::prelude::*;

/// Players follow a line without thinking of it as a rule, and a pattern needs that several times.
pub(super) const LINE_GOES_ON_WEIGHT: u32 = 2;

/// The genre's lines form one loop.
pub(crate) struct SingleLoop {
    /// Of seeing that a loop would close early.
    pub(crate) weight: u32,
    /// Whether it runs between cells, avoids walls, and has so little room that a search gains nothing by knowing
    /// what lies inside it.
    pub(crate) is_hemmed_in: bool,
}

impl SingleLoop {
    pub(crate) const USUAL: Self = Self { weight: CONNECTION_WEIGHT, is_hemmed_in: false };
    pub(crate) const HEMMED_IN: Self = Self { is_hemmed_in: true, ..Self::USUAL };
}

/// So many of `edges` are 1 as `counts` allows.
fn degree(edges: &[Int], counts: &[i64]) -> Constraint {
    let rows = edges.iter().map(|_| 0..=1).multi_cartesian_product();
    Constraint::table(edges.iter().copied(), rows.filter(|row| counts.contains(&row.iter().sum())))
}

impl Filled<'_> {
    /// Checks that a line which reaches a point goes on in just one direction.
    pub(super) fn line_goes_on(self, point: usize) -> Checked {
        let (language, points) = (self.language, self.site.points(self.board.size));
        let place = || self.board.point_name(self.site, point, language);
        let sentence = match self.total(points.edges_at(point)).into_inner() {
            (1, 1) => tr!(language, "the line ends at {place}", place = place()),
            (3.., _) => {
                tr!(language, "the line branches or crosses itself at {place}", place = place())
            }
            _ => return Ok(()),
        };
        self.fails(sentence, points.edges_at(point).filter(|&edge| self.is_on(edge)))
    }
}

impl Rule for SingleLoop {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The lines form one loop that never crosses or touches itself.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&LINES);
        let site = board.layer(&LINES).0.site;
        let points = site.points(board.size);
        for point in points.cells() {
            parts.relate(
                points.edges_at(point),
                (),
                |(), model, edges| model.require(degree(edges, &[0, 2])),
                |language| {
                    let place = board.point_name(site, point, language);
                    let sentence = tr!(language, "the loop cannot end or branch at {place}", place);
                    Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT)
                },
            );
        }
        parts.relate(0..points.edge_count(), points, super::lines::require_joined, |language| {
            Wording::new(tr!(language, "all the lines must join into one loop"))
                .weighing(self.weight)
        });
        parts.seen_as(|language| {
            Insight::Breach(Box::new(move |lines| {
                let edges = points.edges().zip(lines).map(|((a, b), &it)| (a, b, it)).collect_vec();
                let name = |point| board.point_name(site, point, language);
                breaches::closed_early(points.area(), &edges, name, language)
                    .or_else(|| breaches::edges_cut_off(points.area(), &edges, name, language))
            }))
        });
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (layer, edges) = board.layer(&LINES);
        frozen::single_loop(layer.site.points(board.size), model, &answer[edges]);
        Ok(())
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        if !self.is_hemmed_in {
            return self.state(board, model, answer);
        }
        let mut lines = Vec::new();
        for ((a, b), edge) in board.size.edges().zip(&answer[board.layer(&LINES).1]) {
            match board.walls[a] || board.walls[b] {
                true => model.require(edge.is(0)),
                false => lines.push((a, b, edge.is(1))),
            }
        }
        model.require(Constraint::single_loop(lines));
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(&LINES), filled.language);
        let points = filled.site.points(filled.board.size);
        points.cells().try_for_each(|point| filled.line_goes_on(point))?;
        if (0..points.edge_count()).all(|edge| filled.is_off(edge)) {
            return filled.fails(tr!(language, "there is no loop"), []);
        }
        let on_line =
            || points.cells().filter(|&at| points.edges_at(at).any(|edge| filled.is_on(edge)));
        // A closed loop can take in no other line, whatever is open around it.
        let drawn = filled.joined_points(|edge| filled.is_on(edge));
        let ends = on_line().filter(|&at| *filled.total(points.edges_at(at)).start() == 1);
        let unclosed = ends.map(|at| drawn[at]).collect_vec();
        let closed = on_line().find(|&at| !unclosed.contains(&drawn[at]));
        let beside_closed =
            closed.and_then(|first| apart([first].into_iter().chain(on_line()), &drawn));
        let cut_off = || apart(on_line(), &filled.joined_points(|edge| !filled.is_off(edge)));
        let Some(pair) = beside_closed.or_else(cut_off) else { return Ok(()) };
        let [first, second] =
            pair.map(|point| filled.board.point_name(filled.site, point, language));
        let lines = points
            .edges()
            .enumerate()
            .filter(|&(edge, (a, _))| filled.is_on(edge) && drawn[a] == drawn[pair[0]]);
        filled.fails(
            tr!(language, "{first} and {second} are not on one loop", first, second),
            lines.map(|it| it.0),
        )
    }

    fn closed_layer(&self, filled: Filled) -> Option<&'static Layer> {
        let filled = filled.on(&LINES);
        let points = filled.site.points(filled.board.size);
        let degrees = points.cells().map(|at| *filled.total(points.edges_at(at)).start());
        degrees.filter(|&degree| degree > 0).dedup().eq([2]).then_some(&LINES)
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let [only] = board.genre.layers else { return None };
        Some(Loop::random(only.site.points(board.size), draft.random).edges())
    }

    fn vary(&self, draft: &mut Draft, (board, solution): &mut Plan, cell: usize) -> bool {
        let (layer, edges) = board.layer(&LINES);
        let mut path = Loop::along(layer.site.points(board.size), &solution[edges.clone()]);
        path.bend(board.size.locate(cell), draft.random);
        solution[edges].copy_from_slice(&path.edges());
        true
    }
}

/// The loop passes through each such cell that has no clue, and through no other cell.
pub(crate) struct LoopVisits(pub(crate) Thing);

impl Rule for LoopVisits {
    fn sentence(&self, language: Language) -> String {
        let things = language.text(self.0.plural);
        tr!(
            language,
            "The loop passes through all the {things} that have no clue, and through no other cell.",
            things
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size, value) = (parts.board, parts.board.size, i64::from(self.0.value));
        let [cells, lines] = [self.0.layer, &LINES].map(|layer| board.layer(layer).1.start);
        for cell in size.cells() {
            let edges = size.edges_at(cell).map(|edge| lines + edge);
            if board.mark(cell).is_some() {
                edges.for_each(|edge| parts.fix(edge, 0, Place::Cell(cell)));
                continue;
            }
            let state = |&value: &i64, model: &mut Model, own: &[Int]| {
                let (is_visited, edges) =
                    (own[0].is(value), own[1..].iter().map(|edge| edge.is(1)));
                edges.clone().for_each(|edge| model.require(Constraint::any([!edge, is_visited])));
                // A line that comes in goes out again, so no one edge is enough.
                for left_out in 0..own.len().max(2) - 1 {
                    let others =
                        edges.clone().enumerate().filter(|it| it.0 != left_out).map(|it| it.1);
                    model.require(Constraint::any(others.chain([!is_visited])));
                }
            };
            parts.relate([cells + cell].into_iter().chain(edges), value, state, |language| {
                let (place, things) = (size.name(cell), language.text(self.0.plural));
                let sentence = tr!(
                    language,
                    "{place} is either among the {things} and on the loop, or neither",
                    place,
                    things
                );
                Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT + 1)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (cells, lines, language) =
            (filled.on(self.0.layer), filled.on(&LINES), filled.language);
        let (board, size) = (filled.board, filled.board.size);
        for cell in size.cells() {
            let (least, most) = lines.total(size.edges_at(cell)).into_inner();
            let is_free = board.mark(cell).is_none();
            if least > 0 && !(is_free && cells.may_have(cell, self.0.value)) {
                return cells.fails(
                    tr!(language, "the loop cannot enter {cell}", cell = size.name(cell)),
                    [cell],
                );
            } else if most < 2 && is_free && cells.has(cell, self.0.value) {
                return cells.fails(
                    tr!(language, "the loop does not pass through {cell}", cell = size.name(cell)),
                    [cell],
                );
            }
        }
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let mut plan = (board.clone(), vec![self.0.value; board.variables()]);
        let edges = Loop::random(board.size, draft.random).edges();
        plan.1[board.layer(&LINES).1].copy_from_slice(&edges);
        self.fill_gaps(draft, &mut plan);
        *board = plan.0;
        Some(plan.1)
    }

    /// The loop bends, a clue in line with the cell is told anew, or the cell is filled anew. Clues must stay few.
    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        let (old, cells_per_clue) = (plan.clone(), if draft.is_easy() { 5 } else { 6 });
        if draft.random.random() {
            SingleLoop::USUAL.vary(draft, plan, cell);
        } else if draft.random.random_ratio(1, 4) {
            let in_line = Direction::ALL.into_iter().flat_map(|way| old.0.size.ray(cell, way));
            let clue = in_line.filter(|&it| old.0.mark(it).is_some()).choose(draft.random);
            clue.into_iter().for_each(|it| plan.0.remove(Place::Cell(it)));
        } else {
            plan.0.clues.remove(&Place::Cell(cell));
            plan.1[plan.0.layer(self.0.layer).1.start + cell] = self.0.value;
        }
        self.fill_gaps(draft, plan);
        if plan.0.clues.len() > old.0.clues.len().max(draft.size().area() / cells_per_clue) {
            *plan = old;
        }
        true
    }
}

impl LoopVisits {
    /// Clears the cells of the loop. Each other cell that is still to be visited gets the other value, or else a
    /// clue, as it must beside another such cell.
    fn fill_gaps(&self, draft: &mut Draft, (board, solution): &mut Plan) {
        let (size, value) = (board.size, self.0.value);
        let [cells, lines] = [self.0.layer, &LINES].map(|layer| board.layer(layer).1.start);
        for cell in draft.shuffled(size.cells()) {
            if size.edges_at(cell).any(|edge| solution[lines + edge] == 1) {
                board.clues.remove(&Place::Cell(cell));
                solution[cells + cell] = value;
            } else if solution[cells + cell] == value && board.mark(cell).is_none() {
                let is_apart = size.neighbours(cell).all(|next| solution[cells + next] == value);
                match is_apart && draft.random.random_ratio(3, 4) {
                    true => solution[cells + cell] = 1 - value,
                    false => board.put(Place::Cell(cell), Mark::Unknown),
                }
            }
        }
    }
}
