//! The real binary, run as users and their scripts run it.

mod answers;
mod bad_input;
mod cases;
mod certificates;
mod classic;
mod files;
mod generate;
mod ledgers;
mod pictures;
mod play;
mod shards;
mod snapshots;
mod solvers;
#[cfg(unix)]
mod stopping;
mod support;
#[cfg(unix)]
mod terminal;
