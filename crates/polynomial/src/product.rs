//! The product of many polynomials.

use crate::Residue;
use crate::terms::{multiply_short, sum_of_products};
use convolution::convolution;

/// The product of many polynomials: `[1]` if there are none, and empty if one of them is.
///
/// Complexity: O(k + n log² n), for k factors whose degrees sum to n.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let factors = [[1, 1], [2, 1], [3, 1]].map(|f| f.map(Mint::new));
/// assert_eq!(polynomial::product(&factors), [6, 11, 6, 1].map(Mint::new));
/// ```
#[doc(alias(
    "divide and conquer FFT",
    "product of polynomial sequence",
    "merge polynomials"
))]
pub fn product<M: Residue>(factors: &[impl AsRef<[M]>]) -> Vec<M> {
    // Like a binary counter: lengths fall geometrically up the stack, so merges are balanced.
    let mut stack = vec![vec![M::new(1)]];
    for factor in factors {
        let factor = factor.as_ref();
        let top = stack.last_mut().unwrap();
        if factor.is_empty() {
            return Vec::new();
        } else if top.len() + factor.len() <= SHORT + 1 {
            top.resize(top.len() + factor.len() - 1, M::raw(0));
            if let [low, high] = *factor {
                // The usual factor, with no inner loop.
                let mut below = M::raw(0);
                for term in top {
                    (*term, below) = (
                        sum_of_products([(*term, low), (below, high)].into_iter()),
                        *term,
                    );
                }
            } else {
                multiply_short(top, factor);
            }
        } else {
            while let [.., below, top] = &stack[..]
                && (2 * below.len() <= 3 * top.len() || below.len() <= factor.len())
            {
                let merged = convolution(below, top);
                stack.truncate(stack.len() - 2);
                stack.push(merged);
            }
            let mut fresh = Vec::with_capacity(SHORT.max(factor.len()));
            fresh.extend_from_slice(factor);
            stack.push(fresh);
        }
    }
    stack
        .into_iter()
        .rev()
        .reduce(|top, below| convolution(&below, &top))
        .unwrap()
}

/// Products up to this length grow in place, without an allocation for each factor.
const SHORT: usize = 16;
