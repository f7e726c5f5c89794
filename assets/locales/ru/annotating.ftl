record-title = { $title }
game-keep = Добавить в «Мои партии»
game-kept = Партия есть в «Моих партиях».
game-nothing-to-keep = Пока нечего сохранять.
line-box-hint = Ходы, например 7. Фb3! Фe7
typed-line-refused = Ничего не добавлено: проверьте «{ $token }».
    .detail = { $cause }
typed-out-of-step = Номера ходов не соответствуют позиции.
typed-wrong-result = Позиция противоречит этому результату.
move-menu = Все знаки и другие действия с ходом
analysis-make-main = Сделать главной линией
analysis-erase = Стереть стрелки и круги
analysis-copy-line = Копировать этот вариант (PGN)
copied-line = Вариант скопирован как PGN.
line-add = Добавить как вариант
line-added = Вариант добавлен.
line-unfold = Показать весь вариант
line-fold = Свернуть вариант
details-ellipsis = Название и данные партии…
details-title = Название и данные партии
details-name = Название
    .detail = В списках будет вместо игроков
details-white = Белые
details-black = Чёрные
details-white-rating = Рейтинг
details-black-rating = Рейтинг
details-event = Соревнование
details-site = Место
details-date = Дата
    .detail = День.месяц.год
details-round = Тур
details-result = Результат
details-no-result = Нет
details-bad-date = «{ $text }» — не дата. Напишите 14.11.2026, 2026.11.14 или только год.
details-bad-rating = «{ $text }» — не рейтинг. Напишите целое число от 1 до { $highest }.

# By PGN's numeric annotation glyph.
mark-name = { $mark ->
    [1] Хороший ход
    [2] Ошибка
    [3] Блестящий ход
    [4] Грубая ошибка
    [5] Интересный ход
    [6] Сомнительный ход
    [7] Единственный ход
    [10] Равная позиция
    [13] Неясная позиция
    [14] У белых немного лучше
    [15] У чёрных немного лучше
    [16] У белых перевес
    [17] У чёрных перевес
    [18] У белых выиграно
    [19] У чёрных выиграно
    [22] Цугцванг
    [32] Перевес в развитии
    [36] С инициативой
    [40] С атакой
    [44] С компенсацией
    [132] С контригрой
    [138] Цейтнот
    [140] С идеей
    [146] Новинка
   *[other] Знак { $mark }
}
