//! Primes, divisors and multiplicative functions.
