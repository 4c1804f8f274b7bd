//! `play`: carries lines between a player and a game.

use std::collections::VecDeque;
use std::io::IsTerminal;

use super::job::describe;
use super::output::Output;
use super::settings::{Format, Settings};
use super::{Exit, interrupt, message, say};
use crate::budget::Halt;
use crate::error::{Result, bail};
use crate::input::{Flow, Lines, Origin};
use crate::puzzles::{Game, Turn};
use crate::text::{printable, to_ascii_forms};

pub(super) fn play(game: &mut dyn Game, seed: u64, settings: &Settings) -> Result<Exit> {
    if settings.output.is_some() || settings.format() != Format::Text {
        bail!("a game is played on standard input and output, so it takes no -o or --format");
    }
    settings.report_seed(seed);
    let mut output = Output::open(None)?;
    let mut player = Player {
        lines: Lines::new(Origin::StandardInput.open(settings.encoding)?),
        typed: VecDeque::new(),
    };
    let mut reply: Option<String> = None;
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
        let Some(line) = player.next_line()? else { break ("\nGoodbye.\n".into(), Exit::Yes) };
        // A terminal has shown the line already. A transcript needs it too.
        if !std::io::stdin().is_terminal() {
            output.write(format!("{}\n", printable(&line)).as_bytes());
        }
        let line = reply.insert(to_ascii_forms(&line).trim().to_owned());
        if ["q", "quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            break ("Goodbye.\n".into(), Exit::Yes);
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
