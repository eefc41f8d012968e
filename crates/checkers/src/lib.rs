//! Checkers and interactors that follow testlib's conventions.
//!
//! Whatever is wrong with the solution's output is a wrong answer. A panic, or an input or answer
//! file that cannot be read, means that the checker itself is broken.

mod reader;

pub use reader::Reader;

use reader::Author;
use std::{
    env,
    fmt::Display,
    fs::File,
    io::{self, BufReader, Write},
    ops::{Deref, DerefMut},
    process,
};

/// Runs a checker: `judge` gets the input, the solution's output and the expected output.
/// The output is accepted if `judge` returns and has read all of it.
///
/// ```no_run
/// checkers::check(|input, output, _answer| {
///     let n: u64 = input.read();
///     let divisor = output.read_in(2..n);
///     checkers::ensure!(n % divisor == 0, "{divisor} does not divide {n}");
/// });
/// ```
///
/// Complexity: O(size of the files), besides `judge`.
pub fn check(judge: impl FnOnce(&mut Reader, &mut Reader, &mut Reader)) {
    let mut output = open(2, Author::Solution);
    judge(
        &mut open(1, Author::Input),
        &mut output,
        &mut open(3, Author::Answer),
    );
    output.expect_end();
}

/// Runs an interactor: `judge` gets the case's input, which the solution never sees, and the
/// solution to talk to. The solution is accepted if `judge` returns and has read all that it says.
///
/// ```no_run
/// checkers::interact(|input, solution| {
///     let n: i64 = input.read();
///     solution.send(n);
///     checkers::ensure!(solution.read::<i64>() == 2 * n, "that is not twice {n}");
/// });
/// ```
///
/// Complexity: O(size of the input and the dialogue), besides `judge`.
pub fn interact(judge: impl FnOnce(&mut Reader, &mut Solution)) {
    let mut solution = Solution(Reader::new(io::stdin().lock(), Author::Solution));
    judge(&mut open(1, Author::Input), &mut solution);
    solution.expect_end();
}

/// The other side of a dialogue. It is read like any [`Reader`].
pub struct Solution(Reader);

impl Solution {
    /// Sends one line, and flushes it.
    ///
    /// Complexity: O(length of the line).
    pub fn send(&mut self, line: impl Display) {
        let mut stdout = io::stdout().lock();
        // A solution that has left is found out by the next read.
        writeln!(stdout, "{line}")
            .and_then(|()| stdout.flush())
            .ok();
    }
}

impl Deref for Solution {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Solution {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}

/// Ends the program with the verdict "wrong answer", giving `reason`.
///
/// Complexity: O(length of the reason).
pub fn reject(reason: impl Display) -> ! {
    eprintln!("{reason}");
    process::exit(1)
}

/// Calls [`reject`] with the formatted reason unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($reason:tt)+) => {
        match $condition {
            true => {}
            false => $crate::reject(format_args!($($reason)+)),
        }
    };
}

/// Ends the program with testlib's code for a fault that is not the solution's.
fn give_up(reason: impl Display) -> ! {
    eprintln!("{reason}");
    process::exit(3)
}

fn open(argument: usize, author: Author) -> Reader {
    let Some(path) = env::args_os().nth(argument) else {
        give_up("the arguments are three files: input, output and answer");
    };
    match File::open(&path) {
        Ok(file) => Reader::new(BufReader::new(file), author),
        Err(error) => give_up(format_args!("cannot read {}: {error}", path.display())),
    }
}
