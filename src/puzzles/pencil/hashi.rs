//! Hashi: straight bridges join the islands into one group, and each number counts its island's bridges.

use std::ops::RangeInclusive;

use itertools::iproduct;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::text::counted;
use crate::base::union_find::UnionFind;
use crate::kit::deduction::Insight;
use crate::kit::grid::BRIDGES;
use crate::kit::grid::codecs::{Codec, DIGIT, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CONNECTION_WEIGHT, apart, edges_cut_off};

pub(crate) const GENRE: Genre = Genre {
    name: "hashi",
    title: "Hashi",
    other_names: &["hashiwokakero"],
    about: "Join numbered islands with bridges",
    example: (
        "3 . . 3 ./. 1 . . 1/3 . . . ./. 3 . 3 ./3 . . . 2",
        "2220/0000/0000/0220/1111 10010/11011/21011/20001",
    ),
    typing: "A number is an island, and `?` is an island whose number is not told.",
    layers: &[BRIDGES],
    clues: &[&ClueKind {
        numbers: |_| 1..=8,
        shapes_grid: true,
        figure: |_, _, mark| Some(Figure::Island(mark.to_string())),
        ..clues::NUMBERS
    }],
    rules: &[&Bridges],
    ruling: Ruling::CentreDots,
    link: Link::named(&["hashi", "hashikake", "bridges"]),
    game_id: Some(GameId {
        plain: "m2",
        idle: "ie",
        variant,
        ..GameId::of("Bridges", |body, board| Words::of_game(&[DIGIT]).read(body, board))
    }),
    frozen: Some(super::frozen::hashi),
    usual_size: Size::square(11),
    least_side: 5,
    ..USUAL
};

const BRIDGE: Thing = Thing { layer: &BRIDGES, value: 1, noun: "bridge", plural: "bridges" };

struct Bridges;

impl Rule for Bridges {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Join all the islands into one group with straight bridges that do not cross. Two islands can share one bridge or two. A number says how many bridges its island has."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        let bridge = |cell, way| {
            board
                .bridge(cell, way)
                .map(|(other, edges)| (cell, other, edges[0].min(edges[edges.len() - 1])))
        };
        let is_alone = board.marked_cells().count() == 1;
        for (cell, mark) in board.marked_cells() {
            let own = Direction::ALL.into_iter().filter_map(|way| Some(bridge(cell, way)?.2));
            let range = mark.number().map_or(i128::from(!is_alone)..=8, |it| it.into()..=it.into());
            let state = |range: &RangeInclusive<i128>, model: &mut Model, own: &[Int]| {
                model.require(Sum::of(own.iter().copied()).within(range.clone()))
            };
            parts.relate(own, range, state, |language| {
                let place = board.clue_at(mark, cell, language);
                let sentence = match mark.number().map(|number| language.counted(number, "bridge"))
                {
                    Some(count) => tr!(language, "{place} needs exactly {count}", place, count),
                    None => tr!(language, "{place} needs a bridge", place),
                };
                Wording::new(sentence).at(place).weighing(7)
            });
        }
        let all = iproduct!(board.marked_cells(), [Direction::Right, Direction::Down]);
        let all = all.filter_map(|((island, _), way)| bridge(island, way)).collect_vec();
        let mut over = vec![Vec::new(); size.area()];
        for &(.., first) in &all {
            board
                .span(first)
                .into_iter()
                .skip(1)
                .for_each(|edge| over[size.edge_start(edge).0].push(first));
        }
        for (cell, pair) in over.into_iter().enumerate().filter(|it| it.1.len() == 2) {
            parts.count(pair, 0, 1..=2, |language| {
                let sentence =
                    tr!(language, "two bridges cannot cross at {cell}", cell = size.name(cell));
                Wording::new(sentence).at(size.name(cell)).weighing(4)
            });
        }
        let pairs = all.clone();
        parts.relate(
            all.iter().map(|it| it.2).collect_vec(),
            all,
            |all, model, own| {
                let switched =
                    all.iter().zip(own).map(|(&(a, b, _), bridge)| (a, b, !bridge.is(0)));
                model.require(Constraint::connected_edges(switched));
            },
            |language| {
                Wording::new(tr!(language, "all the islands must be joined into one group"))
                    .weighing(CONNECTION_WEIGHT)
            },
        );
        parts.seen_as(|language| {
            Insight::Breach(Box::new(move |bridges| {
                let edges = pairs.iter().zip(bridges).map(|(&(a, b, _), &it)| (a, b, it));
                edges_cut_off(size.area(), &edges.collect_vec(), |cell| size.name(cell), language)
            }))
        });
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let total: u32 =
            board.marked_cells().map(|(_, mark)| mark.number()).sum::<Option<u32>>()?;
        (total % 2 == 1).then(|| {
            format!("the numbers add up to {total}, which is odd, and each bridge has two ends")
        })
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        for cell in size.cells().filter(|&cell| board.mark(cell).is_none()) {
            let [up, down, left, right] =
                Direction::ALL.map(|way| size.edge(cell, way).map_or(Some(0), |it| filled.get(it)));
            let is_bridged = |way| size.edge(cell, way).is_some_and(|it| filled.is_on(it));
            let [above, below, before, after] = Direction::ALL.map(is_bridged);
            let sentence = if [(up, down), (left, right)]
                .into_iter()
                .any(|(a, b)| a.zip(b).is_some_and(|(a, b)| a != b))
            {
                tr!(
                    language,
                    "a bridge ends or turns at {cell}, which is no island",
                    cell = size.name(cell)
                )
            } else if (above || below) && (before || after) {
                tr!(language, "two bridges cross at {cell}", cell = size.name(cell))
            } else {
                continue;
            };
            return filled.fails(sentence, size.edges_at(cell).filter(|&edge| filled.is_on(edge)));
        }
        for (cell, number) in board.numbered_cells() {
            let name = || tr!(language, "the island at {cell}", cell = size.name(cell));
            let checked = filled.count(&size.edges_at(cell).collect_vec(), number, BRIDGE, name);
            checked.map_err(|violation| filled.of_clue(Place::Cell(cell), violation))?;
        }
        let (mut joined, mut is_full) = (UnionFind::new(size.area()), vec![false; size.area()]);
        full_islands(filled).for_each(|island| is_full[island] = true);
        for ((one, _), way) in iproduct!(board.marked_cells(), [Direction::Right, Direction::Down])
        {
            let Some((other, edges)) = board.bridge(one, way) else { continue };
            let is_open =
                |&edge: &usize| filled.get(edge).is_none() && !is_full[one] && !is_full[other];
            if edges.iter().any(|&it| filled.is_on(it)) || edges.iter().all(is_open) {
                joined.join(one, other);
            }
        }
        let groups = size.cells().map(|cell| joined.root(cell)).collect_vec();
        let Some(pair) = apart(board.marked_cells().map(|it| it.0), &groups) else { return Ok(()) };
        let [from, to] = pair.map(|cell| size.name(cell));
        filled.fails_at(
            tr!(language, "no bridges lead from {from} to {to}", from, to),
            pair.map(Spot::Cell),
        )
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        full_islands(filled).map(Place::Cell).collect()
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let number = |cell| Mark::Number(*filled.total(filled.board.size.edges_at(cell)).start());
        filled.board.marked_cells().map(|(cell, _)| (Place::Cell(cell), number(cell))).collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let (size, (islands, solution)) = (board.size, random_bridges(draft));
        islands.iter().for_each(|&island| board.put(Place::Cell(island), Mark::Unknown));
        let reaches = |side| islands.iter().any(|&island| size.step(island, side).is_none());
        Some(if Direction::ALL.into_iter().all(reaches) { solution } else { Vec::new() })
    }

    /// An island near the cell gets another number of bridges on one side.
    fn vary(&self, draft: &mut Draft, (board, solution): &mut Plan, cell: usize) -> bool {
        let way = Direction::ALL[draft.random.random_range(0..4)];
        let mut near = board.size.around(cell).into_iter().flatten().chain([cell]);
        let bridge =
            near.rfind(|&it| board.mark(it).is_some()).and_then(|it| board.bridge(it, way));
        if let Some((_, edges)) = bridge {
            let count = (solution[edges[0]] + draft.random.random_range(1..=2)) % 3;
            edges.into_iter().for_each(|edge| solution[edge] = count);
        }
        true
    }
}

/// Those that have all their bridges.
fn full_islands(filled: Filled) -> impl Iterator<Item = usize> {
    let drawn = move |cell| *filled.total(filled.board.size.edges_at(cell)).start();
    filled
        .board
        .numbered_cells()
        .filter(move |&(cell, number)| drawn(cell) == number)
        .map(|it| it.0)
}

/// Builds one bridge after another from an island, to a new island or an old one. No two islands touch.
fn random_bridges(draft: &mut Draft) -> (Vec<usize>, Solution) {
    let mut islands = draft.wanted_clues().map(|it| it.0).collect_vec();
    // The islands of a sketch start apart, so they need more bridges to old islands.
    let (size, random, rarity) =
        (draft.size(), &mut *draft.random, if islands.len() > 1 { 2 } else { 12 });
    islands.extend(islands.is_empty().then(|| random.random_range(size.cells())));
    let mut solution = vec![0; size.edge_count()];
    for _ in 0..12 * size.area() {
        let (start, direction) = (
            islands[random.random_range(0..islands.len())],
            Direction::ALL[random.random_range(0..4)],
        );
        let is_used =
            |cell| size.edges_at(cell).any(|edge| solution[edge] > 0) || islands.contains(&cell);
        let water = size.ray(start, direction).take_while(|&cell| !is_used(cell)).collect_vec();
        let beyond =
            size.ray(start, direction).nth(water.len()).filter(|cell| islands.contains(cell));
        let is_apart = |cell: &usize| size.neighbours(*cell).all(|next| !islands.contains(&next));
        let new =
            water.iter().copied().filter(is_apart).take(3).collect_vec().choose(random).copied();
        let Some(end) =
            beyond.filter(|_| !water.is_empty() && random.random_ratio(1, rarity)).or(new)
        else {
            continue;
        };
        let count = random.random_range(1..=2);
        let span = [start].into_iter().chain(water).take_while(|&cell| cell != end);
        span.filter_map(|cell| size.edge(cell, direction)).for_each(|edge| solution[edge] = count);
        islands.extend(new.filter(|&new| new == end));
    }
    (islands, solution)
}

fn variant(options: &str) -> Option<String> {
    Some(match options.strip_prefix('m')? {
        rest if rest.ends_with('L') => "without loops".into(),
        most => format!(
            "with up to {} between two islands",
            counted(most.parse::<u32>().ok()?, "bridge")
        ),
    })
}
