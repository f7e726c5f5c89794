//! The opening's name above the moves.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType};
use chess_core::{Position, Variant};

use crate::{
    base::{
        Revision,
        jobs::{Job, Jobs},
        opening::{self, OpeningName},
        text::say,
    },
    game::session::Session,
    ui::{View, kit::widgets, theme},
};

pub(super) const HEIGHT: f32 = 42.0;

/// What the position shown is called.
#[derive(Resource, Default, PartialEq)]
pub(super) enum OpeningLine {
    #[default]
    Nameless,
    Start,
    /// The catalogue is not ready. The line keeps its room, so that the moves do not jump.
    Awaited,
    Opening(OpeningName<'static>),
    /// With its number, if the game began from one of the 960 arrays.
    Chess960(Option<u16>),
}

pub(super) fn look_up(
    mut line: ResMut<OpeningLine>,
    (session, jobs): (Res<Session>, Res<Jobs>),
    mut preparing: Local<Option<Job<()>>>,
    mut looked_up: Local<(Revision, usize, bool)>,
) {
    let preparing = preparing.get_or_insert_with(|| jobs.start(say("job-openings"), |_| opening::prepare()));
    let is_ready = !preparing.is_running() && !preparing.has_died();
    let now = (session.revision(), session.viewed(), is_ready);
    if std::mem::replace(&mut *looked_up, now) == now {
        return;
    }
    let positions = &session.line().positions[..=session.viewed()];
    *line = if positions[0].variant() == Variant::Chess960 {
        OpeningLine::Chess960((0..960).find(|&number| Position::chess960(number) == Some(positions[0])))
    } else if positions == [Position::new()] {
        OpeningLine::Start
    } else if is_ready {
        OpeningName::reached_in(positions).map_or(OpeningLine::Nameless, OpeningLine::Opening)
    } else {
        OpeningLine::Awaited
    };
}

pub(super) fn show(ui: &Ui, view: &View, rect: Rect, line: &OpeningLine) {
    let (title, detail) = match *line {
        OpeningLine::Nameless | OpeningLine::Awaited => return,
        OpeningLine::Start => (view.text(say("new-game-start")), String::new()),
        OpeningLine::Opening(opening) => {
            (opening.short_title(&view.strings), opening.variation().unwrap_or_default().to_owned())
        }
        OpeningLine::Chess960(number) => (
            view.text(say("start-chess960")),
            number
                .map(|number| view.text(say("chess960-position").number("number", number)))
                .unwrap_or_default(),
        ),
    };
    let (colors, whole) = (theme::of(ui), format!("{title}\n{detail}").trim().to_owned());
    let mut job = egui::text::LayoutJob::simple(title, theme::bold(15.0), colors.text, rect.width());
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    // A family that needs both lines leaves its variation to the tooltip.
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    let has_detail = galley.rows.len() == 1 && !detail.is_empty();
    if has_detail {
        widgets::line(ui, lower, Align2::LEFT_CENTER, &detail, theme::regular(15.0), colors.dim_text);
    }
    let place =
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), if has_detail { upper } else { rect });
    ui.painter().galley(place.min, galley, colors.text);
    let response = ui.interact(rect, egui::Id::new("opening"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &whole));
    response.on_hover_text(whole);
}
