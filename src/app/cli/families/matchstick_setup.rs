//! The questions that `play matchstick` asks where the flags did not settle them.

use crate::app::cli::play::{SetupStep, asks_for_help, sorry};
use crate::base::error::{Error, Result};
use crate::base::style::Styler;
use crate::base::text::quoted;
use crate::kit::family::Generator;
use crate::puzzles::matchstick::{GenerateOptions, ReadOptions};

const ACTIONS: [&str; 3] = ["move", "remove", "add"];
const HELP: &str = "\
These questions choose the puzzle. An empty line takes the answer in brackets, and quit leaves.
";

#[derive(Clone)]
pub(super) struct Setup {
    options: GenerateOptions,
    /// A place in [`ACTIONS`].
    action: Option<usize>,
}

impl Setup {
    pub(super) fn new(options: GenerateOptions) -> Result<Self> {
        options.task.reader(None)?;
        let setup = Self { options, action: None };
        setup.generator().map(|_| setup)
    }

    pub(super) fn step(&mut self, reply: Option<&str>, styler: Styler) -> Result<SetupStep> {
        let (next, complaint) = match reply.map(|reply| self.clone().answered(reply)) {
            None => (self.clone(), String::new()),
            Some(Ok(next)) => (next, String::new()),
            Some(Err(_)) if reply.is_some_and(asks_for_help) => (self.clone(), HELP.into()),
            Some(Err(error)) => (self.clone(), sorry(&error, styler)),
        };
        // The last reply is not kept, so it can be given again if generating runs out of time.
        let Some(question) = next.question() else { return next.generator().map(SetupStep::Done) };
        *self = next;
        Ok(SetupStep::Ask(complaint + question))
    }

    fn question(&self) -> Option<&'static str> {
        Some(match self.options {
            GenerateOptions { digits: None, .. } => "Up to how many digits in a number? [1] ",
            GenerateOptions { terms: None, .. } => "How many terms on the left? [2] ",
            _ if self.options.task.is_given() => return None,
            _ if self.action.is_none() => "Move, remove or add sticks? [move] ",
            _ => "How many sticks? [1] ",
        })
    }

    fn answered(mut self, reply: &str) -> Result<Self> {
        let refusal = |wanted| Error::new(format!("{} is not {wanted}", quoted(reply)));
        let number = |default: u16| {
            let number = if reply.is_empty() { Some(default) } else { reply.parse().ok() };
            number
                .filter(|number| (1..=999).contains(number))
                .ok_or_else(|| refusal("a whole number from 1 to 999"))
        };
        let GenerateOptions { digits, terms, task, .. } = &mut self.options;
        match self.action {
            _ if digits.is_none() => *digits = Some(number(1)?.into()),
            _ if terms.is_none() => *terms = Some(number(2)?.into()),
            None => {
                let is_meant = |index: &usize| {
                    ACTIONS[*index].starts_with(&reply.to_lowercase())
                        || reply == (index + 1).to_string()
                };
                let action = (0..ACTIONS.len()).find(is_meant);
                self.action = Some(action.ok_or_else(|| refusal("move, remove or add"))?);
            }
            Some(0) => task.r#move = Some(number(1)?),
            Some(1) => task.remove = Some(number(1)?),
            Some(_) => task.add = Some(number(1)?),
        }
        self.generator().map(|_| self)
    }

    /// What is still open counts as its least, so that a reply is refused only for its own fault.
    fn generator(&self) -> Result<Box<dyn Generator>> {
        let mut options = self.options.clone();
        if options.digits.and(options.terms).is_none() {
            options.task = ReadOptions { allow: options.task.allow, ..ReadOptions::default() };
        }
        options.terms.get_or_insert(1);
        options.generator(1, 0, None)
    }
}
