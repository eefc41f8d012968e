//! A cyclic product in steps, for any modulus. It is on words, so it is compiled once for all
//! modint types.

use crate::basis::{recombine, transform_primes};
use crate::buffer::{Buffer, aligned};
use crate::ntt::{Step, correction, run_step};
use simd::{combine, scale};
use std::sync::Mutex;

/// The memory of the four longest transforms that were dropped, the shortest first. Fresh pages cost about as much
/// as a transform of them.
static SPARE: Mutex<Vec<Buffer>> = Mutex::new(Vec::new());

/// Whether memory of this many words is kept. The allocator reuses shorter blocks by itself.
fn is_kept(len: usize) -> bool {
    (1 << 14..1 << 21).contains(&len)
}

fn room((memory, start): &Buffer) -> usize {
    memory.len() - start
}

/// [`Spectrum`](crate::Spectrum) without its checks.
#[derive(Default)]
pub(crate) struct Transform {
    /// One row of `len` words for each prime.
    words: Buffer,
    pub len: usize,
    pub modulus: u32,
    primes: Vec<u32>,
}

impl Transform {
    pub fn reshape(&mut self, len: usize, modulus: u32) {
        (self.len, self.modulus) = (len, modulus);
        // A coefficient sums at most `8 len` products: two spectra added, each of factors folded in two.
        transform_primes(&modulus, len, 8 * len).clone_into(&mut self.primes);
        let needed = len * self.primes.len();
        if room(&self.words) < needed {
            self.words = if is_kept(needed)
                && let Ok(mut spare) = SPARE.lock()
                && let Some(fitting) = spare.iter().position(|words| room(words) >= needed)
            {
                spare.remove(fitting)
            } else {
                aligned(needed)
            };
        }
    }

    fn rows(&mut self) -> impl Iterator<Item = (&mut [u32], &u32)> {
        self.words.0[self.words.1..]
            .chunks_mut(self.len)
            .zip(&self.primes)
    }

    /// Calls `apply` with each row, the same row of `other`, and their prime.
    fn each_row(&mut self, other: &Self, apply: impl Fn(&mut [u32], &[u32], u32)) {
        let others = other.words.0[other.words.1..].chunks(other.len);
        for ((row, &prime), other) in self.rows().zip(others) {
            apply(row, other, prime);
        }
    }

    pub fn load(&mut self, f: &[u32], len: usize, modulus: u32) {
        self.reshape(len, modulus);
        for (row, &prime) in self.rows() {
            run_step(prime, row, 0, Step::Forward(f));
        }
    }

    pub fn multiply(&mut self, other: &Self) {
        self.each_row(other, |row, other, prime| {
            run_step(prime, row, 0, Step::Multiply(other))
        });
    }

    pub fn add(&mut self, other: &Self) {
        self.each_row(other, |row, other, prime| combine(row, 1, other, 1, prime));
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.reshape(other.len, other.modulus);
        self.each_row(other, |row, other, _| row.copy_from_slice(other));
    }

    pub fn unload(&mut self, start: usize, out: &mut [u32]) {
        let (modulus, mut rows) = (self.modulus, Vec::new());
        for (row, &prime) in self.rows() {
            run_step(prime, row, 0, Step::Inverse);
            let factor = correction(prime, row.len());
            let row = &mut row[start..][..out.len()];
            if prime == modulus {
                return combine(out, 0, row, factor, prime);
            }
            scale(row, factor, prime);
            rows.push(row);
        }
        recombine(&mut rows, modulus);
        out.copy_from_slice(rows[rows.len() - 1]);
    }
}

impl Drop for Transform {
    fn drop(&mut self) {
        if is_kept(room(&self.words))
            && let Ok(mut spare) = SPARE.lock()
        {
            let place = spare.partition_point(|words| room(words) < room(&self.words));
            spare.insert(place, std::mem::take(&mut self.words));
            if spare.len() > 4 {
                spare.remove(0);
            }
        }
    }
}
