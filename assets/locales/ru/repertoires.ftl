## The list

repertoires = Дебюты
repertoires-empty = Знайте свои первые ходы наизусть
    .detail = Репертуар — это ходы, которые вы собираетесь играть в дебюте. Сделайте их на доске или импортируйте файл PGN, например студию с Lichess. Tura будет играть за соперника, переспросит, прежде чем вы забудете, и покажет, к каким ходам вы ещё не готовы.
repertoire-new = { $side ->
    [white] Новый за белых
   *[black] Новый за чёрных
}
    .detail = Составить на доске
repertoire-new-name = { $side ->
    [white] Мои дебюты за белых
   *[black] Мои дебюты за чёрных
}
repertoire-import = Импорт…
    .detail = PGN или студия Lichess
repertoire-counts = { $side ->
    [white] За белых
   *[black] За чёрных
} · выучено ходов: { $learnt } из { $count }
repertoire-to-learn = { $count ->
    [one] Выучить { $count } ход
    [few] Выучить { $count } хода
   *[other] Выучить { $count } ходов
}
repertoire-due = { $count ->
    [one] Повторить { $count } ход
    [few] Повторить { $count } хода
   *[other] Повторить { $count } ходов
}
repertoire-blank = Здесь ещё нет ваших ходов.
repertoire-edit = Ходы и пробелы

## On the board

repertoire-moves = Ходы
repertoire-gaps = Пробелы
repertoire-start = Начальная позиция
repertoire-unnamed = Ваш вариант
repertoire-choose = Что вы здесь сыграете?
    .detail = Сделайте ход на доске, и он попадёт в репертуар.
repertoire-own-move = Ваш ход в этой позиции
repertoire-replies = Ходы игроков с рейтингом { $rating }
repertoire-main = Ваш главный ход
repertoire-alternative = Тоже верный
repertoire-warning = Ошибка: её не учим
repertoire-answer = Ответ: { $move }
repertoire-unanswered = Ответа ещё нет
repertoire-remove = Удалить { $move } и всё после него
repertoire-prefer = Сделать { $move } главным ходом
repertoire-removed = Ход удалён.
    .detail = Стрелка вверху вернёт его.
repertoire-play-on = Играть дальше…
repertoire-name = Название
repertoire-import-more = Импортировать ещё варианты…
repertoire-delete = Удалить репертуар…
repertoire-delete-question = Удалить «{ $name }»?
    .detail = Его ходы и отметки о выученном нельзя будет восстановить.

## Gaps

job-gaps = Поиск пробелов
repertoire-covers = Охватывает { $percent }% партий
repertoire-counting = Подсчёт…
repertoire-aim-moves = До хода
repertoire-aim-rating = Против рейтинга
repertoire-number = { $number }
repertoire-gaps-heading = Самые частые ходы без ответа
repertoire-no-gaps = До этого хода у вас есть ответ на всё.

## Import and export

repertoire-import-title = Импорт репертуара
repertoire-pasted-name = Вставленные варианты
repertoire-imported = «{ $name }» импортирован.
    .detail = Это репертуар за { $side ->
        [white] белых
       *[black] чёрных
    }. Нужно выучить { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }.
repertoire-merged = Варианты добавлены в «{ $name }».
    .detail = Новых ходов для изучения: { $count }.
repertoire-left-out = Пропущено партий или глав: { $count }.
    .detail = { $cause } Остальное импортировано. { $rest }
repertoire-detached = Ни один вариант из начальной позиции не ведёт туда, где начинается глава.
repertoire-no-moves = В нём нет ходов.
repertoire-too-large = Ничего не добавлено.
    .detail = Наибольшее число позиций в репертуаре — { $limit }. Разделите его на несколько.
repertoire-exported = Репертуар экспортирован.
    .detail = { $path }

## The drill

drill-learn = Учить
drill-begin = Повторить
drill-all = Тренировать всё
drill-from-here = Учить отсюда
drill-nothing = Здесь нет ваших ходов для тренировки.
drill-progress = { $done } из { $count }
drill-ask = Ваш ход
    .detail = Что вы здесь играете за { $side ->
        [white] белых
       *[black] чёрных
    }?
drill-again = Ещё раз
    .detail = Только что вы не вспомнили этот ход.
drill-right = Верно!
drill-comment = Верно!
    .detail = { $text }
drill-wrong = { $played } — не ваш ход в этой позиции.
    .detail = Сыграйте { $move }. Завтра эта позиция вернётся.
drill-shown = Здесь вы играете { $move }.
    .detail = Сделайте этот ход. Завтра эта позиция вернётся.
drill-reveal = Показать ход
drill-go-on = Дальше
drill-finish = Готово
drill-done = { $right } из { $count } с первой попытки
    .detail = { $next }
drill-next = { $days ->
    [0] Сегодня ещё есть что повторить.
    [1] Следующее повторение — завтра.
    [one] Следующее повторение — через { $days } день.
    [few] Следующее повторение — через { $days } дня.
   *[other] Следующее повторение — через { $days } дней.
}

## In the review

repertoire-followed = Партия шла по репертуару «{ $name }».
    .detail = Она повторила ваш вариант до { $move }-го хода.
repertoire-left = { $who ->
    [person] Вы отошли от репертуара ходом { $move }.
    [opponent] Соперник отошёл от вашего репертуара ходом { $move }.
    [white] Белые отошли от репертуара ходом { $move }.
   *[black] Чёрные отошли от репертуара ходом { $move }.
}
    .detail = { $remedy }
repertoire-left-expected = В «{ $name }» здесь { $move }.
repertoire-left-unprepared = Нажмите, чтобы добавить ответ в «{ $name }».

## Home

home-repertoire = Ваш репертуар
today-openings = { $count ->
    [one] Повторить { $count } дебютный ход
    [few] Повторить { $count } дебютных хода
   *[other] Повторить { $count } дебютных ходов
}
today-openings-done = Повторить дебютные ходы
today-openings-why = Из вашего репертуара
