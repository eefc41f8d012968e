//! One vector type over AVX-512, AVX2 and portable code, chosen at run time.
//!
//! Judges build without `target-cpu`. So a hot loop is written once, as a [`Kernel`] that is
//! generic over [`Vector`], and [`dispatch`] runs the widest version that the processor has.
//! Plain code that only wants popcount, BMI, FMA or wider loops goes in [`accelerated`].
//!
//! ```
//! use simd::{Kernel, Vector};
//!
//! struct Double<'a>(&'a mut [u32]);
//!
//! impl Kernel for Double<'_> {
//!     type Output = ();
//!
//!     #[inline(always)]
//!     fn run<V: Vector>(self) {
//!         for chunk in self.0.chunks_mut(V::LANES) {
//!             let x = V::load_padded(chunk);
//!             x.add(x).store_truncated(chunk);
//!         }
//!     }
//! }
//!
//! let mut values = [1, 2, 3];
//! simd::dispatch(Double(&mut values));
//! assert_eq!(values, [2, 4, 6]);
//! ```
//!
//! # Writing a kernel
//!
//! - Mark `run`, and everything under it that handles vectors, `#[inline(always)]`. What is not
//!   inlined is compiled without the vector instructions. [`Vector::outlined`] starts a new
//!   function that has them, for recursion.
//! - Take `u32` slices and a run-time modulus ([`as_words`]), so that the kernel is compiled once
//!   for all modint types.
//! - Test each path: `for backend in Backend::available() { backend.force(|| …) }`.
//!
//! # Lean builds
//!
//! The bundler turns these cfgs on when a bundle is too large for its judge, and in snippets.
//! Results and limits stay the same.
//!
//! | cfg | What is left out |
//! |---|---|
//! | `lean_avx512` | the AVX-512 backend |
//! | `lean_kernels` | both vector backends, and the libraries' fast paths for special shapes. The compiler vectorises the portable backend and plain loops, with AVX2 if the processor has it |
//!
//! To test one: `RUSTFLAGS="--cfg lean_kernels" cargo test -p convolution`.

mod backend;
mod factor;
mod features;
mod linear;
mod montgomery;
mod portable;
mod residue;
mod sums;
mod vector;
#[cfg(all(target_arch = "x86_64", not(lean_kernels)))]
mod x86;

pub use backend::{Backend, Kernel, dispatch};
pub use factor::{Factor, shrink};
pub use features::accelerated;
pub use linear::{combine, scale};
pub use montgomery::{Montgomery, Wide, wrapping_inverse};
pub use residue::{Residue, as_words, as_words_mut, from_words};
pub use sums::SumLimits;
pub use vector::{MAX_LANES, Vector};
