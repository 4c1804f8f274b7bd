//! `play`: carries lines between a player and a game.

use super::output::Output;
use super::player::{Player, Reply};
use super::settings::{Format, Settings};
use super::{Exit, interrupt, message, say};
use crate::budget::Halt;
use crate::error::{Result, bail};
use crate::family::{Game, Turn};
use crate::text::to_ascii_forms;

pub(super) fn play(game: &mut dyn Game, seed: u64, settings: &Settings) -> Result<Exit> {
    if settings.output.is_some() || settings.format() != Format::Text {
        bail!("a game is played on standard input and output, so it takes no -o or --format");
    }
    settings.report_seed(seed);
    let (mut output, mut player) = (Output::open(None)?, Player::new(settings.encoding)?);
    let (mut reply, mut prompt): (Option<String>, _) = (None, String::new());
    let (last_words, exit) = loop {
        match game.play(reply.as_deref(), interrupt::budget(settings.timeout)) {
            Ok(Turn::Ask(mut text)) => {
                prompt = text.split_off(text.rfind('\n').map_or(0, |end| end + 1));
                output.write(text.as_bytes());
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
    output.write(last_words.as_bytes());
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
