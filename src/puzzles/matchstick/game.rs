//! `play matchstick`.

use clap::Args;

use super::equation::symbols_of;
use super::generate::{self, Equations};
use super::{Equation, Matchstick, Task};
use crate::budget::{Budget, Halt};
use crate::error::{Error, Result};
use crate::paint::{Paint, Tone};
use crate::puzzles::{
    Drawn, EngineName, Game, Generator, Maker, Notation, Order, Puzzle, Random, Turn, options_from,
    random,
};
use crate::search::{Run, Solution, solve};
use crate::text::{quoted, to_ascii_forms};

pub(super) const MAKER: Maker<dyn Game> = Maker {
    example: "--digits 1 --terms 2 --move 1",
    options: Options::augment_args,
    make: |matches, order| Ok(Box::new(Match::new(options_from(matches)?, order)?)),
};

/// Draws before the player is told that there seems to be no such puzzle.
const DRAWS: usize = 2000;
const PROMPT: &str = "Your answer (or an empty line to see one): ";

#[derive(clap::Args)]
#[group(skip)]
struct Options {
    /// A puzzle to play, instead of a new one
    #[arg(value_name = "EQUATION", conflicts_with_all = ["digits", "terms", "unique"])]
    equation: Option<String>,
    #[command(flatten)]
    new: generate::Options,
}

#[derive(Clone, Copy)]
enum Action {
    Move,
    Remove,
    Add,
}

/// What is `None` has still to be asked, in the order of the fields.
struct Match {
    digits: Option<usize>,
    terms: Option<usize>,
    action: Option<Action>,
    task: Option<Task>,
    given: Option<Equation>,
    is_unique: bool,
    is_at_most: bool,
    round: Option<(Matchstick, Solution)>,
    random: Random,
    paint: Paint,
}

impl Match {
    fn new(options: Options, order: Order) -> Result<Self> {
        let given = options.equation.as_deref().map(Equation::parse).transpose()?;
        let generate::Options { digits, terms, task, unique } = options.new;
        let is_at_most = task.task()?.is_at_most;
        let task = (task.is_given() || given.is_some()).then(|| task.task()).transpose()?;
        Equations::new(digits.unwrap_or(1), terms.unwrap_or(1), Task::ONE_MOVE, false)?;
        let (random, paint) = (random(order.seed, 0), order.paint);
        Ok(Self {
            digits,
            terms,
            action: None,
            task,
            given,
            is_unique: unique,
            is_at_most,
            round: None,
            random,
            paint,
        })
    }

    fn question(&self) -> Option<&'static str> {
        match self {
            Self { given: Some(_), .. } => None,
            Self { digits: None, .. } => Some("Up to how many digits in a number? [1] "),
            Self { terms: None, .. } => Some("How many terms on the left? [2] "),
            Self { task: None, action: None, .. } => Some("Move, remove or add sticks? [move] "),
            Self { task: None, .. } => Some("How many sticks? [1] "),
            _ => None,
        }
    }

    /// Takes the reply to the open question, or says what is wrong with it.
    fn set_up(&mut self, reply: &str) -> Result<()> {
        let number = |default: u16| {
            let number = if reply.is_empty() {
                Some(default)
            } else {
                reply.parse().ok().filter(|&number| number > 0)
            };
            number.ok_or_else(|| {
                Error::new(format!("{} is not a whole number from 1", quoted(reply)))
            })
        };
        let one_move = Task { is_at_most: self.is_at_most, ..Task::ONE_MOVE };
        match (self.digits, self.terms, self.action) {
            (None, ..) => {
                let digits = number(1)?.into();
                Equations::new(digits, self.terms.unwrap_or(1), one_move, false)?;
                self.digits = Some(digits);
            }
            (Some(digits), None, _) => {
                let terms = number(2)?.into();
                Equations::new(digits, terms, one_move, false)?;
                self.terms = Some(terms);
            }
            (.., None) => {
                let actions = [
                    ("move", "1", Action::Move),
                    ("remove", "2", Action::Remove),
                    ("add", "3", Action::Add),
                ];
                let action = actions.iter().find(|(word, number, _)| {
                    word.starts_with(&reply.to_lowercase()) || reply == *number
                });
                self.action = Some(
                    action
                        .ok_or_else(|| {
                            Error::new(format!("{} is not move, remove or add", quoted(reply)))
                        })?
                        .2,
                );
            }
            (Some(digits), Some(terms), Some(action)) => {
                let mut counts = [0; 3];
                counts[action as usize] = number(1)?.into();
                let task =
                    Task { moved: counts[0], removed: counts[1], added: counts[2], ..one_move };
                Equations::new(digits, terms, task, false)?;
                self.task = Some(task);
            }
        }
        Ok(())
    }

    fn start(&mut self, task: Task, budget: Budget) -> Result<Turn, Halt> {
        let (puzzle, solution) = match self.given.clone() {
            Some(shown) => {
                let puzzle = Matchstick { shown, task };
                let solution =
                    solve(&*EngineName::Sat.on(&puzzle)?, Run { budget, ..Run::default() })?;
                let Some(solution) = solution else {
                    return Ok(Turn::Unsolvable(format!(
                        "{} has no solution; {}.\n",
                        puzzle.shown,
                        puzzle.why_none().unwrap_or_default()
                    )));
                };
                (puzzle, solution)
            }
            None => self.invent(task, budget)?,
        };
        let heading =
            self.paint.apply(Tone::Strong, format_args!("Make {} true: {task}.", puzzle.shown));
        let text = format!("\n{heading}\n\n{}\n{PROMPT}", puzzle.preface(self.paint));
        self.round = Some((puzzle, solution));
        Ok(Turn::Ask(text))
    }

    fn invent(&mut self, task: Task, budget: Budget) -> Result<(Matchstick, Solution), Halt> {
        let equations = Equations::new(
            self.digits.unwrap_or(1),
            self.terms.unwrap_or(2),
            task,
            self.is_unique,
        )?;
        for _ in 0..DRAWS {
            if let Some((puzzle, solution)) = equations.puzzle(&mut self.random, budget)?
                && (Drawn { puzzle: Box::new(puzzle.clone()), solution: solution.clone() })
                    .keeps(equations.promise(), budget)?
            {
                return Ok((puzzle, solution));
            }
        }
        Err(Error::new(format!("no such puzzle turned up; {}", equations.advice())).into())
    }

    fn judge(&self, puzzle: &Matchstick, solution: &[u32], reply: &str) -> Turn {
        let paint = self.paint;
        if reply.is_empty() {
            return Turn::Finish(format!("An answer: {}", puzzle.draw(solution, None, paint)));
        } else if ["q", "quit", "exit"].contains(&reply.to_lowercase().as_str()) {
            return Turn::Finish("Goodbye.\n".into());
        }
        let answer =
            symbols_of(reply).map(|symbols| symbols.bytes().map(u32::from).collect::<Solution>());
        let complaint = match answer.map(|answer| puzzle.check(&answer).map(|()| answer)) {
            Ok(Ok(answer)) => {
                return Turn::Finish(format!(
                    "{} {}",
                    paint.apply(Tone::Good, "Correct!"),
                    puzzle.draw(&answer, None, paint)
                ));
            }
            Ok(Err(rule)) => format!("Not yet: {rule}."),
            Err(error) => format!("That is not an equation: {error}."),
        };
        Turn::Ask(format!("{}\n{PROMPT}", paint.apply(Tone::Bad, complaint)))
    }
}

impl Game for Match {
    fn play(&mut self, reply: Option<&str>, budget: Budget) -> Result<Turn, Halt> {
        let mut complaint = String::new();
        if let Some(reply) = reply.map(to_ascii_forms) {
            if let Some((puzzle, solution)) = &self.round {
                return Ok(self.judge(puzzle, solution, reply.trim()));
            } else if let Err(error) = self.set_up(reply.trim()) {
                complaint = self.paint.apply(Tone::Bad, format_args!("Sorry, {error}.")) + "\n";
            }
        }
        match (self.question(), self.task) {
            (None, Some(task)) => self.start(task, budget),
            (question, _) => Ok(Turn::Ask(complaint + question.unwrap_or_default())),
        }
    }
}
