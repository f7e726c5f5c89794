course-chapter-rules = Rules of the game

course-check = Check
course-check-text = An attack on the king is called check. A king is never captured: his player must get him out of check at once. You may never make a move that leaves your own king under attack. From now on, the black pieces can fight back!
course-check-1 = Give check: move your rook so that it attacks the black king.
course-check-2 = Give check with the bishop. Which diagonal leads to the king?
course-check-3 = Even a pawn can give check. Remember how it captures.
course-check-4 = The knight has two checks. Choose the one where it cannot be captured.
course-check-5 = Give check with the queen, but do not let Black capture her.

course-check-move = Out of check: step away
course-check-move-text = There are three ways out of check. The first is to move your king to a square that no enemy piece attacks. The other king attacks the squares around him too, so two kings can never stand side by side.
course-check-move-1 = The black rook gives check. Move your king off its file.
course-check-move-2 = Now it is a bishop. Move your king off its diagonal.
course-check-move-3 = Watch both black rooks. Your king has only one safe square.
course-check-move-4 = Move your king out of check, and remember that he may not stand next to the black king.

course-check-block = Out of check: block
course-check-block-text = The second way out of check is to block it: put one of your pieces between your king and the attacker. This works against a queen, a rook or a bishop. A knight’s check cannot be blocked, because the knight jumps.
course-check-block-1 = Put your bishop between the black rook and your king.
course-check-block-2 = A pawn makes a fine shield. Block the bishop’s check.
course-check-block-3 = Find the piece that can block this check.
course-check-block-4 = This time you play Black. Block the white queen’s check.

course-check-capture = Out of check: capture
course-check-capture-text = The third way out of check is to capture the attacker. The king may do it himself, unless the attacker is protected. A piece is protected when one of its friends could capture back on its square.
course-check-capture-1 = Capture the rook that gives check.
course-check-capture-2 = You cannot block a knight, but you can capture it.
course-check-capture-3 = The queen has come too close, and nobody protects her. Capture her!
course-check-capture-4 = Now the bishop protects the queen, so your king may not take her. Who can?
course-check-capture-5 = You play Black. The attacker is far away, but one of your pieces can capture it.

course-mate = Checkmate
course-mate-text = Sometimes a king in check cannot step away, the check cannot be blocked, and the attacker cannot be captured. That is checkmate, or mate for short. Whoever gives mate wins the game! It is easiest when the king is at the edge of the board.
course-mate-1 = One rook keeps the king off rank 7. Give mate with the other.
course-mate-2 = Your king attacks the three circled squares. Give mate with the rook.
course-mate-3 = Give mate with the queen. She can come right up to the black king if your king protects her.
course-mate-4 = The side of the board is an edge too. Give mate in one move.

course-mate-back-rank = Mate on the back rank
course-mate-back-rank-text = The rank where a king starts is his back rank. Pawns in front of him are a shelter, but they can also be a trap. If a rook or a queen gives check along that rank, the king’s own pawns leave him nowhere to go.
course-mate-back-rank-1 = The black king is shut in by his pawns. Give mate.
course-mate-back-rank-2 = The queen can do it too. Give mate in one move.
course-mate-back-rank-3 = Either rook can give check, but only one gives mate. Watch the knight!
course-mate-back-rank-4 = A rook guards the back rank, but who protects the rook? Give mate.
course-mate-back-rank-5 = You play Black. The white king has a way out on h2, but your bishop attacks it. Give mate.

course-mate-small-pieces = Small pieces mate too
course-mate-small-pieces-text = A bishop, a knight or even a pawn can give mate. They need help: every square around the enemy king must be attacked, or filled by his own pieces. First see where the king could run, then look for a check.
course-mate-small-pieces-1 = The black king is stuck in the corner. Give mate with the bishop.
course-mate-small-pieces-2 = The king’s own pieces are all around him. Who can jump over them? Give mate.
course-mate-small-pieces-3 = One little step wins the game. Give mate with the pawn.
course-mate-small-pieces-4 = One bishop keeps the king in the corner. Give mate with the other.
course-mate-small-pieces-5 = You play Black. Your bishop and knight make a good team. Give mate in one move.

course-promotion = Promotion
course-promotion-text = A pawn that reaches the far side of the board is promoted: it turns into a queen, a rook, a bishop or a knight. Move the pawn, then click the piece you want. Most people choose a queen. You may even have two queens, or more!
course-promotion-1 = Take the last step, and choose a new piece.
course-promotion-2 = The way ahead is closed. Promote your pawn by capturing.
course-promotion-3 = You play Black. Your pawns are promoted on rank 1. Promote one now.
course-promotion-4 = You are White again. The new piece attacks at once: promote your pawn and give mate.
course-promotion-5 = A queen is not always best. Which new piece gives mate at once?

course-castling = Castling
course-castling-text = Once in a game, you may move your king and a rook together. This is castling, and it takes the king to shelter. The king goes two squares towards the rook, and the rook jumps over to stand beside him. Move only the king: the rook will follow.
course-castling-1 = Move your king two squares to the right. Castling with the nearer rook is called short castling.
course-castling-2 = Castling with the further rook is long castling. The king still goes just two squares. Try it.
course-castling-3 = The squares between the king and the rook must be empty. Castle on the side where they are.
course-castling-4 = You play Black. White has castled already. Now castle too.

course-castling-allowed = May you castle?
course-castling-allowed-text = Five things can stop you from castling. Here are the first two. You may not castle if the king or that rook has moved, even if it came back. And you may not castle while any piece stands between them.
course-castling-allowed-1 = The white king and rooks have not moved. May White castle short, with the rook on h1?
course-castling-allowed-2 = The bishop has come out, and the king and rooks still have not moved. May White castle short now?
course-castling-allowed-3 = The white king went to e2 and then came back. May White castle short?
course-castling-allowed-4 = The white king and rooks have not moved. May White castle long, with the rook on a1?
course-castling-allowed-5 = The rook on h1 has moved and come back. The king and the other rook have not moved. May White castle long?

course-castling-attacks = Castling under attack
course-castling-attacks-text = Three more things stop castling. You may not castle if your king is in check, would cross an attacked square, or would land in check. Only the king matters: an attack on the rook does not count. In this lesson, White’s king and rooks have not moved.
course-castling-attacks-1 = Look at the black rook. May White castle short?
course-castling-attacks-2 = Follow the bishop’s diagonal to its end. May White castle short?
course-castling-attacks-3 = What does the bishop attack this time? May White castle short?
course-castling-attacks-4 = Think where the king would land. May White castle short?
course-castling-attacks-5 = The black rook attacks b1. Is that square on the king’s way? May White castle long?

course-en-passant = En passant
course-en-passant-text = If an enemy pawn moves two squares and lands right beside your pawn, your pawn may capture it as if it had moved only one. Go diagonally to the square that it skipped. This is called en passant, or “in passing”. You may do it only on the very next move.
course-en-passant-1 = The black pawn has skipped d6. Move your pawn there to capture it.
course-en-passant-2 = Two black pawns stand beside yours. Capture the one that has just moved.
course-en-passant-3 = The pawn gives check, and it is protected. Get out of check by capturing it en passant.
course-en-passant-4 = You play Black. Do not let the white pawn slip past: capture it en passant.

course-stalemate = Stalemate
course-stalemate-text = What if it is your turn, your king is not in check, but none of your pieces can move? That is stalemate. The game ends in a draw: nobody wins. Mate and stalemate look alike, so always ask first: is the king in check?
course-stalemate-1 = Is the white king in check? Can he move? Choose what this is.
course-stalemate-2 = Now the queen stands closer. Is it check, mate, stalemate or none of them?
course-stalemate-3 = Look at every square around the white king. What is this?
course-stalemate-4 = Look at the whole board, not just the king. What is this?
course-stalemate-5 = Black’s pawns move down the board. Can White move anything? Choose what this is.

course-avoid-stalemate = Mate, not stalemate
course-avoid-stalemate-text = Stalemate is a draw however many pieces you have. So take care when the enemy king is nearly trapped. Before you move, make sure that you either give check or leave your opponent a move.
course-avoid-stalemate-1 = Give mate in one move. If the queen stops one square too soon, it is stalemate!
course-avoid-stalemate-2 = Give mate in one move. Closer is not always better for a rook.
course-avoid-stalemate-3 = You could capture the last pawn, but what would Black move then? Give mate instead.
course-avoid-stalemate-4 = You play Black. Give mate in one move, and beware of stalemate.

course-values = What pieces are worth
course-values-text = We count a piece’s worth in pawns. A pawn is 1, a knight or a bishop 3, a rook 5 and a queen 9. The king is priceless, so we do not count him. All your pieces and pawns together are your material. With more material, it is easier to win.
course-values-1 = White has a rook, Black has a knight, and each has three pawns. Who has more material?
course-values-2 = Count the pawns too. Who has more material, or is it equal?
course-values-3 = A queen against two rooks. Add them up: who has more material?
course-values-4 = Your knight attacks two black pieces. Capture the one that is worth more.
course-values-5 = It pays to give up a cheap piece for a valuable one. Find a capture that is worth it, even if Black captures back.

course-free-piece = Take a free piece
course-free-piece-text = A piece that nobody protects is free: you can capture it and lose nothing. Before every move, look at all that you can capture. Then ask: can my opponent capture back?
course-free-piece-1 = Black has left a piece unprotected. Capture it.
course-free-piece-2 = Look right across the board. Which piece can you take for free?
course-free-piece-3 = Your rook attacks two pieces, but one is protected. Capture the other.
course-free-piece-4 = The bigger prize may cost you your queen. Take the piece that is free.
course-free-piece-5 = You play Black. Find the free piece and capture it.

course-save-piece = Save your piece
course-save-piece-text = After each of your opponent’s moves, ask: what is under attack? You can move the attacked piece to a safe square, or protect it. But if the attacker is worth less than your piece, protecting is not enough: move away.
course-save-piece-1 = A pawn attacks your knight. Move the knight to a safe square.
course-save-piece-2 = What does the black knight attack? Save that piece.
course-save-piece-3 = The knight attacks your pawn on d4, which cannot move. Protect it.
course-save-piece-4 = You play Black. See what White’s last move attacks, and save it.

course-stop-mate = Stop the mate
course-stop-mate-text = Your opponent wants to give mate too! If mate could come on the next move, that is a threat, and you must deal with it first. Give your king a way out, protect the square where mate would come, or block the attacker’s path.
course-stop-mate-1 = Black threatens mate on your back rank. Stop it.
course-stop-mate-2 = The queen and the bishop both aim at h2. Stop the mate.
course-stop-mate-3 = Where does Black want to give mate? Find the square, and stop the threat.
course-stop-mate-4 = You play Black. The game has only just begun, and White already threatens mate on f7. Stop it.
