//! Advice that holds on any problem.

pub mod crash;
pub mod form;
pub mod limits;
pub mod output;
pub mod python;
pub mod reading;
pub mod rules;
pub mod sanitizers;
pub mod signs;
pub mod warnings;
