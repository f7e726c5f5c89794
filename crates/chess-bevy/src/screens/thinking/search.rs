//! The tab with the game tree: the tree above, and under it the board, the story and the counts.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::thinking::{self, Cursor, Switches};

use super::{Subject, counts, figures, narration, nodes, playback::Playback, worker::Worker};
use crate::{
    base::{jobs::Jobs, text::say},
    ui::{
        View,
        kit::{
            controls, widgets,
            widgets::{cut_bottom, cut_top},
        },
        theme::{self, GAP},
    },
};

const COUNTS_WIDTH: f32 = 330.0;
const NARROWEST_STORY: f32 = 278.0;
const CHOICE_WIDTH: f32 = 270.0;

pub struct SearchTab {
    depth: usize,
    switches: Switches,
    worker: Worker,
    playback: Playback,
}

impl Default for SearchTab {
    fn default() -> SearchTab {
        let switches = Switches { pruning: true, ordering: false };
        SearchTab { depth: 3, switches, worker: Worker::default(), playback: Playback::default() }
    }
}

impl SearchTab {
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, view: &View, subject: &mut Subject, jobs: &Jobs) {
        let colors = theme::of(ui);
        let [tree, board, story, counts] = places(rect);
        for card in [tree, story] {
            widgets::card(ui, card);
        }
        let tree = tree.shrink(GAP);
        // The corners beside the root are free.
        let corner = |align: Align2| align.align_size_within_rect(vec2(CHOICE_WIDTH, 34.0), tree);
        let (position, bottom) = subject.choose(ui, corner(Align2::LEFT_TOP), view, thinking::small_example);
        let depths =
            [2, 3].map(|depth: usize| (depth, view.text(say("thinking-depth").number("count", depth))));
        controls::choice(ui, corner(Align2::RIGHT_TOP), "depth", &depths, &mut self.depth);
        if self.worker.ask(position, self.depth, jobs) {
            self.playback.go(Cursor::default());
        }

        let (study, before) = (self.worker.study(), self.switches);
        counts::show(ui, counts, view, study, &mut self.switches);
        let mut story = story.shrink2(vec2(14.0, 10.0));
        let Some(study) = study else {
            figures::board(ui, board, view, &position, None, bottom);
            return figures::paragraph(ui, &mut story, &view.text(say("thinking-busy")), colors.dim_text);
        };
        let search = study.search(self.switches);
        if self.switches != before {
            // Finished trees are compared with each other. Any other step has no counterpart.
            let was_finished = self.playback.cursor.step == study.search(before).last_step();
            self.playback.go(search.at_step(if was_finished { usize::MAX } else { 0 }));
        }
        self.playback.show(ui, cut_bottom(&mut story, controls::HEIGHT, 4.0), view, search, jobs);

        let cursor = self.playback.cursor;
        if let Some(clicked) = nodes::show(ui, tree, view, search, cursor, study.depth()) {
            self.playback.go(search.at_node(clicked));
        }
        let (shown, last) = (search.tree().position(cursor.node), search.tree().last_move(cursor.node));
        figures::board(ui, board, view, &shown, last, bottom);

        let progress = say("thinking-progress").number("step", cursor.step + 1);
        let progress = view.text(progress.number("steps", search.last_step() + 1));
        let heading = cut_top(&mut story, 22.0, 2.0);
        widgets::label(ui, heading, Align2::LEFT_CENTER, &progress, theme::bold(15.0), colors.accent_text);
        let sentence = view.text(narration::sentence(view, search, cursor));
        widgets::announce(ui, figures::prose(ui, &mut story, &sentence, colors.text), "step", &sentence);
        if cursor.step == 0 && search.last_step() > 0 {
            let note =
                if study.depth() < self.depth { say("thinking-too-large") } else { say("thinking-key") };
            figures::paragraph(ui, &mut story, &view.text(note), colors.dim_text);
        }
    }
}

/// The tree, the board, the story and the counts.
fn places(mut rest: Rect) -> [Rect; 4] {
    let room = (rest.width() - COUNTS_WIDTH - NARROWEST_STORY - 2.0 * GAP).min(rest.height() * 0.45);
    let side = ((room / 8.0).floor() * 8.0).clamp(240.0, 304.0);
    let band = cut_bottom(&mut rest, side, GAP);
    let board = band.with_max_x(band.min.x + side);
    let counts = band.with_min_x(band.max.x - COUNTS_WIDTH);
    [rest, board, band.with_min_x(board.max.x + GAP).with_max_x(counts.min.x - GAP), counts]
}
