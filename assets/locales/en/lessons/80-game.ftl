course-chapter-game = A whole game

course-first-win = Your first win
course-first-win-text = Time to play! Before each move, ask yourself: What does my opponent threaten? What can I take? Will my piece be safe on its new square? When you are far ahead, watch out for stalemate: give check, or leave your opponent a move.
course-first-win-1 = You are far ahead. Keep your pieces safe, take Black’s, and give mate.
course-first-win-2 = Black starts without the queen and a rook. Take the centre, bring out your pieces, castle, and win.
course-first-win-3 = Now a real game, with equal armies. Take your time. You know all you need to win!
