//! From parsed flags to typed options.

use clap::{ArgMatches, FromArgMatches};

use crate::base::error::{Error, Result};

pub(super) fn options<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Error::fault)
}

/// Declares a struct of flags, and its conversion to the options that have the same fields.
macro_rules! flags {
    ($name:ident => $($rest:tt)*) => { flags! { #[group(skip)] $name => $($rest)* } };
    ($(#[$($outer:tt)*])+ $vis:vis $name:ident => $options:ty {
        $($(#[$($attribute:tt)*])* $field:ident: $type:ty,)*
    }) => {
        #[derive(clap::Args)]
        $(#[$($outer)*])+
        $vis struct $name {
            $($(#[$($attribute)*])* $field: $type,)*
        }

        impl From<$name> for $options {
            fn from(flags: $name) -> Self {
                Self { $($field: flags.$field.into(),)* }
            }
        }
    };
}
pub(super) use flags;
