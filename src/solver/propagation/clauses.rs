//! Clauses, stated or learnt.
//!
//! Each watches one value of each of its first two literals, and is looked at only when that value is removed.

use super::mask::{Mask, greatest, least, numbers};
use super::store::{Cause, Conflict, Literal, Removal, Store, Var};

/// Marks the watches of a clause of two literals, which hold all that there is to know of it.
const BINARY: u32 = 1 << 31;
/// A learnt clause that spanned no more decision levels than this is kept for as long as there is room.
const CORE_GLUE: u32 = 2;
/// What the `note` of a clause's first, second and third slot holds.
const LENGTH: usize = 0;
/// Where the last search for a literal to watch ended.
const RESUME: usize = 1;
/// The number of decision levels that it spanned, or 0 if it is not learnt, and whether it is [`USED`].
const GLUE: usize = 2;
/// It has explained a conflict since clauses were last forgotten.
const USED: u32 = 1 << 31;

/// A literal. The room that it leaves holds facts about its clause, so that one read of memory finds both.
#[derive(Clone, Copy)]
struct Slot {
    values: Mask,
    var: u32,
    note: u32,
}

impl Slot {
    #[inline]
    fn literal(self) -> Literal {
        Literal { var: self.var as Var, values: self.values }
    }
}

#[derive(Clone, Copy)]
struct Watch {
    /// The values of the watched literal.
    values: Mask,
    /// Another literal of the clause, whose note is the clause. While it is true, the clause need not be read.
    other: Slot,
}

impl Watch {
    #[inline]
    fn new(watched: Slot, other: Slot, clause: u32) -> Self {
        Self { values: watched.values, other: Slot { note: clause, ..other } }
    }
}

/// A variable's lists of watches, one for each value.
#[derive(Clone, Copy)]
struct Lists {
    /// The values whose lists may not be empty.
    watched: Mask,
    /// Where they start among all lists, or 0 until one is needed.
    start: u32,
    count: u32,
}

#[derive(Default)]
pub(super) struct Clauses {
    /// One clause after another, each known by where it starts. Its literals are on different variables.
    slots: Vec<Slot>,
    watches: Vec<Vec<Watch>>,
    /// For each variable.
    lists: Vec<Lists>,
    /// The learnt clauses of three or more literals, ascending. Shorter ones are never forgotten.
    learnt: Vec<u32>,
}

impl Clauses {
    pub(super) fn add_variable(&mut self, domain: Mask) {
        self.lists.push(Lists { watched: 0, start: 0, count: greatest(domain) as u32 + 1 });
    }

    pub(super) fn learnt_count(&self) -> usize {
        self.learnt.len()
    }

    /// Adds a clause of two or more literals, which watches one of `watched` for each of the first two.
    /// Those values must be the clause's last to have been removed, if any have been.
    pub(super) fn add(&mut self, all: &[Literal], watched: [Mask; 2], glue: Option<u32>) -> Cause {
        let index = self.slots.len() as u32;
        let slot = |it: &Literal| Slot { values: it.values, var: it.var as u32, note: 0 };
        self.slots.extend(all.iter().map(slot));
        let slots = &mut self.slots[index as usize..];
        (slots[LENGTH].note, slots[RESUME].note) = (all.len() as u32, 2);
        if let Some((slot, glue)) = slots.get_mut(GLUE).zip(glue) {
            slot.note = glue | USED;
            self.learnt.push(index);
        }
        let clause = if all.len() == 2 { index | BINARY } else { index };
        for at in 0..2 {
            let watch = Watch::new(slot(&all[at]), slot(&all[1 - at]), clause);
            self.watch(all[at].var, watched[at], watch);
        }
        Cause::Clause(index)
    }

    #[inline]
    fn slots(&self, index: u32) -> &[Slot] {
        let slots = &self.slots[index as usize..];
        &slots[..slots[LENGTH].note as usize]
    }

    #[inline]
    pub(super) fn literals(&self, index: u32) -> impl Iterator<Item = Literal> {
        self.slots(index).iter().map(|slot| slot.literal())
    }

    pub(super) fn mark_used(&mut self, index: u32) {
        if self.slots(index).len() > GLUE {
            self.slots[index as usize + GLUE].note |= USED;
        }
    }

    #[inline]
    pub(super) fn propagate(
        &mut self,
        removal: Removal,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        match removal.values() & self.lists[removal.var].watched {
            0 => Ok(()),
            values => numbers(values).try_for_each(|value| self.visit(removal.var, value, store)),
        }
    }

    /// Handles the watches of a value that `var` has lost.
    fn visit(&mut self, var: Var, value: usize, store: &mut Store) -> Result<(), Conflict> {
        let list = self.lists[var].start as usize + value;
        let mut watches = std::mem::take(&mut self.watches[list]);
        // No clause has two literals on one variable, so this stays as it is.
        let domain = store.domains[var];
        let (mut kept, mut seen, mut end) = (0, 0, Ok(()));
        while let Some(mut watch) = watches.get(seen).copied() {
            seen += 1;
            if watch.other.literal().is_true(&store.domains) | (domain & !watch.values == 0) {
            } else if domain & watch.values != 0 {
                self.watch(var, domain, watch);
                continue;
            } else if watch.other.note & BINARY != 0 || self.stays(&mut watch, var, store) {
                store.cause = Cause::Clause(watch.other.note & !BINARY);
                if store.require(watch.other.literal()).is_err() {
                    (watches[kept], end) = (watch, Err(Conflict::WHOLE));
                    kept += 1;
                    break;
                }
            } else {
                continue;
            }
            watches[kept] = watch;
            kept += 1;
        }
        watches.drain(kept..seen);
        self.lists[var].watched &= !(Mask::from(watches.is_empty()) << value);
        self.watches[list] = watches;
        end
    }

    /// Moves a watch whose literal is false to another. If it stays, its other literal is true or must be made so.
    #[inline]
    fn stays(&mut self, watch: &mut Watch, var: Var, store: &Store) -> bool {
        let (clause, domains) = (watch.other.note, &store.domains[..]);
        let slots = &mut self.slots[clause as usize..];
        let (length, from) = (slots[LENGTH].note as usize, slots[RESUME].note as usize);
        let own = usize::from(slots[0].var as Var != var);
        let first = slots[1 - own];
        watch.other = Slot { note: clause, ..first };
        if first.literal().is_true(domains) {
            return true;
        }
        let is_open = |slot: &Slot| !slot.literal().is_false(domains);
        let later = slots[from..length].iter().position(is_open).map(|at| from + at);
        let Some(at) = later.or_else(|| slots[2..from].iter().position(is_open).map(|at| 2 + at))
        else {
            return true;
        };
        let (open, closed) = (slots[at], slots[own]);
        if open.literal().is_true(domains) {
            watch.other = Slot { note: clause, ..open };
            slots[RESUME].note = at as u32;
            return true;
        }
        (slots[own], slots[at]) =
            (Slot { note: closed.note, ..open }, Slot { note: open.note, ..closed });
        slots[RESUME].note = at as u32;
        self.watch(open.var as Var, domains[open.var as Var], Watch::new(open, first, clause));
        false
    }

    /// Lists `watch` under one of its values that is `among` these.
    #[inline]
    fn watch(&mut self, var: Var, among: Mask, watch: Watch) {
        let (lists, value) = (&mut self.lists[var], least(watch.values & among) as usize);
        if lists.start == 0 {
            lists.start = self.watches.len().max(1) as u32;
            self.watches.resize_with((lists.start + lists.count) as usize, Vec::new);
        }
        lists.watched |= 1 << value;
        self.watches[lists.start as usize + value].push(watch);
    }

    /// Forgets all but the best `kept` learnt clauses, and those that explain any of `removals`.
    pub(super) fn forget(&mut self, kept: usize, removals: &mut [Removal]) {
        let clause_of = |cause| if let Cause::Clause(index) = cause { Some(index) } else { None };
        let mut causes = Vec::from_iter(removals.iter().filter_map(|it| clause_of(it.cause)));
        causes.sort_unstable();
        let mut ranked = Vec::new();
        for &index in self.learnt.iter().filter(|index| causes.binary_search(index).is_err()) {
            let slots = &mut self.slots[index as usize..];
            let (note, glue) = (slots[GLUE].note, slots[GLUE].note & !USED);
            slots[GLUE].note = glue;
            ranked.push((note == glue && glue > CORE_GLUE, glue, slots[LENGTH].note, index));
        }
        ranked.sort_unstable();
        let mut dropped = Vec::from_iter(ranked.iter().skip(kept).map(|rank| rank.3));
        dropped.sort_unstable();
        let Some(&first) = dropped.first() else { return };

        // The later clauses close up. `moved` says where each went, from the first dropped one on.
        let mut moved = vec![None; self.slots.len() - first as usize];
        let (mut from, mut to, mut dropped) = (first, first, dropped.into_iter().peekable());
        while let Some(&Slot { note: length, .. }) = self.slots.get(from as usize) {
            if dropped.next_if_eq(&from).is_none() {
                self.slots.copy_within(from as usize..(from + length) as usize, to as usize);
                moved[(from - first) as usize] = Some(to);
                to += length;
            }
            from += length;
        }
        self.slots.truncate(to as usize);
        let follow = |clause: &mut u32| match (*clause & !BINARY).checked_sub(first) {
            Some(at) => moved[at as usize].map(|to| *clause = to | *clause & BINARY).is_some(),
            None => true,
        };
        self.learnt.retain_mut(follow);
        self.watches.iter_mut().for_each(|all| all.retain_mut(|it| follow(&mut it.other.note)));
        for removal in removals {
            if let Cause::Clause(index) = &mut removal.cause {
                follow(index);
            }
        }
    }
}
