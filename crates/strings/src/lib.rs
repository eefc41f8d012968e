//! Matching, hashing and tries.
