//! Large products of residues: Strassen's method in Winograd's form, down to blocks whose sums stay
//! in registers.
//!
//! The factors are copied so that the quarters of a block follow one another at every level.
//! A sum of blocks is then a sum of slices.

use modint::Number;
use simd::{Kernel, MAX_LANES, Montgomery, Vector, Wide};
use std::cell::Cell;

/// The rows whose sums are in registers at once.
const HEIGHT: usize = 4;
const BAND: usize = 64;
/// A block is halved while that leaves its sides this long.
const LEAF: usize = 56;

/// [`product`](crate::product::product) for residues, in shapes that repay the copying.
pub(crate) fn residues<'a, T: Number, E: 'a>(
    [rows, depth, cols]: [usize; 3],
    left: impl Fn(usize) -> &'a [E],
    right: impl Fn(usize) -> &'a [E],
    value: impl Fn(&E) -> T,
    target: impl Fn(usize) -> &'a [Cell<T>],
    combine: impl Fn(T, T) -> T,
) {
    // A single level gains less than its memory costs.
    let halvings = (rows.min(depth).min(cols) / LEAF).checked_ilog2();
    let levels = halvings.filter(|&levels| levels > 1).unwrap_or(0);
    let lanes = simd::dispatch(Lanes);
    // Without halvings the rows go in bands, whose copies stay in the cache.
    let band = if levels == 0 { rows.min(BAND) } else { rows };
    let [h, d, w] = [(band, HEIGHT), (depth, 1), (cols, lanes)]
        .map(|(side, step)| side.div_ceil(1 << levels).next_multiple_of(step));
    let plan = Plan {
        levels,
        leaf: [h, d, w],
        modulus: T::characteristic(),
    };
    let [b_len, c_len, a_len] = [d * w, h * w, h * d].map(|len| len << (2 * levels));
    let spare_len = (b_len + a_len.max(c_len)) / 3 * levels.min(1) as usize + d * lanes;
    let mut words = huge_pages::zeroed_words(MAX_LANES + b_len + c_len + a_len + spare_len);
    let start = words.as_ptr().align_offset(4 * MAX_LANES).min(MAX_LANES);
    let (b, rest) = words[start..].split_at_mut(b_len);
    let (c, rest) = rest.split_at_mut(c_len);
    let (a, spare) = rest.split_at_mut(a_len);
    let copy = |words: &mut [u32], entries: &[E]| {
        (words.iter_mut().zip(entries)).for_each(|(word, x)| *word = value(x).to_u32());
    };
    // A leaf of the right factor lies in strips, a vector wide.
    plan.each_run([depth, cols], [d, w], |k, j, leaf, row, len| {
        for (strip, entries) in right(k)[j..j + len].chunks(lanes).enumerate() {
            let words = &mut b[leaf + (strip * d + row) * lanes..];
            // With its length known, the copy is one instruction and not a call.
            match entries.len() {
                8 => copy(&mut words[..8], &entries[..8]),
                16 => copy(&mut words[..16], &entries[..16]),
                _ => copy(words, entries),
            }
        }
    });
    if plan.modulus % 2 == 1 {
        simd::scale(
            b,
            ((1 << 32) % u64::from(plan.modulus)) as u32,
            plan.modulus,
        );
    }
    for top in (0..rows).step_by(band) {
        let rows = band.min(rows - top);
        plan.each_run([rows, depth], [h, d], |i, j, leaf, row, len| {
            copy(&mut a[leaf + row * d..], &left(top + i)[j..j + len]);
        });
        // The last band may be shorter.
        let used = if levels == 0 {
            rows.next_multiple_of(HEIGHT) * d
        } else {
            a_len
        };
        simd::dispatch(Multiply(plan, &a[..used], b, c, spare));
        simd::accelerated(
            #[inline(always)]
            || {
                plan.each_run(
                    [rows, cols],
                    [h, w],
                    #[inline(always)]
                    |i, j, leaf, row, len| {
                        let entries = &target(top + i)[j..j + len];
                        for (x, &word) in entries.iter().zip(&c[leaf + row * w..]) {
                            // The bound holds anyway, and tells the compiler that it need not divide.
                            let word = word.min(T::characteristic() - 1);
                            x.set(combine(x.get(), T::from_int(word)));
                        }
                    },
                )
            },
        );
    }
}

struct Lanes;

impl Kernel for Lanes {
    type Output = usize;

    fn run<V: Vector>(self) -> usize {
        V::LANES
    }
}

#[derive(Clone, Copy)]
struct Plan {
    levels: u32,
    /// The rows, depth and columns of the products that are left after that many halvings.
    leaf: [usize; 3],
    modulus: u32,
}

impl Plan {
    /// Calls `visit(i, j, leaf, row, len)` for each part of a row that lies in one leaf: where it
    /// starts in the matrix, where the leaf starts in the copy, its row there, and its length.
    #[inline(always)]
    fn each_run(
        self,
        [rows, cols]: [usize; 2],
        [height, width]: [usize; 2],
        mut visit: impl FnMut(usize, usize, usize, usize, usize),
    ) {
        let spread = |x: usize| (0..self.levels).fold(0, |sum, bit| sum | (x & 1 << bit) << bit);
        for (down, top) in (0..rows).step_by(height).enumerate() {
            for (across, j) in (0..cols).step_by(width).enumerate() {
                let leaf = (2 * spread(down) + spread(across)) * height * width;
                for row in 0..height.min(rows - top) {
                    visit(top + row, j, leaf, row, width.min(cols - j));
                }
            }
        }
    }

    /// `c = a b`, with a third of their sizes and a strip to `spare`.
    fn by_quarters<V: Vector>(self, a: &[u32], b: &[u32], c: &mut [u32], spare: &mut [u32]) {
        V::outlined(
            #[inline(always)]
            move || {
                let Some(levels) = self.levels.checked_sub(1) else {
                    return self.in_registers::<V>(a, b, c, spare);
                };
                let (m, half) = (self.modulus, Self { levels, ..self });
                let add = move |x: u32, y: u32| (x + y).min((x + y).wrapping_sub(m));
                let sub = move |x: u32, y: u32| x.wrapping_sub(y).min((x + m).wrapping_sub(y));
                let (a_len, b_len, c_len) = (a.len() / 4, b.len() / 4, c.len() / 4);
                let [a11, a12, a21, a22] = [0, 1, 2, 3].map(|i| &a[i * a_len..][..a_len]);
                let [b11, b12, b21, b22] = [0, 1, 2, 3].map(|i| &b[i * b_len..][..b_len]);
                let (upper, lower) = c.split_at_mut(2 * c_len);
                let ((c11, c12), (c21, c22)) =
                    (upper.split_at_mut(c_len), lower.split_at_mut(c_len));
                let (y, spare) = spare.split_at_mut(b_len);
                let (both, spare) = spare.split_at_mut(a_len.max(c_len));
                let mut times =
                    |a: &[u32], b: &[u32], c: &mut [u32]| half.by_quarters::<V>(a, b, c, spare);

                let x = &mut both[..a_len];
                assign(x, a11, a21, sub);
                assign(y, b22, b12, sub);
                times(x, y, c21);
                assign(x, a21, a22, add);
                assign(y, b12, b11, sub);
                times(x, y, c22);
                update(x, a11, sub);
                update(y, b22, |y, b| sub(b, y));
                times(x, y, c12);
                update(x, a12, |x, a| sub(a, x));
                times(x, b22, c11);
                let corner = &mut both[..c_len];
                times(a11, b11, corner);
                let (uppers, lowers) = (c11.iter().zip(&mut *c12), c21.iter_mut().zip(c22));
                for (((&c11, c12), (c21, c22)), &corner) in uppers.zip(lowers).zip(&*corner) {
                    let shared = add(corner, *c12);
                    *c21 = add(*c21, shared);
                    *c12 = add(add(shared, *c22), c11);
                    *c22 = add(*c22, *c21);
                }
                update(y, b21, sub);
                times(a22, y, c11);
                update(c21, c11, sub);
                times(a12, b21, c11);
                update(c11, corner, add);
            },
        )
    }

    /// `c = a b` for a leaf. With an odd modulus, that is divided by 2^32.
    #[inline(always)]
    fn in_registers<V: Vector>(self, a: &[u32], b: &[u32], c: &mut [u32], odd: &mut [u32]) {
        let ([_, depth, cols], m) = (self.leaf, self.modulus);
        let field = Montgomery::<V>::new((m - 1) | 1);
        // Sums stay below `bound` × 2^32, which leaves room for `terms` more products.
        let bound = if m <= 1 << 30 { 2 * m } else { m };
        let terms = ((u64::from(bound / m) << 32) / u64::from(m)).min(1 << 20) as usize;
        for (j, even) in (0..)
            .step_by(V::LANES)
            .zip(b.chunks_exact(depth * V::LANES))
        {
            for (odd, even) in odd
                .chunks_exact_mut(V::LANES)
                .zip(even.chunks_exact(V::LANES))
            {
                V::load(even).odd_lanes().store(odd);
            }
            let strip = [even, &odd[..even.len()]];
            for (a, c) in (a.chunks_exact(HEIGHT * depth)).zip(c.chunks_exact_mut(HEIGHT * cols)) {
                let rows: [_; HEIGHT] = std::array::from_fn(|i| &a[i * depth..][..depth]);
                let (mut sums, mut k) = ([Wide::<V>::zero(); HEIGHT], 0);
                // Most moduli allow eight terms at a time, and that loop is unrolled.
                while terms >= 8 && k + 8 <= depth {
                    add_terms(&mut sums, rows, strip, k, 8, bound);
                    k += 8;
                }
                while k < depth {
                    let count = terms.min(depth - k);
                    add_terms(&mut sums, rows, strip, k, count, bound);
                    k += count;
                }
                for (i, sum) in sums.into_iter().enumerate() {
                    let entries = &mut c[i * cols + j..][..V::LANES];
                    if m % 2 == 1 {
                        field.reduce(sum.shrink(m)).store(entries);
                    } else {
                        let mut wide = [0; MAX_LANES];
                        sum.store_numbers(&mut wide);
                        for (entry, sum) in entries.iter_mut().zip(wide) {
                            *entry = (sum % u64::from(m)) as u32;
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn add_terms<V: Vector>(
    sums: &mut [Wide<V>; HEIGHT],
    rows: [&[u32]; HEIGHT],
    [even, odd]: [&[u32]; 2],
    start: usize,
    count: usize,
    bound: u32,
) {
    let words = start * V::LANES..(start + count) * V::LANES;
    let (even, odd) = (&even[words.clone()], &odd[words]);
    let [r0, r1, r2, r3] = rows;
    let part = start..start + count;
    let rows = [
        &r0[part.clone()],
        &r1[part.clone()],
        &r2[part.clone()],
        &r3[part],
    ];
    for k in 0..count {
        let even = V::load(&even[k * V::LANES..]);
        let odd = V::load(&odd[k * V::LANES..]);
        for (sum, row) in sums.iter_mut().zip(rows) {
            let a = V::splat(row[k]);
            sum.even = sum.even.add_pairs(a.mul_even(even));
            sum.odd = sum.odd.add_pairs(a.mul_even(odd));
        }
    }
    for sum in sums {
        *sum = sum.shrink(bound);
    }
}

#[inline(always)]
fn assign(target: &mut [u32], a: &[u32], b: &[u32], operation: impl Fn(u32, u32) -> u32) {
    for ((x, &a), &b) in target.iter_mut().zip(a).zip(b) {
        *x = operation(a, b);
    }
}

#[inline(always)]
fn update(target: &mut [u32], other: &[u32], operation: impl Fn(u32, u32) -> u32) {
    for (x, &y) in target.iter_mut().zip(other) {
        *x = operation(*x, y);
    }
}

/// The factors, their product and spare room, as [`Plan::by_quarters`] takes them.
struct Multiply<'a>(Plan, &'a [u32], &'a [u32], &'a mut [u32], &'a mut [u32]);

impl Kernel for Multiply<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(plan, a, b, c, spare) = self;
        plan.by_quarters::<V>(a, b, c, spare);
    }
}
