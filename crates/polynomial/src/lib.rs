//! Polynomials and formal power series.
