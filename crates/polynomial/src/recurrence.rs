//! Linear recurrences: finding one, and its far terms.

use crate::Residue;
use crate::division::{div, schoolbook};
use crate::halving::halve;
use crate::terms::{
    add_multiple, alternate, head, middle_product, multiply, resized, reversed, term, zeros,
};
use convolution::Spectrum;

/// Guesses a linear recurrence from the first terms of a sequence.
///
/// It gives the shortest `c` with `a[i] = c[0] a[i-1] + c[1] a[i-2] + …` for all `i >= c.len()`.
/// The modulus must be prime. `2 d` terms determine a recurrence of order `d`.
///
/// Complexity: O(n d).
///
/// # Panics
///
/// Modulo a composite number, if it meets a value with no inverse.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let a = [0, 1, 1, 2, 3, 5].map(Mint::new);
/// let c = polynomial::berlekamp_massey(&a);
/// assert_eq!(polynomial::kth_term(&a, &c, 10).val(), 55);
/// ```
#[doc(alias("Berlekamp-Massey", "BM", "find linear recurrence", "LFSR"))]
pub fn berlekamp_massey<M: Residue>(a: &[M]) -> Vec<M> {
    // `current` annihilates the terms so far. `previous` did until `gap` terms ago, when it last
    // had to grow, and missed by 1 / `inverse_miss`.
    let (mut current, mut previous) = (vec![M::new(1)], vec![M::new(1)]);
    let (mut gap, mut inverse_miss) = (0, M::new(1));
    let backwards = reversed(a);
    for i in 0..a.len() {
        gap += 1;
        let miss = modint::dot(&current, &backwards[a.len() - 1 - i..][..current.len()]);
        if miss.val() == 0 {
            continue;
        }
        let outgrown = (current.len() < previous.len() + gap).then(|| current.clone());
        current.resize(current.len().max(previous.len() + gap), M::raw(0));
        add_multiple(&mut current[gap..], &previous, -miss * inverse_miss);
        if let Some(outgrown) = outgrown {
            (previous, gap, inverse_miss) = (outgrown, 0, miss.inv());
        }
    }
    current[1..].iter().map(|&c| -c).collect()
}

/// The k-th term of a linear recurrence.
///
/// The sequence starts with `initial`, and goes on by `a[i] = c[0] a[i-1] + c[1] a[i-2] + …`.
///
/// Complexity: O(d log d log k), for d = `c.len()`.
///
/// # Panics
///
/// If `initial` is shorter than `c`.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let fibonacci = polynomial::kth_term(&[0, 1].map(Mint::new), &[1, 1].map(Mint::new), 10);
/// assert_eq!(fibonacci.val(), 55);
/// ```
#[doc(alias("Kitamasa", "Bostan-Mori", "Fiduccia", "nth term", "linear recurrence"))]
pub fn kth_term<M: Residue>(initial: &[M], c: &[M], k: u64) -> M {
    let (skipped, numerator, denominator) = generating_function(initial, c);
    if k < initial.len() as u64 {
        return initial[k as usize];
    }
    kth_coefficient(&numerator, &denominator, k - skipped as u64)
}

/// Consecutive terms of a linear recurrence: `count` of them, from the k-th on.
///
/// The sequence is that of [`kth_term`].
///
/// Complexity: O(d log d log k + count log count), for d = `c.len()`.
///
/// # Panics
///
/// If `initial` is shorter than `c`.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let terms = polynomial::consecutive_terms(&[0, 1].map(Mint::new), &[1, 1].map(Mint::new), 10, 3);
/// assert_eq!(terms, [55, 89, 144].map(Mint::new));
/// ```
#[doc(alias("range of a linear recurrence", "slice of a rational series"))]
pub fn consecutive_terms<M: Residue>(initial: &[M], c: &[M], k: u64, count: usize) -> Vec<M> {
    let (skipped, p, q) = generating_function(initial, c);
    let mut terms = head(&initial[k.min(skipped as u64) as usize..skipped], count).to_vec();
    if !c.is_empty() && terms.len() < count {
        let window = inverse_window(
            &q,
            k.saturating_sub(skipped as u64),
            &mut [0; 4].map(Spectrum::new),
        );
        let len = count - terms.len() + c.len() - 1;
        terms.extend(middle_product(
            &div(&multiply(&window, &q, c.len()), &q, len),
            &p,
        ));
    }
    terms.resize(count, M::raw(0));
    terms
}

/// The `q.len() - 1` terms of `1 / q` that end with that of `x^k`. The constant term of `q` is 1.
fn inverse_window<M: Residue>(q: &[M], k: u64, work: &mut [Spectrum<M>; 4]) -> Vec<M> {
    let order = q.len() - 1;
    if k == 0 {
        return reversed(&resized(&[M::new(1)], order));
    }
    // 1 / q(x) is q(-x) over an even polynomial. Its terms past x^k do not matter.
    let q = head(q, usize::try_from(k).unwrap_or(!0).saturating_add(1));
    let even = resized(&halve(&[], q, 0, work).1, order + 1);
    let window = inverse_window(&even, k / 2, work);
    // The terms of each parity take those of `q` of one parity.
    let (size, [whole, part, ..]) = (order.next_power_of_two().max(16), work);
    let mut result = zeros(order);
    whole.load(&window, size);
    for parity in 0..2 {
        let last = usize::from(k % 2 != parity as u64);
        let mut terms = zeros((order + 1 - last) / 2);
        let start = order - terms.len() - (last & parity);
        part.load(&alternate(q, parity, 0), size)
            .multiply(whole)
            .unload(start, &mut terms);
        for (pair, &x) in result[..order - last]
            .rchunks_mut(2)
            .zip(terms.iter().rev())
        {
            pair[pair.len() - 1] = if parity == 0 { x } else { -x };
        }
    }
    result
}

/// How many initial terms the recurrence never reads, and the rest as a numerator and a denominator.
fn generating_function<M: Residue>(initial: &[M], c: &[M]) -> (usize, Vec<M>, Vec<M>) {
    let order = c.len();
    assert!(
        initial.len() >= order,
        "{} initial terms for order {order}",
        initial.len()
    );
    let skipped = initial.len() - order;
    let denominator: Vec<_> = [M::new(1)]
        .into_iter()
        .chain(c.iter().map(|&c| -c))
        .collect();
    let numerator = multiply(&initial[skipped..], &denominator, order);
    (skipped, numerator, denominator)
}

/// The k-th term of a ratio of polynomials: the coefficient of `x^k` in `p / q`.
///
/// Complexity: O(n log n log k).
///
/// # Panics
///
/// If the constant term of `q` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let power = polynomial::kth_coefficient(&[Mint::new(1)], &[1, -2].map(Mint::new), 1 << 40);
/// assert_eq!(power, Mint::new(2).pow(1 << 40));
/// ```
#[doc(alias("Bostan-Mori", "rational generating function"))]
pub fn kth_coefficient<M: Residue>(p: &[M], q: &[M], mut k: u64) -> M {
    let inverse = schoolbook(&[M::new(1)], q, 1)[0];
    let [mut p, mut q] = [p, q].map(|f| Vec::from_iter(f.iter().map(|&x| x * inverse)));
    let mut work = None;
    while k > 0 && !p.is_empty() {
        // Times q(-x), the denominator is even, and only the numerator's terms like k matter.
        let (parity, needed) = (
            (k % 2) as usize,
            usize::try_from(k).unwrap_or(!0).saturating_add(1),
        );
        let (top, bottom) = (head(&p, needed), head(&q, needed));
        (p, q) = if bottom.len() <= 16 {
            (
                halve_short(top, bottom, parity),
                halve_short(bottom, bottom, 0),
            )
        } else {
            halve(
                top,
                bottom,
                parity,
                work.get_or_insert_with(|| [0; 4].map(Spectrum::new)),
            )
        };
        k /= 2;
    }
    term(&p, 0)
}

/// The terms of `p(x) q(-x)` of one parity, by the schoolbook method.
fn halve_short<M: Residue>(p: &[M], q: &[M], parity: usize) -> Vec<M> {
    let mut result = zeros((p.len() + q.len() - parity) / 2);
    for (j, &y) in q.iter().enumerate() {
        let (first, y) = ((j + parity) % 2, if j % 2 == 0 { y } else { -y });
        for (sum, pair) in result[(first + j) / 2..]
            .iter_mut()
            .zip(p[first..].chunks(2))
        {
            *sum += pair[0] * y;
        }
    }
    result
}
