//! A puzzle as a front end shows it. The serde form is the `view` of a report.

use serde::{Deserialize, Serialize};

use super::setting::SettingReport;
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::drawing::Drawing;
use crate::kit::drawing::element::ElementDrawing;
use crate::kit::family::{Credits, EntryPlace, Layer, Outcome, Puzzle, View, Violation};
use crate::kit::scene::Spot;

/// Lengths are in fiftieths of a cell, so that two decimals are enough.
pub(super) const SCALE: f32 = 50.0;

pub(super) fn scaled(cells: f32) -> i32 {
    (cells * SCALE).round() as i32
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ViewReport {
    family: String,
    title: String,
    label: String,
    rules: String,
    notes: Vec<String>,
    /// The places lie in the first.
    drawings: Vec<ElementDrawing>,
    places: Vec<PlaceReport>,
    layers: Vec<Layer>,
    /// For each `look` of a place, a drawing of each choice, measured from the place's corner.
    looks: Vec<Vec<ElementDrawing>>,
    /// Groups of places, by index, in which no choice can repeat.
    houses: Vec<Vec<usize>>,
    clues: Vec<ClueReport>,
    /// A rule that the entries break as they stand.
    violation: Option<ViolationReport>,
    hints_take_entries: bool,
    /// For a setter, if they were asked for and there is a grid to draw on.
    pub(super) setting: Option<SettingReport>,
    /// The setter's own title, name and rules. Each may be empty.
    pub(super) credits: Credits,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlaceReport {
    /// With the suffix of one of its choices, it makes an entry.
    name: String,
    /// As the `cells` of a hint name it.
    subject: String,
    /// Its left, its top, its width and its height.
    bounds: [i32; 4],
    /// Whether it is a cell of a grid, on which a tool can draw.
    is_cell: bool,
    /// An index into `layers`.
    layer: usize,
    /// It takes the first so many choices of its layer. One that takes none is there to be marked.
    choices: usize,
    /// An index into `looks`.
    look: usize,
    /// The two points that it joins, if it is a line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    ends: Option<[[i32; 2]; 2]>,
    /// Where pieces are moved about: whether it starts with one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    holds: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClueReport {
    /// It stays the same while other clues come and go.
    id: String,
    /// As `explain` gives it.
    name: String,
    places: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ViolationReport {
    /// A clause without a capital or a full stop, in the language of the settings.
    sentence: String,
    /// The names of the places at fault.
    places: Vec<String>,
    /// The `id` of the clue that is not met, if it is about one.
    clue: Option<String>,
}

impl ViewReport {
    pub(super) fn new(puzzle: &dyn Puzzle, family: &str, view: View) -> Result<Self> {
        let shapes: usize = view.picture.parts.iter().map(|part| part.shape_count()).sum();
        if shapes + view.places.len() > limits::DRAWN_SHAPES {
            let most = grouped(limits::DRAWN_SHAPES);
            bail!("this puzzle passes the limit of {most} shapes for a page");
        }
        let (places_at, cells) = (view.place_finder(), view.grid.map_or(0, |grid| grid.area()));
        let clues = view.clues.iter().map(|clue| ClueReport {
            id: clue.id.0.clone(),
            name: clue.name.clone(),
            places: places_at(&clue.spots),
        });
        let clues = clues.collect();
        let violation = match &view.outcome {
            Outcome::Open { clash: Some(it) } => Some(ViolationReport::new(it, &places_at)),
            _ => None,
        };
        drop(places_at);
        let place = |(index, place): (usize, EntryPlace)| {
            let EntryPlace { name, variable, corner, size, layer, choices, look, holds, .. } =
                place;
            let bounds = [corner.0, corner.1, size.0, size.1].map(scaled);
            let ends = place.ends.map(|ends| ends.map(|(x, y)| [x, y].map(scaled)));
            let subject = variable.map_or_else(|| name.clone(), |it| puzzle.subject(it));
            PlaceReport {
                name,
                subject,
                bounds,
                is_cell: index < cells,
                layer,
                choices,
                look,
                ends,
                holds,
            }
        };
        let View { picture, places, layers, looks, houses, .. } = view;
        let elements =
            |all: Vec<Drawing>| all.into_iter().map(|it| it.into_elements(SCALE)).collect();
        Ok(Self {
            family: family.into(),
            title: picture.family,
            label: picture.label,
            rules: picture.rules,
            notes: picture.notes,
            drawings: elements(picture.parts),
            places: places.into_iter().enumerate().map(place).collect(),
            layers,
            looks: looks.into_iter().map(elements).collect(),
            houses,
            clues,
            violation,
            hints_take_entries: puzzle.entry_grid().is_some(),
            setting: None,
            credits: Credits::default(),
        })
    }
}

impl ViolationReport {
    pub(super) fn new(violation: &Violation, places_at: impl Fn(&[Spot]) -> Vec<String>) -> Self {
        let Violation { sentence, spots, clue, .. } = violation.clone();
        Self { sentence, places: places_at(&spots), clue: clue.map(|id| id.0) }
    }

    /// It has no places if the puzzle is too large to have a view.
    pub(super) fn of_puzzle(violation: &Violation, puzzle: &dyn Puzzle) -> Self {
        match puzzle.view("", Language::English) {
            Ok(view) => Self::new(violation, view.place_finder()),
            Err(_) => Self::new(violation, |_| Vec::new()),
        }
    }
}
