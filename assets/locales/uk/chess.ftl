### Sides, levels, results and illegal moves.
###
### $piece and $culprit are pawn, knight, bishop, rook, queen, king or unknown. A term takes only
### literal parameters, so a sentence that needs a case selects on the piece and names the term.
### Тура and фігура are feminine, and the other pieces are masculine.

-pawn = { $case ->
   *[nom] пішак
    [gen] пішака
    [acc] пішака
    [ins] пішаком
}
-knight = { $case ->
   *[nom] кінь
    [gen] коня
    [acc] коня
    [ins] конем
}
-bishop = { $case ->
   *[nom] слон
    [gen] слона
    [acc] слона
    [ins] слоном
}
-rook = { $case ->
   *[nom] тура
    [gen] тури
    [acc] туру
    [ins] турою
}
-queen = { $case ->
   *[nom] ферзь
    [gen] ферзя
    [acc] ферзя
    [ins] ферзем
}
-king = { $case ->
   *[nom] король
    [gen] короля
    [acc] короля
    [ins] королем
}
-unknown-piece = { $case ->
   *[nom] фігура
    [gen] фігури
    [acc] фігуру
    [ins] фігурою
}

side = { $side ->
    [white] Білі
   *[black] Чорні
}

## Levels

level-name = { $level ->
    [1] Курча
    [2] Кролик
    [3] Жабка
    [4] Мишка
    [5] Кіт
    [6] Пес
    [7] Лис
    [8] Ведмідь
    [9] Вовк
    [10] Сова
    [11] Лев
   *[12] Тура
}

## Tags of a new game

tag-event = Товариська партія
tag-person = Гравець
tag-computer = Tura, рівень { $level }

## Results

result-win = { $who ->
        [person] Ви перемогли!
        [level] { level-name } перемагає.
        [computer] Переміг комп’ютер.
        [white] Перемогли білі.
       *[black] Перемогли чорні.
    }
    .detail = { $reason ->
        [checkmate] { $winner ->
            [white] Чорним поставлено мат.
           *[black] Білим поставлено мат.
        }
        [resignation] { $winner ->
            [white] Чорні здалися.
           *[black] Білі здалися.
        }
        [timeout] { $winner ->
            [white] У чорних скінчився час.
           *[black] У білих скінчився час.
        }
       *[unknown] У записі партії причину не вказано.
    }
result-draw = Нічия.
    .detail = { $reason ->
        [stalemate] Пат: шаху немає, а ходити нічим.
        [insufficient-material] Обом сторонам бракує фігур, щоб поставити мат.
        [threefold] Та сама позиція виникла тричі.
        [fivefold] Та сама позиція виникла п’ять разів.
        [fifty] Обидві сторони зробили по 50 ходів без взяття й без руху пішаків.
        [seventy-five] Обидві сторони зробили по 75 ходів без взяття й без руху пішаків.
        [agreement] Суперники погодилися на нічию.
        [resignation] Одна сторона здалася, але інша не могла поставити мат.
        [timeout] В однієї сторони скінчився час, а інша не могла поставити мат.
       *[unknown] У записі партії причину не вказано.
    }

## Illegal moves. $square is that of the piece to blame.
##
## `piece` and `culprit` are nominative, and `culprit` has a capital: it begins its sentence. Their
## verbs are in the present or the future, which have no gender.

piece = { $piece ->
    [pawn] { -pawn(case: "nom") }
    [knight] { -knight(case: "nom") }
    [bishop] { -bishop(case: "nom") }
    [rook] { -rook(case: "nom") }
    [queen] { -queen(case: "nom") }
    [king] { -king(case: "nom") }
   *[unknown] { -unknown-piece(case: "nom") }
}
culprit = { $culprit ->
    [pawn] Пішак
    [knight] Кінь
    [bishop] Слон
    [rook] Тура
    [queen] Ферзь
    [king] Король
   *[unknown] Фігура
}{ $square ->
    [unnamed] { "" }
   *[named] { " " }на { $square }
}

illegal-empty-square = Нічим ходити.
    .detail = На полі { $square } немає { $piece ->
        [pawn] { -pawn(case: "gen") }
        [knight] { -knight(case: "gen") }
        [bishop] { -bishop(case: "gen") }
        [rook] { -rook(case: "gen") }
        [queen] { -queen(case: "gen") }
        [king] { -king(case: "gen") }
       *[unknown] { -unknown-piece(case: "gen") }
    }.
illegal-no-piece = Такий хід { $piece ->
        [pawn] { -pawn(case: "ins") }
        [knight] { -knight(case: "ins") }
        [bishop] { -bishop(case: "ins") }
        [rook] { -rook(case: "ins") }
        [queen] { -queen(case: "ins") }
        [king] { -king(case: "ins") }
       *[unknown] { -unknown-piece(case: "ins") }
    } неможливий.
    .detail = { $piece ->
        [rook] Жодна
        [unknown] Жодна
       *[masculine] Жоден
    } { piece } сторони, яка має ходити, не може стати на це поле.
illegal-not-your-turn = Це фігура суперника.
    .detail = { culprit } чекає на свою чергу.
illegal-own-piece = Це поле зайняте.
    .detail = { culprit } — того самого кольору.
illegal-wrong-pattern = Так { piece } не ходить.
    .detail = { $piece ->
        [pawn] Пішак ходить на одне поле вперед, першим ходом може й на два, а б’є на одне поле вперед по діагоналі.
        [knight] Кінь стрибає на два поля прямо й на одне вбік.
        [bishop] Слон ходить лише по діагоналях.
        [rook] Тура ходить лише по прямій: угору, вниз або вбік.
        [queen] Ферзь ходить лише по прямій або по діагоналі.
        [king] Король ходить на одне поле в будь-якому напрямку.
       *[unknown] Такий хід суперечить правилам.
    }
illegal-blocked = Тут { piece } не пройде.
    .detail = { culprit } стоїть на заваді.
illegal-pinned = Туди { piece } піти не може.
    .detail = { culprit } тоді атакуватиме короля.
illegal-still-in-check = Треба захиститися від шаху.
    .detail = { culprit } і далі атакуватиме короля.
illegal-into-check = Королю не можна ставати під шах.
    .detail = { culprit } атакуватиме там короля.
illegal-promotion-missing = Укажіть нову фігуру.
    .detail = На останній горизонталі пішак стає ферзем, турою, слоном або конем, наприклад e8Ф.
illegal-castling-moved = Рокіровка в цей бік неможлива.
    .detail = Король або ця тура вже ходили.
illegal-castling-blocked = Рокіровка поки що неможлива.
    .detail = { culprit } заважає рокіровці.
illegal-castling-in-check = Під шахом рокірувати не можна.
    .detail = { culprit } атакує короля.
illegal-castling-through-check = Не можна рокірувати через атаковане поле.
    .detail = { culprit } атакує поле, яке має перетнути король.
illegal-castling-into-check = Не можна рокірувати під шах.
    .detail = { culprit } атакує поле, на яке має стати король.

## Typed moves

typed-unreadable = «{ $text }» — це не хід.
    .detail = Записуйте ходи так: e4, Кf3, g1f3 або 0-0.
typed-ambiguous = «{ $text }» може означати кілька ходів.
    .detail = Уточніть, з якого поля хід: { $squares }.
typed-king-or-knight = «{ $text }» може означати два ходи.
    .detail = K тут може бути і королем, і конем: додайте початкове поле.
typed-knight-or-novelty = «{ $text }» може означати два ходи.
    .detail = Окрема N може бути і конем, і позначкою новинки: приєднайте її до поля або напишіть TN.
typed-pass = Пропустити хід не можна.
    .detail = У шахах ходити обов’язково.
