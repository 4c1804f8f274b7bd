//! Each tone as a terminal's colour.

use anstyle::{AnsiColor, Style};

use crate::base::style::{Styler, Tone};

pub(super) const COLOURED: Styler = Styler(|tone, text| {
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Marked => AnsiColor::Yellow.on_default().bold(),
    };
    format!("{style}{text}{style:#}")
});
