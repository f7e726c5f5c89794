//! How a computer opponent behaves at the board, besides its moves. The same arguments always give
//! the same answer.

mod pace;
mod resignation;

pub use pace::{Clock, thinking_time};
pub use resignation::resigns;
