# The coach’s sentences. They are for a ten-year-old, so moves are in words.

## Pieces. `subject` is nominative and `object` accusative; `opener` begins a sentence. Verbs that
## go with them stay in the present or the future, which have no gender.

explain-subject = { $kind ->
    [pawn] пішак
    [knight] кінь
    [bishop] слон
    [rook] тура
    [queen] ферзь
   *[king] король
} на { $square }
explain-opener = { $kind ->
    [pawn] Пішак
    [knight] Кінь
    [bishop] Слон
    [rook] Тура
    [queen] Ферзь
   *[king] Король
} на { $square }
explain-object = { explain-price } на { $square }
explain-your-subject = { $kind ->
    [rook] ваша
   *[other] ваш
} { explain-subject }
explain-your-opener = { $kind ->
    [rook] Ваша
   *[other] Ваш
} { explain-subject }
explain-your-object = { $kind ->
    [rook] вашу
   *[other] вашого
} { explain-object }
explain-it = { $kind ->
    [rook] її
   *[other] його
}
explain-price = { $kind ->
    [pawn] пішака
    [knight] коня
    [bishop] слона
    [rook] туру
    [queen] ферзя
   *[king] короля
}
explain-two = { $kind ->
    [pawn] двох пішаків
    [knight] двох коней
    [bishop] двох слонів
    [rook] дві тури
   *[queen] двох ферзів
}
explain-and = { $first } та { $second }
explain-for = { $won } за { $given }
explain-side = { $side ->
    [white] білі
   *[black] чорні
}
explain-both = { $first } { $second }

## Moves, as infinitives

explain-mover = { $kind ->
    [pawn] пішаком
    [knight] конем
    [bishop] слоном
    [rook] турою
    [queen] ферзем
   *[king] королем
}
explain-mover-from = { explain-mover } з { $square }
explain-move = піти { $mover } на { $square }
explain-take = взяти { $mover } { $victim }
explain-promote = { $move } і поставити { $piece }
explain-castle = { $wing ->
    [short] зробити коротку рокіровку
   *[long] зробити довгу рокіровку
}
explain-sequence = { $first }, { $gap ->
    [1] а потім
   *[other] а трохи згодом
} { $move }

## How a text begins

explain-now = Тепер { $side } можуть { $move }.
explain-chance = Тут можна було { $move }.
explain-better = Краще було { $move }.
explain-right = Правильне рішення — { $move }.

## Mate and stalemate. $moves is 0 where the length is not stated.

explain-stalemate = Це пат, тобто нічия: { $king } не під шахом, але { $side } не мають жодного ходу.
explain-allows-mate = Тепер { $side } можуть { $move }{ $moves ->
    [0] , і від мату вже не врятуватися.
    [1] , і це мат.
   *[other] {" "}і поставити мат за { $moves } ходи.
}
explain-misses-mate = { $moves ->
    [0] Тут був шлях до неминучого мату. Спершу треба було { $move }.
    [1] Тут був мат одним ходом: треба було { $move }.
   *[other] Тут був мат за { $moves } ходи. Спершу треба було { $move }.
}
explain-back-rank = { $king } не може втекти з крайньої горизонталі: заважають свої ж.
explain-mates = { $moves ->
    [0] Це веде до мату.
    [1] Це мат.
   *[other] Це мат за { $moves } ходи.
}

## A piece that can simply be taken

explain-hanging = { $why ->
    [loose] { $piece } стоїть без захисту, і { $attacker } може { $it } взяти.
    [dearer] { $piece } коштує більше, ніж { $attacker }, а тепер { $it } можна взяти.
   *[outnumbered] { $piece } має заслабкий захист, і { $attacker } може { $it } взяти.
}
explain-free = { $why ->
    [loose] { $piece } стоїть без захисту.
    [dearer] { $piece } коштує більше, ніж { $attacker }.
   *[outnumbered] { $piece } має заслабкий захист.
}
explain-ignored-threat = { $attacker } і далі нападає на { $piece } й тепер може { $it } взяти.
explain-opened-line = Цей хід відкриває лінію, і тепер { $attacker } може взяти { $piece }.
explain-unguarded = { $guard } більше не захищає { $piece }, тож { $attacker } може { $it } взяти.
explain-bad-trade = Цей хід забирає { $taken }, але у відповідь { $attacker } б’є { $piece }.

## Patterns. Each follows a sentence that names the move.

explain-fork = Це вилка: { $attacker } нападає відразу на { $first } і на { $second }.
explain-pin = Тут діє зв’язка: { $attacker } не відпускає { $front }, бо позаду стоїть { $behind }.
explain-skewer = Це лінійний удар: { $attacker } нападає на { $front }, а позаду стоїть { $behind }.
explain-discovery = Це відкритий напад: лінія звільняється, і { $attacker } нападає на { $target }.
explain-discovered-check = Це відкритий шах: лінія звільняється, і { $attacker } дає шах.
explain-double-attack = Тоді під ударом відразу і { $first }, і { $second }.
explain-mate-and-capture = Це дві загрози відразу: поставити мат на { $square } і взяти { $target }.
explain-mate-threat = Це загрожує матом на { $square }.
explain-trapped = Тоді { $piece } у пастці: жодного безпечного поля немає.
explain-guard-removed = { $guard } захищає { $target }, { $how ->
    [taken] а такий хід { $it } прибирає.
   *[attacked] а такий хід { $it } проганяє.
}
explain-overload = { $guard } не впорається з двома справами: якщо візьме на { $square }, то покине { $target }.
explain-attacks = Це напад на { $target }.
explain-masked-pin = Готується зв’язка: щойно { $mask } відійде, { $attacker } націлиться на { $front }, а позаду стоїть { $behind }.
explain-promotes = Пішак доходить до останньої горизонталі.
explain-pawn-promotes = Після цього пішак проходить на { $square } і стає фігурою.
explain-wins = { $who ->
    [white] Білі виграють { $haul }.
    [black] Чорні виграють { $haul }.
   *[mover] Так можна виграти { $haul }.
}
explain-wins-more = { $who ->
    [white] Зрештою білі заберуть більше, ніж віддадуть.
    [black] Зрештою чорні заберуть більше, ніж віддадуть.
   *[mover] Так можна забрати більше, ніж віддати.
}

## The king

explain-open-king = Пішак із { $square } прикривав { $king }, а тепер у прикритті дірка.
explain-attack-begins = Тепер { $side } можуть { $move } й почати атаку.
explain-cover-broken = Це розбиває пішаків, які прикривають { $king }.
explain-perpetual = Тоді { $king } не сховається від шахів, і буде нічия.
explain-checks-follow = Тоді { $king } потрапляє під атаку й дістає не один шах.
explain-king-stays = { $king } лишається в центрі, де на нього легше напасти.
explain-king-moved = { $king } уже ніколи не зможе зробити рокіровку.
explain-king-driven = Це шах, і якщо { $king } відійде, рокіровки вже не буде.

## Pawns and endings

explain-passed-pawn = Тепер { $pawn } може бігти до останньої горизонталі, і жоден пішак не стане на заваді.
explain-own-passed-pawn = Тоді { $pawn } біжить до останньої горизонталі, і жоден пішак не стане на заваді.
explain-won-ending = У цьому закінченні { $side } мали виграш, а тепер його немає.
explain-escapes = Тепер { $side } можуть { $move } й устояти.
explain-opposition = Тоді королі стоять один навпроти одного, і поступатися дорогою доведеться іншому.
explain-pawn-ending = Тоді останні фігури зникають, а із самими пішаками { $side } стоять гірше, ніж досі.
explain-king-far = { $king } не наздоганяє { $pawn }, якого не спинить жоден пішак.
explain-passive-king = У закінченні король має битися, а { $king } тримається далеко від центру.
explain-doubled-pawns = Після цього { $side } мають двох пішаків на вертикалі { $file }, і поруч немає пішаків, щоб їх захистити.

## Trades

explain-trade-behind = Цей хід розмінює { $piece }, хоча { $side } мають менше сил. Що менше фігур на дошці, то важче відігратися.
explain-trade-ahead = Це розмін, а { $side } мають більше сил, тож перемогти стане легше.
explain-helpful-trade = Цей розмін допомагає суперникові: { $piece } б’є у відповідь і входить у гру на { $square }.
explain-bishop-pair = Цей хід міняє слона на коня. Два слони сильні разом, а тепер лишиться один.
explain-trade-opens-file = Коли пішак поб’є у відповідь, { $rook } дістане вільну вертикаль.
explain-trades-attacker = { $why ->
    [king] Так можна розміняти { $piece } і прибрати загрозу полям біля короля.
   *[camp] Так можна розміняти { $piece } і звільнити свою половину дошки.
}

## The opening

explain-knight-on-edge = { $piece } стоїть на краю дошки, звідки дістає мало полів.
explain-blocks-pawn = { $piece } загороджує { $pawn }, а без його ходу іншим фігурам важко вийти.
explain-early-queen = { $piece } вийшов зарано, і його можуть ганяти, а { $idle } ще стоїть удома.
explain-moved-again = { $piece } ходить уже не вперше, а { $idle } ще стоїть удома.
explain-side-pawn = { $piece } забирає хід у фігур, а { $idle } ще стоїть удома.
explain-undeveloped = { $piece } може й почекати, бо { $idle } ще стоїть удома.
explain-takes-centre = Так пішак займає центр.

## Pieces at work

explain-chases = Це напад на { $piece }: доведеться відступати й гаяти час.
explain-post = { $post ->
    [deep] Тоді { $piece } вривається в чужий табір.
    [file] Тоді { $piece } займає відкриту вертикаль.
   *[outpost] Тоді { $piece } стоїть там, звідки його не прожене жоден пішак.
}
explain-retreat = { $piece } має значно менше ходів, ніж на { $square }.
explain-more-squares = Тоді { $piece } має значно більше ходів, ніж на { $square }.
explain-aims = Тоді на поле { $square } напад уже подвійний, а { $king } стоїть зовсім поруч.
explain-pawn-break = { $where ->
    [king] Це удар по прикриттю короля: пішак нападає на { $pawn }.
   *[board] Пішак нападає на { $pawn }, щоб відкрити лінії для фігур.
}

## What a good move does

explain-takes-back = Так щойно втрачене буде відіграно.
explain-stops-mate = Це рятує від мату на { $square }.
explain-saves = Це рятує { $piece }.
explain-saves-and-attacks = Такий хід рятує { $piece } і нападає на { $target }.
explain-trades-off = Так вдається розміняти { $piece }, поки не пізно.
explain-castles = Так король ховається, а тура входить у гру.
explain-develops = Це вводить у гру { $target }.
explain-pushes-pawn = Цього пішака вже не спинить жоден чужий пішак.
explain-makes-room = Так у короля з’являється поле для втечі.
explain-takes-file = Так тура займає відкриту вертикаль.
explain-centres-king = Так король іде до центру, де він потрібен у закінченні.
