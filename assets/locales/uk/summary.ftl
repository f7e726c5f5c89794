# Names for grades and kinds of mistake, and a game in a few sentences.

move-grade = { $grade ->
    [book] Хід за теорією
    [great] Чудовий хід
    [best] Найкращий хід
    [good] Добрий хід
    [inaccuracy] Неточність
    [mistake] Помилка
   *[blunder] Груба помилка
}
moment-title = { $move }: { $name }
moment-great = Це був єдиний добрий хід, і на цьому рівні його знаходить мало хто.
phase = { $phase ->
    [opening] Дебют
    [middlegame] Середина гри
   *[endgame] Закінчення
}

## The summary

summary-no-moves = Ви ще не зробили жодного ходу.
summary-accuracy = Ваша точність — { $percent }%.
summary-comeback = Вам було дуже скрутно, та ви все одно перемогли.
summary-let-slip = До ходу { $move } ви вигравали.
summary-turned = До ходу { $move } ви мали добрі шанси.
summary-great = { $count ->
    [one] Ви знайшли { $count } чудовий хід.
    [few] Ви знайшли { $count } чудові ходи.
   *[other] Ви знайшли { $count } чудових ходів.
}
summary-clean-phase = { $phase ->
    [opening] Дебют ви провели без помилок.
    [middlegame] Середину гри ви провели без помилок.
   *[endgame] Закінчення ви провели без помилок.
}
summary-no-mistakes = Серйозних помилок ви не зробили.
summary-mistakes = { $count ->
    [one] Ви зробили { $count } серйозну помилку.
    [few] Ви зробили { $count } серйозні помилки.
   *[other] Ви зробили { $count } серйозних помилок.
}
summary-habit = { $count ->
    [one] Одна повторилася { $count } раз: «{ $kind }».
    [few] Одна повторилася { $count } рази: «{ $kind }».
   *[other] Одна повторилася { $count } разів: «{ $kind }».
}

## Weak spots

mistake-trend = { $trend ->
    [rarer] Останнім часом рідше
    [commoner] Останнім часом частіше
   *[steady] Так само часто, як раніше
}
mistake-kind = { $kind ->
    [stalemate] Пат
    [allowed-mate] Допущено мат
    [back-rank] Мат на крайній горизонталі
    [missed-mate] Не поставлено мат
    [hanging-piece] Підставлено під удар
    [ignored-threat] Непомічена загроза
    [left-unguarded] Захисник пішов
    [bad-trade] Невигідний розмін
    [fork] Допущено вилку
    [pin] Допущено зв’язку
    [skewer] Допущено лінійний удар
    [discovered-attack] Допущено відкритий напад
    [double-attack] Допущено подвійний удар
    [trapped-piece] Фігура в пастці
    [defender-removed] Знищений захист
    [overloaded-defender] Перевантажений захисник
    [lost-material] Втрата за кілька ходів
    [missed-capture] Можна було взяти
    [missed-fork] Не знайдено подвійний удар
    [missed-pin] Не знайдено зв’язку
    [missed-discovered-attack] Не знайдено відкритий напад
    [missed-tactic] Не знайдено комбінацію
    [open-king] Король без прикриття
    [king-attack] Король під атакою
    [missed-attack] Не почато атаку на короля
    [uncastled-king] Король у центрі
    [perpetual-check] Вічний шах
    [passed-pawn] Не спинено пішака
    [missed-passed-pawn] Не проведено пішака
    [won-ending] Втрачений виграш у закінченні
    [opposition] Опозиція
    [passive-king] Бездіяльний король
    [trade-while-behind] Розмін, коли сил менше
    [missed-trade] Не зроблено вигідний розмін
    [weak-pawns] Слабкі пішаки
    [early-queen] Ранній вихід ферзя
    [development] Повільний розвиток
    [centre] Відданий центр
    [chased-piece] Фігуру проганяють
    [missed-threat] Не створено загрозу
    [piece-let-in] Впущено чужу фігуру
    [passive-piece] Бездіяльна фігура
    [pawn-break] Непомічений удар пішаком
   *[threat-allowed] Допущено напад
}
