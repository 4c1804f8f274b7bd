//! A family's rules and puzzles, on pages that are as full as they can be.

use itertools::Itertools;

use super::Book;
use super::legend::replace_colours;
use crate::base::language::tr;
use crate::documents::print::figure_grid::{FigureGrid, Sizing, largest};
use crate::documents::print::{Drawing, Figure, Point, Section};

/// More puzzles than this would crowd even a large page.
const MOST_ON_A_PAGE: usize = 12;

impl Book {
    pub(super) fn add_chapter(&mut self, Section { mut head, mut figures, per_page, .. }: Section) {
        let (area, title) = (self.area, head.title.clone());
        self.list(&title);
        // What would stand below every puzzle is one of the rules.
        if figures.len() > 1 && figures.iter().map(|figure| &figure.notes).all_equal() {
            let notes = figures[0].notes.iter().cloned();
            head.preamble = self.language.paragraph([head.preamble].into_iter().chain(notes));
            figures.iter_mut().for_each(|figure| figure.notes.clear());
        }
        figures.iter_mut().for_each(|it| replace_colours(it, &head.preamble, self.language));
        match self.rules.iter().find(|rules| rules.0 == head.preamble) {
            Some(&(_, page)) => {
                head.preamble = tr!(self.language, "The rules are on page {page}.", page);
            }
            None if head.preamble.is_empty() => {}
            None => self.rules.push((head.preamble.clone(), self.pages.len() + 1)),
        }
        let (beside, alone) = (head.draw(area.0), head.draw_alone(area));
        let breaks = Breaks::best(&figures, area, per_page);
        // The first page has the head and some puzzles, or only the head with a larger example.
        let waste = |count: usize| {
            let own = match count {
                0 => emptiness(&[], area, alone.height),
                _ => emptiness(&figures[..count], area, beside.height),
            };
            own.map(|own| (own + breaks.waste[count], count))
        };
        let most = per_page.unwrap_or(MOST_ON_A_PAGE).min(figures.len());
        let mut done = least((0..=most).filter_map(waste)).map_or(0, |it| it.1);
        let top = if done == 0 { alone } else { beside };
        let (page, below) = (self.add_page(Some("")), top.height);
        page.place(top, (0.0, 0.0), 1.0);
        fill(page, below, figures.drain(..done).collect());
        while let Some(&count) = breaks.counts.get(done) {
            fill(self.add_page(Some(&title)), 0.0, figures.drain(..count).collect());
            done += count;
        }
    }
}

/// For each figure that might start a page: how many that page then holds, and the waste from there on.
struct Breaks {
    counts: Vec<usize>,
    waste: Vec<f32>,
}

impl Breaks {
    fn best(figures: &[Figure], area: Point, per_page: Option<usize>) -> Self {
        let (mut counts, mut waste) = (vec![1; figures.len()], vec![0.0; figures.len() + 1]);
        for start in (0..figures.len()).rev() {
            let rest = &figures[start..];
            let option = |count: usize| {
                Some((emptiness(&rest[..count], area, 0.0)? + waste[start + count], count))
            };
            let forced = per_page.unwrap_or(1).min(rest.len());
            let choices = if per_page.is_some() {
                forced..=forced
            } else {
                1..=MOST_ON_A_PAGE.min(rest.len())
            };
            (waste[start], counts[start]) =
                least(choices.filter_map(option)).unwrap_or((waste[start + forced], forced));
        }
        Self { counts, waste }
    }
}

/// Of options that waste as much, the fullest page comes first.
fn least(options: impl Iterator<Item = (f32, usize)>) -> Option<(f32, usize)> {
    let cost = |&(waste, count): &(f32, usize)| waste - 0.001 * count as f32;
    options.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The square of a page's empty share, so that one bare page is worse than two loose ones. `None` unless the
/// figures make whole rows below `top`, with cells large enough to write in.
fn emptiness(figures: &[Figure], (width, height): Point, top: f32) -> Option<f32> {
    let mut covered = width * top;
    if !figures.is_empty() {
        let sizing =
            if top > 0.0 && figures.len() == 1 { Sizing::BOOK_OPENING } else { Sizing::BOOK };
        let grid = FigureGrid::plan(figures, (width, height - top), Some(figures.len()), sizing);
        covered += grid.covered(figures).filter(|_| grid.columns * grid.rows == figures.len())?;
    }
    Some((1.0 - covered / (width * height)).powi(2))
}

/// Draws the figures as large as they can be, in the middle of what lies below `top`.
fn fill(page: &mut Drawing, top: f32, figures: Vec<Figure>) {
    if figures.is_empty() {
        return;
    }
    let room = (page.width, page.height - top);
    let grid = FigureGrid::plan(&figures, room, Some(figures.len()), Sizing::BOOK);
    let blocks = grid.blocks(figures);
    let tallest = largest(&blocks, |block| block.height);
    let body = grid.arrange(blocks, tallest);
    let corner = ((room.0 - body.width) / 2.0, top + 0.45 * (room.1 - body.height));
    page.place(body, corner, 1.0);
}
