//! Clues that count things.

use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// A count with so many places of each sort gets [`subtotals`].
const LONG_COUNT: usize = 10;

/// Each number counts the things in its group.
pub(crate) struct Count {
    thing: Thing,
    /// The group of each place that could have a number.
    groups: fn(&Board) -> Vec<Group>,
    /// For the printed rules, with `{things}`, and for a hint, with `{place}` and `{count}`.
    rule: &'static str,
    demand: &'static str,
    weight: u32,
}

struct Group {
    place: Place,
    /// That of an arrow.
    direction: Option<Direction>,
    /// Indices of the thing's layer.
    members: Vec<usize>,
}

impl Group {
    fn of_cell(cell: usize, members: impl IntoIterator<Item = usize>) -> Self {
        Self { place: Place::Cell(cell), direction: None, members: members.into_iter().collect() }
    }

    fn mark(&self, number: u32) -> Mark {
        self.direction.map_or(Mark::Number(number), |way| Mark::Arrow(number, way))
    }

    fn wanted(&self, board: &Board) -> Option<u32> {
        board.number(self.place).filter(|&number| board.clues[&self.place] == self.mark(number))
    }

    fn name(&self, board: &Board, language: Language) -> String {
        match self.place {
            Place::Cell(cell) => board.cell_clue_name(cell, language),
            Place::Outside(side, index) => line_name(side, index, language),
            _ => board.region_at(self.members[0], language),
        }
    }
}

impl Count {
    /// The things beside each wall.
    pub(crate) const fn beside_walls(thing: Thing) -> Self {
        Self {
            thing,
            groups: |board| {
                let open = |cell| board.size.neighbours(cell).filter(|&next| !board.walls[next]);
                board
                    .walls
                    .iter()
                    .positions(|&is_wall| is_wall)
                    .map(|cell| Group::of_cell(cell, open(cell)))
                    .collect()
            },
            rule: "A number says how many {things} share a side with it.",
            demand: "{place} needs exactly {count} beside it",
            weight: 5,
        }
    }

    /// The things in each row and column, which takes that `weight` to count.
    pub(crate) const fn in_lines(thing: Thing, weight: u32) -> Self {
        Self {
            thing,
            groups: |board| {
                let group = |(side, index, line)| Group {
                    place: Place::Outside(side, index),
                    ..Group::of_cell(0, line)
                };
                board.size.lines().map(group).collect()
            },
            rule: "A number outside says how many {things} its row or column has.",
            demand: "{place} needs exactly {count}",
            weight,
        }
    }

    /// The lines along each cell's sides.
    pub(crate) const fn on_sides() -> Self {
        Self {
            thing: Thing::LINE,
            groups: |board| {
                board
                    .size
                    .cells()
                    .map(|cell| Group::of_cell(cell, board.size.sides(cell)))
                    .collect()
            },
            rule: "A number says how many {things} run along the sides of its cell.",
            demand: "{place} needs exactly {count} around it",
            weight: 4,
        }
    }

    pub(crate) const fn in_regions(thing: Thing) -> Self {
        Self {
            thing,
            groups: |board| {
                let group = |(region, members)| Group {
                    place: Place::Region(region),
                    direction: None,
                    members,
                };
                board.region_cells().into_iter().enumerate().map(group).collect()
            },
            rule: "A number says how many {things} its region has.",
            demand: "{place} needs exactly {count}",
            weight: 5,
        }
    }

    /// The things from each arrow to the edge of the grid.
    pub(crate) const fn along_arrows(thing: Thing) -> Self {
        Self {
            thing,
            groups: |board| {
                let group = |((cell, _), way)| {
                    let open = board.size.ray(cell, way).filter(|&at| board.mark(at).is_none());
                    Group { direction: Some(way), ..Group::of_cell(cell, open) }
                };
                board.marked_cells().cartesian_product(Direction::ALL).map(group).collect()
            },
            rule: "A number says how many {things} lie in the direction of its arrow, up to the edge of the grid.",
            demand: "{place} points at exactly {count}",
            weight: 5,
        }
    }

    fn numbered(&self, board: &Board) -> impl Iterator<Item = (Group, u32)> {
        (self.groups)(board)
            .into_iter()
            .filter_map(|group| group.wanted(board).map(|it| (group, it)))
    }
}

/// The number of `members` that count, as a sum of variables for ever smaller stretches of them. Only with those
/// can a solver learn that each stretch holds just so many.
fn subtotals(model: &mut Model, members: &[usize], counts: &dyn Fn(usize) -> Bool) -> Sum {
    if members.len() <= 2 {
        return Sum::of(members.iter().map(|&it| counts(it)));
    }
    let halves: [_; 2] = members.split_at(members.len().next_power_of_two() / 2).into();
    Sum::of(halves.map(|half| {
        let total = subtotals(model, half, counts);
        // The engine does not probe a model that has a variable with many values.
        if half.len() > 32 {
            return total;
        }
        let own = model.variable(0..=half.len() as i64);
        model.require(total.equals(own));
        own.into()
    }))
}

impl Rule for Count {
    fn sentence(&self, language: Language) -> String {
        language.fill(self.rule, &[("things", &language.text(self.thing.plural))])
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(self.thing.layer);
        for (group, wanted) in self.numbered(board) {
            let range = wanted as usize..=wanted as usize;
            parts.count(group.members.iter().copied(), self.thing.value, range, |language| {
                let (place, count) =
                    (group.name(board, language), language.counted(wanted, self.thing.noun));
                let sentence = language.fill(self.demand, &[("place", &place), ("count", &count)]);
                Wording::new(sentence).at(place).weighing(self.weight)
            });
            parts.credit(group.place);
        }
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (own, value) = (&answer[board.layer(self.thing.layer).1], self.thing.value.into());
        self.tune(board, model, answer)?;
        for (group, wanted) in self.numbered(board) {
            let fewer = group.members.len().saturating_sub(wanted as usize).min(wanted as usize);
            if fewer >= LONG_COUNT {
                let total = subtotals(model, &group.members, &|index| own[index].is(value));
                model.require(total.equals(i64::from(wanted)));
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board) = (filled.on(self.thing.layer), filled.board);
        self.numbered(board).try_for_each(|(group, wanted)| {
            let (language, name) = (filled.language, || group.name(board, filled.language));
            let owner = || match group.direction {
                Some(_) => tr!(language, "the direction of {place}", place = name()),
                None => name(),
            };
            let checked = filled.count(&group.members, wanted, self.thing, owner);
            checked.map_err(|violation| filled.of_clue(group.place, violation))
        })
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let filled = filled.on(self.thing.layer);
        let is_met = |(group, wanted): &(Group, u32)| {
            // A 0 has something to tell until its places are crossed out.
            let counts = if *wanted == 0 { Filled::may_have } else { Filled::has };
            let found = group.members.iter().filter(|&&it| counts(filled, it, self.thing.value));
            found.count() == *wanted as usize
        };
        self.numbered(filled.board).filter(is_met).map(|it| it.0.place).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let solution = solution.on(self.thing.layer);
        let found = |group: &Group| {
            group.members.iter().filter(|&&it| solution.has(it, self.thing.value)).count()
        };
        // An arrow that points at nothing tells nothing.
        let groups = (self.groups)(solution.board)
            .into_iter()
            .filter(|it| it.direction.is_none() || !it.members.is_empty());
        groups.map(|group| (group.place, group.mark(found(&group) as u32))).collect()
    }
}

#[test]
fn subtotals_add_up_to_the_count() {
    for length in [3, 21, 100] {
        let mut model = Model::new();
        let cells = model.bools("cell", length);
        let total = subtotals(&mut model, &Vec::from_iter(0..length), &|at| cells[at]);
        model.require(total.equals(length as i64 - 1));
        assert_eq!(model.count().unwrap(), crate::solver::api::Count::Exactly(length as u64));
    }
}
