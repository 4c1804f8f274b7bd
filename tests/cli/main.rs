//! The real binary, run as users and their scripts run it.

mod answers;
mod bad_input;
mod bookkeeping;
mod booklets;
mod candidates;
mod cases;
mod certificates;
mod classic;
mod engine_choice;
mod explaining;
mod exports;
#[cfg(unix)]
mod faults;
mod files;
mod generate;
mod hints;
mod house_rules;
mod instruction_sets;
mod ledgers;
#[cfg(target_os = "linux")]
mod limits;
mod links;
mod matching;
mod models;
mod pasted;
mod pencil;
mod pencil_setting;
mod pictures;
mod play;
mod rating;
mod serve;
mod setting;
mod shards;
mod sheets;
mod snapshots;
mod solvers;
#[cfg(unix)]
mod stopping;
mod support;
#[cfg(unix)]
mod terminal;
mod unread;
mod variants;
mod wording;
mod workbooks;
