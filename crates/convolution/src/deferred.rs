//! What stands in for a transform in a lean build: the polynomial itself, until it is multiplied.

use crate::basis::by_primes;
use crate::ntt::cyclic_product;

/// [`Spectrum`](crate::Spectrum) without its checks.
#[derive(Default)]
pub(crate) struct Transform(Vec<u32>, usize, u32);

/// `a b` modulo `x^len - 1`. Neither factor is longer than `2 len`.
pub(crate) fn cyclic(a: &[u32], b: &[u32], len: usize, modulus: u32) -> Vec<u32> {
    by_primes(modulus, len, 4 * len, |&prime| {
        cyclic_product(a, b, len, prime)
    })
}

impl Transform {
    pub fn load(&mut self, f: &[u32], len: usize, modulus: u32) {
        *self = Self(f.to_vec(), len, modulus);
    }

    pub fn multiply(&mut self, other: &Self) {
        self.0 = cyclic(&self.0, &other.0, self.1, self.2);
    }

    pub fn add(&mut self, other: &Self) {
        simd::combine(&mut self.0, 1, &other.0, 1, self.2);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.load(&other.0, other.1, other.2);
    }

    pub fn unload(&mut self, start: usize, out: &mut [u32]) {
        out.copy_from_slice(&self.0[start..][..out.len()]);
    }
}
