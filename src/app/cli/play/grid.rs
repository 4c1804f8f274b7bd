//! The conversation for a puzzle that is filled in square by square.

use itertools::Itertools;

use super::{Turn, asks_for_help, help_table, sorry};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};
use crate::base::style::{Styler, Tone};
use crate::base::text::wrapped;
use crate::kit::family::entries::{tightened, with_square_named, words};
use crate::kit::family::{EntryGrid, Focus, Game, Move, Outcome, Solvability, Violation, solving};

const COMMANDS: [[&str; 2]; 6] = [
    ["clear r1c2", "takes an entry back"],
    ["undo", "takes the last move back"],
    ["check", "says whether your entries are right"],
    ["hint", "says where to look; ask again for the rule, and then for the step"],
    ["reveal", "shows a solution, and ends the game"],
    ["quit", "leaves"],
];

pub(super) fn start(game: &Game, styler: Styler, budget: Budget) -> Result<Turn, Halt> {
    let (language, ask) = (game.language, |text| ask(text, game.language));
    let (puzzle, mut title) = (game.puzzle(), game.puzzle().title());
    let caveats: String = puzzle.caveats().iter().map(|caveat| wrapped(caveat, 0)).collect();
    let Solvability::Open { solution, is_proper } = game.attempt(&[], budget).solvability()? else {
        let why = puzzle.why_none().map_or(String::new(), |why| format!("; {why}"));
        return Ok(Turn::Unsolvable(format!("{title}: there is no solution{why}.\n{caveats}")));
    };
    if is_proper && let Some(rating) = solving::quick_rating(puzzle, &solution, budget)? {
        title += &format!(", {}", rating.label(game.language));
    }
    let others = if is_proper {
        String::new()
    } else {
        tr!(language, "There are several solutions, and any of them wins.") + "\n"
    };
    let rules =
        puzzle.picture(None, language).map_or(String::new(), |picture| wrapped(&picture.rules, 0));
    let text = format!(
        "{}\n{rules}{others}{caveats}{}",
        styler.apply(Tone::Strong, title),
        board(game, styler)?
    );
    Ok(match game.standing()? {
        Outcome::Solved(_) => Turn::Finish(text + "Nothing is left to fill in.\n"),
        _ => ask(text + &help(game)?),
    })
}

pub(super) fn respond(
    game: &mut Game,
    reply: &str,
    styler: Styler,
    budget: Budget,
) -> Result<Turn, Halt> {
    let language = game.language;
    let ask = |text| ask(text, language);
    let reply = with_square_named(&tightened(reply));
    let next = match words(&reply).collect_vec()[..] {
        [] => return Ok(ask(board(game, styler)?)),
        [word] if asks_for_help(word) => return Ok(ask(help(game)?)),
        ref words => read_move(game.grid()?, words),
    };
    let before = game.entries().to_vec();
    let outcome = match next {
        Ok(next) => game.apply(next, budget)?,
        Err(error) => Outcome::Refused(error),
    };
    Ok(match outcome {
        Outcome::Open { clash } => {
            let warn = |it: Violation| {
                styler.apply(Tone::Bad, tr!(language, "Careful: {clash}.", clash = it.sentence))
                    + "\n"
            };
            ask(board(game, styler)? + &clash.map(warn).unwrap_or_default())
        }
        Outcome::Solved(_) => Turn::Finish(
            board(game, styler)? + &styler.apply(Tone::Good, tr!(language, "Solved!")) + "\n",
        ),
        Outcome::Refused(error) => ask(sorry(&error, styler)),
        Outcome::RightSoFar { left } => {
            let praise = styler.apply(Tone::Good, tr!(language, "Right so far."));
            ask(language.paragraph([praise, tr!(language, "{left} more to go.", left)]) + "\n")
        }
        Outcome::Hint { hint, is_noted } => {
            let note = is_noted
                .then(|| tr!(language, "That is noted, so the next hint goes on from it.") + "\n");
            ask(hint.draw(&game.attempt(&before, budget), styler) + &note.unwrap_or_default())
        }
        Outcome::Revealed { solution, is_proper } => {
            let heading = if is_proper {
                tr!(language, "The solution:")
            } else {
                tr!(language, "A solution:")
            };
            Turn::Finish(format!("{heading}\n{}", game.puzzle().draw(&solution, None, styler)))
        }
        Outcome::WrongAnswer(_) => {
            return Err(Error::fault("a grid was played as a challenge").into());
        }
    })
}

fn read_move(grid: &dyn EntryGrid, words: &[&str]) -> Result<Move> {
    Ok(match (words[0].to_ascii_lowercase().as_str(), &words[1..]) {
        ("check", []) => Move::Check,
        ("hint", []) => Move::Hint,
        ("reveal", []) => Move::Reveal,
        ("undo", []) => Move::Undo,
        ("clear", squares) => Move::Clear(
            squares.iter().map(|word| grid.read_square(word)).flatten_ok().try_collect()?,
        ),
        _ => {
            Move::Enter(words.iter().map(|word| grid.read_entry(word)).flatten_ok().try_collect()?)
        }
    })
}

fn ask(text: String, language: Language) -> Turn {
    Turn::Ask(format!("{text}\n{} ", tr!(language, "Your move (or help):")))
}

fn board(game: &Game, styler: Styler) -> Result<String> {
    Ok(game.grid()?.draw_entries(game.entries(), Focus::Facts(&[]), styler))
}

fn help(game: &Game) -> Result<String> {
    Ok(help_table(&game.grid()?.entry_help(), &COMMANDS, game.language) + "\n")
}
