//! Getting a bundle into the user's browser. Nothing here talks to a judge.

pub mod browser;
pub mod clipboard;
pub mod cph;
mod desktop;
