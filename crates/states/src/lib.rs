//! State spaces and the tables over them, shared by `probability` and `game`.
//!
//! A [`Space`] is written like the nested loops that would visit it, outermost first:
//!
//! | Space | Loops |
//! |---|---|
//! | `0..=n` | `for i in 0..=n` |
//! | `((0..n).rev(), -1..=m)` | `for i in (0..n).rev() { for j in -1..=m` (up to four axes) |
//! | `ragged((0..=n).rev(), \|l\| l..=n)` | `for l in (0..=n).rev() { for r in l..=n` |
//! | `rolling(1, space)` | the same loops, keeping one earlier value of the first coordinate |
//!
//! A *row* is one run of the innermost loop, and a *layer* one round of the outermost.
//!
//! ```
//! use states::{Table, ragged};
//!
//! let pascal = Table::fill(ragged(0..=4, |n| 0..=n), |(n, k), solved| {
//!     let above = |k| solved.get(&(n - 1, k)).unwrap_or(0);
//!     if n == 0 { 1 } else { above(k - 1) + above(k) }
//! });
//! assert_eq!(pascal.solved().get(&(4, 2)), Some(6));
//! ```

mod axis;
mod layout;
mod search;
mod space;
mod table;

pub use axis::{Append, Axis, Coordinate, Span};
pub use hashing::Numbering;
pub use layout::{Indexer, Layout, Line, Product, Ragged};
pub use search::{Evaluator, Progress, Search};
pub use space::{Rolling, Space, ragged, rolling};
pub use table::{Solved, Table};
