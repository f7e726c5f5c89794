course-stage-plans = Play with a plan
course-stage-plans-summary = Openings, and writing moves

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

course-gain-time = Gain time
course-gain-time-text = Attack a piece with one that is worth less, and it must run. Your move was useful, and your opponent’s was wasted: you have gained time. Do not put your own pieces where they can be chased like that.
course-gain-time-1 = You are Black. Chase the queen out of the centre.
course-gain-time-2 = The knight has had to run once. Make it run again.
course-gain-time-3 = Attack the bishop with a pawn, and gain room for your pieces.

course-write-move = Writing a move
course-write-move-text = Players write down their games to learn from them. First comes the piece’s letter. K is the king and Q the queen. R is a rook, B a bishop and N a knight. Then comes the new square. So Nc3 means “knight to c3”. A pawn has no letter: just d4.
course-write-move-1 = A pawn has moved. Type the square it went to.
course-write-move-2 = Write down the knight’s move: its letter, then its new square.
course-write-move-3 = Which piece moved, and where to? Write it down.
course-write-move-4 = Black’s moves are written in the same way. Write this one down.
course-write-move-5 = Either rook could go there. So write both squares, the old and the new, as in Nb1-c3.

course-write-special = Captures and other signs
course-write-special-text = An x means a capture: Bxf6. A pawn that captures starts with its file: cxd4. Add + for check and # for mate. Short castling is O-O, and long castling is O-O-O. When a pawn is promoted, add the new piece: a8=Q.
course-write-special-1 = The bishop has captured a knight. Write down the move.
course-write-special-2 = A pawn has captured a pawn. Write it down, starting with the file it came from.
course-write-special-3 = Write down the queen’s move, with the sign for check.
course-write-special-4 = White has castled. Was it short or long? Write it down.
course-write-special-5 = The pawn has become a queen. Write down the move.

course-write-position = Writing a position
course-write-position-text = A position is where all the pieces stand. Write one list for White and one for Black. The king comes first, then the other pieces, each with its letter and square. Pawns come last. For example: Ke1, Ra1; pawns d4, e4.
course-write-position-1 = Type White’s king and queen in the box for White, and Black’s king in the box for Black.
course-write-position-2 = Each side has a king and one more piece. Write them down. Remember: K is the king and N is a knight.
course-write-position-3 = Now there are pawns. Write the king, then the word “pawns” and their squares.
course-write-position-4 = Write down the whole position. Count the pieces, so that you miss none.

course-king-shelter = The king’s shelter
course-king-shelter-text = The pawns in front of a castled king are his roof. Each one that leaves makes a hole for the enemy queen, and a pawn can never come back. When you have a choice, take back with a piece and leave those pawns at home.
course-king-shelter-1 = Take the bishop, and keep your king’s roof whole.
course-king-shelter-2 = You are Black. There are three ways to take back, and one opens your king. Avoid it.
course-king-shelter-3 = Your king has castled long. Take back without harming his shelter.

course-active-pieces = Wake up your pieces
course-active-pieces-text = A piece is as strong as the number of squares that it reaches. A knight has two moves in the corner, and eight in the centre. When you do not know what to do, find your worst piece and give it a better square.
course-active-pieces-1 = Your knight is asleep in the corner. Give it more squares.
course-active-pieces-2 = Your own pawns are in the bishop’s way. Find it a long, free diagonal.
course-active-pieces-3 = Both your pieces are shut in. Bring either of them to life.

course-open-files = Open files
course-open-files-text = A file with no pawns on it is open. It is a road for your rooks: take it before your opponent does. Then drive along it to the seventh rank, where the enemy pawns stand side by side with no pawn to guard them.
course-open-files-1 = Find the open file, and put a rook on it.
course-open-files-2 = You are Black. Be the first to take the open file.
course-open-files-3 = The file is yours. Break in to the seventh rank, and attack from the side.

course-weak-squares = Weak squares
course-weak-squares-text = A square that no pawn can ever guard again is weak. A knight loves such a square in the enemy’s half: no pawn can chase it away. Every pawn move leaves squares behind it, so think before you push your own.
course-weak-squares-1 = Put your knight in Black’s half, where no pawn can ever attack it.
course-weak-squares-2 = You are Black. White’s pawns have left a hole. Put your knight in it.
course-weak-squares-3 = Your knight can jump forward to two squares. Choose the one where it can stay.

course-weak-pawns = Weak pawns
course-weak-pawns-text = Pawns are strong when they guard each other. Two on one file are doubled, and get in each other’s way. One with no friend on the next files is isolated, and only pieces can guard it. Avoid such pawns, and attack your opponent’s.
course-weak-pawns-1 = Take back without doubling your pawns.
course-weak-pawns-2 = Make a trade that leaves Black with doubled pawns.
course-weak-pawns-3 = The pawn on d5 is isolated: no pawn can guard it. Attack it with one more piece.

course-pawn-break = The pawn break
course-pawn-break-text = When pawns block each other, the pieces behind them have no room. Attack a blocked enemy pawn with another of yours. That is a pawn break: once pawns are traded, lines open for your rooks and bishops.
course-pawn-break-1 = You are Black. The centre is locked. Attack one of the circled pawns with a pawn.
course-pawn-break-2 = Black has built a wall of pawns. Strike at it with a pawn of yours.
course-pawn-break-3 = You are Black, and your pieces are cramped. Find a pawn break.

course-beat-cat = Beat the Cat
course-beat-cat-text = A whole game. Begin well, and play with a plan.
course-beat-cat-1 = Take the centre, bring out your pieces and castle. Then improve your worst piece.
