subject = { $kind ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
} на { $square }
price = { $kind ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
   *[king] короля
}
object = { price } на { $square }
shielded = { subject }

better = Лучше было { $better }.
stalemate = Это пат, то есть ничья; лучше было { $better }.
mate = { $how ->
    [allows] Этот ход допускает
   *[misses] Можно было поставить
} { $moves ->
    [0] форсированный мат, который начинается с { $line }.
    [1] мат в один ход: { $line }.
   *[other] мат в { $moves } хода, который начинается с { $line }.
}
hanging = { $how ->
    [allows] Этот ход отдаёт { $first } даром: { $line }.
   *[misses] Можно было выиграть { $first }: { $line }.
}
loss = { $how ->
    [allows] Этот ход теряет { $first }: { $line }.
   *[misses] Можно было выиграть { $first }: { $line }.
}
trade = { $how ->
    [allows] Этот ход отдаёт { $first } за { $second }: { $line }.
   *[misses] Можно было выиграть { $first } за { $second }: { $line }.
}
exchange = { $how ->
    [allows] Этот ход теряет качество: после { $line } ладья отдана за { $second }.
   *[misses] Можно было выиграть качество: { $line } даёт ладью за { $second }.
}
promotion = { $how ->
    [allows] Этот ход позволяет пешке превратиться: { $line }.
   *[misses] Можно было превратить пешку: { $line }.
}
fork = { $how ->
    [allows] Этот ход допускает вилку
   *[misses] Можно было поставить вилку
}: после { $line } { $attacker } атакует и { $first }, и { $second }.
pin = { $how ->
    [allows] Этот ход наказывается связкой
   *[misses] Можно было использовать связку
}: после { $line } { $attacker } связывает { $first }, ведь позади стоит { $second }.
skewer = { $how ->
    [allows] Этот ход допускает линейный удар
   *[misses] Можно было нанести линейный удар
}: после { $line } { $attacker } атакует { $first }, а дальше на той же линии — { $second }.
discovery = { $how ->
    [allows] Этот ход допускает открытое нападение
   *[misses] Можно было провести открытое нападение
}: после { $line } { $attacker } атакует { $first }.
