//! Factorials, binomial coefficients and other counts.
