### Spanish, for Spain and Latin America alike.
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } y { $last }
alternatives-last = { $others } o { $last }
long-number = { $head }…{ $tail } ({ $digits } cifras)
stopwatch-seconds = { $seconds },{ $tenths } s
stopwatch-minutes = { $minutes }:{ $seconds },{ $tenths }
player-forgotten = [exparticipante]

## The names of commands and options

name-collatz = collatz
name-chase = duelo
name-check = comprobar
name-range = intervalo
name-batch = lote
name-daily = reto_diario
name-puzzle = problema
name-clap = palmada
name-play = jugar
name-list = lista
name-fascinating = fascinante
name-games = partidas
name-board = tablero
name-stats = estadísticas
name-leaderboard = clasificación
name-moderate = moderar
name-end = terminar
name-remove = quitar
name-reset = reiniciar
name-forget = olvidar
name-help = ayuda
name-opponent = rival
name-start = inicio
name-clock = reloj
name-mode = modo
name-difficulty = dificultad
name-pace = ritmo
name-full = completo
name-to = hasta
name-from = desde
name-by = por
name-numbers = números
name-file = archivo
name-no_count = sin_cantidad
name-column = columna
name-details = detalles
name-rules = reglas
name-user = usuario
name-game = juego
name-post = publicar
name-hour = hora
name-moves = jugadas

## The options' choices

value-classic = clásico
value-choice = elección
value-cards = cartas
value-easy = fácil
value-hard = difícil
value-live = en_vivo
value-hour = hora
value-day = día
value-korean = coreano
value-brisk = rápido
value-relaxed = tranquilo
value-steps = pasos
value-peak = máximo
value-month = mes
value-daily = reto
value-clap-classic = 369-clásico
value-clap-korean = 369-coreano
value-name = nombre

## Command descriptions

collatz-description = Compite por llegar al 1, o sigue el recorrido de cualquier número
clap-description = Juega al 3-6-9, o pregunta qué números llevan palmada
moderate-description = Termina partidas y ordena la clasificación de este servidor
chase-description = Reta a alguien, a cualquiera o al bot a una carrera hasta el 1
chase-option-opponent = A quién retas. Si lo omites, cualquiera puede aceptar
chase-option-start = De 2 a 1 000 000 000. Elección: impar, 3 a 9 999. Cartas: impar, 7 a 99. Si no, sorteo justo
chase-option-clock = Segundos por jugada (por defecto, 60; contra el bot, 600)
chase-option-pace = Tiempo por jugada: en_vivo (por defecto), hora o día. Sin modo, una partida lenta es de cartas
chase-option-mode = clásico (por defecto): calcula cada paso. elección: 3n−1 o 3n+1. cartas: táctica con cuatro cartas
chase-option-difficulty = Juega contra el bot
check-description = Los pasos hasta el 1, el máximo y una gráfica, para cualquier número
check-option-n = Un número de hasta 1 000 000 de cifras, como 27 o 2^100000-1. O compara hasta cuatro: 27, 31
check-option-full = Todos los términos del recorrido, solo para ti
range-description = El número con el recorrido más largo, o el máximo más alto, de un intervalo
range-option-to = El último número, como 10^12, o un intervalo como 500..900. Menor que 2^64
range-option-from = El otro extremo (por defecto, 1)
range-option-by = pasos (por defecto): el recorrido más largo. máximo: el que más sube
batch-description = Quién gana el duelo desde cada uno de muchos números
batch-option-numbers = Números menores que 2^64, separados por espacios, o un intervalo como 1..20
batch-option-file = Una tabla, o la cantidad y luego un número por línea. Hasta 100 000 números y 4 MiB
batch-option-no-count = True: el archivo no empieza con la cantidad. False: el primero de los números es la cantidad
batch-option-column = El nombre o el número de la columna que tiene los números de inicio
batch-option-details = Muestra los pasos, el máximo y quién gana en cada caso. Una lista larga llega en CSV
clap-play-description = Abre una mesa de 3-6-9 para 1 a 10 personas
clap-check-description = ¿Palmada o número? Y por qué
clap-check-option-n = Un número de hasta 1 000 cifras
clap-list-description = Cuenta hasta un número, con las palmadas
clap-list-option-n = El último número o un intervalo como 30..40, bajo 2^64. Con más de 100 000 entradas, solo el total
clap-list-option-from = El primer número (por defecto, 1)
clap-option-rules = clásico (por defecto): múltiplos de 3 y cifras 3, 6, 9. coreano: una palmada por cada 3, 6 o 9
clap-option-pace = rápido (por defecto): de 15 a 8 segundos por turno. tranquilo: 60 segundos y orden fijo
fascinating-description = ¿Tienen n, 2n y 3n cada cifra del 1 al 9 una sola vez?
fascinating-option-n = Un número desde 100, de hasta 50 cifras, o un intervalo como 900..5000. Sin él, los cuatro clásicos
daily-description = El reto de hoy: encuentra la victoria forzada en tres intentos
puzzle-description = Aprende a jugar en un minuto y resuelve problemas de tu nivel
puzzle-option-moves = Tus jugadas hasta la victoria, de 2 a 7. Tu nivel no cambia
board-description = Vuelve a mostrar tu partida en este canal
games-description = Tus partidas, a quién le toca y un enlace a cada una
stats-description = Victorias, derrotas, puntuación, récord y racha diaria
stats-option-user = De quién, con tu historial contra esa persona (por defecto, las tuyas)
leaderboard-description = La clasificación de este servidor y tu puesto
leaderboard-option-game = mes: victorias. reto: rachas. elección y cartas: puntuación. 3-6-9: récord
moderate-daily-description = Publicar cada día el reto en este canal, con quienes resolvieron el de ayer
moderate-daily-option-post = True lo activa en este canal, y False lo desactiva. Omítelo para ver cómo está
moderate-daily-option-hour = La hora en UTC, de 1 a 23 (por defecto, 8)
moderate-end-description = Termina las partidas de alguien aquí, sin resultado
moderate-end-option-user = De quién son las partidas e invitaciones que se terminan
moderate-remove-description = Quita a alguien de la clasificación de este servidor
moderate-remove-option-user = A quién quitar. Si ya no está en el servidor, pega su ID de usuario
moderate-reset-description = Vacía la clasificación de este servidor
forget-description = Borra todo lo que Hailstone guarda sobre ti
help-description = Empieza una partida, o lee las reglas y los comandos
menu-challenge = Retar
menu-check-numbers = Comprobar números

## /help

help-home =
    {""}### Hailstone: juegos de números
    🎓 **Aprende el Duelo de cartas en un minuto:** { $puzzle }
    ⚔️ **Reta a alguien** a una carrera hasta el 1: { $chase }, o **Aplicaciones › { menu-challenge }** en su menú.
    {""}**Reto diario:** encuentra la victoria forzada y mantén tu racha.
    {""}**3-6-9:** una cuenta por turnos, con palmadas en el 3, el 6 y el 9.
    O pregunta por cualquier número: { $check }
help-button-challenge = ⚔️ Retar
help-button-table = Mesa de 3-6-9
button-rules = 📖 Reglas
help-button-commands = Comandos
help-button-back = Volver
help-group-play = Jugar
help-group-ask = Preguntar por un número
help-group-standings = Clasificaciones y tus datos
help-group-moderate = Para moderadores
help-numbers = Puedes escribir los números como `1 000 000`, `2k`, `2^100-1`, `100!` o `0x1B`.
help-rules =
    {""}### Duelo de Collatz
    Se juega por turnos, y gana quien llega al 1.
    {""}**Clásico:** un par se divide entre 2, y un impar pasa a 3n+1.
    {""}**Elección:** elige 3n−1 o 3n+1. El resultado se divide entre 2 hasta que sea impar.
    {""}**Cartas:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Cuenta, pero da una palmada en los múltiplos de 3 y en los números con 3, 6 o 9. Con las reglas coreanas, das una por cada una de esas cifras, y los múltiplos no cuentan.
    {""}### Números fascinantes
    n, 2n y 3n, escritos seguidos, tienen cada cifra del 1 al 9 una sola vez.

## /collatz check and its chart

check-title = { $start } llega al 1 en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
check-title-long = Llega al 1 en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
check-start = **Inicio:** { $start }
check-peak = **Máximo:** { $peak }, en el paso { $step }
check-terms = { $terms } términos, con el inicial
check-winner-first = **Gana el duelo:** Alice (empieza)
check-winner-second = **Gana el duelo:** Bob (segundo)
check-no-winner = Ya está en 1, así que el duelo no tiene jugadas ni ganador.
check-record-steps = 🏅 Ningún número menor da tantos pasos.
check-record-peak = 🏅 Ningún número menor sube tan alto.
check-record-both = 🏅 Ningún número menor da tantos pasos ni sube tan alto.
check-in-brief =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }, máximo { $peak }
comparison-title = Los recorridos se unen en { $number }
details-button = Detalles
details-title = Cómo llega { $start } al 1
details-steps =
    {""}**Pasos impares (3n+1):** { $odd }
    {""}**Pasos pares (n÷2):** { $even }
details-below-start = **Primera vez bajo el inicial:** { $number }, en el paso { $step }
details-first-steps = **Los primeros pasos**
collatz-conjecture = La conjetura de Collatz dice que todo número llega al 1 si los pares se dividen entre 2 y los impares pasan a 3n+1. Nadie la ha demostrado, y nadie ha encontrado una excepción.
range-title = { $start } tiene el recorrido más largo de { $first } a { $last }
range-title-peak = { $start } tiene el máximo más alto de { $first } a { $last }
range-steps = **Pasos:** { $steps }
range-credit-steps = De los récords publicados: OEIS A006877 (Roosendaal)
range-credit-peak = De los récords publicados: OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 palmada
posted-no-clap = sin palmada
posted-fascinating = ✅ fascinante
posted-not-fascinating = no fascinante
posted-first-only = Son los primeros { $shown } números del mensaje.
posted-too-large = { $input } es demasiado grande para esta lista, que admite hasta { $limit } cifras.
posted-no-numbers = No encuentro ningún número entero inequívoco en el texto de ese mensaje. Las horas y las fechas no cuentan.
path-button = Recorrido completo
path-title = **El recorrido de { $start }** tiene { $terms ->
        [one] { $terms } término
       *[other] { $terms } términos
    }.
chart-path-alt = Gráfica de líneas del recorrido de { $start } a 1 en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }. Su máximo es { $peak }, en el paso { $step }.
chart-comparison-alt = Gráfica de líneas de los recorridos de { $starts }, marcados por orden con círculos, cuadrados, triángulos y estrellas. El máximo es { $peak }.
chart-game-alt = Gráfica de líneas de la partida de { $start } a { $end } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, con un máximo de { $peak }. Las jugadas de quien empieza son círculos azules, y las de su rival, cuadrados naranjas.

## /collatz batch

batch-title = { $starts ->
        [one] { $starts } número
       *[other] { $starts } números
    }: Alice gana { $alice } y Bob, { $bob }
first-of-many = Estos son los primeros { $shown }. En el archivo están todos.
batch-footer = Cada línea muestra el inicio, quién gana y cuántas jugadas hay. Empieza Alice.
batch-details-footer = Alice empieza, así que gana cuando el número de pasos es impar.
batch-heading-start = inicio
batch-heading-steps = pasos
batch-heading-peak = máximo
batch-heading-winner = gana
batch-skipped = Líneas omitidas: { $lines }
batch-could-be-count = El primer número coincide con la cantidad de los demás. Si no es un número inicial, añade `{ $switch }`.

## /clap check and /clap list

clap-word = plas
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Dilo
        [1] 👏 Palmada
        [2] 👏👏 Dos palmadas
       *[other] 👏 { $claps } palmadas
    }
clap-reason = { $reason ->
       *[neither] no es múltiplo de 3 ni lleva 3, 6 o 9
        [multiple] es múltiplo de 3
        [both] es múltiplo de 3 y lleva un { $digit }
        [digit] lleva un { $digit }
        [digits] tiene { $digits } cifras que son 3, 6 o 9
        [no-digit] no lleva 3, 6 ni 9
        [only-multiple] no lleva 3, 6 ni 9, y los múltiplos de 3 no cuentan
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Reglas coreanas
clap-list-title = 👏 { $claps ->
        [one] { $claps } palmada
       *[other] { $claps } palmadas
    } de { $first } a { $last }
clap-list-more = La cuenta completa está en el archivo.
clap-list-too-long = Se omite la lista, porque tendría más de { $limit } entradas.
clap-list-too-large = Se omite la lista, porque su archivo superaría los { $size } MiB. Siempre caben hasta { $limit } entradas.

## /fascinating

fascinating-yes = ✅ { $number } es fascinante
fascinating-no = ❌ { $number } no es fascinante
fascinating-yes-wider = ✅ { $number } es fascinante según la regla ampliada
fascinating-no-wider = ❌ { $number } no es fascinante según la regla ampliada
fascinating-joined = Seguidos: **{ $digits }**
fascinating-complete = Cada cifra del 1 al 9 aparece una sola vez.
fascinating-missing = Falta: { $digits }
fascinating-repeated = Se repite: { $digits }
fascinating-zeros = Tiene { $zeros ->
        [one] { $zeros } cero
       *[other] { $zeros } ceros
    }, y no se admite ninguno.
fascinating-zeros-ignored = Tiene { $zeros ->
        [one] { $zeros } cero
       *[other] { $zeros } ceros
    }, pero aquí no importa.
fascinating-wider-rule = La regla clásica llega hasta 999. La ampliada ignora los ceros.
fascinating-all-title = Hay { $count } números fascinantes
fascinating-all-key = En cada fila, n, 2n y 3n tienen cada cifra del 1 al 9 una sola vez.
fascinating-all-footer = Hallados probando cada n de 100 a 999
fascinating-range-title = { $count ->
        [0] Ningún número fascinante
        [one] { $count } número fascinante
       *[other] { $count } números fascinantes
    } de { $first } a { $last }
fascinating-range-key = Un número es fascinante si n, 2n y 3n tienen cada cifra del 1 al 9 una sola vez.

## /stats and /leaderboard

stats-heading = Estadísticas de { $user }
stats-rivalry = { $asker } contra { $user }: { $record }
stats-no-rivalry = { $asker } contra { $user }: aún sin partidas
stats-in-server = En este servidor
stats-elsewhere = En mensajes directos y servidores sin el bot
stats-empty = Aún no hay partidas. Empieza una con `/collatz duelo` o `/palmada jugar`.
stats-rating = Puntuación: { $rating }
stats-best = Récord: { $score }
stats-against-bot = Contra el bot { $difficulty ->
       *[easy] fácil
        [hard] difícil
    }: { $record }
stats-record = { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-record-with-draws = { stats-record }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
stats-daily = {""}**Reto diario**
stats-streaks = Racha: **{ $days }** { $days ->
        [one] día
       *[other] días
    } (récord: { $best })
stats-daily-history = Últimos 30 días · jugados: { $played } · resueltos: { $solved }
stats-daily-try = Intento { $number }: { $bar }
stats-puzzles =
    {""}**Problemas**
    Nivel: victoria en { $moves } · Resueltos: **{ $solved }**
stats-score = **{ $count }** en { $time }
leaderboard-title = Clasificación: { $game }
leaderboard-month = Este mes
leaderboard-daily = Rachas diarias
leaderboard-wins = **{ $wins }** { $wins ->
        [one] victoria
       *[other] victorias
    }
leaderboard-days = **{ $days }** { $days ->
        [one] día
       *[other] días
    }
leaderboard-last-month = 🏆 El mes pasado: { $players } · { $wins }
leaderboard-empty = Aún no hay nadie en la clasificación.
leaderboard-not-ranked = { $user } aún no está en la clasificación.
leaderboard-join-month = Para entrar, gánale a alguien en `/collatz duelo` o `/palmada jugar`.
leaderboard-join-daily = Para entrar, resuelve `/reto_diario` en este servidor.
leaderboard-join-rating = Para entrar, juega contra alguien con `{ $command }`.
leaderboard-join-count = Para entrar, juega en solitario con `{ $command }`.
leaderboard-previous = ◀ Anterior
leaderboard-next = Siguiente ▶
rating-provisional = Una puntuación con ? se basa aún en pocas partidas.
leaderboard-month-limit = Cuentan hasta tres victorias al día sobre la misma persona.

## /games and /board

games-heading = ### Tus partidas
games-none = No tienes partidas en curso. Empieza una lenta con `/collatz duelo ritmo:día`.
games-your-move = **Te toca**
games-your-move-against = **Te toca** contra { $opponent }
games-challenged = { $host } te reta
games-waiting = Esperando a { $invited }
games-open = Esperando participantes
games-more = Y { $more } más.
board-which = ¿Qué tablero vuelvo a mostrar?

## /moderate

moderate-ended = { $games ->
        [0] { $user } no tiene partidas ni invitaciones en este servidor.
        [one] Se terminó { $games } partida o invitación de { $user }, sin resultado.
       *[other] Se terminaron { $games } partidas e invitaciones de { $user }, sin resultado.
    }
moderate-remove-question = **¿Quitar a { $user } de la clasificación de este servidor?** Se borran sus resultados, puntuaciones y récords de aquí. No se puede deshacer.
moderate-remove-button = Quitar
moderate-removed = { $user } ya no está en la clasificación de este servidor.
moderate-reset-question = **¿Vaciar la clasificación de este servidor?** Se borran todos los resultados, puntuaciones y récords de aquí. No se puede deshacer.
moderate-reset-button = Vaciar la clasificación
moderate-reset-done = La clasificación de este servidor quedó vacía.
moderate-daily-on = Publicaré el reto diario en este canal. Próxima publicación: { $time }
moderate-daily-off = La publicación diaria está desactivada en este servidor.
moderate-daily-is-off = La publicación diaria está desactivada. Para activarla, usa `/moderar reto_diario publicar:true` en el canal que quieras.
moderate-daily-is-on = La publicación diaria sale en { $channel }. Próxima publicación: { $time }
moderate-daily-is-resting = La publicación diaria en { $channel } está en pausa, porque nadie de aquí abre el reto desde hace una semana. Volverá cuando alguien use `/reto_diario`.
daily-failed-no-access = La última publicación falló: no puedo ver ese canal. Dame allí **Ver canal**.
daily-failed-no-permission = La última publicación falló: no puedo escribir allí. Dame **Enviar mensajes** o, si es un hilo, **Enviar mensajes en hilos**.
daily-failed-locked = La última publicación falló: ese hilo está bloqueado. Desbloquéalo o actívala en otro canal.
daily-failed-automod = La última publicación falló: AutoMod la bloqueó. Revisa sus reglas, como el límite de menciones.
daily-failed-other = La última publicación falló: Discord la rechazó con el código de error { $code }.
daily-failed-held-up = La última publicación se retrasa porque Discord aún no la acepta. Sigo intentándolo.
daily-failed-unconfirmed = Discord nunca confirmó la última publicación, así que puede que falte.
daily-failed-deleted = La desactivé porque se eliminó su canal.

## /forget

forget-question =
    {""}**¿Borrar tus datos?** Se borran tus resultados, puntuaciones y récords en todos los servidores, y tus retos, tu nivel y tu racha. Abandonas las partidas en curso, y no se puede deshacer.
    Para conservarlos, basta con descartar este mensaje.
forget-button = Borrar mis datos
forget-done = Listo. Tus datos están borrados, y en una hora más o menos se sobrescriben sus últimos rastros en el disco. Durante 30 días guardo solo un hash de tu id, para volver a borrar tus datos si se restaura una copia de seguridad.

## Matches

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-play-bot = Contra el bot
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-resign = Rendirse
button-rematch = Revancha
button-try-again = Reintentar
button-moves = Jugadas
button-undo = Deshacer
button-show-me = Muéstramelo
button-next-mistake = Siguiente error
button-learn = 🎓 Aprender
button-next = Siguiente
button-more-puzzles = Más problemas
button-play-cards = Jugar una partida
button-harder = Más difícil
button-try-cards = Con cartas
button-switch-rules = Cambiar a { $game }
challenge-to-player = { $invited }, { $host } te reta a un { $game }.
challenge-to-anyone = { $host } busca rival para un { $game }.
challenge-declined = { $invited } rechazó el desafío de { $host }.
challenge-cancelled = { $host } canceló el { $game }.
challenge-expired = El desafío de { $host } a un { $game } caducó.
table-open =
    { $host } organiza una mesa de { $game } y la inicia con `{ button-start }`.
    En la mesa ({ $seated } de { $seats }): { $players }
table-rematch = { $players }, ¿una revancha?
table-cancelled = { $host } canceló la mesa de { $game }.
table-expired = La mesa de { $game } de { $host } caducó.
invitation-superseded = { $host } ya empezó una partida, así que esta invitación ya no hace falta.
ranked = **Puntúa:** sí
ranked-within-limit = **Puntúa:** sí, hasta tres partidas al día por pareja
ranked-if-alone = **Puntúa:** únicamente si juegas a solas
unranked-luck = **Amistosa:** el duelo clásico es casi todo suerte
unranked-chosen-start = **Amistosa:** se eligió el número inicial
unranked-bot = **Amistosa:** es contra el bot
unranked-outside-server = **Amistosa:** el bot no es miembro de este servidor
unranked-daily-limit = **Amistosa:** esta pareja ya jugó sus tres partidas puntuables del día
unranked-relaxed = **Amistosa:** una mesa tranquila no cuenta para los récords
invitation-expires = ⏱️ Caduca { $countdown } · plazo: { $time }
time-is-short = ⏰ { $player }, te queda poco tiempo.
time-a-move = { $time } por jugada
time-a-call = { $time } por turno
time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hour = 1 hora
time-day = 1 día
begun-you-first = { $players }, arranca la partida. Empiezas tú.
begun = { $players }, arranca la partida. Empieza { $first }.
begun-board = Si el tablero queda muy arriba, `/tablero` lo trae de vuelta.
board-lost = La partida de { $players } se anula: no se pudo actualizar el tablero.
game-interrupted = La partida de { $players } se anula y no cuenta: estuve fuera de servicio y no volvieron todos.
ended-by-moderator = La moderación terminó el { $game } de { $players }, sin resultado.
running-score = Marcador: { $scores }
running-score-draws = { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
new-rating = { $user } tiene ahora **{ $rating }** puntos ({ $change })
no-rating-gained = La victoria no suma puntos, porque la partida acabó antes de que jugaran ambos.
new-personal-best = ⭐ **¡Nuevo récord personal!**
new-server-record = 🥇 **¡Nuevo récord del servidor!**
footer-game = Partida { $round }
footer-bot = Bot: { $difficulty ->
       *[easy] fácil
        [hard] difícil
    }
footer-ranked = Puntuable
footer-unranked = Amistosa
footer-practice = Práctica, no cuenta

## Collatz Chase, in every mode

chase-start = **Inicio:** { $start }
chase-random-start = **Inicio:** por sorteo
chase-clock = **Reloj:** { $seconds } segundos por jugada
chase-clock-hour = **Reloj:** una hora por jugada, con aviso en tu turno
chase-clock-day = **Reloj:** un día por jugada, con aviso en tu turno
turn = Le toca a { $player }
replies = { $name }: tu rival hace { $numbers }
replies-forced = { $name }: tu rival solo tiene { $number }
replies-forced-twice = { $name }: tu rival solo tiene { $number }, y luego tú solo { $own }
replies-forced-then-win = { $name }: 🏆 tu rival solo tiene { $number }, y luego ganas tú
replies-you-win = { $name }: 🏆 ganas tú
replies-draw = { $name }: 🤝 hay empate
replies-win = { $name }: ⚠️ tu rival hace 1 y gana
replies-win-after-last-card = { $name }: ⚠️ pierdes tras tu última carta
replies-key = Cada línea es un número que puedes hacer, y lo que tu rival puede hacer con él.
replies-lesson = Cada línea sobre los botones es una jugada tuya, con los números que tu rival puede hacer después. ⚠️ señala una jugada que pierde.
chase-won = 🏆 { $winner } llega al 1 y gana.
chase-resigned = 🏆 Gana { $winner }: { $loser } se rindió.
chase-timed-out = 🏆 Gana { $winner }: a { $loser } se le acabó el tiempo.
chase-out-of-lives = 🏆 Gana { $winner }: { $loser } se quedó sin vidas.
chase-repetition = 🤝 { $first } y { $second } empatan: la misma posición salió por tercera vez.
chase-move-limit = 🤝 { $first } y { $second } empatan: se hicieron { $moves } jugadas.
chase-moves-left = Habrá empate en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
chase-repeated = Esta posición ya salió dos veces. A la tercera hay empate.
chase-lesson-end = **El final:** pierdes si se te acaba el tiempo. Hay empate si una posición sale por tercera vez, o tras la jugada { $moves }.
chase-never-begun = La partida se anula: { $player } no hizo la primera jugada.

## The classic Chase

classic-name = Duelo de Collatz
classic-rules = Por turnos: un par se divide entre 2, y un impar pasa a 3n+1. Gana quien llega al 1. Un fallo cuesta una de tres vidas.
classic-question = ¿Cuál sigue? Si es par, la mitad. Si es impar, 3n+1.
classic-long = Es una partida larga: dura más de { $moves } jugadas.
classic-lesson =
    {""}**Una jugada:** 27 es impar, así que pulsa `82`, que es 3×27+1. Ese es par, así que sigue `41`.
    {""}**El tablero:** ❤️ es una vida, y ✖️ una que costó un número equivocado.
    {""}**El final:** ganas al pulsar 1, y pierdes si te quedas sin vidas o sin tiempo.
classic-slips = ❌ { $player } probó { $tried } y perdió { $lives ->
        [1] una vida
       *[other] { $lives } vidas
    }.
classic-record = { $mark } { $slips ->
        [0] Sin fallos
        [one] { $slips } fallo
       *[other] { $slips } fallos
    }
classic-timed-record = { classic-record } · { $time } pensando
classic-last-slip = ❌ Seguía **{ $answer }**, no { $tried }.
classic-odd-count = Lo decidió el inicio: con un número impar de jugadas ({ $moves }) gana quien empieza.
classic-even-count = Lo decidió el inicio: con un número par de jugadas ({ $moves }) gana quien juega después.
classic-sharper = 🎯 { $player } calculó mejor.

## The Choice Chase

choice-name = Duelo de elección
choice-rules = Elige 3n−1 o 3n+1. El resultado se divide entre 2 hasta que sea impar. **Gana quien llega al 1.**
choice-lesson =
    {""}**Una jugada:** desde 15, `3n−1` da 44, que se divide hasta 22 → 11.
    {""}**El tablero:** { replies-lesson }
review-turned = La partida se decidió en la jugada { $number }: con `{ $played }`, { $player } { $effect ->
       *[drawn] perdió una posición de empate
        [won] perdió una posición ganada
        [missed] dejó ir una victoria forzada
    }.
review-held = { $player } mantuvo una victoria forzada desde la jugada { $number }, `{ $played }`, hasta el final.
review-still-drawn = { $player } no tenía la partida perdida: con el mejor juego, era empate.
review-still-won = { $player } no tenía la partida perdida, y aún podía forzar la victoria.
review-always-level = Nadie cometió un error: la partida estuvo siempre igualada.
review-lost-from-start = { $winner } podía forzar la victoria desde el inicio, en { $from }.
moves-key = { $loses } pierde · { $draws } cambia la victoria por un empate
moves-better = ✅ **Jugadas mejores**
moves-played = {""}**La partida**
moves-in-file = La partida es larga, así que sus jugadas van en el archivo.
exercise-win = {""}**Fuerza la victoria en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.**
exercise-hold = {""}**Encuentra una jugada que salve el empate.**
exercise-kept = ✅ `{ $played }` conserva la victoria: **ganas en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.**
exercise-was-quicker = Había un camino más corto.
exercise-slower = ↩️ `{ $played }` también gana, pero hay un camino más corto.
exercise-won = 🏆 **¡Has forzado la victoria!**
exercise-held = 🏆 **¡`{ $played }` salva el empate!**
exercise-win-shown = 💡 Así se fuerza la victoria.
exercise-hold-shown = 💡 `{ $played }` es una jugada que salva el empate.
exercise-lost = ❌ `{ $played }` pierde: ahora gano yo en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
exercise-drawn = ❌ `{ $played }` deja ir la victoria: ahora es empate.
exercise-unproved = ❔ No puedo calcular quién gana tras `{ $played }`. Otra jugada gana seguro.
practice-footer =
    Error { $index } de { $count }: { $source }
    { footer-practice }
practice-move = jugada { $number }, de { $player }
practice-forfeit = la victoria que { $player } no llegó a jugar
lesson-title = 🎓 **Lección { $number } de { $count }.**
lesson-make-one = Juega una carta sobre el número n, y el resultado se divide entre 2 hasta que sea impar: con 9, `3n+1` da 28 → 14 → 7. **Gana quien hace 1.**
lesson-read-replies = Tu rival, 🟧, juega sobre el número que hagas, así que lee antes las líneas sobre los botones: ⚠️ significa que ganaría.
lesson-count-cards = Las cartas jugadas se tachan, y vuelven cuando has jugado las cuatro. Te quedan dos: guarda la que hace 1 con cualquiera de las respuestas.
lessons-done = La última carta se juega sola, y una partida que nadie puede terminar acaba en tablas. ¡Ya sabes jugar al Duelo de cartas!
puzzle-level-up = ⭐ **¡Subes de nivel!** Ahora toca ganar en { $moves } jugadas.
puzzle-footer = Problemas resueltos: { $solved }

## The Cards Chase

cards-name = Duelo de cartas
cards-rules = Juega una de tus cuatro cartas, y el resultado se divide entre 2 hasta que sea impar. Las cartas jugadas solo vuelven cuando has jugado las cuatro. **Gana quien llega al 1.**
cards-lesson =
    {""}**Una jugada:** desde 49, `3n+5` da 152, que se divide hasta 76 → 38 → 19.
    {""}**El tablero:** ~~3n+5~~ ya se jugó. Tu última carta se juega sola. { replies-lesson }
cards-old-rules = Juega 3n+1 o gasta una carta. El resultado se divide entre 2 hasta que sea impar. **Gana quien llega al 1.**
cards-forced = { $working } (última carta)
cards-unfair = No hay reparto justo desde { $start }, así que puede ser desigual.

## The daily puzzle

daily-title = Reto diario #{ $number }
daily-try = Intento { $number } de { $tries }.
daily-rules = **En un problema:** Me defiendo a la perfección, y solo cuentan tus jugadas. En el reto diario, dejar ir la victoria acaba el intento.
daily-too-late = ⌛ El día de este reto ya pasó, así que no hay más intentos.
daily-tries-left = { $tries ->
        [one] Te queda { $tries } intento.
       *[other] Te quedan { $tries } intentos.
    }
daily-no-tries-left = Ese era tu último intento.
daily-solved = 🏆 ¡**Resuelto** en el intento { $number } de { $tries }!
daily-streak = 🔥 Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-next = El próximo reto llega { $countdown }.
daily-is-out = Ya salió el reto de hoy.
daily-solvers-here = 👥 Aciertos de hoy en este servidor: { $solvers }
daily-share-solved = { $user } resolvió el **reto diario #{ $puzzle }** en el intento { $number } de { $tries }.
daily-share-failed = { $user } no resolvió el **reto diario #{ $puzzle }**.
daily-share-won = { $squares } victoria en { $moves } jugadas
daily-share-missed = { $squares } fallo en la jugada { $number }
daily-share-unfinished = { $squares } sin terminar
daily-button-retry = Otro intento
daily-button-share = Compartir
daily-button-play-through = Repasarlo
daily-button-resume = Terminar #{ $number }
button-daily = Reto de hoy
button-yesterdays-solution = Solución de ayer
daily-post-goal = Desde **{ $start }**, fuerza la victoria en { $moves } jugadas.
daily-post-yesterday = **El reto de ayer**
daily-post-solvers = 🏆 Al intento { $number }: { $players }
daily-post-more = Y { $more } más.
daily-post-nobody = Nadie lo resolvió aquí.
daily-post-streak = 🔥 Racha del servidor: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = 3-6-9 coreano
clap-classic-rule = Da una palmada en los múltiplos de 3 y en los números con 3, 6 o 9.
clap-korean-rule = Da una palmada por cada 3, 6 o 9 del número. Los múltiplos de 3 no cuentan.
clap-rules =
    Se cuenta desde 1, por turnos. { $rule } Lleva tú la cuenta: si fallas o tardas, quedas fuera.
clap-lesson =
    {""}**Una jugada:** del 10 al 16 se cuenta así: { $count }
    {""}**El tablero:** muestra los últimos turnos, y el signo de pregunta es el tuyo. El número que toca nunca se ve.

    Gana quien queda al final. En solitario, vas por tu récord.
clap-classic-terms = **Reglas:** clásicas, con los múltiplos de 3
clap-korean-terms = **Reglas:** coreanas, una palmada por cada 3, 6 o 9
clap-clock = **Reloj:** 15 segundos por turno, que bajan hasta 8
clap-relaxed-clock = **Reloj:** 60 segundos por turno, en orden fijo
clap-button = { $claps ->
        [0] Decirlo
        [1] Palmada
       *[2] 2 palmadas
    }
clap-turn = { $player }, **te toca**
clap-first-call = Empieza la cuenta
clap-miss = fallo
clap-still-in = Siguen en juego: { $players }
clap-resigned = 🏳️ { $player } se rindió.
clap-too-late = ⌛ { $player } queda fuera en el { $number }: demasiado tarde.
clap-wrong-call = ❌ { $player } queda fuera en el { $number }: { $call ->
       *[said] lo dijo
        [clapped] dio una palmada
        [once] dio una sola palmada
        [twice] dio dos palmadas
    }, pero el número { clap-reason }.
clap-solo-goal = 🏆 { $player } gana: hasta { $goal } en { $time }.
clap-solo-nothing = { $player } queda fuera en el primer turno.
clap-solo-count = { $player } contó hasta **{ $count }** en { $time }.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] gana
       *[other] ganan
    } al llegar a { $goal }.
clap-won-last = 🏆 { $players } gana: no queda nadie más.
clap-void = La partida se anula: nadie jugó.
clap-nothing-counted = No se contó nada.
clap-stopped-at = La cuenta se detuvo en **{ $number }**.

## Refusals: any request

apology = Perdón, algo falló por mi parte. Inténtalo de nuevo.
try-example = Prueba `{ $example }`
try-the-bot = Para jugar contra mí, prueba `{ $example }`
unknown-command = No conozco el comando { $name }. En `/ayuda` están todos.
unknown-button = No conozco ese botón. `/tablero` vuelve a mostrar tu partida.
option-missing = Falta `{ $option }`.
option-not-a-choice = `{ $option }` debe ser { $choices }.
option-choice-separator = {" o "}
option-out-of-range = `{ $option }` debe estar entre { $min } y { $max }.
too-fast = Vas demasiado rápido para mí. Espera unos segundos y vuelve a intentarlo.
busy-with-yours = Sigo con tu último cálculo grande. Vuelve a pedirlo cuando llegue la respuesta.
busy-with-others = Estoy con otros cálculos grandes. Inténtalo de nuevo en unos segundos.
restarting = Me estoy reiniciando y no pude terminar. Vuelve a pedirlo en un minuto.
download-failed = No pude descargar ese archivo. Súbelo de nuevo.
file-refused = ⚠️ Discord no me deja adjuntar el archivo aquí, así que falta en esta respuesta.

## Refusals: numbers

number-empty = { $input } está vacío.
number-too-long = { $input } es demasiado largo: el límite es de { $limit } caracteres.
number-letters = { $input } tiene letras. Escribe el número con cifras.
number-symbol = { $input } contiene { $symbol }. Solo valen cifras, `+ - * / ^ !` y paréntesis.
number-several = { $input } es más de un número. Indica solo uno.
number-ambiguous-point = { $input } es ambiguo: el punto puede separar decimales o miles. Escribe un entero sin él.
number-ambiguous-comma = { $input } es ambiguo: la coma puede separar decimales o miles. Escribe un entero sin ella.
number-ambiguous-groups = { $input } puede ser un número, { $joined }, o varios: { $split }. Si es un solo número, escribe solo sus cifras.
number-grouping = { $input } tiene las cifras mal agrupadas. Agrúpalas de tres en tres, o no las agrupes.
number-date = { $input } parece una fecha. Si es una operación, pon espacios alrededor de los signos.
number-missing-sign = { $input } es ambiguo: tras `/` o `^`, un paréntesis necesita un signo delante, como `*`.
number-incomplete = A { $input } le falta un número o un operador.
number-unbalanced = { $input } tiene un paréntesis sin pareja.
number-too-deep = { $input } está demasiado anidado: el límite es de { $limit } niveles de paréntesis y potencias.
number-too-much-work = { $input } tiene demasiados términos enormes. Límite de cifras en todo el cálculo: { $limit }.
number-too-large = { $input } es demasiado grande: aquí el límite es { $limit }.
number-too-many-digits = { $input } es demasiado grande: aquí el límite de cifras es { $limit }.
number-fraction = { $input } contiene una fracción. Solo valen números enteros.
number-remainder = { $input } tiene una división con resto. Solo valen números enteros.
number-division-by-zero = { $input } divide entre cero.
number-negative-factorial = { $input } contiene el factorial de un número negativo.
number-zero-to-zero = { $input } contiene 0^0, que no tiene un valor acordado.
number-zero = { $input } es cero. Los números empiezan en 1.
number-negative = { $input } es negativo. Los números empiezan en 1.

## Refusals: batches

batch-no-input = Dame `números` o un `archivo`.
batch-two-inputs = Dame `números` o un `archivo`, no ambos.
batch-too-large = El archivo es demasiado grande: el límite es de { $limit } MiB.
batch-workbook = El archivo es un libro de cálculo u otro archivo empaquetado, no texto. Guarda la hoja como CSV.
batch-not-utf8 = Parte del texto del archivo no se puede leer. Guárdalo como UTF-8.
batch-too-many = Hay demasiados números: el límite es { $limit }.
batch-empty-file = El archivo no tiene números.
batch-empty-list = La lista no tiene números. Prueba `6 7 27`.
batch-wrong-count = La cantidad de la línea { $line } es { $count }, pero después el archivo tiene { $found ->
        [one] { $found } número
       *[other] { $found } números
    }. Para una lista sin cantidad, añade `{ $switch }`.
batch-wrong-typed-count = La cantidad es { $count }, pero la lista que sigue tiene { $found }. Si el primero es un número inicial, usa `{ $switch }`.
batch-count-or-start = El número de la línea { $line } puede ser un número inicial o la cantidad de los demás. Si es un número inicial, añade `{ $switch }`. Si es la cantidad, borra el encabezado.
batch-number-or-row = { $input } puede ser un número, { $joined }, o una fila de una tabla, { $split }. Una tabla necesita la opción `{ $switch }`.
batch-which-column = ¿Qué columna de la tabla tiene los números iniciales?
batch-no-such-column = No existe la columna { $column }. El archivo tiene { $columns }.
batch-choose-column = Indica su número en la opción `{ $switch }`.
batch-rounded = { $input } puede estar redondeado, como hacen las hojas de cálculo con los números largos. Escribe todas sus cifras.
batch-empty-cell = falta el número.
batch-unreadable = no sé cuál es el número inicial en { $input }.
batch-simplest-file =
    El archivo más sencillo lleva este encabezado y luego un número por línea:
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } es ambiguo: puede ser un intervalo, una fecha o una operación.
batch-at-line = Línea { $line }: { $problem }
batch-at-entry = Entrada { $entry }: { $problem }

## Refusals: other commands

count-backwards = No puedo contar de { $first } a { $last }: `desde` es mayor que `n`.
fascinating-too-small = { $number } es menor que 100, así que n, 2n y 3n no tienen cifras suficientes para ir del 1 al 9.
fascinating-range-too-long = Ese intervalo es demasiado largo: el máximo de números es { $limit }.
puzzle-not-stored = Ese reto ya no está guardado. El de hoy está en `/reto_diario`.
not-moderator = Eso es para quienes tienen el permiso Gestionar servidor, en un servidor con Hailstone.
moderate-bot = Los bots no tienen partidas ni clasificación. Indica una persona.
daily-post-without-bot = Este servidor solo tiene mis comandos, así que no puedo publicar aquí. Invítame antes como bot.
daily-post-private-thread = No puedo publicar por mi cuenta en un hilo privado. Usa este comando en un canal o en un hilo público.
daily-post-locked-thread = No puedo publicar en un hilo bloqueado. Desbloquéalo o usa este comando en otro canal.
daily-post-hour-alone = Para fijar la hora, activa también la publicación.
daily-post-forbidden = Para publicar aquí me falta el permiso **{ $permission ->
       *[view] Ver canal
        [send] Enviar mensajes
        [threads] Enviar mensajes en hilos
    }**.
range-too-long = Ese intervalo es demasiado largo para recorrerlo, y los récords publicados no lo resuelven. Siempre vale uno con este máximo de números: { $starts }.
range-and-from = Un intervalo ya tiene sus dos extremos. Quita `desde`.
check-is-range = Eso parece un intervalo, y `/collatz comprobar` admite un solo número.
check-too-many = Comparo como mucho { $limit } números. Un lote admite más.
clap-check-is-range = Eso parece un intervalo, y `/palmada comprobar` admite un solo número.
path-too-long = El recorrido completo ocuparía más de { $limit } MiB. Omite `completo` para ver los pasos, el máximo y la gráfica.
stats-of-bot = Los bots no tienen estadísticas. `/estadísticas` muestra las tuyas, con tus partidas contra mí.
leaderboard-outside-server = Solo hay clasificación en los servidores con Hailstone. `/estadísticas` sí funciona aquí.
clock-and-pace = `reloj` es para partidas en vivo, así que omite eso o `ritmo`.
start-is-one = Una partida desde 1 termina antes de empezar.
start-not-odd = En el modo { $mode }, el inicio es un número impar de { $min } a { $max }.
opponent-is-bot = Otros bots no pueden jugar.
opponent-is-self = No puedes ser tu propio rival.
opponent-and-difficulty = `dificultad` es para jugar contra mí, así que omite eso o `rival`.
opponent-cannot-see = Tu rival no ve este canal, así que no podría aceptar.
opponent-not-in-server = Tu rival no está en este servidor, así que no podría aceptar.
challenge-in-bot-dm = Nadie más ve este mensaje directo, así que nadie podría aceptar un desafío aquí.
challenge-unseen = Este servidor te muestra mis respuestas solo a ti, así que nadie podría aceptar un desafío aquí.
board-unseen = Este servidor te muestra mis respuestas solo a ti, así que no puedo publicar un tablero compartido.
no-game-here = No tienes ninguna partida en este canal. Empieza una con `/collatz duelo` o `/palmada jugar`.

## Refusals: matches

already-inviting = Ya tienes una invitación abierta en este canal. `/tablero` la muestra, y ahí puedes retirarla.
already-playing = Ya estás jugando en este canal. Termina o ríndete primero; `/tablero` muestra la partida.
other-is-playing = { $player } está en otra partida en este canal. Inténtalo cuando termine.
start-during-ranked = Tienes un Duelo de elección puntuable en curso, y una partida con inicio elegido podría revelar su mejor jugada. Termínalo primero, u omite `inicio`.
practice-during-ranked = Tienes un Duelo de elección puntuable en curso, y este análisis podría revelar su mejor jugada. Termínalo primero.
no-turning-point = No conozco ningún error de los jugadores en esta partida, así que no hay nada que reintentar.
other-is-ranked = { $player } tiene un Duelo de elección puntuable en curso, y no puede jugar con inicio elegido hasta que termine.
too-many-slow-games = Ya tienes { $limit } partidas lentas y desafíos. Los ves en `/partidas`.
other-has-too-many-slow-games = { $player } ya tiene { $limit } partidas lentas y desafíos.
slow-game-with-opponent = Ya tienes una partida lenta o un desafío con esa persona en este canal. `/partidas` te lleva allí.
not-stored = Esa partida ya no está guardada. Empieza otra desde `/ayuda`.
was-moderated = La moderación terminó esta partida.
was-declined = Este desafío fue rechazado.
was-cancelled = Esta partida fue cancelada.
was-superseded = Esta invitación se cerró cuando empezó otra partida.
has-expired = Esta invitación caducó. Empieza otra partida desde `/ayuda`.
was-called-off = Esta partida se suspendió porque no se pudo actualizar su tablero.
was-interrupted = Esta partida se anuló porque estuve fuera de servicio. No cuenta.
game-restored = Me restauraron de una copia de seguridad, así que la partida ha vuelto a una posición anterior. Esa pulsación no contó: mira el tablero y sigue jugando.
result-not-stored = Esta partida terminó, pero su resultado se perdió al restaurar una copia de seguridad. Empieza otra: mira `/ayuda`.
only-host-cancels = Solo { $host } puede cancelar este desafío.
only-host-plays-bot = Ese botón es para { $host }. Pulsa `{ $button }` para jugar.
own-challenge = Este desafío es tuyo. Con `{ $button }` lo retiras.
challenge-for-other = Este desafío es para { $invited }.
already-seated = Ya estás en esta mesa.
table-full = Esta mesa está llena: caben { $seats }.
not-seated = No estás en esta mesa.
only-host-starts = Solo { $host }, que organiza la mesa, puede empezar la partida.
only-host-switches = Solo { $host }, que organiza la mesa, puede cambiar las reglas.
only-challenger-switches = Solo { $host } puede cambiar el juego de este reto.
terms-changed = El reto acaba de cambiar a un { $game }. Pulsa otra vez si quieres jugarlo.
already-begun = Esta partida ya empezó.
not-playing = No juegas en esta partida. Empieza la tuya desde `/ayuda`.
confirm-resignation = Para rendirte, pulsa `{ $button }` otra vez antes de 15 segundos. Para seguir, haz tu jugada.
already-out = Ya estás fuera de esta partida.
board-moved-on = El tablero ya había cambiado, así que esa pulsación no contó.
not-your-turn = No es tu turno: le toca a { $player }.
illegal-move = Esa jugada no está disponible. Elige otra.
game-over = Esta partida terminó.
rematch-for-players = La revancha es solo para quienes jugaron. Empieza tu partida desde `/ayuda`.
rematch-player-gone = Alguien de esta partida dejó Hailstone, así que no hay revancha.
rematch-already-asked = Ya pediste la revancha. Empieza cuando todos pulsen `{ $button }`.

## The console

console-guide =
    La consola de Hailstone. Nada de aquí llega a Discord ni a la base de datos del bot.

      /collatz comprobar 27    ejecuta un comando; /ayuda los muestra, y Tab completa
      /collatz duelo bob       reta a otra persona, o a hailstone
      as bob                   te convierte en otra persona
      a                        pulsa un botón, por su letra o su texto
      wait 60                  deja pasar esos segundos de golpe
      quit                     sale
console-private = (solo { $player } ve esto)
console-saved = Guardado en { $path }
console-in-seconds = en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
console-in-minutes = en { $minutes } minutos
console-in-hours = en { $hours } horas
console-bad-name = { $name } no sirve como nombre. Usa una sola palabra, como `bob`.
console-subcommands = Existen { $commands }.
console-no-options = `{ $command }` no tiene opciones.
console-no-such-option = `{ $command }` no tiene la opción { $option }.
console-option-twice = `{ $option }` aparece dos veces.
console-not-a-number = `{ $option }` debe ser un número entero.
console-not-a-flag = `{ $option }` debe ser `true` o `false`.
console-bad-wait = `wait` admite segundos, hasta 30 días. Prueba `wait 60`.
console-no-button = No hay ningún botón { $label }. Los comandos empiezan con una barra, y `ayuda` explica la consola.
console-cannot-read = No se puede leer { $path }
console-cannot-save = No se puede guardar el adjunto
