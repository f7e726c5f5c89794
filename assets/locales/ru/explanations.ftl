# The coach’s sentences. They are for a ten-year-old, so moves are in words.

## Pieces. `subject` is nominative and `object` accusative; `opener` begins a sentence. Verbs that
## go with them stay in the present or the future, which have no gender.

explain-subject = { $kind ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
} на { $square }
explain-opener = { $kind ->
    [pawn] Пешка
    [knight] Конь
    [bishop] Слон
    [rook] Ладья
    [queen] Ферзь
   *[king] Король
} на { $square }
explain-object = { explain-price } на { $square }
explain-your-subject = { $kind ->
    [pawn] ваша
    [rook] ваша
   *[other] ваш
} { explain-subject }
explain-your-opener = { $kind ->
    [pawn] Ваша
    [rook] Ваша
   *[other] Ваш
} { explain-subject }
explain-your-object = { $kind ->
    [pawn] вашу
    [rook] вашу
   *[other] вашего
} { explain-object }
explain-it = { $kind ->
    [pawn] её
    [rook] её
   *[other] его
}
explain-price = { $kind ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
   *[king] короля
}
explain-two = { $kind ->
    [pawn] две пешки
    [knight] двух коней
    [bishop] двух слонов
    [rook] две ладьи
   *[queen] двух ферзей
}
explain-and = { $first } и { $second }
explain-for = { $won } за { $given }
explain-side = { $side ->
    [white] белые
   *[black] чёрные
}
explain-both = { $first } { $second }

## Moves, as infinitives

explain-mover = { $kind ->
    [pawn] пешкой
    [knight] конём
    [bishop] слоном
    [rook] ладьёй
    [queen] ферзём
   *[king] королём
}
explain-mover-from = { explain-mover } с { $square }
explain-move = пойти { $mover } на { $square }
explain-take = взять { $mover } { $victim }
explain-promote = { $move } и поставить { $piece }
explain-castle = { $wing ->
    [short] сделать короткую рокировку
   *[long] сделать длинную рокировку
}
explain-sequence = { $first }, { $gap ->
    [1] а потом
   *[other] а чуть позже
} { $move }

## How a text begins

explain-now = Теперь { $side } могут { $move }.
explain-chance = Здесь можно было { $move }.
explain-better = Лучше было { $move }.
explain-right = Верное решение — { $move }.

## Mate and stalemate. $moves is 0 where the length is not stated.

explain-stalemate = Это пат, то есть ничья: { $king } не под шахом, но { $side } не могут сделать ни одного хода.
explain-allows-mate = Теперь { $side } могут { $move }{ $moves ->
    [0] , и от мата уже не спастись.
    [1] , и это мат.
   *[other] {" "}и поставить мат в { $moves } хода.
}
explain-misses-mate = { $moves ->
    [0] Здесь был путь к неизбежному мату. Сначала надо было { $move }.
    [1] Здесь был мат в один ход: надо было { $move }.
   *[other] Здесь был мат в { $moves } хода. Сначала надо было { $move }.
}
explain-back-rank = { $king } не может уйти с крайней горизонтали: мешают свои же.
explain-mates = { $moves ->
    [0] Это ведёт к мату.
    [1] Это мат.
   *[other] Это мат в { $moves } хода.
}

## A piece that can simply be taken

explain-hanging = { $why ->
    [loose] { $piece } стоит без защиты, и { $attacker } может { $it } взять.
    [dearer] { $piece } дороже, чем { $attacker }, а теперь { $it } можно взять.
   *[outnumbered] { $piece } остаётся без надёжной защиты, и { $attacker } может { $it } взять.
}
explain-free = { $why ->
    [loose] { $piece } стоит без защиты.
    [dearer] { $piece } дороже, чем { $attacker }.
   *[outnumbered] { $piece } стоит без надёжной защиты.
}
explain-ignored-threat = { $attacker } по-прежнему нападает на { $piece } и теперь может { $it } взять.
explain-opened-line = Этот ход открывает линию, и теперь { $attacker } может взять { $piece }.
explain-unguarded = { $guard } больше не защищает { $piece }, и { $attacker } может { $it } взять.
explain-bad-trade = Этот ход забирает { $taken }, но в ответ { $attacker } бьёт { $piece }.

## Patterns. Each follows a sentence that names the move.

explain-fork = Это вилка: { $attacker } нападает сразу на { $first } и на { $second }.
explain-pin = Здесь работает связка: { $attacker } не отпускает { $front }, ведь позади стоит { $behind }.
explain-skewer = Это линейный удар: { $attacker } нападает на { $front }, а позади стоит { $behind }.
explain-discovery = Это открытое нападение: линия освобождается, и { $attacker } нападает на { $target }.
explain-discovered-check = Это вскрытый шах: линия освобождается, и { $attacker } даёт шах.
explain-double-attack = Тогда под ударом сразу и { $first }, и { $second }.
explain-mate-and-capture = Это сразу две угрозы: поставить мат на { $square } и взять { $target }.
explain-mate-threat = Это грозит матом на { $square }.
explain-trapped = Тогда { $piece } в ловушке: ни одного безопасного поля нет.
explain-guard-removed = { $guard } защищает { $target }, { $how ->
    [taken] а такой ход { $it } убирает.
   *[attacked] а такой ход { $it } прогоняет.
}
explain-overload = { $guard } не справится с двумя делами: если возьмёт на { $square }, то бросит { $target }.
explain-attacks = Это нападение на { $target }.
explain-masked-pin = Готовится связка: как только { $mask } отойдёт, { $attacker } нацелится на { $front }, а позади стоит { $behind }.
explain-promotes = Пешка доходит до последней горизонтали.
explain-pawn-promotes = После этого пешка проходит на { $square } и становится фигурой.
explain-wins = { $who ->
    [white] Белые выигрывают { $haul }.
    [black] Чёрные выигрывают { $haul }.
   *[mover] Так можно выиграть { $haul }.
}
explain-wins-more = { $who ->
    [white] В итоге белые заберут больше, чем отдадут.
    [black] В итоге чёрные заберут больше, чем отдадут.
   *[mover] Так можно забрать больше, чем отдать.
}

## The king

explain-open-king = Пешка с { $square } прикрывала { $king }, а теперь в прикрытии дыра.
explain-attack-begins = Теперь { $side } могут { $move } и начать атаку.
explain-cover-broken = Это разбивает пешки, которые прикрывают { $king }.
explain-perpetual = Тогда { $king } не спрячется от шахов, и будет ничья.
explain-checks-follow = Тогда { $king } попадает под атаку и получает не один шах.
explain-king-stays = { $king } остаётся в центре, где на него легче напасть.
explain-king-moved = { $king } уже никогда не сможет сделать рокировку.
explain-king-driven = Это шах, и если { $king } отойдёт, рокировки уже не будет.

## Pawns and endings

explain-passed-pawn = Теперь { $pawn } может бежать к последней горизонтали, и ни одна пешка не помешает.
explain-own-passed-pawn = Тогда { $pawn } бежит к последней горизонтали, и ни одна пешка не помешает.
explain-won-ending = В этом окончании { $side } могли выиграть, а теперь выигрыша нет.
explain-escapes = Теперь { $side } могут { $move } и устоять.
explain-opposition = Тогда короли стоят друг против друга, и уступать дорогу придётся другому.
explain-pawn-ending = Тогда последние фигуры исчезают, а с одними пешками { $side } стоят хуже, чем до этого.
explain-king-far = { $king } не догоняет { $pawn }, которую не остановит ни одна пешка.
explain-passive-king = В окончании король должен сражаться, а { $king } держится вдали от центра.
explain-doubled-pawns = После этого { $side } остаются с двумя пешками на вертикали { $file }, и рядом нет пешек, чтобы их защитить.

## Trades

explain-trade-behind = Этот ход разменивает { $piece }, хотя { $side } уступают в силах. Чем меньше фигур на доске, тем труднее отыграться.
explain-trade-ahead = Это размен, а { $side } впереди по силам, так что выиграть станет легче.
explain-helpful-trade = Этот размен помогает сопернику: { $piece } бьёт в ответ и входит в игру на { $square }.
explain-bishop-pair = Этот ход меняет слона на коня. Два слона сильны вместе, а теперь останется один.
explain-trade-opens-file = Когда пешка побьёт в ответ, { $rook } получит свободную вертикаль.
explain-trades-attacker = { $why ->
    [king] Так можно разменять { $piece } и снять угрозу полям возле короля.
   *[camp] Так можно разменять { $piece } и освободить свою половину доски.
}

## The opening

explain-knight-on-edge = { $piece } стоит на краю доски, откуда достаёт мало полей.
explain-blocks-pawn = { $piece } загораживает { $pawn }, а без её хода другим фигурам трудно выйти.
explain-early-queen = { $piece } вышел слишком рано, и его могут гонять, а { $idle } ещё стоит дома.
explain-moved-again = { $piece } ходит уже не в первый раз, а { $idle } ещё стоит дома.
explain-side-pawn = { $piece } отнимает ход у фигур, а { $idle } ещё стоит дома.
explain-undeveloped = { $piece } может и подождать, ведь { $idle } ещё стоит дома.
explain-takes-centre = Так пешка занимает центр.

## Pieces at work

explain-chases = Это нападение на { $piece }: придётся отступать и терять время.
explain-post = { $post ->
    [deep] Тогда { $piece } врывается в чужой лагерь.
    [file] Тогда { $piece } занимает открытую вертикаль.
   *[outpost] Тогда { $piece } стоит там, откуда его не прогонит ни одна пешка.
}
explain-retreat = { $piece } имеет гораздо меньше ходов, чем на { $square }.
explain-more-squares = Тогда { $piece } получает гораздо больше ходов, чем на { $square }.
explain-aims = Тогда на поле { $square } нападение уже двойное, а { $king } стоит совсем рядом.
explain-pawn-break = { $where ->
    [king] Это удар по прикрытию короля: пешка нападает на { $pawn }.
   *[board] Пешка нападает на { $pawn }, чтобы открыть линии для фигур.
}

## What a good move does

explain-takes-back = Так только что потерянное будет отыграно.
explain-stops-mate = Это спасает от мата на { $square }.
explain-saves = Это спасает { $piece }.
explain-saves-and-attacks = Такой ход спасает { $piece } и нападает на { $target }.
explain-trades-off = Так удаётся разменять { $piece }, пока не поздно.
explain-castles = Так король прячется, а ладья входит в игру.
explain-develops = Это вводит в игру { $target }.
explain-pushes-pawn = Эту пешку уже не остановит ни одна чужая пешка.
explain-makes-room = Так у короля появляется поле для побега.
explain-takes-file = Так ладья занимает открытую вертикаль.
explain-centres-king = Так король идёт к центру, где он нужен в окончании.
