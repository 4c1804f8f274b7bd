//! The conversation for a puzzle that is answered all at once.

use super::{Turn, asks_for_help, help_table};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};
use crate::base::style::{Styler, Tone};
use crate::base::text::wrapped;
use crate::kit::family::{AnswerError, Challenge, Game, Move, Outcome};

const COMMANDS: [[&str; 2]; 2] =
    [["an empty line", "shows an answer, and ends the game"], ["quit", "leaves"]];

pub(super) fn start(game: &mut Game, styler: Styler, budget: Budget) -> Result<Turn, Halt> {
    let is_solvable = game.solution(budget)?.is_some();
    let (challenge, language) = (challenge(game)?, game.language);
    let (statement, task) = (challenge.statement(), challenge.task(language));
    if !is_solvable {
        let why = game.puzzle().why_none().unwrap_or_default();
        return Ok(Turn::Unsolvable(format!("{statement} has no solution; {why}.\n")));
    }
    let heading = styler
        .apply(Tone::Strong, tr!(language, "Make {statement} true: {task}.", statement, task));
    let rules = challenge.house_rules().map(|rules| wrapped(&format!("The rules: {rules}."), 0));
    let (rules, drawing) = (rules.unwrap_or_default(), challenge.draw_statement(styler));
    Ok(ask(format!("\n{heading}\n{rules}\n{drawing}"), language))
}

pub(super) fn respond(
    game: &mut Game,
    reply: &str,
    styler: Styler,
    budget: Budget,
) -> Result<Turn, Halt> {
    let language = game.language;
    let ask = |text| ask(text, language);
    let outcome = if reply.is_empty() {
        game.apply(Move::Reveal, budget)?
    } else if asks_for_help(reply) {
        let challenge = challenge(game)?;
        let help = help_table(challenge.help(), &COMMANDS, game.language);
        let task = challenge.task(language);
        return Ok(ask(tr!(language, "The task is to {task}. Type:", task) + "\n" + &help));
    } else if reply.eq_ignore_ascii_case("hint") {
        game.apply(Move::Hint, budget)?
    } else {
        match challenge(game)?.read_changed(reply) {
            Ok(answer) => game.apply(Move::Answer(answer), budget)?,
            Err(AnswerError::Wrong(rule)) => Outcome::WrongAnswer(rule),
            Err(AnswerError::Unreadable(error) | AnswerError::Ambiguous(error)) => {
                Outcome::Refused(error)
            }
        }
    };
    let finish = |words: &str, solution: &[u32]| {
        Turn::Finish(format!("{words} {}", game.puzzle().draw(solution, None, styler)))
    };
    let complain = |complaint: String| ask(styler.apply(Tone::Bad, complaint));
    Ok(match outcome {
        Outcome::Solved(answer) => {
            finish(&styler.apply(Tone::Good, tr!(language, "Correct!")), &answer)
        }
        Outcome::Revealed { solution, .. } => finish(&tr!(language, "An answer:"), &solution),
        Outcome::Hint { hint, .. } => {
            ask(hint.draw(&game.attempt(&[], budget), styler).trim_end().into())
        }
        Outcome::WrongAnswer(rule) => complain(tr!(language, "Not yet: {rule}.", rule)),
        Outcome::Refused(error) => {
            complain(format!("That is not {}: {error}.", challenge(game)?.noun()))
        }
        _ => return Err(Error::fault("a challenge was played as a grid").into()),
    })
}

fn challenge(game: &Game) -> Result<&dyn Challenge> {
    game.puzzle().challenge().ok_or_else(|| Error::fault("this puzzle is no challenge"))
}

fn ask(text: String, language: Language) -> Turn {
    Turn::Ask(text + "\n" + &tr!(language, "Your answer (or an empty line to see one): "))
}
