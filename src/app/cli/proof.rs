//! `--proof DIR`: after a verb has found every solution, a certificate that there are no others.

use std::path::{Path, PathBuf};

use super::certificate_folder;
use super::guard::protect_folder;
use super::render::Renderer;
use super::settings::Settings;
use super::status::Exit;
use crate::app::commands::{Job, Status, Verb};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::base::style::Tone;
use crate::base::text::printable;

#[derive(Default, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Write a certificate that there are no other solutions to DIR, for `verify`; a batch gets DIR/1, DIR/2, …
    #[arg(long, value_name = "DIR")]
    pub(super) proof: Option<PathBuf>,
}

/// Refuses before any work what would be refused after it.
pub(super) fn admit(folder: &Path, verb: &Verb, is_batch: bool, settings: &Settings) -> Result<()> {
    let is_limited =
        matches!(verb, Verb::Solve { limit: Some(_), .. } | Verb::Count { limit: Some(_) });
    if is_limited || settings.shard.is_some() {
        bail!(
            "a certificate covers every solution, so --proof goes with neither --limit nor --shard"
        );
    }
    certificate_folder::check_replaceable(folder)?;
    let output = settings.output.as_deref();
    if output.is_some_and(|output| output.starts_with(folder))
        || protect_folder(folder, output).is_err()
    {
        bail!("the folder of --proof is replaced whole, so -o must be outside it");
    } else if is_batch && folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        bail!(
            "{} is not empty, and a batch's certificates must not mix with older ones",
            folder.display()
        );
    }
    Ok(())
}

/// The verdict has been written, and stands. Only the exit status shows a certificate that failed.
pub(super) fn certify(
    job: &Job,
    status: Status,
    folder: &Path,
    family: &str,
    renderer: &mut Renderer,
) -> Exit {
    if !matches!(status, Status::None | Status::Unique | Status::Counted) {
        if status != Status::Invalid {
            let why = "since not every solution was found; `count --proof` certifies them all";
            renderer.tell("note", &format!("no certificate is written, {why}"));
        }
        return Exit::of(status);
    }
    let folder =
        if renderer.is_lone { folder.into() } else { folder.join((job.position + 1).to_string()) };
    renderer.out.flush();
    let write = || certificate_folder::write(&folder, family, job);
    let Err(halt) = job.run.budget.enforce(write) else {
        let folder = printable(&folder.display().to_string());
        renderer.say(Tone::Plain, &format!("The certificate is in {folder}."));
        return Exit::of(status);
    };
    renderer.tell("error", &format!("no certificate is written: {halt}"));
    if let Halt::Failed(error) = halt { Exit::of_error(&error) } else { Exit::Unknown }
}
