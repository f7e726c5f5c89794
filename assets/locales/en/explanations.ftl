### The review’s sentences.

explain-subject = the { $kind } on { $square }
explain-object = { explain-subject }
explain-shielded = { explain-subject }
explain-price = a { $kind }

explain-better = Better was { $better }.
explain-stalemate = This gives stalemate, which is a draw; better was { $better }.
explain-mate = { $how ->
    [allows] This allows
   *[misses] This misses
} { $moves ->
    [0] a forced mate, beginning with { $line }.
    [1] mate in one: { $line }.
   *[other] mate in { $moves }, beginning with { $line }.
}
explain-hanging = { $how ->
    [allows] This hangs { $first }: { $line } takes it.
   *[misses] This misses { $line }, which wins { $first }.
}
explain-loss = { $how ->
    [allows] This loses { $first }: { $line }.
   *[misses] This misses { $line }, which wins { $first }.
}
explain-trade = { $how ->
    [allows] This loses { $first } for { $second }: { $line }.
   *[misses] This misses { $line }, which wins { $first } for { $second }.
}
explain-exchange = { $how ->
    [allows] This loses the exchange: { $line } wins a rook for { $second }.
   *[misses] This misses winning the exchange: { $line } wins a rook for { $second }.
}
explain-promotion = { $how ->
    [allows] This allows a pawn to promote: { $line }.
   *[misses] This misses a promotion: { $line }.
}
explain-fork = { $how ->
    [allows] This allows a fork
   *[misses] This misses a fork
}: after { $line }, { $attacker } attacks both { $first } and { $second }.
explain-pin = { $how ->
    [allows] This runs into a pin
   *[misses] This misses the use of a pin
}: after { $line }, { $attacker } pins { $first } to { $second }.
explain-skewer = { $how ->
    [allows] This allows a skewer
   *[misses] This misses a skewer
}: after { $line }, { $attacker } attacks { $first }, and through it { $second }.
explain-discovery = { $how ->
    [allows] This allows a discovered attack
   *[misses] This misses a discovered attack
}: after { $line }, { $attacker } attacks { $first }.
