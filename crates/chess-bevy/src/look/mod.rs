//! Colours, drawings and places, which the sprites and egui share.

pub mod art;
pub mod layout;
pub mod theme;
