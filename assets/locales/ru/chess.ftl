### Sides, levels, results and illegal moves.
###
### $piece and $culprit are pawn, knight, bishop, rook, queen, king or unknown. A term takes only
### literal parameters, so a sentence that needs a case selects on the piece and names the term.
### Пешка, ладья and фигура are feminine, and the other pieces are masculine.

-pawn = { $case ->
   *[nom] пешка
    [gen] пешки
    [acc] пешку
    [ins] пешкой
}
-knight = { $case ->
   *[nom] конь
    [gen] коня
    [acc] коня
    [ins] конём
}
-bishop = { $case ->
   *[nom] слон
    [gen] слона
    [acc] слона
    [ins] слоном
}
-rook = { $case ->
   *[nom] ладья
    [gen] ладьи
    [acc] ладью
    [ins] ладьёй
}
-queen = { $case ->
   *[nom] ферзь
    [gen] ферзя
    [acc] ферзя
    [ins] ферзём
}
-king = { $case ->
   *[nom] король
    [gen] короля
    [acc] короля
    [ins] королём
}
-unknown-piece = { $case ->
   *[nom] фигура
    [gen] фигуры
    [acc] фигуру
    [ins] фигурой
}

side = { $side ->
    [white] Белые
   *[black] Чёрные
}

## Levels

level-name = { $level ->
    [1] Цыплёнок
    [2] Кролик
    [3] Лягушка
    [4] Мышка
    [5] Кот
    [6] Пёс
    [7] Лис
    [8] Медведь
    [9] Волк
    [10] Сова
    [11] Лев
   *[12] Тура
}

## Tags of a new game

tag-event = Товарищеская партия
tag-person = Игрок
tag-computer = Tura, уровень { $level }

## Results

result-win = { $who ->
        [person] Вы победили!
        [level] { level-name } побеждает.
        [computer] Победил компьютер.
        [white] Победили белые.
       *[black] Победили чёрные.
    }
    .detail = { $reason ->
        [checkmate] { $winner ->
            [white] Чёрным поставлен мат.
           *[black] Белым поставлен мат.
        }
        [resignation] { $winner ->
            [white] Чёрные сдались.
           *[black] Белые сдались.
        }
        [timeout] { $winner ->
            [white] Чёрные просрочили время.
           *[black] Белые просрочили время.
        }
       *[unknown] В записи партии причина не указана.
    }
result-draw = Ничья.
    .detail = { $reason ->
        [stalemate] Пат: шаха нет, а ходить нечем.
        [insufficient-material] Обеим сторонам не хватает фигур для мата.
        [threefold] Одна и та же позиция возникла трижды.
        [fivefold] Одна и та же позиция возникла пять раз.
        [fifty] Обе стороны сделали по 50 ходов без взятий и движения пешек.
        [seventy-five] Обе стороны сделали по 75 ходов без взятий и движения пешек.
        [agreement] Соперники согласились на ничью.
        [resignation] Одна сторона сдалась, но другая не могла поставить мат.
        [timeout] Одна сторона просрочила время, а другая не могла поставить мат.
       *[unknown] В записи партии причина не указана.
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
    [pawn] Пешка
    [knight] Конь
    [bishop] Слон
    [rook] Ладья
    [queen] Ферзь
    [king] Король
   *[unknown] Фигура
}{ $square ->
    [unnamed] { "" }
   *[named] { " " }на { $square }
}

illegal-empty-square = Нечем ходить.
    .detail = На поле { $square } нет { $piece ->
        [pawn] { -pawn(case: "gen") }
        [knight] { -knight(case: "gen") }
        [bishop] { -bishop(case: "gen") }
        [rook] { -rook(case: "gen") }
        [queen] { -queen(case: "gen") }
        [king] { -king(case: "gen") }
       *[unknown] { -unknown-piece(case: "gen") }
    }.
illegal-no-piece = Такой ход { $piece ->
        [pawn] { -pawn(case: "ins") }
        [knight] { -knight(case: "ins") }
        [bishop] { -bishop(case: "ins") }
        [rook] { -rook(case: "ins") }
        [queen] { -queen(case: "ins") }
        [king] { -king(case: "ins") }
       *[unknown] { -unknown-piece(case: "ins") }
    } невозможен.
    .detail = { $piece ->
        [pawn] Ни одна
        [rook] Ни одна
        [unknown] Ни одна
       *[masculine] Ни один
    } { piece } стороны, которая должна ходить, не может попасть на это поле.
illegal-not-your-turn = Это фигура соперника.
    .detail = { culprit } ждёт своей очереди.
illegal-own-piece = Это поле занято.
    .detail = { culprit } — того же цвета.
illegal-wrong-pattern = Так { piece } не ходит.
    .detail = { $piece ->
        [pawn] Пешка ходит на одно поле вперёд, первым ходом может и на два, а бьёт на одно поле вперёд по диагонали.
        [knight] Конь ходит буквой «Г»: на два поля прямо и на одно вбок.
        [bishop] Слон ходит только по диагоналям.
        [rook] Ладья ходит только по прямой: вверх, вниз или вбок.
        [queen] Ферзь ходит только по прямой или по диагонали.
        [king] Король ходит на одно поле в любом направлении.
       *[unknown] Такой ход противоречит правилам.
    }
illegal-blocked = Здесь { piece } не пройдёт.
    .detail = { culprit } стоит на пути.
illegal-pinned = Туда { piece } пойти не может.
    .detail = { culprit } тогда будет атаковать короля.
illegal-still-in-check = Нужно защититься от шаха.
    .detail = { culprit } по-прежнему будет атаковать короля.
illegal-into-check = Королю нельзя идти под шах.
    .detail = { culprit } будет атаковать там короля.
illegal-promotion-missing = Укажите новую фигуру.
    .detail = На последней горизонтали пешка становится ферзём, ладьёй, слоном или конём, например e8Ф.
illegal-castling-moved = Рокировка в эту сторону невозможна.
    .detail = Король или эта ладья уже ходили.
illegal-castling-blocked = Рокировка пока невозможна.
    .detail = { culprit } мешает рокировке.
illegal-castling-in-check = Под шахом рокировать нельзя.
    .detail = { culprit } атакует короля.
illegal-castling-through-check = Нельзя рокировать через атакованное поле.
    .detail = { culprit } атакует поле, которое должен пересечь король.
illegal-castling-into-check = Нельзя рокировать под шах.
    .detail = { culprit } атакует поле, на которое должен встать король.

## Typed moves

typed-unreadable = «{ $text }» — это не ход.
    .detail = Записывайте ходы так: e4, Кf3, g1f3 или 0-0.
typed-ambiguous = «{ $text }» может означать несколько ходов.
    .detail = Уточните, с какого поля ход: { $squares }.
typed-king-or-knight = «{ $text }» может означать два хода.
    .detail = K здесь может быть и королём, и конём: добавьте исходное поле.
typed-knight-or-novelty = «{ $text }» может означать два хода.
    .detail = Отдельная N может быть и конём, и знаком новинки: присоедините её к полю или напишите TN.
typed-pass = Пропустить ход нельзя.
    .detail = В шахматах ходить обязательно.
