//! The libraries that solutions can use: what is in them, and adding one.

#[cfg(test)]
mod catalogue_tests;
mod describe;
pub mod index;
pub mod scaffold;
pub mod search;
