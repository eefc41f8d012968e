//! Searches, sums and orders on arrays.
