//! Set power series: a value for each bit mask, multiplied by subset convolution.

use crate::calculus::times_index;
use crate::multivariate::points_for_zero;
use crate::terms::{add_multiple, powers, reversed, scale, sum_of_products, zeros};
use crate::{Residue, derivative, evaluate};
use convolution::{subset_mobius, subset_zeta};
use std::iter::successors;

/// Subset convolution: `c[s]` is the sum of `a[t] * b[s ^ t]` over the subsets `t` of `s`.
///
/// Complexity: O(n² 2^n) time and O(2^n) memory, for n bits.
///
/// # Panics
///
/// If the lengths differ or are no power of two. Past 8 bits, if one of `1..=n - 2` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let a = [1, 2, 3, 4].map(Mint::new);
/// assert_eq!(polynomial::subset_convolution(&a, &a), [1, 4, 6, 20].map(Mint::new));
/// ```
#[doc(alias(
    "disjoint union convolution",
    "set power series product",
    "ranked zeta"
))]
pub fn subset_convolution<M: Residue>(a: &[M], b: &[M]) -> Vec<M> {
    let (len, bits) = (a.len(), bits(a));
    assert!(len == b.len(), "lengths {len} and {} differ", b.len());
    if bits <= 8 {
        let term = |set| sum_of_products(subsets(set).map(|part| (a[part], b[set ^ part])));
        return (0..len).map(term).collect();
    }
    // Weighted by size, an OR convolution counts each pair `u^overlap` times. So no ranks are stored.
    // The top three bits are cheaper to pair up directly, and leave fewer overlaps.
    let (part, [mut result, mut x, mut y]) = (len / 8, [len; 3].map(zeros::<M>));
    let (mut product, mut weights) = (zeros(part), SizeWeights::new(part));
    for (u, factor) in points_for_zero::<M>(bits - 2) {
        weights.set(M::new(1), u);
        for (weighted, f) in [(&mut x, a), (&mut y, b)] {
            for (weighted, f) in weighted.chunks_mut(part).zip(f.chunks(part)) {
                weights.apply::<false>(weighted, f);
                subset_zeta(weighted);
            }
        }
        weights.set(factor * M::new(RADIX).pow(4), u.inv());
        for (top, result) in result.chunks_mut(part).enumerate() {
            let pair = |own: usize| [&x[own * part..][..part], &y[(top ^ own) * part..][..part]];
            add_products::<M, false>(&mut product, &Vec::from_iter(subsets(top).map(pair)));
            subset_mobius(&mut product);
            weights.apply::<true>(result, &product);
        }
    }
    result
}

/// The exponential of a set power series: for each set, the sum over its partitions of the product
/// of `f` at the parts.
///
/// Complexity: O(n² 2^n), for n bits.
///
/// # Panics
///
/// If `f[0]` is not 0, and as [`subset_convolution`] does.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// assert_eq!(polynomial::set_exp(&[0, 2, 3, 4].map(Mint::new)), [1, 2, 3, 10].map(Mint::new));
/// ```
#[doc(alias("exp of set power series", "subset exp", "SPS exp"))]
pub fn set_exp<M: Residue>(f: &[M]) -> Vec<M> {
    let (bits, mut g) = (bits(f), vec![M::new(1)]);
    assert!(
        f[0].val() == 0,
        "exp needs the constant term 0, not {}",
        f[0]
    );
    for bit in 0..bits {
        g.extend(subset_convolution(with_top(f, bit), &g));
    }
    g
}

/// The logarithm of a set power series, which undoes [`set_exp`].
///
/// From the number of graphs on each set of vertices, it gives that of the connected ones.
///
/// Complexity: O(n² 2^n), for n bits.
///
/// # Panics
///
/// If `f[0]` is not 1, and as [`subset_convolution`] does.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// assert_eq!(polynomial::set_log(&[1, 2, 3, 10].map(Mint::new)), [0, 2, 3, 4].map(Mint::new));
/// ```
#[doc(alias(
    "log of set power series",
    "subset log",
    "SPS log",
    "count connected subgraphs"
))]
pub fn set_log<M: Residue>(f: &[M]) -> Vec<M> {
    let (bits, mut g, mut inverse) = (bits(f), vec![M::raw(0)], vec![M::new(1)]);
    assert!(
        f[0] == M::new(1),
        "log needs the constant term 1, not {}",
        f[0]
    );
    for bit in 0..bits {
        let high = subset_convolution(with_top(f, bit), &inverse);
        if bit + 1 < bits {
            inverse.extend(subset_convolution(&high, &inverse).into_iter().map(|x| -x));
        }
        g.extend(high);
    }
    g
}

/// A polynomial of a set power series: the sum of `f[k] g^k` under subset convolution.
///
/// Complexity: O(n² 2^n + n m), for n bits and m terms in `f`.
///
/// # Panics
///
/// As [`subset_convolution`] does.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let square = polynomial::set_compose(&[0, 0, 1].map(Mint::new), &[1, 2, 3, 4].map(Mint::new));
/// assert_eq!(square, [1, 4, 6, 20].map(Mint::new));
/// ```
#[doc(alias("polynomial composite set power series", "SPS composition"))]
pub fn set_compose<M: Residue>(f: &[M], g: &[M]) -> Vec<M> {
    // Row d is the d-th derivative of f at g, on the bits so far. The chain rule adds a bit.
    let (bits, mut f, mut rows) = (bits(g), f.to_vec(), Vec::new());
    for _ in 0..=bits {
        rows.push(vec![evaluate(&f, g[0])]);
        f = derivative(&f);
    }
    for bit in 0..bits {
        for d in 0..bits - bit {
            let high = subset_convolution(with_top(g, bit), &rows[d + 1]);
            rows[d].extend(high);
        }
        rows.pop();
    }
    rows.swap_remove(0)
}

/// Power projection of a set power series: for `k` in `0..count`, the sum of `weights[s] g^k[s]`.
///
/// With a weight on the full set alone, it counts the splits into `k` ordered parts, such as colours.
///
/// Complexity: O(n² 2^n + n count), for n bits.
///
/// # Panics
///
/// As [`subset_convolution`] does.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// // The colourings of an edge, from its independent sets.
/// let (independent, full) = ([1, 1, 1, 0].map(Mint::new), [0, 0, 0, 1].map(Mint::new));
/// assert_eq!(polynomial::set_power_projection(&independent, &full, 4), [0, 0, 2, 6].map(Mint::new));
/// ```
#[doc(alias("SPS power projection", "count colourings for every k"))]
pub fn set_power_projection<M: Residue>(g: &[M], weights: &[M], count: usize) -> Vec<M> {
    assert!(
        g.len() == weights.len(),
        "lengths {} and {} differ",
        g.len(),
        weights.len()
    );
    // The steps of `set_compose`, transposed. The rows are indexed by complements.
    let mut rows = vec![reversed(weights)];
    for bit in (0..bits(g)).rev() {
        let mut carried = zeros(1 << bit);
        for row in &mut rows {
            add_multiple(&mut carried, &row[1 << bit..], M::new(1));
            let next = subset_convolution(with_top(g, bit), &row[..1 << bit]);
            *row = std::mem::replace(&mut carried, next);
        }
        rows.push(carried);
    }
    // Row d weighs the d-th derivative of x^k at g[0].
    let (mut result, mut derivatives) = (zeros(count), powers(g[0], count));
    for row in rows {
        add_multiple(&mut result, &derivatives, row[0]);
        derivatives.insert(0, M::raw(0));
        derivatives.pop();
        times_index(&mut derivatives, 0);
    }
    result
}

fn bits<M>(f: &[M]) -> usize {
    assert!(
        f.len().is_power_of_two(),
        "length {} is not a power of two",
        f.len()
    );
    f.len().ilog2() as usize
}

/// The values at the sets whose highest member is `bit`.
fn with_top<M>(f: &[M], bit: usize) -> &[M] {
    &f[1 << bit..2 << bit]
}

fn subsets(set: usize) -> impl Iterator<Item = usize> {
    successors(Some(set), move |part| Some(part.checked_sub(1)? & set))
}

/// What [`add_products`] divides by.
const RADIX: u64 = if cfg!(lean_kernels) { 1 } else { 1 << 32 };

/// Writes the sums of the pairs' term-wise products, over [`RADIX`], to `out`, or adds them if `ADD`.
fn add_products<M: Residue, const ADD: bool>(out: &mut [M], pairs: &[[&[M]; 2]]) {
    #[cfg(not(lean_kernels))]
    crate::lanes::add_products::<M, ADD>(out, pairs);
    #[cfg(lean_kernels)]
    for (i, x) in out.iter_mut().enumerate() {
        let sum = sum_of_products(pairs.iter().map(|[f, g]| (f[i], g[i])));
        *x = if ADD { *x + sum } else { sum };
    }
}

/// A weight for each size of a set. Row `k` is for a piece whose higher bits have `k` ones.
struct SizeWeights<M> {
    rows: Vec<M>,
    piece: usize,
}

impl<M: Residue> SizeWeights<M> {
    /// For `len` sets, at least 64.
    fn new(len: usize) -> Self {
        let piece = (len / 16).clamp(64, 512);
        Self {
            rows: zeros(piece * ((len / piece).ilog2() as usize + 1)),
            piece,
        }
    }

    /// The weights become `first u^size`. Each bit doubles the first row, and then adds a row.
    fn set(&mut self, first: M, u: M) {
        self.rows[0] = first;
        let mut known = 1;
        while known < self.rows.len() {
            let count = known.min(self.piece);
            self.rows.copy_within(known - count..known, known);
            scale(&mut self.rows[known..][..count], u);
            known += count;
        }
    }

    fn apply<const ADD: bool>(&self, out: &mut [M], f: &[M]) {
        for (high, (out, f)) in out
            .chunks_mut(self.piece)
            .zip(f.chunks(self.piece))
            .enumerate()
        {
            let row = &self.rows[high.count_ones() as usize * self.piece..];
            add_products::<M, ADD>(out, &[[f, row]]);
        }
    }
}
