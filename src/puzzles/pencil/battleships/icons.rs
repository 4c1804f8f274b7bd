//! How the pieces of ships and water look.

use crate::kit::drawing::Colour;
use crate::kit::scene::{Form, Icon};

/// Half the width of a ship, in hundredths of a cell.
const BEAM: i8 = 36;
const HULL: (Form, Option<Colour>) = (Form::Disc((0, 0), BEAM), None);
pub(super) const BOAT: Icon = Icon { glyph: "●", forms: &[HULL] };

/// In the order of [`TOKENS`](super::pieces::TOKENS). An end reaches just into the next cell, so that no gap shows.
pub(super) const ICONS: [Icon; 8] = {
    const B: i8 = BEAM;
    const ABOVE: &[(i8, i8)] = &[(-30, -9), (-15, -19), (0, -9), (15, -19), (30, -9)];
    const BELOW: &[(i8, i8)] = &[(-30, 19), (-15, 9), (0, 19), (15, 9), (30, 19)];
    [
        Icon { glyph: "≈", forms: &[(Form::Line(ABOVE), None), (Form::Line(BELOW), None)] },
        Icon {
            glyph: "▲",
            forms: &[HULL, (Form::Polygon(&[(-B, 0), (B, 0), (B, 51), (-B, 51)]), None)],
        },
        Icon {
            glyph: "▼",
            forms: &[HULL, (Form::Polygon(&[(-B, 0), (B, 0), (B, -51), (-B, -51)]), None)],
        },
        Icon {
            glyph: "◀",
            forms: &[HULL, (Form::Polygon(&[(0, -B), (0, B), (51, B), (51, -B)]), None)],
        },
        Icon {
            glyph: "▶",
            forms: &[HULL, (Form::Polygon(&[(0, -B), (0, B), (-51, B), (-51, -B)]), None)],
        },
        Icon {
            glyph: "■", forms: &[(Form::Polygon(&[(-B, -B), (B, -B), (B, B), (-B, B)]), None)]
        },
        BOAT,
        Icon { glyph: "◆", forms: &[(Form::Polygon(&[(0, -B), (B, 0), (0, B), (-B, 0)]), None)] },
    ]
};
