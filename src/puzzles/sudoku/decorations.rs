//! A grid's variant rules in its scene. Where two rules want one place, the first has it.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::Sudoku;
use super::rules::{
    BLACK_DOT, CAGE, CHAOS, GREATER_THAN, KINDS, Kind, Look, Rule, Scope, Side, V, WHITE_DOT, X,
};
use crate::base::ordering::Ordered;
use crate::kit::drawing::Drawing;
use crate::kit::geometry::{Direction, Size};
use crate::kit::scene::{Decoration, Depth, Figure, Role, Ruling, Scene, Spot, StandIn};

impl Sudoku {
    /// Its borders and its rules, without digits.
    pub(super) fn decorated_grid(&self) -> Scene {
        let (geometry, size) = (self.geometry, self.size());
        let block = || Size { rows: geometry.box_rows(), columns: geometry.box_columns() };
        if self.rules.is_empty() && geometry.has_boxes() {
            return Scene::new(size, Ruling::Blocks(block()));
        }
        let ((areas, regions), mut scene) = (self.areas(), Scene::new(size, Ruling::Walls));
        for edge in size.edges().positions(|(a, b)| areas[a] != areas[b]) {
            scene.add(Spot::Edge(edge), Figure::Border, Role::Layout);
        }
        let (drawn, mut taken, mut decorated) =
            (self.sorted_rules().0, BTreeMap::new(), Vec::new());
        for (_, rule) in self.rules.iter().enumerate().filter(|it| !regions.contains(&it.0)) {
            let (spot, stand_in) = self.stand_in(rule, &mut taken).unzip();
            // A terminal's margin does not say what its numbers mean.
            if stand_in.is_none() || rule.kind.scope == Scope::Edge {
                scene.listed_clues.push(rule.name());
            }
            let order = drawn.iter().position(|&other| std::ptr::eq(other, rule));
            let decoration = Decoration { stand_in, ..self.decoration(rule, order.is_some()) };
            let spot = spot.unwrap_or(self.spot(rule.cells.first().copied().unwrap_or(0)));
            decorated.push((order, spot, Box::new(decoration), rule.id()));
        }
        for (_, spot, decoration, id) in decorated.into_iter().ordered_by_key(|it| it.0) {
            scene.add(spot, Figure::Decoration(decoration), Role::Clue(id));
        }
        if taken.is_empty() && geometry.has_boxes() {
            scene.ruling = Ruling::Blocks(block());
        }
        scene
    }

    fn decoration(&self, rule: &Rule, is_drawn: bool) -> Decoration {
        let mut drawing = Drawing::in_points(0.0, 0.0);
        let centre = |cell| {
            let (row, column) = self.geometry.place(cell);
            (column as f32 + 0.5, row as f32 + 0.5)
        };
        match self.frame_of(rule.kind) {
            _ if !is_drawn => {}
            Some(frame) => frame.draw(rule, centre(rule.cells[0]), &mut drawing),
            None => rule.draw(&mut drawing, centre),
        }
        let depth = match rule.kind.look {
            Look::OnBorders(_) => Depth::OverLines,
            Look::Outside(_) if is_drawn => Depth::InMargin,
            _ => Depth::UnderLines,
        };
        Decoration { shapes: drawing.shapes, depth, stand_in: None }
    }

    /// What a terminal shows of a rule. `taken` has the spots that earlier rules use, with their texts.
    fn stand_in(&self, rule: &Rule, taken: &mut BTreeMap<Spot, String>) -> Option<(Spot, StandIn)> {
        let (cells, number) = (&rule.cells, rule.number().map(|number| number.to_string()));
        let first = *cells.iter().min().filter(|_| rule.is_drawable())?;
        let (spot, text) = match rule.kind.scope {
            Scope::Set if *rule.kind == CAGE => {
                let spots = || cells.iter().map(|&cell| Spot::Cell(cell));
                if spots().any(|spot| taken.contains_key(&spot)) {
                    return None;
                }
                taken.extend(spots().map(|spot| (spot, String::new())));
                let cage =
                    StandIn::Cage { cells: cells.clone(), label: number.unwrap_or_default() };
                return Some((Spot::Cell(first), cage));
            }
            Scope::Pair if number.is_none() => {
                let (way, sign) = match rule.board.offset(cells[0], cells[1])? {
                    (0, 1) => (Direction::Right, ">"),
                    (0, _) => (Direction::Left, "<"),
                    (1, _) => (Direction::Down, "∨"),
                    _ => (Direction::Up, "∧"),
                };
                let marks = [(&WHITE_DOT, "○"), (&BLACK_DOT, "●"), (&X, "X"), (&V, "V")];
                let mut marks = marks.into_iter().chain([(&GREATER_THAN, sign)]);
                let (_, mark) = marks.find(|(kind, _)| *kind == rule.kind)?;
                (Spot::Edge(self.size().edge(cells[0], way)?), mark.to_owned())
            }
            Scope::Edge if Some(rule.kind) == self.margin_kind() => (margin_spot(rule)?, number?),
            _ => return None,
        };
        (*taken.entry(spot).or_insert(text.clone()) == text).then_some((spot, StandIn::Text(text)))
    }

    /// In a terminal the clues beside rows and columns all look alike, so only those of the first kind stand in the margin.
    fn margin_kind(&self) -> Option<&'static Kind> {
        self.rules.iter().map(|rule| rule.kind).find(|kind| kind.scope == Scope::Edge)
    }

    /// The rules that paper shows, in the order of drawing, and the others.
    pub(super) fn sorted_rules(&self) -> (Vec<&Rule>, Vec<&Rule>) {
        let mut taken = HashSet::new();
        let rules =
            KINDS.iter().flat_map(|&kind| self.rules.iter().filter(move |rule| rule.kind == kind));
        rules.partition(|rule| {
            let places = match (rule.kind.scope, rule.kind.look) {
                (Scope::Edge | Scope::Diagonal, _) => {
                    let step = rule.diagonal_step().filter(|_| rule.kind.scope == Scope::Diagonal);
                    let inward =
                        step.or_else(|| rule.board.offset(rule.cells[0], *rule.cells.get(1)?));
                    let ((row, column), (down, right)) =
                        (self.geometry.place(rule.cells[0]), inward.unwrap_or_default());
                    vec![(row as isize - down, column as isize - right)]
                }
                (Scope::Set | Scope::List(_), Look::Area(_)) => {
                    let places = rule.cells.iter().map(|&cell| self.geometry.place(cell));
                    places.map(|(row, column)| (row as isize, column as isize)).collect()
                }
                _ => Vec::new(),
            };
            let is_clear = (rule.is_drawable() || *rule.kind == CHAOS)
                && places.iter().all(|place| !taken.contains(place));
            taken.extend(places.into_iter().filter(|_| is_clear));
            is_clear
        })
    }
}

fn margin_spot(rule: &Rule) -> Option<Spot> {
    let (side, line) = Side::of_line(&rule.cells, rule.geometry())?;
    let sides = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
    Some(Spot::Outside(sides[side as usize], line))
}
