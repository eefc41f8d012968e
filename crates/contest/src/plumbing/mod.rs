//! Small parts that every other module may use. They know nothing of contests.

pub mod cache;
pub mod files;
pub mod notice;
pub mod order;
pub mod outputs;
pub mod parallel;
pub mod show;
pub mod temporary;
pub mod text;
