course-stage-tactics = Tactics
course-stage-tactics-summary = Tricks that win pieces

course-fork = Fork
course-fork-text = A fork is one piece attacking two at once. Your opponent saves one, and you take the other. A fork with check is the strongest, because the king must be saved first. To win a piece is to take it for free, or for a cheaper one.
course-fork-1 = Attack the king and the rook with your knight. Then take the rook.
course-fork-2 = You are Black. Find a fork for your queen and win the rook.
course-fork-3 = Even a pawn can fork. Win a knight.
course-fork-4 = Win the white queen with a fork.

course-double-attack = Double attack
course-double-attack-text = One move can make two threats, and only one can be answered. A threat may be a check, a mate, or an attack on a piece with no guard. Find the enemy’s unguarded pieces first: they are your targets.
course-double-attack-1 = The knight has no guard. Attack it and give check with the same move.
course-double-attack-2 = Two black pieces have no guard. Attack both, and win one.
course-double-attack-3 = Threaten mate and attack the knight with one move. Then take the knight.

course-pin = Pin
course-pin-text = A piece is pinned when it shields its king or a more valuable piece. If it shields the king, it may not leave the line at all. It cannot run, so attack it again! Bishops, rooks and queens can pin.
course-pin-1 = Pin the rook to the king with your bishop. Then take it.
course-pin-2 = The queen stands in front of her king. Win her, even if it costs your rook.
course-pin-3 = You are Black. The white knight is pinned. Attack it again and win it.
course-pin-4 = The pawn on g7 is pinned, so it cannot capture. Mate in two moves.

course-skewer = Skewer
course-skewer-text = Two enemy pieces stand on one line, with the more valuable one in front. Attack it! When it steps aside, take the piece behind it. That is a skewer.
course-skewer-1 = Give check, and take the queen that stands behind the king.
course-skewer-2 = Your bishop has two checks. Choose the one that wins the rook.
course-skewer-3 = You are Black. Skewer the queen, and win the rook for your bishop.
course-skewer-4 = Make way for your pawn. If the black rook takes it, have a skewer ready.

course-trapped-piece = Trap a piece
course-trapped-piece-text = A piece with no safe square to go to is trapped: attack it, and it is yours. Pieces at the edge of the board, or deep among enemy pawns, are the easiest to catch. Leave your own pieces a way back!
course-trapped-piece-1 = The knight at the edge has nowhere to go. Attack it, and win it.
course-trapped-piece-2 = You are Black. Catch the white bishop with your pawns.
course-trapped-piece-3 = The bishop has grabbed a pawn. Shut the door behind it, and then win it.

course-battery = Battery
course-battery-text = Put two of your pieces on a line that both can move along: two rooks, or the queen with a rook or a bishop. That is a battery. The front piece strikes, and the back piece supports it.
course-battery-1 = Your queen and bishop aim at the same square. Mate in one move.
course-battery-2 = One rook backs up the other. Mate in two moves.
course-battery-3 = You are Black. Count the knight’s attackers and defenders. Then win it.
course-battery-4 = Build a battery that threatens mate, and attack the bishop with the same move. Win the bishop.

course-discovered-attack = Discovered attack
course-discovered-attack-text = One of your pieces steps aside and opens a line for another. That is a discovered attack. Make a threat with the piece that moves, too. Two threats at once are very hard to stop.
course-discovered-attack-1 = Your bishop is in the rook’s way. Move it with check, and win the queen.
course-discovered-attack-2 = You are Black. Open the line for your bishop and win the queen. Choose the check with care.
course-discovered-attack-3 = One small step attacks two pieces. Find it, and win one of them.

course-discovered-check = Discovered and double check
course-discovered-check-text = A piece steps aside, and the one behind it gives check. That is a discovered check. If both pieces give check, it is a double check. Then blocking is no help: the king has to move.
course-discovered-check-1 = When the knight moves, your rook gives check. Attack the queen with the knight, and win her.
course-discovered-check-2 = You are Black. Mate with a double check. The queen cannot take two pieces at once!
course-discovered-check-3 = Begin with a double check, and mate in two moves.

course-removing-defender = Removing the defender
course-removing-defender-text = You want to take a piece or give mate, but a defender is in the way. Take the defender first! Even an equal trade, a piece for a piece, will do, because what it guarded is left with no guard.
course-removing-defender-1 = The knight guards the black bishop. Remove the guard, and win a piece.
course-removing-defender-2 = Which piece guards the black queen? Take it, and then win the queen.
course-removing-defender-3 = You are Black. What stops your queen from mating on h2? Mate in two moves.

course-forcing-moves = Checks, captures, threats
course-forcing-moves-text = In a game nobody tells you that there is a trick. So search on every move, in this order: all your checks, all your captures, all your threats. They leave your opponent few replies, so you can work them out to the end.
course-forcing-moves-1 = Begin with the checks. Win a piece.
course-forcing-moves-2 = Look at every capture, even one that seems silly. Win a rook.
course-forcing-moves-3 = No check or capture works. Threaten mate, and win a rook for your bishop.

course-in-between = In-between move
course-in-between-text = You can take a piece? Wait a moment! Sometimes it is better to slip in a check or a strong threat first. Your opponent has to answer it, and you take the piece a move later.
course-in-between-1 = Black has taken your rook. Before you take back, win another piece with check.
course-in-between-2 = You are Black. You can take the knight, but your rook is attacked. Save the rook and still win the knight.
course-in-between-3 = If you take the knight now, you lose your queen for nothing. Find the right order of moves.

course-deflection = Deflection
course-deflection-text = An enemy piece is guarding something important. Force it to leave its post, even if you must give it something to take. Then strike where it was on guard.
course-deflection-1 = Only the king guards the black queen. Pull him away, and win her.
course-deflection-2 = You are Black. The white rook guards the queen and the first rank. Pull it away, and win the queen or give mate.
course-deflection-3 = The knight keeps your rook from d8. Force it to leave, and mate in two moves.

course-decoy = Decoy
course-decoy-text = Imagine the enemy king or queen on another square. Would you have a fork or a mate then? Put some bait on that square! When it is taken, the trap snaps shut.
course-decoy-1 = Lure the king into the corner. Then win the queen with a knight fork.
course-decoy-2 = You are Black. Use your bishop as bait, and win the queen with a fork.
course-decoy-3 = Lure the king to a square where your queen can arrive with check. Mate in three moves.

course-overloading = Overloading
course-overloading-text = A piece with two jobs is overloaded. Look for a defender that guards two things at once. Make it do one job, and it will have to drop the other.
course-overloading-1 = The black rook guards the knight and stops mate on e8. It cannot do both. Win a piece.
course-overloading-2 = You are Black. One white pawn guards two pieces. Win one of them.
course-overloading-3 = The black rook has to guard both f7 and e8. Mate in two moves.

course-interference = Interference
course-interference-text = Queens, rooks and bishops guard from far away, but they cannot jump. Put something between the defender and what it guards, and the guard is cut off. It works best with check.
course-interference-1 = The black queen guards the knight. Block her line, and win the knight.
course-interference-2 = You are Black. Cut the white rook off from the knight, and win a piece.
course-interference-3 = The rook is watching your pawn from behind. Block its line, and make a queen.

course-sacrifice = Sacrifice
course-sacrifice-text = A sacrifice is giving up a piece on purpose, to get something better. Mate is worth more than any piece, even the queen! But first work out every reply, right to the end.
course-sacrifice-1 = Give up your queen so that the king’s own pieces shut him in. Mate in two moves.
course-sacrifice-2 = You are Black. Open a file for your rook with a sacrifice. Mate in two moves.
course-sacrifice-3 = Break through the king’s pawns, and let your two bishops finish. Mate in two moves.

course-king-attack = Attack the king
course-king-attack-text = One piece cannot mate a castled king. Find a square beside him that only he guards, and aim two pieces at it. When his defenders are far away, it may even pay to give up a piece to open his shelter.
course-king-attack-1 = Your queen and knight attack two pawns. Which has only the king to guard it? Mate in one move.
course-king-attack-2 = Your pawn already aims at g7. Bring up a second attacker, and mate in two moves.
course-king-attack-3 = Break open the shelter, and bring in the rook with check. Mate in three moves.

course-beat-mouse = Beat the Mouse
course-beat-mouse-text = A whole game. Look for a trick on every move.
course-beat-mouse-1 = On every move, look at the checks, captures and threats of both sides.
