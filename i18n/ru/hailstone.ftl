### Russian. Players act in the present tense, which has no gender.
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } и { $last }
alternatives-last = { $others } или { $last }
long-number = { $head }…{ $tail } ({ $digits ->
        [one] { $digits } цифра
        [few] { $digits } цифры
       *[many] { $digits } цифр
    })
stopwatch-seconds = { $seconds },{ $tenths } с
stopwatch-minutes = { $minutes }:{ $seconds },{ $tenths }
player-forgotten = [бывший игрок]

## The names of commands and options

name-collatz = коллатц
name-chase = дуэль
name-check = проверить
name-range = диапазон
name-batch = пакет
name-daily = задача_дня
name-puzzle = задача
name-clap = хлоп
name-play = играть
name-list = список
name-fascinating = удивительное
name-games = партии
name-board = доска
name-stats = статистика
name-leaderboard = лидеры
name-moderate = модерация
name-end = завершить
name-remove = убрать
name-reset = сбросить
name-forget = забыть
name-help = помощь
name-opponent = соперник
name-start = старт
name-clock = время
name-mode = режим
name-difficulty = сложность
name-pace = темп
name-full = целиком
name-to = до
name-from = от
name-by = по
name-numbers = числа
name-file = файл
name-no_count = без_количества
name-column = столбец
name-details = подробно
name-rules = правила
name-user = игрок
name-game = игра
name-post = публиковать
name-hour = час
name-moves = ходы

## The options' choices

value-classic = классика
value-choice = выбор
value-cards = карты
value-easy = легко
value-hard = сложно
value-live = вживую
value-hour = час
value-day = день
value-korean = корейские
value-brisk = быстро
value-relaxed = спокойно
value-steps = шаги
value-peak = максимум
value-month = месяц
value-daily = задачи
value-clap-classic = 369-классика
value-clap-korean = 369-корея
value-name = имя

## Command descriptions

collatz-description = Сыграть, кто первым получит 1, или проследить путь любого числа
clap-description = Сыграть в 3-6-9 или узнать, на каких числах хлопают
moderate-description = Завершить партии и навести порядок в таблицах сервера
chase-description = Сыграть с другом, любым желающим или ботом: кто первым получит 1
chase-option-opponent = Кого вызвать. Если не указать, принять вызов сможет любой
chase-option-start = От 2 до 1 000 000 000. Выбор: нечётное, 3–9 999. Карты: нечётное, 7–99. Иначе честный жребий
chase-option-clock = Секунд на ход (по умолчанию 60, против бота 600)
chase-option-pace = Время на ход: вживую (по умолчанию), час или день. Долгая партия без режима идёт с картами
chase-option-mode = классика (по умолчанию): считать шаги. выбор: 3n−1 или 3n+1. карты: тактика с четырьмя картами
chase-option-difficulty = Сыграть против бота
check-description = Шаги до 1, максимум и график для любого числа
check-option-n = Число до 1 000 000 цифр, например 27 или 2^100000-1. Или до четырёх для сравнения: 27, 31
check-option-full = Все числа пути, только для вас
range-description = Число с самым длинным путём или самым высоким максимумом в диапазоне
range-option-to = Последнее число, например 10^12, или диапазон вроде 500..900. Меньше 2^64
range-option-from = Другой конец (по умолчанию 1)
range-option-by = шаги (по умолчанию): самый длинный путь. максимум: самый высокий
batch-description = Кто выигрывает дуэль, сразу для многих стартовых чисел
batch-option-numbers = Числа меньше 2^64 через пробел или диапазон вроде 1..20
batch-option-file = Таблица или количество, а затем по числу в строке. До 100 000 чисел и 4 МиБ
batch-option-no-count = True: в начале файла нет количества. False: первое из чисел — их количество
batch-option-column = Название или номер столбца со стартовыми числами
batch-option-details = Показать шаги, максимум и победителя для каждого числа. Длинный список придёт в CSV
clap-play-description = Открыть стол 3-6-9 на 1–10 игроков
clap-check-description = Хлопнуть или назвать число, и почему
clap-check-option-n = Число длиной до 1 000 цифр
clap-list-description = Досчитать до числа, с хлопками
clap-list-option-n = Последнее число или диапазон вроде 30..40, меньше 2^64. Если чисел больше 100 000 — только итог
clap-list-option-from = Первое число (по умолчанию 1)
clap-option-rules = классика (по умолчанию): кратные 3 и цифры 3, 6, 9. корейские: хлопок на каждую такую цифру
clap-option-pace = быстро (по умолчанию): от 15 до 8 секунд на ход. спокойно: 60 секунд и постоянный порядок
fascinating-description = Есть ли в n, 2n и 3n каждая цифра от 1 до 9 ровно по разу?
fascinating-option-n = Число от 100, до 50 цифр, или диапазон вроде 900..5000. Если не указать, покажу все четыре
daily-description = Задача дня: найдите верный выигрыш за три попытки
puzzle-description = Научитесь играть за минуту и решайте задачи своего уровня
puzzle-option-moves = Число ваших ходов до победы, от 2 до 7. Уровень не меняется
board-description = Снова показать вашу партию в этом канале
games-description = Ваши партии, чей ход и ссылки на них
stats-description = Победы, поражения, рейтинг, рекорд счёта и серия задач
stats-option-user = Чью статистику показать, вместе с вашим личным счётом (по умолчанию вашу)
leaderboard-description = Таблица лидеров сервера и ваше место
leaderboard-option-game = месяц: победы. задачи: серии. выбор и карты: рейтинг. 3-6-9: рекорд счёта
moderate-daily-description = Каждый день публиковать здесь задачу дня и тех, кто решил вчерашнюю
moderate-daily-option-post = True включает публикацию в этом канале, False выключает. Без значения покажу настройку
moderate-daily-option-hour = Час по UTC, от 1 до 23 (по умолчанию 8)
moderate-end-description = Завершить партии игрока на сервере без результата
moderate-end-option-user = Чьи партии и приглашения завершить
moderate-remove-description = Убрать игрока из таблиц этого сервера
moderate-remove-option-user = Кого убрать. Если игрока уже нет на сервере, вставьте его ID
moderate-reset-description = Очистить таблицы этого сервера
forget-description = Стереть всё, что Hailstone хранит о вас
help-description = Начать игру или прочитать правила и список команд
menu-challenge = Вызвать на дуэль
menu-check-numbers = Проверить числа

## /help

help-home =
    {""}### Hailstone: игры с числами
    🎓 **Освойте дуэль с картами за минуту:** { $puzzle }
    ⚔️ **Вызовите друга** на гонку до 1: { $chase } или **Приложения › { menu-challenge }** в его меню.
    {""}**Задача дня:** найдите верный выигрыш и не прерывайте серию.
    {""}**3-6-9:** считайте по очереди и хлопайте на 3, 6 и 9.
    Или спросите о любом числе: { $check }
help-button-challenge = ⚔️ Вызвать
help-button-table = Стол 3-6-9
button-rules = 📖 Правила
help-button-commands = Команды
help-button-back = Назад
help-group-play = Играть
help-group-ask = Спросить о числе
help-group-standings = Рейтинги и ваши данные
help-group-moderate = Для модераторов
help-numbers = Числа можно писать как `1 000 000`, `2k`, `2^100-1`, `100!` или `0x1B`.
help-rules =
    {""}### Дуэль Коллатца
    Ходите по очереди. Кто получит 1, тот выиграл.
    {""}**Классика:** чётное число делится пополам, нечётное превращается в 3n+1.
    {""}**Выбор:** выберите 3n−1 или 3n+1. Результат делится пополам, пока не станет нечётным.
    {""}**Карты:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Считайте, но хлопайте, если число делится на 3 или в нём есть 3, 6 или 9. По корейским правилам хлопают на каждую такую цифру, а делимость не важна.
    {""}### Удивительные числа
    Если записать n, 2n и 3n подряд, каждая цифра от 1 до 9 встретится ровно раз.

## /collatz check and its chart

check-title = { $start } доходит до 1 за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
check-title-long = Число доходит до 1 за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
check-start = **Старт:** { $start }
check-peak = **Максимум:** { $peak }, на шаге { $step }
check-terms = Чисел в пути, считая старт: { $terms }
check-winner-first = **Дуэль за** Alice (1-й игрок)
check-winner-second = **Дуэль за** Bob (2-й игрок)
check-no-winner = Это уже 1, поэтому в дуэли нет ни ходов, ни победителя.
check-record-steps = 🏅 Ни одно меньшее число не делает столько шагов.
check-record-peak = 🏅 Ни одно меньшее число не поднимается так высоко.
check-record-both = 🏅 Ни одно меньшее число не делает столько шагов и не поднимается так высоко.
check-in-brief =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }, максимум { $peak }
comparison-title = Пути сходятся на числе { $number }
details-button = Подробнее
details-title = Как { $start } доходит до 1
details-steps =
    {""}**Нечётных шагов (3n+1):** { $odd }
    {""}**Чётных шагов (n÷2):** { $even }
details-below-start = **Впервые ниже старта:** { $number }, на шаге { $step }
details-first-steps = **Первые шаги**
collatz-conjecture = Гипотеза Коллатца гласит, что любое число дойдёт до 1, если чётные делить пополам, а нечётные заменять на 3n+1. Никто её не доказал, и никто не нашёл исключения.
range-title = Самый длинный путь от { $first } до { $last } — у числа { $start }
range-title-peak = От { $first } до { $last } выше всех поднимается { $start }
range-steps = **Шагов:** { $steps }
range-credit-steps = По опубликованным рекордам: OEIS A006877 (Roosendaal)
range-credit-peak = По опубликованным рекордам: OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 хлопок
posted-no-clap = без хлопка
posted-fascinating = ✅ удивительное
posted-not-fascinating = не удивительное
posted-first-only = Это первые { $shown } чисел сообщения.
posted-too-large = Число { $input } слишком велико: в этом списке не больше { $limit } цифр.
posted-no-numbers = В тексте этого сообщения я не нашёл однозначных целых чисел. Время и даты не в счёт.
path-button = Весь путь
path-title = **Путь числа { $start }:** { $terms ->
        [one] { $terms } число
        [few] { $terms } числа
       *[many] { $terms } чисел
    }.
chart-path-alt = График пути от { $start } до 1 за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }. Максимум { $peak } достигается на шаге { $step }.
chart-comparison-alt = График путей чисел { $starts }, отмеченных по порядку кругами, квадратами, треугольниками и звёздами. Максимум — { $peak }.
chart-game-alt = График партии от { $start } до { $end } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, максимум { $peak }. Ходы первого игрока — синие круги, второго — оранжевые квадраты.

## /collatz batch

batch-title = { $starts ->
        [one] { $starts } число
        [few] { $starts } числа
       *[many] { $starts } чисел
    }. Побед у Alice: { $alice }, у Bob: { $bob }
first-of-many = Здесь первые { $shown }. Полный список — в файле.
batch-footer = В каждой строке старт, победитель и число ходов. Первой ходит Alice.
batch-details-footer = Alice ходит первой и потому выигрывает при нечётном числе шагов.
batch-heading-start = старт
batch-heading-steps = шаги
batch-heading-peak = максимум
batch-heading-winner = победа
batch-skipped = Пропущено строк: { $lines }
batch-could-be-count = Первое число совпадает с количеством остальных. Если это не начальное число, добавьте `{ $switch }`.

## /clap check and /clap list

clap-word = хлоп
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Назвать число
        [1] 👏 Хлоп
        [2] 👏👏 Хлоп-хлоп
        [one] 👏 { $claps } хлопок
        [few] 👏 { $claps } хлопка
       *[many] 👏 { $claps } хлопков
    }
clap-reason = { $reason ->
       *[neither] не делится на 3 и не содержит 3, 6 или 9
        [multiple] делится на 3
        [both] делится на 3 и содержит цифру { $digit }
        [digit] содержит цифру { $digit }
        [digits] содержит 3, 6 или 9 в { $digits ->
                [one] { $digits } разряде
                [few] { $digits } разрядах
               *[many] { $digits } разрядах
            }
        [no-digit] не содержит 3, 6 или 9
        [only-multiple] не содержит 3, 6 или 9, а делимость на 3 не в счёт
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Корейские правила
clap-list-title = 👏 { $claps ->
        [one] { $claps } хлопок
        [few] { $claps } хлопка
       *[many] { $claps } хлопков
    } от { $first } до { $last }
clap-list-more = Весь счёт — в файле.
clap-list-too-long = Список не приведён: чисел в нём больше { $limit }.
clap-list-too-large = Список не приведён: файл был бы больше { $size } МиБ. Список длиной до { $limit } помещается всегда.

## /fascinating

fascinating-yes = ✅ { $number } — удивительное число
fascinating-no = ❌ { $number } — не удивительное число
fascinating-yes-wider = ✅ { $number } — удивительное по расширенному правилу
fascinating-no-wider = ❌ { $number } — не удивительное по расширенному правилу
fascinating-joined = Подряд: **{ $digits }**
fascinating-complete = Каждая цифра от 1 до 9 встречается ровно раз.
fascinating-missing = Не хватает: { $digits }
fascinating-repeated = Повторы: { $digits }
fascinating-zeros = В записи { $zeros ->
        [one] { $zeros } ноль
        [few] { $zeros } нуля
       *[many] { $zeros } нулей
    }, а их быть не должно.
fascinating-zeros-ignored = В записи { $zeros ->
        [one] { $zeros } ноль
        [few] { $zeros } нуля
       *[many] { $zeros } нулей
    }, но здесь это не важно.
fascinating-wider-rule = Классическое правило действует до 999. Расширенное не учитывает нули.
fascinating-all-title = Удивительных чисел всего { $count }
fascinating-all-key = В каждой строке n, 2n и 3n содержат каждую цифру от 1 до 9 ровно раз.
fascinating-all-footer = Найдены перебором всех n от 100 до 999
fascinating-range-title = Удивительных чисел от { $first } до { $last }: { $count }
fascinating-range-key = Число удивительное, если n, 2n и 3n содержат каждую цифру от 1 до 9 ровно раз.

## /stats and /leaderboard

stats-heading = Статистика { $user }
stats-rivalry = { $asker } против { $user }: { $record }
stats-no-rivalry = { $asker } против { $user }: партий пока не было
stats-in-server = На этом сервере
stats-elsewhere = В личных сообщениях и на серверах без бота
stats-empty = Партий пока не было. Начните с `/коллатц дуэль` или `/хлоп играть`.
stats-rating = Рейтинг: { $rating }
stats-best = Рекорд счёта: { $score }
stats-against-bot = Против { $difficulty ->
       *[easy] лёгкого
        [hard] сложного
    } бота: { $record }
stats-record = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[many] { $losses } поражений
    }
stats-record-with-draws = { stats-record }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }
stats-daily = {""}**Задача дня**
stats-streaks = Серия: **{ $days }** { $days ->
        [one] день
        [few] дня
       *[many] дней
    } (рекорд: { $best })
stats-daily-history = За 30 дней: начато { $played }, решено { $solved }
stats-daily-try = Попытка { $number }: { $bar }
stats-puzzles =
    {""}**Задачи**
    Уровень: выигрыш на { $moves }-м ходу · Решено: **{ $solved }**
stats-score = **{ $count }** за { $time }
leaderboard-title = Лидеры: { $game }
leaderboard-month = Этот месяц
leaderboard-daily = Серии задач
leaderboard-wins = **{ $wins }** { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
leaderboard-days = **{ $days }** { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
leaderboard-last-month = 🏆 Прошлый месяц: { $players } · { $wins }
leaderboard-empty = В таблице пока никого нет.
leaderboard-not-ranked = { $user } пока не в таблице.
leaderboard-join-month = Чтобы попасть в неё, обыграйте кого-нибудь в `/коллатц дуэль` или `/хлоп играть`.
leaderboard-join-daily = Чтобы попасть в неё, решите `/задача_дня` на этом сервере.
leaderboard-join-rating = Чтобы попасть в неё, сыграйте с кем-нибудь в `{ $command }`.
leaderboard-join-count = Чтобы попасть в неё, сыграйте в `{ $command }` в одиночку.
leaderboard-previous = ◀ Назад
leaderboard-next = Дальше ▶
rating-provisional = Рейтинг со знаком ? пока основан на малом числе партий.
leaderboard-month-limit = В день засчитывается не больше трёх побед над одним человеком.

## /games and /board

games-heading = ### Ваши партии
games-none = Сейчас у вас нет партий. Начните долгую: `/коллатц дуэль темп:день`.
games-your-move = **Ваш ход**
games-your-move-against = **Ваш ход** против { $opponent }
games-challenged = { $host } бросает вам вызов
games-waiting = Ждём { $invited }
games-open = Ждём игроков
games-more = И ещё { $more }.
board-which = Какую доску показать снова?

## /moderate

moderate-ended = { $games ->
        [0] У { $user } нет партий и приглашений на этом сервере.
       *[other] Партии и приглашения { $user } завершены без результата. Всего: { $games }.
    }
moderate-remove-question = **Убрать { $user } из таблиц этого сервера?** Здешние результаты, рейтинги и рекорды игрока будут удалены. Отменить это нельзя.
moderate-remove-button = Убрать
moderate-removed = { $user } больше нет в таблицах этого сервера.
moderate-reset-question = **Очистить таблицы этого сервера?** Все здешние результаты, рейтинги и рекорды будут удалены. Отменить это нельзя.
moderate-reset-button = Очистить таблицы
moderate-reset-done = Таблицы этого сервера очищены.
moderate-daily-on = Буду публиковать задачу дня в этом канале. Следующая публикация: { $time }
moderate-daily-off = Ежедневная публикация на этом сервере выключена.
moderate-daily-is-off = Ежедневная публикация выключена. Чтобы включить её, введите `/модерация задача_дня публиковать:true` в нужном канале.
moderate-daily-is-on = Ежедневная публикация выходит в { $channel }. Следующая публикация: { $time }
moderate-daily-is-resting = Ежедневная публикация в { $channel } приостановлена: уже неделю никто здесь не открывал задачу. Она вернётся, когда кто-нибудь введёт `/задача_дня`.
daily-failed-no-access = Последняя публикация не удалась: я не вижу этот канал. Дайте мне там право **Просмотр канала**.
daily-failed-no-permission = Последняя публикация не удалась: мне нельзя там писать. Дайте мне право **Отправлять сообщения**, а для ветки **Отправлять сообщения в ветках**.
daily-failed-locked = Последняя публикация не удалась: ветка заблокирована. Разблокируйте её или включите публикацию в другом канале.
daily-failed-automod = Последняя публикация не удалась: её заблокировал Автомод. Проверьте его правила, например лимит упоминаний.
daily-failed-other = Последняя публикация не удалась: Discord отклонил её с кодом ошибки { $code }.
daily-failed-held-up = Последняя публикация задерживается: Discord пока её не принимает. Я продолжаю попытки.
daily-failed-unconfirmed = Discord так и не подтвердил последнюю публикацию, поэтому её может не быть.
daily-failed-deleted = Она выключена, потому что её канал удалён.

## /forget

forget-question =
    {""}**Стереть ваши данные?** Будут удалены ваши результаты, рейтинги и рекорды на всех серверах, а также задачи, уровень и серия. В начатых партиях вам засчитают сдачу. Отменить это нельзя.
    Чтобы сохранить данные, просто закройте это сообщение.
forget-button = Удалить мои данные
forget-done = Готово. Ваши данные удалены, а последние их следы на диске будут затёрты примерно в течение часа. 30 дней хранится только хеш вашего ID, чтобы удалить данные снова, если будет восстановлена резервная копия.

## Matches

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-play-bot = С ботом
button-join = Сесть
button-leave = Выйти
button-start = Начать
button-resign = Сдаться
button-rematch = Реванш
button-try-again = Переиграть
button-moves = Ходы
button-undo = Ход назад
button-show-me = Показать ход
button-next-mistake = Следующая ошибка
button-learn = 🎓 Научиться
button-next = Дальше
button-more-puzzles = Ещё задачи
button-play-cards = Сыграть партию
button-harder = Сложнее
button-try-cards = С картами
button-switch-rules = Сменить на «{ $game }»
challenge-to-player = { $invited }, { $host } бросает вам вызов: «{ $game }».
challenge-to-anyone = { $host } ищет соперника: «{ $game }».
challenge-declined = { $invited } отклоняет вызов { $host }.
challenge-cancelled = { $host } отменяет вызов: «{ $game }».
challenge-expired = Вызов { $host } истёк: «{ $game }».
table-open =
    { $host } собирает стол «{ $game }» и начнёт игру кнопкой `{ button-start }`.
    За столом ({ $seated } из { $seats }): { $players }
table-rematch = { $players }, сыграем ещё раз?
table-cancelled = { $host } закрывает стол «{ $game }».
table-expired = Время сбора за столом { $host } вышло: «{ $game }».
invitation-superseded = { $host } уже играет, поэтому это приглашение больше не нужно.
ranked = **На рейтинг:** да
ranked-within-limit = **На рейтинг:** да, до трёх партий в день для каждой пары
ranked-if-alone = **В зачёт:** только игра в одиночку
unranked-luck = **Без рейтинга:** в классике почти всё решает удача
unranked-chosen-start = **Без рейтинга:** старт выбран вручную
unranked-bot = **Без рейтинга:** это игра с ботом
unranked-outside-server = **Без рейтинга:** бот не добавлен на этот сервер
unranked-daily-limit = **Без рейтинга:** эта пара уже сыграла три рейтинговые партии за день
unranked-relaxed = **Вне зачёта:** за спокойным столом рекорды не ставятся
invitation-expires = ⏱️ Истекает { $countdown } · срок: { $time }
time-is-short = ⏰ { $player }, ваше время на исходе.
time-a-move = { $time } на ход
time-a-call = { $time } на ход
time-seconds = { $seconds } с
time-minutes = { $minutes } мин
time-hour = 1 час
time-day = 1 день
begun-you-first = { $players }, игра началась. Первый ход ваш.
begun = { $players }, игра началась. Начинает { $first }.
begun-board = Если доска уехала вверх, `/доска` вернёт её.
board-lost = Партия { $players } аннулирована: не удалось обновить доску.
game-interrupted = Партия { $players } аннулирована: бот был недоступен, и вернулись не все.
ended-by-moderator = Модератор завершил без результата игру «{ $game }»: { $players }.
running-score = Счёт: { $scores }
running-score-draws = { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }
new-rating = Рейтинг { $user }: **{ $rating }** ({ $change })
no-rating-gained = Рейтинг победителя не растёт: партия закончилась раньше, чем оба сделали ход.
new-personal-best = ⭐ **Новый личный рекорд!**
new-server-record = 🥇 **Новый рекорд сервера!**
footer-game = Партия { $round }
footer-bot = Бот: { $difficulty ->
       *[easy] лёгкий
        [hard] сложный
    }
footer-ranked = На рейтинг
footer-unranked = Без рейтинга
footer-practice = Тренировка, не в счёт

## Collatz Chase, in every mode

chase-start = **Старт:** { $start }
chase-random-start = **Старт:** по жребию
chase-clock = **Время:** { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    } на ход
chase-clock-hour = **Время:** час на ход, с уведомлением о вашей очереди
chase-clock-day = **Время:** сутки на ход, с уведомлением о вашей очереди
turn = Ходит { $player }
replies = { $name }: соперник может сделать { $numbers }
replies-forced = { $name }: соперник вынужден сделать { $number }
replies-forced-twice = { $name }: соперник вынужден сделать { $number }, затем вы — { $own }
replies-forced-then-win = { $name }: 🏆 соперник вынужден сделать { $number }, затем вы выигрываете
replies-you-win = { $name }: 🏆 вы выигрываете
replies-draw = { $name }: 🤝 ничья
replies-win = { $name }: ⚠️ соперник делает 1 и выигрывает
replies-win-after-last-card = { $name }: ⚠️ проигрыш после последней карты
replies-key = В каждой строке число, которое можете сделать вы, и ответы соперника на него.
replies-lesson = Каждая строка над кнопками — ваш ход и возможные ответы соперника. ⚠️ отмечает проигрывающий ход.
chase-won = 🏆 { $winner } получает 1 и побеждает.
chase-resigned = 🏆 { $winner } побеждает: { $loser } сдаётся.
chase-timed-out = 🏆 { $winner } побеждает: у { $loser } вышло время.
chase-out-of-lives = 🏆 { $winner } побеждает: у { $loser } кончились жизни.
chase-repetition = 🤝 Ничья у { $first } и { $second }: позиция повторилась в третий раз.
chase-move-limit = 🤝 Ничья у { $first } и { $second }: сделано { $moves } ходов.
chase-moves-left = Ничья через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
chase-repeated = Эта позиция возникла дважды. На третий раз — ничья.
chase-lesson-end = **Конец:** вы проигрываете, если вышло время. Ничья — при третьем повторении позиции или после хода { $moves }.
chase-never-begun = Партия аннулирована: первого хода от { $player } не было.

## The classic Chase

classic-name = Дуэль Коллатца
classic-rules = Ходите по очереди: чётное число делится пополам, нечётное превращается в 3n+1. Кто получит 1, тот выиграл. Ошибка стоит одной из трёх жизней.
classic-question = Что дальше? Чётное делим пополам, из нечётного делаем 3n+1.
classic-long = Это долгая партия: в ней больше { $moves } ходов.
classic-lesson =
    {""}**Пример хода:** 27 нечётное, поэтому жмите `82`, то есть 3×27+1. Оно чётное, так что дальше `41`.
    {""}**Поле:** ❤️ — жизнь, ✖️ — жизнь, потерянная из-за ошибки.
    {""}**Конец:** вы выигрываете, нажав 1, и проигрываете, если кончились жизни или время.
classic-slips = ❌ { $player } выбирает { $tried } и теряет { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }.
classic-record = { $mark } { $slips ->
        [0] Без ошибок
        [one] { $slips } ошибка
        [few] { $slips } ошибки
       *[many] { $slips } ошибок
    }
classic-timed-record = { classic-record } · { $time } на раздумья
classic-last-slip = ❌ Дальше шло **{ $answer }**, а не { $tried }.
classic-odd-count = Всё решило начало: при нечётном числе ходов ({ $moves }) выигрывает первый игрок.
classic-even-count = Всё решило начало: при чётном числе ходов ({ $moves }) выигрывает второй игрок.
classic-sharper = 🎯 Лучше считает { $player }.

## The Choice Chase

choice-name = Дуэль с выбором
choice-rules = Выберите 3n−1 или 3n+1. Результат делится пополам, пока не станет нечётным. **Кто получит 1, тот выиграл.**
choice-lesson =
    {""}**Пример хода:** из 15 ход `3n−1` даёт 44, а после деления — 22 → 11.
    {""}**Поле:** { replies-lesson }
review-turned = Партию решил ход { $number }: `{ $played }` у { $player } { $effect ->
       *[drawn] превратил ничью в проигрыш
        [won] превратил выигрыш в проигрыш
        [missed] упустил верный выигрыш
    }.
review-held = У { $player } был верный выигрыш с хода { $number }, `{ $played }`, и до самого конца.
review-still-drawn = Позиция { $player } не была проиграна: при лучшей игре выходила ничья.
review-still-won = Позиция { $player } не была проиграна: оставался верный выигрыш.
review-always-level = Никто не ошибся: партия всё время была равной.
review-lost-from-start = У { $winner } был верный выигрыш с самого начала, с числа { $from }.
moves-key = { $loses } проигрывает · { $draws } меняет выигрыш на ничью
moves-better = ✅ **Лучшие ходы**
moves-played = {""}**Партия**
moves-in-file = Партия длинная, поэтому её ходы — в файле.
exercise-win = {""}**Выиграйте за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.**
exercise-hold = {""}**Найдите ход, который держит ничью.**
exercise-kept = ✅ `{ $played }` сохраняет выигрыш: **ещё { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.**
exercise-was-quicker = Был путь и короче.
exercise-slower = ↩️ `{ $played }` тоже выигрывает, но есть путь короче.
exercise-won = 🏆 **Вы довели партию до победы!**
exercise-held = 🏆 **`{ $played }` держит ничью!**
exercise-win-shown = 💡 Вот так достигается выигрыш.
exercise-hold-shown = 💡 Ничью держит ход `{ $played }`.
exercise-lost = ❌ `{ $played }` проигрывает: теперь я выигрываю за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
exercise-drawn = ❌ `{ $played }` упускает выигрыш: теперь это ничья.
exercise-unproved = ❔ Я не могу рассчитать, кто выигрывает после `{ $played }`. Другой ход выигрывает наверняка.
practice-footer =
    Ошибка { $index } из { $count }: { $source }
    { footer-practice }
practice-move = ход { $number }, { $player }
practice-forfeit = недоигранный выигрыш, { $player }
lesson-title = 🎓 **Урок { $number } из { $count }.**
lesson-make-one = Сыграйте карту на число n, и результат делится пополам, пока не станет нечётным: из 9 карта `3n+1` даёт 28 → 14 → 7. **Кто получит 1, тот выиграл.**
lesson-read-replies = Соперник, 🟧, ходит с полученного вами числа, поэтому сначала прочтите строки над кнопками: ⚠️ значит, что он выиграет.
lesson-count-cards = Сыгранные карты зачёркнуты и вернутся, когда вы сыграете все четыре. У вас осталось две: приберегите ту, что даст 1 при любом ответе.
lessons-done = Последняя карта играется за вас, а партия, которую никто не может закончить, — ничья. Теперь вы умеете играть в дуэль с картами!
puzzle-level-up = ⭐ **Новый уровень!** Дальше выигрыш на { $moves }-м ходу.
puzzle-footer = Решено задач: { $solved }

## The Cards Chase

cards-name = Дуэль с картами
cards-rules = Сыграйте одну из своих четырёх карт: результат делится пополам, пока не станет нечётным. Карты вернутся в руку, когда вы сыграете все четыре. **Кто получит 1, тот выиграл.**
cards-lesson =
    {""}**Пример хода:** из 49 ход `3n+5` даёт 152, а после деления — 76 → 38 → 19.
    {""}**Поле:** ~~3n+5~~ уже сыграна. Последняя карта играется сама. { replies-lesson }
cards-old-rules = Сыграйте 3n+1 или потратьте карту. Результат делится пополам, пока не станет нечётным. **Кто получит 1, тот выиграл.**
cards-forced = { $working } (последняя карта)
cards-unfair = Для числа { $start } нет честной раздачи, так что силы могут быть неравны.

## The daily puzzle

daily-title = Задача дня №{ $number }
daily-try = Попытка { $number } из { $tries }.
daily-rules = **В задаче:** Я защищаюсь безошибочно, а считаются только ваши ходы. В задаче дня ход, упускающий выигрыш, завершает попытку.
daily-too-late = ⌛ День этой задачи прошёл, поэтому попыток больше нет.
daily-tries-left = У вас ещё { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }.
daily-no-tries-left = Это была последняя попытка.
daily-solved = 🏆 **Решено!** Попытка { $number } из { $tries }.
daily-streak = 🔥 Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
daily-next = Следующая задача появится { $countdown }.
daily-is-out = Сегодняшняя задача уже вышла.
daily-solvers-here = 👥 Сегодня на этом сервере решили: { $solvers }
daily-share-solved = { $user }: **задача дня №{ $puzzle }** решена, попытка { $number } из { $tries }.
daily-share-failed = { $user }: **задача дня №{ $puzzle }** не решена.
daily-share-won = { $squares } победа за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
daily-share-missed = { $squares } ошибка на ходу { $number }
daily-share-unfinished = { $squares } не доиграно
daily-button-retry = Ещё попытка
daily-button-share = Поделиться
daily-button-play-through = Разобрать
daily-button-resume = Доиграть №{ $number }
button-daily = Задача дня
button-yesterdays-solution = Вчерашнее решение
daily-post-goal = Начните с **{ $start }** и выиграйте за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
daily-post-yesterday = **Вчерашняя задача**
daily-post-solvers = 🏆 С { $number }-й попытки: { $players }
daily-post-more = И ещё { $more }.
daily-post-nobody = Здесь её никто не решил.
daily-post-streak = 🔥 Серия сервера: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = 3-6-9 по-корейски
clap-classic-rule = Хлопайте, если число делится на 3 или в нём есть 3, 6 или 9.
clap-korean-rule = Хлопайте по разу на каждую цифру 3, 6 или 9. Делимость на 3 не в счёт.
clap-rules =
    Считайте по очереди с 1. { $rule } Следите за счётом сами: кто ошибся или опоздал, выбывает.
clap-lesson =
    {""}**Пример хода:** от 10 до 16 счёт такой: { $count }
    {""}**Поле:** на нём последние ходы, а знак вопроса — ваш. Очередное число не показывается.

    Побеждает последний оставшийся. В одиночку вы играете на рекорд.
clap-classic-terms = **Правила:** классика, кратные 3 тоже в счёт
clap-korean-terms = **Правила:** корейские, хлопок на каждую 3, 6 или 9
clap-clock = **Время:** 15 секунд на ход, постепенно до 8
clap-relaxed-clock = **Время:** 60 секунд на ход, порядок постоянный
clap-button = { $claps ->
        [0] Назвать
        [1] Хлоп
       *[2] Хлоп-хлоп
    }
clap-turn = { $player }, **ваш ход**
clap-first-call = Начинайте счёт
clap-miss = мимо
clap-still-in = В игре: { $players }
clap-resigned = 🏳️ { $player } сдаётся.
clap-too-late = ⌛ { $player } выбывает на { $number }: время вышло.
clap-wrong-call = ❌ { $player } выбывает на { $number }: { $call ->
       *[said] хлопка не было
        [clapped] был хлопок
        [once] был один хлопок
        [twice] было два хлопка
    }, а число { clap-reason }.
clap-solo-goal = 🏆 { $player } побеждает: счёт до { $goal } за { $time }.
clap-solo-nothing = { $player } выбывает на первом же ходу.
clap-solo-count = Результат { $player }: счёт до **{ $count }** за { $time }.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] побеждает
       *[other] побеждают
    }, досчитав до { $goal }.
clap-won-last = 🏆 { $players } побеждает: остальные выбыли.
clap-void = Игра аннулирована: никто не сделал хода.
clap-nothing-counted = Счёт так и не начался.
clap-stopped-at = Счёт остановился на **{ $number }**.

## Refusals: any request

apology = Извините, у меня что-то пошло не так. Попробуйте ещё раз.
try-example = Попробуйте `{ $example }`
try-the-bot = Сыграть со мной: `{ $example }`
unknown-command = Я не знаю команду { $name }. Все команды — в `/помощь`.
unknown-button = Я не знаю эту кнопку. `/доска` снова покажет вашу партию.
option-missing = Нужно указать `{ $option }`.
option-not-a-choice = Значение `{ $option }` — это { $choices }.
option-choice-separator = {" или "}
option-out-of-range = Значение `{ $option }` должно быть от { $min } до { $max }.
too-fast = Я так быстро не успеваю. Подождите несколько секунд и повторите.
busy-with-yours = Я ещё считаю ваш прошлый большой запрос. Повторите, когда придёт ответ.
busy-with-others = Я занят другими большими запросами. Повторите через несколько секунд.
restarting = Я перезапускаюсь и не успел закончить. Повторите через минуту.
download-failed = Не удалось скачать файл. Загрузите его ещё раз.
file-refused = ⚠️ Discord не даёт прикрепить здесь файл, поэтому в ответе его нет.

## Refusals: numbers

number-empty = В { $input } ничего нет.
number-too-long = Запись { $input } слишком длинная: предел — { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
       *[many] { $limit } символов
    }.
number-letters = В { $input } есть буквы. Запишите число цифрами.
number-symbol = В { $input } есть { $symbol }. Подходят только цифры, `+ - * / ^ !` и скобки.
number-several = В { $input } больше одного числа. Укажите одно.
number-ambiguous-point = Запись { $input } неоднозначна: точка может отделять дробную часть или разряды. Запишите целое число без неё.
number-ambiguous-comma = Запись { $input } неоднозначна: запятая может отделять дробную часть или разряды. Запишите целое число без неё.
number-ambiguous-groups = { $input } можно прочесть как одно число, { $joined }, или как несколько: { $split }. Если число одно, запишите его только цифрами.
number-grouping = В { $input } цифры сгруппированы неровно. Группируйте по три или пишите слитно.
number-date = { $input } похоже на дату. Если это выражение, поставьте пробелы вокруг знаков.
number-missing-sign = { $input } можно понять по-разному: после `/` или `^` перед скобкой нужен знак, например `*`.
number-incomplete = В { $input } не хватает числа или знака действия.
number-unbalanced = В { $input } есть скобка без пары.
number-too-deep = В { $input } слишком глубокая вложенность: предел — { $limit ->
        [one] { $limit } уровень
        [few] { $limit } уровня
       *[many] { $limit } уровней
    } скобок и степеней.
number-too-much-work = В { $input } слишком много огромных чисел: общий предел — { $limit ->
        [one] { $limit } цифра
        [few] { $limit } цифры
       *[many] { $limit } цифр
    }.
number-too-large = Число { $input } слишком велико: предел здесь — { $limit }.
number-too-many-digits = Число { $input } слишком велико: предел здесь — { $limit ->
        [one] { $limit } цифра
        [few] { $limit } цифры
       *[many] { $limit } цифр
    }.
number-fraction = В { $input } есть дробь. Подходят только целые числа.
number-remainder = В { $input } есть деление с остатком. Подходят только целые числа.
number-division-by-zero = В { $input } есть деление на ноль.
number-negative-factorial = В { $input } есть факториал отрицательного числа.
number-zero-to-zero = В { $input } есть 0^0, а у него нет общепринятого значения.
number-zero = { $input } — это ноль. Числа начинаются с 1.
number-negative = { $input } меньше нуля. Числа начинаются с 1.

## Refusals: batches

batch-no-input = Укажите `числа` или `файл`.
batch-two-inputs = Укажите что-то одно: `числа` или `файл`.
batch-too-large = Файл слишком большой: предел — { $limit } МиБ.
batch-workbook = Это книга электронных таблиц или архив, а не текст. Сохраните лист в формате CSV.
batch-not-utf8 = Часть текста в файле не удаётся прочесть. Сохраните его в UTF-8.
batch-too-many = Слишком много чисел: предел — { $limit }.
batch-empty-file = В файле нет чисел.
batch-empty-list = В списке нет чисел. Попробуйте `6 7 27`.
batch-wrong-count = В строке { $line } указано количество { $count }, но после неё в файле { $found ->
        [one] { $found } число
        [few] { $found } числа
       *[many] { $found } чисел
    }. Для списка без количества добавьте `{ $switch }`.
batch-wrong-typed-count = Указано количество { $count }, но чисел после него: { $found }. Если первое число тоже начальное, укажите `{ $switch }`.
batch-count-or-start = Число в строке { $line } может быть начальным, а может — количеством остальных. Если оно начальное, добавьте `{ $switch }`. Если это количество, удалите заголовок.
batch-number-or-row = { $input } можно прочесть как одно число, { $joined }, или как строку таблицы, { $split }. Для таблицы нужен параметр `{ $switch }`.
batch-which-column = В каком столбце таблицы начальные числа?
batch-no-such-column = Столбца { $column } нет. В файле { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }.
batch-choose-column = Укажите его номер в параметре `{ $switch }`.
batch-rounded = { $input } могло быть округлено, как это делают электронные таблицы. Запишите все цифры.
batch-empty-cell = нет стартового числа.
batch-unreadable = не могу понять, где начальное число в { $input }.
batch-simplest-file =
    Самый простой файл — этот заголовок, а под ним по одному числу в строке:
    ```
    start
    6
    27
    ```
batch-range-or-date = Запись { $input } неоднозначна: это может быть диапазон, дата или пример.
batch-at-line = Строка { $line }: { $problem }
batch-at-entry = Элемент { $entry }: { $problem }

## Refusals: other commands

count-backwards = Не могу считать от { $first } до { $last }: `от` больше, чем `n`.
fascinating-too-small = { $number } меньше 100, поэтому в n, 2n и 3n не хватит цифр для всех от 1 до 9.
fascinating-range-too-long = Диапазон слишком велик: его наибольшая длина — { $limit }.
puzzle-not-stored = Эта задача больше не хранится. Сегодняшняя — в `/задача_дня`.
not-moderator = Это доступно с правом «Управлять сервером», на сервере, где есть Hailstone.
moderate-bot = У ботов нет партий и мест в таблицах. Укажите человека.
daily-post-without-bot = На этом сервере есть только мои команды, поэтому публиковать я не могу. Сначала пригласите меня как бота.
daily-post-private-thread = В приватной ветке я не могу публиковать самостоятельно. Введите эту команду в канале или в публичной ветке.
daily-post-locked-thread = В заблокированной ветке я публиковать не могу. Разблокируйте её или введите эту команду в другом канале.
daily-post-hour-alone = Чтобы задать час, включите и саму публикацию.
daily-post-forbidden = Чтобы публиковать здесь, мне нужно право **{ $permission ->
       *[view] Просмотр канала
        [send] Отправлять сообщения
        [threads] Отправлять сообщения в ветках
    }**.
range-too-long = Диапазон слишком велик для перебора, и опубликованные рекорды не дают ответа. Подойдёт любой, где чисел не больше { $starts }.
range-and-from = В диапазоне уже есть оба конца. Уберите `от`.
check-is-range = Похоже на диапазон, а `/коллатц проверить` принимает одно число.
check-too-many = Сравнить можно не больше { $limit } чисел. Для большего есть список.
clap-check-is-range = Похоже на диапазон, а `/хлоп проверить` принимает одно число.
path-too-long = Файл со всем путём превысил бы { $limit } МиБ. Без `целиком` вы получите шаги, максимум и график.
stats-of-bot = У ботов нет статистики. `/статистика` покажет вашу, включая партии со мной.
leaderboard-outside-server = Таблицы лидеров есть только на серверах с Hailstone. `/статистика` работает и здесь.
clock-and-pace = Параметр `время` нужен для игры вживую. Уберите его или `темп`.
start-is-one = Партия с числа 1 закончится, не начавшись.
start-not-odd = В режиме «{ $mode }» старт — нечётное число от { $min } до { $max }.
opponent-is-bot = Другие боты играть не могут.
opponent-is-self = Нельзя бросить вызов себе.
opponent-and-difficulty = Параметр `сложность` нужен для игры со мной. Уберите его или `соперник`.
opponent-cannot-see = Соперник не видит этот канал и не сможет принять вызов.
opponent-not-in-server = Соперника нет на этом сервере, и он не сможет принять вызов.
challenge-in-bot-dm = Эту переписку больше никто не видит, так что принять вызов некому.
challenge-unseen = На этом сервере мои ответы видны только вам, так что принять вызов некому.
board-unseen = На этом сервере мои ответы видны только вам, так что общую доску показать не получится.
no-game-here = В этом канале у вас нет партии. Начните с `/коллатц дуэль` или `/хлоп играть`.

## Refusals: matches

already-inviting = У вас уже есть открытое приглашение в этом канале. `/доска` покажет его, там же его можно отозвать.
already-playing = Вы уже играете в этом канале. Сначала доиграйте или сдайтесь; `/доска` покажет партию.
other-is-playing = { $player } уже играет в этом канале. Повторите, когда партия закончится.
start-during-ranked = У вас идёт рейтинговая дуэль с выбором, а партия с заданным стартом может подсказать в ней лучший ход. Доиграйте её или уберите `старт`.
practice-during-ranked = У вас идёт рейтинговая дуэль с выбором, а этот разбор может подсказать в ней лучший ход. Сначала доиграйте её.
no-turning-point = Мне не известны ошибки игроков в этой партии, так что переигрывать нечего.
other-is-ranked = У { $player } идёт рейтинговая дуэль с выбором, и до её конца играть с заданным стартом нельзя.
too-many-slow-games = Долгих партий и вызовов у вас уже { $limit }. Их список — в `/партии`.
other-has-too-many-slow-games = Долгих партий и вызовов у { $player } уже { $limit }.
slow-game-with-opponent = У вас двоих уже есть долгая партия или вызов в этом канале. Ссылка — в `/партии`.
not-stored = Эта партия больше не хранится. Начните новую через `/помощь`.
was-moderated = Эту партию завершил модератор.
was-declined = Этот вызов отклонён.
was-cancelled = Эта игра отменена.
was-superseded = Это приглашение закрылось, когда началась другая игра.
has-expired = Это приглашение истекло. Начните новую игру через `/помощь`.
was-called-off = Эта партия прервана: не удалось обновить её доску.
was-interrupted = Эта партия аннулирована: бот был недоступен.
game-restored = Данные восстановлены из резервной копии, и партия вернулась к сохранённой позиции. Нажатие не засчитано: посмотрите на доску и продолжайте.
result-not-stored = Эта партия окончена, но её результат потерян при восстановлении из резервной копии. Начните новую: см. `/помощь`.
only-host-cancels = Отменить этот вызов может только { $host }.
only-host-plays-bot = Эта кнопка для { $host }. Чтобы сыграть, нажмите `{ $button }`.
own-challenge = Это ваш собственный вызов. Отозвать его можно кнопкой `{ $button }`.
challenge-for-other = Этот вызов для { $invited }.
already-seated = Вы уже за этим столом.
table-full = Стол заполнен: за ним { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[many] { $seats } мест
    }.
not-seated = Вас нет за этим столом.
only-host-starts = Начать игру может только ведущий, { $host }.
only-host-switches = Сменить правила может только ведущий, { $host }.
only-challenger-switches = Сменить игру в этом вызове может только { $host }.
terms-changed = Игра только что сменилась: теперь это «{ $game }». Нажмите ещё раз, если согласны.
already-begun = Эта игра уже началась.
not-playing = Вы не участвуете в этой игре. Начните свою через `/помощь`.
confirm-resignation = Чтобы сдаться, нажмите `{ $button }` ещё раз в течение 15 секунд. Чтобы продолжить, просто сделайте ход.
already-out = Вы уже выбыли из этой игры.
board-moved-on = Доска уже изменилась, поэтому нажатие не засчитано.
not-your-turn = Сейчас не ваш ход: ходит { $player }.
illegal-move = Этот ход недоступен. Выберите другой.
game-over = Эта игра окончена.
rematch-for-players = Реванш доступен только участникам этой партии. Начните свою через `/помощь`.
rematch-player-gone = Один из игроков покинул Hailstone, так что реванша не будет.
rematch-already-asked = Вы уже предложили реванш. Он начнётся, когда все нажмут `{ $button }`.

## The console

console-guide =
    Консоль Hailstone. Отсюда ничего не попадает ни в Discord, ни в базу данных бота.

      /коллатц проверить 27    выполнить команду; список в /помощь, Tab дополняет
      /коллатц дуэль bob       вызвать другого игрока или hailstone
      as bob                   стать другим игроком
      a                        нажать кнопку по букве или надписи
      wait 60                  промотать столько секунд
      quit                     выйти
console-private = (это видит только { $player })
console-saved = Сохранено: { $path }
console-in-seconds = через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }
console-in-minutes = через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
console-in-hours = через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }
console-bad-name = { $name } не подходит для имени игрока. Нужно одно слово, например `bob`.
console-subcommands = Есть { $commands }.
console-no-options = У `{ $command }` нет параметров.
console-no-such-option = У `{ $command }` нет параметра { $option }.
console-option-twice = Параметр `{ $option }` указан дважды.
console-not-a-number = Значение `{ $option }` должно быть целым числом.
console-not-a-flag = Значение `{ $option }` — это `true` или `false`.
console-bad-wait = `wait` принимает секунды, до 30 дней. Попробуйте `wait 60`.
console-no-button = Кнопки { $label } нет. Команды начинаются с косой черты, а `помощь` объясняет, как устроена консоль.
console-cannot-read = Не удаётся прочитать { $path }
console-cannot-save = Не удаётся сохранить вложение
