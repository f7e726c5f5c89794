### Help, the course and exercises. $mover is `piece-on`, and $content is `piece-coloured`.

## Help

read-rule = Прочитати правило
help-search = Пошук у довідці
    .detail = Пошук
help-clear = Очистити пошук
help-first-steps = Перші кроки
help-program = Можливості Tura
help-skill = Шахова майстерність
help-reference = Ще про шахи
help-nothing-found = Нічого не знайдено. Спробуйте інше слово або менше слів.
diagram-reset = На початок
diagram-back = Хід назад
diagram-forward = Наступний хід прикладу
diagram-play = Показати приклад
diagram-pause = Призупинити приклад
diagram-invitation = { $side ->
    [white] Спробуйте зробити хід за білих.
   *[black] Спробуйте зробити хід за чорних.
}
diagram-state = { $state ->
    [check] Шах!
    [mate] Мат!
    [stalemate] Пат!
   *[none] { "" }
}
diagram-move = { $step } з { $count }: { $move }. { diagram-state }
diagram-own-move = Ви зіграли { $move }. { diagram-state }

## The first special move of its kind in a game

first-castling = Це була рокіровка.
    .detail = Король і тура ходять разом, один раз за партію.
first-en-passant = Це було взяття на проході.
    .detail = Пішака, який щойно пішов на два поля, можна взяти так, ніби він пішов на одне.
first-promotion = Це було перетворення.
    .detail = На останній горизонталі пішак стає ферзем, турою, слоном або конем.
first-stalemate = Це пат, а не мат.

## The course

learn = Навчання
learn-begin = Ніколи не грали? Почніть звідси
learn-finished = Виберіть суперника
    .detail = Ви пройшли весь курс. Чудово!
learn-entry = { $title }: пройдено { $done } з { $count }
learn-entry-done = { $title }. { $stars }
learn-part = { $done } з { $count }
learn-up-next = Далі
learn-mini-game = Мінігра
learn-final = На завершення етапу
learn-stars = { $count ->
    [one] { $count } зірка
    [few] { $count } зірки
   *[other] { $count } зірок
}
stage-advice = { $title }
    .detail = { $text }
stage-see-stars = Забрати зірки
lesson-again = Ще раз
lesson-contents = Усі уроки
lesson-help = Докладніше в довідці
lesson-next = Наступний урок
lesson-finish = Завершити

## The end of a lesson

end-lesson = Урок пройдено!
end-game = Перемога!
end-unfinished = Розв’язано { $done } з { $count }
end-go-back = Зірки будуть, коли розв’яжете все. Повернутися можна будь-коли.
end-flawless = Усі три зірки. Бездоганно!
end-more-stars = Хочете більше зірок? Клацніть вправу й спробуйте ще раз.
end-unaided = Три зірки — за перемогу без підказок і повернутих ходів.
end-stage = Етап «{ $title }»: пройдено { $done } з { $count }
end-stage-done = Етап «{ $title }» пройдено повністю!

## Stars, and why there are fewer than three

stars-of-three = Зірок: { $count } з 3
stars-moves = Зроблено ходів: { $made }. На три зірки треба вкластися в { $par }.
stars-knight-on-edge = Але на краю кінь має мало ходів. На три зірки ведіть його до центру.
stars-blocks-pawn = Але фігура заступила дорогу центральному пішакові. На три зірки не заважайте йому.
stars-underpromotion = Але ферзь тут значно сильніший. На три зірки виберіть його.
stars-errors = Три зірки — коли немає помилок і повернутих ходів.
stars-hints = Три зірки — коли обійдетеся без підказок.

## An exercise

square-star = зірка
task = { $text }
task-square = Клацніть { $square }.
    .detail = { $text }
task-side = { $text }
    .detail = { $side ->
        [white] Хід білих
       *[black] Хід чорних
    }
task-par = { $text }
    .detail = Зроблено ходів: { $made }. Спробуйте вкластися в { $par }.
task-hold = { $text }
    .detail = Залишилося протриматися ходів: { $count }
exercise-number = Вправа { $number }
exercise-solved = Вправа { $number }, розв’язано
exercise-next = Далі
exercise-skip = Пропустити
exercise-retry = Спробувати ще
exercise-restart = Почати спочатку (R)
exercise-right = Чудово!
exercise-mate = Мат! Чудово!
exercise-done = Вийшло!
exercise-won = Перемога!
exercise-remarks = { $heading }
    .detail = { $text }
exercise-hint-circle = Спробуйте фігуру в колі.
    .detail = Натисніть «Підказка» ще раз, щоб побачити хід.
exercise-hint-arrow = Зробіть хід за стрілкою.
exercise-go-on = Добре. Продовжуйте.
exercise-hint-piece = Спробуйте фігуру в колі: це { $mover }.
    .detail = Натисніть ще раз, щоб побачити хід.
exercise-hint-move = Підказка: { $kind } з { $from } на { $to }.
exercise-hint-text = Це записують так:
    .detail = { $text }
answer-check = Шах
answer-mate = Мат
answer-stalemate = Пат
answer-none = Нічого з цього
answer-yes = Так
answer-no = Ні
answer-level = Порівну
write-move = Хід
    .detail = Запишіть хід тут
write-white = Фігури білих
    .detail = білі: …
write-black = Фігури чорних
    .detail = чорні: …
write-check = Перевірити

## Wrong moves. $reply is the coach’s reason, or the opponent’s answer in words.

wrong-off-task = Завдання було інше.
    .detail = { $goal ->
        [check] Після цього ходу ніщо не нападає на чужого короля.
        [step] Так теж можна врятуватися, але тут король має відійти.
        [block] Так теж можна врятуватися, але тут треба закритися фігурою.
        [capture] Так теж можна врятуватися, але тут треба взяти нападника.
        [castling] Щоб рокірувати, пересуньте короля на два поля в бік тури.
        [en-passant] Поставте свого пішака на поле, яке перескочив чужий.
        [promotion] Доведіть пішака до останньої горизонталі.
        [centre] Поставте пішака на d4, e4, d5 або e5.
        [trade] Побийте фігуру рівноцінною своєю.
        [keep-pieces] Відведіть фігуру туди, де її не розміняють.
        [chase] Нападіть на фігуру дешевшою фігурою або пішаком.
        [shelter] Побийте у відповідь, але не пішаком, що прикриває короля.
        [sound-pawns] Побийте так, щоб два ваші пішаки не стали на одну вертикаль.
        [double-pawns] Побийте фігуру, яку захищає лише пішак.
        [activate] Знайдіть поле, з якого фігура матиме значно більше ходів.
        [open-file] Поставте туру на вертикаль, де немає жодного пішака.
        [seventh-rank] Поставте туру на сьому горизонталь, до чорних пішаків.
        [besiege] Нападіть на ізольованого пішака фігурою, яка ще його не атакує.
        [outpost] Поставте коня на чужу половину, де на нього ніколи не нападе пішак.
        [break] Підіть пішаком так, щоб він напав на заблокованого чужого.
        [king-up] Зробіть королем крок до центру.
        [rook-behind] Поставте туру на вертикаль прохідного пішака, позаду нього.
       *[development] Виведіть коня або слона з початкової горизонталі.
    }
wrong-stranded = Тепер до всіх цілей не дістатися.
    .detail = Пам’ятайте: пішак ніколи не ходить назад.
wrong-too-late = Нагоду втрачено раніше.
    .detail = Тепер жоден хід не допоможе. Спробуйте спочатку.
wrong-drawn = Виходить нічия.
    .detail = { $cause }
wrong-mated = Так вам поставлять мат.
    .detail = { $reply }
wrong-loses = Так ви втратите { explain-price }.
    .detail = { $reply }
wrong-no-check = Це ще не шах.
    .detail = Щоб поставити мат, треба напасти на короля.
wrong-escaped = { $way ->
        [step] Шах, але король утікає.
        [block] Шах, але від нього можна закритися.
       *[capture] Шах, але вашу фігуру можна побити.
    }
    .detail = { $reply }
wrong-no-mate = Після цього ходу є захист.
    .detail = { $reply }
wrong-no-gain = Тут можна виграти більше.
    .detail = { $reply }
wrong-no-win = Так виграти вже не вдасться.
    .detail = { $reply }
wrong-worse = Так вам буде скрутно.
    .detail = { $reply }
duel-outrun = Чорний пішак дійшов першим.
    .detail = Зіграйте ще раз і пильнуйте пішака, що забіг найдалі.
duel-no-move = Вам більше нічим ходити.
    .detail = Зіграйте ще раз і не ставайте під удар чорних пішаків.

## Wrong answers

wrong-square = Це { $square }.
    .detail = Це поле у стовпчику { $file } і в ряду { $rank }.
wrong-answer = Не зовсім.
    .detail = { $cause }
objection-no-check = На короля ніщо не нападає.
objection-check = На короля нападає { $mover }.
objection-no-move = Немає жодного можливого ходу.
objection-move = Хід іще є: { $kind } може піти з { $from } на { $to }.
objection-may-castle = Король і тура не ходили, шлях вільний, а три поля короля безпечні.
objection-totals = Якщо рахувати в пішаках, у білих { $white }, у чорних { $black }.

## Slips in writing

wrong-writing = Є помилка.
    .detail = { $cause }
slip-pawn = Ходив пішак. Він не має літери, а поля пишуть малими латинськими.
slip-letter = Почніть із фігури: { $kind } — це { $letter }.
slip-origin = Вкажіть, звідки був хід: з поля { $square }, вертикаль { $file }.
slip-capture = Це взяття, тож перед полем ставлять двокрапку.
slip-no-capture = Нічого не взято, тож знак взяття зайвий.
slip-target = Погляньте на поле ще раз: вертикаль { $file }, горизонталь { $rank }.
slip-promotion = Після поля пишуть нову фігуру: { $kind } — це { $letter }.
slip-extra = Наприкінці є щось зайве.
slip-short-castling = Коротку рокіровку записують як 0-0.
slip-long-castling = Довгу рокіровку записують як 0-0-0.
slip-check = Це шах, тож наприкінці ставлять +.
slip-mate = Це мат, тож наприкінці ставлять #.
slip-unreadable = «{ $text }» — це не літера фігури з полем, як-от Тa1.
slip-empty = На { $square } нічого не стоїть.
slip-side = На { $square } стоїть { $content }: це для іншого списку.
slip-piece = На { $square } стоїть { $content }. Це записують як { $text }.
slip-twice = Поле { $square } названо двічі.
slip-missing = Ще є { $content } на { $square }.
