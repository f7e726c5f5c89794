//! Diagrams as SVG and PNG, and worksheets as PDF, with no window. It makes no API promise.

mod diagram;
mod font;
mod lesson;
mod pdf;
mod picture;
mod pieces;
mod problem;
mod worksheet;

pub use diagram::{Diagram, Ink, Shape};
pub use lesson::{is_printable, problems_of_lesson};
pub use picture::{Colors, Picture, PictureFormat};
pub use pieces::piece_svg;
pub use problem::{Ask, Material, Problem};
pub use worksheet::{MOST_PROBLEMS, PER_PAGE, Worksheet};
