puzzles = Задачи
puzzle = Задача
puzzles-solve = Решать задачи
    .detail = { $count ->
        [0] Ваш рейтинг: { $rating }. Он растёт с каждым успехом.
       *[other] Ваш рейтинг: { $rating } · С первой попытки: { $solved } из { $count }
    }
puzzles-difficulty = Сложность
puzzles-difficulty-name = { $step ->
    [0] Намного легче
    [1] Легче
    [3] Труднее
    [4] Намного труднее
   *[2] Моего уровня
}
puzzles-ladder = Ступеньки
    .detail = { $solved ->
        [0] Первые задачи, где мало фигур
       *[other] Первые задачи: { $solved } из { $count }
    }
puzzles-rush = Спринт
    .detail = { $best ->
        [0] Сколько успеете за три минуты?
       *[other] Три минуты. Ваш рекорд: { $best }
    }
puzzles-repeat = Повторить
    .detail = { $count ->
        [0] Сегодня нечего повторять
       *[other] На сегодня: { $count }
    }
puzzles-own = Мои ошибки
    .detail = { $count ->
        [0] Появятся после разбора партии
       *[other] Из ваших партий: { $count }
    }
puzzles-repeating = Повторение
puzzles-repeated = Вы повторили все задачи на сегодня.
puzzles-by-theme = По теме
puzzles-count = Задач: { $count }
puzzles-share = Решено: { $solved } из { $count }
puzzles-weakest = Труднее всего: { $solved } из { $count }
puzzles-none = Таких задач нет.
puzzles-import = Импорт задач Lichess…
puzzles-importing = Импорт: { $percent }%
puzzles-imported = Импортировано задач: { $count }.
puzzles-imported-some = Импортировано задач: { $count }.
    .detail = Пропущено строк, которые не являются правильными задачами: { $skipped }. Первая из них — строка { $line }.
puzzles-import-failed = Из файла { $file } ничего не импортировано.
    .detail = { $cause }
puzzles-unreadable = Не удалось прочитать импортированные задачи.
    .detail = { $cause }
puzzles-no-column = В первой строке нет столбца { $name }.
puzzles-none-in-file = В нём нет ни одной правильной задачи.
puzzles-cancelled = Импорт отменён.
dialog-puzzles-title = Импорт задач
dialog-puzzles = Задачи (CSV, ZST)
puzzles-damaged = Файл повреждён или обрезан.

puzzle-side = Вы играете { $side ->
    [white] белыми
   *[black] чёрными
}
puzzle-aim = { $aim ->
    [mate] Поставьте мат в { $moves ->
        [1] один ход
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
    [promote] Превратите пешку
    [piece] Выиграйте фигуру
    [profit] Возьмите больше, чем отдадите
    [good] Найдите хороший ход
   *[best] Найдите лучший ход
}
puzzle-aim-reached = { $aim ->
    [mate] Вы поставили мат в { $moves ->
        [1] один ход
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
    [promote] Вы превратили пешку
    [piece] Вы выиграли фигуру
    [profit] Вы взяли больше, чем отдали
    [good] Вы нашли хороший ход
   *[best] Вы нашли лучшие ходы
}
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-unrated = Рейтинг здесь не меняется
puzzle-left = Ещё повторить: { $count }
puzzle-difficulty = Сложность: { $rating }
puzzle-analyse = Открыть на доске анализа
puzzle-done = Готово

ladder = Ступеньки
ladder-next = Ступенька { $number } из { $count }. Не спешите: здесь можно ошибаться.
ladder-climbed = Вы прошли все ступеньки!
    .detail = Теперь попробуйте задачи, где фигур больше.
ladder-place = Задача { $number } из { $count }
ladder-solved = { $solved } из { $count }
ladder-stars = Звёзд: { $count } из 3
ladder-step = { $step ->
    [queen-mate] Мат ферзём
    [rook-mate] Мат ладьёй
    [find] Найдите добычу
    [minor-mate] Мат младшей фигурой
    [knight-fork] Вилка конём
    [skewer] Линейный удар
    [fork] Другие вилки
    [promote] Новый ферзь
    [mate-in-two] Мат в два хода
   *[take] Возьмите фигуру
}

rush = Спринт
rush-start = Начать
    .detail = Время пойдёт сразу.
rush-again = Ещё раз
    .detail = Новые задачи и три минуты.
rush-best = { $best ->
        [0] Рекорда ещё нет
       *[other] Ваш рекорд: { $best }
    }
    .detail = Каждая решённая задача даёт очко.
rush-score = Решено: { $score }
    .detail = Ваш рекорд: { $best }
rush-record = Решено: { $score }
    .detail = Новый рекорд!
rush-rule-time = Три минуты
    .detail = Решите как можно больше задач. Ваш рейтинг не изменится.
rush-rule-lives = Три жизни
    .detail = Ошибка отнимает одну, и появляется следующая задача.
rush-rule-rise = Всё труднее
    .detail = Первые задачи очень лёгкие. В конце любую можно посмотреть ещё раз.
rush-tried = Нажмите на задачу, чтобы посмотреть её ещё раз
rush-solved = Задача { $number }, решена
rush-missed = Задача { $number }, ошибка
rush-solved-so-far = Решено: { $score }
rush-lives = Жизней: { $count }
rush-no-time = Время вышло!
rush-over = Спринт окончен

theme-idea = { $theme ->
    [own] Здесь вы ошиблись в одной из своих партий. Подойдёт любой хороший ход.
    [mateIn1] Нападите на короля так, чтобы он не мог спастись.
    [mateIn2] После первого хода защиты уже нет, а второй ставит мат.
    [mateIn3] Сначала проверьте шахи: на них меньше всего ответов.
    [backRankMate] Собственные фигуры не выпускают короля с края доски.
    [fork] Одна фигура нападает сразу на две, а уйти успеет только одна.
    [pin] Фигура не может отойти, потому что за ней стоит более ценная.
    [skewer] Фигура уходит из-под удара, и вы берёте ту, что стояла за ней.
    [discoveredAttack] Одна фигура отходит и открывает удар той, что стояла за ней.
    [hangingPiece] Фигуру, которую никто не защищает, можно взять даром.
    [promotion] Пешка, дошедшая до края доски, становится ферзём или другой фигурой.
   *[endgame] Фигур осталось мало, и важен каждый ход.
}
theme = { $theme ->
    [own] Мои ошибки
    [mateIn1] Мат в один ход
    [mateIn2] Мат в два хода
    [mateIn3] Мат в три хода
    [backRankMate] Мат на последнем ряду
    [fork] Вилка
    [pin] Связка
    [skewer] Линейный удар
    [discoveredAttack] Открытое нападение
    [hangingPiece] Фигура без защиты
    [promotion] Превращение
    [endgame] Эндшпиль
    [mate] Любой мат
    [mateIn4] Мат в четыре хода
    [mateIn5] Мат в пять и больше
    [advancedPawn] Продвинутая пешка
    [advantage] Получить перевес
    [anastasiaMate] Мат Анастасии
    [arabianMate] Арабский мат
    [attackingF2F7] Атака на f2 или f7
    [attraction] Завлечение
    [balestraMate] Мат «балестра»
    [bishopEndgame] Слоновый эндшпиль
    [blindSwineMate] Мат двумя ладьями
    [bodenMate] Мат Бодена
    [capturingDefender] Уничтожение защиты
    [castling] Рокировка
    [clearance] Освобождение поля
    [collinearMove] Ход вдоль линии
    [cornerMate] Мат в углу
    [crushing] Разгром
    [defensiveMove] Защита
    [deflection] Отвлечение
    [discoveredCheck] Открытый шах
    [doubleBishopMate] Мат двумя слонами
    [doubleCheck] Двойной шах
    [dovetailMate] Мат «голубиный хвост»
    [enPassant] Взятие на проходе
    [epauletteMate] Эполетный мат
    [equality] Спасти партию
    [exposedKing] Раскрытый король
    [hookMate] Мат «крючок»
    [interference] Перекрытие
    [intermezzo] Промежуточный ход
    [killBoxMate] Мат «коробка»
    [kingsideAttack] Королевский фланг
    [knightEndgame] Коневой эндшпиль
    [long] На три хода
    [master] Партии мастеров
    [masterVsMaster] Мастер против мастера
    [middlegame] Миттельшпиль
    [morphysMate] Мат Морфи
    [oneMove] На один ход
    [opening] Дебют
    [operaMate] Оперный мат
    [pawnEndgame] Пешечный эндшпиль
    [pillsburysMate] Мат Пильсбери
    [queenEndgame] Ферзевый эндшпиль
    [queenRookEndgame] Ферзь и ладья
    [queensideAttack] Ферзевый фланг
    [quietMove] Тихий ход
    [rookEndgame] Ладейный эндшпиль
    [sacrifice] Жертва
    [short] На два хода
    [smotheredMate] Спёртый мат
    [superGM] Супергроссмейстеры
    [swallowstailMate] Мат «хвост ласточки»
    [trappedPiece] Ловля фигуры
    [triangleMate] Мат «треугольник»
    [underPromotion] Слабое превращение
    [veryLong] На четыре и больше
    [vukovicMate] Мат Вуковича
    [xRayAttack] Рентген
    [zugzwang] Цугцванг
   *[any] Задачи
}
