//! Evaluation at many points and interpolation, on a tree of products.

use crate::Residue;
use crate::calculus::derivative;
use crate::division::divide;
use crate::horner::evaluate_each;
use crate::terms::{divide_terms, multiply_short, resized, reversed};
use convolution::Spectrum;

/// The values of a polynomial at many points, which may repeat.
///
/// Complexity: O((n + m) log² m), for n terms and m points.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let values = polynomial::multipoint_evaluate(&[1, 0, 1].map(Mint::new), &[2, 3].map(Mint::new));
/// assert_eq!(values, [5, 10].map(Mint::new));
/// ```
#[doc(alias("multipoint evaluation", "multieval", "subproduct tree"))]
pub fn multipoint_evaluate<M: Residue>(f: &[M], points: &[M]) -> Vec<M> {
    let mut values = points.to_vec();
    if f.len().min(points.len()) <= 4 * HORNER {
        evaluate_each(f, &mut values);
    } else {
        let group = f.len().next_power_of_two().min(points.len());
        let mut work = [group.next_power_of_two(); 3].map(Spectrum::new);
        for points in values.chunks_mut(group) {
            let tree = Tree::new(points, &mut work);
            tree.evaluate(&mut tree.fraction(f), points, &mut work);
        }
    }
    values
}

/// The polynomial through given points.
///
/// It has `xs.len()` terms, and its value at each `xs[i]` is `ys[i]`.
///
/// Complexity: O(n log² n).
///
/// # Panics
///
/// If the lengths differ, or a difference of two `xs` has no inverse: modulo a prime, if a point
/// repeats.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let f = polynomial::interpolate(&[1, 2, 3].map(Mint::new), &[2, 5, 10].map(Mint::new));
/// assert_eq!(f, [1, 0, 1].map(Mint::new));
/// ```
#[doc(alias("Lagrange interpolation", "polynomial interpolation"))]
pub fn interpolate<M: Residue>(xs: &[M], ys: &[M]) -> Vec<M> {
    assert!(
        xs.len() == ys.len(),
        "{} points but {} values",
        xs.len(),
        ys.len()
    );
    let mut work = [xs.len().next_power_of_two(); 3].map(Spectrum::new);
    let tree = Tree::new(xs, &mut work);
    // Lagrange's formula divides ys[i] by the product of xs[i] - xs[j] over the other points.
    let mut gaps = xs.to_vec();
    let slope = derivative(&reversed(&tree.product));
    if xs.len() <= HORNER {
        evaluate_each(&slope, &mut gaps);
    } else {
        tree.evaluate(&mut tree.fraction(&slope), &mut gaps, &mut work);
    }
    if let Some(i) = gaps.iter().position(|gap| gap.val() == 0) {
        panic!("xs[{i}] = {} is not distinct from the other points", xs[i]);
    }
    let mut weights = ys.to_vec();
    divide_terms(&mut weights, &mut gaps);
    tree.add_fractions(xs, &mut weights, &mut work);
    weights.reverse();
    weights
}

/// A node of at most this many points has no children.
const LEAF: usize = 16;
/// A node of at most this many points is evaluated by Horner's rule, which gains from lanes.
const HORNER: usize = if cfg!(lean_kernels) { 32 } else { 64 };

pub(crate) type Work<M> = [Spectrum<M>; 3];

pub(crate) struct Tree<M> {
    /// The product of `1 - p x` over the node's points.
    pub product: Vec<M>,
    pub children: Option<Box<[Self; 2]>>,
}

impl<M: Residue> Tree<M> {
    pub fn new(points: &[M], work: &mut Work<M>) -> Self {
        let (len, size) = (points.len(), points.len().next_power_of_two());
        let mut product = resized(&[M::new(1)], len + 1);
        if len <= LEAF {
            for (i, &p) in points.iter().enumerate() {
                times_linear(&mut product[..i + 2], p);
            }
            return Self {
                product,
                children: None,
            };
        }
        let (left, right) = points.split_at(size / 2);
        let children = [Self::new(left, work), Self::new(right, work)];
        let [a, b, _] = work;
        a.load(&children[0].product, size)
            .multiply(b.load(&children[1].product, size));
        a.unload(0, &mut product[..size.min(len + 1)]);
        if len == size {
            // The top term has wrapped onto the constant 1.
            (product[0], product[len]) = (M::new(1), product[0] - M::new(1));
        }
        Self {
            product,
            children: Some(Box::new(children)),
        }
    }

    pub fn len(&self) -> usize {
        self.product.len() - 1
    }

    /// The coefficients of `1/x`, `1/x²`, … in `f` over the product of `x - p`, one for each point.
    pub fn fraction(&self, f: &[M]) -> Vec<M> {
        let mut series = resized(f, f.len().max(self.len()));
        series.reverse();
        divide(&mut series, &self.product);
        series.drain(..series.len() - self.len());
        series
    }

    /// Replaces the node's `points` by the values of `f`, given its [`fraction`](Self::fraction).
    /// A child's is that times its sibling's product, so nothing more is divided.
    fn evaluate(&self, fraction: &mut [M], points: &mut [M], work: &mut Work<M>) {
        let (size, [whole, part, _]) = (self.len().next_power_of_two().max(16), &mut *work);
        match self.children.as_deref() {
            Some([left, right]) if self.len() > HORNER => {
                whole.load(fraction, size);
                let (low, high) = fraction.split_at_mut(left.len());
                part.load(&right.product, size)
                    .multiply(whole)
                    .unload(right.len(), low);
                part.load(&left.product, size)
                    .multiply(whole)
                    .unload(left.len(), high);
                left.evaluate(low, &mut points[..left.len()], work);
                right.evaluate(high, &mut points[left.len()..], work);
            }
            _ => {
                // This is the remainder of `f`, reversed.
                part.load(&self.product, 2 * size)
                    .multiply(whole.load(fraction, 2 * size))
                    .unload(0, fraction);
                fraction.reverse();
                evaluate_each(fraction, points);
            }
        }
    }

    /// Replaces `weights` by the numerator of the sum of `weight / (1 - p x)`.
    fn add_fractions(&self, points: &[M], weights: &mut [M], work: &mut Work<M>) {
        let Some([left, right]) = self.children.as_deref() else {
            // The sum, as a series, has the weighted power sums of the points.
            let mut terms = [M::raw(0); LEAF];
            terms[..weights.len()].copy_from_slice(weights);
            for sum in &mut *weights {
                *sum = M::new(terms.iter().map(|x| u64::from(x.val())).sum::<u64>());
                terms.iter_mut().zip(points).for_each(|(x, &p)| *x *= p);
            }
            return multiply_short(weights, &self.product);
        };
        let (low, high) = weights.split_at_mut(left.len());
        left.add_fractions(&points[..left.len()], low, work);
        right.add_fractions(&points[left.len()..], high, work);
        let (size, [a, b, factor]) = (self.len().next_power_of_two(), work);
        a.load(low, size)
            .multiply(factor.load(&right.product, size));
        b.load(high, size)
            .multiply(factor.load(&left.product, size));
        a.add(b).unload(0, weights);
    }
}

/// Multiplies `f` by `1 - p x`, within its length.
pub(crate) fn times_linear<M: Residue>(f: &mut [M], p: M) {
    let mut below = M::raw(0);
    for term in f {
        (*term, below) = (*term - p * below, *term);
    }
}
