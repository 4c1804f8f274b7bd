//! The documents that users bring and take away: tables, workbooks, SVG and PDF.

#[cfg(feature = "pictures")]
pub(crate) mod print;
pub(crate) mod table;
