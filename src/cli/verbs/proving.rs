//! `--proof DIR`: after a verb has found every solution, a certificate that there are no others.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::Verb;
use crate::budget::Halt;
use crate::certificate;
use crate::cli::job::{Batch, Job, describe};
use crate::cli::settings::Settings;
use crate::cli::status::{Exit, Status};
use crate::error::{Result, bail};
use crate::input::protect_folder;
use crate::limits;
use crate::paint::Tone;
use crate::puzzles::Question;
use crate::text::{grouped, printable};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Write a certificate that there are no other solutions to DIR, for `verify`; a batch gets DIR/1, DIR/2, …
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
}

struct Proving {
    verb: Box<dyn Verb>,
    folder: PathBuf,
}

/// `verb`, with certificates if they are asked for.
pub(super) fn wrap(
    verb: impl Verb + 'static,
    matches: &ArgMatches,
    settings: &Settings,
) -> Result<Box<dyn Verb>> {
    let Some(folder) = crate::cli::command::options::<Options>(matches)?.proof else {
        return Ok(Box::new(verb));
    };
    if matches.try_get_one::<u64>("limit").is_ok_and(|limit| limit.is_some())
        || settings.shard.is_some()
    {
        bail!(
            "a certificate covers every solution, so --proof goes with neither --limit nor --shard"
        );
    }
    certificate::check_replaceable(&folder)?;
    let output = settings.output.as_deref();
    if output.is_some_and(|output| output.starts_with(&folder))
        || protect_folder(&folder, output).is_err()
    {
        bail!("the folder of --proof is replaced whole, so -o must be outside it");
    }
    Ok(Box::new(Proving { verb: Box::new(verb), folder }))
}

impl Verb for Proving {
    fn question(&self, batch: &Batch) -> Question {
        self.verb.question(batch)
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        // A puzzle that is too large to encode is refused now, rather than after its search.
        job.puzzle.encode()?;
        let status = self.verb.answer(job)?;
        if !["none", "unique", "counted"].contains(&status.word) {
            job.reply.tell("note", "no certificate is written, since not every solution was found; `count --proof` certifies them all");
            return Ok(status);
        }
        let folder = if job.batch.is_lone {
            self.folder.clone()
        } else {
            self.folder.join((job.index + 1).to_string())
        };
        job.reply.page.flush();
        let Err(halt) = certify(job, &folder) else {
            job.reply.say(
                Tone::Plain,
                &format!("The certificate is in {}.", printable(&folder.display().to_string())),
            );
            return Ok(status);
        };
        // The verdict is written, and stands.
        job.reply.tell("error", &format!("no certificate is written: {}", describe(&halt)));
        Ok(Status {
            exit: if let Halt::Failed(error) = halt {
                Exit::of_error(&error)
            } else {
                Exit::Unknown
            },
            ..status
        })
    }

    fn most_puzzles(&self, _: &Settings) -> Option<usize> {
        Some(1)
    }

    fn accept(&mut self, puzzles: usize) -> Result<()> {
        if puzzles > 1 && self.folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            bail!(
                "{} is not empty, and a batch's certificates must not mix with older ones",
                self.folder.display()
            );
        }
        Ok(())
    }

    fn is_cut_by_time(&self) -> bool {
        self.verb.is_cut_by_time()
    }
}

fn certify(job: &Job, folder: &Path) -> Result<(), Halt> {
    let mut solutions = Vec::new();
    job.engine()?.list(job.run, &mut |solution| {
        job.vet(solution)?;
        solutions.push(solution.to_vec());
        if solutions.len() * solution.len() > limits::CERTIFIED_VALUES {
            bail!(
                "a certificate lists every solution, and over {} of this size are too many",
                grouped(solutions.len() - 1)
            );
        }
        Ok(())
    })?;
    certificate::write(folder, job.batch.kind, job.puzzle, &solutions, job.run.budget)
}
