### Help, the course and exercises. $mover is `piece-on`, and $content is `piece-coloured`.

## Help

read-rule = Прочитать правило
help-search = Поиск в справке
    .detail = Поиск
help-clear = Очистить поиск
help-first-steps = Первые шаги
help-program = Возможности Tura
help-skill = Шахматное мастерство
help-reference = Ещё о шахматах
help-nothing-found = Ничего не найдено. Попробуйте другое слово или меньше слов.
diagram-reset = В начало
diagram-back = Ход назад
diagram-forward = Следующий ход примера
diagram-play = Показать пример
diagram-pause = Приостановить пример
diagram-invitation = { $side ->
    [white] Попробуйте сходить за белых.
   *[black] Попробуйте сходить за чёрных.
}
diagram-state = { $state ->
    [check] Шах!
    [mate] Мат!
    [stalemate] Пат!
   *[none] { "" }
}
diagram-move = { $step } из { $count }: { $move }. { diagram-state }
diagram-own-move = Вы сыграли { $move }. { diagram-state }

## The first special move of its kind in a game

first-castling = Это была рокировка.
    .detail = Король и ладья ходят вместе, один раз за партию.
first-en-passant = Это было взятие на проходе.
    .detail = Пешку, которая только что пошла на два поля, можно взять так, будто она пошла на одно.
first-promotion = Это было превращение.
    .detail = На последней горизонтали пешка становится ферзём, ладьёй, слоном или конём.
first-stalemate = Это пат, а не мат.

## The course

learn = Обучение
learn-begin = Никогда не играли? Начните отсюда
learn-finished = Выберите соперника
    .detail = Вы прошли весь курс. Отлично!
learn-entry = { $title }: пройдено { $done } из { $count }
learn-entry-done = { $title }. { $stars }
learn-part = { $done } из { $count }
learn-up-next = Дальше
learn-mini-game = Мини-игра
learn-final = В конце этапа
learn-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
stage-advice = { $title }
    .detail = { $text }
stage-see-stars = Забрать звёзды
lesson-again = Ещё раз
lesson-contents = Все уроки
lesson-help = Подробнее в справке
lesson-next = Следующий урок
lesson-finish = Завершить

## The end of a lesson

end-lesson = Урок пройден!
end-game = Победа!
end-unfinished = Решено { $done } из { $count }
end-go-back = Звёзды будут, когда решите всё. Вернуться можно в любое время.
end-flawless = Все три звезды. Безупречно!
end-more-stars = Хотите больше звёзд? Щёлкните по упражнению и попробуйте ещё раз.
end-unaided = Три звезды — за победу без подсказок и возврата ходов.
end-stage = Этап «{ $title }»: пройдено { $done } из { $count }
end-stage-done = Этап «{ $title }» пройден полностью!

## Stars, and why there are fewer than three

stars-of-three = Звёзд: { $count } из 3
stars-moves = Сделано ходов: { $made }. На три звезды нужно уложиться в { $par }.
stars-knight-on-edge = Но на краю у коня мало ходов. На три звезды ведите его к центру.
stars-blocks-pawn = Но фигура загородила центральную пешку. На три звезды не мешайте ей.
stars-underpromotion = Но ферзь здесь гораздо сильнее. На три звезды выберите его.
stars-errors = Три звезды — когда нет ошибок и возврата ходов.
stars-hints = Три звезды — когда обойдётесь без подсказок.

## An exercise

square-star = звезда
task = { $text }
task-square = Щёлкните { $square }.
    .detail = { $text }
task-side = { $text }
    .detail = { $side ->
        [white] Ход белых
       *[black] Ход чёрных
    }
task-par = { $text }
    .detail = Сделано ходов: { $made }. Попробуйте уложиться в { $par }.
task-hold = { $text }
    .detail = Осталось продержаться ходов: { $count }
exercise-number = Упражнение { $number }
exercise-solved = Упражнение { $number }, решено
exercise-next = Дальше
exercise-skip = Пропустить
exercise-retry = Попробовать ещё
exercise-restart = Начать сначала (R)
exercise-right = Отлично!
exercise-mate = Мат! Отлично!
exercise-done = Получилось!
exercise-won = Победа!
exercise-remarks = { $heading }
    .detail = { $text }
exercise-hint-circle = Попробуйте фигуру в круге.
    .detail = Нажмите «Подсказка» ещё раз, чтобы увидеть ход.
exercise-hint-arrow = Сделайте ход по стрелке.
exercise-go-on = Хорошо. Продолжайте.
exercise-hint-piece = Попробуйте фигуру в круге: это { $mover }.
    .detail = Нажмите ещё раз, чтобы увидеть ход.
exercise-hint-move = Подсказка: { $kind } с { $from } на { $to }.
exercise-hint-text = Это записывают так:
    .detail = { $text }
answer-check = Шах
answer-mate = Мат
answer-stalemate = Пат
answer-none = Ничего из этого
answer-yes = Да
answer-no = Нет
answer-level = Поровну
write-move = Ход
    .detail = Запишите ход здесь
write-white = Фигуры белых
    .detail = белые: …
write-black = Фигуры чёрных
    .detail = чёрные: …
write-check = Проверить

## Wrong moves. $reply is the coach’s reason, or the opponent’s answer in words.

wrong-off-task = Задание было другое.
    .detail = { $goal ->
        [check] После этого хода ничто не нападает на чужого короля.
        [step] Так тоже можно спастись, но здесь король должен отойти.
        [block] Так тоже можно спастись, но здесь нужно закрыться фигурой.
        [capture] Так тоже можно спастись, но здесь нужно взять нападающего.
        [castling] Чтобы рокировать, передвиньте короля на два поля в сторону ладьи.
        [en-passant] Поставьте свою пешку на поле, через которое перескочила чужая.
        [promotion] Доведите пешку до последней горизонтали.
        [centre] Поставьте пешку на d4, e4, d5 или e5.
        [trade] Побейте фигуру равноценной своей.
        [keep-pieces] Уведите фигуру туда, где её не разменяют.
        [chase] Нападите на фигуру более дешёвой фигурой или пешкой.
        [shelter] Побейте в ответ, но не пешкой, которая прикрывает короля.
        [sound-pawns] Побейте так, чтобы две ваши пешки не встали на одну вертикаль.
        [double-pawns] Побейте фигуру, которую защищает только пешка.
        [activate] Найдите поле, с которого у фигуры будет гораздо больше ходов.
        [open-file] Поставьте ладью на вертикаль, где нет ни одной пешки.
        [seventh-rank] Поставьте ладью на седьмую горизонталь, к чёрным пешкам.
        [besiege] Нападите на изолированную пешку фигурой, которая её ещё не атакует.
        [outpost] Поставьте коня на чужую половину, где на него никогда не нападёт пешка.
        [break] Пойдите пешкой так, чтобы она напала на заблокированную чужую.
        [king-up] Сделайте королём шаг к центру.
        [rook-behind] Поставьте ладью на вертикаль проходной пешки, позади неё.
       *[development] Выведите коня или слона с начальной горизонтали.
    }
wrong-stranded = Теперь до всех целей не добраться.
    .detail = Помните: пешка никогда не ходит назад.
wrong-too-late = Шанс упущен раньше.
    .detail = Теперь ни один ход не поможет. Попробуйте сначала.
wrong-drawn = Получается ничья.
    .detail = { $cause }
wrong-mated = Так вам поставят мат.
    .detail = { $reply }
wrong-loses = Так вы потеряете { explain-price }.
    .detail = { $reply }
wrong-no-check = Это ещё не шах.
    .detail = Чтобы поставить мат, нужно напасть на короля.
wrong-escaped = { $way ->
        [step] Шах, но король убегает.
        [block] Шах, но от него можно закрыться.
       *[capture] Шах, но вашу фигуру можно побить.
    }
    .detail = { $reply }
wrong-no-mate = После этого хода есть защита.
    .detail = { $reply }
wrong-no-gain = Здесь можно выиграть больше.
    .detail = { $reply }
wrong-no-win = Так выиграть уже не удастся.
    .detail = { $reply }
wrong-worse = Так вам придётся трудно.
    .detail = { $reply }
duel-outrun = Чёрная пешка дошла первой.
    .detail = Сыграйте ещё раз и следите за пешкой, которая убежала дальше всех.
duel-no-move = Вам больше нечем ходить.
    .detail = Сыграйте ещё раз и не вставайте под удар чёрных пешек.

## Wrong answers

wrong-square = Это { $square }.
    .detail = Это поле в столбце { $file } и в ряду { $rank }.
wrong-answer = Не совсем.
    .detail = { $cause }
objection-no-check = На короля ничто не нападает.
objection-check = На короля нападает { $mover }.
objection-no-move = Нет ни одного возможного хода.
objection-move = Ход ещё есть: { $kind } может пойти с { $from } на { $to }.
objection-may-castle = Король и ладья не ходили, путь свободен, а три поля короля безопасны.
objection-totals = Если считать в пешках, у белых { $white }, у чёрных { $black }.

## Slips in writing

wrong-writing = Есть ошибка.
    .detail = { $cause }
slip-pawn = Ходила пешка. У неё нет буквы, а поля пишут строчными латинскими.
slip-letter = Начните с фигуры: { $kind } — это { $letter }.
slip-origin = Укажите, откуда был ход: с поля { $square }, вертикаль { $file }.
slip-capture = Это взятие, поэтому перед полем ставят двоеточие.
slip-no-capture = Ничего не взято, поэтому знак взятия лишний.
slip-target = Посмотрите на поле ещё раз: вертикаль { $file }, горизонталь { $rank }.
slip-promotion = После поля пишут новую фигуру: { $kind } — это { $letter }.
slip-extra = В конце есть что-то лишнее.
slip-short-castling = Короткую рокировку записывают как 0-0.
slip-long-castling = Длинную рокировку записывают как 0-0-0.
slip-check = Это шах, поэтому в конце ставят +.
slip-mate = Это мат, поэтому в конце ставят #.
slip-unreadable = «{ $text }» — это не буква фигуры с полем, как Лa1.
slip-empty = На { $square } ничего не стоит.
slip-side = На { $square } стоит { $content }: это для другого списка.
slip-piece = На { $square } стоит { $content }. Это записывают как { $text }.
slip-twice = Поле { $square } названо дважды.
slip-missing = Ещё есть { $content } на { $square }.
