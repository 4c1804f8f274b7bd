//! The characters of a scene, and where its spots lie among them.

use crate::base::style::{Styler, Tone};
use crate::kit::geometry::Direction;
use crate::kit::scene::{Figure, Item, Ruling, Scene, Spot};

/// Characters across and down.
pub(super) type Position = (usize, usize);

pub(super) struct Canvas<'a> {
    pub(super) scene: &'a Scene,
    /// The first item at each cell, edge and side, and for each item the next at its spot.
    firsts: Vec<u32>,
    nexts: Vec<u32>,
    /// For each cell, what stands in it and what fills the rest of it.
    pub(super) contents: Vec<(String, char)>,
    pub(super) rows: Vec<Vec<(char, Tone)>>,
    /// The characters of one cell, and those between two cells.
    pub(super) cell: Position,
    pub(super) gap: usize,
    /// Where the grid's first corner is, and the rows and columns of sums before the first cell.
    pub(super) origin: Position,
    pub(super) margin: usize,
}

impl Ruling {
    pub(super) fn is_for_lines(self) -> bool {
        matches!(self, Self::Dashed | Self::Lattice | Self::CornerDots | Self::CentreDots)
    }
}

impl Figure {
    /// A clue's words.
    pub(super) fn text(&self) -> Option<String> {
        Some(match self {
            Self::Island(text) if text.is_empty() => "○".into(),
            Self::Label(text) | Self::Island(text) | Self::RoomLabel(text) => text.clone(),
            Self::Labels(texts) => texts.join(" "),
            Self::Icon(icon) => icon.glyph.into(),
            Self::Badge(text) => text.clone(),
            Self::Dotted(text, way) => {
                Self::Arrow(if text.is_empty() { "○" } else { text }.into(), *way).text()?
            }
            Self::Moon => "☾".into(),
            Self::Sun => "☼".into(),
            Self::Arrow(text, way) => format!("{text}{}", ["↑", "↓", "←", "→"][*way as usize]),
            Self::Delta => "△".into(),
            Self::Disc { is_black } | Self::Dot { is_black } => {
                if *is_black { "●" } else { "○" }.into()
            }
            _ => return None,
        })
    }
}

impl<'a> Canvas<'a> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        let (ruling, mut nexts) = (scene.ruling, vec![u32::MAX; scene.items.len()]);
        let mut firsts = vec![u32::MAX; 3 * scene.size.corners().edge_count()];
        for (at, item) in scene.items.iter().enumerate().rev() {
            if let Some(first) = slot(item.spot).and_then(|slot| firsts.get_mut(slot)) {
                nexts[at] = std::mem::replace(first, at as u32);
            }
        }
        let gap = usize::from(!matches!(ruling, Ruling::Thin | Ruling::Fifths));
        let (margin, rows, contents) =
            (usize::from(ruling == Ruling::Crossword), Vec::new(), Vec::new());
        let mut canvas = Self {
            scene,
            firsts,
            nexts,
            contents,
            rows,
            cell: (1, 1),
            gap,
            origin: (0, 1),
            margin,
        };
        canvas.contents = scene.size.cells().map(|cell| canvas.content(cell)).collect();
        let widths = canvas.contents.iter().map(|content| content.0.chars().count());
        let mut width = widths.max().unwrap_or(1);
        if scene.is_sheet && !ruling.is_for_lines() {
            // Room for brackets.
            width += 1 + gap;
        }
        for Item { spot, figure, .. } in &scene.items {
            match (spot, figure) {
                (Spot::Outside(Direction::Left, _), _) => {
                    let length = figure.text().map_or(0, |text| text.len());
                    canvas.origin.0 = canvas.origin.0.max(length + 1)
                }
                (Spot::Outside(Direction::Up, _), Figure::Labels(stack)) => {
                    canvas.origin.1 = canvas.origin.1.max(stack.len());
                    width = stack.iter().map(String::len).fold(width, usize::max);
                }
                (_, Figure::CageLabel(text) | Figure::Zone(text, _)) => {
                    (width, canvas.cell.1) = (width.max(text.chars().count()).max(4), 2)
                }
                _ => {}
            }
        }
        canvas.cell.0 = if gap == 0 { width.max(2) + 1 } else { (width | 1).max(3 + 2 * margin) };
        if ruling == Ruling::CornerDots {
            canvas.origin = (4, 1);
        }
        canvas
    }

    /// The items at a cell, an edge or a side.
    pub(super) fn at(&self, spot: Spot) -> impl Iterator<Item = &'a Item> {
        let mut next = slot(spot).map_or(u32::MAX, |slot| self.firsts[slot]) as usize;
        std::iter::from_fn(move || {
            let item = self.scene.items.get(next)?;
            next = self.nexts[next] as usize;
            Some(item)
        })
    }

    pub(super) fn put(&mut self, at: Position, text: &str, tone: Tone) {
        self.put_all(at, text.chars(), tone);
    }

    pub(super) fn put_all(
        &mut self,
        (x, y): Position,
        text: impl Iterator<Item = char>,
        tone: Tone,
    ) {
        if y >= self.rows.len() {
            let width = self.rows.first().map_or(0, Vec::len);
            self.rows.resize_with(y + 1, || Vec::with_capacity(width));
        }
        let row = &mut self.rows[y];
        for (x, c) in (x..).zip(text) {
            if x >= row.len() {
                row.resize(x + 1, (' ', Tone::Plain));
            }
            row[x] = (c, tone);
        }
    }

    pub(super) fn put_centred(&mut self, (x, y): Position, text: &str, tone: Tone) {
        self.put((x.saturating_sub(text.chars().count() / 2), y), text, tone);
    }

    /// It counts the rows and columns of sums.
    pub(super) fn corner(&self, (row, column): (usize, usize)) -> Position {
        let (across, down) = (self.cell.0 + self.gap, self.cell.1 + self.gap);
        (self.origin.0 + column * across, self.origin.1 + row * down)
    }

    /// The start of a cell's last line.
    pub(super) fn inside(&self, cell: usize) -> Position {
        let (row, column) = self.scene.size.locate(cell);
        let (x, y) = self.corner((row + self.margin, column + self.margin));
        (x + 1, y + self.cell.1)
    }

    pub(super) fn middle(&self, spot: Spot) -> Position {
        let (size, half) = (self.scene.size, self.cell.0 / 2);
        let ((x, y), direction) = match spot {
            Spot::Cell(cell) => return (self.inside(cell).0 + half, self.inside(cell).1),
            Spot::Extra(_) => return self.origin,
            Spot::Corner(corner) => return self.corner(size.corners().locate(corner)),
            Spot::Outside(side, at) => return self.middle(Spot::Cell(size.line_from(side, at)[0])),
            Spot::Edge(edge) => {
                let (cell, direction) = size.edge_start(edge);
                (self.middle(Spot::Cell(cell)), direction)
            }
            Spot::Side(side) => {
                let (corner, direction) = size.corners().edge_start(side);
                (self.middle(Spot::Corner(corner)), direction)
            }
        };
        if direction.is_vertical() { (x, y + 1) } else { (x + 1 + half, y) }
    }

    /// Draws from one point to the next, without their own positions.
    pub(super) fn stroke(
        &mut self,
        (x, y): Position,
        direction: Direction,
        stroke: &str,
        tone: Tone,
    ) {
        if direction.is_vertical() {
            (1..=self.cell.1).for_each(|down| self.put((x, y + down), stroke, tone));
        } else {
            self.put_all((x + 1, y), stroke.chars().cycle().take(self.cell.0), tone);
        }
    }

    /// With its line ends, and without empty lines.
    pub(super) fn into_text(self, styler: Styler) -> String {
        let line = |row: &Vec<(char, Tone)>| {
            let end = row.iter().rposition(|spot| spot.0 != ' ')?;
            let stretches = row[..=end].chunk_by(|a, b| a.1 == b.1);
            let styled = stretches
                .map(|all| styler.apply(all[0].1, String::from_iter(all.iter().map(|it| it.0))));
            Some(styled.chain(["\n".into()]).collect::<String>())
        };
        self.rows.iter().filter_map(line).collect()
    }
}

fn slot(spot: Spot) -> Option<usize> {
    match spot {
        Spot::Cell(cell) => Some(3 * cell),
        Spot::Edge(edge) => Some(3 * edge + 1),
        Spot::Side(side) => Some(3 * side + 2),
        _ => None,
    }
}

/// `joins` is indexed by the directions in which lines leave a point: 1 is up, 2 down, 4 left and 8 right.
pub(super) fn join(joins: &str, is_on: impl Fn(Direction) -> bool) -> String {
    let ways = Direction::ALL.into_iter().filter(|&direction| is_on(direction));
    joins.chars().skip(ways.map(|direction| 1 << direction as usize).sum()).take(1).collect()
}
