//! Who attacks what in one position, and what is in danger.

use chess_core::{
    Color, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Square, SquareSet,
};

/// In pawns, as people count. The king is never given up in an exchange.
pub(super) fn worth(kind: PieceKind) -> i32 {
    [1, 3, 3, 5, 9, 100][kind.index()]
}

pub(super) fn distance(a: Square, b: Square) -> usize {
    usize::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())))
}

#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub(super) all: SquareSet,
    pub(super) pieces: [SquareSet; 6],
    pub(super) attacks_by: [SquareSet; 6],
    pub(super) attacks: SquareSet,
    pub(super) attacks_twice: SquareSet,
    /// The pieces that the other side would gain by taking.
    pub(super) in_danger: SquareSet,
}

impl Side {
    pub(super) fn of(&self, kind: PieceKind) -> SquareSet {
        self.pieces[kind.index()]
    }

    /// 0, 1, or 2 for more.
    pub(super) fn attackers(&self, square: Square) -> usize {
        usize::from(self.attacks.contains(square)) + usize::from(self.attacks_twice.contains(square))
    }

    pub(super) fn cheapest_attacker(&self, square: Square) -> Option<PieceKind> {
        PieceKind::ALL.into_iter().find(|kind| self.attacks_by[kind.index()].contains(square))
    }

    /// Knights, bishops, rooks and queens, in pawns.
    pub(super) fn force(&self) -> i32 {
        [Knight, Bishop, Rook, Queen].into_iter().map(|kind| worth(kind) * self.of(kind).len() as i32).sum()
    }

    pub(super) fn material(&self) -> i32 {
        self.force() + self.of(Pawn).len() as i32
    }
}

pub(super) struct Survey {
    pub(super) position: Position,
    sides: [Side; 2],
    attacks: [SquareSet; 64],
    losses: [u8; 64],
}

impl Survey {
    pub(super) fn of(position: &Position) -> Survey {
        let mut survey = Survey {
            position: *position,
            sides: [Side::default(); 2],
            attacks: [SquareSet::EMPTY; 64],
            losses: [0; 64],
        };
        for (square, piece) in position.pieces() {
            let attacks = piece.attacks(square, position.occupied());
            let side = &mut survey.sides[piece.color().index()];
            side.all |= square;
            side.pieces[piece.kind().index()] |= square;
            side.attacks_by[piece.kind().index()] |= attacks;
            side.attacks_twice |= side.attacks & attacks;
            side.attacks |= attacks;
            survey.attacks[square.index()] = attacks;
        }
        for color in Color::ALL {
            let side = survey.side(color);
            for square in side.all & !side.of(King) & survey.side(!color).attacks {
                let loss = survey.count_loss(square, color);
                if loss > 0 {
                    survey.losses[square.index()] = loss as u8;
                    survey.sides[color.index()].in_danger |= square;
                }
            }
        }
        survey
    }

    pub(super) fn side(&self, color: Color) -> &Side {
        &self.sides[color.index()]
    }

    /// The kind of the piece on an occupied square.
    pub(super) fn kind(&self, square: Square) -> PieceKind {
        self.position.piece_at(square).map_or(Pawn, Piece::kind)
    }

    pub(super) fn attacks_from(&self, square: Square) -> SquareSet {
        self.attacks[square.index()]
    }

    /// What the owner of the piece on this square loses if the other side starts an exchange there.
    pub(super) fn loss(&self, square: Square) -> i32 {
        self.losses[square.index()].into()
    }

    pub(super) fn most_in_danger(&self, among: SquareSet) -> Option<Square> {
        among.into_iter().max_by_key(|&square| (self.loss(square), self.kind(square)))
    }

    /// The squares that a piece of this kind could step to without being lost at once.
    pub(super) fn safe_steps(&self, color: Color, kind: PieceKind) -> SquareSet {
        let (ours, theirs) = (self.side(color), self.side(!color));
        let guarded = match kind {
            King => theirs.attacks,
            _ => (PieceKind::ALL.into_iter().take_while(|&cheaper| worth(cheaper) < worth(kind)))
                .fold(theirs.attacks & !ours.attacks_twice, |set, cheaper| {
                    set | theirs.attacks_by[cheaper.index()]
                }),
        };
        !ours.all & !guarded
    }

    fn count_loss(&self, square: Square, owner: Color) -> i32 {
        let (victim, enemy) = (worth(self.kind(square)), self.side(!owner));
        if !self.side(owner).attacks.contains(square) {
            victim
        } else if !enemy.attacks_twice.contains(square) {
            victim - enemy.cheapest_attacker(square).map_or(victim, worth)
        } else {
            self.exchange(square, !owner, victim, self.position.occupied())
        }
    }

    /// What `side` gains by taking on `target`, if both sides go on only while it pays.
    fn exchange(&self, target: Square, side: Color, victim: i32, occupied: SquareSet) -> i32 {
        let attackers = self.position.attackers(target, occupied) & self.side(side).all;
        attackers.into_iter().min_by_key(|&square| self.kind(square)).map_or(0, |cheapest| {
            (victim - self.exchange(target, !side, worth(self.kind(cheapest)), occupied ^ cheapest)).max(0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_is_what_the_exchange_costs() {
        for (fen, loss) in [
            ("4k3/8/8/3n4/8/8/8/3RK3 b", 3),
            ("4k3/8/4p3/3n4/8/8/8/3RK3 b", 0),
            ("4k3/8/4p3/3n4/4P3/8/8/4K3 b", 2),
            ("4k3/8/4p3/3n4/8/2N5/8/3RK3 b", 1),
        ] {
            assert_eq!(Survey::of(&Position::from_fen(fen).unwrap()).loss(Square::D5), loss, "{fen}");
        }
    }
}
