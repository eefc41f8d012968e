use crate::{give_up, reject};
use std::{
    any::type_name,
    fmt::{Debug, Display},
    io::BufRead,
    ops::RangeBounds,
    str::FromStr,
};

/// Who wrote a text, and so who is to blame if it cannot be read.
#[derive(Clone, Copy)]
pub(crate) enum Author {
    Input,
    Solution,
    Answer,
}

/// The words of an input, an output or an answer. A word that is missing or malformed ends the
/// program: as a wrong answer in the solution's output, as a broken checker elsewhere.
pub struct Reader {
    source: Box<dyn BufRead>,
    author: Author,
    word: Vec<u8>,
    line: usize,
}

impl Reader {
    pub(crate) fn new(source: impl BufRead + 'static, author: Author) -> Self {
        Self {
            source: Box::new(source),
            author,
            word: Vec::new(),
            line: 1,
        }
    }

    /// The next word, parsed. An `f64` may be NaN, so state what must hold, not what must not.
    ///
    /// Complexity: O(length of the word).
    pub fn read<T: FromStr>(&mut self) -> T {
        let kind = || type_name::<T>().rsplit("::").next().unwrap_or_default();
        if self.is_at_end() {
            self.fail(format_args!("expected {}, found the end", kind()));
        }
        self.take_word();
        let value = str::from_utf8(&self.word)
            .ok()
            .and_then(|word| word.parse().ok());
        value.unwrap_or_else(|| {
            self.fail(format_args!(
                "expected {}, found `{}`",
                kind(),
                self.shown_word()
            ))
        })
    }

    /// The next word, which must lie in `range`. Read so whatever will serve as an index or a length.
    ///
    /// Complexity: O(length of the word).
    pub fn read_in<T: FromStr + PartialOrd>(&mut self, range: impl RangeBounds<T> + Debug) -> T {
        let value = self.read();
        if !range.contains(&value) {
            self.fail(format_args!("`{}` is not in {range:?}", self.shown_word()));
        }
        value
    }

    /// The next `len` words, parsed.
    ///
    /// Complexity: O(length of the words).
    pub fn read_vec<T: FromStr>(&mut self, len: usize) -> Vec<T> {
        // Grown word by word, since `len` may be a solution's wild claim.
        let mut values = Vec::new();
        (0..len).for_each(|_| values.push(self.read()));
        values
    }

    /// Whether no word is left. In a dialogue this waits for the next word or the solution's end.
    ///
    /// Complexity: O(white space skipped).
    pub fn is_at_end(&mut self) -> bool {
        while let Some(byte) = self.peek() {
            if !byte.is_ascii_whitespace() {
                return false;
            }
            self.line += usize::from(byte == b'\n');
            self.source.consume(1);
        }
        true
    }

    pub(crate) fn expect_end(&mut self) {
        if !self.is_at_end() {
            self.take_word();
            self.fail(format_args!(
                "expected the end, found `{}`",
                self.shown_word()
            ));
        }
    }

    fn take_word(&mut self) {
        self.word.clear();
        while let Some(byte) = self.peek().filter(|byte| !byte.is_ascii_whitespace()) {
            self.word.push(byte);
            self.source.consume(1);
        }
    }

    fn peek(&mut self) -> Option<u8> {
        let bytes = self
            .source
            .fill_buf()
            .unwrap_or_else(|error| give_up(error));
        bytes.first().copied()
    }

    fn shown_word(&self) -> String {
        String::from_utf8_lossy(&self.word)
            .chars()
            .take(40)
            .collect()
    }

    fn fail(&self, what: impl Display) -> ! {
        let line = self.line;
        match self.author {
            Author::Solution => reject(format_args!("line {line}: {what}")),
            Author::Input => give_up(format_args!("line {line} of the input: {what}")),
            Author::Answer => give_up(format_args!("line {line} of the expected output: {what}")),
        }
    }
}
