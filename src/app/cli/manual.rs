//! `completions` and `man`, both made from the tree of verbs.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::{ArgMatches, Command, CommandFactory, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::classic;
use super::output::Output;
use super::settings::Settings;
use super::status::Exit;
use crate::base::error::{Error, Result};

pub(super) fn commands() -> [Command; 2] {
    let shell = clap::Arg::new("SHELL")
        .required(true)
        .value_parser(value_parser!(Shell))
        .help("The shell that is to load the script");
    [
        Command::new("completions")
            .about("Write a script with which a shell completes verbs and options")
            .arg(shell)
            .after_help("Example:\n  source <(puzzlesat completions bash)"),
        Command::new("man")
            .about("Write the manual page")
            .after_help("Example:\n  puzzlesat man | man -l -"),
    ]
}

pub(super) fn run(mut root: Command, matches: &ArgMatches, settings: &Settings) -> Result<Exit> {
    let mut output = Output::open(settings.output.as_deref())?;
    let mut text = Vec::new();
    match matches.try_get_one::<Shell>("SHELL") {
        Ok(Some(&shell)) => {
            clap_complete::generate(shell, &mut root, "puzzlesat", &mut text);
        }
        _ => write_page(&root, &mut text).map_err(Error::fault)?,
    }
    output.write(&text);
    Ok(output.close(true)?.conclude(Exit::Yes))
}

/// One page for everything, where clap_mangen would write one for each verb and puzzle.
fn write_page(root: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(root.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBpuzzlesat\\fR VERB PUZZLE INPUT... [OPTIONS]")?;
    man.render_options_section(page)?;
    // A puzzle has the same options under most verbs.
    let mut first_verbs = HashMap::new();
    for verb in root.get_subcommands() {
        let name = verb.get_name();
        writeln!(page, ".SH \"PUZZLESAT {}\"", name.to_uppercase())?;
        page.write_all(describe(verb)?.as_bytes())?;
        for puzzle in verb.get_subcommands() {
            let text = describe(&puzzle.clone().after_help(None::<&str>))?;
            writeln!(page, ".SS \"{name} {}\"", puzzle.get_name())?;
            match *first_verbs.entry(text.clone()).or_insert(name) {
                first if first == name => page.write_all(text.as_bytes())?,
                first => writeln!(page, "As for \\fB{first} {}\\fR.", puzzle.get_name())?,
            }
        }
    }
    writeln!(page, ".SH \"CLASSIC FLAGS\"\n{}", describe(&classic::Flags::command())?.trim_end())?;
    writeln!(page, ".SH \"EXAMPLES AND EXIT STATUS\"\n{}", examples(root).trim_end())
}

/// What a command does, its own options and its examples.
fn describe(command: &Command) -> io::Result<String> {
    let man = Man::new(command.clone().disable_help_flag(true));
    let mut roff = Vec::new();
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    Ok(body(&roff) + &examples(command))
}

fn examples(command: &Command) -> String {
    command.get_after_help().map_or_else(String::new, |text| {
        format!(".PP\n.nf\n{}\n.fi\n", text.to_string().replace('-', "\\-"))
    })
}

/// Sections without their headings, or the definitions that the page's start has made already.
fn body(roff: &[u8]) -> String {
    let is_kept = |line: &&str| ![".SH", ".ie", ".el"].iter().any(|start| line.starts_with(start));
    String::from_utf8_lossy(roff).lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}
