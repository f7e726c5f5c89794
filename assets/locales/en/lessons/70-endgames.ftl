course-chapter-endgames = The endgame

course-pawn-square = The square of the pawn
course-pawn-square-text = In the endgame few pieces are left, and pawns race to become queens. Picture a square with one side running from the pawn to the last rank. If the enemy king can step into it, he catches the pawn. If not, the pawn wins the race.
course-pawn-square-1 = Do not let the king into the square. Run, and make a queen!
course-pawn-square-2 = You are Black. The square’s corners are marked. Step inside and catch the pawn.
course-pawn-square-3 = Remember what a pawn can do on its first move. Make a queen.
course-pawn-square-4 = You are White. Picture the black pawn’s square yourself, and catch the pawn.

course-opposition = The opposition
course-opposition-text = Kings that face each other with one square between them are in opposition. The one who has to move must give way. Lead with your king, in front of your pawn. Face the other king, and when he steps aside, walk past him.
course-opposition-1 = Do not rush the pawn. Face the black king first, and then make a queen.
course-opposition-2 = Take the opposition in front of your pawn, and lead the pawn through.
course-opposition-3 = You are Black. Only one move wins. Find it, and make a queen.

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

course-philidor = Philidor’s defence
course-philidor-text = Here is how to draw with a rook against a rook and pawn. Keep your king in front of the pawn. Keep your rook on the third rank from your side, as a fence. When the pawn steps onto that rank, go far behind it and keep checking.
course-philidor-1 = You are Black. Build the fence on the sixth rank, and keep the draw for five moves.
course-philidor-2 = The pawn has stepped up. Take your rook far down the board, and check from behind. Hold for six moves.
course-philidor-3 = You are White, and Black threatens mate. Chase the king away, and hold for six moves.

course-opposite-bishops = Opposite-coloured bishops
course-opposite-bishops-text = One bishop moves on light squares and the other on dark, so they never meet. This often saves a game, even two pawns down. Stop the pawns on squares of your bishop’s colour. You can even give the bishop for the last pawn: that is a draw.
course-opposite-bishops-1 = You are Black. The pawn must cross the dark square c7. Guard it, and hold for six moves.
course-opposite-bishops-2 = You are White. Stop both pawns on the dark squares. Hold for eight moves.
course-opposite-bishops-3 = Keep your bishop aimed at e6 and d5, ready to trade it for both pawns. Hold for eight moves.
