//! `play`: carries lines between a player and a game.

use std::collections::VecDeque;
use std::io::IsTerminal;

use super::inputs::Origin;
use super::job::describe;
use super::output::Output;
use super::settings::Settings;
use super::{Exit, interrupt, message, say};
use crate::budget::Halt;
use crate::error::{Result, bail};
use crate::input::{Flow, Lines};
use crate::puzzles::{Game, Turn};
use crate::text::printable;

pub(super) fn play(game: &mut dyn Game, seed: u64, settings: &Settings) -> Result<Exit> {
    if settings.output.is_some() {
        bail!("a game is played on standard input and output, so it takes no -o");
    }
    settings.report_seed(seed);
    let mut output = Output::open(None)?;
    let mut player = Player {
        lines: Lines::new(Origin::StandardInput.open(settings.encoding)?),
        typed: VecDeque::new(),
    };
    let mut reply = None;
    let (last_words, exit) = loop {
        match game.play(reply.as_deref(), interrupt::budget(settings.timeout)) {
            Ok(Turn::Ask(text)) => output.write(text.as_bytes()),
            Ok(Turn::Finish(text)) => break (text, Exit::Yes),
            Ok(Turn::Unsolvable(text)) => break (text, Exit::No),
            Err(Halt::Failed(error)) => return Err(*error),
            Err(halt) => {
                say(&message("error", describe(&halt)));
                break (String::new(), Exit::Unknown);
            }
        }
        reply = player.next_line()?;
        match &reply {
            None => break ("\nGoodbye.\n".into(), Exit::Yes),
            // A terminal has shown the line already. A transcript needs it too.
            Some(line) if !std::io::stdin().is_terminal() => {
                output.write(format!("{}\n", printable(line)).as_bytes())
            }
            Some(_) => {}
        }
    };
    output.write(last_words.as_bytes());
    Ok(output.close(true)?.conclude(exit))
}

struct Player {
    lines: Lines,
    typed: VecDeque<Result<String>>,
}

impl Player {
    /// `None` at the end of input, or on Ctrl-C.
    fn next_line(&mut self) -> Result<Option<String>> {
        while self.typed.is_empty() && !interrupt::is_stopping() {
            if self.lines.poll(&mut |_, line| self.typed.push_back(line.map(String::from)))?
                == Flow::End
            {
                break;
            }
        }
        self.typed.pop_front().transpose()
    }
}
