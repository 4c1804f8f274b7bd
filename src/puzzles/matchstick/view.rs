//! An equation as a pointer plays it. An entry such as `s3-0` takes a stick from a place, or lays one there.

use itertools::{Itertools, iproduct};

use super::drawing::{Glyph, line_breaks};
use super::picture::{SYMBOLS_PER_LINE, draw_gap, draw_glow, draw_match, stick_in, table_for};
use super::shapes::{PLACES, Place, Shape};
use super::{Matchstick, check, symbols, written};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Owner, Pen, Strata};
use crate::kit::family::entries::{not_an_entry, words};
use crate::kit::family::{Choice, EntryPlace, Modelled, Outcome, Picture, Pictured, View};

/// How far a place reaches to each side of its stick.
const REACH: f32 = 0.14;

/// It shows where a stick can lie.
const SLOT: Pen = Pen::new(Colour(0xd9, 0xdc, 0xe2), 0.08).round();

fn name((slot, place): (usize, Place)) -> String {
    format!("s{}-{}", slot + 1, place as u8)
}

pub(super) fn view(puzzle: &Matchstick, entries: &str, language: Language) -> Result<View> {
    let shown = &puzzle.shown;
    let shape = |symbol: &u8| Shape::of(*symbol, shown.rules);
    let mut glyphs = Glyph::all(shown, shown.symbols());
    let can_change = |&(slot, place): &(usize, Place)| {
        !shown.options(slot).iter().map(|symbol| shape(symbol).has(place)).all_equal()
    };
    let free = iproduct!(glyphs.iter().map(|it| it.slot), PLACES).filter(can_change).collect_vec();
    for word in words(entries).unique() {
        let named = free.iter().find(|&&it| name(it) == word);
        let &(slot, place) = named.ok_or_else(|| not_an_entry(word, "s1-0"))?;
        let own = glyphs.iter_mut().filter(|glyph| glyph.slot == slot);
        own.for_each(|glyph| glyph.new = glyph.new.toggled(place));
    }
    let symbol = |slot: usize| match glyphs.iter().find(|glyph| glyph.slot == slot) {
        Some(glyph) => shown.options(slot).iter().find(|it| shape(it) == glyph.new).copied(),
        None => Some(shown.symbols()[slot]),
    };
    let answer: Option<Vec<u32>> =
        (0..shown.symbols().len()).map(|slot| symbol(slot).map(u32::from)).collect();
    let outcome = match answer.map(|answer| (puzzle.check(&answer), answer)) {
        Some((Ok(()), answer)) => Outcome::Solved(answer),
        // A single entry may be the first half of a move.
        Some((Err(_), answer)) if words(entries).count() > 1 => {
            Outcome::Open { clash: Some(fault(puzzle, &answer, language).into()) }
        }
        _ => Outcome::Open { clash: None },
    };
    let lines = line_breaks(&glyphs, SYMBOLS_PER_LINE).into_iter().map(|line| &glyphs[line]);
    let lines = lines.collect_vec();
    let (mut drawing, mut strata) = (table_for(&lines), Strata::default());
    let stick = |at| stick_in(&lines, at);
    for (foot, head) in free.iter().filter_map(|&at| stick(at)) {
        drawing.line(foot, head, SLOT);
    }
    (strata.fills, strata.grid) = (drawing.shape_count(), drawing.shape_count());
    let (mut places, mut looks) = (Vec::new(), Vec::new());
    for (glyph, place) in iproduct!(&glyphs, PLACES) {
        let (at, start) = ((glyph.slot, place), drawing.shape_count());
        let Some((foot, head)) = stick(at) else { continue };
        let (holds, mut changed) = (glyph.old.has(place), Drawing::in_points(0.0, 0.0));
        if holds {
            draw_gap((foot, head), &mut changed);
        } else {
            draw_glow((foot, head), &mut changed);
            draw_match((foot, head), &mut changed);
        }
        if glyph.new.has(place) != holds {
            drawing.place(changed.clone(), (0.0, 0.0), 1.0);
        } else if holds {
            draw_match((foot, head), &mut drawing);
        }
        if !free.contains(&at) {
            continue;
        }
        let (end, place) = (drawing.shape_count(), Some(name(at)));
        strata.owners.push(Owner { start, end, place, clue: None });
        let reach = |a: f32, b: f32| {
            if a == b { (a - REACH, 2.0 * REACH) } else { (a.min(b), (a - b).abs()) }
        };
        let ((x, width), (y, height)) = (reach(foot.0, head.0), reach(foot.1, head.1));
        places.push(EntryPlace {
            name: name(at),
            variable: Some(at.0),
            corner: (x, y),
            size: (width, height),
            choices: 1,
            look: looks.len(),
            holds: Some(holds),
            ..EntryPlace::default()
        });
        let mut look = Drawing::in_points(0.0, 0.0);
        look.place(changed, (-x, -y), 1.0);
        looks.push(vec![look]);
    }
    let parts = vec![Drawing { strata: Some(strata), ..drawing }];
    let picture = Picture { parts, ..puzzle.picture(None, language)? };
    let choices = vec![Choice::new(tr!(language, "stick"), "")];
    Ok(View::tapped(picture, places, choices, looks, outcome))
}

/// Why symbols that can all be read are no answer.
fn fault(puzzle: &Matchstick, answer: &[u32], language: Language) -> String {
    let (equation, rules) = (written(&symbols(answer)), puzzle.shown.rules);
    match equation.split('=').map(|side| check::total(side, rules)).collect_tuple() {
        Some((Ok(left), Ok(right))) if left != right => {
            tr!(language, "the left side is {left}, but the right side is {right}", left, right)
        }
        Some((Ok(_), Ok(_))) => {
            tr!(
                language,
                "that is true, but the task is: {task}",
                task = puzzle.task.described(language)
            )
        }
        _ => tr!(language, "the rules do not allow {equation}", equation),
    }
}
