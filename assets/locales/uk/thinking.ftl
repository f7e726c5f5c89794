### How the computer thinks.

thinking = Як думає комп’ютер
thinking-tab-search = Дерево ходів
thinking-tab-parts = Оцінка
thinking-tab-horizon = Горизонт
thinking-board = Ваша партія
thinking-example = Приклад
thinking-pawns = { $whole },{ $hundredths }
thinking-mate = { $moves ->
    [0] мат
   *[other] мат { $moves }
}

## The tree and its buttons

thinking-depth = { $count } півходи
thinking-busy = Дерево росте…
thinking-root = Зараз
thinking-node-waiting = ще не розглянуто
thinking-node-open = ще без оцінки
thinking-node-cut = відсічено
thinking-earlier = Попередніх ходів: { $count }
thinking-later = Наступних ходів: { $count }
thinking-progress = Крок { $step } із { $steps }
thinking-to-start = На початок
thinking-step-back = Попередній крок
thinking-step-on = Наступний крок
thinking-skip = До наступного першого ходу
thinking-to-end = У кінець
thinking-play = Відтворити кроки
thinking-pause = Пауза

## Pieces of the sentences below. $side is the side that chooses.

thinking-us = { $side ->
    [white] білі
   *[black] чорні
}
thinking-them = { $side ->
    [white] чорні
   *[black] білі
}
thinking-for-us = { $side ->
    [white] для білих
   *[black] для чорних
}
thinking-extreme = { $side ->
    [white] найбільшою
   *[black] найменшою
}

## One sentence for each step

thinking-start = { side } мають { $count ->
    [1] лише один хід, і комп’ютер подивиться, куди він веде.
    [one] { $count } хід, і комп’ютер спробує їх по черзі.
    [few] { $count } ходи, і комп’ютер спробує їх по черзі.
   *[many] { $count } ходів, і комп’ютер спробує їх по черзі.
}
thinking-key = Білі хочуть найбільшу оцінку, а чорні — найменшу. Одне очко — це приблизно пішак.
thinking-too-large = Ходів так багато, що дерево завелике, тому в ньому лише два півходи.
thinking-enter = Комп’ютер уявляє хід { $move }, і тепер { thinking-us } мають { $count ->
    [one] { $count } відповідь
    [few] { $count } відповіді
   *[many] { $count } відповідей
}.
thinking-leaf-first = Після { $move } комп’ютер далі не дивиться й оцінює позицію: { $score }.
thinking-leaf-better = Після { $move } оцінка { $score } — поки що найкраща тут { thinking-for-us }.
thinking-leaf-worse = Після { $move } оцінка { $score } — не краща { thinking-for-us }, ніж уже знайдена { $rival }.
thinking-leaf-mate = { $move } — це мат, а він { thinking-for-us } дорожчий за будь-які фігури.
thinking-leaf-draw = Після { $move } виходить нічия, тому оцінка — нуль.
thinking-back-up = { side } обирають { $best }, відповідь із { thinking-extreme } оцінкою, тож { $score } піднімається деревом до ходу { $move }.
thinking-cut = Після { $move } { thinking-us } можуть отримати { $score }, але { thinking-them } вже мають { $rival } іншим шляхом і сюди не підуть, тож ще { $count ->
    [one] { $count } відповідь
    [few] { $count } відповіді
   *[many] { $count } відповідей
} відсічено.
thinking-skipped = Хід { $move } комп’ютер узагалі не розглядає: цю гілку відсічено, бо вона не змінить вибору.
thinking-choice = Готово: { thinking-us } обирають { $best }, хід із { thinking-extreme } оцінкою: { $score }.
thinking-over-mate = Це мат: ходів немає, тож і дерево не росте. Поверніться в партії на хід назад або спробуйте приклад.
thinking-over-stalemate = Це пат: ходів немає, тож і дерево не росте. Поверніться в партії на хід назад або спробуйте приклад.

## The switches

thinking-pruning = Відсікання
    .detail = Пропускає зайві гілки
thinking-ordering = Сортування ходів
    .detail = Спершу — перспективні ходи
thinking-positions = Позицій
thinking-score = Оцінка
thinking-with-neither = Повний перебір
thinking-with-ordering = Із сортуванням
thinking-with-pruning = Із відсіканням
thinking-with-both = З обома
thinking-count = { $name }. Позицій: { $count }, найкраща оцінка: { $score }

## The evaluation

thinking-parts-intro = Щоб оцінити позицію без жодного ходу, комп’ютер додає ці частини. Плюс — на користь білих, мінус — чорних. Одне очко — це приблизно пішак, хоча на початку партії пішак дешевший, а наприкінці дорожчий.
thinking-parts-over = Тут партію закінчено, тож додавати нічого. Мат дорожчий за будь-які фігури, а пат — це нуль.
thinking-part-material = Матеріал
    .detail = У кого більше фігур і які сильніші
thinking-part-placement = Розташування фігур
    .detail = Чиї фігури на кращих полях
thinking-part-mobility = Рухливість
    .detail = Чиї фігури мають більше простору
thinking-part-pawns = Пішаки
    .detail = Слабкі, з’єднані та прохідні
thinking-part-king = Безпека короля
    .detail = Його прикриття і хто в нього цілить
thinking-part-threats = Загрози
    .detail = Фігури під ударом і під зв’язкою
thinking-part-turn = Черга ходу
    .detail = Трішки тому, хто зараз ходить
thinking-part-ending = Знання ендшпілю
    .detail = Нічийні закінчення, самотній король
thinking-part-total = Разом
    .detail = Оцінка цієї позиції

## The horizon effect. $grab takes a knight, $answer takes the queen, and $quiet takes nothing.

thinking-horizon-intro = Кожен пошук десь зупиняється. Ця межа — його горизонт, і далі за нього комп’ютер не бачить. Тут хід білих, а глибина пошуку — лише один півхід. Глибший пошук помиляється так само, тільки далі.
thinking-horizon-without = Без пошуку спокою
    .detail = Комп’ютер бачить, що { $grab } виграє коня, зупиняється й радо так ходить. Але за пунктиром горизонту є відповідь { $answer }, яка забирає ферзя. Це ефект горизонту.
thinking-horizon-with = Із пошуком спокою
    .detail = Пошук спокою йде далі за горизонт і пробує самі лише взяття, доки все не стихне. Тепер комп’ютер бачить { $answer }, береже ферзя і грає { $quiet }.
thinking-horizon-chosen = обрано
thinking-horizon-unseen = не видно
thinking-horizon-rejected = відкинуто
