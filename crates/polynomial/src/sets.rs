//! Set power series: a value for each bit mask, multiplied by subset convolution.

use crate::calculus::times_index;
use crate::ranks::{by_ranks, subsets};
use crate::terms::{add_multiple, powers, resized, reversed, sum_of_products, zeros};
use crate::{Residue, derivative, evaluate};

/// Series of up to this many bits go through all pairs of a set and a subset.
const DIRECT: usize = 6;

/// Subset convolution: `c[s]` is the sum of `a[t] * b[s ^ t]` over the subsets `t` of `s`.
///
/// Complexity: O(n² 2^n) for n bits. From 18 bits on it takes n / 16 words of memory a set.
///
/// # Panics
///
/// If the lengths differ or are no power of two. Past 6 bits, if the modulus is even.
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
    if bits > DIRECT {
        return by_ranks::<M, false>(a, b);
    }
    let term = |set| sum_of_products(subsets(set).map(|part| (a[part], b[set ^ part])));
    (0..len).map(term).collect()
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
    let (bits, mut g) = (bits(f), resized(&[M::new(1)], f.len()));
    assert!(
        f[0].val() == 0,
        "exp needs the constant term 0, not {}",
        f[0]
    );
    for bit in 0..bits {
        let (below, rest) = g.split_at_mut(1 << bit);
        rest[..1 << bit].copy_from_slice(&subset_convolution(with_top(f, bit), below));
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
    let (bits, mut g) = (bits(f), zeros(f.len()));
    assert!(
        f[0] == M::new(1),
        "log needs the constant term 1, not {}",
        f[0]
    );
    for bit in 0..bits {
        // The sets with this highest member are a quotient.
        let (top, below, quotient) = (with_top(f, bit), &f[..1 << bit], &mut g[1 << bit..2 << bit]);
        if bit > DIRECT {
            quotient.copy_from_slice(&by_ranks::<M, true>(top, below));
        } else {
            for set in 0..top.len() {
                let pairs = subsets(set)
                    .skip(1)
                    .map(|part| (quotient[part], below[set ^ part]));
                quotient[set] = top[set] - sum_of_products(pairs);
            }
        }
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
