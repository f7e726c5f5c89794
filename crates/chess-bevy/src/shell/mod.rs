//! The program as the operating system meets it: the launch, the window, raw input, the board as
//! sprites, sound and screen readers.

mod allocator;
mod audio;
mod blending;
mod frames;
mod graphics;
mod keys;
pub mod launch;
mod lost_graphics;
mod pacing;
mod pieces;
mod pointer;
mod screen_reader;
mod squares;
mod system_fonts;
mod window;
mod window_size;
