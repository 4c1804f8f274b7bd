//! New matchstick puzzles: a random true equation, and then a false one that can reach it.

use num_bigint::{BigInt, BigUint};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::check::{check, check_arithmetic};
use super::origins::Origins;
use super::rules::{Rule, Rules};
use super::{Equation, Matchstick, ReadOptions, Task, written};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::style::Styler;
use crate::base::text::{counted, grouped};
use crate::kit::deduction::Grade;
use crate::kit::family::{Challenge, Generated, Generator, Guarantee, PuzzleText, Random, grading};
use crate::kit::grid::Size;

/// Neighbours tried before a true equation is given up as having only true ones.
const NEIGHBOURS: usize = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GenerateOptions {
    /// The most digits in a number. The default is 1.
    pub(crate) digits: Option<usize>,
    /// The number of terms on the left. The default is 2.
    pub(crate) terms: Option<usize>,
    #[serde(flatten)]
    pub(crate) task: ReadOptions,
    /// Every puzzle has exactly one solution.
    pub(crate) unique: bool,
    /// A worksheet may have puzzles with several solutions.
    pub(crate) allow_multiple: bool,
    /// It implies `unique`.
    pub(crate) grade: Option<Grade>,
}

struct Equations {
    digits: usize,
    terms: usize,
    task: Task,
    rules: Rules,
    is_unique: bool,
    allows_multiple: bool,
    grade: Option<Grade>,
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.digits = Some(size.side()?);
        Ok(())
    }

    pub(crate) fn generator(
        &self,
        _count: u64,
        _seed: u64,
        _input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        if self.allow_multiple && (self.unique || self.grade.is_some()) {
            bail!("⟨allow_multiple⟩ cannot be used with ⟨unique⟩ or ⟨grade⟩");
        }
        // A hard puzzle needs more symbols and more sticks.
        let (digits, terms, moved) = match self.grade {
            Some(Grade::Hard) => (2, 2, 2),
            Some(Grade::Diabolical) => (3, 3, 2),
            _ => (1, 2, 1),
        };
        let (digits, terms) = (self.digits.unwrap_or(digits), self.terms.unwrap_or(terms));
        let (task, rules) = (self.task.task()?, self.task.rules());
        let task = if self.task.is_given() { task } else { Task { moved, ..task } };
        if !(1..=limits::NUMBER_DIGITS).contains(&digits) {
            bail!("a number has from 1 to {} digits", grouped(limits::NUMBER_DIGITS));
        } else if !(1..limits::EQUATION_TERMS).contains(&terms) {
            bail!("the left side has from 1 to {} terms", limits::EQUATION_TERMS - 1);
        } else if (digits + 1) * (terms + 1) + 2 > limits::EQUATION_SYMBOLS {
            bail!(
                "such an equation has more symbols than the limit of {}",
                grouped(limits::EQUATION_SYMBOLS)
            );
        }
        let (emptied, filled) = task.most_changes();
        // From 8 to 1 is the most that a digit can change, unless it vanishes.
        let extra = [(Rule::Resize, 2 * (terms + 1)), (Rule::Negatives, 4), (Rule::Equals, 3)];
        let extra: usize =
            extra.iter().filter(|extra| rules.allow(extra.0)).map(|extra| extra.1).sum();
        let places = (5 * digits * (terms + 1) + terms - 1 + extra) as u32;
        if emptied.max(filled) > limits::GENERATED_STICKS || emptied + filled > places {
            let [moved, removed] =
                [places / 2, places].map(|sticks| sticks.min(limits::GENERATED_STICKS));
            bail!(
                "such an equation can move at most {}, or remove or add at most {removed}",
                counted(moved, "stick")
            );
        }
        let (grade, allows_multiple) = (self.grade, self.allow_multiple);
        let is_unique = self.unique || grade.is_some();
        Ok(Box::new(Equations { digits, terms, task, rules, is_unique, allows_multiple, grade }))
    }
}

impl Equations {
    fn puzzle(
        &self,
        random: &mut Random,
        budget: Budget,
    ) -> Result<Option<(Matchstick, Vec<u32>)>, Halt> {
        let answer = Equation::parse(&self.true_equation(random, budget)?, self.rules)?;
        let origins = Origins::new(&answer, self.task, self.digits);
        // Drawing again on a true one keeps the false ones evenly likely.
        Ok((0..NEIGHBOURS)
            .map_while(|_| origins.draw(random))
            .find_map(|slots| self.pose(&slots, &answer)))
    }

    /// The puzzle that the slots of `answer` now show, if it is false and can reach `answer`.
    fn pose(&self, slots: &[u8], answer: &Equation) -> Option<(Matchstick, Vec<u32>)> {
        let text = written(slots);
        let has_no_gap = answer.fill(&text).is_ok_and(|filled| super::symbols(&filled) == slots);
        let puzzle =
            Matchstick { shown: Equation::parse(&text, self.rules).ok()?, task: self.task };
        let solution = puzzle.shown.fill(&answer.to_string()).ok()?;
        let is_false = check_arithmetic(&text, self.rules).is_err();
        (has_no_gap && is_false && check(&puzzle, &solution).is_ok()).then_some((puzzle, solution))
    }

    /// The last number is worked out from the others. Under the default rules, all true equations of this shape are equally likely.
    fn true_equation(&self, random: &mut Random, budget: Budget) -> Result<String, Halt> {
        let [negatives, equals] =
            [Rule::Negatives, Rule::Equals].map(|rule| self.rules.allow(rule));
        // An answer's number may have gained a digit.
        let digits = self.digits + usize::from(self.rules.allow(Rule::Resize) && random.random());
        loop {
            budget.check()?;
            let on_left = if equals { random.random_range(1..=self.terms) } else { self.terms };
            let (mut text, mut total) = (String::new(), BigInt::ZERO);
            for term in 0..=self.terms {
                let starts_side = term == 0 || term == on_left;
                let (is_minus, number) = if term == self.terms {
                    (total < BigInt::ZERO, total.magnitude().clone())
                } else {
                    let digit = |number, _| number * 10u8 + random.random_range(0..10u8);
                    let number = (0..self.digits).fold(BigUint::ZERO, digit);
                    ((negatives || !starts_side) && random.random(), number)
                };
                text += match (term == on_left, is_minus) {
                    (true, true) => "=-",
                    (true, false) => "=",
                    (false, true) => "-",
                    (false, false) => {
                        if starts_side {
                            ""
                        } else {
                            "+"
                        }
                    }
                };
                let zeros = self.rules.allow(Rule::LeadingZeros) && random.random();
                let width = if zeros { random.random_range(1..=self.digits) } else { 1 };
                text += &format!("{number:0width$}");
                let is_legal = || {
                    number.to_string().len() <= digits && (negatives || !(starts_side && is_minus))
                };
                if term == self.terms && is_legal() {
                    return Ok(text);
                }
                total += BigInt::from(number) * if is_minus == (term < on_left) { -1 } else { 1 };
            }
        }
    }
}

impl Generator for Equations {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        let Some(drawn) = self.puzzle(random, budget)? else { return Ok(None) };
        Generated::graded(self.grade, drawn, budget, |_, _| false)
    }

    fn request(&self) -> String {
        let shape = (self.digits, self.terms, self.task, self.rules, self.is_unique);
        format!("{shape:?}{}", self.grade.map_or("", Grade::as_str))
    }

    fn patience(&self) -> u64 {
        grading::patience(self.grade.is_some(), 3 * (self.digits + 1) * (self.terms + 1))
    }

    fn prefers_one_answer(&self) -> bool {
        !self.allows_multiple
    }

    fn most_in_key(&self) -> usize {
        100
    }

    fn guarantee(&self) -> Guarantee {
        if self.is_unique { Guarantee::UniqueByFiltering } else { Guarantee::Solvable }
    }

    fn advice(&self, _: bool) -> String {
        if let Some(grade) = self.grade {
            return grading::advice(grade, "number of ⟨digits⟩, ⟨terms⟩ or sticks");
        }
        let rarity =
            if self.is_unique { ", and with many sticks hardly any puzzle is unique" } else { "" };
        format!("more ⟨digits⟩ or ⟨terms⟩ give more puzzles{rarity}")
    }
}

impl PuzzleText for Matchstick {
    fn write_puzzle_line(&self, out: &mut String) {
        out.push_str(&self.shown.to_string());
    }

    fn puzzle_record(&self) -> String {
        format!("{} # {}", self.shown, self.task_and_rules())
    }

    fn draw_puzzle(&self, styler: Styler) -> String {
        format!("{}\n{}", self.puzzle_record(), self.draw_statement(styler))
    }

    /// A zero makes a sum that needs no thought, such as `4+0=4`.
    fn is_dull(&self, solution: &[u32]) -> bool {
        let answer = super::spell(solution);
        answer.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(0u8))
    }
}
