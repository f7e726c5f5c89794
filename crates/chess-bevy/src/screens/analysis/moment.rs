//! The card about one move of a reviewed game.

use bevy_egui::egui::{Rect, Ui};
use chess_coach::review::{Evidence, Flaw, Grade, Moment, Review, write_line};
use chess_core::Color as Side;

use super::guide::Guide;
use crate::{
    base::text::say,
    game::analysis::EditCommand,
    player::{
        course::Bookmark,
        review::{ReviewCommand, Reviewer},
    },
    ui::{
        View,
        kit::{
            paragraphs::Paragraphs,
            widgets,
            widgets::{Banner, cut_bottom},
        },
        theme,
    },
};

const BUTTON_HEIGHT: f32 = 36.0;
const LINK_HEIGHT: f32 = 26.0;

pub(super) struct MomentCard<'a> {
    words: Paragraphs,
    flaw: Option<&'a Flaw>,
    lesson: Option<Bookmark>,
    grade: Grade,
}

impl<'a> MomentCard<'a> {
    pub fn new(
        ui: &Ui,
        view: &View,
        width: f32,
        (reviewer, review): (&Reviewer, &'a Review),
        side: Side,
        ply: usize,
    ) -> MomentCard<'a> {
        let (colors, grade, moment) = (theme::of(ui), review.grades()[ply], review.moment_at(ply));
        let mut words = Paragraphs::new(width);
        let key = Guide::place(review, side, view.analysis.cursor()).map(|(number, count)| {
            view.text(say("review-key-moment").number("number", number).number("count", count))
        });
        let has_reason = matches!(moment, Some(Moment::Flaw(Flaw { reason: Some(_), .. })));
        let caption: Vec<_> = key.into_iter().chain(has_reason.then(|| view.text(grade.name()))).collect();
        if !caption.is_empty() {
            words.add(ui, caption.join(" · "), theme::regular(15.0), colors.dim_text);
        }
        let title = moment.map_or_else(
            || {
                let line = review.line();
                let written = write_line(&line.positions[ply], &line.moves[ply..=ply], view.notation());
                say("moment-title").with("move", written).nest("name", grade.name())
            },
            |moment| moment.title(view.notation()),
        );
        words.add(ui, view.text(title), theme::bold(18.0), colors.grade(grade));
        if let Some(moment) = moment {
            words.add(ui, view.text(moment.explain(reviewer.reader())), theme::regular(15.0), colors.text);
        }
        if let Some((line, shown)) = &view.analysis.cursor().preview {
            /// The card has room for one more line or two.
            const MOST_MOVES: usize = 4;
            let path = &view.analysis.cursor().path;
            let first = shown.saturating_sub(MOST_MOVES);
            let made = write_line(&path.positions[ply + first], &line[first..*shown], view.notation());
            words.add(ui, made, theme::bold(15.0), colors.text);
        }
        let lesson = moment.and_then(Moment::lesson).and_then(Bookmark::of_lesson);
        MomentCard { words, flaw: review.flaw_at(ply), lesson, grade }
    }

    pub fn height(&self) -> f32 {
        self.words.height()
            + self.flaw.map_or(0.0, |_| BUTTON_HEIGHT + 4.0)
            + self.lesson.map_or(0.0, |_| LINK_HEIGHT)
    }

    pub fn show(self, ui: &Ui, view: &mut View, rect: Rect) {
        let colors = theme::of(ui);
        let fill = match self.grade {
            Grade::Blunder => colors.failure_panel,
            Grade::Mistake => colors.refusal_panel,
            Grade::Great | Grade::Best => colors.accent_panel,
            _ => colors.panel,
        };
        let mut rest = self.words.show(ui, rect, fill, "explanation");
        if let Some(lesson) = self.lesson {
            rest.max.y -= LINK_HEIGHT;
            let title = lesson.content().0.title.get(view.strings.locale);
            if Banner::link(ui, rect, &view.text(say("review-lesson").with("title", title))) {
                view.send(lesson);
            }
        }
        if let Some(flaw) = self.flaw {
            buttons(ui, view, cut_bottom(&mut rest, BUTTON_HEIGHT, 0.0), flaw);
        }
    }
}

fn buttons(ui: &Ui, view: &mut View, rect: Rect, flaw: &Flaw) {
    // A missed chance has its reason in the better line, so "why" shows where the move played leads.
    let lines =
        [(say("review-show-why"), flaw.refutation()), (say("review-show-better"), flaw.better_line())];
    let previewed = view.analysis.cursor().preview.as_ref().map(|(line, _)| line.clone());
    let is_shown = |evidence: &Evidence| previewed.as_ref() == Some(&evidence.line);
    let mut buttons: Vec<_> = lines
        .iter()
        .map(|(label, evidence)| view.button(label.clone()).selected(is_shown(evidence)))
        .collect();
    buttons.push(view.button(say("review-try-again")));
    let Some(clicked) = widgets::button_row(ui, rect, 6.0, buttons).iter().position(|it| it.clicked()) else {
        return;
    };
    match lines.into_iter().nth(clicked) {
        None => view.send(ReviewCommand::Practise(vec![flaw.clone()])),
        Some((_, evidence)) if is_shown(&evidence) => view.send(EditCommand::EndPreview),
        Some((_, Evidence { line, focus, .. })) => {
            // The move itself is on the board already, so its line opens on the answer to it.
            let shown = if line[0] == flaw.mv() { focus.max(2) } else { focus.max(1) }.min(line.len());
            let main_line = view.analysis.main_line_revision();
            view.send(EditCommand::Preview { main_line, from: flaw.ply, line, shown });
        }
    }
}
