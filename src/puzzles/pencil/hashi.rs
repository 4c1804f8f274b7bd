//! Hashi: straight bridges join the islands into one group, and each number counts its island's bridges.

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::base::text::counted;
use crate::kit::deduction::Rulebook;
use crate::kit::grid::read::{GameId, Link};
use crate::kit::grid::{
    Answer, Board, Breach, CellClue, Direction, Draft, Drafted, Filled, Genre, Mark, Place, Ruling,
    Size, USUAL, rulebook,
};
use crate::solver::model::{Constraint, Int, Model, Sum};

pub(crate) const GENRE: Genre = Genre {
    name: "hashi",
    title: "Hashi",
    about: "Join numbered islands with bridges",
    rules: "Join all the islands into one group with straight bridges that do not cross. Two islands can share one bridge or two. A number says how many bridges its island has.",
    example: (
        "3 . . 3 ./. 1 . . 1/3 . . . ./. 3 . 3 ./3 . . . 2",
        "2220/0000/0000/0220/1111 10010/11011/21011/20001",
    ),
    answer: Answer::Lines { on_corners: false, most: 2 },
    cell_clue: CellClue::Island,
    numbers: |_| 1..=8,
    ruling: Ruling::Dots,
    link: Some(Link::of_cells(&["hashi", "hashikake", "bridges"])),
    game_id: Some(GameId { plain: "m2", variant, ..GameId::of("Bridges") }),
    model,
    check,
    rulebook,
    why_none,
    usual_size: Size::square(11),
    least_side: 5,
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, never) = (board.size, model.variable(0..=0));
    let (mut edges, mut bridges) = (vec![never; size.edge_count()], Vec::new());
    for ((island, _), direction) in
        iproduct!(board.marked_cells(), [Direction::Right, Direction::Down])
    {
        if let Some(other) = size.ray(island, direction).find(|&cell| board.mark(cell).is_some()) {
            let bridge = model.variable(0..=2);
            let span = [island]
                .into_iter()
                .chain(size.ray(island, direction))
                .take_while(|&cell| cell != other);
            span.filter_map(|cell| size.edge(cell, direction))
                .for_each(|edge| edges[edge] = bridge);
            bridges.push((island, other, !bridge.is(0)));
        }
    }
    let is_alone = board.marked_cells().count() == 1;
    for cell in size.cells() {
        let around = Direction::ALL
            .map(|direction| size.edge(cell, direction).map_or(never, |edge| edges[edge]));
        match board.mark(cell) {
            Some(&Mark::Number(number)) => model.require(Sum::of(around).equals(i64::from(number))),
            Some(_) if !is_alone => {
                model.require(Constraint::any(around.map(|bridge| !bridge.is(0))))
            }
            None if around[0] != never && around[2] != never => {
                model.require(Constraint::any([around[0].is(0), around[2].is(0)]))
            }
            _ => {}
        }
    }
    model.require(Constraint::connected_edges(bridges));
    Ok(edges)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size) = (filled.board, filled.board.size);
    for cell in size.cells().filter(|&cell| board.mark(cell).is_none()) {
        let [up, down, left, right] =
            Direction::ALL.map(|way| size.edge(cell, way).map_or(Some(0), |it| filled.get(it)));
        if [(up, down), (left, right)]
            .into_iter()
            .any(|(a, b)| a.zip(b).is_some_and(|(a, b)| a != b))
        {
            return Err(format!(
                "a bridge ends or turns at {}, which is no island",
                size.name(cell)
            ));
        } else if up.max(down) > Some(0) && left.max(right) > Some(0) {
            return Err(format!("two bridges cross at {}", size.name(cell)));
        }
    }
    for (cell, number) in board.numbered_cells() {
        filled.count(size.edges_at(cell), (number, "bridge"), || {
            format!("the island at {}", size.name(cell))
        })?;
    }
    match filled.unjoined(board.marked_cells().map(|island| island.0)) {
        Some((a, b)) => Err(format!("no bridges lead from {} to {}", size.name(a), size.name(b))),
        None => Ok(()),
    }
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    let bridge = |cell: usize, way: Direction| {
        let other = size.ray(cell, way).find(|&at| board.mark(at).is_some())?;
        Some((cell, other, board.span(size.edge(cell, way)?)[0]))
    };
    let is_alone = board.marked_cells().count() == 1;
    for (cell, mark) in board.marked_cells() {
        let (place, number) = (rulebook::clue_at(mark, size, cell, language), mark.number());
        let own = Direction::ALL.into_iter().filter_map(|way| Some(bridge(cell, way)?.2));
        let sentence = match number {
            Some(number) => tr!(
                language,
                "{place} needs exactly {bridges}",
                place,
                bridges = language.counted(number, "bridge")
            ),
            None => tr!(language, "{place} needs a bridge", place),
        };
        let range = number.map_or(i128::from(!is_alone)..=8, |it| it.into()..=it.into());
        let rule = book.state(sentence, own, move |model, own| {
            model.require(Sum::of(own.iter().copied()).within(range.clone()));
        });
        rule.at(&place).weighing(7);
    }
    for cell in size.cells().filter(|&cell| board.mark(cell).is_none()) {
        let [up, down, left, right] = Direction::ALL.map(|way| bridge(cell, way));
        if let (Some(up), Some(_), Some(left), Some(_)) = (up, down, left, right) {
            let sentence =
                tr!(language, "two bridges cannot cross at {cell}", cell = size.name(cell));
            book.count(sentence, [up.2, left.2], 0, 1..=2).at(&size.name(cell)).weighing(4);
        }
    }
    let all = iproduct!(board.marked_cells(), [Direction::Right, Direction::Down]);
    let all = all.filter_map(|((island, _), way)| bridge(island, way)).collect_vec();
    let sentence = tr!(language, "all the islands must be joined into one group");
    let rule = book.state(sentence, all.iter().map(|it| it.2).collect_vec(), move |model, own| {
        let switched = all.iter().zip(own).map(|(&(a, b, _), bridge)| (a, b, !bridge.is(0)));
        model.require(Constraint::connected_edges(switched));
    });
    rule.weighing(rulebook::CONNECTION_WEIGHT);
}

fn why_none(board: &Board) -> Option<String> {
    let total: u32 = board.marked_cells().map(|(_, mark)| mark.number()).sum::<Option<u32>>()?;
    (total % 2 == 1).then(|| {
        format!("the numbers add up to {total}, which is odd, and each bridge has two ends")
    })
}

/// Builds one bridge after another from an island, to a new island or an old one. No two islands touch.
fn generate(draft: &mut Draft) -> Drafted {
    let (size, random) = (draft.size(), &mut *draft.random);
    let (mut islands, mut solution) =
        (vec![random.random_range(size.cells())], vec![0; size.edge_count()]);
    for _ in 0..30 * size.area() {
        let (start, direction) = (
            islands[random.random_range(0..islands.len())],
            Direction::ALL[random.random_range(0..4)],
        );
        let is_used = |cell| size.edges_at(cell).any(|edge| solution[edge] > 0);
        let water = size.ray(start, direction).take_while(|&cell| !is_used(cell)).collect_vec();
        let beyond =
            size.ray(start, direction).nth(water.len()).filter(|cell| islands.contains(cell));
        let is_apart = |cell: &usize| size.neighbours(*cell).all(|next| !islands.contains(&next));
        let new =
            water.iter().copied().filter(is_apart).take(3).collect_vec().choose(random).copied();
        let Some(end) = beyond.filter(|_| !water.is_empty() && random.random_ratio(1, 12)).or(new)
        else {
            continue;
        };
        let count = random.random_range(1..=2);
        let span = [start].into_iter().chain(water).take_while(|&cell| cell != end);
        span.filter_map(|cell| size.edge(cell, direction)).for_each(|edge| solution[edge] = count);
        islands.extend(new.filter(|&new| new == end));
    }
    let mut board = draft.blank.clone();
    let number = |island| Mark::Number(size.edges_at(island).map(|edge| solution[edge]).sum());
    board.clues.extend(islands.iter().map(|&island| (Place::Cell(island), number(island))));
    let reaches = |side| islands.iter().any(|&island| size.step(island, side).is_none());
    let is_proper =
        Direction::ALL.into_iter().all(reaches) && draft.rival(&board, &solution)?.is_none();
    Ok(is_proper.then_some((board, solution)))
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
