//! The end of a game: who won and why, what it did to the rating, and where to go from here.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_core::Outcome;
use chess_store::{game_setup::Opponent, games::GameDetails, results::Mark as ResultMark};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        text::{Phrase, chess, say},
    },
    game::session::{GameCommand, NewGame},
    player::{course::StageGame, review::ReviewCommand},
    ui::{
        View,
        kit::{
            widgets,
            widgets::{Button, Fill, cut_bottom},
        },
        theme,
        theme::GAP,
    },
};

const PICTURE: f32 = 56.0;
const PADDING: f32 = 12.0;

enum Next {
    Review,
    PlayOn,
    Rematch,
    Meet(Level),
    Lessons,
    Stars,
}

/// Takes its place off the bottom of `rest`.
pub(super) fn show(
    ui: &Ui,
    view: &mut View,
    rest: &mut Rect,
    button_height: f32,
    outcome: Outcome,
    stage_game: &StageGame,
) {
    let is_in_course = stage_game.is(&view.session);
    let is_won = outcome.winner().is_some() && outcome.winner() == view.session.opponent().person_side();
    for row in offers(view, is_won, is_in_course).into_iter().rev().filter(|row| !row.is_empty()) {
        let (buttons, meanings): (Vec<_>, Vec<_>) = row.into_iter().unzip();
        let responses = widgets::button_row(ui, cut_bottom(rest, button_height, 6.0), 6.0, buttons);
        if let Some((_, next)) = responses.iter().zip(meanings).find(|(response, _)| response.clicked()) {
            go_on(view, next);
        }
    }
    card(ui, view, rest, outcome, is_won);
}

fn card(ui: &Ui, view: &View, rest: &mut Rect, outcome: Outcome, is_won: bool) {
    let (colors, opponent) = (theme::of(ui), view.session.opponent());
    let phrase = chess::outcome(outcome, opponent);
    let (fill, ink) =
        if is_won { (colors.accent_panel, colors.accent_text) } else { (colors.raised, colors.text) };
    let mut lines = vec![(view.strings.get(&phrase), theme::bold(if is_won { 22.0 } else { 18.0 }), ink)];
    lines.extend(view.strings.detail(&phrase).map(|text| (text, theme::regular(15.0), colors.text)));
    lines.extend(consequences(view).into_iter().map(|it| (view.text(it), theme::bold(15.0), ink)));

    let width = rest.width() - PICTURE - 3.0 * PADDING;
    let galleys: Vec<_> = lines
        .iter()
        .map(|(text, font, ink)| ui.painter().layout(text.clone(), font.clone(), *ink, width))
        .collect();
    let text_height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    let height = text_height.max(PICTURE) + 2.0 * PADDING;
    // Notices come first when there is little room, and they can be closed.
    if rest.height() < height {
        return;
    }
    let rect = cut_bottom(rest, height, GAP);
    ui.painter().rect_filled(rect, 10.0, fill);
    let picture = Align2::LEFT_CENTER.align_size_within_rect(vec2(PICTURE, PICTURE), rect.shrink(PADDING));
    match (opponent.level(), outcome.winner()) {
        (Some(level), Some(_)) if !is_won => widgets::face(ui, picture, level),
        (_, winner) => {
            let (symbol, ground) = match winner {
                None => (icon::HANDSHAKE, colors.tray),
                Some(_) if is_won || opponent == Opponent::Friend => (icon::TROPHY, theme::STAR),
                Some(_) => (icon::FLAG, colors.tray),
            };
            ui.painter().circle_filled(picture.center(), PICTURE / 2.0, ground);
            ui.painter().text(
                picture.center(),
                Align2::CENTER_CENTER,
                symbol,
                theme::regular(34.0),
                colors.on_accent,
            );
        }
    }
    let mut corner = vec2(picture.max.x + PADDING, rect.center().y - text_height / 2.0).to_pos2();
    for galley in galleys {
        let height = galley.size().y;
        ui.painter().galley(corner, galley, ink);
        corner.y += height;
    }
    widgets::announce(
        ui,
        rect,
        "ending",
        &lines.into_iter().map(|(text, ..)| text).collect::<Vec<_>>().join("\n"),
    );
}

/// What the game has meant for the player's results.
fn consequences(view: &View) -> Vec<Phrase> {
    let game = view.session.identity();
    let Some(entry) =
        view.results.entries.iter().rfind(|entry| {
            entry.game == game && entry.level().is_some() && entry.is_of(view.in_use.profile())
        })
    else {
        return Vec::new();
    };
    let totals = view.own_totals();
    let rating = match (entry.mark, totals.rating_around(&game)) {
        (None, Some((before, after))) => {
            let change = format!("{:+}", i32::from(after) - i32::from(before)).replace('-', "−");
            say("ending-rating").number("rating", after).with("change", change)
        }
        (Some(ResultMark::SetUp), _) => say("ending-set-up"),
        _ => say("ending-aided"),
    };
    [totals.is_first_win(entry).then(|| say("ending-first-win")), (!view.is_novice()).then_some(rating)]
        .into_iter()
        .flatten()
        .collect()
}

/// Two rows of buttons. The last is the natural next step.
fn offers(view: &View, is_won: bool, is_in_course: bool) -> [Vec<(Button, Next)>; 2] {
    let session = &view.session;
    let is_even = GameDetails::of(session.record()).rating.is_some();
    let next =
        session.opponent().level().filter(|_| !is_even && !is_in_course).and_then(|level| match is_won {
            true => Level::new(level.number() + 1),
            false => {
                Some(view.own_totals().next_level()).filter(|&easier| easier < level && session.is_own_game())
            }
        });
    let can_rematch = match session.link() {
        _ if !session.opponent().is_remote() => session.is_own_game(),
        Some(chess_net::Status::Connected) => view.network.offer().is_none(),
        _ => false,
    };
    let offer = |is_offered: bool, label, next| is_offered.then(|| (view.button(label), next));
    let mut offers: Vec<_> = [
        offer(!session.line().moves.is_empty(), say("review"), Next::Review),
        offer(session.can_play_on(), say("ending-play-on"), Next::PlayOn),
        offer(is_in_course && !is_won, say("lesson-contents"), Next::Lessons),
        offer(can_rematch, say("rematch"), Next::Rematch),
        offer(is_in_course && is_won, say("stage-see-stars"), Next::Stars),
        next.map(|level| (view.button(chess::with_level(say("ending-next"), level)), Next::Meet(level))),
    ]
    .into_iter()
    .flatten()
    .collect();
    let last = offers.pop().map(|(button, next)| (button.fill(Fill::Accent), next));
    offers.extend(last);
    let second = offers.split_off(offers.len().min(2));
    [offers, second]
}

fn go_on(view: &mut View, next: Next) {
    let again: NewGame = view.session.beginning();
    match next {
        Next::Review => view.send(ReviewCommand::Show),
        Next::Lessons => view.send(Go::To(Screen::Learn)),
        Next::Stars => view.send(Go::Instead(Screen::LessonEnd)),
        Next::PlayOn => view.send(GameCommand::PlayOn),
        Next::Rematch if again.opponent.is_remote() => view.send(GameCommand::Restart),
        Next::Rematch if again.rating.is_some() => {
            let rating = view.own_totals().rating();
            view.send(GameCommand::Start(again.with_colours_swapped().evenly_matched(rating)));
        }
        Next::Rematch => view.send(GameCommand::Start(again.with_colours_swapped())),
        Next::Meet(level) => {
            view.settings.new_game.set_level(level);
            view.send(GameCommand::Start(again.against(level)));
        }
    }
}
