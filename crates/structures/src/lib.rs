//! Data structures beyond ac-library-rs.
