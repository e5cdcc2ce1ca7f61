//! The `nqueen` binary, run as its users run it. One module for each command.

mod advice;
mod bundle;
mod cache;
mod common;
mod compare;
mod count;
mod counter_examples;
mod docs;
mod evidence;
mod explain;
mod fixture;
mod json;
mod judge;
mod large;
mod layout;
mod one_input;
mod pipeline;
mod plain;
mod sanitizers;
mod search;
#[cfg(unix)]
mod terminal;
mod testcases;
