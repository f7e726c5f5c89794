//! The crate as a dependency sees it: one module for each topic.

#[cfg(feature = "encodings")]
mod encodings;
mod limits;
mod movement;
mod notation;
#[cfg(feature = "encodings")]
mod pgn_cases;
mod pgn_forms;
mod pgn_repairs;
mod pgn_typed;
mod round_trips;
mod rules;
#[cfg(feature = "ron")]
mod saves;
mod support;
