//! The characters of a link's or a game ID's body, which codecs read and write.

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;

/// The rest of a link, or of a game ID.
pub(crate) struct Body<'a>(pub(crate) &'a str);

impl Body<'_> {
    fn next(&mut self) -> Result<char> {
        let next = self.0.chars().next().ok_or_else(Self::cut_off)?;
        self.0 = &self.0[next.len_utf8()..];
        Ok(next)
    }

    /// Takes `prefix` if it comes next, and says whether it did.
    pub(crate) fn skip(&mut self, prefix: char) -> bool {
        self.0.strip_prefix(prefix).map(|rest| self.0 = rest).is_some()
    }

    pub(crate) fn cut_off() -> Error {
        Error::new("it ends too soon; part of it may be cut off")
    }

    /// The error that the next character does not belong.
    pub(crate) fn unexpected(&self) -> Error {
        Error::new(format!("it has a character that does not belong, at {}", quoted(self.0)))
    }

    /// Takes the next character, if `meaning` gives it one.
    pub(crate) fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Result<T> {
        let before = Self(self.0);
        meaning(self.next()?).ok_or_else(|| before.unexpected())
    }

    /// A number of exactly `length` digits.
    pub(crate) fn digits(&mut self, length: usize, radix: u32) -> Result<u32> {
        (0..length).try_fold(0, |number, _| {
            Ok(number * radix
                + self.take(|c| c.to_digit(radix).filter(|_| !c.is_ascii_uppercase()))?)
        })
    }

    /// A decimal number of any length, if one comes next.
    pub(crate) fn decimal<T: std::str::FromStr>(&mut self) -> Result<Option<T>> {
        let (digits, rest) =
            self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.0.len()));
        self.0 = rest;
        let too_large = |_| Error::new(format!("{} is too large", quoted(digits)));
        (!digits.is_empty()).then(|| digits.parse().map_err(too_large)).transpose()
    }

    /// Reads `count` places, where the letters from `first_gap` on stand for 1, 2 and more empty ones.
    /// `item` reads any other place, and says how many empty ones follow it.
    pub(crate) fn runs<T>(
        &mut self,
        count: usize,
        first_gap: Option<char>,
        mut item: impl FnMut(&mut Self) -> Result<(T, usize)>,
    ) -> Result<Vec<(usize, T)>> {
        let (mut items, mut place) = (Vec::new(), 0);
        while place < count {
            let next = Self(self.0).next()?;
            if let Some(more) = first_gap.and_then(|first| gaps(first).position(|it| it == next)) {
                self.next()?;
                place += 1 + more;
                if place > count {
                    bail!("it has more cells than its size allows");
                }
            } else {
                let (found, skipped) = item(self)?;
                items.push((place, found));
                place += 1 + skipped;
            }
        }
        Ok(items)
    }

    /// Reads `count` places, where a letter stands for a `gap` and then an item, but `z` for 25 empty places
    /// alone. The last letter's item lies just beyond the places, and is left out.
    pub(crate) fn spaced(
        &mut self,
        count: usize,
        gap: fn(char) -> Option<usize>,
    ) -> Result<Vec<(usize, char)>> {
        let (mut items, mut place) = (Vec::new(), 0);
        while place <= count {
            let (gap, letter) = self.take(|letter| Some((gap(letter)?, letter)))?;
            place += gap.min(25);
            if place > count {
                bail!("it has more cells than its size allows");
            } else if !matches!(letter, 'z' | 'Z') {
                items.extend((place < count).then_some((place, letter)));
                place += 1;
            }
        }
        Ok(items)
    }

    /// `count` digits of a `base`, `width` of them to a character.
    pub(crate) fn packed(&mut self, count: usize, base: u32, width: u32) -> Result<Vec<u32>> {
        let mut values = Vec::new();
        while values.len() < count {
            let code = self.digits(1, base.pow(width))?;
            values.extend((0..width).rev().map(|place| code / base.pow(place) % base));
        }
        values.truncate(count);
        Ok(values)
    }
}

/// The characters for 1, 2 and more empty places, which are digits of base 36.
fn gaps(first: char) -> impl Iterator<Item = char> {
    (first..='z').filter(|it| it.is_ascii_digit() || it.is_ascii_lowercase())
}

/// What [`Body::digits`] reads.
pub(crate) fn digits(number: u32, length: usize, radix: u32) -> String {
    let digit = |place| char::from_digit(number / radix.pow(place) % radix, radix);
    (0..length as u32).rev().filter_map(digit).collect()
}

/// What [`Body::runs`] reads.
pub(crate) fn write_runs(items: impl Iterator<Item = Option<String>>, first_gap: char) -> String {
    let (mut text, longest) = (String::new(), gaps(first_gap).count());
    for (is_gap, run) in &items.chunk_by(Option::is_none) {
        if is_gap {
            text.extend(
                run.chunks(longest)
                    .into_iter()
                    .filter_map(|gap| gaps(first_gap).nth(gap.count() - 1)),
            );
        } else {
            text.extend(run.flatten());
        }
    }
    text
}

/// What [`Body::packed`] reads.
pub(crate) fn write_packed(values: impl Iterator<Item = u32>, base: u32, width: u32) -> String {
    let code = |chunk: &[u32]| {
        let places = chunk.iter().zip((0..width).rev());
        digits(places.map(|(value, place)| value * base.pow(place)).sum(), 1, 36)
    };
    values.collect_vec().chunks(width as usize).map(code).collect()
}
