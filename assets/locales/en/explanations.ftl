# The review’s sentences. `chess-coach` words them, so that the command line has them too.

subject = the { $kind } on { $square }
object = { subject }
shielded = { subject }
price = a { $kind }

better = Better was { $better }.
stalemate = This gives stalemate, which is a draw; better was { $better }.
mate = { $how ->
    [allows] This allows
   *[misses] This misses
} { $moves ->
    [0] a forced mate, beginning with { $line }.
    [1] mate in one: { $line }.
   *[other] mate in { $moves }, beginning with { $line }.
}
hanging = { $how ->
    [allows] This hangs { $first }: { $line } takes it.
   *[misses] This misses { $line }, which wins { $first }.
}
loss = { $how ->
    [allows] This loses { $first }: { $line }.
   *[misses] This misses { $line }, which wins { $first }.
}
trade = { $how ->
    [allows] This loses { $first } for { $second }: { $line }.
   *[misses] This misses { $line }, which wins { $first } for { $second }.
}
exchange = { $how ->
    [allows] This loses the exchange: { $line } wins a rook for { $second }.
   *[misses] This misses winning the exchange: { $line } wins a rook for { $second }.
}
promotion = { $how ->
    [allows] This allows a pawn to promote: { $line }.
   *[misses] This misses a promotion: { $line }.
}
fork = { $how ->
    [allows] This allows a fork
   *[misses] This misses a fork
}: after { $line }, { $attacker } attacks both { $first } and { $second }.
pin = { $how ->
    [allows] This runs into a pin
   *[misses] This misses the use of a pin
}: after { $line }, { $attacker } pins { $first } to { $second }.
skewer = { $how ->
    [allows] This allows a skewer
   *[misses] This misses a skewer
}: after { $line }, { $attacker } attacks { $first }, and through it { $second }.
discovery = { $how ->
    [allows] This allows a discovered attack
   *[misses] This misses a discovered attack
}: after { $line }, { $attacker } attacks { $first }.
