## My games

library = Мої партії
library-empty = У вас ще немає партій.
    .detail = Тут зберігаються всі ваші партії, навіть недограні. Для великих файлів PGN і онлайн-партій є «Колекції».
library-count = { $count ->
    [one] { $figure } партія
    [few] { $figure } партії
   *[many] { $figure } партій
}
library-count-shown = Знайдено { $part } із { $whole }
library-count-ticked = Позначено { $part } із { $whole }
library-search = Пошук
    .detail = Ім’я, турнір або дебют
library-kind-any = Усі партії
library-kind-computer = З комп’ютером
library-kind-two = Удвох
library-kind-imported = Імпортовані
library-kind-no-analyses = Без аналізів
library-ending-any = Усі результати
library-white-won = Виграш білих
library-black-won = Виграш чорних
library-unreadable = Не вдалося прочитати «{ $file }».

## Deleting

library-delete = Видалити
library-restore = Відновити
library-deleted = { $count ->
        [1] Партію видалено.
       *[other] Видалено партій: { $count }.
    }
    .detail = Щоб скасувати це, натисніть «Відновити» або Ctrl+Z.
library-restored = { $count ->
    [1] Партію повернуто до списку.
   *[other] Повернуто до списку партій: { $count }.
}
library-move-failed = Не вдалося перемістити «{ $file }».
    .detail = { $cause }

## Import and export

library-open = Відкрити файл…
library-import = Імпорт…
library-export-all = Експорт усіх…
library-export-shown = Експорт цих…
library-busy = Імпорт або експорт ще триває.
    .detail = Дочекайтеся завершення або скасуйте його.
import-progress = { $count ->
    [one] Імпорт… { $count } партія
    [few] Імпорт… { $count } партії
   *[many] Імпорт… { $count } партій
}
import-counts = Додано: { $done }. Уже були: { $duplicates }. З помилками: { $failed }.{ $repaired ->
    [0] { "" }
   *[other] { " " }З виправленнями: { $repaired }.
}
import-repaired-game = Партію { $game } додано з виправленням.
import-show-repairs = Показати виправлення й помилки: { $count }
import-done = Імпорт завершено.
    .detail = { $counts }
import-cancelled = Імпорт скасовано.
    .detail = { $counts }
import-stopped = Імпорт перервано.
    .detail = { $cause } { $counts }
export-progress = { $count ->
    [one] Експорт… { $count } партія
    [few] Експорт… { $count } партії
   *[many] Експорт… { $count } партій
}
export-done = { $count ->
    [one] Експортовано { $count } партію.
    [few] Експортовано { $count } партії.
   *[many] Експортовано { $count } партій.
}
    .detail = { $path }
export-cancelled = Експорт скасовано, файл не записано.
