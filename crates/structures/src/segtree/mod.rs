//! Segment trees over an array, and the layout that the plain, lazy and dual ones share: node 1 is the root, `2k` and
//! `2k + 1` are the children of `k`, and the second half of the nodes are the leaves.

mod assign;
mod beats;
mod dual;
mod lazy;
mod linear_add;
mod persistent;
mod plain;
mod sortable;
mod sparse;

pub use assign::AssignSegtree;
pub use beats::SegtreeBeats;
pub use dual::DualSegtree;
pub use lazy::LazySegtree;
pub use linear_add::LinearAddMin;
pub use persistent::{PersistentSegtree, Version};
pub use plain::Segtree;
pub use sortable::SortableSegtree;
pub use sparse::SparseSegtree;

use ac_library::{MapMonoid, Monoid};
use sequences::prefetch;
use std::hint::select_unpredictable;

/// The elements that the updates of `F` act on.
pub type Element<F> = <<F as MapMonoid>::M as Monoid>::S;

/// What a new tree starts from: a `Vec`, an array or any other iterator of its elements.
#[diagnostic::on_unimplemented(
    message = "a new tree takes its initial values, of type `{S}`, and not `{Self}`",
    note = "for `n` equal values, pass `vec![value; n]`; ac-library-rs's `new(n)` fills in the monoid's identity"
)]
pub trait InitialValues<S>: IntoIterator<Item = S> {}
#[diagnostic::do_not_recommend]
impl<S, I: IntoIterator<Item = S>> InitialValues<S> for I {}

/// The number of `values`, and nodes that hold them as leaves and the identity elsewhere.
fn with_leaves<M: Monoid>(values: impl IntoIterator<Item = M::S>) -> (usize, Vec<M::S>) {
    let values = values.into_iter();
    let guess = values.size_hint().0.next_power_of_two();
    let mut nodes = huge_pages::with_huge_capacity(2 * guess);
    nodes.resize(guess, M::identity());
    nodes.extend(values);
    let len = nodes.len() - guess;
    let size = len.next_power_of_two();
    nodes.resize(2 * size, M::identity());
    nodes[guess..].rotate_right(size - guess);
    (len, nodes)
}

/// The number of `values`, and the product under each node. Node 0 holds the identity.
fn with_products<M: Monoid>(values: impl IntoIterator<Item = M::S>) -> (usize, Vec<M::S>) {
    let (len, mut nodes) = with_leaves::<M>(values);
    for k in (1..nodes.len() / 2).rev() {
        nodes[k] = M::binary_operation(&nodes[2 * k], &nodes[2 * k + 1]);
    }
    (len, nodes)
}

/// Whether a `T` fits in registers, so that choosing one needs no branch.
const fn is_small<T>() -> bool {
    size_of::<T>() <= 16 && !std::mem::needs_drop::<T>()
}

/// Stores `value` at node `k`, and returns the product that its parent should hold.
#[inline(always)]
fn store<M: Monoid>(nodes: &mut [M::S], k: usize, value: M::S) -> M::S {
    if !is_small::<M::S>() {
        nodes[k] = value;
        return M::binary_operation(&nodes[k & !1], &nodes[k | 1]);
    }
    // Reading it back from memory would lengthen the chain of dependent steps.
    nodes[k] = value.clone();
    let (sibling, is_left) = (nodes[k ^ 1].clone(), k & 1 == 0);
    let left = select_unpredictable(is_left, value.clone(), sibling.clone());
    M::binary_operation(&left, &select_unpredictable(is_left, sibling, value))
}

/// Stores `value` at node `k` and renews the products above it.
#[inline]
fn store_to_root<M: Monoid>(nodes: &mut [M::S], mut k: usize, mut value: M::S) {
    while k > 1 {
        value = store::<M>(nodes, k, value);
        k /= 2;
    }
    nodes[1] = value;
}

/// `step(&value)` if `wanted`, else `value`. A path turns at random, so for a small value a step
/// in vain costs less than a mispredicted branch.
#[inline(always)]
fn step_if<T>(wanted: bool, value: T, step: impl FnOnce(&T) -> T) -> T {
    if is_small::<T>() {
        select_unpredictable(wanted, step(&value), value)
    } else if wanted {
        step(&value)
    } else {
        value
    }
}

/// Starts to load the nodes from `k` up, with their siblings, that are too many to stay in the cache.
#[inline(always)]
fn prefetch_path<T>(nodes: &[T], mut k: usize) {
    while k >= 1 << 12 {
        let pair = nodes.as_ptr().wrapping_add(k & !1);
        prefetch(pair);
        // Allocations start at multiples of 16 bytes, so other pairs can straddle two cache lines.
        if !matches!(size_of::<T>(), 0 | 1 | 2 | 4 | 8) {
            prefetch(pair.wrapping_add(2).wrapping_byte_sub(1));
        }
        k /= 2;
    }
}
