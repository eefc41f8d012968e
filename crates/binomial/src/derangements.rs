use modint::ModIntBase;

/// Entry `i`, for `i` in `0..=n`, counts the orders of `i` things that leave none in its place:
/// the Montmort numbers 1, 0, 1, 2, 9, … Any modulus works.
///
/// Complexity: O(n).
pub fn derangements<M: ModIntBase>(n: usize) -> Vec<M> {
    let (mut count, mut sign, mut size) = (M::raw(0), M::new(1), M::raw(0));
    let one = sign;
    (0..=n)
        .map(|_| {
            count = count * size + sign;
            (sign, size) = (-sign, size + one);
            count
        })
        .collect()
}
