//! Takes away the clues that a puzzle can do without.

use itertools::Itertools;

use super::{Draft, Drafted, Plan};
use crate::base::budget::Halt;
use crate::base::language::Language;
use crate::base::ordering::Order;
use crate::kit::deduction::{Closure, Grade, Part, Rulebook, Trace, those_needed};
use crate::kit::grid::statement::usual_greatest;
use crate::kit::grid::{Board, Content, Home, Mark, Place};
use crate::solver::diagnosis::Fact;

/// The clues that may go, each with a part of the rulebook that goes with it.
type Spares = Vec<(Place, Part)>;

impl Draft<'_> {
    fn is_spare(&self, place: Place) -> bool {
        let kind = self.blank.kind(place);
        // Easy puzzles in print have every clue round the grid.
        let is_wanted = self.is_easy() && place.home() == Home::Outside;
        kind.is_optional
            && (!kind.shapes_grid || kind.thinned.is_some())
            && !is_wanted
            && !self.kept.contains(&place)
            && !self.wanted.unwrap_or(self.blank).clues.contains_key(&place)
    }

    /// A rule may build on the givens that it sees, so the spare ones are kept from it.
    pub(super) fn without_spare_givens(&self, board: &Board) -> Board {
        let mut bare = board.clone();
        bare.clues.retain(|&place, _| place.home() != Home::Given || !self.is_spare(place));
        bare
    }

    pub(super) fn book_with_spares<'b>(
        &self,
        bare: &'b Board,
        board: &Board,
        solution: &[u32],
    ) -> Result<(Rulebook<'b>, Spares), Halt> {
        let (mut book, mut spares) =
            bare.credited_rulebook(usual_greatest(solution), Language::Wordless)?;
        for (variable, value) in board.givens() {
            spares.push((Place::Given(variable), Part::Given(book.givens.len())));
            book.givens.push(Fact::is(board.span(variable)[0], value));
        }
        // One edge stands for a whole bridge, and the others follow from it or have none.
        for (_, edges) in board.layers().filter(|it| matches!(it.0.content, Content::Bridges)) {
            let unnamed = book.unnamed_variables().into_iter().filter(|it| edges.contains(it));
            book.givens.extend(unnamed.map(|edge| Fact::is(edge, solution[edge])));
        }
        // What a clue that shapes the grid says of its own cell stays when its number goes.
        let stays = |place, part| board.kind(place).shapes_grid && matches!(part, Part::Given(_));
        spares.retain(|&(place, part)| self.is_spare(place) && !stays(place, part));
        Ok((book, spares))
    }

    /// Keeps only the spare clues that deduction needs. `trace` is how the closure solves the plan.
    pub(super) fn dug(&mut self, (mut board, solution): Plan, mut trace: Trace) -> Drafted {
        let bare = self.without_spare_givens(&board);
        let (book, spares) = self.book_with_spares(&bare, &board, &solution)?;
        let (mut closure, parts) = (
            Closure::new(&book, &solution, self.ceiling(), self.budget)?,
            spares.into_iter().into_group_map(),
        );
        let groups = self.groups(&board, |place| parts.contains_key(&place));
        let needed = those_needed(&Vec::from_iter(0..groups.len()), |batch| {
            let places = batch.iter().flat_map(|&group| &groups[group]);
            let parts = places.clone().flat_map(|place| &parts[place]).copied().collect_vec();
            let is_spare = match board.genre.pools_clues() {
                true => self.does_without(&board, &solution, places.clone(), &mut trace)?,
                false => closure.try_without(&parts, &mut trace),
            };
            places.filter(|_| is_spare).for_each(|&place| board.thin(place));
            self.budget.check().map(|()| is_spare)
        })?;
        if self.grade == Some(Grade::Diabolical) {
            let plan = (
                self.pruned(board, &solution, needed.iter().map(|&it| &groups[it][..]))?,
                solution.clone(),
            );
            return Ok(self.rate(&plan)?.0.is_none().then_some(plan));
        }
        let plan = (board, solution.clone());
        let verdict = self.judge_solved(&plan, trace, None)?;
        match verdict.open[..] {
            [] => Ok(verdict.distance.is_none().then_some(plan)),
            _ => self.eased(plan, verdict.open),
        }
    }

    /// As [`Closure::try_without`], but it states the puzzle afresh.
    fn does_without<'p>(
        &self,
        board: &Board,
        solution: &[u32],
        places: impl Iterator<Item = &'p Place>,
        trace: &mut Trace,
    ) -> Result<bool, Halt> {
        let (mut fewer, mut focus) = (board.clone(), Vec::new());
        for &place in places {
            fewer.remove(place);
            focus.extend(board.variables_near(place));
        }
        if fewer.is_doubted() {
            return Ok(false);
        }
        let bare = self.without_spare_givens(&fewer);
        let (book, _) = self.book_with_spares(&bare, &fewer, solution)?;
        let new =
            Closure::new(&book, solution, self.ceiling(), self.budget)?.run_after(trace, &focus);
        let is_solved = new.open.is_empty();
        if is_solved {
            *trace = new;
        }
        Ok(is_solved)
    }

    /// The board without each group of clues that its uniqueness does not need.
    fn pruned<'g>(
        &self,
        mut board: Board,
        solution: &[u32],
        groups: impl Iterator<Item = &'g [Place]>,
    ) -> Result<Board, Halt> {
        for group in groups {
            let mut fewer = board.clone();
            group.iter().for_each(|&place| fewer.thin(place));
            // Any rival breaks a clue that is gone, and for a given that is quick to say.
            let suspects = match group[..] {
                [Place::Given(variable)] => variable..variable + 1,
                _ => 0..solution.len(),
            };
            self.budget.check()?;
            if !fewer.is_doubted()
                && fewer.rivals_at(solution, suspects, 1, self.budget.into())?.is_empty()
            {
                board = fewer;
            }
        }
        Ok(board)
    }

    /// The clues that go together under the wanted symmetry, in the order in which to try them.
    fn groups(&mut self, board: &Board, is_spare: impl Fn(Place) -> bool) -> Vec<Vec<Place>> {
        let places = board.clues.keys().copied().filter(|&place| is_spare(place));
        let groups = places
            .map(|place| self.images(place).into_iter().filter(|&it| is_spare(it)).collect_vec());
        let mut groups = self.shuffled(groups.unique().collect_vec());
        // Givens go first, since a genre's own clues are what it is solved for, unless they are faces. A player
        // starts from the zeros.
        let has_zero = |all: &[Place]| {
            all.len() > 1 && all.iter().any(|&place| board.number(place) == Some(0))
        };
        let has_faces = board.genre.faces().is_some();
        groups.order_by_key(|all| (all[0].home() != Home::Given || has_faces, has_zero(all)));
        groups
    }

    /// Those of some clues whose images are among them too.
    pub(super) fn symmetric(&self, mut clues: Vec<(Place, Mark)>) -> Vec<(Place, Mark)> {
        if self.orbits.len() < self.size().area() {
            let places = clues.iter().map(|clue| clue.0).collect_vec();
            clues.retain(|clue| self.images(clue.0).iter().all(|image| places.contains(image)));
        }
        clues
    }

    /// A place, and those that the symmetry maps it to. Walls are symmetric, but their numbers need not be.
    pub(super) fn images(&self, place: Place) -> Vec<Place> {
        let orbit = |cell| {
            self.orbits.iter().find(|all| all.contains(&cell)).into_iter().flatten().copied()
        };
        match place {
            Place::Cell(cell) if !self.blank.kind(place).is_on_wall => {
                orbit(cell).map(Place::Cell).collect()
            }
            Place::Given(cell) if self.blank.genre.shows_givens() => {
                orbit(cell).map(Place::Given).collect()
            }
            _ => vec![place],
        }
    }
}

impl Board {
    /// A new puzzle keeps the clues without which it would get a note.
    fn is_doubted(&self) -> bool {
        self.genre.rules.iter().any(|rule| rule.doubt(self).is_some())
    }
}
