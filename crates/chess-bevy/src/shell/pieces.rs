//! Sprites for the piece entities. They glide after the game, which never waits for them.

use bevy::{prelude::*, window::RequestRedraw};

use super::pointer::Pointer;
use crate::{
    base::{Step, settings::Settings},
    board::{BoardPiece, BoardView, Scene, Selection},
    ui::{
        art::{Art, Drawing, layer},
        layout::Layout,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_a_trace).add_systems(Update, (dress, glide, fade).chain().in_set(Step::Draw));
}

/// A piece's way between two places of the [`Layout`].
#[derive(Component)]
struct Glide {
    from: Vec2,
    to: Vec2,
    span: Span,
}

impl Glide {
    fn resting(place: Vec2) -> Glide {
        Glide { from: place, to: place, span: Span { began: 0.0, seconds: 0.0 } }
    }

    fn place(&self, now: f64) -> Vec2 {
        self.from.lerp(self.to, EaseFunction::CubicOut.sample_clamped(self.span.progress(now)))
    }
}

/// A captured piece's sprite, which fades while its captor arrives.
#[derive(Component)]
struct Trace(Span);

/// The time that an animation takes, which may be none.
#[derive(Clone, Copy)]
struct Span {
    began: f64,
    seconds: f64,
}

impl Span {
    fn progress(self, now: f64) -> f32 {
        if now >= self.began + self.seconds { 1.0 } else { ((now - self.began) / self.seconds) as f32 }
    }
}

fn dress(
    mut commands: Commands,
    new: Query<(Entity, &BoardPiece), Without<Glide>>,
    layout: Res<Layout>,
    mut art: Art,
) {
    for (entity, piece) in &new {
        let sprite = art.sprite(Drawing::Piece(piece.piece), Color::WHITE);
        commands.entity(entity).insert((sprite, Glide::resting(layout.place_of(piece.square))));
    }
}

fn glide(
    mut pieces: Query<(&BoardPiece, &mut Glide, &mut Sprite, &mut Transform, &mut Visibility)>,
    (layout, selection, pointer, board_view): (Res<Layout>, Res<Selection>, Res<Pointer>, Res<BoardView>),
    mut art: Art,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut last: Local<Option<(Scene, Layout)>>,
) {
    let now = time.elapsed_secs_f64();
    let before = last.replace((board_view.scene, *layout));
    let jumps = before.is_none_or(|(scene, old)| scene != board_view.scene || !old.shows_board);
    let has_flipped = before.is_some_and(|(_, old)| old.bottom != layout.bottom);
    for (piece, mut glide, mut sprite, mut transform, mut visibility) in &mut pieces {
        let home = layout.place_of(piece.square);
        if has_flipped {
            // The board turns at once, and the move that turned it is still seen.
            (glide.from, glide.to) = (8.0 - glide.from, 8.0 - glide.to);
        }
        let is_held = matches!(*selection, Selection::Dragging { from, .. } if from == piece.square);
        if is_held {
            *glide = Glide::resting(layout.place_under(pointer.0).clamp(Vec2::ZERO, Vec2::splat(8.0)));
        } else if jumps {
            *glide = Glide::resting(home);
        } else if glide.to != home {
            *glide = Glide {
                from: glide.place(now),
                to: home,
                span: Span { began: now, seconds: settings.animation.seconds() },
            };
        }
        let is_gliding = glide.span.progress(now) < 1.0;
        if is_gliding {
            redraw.write(RequestRedraw);
        }
        let layer = if is_held || is_gliding { layer::MOVING_PIECE } else { layer::PIECE };
        *transform = layout.transform(glide.place(now), layer);
        visibility.set_if_neq(if layout.shows_board { Visibility::Inherited } else { Visibility::Hidden });
        if layout.shows_board {
            sprite.image = art.image(Drawing::Piece(piece.piece));
        }
    }
}

fn leave_a_trace(
    removed: On<Remove, BoardPiece>,
    pieces: Query<(&Sprite, &Transform)>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut commands: Commands,
) {
    if let Ok((sprite, transform)) = pieces.get(removed.entity) {
        let below = transform.with_translation(transform.translation.with_z(layer::LEAVING_PIECE));
        let span = Span { began: time.elapsed_secs_f64(), seconds: settings.animation.seconds() };
        commands.spawn((Trace(span), sprite.clone(), below));
    }
}

fn fade(
    mut commands: Commands,
    mut traces: Query<(Entity, &Trace, &mut Sprite)>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, trace, mut sprite) in &mut traces {
        let opacity = 1.0 - trace.0.progress(time.elapsed_secs_f64());
        if opacity <= 0.0 || layout.is_changed() {
            commands.entity(entity).despawn();
        } else {
            sprite.color.set_alpha(opacity);
            redraw.write(RequestRedraw);
        }
    }
}
