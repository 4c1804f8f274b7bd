//! A board with some of its clues left out or changed, and the clues that would leave it one solution.

use itertools::Itertools;

use super::{Answer, Board, Mark, Operation, Place};
use crate::base::budget::Halt;
use crate::kit::family::{EngineName, EntryGrid, Modelled};
use crate::solver::diagnosis::{
    Clue, ClueSolver, ClueVersion, Oracle, Query, Removal, minimal_subset,
};
use crate::solver::model::{Constraint, Model};
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{Run, SatEngine, Solution, up_to};

/// A repair changes a number by at most this much.
const FARTHEST_CHANGE: u32 = 20;
/// Each clue that is added is the one that rules out the most of so many rivals.
const RIVALS: usize = 30;

/// States the board afresh for each query. A genre may then shape its model by its clues.
struct BoardOracle<'a> {
    board: &'a Board,
    /// Each clue's place, and the marks that it could be changed to.
    clues: Vec<(Place, Vec<Mark>)>,
    engine: EngineName,
    run: Run<'a>,
}

pub(super) fn solver<'a>(board: &'a Board, engine: EngineName, run: Run<'a>) -> ClueSolver<'a> {
    let told = board.clues.iter().filter(|(_, mark)| **mark != Mark::Unknown);
    let changes = told.map(|(&place, mark)| (place, board.changes(place, mark))).collect_vec();
    let clue = |(place, marks): &(Place, Vec<Mark>)| {
        let is_given = matches!(place, Place::Given(_));
        let name = |mark: &Mark| match mark.number().filter(|_| is_given) {
            Some(value) => board.genre.answer.value_name(value),
            None => mark.to_string(),
        };
        let is_optional = is_given || board.genre.has_optional_clues;
        Clue {
            name: board.clue_name(*place),
            removal: if is_optional { Removal::Possible } else { Removal::Pointless },
            changes: marks.iter().map(name).collect(),
        }
    };
    let clues = changes.iter().map(clue).collect();
    let oracle = Box::new(BoardOracle { board, clues: changes, engine, run });
    ClueSolver { clues, oracle, budget: run.budget }
}

impl BoardOracle<'_> {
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
        let mut model = self.with_only(clues).tuned_model()?;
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
        let mut model = self.tuned_model()?;
        let differences =
            model.answer.iter().zip(solution).map(|(variable, &value)| !variable.is(value.into()));
        model.require(Constraint::any(differences));
        solutions(model, self.suited(), run, wanted)
    }

    /// A few clues of the genre's own kind that leave only `solution`, as lines of the text form. `None` if
    /// none do, or if the genre's clues in cells are givens anyway.
    pub(super) fn further_clues(
        &self,
        solution: &[u32],
        run: Run,
    ) -> Result<Option<Vec<String>>, Halt> {
        let true_clues = |values: &[u32]| (self.genre.true_clues)(self.filled(values));
        let mut unused = true_clues(solution);
        unused.retain(|(place, mark)| self.clues.get(place) != Some(mark));
        if unused.is_empty() || self.genre.answer == Answer::Numbers {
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
                rivals(&added, RIVALS)?.iter().map(|rival| true_clues(rival)).collect_vec();
            let survivors =
                |clue: &&(Place, Mark)| sample.iter().filter(|own| own.contains(clue)).count();
            match unused.iter().min_by_key(survivors) {
                _ if sample.is_empty() => break,
                Some(best) if survivors(&best) < sample.len() => added.push(best.clone()),
                _ => return Ok(None),
            }
        }
        let added = minimal_subset(added, |some| Ok(rivals(some, 1)?.is_empty()))?;
        let statement = |(place, mark): (Place, Mark)| match place {
            Place::Cell(cell) => {
                Some(format!("{} = {}", self.size.name(cell), super::read::token(&mark)))
            }
            _ => None,
        };
        Ok(added.into_iter().sorted_by_key(|clue| clue.0).map(statement).collect())
    }

    /// What a setter may have meant by a clue.
    pub(crate) fn changes(&self, place: Place, mark: &Mark) -> Vec<Mark> {
        let near = |number: u32| {
            number.saturating_sub(FARTHEST_CHANGE)..=number.saturating_add(FARTHEST_CHANGE)
        };
        let numbers = |number, range: std::ops::RangeInclusive<u32>| {
            near(number).filter(|other| range.contains(other)).map(Mark::Number).collect()
        };
        let mut changes = match (place, mark) {
            (Place::Region(_), Mark::Number(_)) | (_, Mark::Unknown) => Vec::new(),
            (Place::Given(variable), &Mark::Number(value)) => numbers(value, self.values(variable)),
            (_, &Mark::Number(number)) => numbers(number, (self.genre.numbers)(self.size)),
            (_, &Mark::Pearl { is_black }) => vec![Mark::Pearl { is_black: !is_black }],
            (_, &Mark::Sign { is_greater }) => vec![Mark::Sign { is_greater: !is_greater }],
            (_, Mark::Blocks(blocks)) => {
                mistyped_blocks(blocks).into_iter().map(Mark::Blocks).collect()
            }
            (_, &Mark::Cage(target, operation)) => {
                let reach = u64::from(FARTHEST_CHANGE);
                let targets = (target.saturating_sub(reach).max(1)..=target.saturating_add(reach))
                    .map(|it| (it, operation));
                let cells = self.regions.iter().filter(|&&it| Place::Region(it) == place).count();
                let fits = |other: &Operation| cells == 2 || (cells > 2 && !other.needs_pair());
                let operations = Operation::KNOWN.into_iter().filter(fits).map(|it| (target, it));
                targets
                    .chain(operations)
                    .map(|(target, operation)| Mark::Cage(target, operation))
                    .collect()
            }
        };
        changes.retain(|change| change != mark);
        changes
    }
}

/// The same blocks with one changed a little, left out or put in, or with two of them exchanged.
fn mistyped_blocks(blocks: &[u32]) -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    for at in 0..=blocks.len() {
        let (before, after) = blocks.split_at(at);
        all.extend((1..=3).map(|length| [before, &[length], after].concat()));
        if let [length, rest @ ..] = after {
            let others = length.saturating_sub(3).max(1)..=length.saturating_add(3);
            all.extend(others.map(|other| [before, &[other], rest].concat()));
            all.push([before, rest].concat());
        }
        if let [a, b, rest @ ..] = after {
            all.push([before, &[*b, *a], rest].concat());
        }
    }
    all.into_iter().unique().collect()
}
