//! A Sudoku's rules as a person knows them: each house, each group of each variant rule, and the sums that
//! cages leave over.

use std::collections::HashSet;

use itertools::Itertools;

use super::implied::{has_implied, innie_outie_sums};
use super::rules::{DIAGONAL, Rule, Scope, WINDOKU};
use super::{Sudoku, digits};
use crate::base::language::{Language, tr};
use crate::kit::deduction::{Insight, Rulebook, Vocabulary};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Constraint, Int, Model, Node, Sum};

/// As on Sudoku Explainer's scale, a hidden single in a line is harder than one in a box, and a naked one harder still.
const LINE_WEIGHT: u32 = 12;
const LAST_DIGIT_WEIGHT: u32 = 15;
/// Leftover sums have to be worked out before they can be used.
const LEFTOVER_WEIGHT: u32 = 14;
/// A rule on more cells than this is on no particular place.
const MOST_LOCAL_CELLS: usize = 25;

impl Vocabulary for Sudoku {
    fn place(&self, variable: usize, _: Language) -> String {
        self.board().name(variable)
    }

    fn value(&self, digit: u32) -> String {
        self.symbol(digit)
    }
}

pub(super) fn rulebook(sudoku: &Sudoku, language: Language) -> Rulebook<'_> {
    let (geometry, all) = (sudoku.geometry, sudoku.geometry.all_digits());
    let mut book = Rulebook::new(sudoku, sudoku.candidates.iter().map(|_| digits(all)), language);
    for (cell, &candidates) in sudoku.candidates.iter().enumerate() {
        match sudoku.clue(cell) {
            Some(digit) => book.givens.push(Fact::is(cell, digit)),
            None => book.givens.extend(digits(all & !candidates).map(|it| Fact::is_not(cell, it))),
        }
    }
    // Where digits only have to differ, a player scans the boxes, and pencil marks come later.
    let is_house =
        |rule: &Rule| rule.kind.scope == Scope::House || [&DIAGONAL, &WINDOKU].contains(&rule.kind);
    let is_scanned_by_boxes =
        sudoku.rules.iter().all(is_house) && (geometry.has_boxes() || !sudoku.rules.is_empty());
    if is_scanned_by_boxes {
        book.last_value_weight = LAST_DIGIT_WEIGHT;
    }
    for (house, cells) in geometry.houses().iter().enumerate() {
        let is_line = house < geometry.rows() + geometry.columns();
        let place = geometry.house_in(house, language);
        match is_line && is_scanned_by_boxes {
            true => book.all_different_weighing(&place, cells, LINE_WEIGHT),
            false => book.all_different(&place, cells),
        }
    }
    let groups = sudoku.rules.iter().flat_map(|rule| rule.groups.iter().map(move |it| (rule, it)));
    let groups = groups.filter(|(_, group)| !group.is_empty());
    let places = groups.clone().map(|(rule, group)| rule.place(group, language)).collect_vec();
    let shared: HashSet<&String> = places.iter().duplicates().collect();
    let uses = groups
        .clone()
        .flat_map(|(rule, group)| group.iter().unique().map(|&at| (rule.kind.keyword, at)));
    let overlaps: HashSet<_> = uses.duplicates().collect();
    for ((rule, group), place) in groups.zip(&places) {
        let is_unclear =
            shared.contains(place) && rule.kind.scope != Scope::Grid && rule.groups.len() == 1;
        let is_alone = group.iter().all(|&at| !overlaps.contains(&(rule.kind.keyword, at)));
        let nickname = (is_alone || rule.kind.scope == Scope::Grid).then(|| rule.noun(language));
        add_group(
            &mut book,
            rule,
            group,
            &if is_unclear { rule.name() } else { place.clone() },
            nickname,
        );
    }
    if has_implied(sudoku) {
        add_leftover_sums(&mut book, sudoku);
    }
    book
}

fn add_group<'a>(
    book: &mut Rulebook<'a>,
    rule: &'a Rule,
    group: &'a [usize],
    place: &str,
    nickname: Option<String>,
) {
    let (language, cells) = (book.language, group.iter().copied().unique().collect_vec());
    let sentence = rule.clause(group, place, language);
    let order =
        group.iter().filter_map(|cell| cells.iter().position(|it| it == cell)).collect_vec();
    let state = move |model: &mut Model, own: &[Int]| {
        rule.encode_group(model, group, &order.iter().map(|&at| own[at]).collect_vec());
    };
    let mut trial = Model::new();
    let own = cells.iter().map(|_| trial.variable(1..=rule.geometry().size() as i64)).collect_vec();
    state(&mut trial, &own);
    let differ = |constraint: &Constraint| matches!(&constraint.node, Node::AllDifferent(all) if all.iter().map(|it| it.index()).eq(0..cells.len()));
    if trial.constraints().any(differ) && cells.len() > 2 {
        book.all_different(place, &cells);
        if trial.constraints().count() == 1 {
            return;
        }
    } else if trial.constraints().any(differ) && trial.constraints().count() == 1 {
        for digit in 1..=rule.geometry().size() as u32 {
            book.count(sentence.clone(), cells.iter().copied(), digit, 0..=1).at(place).routine();
        }
        return;
    }
    let is_local = cells.len() <= MOST_LOCAL_CELLS;
    let added =
        book.state(sentence, cells, state).seen_as((rule.kind.insight)(rule, place, language));
    added.nicknamed(nickname);
    if is_local {
        added.at(place);
    }
}

fn add_leftover_sums<'a>(book: &mut Rulebook<'a>, sudoku: &'a Sudoku) {
    let (language, geometry) = (book.language, sudoku.geometry);
    for ((terms, sum), area) in innie_outie_sums(sudoku).into_iter().filter(|it| !it.0.0.is_empty())
    {
        let is_within = |house: &Vec<usize>| house.iter().all(|cell| area.contains(cell));
        let (size, within) =
            (geometry.size(), geometry.houses().iter().positions(is_within).collect_vec());
        // Rows, columns or boxes: whichever of them fill the area.
        let houses =
            within.chunk_by(|a, b| a / size == b / size).find(|it| it.len() * size == area.len());
        let place = language
            .all_of(houses.into_iter().flatten().map(|&it| geometry.house_in(it, language)));
        let term = |&(sign, cell): &(i128, usize)| {
            format!("{} {}", if sign > 0 { "+" } else { "−" }, geometry.cell_name(cell))
        };
        let formula = terms.iter().map(term).join(" ");
        let sentence = tr!(
            language,
            "the digits of {place} add up to {total}, and the cages there leave {formula} = {sum}",
            place,
            total = area.len() * (size + 1) / 2,
            formula = formula.trim_start_matches("+ "),
            sum
        );
        let (signs, cells): (Vec<i128>, Vec<usize>) = terms.into_iter().unzip();
        let state = move |model: &mut Model, own: &[Int]| {
            model.require(
                Sum::weighted(signs.iter().copied().zip(own.iter().copied())).within(sum..=sum),
            );
        };
        let rule = book.state(sentence, cells, state).at(&place).weighing(LEFTOVER_WEIGHT);
        rule.seen_as(Insight::Technique("innies and outies"));
    }
}
