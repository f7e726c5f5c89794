puzzles = Задачі
puzzle = Задача
puzzles-solve = Розв’язувати задачі
    .detail = { $count ->
        [0] Ваш рейтинг: { $rating }. Він росте з кожним успіхом.
       *[other] Ваш рейтинг: { $rating } · З першої спроби: { $solved } з { $count }
    }
puzzles-difficulty = Складність
puzzles-difficulty-name = { $step ->
    [0] Значно легші
    [1] Легші
    [3] Важчі
    [4] Значно важчі
   *[2] Мого рівня
}
puzzles-ladder = Сходинки
    .detail = { $solved ->
        [0] Перші задачі, де мало фігур
       *[other] Перші задачі: { $solved } з { $count }
    }
puzzles-rush = Спринт
    .detail = { $best ->
        [0] Скільки встигнете за три хвилини?
       *[other] Три хвилини. Ваш рекорд: { $best }
    }
puzzles-repeat = Повторити
    .detail = { $count ->
        [0] Сьогодні нічого повторювати
       *[other] На сьогодні: { $count }
    }
puzzles-own = Мої помилки
    .detail = { $count ->
        [0] З’являться після розбору партії
       *[other] З ваших партій: { $count }
    }
puzzles-repeating = Повторення
puzzles-repeated = Ви повторили всі задачі на сьогодні.
puzzles-by-theme = За темою
puzzles-count = Задач: { $count }
puzzles-share = Розв’язано: { $solved } з { $count }
puzzles-weakest = Найважча для вас: { $solved } з { $count }
puzzles-none = Таких задач немає.
puzzles-import = Імпорт задач Lichess…
puzzles-importing = Імпорт: { $percent }%
puzzles-imported = Імпортовано задач: { $count }.
puzzles-imported-some = Імпортовано задач: { $count }.
    .detail = Пропущено рядків, які не є правильними задачами: { $skipped }. Перший із них — рядок { $line }.
puzzles-import-failed = З файлу { $file } нічого не імпортовано.
    .detail = { $cause }
puzzles-unreadable = Не вдалося прочитати імпортовані задачі.
    .detail = { $cause }
puzzles-no-column = У першому рядку немає стовпця { $name }.
puzzles-none-in-file = У ньому немає жодної правильної задачі.
puzzles-cancelled = Імпорт скасовано.
dialog-puzzles-title = Імпорт задач
dialog-puzzles = Задачі (CSV, ZST)
puzzles-damaged = Файл пошкоджений або обрізаний.

puzzle-side = Ви граєте { $side ->
    [white] білими
   *[black] чорними
}
puzzle-aim = { $aim ->
    [mate] Поставте мат за { $moves ->
        [1] один хід
        [one] { $moves } хід
        [few] { $moves } ходи
       *[other] { $moves } ходів
    }
    [promote] Перетворіть пішака
    [piece] Виграйте фігуру
    [profit] Візьміть більше, ніж віддасте
    [good] Знайдіть добрий хід
   *[best] Знайдіть найкращий хід
}
puzzle-aim-reached = { $aim ->
    [mate] Ви поставили мат за { $moves ->
        [1] один хід
        [one] { $moves } хід
        [few] { $moves } ходи
       *[other] { $moves } ходів
    }
    [promote] Ви перетворили пішака
    [piece] Ви виграли фігуру
    [profit] Ви взяли більше, ніж віддали
    [good] Ви знайшли добрий хід
   *[best] Ви зіграли найкраще
}
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-unrated = Рейтинг тут не змінюється
puzzle-left = Ще повторити: { $count }
puzzle-difficulty = Складність: { $rating }
puzzle-analyse = Відкрити на дошці аналізу
puzzle-done = Готово

ladder = Сходинки
ladder-next = Сходинка { $number } з { $count }. Не поспішайте: тут можна помилятися.
ladder-climbed = Ви пройшли всі сходинки!
    .detail = Тепер спробуйте задачі, де фігур більше.
ladder-place = Задача { $number } з { $count }
ladder-solved = { $solved } з { $count }
ladder-stars = Зірок: { $count } з 3
ladder-step = { $step ->
    [queen-mate] Мат ферзем
    [rook-mate] Мат турою
    [find] Знайдіть здобич
    [minor-mate] Мат меншою фігурою
    [knight-fork] Вилка конем
    [skewer] Лінійний удар
    [fork] Інші вилки
    [promote] Новий ферзь
    [mate-in-two] Мат за два ходи
   *[take] Візьміть фігуру
}

rush = Спринт
rush-start = Почати
    .detail = Час піде одразу.
rush-again = Ще раз
    .detail = Нові задачі й три хвилини.
rush-best = { $best ->
        [0] Рекорду ще немає
       *[other] Ваш рекорд: { $best }
    }
    .detail = Кожна розв’язана задача дає очко.
rush-score = Розв’язано: { $score }
    .detail = Ваш рекорд: { $best }
rush-record = Розв’язано: { $score }
    .detail = Новий рекорд!
rush-rule-time = Три хвилини
    .detail = Розв’яжіть якомога більше задач. Ваш рейтинг не зміниться.
rush-rule-lives = Три життя
    .detail = Помилка забирає одне, і з’являється наступна задача.
rush-rule-rise = Щоразу важче
    .detail = Перші задачі дуже легкі. Наприкінці кожну можна переглянути.
rush-tried = Натисніть на задачу, щоб переглянути її
rush-solved = Задача { $number }, розв’язано
rush-missed = Задача { $number }, помилка
rush-solved-so-far = Розв’язано: { $score }
rush-lives = Життів: { $count }
rush-no-time = Час вийшов!
rush-over = Спринт закінчено

theme-idea = { $theme ->
    [own] Тут ви помилилися в одній зі своїх партій. Підійде будь-який добрий хід.
    [mateIn1] Нападіть на короля так, щоб він не міг урятуватися.
    [mateIn2] Після першого ходу захисту вже немає, а другий ставить мат.
    [mateIn3] Спершу перевірте шахи: на них найменше відповідей.
    [backRankMate] Власні фігури не випускають короля з краю дошки.
    [fork] Одна фігура нападає одразу на дві, а втекти встигне лише одна.
    [pin] Фігура не може відійти, бо за нею стоїть цінніша.
    [skewer] Фігура відходить з-під удару, і ви берете ту, що стояла за нею.
    [discoveredAttack] Одна фігура відходить і відкриває удар тій, що стояла за нею.
    [hangingPiece] Фігуру, яку ніхто не захищає, можна взяти задарма.
    [promotion] Пішак, який дійшов до краю дошки, стає ферзем або іншою фігурою.
   *[endgame] Фігур лишилося мало, тож важить кожен хід.
}
theme = { $theme ->
    [own] Мої помилки
    [mateIn1] Мат за один хід
    [mateIn2] Мат за два ходи
    [mateIn3] Мат за три ходи
    [backRankMate] Мат на крайньому ряду
    [fork] Вилка
    [pin] Зв’язка
    [skewer] Лінійний удар
    [discoveredAttack] Відкритий напад
    [hangingPiece] Фігура без захисту
    [promotion] Перетворення
    [endgame] Ендшпіль
    [mate] Будь-який мат
    [mateIn4] Мат за чотири ходи
    [mateIn5] Мат за п’ять і більше
    [advancedPawn] Пішак далеко попереду
    [advantage] Здобути перевагу
    [anastasiaMate] Мат Анастасії
    [arabianMate] Арабський мат
    [attackingF2F7] Атака на f2 чи f7
    [attraction] Заманювання
    [balestraMate] Мат «балестра»
    [bishopEndgame] Слоновий ендшпіль
    [blindSwineMate] Мат двома турами
    [bodenMate] Мат Бодена
    [capturingDefender] Знищення захисту
    [castling] Рокіровка
    [clearance] Звільнення поля
    [collinearMove] Хід уздовж лінії
    [cornerMate] Мат у кутку
    [crushing] Розгром
    [defensiveMove] Захист
    [deflection] Відволікання
    [discoveredCheck] Відкритий шах
    [doubleBishopMate] Мат двома слонами
    [doubleCheck] Подвійний шах
    [dovetailMate] Мат «голубиний хвіст»
    [enPassant] Взяття на проході
    [epauletteMate] Еполетний мат
    [equality] Врятувати партію
    [exposedKing] Відкритий король
    [hookMate] Мат «гачок»
    [interference] Перекриття
    [intermezzo] Проміжний хід
    [killBoxMate] Мат «коробка»
    [kingsideAttack] Королівський фланг
    [knightEndgame] Коневий ендшпіль
    [long] На три ходи
    [master] Партії майстрів
    [masterVsMaster] Майстер проти майстра
    [middlegame] Мітельшпіль
    [morphysMate] Мат Морфі
    [oneMove] На один хід
    [opening] Дебют
    [operaMate] Оперний мат
    [pawnEndgame] Пішаковий ендшпіль
    [pillsburysMate] Мат Пільсбері
    [queenEndgame] Ферзевий ендшпіль
    [queenRookEndgame] Ферзь і тура
    [queensideAttack] Ферзевий фланг
    [quietMove] Тихий хід
    [rookEndgame] Туровий ендшпіль
    [sacrifice] Жертва
    [short] На два ходи
    [smotheredMate] Спертий мат
    [superGM] Супергросмейстери
    [swallowstailMate] Мат «хвіст ластівки»
    [trappedPiece] Фігура в пастці
    [triangleMate] Мат «трикутник»
    [underPromotion] Слабке перетворення
    [veryLong] На чотири і більше
    [vukovicMate] Мат Вуковича
    [xRayAttack] Рентген
    [zugzwang] Цугцванг
   *[any] Задачі
}
