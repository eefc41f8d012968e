//! Range updates for `LazySegtree`, each named `Update<Query>`.

use crate::{Affine, MinCount, Semiring, Sum};
use ac_library::{MapMonoid, Max, Min, Monoid};
use std::fmt::Debug;
use std::marker::PhantomData;

/// ac-library-rs's `Min` or `Max`, on which updates act alike.
#[diagnostic::on_unimplemented(
    message = "ready-made range updates do not know the query `{Self}`",
    note = "use `ac_library::Min`, `ac_library::Max` or `structures::Sum` (not `Additive`), or implement `MapMonoid` for a type of your own"
)]
pub trait Extreme: Monoid {}
impl<T> Extreme for Min<T> where Self: Monoid {}
impl<T> Extreme for Max<T> where Self: Monoid {}

/// Whether `x` is what ac-library-rs's `LazySegtree::new` holds in place of a number.
/// Zero is the identity of an unsigned maximum, but an ordinary number all the same.
fn is_infinite<M: Extreme<S: Semiring + Eq>>(x: M::S) -> bool {
    x == M::identity() && x != 0.into()
}

/// Leaving it alone would lose the updates of a caller who took it for zero.
#[cold]
fn refuse_infinity() -> ! {
    panic!(
        "a range update met an infinity, the identity of minima or maxima: \
         start from `vec![0; n].into()`, or from a large number such as `i64::MAX / 2`"
    )
}

/// An element of a lazy segment tree of sums. Make one with `value.into()` and read its `sum`.
#[derive(Clone, Copy, Debug)]
pub struct Span<T> {
    /// The sum of the values in the range.
    pub sum: T,
    len: T,
}

impl<T: Semiring> Span<T> {
    /// One element that stands for `len` values adding up to `sum`, as after coordinate compression.
    ///
    /// Complexity: O(1).
    pub fn with_len(sum: T, len: T) -> Self {
        Self { sum, len }
    }
}

impl<T: Semiring> From<T> for Span<T> {
    fn from(value: T) -> Self {
        Self::with_len(value, 1.into())
    }
}

/// The monoid of [`Span`]s, which a lazy segment tree of sums folds.
///
/// Its identity is the span of no values, which no update changes, and a product is a span like any
/// other. ac-library-rs's `LazySegtree::new(n)` holds `n` zeros all the same: it fills in
/// `MapMonoid::identity_element`, which for the ready-made updates is a single zero. So start a fold
/// of your own from `Monoid::identity`.
#[derive(Clone)]
pub struct SpanSum<T>(PhantomData<T>);

impl<T: Semiring> Monoid for SpanSum<T> {
    type S = Span<T>;
    fn identity() -> Span<T> {
        Span::with_len(0.into(), 0.into())
    }
    fn binary_operation(a: &Span<T>, b: &Span<T>) -> Span<T> {
        Span::with_len(a.sum + b.sum, a.len + b.len)
    }
}

/// Range add for `LazySegtree`, with range `Min`, `Max`, [`Sum`] or [`MinCount`] queries.
///
/// `apply_range` takes the amount. With `Sum`, an element is `value.into()`.
///
/// Complexity: O(log n) an update or a query.
///
/// # Panics
///
/// If an addition reaches an infinity: `T::MAX` among minima or a signed `T::MIN` among maxima.
/// For "no value yet", take a large number such as `i64::MAX / 2`.
///
/// ```
/// use ac_library::Min;
/// use structures::{LazySegtree, RangeAdd, Sum};
///
/// let mut minima = LazySegtree::<RangeAdd<Min<i64>>>::from(vec![3, 1, 4]);
/// minima.apply_range(..2, 10);
/// assert_eq!(minima.prod(..), 4);
///
/// let mut sums = LazySegtree::<RangeAdd<Sum<i64>>>::new(vec![0.into(); 3]);
/// sums.apply_range(..2, 10);
/// sums.set(2, 5.into());
/// assert_eq!(sums.prod(1..).sum, 15);
/// ```
#[doc(alias(
    "range add range min",
    "range add range max",
    "range add range sum",
    "range increment",
    "starry sky tree"
))]
#[derive(Clone)]
pub struct RangeAdd<Query>(PhantomData<Query>);

impl<T: Semiring + Eq, M: Extreme<S = T>> MapMonoid for RangeAdd<M> {
    type M = M;
    type F = T;
    fn identity_map() -> T {
        0.into()
    }
    fn mapping(&delta: &T, &x: &T) -> T {
        if is_infinite::<M>(x) && delta != 0.into() {
            refuse_infinity();
        }
        x + delta
    }
    fn composition(&f: &T, &g: &T) -> T {
        f + g
    }
}

impl<T: Semiring + Ord> MapMonoid for RangeAdd<MinCount<T>>
where
    Min<T>: Monoid<S = T>,
{
    type M = MinCount<T>;
    type F = T;
    fn identity_map() -> T {
        0.into()
    }
    fn mapping(delta: &T, (x, count): &(T, usize)) -> (T, usize) {
        (RangeAdd::<Min<T>>::mapping(delta, x), *count)
    }
    fn composition(&f: &T, &g: &T) -> T {
        f + g
    }
}

impl<T: Semiring> MapMonoid for RangeAdd<Sum<T>> {
    type M = SpanSum<T>;
    type F = T;
    fn identity_element() -> Span<T> {
        T::from(0).into()
    }
    fn identity_map() -> T {
        0.into()
    }
    fn mapping(&delta: &T, x: &Span<T>) -> Span<T> {
        Span::with_len(x.sum + delta * x.len, x.len)
    }
    fn composition(&f: &T, &g: &T) -> T {
        f + g
    }
}

/// Range assign (set, update) for `LazySegtree`, with range `Min`, `Max` or [`Sum`] queries.
///
/// `apply_range` takes `Some(value)`. With `Sum`, an element is `value.into()`.
///
/// Complexity: O(log n) an update or a query.
///
/// ```
/// use structures::{LazySegtree, RangeAssign};
/// let mut tree = LazySegtree::<RangeAssign<ac_library::Max<i64>>>::from(vec![3, 9, 4]);
/// tree.apply_range(..2, Some(1));
/// assert_eq!(tree.prod(..), 4);
/// ```
#[doc(alias(
    "range set",
    "range update",
    "range fill",
    "range assign range sum",
    "range assign range min"
))]
#[derive(Clone)]
pub struct RangeAssign<Query>(PhantomData<Query>);

impl<T: Copy, M: Extreme<S = T>> MapMonoid for RangeAssign<M> {
    type M = M;
    type F = Option<T>;
    fn identity_map() -> Option<T> {
        None
    }
    fn mapping(value: &Option<T>, &x: &T) -> T {
        value.unwrap_or(x)
    }
    fn composition(later: &Option<T>, earlier: &Option<T>) -> Option<T> {
        later.or(*earlier)
    }
}

impl<T: Semiring> MapMonoid for RangeAssign<Sum<T>> {
    type M = SpanSum<T>;
    type F = Option<T>;
    fn identity_element() -> Span<T> {
        T::from(0).into()
    }
    fn identity_map() -> Option<T> {
        None
    }
    fn mapping(value: &Option<T>, x: &Span<T>) -> Span<T> {
        value.map_or(*x, |value| Span::with_len(value * x.len, x.len))
    }
    fn composition(later: &Option<T>, earlier: &Option<T>) -> Option<T> {
        later.or(*earlier)
    }
}

/// Range affine update `x ↦ a·x + b` for `LazySegtree`, with range `Min`, `Max` or [`Sum`] queries.
///
/// It also mixes the other two updates: `Affine::new(1, b)` adds and `Affine::new(0, b)` assigns.
/// Elements are as for [`RangeAdd`].
///
/// Complexity: O(log n) an update or a query.
///
/// # Panics
///
/// For minima and maxima: if `a` is negative, or if an update that does not assign reaches an
/// infinity (see [`RangeAdd`]).
///
/// ```
/// use structures::{Affine, RangeAffine, Span, Sum};
/// let values = [1, 2, 3].map(Span::from).to_vec();
/// let mut tree = structures::LazySegtree::<RangeAffine<Sum<i64>>>::from(values);
/// tree.apply_range(1.., Affine::new(10, 1));
/// assert_eq!(tree.prod(..).sum, 1 + 21 + 31);
/// ```
#[doc(alias(
    "range affine range sum",
    "range multiply and add",
    "add and assign mixed"
))]
#[derive(Clone)]
pub struct RangeAffine<Query>(PhantomData<Query>);

impl<T: Semiring + Ord + Debug, M: Extreme<S = T>> MapMonoid for RangeAffine<M> {
    type M = M;
    type F = Affine<T>;
    fn identity_map() -> Affine<T> {
        Affine::identity()
    }
    fn mapping(f: &Affine<T>, &x: &T) -> T {
        assert!(f.a >= 0.into(), "{f:?} swaps minima and maxima");
        if is_infinite::<M>(x) && f.a != 0.into() && *f != Affine::identity() {
            refuse_infinity();
        }
        f.eval(x)
    }
    fn composition(later: &Affine<T>, earlier: &Affine<T>) -> Affine<T> {
        earlier.then(*later)
    }
}

impl<T: Semiring> MapMonoid for RangeAffine<Sum<T>> {
    type M = SpanSum<T>;
    type F = Affine<T>;
    fn identity_element() -> Span<T> {
        T::from(0).into()
    }
    fn identity_map() -> Affine<T> {
        Affine::identity()
    }
    fn mapping(f: &Affine<T>, x: &Span<T>) -> Span<T> {
        Span::with_len(f.a * x.sum + f.b * x.len, x.len)
    }
    fn composition(later: &Affine<T>, earlier: &Affine<T>) -> Affine<T> {
        earlier.then(*later)
    }
}

/// No range update: lets a tree that takes a `MapMonoid` hold the plain monoid `M`.
///
/// Complexity: that of `M`.
#[doc(alias("monoid without lazy updates", "trivial action"))]
#[derive(Clone)]
pub struct NoUpdate<M>(PhantomData<M>);

impl<M: Monoid> MapMonoid for NoUpdate<M> {
    type M = M;
    type F = ();
    fn identity_map() {}
    fn mapping((): &(), x: &M::S) -> M::S {
        x.clone()
    }
    fn composition((): &(), (): &()) {}
}
