course-stage-first-game = Your first game
course-stage-first-game-summary = Check, mate, special moves

course-check = Check
course-check-text = An attack on the king is called check. A king is never captured: his player must get him out of check at once. You may never make a move that leaves your own king under attack.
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
course-mate-1 = One rook keeps the king off the circled squares. Give mate with the other.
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

course-first-win = A head start
course-first-win-text = You begin with more pieces than the Chick. Before each move, ask: what is attacked? What can I take? Will my piece be safe on its new square? Near the end, watch out for stalemate: give check, or leave Black a move.
course-first-win-1 = Keep your pieces safe, take Black’s, and give mate.
course-first-win-2 = Black starts without the queen and a rook. Move your middle pawns, bring out your pieces, and win.

course-beat-chick = Beat the Chick
course-beat-chick-text = A whole game, with the coach beside you.
course-first-win-3 = The coach stops you after a bad move. Stuck? Press Hint. The list of moves is only a record: you need not read it.
