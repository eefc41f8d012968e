//! The whole table at once, in vector lanes. Only `Binomial::precomputed` brings this into a bundle.

use crate::Binomial;
use crate::table::Table;
use modint::Integer;
use simd::{Kernel, MAX_LANES, Montgomery, Residue, Vector, from_words, zeroed_words};

/// A block of the table is cut into this many segments, one to a lane: enough to hide the
/// latency of a vector multiplication.
const SEGMENTS: usize = 64;
/// The longest segment. It is no power of two, so the segments use different cache sets.
const SEGMENT: usize = 65 * MAX_LANES;

impl<M: Residue> Binomial<M> {
    /// A table that already reaches `n`. Past about 10^6 this is several times faster than growing
    /// on demand, for about 7 KB more in a bundle. It still grows if asked for more.
    ///
    /// Complexity: O(n).
    #[doc(alias = "with_capacity")]
    pub fn precomputed(n: impl Integer) -> Self {
        let n = n.to_i64().clamp(0, M::modulus().into()) as usize;
        let mut table = Table::<M>::default();
        table.sync();
        let len = table.clip(n + 1);
        // Three units or more make the modulus odd, as Montgomery's method needs.
        if len > SEGMENTS * MAX_LANES {
            let (mut fact, mut inv) = (zeroed_words(len), zeroed_words(len));
            let (mut done, mut factorial) = (0, M::raw(1));
            while let segment @ 1.. = (len - 1 - done) / SEGMENTS / MAX_LANES * MAX_LANES {
                let block = done..done + SEGMENTS * segment.min(SEGMENT);
                let tables = [&mut fact[block.clone()], &mut inv[block.clone()]];
                factorial = simd::dispatch(Block {
                    first: done,
                    factorial,
                    tables,
                });
                done = block.end;
            }
            fact.truncate(done);
            inv.truncate(done);
            (table.fact, table.inv) = (from_words(fact), from_words(inv));
        }
        table.grow(n, 0);
        Self(table.into())
    }
}

/// Fills the factorials and their inverses from `first` on, given `first!`, and returns the next.
struct Block<'a, M> {
    first: usize,
    factorial: M,
    tables: [&'a mut [u32]; 2],
}

impl<M: Residue> Kernel for Block<'_, M> {
    type Output = M;

    #[inline(always)]
    fn run<V: Vector>(self) -> M {
        let Self {
            first,
            mut factorial,
            tables: [fact, inv],
        } = self;
        let len = fact.len() / SEGMENTS;
        let radix = M::new(1_u64 << 32);
        let chains = |step: M, offset| Chains {
            values: [1; SEGMENTS],
            factors: std::array::from_fn(|i| (M::new(first + i * len + offset) * radix).val()),
            step: step.val(),
        };
        let (mut totals, mut up, mut down) =
            (chains(radix, 1), chains(radix, 1), chains(-radix, len));
        let field = Montgomery::<V>::new(M::modulus());
        for _ in 0..len {
            totals.advance(field);
        }
        for (start, &total) in up.values.iter_mut().zip(&totals.values) {
            *start = factorial.val();
            factorial *= M::raw(total);
        }
        let mut inverse = factorial.inv();
        for (end, &total) in down.values.iter_mut().zip(&totals.values).rev() {
            *end = inverse.val();
            inverse *= M::raw(total);
        }
        let mut rows = [[0; SEGMENTS]; MAX_LANES];
        for done in (0..len).step_by(V::LANES) {
            for row in &mut rows[..V::LANES] {
                *row = up.values;
                up.advance(field);
            }
            scatter::<V>(&rows, &mut fact[done..], len);
            for row in rows[..V::LANES].iter_mut().rev() {
                down.advance(field);
                *row = down.values;
            }
            scatter::<V>(&rows, &mut inv[len - V::LANES - done..], len);
        }
        factorial
    }
}

/// For each segment, a running product of consecutive integers, which are kept times 2^32.
struct Chains {
    values: [u32; SEGMENTS],
    factors: [u32; SEGMENTS],
    step: u32,
}

impl Chains {
    #[inline(always)]
    fn advance<V: Vector>(&mut self, field: Montgomery<V>) {
        let values = self.values.chunks_exact_mut(V::LANES);
        for (values, factors) in values.zip(self.factors.chunks_exact_mut(V::LANES)) {
            let factor = V::load(factors);
            field.mul(V::load(values), factor).store(values);
            field.add(factor, V::splat(self.step)).store(factors);
        }
    }
}

/// Writes column `i` of the first `LANES` rows to `table[i * stride..]`.
#[inline(always)]
fn scatter<V: Vector>(rows: &[[u32; SEGMENTS]; MAX_LANES], table: &mut [u32], stride: usize) {
    for first in (0..SEGMENTS).step_by(V::LANES) {
        let mut square = [V::splat(0); MAX_LANES];
        for i in 0..V::LANES {
            square[i] = V::load(&rows[i][first..]);
        }
        // Perfect shuffles, as many as a lane's index has bits, transpose a square.
        for _ in 0..V::LANES.ilog2() {
            let old = square;
            for i in 0..V::LANES / 2 {
                [square[2 * i], square[2 * i + 1]] = old[i].interleave(old[i + V::LANES / 2]);
            }
        }
        for (i, column) in square[..V::LANES].iter().enumerate() {
            column.store(&mut table[(first + i) * stride..]);
        }
    }
}
