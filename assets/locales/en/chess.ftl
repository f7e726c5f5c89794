### Sides, levels, results and illegal moves.
###
### $piece and $culprit are pawn, knight, bishop, rook, queen, king or unknown. A language with cases
### adds a `case` parameter to its terms, or selects on them in each sentence.

side = { $side ->
    [white] White
   *[black] Black
}

## Levels

level-name = { $level ->
    [1] Chick
    [2] Rabbit
    [3] Frog
    [4] Mouse
    [5] Cat
    [6] Dog
    [7] Fox
    [8] Bear
    [9] Wolf
    [10] Owl
    [11] Lion
   *[12] Tura
}

## Tags of a new game

tag-event = Casual game
tag-person = Player
tag-computer = Tura, level { $level }

## Results

result-win = { $who ->
        [person] You win!
        [level] { level-name } wins.
        [computer] The computer wins.
        [white] White wins.
       *[black] Black wins.
    }
    .detail = { $reason ->
        [checkmate] { $winner ->
            [white] Black is checkmated.
           *[black] White is checkmated.
        }
        [resignation] { $winner ->
            [white] Black resigned.
           *[black] White resigned.
        }
        [timeout] { $winner ->
            [white] Black ran out of time.
           *[black] White ran out of time.
        }
       *[unknown] The record does not give the reason.
    }
result-draw = The game is drawn.
    .detail = { $reason ->
        [stalemate] Stalemate: the side to move is not in check, and has no legal move.
        [insufficient-material] Neither side has the pieces to give mate.
        [threefold] The same position arose three times.
        [fivefold] The same position arose five times.
        [fifty] Each side made 50 moves with no capture or pawn move.
        [seventy-five] Each side made 75 moves with no capture or pawn move.
        [agreement] The players agreed to a draw.
        [resignation] One side resigned, but the other could not give mate.
        [timeout] One side ran out of time, and the other could not give mate.
       *[unknown] The record does not give the reason.
    }

## Illegal moves. $square is that of the piece to blame.

piece = { $piece ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
   *[unknown] piece
}
culprit = { $culprit ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
   *[unknown] piece
}{ $square ->
    [unnamed] { "" }
   *[named] { " " }on { $square }
}

illegal-empty-square = There is nothing to move.
    .detail = There is no { piece } on { $square }.
illegal-no-piece = No { piece } can make that move.
    .detail = No { piece } of the side to move can reach that square.
illegal-not-your-turn = That is the other side’s piece.
    .detail = The { culprit } must wait for its turn.
illegal-own-piece = That square is taken.
    .detail = The { culprit } is on the same side.
illegal-wrong-pattern = That { piece } cannot go there.
    .detail = { $piece ->
        [pawn] A pawn moves one square forward, or two on its first move, and captures one square diagonally forward.
        [knight] A knight jumps two squares one way and one to the side.
        [bishop] A bishop moves only along diagonals.
        [rook] A rook moves only in a straight line: up, down or sideways.
        [queen] A queen moves only in a straight line or along a diagonal.
        [king] A king moves one square in any direction.
       *[unknown] It does not move that way.
    }
illegal-blocked = That { piece } cannot get through.
    .detail = The { culprit } is in the way.
illegal-pinned = That { piece } cannot go there.
    .detail = The { culprit } would then attack the king.
illegal-still-in-check = The check must be answered.
    .detail = The { culprit } would still attack the king.
illegal-into-check = The king cannot move into check.
    .detail = The { culprit } would attack the king there.
illegal-promotion-missing = Name the new piece.
    .detail = A pawn on the last rank becomes a queen, rook, bishop or knight, as in e8=Q.
illegal-castling-moved = You cannot castle on that side.
    .detail = The king or that rook has already moved.
illegal-castling-blocked = You cannot castle yet.
    .detail = The { culprit } is in the way of castling.
illegal-castling-in-check = You cannot castle out of check.
    .detail = The { culprit } attacks the king.
illegal-castling-through-check = You cannot castle through check.
    .detail = The { culprit } attacks a square that the king would cross.
illegal-castling-into-check = You cannot castle into check.
    .detail = The { culprit } attacks the square on which the king would land.

## Typed moves

typed-unreadable = “{ $text }” is not a move.
    .detail = Write moves like e4, Nf3, g1f3 or O-O.
typed-ambiguous = “{ $text }” could be several moves.
    .detail = Say which piece moves: there are candidates on { $squares }.
typed-king-or-knight = “{ $text }” could be two moves.
    .detail = K could be the king or a knight here: add the square that it leaves.
typed-knight-or-novelty = “{ $text }” could be two moves.
    .detail = The lone N could be a knight or mark a novelty: join it to its square, or write TN.
typed-pass = You cannot pass.
    .detail = In chess, the side to move must move.
