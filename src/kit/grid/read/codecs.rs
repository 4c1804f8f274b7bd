//! The ways in which puzz.link packs clues into the body of a link. pzprjs defines them.

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::{Board, Direction, Mark, Size};

/// The characters that start a number of several hexadecimal digits, with their number and what is added to them.
const LONG_NUMBERS: [(char, usize, u32); 7] = [
    ('-', 2, 0),
    ('+', 3, 0),
    ('=', 3, 4096),
    ('@', 3, 8192),
    ('%', 3, 8192),
    ('*', 4, 12_240),
    ('$', 5, 77_776),
];

/// The rest of a link, or of a game ID.
pub(crate) struct Body<'a>(pub(crate) &'a str);

impl Body<'_> {
    pub(crate) fn next(&mut self) -> Result<char> {
        let next = self
            .0
            .chars()
            .next()
            .ok_or_else(|| Error::new("it ends too soon; part of it may be cut off"))?;
        self.0 = &self.0[next.len_utf8()..];
        Ok(next)
    }

    /// Takes `prefix` if it comes next, and says whether it did.
    pub(crate) fn skip(&mut self, prefix: char) -> bool {
        self.0.strip_prefix(prefix).map(|rest| self.0 = rest).is_some()
    }

    pub(crate) fn unexpected(&self, found: char) -> Error {
        Error::new(format!(
            "it has a character that does not belong, at {}",
            quoted(&format!("{found}{}", self.0))
        ))
    }

    /// A number of exactly `length` digits.
    pub(crate) fn digits(&mut self, length: usize, radix: u32) -> Result<u32> {
        (0..length).try_fold(0, |number, _| {
            let next = self.next()?;
            let digit = next.to_digit(radix).filter(|_| !next.is_ascii_uppercase());
            Ok(number * radix + digit.ok_or_else(|| self.unexpected(next))?)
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
    /// `item` reads any other place, given its first character.
    pub(crate) fn runs<T>(
        &mut self,
        count: usize,
        first_gap: char,
        mut item: impl FnMut(&mut Self, char) -> Result<(T, usize)>,
    ) -> Result<Vec<(usize, T)>> {
        let (mut items, mut place) = (Vec::new(), 0);
        while place < count {
            let next = self.next()?;
            if (first_gap..='z').contains(&next) {
                place += 1 + next as usize - first_gap as usize;
                if place > count {
                    bail!("it has more cells than its size allows");
                }
            } else {
                let (found, skipped) = item(self, next)?;
                items.push((place, found));
                place += 1 + skipped;
            }
        }
        Ok(items)
    }

    /// Numbers of any size, with gaps.
    pub(crate) fn numbers(&mut self, count: usize) -> Result<Vec<(usize, Mark)>> {
        self.runs(count, 'g', |body, first| {
            let mark = match (first, LONG_NUMBERS.iter().find(|long| long.0 == first)) {
                ('.', _) => Mark::Unknown,
                (_, Some(&(_, length, least))) => Mark::Number(least + body.digits(length, 16)?),
                _ => Mark::Number(
                    Body(first.encode_utf8(&mut [0; 4]))
                        .digits(1, 16)
                        .map_err(|_| body.unexpected(first))?,
                ),
            };
            Ok((mark, 0))
        })
    }

    /// Numbers up to 4, each of which may also stand for one or two gaps after it.
    pub(crate) fn small_numbers(&mut self, count: usize) -> Result<Vec<(usize, Mark)>> {
        self.runs(count, 'g', |body, first| match (first, first.to_digit(15)) {
            ('.', _) => Ok((Mark::Unknown, 0)),
            ('0'..='9' | 'a'..='e', Some(code)) => Ok((Mark::Number(code % 5), code as usize / 5)),
            _ => Err(body.unexpected(first)),
        })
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

    /// The regions that the borders between cells enclose.
    pub(crate) fn borders(&mut self, size: Size) -> Result<Vec<usize>> {
        let mut is_border = vec![false; size.edge_count()];
        for direction in [Direction::Right, Direction::Down] {
            let edges = size.cells().filter_map(|cell| size.edge(cell, direction)).collect_vec();
            edges
                .iter()
                .zip(self.packed(edges.len(), 2, 5)?)
                .for_each(|(&edge, bit)| is_border[edge] = bit == 1);
        }
        Ok(size.parts(|cell, direction, _| {
            size.edge(cell, direction).is_some_and(|edge| !is_border[edge])
        }))
    }
}

fn digit(value: u32) -> char {
    char::from_digit(value, 36).unwrap_or('z')
}

/// What [`Body::runs`] reads.
pub(crate) fn write_runs(items: impl Iterator<Item = Option<String>>, first_gap: char) -> String {
    let (mut text, longest) = (String::new(), (first_gap..='z').count());
    for (is_gap, run) in &items.chunk_by(Option::is_none) {
        if is_gap {
            text.extend(
                run.chunks(longest)
                    .into_iter()
                    .filter_map(|gap| (first_gap..='z').nth(gap.count() - 1)),
            );
        } else {
            text.extend(run.flatten());
        }
    }
    text
}

/// What [`Body::numbers`] reads, and [`Body::small_numbers`] too.
pub(crate) fn write_numbers(marks: impl Iterator<Item = Option<Mark>>) -> String {
    let code = |mark: Mark| match mark.number() {
        None => ".".into(),
        Some(number @ ..16) => digit(number).into(),
        Some(number) => {
            let fits = |&&(_, length, least): &&(char, usize, u32)| {
                number - least.min(number) < 1 << (4 * length)
            };
            let &(first, length, least) =
                LONG_NUMBERS.iter().find(fits).unwrap_or(&LONG_NUMBERS[6]);
            format!("{first}{:0length$x}", number - least)
        }
    };
    write_runs(marks.map(|mark| mark.map(code)), 'g')
}

/// What [`Body::packed`] reads.
pub(crate) fn write_packed(values: impl Iterator<Item = u32>, base: u32, width: u32) -> String {
    let code = |chunk: &[u32]| {
        digit(
            chunk.iter().zip((0..width).rev()).map(|(value, place)| value * base.pow(place)).sum(),
        )
    };
    values.collect_vec().chunks(width as usize).map(code).collect()
}

/// What [`Body::borders`] reads.
pub(crate) fn write_borders(board: &Board) -> Result<String> {
    let (size, regions) = (board.size, &board.regions);
    if size.parts(|cell, _, next| regions[cell] == regions[next]) != *regions {
        bail!("a link cannot hold a region that is in several parts");
    }
    let bits = |direction| {
        size.cells().filter_map(move |cell| {
            Some(u32::from(regions[size.step(cell, direction)?] != regions[cell]))
        })
    };
    Ok([Direction::Right, Direction::Down]
        .map(|direction| write_packed(bits(direction), 2, 5))
        .concat())
}
