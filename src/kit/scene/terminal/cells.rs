//! What stands in the cells of a scene and on its edges, on a canvas.

use itertools::Itertools;

use super::canvas::{Canvas, join};
use crate::base::style::Tone;
use crate::kit::geometry::{Direction, Size};
use crate::kit::scene::{Figure, Fill, Item, Role, Ruling, Spot};

const THICK_JOINS: &str = "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

impl Canvas<'_> {
    fn tone(&self, spot: Spot) -> Tone {
        match self.at(spot).any(|item| matches!(item.role, Role::Given(_))) {
            _ if self.scene.marked.contains(&spot) => Tone::Marked,
            true => Tone::Strong,
            false => Tone::Plain,
        }
    }

    /// What stands in a cell, and what fills the rest of it.
    pub(super) fn content(&self, cell: usize) -> (String, char) {
        let figures = || self.at(Spot::Cell(cell)).map(|item| &item.figure);
        let clue = figures().find_map(|figure| match figure {
            // As they are typed, so that the picture can be read back.
            Figure::Labels(texts) => Some(texts.concat()),
            _ => figure.text(),
        });
        let clue = clue.unwrap_or_default();
        let entry = figures().find_map(|figure| {
            let text = match figure {
                Figure::Fill(Fill::Wall) if self.scene.ruling == Ruling::Tiles => String::new(),
                Figure::Fill(Fill::Wall) => return Some((clue.clone(), '█')),
                Figure::Fill(Fill::Sums) => return Some((clue.clone(), '░')),
                Figure::Fill(Fill::Shaded) => {
                    let room =
                        figures().find(|it| matches!(it, Figure::RoomLabel(_) | Figure::Labels(_)));
                    return Some((room.and_then(Figure::text).unwrap_or_default(), '█'));
                }
                Figure::Open => format!("{clue}?"),
                Figure::Ring => format!("{clue}°"),
                Figure::Cross if !clue.is_empty() => format!("{clue}×"),
                Figure::Cross => "×".into(),
                Figure::Star => "★".into(),
                Figure::Lamp => "☼".into(),
                Figure::Queen => "Q".into(),
                &Figure::Number(number) => self.scene.numeral(number),
                Figure::Candidates { values, are_long } => values
                    .iter()
                    .map(|&it| self.scene.numeral(it))
                    .join(if *are_long { "," } else { "" }),
                Figure::Blank if clue.is_empty() => {
                    if self.gap == 0 || self.scene.ruling == Ruling::Regions { "·" } else { "" }
                        .into()
                }
                _ => return None,
            };
            Some((text, ' '))
        });
        let is_dotted =
            clue.is_empty() && matches!(self.scene.ruling, Ruling::Divided | Ruling::Tiles);
        entry.unwrap_or((if is_dotted { "·".into() } else { clue }, ' '))
    }

    pub(super) fn write_cell(&mut self, cell: usize) {
        let ((text, filling), spot) = (std::mem::take(&mut self.contents[cell]), Spot::Cell(cell));
        let has_clue = self.at(spot).any(|it| it.role != Role::Entry && it.figure.text().is_some());
        let is_unrivalled = self.scene.marked.is_empty() || self.scene.ruling.is_for_lines();
        let tone = match self.tone(spot) {
            _ if has_clue && filling == ' ' && is_unrivalled => Tone::Strong,
            Tone::Plain if text == "·" || filling == '░' => Tone::Faint,
            tone => tone,
        };
        self.put_all(self.inside(cell), std::iter::repeat_n(filling, self.cell.0), tone);
        self.put_centred(self.middle(spot), &text, tone);
        self.contents[cell] = (text, filling);
    }

    /// Draws what lies on the edges between `points`, which are the cells or their corners.
    pub(super) fn draw_lines(&mut self, points: Size, spot_of: fn(usize) -> Spot) {
        let on_corners = points != self.scene.size;
        let is_drawn = |figure: &Figure| {
            !matches!(
                figure,
                Figure::Border | Figure::Dot { .. } | Figure::Sign { .. } | Figure::Likeness { .. }
            )
        };
        let dotted = match self.scene.ruling {
            _ if on_corners => Ruling::CornerDots,
            Ruling::Lattice => Ruling::Lattice,
            _ => Ruling::Dashed,
        };
        let is_line = |item: &Item| matches!(item.spot, Spot::Edge(at) | Spot::Side(at) if item.spot == spot_of(at));
        if self.scene.ruling != dotted
            && !self.scene.items.iter().any(|it| is_line(it) && is_drawn(&it.figure))
        {
            return;
        }
        for point in points.cells() {
            let at = self.middle(if on_corners { Spot::Corner(point) } else { Spot::Cell(point) });
            let figures = Direction::ALL.map(|way| {
                let figures = self.at(spot_of(points.edge(point, way)?)).map(|item| &item.figure);
                figures.into_iter().find(|figure| is_drawn(figure))
            });
            let glyph = |way: Direction| {
                let glyphs = match figures[way as usize]? {
                    Figure::Line => ["━", "┃"],
                    Figure::Bridge(1) => ["─", "│"],
                    Figure::Bridge(_) | Figure::Domino => ["═", "║"],
                    _ => return None,
                };
                Some(glyphs[usize::from(way.is_vertical())])
            };
            for way in [Direction::Right, Direction::Down] {
                let Some(spot) = points.edge(point, way).map(spot_of) else { continue };
                match (glyph(way), figures[way as usize]) {
                    (Some(glyph), _) => self.stroke(at, way, glyph, self.tone(spot)),
                    (_, Some(Figure::Open)) => self.put(self.middle(spot), "?", Tone::Marked),
                    (_, Some(_)) => self.put(self.middle(spot), "×", Tone::Strong),
                    _ => {}
                }
            }
            let (text, filling) =
                if on_corners { ("".into(), ' ') } else { self.contents[point].clone() };
            let bend = join(THICK_JOINS, |way| glyph(way).is_some());
            let is_taken = filling != ' ' || !["", "×", "·", "°"].contains(&&text[..]);
            match Direction::ALL.into_iter().find_map(glyph) {
                _ if is_taken => self.put_centred(at, &text, self.rows[at.1][at.0].1),
                Some(_) if figures.contains(&Some(&Figure::Line)) => {
                    self.put(at, &bend, Tone::Plain)
                }
                Some(through) => self.put(at, through, Tone::Plain),
                None if self.scene.ruling == dotted && text.is_empty() => {
                    self.put(at, &bend, Tone::Faint)
                }
                None => {}
            }
        }
    }
}
