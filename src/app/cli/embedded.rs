//! Files that are part of the program.

/// The name and the text of some files in one of the project's folders.
macro_rules! embedded {
    ($folder:literal; $($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name)))),*]
    };
}
pub(super) use embedded;
