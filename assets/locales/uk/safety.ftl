### Скасування, запитання перед незворотним кроком і робота, що не вдалася.

## Скасування

redo = Повторити скасований хід
refused-nothing-to-redo = Немає чого повторювати.
analysis-undo = Скасувати ({ $modifier }+Z)
analysis-redo = Повторити ({ $modifier }+Shift+Z)
analysis-nothing-to-undo = Немає чого скасовувати.
analysis-deleted = Ходи видалено.
    .detail = Щоб повернути їх, натисніть «Скасувати» або Ctrl+Z.
notes-kept = Примітки збережено.
    .detail = Партія з коментарями й варіантами є в «Моїх партіях». Далі ви граєте в її копії.

## Запитання

restart-question = Почати партію заново?
    .detail = Уже зроблені ходи залишаться в «Моїх партіях».
discard-go-on = Продовжити
network-abandon-question = Покинути цю партію?
    .detail = Вона збережеться без результату, і дограти її через мережу вже не вийде.
network-delete-question = Видалити мережеву партію?
    .detail = Вона ще триває. Суперник залишиться чекати.
engines-remove-question = Прибрати { $name }?
    .detail = Сама програма залишиться на цьому комп’ютері.
save-changed-question = Файл змінився
    .detail = Файл «{ $file }» змінила інша програма. Якщо замінити його, ці зміни буде втрачено.
save-remarks-question = У файлі є нотатки
    .detail = У файлі «{ $file }» є нотатки після // або /*. Якщо замінити його, їх буде втрачено.
quit-busy-question = Tura ще працює
    .detail = { $job } ще триває. Якщо вийти, цю роботу буде перервано.
quit-unsaved-question = Збережено не все
    .detail = Не вдається записати в теку даних. { $cause }
quit-retry = Спробувати ще раз

## Збої

save-postponed = Файл «{ $file }» не збережено.
    .detail = { $cause } Tura спробує ще.
computer-failed = Рушій зупинився через помилку.
    .detail = Нічого не втрачено.
job-died = У програмі сталася помилка.
    .detail = { $job }: роботу перервано. Причину записано у файлі tura.log у теці даних.

## Назви фонових робіт, як підмет речення

job-analysis = Аналіз
job-engine = Перевірка рушія
job-exercise = Перевірка вашого ходу
job-export = Експорт
job-import = Імпорт
job-listing = Складання списку партій
job-openings = Визначення дебютів
job-puzzles = Пошук задач
job-reading = Читання файлу
job-review = Розбір партії
job-saving = Збереження файлу
job-fonts = Пошук шрифтів
job-screen-reader = Зв’язок із читачем екрана
job-sound = Звук
job-thinking = Пошук ходу
