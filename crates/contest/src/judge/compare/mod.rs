//! Compares an output with the expected one. It streams, so the size of a case does not matter.

mod numbers;
mod words;

pub use words::Position;

use crate::{
    plumbing::text::{self, Chunks},
    project::{Settings, settings::Compare},
};
use numbers::Numbers;
use std::{
    cmp::Ordering,
    fs::File,
    io::{self, BufRead, Read},
    path::Path,
};
use words::Words;

const QUOTED_CHARACTERS: usize = 40;

#[derive(Debug, PartialEq)]
pub enum Comparison {
    Same,
    /// The same words, spaced otherwise from this line of the output on.
    LaidOutOtherwise {
        line: u64,
    },
    Different(Difference),
}

#[derive(Debug, PartialEq)]
pub struct Difference {
    pub expected: Position,
    pub printed: Position,
    pub message: String,
    /// The setting or the cause that would explain it.
    pub hint: Option<String>,
}

/// Positions in the expected file count the bytes of its decoded text.
pub fn files(expected: &Path, printed: &Path, settings: &Settings) -> io::Result<Comparison> {
    compare(
        || Ok((text::open(expected)?, Chunks::new(File::open(printed)?))),
        settings,
    )
}

fn compare<E: Read, P: Read>(
    open: impl Fn() -> io::Result<(Chunks<E>, Chunks<P>)>,
    settings: &Settings,
) -> io::Result<Comparison> {
    let (expected, printed) = open()?;
    let Some((at, bytes)) = first_unequal_byte(expected, printed)? else {
        return Ok(Comparison::Same);
    };
    let (expected, printed) = open()?;
    let by_words = compare_words(Words::new(expected), Words::new(printed), settings)?;
    if settings.compare != Some(Compare::Exact) || matches!(by_words, Comparison::Different(_)) {
        return Ok(by_words);
    }
    let [expected, printed] = bytes.map(|byte| match byte {
        Some(0xef) if at.offset == 0 => "a byte order mark".to_owned(),
        Some(byte) => format!("`{}`", byte.escape_ascii()),
        None => "nothing more".to_owned(),
    });
    Ok(Comparison::Different(Difference {
        expected: at,
        printed: at,
        message: format!(
            "line {}: expected {expected}, printed {printed}",
            at.line + 1
        ),
        hint: Some("the words are right, but `compare = \"exact\"` counts every byte".into()),
    }))
}

type UnequalBytes = (Position, [Option<u8>; 2]);

fn first_unequal_byte(
    mut a: impl BufRead,
    mut b: impl BufRead,
) -> io::Result<Option<UnequalBytes>> {
    let mut at = Position::default();
    loop {
        let (left, right) = (a.fill_buf()?, b.fill_buf()?);
        let mut same = left.len().min(right.len());
        if left[..same] != right[..same] {
            same = common_prefix(left, right);
        }
        if same == 0 {
            let bytes = [left.first().copied(), right.first().copied()];
            return Ok((bytes != [None, None]).then_some((at, bytes)));
        }
        at.offset += same as u64;
        at.line += memchr::memchr_iter(b'\n', &left[..same]).count() as u64;
        a.consume(same);
        b.consume(same);
    }
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn compare_words(
    mut expected: Words<impl Read>,
    mut printed: Words<impl Read>,
    settings: &Settings,
) -> io::Result<Comparison> {
    let mut outcome = Comparison::Same;
    loop {
        expected.advance()?;
        printed.advance()?;
        // In an answer it came from a web page. In an output it would reach the judge.
        if let (None, Some((space, at))) = (expected.odd_space, printed.odd_space) {
            let (line, space) = (at.line + 1, space.escape_unicode());
            return Ok(Comparison::Different(Difference {
                expected: expected.start,
                printed: at,
                message: format!(
                    "line {line}: printed `{space}`, which a judge takes for no blank"
                ),
                hint: Some("it comes with text copied from a page; type that blank again".into()),
            }));
        }
        if !words_match(&expected, &printed, settings) {
            let difference = explain(&expected, &printed, settings);
            return Ok(Comparison::Different(difference));
        }
        if expected.word().is_empty() {
            return Ok(outcome);
        }
        if expected.gap != printed.gap && outcome == Comparison::Same {
            // The two part at the end of the shorter gap.
            let (found, wanted) = (printed.start.line + 1, expected.start.line + 1);
            let line = found.min(wanted);
            outcome = Comparison::LaidOutOtherwise { line };
            if settings.compare == Some(Compare::Lines) {
                let word = quote(printed.word());
                let fault = match found.cmp(&wanted) {
                    Ordering::Less => format!("{word} belongs on line {wanted}"),
                    Ordering::Equal => format!("the spacing before {word} differs"),
                    Ordering::Greater => format!("{word} belongs here, not on line {found}"),
                };
                return Ok(Comparison::Different(Difference {
                    expected: expected.start,
                    printed: printed.start,
                    message: format!("line {line}: {fault}"),
                    hint: Some("the layout counts because of `compare = \"lines\"`".into()),
                }));
            }
        }
    }
}

fn words_match(
    expected: &Words<impl Read>,
    printed: &Words<impl Read>,
    settings: &Settings,
) -> bool {
    let (a, b) = (expected.word(), printed.word());
    expected.is_continuation == printed.is_continuation
        && (a == b
            || (settings.ignore_case == Some(true) && differ_only_in_case(a, b))
            || (settings.has_tolerance()
                && are_whole(expected, printed)
                && numbers::are_matching(a, b, settings)))
}

fn differ_only_in_case(a: &[u8], b: &[u8]) -> bool {
    let lower = |word| str::from_utf8(word).map(str::to_lowercase);
    a.eq_ignore_ascii_case(b) || lower(a).is_ok_and(|a| Ok(a) == lower(b))
}

fn are_whole(expected: &Words<impl Read>, printed: &Words<impl Read>) -> bool {
    expected.is_whole() && printed.is_whole()
}

/// Names a character such as a page's minus sign, which only looks like the one of a keyboard.
fn lookalike(expected: &[u8], printed: &[u8]) -> Option<String> {
    let (a, b) = (
        str::from_utf8(expected).ok()?,
        str::from_utf8(printed).ok()?,
    );
    let (whose, odd) = match a.chars().zip(b.chars()).find(|(a, b)| a != b)? {
        (odd, _) if !odd.is_ascii() && b.is_ascii() => ("expected", odd),
        (_, odd) if !odd.is_ascii() && a.is_ascii() => ("printed", odd),
        _ => return None,
    };
    let code = u32::from(odd);
    Some(format!("the {whose} `{odd}` is U+{code:04X}, not ASCII"))
}

fn explain(
    expected: &Words<impl Read>,
    printed: &Words<impl Read>,
    settings: &Settings,
) -> Difference {
    let (a, b) = (expected.word(), printed.word());
    // In a long word the start says nothing, so the marks go where the two part.
    let skip = match common_prefix(a, b) {
        same if same > QUOTED_CHARACTERS / 2 => (0..=same)
            .rfind(|&at| a.get(at).is_none_or(|byte| byte & 0xc0 != 0x80))
            .unwrap_or(0),
        _ => 0,
    };
    let shown = |word: &[u8]| match skip {
        0 => quote(word),
        _ => quote(&["…".as_bytes(), &word[skip - 4..]].concat()),
    };
    let message = match (a, b) {
        (_, []) if printed.start.offset == 0 => format!("expected {}, printed nothing", quote(a)),
        (_, []) => format!(
            "line {}: expected {}, but the output ends",
            expected.start.line + 1,
            quote(a)
        ),
        ([], _) => format!(
            "line {}: expected nothing more, printed {}",
            printed.start.line + 1,
            quote(b)
        ),
        _ => format!(
            "line {}: expected {}, printed {}",
            printed.start.line + 1,
            shown(a),
            shown(b)
        ),
    };
    let hint = match Numbers::parse(a, b).filter(|_| are_whole(expected, printed)) {
        Some(numbers) => numbers.hint(settings),
        None if a != b && differ_only_in_case(a, b) => {
            Some("if any letter case will do, set `ignore_case = true` in problem.toml".into())
        }
        None => lookalike(a, b),
    };
    let moved = |at: Position| Position {
        offset: at.offset + skip as u64,
        ..at
    };
    Difference {
        expected: moved(expected.start),
        printed: moved(printed.start),
        message,
        hint,
    }
}

/// A word in backquotes, clipped.
pub fn quote(word: &[u8]) -> String {
    let word = String::from_utf8_lossy(word);
    let start: String = word.chars().take(QUOTED_CHARACTERS).collect();
    format!(
        "`{start}{}`",
        if start.len() < word.len() { "…" } else { "" }
    )
}

#[cfg(test)]
mod tests;
