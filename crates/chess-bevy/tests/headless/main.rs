//! The app's logic under `MinimalPlugins`, with a scripted computer and a temporary data folder.

mod aids;
mod analysis;
mod annotating;
mod board;
mod clocks;
mod coach;
mod collections;
mod computer;
mod editor;
mod endings;
#[cfg(unix)]
mod engines;
mod files;
mod harness;
mod jobs;
mod layers;
mod learn;
mod lost_work;
mod my_games;
mod network;
mod opponents;
mod premoves;
mod profiles;
mod puzzles;
mod release;
mod repertoires;
mod results;
mod saving;
mod settings;
mod soak;
mod tables;
mod touch_move;
mod weak_spots;
mod worksheet;
