//! Factorials, binomial coefficients and other counts.
//!
//! ```
//! use ac_library::ModInt998244353 as Mint;
//! use binomial::Binomial;
//!
//! let binomial = Binomial::<Mint>::new();
//! assert_eq!(binomial.choose(5, 2).val(), 10);
//! assert_eq!(binomial.choose(5, -1).val(), 0);
//! assert_eq!(binomial.catalan(4).val(), 14);
//! ```

mod any_mod;
mod derangements;
mod logarithm;
mod offline;
mod precompute;
mod table;

pub use any_mod::AnyModBinomial;
pub use derangements::derangements;
pub use logarithm::{ln_choose, ln_factorial};
pub use offline::choose_many;
pub use table::Binomial;
