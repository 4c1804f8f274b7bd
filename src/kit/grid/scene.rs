//! A board as a scene, and the places where a pointer fills it in.

use itertools::Itertools;

use super::symbols::letter;
use super::{Board, Content, Direction, Layer, OPEN, Place, Site, read};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::family::{
    AnswerLayer, AnswerPlace, Choice, EntryGrid, Input, Picture, PlacedClue, Puzzle, Scenic, Shown,
};
use crate::kit::scene::{ClueId, Figure, Fill, Item, Role, Ruling, Scene, Spot};
use crate::solver::diagnosis::Fact;

/// Where numbers have no natural end, a keypad goes this far beyond the greatest given.
const SPARE_NUMBERS: u32 = 12;
/// In a longer range of numbers, a hint shows a cell's candidates only if few are left. More would not fit.
const LONG_RANGE: usize = 12;
const FEW_LEFT: usize = 3;

impl Board {
    /// Where a clue is drawn.
    pub(crate) fn clue_spot(&self, place: Place) -> Spot {
        match place {
            Place::Cell(cell) | Place::Tint(cell) | Place::Run(cell, _) => Spot::Cell(cell),
            Place::Edge(edge) => Spot::Edge(edge),
            Place::Corner(corner) => Spot::Corner(corner),
            Place::Outside(side, index) => Spot::Outside(side, index),
            Place::Region(region) => {
                Spot::Cell(self.regions.iter().position(|&it| it == region).unwrap_or(0))
            }
            Place::Given(variable) => self.spot(variable),
        }
    }

    pub(crate) fn clue_id(&self, place: Place) -> ClueId {
        let sort = match place {
            Place::Run(_, way) => {
                if way.is_vertical() {
                    "down"
                } else {
                    "across"
                }
            }
            Place::Region(_) => "region",
            Place::Tint(_) => "tint",
            Place::Given(variable) => self.layer_of(variable).0.name,
            _ => "clue",
        };
        ClueId([sort, ":", &self.clue_spot(place).name(self.size)].concat())
    }

    /// Whether a clue leaves no room for an entry.
    fn is_filled(&self, spot: Spot) -> bool {
        matches!(spot, Spot::Cell(cell) if self.mark(cell).is_some() && self.kind(Place::Cell(cell)).fills_cell)
    }

    /// For each variable: nothing, its value, or the values that it may have. [`OPEN`] is any value.
    fn shown_values(&self, shown: Shown) -> Vec<Vec<u32>> {
        let known = |values: Vec<u32>| {
            values.into_iter().map(|it| Vec::from_iter((it != OPEN).then_some(it))).collect()
        };
        match shown {
            Shown::Puzzle => known(
                (0..self.variables())
                    .map(|at| self.number(Place::Given(at)).unwrap_or(OPEN))
                    .collect(),
            ),
            Shown::Solution(values) => known(values.into()),
            Shown::Candidates(candidates) => candidates.into(),
            Shown::Shared(facts) => {
                let mut values = vec![vec![OPEN]; self.variables()];
                facts.iter().for_each(|fact| values[fact.variable] = vec![fact.value]);
                values
            }
            Shown::Entries(entries) => known(self.drawn(entries)),
            Shown::Step(entries, step) => {
                let mut values: Vec<_> = known(self.drawn(entries));
                for (variable, left) in step.grounds.iter().flat_map(|grounds| &grounds.candidates)
                {
                    let all = self.values(*variable).count();
                    let is_brief =
                        all <= LONG_RANGE || left.len() <= FEW_LEFT || self.genre.is_open_ended();
                    let is_narrowed = left.len() < all && is_brief;
                    if left.len() == 1 || (is_narrowed && self.layer_of(*variable).0.has_numbers())
                    {
                        self.span(*variable).into_iter().for_each(|at| values[at].clone_from(left));
                    }
                }
                values
            }
        }
    }

    /// `shows_empty` says whether a place that is known to be empty is marked so.
    fn entry_figure(&self, variable: usize, values: &[u32], shows_empty: bool) -> Option<Figure> {
        let ((layer, _), spot) = (self.layer_of(variable), self.spot(variable));
        let is_under_clue = matches!(spot, Spot::Cell(cell) if self.mark(cell).is_some());
        Some(match (layer.content, values) {
            (_, [OPEN]) => Figure::Open,
            (content, &[value]) if let Some(it) = content.symbol(value) => Figure::Icon(&it.icon),
            (Content::Letters, &[letter]) if letter > 0 => Figure::Number(letter),
            (Content::Letters, [_, _, ..]) => {
                // The mark of an empty cell is the last numeral.
                let (letters, last) =
                    (values.iter().filter(|&&it| it > 0), self.letter_count() + 1);
                let values = letters.copied().chain((values[0] == 0).then_some(last)).collect();
                Figure::Candidates { values, are_long: false }
            }
            (Content::Numbers { .. } | Content::Pips, &[number]) => Figure::Number(number),
            (Content::Numbers { .. } | Content::Pips, [_, ..]) => {
                let are_long = *self.values(variable).end() > 9;
                Figure::Candidates { values: values.into(), are_long }
            }
            (Content::Numbers { is_open_ended: true, .. }, []) => Figure::Blank,
            (Content::Numbers { .. }, []) => return None,
            (_, [_, _, ..]) => Figure::Open,
            (_, [0]) if let Some(faces) = layer.faces => faces.figures[0].clone(),
            // A ring is only a player's note that a cell is used.
            (Content::Figures { figure: Figure::Ring, .. }, [_]) if !shows_empty => return None,
            (Content::Figures { figure: Figure::Ring, .. }, [0]) => Figure::Cross,
            (Content::Figures { figure, .. }, [1]) => figure.clone(),
            (Content::Lines, [1]) => Figure::Line,
            (Content::Borders, [1]) => Figure::Border,
            (Content::Dominoes, [1]) => Figure::Domino,
            (_, &[count @ 1..=2]) => Figure::Bridge(count),
            (_, [0]) if shows_empty && !self.is_filled(spot) => {
                if is_under_clue {
                    Figure::Ring
                } else {
                    Figure::Cross
                }
            }
            (Content::Figures { .. } | Content::Symbols { .. }, _) => Figure::Blank,
            _ => return None,
        })
    }

    fn choices(&self, layer: &Layer, language: Language) -> (Vec<Choice>, Input) {
        let named =
            |label: String, value| Choice::new(label, format!("={}", layer.value_name(value)));
        let mut choices = match layer.content {
            _ if let Some(faces) = layer.faces => {
                let face =
                    |value: u32| named(language.text(faces.names[value as usize]).into(), value);
                return (vec![face(0), face(1)], Input::Drag);
            }
            Content::Numbers { is_open_ended, .. } => {
                let spare = self.givens().map(|it| it.1).max().unwrap_or(0) + SPARE_NUMBERS;
                let most = self.layer(layer).1.map(|it| *self.values(it).end()).max().unwrap_or(0);
                let most = most.min(if is_open_ended { spare } else { u32::MAX });
                return ((1..=most).map(Choice::value).collect(), Input::Type);
            }
            Content::Pips => return ((0..=6).map(Choice::value).collect(), Input::Type),
            Content::Symbols { .. } | Content::Letters => {
                return self.symbolic_choices(layer, language);
            }
            Content::Figures { .. } => vec![named(tr!(language, "filled"), 1)],
            Content::Lines | Content::Borders => vec![named(tr!(language, "one line"), 1)],
            Content::Dominoes => vec![named(tr!(language, "domino"), 1)],
            Content::Bridges => vec![
                Choice::new(tr!(language, "one line"), format!("-{}", layer.value_name(0)))
                    .or_exactly(format!("={}", layer.value_name(1))),
                named(tr!(language, "two lines"), 2),
            ],
        };
        choices.push(named(tr!(language, "crossed out"), 0));
        let is_beside_lines =
            layer.site == Site::Cells && self.genre.layers.iter().any(|it| it.site == Site::Edges);
        (choices, if is_beside_lines { Input::Tap } else { Input::Drag })
    }
}

impl Scenic for Board {
    fn scene(&self, shown: Shown) -> Scene {
        let (size, values) = (self.size, self.shown_values(shown));
        let mut scene = Scene::new(size, self.genre.ruling);
        scene.is_sheet = matches!(shown, Shown::Entries(_) | Shown::Step(..));
        scene.takes_numbers = self.genre.layers.iter().any(Layer::has_numbers);
        if let Content::Letters = self.genre.layers[0].content {
            scene.numerals = (1..=self.letter_count()).map(letter).chain(["×".into()]).collect();
        }
        if let Content::Pips = self.genre.layers[0].content {
            scene.numerals = (0..=6).map(|pips: u32| pips.to_string()).collect();
            let below = Spot::Outside(Direction::Down, 0);
            scene.add(below, Figure::Tray(self.dominoes().into()), Role::Layout);
        }
        let wall =
            self.genre.clues.iter().find(|it| it.is_on_wall).map_or(Fill::Wall, |it| it.wall);
        for cell in self.walls.iter().positions(|&is_wall| is_wall) {
            scene.add(Spot::Cell(cell), Figure::Fill(wall), Role::Layout);
        }
        for (edge, _) in self.borders() {
            scene.add(Spot::Edge(edge), Figure::Border, Role::Layout);
        }
        for edge in size.edges().positions(|(a, b)| self.walls[a] != self.walls[b]) {
            if scene.ruling == Ruling::Divided {
                scene.add(Spot::Edge(edge), Figure::Border, Role::Layout);
            }
        }
        if !matches!(shown, Shown::Puzzle) {
            let single = values
                .iter()
                .map(|all| if let [only] = all[..] { only } else { OPEN })
                .collect_vec();
            self.genre.rules.iter().for_each(|rule| rule.draw(self.filled(&single), &mut scene));
        }
        for variable in (0..values.len()).filter(|&variable| *self.values(variable).end() > 0) {
            let is_given = self.clues.contains_key(&Place::Given(variable));
            if is_given && self.genre.faces().is_some() {
                scene.add(self.spot(variable), Figure::Fill(Fill::Given), Role::Layout);
            }
            if let Some(figure) =
                self.entry_figure(variable, &values[variable], is_given || scene.is_sheet)
            {
                let role = if is_given {
                    Role::Given(self.clue_id(Place::Given(variable)))
                } else {
                    Role::Entry
                };
                scene.add(self.spot(variable), figure, role);
            }
        }
        for (&place, mark) in &self.clues {
            if let Some(figure) = (self.kind(place).figure)(self, place, mark) {
                scene.add(self.clue_spot(place), figure, Role::Clue(self.clue_id(place)));
            }
        }
        if self.genre.parameter.is_some_and(|it| it.lists_lengths) {
            let below = Spot::Outside(Direction::Down, 0);
            scene.add(below, Figure::Bars(self.parameter.clone()), Role::Layout);
        }
        let Shown::Step(_, step) = shown else { return scene };
        scene.marking(step.mentioned.iter().flat_map(|&variable| self.spots(variable, None)))
    }

    fn caption(&self, _: Shown, language: Language) -> Result<Picture> {
        let note = self.genre.parameter.map(|it| (it.note)(&self.parameter, language));
        let notes = Vec::from_iter(note.filter(|note| !note.is_empty()));
        let (title, rules) =
            (language.text(self.genre.title).into(), self.genre.rules_for(Some(self), language));
        Ok(Picture { notes, ..Picture::new(title, rules, Vec::new()) })
    }

    fn placed_clues(&self) -> Vec<PlacedClue> {
        let clue = |&place: &Place| {
            let covered = self.cells_of(place).into_iter().map(Spot::Cell);
            let spots = [self.clue_spot(place)].into_iter().chain(covered).unique().collect();
            PlacedClue { id: self.clue_id(place), name: self.clue_name(place), spots }
        };
        self.clues.keys().map(clue).collect()
    }

    fn spots(&self, variable: usize, _value: Option<u32>) -> Vec<Spot> {
        self.span(variable).into_iter().map(|at| self.spot(at)).collect()
    }

    fn answer_layers(&self, language: Language) -> Vec<AnswerLayer> {
        let layer = |(layer, variables): (&Layer, std::ops::Range<usize>)| {
            let (choices, input) = self.choices(layer, language);
            let place = |variable: usize| {
                let (spots, is_free) = (self.spots(variable, None), self.given(variable).is_none());
                let is_place = match (layer.content, spots[0], spots[spots.len() - 1]) {
                    (Content::Bridges, Spot::Edge(first), Spot::Edge(last)) => {
                        let ends = [self.size.edge_ends(first)[0], self.size.edge_ends(last)[1]];
                        self.spot(variable) == spots[0]
                            && ends.iter().all(|&end| self.mark(end).is_some())
                    }
                    (_, spot, _) => !self.is_filled(spot),
                };
                let (name, choices) = (
                    self.span_name(variable).replace(' ', "-"),
                    if is_free { choices.len() } else { 0 },
                );
                let is_bounded = matches!(layer.content, Content::Numbers { .. });
                let most = if is_bounded { *self.values(variable).end() } else { u32::MAX };
                let choices = choices.min(most as usize);
                is_place.then_some(AnswerPlace { name, variable, spots, choices })
            };
            AnswerLayer { places: variables.filter_map(place).collect(), input, choices }
        };
        self.layers().map(layer).collect()
    }

    fn figure(&self, variable: usize, choice: usize) -> Figure {
        let layer = self.layer_of(variable).0;
        if let Some(faces) = layer.faces {
            return faces.figures[choice].clone();
        }
        // The choices count up from 1, and but for numbers, the last is 0.
        let has_cross = !layer.has_numbers() || layer.content.is_symbolic();
        let is_last = has_cross && choice as u32 == *self.values(variable).end();
        let value = if is_last { 0 } else { choice as u32 + 1 };
        self.entry_figure(variable, &[value], true).unwrap_or(Figure::Blank)
    }

    fn houses(&self) -> Vec<Vec<usize>> {
        self.genre.rules.iter().flat_map(|rule| rule.houses(self)).collect()
    }

    fn finished_clues(&self, entries: &[Fact]) -> Vec<ClueId> {
        let values = self.drawn(entries);
        let values = self.completed(&values).unwrap_or(values);
        let finished = self.genre.rules.iter().flat_map(|rule| rule.finished(self.filled(&values)));
        finished.map(|place| self.clue_id(place)).collect()
    }

    fn consequences(&self, entries: &[Fact]) -> Vec<Item> {
        let (values, mut scene) = (self.drawn(entries), Scene::new(self.size, self.genre.ruling));
        self.genre.rules.iter().for_each(|rule| rule.draw(self.filled(&values), &mut scene));
        scene.items
    }

    fn small_example(&self) -> Option<Box<dyn Puzzle>> {
        Some(Box::new(read::one_line(self.genre, self.genre.example.0).ok()?))
    }
}
