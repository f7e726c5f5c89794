### Отмена, вопросы перед необратимым шагом и работа, которая не удалась.

## Отмена

redo = Повторить отменённый ход
refused-nothing-to-redo = Повторять нечего.
analysis-undo = Отменить ({ $modifier }+Z)
analysis-redo = Повторить ({ $modifier }+Shift+Z)
analysis-nothing-to-undo = Отменять нечего.
analysis-deleted = Ходы удалены.
    .detail = Чтобы вернуть их, нажмите «Отменить» или Ctrl+Z.
notes-kept = Примечания сохранены.
    .detail = Партия с комментариями и вариантами есть в «Моих партиях». Дальше вы играете в её копии.

## Вопросы

restart-question = Начать партию заново?
    .detail = Уже сделанные ходы останутся в «Моих партиях».
discard-go-on = Продолжить
network-abandon-question = Бросить эту партию?
    .detail = Она сохранится без результата, и доиграть её по сети уже не получится.
network-delete-question = Удалить сетевую партию?
    .detail = Она ещё идёт. Соперник останется ждать.
engines-remove-question = Убрать { $name }?
    .detail = Сама программа останется на этом компьютере.
save-changed-question = Файл изменился
    .detail = Файл «{ $file }» изменила другая программа. Если заменить его, эти изменения пропадут.
save-remarks-question = В файле есть заметки
    .detail = В файле «{ $file }» есть заметки после // или /*. Если заменить его, они пропадут.
quit-busy-question = Tura ещё работает
    .detail = { $job } ещё идёт. Если выйти, эта работа прервётся.
quit-unsaved-question = Сохранено не всё
    .detail = Не удаётся запись в папку данных. { $cause }
quit-retry = Попробовать снова

## Сбои

save-postponed = Файл «{ $file }» не сохранён.
    .detail = { $cause } Tura попробует ещё.
computer-failed = Движок остановился из-за ошибки.
    .detail = Ничего не потеряно.
job-died = В программе произошла ошибка.
    .detail = { $job }: работа прервана. Причина записана в файле tura.log в папке данных.

## Названия фоновых работ, как подлежащее

job-analysis = Анализ
job-engine = Проверка движка
job-exercise = Проверка вашего хода
job-export = Экспорт
job-import = Импорт
job-listing = Составление списка партий
job-openings = Определение дебютов
job-puzzles = Поиск задач
job-reading = Чтение файла
job-review = Разбор партии
job-saving = Сохранение файла
job-fonts = Поиск шрифтов
job-screen-reader = Связь с программой чтения экрана
job-sound = Звук
job-thinking = Поиск хода
