//! A board as a scene.

use itertools::iproduct;

use super::clues::{Clue, QUEEN, square_id};
use super::{Queens, Square};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::base::ordering::Ordered;
use crate::base::text::{cell_name, grouped};
use crate::kit::family::{
    AnswerLayer, AnswerPlace, Choice, Input, Picture, PlacedClue, Puzzle, Scenic, Shown,
};
use crate::kit::geometry::Size;
use crate::kit::scene::{Figure, LARGEST_CHEQUERED, Role, Ruling, Scene, Spot};
use crate::solver::diagnosis::Fact;

impl Scenic for Queens {
    fn scene(&self, shown: Shown) -> Scene {
        let mut scene = Scene::new(Size::square(self.size), Ruling::Chequered);
        // An answer is read by the numbers of its rows and columns.
        scene.is_sheet = !matches!(shown, Shown::Puzzle);
        if self.size <= limits::PICTURED_QUEENS {
            for square in self.squares().filter(|&square| self.is_closed(square)) {
                scene.add(self.spot(square), Figure::Cross, Role::Clue(self.closing_clue(square)));
            }
        }
        for &square in &self.placed {
            scene.add(self.spot(square), Figure::Queen, Role::Given(square_id(QUEEN, square)));
        }
        for (row, column, figure) in entry_figures(shown) {
            let square = (row, column as usize - 1);
            if !self.placed.contains(&square) {
                scene.add(self.spot(square), figure, Role::Entry);
            }
        }
        let marked = if let Shown::Step(_, step) = shown { &step.facts[..] } else { &[] };
        scene.marking(marked.iter().flat_map(|it| self.spots(it.variable, Some(it.value))))
    }

    fn caption(&self, shown: Shown, language: Language) -> Result<Picture> {
        if self.size > limits::PICTURED_QUEENS {
            bail!("a picture shows a board of up to {} rows", grouped(limits::PICTURED_QUEENS));
        }
        let rules = tr!(
            language,
            "Put a queen in every row, so that no two queens are in the same column or on the same diagonal."
        );
        let has_crosses = self.squares().any(|square| self.is_closed(square));
        let crosses = has_crosses.then(|| tr!(language, "No queen may stand on a cross."));
        let rules = language.paragraph([rules].into_iter().chain(crosses));
        let note = matches!(shown, Shown::Candidates(_)).then(|| {
            tr!(
                language,
                "Every solution has these queens, and some have one at each question mark."
            )
        });
        let notes = note.into_iter().collect();
        Ok(Picture { notes, ..Picture::new(tr!(language, "Queens"), rules, Vec::new()) })
    }

    fn placed_clues(&self) -> Vec<PlacedClue> {
        let placed = |Clue { id, name, squares, .. }| {
            let spots = squares.into_iter().map(|square| self.spot(square)).collect();
            PlacedClue { id, name, spots }
        };
        self.own_clues().map(placed).collect()
    }

    fn spots(&self, row: usize, column: Option<u32>) -> Vec<Spot> {
        let columns = column.map_or(0..self.size, |column| column as usize - 1..column as usize);
        columns.map(|column| self.spot((row, column))).collect()
    }

    fn answer_layers(&self, language: Language) -> Vec<AnswerLayer> {
        let place = |square: Square| AnswerPlace {
            name: cell_name(square.0, square.1),
            variable: square.0,
            spots: vec![self.spot(square)],
            choices: if self.is_closed(square) || self.placed.contains(&square) { 0 } else { 2 },
        };
        let layer = || AnswerLayer {
            input: Input::Tap,
            choices: vec![
                Choice::new(tr!(language, "filled"), ""),
                Choice::new(tr!(language, "crossed out"), "=x"),
            ],
            places: self.squares().map(place).collect(),
        };
        (self.size <= LARGEST_CHEQUERED).then(layer).into_iter().collect()
    }

    fn figure(&self, _: usize, choice: usize) -> Figure {
        if choice == 0 { Figure::Queen } else { Figure::Cross }
    }

    fn small_example(&self) -> Option<Box<dyn Puzzle>> {
        Some(Box::new(Self { size: 4, placed: [(0, 1)].into(), ..Self::default() }))
    }
}

impl Queens {
    fn squares(&self) -> impl Iterator<Item = Square> {
        iproduct!(0..self.size, 0..self.size)
    }
}

/// Each with its row, and its column from 1.
fn entry_figures(shown: Shown) -> Vec<(usize, u32, Figure)> {
    match shown {
        Shown::Puzzle => Vec::new(),
        Shown::Solution(columns) => {
            (0..).zip(columns).map(|(row, &it)| (row, it, Figure::Queen)).collect()
        }
        Shown::Candidates(rows) => {
            let figure =
                |row: usize| if rows[row].len() == 1 { Figure::Queen } else { Figure::Open };
            let of_row =
                |row: usize| rows[row].iter().map(move |&column| (row, column, figure(row)));
            (0..rows.len()).flat_map(of_row).collect()
        }
        Shown::Shared(facts) | Shown::Entries(facts) | Shown::Step(facts, _) => {
            let figure = |fact: &Fact| if fact.is_equal { Figure::Queen } else { Figure::Cross };
            // A queen covers a cross.
            let facts = facts.iter().ordered_by_key(|fact| fact.is_equal);
            facts.map(|fact| (fact.variable, fact.value, figure(fact))).collect()
        }
    }
}
