course-chapter-mates = Giving mate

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
