//! A scene in the characters of a terminal.
//!
//! `generate` writes a puzzle's picture above its line, and a reader passes over a picture only if it is
//! the one that is drawn here. So the picture of a released genre's unsolved puzzle must not change.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::{Figure, Fill, Item, Role, Ruling, Scene, Spot};
use crate::base::style::{Styler, Tone};
use crate::kit::geometry::{Direction, Size};

/// By the directions in which lines leave a point: 1 is up, 2 down, 4 left and 8 right.
const THIN_JOINS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const THICK_JOINS: &str = "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

/// Characters across and down.
type Position = (usize, usize);

struct Canvas<'a> {
    scene: &'a Scene,
    items: BTreeMap<Spot, Vec<&'a Item>>,
    rows: Vec<Vec<(char, Tone)>>,
    /// The characters of one cell, and those between two cells.
    cell: Position,
    gap: usize,
    /// Where the grid's first corner is, and the rows and columns of sums before the first cell.
    origin: Position,
    margin: usize,
}

impl Scene {
    /// With its line ends.
    pub(crate) fn terminal(&self, styler: Styler) -> String {
        let mut canvas = Canvas::new(self);
        canvas.rule();
        self.size.cells().for_each(|cell| canvas.write_cell(cell));
        canvas.draw_lines(self.size, Spot::Edge);
        canvas.draw_lines(self.size.corners(), Spot::Side);
        self.items.iter().for_each(|item| canvas.write_beside(item));
        if self.is_sheet {
            self.marked.iter().for_each(|&spot| canvas.bracket(spot));
            canvas.number_lines();
        }
        let line = |row: &Vec<(char, Tone)>| {
            let end = row.iter().rposition(|spot| spot.0 != ' ')?;
            let stretches = row[..=end].chunk_by(|a, b| a.1 == b.1);
            let styled = stretches
                .map(|all| styler.apply(all[0].1, String::from_iter(all.iter().map(|it| it.0))));
            Some(styled.chain(["\n".into()]).collect::<String>())
        };
        canvas.rows.iter().filter_map(line).collect()
    }
}

impl Ruling {
    fn is_for_lines(self) -> bool {
        matches!(self, Self::Dashed | Self::CornerDots | Self::CentreDots)
    }
}

impl Figure {
    /// A clue's words.
    fn text(&self) -> Option<String> {
        Some(match self {
            Self::Label(text) | Self::Island(text) | Self::RoomLabel(text) => text.clone(),
            Self::Labels(texts) => texts.join(" "),
            Self::Arrow(text, way) => format!("{text}{}", ["↑", "↓", "←", "→"][*way as usize]),
            Self::Disc { is_black } => if *is_black { "●" } else { "○" }.into(),
            _ => return None,
        })
    }
}

impl<'a> Canvas<'a> {
    fn new(scene: &'a Scene) -> Self {
        let (ruling, mut items) = (scene.ruling, BTreeMap::<_, Vec<_>>::new());
        scene.items.iter().for_each(|item| items.entry(item.spot).or_default().push(item));
        let gap = usize::from(!matches!(ruling, Ruling::Thin | Ruling::Fifths));
        let (margin, rows) = (usize::from(ruling == Ruling::Crossword), Vec::new());
        let mut canvas = Self { scene, items, rows, cell: (1, 1), gap, origin: (0, 1), margin };
        let widths = scene.size.cells().map(|cell| canvas.content(cell).0.chars().count());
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
                (_, Figure::CageLabel(text)) => {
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

    fn at(&self, spot: Spot) -> impl Iterator<Item = &'a Item> {
        self.items.get(&spot).into_iter().flatten().copied()
    }

    fn put(&mut self, (x, y): Position, text: &str, tone: Tone) {
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        for (x, c) in (x..).zip(text.chars()) {
            let row = &mut self.rows[y];
            row.resize(row.len().max(x + 1), (' ', Tone::Plain));
            row[x] = (c, tone);
        }
    }

    fn put_centred(&mut self, (x, y): Position, text: &str, tone: Tone) {
        self.put((x.saturating_sub(text.chars().count() / 2), y), text, tone);
    }

    /// It counts the rows and columns of sums.
    fn corner(&self, (row, column): (usize, usize)) -> Position {
        let (across, down) = (self.cell.0 + self.gap, self.cell.1 + self.gap);
        (self.origin.0 + column * across, self.origin.1 + row * down)
    }

    /// The start of a cell's last line.
    fn inside(&self, cell: usize) -> Position {
        let (row, column) = self.scene.size.locate(cell);
        let (x, y) = self.corner((row + self.margin, column + self.margin));
        (x + 1, y + self.cell.1)
    }

    fn middle(&self, spot: Spot) -> Position {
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

    fn frame(&mut self, (left, top): Position, (right, bottom): Position) {
        let across = "─".repeat(right - left - 1);
        self.put((left, top), &format!("┌{across}┐"), Tone::Faint);
        self.put((left, bottom), &format!("└{across}┘"), Tone::Faint);
        iproduct!([left, right], top + 1..bottom).for_each(|at| self.put(at, "│", Tone::Faint));
    }

    fn rule(&mut self) {
        let (scene, margin) = (self.scene, self.margin);
        let size = Size { rows: scene.size.rows + margin, columns: scene.size.columns + margin };
        let (first, last) = (self.origin, self.corner((size.rows, size.columns)));
        let has_regions = match scene.ruling {
            Ruling::CornerDots => return self.frame((2, 0), (last.0 + 2, last.1 + 1)),
            Ruling::Boxes | Ruling::Spaced | Ruling::Crossword => false,
            Ruling::Regions => true,
            _ => return self.frame(first, (last.0 + 1 - self.gap, last.1 + 1 - self.gap)),
        };
        let mut is_ruled = vec![false; size.corners().edge_count()];
        for cell in size.cells() {
            let is_border = |edge| self.at(Spot::Edge(edge)).any(|it| it.figure == Figure::Border);
            for (direction, side) in Direction::ALL.into_iter().zip(size.sides(cell)) {
                is_ruled[side] = !has_regions || size.edge(cell, direction).is_none_or(is_border);
            }
        }
        let tone = if has_regions { Tone::Plain } else { Tone::Faint };
        for point in size.corners().cells() {
            let is_on = |way| size.corners().edge(point, way).is_some_and(|edge| is_ruled[edge]);
            let at = self.corner(size.corners().locate(point));
            self.put(at, &join(THIN_JOINS, is_on), tone);
            for (direction, stroke) in [(Direction::Right, "─"), (Direction::Down, "│")] {
                if is_on(direction) {
                    self.stroke(at, direction, stroke, tone);
                }
            }
        }
        for at in iproduct!(0..size.rows, 0..size.columns).filter(|at| at.0.min(at.1) < margin) {
            let (x, y) = self.corner(at);
            self.put((x + 1, y + 1), &"░".repeat(self.cell.0), Tone::Faint);
        }
    }

    /// Draws from one point to the next, without their own positions.
    fn stroke(&mut self, (x, y): Position, direction: Direction, stroke: &str, tone: Tone) {
        if direction.is_vertical() {
            (1..=self.cell.1).for_each(|down| self.put((x, y + down), stroke, tone));
        } else {
            self.put((x + 1, y), &stroke.repeat(self.cell.0), tone);
        }
    }

    fn tone(&self, spot: Spot) -> Tone {
        match self.at(spot).any(|item| matches!(item.role, Role::Given(_))) {
            _ if self.scene.marked.contains(&spot) => Tone::Marked,
            true => Tone::Strong,
            false => Tone::Plain,
        }
    }

    /// What stands in a cell, and what fills the rest of it.
    fn content(&self, cell: usize) -> (String, char) {
        let figures = || self.at(Spot::Cell(cell)).map(|item| &item.figure);
        let clue = figures().find_map(Figure::text).unwrap_or_default();
        let entry = figures().find_map(|figure| {
            let text = match figure {
                Figure::Fill(Fill::Wall) => return Some((clue.clone(), '█')),
                Figure::Fill(Fill::Sums) => return Some((clue.clone(), '░')),
                Figure::Fill(Fill::Shaded) => {
                    let room = figures().find(|it| matches!(it, Figure::RoomLabel(_)));
                    return Some((room.and_then(Figure::text).unwrap_or_default(), '█'));
                }
                Figure::Open => format!("{clue}?"),
                Figure::Ring => format!("{clue}°"),
                Figure::Cross if !clue.is_empty() => format!("{clue}×"),
                Figure::Cross => "×".into(),
                Figure::Star => "★".into(),
                Figure::Lamp => "☼".into(),
                Figure::Number(number) => number.to_string(),
                Figure::Candidates { values, are_long } => {
                    values.iter().join(if *are_long { "," } else { "" })
                }
                Figure::Blank if clue.is_empty() => {
                    if self.gap == 0 || self.scene.ruling == Ruling::Regions { "·" } else { "" }
                        .into()
                }
                _ => return None,
            };
            Some((text, ' '))
        });
        entry.unwrap_or((clue, ' '))
    }

    fn write_cell(&mut self, cell: usize) {
        let ((text, filling), spot) = (self.content(cell), Spot::Cell(cell));
        let has_clue = self.at(spot).any(|item| item.figure.text().is_some());
        let is_unrivalled = self.scene.marked.is_empty() || self.scene.ruling.is_for_lines();
        let tone = match self.tone(spot) {
            _ if has_clue && filling == ' ' && is_unrivalled => Tone::Strong,
            Tone::Plain if text == "·" || filling == '░' => Tone::Faint,
            tone => tone,
        };
        self.put(self.inside(cell), &filling.to_string().repeat(self.cell.0), tone);
        self.put_centred(self.middle(spot), &text, tone);
    }

    /// Draws what lies on the edges between `points`, which are the cells or their corners.
    fn draw_lines(&mut self, points: Size, spot_of: fn(usize) -> Spot) {
        let on_corners = points != self.scene.size;
        let dotted = if on_corners { Ruling::CornerDots } else { Ruling::Dashed };
        for point in points.cells() {
            let at = self.middle(if on_corners { Spot::Corner(point) } else { Spot::Cell(point) });
            let figures = Direction::ALL.map(|way| {
                let figures = self.at(spot_of(points.edge(point, way)?)).map(|item| &item.figure);
                figures.into_iter().find(|it| !matches!(it, Figure::Border | Figure::Sign { .. }))
            });
            let glyph = |way: Direction| {
                let glyphs = match figures[way as usize]? {
                    Figure::Line => ["━", "┃"],
                    Figure::Bridge(1) => ["─", "│"],
                    Figure::Bridge(_) => ["═", "║"],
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
            let (text, filling) = if on_corners { ("".into(), ' ') } else { self.content(point) };
            let bend = join(THICK_JOINS, |way| glyph(way).is_some());
            let is_taken = filling != ' ' || !["", "×", "·"].contains(&&text[..]);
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

    /// Puts brackets round a cell, or round the middle of an edge.
    fn bracket(&mut self, spot: Spot) {
        let (x, y) = self.middle(spot);
        let (left, right) = match spot {
            Spot::Cell(cell) => (self.inside(cell).0, self.inside(cell).0 + self.cell.0 - 1),
            _ => (x.saturating_sub(1), x + 1),
        };
        self.put((left, y), "[", Tone::Marked);
        self.put((right, y), "]", Tone::Marked);
    }

    /// Numbers the rows on the right and the columns below, where clues seldom stand.
    fn number_lines(&mut self) {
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

    /// Writes what does not stand in a cell of its own.
    fn write_beside(&mut self, &Item { spot, ref figure, .. }: &Item) {
        let ((x, y), text, tone) =
            (self.middle(spot), figure.text().unwrap_or_default(), Tone::Strong);
        match (spot, figure) {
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
            (Spot::Corner(_), _) => self.put_centred((x, y), &text, tone),
            (_, Figure::RunSum(sum, way)) => {
                let (x, y) = if way.is_vertical() { (x, y - 2) } else { (x - self.cell.0 - 1, y) };
                self.put((x, y), "\\", Tone::Plain);
                self.put((if way.is_vertical() { x - sum.len() } else { x + 1 }, y), sum, tone);
            }
            (Spot::Cell(cell), Figure::CageLabel(label)) => {
                self.put((self.inside(cell).0, y - 1), label, Tone::Faint)
            }
            _ => {}
        }
    }
}

fn join(joins: &str, is_on: impl Fn(Direction) -> bool) -> String {
    let ways = Direction::ALL.into_iter().filter(|&direction| is_on(direction));
    joins.chars().skip(ways.map(|direction| 1 << direction as usize).sum()).take(1).collect()
}
