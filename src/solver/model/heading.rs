//! Headings, which say in words what the clauses of a written formula state.

use std::cell::Cell;

use super::Model;

thread_local! {
    // Each family makes its own `Model`, so the wish for headings cannot be passed in one.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

/// What the variables and constraints from these indices on state, up to the next heading.
#[derive(Clone, Debug)]
pub(super) struct Heading {
    pub(super) variable: usize,
    pub(super) constraint: usize,
    pub(super) text: String,
}

impl Model {
    /// Says which rule the variables and constraints after it state: "row 2 has exactly one queen".
    /// `text` is called only inside [`Self::with_headings`], so solving does not pay for the words.
    pub(crate) fn heading<T: Into<String>>(&mut self, text: impl FnOnce() -> T) {
        if IS_WANTED.get() {
            let (variable, constraint) = (self.variables.len(), self.constraints.len());
            self.headings.push(Heading { variable, constraint, text: text().into() });
        }
    }

    /// The models that `state` builds keep their headings.
    pub(crate) fn with_headings<T>(state: impl FnOnce() -> T) -> T {
        /// A limit ends the work by unwinding, and the thread lives on.
        struct Restore(bool);
        impl Drop for Restore {
            fn drop(&mut self) {
                IS_WANTED.set(self.0);
            }
        }
        let _restore = Restore(IS_WANTED.replace(true));
        state()
    }

    /// The text of the last heading that `has_begun`.
    pub(super) fn last_heading(&self, has_begun: impl Fn(&Heading) -> bool) -> Option<&str> {
        let begun = &self.headings[..self.headings.partition_point(has_begun)];
        begun.last().map(|heading| heading.text.as_str())
    }
}
