## The list

repertoires = Дебюти
repertoires-empty = Знайте свої перші ходи напам’ять
    .detail = Репертуар — це ходи, які ви збираєтеся грати в дебюті. Зробіть їх на шахівниці або імпортуйте файл PGN, наприклад дослідження з Lichess. Tura гратиме за суперника, перепитає, перш ніж ви забудете, і покаже, до яких ходів ви ще не готові.
repertoire-new = { $side ->
    [white] Новий за білих
   *[black] Новий за чорних
}
    .detail = Скласти на шахівниці
repertoire-new-name = { $side ->
    [white] Мої дебюти за білих
   *[black] Мої дебюти за чорних
}
repertoire-import = Імпорт…
    .detail = PGN, зокрема з Lichess
repertoire-counts = { $side ->
    [white] За білих
   *[black] За чорних
} · вивчено ходів: { $learnt } з { $count }
repertoire-to-learn = { $count ->
    [one] Вивчити { $count } хід
    [few] Вивчити { $count } ходи
   *[other] Вивчити { $count } ходів
}
repertoire-due = { $count ->
    [one] Повторити { $count } хід
    [few] Повторити { $count } ходи
   *[other] Повторити { $count } ходів
}
repertoire-blank = Тут ще немає ваших ходів.
repertoire-edit = Ходи та прогалини

## On the board

repertoire-moves = Ходи
repertoire-gaps = Прогалини
repertoire-start = Початкова позиція
repertoire-unnamed = Ваш варіант
repertoire-choose = Що ви тут зіграєте?
    .detail = Зробіть хід на шахівниці, і він потрапить до репертуару.
repertoire-own-move = Ваш хід у цій позиції
repertoire-replies = Ходи гравців із рейтингом { $rating }
repertoire-main = Ваш головний хід
repertoire-alternative = Теж правильний
repertoire-warning = Помилка: її не вчимо
repertoire-answer = Відповідь: { $move }
repertoire-unanswered = Відповіді ще немає
repertoire-remove = Видалити { $move } і все після нього
repertoire-prefer = Зробити { $move } головним ходом
repertoire-removed = Хід видалено.
    .detail = Стрілка вгорі поверне його.
repertoire-play-on = Грати далі…
repertoire-name = Назва
repertoire-import-more = Імпортувати ще варіанти…
repertoire-delete = Видалити репертуар…
repertoire-delete-question = Видалити «{ $name }»?
    .detail = Його ходи й позначки про вивчене не вдасться відновити.

## Gaps

job-gaps = Пошук прогалин
repertoire-covers = Охоплює { $percent }% партій
repertoire-counting = Підрахунок…
repertoire-aim-moves = До ходу
repertoire-aim-rating = Проти рейтингу
repertoire-number = { $number }
repertoire-gaps-heading = Найчастіші ходи без відповіді
repertoire-no-gaps = До цього ходу ви маєте відповідь на все.

## Import and export

repertoire-import-title = Імпорт репертуару
repertoire-pasted-name = Вставлені варіанти
repertoire-imported = «{ $name }» імпортовано.
    .detail = Це репертуар за { $side ->
        [white] білих
       *[black] чорних
    }. Треба вивчити { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[other] { $count } ходів
    }.
repertoire-merged = Варіанти додано до «{ $name }».
    .detail = Нових ходів для вивчення: { $count }.
repertoire-left-out = Пропущено партій або розділів: { $count }.
    .detail = { $cause } Решту імпортовано. { $rest }
repertoire-detached = Жоден варіант із початкової позиції не веде туди, де починається розділ.
repertoire-no-moves = У ньому немає ходів.
repertoire-too-large = Нічого не додано.
    .detail = Найбільша кількість позицій у репертуарі — { $limit }. Поділіть його на кілька.
repertoire-exported = Репертуар експортовано.
    .detail = { $path }

## The drill

drill-learn = Вивчати
drill-begin = Повторити
drill-all = Тренувати все
drill-from-here = Тренувати звідси
drill-nothing = Тут немає ваших ходів для тренування.
drill-progress = { $done } з { $count }
drill-ask = Ваш хід
    .detail = Що ви тут граєте за { $side ->
        [white] білих
       *[black] чорних
    }?
drill-again = Ще раз
    .detail = Щойно ви не згадали цей хід.
drill-right = Правильно!
drill-comment = Правильно!
    .detail = { $text }
drill-wrong = { $played } — не ваш хід у цій позиції.
    .detail = Зіграйте { $move }. Завтра ця позиція повернеться.
drill-shown = Тут ви граєте { $move }.
    .detail = Зробіть цей хід. Завтра ця позиція повернеться.
drill-reveal = Показати хід
drill-go-on = Далі
drill-finish = Готово
drill-done = { $right } з { $count } з першої спроби
    .detail = { $next }
drill-next = { $days ->
    [0] Сьогодні ще є що повторити.
    [1] Наступне повторення — завтра.
    [one] Наступне повторення — через { $days } день.
    [few] Наступне повторення — через { $days } дні.
   *[other] Наступне повторення — через { $days } днів.
}

## In the review

repertoire-followed = Партія йшла за репертуаром «{ $name }».
    .detail = Вона повторила ваш варіант до { $move }-го ходу.
repertoire-left = { $who ->
    [person] Ви відійшли від репертуару ходом { $move }.
    [opponent] Суперник відійшов від вашого репертуару ходом { $move }.
    [white] Білі відійшли від репертуару ходом { $move }.
   *[black] Чорні відійшли від репертуару ходом { $move }.
}
    .detail = { $remedy }
repertoire-left-expected = У «{ $name }» тут { $move }.
repertoire-left-unprepared = Натисніть, щоб додати відповідь до «{ $name }».

## Home

home-repertoire = Ваш репертуар
today-openings = { $count ->
    [one] Повторити { $count } дебютний хід
    [few] Повторити { $count } дебютні ходи
   *[other] Повторити { $count } дебютних ходів
}
today-openings-done = Повторити дебютні ходи
today-openings-why = З вашого репертуару
