# Names for grades and kinds of mistake, and a game in a few sentences.

move-grade = { $grade ->
    [book] Book move
    [great] Great move
    [best] Best move
    [good] Good move
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
moment-title = { $move }: { $name }
moment-great = It was the only good move, and few players at this level find it.
phase = { $phase ->
    [opening] Opening
    [middlegame] Middlegame
   *[endgame] Endgame
}

## The summary

summary-no-moves = You have not made a move yet.
summary-accuracy = Your accuracy was { $percent }%.
summary-comeback = You were in real trouble, and still won.
summary-let-slip = You were winning until move { $move }.
summary-turned = You were in the game until move { $move }.
summary-great = { $count ->
    [one] You found { $count } great move.
   *[other] You found { $count } great moves.
}
summary-clean-phase = { $phase ->
    [opening] You played the opening without a mistake.
    [middlegame] You played the middlegame without a mistake.
   *[endgame] You played the endgame without a mistake.
}
summary-no-mistakes = You made no serious mistake.
summary-mistakes = { $count ->
    [one] You made { $count } serious mistake.
   *[other] You made { $count } serious mistakes.
}
summary-habit = One kind came up { $count } times: “{ $kind }”.

## Weak spots

mistake-trend = { $trend ->
    [rarer] Less often lately
    [commoner] More often lately
   *[steady] About as often as before
}
mistake-kind = { $kind ->
    [stalemate] Stalemate
    [allowed-mate] Mate allowed
    [back-rank] Back-rank mate
    [missed-mate] Missed mate
    [hanging-piece] Left to be taken
    [ignored-threat] Ignored threat
    [left-unguarded] Guard moved away
    [bad-trade] Bad trade
    [fork] Fork allowed
    [pin] Pin allowed
    [skewer] Skewer allowed
    [discovered-attack] Discovered attack allowed
    [double-attack] Double attack allowed
    [trapped-piece] Trapped piece
    [defender-removed] Defender removed
    [overloaded-defender] Overloaded defender
    [lost-material] Loss in a few moves
    [missed-capture] Missed capture
    [missed-fork] Missed double attack
    [missed-pin] Missed pin
    [missed-discovered-attack] Missed discovered attack
    [missed-tactic] Missed tactic
    [open-king] King laid open
    [king-attack] King under attack
    [missed-attack] Missed attack on the king
    [uncastled-king] King left in the middle
    [perpetual-check] Endless checks
    [passed-pawn] Passed pawn let go
    [missed-passed-pawn] Passed pawn left idle
    [won-ending] Won ending thrown away
    [opposition] The opposition
    [passive-king] Idle king
    [trade-while-behind] Trade while behind
    [missed-trade] Missed trade
    [weak-pawns] Weak pawns
    [early-queen] Queen out early
    [development] Slow development
    [centre] Centre given up
    [chased-piece] Piece chased away
    [missed-threat] Missed threat
    [piece-let-in] Enemy piece let in
    [passive-piece] Idle piece
    [pawn-break] Pawn break overlooked
   *[threat-allowed] Threat allowed
}
