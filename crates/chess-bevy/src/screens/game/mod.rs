//! The panel beside the board.

mod ending;
mod menu;
mod move_list;
mod opening_line;
mod player_card;
mod remote;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use chess_store::game_setup::Opponent;
use chess_text::side_key;
use egui_phosphor::regular as icon;

use self::opening_line::OpeningLine;
use crate::{
    base::{
        Go, Navigation, Screen, Step,
        text::{Phrase, say},
    },
    board::Selection,
    game::{
        Activity, AidVerdict,
        session::{GameCommand, Interruption},
    },
    player::course::StageGame,
    ui::{
        AddView, MoveBox, View,
        confetti::Confetti,
        kit::{
            widgets,
            widgets::{Banner, Fill, cut_bottom, cut_top},
        },
        move_columns::MoveColumns,
        move_controls, theme,
        theme::GAP,
    },
};

pub(super) fn plugin(app: &mut App) {
    Activity::Playing.follow(app, Screen::Game);
    app.add_view(Screen::Game, show)
        .init_resource::<OpeningLine>()
        .add_systems(Update, opening_line::look_up.run_if(in_state(Screen::Game)).in_set(Step::Draw));
}

fn show(
    mut view: View,
    (selection, opening): (Res<Selection>, Res<OpeningLine>),
    mut move_box: ResMut<MoveBox>,
    (confetti, time): (Res<Confetti>, Res<Time<Real>>),
    (stage_game, navigation): (Res<StageGame>, Res<Navigation>),
    mut followed: Local<MoveColumns>,
) {
    let ui = &mut view.root("game");
    let mut rest = view.layout.panel;
    let (card_height, button_height) = if rest.height() >= 680.0 { (84.0, 48.0) } else { (60.0, 38.0) };
    let bottom = view.session.bottom();
    player_card::show(ui, &view, cut_top(&mut rest, card_height, GAP), !bottom);
    player_card::show(ui, &view, cut_bottom(&mut rest, card_height, GAP), bottom);
    buttons(ui, &mut view, cut_bottom(&mut rest, button_height, GAP), navigation.previous());
    move_controls::wheel(ui, &mut view);
    view.notices(ui, &mut rest);
    if let Some((phrase, answers)) = question(&view) {
        if let Some(command) = ask(ui, &view, &mut rest, button_height, &phrase, answers) {
            view.send(command);
        }
    } else if let Some(outcome) = view.session.line().outcome {
        ending::show(ui, &mut view, &mut rest, button_height, outcome, &stage_game);
        confetti.show(ui, view.layout.board(), time.elapsed_secs_f64());
    }
    if let Some(rest) = move_list::header(ui, &mut view, rest, *selection, &mut move_box) {
        move_list::body(ui, &mut view, rest, &opening, &mut move_box, &mut followed);
    }
}

fn buttons(ui: &Ui, view: &mut View, rect: Rect, behind: Screen) {
    let buttons = vec![
        view.button(say("undo")).enabled(view.session.can_undo()),
        view.button(say("hint")).enabled(
            view.session.obstacle().is_none() && view.session.aid_verdict(None) != AidVerdict::Refused,
        ),
        if behind == Screen::Menu {
            view.button(say("menu"))
        } else {
            view.button(say("back")).icon(icon::ARROW_LEFT)
        },
        view.button(say("more")).icon(icon::DOTS_THREE_OUTLINE),
    ];
    let [undo, hint, leave, more] = &widgets::button_row(ui, rect, 6.0, buttons)[..] else { return };
    if undo.clicked() {
        view.send(GameCommand::Undo);
    }
    if hint.clicked() {
        view.send(GameCommand::Hint);
    }
    if leave.clicked() {
        view.send(Go::Back);
    }
    menu::show(view, more);
}

type Answers = Vec<(Phrase, GameCommand)>;

/// Whatever awaits the player, and what can be done about it.
fn question(view: &View) -> Option<(Phrase, Answers)> {
    let session = &view.session;
    Some(if let Some(interruption) = session.interruption() {
        interrupted(view, interruption)
    } else if let Some(question) = remote::question(view) {
        question
    } else if let (Some(side), Opponent::Friend) = (session.draw_offer(), session.opponent()) {
        let answer = |accepts| GameCommand::AnswerDraw { revision: session.revision(), accepts };
        let answers = vec![(say("draw-decline"), answer(false)), (say("draw-accept"), answer(true))];
        (say("draw-offered").with("side", side_key(side)), answers)
    } else if session.is_paused() {
        (say("paused"), vec![(say("resume"), GameCommand::Pause)])
    } else {
        let phrase = say("draw-claimable").with("reason", session.claimable_draw()?.code());
        (phrase, vec![(say("claim-draw"), GameCommand::ClaimDraw)])
    })
}

fn interrupted(view: &View, interruption: &Interruption) -> (Phrase, Answers) {
    let proceed = GameCommand::Proceed;
    match interruption {
        Interruption::Blunder(flaw) => {
            let why = flaw.explain(Some(flaw.position.turn()));
            let title = if view.is_novice() { flaw.name() } else { flaw.title(view.notation()) };
            let phrase = say("flaw").nest("title", title).nest("text", why);
            let accept = match view.session.line().outcome {
                Some(outcome) if outcome.winner().is_none() => say("draw-accept-ending"),
                _ => say("coach-play-on"),
            };
            (phrase, vec![(accept, proceed), (say("coach-take-back"), GameCommand::Undo)])
        }
        Interruption::EngineFault(cause) => {
            let replace = (say("engine-replace"), GameCommand::DropOpponent);
            let replace = view.session.opponent().level().is_none().then_some(replace);
            (cause.clone(), replace.into_iter().chain([(say("engine-retry"), proceed)]).collect())
        }
    }
}

/// The last answer is accented, unless all it does is give up.
fn ask(
    ui: &Ui,
    view: &View,
    rest: &mut Rect,
    button_height: f32,
    phrase: &Phrase,
    answers: Answers,
) -> Option<GameCommand> {
    let colors = theme::of(ui);
    let session = &view.session;
    let is_trouble =
        session.interruption().is_some() || session.is_remote_and_ongoing() && !session.has_live_opponent();
    let tones = if is_trouble {
        [colors.refusal_panel, colors.refusal]
    } else {
        [colors.accent_panel, colors.accent_text]
    };
    let banner = Banner::new(ui, &view.strings, phrase, rest.width(), tones);
    let mut chosen = None;
    // Notices come first when there is little room, and they can be closed.
    if !answers.is_empty() && rest.height() >= banner.height() + button_height + GAP {
        let fill = |index| {
            if index + 1 == answers.len() && !(is_trouble && index == 0) {
                Fill::Accent
            } else {
                Fill::Raised
            }
        };
        let buttons = answers
            .iter()
            .enumerate()
            .map(|(index, (label, _))| view.button(label.clone()).fill(fill(index)));
        let row = widgets::button_row(ui, cut_bottom(rest, button_height, GAP), 6.0, buttons.collect());
        chosen =
            row.iter().zip(answers).find(|(response, _)| response.clicked()).map(|(_, (_, answer))| answer);
    }
    if rest.height() >= banner.height() {
        banner.show_at_bottom(ui, rest, "question");
    }
    chosen
}
