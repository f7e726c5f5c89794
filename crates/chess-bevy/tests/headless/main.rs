//! The app's logic under `MinimalPlugins`, with a scripted computer and a temporary data folder.

mod aids;
mod analysis;
mod board;
mod clocks;
mod coach;
mod computer;
mod editor;
mod endings;
#[cfg(unix)]
mod engines;
mod files;
mod learn;
mod library;
mod messages;
mod network;
mod premoves;
mod puzzles;
mod records;
mod saving;
mod settings;
mod soak;
mod table;
mod touch_move;
