//! Turns case files as people save them into what a judge would hold. All of it streams.

use crate::plumbing::{
    cache::Digest,
    files, show,
    text::{self, Chunks},
};
use anyhow::{Context, Result};
use std::{
    fs::{self, File},
    io::{self, BufRead, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

/// A longer run of blanks is kept, so that memory stays small.
const MOST_BLANKS_HELD: usize = 1 << 20;

/// Fails, naming the file and the cause, unless `path` can be read.
pub fn check_readable(path: &Path) -> Result<()> {
    (File::open(path).and_then(|mut file| file.read(&mut [0])))
        .map(drop)
        .with_context(|| format!("cannot read {}", show::path(path)))
}

/// What a file is. All kinds get `\n` for their line ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Decoded, with blanks for typographic spaces. Blanks may be data, so all stay.
    Input,
    /// The same, without the blanks at the ends of lines and of the file.
    Answer,
    /// Only loses those blanks: a mark or an odd space that a solution prints is its own fault.
    Output,
}

/// `path` if it is clean and ends in a line end, else a copy that is, written to `spare`.
pub fn cleaned(path: &Path, kind: Kind, spare: PathBuf) -> Result<PathBuf> {
    let unreadable = || format!("cannot read {}", show::path(path));
    if kind == Kind::Input && is_clean_input(path).with_context(unreadable)? {
        return Ok(path.to_owned());
    }
    copy(File::open(path).with_context(unreadable)?, kind, spare)
}

/// Writes what is clean of `source` to `spare`, and gives that path back.
pub fn copy(source: impl Read, kind: Kind, spare: PathBuf) -> Result<PathBuf> {
    let write = || {
        fs::remove_file(&spare).ok();
        let mut copy = BufWriter::with_capacity(1 << 16, File::create(&spare)?);
        copy_clean(source, kind, &mut copy)?;
        copy.flush()
    };
    write().map_err(|error| files::failure(error, "write", &spare))?;
    Ok(spare)
}

/// The same for two texts that an editor or git has only saved differently.
pub fn fingerprint(source: impl Read, kind: Kind) -> io::Result<Digest> {
    Digest::of_written(|hash| {
        let mut hash = BufWriter::new(hash);
        copy_lines(Chunks::new(text::decode(source)), kind, &mut hash)?;
        hash.flush()
    })
}

fn copy_clean(source: impl Read, kind: Kind, copy: &mut impl Write) -> io::Result<()> {
    let end = match kind {
        Kind::Output => copy_lines(Chunks::new(source), kind, copy),
        _ => copy_lines(Chunks::new(text::decode(source)), kind, copy),
    }?;
    let kept = if kind == Kind::Input {
        end.line_ends
    } else {
        0
    };
    write_line_ends(kept.max(u64::from(end.follows_text)), copy)
}

fn is_clean_input(path: &Path) -> io::Result<bool> {
    if !text::is_plain(path)? {
        return Ok(false);
    }
    let mut source = Chunks::new(File::open(path)?);
    let mut last = b'\n';
    while let chunk @ &[.., end] = source.fill_buf()? {
        let is_odd_space = |at| text::typographic_space(&chunk[at..]).is_some();
        if chunk.contains(&b'\r') || (!chunk.is_ascii() && (0..chunk.len()).any(is_odd_space)) {
            return Ok(false);
        }
        last = end;
        let length = chunk.len();
        source.consume(length);
    }
    Ok(last == b'\n')
}

/// What [`copy_lines`] has held back.
struct End {
    line_ends: u64,
    follows_text: bool,
}

/// Copies all but the last line ends.
fn copy_lines(mut source: Chunks<impl Read>, kind: Kind, copy: &mut impl Write) -> io::Result<End> {
    // Held back until a word shows that they are not at an end.
    let (mut line_ends, mut blanks) = (0, Vec::new());
    let (mut previous, mut follows_text) = (0, false);
    let trims = kind != Kind::Input;
    let is_ordinary = |byte: u8| byte.is_ascii_graphic() || (byte == b' ' && !trims);
    while let chunk @ [_, ..] = source.fill_buf()? {
        let mut rest = chunk;
        while let [first, after @ ..] = rest {
            let (piece, after): (&[u8], _) = match (first, text::typographic_space(rest)) {
                (b'\n' | b'\r', _) => (b"\n", after),
                (_, Some(space)) if kind != Kind::Output => (b" ", &rest[space.len_utf8()..]),
                _ if first.is_ascii_whitespace() => rest.split_at(1),
                _ => {
                    let mut length = 1;
                    while length < rest.len() && is_ordinary(rest[length]) {
                        length += 1;
                    }
                    rest.split_at(length)
                }
            };
            match *piece {
                [b'\n'] if previous == b'\r' && *first == b'\n' => {}
                [b'\n'] => {
                    line_ends += 1;
                    blanks.clear();
                }
                [blank @ (b' ' | b'\t')] if trims && blanks.len() < MOST_BLANKS_HELD => {
                    blanks.push(blank);
                }
                _ => {
                    write_line_ends(std::mem::take(&mut line_ends), copy)?;
                    if !blanks.is_empty() {
                        copy.write_all(&blanks)?;
                        blanks.clear();
                    }
                    copy.write_all(piece)?;
                    follows_text = true;
                }
            }
            (previous, rest) = (*first, after);
        }
        let length = chunk.len();
        source.consume(length);
    }
    Ok(End {
        line_ends,
        follows_text,
    })
}

fn write_line_ends(count: u64, copy: &mut impl Write) -> io::Result<()> {
    (0..count).try_for_each(|_| copy.write_all(b"\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_loses_what_it_should() {
        for (kind, saved, clean) in [
            (Kind::Input, "\u{feff}a \r\n\r\nb", "a \n\nb\n"),
            (Kind::Input, "a\r\n\r\n", "a\n\n"),
            (Kind::Input, "1\u{a0}é\u{2009}à\r2", "1 é à\n2\n"),
            (
                Kind::Answer,
                "\u{feff} a  b \r\n\r\nc\t\n\n",
                " a  b\n\nc\n",
            ),
            (Kind::Answer, "1\u{a0}2\u{a0}\n", "1 2\n"),
            (Kind::Output, "\u{feff}1\u{a0}", "\u{feff}1\u{a0}\n"),
            (Kind::Output, " \n", ""),
        ] {
            let mut copy = Vec::new();
            copy_clean(saved.as_bytes(), kind, &mut copy).unwrap();
            assert_eq!(String::from_utf8(copy).unwrap(), clean);
        }
    }
}
