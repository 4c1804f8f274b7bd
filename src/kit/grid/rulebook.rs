//! A board's rules as a person knows them: the words for its answers, and the rules that several genres have.

use itertools::Itertools;

use super::{Answer, Board, Direction, Size};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::kit::deduction::{Claim, MOST_VALUE, Rulebook, Vocabulary};
use crate::solver::diagnosis::Fact;
use crate::solver::model::Constraint;

/// Players follow a line without thinking of it as a rule, and a pattern needs that several times.
const LINE_GOES_ON_WEIGHT: u32 = 2;
/// Of seeing that some cells or lines are cut off from the others.
pub(crate) const CONNECTION_WEIGHT: u32 = 7;

pub(super) fn of(board: &Board, language: Language) -> Result<Rulebook<'_>> {
    let values = (0..board.variables()).map(|variable| board.values(variable));
    if values.clone().any(|values| *values.end() > MOST_VALUE) {
        bail!("a {} with numbers above {MOST_VALUE} cannot be rated", board.genre.title);
    }
    let mut book = Rulebook::new(board, values, language);
    book.givens
        .extend(board.givens().map(|(variable, value)| Fact::is(board.span(variable)[0], value)));
    book.blank = (board.genre.answer != Answer::Numbers).then_some(0);
    (board.genre.rulebook)(board, &mut book);
    Ok(book)
}

impl Vocabulary for Board {
    fn place(&self, variable: usize, language: Language) -> String {
        let name = self.span_name(variable);
        match name.split_once(' ') {
            Some((cell, side)) => {
                tr!(language, "the {side} side of {cell}", side = language.text(side), cell)
            }
            None => name,
        }
    }

    fn claim(&self, variables: &[usize], claim: &Claim, language: Language) -> String {
        let places = variables.iter().map(|&variable| self.place(variable, language)).collect_vec();
        let (all, any) = (language.all_of(&places), language.one_of(&places));
        let say = |[one, several]: [&str; 2]| {
            language.fill(if places.len() == 1 { one } else { several }, &[("cells", &all)])
        };
        let bridges = |count: u32| language.counted(count, "bridge");
        match (self.genre.answer, claim) {
            (Answer::SHADING, Claim::Is(0)) => say(WHITE),
            (Answer::SHADING, _) => say(SHADED),
            (Answer::Cells(_), Claim::Is(0)) => say(EMPTY),
            (Answer::Cells(thing), _) => {
                tr!(
                    language,
                    "there is a {thing} in {cells}",
                    thing = language.text(thing),
                    cells = all
                )
            }
            (Answer::Lines { most: 1, .. }, Claim::Is(0)) => {
                tr!(language, "no line runs along {sides}", sides = any)
            }
            (Answer::Lines { most: 1, .. }, _) => {
                tr!(language, "a line runs along {sides}", sides = all)
            }
            (Answer::Lines { .. }, Claim::Is(0)) => {
                tr!(language, "no bridge joins {islands}", islands = any)
            }
            (Answer::Lines { .. }, Claim::Is(count)) => {
                tr!(
                    language,
                    "{islands} must have {bridges}",
                    islands = all,
                    bridges = bridges(*count)
                )
            }
            (Answer::Lines { .. }, Claim::IsNoneOf(counts)) if counts == &[0] => {
                tr!(language, "{islands} must have a bridge or two", islands = all)
            }
            (Answer::Lines { .. }, Claim::IsNoneOf(counts)) if counts == &[2] => {
                tr!(language, "{islands} can have at most one bridge", islands = all)
            }
            (Answer::Lines { .. }, _) => {
                tr!(language, "{islands} cannot have just one bridge", islands = all)
            }
            _ => claim.of_numbers(&places, |number| number.to_string(), language),
        }
    }
}

// For one cell, and for several.
pub(crate) const WHITE: [&str; 2] = ["{cells} is white", "{cells} are white"];
pub(crate) const SHADED: [&str; 2] = ["{cells} is shaded", "{cells} are shaded"];
pub(crate) const EMPTY: [&str; 2] = ["{cells} is empty", "{cells} are empty"];

/// A row or a column, as [`Size::lines`] gives it.
pub(crate) fn line_name(side: Direction, index: usize, language: Language) -> String {
    if side.is_vertical() { language.column(index) } else { language.row(index) }
}

/// `the 3 at r1c2`.
pub(crate) fn clue_at(
    clue: impl std::fmt::Display,
    size: Size,
    cell: usize,
    language: Language,
) -> String {
    tr!(language, "the {clue} at {cell}", clue, cell = size.name(cell))
}

pub(crate) fn latin_square(board: &Board, book: &mut Rulebook) {
    for (side, index, line) in board.size.lines() {
        book.all_different(&line_name(side, index, book.language), &line);
    }
}

/// The cells that have `value` are connected, as `sentence` says.
pub(crate) fn connected(size: Size, book: &mut Rulebook, sentence: String, value: i64) {
    let rule = book.state(sentence, size.cells(), move |model, cells| {
        model.require(super::rules::connected(size, cells, value));
    });
    rule.weighing(CONNECTION_WEIGHT);
}

pub(crate) fn single_loop(board: &Board, book: &mut Rulebook) {
    let (points, size, language) = (board.points(), board.size, book.language);
    for point in points.cells() {
        let (row, column) = points.locate(point);
        let cell = size.name(size.at(row.min(size.rows - 1), column.min(size.columns - 1)));
        let place = match (row < size.rows, column < size.columns) {
            _ if points == size => cell,
            (true, true) => tr!(language, "the top left corner of {cell}", cell),
            (true, false) => tr!(language, "the top right corner of {cell}", cell),
            (false, true) => tr!(language, "the bottom left corner of {cell}", cell),
            (false, false) => tr!(language, "the bottom right corner of {cell}", cell),
        };
        let sentence = tr!(language, "the loop cannot end or branch at {place}", place);
        let rule = book.state(sentence, points.edges_at(point), |model, edges| {
            let rows = edges.iter().map(|_| 0..=1).multi_cartesian_product();
            let rows = rows.filter(|row| matches!(row.iter().sum::<i64>(), 0 | 2));
            model.require(Constraint::table(edges.iter().copied(), rows));
        });
        rule.at(&place).weighing(LINE_GOES_ON_WEIGHT);
    }
    let sentence = tr!(language, "all the lines must join into one loop");
    let rule = book.state(sentence, 0..board.variables(), move |model, edges| {
        model.require(Constraint::any(edges.iter().map(|edge| edge.is(1))));
        let switched = points.edges().zip(edges).map(|((a, b), edge)| (a, b, edge.is(1)));
        model.require(Constraint::connected_edges(switched));
    });
    rule.weighing(CONNECTION_WEIGHT);
}
