//! A board in the characters of a terminal.

use itertools::{Itertools, iproduct};

use super::Shown;
use crate::base::style::{Styler, Tone};
use crate::kit::grid::{Answer, Board, CellClue, Direction, Mark, OPEN, Place, Ruling, Size};

/// By the directions in which lines leave a point: 1 is up, 2 down, 4 left and 8 right.
const THIN_JOINS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const THICK_JOINS: &str = "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

type Spot = (usize, usize);

struct Canvas<'a> {
    board: &'a Board,
    shown: &'a Shown,
    rows: Vec<Vec<(char, Tone)>>,
    /// The characters across and down one cell, and between two cells.
    cell: Spot,
    gap: usize,
    /// Where the grid's first corner is, and the rows and columns of sums before the first cell.
    origin: Spot,
    margin: usize,
}

/// With its line ends.
pub(in crate::kit::grid) fn terminal(board: &Board, shown: &Shown, styler: Styler) -> String {
    let mut canvas = Canvas::new(board, shown);
    canvas.rule();
    board.size.cells().for_each(|cell| canvas.write_cell(cell));
    if let Answer::Lines { on_corners, most } = board.genre.answer {
        canvas.draw_lines(on_corners, most);
    }
    board.clues.iter().for_each(|(&place, mark)| canvas.write_clue(place, mark));
    if shown.is_sheet {
        shown.marked.iter().for_each(|&variable| canvas.bracket(variable));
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

impl<'a> Canvas<'a> {
    fn new(board: &'a Board, shown: &'a Shown) -> Self {
        let (ruling, is_lines) =
            (board.genre.ruling, matches!(board.genre.answer, Answer::Lines { .. }));
        let (gap, margin) = (
            usize::from(ruling != Ruling::Thin || is_lines),
            usize::from(ruling == Ruling::Crossword),
        );
        let mut canvas =
            Self { board, shown, rows: Vec::new(), cell: (1, 1), gap, origin: (2, 1), margin };
        let mut width = board
            .size
            .cells()
            .map(|cell| canvas.content(cell).0.chars().count())
            .max()
            .unwrap_or(1);
        if shown.is_sheet && !is_lines {
            // Room for brackets.
            width += if gap == 0 { 1 } else { 2 };
        }
        for (place, mark) in &board.clues {
            let length = mark.to_string().chars().count();
            match (place, mark) {
                (Place::Outside(Direction::Left, _), _) => {
                    canvas.origin.0 = canvas.origin.0.max(length + 1)
                }
                (Place::Outside(Direction::Up, _), Mark::Blocks(blocks)) => {
                    canvas.origin.1 = canvas.origin.1.max(blocks.len());
                    width =
                        blocks.iter().map(|block| block.to_string().len()).fold(width, usize::max);
                }
                (_, Mark::Cage(..)) => (width, canvas.cell.1) = (width.max(length).max(4), 2),
                _ => {}
            }
        }
        canvas.cell.0 = if gap == 0 { width.max(2) + 1 } else { (width | 1).max(3 + 2 * margin) };
        if ruling == Ruling::Dots && board.points() != board.size {
            canvas.origin = (4, 1);
        } else if !board
            .clues
            .keys()
            .any(|place| matches!(place, Place::Outside(Direction::Left, _)))
        {
            canvas.origin.0 = 0;
        }
        canvas
    }

    fn put(&mut self, (x, y): Spot, text: &str, tone: Tone) {
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        for (x, c) in (x..).zip(text.chars()) {
            let row = &mut self.rows[y];
            row.resize(row.len().max(x + 1), (' ', Tone::Plain));
            row[x] = (c, tone);
        }
    }

    /// The spot of a corner, counting the rows and columns of sums.
    fn corner(&self, row: usize, column: usize) -> Spot {
        (
            self.origin.0 + column * (self.cell.0 + self.gap),
            self.origin.1 + row * (self.cell.1 + self.gap),
        )
    }

    /// The start of a cell's last line.
    fn inside(&self, cell: usize) -> Spot {
        let (row, column) = self.board.size.locate(cell);
        let (x, y) = self.corner(row + self.margin, column + self.margin);
        (x + 1, y + self.cell.1)
    }

    fn centre(&self, cell: usize) -> Spot {
        let (x, y) = self.inside(cell);
        (x + self.cell.0 / 2, y)
    }

    fn put_centred(&mut self, (x, y): Spot, text: &str, tone: Tone) {
        self.put((x.saturating_sub(text.chars().count() / 2), y), text, tone);
    }

    fn frame(&mut self, (left, top): Spot, (right, bottom): Spot) {
        let across = "─".repeat(right - left - 1);
        self.put((left, top), &format!("┌{across}┐"), Tone::Faint);
        self.put((left, bottom), &format!("└{across}┘"), Tone::Faint);
        iproduct!([left, right], top + 1..bottom).for_each(|spot| self.put(spot, "│", Tone::Faint));
    }

    fn rule(&mut self) {
        let (board, margin) = (self.board, self.margin);
        let size = Size { rows: board.size.rows + margin, columns: board.size.columns + margin };
        let (first, last) = (self.origin, self.corner(size.rows, size.columns));
        match board.genre.ruling {
            Ruling::Dots if board.points() != size => {
                return self.frame((2, 0), (last.0 + 2, last.1 + 1));
            }
            Ruling::Thin | Ruling::Dots => {
                return self.frame(first, (last.0 + 1 - self.gap, last.1 + 1 - self.gap));
            }
            _ => {}
        }
        let mut is_ruled = vec![false; size.corners().edge_count()];
        for cell in size.cells() {
            for (direction, side) in Direction::ALL.into_iter().zip(size.sides(cell)) {
                let is_apart = |next: usize| {
                    board.regions.is_empty() || board.regions[next] != board.regions[cell]
                };
                is_ruled[side] = size.step(cell, direction).is_none_or(is_apart);
            }
        }
        let tone = if board.regions.is_empty() { Tone::Faint } else { Tone::Plain };
        for point in size.corners().cells() {
            let (row, column) = size.corners().locate(point);
            let is_on = |direction| {
                size.corners().edge(point, direction).is_some_and(|edge| is_ruled[edge])
            };
            let spot = self.corner(row, column);
            self.put(spot, &join(THIN_JOINS, is_on), tone);
            for (direction, stroke) in [(Direction::Right, "─"), (Direction::Down, "│")] {
                if is_on(direction) {
                    self.stroke(spot, direction, stroke, tone);
                }
            }
        }
        for (row, column) in
            iproduct!(0..size.rows, 0..size.columns).filter(|at| at.0.min(at.1) < margin)
        {
            let (x, y) = self.corner(row, column);
            self.put((x + 1, y + 1), &"░".repeat(self.cell.0), Tone::Faint);
        }
    }

    /// Draws from one point to the next, without their own spots.
    fn stroke(&mut self, (x, y): Spot, direction: Direction, stroke: &str, tone: Tone) {
        if direction.is_vertical() {
            (1..=self.cell.1).for_each(|down| self.put((x, y + down), stroke, tone));
        } else {
            self.put((x + 1, y), &stroke.repeat(self.cell.0), tone);
        }
    }

    fn tone(&self, variable: usize) -> Tone {
        match self.shown.marked.binary_search(&variable) {
            Ok(_) => Tone::Marked,
            _ if self.board.clues.contains_key(&Place::Given(variable)) => Tone::Strong,
            _ => Tone::Plain,
        }
    }

    /// What stands in a cell, and what fills the rest of it.
    fn content(&self, cell: usize) -> (String, char) {
        let (board, answer) = (self.board, self.board.genre.answer);
        let clue = board.mark(cell).map(|mark| match mark {
            Mark::Pearl { is_black } => if *is_black { "●" } else { "○" }.into(),
            _ => mark.to_string(),
        });
        if board.walls[cell] {
            return (clue.unwrap_or_default(), if self.margin > 0 { '░' } else { '█' });
        } else if matches!(answer, Answer::Lines { .. }) {
            return (clue.unwrap_or_default(), ' ');
        }
        let values = &self.shown.values[cell][..];
        let is_plain = answer != Answer::Numbers && (self.gap == 0 || !board.regions.is_empty());
        let blank = if is_plain { "·" } else { "" };
        match (answer, values) {
            (_, [OPEN]) | (Answer::Cells(_), [_, _]) => (clue.unwrap_or_default() + "?", ' '),
            (Answer::SHADING, [1]) => (String::new(), '█'),
            (Answer::Cells(_), [1]) => {
                (if answer == Answer::STARS { "★" } else { "☼" }.into(), ' ')
            }
            (Answer::Cells(_), [0]) if board.number(Place::Given(cell)).is_some() => {
                ("×".into(), ' ')
            }
            (Answer::Cells(_), [0]) if self.shown.is_sheet => match board.genre.cell_clue {
                CellClue::Number => (clue.map_or("×".into(), |clue| clue + "°"), ' '),
                _ => (clue.unwrap_or("×".into()), ' '),
            },
            (Answer::Numbers, _) => {
                (values.iter().join(if *board.values(cell).end() > 9 { "," } else { "" }), ' ')
            }
            _ => (clue.unwrap_or(blank.into()), ' '),
        }
    }

    fn write_cell(&mut self, cell: usize) {
        let (text, filling) = self.content(cell);
        let tone = match self.board.genre.answer {
            _ if self.board.mark(cell).is_some()
                && filling == ' '
                && self.shown.marked.is_empty() =>
            {
                Tone::Strong
            }
            Answer::Lines { .. } => Tone::Strong,
            _ if (text == "·" && self.tone(cell) == Tone::Plain) || filling == '░' => {
                Tone::Faint
            }
            _ => self.tone(cell),
        };
        self.put(self.inside(cell), &filling.to_string().repeat(self.cell.0), tone);
        self.put_centred(self.centre(cell), &text, tone);
    }

    fn draw_lines(&mut self, on_corners: bool, most: u32) {
        let (board, shown, points) = (self.board, self.shown, self.board.points());
        for point in points.cells() {
            let (row, column) = points.locate(point);
            let spot = if on_corners { self.corner(row, column) } else { self.centre(point) };
            let lines = |direction| {
                points.edge(point, direction).and_then(|edge| shown.value(edge)).unwrap_or(0)
            };
            let glyph = |direction: Direction| {
                let by_count =
                    if most > 1 { [["─", "│"], ["═", "║"]] } else { [["━", "┃"]; 2] };
                let glyphs = by_count.get((lines(direction) as usize).checked_sub(1)?)?;
                Some(glyphs[usize::from(direction.is_vertical())])
            };
            for direction in [Direction::Right, Direction::Down] {
                let Some(edge) = points.edge(point, direction) else { continue };
                let middle = if direction.is_vertical() {
                    (spot.0, spot.1 + 1)
                } else {
                    (spot.0 + 1 + self.cell.0 / 2, spot.1)
                };
                match glyph(direction) {
                    Some(glyph) => self.stroke(spot, direction, glyph, self.tone(edge)),
                    None if shown.is_open(edge) => self.put(middle, "?", Tone::Marked),
                    None if board.number(Place::Given(edge)).is_some()
                        || (shown.is_sheet && shown.value(edge).is_some()) =>
                    {
                        self.put(middle, "×", Tone::Strong)
                    }
                    None => {}
                }
            }
            if on_corners || board.mark(point).is_none() {
                let through = Direction::ALL.into_iter().find_map(glyph);
                let bend = join(THICK_JOINS, |direction| lines(direction) > 0);
                let glyph = if board.genre.cell_clue == CellClue::Island {
                    through.unwrap_or(" ")
                } else {
                    &bend
                };
                self.put(spot, glyph, if through.is_some() { Tone::Plain } else { Tone::Faint });
            }
        }
    }

    /// Puts brackets round a cell, or round the middle of an edge.
    fn bracket(&mut self, variable: usize) {
        let (points, half) = (self.board.points(), self.cell.0 / 2);
        let (left, right, y) = if let Answer::Lines { on_corners, .. } = self.board.genre.answer {
            let (point, direction) = points.edge_start(variable);
            let (row, column) = points.locate(point);
            let (x, y) = if on_corners { self.corner(row, column) } else { self.centre(point) };
            if direction.is_vertical() {
                (x - 1, x + 1, y + 1)
            } else {
                (x + half, x + half + 2, y)
            }
        } else {
            let (x, y) = self.inside(variable);
            (x, x + self.cell.0 - 1, y)
        };
        self.put((left, y), "[", Tone::Marked);
        self.put((right, y), "]", Tone::Marked);
    }

    /// Numbers the rows on the right and the columns below, where clues seldom stand.
    fn number_lines(&mut self) {
        let (size, below) = (self.board.size, self.rows.len());
        let beside = self.rows.iter().map(Vec::len).max().unwrap_or(0) + 1;
        for row in 0..size.rows {
            self.put(
                (beside, self.centre(size.at(row, 0)).1),
                &format!("r{}", row + 1),
                Tone::Faint,
            );
        }
        for column in 0..size.columns {
            let name =
                if column < 9 { format!("c{}", column + 1) } else { (column + 1).to_string() };
            self.put_centred((self.centre(column).0, below), &name, Tone::Faint);
        }
    }

    /// Writes a clue that does not stand in a cell of its own.
    fn write_clue(&mut self, place: Place, mark: &Mark) {
        let (size, text) = (self.board.size, mark.to_string());
        match (place, mark) {
            (Place::Edge(edge), &Mark::Sign { is_greater }) => {
                let (cell, direction) = size.edge_start(edge);
                let (x, y) = self.centre(cell);
                match direction.is_vertical() {
                    true => self.put((x, y + 1), if is_greater { "∨" } else { "∧" }, Tone::Strong),
                    false => self.put((x + 1 + self.cell.0 / 2, y), &text, Tone::Strong),
                }
            }
            (Place::Outside(side, index), _) => {
                let (x, y) = self.centre(size.line_from(side, index)[0]);
                match side {
                    Direction::Left => {
                        self.put((self.origin.0 - 1 - text.len(), y), &text, Tone::Strong)
                    }
                    Direction::Right => self.put((x + 3 + self.cell.0 / 2, y), &text, Tone::Strong),
                    Direction::Down => self.put_centred((x, y + 2), &text, Tone::Strong),
                    Direction::Up => {
                        for (up, number) in (1..).zip(text.rsplit(' ')) {
                            self.put_centred((x, self.origin.1 - up), number, Tone::Strong);
                        }
                    }
                }
            }
            (Place::Run(cell, direction), _) => {
                let (x, y) = self.centre(cell);
                let (x, y) =
                    if direction.is_vertical() { (x, y - 2) } else { (x - self.cell.0 - 1, y) };
                self.put((x, y), "\\", Tone::Plain);
                self.put(
                    (if direction.is_vertical() { x - text.len() } else { x + 1 }, y),
                    &text,
                    Tone::Strong,
                );
            }
            (Place::Region(region), Mark::Cage(target, _)) => {
                let cells = self.board.regions.iter().positions(|&at| at == region).collect_vec();
                let (x, y) = self.inside(cells[0]);
                self.put(
                    (x, y - 1),
                    &if cells.len() > 1 { text } else { target.to_string() },
                    Tone::Faint,
                );
            }
            _ => {}
        }
    }
}

fn join(joins: &str, is_on: impl Fn(Direction) -> bool) -> String {
    let ways = Direction::ALL.into_iter().filter(|&direction| is_on(direction));
    joins.chars().skip(ways.map(|direction| 1 << direction as usize).sum()).take(1).collect()
}
