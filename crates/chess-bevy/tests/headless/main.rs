//! The app's logic under `MinimalPlugins`, with a scripted computer and a temporary data folder.

mod board;
mod computer;
mod endings;
mod files;
mod messages;
mod saving;
mod table;
