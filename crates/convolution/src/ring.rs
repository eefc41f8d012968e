//! What the bitwise and divisor transforms need of their values.

use std::ops::{Add, Mul, Sub};

/// A number with `+`, `-` and `*`, whose default is zero: a modint, a signed integer or a float.
///
/// An integer type must hold the transforms too: the product of the sums of both factors'
/// magnitudes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` lacks `+`, `-`, `*` or a default of zero",
    note = "use a modint, a signed integer or a float, or implement `Copy`, `Default`, `Add`, `Sub` and `Mul`"
)]
pub trait Ring:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

#[diagnostic::do_not_recommend]
impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Ring for T {}

/// A factor: a borrowed slice, array or vector, or a `Vec` to be used up, which saves a copy.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no sequence of `{T}`",
    note = "pass a `Vec`, or a reference to a slice, an array or a `Vec`"
)]
pub trait Terms<T> {
    /// The terms, in memory that may be overwritten.
    ///
    /// Complexity: O(n) if they are borrowed, else O(1).
    fn into_terms(self) -> Vec<T>;
}

impl<T> Terms<T> for Vec<T> {
    fn into_terms(self) -> Self {
        self
    }
}

impl<T: Copy, S: AsRef<[T]> + ?Sized> Terms<T> for &S {
    fn into_terms(self) -> Vec<T> {
        let mut copy = huge_pages::with_huge_capacity(self.as_ref().len());
        copy.extend_from_slice(self.as_ref());
        copy
    }
}

impl<T: Copy, S: AsRef<[T]> + ?Sized> Terms<T> for &mut S {
    fn into_terms(self) -> Vec<T> {
        (&*self).into_terms()
    }
}

/// Multiplies the transforms of `a` and `b` term by term.
#[inline(always)]
pub(crate) fn transformed_product<T: Ring>(
    a: impl Terms<T>,
    b: impl Terms<T>,
    transform: impl Fn(&mut [T]),
) -> Vec<T> {
    let (mut a, mut b) = (a.into_terms(), b.into_terms());
    assert!(
        a.len() == b.len(),
        "lengths {} and {} differ",
        a.len(),
        b.len()
    );
    transform(&mut a);
    transform(&mut b);
    a.iter_mut().zip(b).for_each(|(x, y)| *x = *x * y);
    a
}
