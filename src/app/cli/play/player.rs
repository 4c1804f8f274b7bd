//! A player's lines: edited at a terminal, or read as they come from a pipe or a file.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::app::cli::interrupt;
use crate::app::cli::origin::Origin;
use crate::app::cli::output::Output;
use crate::app::cli::settings::Settings;
use crate::base::error::{Error, Result};
use crate::base::input::{Flow, Lines};
use crate::base::text::printable;

pub(super) enum Player {
    Editing(Box<DefaultEditor>),
    Plain { lines: Box<Lines>, waiting: VecDeque<Reply> },
}

pub(super) enum Reply {
    Line(String),
    Unreadable(&'static str),
    /// The end of input, or Ctrl-C.
    End,
}

impl Player {
    pub(super) fn new(settings: &Settings) -> Result<Self> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && !is_dumb
            && settings.encoding.is_none()
        {
            // Each line of a paste is a move of its own.
            let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
            let editor = DefaultEditor::with_config(config).map_err(unreadable)?;
            return Ok(Self::Editing(Box::new(editor)));
        }
        let lines = Box::new(Lines::new(Origin::standard_input(settings).open()?));
        Ok(Self::Plain { lines, waiting: VecDeque::new() })
    }

    pub(super) fn ask(&mut self, prompt: &str, output: &mut Output) -> Result<Reply> {
        let (lines, waiting) = match self {
            Self::Editing(editor) => return edit(editor, prompt),
            Self::Plain { lines, waiting } => (lines, waiting),
        };
        output.write(prompt.as_bytes());
        let mut flow = Flow::More;
        while waiting.is_empty() && flow != Flow::End && !interrupt::is_stopping() {
            flow = lines.poll(&mut |_, line| {
                waiting.push_back(match line {
                    Ok(line) => Reply::Line(line.into()),
                    Err(_) => Reply::Unreadable("it is too long, or has control keys"),
                });
            })?;
        }
        let reply = waiting.pop_front().unwrap_or(Reply::End);
        // A terminal has shown the line already. A transcript needs it too.
        match &reply {
            Reply::End => output.write(b"\n"),
            _ if io::stdin().is_terminal() => {}
            Reply::Line(line) => output.write(format!("{}\n", printable(line)).as_bytes()),
            Reply::Unreadable(_) => output.write(b"\n"),
        }
        Ok(reply)
    }
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> Result<Reply> {
    match editor.readline(prompt) {
        Ok(line) => Ok(Reply::Line(line)),
        Err(ReadlineError::Eof) => Ok(Reply::End),
        Err(ReadlineError::Interrupted) => {
            interrupt::stop();
            Ok(Reply::End)
        }
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Reply::Unreadable("it is not UTF-8"))
        }
        Err(error) => Err(unreadable(error)),
    }
}

fn unreadable(error: ReadlineError) -> Error {
    Error::new(format!("the terminal cannot be read: {error}"))
}
