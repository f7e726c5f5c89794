explain-subject = { $kind ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
} на { $square }
explain-price = { $kind ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
   *[king] короля
}
explain-object = { explain-price } на { $square }
explain-shielded = { explain-subject }

explain-better = Лучше было { $better }.
explain-stalemate = Это пат, то есть ничья; лучше было { $better }.
explain-mate = { $how ->
    [allows] Этот ход допускает
   *[misses] Можно было поставить
} { $moves ->
    [0] форсированный мат, который начинается с { $line }.
    [1] мат в один ход: { $line }.
   *[other] мат в { $moves } хода, который начинается с { $line }.
}
explain-hanging = { $how ->
    [allows] Этот ход отдаёт { $first } даром: { $line }.
   *[misses] Можно было выиграть { $first }: { $line }.
}
explain-loss = { $how ->
    [allows] Этот ход теряет { $first }: { $line }.
   *[misses] Можно было выиграть { $first }: { $line }.
}
explain-trade = { $how ->
    [allows] Этот ход отдаёт { $first } за { $second }: { $line }.
   *[misses] Можно было выиграть { $first } за { $second }: { $line }.
}
explain-exchange = { $how ->
    [allows] Этот ход теряет качество: после { $line } ладья отдана за { $second }.
   *[misses] Можно было выиграть качество: { $line } даёт ладью за { $second }.
}
explain-promotion = { $how ->
    [allows] Этот ход позволяет пешке превратиться: { $line }.
   *[misses] Можно было превратить пешку: { $line }.
}
explain-fork = { $how ->
    [allows] Этот ход допускает вилку
   *[misses] Можно было поставить вилку
}: после { $line } { $attacker } атакует и { $first }, и { $second }.
explain-pin = { $how ->
    [allows] Этот ход наказывается связкой
   *[misses] Можно было использовать связку
}: после { $line } { $attacker } связывает { $first }, ведь позади стоит { $second }.
explain-skewer = { $how ->
    [allows] Этот ход допускает линейный удар
   *[misses] Можно было нанести линейный удар
}: после { $line } { $attacker } атакует { $first }, а дальше на той же линии — { $second }.
explain-discovery = { $how ->
    [allows] Этот ход допускает открытое нападение
   *[misses] Можно было провести открытое нападение
}: после { $line } { $attacker } атакует { $first }.
