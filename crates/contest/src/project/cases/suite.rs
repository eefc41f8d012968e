//! cargo-compete's YAML test suites.

use super::{
    Case,
    store::{Content, NewCase},
};
use crate::{
    plumbing::{cache::Digest, files, order, show, text},
    project::settings::{Compare, Settings},
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, de::IgnoredAny};
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

const MAX_BYTES: u64 = 64 << 20;

pub struct Suite {
    pub settings: Settings,
    pub cases: Vec<NewCase>,
    /// What the file asks for and this tool cannot do.
    pub warnings: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    r#type: Kind,
    timelimit: Option<String>,
    r#match: Option<Match>,
    #[serde(default)]
    cases: Vec<InlineCase>,
    #[serde(default)]
    extend: Vec<Extension>,
}

#[derive(Deserialize, PartialEq)]
enum Kind {
    Batch,
    Interactive,
    Unsubmittable,
}

#[derive(Deserialize)]
enum Match {
    Exact,
    SplitWhitespace,
    Lines,
    Float {
        relative_error: Option<f64>,
        absolute_error: Option<f64>,
    },
    Checker {},
}

#[derive(Deserialize)]
struct InlineCase {
    name: Option<String>,
    r#in: String,
    out: Option<String>,
    timelimit: Option<IgnoredAny>,
    r#match: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
enum Extension {
    Text {
        path: PathBuf,
        r#in: String,
        out: String,
        timelimit: Option<IgnoredAny>,
        r#match: Option<IgnoredAny>,
    },
    SystemTestCases {},
}

pub fn is_suite(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    (extension == "yml" || extension == "yaml") && path.is_file()
}

pub fn load(path: &Path) -> Result<Suite> {
    read(path).with_context(|| format!("cannot read the test suite {}", show::path(path)))
}

fn read(path: &Path) -> Result<Suite> {
    ensure!(
        fs::metadata(path)?.len() <= MAX_BYTES,
        "it is over {} MiB",
        MAX_BYTES >> 20
    );
    let text = text::read(path)?;
    let file: File =
        serde_saphyr::from_str(&text).map_err(|error| anyhow!("{}", error.without_snippet()))?;
    let time_limit = file.timelimit.as_deref().map(humantime::parse_duration);
    let time_limit = time_limit.transpose().context("bad `timelimit`")?;
    let mut suite = Suite {
        settings: Settings {
            time_limit_ms: time_limit.map(|time| time.as_millis().try_into().unwrap_or(u64::MAX)),
            interactive: (file.r#type == Kind::Interactive).then_some(true),
            ..Settings::default()
        },
        cases: Vec::new(),
        warnings: Vec::new(),
    };
    if let Some(method) = file.r#match {
        suite.compare_by(method);
    }
    suite.settings.to_toml()?;
    for (case, number) in file.cases.into_iter().zip(1..) {
        let name = case.name.unwrap_or_else(|| format!("case-{number}"));
        suite.ignore(case.timelimit.or(case.r#match), &name);
        suite.cases.push(NewCase {
            name,
            input: case.r#in.into(),
            output: case.out.map(Content::from),
        });
    }
    for extension in file.extend {
        suite.extend(extension, path.parent().unwrap_or(path))?;
    }
    Ok(suite)
}

impl Suite {
    /// The cases as files. `source` is the suite's own; texts held in it are written to `scratch`.
    pub fn unpack(&self, source: &Path, scratch: &Path) -> Result<Vec<Case>> {
        let as_file = |content: &Content| match content {
            Content::File(path) => Ok(path.clone()),
            Content::Bytes(bytes) => {
                let path = scratch.join(Digest::of_bytes(bytes).to_string());
                if !fs::read(&path).is_ok_and(|held| held == *bytes) {
                    files::write(&path, bytes)?;
                }
                anyhow::Ok(path)
            }
        };
        (self.cases.iter())
            .map(|case| {
                let absent = || Ok(source.join(&case.name).join("out"));
                Ok(Case {
                    name: case.name.clone(),
                    input: as_file(&case.input)?,
                    expected: case.output.as_ref().map_or_else(absent, as_file)?,
                })
            })
            .collect()
    }

    fn compare_by(&mut self, method: Match) {
        self.settings.compare = Some(match method {
            Match::Exact => Compare::Exact,
            Match::SplitWhitespace => Compare::Tokens,
            Match::Lines => Compare::Lines,
            Match::Float {
                relative_error,
                absolute_error,
            } => {
                // An error that is missing is 0 there.
                let (absolute, relative) =
                    (absolute_error.unwrap_or(0.0), relative_error.unwrap_or(0.0));
                if absolute == relative {
                    self.settings.tolerance = Some(absolute);
                } else {
                    self.settings.absolute_tolerance = absolute_error;
                    self.settings.relative_tolerance = relative_error;
                }
                Compare::Lines
            }
            Match::Checker {} => {
                let warning = "the suite's shell checker is not run; \
                    pass its program to `contest test --checker`";
                return self.warnings.push(warning.into());
            }
        });
    }

    fn ignore(&mut self, own_setting: Option<IgnoredAny>, name: &str) {
        if own_setting.is_some() {
            (self.warnings).push(format!(
                "`{name}` gets the suite's `timelimit` and `match` in place of its own"
            ));
        }
    }

    fn extend(&mut self, extension: Extension, base: &Path) -> Result<()> {
        let Extension::Text {
            path,
            r#in,
            out,
            timelimit,
            r#match,
        } = extension
        else {
            let warning = "the suite's system test cases are not downloaded";
            self.warnings.push(warning.into());
            return Ok(());
        };
        self.ignore(timelimit.or(r#match), &path.display().to_string());
        let folder = base.join(path);
        let mut outputs = matching(&folder, &out)?;
        for (name, input) in order::by_keys(matching(&folder, &r#in)?) {
            self.cases.push(NewCase {
                input: Content::File(input),
                output: outputs.remove(&name).map(Content::File),
                name,
            });
        }
        Ok(())
    }
}

/// The files under `base` that match a pattern such as `/in/*.txt`, by their stems.
fn matching(base: &Path, pattern: &str) -> Result<HashMap<String, PathBuf>> {
    let (folder, name) = pattern.rsplit_once('/').unwrap_or(("", pattern));
    let is_literal = |text: &&str| !text.contains(['*', '?', '[', '{', '!']);
    let parts = name.split_once('*');
    let Some((start, end)) = parts.filter(|&(a, b)| [folder, a, b].iter().all(is_literal)) else {
        bail!("the pattern `{pattern}` is not of the form `/in/*.txt`");
    };
    // cargo-compete writes this entry into every suite, long before the folder exists.
    let entries = fs::read_dir(base.join(folder.trim_start_matches('/')));
    let paths = entries.into_iter().flatten().flatten().map(|e| e.path());
    let matches = paths.filter_map(|path| {
        let name = path.file_name()?.to_str()?;
        name.strip_prefix(start)?.strip_suffix(end)?;
        let stem = path.file_stem()?.to_str()?.to_owned();
        path.is_file().then_some((stem, path))
    });
    Ok(matches.collect())
}
