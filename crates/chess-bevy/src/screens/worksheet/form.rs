//! The choices that go with each source.

use bevy_egui::egui::{Rect, Ui};
use chess_coach::{lesson, puzzle::THEMES};
use chess_print::Ask;

use crate::{
    base::text::{Locale, Phrase, Strings, exercise, say},
    player::worksheet::{Choices, Source},
    ui::kit::{
        controls::{self, Form},
        drop_down,
    },
};

const RATINGS: [u16; 9] = [400, 600, 800, 1_000, 1_200, 1_400, 1_600, 1_800, 2_000];
const COUNTS: [u16; 7] = [6, 12, 18, 24, 30, 36, 60];

pub(super) fn show(ui: &mut Ui, strings: &Strings, rect: Rect, choices: &mut Choices) {
    let mut form = Form::on_card(ui, strings, rect);
    let number = |value: u16| say("sheet-number").number("number", value);
    if choices.source == Source::Lesson {
        let printable = lesson::lessons().enumerate().filter(|(_, lesson)| chess_print::is_printable(lesson));
        let titles = printable.map(|(index, lesson)| (index, lesson.title.get(strings.locale)));
        list(&mut form, say("sheet-lesson"), titles.collect(), &mut choices.lesson);
    }
    if choices.source == Source::Puzzles {
        let themes = THEMES.iter().copied().map(Some).chain([None]);
        let names = themes.map(|theme| (theme, strings.get(&exercise::theme(theme))));
        list(&mut form, say("sheet-theme"), names.collect(), &mut choices.theme);
        let rating = choices.rating;
        choices.rating =
            form.stepper(say("sheet-rating"), number(rating), &RATINGS, rating).unwrap_or(rating);
    }
    if matches!(choices.source, Source::Puzzles | Source::Mistakes) {
        let count = choices.count;
        choices.count = form.stepper(say("sheet-count"), number(count), &COUNTS, count).unwrap_or(count);
    }
    // A lesson has its own exercises.
    if choices.source != Source::Lesson {
        let asks = [
            (Ask::Solve, say("sheet-ask-solve")),
            (Ask::WritePosition, say("sheet-ask-position")),
            (Ask::WriteMoves, say("sheet-ask-moves")),
        ];
        let names = asks.iter().map(|(ask, name)| (*ask, strings.get(name)));
        list(&mut form, say("sheet-ask"), names.collect(), &mut choices.ask);
    }
    let mut locale = choices.locale.unwrap_or(strings.locale);
    let languages = Locale::all().map(|locale| (locale, locale.own_name().to_owned()));
    if list(&mut form, say("sheet-language"), languages.collect(), &mut locale) {
        choices.locale = Some(locale);
    }
}

/// Returns whether one was clicked.
fn list<T: Copy + PartialEq>(
    form: &mut Form,
    name: Phrase,
    options: Vec<(T, String)>,
    value: &mut T,
) -> bool {
    let rect = form.row(&name, controls::HEIGHT);
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen = values.iter().position(|it| it == value).map_or("", |index| &names[index]);
    let clicked = drop_down::show(form.ui, rect, &form.strings.get(&name), chosen, &names);
    if let Some(index) = clicked {
        *value = values[index];
    }
    clicked.is_some()
}
