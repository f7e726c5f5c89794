//! The app's logic under `MinimalPlugins`, with a scripted computer and a temporary data folder.

mod aids;
mod board;
mod clocks;
mod computer;
mod editor;
mod endings;
mod files;
mod learn;
mod library;
mod messages;
mod premoves;
mod records;
mod saving;
mod settings;
mod table;
mod touch_move;
