//! `prove`: a certificate as one ZIP archive, for a front end that has no folders.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::lone_puzzle::LonePuzzle;
use super::{Attachment, Context, Details, Job, Report, Status, Verb};
use crate::app::certificate;
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::base::limits;

type Files = RefCell<BTreeMap<String, Vec<u8>>>;

/// A file of the certificate. Several are open at once, which an archive does not allow.
struct FileInMemory<'a>(&'a Files, String);

impl Write for FileInMemory<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut files = self.0.borrow_mut();
        let file = files.entry(self.1.clone()).or_default();
        if file.len() + bytes.len() > limits::FILE_BYTES {
            let most = limits::FILE_BYTES >> 20;
            return Err(io::Error::other(format!("it passes {most} MiB; use the command line")));
        }
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn prove(lone: LonePuzzle, context: &Context) -> Result<Report, Halt> {
    let job = Job::new(&*lone.puzzle, 0, &Verb::Count { limit: None }, context);
    let (solutions, files) = (job.run.budget.enforce(|| job.all_solutions())?, Files::default());
    let create = |name: &str| {
        files.borrow_mut().insert(name.into(), Vec::new());
        Ok(FileInMemory(&files, name.into()))
    };
    certificate::write(create, lone.family, job.puzzle, &solutions, job.run.budget)?;
    let bytes = archive(files.take()).map_err(Error::fault)?;
    let details =
        Details::Download { download: Attachment { name: "certificate.zip".into(), bytes } };
    let mut report =
        Report { status: Status::Written, details, notes: lone.notes, ..Report::default() };
    report.set_count(solutions.len(), true);
    Ok(report)
}

fn archive(files: BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(format!("certificate/{name}"), SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
