//! The Newton basis.

use crate::Residue;
use crate::points::{Tree, Work, times_linear};
use convolution::Spectrum;

/// A polynomial in the Newton basis: `b` such that `f` is the sum of `b[i] (x - points[0]) … (x - points[i - 1])`.
///
/// The points may repeat. With 0, 1, 2, … the basis is the falling factorials.
///
/// Complexity: O(n log² n).
///
/// # Panics
///
/// If the lengths differ.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let b = polynomial::to_newton_basis(&[0, 0, 1].map(Mint::new), &[0, 1, 2].map(Mint::new));
/// assert_eq!(b, [0, 1, 1].map(Mint::new));
/// ```
#[doc(alias(
    "monomial to Newton basis",
    "falling factorial basis",
    "divided differences"
))]
pub fn to_newton_basis<M: Residue>(f: &[M], points: &[M]) -> Vec<M> {
    assert!(
        f.len() == points.len(),
        "{} terms but {} points",
        f.len(),
        points.len()
    );
    let mut work = [f.len().next_power_of_two(); 3].map(Spectrum::new);
    let tree = Tree::new(points, &mut work);
    let mut result = tree.fraction(f);
    convert(&mut result, points, &tree, &mut work);
    result.reverse();
    result
}

/// Coefficient `i` is that of `1/x` in `f` over the product of `x - p` up to point `i`. `fraction`
/// starts that series for the node's last point, and becomes the coefficients from the last down.
fn convert<M: Residue>(fraction: &mut [M], points: &[M], tree: &Tree<M>, work: &mut Work<M>) {
    let Some([left, right]) = tree.children.as_deref() else {
        for (done, &point) in points.iter().rev().enumerate() {
            times_linear(&mut fraction[done..], point);
        }
        return;
    };
    let (size, [whole, part, _]) = (tree.len().next_power_of_two(), &mut *work);
    whole.load(fraction, size);
    let (high, low) = fraction.split_at_mut(right.len());
    part.load(&right.product, size)
        .multiply(whole)
        .unload(right.len(), low);
    convert(low, &points[..left.len()], left, work);
    convert(high, &points[left.len()..], right, work);
}
