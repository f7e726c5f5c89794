course-stage-safety = Keep your pieces
course-stage-safety-summary = Values, threats and trades

course-values = What pieces are worth
course-values-text = We count a piece’s worth in pawns. A pawn is 1, a knight or a bishop 3, a rook 5 and a queen 9. The king is priceless, so we do not count him. All your pieces and pawns together are your material. With more material, it is easier to win.
course-values-1 = White has a rook, Black has a knight, and each has three pawns. Who has more material?
course-values-2 = Count the pawns too. Who has more material, or is it equal?
course-values-3 = A queen against two rooks. Add them up: who has more material?
course-values-4 = Your knight attacks two black pieces. Capture the one that is worth more.
course-values-5 = It pays to give up a cheap piece for a valuable one. Find a capture that is worth it, even if Black captures back.

course-free-piece = Take a free piece
course-free-piece-text = A piece that nobody protects is free: you can capture it and lose nothing. Before every move, look at all that you can capture. Then ask: can my opponent capture back?
course-free-piece-1 = Black has left a piece unprotected. Capture it.
course-free-piece-2 = Look right across the board. Which piece can you take for free?
course-free-piece-3 = Your rook attacks two pieces, but one is protected. Capture the other.
course-free-piece-4 = The bigger prize may cost you your queen. Take the piece that is free.
course-free-piece-5 = You play Black. Find the free piece and capture it.

course-safe-square = Look before you move
course-safe-square-text = Most games are lost by putting a piece where it can simply be taken. So before you move, look at the new square. Does any enemy piece attack it? Look at the pawns too, and at the pieces that stand far away.
course-safe-square-1 = Your knight must run, and only one square is safe. Find it.
course-safe-square-2 = A pawn attacks your bishop. Move the bishop where nothing can take it.
course-safe-square-3 = Your queen can give check from two squares. Choose the safe one.

course-save-piece = Save your piece
course-save-piece-text = After each of your opponent’s moves, ask: what is under attack? You can move the attacked piece to a safe square, or protect it. But if the attacker is worth less than your piece, protecting is not enough: move away.
course-save-piece-1 = A pawn attacks your knight. Move the knight to a safe square.
course-save-piece-2 = What does the black knight attack? Save that piece.
course-save-piece-3 = The knight attacks your pawn on d4, which cannot move. Protect it.
course-save-piece-4 = You play Black. See what White’s last move attacks, and save it.

course-keep-guard = Keep the guard
course-keep-guard-text = A piece that protects another has a job to do. If it walks away, its friend can be taken for free. Before you move a piece, ask: what is it guarding now, and who will guard that afterwards?
course-keep-guard-1 = Your rook is attacked. Move it so that it still protects the bishop.
course-keep-guard-2 = Your rook could take a pawn. But what is it guarding? Make a safe move.
course-keep-guard-3 = Two pieces can take the bishop, but one of them is busy guarding. Take with the other.

course-good-trades = Good and bad trades
course-good-trades-text = You take a piece, and your opponent takes yours back. That is a trade. Count first: what do you get, and what do you give? Getting a rook (5) for your bishop (3) is good. Getting a pawn (1) for your knight (3) is bad.
course-good-trades-1 = Make a trade in which you get more than you give.
course-good-trades-2 = The knight is protected. Take it with the piece that you can best spare.
course-good-trades-3 = Two of your pieces attack the knight, and only one protects it. Count, and capture!

course-see-threat = What is the threat?
course-see-threat-text = A threat is a strong move that your opponent wants to make next. After each of their moves, imagine that it is their turn again. What could they take? Could they attack two things at once? Stop it before it happens.
course-see-threat-1 = The knight wants to jump to c2 and attack your king and rook. Do not let that happen.
course-see-threat-2 = One more step, and a black pawn will attack two of your pieces. Act now.
course-see-threat-3 = Why did the bishop go there? Find the threat, and stop it.

course-stop-mate = Stop the mate
course-stop-mate-text = Your opponent wants to give mate too! If mate could come on the next move, that is a threat, and you must deal with it first. Give your king a way out, protect the square where mate would come, or block the attacker’s path.
course-stop-mate-1 = Black threatens mate on your back rank. Stop it.
course-stop-mate-2 = The queen and the bishop both aim at h2. Stop the mate.
course-stop-mate-3 = Where does Black want to give mate? Find the square, and stop the threat.
course-stop-mate-4 = You play Black. The game has only just begun, and White already threatens mate on f7. Stop it.

course-castling-allowed = May you castle?
course-castling-allowed-text = Five things can stop you from castling. Here are the first two. You may not castle if the king or that rook has moved, even if it came back. And you may not castle while any piece stands between them.
course-castling-allowed-1 = The white king and rooks have not moved. May White castle short, with the rook on h1?
course-castling-allowed-2 = The bishop has come out, and the king and rooks still have not moved. May White castle short now?
course-castling-allowed-3 = The white king went to e2 and then came back. May White castle short?
course-castling-allowed-4 = The white king and rooks have not moved. May White castle long, with the rook on a1?
course-castling-allowed-5 = The rook on h1 has moved and come back. The king and the other rook have not moved. May White castle long?

course-castling-attacks = Castling under attack
course-castling-attacks-text = Three more things stop castling. The king may not castle out of check. He may not cross an attacked square. And he may not land in check. An attack on the rook does not matter. Here, White’s king and rooks have not moved.
course-castling-attacks-1 = Look at the black rook. May White castle short?
course-castling-attacks-2 = Follow the bishop’s diagonal to its end. May White castle short?
course-castling-attacks-3 = What does the bishop attack this time? May White castle short?
course-castling-attacks-4 = Think where the king would land. May White castle short?
course-castling-attacks-5 = The black rook attacks b1. Is that square on the king’s way? May White castle long?

course-rook-and-pawns = Rook against pawns
course-rook-and-pawns-text = Capture every pawn before one gets across. Attack them from behind or from the side, where they cannot hit back. Take only those that are not protected.
course-rook-and-pawns-1 = Catch three pawns with your rook.
course-rook-and-pawns-2 = Four pawns. Begin with the one at the back.
course-rook-and-pawns-3 = Five pawns are worth as much as a rook. Do not waste a move!

course-knights-and-pawns = Knights against pawns
course-knights-and-pawns-text = Stop every pawn before one gets across. Knights are slow, so plan your jumps, and never land where a pawn can take you.
course-knights-and-pawns-1 = One knight against two pawns.
course-knights-and-pawns-2 = Two knights against four pawns. Give each knight pawns of its own to watch.

course-beat-rabbit = Beat the Rabbit
course-beat-rabbit-text = A whole game. Give nothing away!
course-beat-rabbit-1 = The Rabbit often leaves a piece unprotected. Take it, and keep your own safe.
