//! Mends arguments in which a puzzle's name is left out, or is not the usual one.

use std::ffi::OsString;

use clap::error::ContextKind;
use clap::{Command, Subcommand};

use super::command::command;
use super::families::{family_named, unknown_family};
use super::verbs::{self};
use crate::base::error::Result;
use crate::kit::grid;
use crate::puzzles::{GENRES, sudoku};

/// Where a verb's arguments have a link and no puzzle's name, puts in the name that the link gives.
pub(super) fn with_puzzle_named(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let texts = || arguments.iter().map(|argument| argument.to_str().unwrap_or_default());
    let Some(link) = texts().find(|text| grid::read::is_link(text) || sudoku::is_link(text)) else {
        return arguments;
    };
    let verbs = verbs::Flags::augment_subcommands(Command::new("verbs"));
    let is_named = texts().any(|text| family_named(text).is_some());
    if let Some(verb) = texts()
        .position(|text| text == "play" || verbs.find_subcommand(text).is_some())
        .filter(|_| !is_named)
    {
        // Any genre's reader will refuse a link of an unknown one by its name.
        let genre = grid::read::genre_of_link(link, GENRES).unwrap_or(GENRES[0]);
        let added = match sudoku::is_link(link) {
            true => &["sudoku"][..],
            false if arguments[verb] == "play" => &[genre.name],
            false => &[genre.name, "--any-genre"],
        };
        arguments.splice(verb + 1..verb + 1, added.iter().map(OsString::from));
    }
    arguments
}

/// Where `error` is about a puzzle's name after a verb, the arguments with the usual name for it.
pub(super) fn with_usual_name(
    arguments: &[OsString],
    error: &clap::Error,
) -> Result<Option<Vec<OsString>>> {
    let Some(name) = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string) else {
        return Ok(None);
    };
    let root = command(&["--help".into()]);
    let verb = arguments.iter().position(|argument| root.find_subcommand(argument).is_some());
    let place = arguments.iter().position(|argument| *argument == *name);
    let Some((_, place)) = verb.zip(place).filter(|(verb, place)| verb < place) else {
        return Ok(None);
    };
    let is_word = name.chars().all(|c| c.is_alphabetic() || c == '-');
    match family_named(&name) {
        Some(family) if family.name != name => {
            let mut arguments = arguments.to_vec();
            arguments[place] = family.name.into();
            Ok(Some(arguments))
        }
        None if is_word => Err(unknown_family(&name)),
        _ => Ok(None),
    }
}
