course-stage-endgames = Endgames
course-stage-endgames-summary = When few pieces are left

course-active-king = The king joins in
course-active-king-text = When few pieces are left, the endgame begins. Mate is no longer a danger, and the king turns into a strong fighter. Bring him to the centre, and then go after the enemy pawns.
course-active-king-1 = Only kings and pawns are left. Take the shortest way towards the centre.
course-active-king-2 = Your king is nearer. Win the black pawn with him, and make a queen.
course-active-king-3 = You are Black. Find the way round to the white pawn, and make a queen.

course-pawn-square = The square of the pawn
course-pawn-square-text = In the endgame, pawns race to become queens. Picture a square with one side running from the pawn to the last rank. If the enemy king can step into it, he catches the pawn. If not, the pawn wins the race.
course-pawn-square-1 = Do not let the king into the square. Run, and make a queen!
course-pawn-square-2 = You are Black. The square’s corners are marked. Step inside and catch the pawn.
course-pawn-square-3 = Remember what a pawn can do on its first move. Make a queen.
course-pawn-square-4 = You are White. Picture the black pawn’s square yourself, and catch the pawn.

course-opposition = The opposition
course-opposition-text = Kings that face each other with one square between them are in opposition. The one who has to move must give way. Lead with your king, in front of your pawn. Face the other king, and when he steps aside, walk past him.
course-opposition-1 = Do not rush the pawn. Face the black king first, and then make a queen.
course-opposition-2 = Take the opposition in front of your pawn, and lead the pawn through.
course-opposition-3 = You are Black. Only one move wins. Find it, and make a queen.

course-key-squares = Key squares
course-key-squares-text = A pawn in its own half has three key squares, side by side two ranks ahead of it. If your king reaches one, the pawn will become a queen, whoever is to move. So move the king first: each step of the pawn moves its key squares away.
course-key-squares-1 = The stars are the key squares. Bring your king to any of them.
course-key-squares-2 = Head for the key square that is furthest from the black king.
course-key-squares-3 = Find the key squares yourself. Take one, and then make a queen.

course-zugzwang = Zugzwang
course-zugzwang-text = In chess you may not skip a turn. Sometimes every move makes things worse, and you still have to pick one. That is zugzwang. Put your opponent in it, and take care not to land in it yourself.
course-zugzwang-1 = The black king would like to stay where he is. Make him leave, and get a queen.
course-zugzwang-2 = Leave your king where he is, and make Black give way. Then get a queen.
course-zugzwang-3 = You are Black. You can attack the pawn from two squares, but one is a trap. Win the pawn and get a queen.

course-stop-the-pawn = King against a pawn
course-stop-the-pawn-text = A lone king can often save the game. Stay in front of the pawn. If you must retreat, step straight back. When the enemy king comes forward, stand facing him. Against a pawn on the edge, head for its corner.
course-stop-the-pawn-1 = You are Black, and you must step back. Choose the right square, and keep the draw.
course-stop-the-pawn-2 = Hurry towards the corner before the white king shuts you out. Keep the draw.
course-stop-the-pawn-3 = You are White. Do not let the black king get in front of his pawn. Keep the draw.
course-stop-the-pawn-4 = Only one move saves you. Take the opposition, and keep the draw.

course-outside-passed-pawn = The outside passed pawn
course-outside-passed-pawn-text = A pawn that no enemy pawn can stop is a passed pawn. One far from all the others is the best bait. While the enemy king goes to catch it, your king crosses the board and takes the pawns that he has left behind.
course-outside-passed-pawn-1 = Leave the far pawn to the black king. Go and take his pawns, and make a queen.
course-outside-passed-pawn-2 = Each side has a passed pawn, but yours is further out. Lure the king away, and make a queen.
course-outside-passed-pawn-3 = You are Black. Use your outside passed pawn, and make a queen.

course-queen-against-pawn = Queen against pawn
course-queen-against-pawn-text = Put your queen in front of the pawn, and it is stopped for good. If you cannot, give checks and attack the pawn until the king has to step in front of it. Each time that he does, bring your own king one step nearer.
course-queen-against-pawn-1 = Stop the pawn with your queen. Then bring up your king and take it.
course-queen-against-pawn-2 = One more step and it is a queen. Drive the king in front of his pawn, and win it.
course-queen-against-pawn-3 = You are Black. Come closer with checks, and win the pawn or give mate.

course-rook-behind = Rook behind the pawn
course-rook-behind-text = A rook belongs behind a passed pawn, whether it is yours or your opponent’s. With each step that the pawn takes, a rook behind it gets more room, and a rook in front of it gets less.
course-rook-behind-1 = Put your rook where it helps your passed pawn most.
course-rook-behind-2 = You are Black. Get behind the white pawn before the white rook does.
course-rook-behind-3 = Your rook is in the right place. Do not give Black time to block: make a queen.

course-philidor = Philidor’s defence
course-philidor-text = Here is how to draw with a rook against a rook and pawn. Keep your king in front of the pawn. Keep your rook on the third rank from your side, as a fence. When the pawn steps onto that rank, go far behind it and keep checking.
course-philidor-1 = You are Black. Build the fence on the sixth rank, and keep the draw for five moves.
course-philidor-2 = The pawn has stepped up. Take your rook far down the board, and check from behind. Hold for six moves.
course-philidor-3 = You are White, and Black threatens mate. Chase the king away, and hold for six moves.

course-lucena = Lucena’s bridge
course-lucena-text = Your king is in front of his pawn, and the enemy rook checks him whenever he steps out. Build a bridge! Drive the enemy king away with a check. Put your rook on your fourth rank. Walk the king towards it, and block the last check with the rook.
course-lucena-1 = First the last step. Block the check, and make a queen.
course-lucena-2 = The black king is cut off. Build the bridge, bring your king out, and make a queen.
course-lucena-3 = Now do it all, beginning with the check.

course-opposite-bishops = Opposite-coloured bishops
course-opposite-bishops-text = One bishop moves on light squares and the other on dark, so they never meet. This often saves a game, even two pawns down. Stop the pawns on squares of your bishop’s colour. You can even give the bishop for the last pawn: that is a draw.
course-opposite-bishops-1 = You are Black. The pawn must cross the dark square c7. Guard it, and hold for six moves.
course-opposite-bishops-2 = You are White. Stop both pawns on the dark squares. Hold for eight moves.
course-opposite-bishops-3 = Keep your bishop aimed at e6 and d5, ready to trade it for both pawns. Hold for eight moves.

course-kings-and-pawns = Kings and pawns
course-kings-and-pawns-text = Make a queen first, and give mate. Bring your king to the centre, win a pawn, and turn it into a passed pawn.
course-kings-and-pawns-1 = You have an outside passed pawn. Win the game.
course-kings-and-pawns-2 = You have one extra pawn. Let your king lead, and win.

course-beat-dog = Beat the Dog
course-beat-dog-text = A whole game, with all that you have learnt.
course-beat-dog-1 = The Dog gives little away. Be patient: one extra pawn can win the endgame.
