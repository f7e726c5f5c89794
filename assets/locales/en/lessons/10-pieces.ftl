course-stage-pieces = The pieces
course-stage-pieces-summary = How they move and capture

course-rook = The rook
course-rook-text = The rook looks like a tower. It moves in a straight line: up, down, left or right, as far as you like. It cannot jump over other pieces. To move a piece, click it and then click its new square, or drag it there.
course-rook-1 = Move the rook to the star.
course-rook-2 = Collect all three stars. To pick one up, stop on its square.
course-rook-3 = The rook cannot turn in the middle of a move. Reach the star in two moves.
course-rook-4 = Now you have two rooks. Move either one, and collect all the stars.

course-bishop = The bishop
course-bishop-text = The bishop has a pointed hat. It moves along diagonals: slanting lines of squares that touch at the corners. It goes as far as you like, but cannot jump over pieces. A bishop always stays on squares of one colour.
course-bishop-1 = Slide the bishop along the diagonal to the star.
course-bishop-2 = Collect the stars. The bishop can go backwards too.
course-bishop-3 = The star is straight ahead, but a bishop cannot go straight. Get there in two moves.
course-bishop-4 = One bishop walks on light squares, the other on dark ones. You will need both.

course-queen = The queen
course-queen-text = The queen wears a crown with points, and is the strongest piece. She moves straight like a rook or diagonally like a bishop, as far as you like. She cannot jump over pieces or turn in the middle of a move.
course-queen-1 = Move like a rook first, then like a bishop.
course-queen-2 = Collect the stars. You can pick one up with every move.
course-queen-3 = Six stars! Plan your way, and try to collect them in six moves.

course-king = The king
course-king-text = The king has a cross on his crown. He is the most important piece, but he never hurries. He moves just one square in any direction: straight or diagonally.
course-king-1 = Take one step up, then one step diagonally.
course-king-2 = Walk the king from star to star.
course-king-3 = These stars are further away. Diagonal steps will get you there sooner.

course-knight = The knight
course-knight-text = The knight looks like a horse, and it jumps! It goes two squares straight and then one to the side, like the letter L. It is the only piece that can jump over others. Each jump takes it to a square of the other colour.
course-knight-1 = Jump to the star: two squares up and one to the left.
course-knight-2 = Hop from star to star. The letter L can point any way.
course-knight-3 = The rook and the bishop are no wall for a knight. Jump over them and collect the stars.
course-knight-4 = So close, but one jump will not do it! Reach the star in two.

course-capture = Capturing
course-capture-text = To capture an enemy piece, move your piece onto its square. The enemy piece leaves the board. You cannot capture your own pieces. When your piece could capture on a square, we say that it attacks that square and whatever stands there.
course-capture-1 = Your rook attacks the black knight. Capture it!
course-capture-2 = Capture all the black pieces with your bishop. In this lesson they stand still.
course-capture-3 = A knight captures only where it lands. Take all the black pieces.
course-capture-4 = Clear the board with your queen. Which black piece does she attack now?

course-pawn = The pawn
course-pawn-text = The pawn is the smallest piece. It moves one square straight ahead, and never back. White pawns start in the second row from the bottom, and from there a pawn may go two squares. If any piece stands right in front of it, the pawn has to wait.
course-pawn-1 = March the pawn forward, one square at a time.
course-pawn-2 = This pawn has not moved yet, so it may start with two squares. Collect both stars.
course-pawn-3 = Each pawn has a star of its own. Do not run past one: pawns cannot go back.
course-pawn-4 = The bishop is in the pawn’s way. Send the bishop to its star first, then move the pawn.

course-pawn-capture = How a pawn captures
course-pawn-capture-text = The pawn moves one way and captures another. It captures one square diagonally forward, to the left or to the right. It cannot capture straight ahead, and it goes diagonally only to capture.
course-pawn-capture-1 = Capture the knight with your pawn.
course-pawn-capture-2 = Climb the board in a zigzag, capturing with every move.
course-pawn-capture-3 = Nothing to capture yet. Go forward until the pawn attacks a piece, and take them both in turn.
course-pawn-capture-4 = Each pawn has a piece right in front of it. Look diagonally, and capture all three black pieces.

course-board = The board
course-board-text = The board has 64 squares. Its columns, called files, have the letters a to h. Its rows, called ranks, have the numbers 1 to 8. A square’s name is its letter and its number: e4 is where file e meets rank 4. Click a square to choose it.
course-board-1 = Start in the bottom left corner. Find the letter first, then the number.
course-board-2 = Now find the other three corners.
course-board-3 = These squares are away from the edge. Go up the file until you reach the right rank.

course-setup = Setting up
course-setup-text = Every game starts like this. One player has the white pieces and the other has the black ones. White moves first, and then the players take turns, one move each. You may not skip a turn. Black’s pawns start on rank 7 and move down the board.
course-setup-1 = The rooks stand in the corners. Each player’s near right corner is a light square.
course-setup-2 = Next to the rooks stand the knights, and next to them the bishops.
course-setup-3 = The queen likes her own colour: White’s starts on a light square, and Black’s on a dark one.
course-setup-4 = Each king stands beside his queen, with one of his eight pawns in front of him.

course-queen-and-pawns = Queen against pawns
course-queen-and-pawns-text = Capture every pawn before one gets across. Now Black moves too: you take turns. Black’s pawns go down the board, and they can capture your queen, so watch where you put her!
course-queen-and-pawns-1 = Catch three pawns.
course-queen-and-pawns-2 = Now there are five. Before you take one, see whether another could take your queen.
course-queen-and-pawns-3 = All eight! Keep an eye on the pawn that has gone furthest.

course-pawn-race = Pawn race
course-pawn-race-text = Get one pawn across first. A pawn that reaches the far side of the board wins at once. You also win if Black has no move left.
course-pawn-race-1 = Three pawns against two. Get one of yours to the top.
course-pawn-race-2 = Five against four. Keep your pawns together, so that you can capture back.

course-pawn-battle = Beat the Chick at pawns
course-pawn-battle-text = Eight pawns each, and the first one across wins. You also win if the Chick has no move left. Look for a pawn that nobody can stop, and run!
course-pawn-battle-1 = Get a pawn to the top before the Chick gets one to the bottom.
