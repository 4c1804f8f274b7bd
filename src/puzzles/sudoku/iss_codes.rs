//! How ISS strings pack cells, tables of pairs, regular expressions and automata into short codes.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use itertools::{Itertools, iproduct};
use percent_encoding::percent_decode_str;

use super::Geometry;
use super::board::Board;
use super::rules::{Pattern, part_break};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::solver::model::Automaton;

/// Rows and columns are one character each: `R1Cb` is in column 11.
pub(super) fn read_cell(name: &str, board: &Board) -> Result<usize> {
    let geometry = board.geometry;
    let index = |symbol: char, count: usize| {
        (symbol.to_digit(36)? as usize).checked_sub(1).filter(|&index| index < count)
    };
    let cell = match name.chars().collect_tuple() {
        Some(('R' | 'r', row, 'C' | 'c', column)) => index(row, geometry.rows())
            .zip(index(column, geometry.columns()))
            .map(|(row, column)| row * geometry.columns() + column),
        _ => board.extra_named(name),
    };
    cell.ok_or_else(|| {
        Error::new(format!("{} is no cell of this {} grid", quoted(name), geometry.dimensions()))
    })
}

pub(super) fn write_cell(cell: usize, geometry: Geometry) -> String {
    let (row, column) = geometry.place(cell);
    let symbol = |index: usize| char::from_digit(index as u32 + 1, 36).unwrap_or('?');
    format!("R{}C{}", symbol(row), symbol(column))
}

/// The diagonals that ISS knows. A little killer names one by its first cell.
pub(super) fn diagonals(board: &Board) -> Vec<Vec<usize>> {
    let (last_row, last_column) = (board.geometry.rows() - 1, board.geometry.columns() - 1);
    let starts = (0..last_row)
        .map(|row| (row, 0, (1, 1)))
        .chain((1..last_row).map(|row| (row, last_column, (-1, -1))))
        .chain((1..=last_column).map(|column| (0, column, (1, -1))))
        .chain((1..last_column).map(|column| (last_row, column, (-1, 1))));
    let rays = starts.map(|(row, column, step)| board.ray(row * (last_column + 1) + column, step));
    let ends = |ray: &Vec<usize>| ray.iter().copied().minmax().into_option();
    rays.filter(|ray| ray.len() > 1).unique_by(ends).collect()
}

/// Six bits to a character, the lowest first.
pub(super) fn read_bits(code: &str) -> Result<Vec<bool>> {
    let sextet = |symbol| {
        let index = URL_SAFE.as_str().find(symbol).ok_or_else(|| not_base64(code))?;
        Ok((0..6).map(move |bit| index >> bit & 1 == 1))
    };
    code.chars().map(sextet).flatten_ok().collect()
}

fn not_base64(code: &str) -> Error {
    Error::new(format!("{} is not in base 64; it may have been cut short", quoted(code)))
}

fn read_bytes(code: &str) -> Result<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(code.trim_end_matches('=')).map_err(|_| not_base64(code))
}

/// A bit for each pair of values, in order. Zeros at the end may be left out.
pub(super) fn read_pairs(code: &str, geometry: Geometry) -> Result<Pattern> {
    let bits = read_bits(code)?;
    if bits.iter().skip(geometry.size().pow(2)).any(|&bit| bit) {
        bail!("the table {} is for more than this grid's {} values", quoted(code), geometry.size());
    }
    let pairs = iproduct!(geometry.values(), geometry.values()).zip(bits);
    Ok(Pattern::of_pairs(pairs.filter(|&(_, is_allowed)| is_allowed).map(|(pair, _)| pair)))
}

pub(super) fn write_pairs(geometry: Geometry, related: impl Fn(i64, i64) -> bool) -> String {
    let bits =
        iproduct!(geometry.values(), geometry.values()).map(|(a, b)| related(a, b)).collect_vec();
    let symbol = |sextet: &[bool]| {
        let index = sextet.iter().rev().fold(0, |index, &bit| index * 2 + usize::from(bit));
        char::from(URL_SAFE.as_str().as_bytes()[index])
    };
    bits.chunks(6).map(symbol).collect()
}

/// Older strings have it percent-encoded.
pub(super) fn read_regex(code: &str) -> Result<String> {
    let bytes =
        if code.contains('%') { percent_decode_str(code).collect() } else { read_bytes(code)? };
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(super) fn write_regex(pattern: &str) -> String {
    URL_SAFE_NO_PAD.encode(pattern)
}

/// Numbers of any width, with the highest bit first.
struct BitReader {
    bytes: Vec<u8>,
    position: usize,
}

impl BitReader {
    fn remaining(&self) -> usize {
        self.bytes.len() * 8 - self.position
    }

    /// `width` is at most 16.
    fn read(&mut self, width: usize) -> Result<usize> {
        if width > self.remaining() {
            bail!("this automaton is cut short");
        }
        let bits =
            (self.position..self.position + width).map(|at| self.bytes[at / 8] >> (7 - at % 8) & 1);
        let number = bits.fold(0, |number, bit| number * 2 + usize::from(bit));
        self.position += width;
        Ok(number)
    }
}

fn bits_for(number: usize) -> usize {
    number.max(1).ilog2() as usize + 1
}

/// A header, and then each state's transitions: as a counted list in format 0, and in format 1 as a mask of
/// symbols with a target for each. The start states come first, and then the other accepting states.
pub(super) fn read_automaton(code: &str, geometry: Geometry) -> Result<Pattern> {
    let mut bits = BitReader { bytes: read_bytes(code)?, position: 0 };
    if code.is_empty() {
        return Pattern::of_automaton(Vec::new(), Vec::new(), Vec::new(), geometry);
    }
    let (format, state_bits, symbols) = (bits.read(2)?, bits.read(4)? + 1, bits.read(4)? + 1);
    let (starts, other_accepting) = (bits.read(state_bits)?, bits.read(state_bits)?);
    let mut accepting = Vec::from_iter(starts..starts + other_accepting);
    for start in (0..starts).rev() {
        accepting.extend((bits.read(1)? == 1).then_some(start));
    }
    let heading_bits = match format {
        0 => bits.read(4)?,
        1 => symbols,
        _ => bail!("this automaton is in the unknown format {format}"),
    };
    let mut transitions = Vec::new();
    for state in 0.. {
        if heading_bits == 0 || bits.remaining() < heading_bits {
            break;
        }
        let heading = bits.read(heading_bits)?;
        for index in 0..if format == 0 { heading } else { symbols } {
            let symbol = match format {
                0 => bits.read(bits_for(symbols - 1))?,
                _ if heading >> index & 1 == 1 => index,
                _ => continue,
            };
            transitions.push((state, geometry.lowest() + symbol as i64, bits.read(state_bits)?));
        }
    }
    transitions.retain(|&(_, value, _)| value <= part_break(geometry));
    accepting.sort_unstable();
    Pattern::of_automaton((0..starts).collect(), transitions, accepting, geometry)
}

/// In format 0, with one new start state. `None` if it has more states or symbols than ISS allows.
pub(super) fn write_automaton(automaton: &Automaton, geometry: Geometry) -> Option<String> {
    let is_accepting = |state: &usize| automaton.accepting().contains(state);
    let (mut order, others): (Vec<_>, Vec<_>) =
        (0..automaton.state_count()).partition(is_accepting);
    let accepting = order.len();
    order.extend(others);
    let mut numbers = vec![0; order.len()];
    order.iter().zip(1..).for_each(|(&state, number)| numbers[state] = number);
    let mut moves = vec![Vec::new(); order.len() + 1];
    for &(from, value, to) in automaton.transitions() {
        let step = ((value - geometry.lowest()) as usize, numbers[to]);
        moves[numbers[from]].push(step);
        moves[0].extend(automaton.starts().contains(&from).then_some(step));
    }
    let last_symbol = moves.iter().flatten().map(|step| step.0).max().unwrap_or(0);
    let state_bits = bits_for(order.len());
    let count_bits = bits_for(moves.iter().map(Vec::len).max().unwrap_or(0));
    if last_symbol > 15 || state_bits > 12 || count_bits > 15 {
        return None;
    }
    let starts_accepting = usize::from(automaton.starts().iter().any(is_accepting));
    let mut fields = vec![(0, 2), (state_bits - 1, 4), (last_symbol, 4), (1, state_bits)];
    fields.extend([(accepting, state_bits), (starts_accepting, 1), (count_bits, 4)]);
    for steps in moves {
        fields.push((steps.len(), count_bits));
        fields.extend(
            steps
                .iter()
                .flat_map(|&(symbol, to)| [(symbol, bits_for(last_symbol)), (to, state_bits)]),
        );
    }
    let bits = fields
        .iter()
        .flat_map(|&(number, width)| (0..width).rev().map(move |bit| (number >> bit & 1) as u8));
    let byte =
        |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, shift)| bit << shift).sum::<u8>();
    Some(URL_SAFE_NO_PAD.encode(bits.collect_vec().chunks(8).map(byte).collect_vec()))
}
