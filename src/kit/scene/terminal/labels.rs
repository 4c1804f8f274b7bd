//! What stands beside the cells of a scene, on a canvas: clues, brackets and the numbers of lines.

use super::canvas::Canvas;
use crate::base::style::Tone;
use crate::kit::geometry::Direction;
use crate::kit::scene::icon::bar_starts;
use crate::kit::scene::{Figure, Item, Spot};

impl Canvas<'_> {
    /// Puts brackets round a cell, or round the middle of an edge.
    pub(super) fn bracket(&mut self, spot: Spot) {
        let (x, y) = self.middle(spot);
        let (left, right) = match spot {
            Spot::Cell(cell) => (self.inside(cell).0, self.inside(cell).0 + self.cell.0 - 1),
            _ => (x.saturating_sub(1), x + 1),
        };
        self.put((left, y), "[", Tone::Marked);
        self.put((right, y), "]", Tone::Marked);
    }

    /// Numbers the rows on the right and the columns below, where clues seldom stand.
    pub(super) fn number_lines(&mut self) {
        let (size, below) = (self.scene.size, self.rows.len());
        let beside = self.rows.iter().map(Vec::len).max().unwrap_or(0) + 1;
        for row in 0..size.rows {
            let at = (beside, self.inside(size.at(row, 0)).1);
            self.put(at, &format!("r{}", row + 1), Tone::Faint);
        }
        for column in 0..size.columns {
            let name = format!("{}{}", if column < 9 { "c" } else { "" }, column + 1);
            self.put_centred((self.middle(Spot::Cell(column)).0, below), &name, Tone::Faint);
        }
    }

    /// Lists the dominoes of a tray that are not crossed off, below all that is there.
    pub(super) fn write_tray(&mut self) {
        let (scene, below) = (self.scene, self.rows.len());
        for item in &scene.items {
            let Figure::Tray(dominoes) = &item.figure else { continue };
            let is_left =
                |&at: &usize| scene.items.iter().all(|it| it.figure != Figure::CrossedOff(at));
            for (place, index) in (0..dominoes.len()).filter(is_left).enumerate() {
                let [a, b] = dominoes[index];
                self.put((5 * (place % 8), below + place / 8), &format!("{a}|{b}"), Tone::Plain);
            }
        }
    }

    /// Lists any bars below all that is there.
    pub(super) fn write_bars(&mut self) {
        for item in &self.scene.items {
            let Figure::Bars(lengths) = &item.figure else { continue };
            let below = self.rows.len();
            let starts = bar_starts(lengths, self.scene.size.columns);
            for (&length, (across, down)) in lengths.iter().zip(starts) {
                let at = (self.origin.0 + across as usize, below + down as usize);
                self.put(at, &"■".repeat(length as usize), Tone::Plain);
            }
        }
    }

    /// Writes what does not stand in a cell of its own.
    pub(super) fn write_beside(&mut self, &Item { spot, ref figure, .. }: &Item) {
        let ((x, y), text, tone) =
            (self.middle(spot), figure.text().unwrap_or_default(), Tone::Strong);
        match (spot, figure) {
            (_, &Figure::Likeness { is_same }) => {
                self.put((x, y), if is_same { "=" } else { "×" }, tone)
            }
            (Spot::Edge(edge), &Figure::Sign { is_greater }) => {
                let is_vertical = self.scene.size.edge_start(edge).1.is_vertical();
                let signs = if is_vertical { ["∧", "∨"] } else { ["<", ">"] };
                self.put((x, y), signs[usize::from(is_greater)], tone);
            }
            (Spot::Outside(Direction::Left, _), _) => {
                self.put((self.origin.0 - 1 - text.len(), y), &text, tone)
            }
            (Spot::Outside(Direction::Right, _), _) => {
                self.put((x + 3 + self.cell.0 / 2, y), &text, tone)
            }
            (Spot::Outside(Direction::Down, _), _) => self.put_centred((x, y + 2), &text, tone),
            (Spot::Outside(Direction::Up, _), _) => {
                for (up, number) in (1..).zip(text.rsplit(' ')) {
                    self.put_centred((x, self.origin.1 - up), number, tone);
                }
            }
            (Spot::Corner(_), Figure::Number(number)) => {
                self.put_centred((x, y), &number.to_string(), tone)
            }
            (Spot::Corner(_), _) | (Spot::Edge(_), Figure::Dot { .. }) => {
                self.put_centred((x, y), &text, tone)
            }
            (_, Figure::RunSum(sum, way)) => {
                let (x, y) = if way.is_vertical() { (x, y - 2) } else { (x - self.cell.0 - 1, y) };
                self.put((x, y), "\\", Tone::Plain);
                self.put((if way.is_vertical() { x - sum.len() } else { x + 1 }, y), sum, tone);
            }
            (Spot::Cell(cell), Figure::CageLabel(label) | Figure::Zone(label, _)) => {
                self.put((self.inside(cell).0, y - 1), label, Tone::Faint)
            }
            _ => {}
        }
    }
}
