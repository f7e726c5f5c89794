//! The SVG drawings, rasterised at the size at which they are shown.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use chess_core::Piece;
use resvg::{tiny_skia, usvg};

use crate::ui::layout::Layout;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rasters>();
}

const FACES: [&str; 12] = [
    asset!("opponents/01-chick.svg"),
    asset!("opponents/02-rabbit.svg"),
    asset!("opponents/03-frog.svg"),
    asset!("opponents/04-mouse.svg"),
    asset!("opponents/05-cat.svg"),
    asset!("opponents/06-dog.svg"),
    asset!("opponents/07-fox.svg"),
    asset!("opponents/08-bear.svg"),
    asset!("opponents/09-wolf.svg"),
    asset!("opponents/10-owl.svg"),
    asset!("opponents/11-lion.svg"),
    asset!("opponents/12-tura.svg"),
];

/// A drawing that fills one square. All but the pieces, the faces and the icon are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    Piece(Piece),
    Face(chess_ai::Level),
    Icon,
    Disc,
    Dot,
    Frame,
    Glow,
    Ring,
    Star,
}

impl Drawing {
    fn svg(self) -> &'static str {
        match self {
            Drawing::Piece(piece) => chess_print::piece_svg(piece),
            Drawing::Face(level) => FACES[usize::from(level.number()) - 1],
            Drawing::Icon => asset!("desktop/tura.svg"),
            Drawing::Disc => asset!("marks/disc.svg"),
            Drawing::Dot => asset!("marks/dot.svg"),
            Drawing::Frame => asset!("marks/frame.svg"),
            Drawing::Glow => asset!("marks/glow.svg"),
            Drawing::Ring => asset!("marks/ring.svg"),
            Drawing::Star => asset!("marks/star.svg"),
        }
    }

    /// RGBA bytes, not premultiplied, `pixels` on a side.
    pub fn rasterise(self, pixels: u32) -> Vec<u8> {
        let tree = usvg::Tree::from_str(self.svg(), &default(), &default()).expect("embedded SVG parses");
        let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).expect("the size is not zero");
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take_demultiplied()
    }
}

/// The images made so far, all for one size of square.
#[derive(Resource, Default)]
struct Rasters {
    pixels: u32,
    images: HashMap<Drawing, Handle<Image>>,
}

#[derive(SystemParam)]
pub(crate) struct Art<'w> {
    rasters: ResMut<'w, Rasters>,
    images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, Layout>,
}

impl Art<'_> {
    pub fn image(&mut self, drawing: Drawing) -> Handle<Image> {
        let pixels = self.layout.square_pixels;
        if self.rasters.pixels != pixels {
            *self.rasters = Rasters { pixels, images: HashMap::new() };
        }
        let handle = self.rasters.images.entry(drawing).or_insert_with(|| {
            self.images.add(Image::new(
                Extent3d { width: pixels, height: pixels, depth_or_array_layers: 1 },
                TextureDimension::D2,
                drawing.rasterise(pixels),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::default(),
            ))
        });
        handle.clone()
    }

    /// A sprite one unit wide, for [`Layout::transform`].
    pub fn sprite(&mut self, drawing: Drawing, color: Color) -> Sprite {
        Sprite { image: self.image(drawing), color, custom_size: Some(Vec2::ONE), ..default() }
    }
}

/// What lies over what.
pub(crate) mod layer {
    pub const SQUARE: f32 = 0.0;
    pub const GLOW: f32 = 1.0;
    pub const MARK: f32 = 2.0;
    pub const LEAVING_PIECE: f32 = 3.0;
    pub const PIECE: f32 = 4.0;
    pub const MOVING_PIECE: f32 = 5.0;
    pub const SHADE: f32 = 6.0;
    pub const CHOICE: f32 = 7.0;
    pub const CHOICE_PIECE: f32 = 8.0;
}
