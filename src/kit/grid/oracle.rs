//! A board with some of its clues left out or changed, and the clues that would leave it one solution.

use std::ops::Range;

use itertools::Itertools;

use super::clues::BARRIER;
use super::{Board, Home, Mark, Place};
use crate::base::budget::Halt;
use crate::base::language::Language;
use crate::base::ordering::Ordered;
use crate::kit::deduction::MOST_VALUE;
use crate::kit::family::{EngineName, EntryGrid, Modelled};
use crate::solver::diagnosis::{
    Clue, ClueSolver, ClueVersion, Oracle, Query, Removal, minimal_subset,
};
use crate::solver::model::{Constraint, Model};
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{Run, SatEngine, Solution, up_to};

/// Each clue that is added is the one that rules out the most of so many rivals.
const RIVALS: usize = 30;
/// On a grid of up to so many cells, the search for a rival takes less time than probing would.
const UNPROBED_CELLS: usize = 400;

/// States the board afresh for each query. A genre may then shape its model by its clues.
struct BoardOracle<'a> {
    board: &'a Board,
    /// Each clue's place, and the marks that it could be changed to.
    clues: Vec<(Place, Vec<Mark>)>,
    engine: EngineName,
    run: Run<'a>,
    /// Once it has been asked for, one solver for all the queries that leave out one clue, if there can be one.
    switched: Option<Option<ClueSolver<'a>>>,
}

pub(super) fn solver<'a>(board: &'a Board, engine: EngineName, run: Run<'a>) -> ClueSolver<'a> {
    let told = board.clues.iter().filter(|(_, mark)| **mark != Mark::Unknown);
    let changes = told.map(|(&place, mark)| (place, board.changes(place, mark))).collect_vec();
    let clue = |(place, marks): &(Place, Vec<Mark>)| {
        let name = |mark: &Mark| match (*place, mark) {
            (Place::Given(at), &Mark::Number(value)) => board.layer_of(at).0.value_name(value),
            _ => (board.kind(*place).words)(mark),
        };
        let is_optional = board.kind(*place).is_optional;
        Clue {
            name: board.clue_name(*place),
            removal: if is_optional { Removal::Possible } else { Removal::Pointless },
            changes: marks.iter().map(name).collect(),
        }
    };
    let clues = changes.iter().map(clue).collect();
    let oracle = Box::new(BoardOracle { board, clues: changes, engine, run, switched: None });
    ClueSolver { clues, oracle, budget: run.budget }
}

impl<'a> BoardOracle<'a> {
    /// A solver with a switch for each clue, if each is just its own parts of the rules.
    fn switched(&self) -> Result<Option<ClueSolver<'a>>, Halt> {
        if self.board.genre.pools_clues()
            || (0..self.board.variables()).any(|it| *self.board.values(it).end() > MOST_VALUE)
        {
            return Ok(None);
        }
        let (book, credits) = self.board.credited_rulebook(MOST_VALUE, Language::Wordless)?;
        let parts = credits.into_iter().into_group_map();
        if !self
            .clues
            .iter()
            .all(|(place, _)| parts.contains_key(place) && !self.board.kind(*place).shapes_grid)
        {
            return Ok(None);
        }
        let mut model = self.with_only(&[]).tuned_model()?;
        for (place, _) in &self.clues {
            let own =
                model.captured(|model| parts[place].iter().for_each(|&it| book.require(it, model)));
            model.clue(format!("{place:?}"), own);
        }
        ClueSolver::of_model(&model, |_| String::new(), self.run).map(Some)
    }

    fn with_only(&self, clues: &[ClueVersion]) -> Board {
        let mut board = self.board.clone();
        self.clues.iter().for_each(|(place, _)| board.remove(*place));
        for version in clues {
            let (place, changes) = &self.clues[version.clue];
            let mark = version.change.map_or(&self.board.clues[place], |change| &changes[change]);
            board.clues.insert(*place, mark.clone());
        }
        board
    }
}

impl Oracle for BoardOracle<'_> {
    fn clash(&self, clues: &[ClueVersion]) -> Option<String> {
        self.with_only(clues).clash(&[], Default::default()).map(|it| it.sentence)
    }

    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        // Stating the board for varisat takes far longer than such a query does.
        let lacks_one =
            clues.len() + 1 == self.clues.len() && clues.iter().all(|it| it.change.is_none());
        if lacks_one && self.engine == EngineName::Sat {
            if self.switched.is_none() {
                self.switched = Some(self.switched()?);
            }
            if let Some(Some(solver)) = &mut self.switched {
                return solver.oracle.solutions(Query { clues, facts, wanted });
            }
        }
        let mut model = self.with_only(clues).model_for(self.engine)?;
        facts.iter().for_each(|fact| model.require(fact.condition(&model.answer)));
        solutions(model, self.engine, self.run, wanted)
    }
}

fn solutions(
    model: Model,
    engine: EngineName,
    run: Run,
    wanted: usize,
) -> Result<Vec<Solution>, Halt> {
    match engine {
        EngineName::Native => up_to(&PropagatingEngine::new(model)?, run, wanted),
        _ => up_to(&SatEngine(|| Ok(model.clone())), run, wanted),
    }
}

impl Board {
    /// Up to `wanted` solutions other than `solution`.
    pub(crate) fn rivals(
        &self,
        solution: &[u32],
        wanted: usize,
        run: Run,
    ) -> Result<Vec<Solution>, Halt> {
        self.rivals_at(solution, 0..solution.len(), wanted, run)
    }

    /// The same, of those that differ from it in one of some variables.
    pub(super) fn rivals_at(
        &self,
        solution: &[u32],
        variables: Range<usize>,
        wanted: usize,
        run: Run,
    ) -> Result<Vec<Solution>, Halt> {
        let mut model = self.model_for(EngineName::Native)?;
        model.skips_probing |= self.size.area() <= UNPROBED_CELLS;
        let differences = variables.map(|at| !model.answer[at].is(solution[at].into()));
        model.require(Constraint::any(differences));
        solutions(model, EngineName::Native, run, wanted)
    }

    /// A few clues of the genre's own kind that leave only `solution`, as lines of the text form. `None` if
    /// none do, or if the genre's clues in cells are givens anyway.
    pub(super) fn further_clues(
        &self,
        solution: &[u32],
        run: Run,
    ) -> Result<Option<Vec<String>>, Halt> {
        let mut unused = self.unused_clues(solution);
        unused.retain(|(place, mark)| match place.home() {
            Home::Edge => *mark == BARRIER,
            home => matches!(home, Home::Cell | Home::Corner | Home::Region),
        });
        // Among numbers, `r1c2 = 3` would be read as a given.
        let has_numbers = self.genre.layers[0].has_numbers();
        unused.retain(|(place, mark)| {
            !(has_numbers && place.home() == Home::Region && mark.number().is_some())
        });
        if unused.is_empty() {
            return Ok(None);
        }
        let rivals = |added: &[(Place, Mark)], wanted| {
            let mut board = self.clone();
            board.clues.extend(added.iter().cloned());
            board.rivals(solution, wanted, run)
        };
        let mut added = Vec::new();
        loop {
            let sample =
                rivals(&added, RIVALS)?.iter().map(|rival| self.true_clues(rival)).collect_vec();
            let survivors =
                |clue: &&(Place, Mark)| sample.iter().filter(|own| own.contains(clue)).count();
            match unused.iter().min_by_key(survivors) {
                _ if sample.is_empty() => break,
                Some(best) if survivors(&best) < sample.len() => added.push(best.clone()),
                _ => return Ok(None),
            }
            unused.retain(|(place, _)| added.iter().all(|other: &(Place, Mark)| other.0 != *place));
        }
        let added = minimal_subset(added, |some| Ok(rivals(some, 1)?.is_empty()))?;
        let statement = |(place, mark)| match place {
            Place::Corner(_) => (self.kind(place).name)(self, place, &mark),
            Place::Edge(_) => format!("{} = wall", self.clue_spot(place).name(self.size)),
            _ => format!("{} = {mark}", self.size.name(self.cells_of(place)[0])),
        };
        Ok(Some(added.into_iter().ordered_by_key(|clue| clue.0).map(statement).collect()))
    }

    /// The clues that are true of `solution`, in the places that have none that is told.
    pub(super) fn unused_clues(&self, solution: &[u32]) -> Vec<(Place, Mark)> {
        let mut clues = self.true_clues(solution);
        clues.retain(|(place, mark)| self.has_room_for(*place, mark));
        clues
    }

    /// What a setter may have meant by a clue.
    pub(crate) fn changes(&self, place: Place, mark: &Mark) -> Vec<Mark> {
        let mut changes = (self.kind(place).changes)(self, place, mark);
        changes.retain(|change| change != mark);
        changes
    }
}
