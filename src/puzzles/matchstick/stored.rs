//! An equation and its task as a certificate stores them. Later releases must read this form, so fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{Equation, Matchstick, Rules, Task};
use crate::base::error::{Result, bail};
use crate::kit::family::{Puzzle, from_stored, to_stored};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    equation: String,
    r#move: u16,
    remove: u16,
    add: u16,
    at_most: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allow: Vec<String>,
}

pub(super) fn store(Matchstick { shown, task }: &Matchstick) -> String {
    let [r#move, remove, add] = [task.moved, task.removed, task.added].map(|sticks| sticks as u16);
    to_stored(&Stored {
        equation: shown.to_string(),
        r#move,
        remove,
        add,
        at_most: task.is_at_most,
        allow: shown.rules.names(),
    })
}

pub(crate) fn restore(text: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(text)?;
    let [moved, removed, added] = [stored.r#move, stored.remove, stored.add].map(u32::from);
    if moved + removed + added == 0 {
        bail!("its task changes no stick");
    }
    let rules = Rules::named(stored.allow.iter().map(String::as_str))?;
    Ok(Box::new(Matchstick {
        shown: Equation::parse(&stored.equation, rules)?,
        task: Task { moved, removed, added, is_at_most: stored.at_most },
    }))
}
