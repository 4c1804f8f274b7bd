//! Trees and tents pair off. The pairs are no part of the answer, and need not be the only ones.

use super::{TENT, generate};
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;

/// It takes for granted that no two tents touch. A tree then has at most two, so a group of trees and the tents
/// beside them pairs off whenever it has as many of each.
pub(super) struct OwnTents;

/// Each group of trees with the cells beside them that pass `is_site`. Any other cell is a group by itself.
fn camps(board: &Board, is_site: impl Fn(usize) -> bool) -> Vec<(Vec<usize>, Vec<usize>)> {
    let is_tree = board.size.cells().map(|cell| board.mark(cell).is_some()).collect_vec();
    let is_pair = |tree: usize, site: usize| is_tree[tree] && !is_tree[site] && is_site(site);
    let groups = grouped_cells(&board.size.components(|a, _, b| is_pair(a, b) || is_pair(b, a)));
    groups.into_iter().map(|cells| cells.into_iter().partition(|&it| is_tree[it])).collect()
}

/// `choices` has the sites beside each tree, by their positions among `tents`.
fn require_pairs(model: &mut Model, choices: &[Vec<usize>], tents: &[Int]) {
    let mut takers = vec![Vec::new(); tents.len()];
    for sites in choices {
        let pairs = sites.iter().map(|_| model.variable(0..=1).is(1)).collect_vec();
        sites.iter().zip(&pairs).for_each(|(&site, &pair)| takers[site].push(pair));
        model.require(Sum::of(pairs).equals(1));
    }
    for (tent, takers) in tents.iter().zip(takers) {
        model.require(Sum::of(takers.into_iter().chain([tent.is(0)])).equals(1));
    }
}

/// Pairs off each tree that has one site left, and each tent that has one tree left.
fn pair_off(choices: &[Vec<usize>], scope: &mut [Domain]) -> bool {
    let (mut trees, mut is_taken) = (choices.iter().collect_vec(), vec![false; scope.len()]);
    loop {
        let (mut takers, before) = (vec![0; scope.len()], trees.len());
        trees.iter().for_each(|sites| sites.iter().for_each(|&site| takers[site] += 1));
        trees.retain(|sites| {
            let mut free = sites.iter().filter(|&&it| !is_taken[it] && scope[it] != only(0));
            let lone = free.clone().find(|&&it| scope[it] == only(1) && takers[it] == 1);
            let site = lone.or(free.next().filter(|_| free.next().is_none())).copied();
            site.map(|it| (scope[it], is_taken[it]) = (only(1), true)).is_none()
        });
        if trees.len() < before {
            continue;
        }
        for site in (0..scope.len()).filter(|&it| !is_taken[it] && takers[it] == 0) {
            scope[site] &= only(0);
        }
        let count = |is_it: fn(Domain) -> bool| scope.iter().filter(|&&it| is_it(it)).count();
        let is_bare =
            |sites: &&Vec<usize>| sites.iter().all(|&it| is_taken[it] || scope[it] == only(0));
        return !scope.contains(&0)
            && !trees.iter().any(is_bare)
            && (count(|it| it == only(1))..=count(|it| it != only(0))).contains(&choices.len());
    }
}

impl Rule for OwnTents {
    /// The layer's task says it, so that the printed rules start with it.
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        let (far, camps): (Vec<_>, Vec<_>) =
            camps(board, |_| true).into_iter().partition(|it| it.0.is_empty());
        parts.count(far.into_iter().flat_map(|it| it.1), 1, 0..=0, |language| {
            Wording::new(tr!(language, "a tent must be beside a tree")).weighing(2)
        });
        for (trees, sites) in camps {
            let name = |tree, language: Language| {
                tr!(language, "the tree at {cell}", cell = size.name(tree))
            };
            let beside =
                |tree| size.neighbours(tree).filter_map(|it| sites.binary_search(&it).ok());
            let choices = trees.iter().map(|&tree| beside(tree).collect_vec()).collect_vec();
            for (&tree, own) in trees.iter().zip(&choices) {
                parts.fix(tree, 0, Place::Cell(tree));
                let range = 1..=if trees.len() == 1 { 1 } else { usize::MAX };
                parts.count(own.iter().map(|&it| sites[it]), 1, range, |language| {
                    let place = name(tree, language);
                    Wording::new(tr!(language, "{place} needs one tent", place))
                        .at(place)
                        .weighing(4)
                });
            }
            if trees.len() > 1 {
                let stated = choices.clone();
                let state =
                    move |model: &mut Model, tents: &[Int]| require_pairs(model, &stated, tents);
                parts.state(sites.iter().copied(), state, |language| {
                    let place = name(trees[0], language);
                    let sentence =
                        tr!(language, "{place} and those near it pair off with their tents", place);
                    Wording::new(sentence).at(place).weighing(6).about_shapes()
                });
                parts.filter_last(move |scope| pair_off(&choices, scope));
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        let fails = |trees: &[usize], tents: &[usize]| {
            let cell = size.name(*trees.first().unwrap_or_else(|| &tents[0]));
            let sentence = match (trees.len(), tents.len()) {
                (0, _) => tr!(language, "the tent at {cell} has no tree", cell),
                (_, 0) => tr!(language, "the tree at {cell} has no tent", cell),
                (a, b) if a < b => {
                    tr!(language, "there are more tents than trees near {cell}", cell)
                }
                _ => tr!(language, "the trees near {cell} cannot each have a tent", cell),
            };
            filled.fails(sentence, [trees, tents].concat())
        };
        if let Some((tree, _)) = board.marked_cells().find(|it| filled.is_on(it.0)) {
            return filled
                .fails(tr!(language, "{cell} has a tree", cell = size.name(tree)), [tree]);
        }
        for (trees, sites) in camps(board, |cell| filled.is_on(cell)) {
            if sites.len() > trees.len() && filled.is_on(sites[0]) {
                return fails(&trees, &sites);
            }
        }
        let short = camps(board, |cell| !filled.is_off(cell))
            .into_iter()
            .find(|it| it.1.len() < it.0.len());
        short.map_or(Ok(()), |(trees, sites)| fails(&trees, &sites))
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        board.wrong_total(board.marked_cells().count() as u32, TENT)
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(generate::sketch(draft, board))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        generate::move_tent(draft, plan, cell);
        true
    }
}
