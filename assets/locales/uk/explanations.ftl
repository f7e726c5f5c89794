explain-subject = { $kind ->
    [pawn] пішак
    [knight] кінь
    [bishop] слон
    [rook] тура
    [queen] ферзь
   *[king] король
} на { $square }
explain-price = { $kind ->
    [pawn] пішака
    [knight] коня
    [bishop] слона
    [rook] туру
    [queen] ферзя
   *[king] короля
}
explain-object = { explain-price } на { $square }
explain-shielded = { explain-subject }

explain-better = Краще було { $better }.
explain-stalemate = Це пат, тобто нічия; краще було { $better }.
explain-mate = { $how ->
    [allows] Цей хід допускає
   *[misses] Можна було поставити
} { $moves ->
    [0] форсований мат, що починається з { $line }.
    [1] мат одним ходом: { $line }.
   *[other] мат за { $moves } ходи, що починається з { $line }.
}
explain-hanging = { $how ->
    [allows] Цей хід віддає { $first } задарма: { $line }.
   *[misses] Можна було виграти { $first }: { $line }.
}
explain-loss = { $how ->
    [allows] Цей хід втрачає { $first }: { $line }.
   *[misses] Можна було виграти { $first }: { $line }.
}
explain-trade = { $how ->
    [allows] Цей хід віддає { $first } за { $second }: { $line }.
   *[misses] Можна було виграти { $first } за { $second }: { $line }.
}
explain-exchange = { $how ->
    [allows] Цей хід втрачає якість: після { $line } туру віддано за { $second }.
   *[misses] Можна було виграти якість: { $line } дає туру за { $second }.
}
explain-promotion = { $how ->
    [allows] Цей хід дозволяє пішакові перетворитися: { $line }.
   *[misses] Можна було перетворити пішака: { $line }.
}
explain-fork = { $how ->
    [allows] Цей хід допускає вилку
   *[misses] Можна було зробити вилку
}: після { $line } { $attacker } атакує і { $first }, і { $second }.
explain-pin = { $how ->
    [allows] Цей хід карається зв’язкою
   *[misses] Можна було скористатися зв’язкою
}: після { $line } { $attacker } зв’язує { $first }, бо позаду стоїть { $second }.
explain-skewer = { $how ->
    [allows] Цей хід допускає лінійний удар
   *[misses] Можна було завдати лінійного удару
}: після { $line } { $attacker } атакує { $first }, а далі на тій самій лінії — { $second }.
explain-discovery = { $how ->
    [allows] Цей хід допускає відкритий напад
   *[misses] Можна було зробити відкритий напад
}: після { $line } { $attacker } атакує { $first }.
