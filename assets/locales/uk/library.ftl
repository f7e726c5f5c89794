## My games

library = Мої партії
library-empty = Тут зберігаються всі ваші партії, навіть недограні. Кнопка «Імпорт» додає партії з файлу PGN.
library-count = { $count ->
    [one] { $count } партія
    [few] { $count } партії
   *[many] { $count } партій
}
library-count-shown = Знайдено { $shown } із { $count }
library-search = Пошук
    .detail = Гравець, дебют, турнір або дата
library-kind-any = Усі партії
library-kind-computer = З комп’ютером
library-kind-two = Удвох
library-kind-imported = Імпортовані
library-ending-any = Будь-які
library-white-won = Виграш білих
library-black-won = Виграш чорних
library-unreadable = Не вдалося прочитати «{ $file }».

## Deleting

library-delete = Видалити
library-restore = Відновити
library-deleted = Партію видалено.
    .detail = Щоб повернути її, натисніть «Відновити» або Ctrl+Z.
library-restored = Партію повернуто до списку.
library-move-failed = Не вдалося перемістити «{ $file }».
    .detail = { $cause }

## Import and export

library-import = Імпорт…
library-export-all = Експорт усіх…
library-export-shown = Експорт знайдених…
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
