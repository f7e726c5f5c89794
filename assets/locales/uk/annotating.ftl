record-title = { $title }
game-keep = Додати до «Моїх партій»
game-kept = Партія є в «Моїх партіях».
game-nothing-to-keep = Поки що нема чого зберігати.
line-box-hint = Ходи, як-от 7. Фb3! Фe7
typed-line-refused = Нічого не додано: перевірте «{ $token }».
    .detail = { $cause }
typed-out-of-step = Номери ходів не відповідають позиції.
typed-wrong-result = Позиція суперечить цьому результату.
move-menu = Усі позначки та інші дії з ходом
analysis-make-main = Зробити головною лінією
analysis-erase = Стерти стрілки й кола
analysis-copy-line = Копіювати цей варіант (PGN)
copied-line = Варіант скопійовано як PGN.
line-add = Додати як варіант
line-added = Варіант додано.
line-unfold = Показати весь варіант
line-fold = Згорнути варіант
details-ellipsis = Назва й дані партії…
details-title = Назва й дані партії
details-name = Назва
    .detail = У списках стоятиме замість гравців
details-white = Білі
details-black = Чорні
details-white-rating = Рейтинг
details-black-rating = Рейтинг
details-event = Змагання
details-site = Місце
details-date = Дата
    .detail = День.місяць.рік
details-round = Тур
details-result = Результат
details-no-result = Немає
details-bad-date = «{ $text }» — не дата. Напишіть 14.11.2026, 2026.11.14 або лише рік.
details-bad-rating = «{ $text }» — не рейтинг. Напишіть ціле число від 1 до { $highest }.

# By PGN's numeric annotation glyph.
mark-name = { $mark ->
    [1] Добрий хід
    [2] Помилка
    [3] Блискучий хід
    [4] Груба помилка
    [5] Цікавий хід
    [6] Сумнівний хід
    [7] Єдиний хід
    [10] Рівна позиція
    [13] Неясна позиція
    [14] У білих трохи краще
    [15] У чорних трохи краще
    [16] У білих перевага
    [17] У чорних перевага
    [18] У білих виграно
    [19] У чорних виграно
    [22] Цугцванг
    [32] Перевага в розвитку
    [36] З ініціативою
    [40] З атакою
    [44] З компенсацією
    [132] З контргрою
    [138] Цейтнот
    [140] З ідеєю
    [146] Новинка
   *[other] Позначка { $mark }
}
