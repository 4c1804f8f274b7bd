//! An equation as a pointer plays it. An entry such as `s3-0` takes a stick from a place, or lays one there.

use itertools::{Itertools, iproduct};

use super::Matchstick;
use super::drawing::{Glyph, line_breaks};
use super::picture::{SYMBOLS_PER_LINE, stick_in};
use super::shapes::{PLACES, Place, Shape};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::family::entries::{not_an_entry, words};
use crate::kit::family::{Choice, EntryPlace, Modelled, Outcome, Picture, Pictured, View};

/// How far a place reaches to each side of its stick.
const REACH: f32 = 0.14;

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
        Some((Err(rule), _)) if words(entries).count() > 1 => {
            Outcome::Open { clash: Some(rule.into()) }
        }
        _ => Outcome::Open { clash: None },
    };
    let lines = line_breaks(&glyphs, SYMBOLS_PER_LINE).into_iter().map(|line| &glyphs[line]);
    let lines = lines.collect_vec();
    let place = |at: (usize, Place)| {
        let (foot, head) = stick_in(&lines, at)?;
        let reach = |a: f32, b: f32| {
            if a == b { (a - REACH, 2.0 * REACH) } else { (a.min(b), (a - b).abs()) }
        };
        let ((x, width), (y, height)) = (reach(foot.0, head.0), reach(foot.1, head.1));
        let (corner, size) = ((x, y), (width, height));
        Some(EntryPlace {
            name: name(at),
            variable: Some(at.0),
            corner,
            size,
            choices: 1,
            ..EntryPlace::default()
        })
    };
    let parts = vec![puzzle.draw_lines(&[], &lines)];
    let picture = Picture { parts, ..puzzle.picture(None, language)? };
    let (places, changed) = (free.into_iter().filter_map(place), tr!(language, "changed"));
    Ok(View::tapped(picture, places.collect(), vec![Choice::new(changed, "")], outcome))
}
