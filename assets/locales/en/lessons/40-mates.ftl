course-stage-mates = Finish the game
course-stage-mates-summary = The basic mates

course-mate-small-pieces = Small pieces mate too
course-mate-small-pieces-text = A bishop, a knight or even a pawn can give mate. They need help: every square around the enemy king must be attacked, or filled by his own pieces. First see where the king could run, then look for a check.
course-mate-small-pieces-1 = The black king is stuck in the corner. Give mate with the bishop.
course-mate-small-pieces-2 = The king’s own pieces are all around him. Who can jump over them? Give mate.
course-mate-small-pieces-3 = One little step wins the game. Give mate with the pawn.
course-mate-small-pieces-4 = One bishop keeps the king in the corner. Give mate with the other.
course-mate-small-pieces-5 = You play Black. Your bishop and knight make a good team. Give mate in one move.

course-avoid-stalemate = Mate, not stalemate
course-avoid-stalemate-text = Stalemate is a draw however many pieces you have. So take care when the enemy king is nearly trapped. Before you move, make sure that you either give check or leave your opponent a move.
course-avoid-stalemate-1 = Give mate in one move. If the queen stops one square too soon, it is stalemate!
course-avoid-stalemate-2 = Give mate in one move. Closer is not always better for a rook.
course-avoid-stalemate-3 = You could capture the last pawn, but what would Black move then? Give mate instead.
course-avoid-stalemate-4 = You play Black. Give mate in one move, and beware of stalemate.

course-two-rooks-mate = Mate with two rooks
course-two-rooks-mate-text = The rooks climb like feet on a ladder. One guards a rank so the king cannot come back. The other checks on the next rank. Take turns until he reaches the edge. If he comes near a rook, slide it far away along its rank.
course-two-rooks-mate-1 = Two steps of the ladder are left. Mate in two moves.
course-two-rooks-mate-2 = The king is attacking a rook. Slide it far away along the rank, and then give mate.
course-two-rooks-mate-3 = You are Black. Drive the king from the centre to the edge, and mate him.

course-queen-mate = Mate with the queen
course-queen-mate-text = Keep your queen a knight’s jump from the enemy king, and his box will shrink. When he is on the edge, stop: leave him two squares, or it may be stalemate! Walk your king up close, and then mate with the queen.
course-queen-mate-1 = The king is trapped. Bring your king closer and give mate. Beware of stalemate!
course-queen-mate-2 = Keep the king on the edge with your queen. Then bring up your king and give mate.
course-queen-mate-3 = You are Black. Do it all: shrink the box, bring up your king and give mate.

course-rook-mate = Mate with the rook
course-rook-mate-text = Cut the king off with your rook, and bring your king close. When the kings face each other, check: he must step back. On the edge, that check is mate. If they are a knight’s jump apart, wait with a rook move along its line.
course-rook-mate-1 = The kings face each other. Mate in one move.
course-rook-mate-2 = The king is near the corner. Get the kings to face each other, and give mate.
course-rook-mate-3 = You are Black. Your rook holds the king on the edge. Bring up your king and give mate.
course-rook-mate-4 = Now from the centre. Push the king back one line at a time, and keep your rook safe.

course-mate-in-two = Mate in two
course-mate-in-two-text = Think ahead: your move, the reply, and mate. Try every check first, and see where the king can go. If no check works, look for a quiet move that takes away his squares or makes a threat that cannot be stopped.
course-mate-in-two-1 = The king can run, but not far. Mate in two moves.
course-mate-in-two-2 = Your rook and bishop make a good team. Mate in two moves.
course-mate-in-two-3 = You are Black. Mate in two moves. The first move is not a check.
course-mate-in-two-4 = Leave the black king just one move. Mate in two moves.

course-scholars-mate = Stop the scholar’s mate
course-scholars-mate-text = At the start, only the king guards f7, or f2 for White. If a queen and a bishop both aim there, the scholar’s mate is coming. Spot it in time! Guard the square, or block the queen or the bishop.
course-scholars-mate-1 = First see how it works. Black has missed the threat. Mate in one move.
course-scholars-mate-2 = Now you are Black. The queen threatens to take on f7 with mate. Stop it without losing anything.
course-scholars-mate-3 = The queen aims at f7 again, from a new square. Stop the mate.
course-scholars-mate-4 = You are White, and Black is trying the same trick. Find the threat and stop it.

course-trade-ahead = Trade when you are ahead
course-trade-ahead-text = When you have more material, trade equal pieces. Your extra piece will soon have nobody to fight it. When you have less, keep your pieces: you need them to make threats.
course-trade-ahead-1 = You have an extra rook. Trade off Black’s one dangerous piece.
course-trade-ahead-2 = You have an extra knight. Make an equal trade.
course-trade-ahead-3 = Now you have a pawn less, and Black wants to trade rooks. Keep yours.

course-perpetual-check = Perpetual check
course-perpetual-check-text = Are you losing? Look for checks that never end. If the same position comes up three times, the game is a draw. And when you are winning, make sure that your own king has somewhere to hide.
course-perpetual-check-1 = Black is about to give mate. Give check again and again, and save the game.
course-perpetual-check-2 = Black has two extra rooks. Find two squares from which your queen can check for ever.
course-perpetual-check-3 = You cannot stop both pawns. But your knight can keep the king busy for ever.

course-beat-frog = Beat the Frog
course-beat-frog-text = A whole game. Get ahead, trade, and give mate.
course-beat-frog-1 = Once you are ahead, trade pieces, make a queen, and give mate.
