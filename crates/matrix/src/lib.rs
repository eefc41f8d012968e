//! Matrices over f64, mod p and GF(2).
