//! Icons, drawn in the cells of a grid.

mod catalogue;
mod outline;

use std::sync::{LazyLock, OnceLock};

use rand::RngExt;

use super::sketch::Sketch;
use crate::base::language::{Language, tr};
use crate::kit::family::{Random, Subject, dealt};
use crate::kit::grid::Size;
use catalogue::ICONS;
use outline::Outline;

/// In fewer cells a side, hardly any icon can be recognised.
const LEAST_SIDE: usize = 10;
/// From this side on, they all can.
const CLEAR_SIDE: usize = 15;
/// The sharpest of so many placings is taken. More would make an icon come out the same every time.
const PLACINGS: usize = 6;
/// How much an icon may be stretched to fill the grid.
const STRETCH: f32 = 1.15;
/// In between, an icon is too fine if the cells get more than this wrong, as a share of its ink.
const MOST_BLUR: f32 = 0.17;

static OUTLINES: LazyLock<Vec<OnceLock<Outline>>> =
    LazyLock::new(|| ICONS.iter().map(|_| OnceLock::new()).collect());

/// Draws this draw's icon, a little differently each time. `None` if the grid is too small for pictures.
pub(super) fn sketcher(
    size: Size,
    random: &Random,
) -> Option<impl Fn(&mut Random) -> Option<Sketch> + use<>> {
    let (side, icon) = (size.rows.min(size.columns), dealt(random, ICONS.len()));
    let is_clear = move |sketch: &Sketch| side >= CLEAR_SIDE || sketch.blur() <= MOST_BLUR;
    (side >= LEAST_SIDE)
        .then_some(move |random: &mut Random| Some(placed(icon, size, random)).filter(is_clear))
}

fn placed(icon: usize, size: Size, random: &mut Random) -> Sketch {
    let (name, element) = ICONS[icon];
    let outline = OUTLINES[icon].get_or_init(|| Outline::of(element));
    let room = [size.columns as f32, size.rows as f32];
    let fitting = (room[0] / outline.extent[0]).min(room[1] / outline.extent[1]);
    let place = |_| {
        let [across, down] = [0, 1].map(|axis| {
            let natural = outline.extent[axis] * fitting;
            let longest = (natural * STRETCH).min(room[axis] + 0.6);
            let length = random.random_range(natural.min(longest - 1.0)..longest);
            // In the middle of a cell or on a line, so that a symmetric icon stays so.
            let shift = if length < room[axis] - 0.5 && random.random() { 0.5 } else { 0.0 };
            let start = (room[axis] - length) / 2.0 + shift;
            start..start + length
        });
        let subject = Some(Subject { name, credit });
        Sketch { size, ink: outline.ink(size, across, down), subject }
    };
    let sketches = (0..PLACINGS).map(place).map(|sketch| (sketch.blur(), sketch));
    sketches.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are placings").1
}

fn credit(language: Language) -> String {
    tr!(
        language,
        "The nonograms are based on Material Design Icons by Pictogrammers, under the Apache License 2.0."
    )
}

#[test]
fn every_icon_has_a_name_of_its_own_and_leaves_both_ink_and_paper() {
    assert!(itertools::Itertools::all_unique(&mut ICONS.iter().map(|icon| icon.0)));
    let (size, random) = (Size::square(CLEAR_SIDE), &mut crate::kit::family::random(1, 0));
    for (icon, (name, _)) in ICONS.iter().enumerate() {
        let ink = placed(icon, size, random).ink.iter().sum::<f32>() / size.area() as f32;
        assert!((0.12..0.9).contains(&ink), "{name} {ink}");
    }
}
