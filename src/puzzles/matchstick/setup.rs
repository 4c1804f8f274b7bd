//! The questions that a game asks where the options did not settle them.

use super::generate::{Equations, Options};
use super::{Rules, Task};
use crate::error::{Error, Result};
use crate::text::quoted;

const ACTIONS: [&str; 3] = ["move", "remove", "add"];

#[derive(Clone, Copy)]
pub(super) struct Setup {
    digits: Option<usize>,
    terms: Option<usize>,
    /// A place in [`ACTIONS`].
    action: Option<usize>,
    task: Option<Task>,
    rules: Rules,
    is_at_most: bool,
    is_unique: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Digits,
    Terms,
    Action,
    Sticks(usize),
}

impl Question {
    pub(super) fn prompt(self) -> &'static str {
        match self {
            Self::Digits => "Up to how many digits in a number? [1] ",
            Self::Terms => "How many terms on the left? [2] ",
            Self::Action => "Move, remove or add sticks? [move] ",
            Self::Sticks(_) => "How many sticks? [1] ",
        }
    }
}

impl Setup {
    pub(super) fn new(options: &Options) -> Result<Self> {
        let task = options.task.task()?;
        let (digits, terms, is_unique) = (options.digits, options.terms, options.unique);
        let setup = Self {
            digits,
            terms,
            action: None,
            task: options.task.is_given().then_some(task),
            rules: options.task.rules(),
            is_at_most: task.is_at_most,
            is_unique,
        };
        setup.checked()
    }

    pub(super) fn question(&self) -> Option<Question> {
        match *self {
            Self { digits: None, .. } => Some(Question::Digits),
            Self { terms: None, .. } => Some(Question::Terms),
            Self { task: None, action, .. } => {
                Some(action.map_or(Question::Action, Question::Sticks))
            }
            _ => None,
        }
    }

    /// This setup with one more question answered, or what is wrong with the reply.
    pub(super) fn answered(mut self, question: Question, reply: &str) -> Result<Self> {
        let number = |default: u16| {
            let number = if reply.is_empty() {
                Some(default)
            } else {
                reply.parse().ok().filter(|number| (1..=999).contains(number))
            };
            number.ok_or_else(|| {
                Error::new(format!("{} is not a whole number from 1 to 999", quoted(reply)))
            })
        };
        match question {
            Question::Digits => self.digits = Some(number(1)?.into()),
            Question::Terms => self.terms = Some(number(2)?.into()),
            Question::Action => {
                let is_meant = |index: &usize| {
                    ACTIONS[*index].starts_with(&reply.to_lowercase())
                        || reply == (index + 1).to_string()
                };
                let action = (0..ACTIONS.len()).find(is_meant);
                self.action = Some(action.ok_or_else(|| {
                    Error::new(format!("{} is not move, remove or add", quoted(reply)))
                })?);
            }
            Question::Sticks(action) => {
                let mut counts = [0; 3];
                counts[action] = number(1)?.into();
                self.task = Some(Task {
                    moved: counts[0],
                    removed: counts[1],
                    added: counts[2],
                    is_at_most: self.is_at_most,
                });
            }
        }
        self.checked()
    }

    /// What is still open counts as its least.
    pub(super) fn equations(&self) -> Result<Equations> {
        let task =
            self.task.filter(|_| self.digits.and(self.terms).is_some()).unwrap_or(Task::ONE_MOVE);
        Equations::new(
            self.digits.unwrap_or(1),
            self.terms.unwrap_or(1),
            task,
            self.rules,
            self.is_unique,
        )
    }

    fn checked(self) -> Result<Self> {
        self.equations().map(|_| self)
    }
}
