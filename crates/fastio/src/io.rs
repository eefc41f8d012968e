use crate::decimal::{self, Groups};
use crate::input::Input;
use crate::{Printable, Readable};
use output::Writer;
use std::cell::RefCell;
use std::fmt;
use std::io::{Read, Write, stdin};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Fast input and output, for megabytes of numbers or an interactive problem.
///
/// Every method takes `&self`, so closures and calls can share it.
///
/// Tokens are separated by spaces, line ends and other control bytes. Output is flushed before each
/// wait for input, so an interactive problem needs nothing more; and when the `Io` is dropped, on a
/// panic, and on `process::exit` from any thread.
///
/// It reads ahead, so do not mix it with `input!`. It shares its buffer with the `println!` of the
/// crate `output`, but not with std's.
///
/// Complexity: O(bytes).
///
/// # Panics
///
/// If input is missing or malformed, showing the token, or if a stream fails.
#[doc(alias(
    "fast input",
    "fast io",
    "scanner",
    "cin",
    "scanf",
    "interactive",
    "read until eof"
))]
pub struct Io {
    pub(crate) input: RefCell<Input>,
    output: Rc<Writer>,
    groups: Box<Groups>,
}

impl Drop for Io {
    fn drop(&mut self) {
        self.output.flush();
    }
}

#[allow(clippy::new_without_default)]
impl Io {
    /// Standard input and output.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// On a second call, since the first `Io` has read ahead.
    pub fn new() -> Self {
        static TAKEN: AtomicBool = AtomicBool::new(false);
        assert!(
            !TAKEN.swap(true, Ordering::Relaxed),
            "call Io::new once and pass &io around"
        );
        Self::open(Box::new(stdin()), Writer::stdout())
    }

    /// Any two streams, such as the files of a problem that asks for `input.txt`.
    ///
    /// Complexity: O(1).
    ///
    /// ```
    /// let io = fastio::Io::with_streams(&b"3 -4\r\nabc"[..], std::io::sink());
    /// assert_eq!(io.read::<(u8, i64, String)>(), (3, -4, "abc".into()));
    /// ```
    pub fn with_streams(source: impl Read + 'static, sink: impl Write + Send + 'static) -> Self {
        Self::open(Box::new(source), Writer::with_sink(sink))
    }

    fn open(source: Box<dyn Read>, output: Rc<Writer>) -> Self {
        Self {
            input: Input::new(source, output.clone()).into(),
            output,
            groups: decimal::groups(),
        }
    }

    /// The next value: a number, `char`, `String` or modint, or a tuple or array of them.
    ///
    /// Complexity: O(its length).
    #[inline(always)]
    pub fn read<T: Readable>(&self) -> T {
        T::read_from(self)
    }

    /// The next `len` values.
    ///
    /// Complexity: O(their length).
    pub fn read_vec<T: Readable>(&self, len: usize) -> Vec<T> {
        let mut values = huge_pages::with_huge_capacity(len);
        values.extend((0..len).map(|_| self.read::<T>()));
        values
    }

    /// The next token as bytes.
    ///
    /// Complexity: O(its length).
    pub fn read_bytes(&self) -> Vec<u8> {
        self.with_token(<[u8]>::to_vec)
    }

    /// Shows the next token to `view` without copying it. `view` must not read.
    ///
    /// Complexity: O(its length).
    #[inline(always)]
    pub fn with_token<T>(&self, view: impl FnOnce(&[u8]) -> T) -> T {
        view(self.input.borrow_mut().token().0)
    }

    /// The text from the next token to the end of its line, without trailing spaces.
    ///
    /// Complexity: O(its length).
    pub fn read_line(&self) -> String {
        let mut input = self.input.borrow_mut();
        crate::readable::parse(input.line().trim_ascii_end())
    }

    /// Whether no token is left. It waits for one, or for the end.
    ///
    /// Complexity: O(the length to the end of the next token).
    pub fn at_end(&self) -> bool {
        self.input.borrow_mut().at_end()
    }

    /// Prints a value. The parts of a tuple, slice or `Vec` are separated by spaces.
    ///
    /// Complexity: O(its length).
    #[inline(always)]
    pub fn print(&self, value: impl Printable) {
        value.print_to(self, None);
    }

    /// Prints a value and a line end.
    ///
    /// Complexity: O(its length).
    #[inline(always)]
    pub fn println(&self, value: impl Printable) {
        value.print_to(self, Some(b'\n'));
    }

    /// Prints the values on one line, separated by spaces.
    ///
    /// Complexity: O(their length).
    pub fn println_all(&self, values: impl IntoIterator<Item: Printable>) {
        self.print_spaced(values, Some(b'\n'));
    }

    /// Prints bytes as they are, where `print` would show their numbers.
    ///
    /// Complexity: O(their length).
    #[inline]
    pub fn print_bytes(&self, bytes: &[u8]) {
        self.output.put(bytes);
    }

    /// What `write!(io, …)` and `writeln!(io, …)` call. There is no result to unwrap.
    ///
    /// Complexity: O(the text's length).
    pub fn write_fmt(&self, text: fmt::Arguments) {
        self.output.format(text, b"");
    }

    /// Sends what was printed now. Reading and exiting do this by themselves.
    ///
    /// Complexity: O(the buffered length).
    pub fn flush(&self) {
        self.output.flush();
    }

    pub(crate) fn print_spaced(&self, values: impl IntoIterator<Item: Printable>, end: Option<u8>) {
        let last = values.into_iter().reduce(|value, next| {
            value.print_to(self, Some(b' '));
            next
        });
        match last {
            Some(value) => value.print_to(self, end),
            None => self.print_bytes(end.as_slice()),
        }
    }

    #[inline(always)]
    pub(crate) fn print_integer(&self, negative: bool, value: u64, end: Option<u8>) {
        // SAFETY: the closure prints nothing, and a sign, 20 digits and an end are 22 bytes.
        unsafe {
            self.output.put_with(
                #[inline(always)]
                |room| {
                    room[0] = b'-';
                    let len = decimal::write(room, negative.into(), &self.groups, value);
                    // It is below 32 already; the remainder spares a bounds check.
                    room[len % 32] = end.unwrap_or(0);
                    len + usize::from(end.is_some())
                },
            );
        }
    }

    #[cfg(lean_reader)]
    pub(crate) fn print_wide_integer(&self, negative: bool, value: u128, end: Option<u8>) {
        self.write_fmt(format_args!("{}{value}", if negative { "-" } else { "" }));
        self.print_bytes(end.as_slice());
    }

    #[cfg(not(lean_reader))]
    #[inline]
    pub(crate) fn print_wide_integer(&self, negative: bool, value: u128, end: Option<u8>) {
        const LOW: u128 = 10_u128.pow(19);
        if let Ok(value) = value.try_into() {
            return self.print_integer(negative, value, end);
        }
        let (high, low) = (value / LOW, (value % LOW) as u64);
        self.print_wide_integer(negative, high, None);
        // SAFETY: the closure prints nothing, and 19 digits and an end are 20 bytes.
        unsafe {
            self.output.put_with(|room| {
                decimal::write_nineteen(room, &self.groups, low);
                room[19] = end.unwrap_or(0);
                19 + usize::from(end.is_some())
            });
        }
    }
}
