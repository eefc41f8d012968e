//! The first text of a new solution: a heading, then the user's template.

use super::Draft;
use crate::ui;
use anyhow::{Context, Result};
use std::{fs, path::Path};

const TEMPLATE: &str = "template.rs";
const INTERACTIVE_TEMPLATE: &str = "template-interactive.rs";
/// For a project without a template. It assumes no dependency.
const BARE: &str = "fn main() {}\n";

/// The templates are beside the Cargo.toml in the folder `package`.
pub fn render(draft: &Draft, package: &Path) -> Result<String> {
    let settings = &draft.settings;
    let interactive = (settings.interactive == Some(true)).then_some(INTERACTIVE_TEMPLATE);
    let names = interactive.into_iter().chain([TEMPLATE]);
    let template = match names.map(|name| package.join(name)).find(|p| p.is_file()) {
        Some(path) => {
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", ui::path(&path)))?
        }
        None => BARE.to_owned(),
    };
    let heading = [
        Some(draft.title.clone()).filter(|title| !title.is_empty()),
        settings.url.clone(),
        (settings.input_file.as_ref()).map(|name| format!("Read the input from {name:?}.")),
        (settings.output_file.as_ref()).map(|name| format!("Write the output to {name:?}.")),
    ];
    let mut text: String = (heading.iter().flatten())
        .map(|line| format!("// {}\n", ui::sanitize(line)))
        .collect();
    if !text.is_empty() {
        text.push('\n');
    }
    // rustc takes a byte order mark only at the very start.
    Ok(text
        + &template
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n"))
}
