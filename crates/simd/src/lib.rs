//! One vector type over AVX-512, AVX2 and portable code.
