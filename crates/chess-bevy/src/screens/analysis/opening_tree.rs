//! The card with the moves that are played from the position on the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::Ply;
use chess_core::{Move, Position};
use chess_store::collections::Tree;

use crate::{
    base::text::{
        collections::{figure, games},
        say,
    },
    game::analysis::EditCommand,
    player::{
        collections::Collections,
        games::MyGames,
        search::{GameSet, OpeningTree, PlayerNames, Search, TableCommand, TreeMoves, TreeSource},
    },
    ui::{
        View,
        kit::{
            drop_down, result_bar,
            widgets::{self, Banner, Button, Fill, cut_bottom, cut_top},
        },
        player_chooser::{self, PlayerChooser},
        theme,
    },
};

const ROW_HEIGHT: f32 = 27.0;
const HEADER_HEIGHT: f32 = 30.0;
const FOOTER_HEIGHT: f32 = 24.0;
const MARGIN: f32 = 6.0;
/// The model's rarer moves are left out.
const LEAST_CHANCE: f32 = 0.005;

#[derive(SystemParam)]
pub(super) struct TreeCard<'w, 's> {
    tree: ResMut<'w, OpeningTree>,
    names: ResMut<'w, PlayerNames>,
    collections: Res<'w, Collections>,
    my_games: Res<'w, MyGames>,
    chooser: Local<'s, Option<PlayerChooser>>,
}

impl TreeCard<'_, '_> {
    /// Takes its place off the bottom of `rest`. Its height is fixed, so that nothing jumps from move to move.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, rest: &mut Rect) {
        let body = match self.tree.source() {
            TreeSource::Hidden => 0.0,
            _ => FOOTER_HEIGHT + 4.0 + ROW_HEIGHT * if rest.height() > 560.0 { 5.0 } else { 4.0 },
        };
        let card = cut_bottom(rest, HEADER_HEIGHT + body + 2.0 * MARGIN, 6.0);
        widgets::card(ui, card);
        let mut inside = card.shrink(MARGIN);
        self.header(ui, view, cut_top(&mut inside, HEADER_HEIGHT, 4.0));
        if body > 0.0 {
            self.body(ui, view, card, inside);
        }
        if let Some(choice) = PlayerChooser::show(&mut self.chooser, view, &mut self.names) {
            (self.tree.who, self.tree.color) = choice;
        }
    }

    fn header(&mut self, ui: &Ui, view: &View, rect: Rect) {
        let named =
            self.collections.all().iter().map(|it| (GameSet::Collection(it.name.clone()), it.name.clone()));
        let sets = named.chain([(GameSet::MyGames, view.text(say("library")))]);
        let others = [(TreeSource::Model, say("tree-model")), (TreeSource::Hidden, say("tree-hidden"))];
        let (sources, labels): (Vec<_>, Vec<_>) = sets
            .map(|(set, label)| (TreeSource::Games(set), label))
            .chain(others.map(|(source, label)| (source, view.text(label))))
            .unzip();
        let source = self.tree.source().clone();
        let chosen = sources.iter().position(|it| *it == source).map_or("", |index| &labels[index]);
        let width = if matches!(source, TreeSource::Games(_)) { rect.width() * 0.46 } else { 84.0 };
        let (left, right) = rect.split_left_right_at_x(rect.max.x - width);
        let left = left.with_max_x(left.max.x - MARGIN);
        if let Some(index) = drop_down::show(ui, left, &view.text(say("tree-source")), chosen, &labels) {
            self.tree.choose(sources[index].clone());
        }
        match source {
            TreeSource::Hidden => {}
            TreeSource::Model => {
                let name = view.text(say("tree-rating"));
                let ratings = OpeningTree::RATINGS.map(|it| it.to_string());
                let chosen = self.tree.rating.map(|it| it.to_string()).unwrap_or_default();
                if let Some(index) = drop_down::show(ui, right, &name, &chosen, &ratings) {
                    self.tree.rating = Some(OpeningTree::RATINGS[index]);
                }
            }
            TreeSource::Games(set) => {
                let label = player_chooser::label(view, &self.tree.who, self.tree.color);
                let spoken = format!("{}: {label}", view.text(say("search-player")));
                if Button::new(label).id("whose moves").spoken(spoken).show(ui, right).clicked() {
                    *self.chooser = Some(PlayerChooser::new(set, (self.tree.who.clone(), self.tree.color)));
                }
            }
        }
    }

    fn body(&self, ui: &mut Ui, view: &mut View, card: Rect, mut inside: Rect) {
        let words = inside.shrink2(vec2(8.0, 0.0));
        let footer = cut_bottom(&mut inside, FOOTER_HEIGHT, 0.0).shrink2(vec2(8.0, 0.0));
        let is_listing =
            *self.tree.source() == TreeSource::Games(GameSet::MyGames) && self.my_games.is_listing();
        match self.tree.moves() {
            Some(Ok((position, TreeMoves::Likely(chances)))) => {
                let chances: Vec<_> = chances.iter().filter(|(_, chance)| *chance >= LEAST_CHANCE).collect();
                rows(ui, inside, position, chances.len(), |ui, rect, index| {
                    let (mv, chance) = *chances[index];
                    let share = result_bar::percent(chance);
                    let bar = row(ui, view, rect, (position, mv), [&share, &share]);
                    widgets::meter(ui, bar, chance, 4.0, theme::of(ui).raised);
                });
                let (note, dim) = (view.text(say("tree-estimate")), theme::of(ui).dim_text);
                widgets::label(ui, footer, Align2::LEFT_CENTER, &note, theme::regular(14.0), dim);
            }
            Some(Ok((position, TreeMoves::Played(tree)))) if tree.total.games > 0 => {
                played(ui, view, inside, position, tree);
                let count = tree.total.games;
                let link = say("tree-show-games")
                    .number("count", count)
                    .with("figure", figure(count, &view.strings));
                if let TreeSource::Games(set) = self.tree.source()
                    && Banner::link(ui, card.expand2(vec2(2.0, 3.0)), &view.text(link))
                {
                    let search = Search { position: Some(*position), ..self.tree.search() };
                    view.send(TableCommand::ShowFound(set.clone(), Box::new(search)));
                }
            }
            Some(Ok(_)) if !is_listing => widgets::paragraph(ui, words, &view.text(say("tree-no-games"))),
            Some(Err(failure)) => widgets::paragraph(ui, words, &view.strings.whole(failure)),
            _ => widgets::paragraph(ui, words, &view.text(say("file-reading"))),
        }
    }
}

fn played(ui: &mut Ui, view: &mut View, rect: Rect, position: &Position, tree: &Tree) {
    if tree.moves.is_empty() {
        return widgets::paragraph(ui, rect.shrink2(vec2(8.0, 0.0)), &view.text(say("tree-ends-here")));
    }
    rows(ui, rect, position, tree.moves.len(), |ui, rect, index| {
        let branch = tree.moves[index];
        let mut spoken =
            vec![games(branch.tally.games, &view.strings), result_bar::spoken(branch.tally, None)];
        spoken.extend(branch.rating.map(|rating| say("tree-mean-rating").number("rating", rating)));
        let spoken = spoken.into_iter().map(|it| view.text(it)).collect::<Vec<_>>().join(". ");
        let count = figure(branch.tally.games, &view.strings);
        let bar = row(ui, view, rect, (position, branch.mv), [&count, &spoken]);
        result_bar::show(ui, bar, branch.tally, None);
    });
}

fn rows(ui: &mut Ui, rect: Rect, position: &Position, count: usize, mut row: impl FnMut(&Ui, Rect, usize)) {
    let region = &mut widgets::region(ui, "opening tree", rect);
    region.spacing_mut().item_spacing.y = 0.0;
    region.spacing_mut().scroll.bar_width = 5.0;
    let area = egui::ScrollArea::vertical().id_salt(position.hash_key()).auto_shrink(false);
    area.min_scrolled_height(0.0).animated(false).show(region, |ui| {
        for index in 0..count {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            row(ui, rect, index);
        }
    });
}

/// A click plays the move. Returns the place of its bar.
fn row(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    (position, mv): (&Position, Move),
    [count, spoken]: [&str; 2],
) -> Rect {
    let (written, colors) = (position.write_move(mv, view.notation()), theme::of(ui));
    // By its place, so that the keyboard can walk down the commonest line.
    let button = Button::blank().id(("tree move", (rect.min.y - ui.min_rect().min.y) as i32));
    let is_clicked = button.spoken(format!("{written}: {spoken}")).fill(Fill::Panel).show(ui, rect).clicked();
    if is_clicked && position == view.analysis.cursor().position() && !mv.is_null() {
        view.send(EditCommand::Explore(Ply::of(position, mv)));
    }
    let (words, bar) = rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.min.x + 140.0);
    let placed = widgets::line(ui, words, Align2::RIGHT_CENTER, count, theme::regular(15.0), colors.dim_text);
    widgets::line(
        ui,
        words.with_max_x(placed.min.x),
        Align2::LEFT_CENTER,
        &written,
        theme::bold(15.0),
        colors.text,
    );
    bar.with_min_x(bar.min.x + 10.0).with_max_x(rect.max.x - 3.0).shrink2(vec2(0.0, 4.5))
}
