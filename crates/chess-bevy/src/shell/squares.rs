//! Sprites for the squares, their marks and the promotion chooser.

use bevy::prelude::*;
use chess_core::{Piece, Square};

use super::pointer::Pointer;
use crate::{
    base::{Notices, Step, settings::Settings},
    board::{BoardView, Mark, Selection, marks, promotion_choices},
    game::session::Session,
    ui::{
        art::{Art, Drawing, layer},
        layout::Layout,
        theme::{self, BoardColors, to_bevy},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw.in_set(Step::Draw));
}

#[derive(Component)]
struct BoardSprite;

/// All that the sprites depend on. They are made afresh when it changes.
#[derive(PartialEq)]
struct Scene {
    layout: Layout,
    colors: BoardColors,
    marks: Vec<(Square, Mark)>,
    choices: Vec<(Square, Piece)>,
    /// The square under the pointer, if the piece in hand could go there.
    aimed_at: Option<Square>,
}

fn redraw(
    mut commands: Commands,
    (board_view, session, selection, notices): (Res<BoardView>, Res<Session>, Res<Selection>, Res<Notices>),
    (layout, pointer, settings): (Res<Layout>, Res<Pointer>, Res<Settings>),
    mut art: Art,
    old_sprites: Query<Entity, With<BoardSprite>>,
    mut drawn: Local<Option<Scene>>,
) {
    let marks = marks(&board_view, &session, *selection, notices.blame());
    let choices: Vec<_> = match *selection {
        Selection::Promoting { to, .. } => promotion_choices(to)
            .map(|(square, kind)| (square, Piece::new(board_view.board().turn(), kind)))
            .collect(),
        _ => Vec::new(),
    };
    let aimed_at = layout.square_under(pointer.0).filter(|&square| {
        [Mark::Target, Mark::Capture].iter().any(|&mark| marks.contains(&(square, mark)))
            || choices.iter().any(|&(choice, _)| choice == square)
    });
    let scene = Scene { layout: *layout, colors: BoardColors::of(settings.board), marks, choices, aimed_at };
    if drawn.as_ref() == Some(&scene) {
        return;
    }
    old_sprites.iter().for_each(|entity| commands.entity(entity).despawn());
    if layout.shows_board {
        for square in Square::all() {
            for (sprite, layer) in scene.sprites_on(square, &mut art) {
                commands.spawn((BoardSprite, sprite, layout.transform(layout.place_of(square), layer)));
            }
        }
    }
    *drawn = Some(scene);
}

impl Scene {
    fn sprites_on(&self, square: Square, art: &mut Art) -> Vec<(Sprite, f32)> {
        let mut sprites = Vec::new();
        // Tints are mixed here, in sRGB as the palette was designed; the GPU would mix linear light.
        let mut ground = self.colors.square(square);
        let is_aimed_at = self.aimed_at == Some(square);
        for &(_, mark) in self.marks.iter().filter(|(marked, _)| *marked == square) {
            let hint = self.colors.move_mark.over(ground);
            let mut draw = |drawing, color, layer| sprites.push((art.sprite(drawing, to_bevy(color)), layer));
            match mark {
                Mark::LastMove => ground = self.colors.last_move.over(ground),
                Mark::Selected => ground = self.colors.selection.over(ground),
                Mark::Target | Mark::Capture if is_aimed_at => ground = self.colors.aim.over(ground),
                Mark::Target => draw(Drawing::Dot, hint, layer::MARK),
                Mark::Capture => draw(Drawing::Ring, hint, layer::MARK),
                Mark::Check => draw(Drawing::Glow, theme::ALARM, layer::GLOW),
                Mark::Premove => ground = self.colors.premove.over(ground),
                Mark::Touched => draw(Drawing::Frame, theme::TOUCHED, layer::MARK),
                Mark::Star => draw(Drawing::Star, theme::STAR, layer::GLOW),
                Mark::Blame => draw(Drawing::Frame, theme::ALARM, layer::MARK),
            }
        }
        sprites.push((Sprite::from_color(to_bevy(ground), Vec2::ONE), layer::SQUARE));
        if !self.choices.is_empty() {
            sprites.push((Sprite::from_color(Color::BLACK.with_alpha(0.8), Vec2::ONE), layer::SHADE));
        }
        if let Some(&(_, piece)) = self.choices.iter().find(|(choice, _)| *choice == square) {
            let disc =
                if is_aimed_at { self.colors.selection.over(self.colors.light) } else { self.colors.light };
            sprites.push((art.sprite(Drawing::Disc, to_bevy(disc)), layer::CHOICE));
            let piece = Sprite {
                custom_size: Some(Vec2::splat(0.8)),
                ..art.sprite(Drawing::Piece(piece), Color::WHITE)
            };
            sprites.push((piece, layer::CHOICE_PIECE));
        }
        sprites
    }
}
