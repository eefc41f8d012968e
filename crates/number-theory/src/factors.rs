use integers::Integer;
use std::fmt;
use std::ops::Deref;

/// A prime factorization: `(prime, exponent)` in ascending order.
///
/// It is an iterator, and also a slice of the pairs not yet taken. It allocates nothing, so a loop may
/// factorize millions of numbers.
///
/// Complexity: O(1) an operation.
///
/// ```
/// let factors = number_theory::factorize(360);
/// assert_eq!((factors.len(), factors[0]), (3, (2, 3)));
/// assert_eq!(factors.map(|(_, exponent)| exponent + 1).product::<u32>(), 24);
/// ```
#[derive(Clone, Copy)]
pub struct Factors<T> {
    /// The product of 16 primes is past 2^64.
    pairs: [(T, u32); 15],
    start: usize,
    end: usize,
}

impl<T: Integer> Factors<T> {
    pub(crate) fn of_one() -> Self {
        Self {
            pairs: [(T::default(), 0); 15],
            start: 0,
            end: 0,
        }
    }

    /// Adds a prime above all the others.
    pub(crate) fn push(&mut self, prime: T, exponent: u32) {
        self.pairs[self.end] = (prime, exponent);
        self.end += 1;
    }

    pub(crate) fn insert(&mut self, prime: T, exponent: u32) {
        self.push(prime, exponent);
        for place in (1..self.end).rev() {
            if self.pairs[place - 1].0 > prime {
                self.pairs.swap(place - 1, place);
            }
        }
    }
}

impl<T> Deref for Factors<T> {
    type Target = [(T, u32)];

    fn deref(&self) -> &[(T, u32)] {
        &self.pairs[self.start..self.end]
    }
}

impl<T: Copy> Iterator for Factors<T> {
    type Item = (T, u32);

    fn next(&mut self) -> Option<(T, u32)> {
        let pair = *self.first()?;
        self.start += 1;
        Some(pair)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.end - self.start, Some(self.end - self.start))
    }
}

impl<T: Copy> DoubleEndedIterator for Factors<T> {
    fn next_back(&mut self) -> Option<(T, u32)> {
        let pair = *self[..].last()?;
        self.end -= 1;
        Some(pair)
    }
}

impl<T: Copy> ExactSizeIterator for Factors<T> {}

impl<'a, T> IntoIterator for &'a Factors<T> {
    type Item = &'a (T, u32);
    type IntoIter = std::slice::Iter<'a, (T, u32)>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> AsRef<[(T, u32)]> for Factors<T> {
    fn as_ref(&self) -> &[(T, u32)] {
        self
    }
}

impl<T: PartialEq, List: AsRef<[(T, u32)]>> PartialEq<List> for Factors<T> {
    fn eq(&self, other: &List) -> bool {
        self[..] == *other.as_ref()
    }
}

impl<T: fmt::Debug> fmt::Debug for Factors<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self[..].fmt(formatter)
    }
}
