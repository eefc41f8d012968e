//! Finding the cases in a folder, in the layouts that judges and other tools use.

use super::{Case, Found};
use crate::{
    plumbing::{order, show},
    project::settings::Settings,
};
use anyhow::{Context, Result};
use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

const INPUT: &str = ".in";
/// Where there are both, `.out` is what some program printed. The last one wins.
const ANSWERS: [&str; 2] = [".out", ".ans"];
/// Notepad adds this to a name, and Explorer then hides it.
const TEXT: &str = ".txt";

/// The cases in `folder`: `x.in` with `x.out` or `x.ans`, the same in `test/`, and `in/x.*` with
/// `out/x.*`. Any of these may end in `.txt`. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Found> {
    let mut found = Found::default();
    for (prefix, flat) in [("", folder.to_owned()), ("test/", folder.join("test"))] {
        let files = files_in(&flat)?;
        let with = |wanted| (files.iter()).filter(move |file| split(file).1 == Some(wanted));
        let answers = ANSWERS.into_iter().flat_map(with);
        found.pair(prefix, with(INPUT), answers, &flat);
        let others = files.iter().filter(|file| split(file).1.is_none());
        (found.warnings).extend(others.filter_map(|file| misnamed(file)));
    }
    let answer_folder = folder.join("out");
    let (inputs, answers) = (files_in(&folder.join("in"))?, files_in(&answer_folder)?);
    found.pair("in/", inputs.iter(), answers.iter(), &answer_folder);
    order::sort_by(&mut found.cases, |a, b| natural_order(&a.name, &b.name));
    Ok(found)
}

/// Whether a file directly in `folder` belongs to the case `name`.
pub fn is_taken(folder: &Path, name: &str) -> bool {
    let exists = |end| ["", TEXT].map(|text| folder.join(format!("{name}{end}{text}")).exists());
    ([INPUT].into_iter().chain(ANSWERS).flat_map(exists)).any(|exists| exists)
}

impl Found {
    /// Matches inputs and answers by name. `prefix` tells a case from an earlier one of its name.
    fn pair<'a>(
        &mut self,
        prefix: &str,
        inputs: impl Iterator<Item = &'a PathBuf>,
        answers: impl Iterator<Item = &'a PathBuf>,
        answer_folder: &Path,
    ) {
        let mut inputs: Vec<_> = inputs.collect();
        order::sort(&mut inputs);
        // `b.in.txt` takes `b.out.txt` if there is one, and else `b.out`; and the other way round.
        let key = |file: &Path| (split(file).0, has_text_ending(file));
        let mut answers: HashMap<_, _> = answers.map(|file| (key(file), file)).collect();
        let alike: Vec<_> = inputs
            .iter()
            .map(|file| answers.remove(&key(file)))
            .collect();
        let earlier: HashSet<_> = self.cases.iter().map(|case| case.name.clone()).collect();
        let mut names = HashSet::new();
        for (input, alike) in inputs.into_iter().zip(alike) {
            let (name, is_text) = key(input);
            let expected = alike.or_else(|| answers.remove(&(name.clone(), !is_text)));
            let usual = match split(input).1 {
                Some(INPUT) => format!("{name}.out{}", if is_text { TEXT } else { "" }),
                _ => file_name(input),
            };
            let name = if names.insert(name.clone()) {
                name
            } else {
                file_name(input)
            };
            self.cases.push(Case {
                name: if earlier.contains(&name) {
                    format!("{prefix}{name}")
                } else {
                    name
                },
                input: input.clone(),
                expected: expected
                    .cloned()
                    .unwrap_or_else(|| answer_folder.join(usual)),
            });
        }
        let unpaired = order::by_keys(answers);
        self.warnings
            .extend(unpaired.into_iter().map(|((name, _), file)| {
                let why = match names.contains(&name) {
                    true => "is left out: its input has another expected output",
                    false => "has no input, so it is not a case",
                };
                format!("{} {why}", show::path(file))
            }));
    }
}

/// The warning for a file that was surely meant to count, such as `input1.txt`.
fn misnamed(file: &Path) -> Option<String> {
    let stem = split(file).0.to_ascii_lowercase();
    let advice = match stem.trim_end_matches(|c: char| c.is_ascii_digit() || "-_. ".contains(c)) {
        _ if !has_text_ending(file) => return None,
        "in" | "input" => "a case is a pair such as 1.in and 1.out",
        Settings::FILE_NAME => "its name must not end in .txt",
        _ => return None,
    };
    Some(format!("{} is left out: {advice}", show::path(file)))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.with_context(|| format!("cannot list {}", show::path(folder)))?;
    let is_editors = |name: &[u8]| name.starts_with(b".") || name.ends_with(b"~");
    Ok((entries.into_iter())
        .filter(|entry| !is_editors(entry.file_name().as_encoded_bytes()))
        .map(|entry| entry.path())
        .filter(|path| !path.is_dir())
        .collect())
}

/// The case's name, and the ending that gives the file's part in it. Other endings stay in the
/// name: AtCoder's `1.2` and `1.3` are two cases.
fn split(file: &Path) -> (String, Option<&'static str>) {
    let name = file_name(file);
    let name = without(&name, TEXT).unwrap_or(&name);
    let mut endings = [INPUT].into_iter().chain(ANSWERS);
    let found = endings.find_map(|end| Some((without(name, end)?.to_owned(), Some(end))));
    found.unwrap_or_else(|| (name.to_owned(), None))
}

fn has_text_ending(file: &Path) -> bool {
    without(&file_name(file), TEXT).is_some()
}

/// `name` without `ending`, in any letter case.
fn without<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}

fn file_name(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Compares runs of digits by value and everything else by byte.
fn natural_order(a: &str, b: &str) -> Ordering {
    fn runs(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = name
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| {
            let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
            let class = if run[0].is_ascii_digit() {
                b'0'
            } else {
                run[0]
            };
            (class, run.len() - zeros, &run[zeros..])
        })
    }
    runs(a).cmp(runs(b)).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let huge = "9".repeat(50);
        let sorted = [
            "0",
            "02",
            "2",
            "10",
            &huge,
            "a",
            "sample-2",
            "sample-2b",
            "sample-10",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, sorted);
    }
}
