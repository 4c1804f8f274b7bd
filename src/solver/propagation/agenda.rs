//! Which propagators have yet to see a change.

use super::mask::{Mask, WIDTH, greatest, is_single, least, lowest, numbers};
use super::store::{Literal, Removal, Var};

/// Kinds of change to a variable, as bits.
pub(super) type Events = u8;
pub(super) const ANY: Events = 1;
pub(super) const RAISED: Events = 2;
pub(super) const LOWERED: Events = 4;
pub(super) const FIXED: Events = 8;

/// A variable, and the changes to it that wake a propagator.
pub(super) type Trigger = (Var, Events);

pub(super) fn events(is_raised: bool, is_lowered: bool, is_fixed: bool) -> Events {
    let bit = |is_set: bool, event: Events| Events::from(is_set) * event;
    ANY | bit(is_raised, RAISED) | bit(is_lowered, LOWERED) | bit(is_fixed, FIXED)
}

impl Removal {
    #[inline]
    pub(super) fn events(self) -> Events {
        let Self { before, after, .. } = self;
        events(lowest(before) & after == 0, self.values() > after, is_single(after))
    }
}

impl Literal {
    /// The changes by which it can become true.
    pub(super) fn trigger(self, domains: &[Mask]) -> Trigger {
        let (own, others) = (domains[self.var] & self.values, domains[self.var] & !self.values);
        let events = match () {
            _ if least(own) > greatest(others) => RAISED,
            _ if greatest(own) < least(others) => LOWERED,
            _ if is_single(own) => FIXED,
            _ => ANY,
        };
        (self.var, events)
    }
}

/// Propagators that the same changes wake, as bits of one word.
#[derive(Clone, Copy)]
struct Readers {
    bits: Mask,
    word: u32,
    events: Events,
}

/// A bit for each propagator.
#[derive(Default)]
pub(super) struct Agenda {
    /// For each variable.
    readers: Vec<Vec<Readers>>,
    pending: Vec<Mask>,
    /// A bit for each word of `pending` that may not be empty, so that a large model is not scanned.
    occupied: Vec<Mask>,
    /// Those that are not costly.
    cheap: Vec<Mask>,
}

impl Agenda {
    /// Takes the next propagator, which is then pending.
    pub(super) fn add(&mut self, index: usize, triggers: Vec<Trigger>, is_costly: bool) {
        let (word, bit) = (index / WIDTH, 1 << (index % WIDTH));
        self.pending.resize(word + 1, 0);
        self.cheap.resize(word + 1, 0);
        self.occupied.resize(word / WIDTH + 1, 0);
        self.cheap[word] |= if is_costly { 0 } else { bit };
        self.mark(word, bit);
        for (var, events) in triggers {
            self.readers.resize_with(self.readers.len().max(var + 1), Vec::new);
            let recent = self.readers[var].iter_mut().rev();
            let mut in_word = recent.take_while(|readers| readers.word as usize == word);
            match in_word.find(|readers| readers.events == events) {
                Some(readers) => readers.bits |= bit,
                None => self.readers[var].push(Readers { bits: bit, word: word as u32, events }),
            }
        }
    }

    /// The number of propagators that wait for any of `events` of `var`.
    pub(super) fn degree(&self, var: Var, events: Events) -> u32 {
        let waiting = self.readers.get(var).into_iter().flatten();
        waiting.filter(|each| each.events & events != 0).map(|each| each.bits.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn wake(&mut self, var: Var, events: Events) {
        for readers in self.readers.get(var).map_or(&[][..], Vec::as_slice) {
            if readers.events & events != 0 {
                let word = readers.word as usize;
                self.pending[word] |= readers.bits;
                self.occupied[word / WIDTH] |= 1 << (word % WIDTH);
            }
        }
    }

    /// Wakes the costly ones among the first `count`.
    pub(super) fn wake_costly(&mut self, count: usize) {
        for word in 0..self.pending.len() {
            self.mark(
                word,
                !self.cheap[word] & super::mask::at_most((count - word * WIDTH) as i64 - 1),
            );
        }
    }

    fn mark(&mut self, word: usize, bits: Mask) {
        self.pending[word] |= bits;
        self.occupied[word / WIDTH] |= 1 << (word % WIDTH);
    }

    #[inline(always)]
    pub(super) fn dismiss(&mut self, index: usize) {
        self.pending[index / WIDTH] &= !(1 << (index % WIDTH));
    }

    pub(super) fn clear(&mut self) {
        for (block, occupied) in self.occupied.iter_mut().enumerate() {
            numbers(std::mem::take(occupied)).for_each(|at| self.pending[block * WIDTH + at] = 0);
        }
    }

    /// The first pending propagator from `start` on, or the first cheap one.
    #[inline(always)]
    pub(super) fn next(&mut self, start: usize, is_cheap: bool) -> Option<usize> {
        let (mut word, mut ahead) = (start / WIDTH, Mask::MAX << (start % WIDTH));
        loop {
            let pending = *self.pending.get(word)?;
            let bits = pending & ahead & if is_cheap { self.cheap[word] } else { Mask::MAX };
            if bits != 0 {
                return Some(word * WIDTH + least(bits) as usize);
            }
            let mut block = word / WIDTH;
            self.occupied[block] &= !(Mask::from(pending == 0) << (word % WIDTH));
            let mut later = self.occupied[block] & Mask::MAX << 1 << (word % WIDTH);
            while later == 0 {
                block += 1;
                later = *self.occupied.get(block)?;
            }
            (word, ahead) = (block * WIDTH + least(later) as usize, Mask::MAX);
        }
    }
}
