//! Transforms that are kept and used again.

use crate::basis::{self, MAX_LEN};
use crate::buffer::Buffer;
use crate::ntt::{self, Step};
use simd::{Backend, MAX_LANES, Residue, as_words, as_words_mut, combine, scale};
use std::marker::PhantomData;
use std::slice;

/// The transform of a polynomial modulo `x^len - 1`, for algorithms that use one transform in
/// several products. It works for any modulus, and keeps its memory from one use to the next.
///
/// [`load`](Self::load) a factor, [`multiply`](Self::multiply) it by another once, perhaps
/// [`add`](Self::add) one more product, and [`unload`](Self::unload) the coefficients. Any other
/// order panics.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
/// use convolution::Spectrum;
///
/// let (mut f, mut g) = (Spectrum::new(16), Spectrum::new(16));
/// g.load(&[Mint::new(1), Mint::new(1)], 16);
/// let mut top = [Mint::new(0); 2];
/// f.load(&[Mint::new(3), Mint::new(4)], 16).multiply(&g).unload(1, &mut top);
/// assert_eq!(top, [Mint::new(7), Mint::new(4)]);
/// ```
pub struct Spectrum<M>(Transform, PhantomData<M>);

impl<M: Residue> Spectrum<M> {
    /// The least `len` of a transform.
    pub const MIN_LEN: usize = MAX_LANES;

    /// Room for transforms up to `len = capacity`. Longer ones allocate again.
    ///
    /// Complexity: O(capacity).
    pub fn new(capacity: usize) -> Self {
        Self(Transform::new(capacity, M::modulus()), PhantomData)
    }

    /// Becomes the transform of `f` modulo `x^len - 1`. `len` is a power of two from 16 to 2^24,
    /// or to 2^26 modulo 998244353, and `f` has at most `2 len` terms.
    ///
    /// Complexity: O(len log len).
    pub fn load(&mut self, f: &[M], len: usize) -> &mut Self {
        self.0.load(as_words(f), len, M::modulus());
        self
    }

    /// Multiplies by `other`. Both are loaded factors of one `len`.
    ///
    /// Complexity: O(len).
    pub fn multiply(&mut self, other: &Self) -> &mut Self {
        self.0.multiply(&other.0);
        self
    }

    /// Adds `other`. Both are single products of one `len`.
    ///
    /// Complexity: O(len).
    pub fn add(&mut self, other: &Self) -> &mut Self {
        self.0.add(&other.0);
        self
    }

    /// Becomes a copy of `other`, which is cheaper than loading its polynomial again.
    ///
    /// Complexity: O(len).
    pub fn copy_from(&mut self, other: &Self) -> &mut Self {
        self.0.copy_from(&other.0);
        self
    }

    /// Fills `out` with the product's coefficients from `start` on, which must end within `len`.
    /// This uses the product up.
    ///
    /// Complexity: O(len log len).
    pub fn unload(&mut self, start: usize, out: &mut [M]) {
        self.0.unload(start, as_words_mut(out));
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum State {
    Empty,
    Factor,
    Product,
    Sum,
}

/// All that must agree between two transforms that meet.
#[derive(Clone, Copy, PartialEq, Debug)]
struct Shape {
    state: State,
    len: usize,
    modulus: u32,
    backend: Backend,
}

/// [`Spectrum`] on words, so that it is compiled once for all modint types.
pub(crate) struct Transform {
    /// One row of `len` words for each prime.
    rows: Buffer,
    shape: Shape,
    stand_ins: Option<&'static [u32]>,
}

impl Transform {
    pub fn new(capacity: usize, modulus: u32) -> Self {
        let rows = stand_ins(modulus, capacity).map_or(1, <[_]>::len);
        let shape = Shape {
            state: State::Empty,
            len: 0,
            modulus,
            backend: Backend::active(),
        };
        Self {
            rows: Buffer::zeroed(rows * capacity),
            shape,
            stand_ins: None,
        }
    }

    fn reshape(&mut self, shape: Shape, stand_ins: Option<&'static [u32]>) -> usize {
        let words = shape.len * stand_ins.map_or(1, <[_]>::len);
        if self.rows.len() < words {
            self.rows = Buffer::zeroed(words);
        }
        (self.shape, self.stand_ins) = (shape, stand_ins);
        words
    }

    /// Checks that this is in state `from` and that `other` is alike, and enters state `to`.
    fn advance(&mut self, other: Shape, from: State, to: State) {
        let expected = Shape {
            state: from,
            backend: Backend::active(),
            ..self.shape
        };
        assert_eq!(
            [self.shape, other],
            [expected; 2],
            "spectra do not fit this step"
        );
        self.shape.state = to;
    }

    fn rows(&mut self) -> impl Iterator<Item = (&mut [u32], &u32)> {
        let primes = self
            .stand_ins
            .unwrap_or(slice::from_ref(&self.shape.modulus));
        self.rows.chunks_exact_mut(self.shape.len).zip(primes)
    }

    pub fn load(&mut self, f: &[u32], len: usize, modulus: u32) {
        let stand_ins = stand_ins(modulus, len);
        let max_len = if stand_ins.is_some() {
            MAX_STAND_IN_LEN
        } else {
            MAX_LEN
        };
        assert!(
            len.is_power_of_two() && (MAX_LANES..=max_len).contains(&len) && f.len() <= 2 * len,
            "no transform of length {len} for {} terms modulo {modulus}",
            f.len()
        );
        self.reshape(
            Shape {
                state: State::Factor,
                len,
                modulus,
                backend: Backend::active(),
            },
            stand_ins,
        );
        for (row, &prime) in self.rows() {
            ntt::run(prime, row, 0, Step::Forward(f));
        }
    }

    pub fn multiply(&mut self, other: &Self) {
        self.advance(other.shape, State::Factor, State::Product);
        for ((row, &prime), other) in self.rows().zip(other.rows.chunks(other.shape.len)) {
            ntt::run(prime, row, 0, Step::Multiply(other));
        }
    }

    fn add(&mut self, other: &Self) {
        self.advance(other.shape, State::Product, State::Sum);
        for ((row, &prime), other) in self.rows().zip(other.rows.chunks(other.shape.len)) {
            combine(row, 1, other, 1, prime);
        }
    }

    fn copy_from(&mut self, other: &Self) {
        let words = self.reshape(other.shape, other.stand_ins);
        self.rows[..words].copy_from_slice(&other.rows[..words]);
    }

    pub fn unload(&mut self, start: usize, out: &mut [u32]) {
        let Shape {
            state,
            len,
            modulus,
            ..
        } = self.shape;
        let from = if state == State::Sum {
            state
        } else {
            State::Product
        };
        self.advance(self.shape, from, State::Empty);
        let wanted = start..start + out.len();
        assert!(wanted.end <= len, "coefficients {wanted:?} of {len}");
        if self.stand_ins.is_none() {
            let row = &mut self.rows[..len];
            ntt::run(modulus, row, 0, Step::Inverse);
            return combine(
                out,
                0,
                &row[start..],
                ntt::correction(modulus, len),
                modulus,
            );
        }
        let mut rows = Vec::new();
        for (row, &prime) in self.rows() {
            ntt::run(prime, row, 0, Step::Inverse);
            let row = &mut row[wanted.clone()];
            scale(row, ntt::correction(prime, len), prime);
            rows.push(row);
        }
        basis::recombine(&mut rows, modulus);
        out.copy_from_slice(rows[0]);
    }
}

/// Up to this length, `8 len` products below 2^62 stay below the product of the stand-ins.
pub(crate) const MAX_STAND_IN_LEN: usize = 1 << 24;

/// A coefficient sums at most `8 len` products: two spectra added, each of factors folded in two.
fn stand_ins(modulus: u32, len: usize) -> Option<&'static [u32]> {
    basis::stand_ins(modulus, len, 8 * len)
}
