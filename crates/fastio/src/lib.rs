//! A streaming reader and a buffered writer, for problems that are I/O-bound or interactive.
//!
//! ```no_run
//! use fastio::Io;
//!
//! let io = Io::new();
//! let (n, q): (usize, usize) = io.read();
//! let a: Vec<i64> = io.read_vec(n);
//! for _ in 0..q {
//!     let (l, r): (usize, usize) = io.read();
//!     io.println(a[l..r].iter().sum::<i64>());
//! }
//! io.println(("the array:", &a));
//! writeln!(io, "{:.9}", 1.0 / 3.0);
//! ```

mod decimal;
mod input;
mod io;
mod printable;
mod readable;
#[cfg(any(lean_reader, not(target_arch = "x86_64")))]
#[path = "plain.rs"]
mod scan;
#[cfg(all(not(lean_reader), target_arch = "x86_64"))]
#[path = "vector.rs"]
mod scan;

pub use io::Io;
pub use printable::Printable;
pub use readable::Readable;
