//! `play`: carries lines between a player and a game.

mod challenge;
mod grid;
mod player;

use clap::ArgMatches;

use super::generate_flags::at_one_level;
use super::interrupt;
use super::messages::{message, say, with_flag_names};
use super::origin::Origin;
use super::output::Output;
use super::settings::{Format, Settings};
use super::status::Exit;
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::style::{Styler, Tone};
use crate::base::text::{aligned, to_ascii_forms};
use crate::kit::family::{Game, Generator};
use crate::puzzles::{GenerateOptions, ReadOptions};
use crate::solver::search::Run;
use player::{Player, Reply};

/// A family's questions about which puzzle to make. It takes each reply, or `None` at the start.
type Setup = Box<dyn FnMut(Option<&str>, Styler) -> Result<SetupStep>>;

pub(super) enum SetupStep {
    Ask(String),
    Done(Box<dyn Generator>),
}

pub(super) enum Stage {
    Asking(Setup),
    Generating(Box<dyn Generator>),
    Playing(Game),
}

enum Turn {
    /// Text that ends with a prompt.
    Ask(String),
    Finish(String),
    /// The puzzle that the player brought has no solution.
    Unsolvable(String),
}

impl Stage {
    /// Plays the first puzzle of a file, or the puzzle that `argument` is.
    pub(super) fn reading(
        argument: &str,
        options: &ReadOptions,
        settings: &Settings,
    ) -> Result<Self> {
        let reader = options.reader(settings.seed)?;
        let origin = Origin::of(argument.as_ref(), |text| reader.is_literal(text), settings)?;
        if matches!(origin, Origin::StandardInput(_)) {
            bail!("a game reads moves from standard input; give the puzzle itself, or a file");
        }
        let puzzle = origin.open().and_then(|source| reader.first_puzzle(source));
        let puzzle = puzzle.map_err(|error| origin.locate(error))?;
        let run = Run { budget: interrupt::budget(settings.timeout), ..Run::default() };
        puzzle.confirm_reading(None, run).map_err(|halt| origin.locate(halt.into_error()))?;
        Ok(Self::Playing(Game::new(puzzle)))
    }

    pub(super) fn generating(options: &GenerateOptions, matches: &ArgMatches) -> Result<Self> {
        // A generator needs the seed itself only for a long run.
        at_one_level(options, matches)?.generator(1, 0, None).map(Self::Generating)
    }

    /// Takes the player's last line, trimmed and in ASCII forms. It is `None` at the start.
    fn turn(&mut self, reply: Option<&str>, seed: u64, settings: &Settings) -> Result<Turn, Halt> {
        let (styler, budget) = (settings.styler(), interrupt::budget(settings.timeout));
        let game = match self {
            Self::Asking(setup) => match setup(reply, styler)? {
                SetupStep::Ask(question) => return Ok(Turn::Ask(question)),
                SetupStep::Done(generator) => Game::generate(&*generator, seed, budget)?,
            },
            Self::Generating(generator) => Game::generate(&**generator, seed, budget)?,
            Self::Playing(game) => {
                game.language = settings.lang;
                return match (game.puzzle().challenge().is_some(), reply) {
                    (true, None) => challenge::start(game, styler, budget),
                    (true, Some(reply)) => challenge::respond(game, reply, styler, budget),
                    (false, None) => grid::start(game, styler, budget),
                    (false, Some(reply)) => grid::respond(game, reply, styler, budget),
                };
            }
        };
        *self = Self::Playing(game);
        self.turn(None, seed, settings)
    }
}

pub(super) fn asks_for_help(reply: &str) -> bool {
    reply == "?" || reply.eq_ignore_ascii_case("help")
}

/// What a player can type, and what each does: first for this puzzle, then in any such game.
fn help_table(own: &[[&str; 2]], common: &[[&str; 2]], language: Language) -> String {
    let rows =
        own.iter().chain(common).map(|row| row.map(|text| language.text(text).to_owned()).to_vec());
    aligned(&Vec::from_iter(rows), &[false; 2]).join("\n")
}

pub(super) fn sorry(error: &Error, styler: Styler) -> String {
    styler.apply(Tone::Bad, format_args!("Sorry, {error}.")) + "\n"
}

pub(super) fn play(mut stage: Stage, seed: u64, settings: &Settings) -> Result<Exit> {
    if settings.output.is_some() || settings.format() != Format::Text {
        bail!("a game is played on standard input and output, so it takes no -o or --format");
    }
    settings.report_seed(seed);
    let (mut output, mut player) = (Output::open(None)?, Player::new(settings)?);
    let (mut reply, mut prompt): (Option<String>, _) = (None, String::new());
    let (last_words, exit) = loop {
        match stage.turn(reply.as_deref(), seed, settings) {
            Ok(Turn::Ask(mut text)) => {
                prompt = text.split_off(text.rfind('\n').map_or(0, |end| end + 1));
                output.write(with_flag_names(&text).as_bytes());
            }
            Ok(Turn::Finish(text)) => break (text, Exit::Yes),
            Ok(Turn::Unsolvable(text)) => break (text, Exit::No),
            Err(Halt::Failed(error)) => return Err(*error),
            // A hint that takes too long must not cost the player the game.
            Err(Halt::OutOfTime) if reply.is_some() => output.write(b"Sorry, the time ran out.\n"),
            Err(halt) => {
                say(&message("error", halt.to_string()));
                break (String::new(), Exit::Unknown);
            }
        }
        reply = next_move(&mut player, &prompt, &mut output)?;
        if reply.is_none() {
            break ("Goodbye.\n".into(), Exit::Yes);
        }
    };
    output.write(with_flag_names(&last_words).as_bytes());
    Ok(output.close(true)?.conclude(exit))
}

/// Asks until a line can be read. `None` when the player leaves.
fn next_move(player: &mut Player, prompt: &str, output: &mut Output) -> Result<Option<String>> {
    loop {
        match player.ask(prompt, output)? {
            Reply::Line(line) => {
                let line = to_ascii_forms(&line).trim().to_owned();
                let leaves =
                    ["q", "quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word));
                return Ok((!leaves).then_some(line));
            }
            Reply::Unreadable(cause) => {
                output.write(format!("Sorry, that line cannot be read: {cause}.\n").as_bytes());
            }
            Reply::End => return Ok(None),
        }
    }
}
