# Names for grades and kinds of mistake, and a game in a few sentences.

move-grade = { $grade ->
    [book] Ход по теории
    [great] Отличный ход
    [best] Лучший ход
    [good] Хороший ход
    [inaccuracy] Неточность
    [mistake] Ошибка
   *[blunder] Грубая ошибка
}
moment-title = { $move }: { $name }
moment-great = Это был единственный хороший ход, и на этом уровне его мало кто находит.
phase = { $phase ->
    [opening] Дебют
    [middlegame] Середина игры
   *[endgame] Окончание
}

## The summary

summary-no-moves = Вы ещё не сделали ни одного хода.
summary-accuracy = Ваша точность — { $percent }%.
summary-comeback = Вам пришлось очень трудно, но вы всё равно победили.
summary-let-slip = До хода { $move } вы выигрывали.
summary-turned = До хода { $move } у вас были хорошие шансы.
summary-great = { $count ->
    [one] Вы нашли { $count } отличный ход.
    [few] Вы нашли { $count } отличных хода.
   *[other] Вы нашли { $count } отличных ходов.
}
summary-clean-phase = { $phase ->
    [opening] Дебют вы провели без ошибок.
    [middlegame] Середину игры вы провели без ошибок.
   *[endgame] Окончание вы провели без ошибок.
}
summary-no-mistakes = Серьёзных ошибок вы не сделали.
summary-mistakes = { $count ->
    [one] Вы сделали { $count } серьёзную ошибку.
    [few] Вы сделали { $count } серьёзные ошибки.
   *[other] Вы сделали { $count } серьёзных ошибок.
}
summary-habit = { $count ->
    [one] Одна повторилась { $count } раз: «{ $kind }».
    [few] Одна повторилась { $count } раза: «{ $kind }».
   *[other] Одна повторилась { $count } раз: «{ $kind }».
}

## Weak spots

mistake-trend = { $trend ->
    [rarer] В последнее время реже
    [commoner] В последнее время чаще
   *[steady] Так же часто, как раньше
}
mistake-kind = { $kind ->
    [stalemate] Пат
    [allowed-mate] Допущен мат
    [back-rank] Мат на крайней горизонтали
    [missed-mate] Не поставлен мат
    [hanging-piece] Зевок
    [ignored-threat] Незамеченная угроза
    [left-unguarded] Защитник ушёл
    [bad-trade] Невыгодный размен
    [fork] Допущена вилка
    [pin] Допущена связка
    [skewer] Допущен линейный удар
    [discovered-attack] Допущено открытое нападение
    [double-attack] Допущен двойной удар
    [trapped-piece] Фигура в ловушке
    [defender-removed] Уничтоженная защита
    [overloaded-defender] Перегруженный защитник
    [lost-material] Потеря в несколько ходов
    [missed-capture] Можно было взять
    [missed-fork] Не найден двойной удар
    [missed-pin] Не найдена связка
    [missed-discovered-attack] Не найдено открытое нападение
    [missed-tactic] Не найдена комбинация
    [open-king] Король без прикрытия
    [king-attack] Король под атакой
    [missed-attack] Не начата атака на короля
    [uncastled-king] Король в центре
    [perpetual-check] Вечный шах
    [passed-pawn] Не остановлена пешка
    [missed-passed-pawn] Не проведена пешка
    [won-ending] Упущенный выигрыш в окончании
    [opposition] Оппозиция
    [passive-king] Бездействующий король
    [trade-while-behind] Размен, когда сил меньше
    [missed-trade] Не сделан выгодный размен
    [weak-pawns] Слабые пешки
    [early-queen] Ранний выход ферзя
    [development] Медленное развитие
    [centre] Отданный центр
    [chased-piece] Фигуру прогоняют
    [missed-threat] Не создана угроза
    [piece-let-in] Впущена чужая фигура
    [passive-piece] Бездействующая фигура
    [pawn-break] Незамеченный удар пешкой
   *[threat-allowed] Допущено нападение
}
