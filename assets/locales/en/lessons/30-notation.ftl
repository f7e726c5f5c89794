course-chapter-notation = Writing chess down

course-write-move = Writing a move
course-write-move-text = Write the piece’s letter, then the square it goes to. K is the king, Q the queen, R a rook, B a bishop and N a knight. So Nc3 means a knight goes to c3. A pawn has no letter: just d4. The long form also says where from: Nb1-c3, d2-d4.
course-write-move-1 = A pawn has moved. Type the square it went to.
course-write-move-2 = Write down the knight’s move: its letter, then its new square.
course-write-move-3 = Which piece moved, and where to? Write it down.
course-write-move-4 = Black’s moves are written in the same way. Write this one down.
course-write-move-5 = Either rook could go there. Use the long form, with both squares, to show which one did.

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
