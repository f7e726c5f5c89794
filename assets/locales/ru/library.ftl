## My games

library = Мои партии
library-empty = У вас пока нет партий.
    .detail = Здесь хранятся все ваши партии, даже неоконченные. Для больших файлов PGN и онлайн-партий есть «Коллекции».
library-count = { $count ->
    [one] { $figure } партия
    [few] { $figure } партии
   *[many] { $figure } партий
}
library-count-shown = Найдено { $part } из { $whole }
library-count-ticked = Отмечено { $part } из { $whole }
library-search = Поиск
    .detail = Имя, турнир или дебют
library-kind-any = Все партии
library-kind-computer = С компьютером
library-kind-two = Вдвоём
library-kind-imported = Из файлов
library-kind-no-analyses = Без анализов
library-ending-any = Любой результат
library-white-won = Победа белых
library-black-won = Победа чёрных
library-unreadable = Не удалось прочитать «{ $file }».

## Deleting

library-delete = Удалить
library-restore = Восстановить
library-deleted = { $count ->
        [1] Партия удалена.
       *[other] Удалено партий: { $count }.
    }
    .detail = Чтобы отменить это, нажмите «Восстановить» или Ctrl+Z.
library-restored = { $count ->
    [1] Партия возвращена в список.
   *[other] Возвращено в список партий: { $count }.
}
library-move-failed = Не удалось переместить «{ $file }».
    .detail = { $cause }

## Import and export

library-open = Открыть файл…
library-import = Импорт…
library-export-all = Экспорт всех…
library-export-shown = Экспорт этих…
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
