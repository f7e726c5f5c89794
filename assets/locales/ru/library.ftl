## My games

library = Мои партии
library-empty = Здесь хранятся все ваши партии, даже неоконченные. Кнопка «Импорт» добавляет партии из файла PGN.
library-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
library-count-shown = Найдено { $shown } из { $count }
library-search = Поиск
    .detail = Игрок, дебют, турнир или дата
library-kind-any = Все партии
library-kind-computer = С компьютером
library-kind-two = Вдвоём
library-kind-imported = Из файлов
library-ending-any = Любые
library-white-won = Победа белых
library-black-won = Победа чёрных
library-unreadable = Не удалось прочитать «{ $file }».

## Deleting

library-delete = Удалить
library-restore = Восстановить
library-deleted = Партия удалена.
    .detail = Чтобы вернуть её, нажмите «Восстановить» или Ctrl+Z.
library-restored = Партия возвращена в список.
library-move-failed = Не удалось переместить «{ $file }».
    .detail = { $cause }

## Import and export

library-import = Импорт…
library-export-all = Экспорт всех…
library-export-shown = Экспорт найденных…
library-busy = Импорт или экспорт ещё идёт.
    .detail = Дождитесь завершения или отмените его.
import-progress = { $count ->
    [one] Импорт… { $count } партия
    [few] Импорт… { $count } партии
   *[many] Импорт… { $count } партий
}
import-counts = Добавлено: { $done }. Уже были: { $duplicates }. С ошибками: { $failed }.{ $repaired ->
    [0] { "" }
   *[other] { " " }С исправлениями: { $repaired }.
}
import-repaired-game = Партия { $game } добавлена с исправлением.
import-show-repairs = Показать исправления и ошибки: { $count }
import-done = Импорт завершён.
    .detail = { $counts }
import-cancelled = Импорт отменён.
    .detail = { $counts }
import-stopped = Импорт прерван.
    .detail = { $cause } { $counts }
export-progress = { $count ->
    [one] Экспорт… { $count } партия
    [few] Экспорт… { $count } партии
   *[many] Экспорт… { $count } партий
}
export-done = { $count ->
    [one] Экспортирована { $count } партия.
    [few] Экспортированы { $count } партии.
   *[many] Экспортировано { $count } партий.
}
    .detail = { $path }
export-cancelled = Экспорт отменён, файл не записан.
