//! The second click of a double click counts only on the control that took the first. Whatever has
//! appeared or moved under the pointer in between was not what the player aimed at.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Context, Id, PointerButton, Response, response::Flags};

#[derive(Clone, Default)]
struct Clicks {
    is_second: bool,
    /// The control that took the first.
    first_target: Option<Id>,
}

fn with_clicks<T>(ctx: &Context, access: impl FnOnce(&mut Clicks) -> T) -> T {
    ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::new("clicks"))))
}

/// Is told of each press of the mouse button, and whether it came hard on the one before.
pub fn note_press(ctx: &Context, is_second: bool) {
    with_clicks(ctx, |clicks| {
        clicks.is_second = is_second;
        clicks.first_target.take_if(|_| !is_second);
    });
}

/// Takes the click from a control that was not there for the first. `meaning` tells it from
/// another in the same place.
pub fn guarded(mut response: Response, meaning: impl Hash + Debug) -> Response {
    if response.clicked_by(PointerButton::Primary) {
        let target = Some(response.id.with(meaning));
        let counts = with_clicks(&response.ctx, |clicks| {
            if !clicks.is_second {
                clicks.first_target = target;
            }
            clicks.first_target == target
        });
        response.flags.set(Flags::CLICKED, counts);
    }
    response
}
