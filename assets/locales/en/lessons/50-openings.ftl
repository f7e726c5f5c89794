course-chapter-openings = The opening

course-centre = Take the centre
course-centre-text = The start of a game is called the opening. Begin by fighting for the centre: d4, e4, d5 and e5. A pawn there keeps enemy pieces away and opens lines for your own.
course-centre-1 = Make the first move: put a pawn in the centre.
course-centre-2 = You are Black. Answer with a pawn in the centre.
course-centre-3 = Two pawns in the centre are better than one. Bring up the second.
course-centre-4 = You are Black. Put a pawn in the centre, but not where the knight can take it.

course-development = Bring out your pieces
course-development-text = Pieces that stay at home cannot help you. Bring out your knights and bishops early, towards the centre. This is called development. Try to move a new piece each time.
course-development-1 = Bring out a knight or a bishop to a safe square.
course-development-2 = You are Black. Bring out a piece that guards your pawn or attacks White’s.
course-development-3 = Both your knights are out. Now find a good square for a bishop.
course-development-4 = You are Black. A knight and both your bishops are still at home. Bring one out safely.

course-king-safety = Keep your king safe
course-king-safety-text = Lines in the centre soon open, and a king left there gets attacked. Castle early, in about your first ten moves. The king hides behind his pawns, and a rook joins the game. Do not move those pawns without need.
course-king-safety-1 = Your knight and bishop have cleared the way. Take your king to safety.
course-king-safety-2 = You are Black. The e-file has no pawns, and a white rook is coming. Hide your king.
course-king-safety-3 = This time the way is clear on the queen’s side. Hide your king there.

course-early-queen = The queen can wait
course-early-queen-text = The queen is so valuable that she must run from every smaller piece. If she comes out early, she gets chased, or even caught. Bring out knights and bishops first, and chase your opponent’s early queen.
course-early-queen-1 = The black queen is out early. Bring out a piece. Best of all, attack her with it.
course-early-queen-2 = You are Black. White grabbed a pawn and forgot about the queen. Punish that!
course-early-queen-3 = The queen has run to a bad square. Win her with a pin.
course-early-queen-4 = You are Black. White has missed your threat. Win the queen with a fork.

course-scholars-mate = Stop the scholar’s mate
course-scholars-mate-text = At the start, only the king guards f7, or f2 for White. If a queen and a bishop both aim there, the scholar’s mate is coming. Spot it in time! Guard the square, or block the queen or the bishop.
course-scholars-mate-1 = First see how it works. Black has missed the threat. Mate in one move.
course-scholars-mate-2 = Now you are Black. White threatens Qxf7 mate. Stop it without losing anything.
course-scholars-mate-3 = The queen aims at f7 again, from a new square. Stop the mate.
course-scholars-mate-4 = You are White, and Black is trying the same trick. Find the threat and stop it.
