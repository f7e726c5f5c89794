//! The position editor's state, fed with squares and commands.

use bevy::prelude::*;
use chess_core::{
    Color, Game, Piece, PieceKind, PieceListError, Position, Setup, Square, SquareSet, Variant, Wing,
};
use chess_store::game_setup::Opponent;

use super::Gesture;
use crate::base::{
    Go, Navigation, Screen, Step,
    settings::{CustomStart, Settings, StartChoice},
    text::{Phrase, causes, chess, say},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PositionEditor::of(&Position::new()))
        .add_message::<SetupCommand>()
        .add_systems(Update, apply_commands.in_set(Step::Apply));
}

/// What a click on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Erase,
    Place(Piece),
}

#[derive(Message, Clone, Debug)]
pub enum SetupCommand {
    /// Shows the editor with this position.
    Open(Box<Position>),
    Choose(Tool),
    /// A piece is being dragged from the palette.
    Carry(Piece),
    Remove(Square),
    SetTurn(Color),
    ToggleCastling(Color, Wing),
    SetVariant(Variant),
    Reset,
    Clear,
    Flip,
    Undo,
    Redo,
    /// Reads a FEN or a piece list.
    Read(String),
    /// Makes the position the next game's start, if it can be played.
    Finish,
}

/// A piece that has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub piece: Piece,
    /// `None` is the palette.
    pub from: Option<Square>,
    pub is_dragged: bool,
}

#[derive(Resource)]
pub struct PositionEditor {
    pub setup: Setup,
    pub tool: Tool,
    pub held: Option<Held>,
    pub bottom: Color,
    /// Why the last text was refused. The board stays as it was.
    pub text_error: Option<Phrase>,
    /// Where the game is set up once the position is finished.
    next: Screen,
    earlier: Vec<Setup>,
    undone: Vec<Setup>,
}

impl PositionEditor {
    fn of(position: &Position) -> PositionEditor {
        PositionEditor {
            setup: position.into(),
            tool: Tool::Move,
            held: None,
            next: Screen::NewGame,
            bottom: Color::White,
            text_error: None,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The position, or why no game can begin from it.
    pub fn verdict(&self) -> Result<Position, Phrase> {
        let invalid = |error| say("editor-invalid").nest("cause", causes::setup(&error));
        let position = self.setup.to_position().map_err(invalid)?;
        match Game::from_position(position).outcome() {
            Some(outcome) => Err(say("editor-over").nest("cause", chess::outcome(outcome, Opponent::Friend))),
            None => Ok(position),
        }
    }

    /// Whether the side has that right to castle; `None` if its king or rook is not at home.
    pub fn castling(&self, side: Color, wing: Wing) -> Option<bool> {
        let rooks = self.rooks_at_home(side, wing);
        (!rooks.is_empty()).then(|| rooks.iter().any(|&rook| self.setup.castling_rooks().contains(rook)))
    }

    /// The rooks that could castle on a wing, the outermost first.
    fn rooks_at_home(&self, side: Color, wing: Wing) -> Vec<Square> {
        let rank = if side == Color::White { 0 } else { 7 };
        let mut inward: Vec<_> = (0..8).filter_map(|file| Square::new(file, rank)).collect();
        if wing == Wing::Kingside {
            inward.reverse();
        }
        let holds = |square: Square, kind| self.setup.piece_at(square) == Some(Piece::new(side, kind));
        let reach = match inward.iter().position(|&square| holds(square, PieceKind::King)) {
            Some(king) if self.setup.variant() == Variant::Chess960 => king,
            Some(king) if inward[king].file() == 4 => 1,
            _ => 0,
        };
        inward.into_iter().take(reach).filter(|&square| holds(square, PieceKind::Rook)).collect()
    }

    fn toggle_castling(&mut self, side: Color, wing: Wing) {
        let rooks = self.rooks_at_home(side, wing);
        let others = self.setup.castling_rooks() & !rooks.iter().copied().collect::<SquareSet>();
        let granted = rooks.first().copied().filter(|_| self.castling(side, wing) == Some(false));
        self.setup.set_castling_rooks(others | granted.into_iter().collect::<SquareSet>());
    }

    fn feed(&mut self, gesture: Gesture) {
        match (gesture, self.held.take()) {
            (Gesture::Press(Some(square)) | Gesture::Adjust(square), held) => self.press(square, held),
            (Gesture::Release(to), Some(held)) if held.is_dragged => match to {
                Some(_) if to == held.from => self.held = Some(Held { is_dragged: false, ..held }),
                _ => self.put_down(held, to),
            },
            (Gesture::Release(_), held) => self.held = held,
            (Gesture::Press(None) | Gesture::Cancel, _) => {}
        }
    }

    fn press(&mut self, square: Square, held: Option<Held>) {
        let present = self.setup.piece_at(square);
        match (held, self.tool) {
            (Some(held), _) if held.from == Some(square) => {}
            (Some(held), _) => self.put_down(held, Some(square)),
            (None, Tool::Move) => {
                self.held = present.map(|piece| Held { piece, from: Some(square), is_dragged: true });
            }
            (None, Tool::Place(piece)) if present != Some(piece) => self.set(square, Some(piece)),
            (None, Tool::Place(_) | Tool::Erase) => self.set(square, None),
        }
    }

    /// A piece put down off the board is gone.
    fn put_down(&mut self, held: Held, to: Option<Square>) {
        if let Some(from) = held.from {
            self.set(from, None);
        }
        if let Some(to) = to {
            self.set(to, Some(held.piece));
        }
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.setup.set_piece(square, piece);
        self.forget_history();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn remember(&mut self, before: Setup) {
        if before != self.setup {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    fn step(&mut self, is_back: bool) {
        let (from, to) = if is_back {
            (&mut self.earlier, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.earlier)
        };
        if let Some(setup) = from.pop() {
            to.push(std::mem::replace(&mut self.setup, setup));
        }
    }

    /// What a FEN said about earlier moves does not hold for a changed position.
    fn forget_history(&mut self) {
        self.setup.set_en_passant(None);
        self.setup.set_halfmove_clock(0);
        self.setup.set_move_number(1);
        self.text_error = None;
    }
}

/// A position that is well written but not valid is let in, to be put right on the board.
fn read(text: &str) -> Result<Setup, Phrase> {
    if text.contains('/') || text.trim().is_empty() {
        return Setup::from_fen(text).map_err(|error| causes::fen(&error));
    }
    Setup::from_piece_list(text).map_err(|error| match error {
        PieceListError::NoSide(word) => say("list-no-side").with("text", word),
        PieceListError::Unreadable(word) => say("list-unreadable").with("text", word),
        PieceListError::SquareTaken(square) => say("list-square-taken").with("square", square),
        other => say("read-other").with("cause", other),
    })
}

fn apply_commands(
    mut commands: MessageReader<SetupCommand>,
    mut gestures: MessageReader<Gesture>,
    mut editor: ResMut<PositionEditor>,
    (navigation, mut go): (Res<Navigation>, MessageWriter<Go>),
    mut settings: ResMut<Settings>,
) {
    for command in commands.read() {
        editor.text_error = None;
        editor.held = None;
        let before = editor.setup.clone();
        match *command {
            SetupCommand::Open(ref position) => {
                let next = Some(navigation.screen())
                    .filter(|it| matches!(it, Screen::Network | Screen::Opponents))
                    .unwrap_or(Screen::NewGame);
                *editor = PositionEditor { next, ..PositionEditor::of(position) };
                go.write(Go::To(Screen::PositionEditor));
                continue;
            }
            SetupCommand::Undo | SetupCommand::Redo => {
                editor.step(matches!(command, SetupCommand::Undo));
                continue;
            }
            SetupCommand::Choose(tool) => editor.tool = tool,
            SetupCommand::Carry(piece) => editor.held = Some(Held { piece, from: None, is_dragged: true }),
            SetupCommand::Remove(square) => editor.set(square, None),
            SetupCommand::SetTurn(turn) => {
                editor.setup.set_turn(turn);
                editor.forget_history();
            }
            SetupCommand::ToggleCastling(side, wing) => editor.toggle_castling(side, wing),
            SetupCommand::SetVariant(variant) => editor.setup.set_variant(variant),
            SetupCommand::Reset => editor.setup = Setup::from(&Position::new()),
            SetupCommand::Clear => editor.setup = Setup::empty(),
            SetupCommand::Flip => editor.bottom = !editor.bottom,
            SetupCommand::Read(ref text) => match read(text) {
                Ok(setup) => editor.setup = setup,
                Err(cause) => editor.text_error = Some(say("editor-unreadable").nest("cause", cause)),
            },
            SetupCommand::Finish => {
                if let Ok(position) = editor.verdict() {
                    settings.new_game.custom_start = CustomStart(position);
                    settings.new_game.start = StartChoice::Custom;
                    go.write(Go::Instead(editor.next));
                }
            }
        }
        editor.remember(before);
    }
    for &gesture in gestures.read().filter(|_| navigation.screen() == Screen::PositionEditor) {
        let before = editor.setup.clone();
        editor.feed(gesture);
        editor.remember(before);
    }
}
