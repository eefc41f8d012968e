//! Transforms that are kept and used again.

use crate::Transform;
use crate::basis::MAX_STAND_IN_LEN;
#[cfg(not(lean_kernels))]
use crate::ntt::leaf_len;
use crate::ntt::{MAX_LEN, has_roots};
use simd::{MAX_LANES, Residue, as_words, as_words_mut};
use std::marker::PhantomData;

/// One transform used in several cyclic products, which are modulo `x^len - 1`.
///
/// It works for any modulus, and keeps its memory from one use to the next.
///
/// [`load`](Self::load) a factor, [`multiply`](Self::multiply) it by another once, perhaps
/// [`add`](Self::add) one more product, and [`unload`](Self::unload) the coefficients. Any other
/// order panics, except in a lean build.
///
/// Complexity: O(len log len) a transform.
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
#[doc(alias("butterfly", "NTT", "DFT", "cyclic convolution", "middle product"))]
pub struct Spectrum<M> {
    transform: Transform,
    /// A lean build holds polynomials, which suit any step.
    #[cfg(not(lean_kernels))]
    stage: Stage,
    modint: PhantomData<M>,
}

/// What is held, and the words in a leaf, which depend on the backend that loaded it.
#[cfg(not(lean_kernels))]
#[derive(Clone, Copy, PartialEq, Debug)]
enum Stage {
    Empty,
    Factor(usize),
    Product(usize),
    Sum(usize),
}

impl<M: Residue> Spectrum<M> {
    /// The least `len` of a transform.
    pub const MIN_LEN: usize = MAX_LANES;

    /// Room for transforms up to `len = capacity`. Longer ones allocate again.
    ///
    /// Complexity: O(capacity).
    #[cfg_attr(lean_kernels, allow(unused))]
    pub fn new(capacity: usize) -> Self {
        let mut transform = Transform::default();
        #[cfg(not(lean_kernels))]
        transform.reshape(capacity, M::modulus());
        Self {
            transform,
            #[cfg(not(lean_kernels))]
            stage: Stage::Empty,
            modint: PhantomData,
        }
    }

    /// Becomes the transform of `f` modulo `x^len - 1`.
    ///
    /// Complexity: O(len log len).
    ///
    /// # Panics
    ///
    /// Unless `len` is a power of two from 16 to 2^24, or to 2^26 modulo 998244353, and `f` has at
    /// most `2 len` terms.
    pub fn load(&mut self, f: &[M], len: usize) -> &mut Self {
        let (terms, modulus) = (f.len(), M::modulus());
        let fits = len <= MAX_STAND_IN_LEN || len <= MAX_LEN && has_roots(modulus, len);
        assert!(
            len.is_power_of_two() && len >= Self::MIN_LEN && fits && terms <= 2 * len,
            "no transform of length {len} for {terms} terms modulo {modulus}"
        );
        self.transform.load(as_words(f), len, modulus);
        #[cfg(not(lean_kernels))]
        self.enter(Stage::Factor);
        self
    }

    /// Multiplies by `other`.
    ///
    /// Complexity: O(len).
    ///
    /// # Panics
    ///
    /// Unless both are loaded factors of one `len`.
    pub fn multiply(&mut self, other: &Self) -> &mut Self {
        #[cfg(not(lean_kernels))]
        self.expect(Stage::Factor, other).enter(Stage::Product);
        self.transform.multiply(&other.transform);
        self
    }

    /// Adds `other`.
    ///
    /// Complexity: O(len).
    ///
    /// # Panics
    ///
    /// Unless both are single products of one `len`.
    pub fn add(&mut self, other: &Self) -> &mut Self {
        #[cfg(not(lean_kernels))]
        self.expect(Stage::Product, other).enter(Stage::Sum);
        self.transform.add(&other.transform);
        self
    }

    /// Becomes a copy of `other`, which is cheaper than loading its polynomial again.
    ///
    /// Complexity: O(len).
    pub fn copy_from(&mut self, other: &Self) -> &mut Self {
        #[cfg(not(lean_kernels))]
        {
            self.stage = other.stage;
            if other.stage == Stage::Empty {
                return self;
            }
        }
        self.transform.copy_from(&other.transform);
        self
    }

    /// Fills `out` with the product's coefficients from `start` on. This uses the product up.
    ///
    /// Complexity: O(len log len).
    ///
    /// # Panics
    ///
    /// If this is no product or sum of two, or the coefficients end past `len`.
    pub fn unload(&mut self, start: usize, out: &mut [M]) {
        #[cfg(not(lean_kernels))]
        {
            let (stage, lanes) = (std::mem::replace(&mut self.stage, Stage::Empty), leaf_len());
            let (end, len) = (start + out.len(), self.transform.len);
            assert!(
                [Stage::Product(lanes), Stage::Sum(lanes)].contains(&stage) && end <= len,
                "spectra do not fit this step: coefficients {start}..{end} of {len} in {stage:?}"
            );
        }
        self.transform.unload(start, as_words_mut(out));
    }

    #[cfg(not(lean_kernels))]
    fn enter(&mut self, stage: fn(usize) -> Stage) {
        self.stage = stage(leaf_len());
    }

    /// Checks that this and `other` are at `stage`, and agree in all else.
    #[cfg(not(lean_kernels))]
    fn expect(&mut self, stage: fn(usize) -> Stage, other: &Self) -> &mut Self {
        let shape = |it: &Self| (it.stage, it.transform.len, it.transform.modulus);
        let expected = (
            stage(leaf_len()),
            self.transform.len,
            self.transform.modulus,
        );
        assert_eq!(
            [shape(self), shape(other)],
            [expected; 2],
            "spectra do not fit this step"
        );
        self
    }
}
