//! Judging answers.

pub mod validate;
