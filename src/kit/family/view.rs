//! A puzzle as a pointer plays it: a picture with the player's entries, and the places that take one.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{AnswerLayer, AnswerPlace, Outcome, Picture, PlacedClue, Scenic};
use crate::kit::drawing::{Drawing, Point};
use crate::kit::geometry::Size;
use crate::kit::scene::{Figure, Item, Role, Scene, Spot};

pub(crate) struct View {
    /// The places lie in its first part.
    pub(crate) picture: Picture,
    /// The size of its grid, if it has one. The cells are then the first places, row by row.
    pub(crate) grid: Option<Size>,
    pub(crate) places: Vec<EntryPlace>,
    pub(crate) layers: Vec<Layer>,
    /// For each look that a place can have, a drawing of each choice, measured from the place's corner.
    pub(crate) looks: Vec<Vec<Drawing>>,
    /// Groups of places in which no choice can repeat.
    pub(crate) houses: Vec<Vec<usize>>,
    pub(crate) clues: Vec<PlacedClue>,
    /// A sentence on how far the entries have come, such as their total.
    pub(crate) remark: Option<String>,
    /// Solved, or open.
    pub(crate) outcome: Outcome,
}

#[derive(Default)]
pub(crate) struct EntryPlace {
    /// With a choice's suffix, it makes an entry.
    pub(crate) name: String,
    /// The answer variable, if there is one.
    pub(crate) variable: Option<usize>,
    /// What it covers of a grid.
    pub(crate) spots: Vec<Spot>,
    pub(crate) corner: Point,
    pub(crate) size: Point,
    pub(crate) layer: usize,
    /// It takes the first so many choices of its layer. One that takes none is there to be marked.
    pub(crate) choices: usize,
    pub(crate) look: usize,
    /// The two points that it joins, if it is a line.
    pub(crate) ends: Option<[Point; 2]>,
    /// Where pieces are moved about: whether it starts with one. An entry takes that away, or lays one there.
    pub(crate) holds: Option<bool>,
}

/// One kind of entry, such as numbers, shading or lines.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Layer {
    pub(crate) input: Input,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choice {
    label: String,
    suffix: String,
    /// A suffix that says more, but looks the same: a single bridge that will not be doubled.
    exactly: Option<String>,
    /// Each of these characters is a key that chooses it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    keys: Option<String>,
    /// The corners of a cell that a pointer aims at for it, row by row from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    corners: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Input {
    /// A place is selected, and then a choice's label is typed.
    Type,
    /// Each tap gives a place its next choice.
    Tap,
    /// The same, and dragging gives that choice to further places.
    Drag,
    /// A tap or a drag gives a cell the choice that has the corner which it aims at.
    Aim,
}

impl View {
    /// A picture that takes no entries.
    pub(crate) fn fixed(picture: Picture) -> Self {
        let (places, layers, looks, houses, clues) = Default::default();
        let outcome = Outcome::Open { clash: None };
        Self { picture, grid: None, places, layers, looks, houses, clues, remark: None, outcome }
    }

    /// A picture without a grid, whose places are tapped.
    pub(crate) fn tapped(
        picture: Picture,
        places: Vec<EntryPlace>,
        choices: Vec<Choice>,
        looks: Vec<Vec<Drawing>>,
        outcome: Outcome,
    ) -> Self {
        let layers = vec![Layer { input: Input::Tap, choices }];
        Self { places, layers, looks, outcome, ..Self::fixed(picture) }
    }

    /// Its places are the cells, those of the layers, and the other spots where clues stand.
    pub(crate) fn of_grid(
        puzzle: &dyn Scenic,
        picture: Picture,
        scene: &Scene,
        answer_layers: Vec<AnswerLayer>,
        outcome: Outcome,
    ) -> Self {
        let (grid, frame, clues) = (scene.size, scene.frame(), puzzle.placed_clues());
        let mut looks = Looks::default();
        let covering = |name: String, spots: Vec<Spot>| {
            let (corner, size) = frame.bounds(&spots);
            EntryPlace { name, spots, corner, size, ..EntryPlace::default() }
        };
        let inert = |spot: Spot| covering(spot.name(grid), vec![spot]);
        let (mut places, mut layers) =
            (grid.cells().map(Spot::Cell).map(inert).collect_vec(), vec![]);
        for (layer, AnswerLayer { input, choices, places: own }) in (0..).zip(answer_layers) {
            layers.push(Layer { input, choices });
            for AnswerPlace { name, variable, spots, choices } in own {
                let figures = (0..choices).map(|it| puzzle.figure(variable, it)).collect_vec();
                let (from, to) = (frame.ends(spots[0])[0], frame.ends(spots[spots.len() - 1])[1]);
                // A border runs between two corners, across the line that joins its cells.
                let (from, to) = match figures.first() {
                    Some(Figure::Border) => frame.border_ends(spots[0]).into(),
                    _ => (from, to),
                };
                let (variable, ends) = (Some(variable), (from != to).then_some([from, to]));
                let place = EntryPlace { variable, layer, choices, ends, ..covering(name, spots) };
                let place = EntryPlace { look: looks.index(&place, figures, scene), ..place };
                match place.spots[..] {
                    [Spot::Cell(cell)] if places[cell].name == place.name => places[cell] = place,
                    _ => places.push(place),
                }
            }
        }
        let mut covered: BTreeSet<Spot> = places.iter().flat_map(|it| &it.spots).copied().collect();
        let spots = clues.iter().flat_map(|clue| &clue.spots).copied();
        places.extend(spots.filter(|&spot| spot.is_drawn() && covered.insert(spot)).map(inert));
        let (looks, houses) = (looks.drawings, puzzle.houses());
        Self {
            picture,
            grid: Some(grid),
            places,
            layers,
            looks,
            houses,
            clues,
            remark: None,
            outcome,
        }
    }

    /// Finds the names of the places at some spots. The cells round a spot stand in for it if it has none.
    pub(crate) fn place_finder(&self) -> impl Fn(&[Spot]) -> Vec<String> {
        let mut names = BTreeMap::new();
        for place in self.places.iter().rev() {
            names.extend(place.spots.iter().map(|&spot| (spot, &place.name)));
        }
        move |spots| {
            let Some(grid) = self.grid else { return Vec::new() };
            let named = |spot: &Spot| match names.get(spot) {
                Some(&name) => vec![name.clone()],
                None => spot.cells(grid).into_iter().map(|cell| grid.name(cell)).collect(),
            };
            spots.iter().flat_map(named).unique().collect()
        }
    }
}

/// Places of one shape with the same figures share their drawings.
#[derive(Default)]
struct Looks {
    keys: Vec<(Vec<Figure>, Option<Point>)>,
    drawings: Vec<Vec<Drawing>>,
}

impl Looks {
    fn index(&mut self, place: &EntryPlace, figures: Vec<Figure>, scene: &Scene) -> usize {
        let span = place.ends.map(|[from, to]| ((to.0 - from.0).round(), (to.1 - from.1).round()));
        let key = (figures, span);
        self.keys.iter().position(|it| *it == key).unwrap_or_else(|| {
            let draw = |figure: &Figure| {
                let item = |&spot| Item { spot, figure: figure.clone(), role: Role::Entry };
                scene.overlay(&place.spots.iter().map(item).collect_vec(), place.corner)
            };
            self.drawings.push(key.0.iter().map(draw).collect());
            self.keys.push(key);
            self.keys.len() - 1
        })
    }
}

impl Choice {
    pub(crate) fn new(label: impl ToString, suffix: impl ToString) -> Self {
        let (exactly, keys, corners) = Default::default();
        Self { label: label.to_string(), suffix: suffix.to_string(), exactly, keys, corners }
    }

    pub(crate) fn typed_as(self, keys: &str) -> Self {
        Self { keys: Some(keys.into()), ..self }
    }

    pub(crate) fn aimed_at(self, corners: &[u8]) -> Self {
        Self { corners: Some(corners.into()), ..self }
    }

    pub(crate) fn or_exactly(self, suffix: String) -> Self {
        Self { exactly: Some(suffix), ..self }
    }

    /// `=5`, labelled `5`.
    pub(crate) fn value(symbol: impl ToString) -> Self {
        let symbol = symbol.to_string();
        Self::new(&symbol, format!("={symbol}"))
    }
}
