//! The dead positions that follow from material alone.

use super::Position;
use crate::board::{Color, PieceKind};

impl Position {
    /// Whether some legal series of moves could let `color` mate, judging by material alone.
    /// A player whose opponent runs out of time wins only if this holds.
    ///
    /// ```
    /// use chess_core::{Color, Position};
    ///
    /// // A lone knight can mate only when an enemy piece hems its own king in.
    /// let position = Position::from_fen("1n2k3/8/8/8/8/8/P7/4K3 w")?;
    /// assert!(position.has_mating_material(Color::Black));
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    pub fn has_mating_material(&self, color: Color) -> bool {
        let army =
            |color| self.pieces().filter(move |(_, p)| p.color() == color && p.kind() != PieceKind::King);
        let Some((square, piece)) = army(color).next() else { return false };
        let shade = square.is_light();
        match piece.kind() {
            // An enemy queen beside its king could always take the knight.
            PieceKind::Knight => {
                army(color).count() > 1 || army(!color).any(|(_, p)| p.kind() != PieceKind::Queen)
            }
            // Bishops of one shade need an enemy blocker that cannot step into the check.
            PieceKind::Bishop => army(color).chain(army(!color)).any(|(square, p)| match p.kind() {
                PieceKind::Bishop => square.is_light() != shade,
                PieceKind::Rook | PieceKind::Queen => p.color() == color,
                _ => true,
            }),
            _ => true,
        }
    }

    /// Whether neither side has the material to mate. Other dead positions, such as fully locked
    /// pawns, are not detected.
    pub fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }
}
