//! The half of AccessKit that bevy_egui leaves out: what a screen reader asks of the window.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::base::{
    jobs::{Job, Jobs},
    text::say,
};

const WATCH_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, watch_for_requests).add_systems(
        PreUpdate,
        forward_requests.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn forward_requests(
    mut requests: MessageReader<ActionRequest>,
    is_requested: Res<AccessibilityRequested>,
    context: Single<(&mut EguiContext, &mut EguiInput)>,
) {
    let (mut context, mut input) = context.into_inner();
    if is_requested.get() {
        context.get_mut().enable_accesskit();
    }
    input
        .events
        .extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

/// Bevy queues a screen reader's arrival and its requests without waking the event loop.
fn watch_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    is_requested: Res<AccessibilityRequested>,
    jobs: Res<Jobs>,
    mut watching: Local<Option<Job<()>>>,
) {
    let Some(queue) = handlers.values().next().filter(|_| watching.is_none()) else { return };
    let (queue, is_requested, waker) = (queue.clone(), is_requested.clone(), jobs.waker().clone());
    *watching = Some(jobs.start(say("job-screen-reader"), move |work| {
        let mut was_requested = false;
        while !work.is_cancelled() {
            thread::sleep(WATCH_INTERVAL);
            let has_arrived = !was_requested && is_requested.get();
            was_requested |= has_arrived;
            if has_arrived || queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                waker.wake();
            }
        }
    }));
}
