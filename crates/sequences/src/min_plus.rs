use crate::{first_true, monotone_minima};

/// The (min, +) convolution: `c[k]` is the least `a[i] + b[j]` with `i + j = k`.
///
/// It looks at the shapes of `a` and `b` and picks the method. If either is empty, so is the result.
///
/// Complexity: O(n + m) if both are convex, O((n + m) log(n + m)) if one is convex or concave, and
/// O(nm) otherwise.
///
/// # Panics
///
/// If a value is 2^62 or more in magnitude. For "impossible", take `i64::MAX / 4`.
///
/// ```
/// assert_eq!(sequences::min_plus_convolution(&[0, 1, 4], &[5, 0, 7]), [5, 0, 1, 4, 11]);
/// ```
#[doc(alias(
    "min plus convolution",
    "tropical convolution",
    "minkowski sum of convex sequences",
    "infimal convolution"
))]
#[inline]
#[track_caller]
pub fn min_plus_convolution(a: &[i64], b: &[i64]) -> Vec<i64> {
    if let Some(value) = a.iter().chain(b).find(|x| x.unsigned_abs() >= 1 << 62) {
        panic!("{value} is too large to add");
    }
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let convex = |a: &[i64]| a.windows(3).all(|w| w[1] - w[0] <= w[2] - w[1]);
    let concave = |a: &[i64]| a.windows(3).all(|w| w[1] - w[0] >= w[2] - w[1]);
    match (convex(a), convex(b)) {
        (true, true) => merge_slopes(a, b),
        (true, false) => with_convex(a, b),
        (false, true) => with_convex(b, a),
        _ if concave(a) => with_concave(a, b),
        _ if concave(b) => with_concave(b, a),
        _ => all_pairs(a, b),
    }
}

/// The (max, +) convolution: `c[k]` is the greatest `a[i] + b[j]` with `i + j = k`, as in knapsacks.
///
/// Complexity: O(n + m) if both are concave, O((n + m) log(n + m)) if one is concave or convex, and
/// O(nm) otherwise.
///
/// # Panics
///
/// If a value is 2^62 or more in magnitude. For "impossible", take `i64::MIN / 4`.
#[doc(alias("max plus convolution", "merge knapsacks", "concave knapsack"))]
#[inline]
#[track_caller]
pub fn max_plus_convolution(a: &[i64], b: &[i64]) -> Vec<i64> {
    let negated = |a: &[i64]| Vec::from_iter(a.iter().map(|x| x.saturating_neg()));
    negated(&min_plus_convolution(&negated(a), &negated(b)))
}

#[inline]
fn all_pairs(a: &[i64], b: &[i64]) -> Vec<i64> {
    let mut least = vec![i64::MAX; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        for (least, y) in least[i..].iter_mut().zip(b) {
            *least = (x + y).min(*least);
        }
    }
    least
}

#[inline]
fn merge_slopes(a: &[i64], b: &[i64]) -> Vec<i64> {
    let slope = |a: &[i64], i: usize| a.get(i + 1).map_or(i64::MAX, |next| next - a[i]);
    let mut i = 0;
    Vec::from_iter((0..a.len() + b.len() - 1).map(|k| {
        let sum = a[i] + b[k - i];
        i += usize::from(slope(a, i) < slope(b, k - i));
        sum
    }))
}

#[inline]
fn with_convex(convex: &[i64], other: &[i64]) -> Vec<i64> {
    // Each row's minimum is a real sum, so it never lies among the columns that are out of reach.
    let sum = |k: usize, j: usize| {
        convex
            .get(k.wrapping_sub(j))
            .map_or(i64::MAX, |x| x + other[j])
    };
    let best = monotone_minima(convex.len() + other.len() - 1, other.len(), sum);
    Vec::from_iter(best.into_iter().enumerate().map(|(k, j)| sum(k, j)))
}

#[inline]
fn with_concave(concave: &[i64], other: &[i64]) -> Vec<i64> {
    let len = concave.len();
    let mut least = vec![i64::MAX; len + other.len() - 1];
    let reversed = |a: &[i64]| Vec::from_iter(a.iter().rev().copied());
    let mirrored = reversed(concave);
    for (index, block) in other.chunks(len).enumerate() {
        let least = &mut least[index * len..][..len + block.len() - 1];
        lower_head(concave, block, least.iter_mut());
        lower_head(&mirrored, &reversed(block), least.iter_mut().rev());
    }
    least
}

/// Lowers `least` to the first `concave.len()` terms of the convolution.
fn lower_head<'a>(concave: &[i64], block: &[i64], least: impl Iterator<Item = &'a mut i64>) {
    let sum = |j: usize, k: usize| block[j] + concave[k - j];
    // A later column wins at first if at all. Each here is the best up to the last term given.
    let mut stack: Vec<(usize, usize)> = Vec::new();
    for (k, least) in least.take(concave.len()).enumerate() {
        stack.pop_if(|top| top.1 < k);
        if k < block.len() {
            while stack
                .pop_if(|&mut (j, last)| sum(k, last) <= sum(j, last))
                .is_some()
            {}
            match stack.last() {
                None => stack.push((k, concave.len() - 1)),
                Some(&(j, last)) if sum(k, k) < sum(j, k) => {
                    let lost = first_true(k + 1..last, |term| sum(k, term) >= sum(j, term));
                    stack.push((k, lost.unwrap_or(last) - 1));
                }
                Some(_) => {}
            }
        }
        *least = sum(stack[stack.len() - 1].0, k).min(*least);
    }
}
