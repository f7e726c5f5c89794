//! The parts from which screens are built.

mod banner;
mod button;
pub mod controls;
pub mod diagram;
pub mod drop_down;
pub mod long_list;
pub mod paragraphs;
pub mod result_bar;
pub mod right_to_left;
pub mod rows;
pub mod second_click;
pub mod squares;
pub mod stars;
pub mod tile;
pub mod widgets;
