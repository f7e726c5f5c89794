//! The parts from which screens are built.

mod button;
pub mod controls;
pub mod diagram;
pub mod drop_down;
pub mod paragraphs;
pub mod rows;
pub mod second_click;
pub mod squares;
pub mod stars;
pub mod tile;
pub mod widgets;
