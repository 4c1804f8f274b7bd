//! The four sides of a grid, where outside clues stand.

use super::Geometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    pub(crate) fn name(self) -> &'static str {
        ["left", "right", "top", "bottom"][self as usize]
    }

    /// Whether its clues look along rows.
    pub(crate) fn faces_rows(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether its clues look against the order of reading.
    pub(crate) fn is_far(self) -> bool {
        matches!(self, Self::Right | Self::Bottom)
    }

    /// The cells that its clue at `index`, from 0, looks along, the nearest first.
    pub(crate) fn line(self, index: usize, geometry: Geometry) -> Option<Vec<usize>> {
        let mut cells = match self.faces_rows() {
            true => (index < geometry.rows()).then(|| geometry.row(index))?,
            false => (index < geometry.columns()).then(|| geometry.column(index))?,
        };
        if self.is_far() {
            cells.reverse();
        }
        Some(cells)
    }

    pub(super) fn lines(self, geometry: Geometry) -> impl Iterator<Item = Vec<usize>> {
        (0..).map_while(move |index| self.line(index, geometry))
    }

    /// The side and the index whose [`Self::line`] is `cells`.
    pub(crate) fn of_line(cells: &[usize], geometry: Geometry) -> Option<(Self, usize)> {
        let (row, column) = geometry.place(*cells.first()?);
        let places = Self::ALL.map(|side| (side, if side.faces_rows() { row } else { column }));
        places
            .into_iter()
            .find(|&(side, index)| side.line(index, geometry).as_deref() == Some(cells))
    }
}
