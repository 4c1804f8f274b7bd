//! `play matchstick`.

use clap::Args;

use super::generate;
use super::setup::Setup;
use super::{Equation, Matchstick, Rules};
use crate::budget::{Budget, Halt};
use crate::error::{Error, Result};
use crate::family::{
    AnswerError, EngineName, FRUITLESS_DRAWS, Game, Generated, Generator, Maker, Notation, Order,
    Puzzle, Random, Turn, options_from, random,
};
use crate::search::{Run, Solution, solve};
use crate::style::{Styler, Tone};
use crate::text::wrapped;

pub(super) const MAKER: Maker<dyn Game> = Maker {
    example: "--digits 1 --terms 2 --move 1",
    options: Options::augment_args,
    make: |matches, order| Ok(Box::new(Match::new(options_from(matches)?, order)?)),
};

const PROMPT: &str = "Your answer (or an empty line to see one): ";
const HELP: &str = "  8-4=4          the whole equation, as it is after your change
  hint           names a symbol to change
  an empty line  shows an answer, and ends the game
  quit           leaves
";
const SETUP_HELP: &str = "\
These questions choose the puzzle. An empty line takes the answer in brackets, and quit leaves.
";

fn asks_for_help(reply: &str) -> bool {
    reply == "?" || reply.eq_ignore_ascii_case("help")
}

#[derive(clap::Args)]
#[group(skip)]
struct Options {
    /// A puzzle to play, instead of a new one
    #[arg(value_name = "EQUATION", conflicts_with_all = ["digits", "terms", "unique"])]
    equation: Option<String>,
    #[command(flatten)]
    new: generate::Options,
}

enum Stage {
    Given(Matchstick),
    Asking(Setup),
    /// The puzzle, and the answer to reveal.
    Playing(Matchstick, Solution),
}

struct Match {
    stage: Stage,
    random: Random,
    styler: Styler,
}

impl Match {
    fn new(options: Options, order: Order) -> Result<Self> {
        let stage = match &options.equation {
            Some(text) => Stage::Given(Matchstick {
                shown: Equation::parse(text, options.new.task.rules())?,
                task: options.new.task.task()?,
            }),
            None => Stage::Asking(Setup::new(&options.new)?),
        };
        Ok(Self { stage, random: random(order.seed, 0), styler: order.styler })
    }

    fn start(&mut self, puzzle: Matchstick, solution: Solution) -> Turn {
        let heading = self
            .styler
            .apply(Tone::Strong, format_args!("Make {} true: {}.", puzzle.shown, puzzle.task));
        let rules = match puzzle.shown.rules == Rules::default() {
            true => String::new(),
            false => wrapped(&format!("The rules: {}.", puzzle.rules()), 0),
        };
        let text = format!("\n{heading}\n{rules}\n{}\n{PROMPT}", puzzle.preface(self.styler));
        self.stage = Stage::Playing(puzzle, solution);
        Turn::Ask(text)
    }

    fn set_up(
        &mut self,
        mut setup: Setup,
        reply: Option<&str>,
        budget: Budget,
    ) -> Result<Turn, Halt> {
        let mut complaint = String::new();
        if let (Some(question), Some(reply)) = (setup.question(), reply) {
            match setup.answered(question, reply) {
                Ok(answered) => setup = answered,
                Err(_) if asks_for_help(reply) => complaint = SETUP_HELP.into(),
                Err(error) => {
                    complaint = self.styler.apply(Tone::Bad, format_args!("Sorry, {error}.")) + "\n"
                }
            }
        }
        if let Some(question) = setup.question() {
            self.stage = Stage::Asking(setup);
            return Ok(Turn::Ask(complaint + question.prompt()));
        }
        let equations = setup.equations()?;
        for _ in 0..FRUITLESS_DRAWS {
            if let Some((puzzle, solution)) = equations.puzzle(&mut self.random, budget)?
                && (Generated {
                    puzzle: Box::new(puzzle.clone()),
                    solution: solution.clone(),
                    label: None,
                })
                .keeps(equations.guarantee(), budget)?
            {
                return Ok(self.start(puzzle, solution));
            }
        }
        Err(Error::new(format!("no such puzzle turned up; {}", equations.advice(true))).into())
    }

    fn judge(&self, puzzle: &Matchstick, solution: &[u32], reply: &str) -> Turn {
        let styler = self.styler;
        if reply.is_empty() {
            return Turn::Finish(format!("An answer: {}", puzzle.draw(solution, None, styler)));
        }
        if asks_for_help(reply) {
            return Turn::Ask(format!("The task is to {}. Type:\n{HELP}{PROMPT}", puzzle.task));
        }
        if reply.eq_ignore_ascii_case("hint") {
            let mut slots = puzzle.shown.symbols().iter().zip(solution);
            let slot = slots.position(|(&from, &to)| u32::from(from) != to).unwrap_or_default();
            return Turn::Ask(format!(
                "One answer changes {}.\n{PROMPT}",
                puzzle.shown.slot_name(slot)
            ));
        }
        let answer = puzzle.read_answer(reply);
        let complaint = match answer
            .and_then(|answer| puzzle.check(&answer).map(|()| answer).map_err(AnswerError::Wrong))
        {
            Ok(answer) => {
                return Turn::Finish(format!(
                    "{} {}",
                    styler.apply(Tone::Good, "Correct!"),
                    puzzle.draw(&answer, None, styler)
                ));
            }
            Err(AnswerError::Wrong(rule)) => format!("Not yet: {rule}."),
            Err(AnswerError::Unreadable(error) | AnswerError::Ambiguous(error)) => {
                format!("That is not an equation: {error}.")
            }
        };
        Turn::Ask(format!("{}\n{PROMPT}", styler.apply(Tone::Bad, complaint)))
    }
}

impl Game for Match {
    fn play(&mut self, reply: Option<&str>, budget: Budget) -> Result<Turn, Halt> {
        match &self.stage {
            Stage::Given(puzzle) => {
                let solution =
                    solve(&*EngineName::Sat.on(puzzle)?, Run { budget, ..Run::default() })?;
                let rules = || {
                    format!(
                        "{} has no solution; {}.\n",
                        puzzle.shown,
                        puzzle.why_none().unwrap_or_default()
                    )
                };
                let Some(solution) = solution else { return Ok(Turn::Unsolvable(rules())) };
                Ok(self.start(puzzle.clone(), solution))
            }
            Stage::Asking(setup) => self.set_up(*setup, reply, budget),
            Stage::Playing(puzzle, solution) => {
                Ok(self.judge(puzzle, solution, reply.unwrap_or_default()))
            }
        }
    }
}
