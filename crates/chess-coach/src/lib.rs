//! What Tura teaches, with no window and no words of its own. It makes no API promise.

mod analyst;
mod board;
mod content;
pub mod help;
pub mod lesson;
pub mod material;
pub mod proof;
pub mod thinking;

pub use analyst::{Analyst, Opinion};
pub use board::{Arrow, Board, Frame, Ply, Refusal};
pub use content::Text;
