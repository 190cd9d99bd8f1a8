### German.
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } und { $last }
alternatives-last = { $others } oder { $last }
long-number = { $head }…{ $tail } ({ $digits } Stellen)
stopwatch-seconds = { $seconds },{ $tenths } s
stopwatch-minutes = { $minutes }:{ $seconds },{ $tenths }
player-forgotten = [nicht mehr dabei]

## The names of commands and options

name-collatz = collatz
name-chase = duell
name-check = prüfen
name-range = bereich
name-batch = stapel
name-daily = tagesrätsel
name-puzzle = rätsel
name-clap = klatschen
name-play = spielen
name-list = liste
name-fascinating = faszinierend
name-games = partien
name-board = brett
name-stats = statistik
name-leaderboard = rangliste
name-moderate = moderieren
name-end = beenden
name-remove = entfernen
name-reset = zurücksetzen
name-forget = vergessen
name-help = hilfe
name-opponent = gegner
name-start = start
name-clock = bedenkzeit
name-mode = modus
name-difficulty = stufe
name-pace = tempo
name-full = komplett
name-to = bis
name-from = von
name-by = nach
name-numbers = zahlen
name-file = datei
name-no_count = ohne_anzahl
name-column = spalte
name-details = details
name-rules = regeln
name-user = person
name-game = spiel
name-post = posten
name-hour = stunde
name-moves = züge

## The options' choices

value-classic = klassisch
value-choice = wahl
value-cards = karten
value-easy = leicht
value-hard = schwer
value-live = live
value-hour = stunde
value-day = tag
value-korean = koreanisch
value-brisk = flott
value-relaxed = gemütlich
value-steps = schritte
value-peak = höchstwert
value-month = monat
value-daily = rätsel
value-clap-classic = 369-klassisch
value-clap-korean = 369-koreanisch
value-name = name

## Command descriptions

collatz-description = Liefere dir ein Duell bis zur 1, oder verfolge den Weg einer Zahl dorthin
clap-description = Spiele 3-6-9, oder frag, bei welchen Zahlen geklatscht wird
moderate-description = Partien beenden und die Ranglisten dieses Servers aufräumen
chase-description = Fordere jemanden oder den Bot zum Wettlauf zur 1 heraus
chase-option-opponent = Wen du herausforderst. Ohne Angabe können alle annehmen
chase-option-start = 2 bis 1 000 000 000. Wahl: ungerade, 3 bis 9 999. Karten: ungerade, 7 bis 99. Sonst fair gelost
chase-option-clock = Sekunden pro Zug (Standard: 60, gegen den Bot 600)
chase-option-pace = Zeit pro Zug: live (Standard), stunde oder tag. Fernpartien laufen ohne Modus mit Karten
chase-option-mode = klassisch (Standard): Schritte ausrechnen. wahl: 3n−1 oder 3n+1. karten: Taktik mit vier Karten
chase-option-difficulty = Gegen den Bot spielen
check-description = Schritte bis zur 1, Höchstwert und Diagramm für jede Zahl
check-option-n = Eine Zahl mit bis zu 1 000 000 Stellen, etwa 27 oder 2^100000-1. Bis zu vier zum Vergleich: 27, 31
check-option-full = Alle Glieder der Folge, nur für dich
range-description = Die Startzahl mit der längsten Folge oder dem höchsten Wert in einem Bereich
range-option-to = Die letzte Startzahl, etwa 10^12, oder ein Bereich wie 500..900. Unter 2^64
range-option-from = Das andere Ende (Standard: 1)
range-option-by = schritte (Standard): die längste Folge. höchstwert: die am höchsten steigt
batch-description = Wer das Duell gewinnt, für viele Startzahlen auf einmal
batch-option-numbers = Startzahlen unter 2^64, mit Leerzeichen getrennt, oder ein Bereich wie 1..20
batch-option-file = Eine Tabelle, oder die Anzahl und dann eine Zahl pro Zeile. Bis 100 000 Zahlen und 4 MiB
batch-option-no-count = True: Die Datei beginnt nicht mit der Anzahl. False: Die erste der Zahlen ist die Anzahl
batch-option-column = Name oder Nummer der Spalte mit den Startzahlen
batch-option-details = Schritte, Höchstwert und Sieger je Startzahl zeigen. Eine lange Liste kommt als CSV
clap-play-description = Eröffne eine Runde 3-6-9 für 1 bis 10 Personen
clap-check-description = Klatschen oder sagen, und warum
clap-check-option-n = Eine Zahl mit bis zu 1 000 Stellen
clap-list-description = Bis zu einer Zahl zählen, mit Klatschen
clap-list-option-n = Die letzte Zahl oder ein Bereich wie 30..40, unter 2^64. Bei über 100 000 Einträgen nur die Summe
clap-list-option-from = Die erste Zahl (Standard: 1)
clap-option-rules = klassisch (Standard): Vielfache von 3 und Ziffern 3, 6, 9. koreanisch: einmal je solcher Ziffer
clap-option-pace = flott (Standard): 15 bis 8 Sekunden pro Zahl. gemütlich: 60 Sekunden, feste Reihenfolge
fascinating-description = Enthalten n, 2n und 3n jede Ziffer von 1 bis 9 genau einmal?
fascinating-option-n = Eine Zahl ab 100, bis 50 Stellen, oder ein Bereich wie 900..5000. Ohne Angabe die vier klassischen
daily-description = Das Tagesrätsel: Finde in drei Versuchen den sicheren Sieg
puzzle-description = In einer Minute spielen lernen, dann Rätsel auf deiner Stufe lösen
puzzle-option-moves = Deine Züge bis zum Sieg, von 2 bis 7. Deine Stufe bleibt, wie sie ist
board-description = Zeigt deine Partie in diesem Kanal noch einmal
games-description = Deine Partien, wer am Zug ist, und Links dorthin
stats-description = Siege, Niederlagen, Wertung, Bestwert und Rätselserie
stats-option-user = Wessen Statistik, samt deiner Bilanz gegen die Person (Standard: deine)
leaderboard-description = Die Rangliste dieses Servers und dein Platz
leaderboard-option-game = monat: Siege. rätsel: Serien. wahl und karten: Wertung. 3-6-9: Bestwert
moderate-daily-description = Das Tagesrätsel täglich in diesem Kanal posten, samt den Lösenden von gestern
moderate-daily-option-post = True schaltet es in diesem Kanal ein, False aus. Ohne Angabe siehst du die Einstellung
moderate-daily-option-hour = Die Stunde in UTC, von 1 bis 23 (Standard: 8)
moderate-end-description = Beendet die Partien einer Person hier, ohne Ergebnis
moderate-end-option-user = Wessen Partien und Einladungen beendet werden
moderate-remove-description = Nimmt eine Person aus den Ranglisten dieses Servers
moderate-remove-option-user = Wer entfernt wird. Ist die Person nicht mehr hier, füge ihre Nutzer-ID ein
moderate-reset-description = Leert die Ranglisten dieses Servers
forget-description = Löscht alles, was Hailstone über dich speichert
help-description = Starte ein Spiel, oder lies Regeln und Befehle
menu-challenge = Herausfordern
menu-check-numbers = Zahlen prüfen

## /help

help-home =
    {""}### Hailstone: Zahlenspiele
    🎓 **Lerne das Kartenduell in einer Minute:** { $puzzle }
    ⚔️ **Fordere jemanden heraus** zum Wettlauf zur 1: { $chase } oder im Menü der Person **Apps › { menu-challenge }**.
    {""}**Tagesrätsel:** Finde den sicheren Sieg und halte deine Serie.
    {""}**3-6-9:** Zähle mit und klatsche bei 3, 6 und 9.
    Oder frag nach irgendeiner Zahl: { $check }
help-button-challenge = ⚔️ Herausfordern
help-button-table = Runde 3-6-9
button-rules = 📖 Regeln
help-button-commands = Befehle
help-button-back = Zurück
help-group-play = Spielen
help-group-ask = Nach einer Zahl fragen
help-group-standings = Ranglisten und deine Daten
help-group-moderate = Für die Moderation
help-numbers = Zahlen gehen auch als `1 000 000`, `2k`, `2^100-1`, `100!` oder `0x1B`.
help-rules =
    {""}### Collatz-Duell
    Es wird abwechselnd gezogen. Wer die 1 erreicht, gewinnt.
    {""}**Klassisch:** Gerade Zahlen werden halbiert, ungerade werden zu 3n+1.
    {""}**Wahl:** Wähle 3n−1 oder 3n+1. Das Ergebnis wird halbiert, bis es ungerade ist.
    {""}**Karten:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Zähle, aber klatsche bei Vielfachen von 3 und bei Zahlen mit 3, 6 oder 9. Nach koreanischen Regeln wird für jede solche Ziffer einmal geklatscht, und Vielfache zählen nicht.
    {""}### Faszinierende Zahlen
    n, 2n und 3n enthalten aneinandergereiht jede Ziffer von 1 bis 9 genau einmal.

## /collatz check and its chart

check-title = { $start } erreicht die 1 in { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }
check-title-long = Die Zahl erreicht die 1 in { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }
check-start = **Start:** { $start }
check-peak = **Höchstwert:** { $peak }, bei Schritt { $step }
check-terms = { $terms } Glieder, mit dem Start
check-winner-first = **Im Duell siegt:** Alice (beginnt)
check-winner-second = **Im Duell siegt:** Bob (zieht nach)
check-no-winner = Die Zahl ist schon 1, also hat das Duell weder Züge noch einen Sieg.
check-record-steps = 🏅 Keine kleinere Startzahl braucht so viele Schritte.
check-record-peak = 🏅 Keine kleinere Startzahl steigt so hoch.
check-record-both = 🏅 Keine kleinere Startzahl braucht so viele Schritte oder steigt so hoch.
check-in-brief =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }, Höchstwert { $peak }
comparison-title = Die Folgen treffen sich bei { $number }
details-button = Details
details-title = So kommt { $start } zur 1
details-steps =
    {""}**Ungerade Schritte (3n+1):** { $odd }
    {""}**Gerade Schritte (n÷2):** { $even }
details-below-start = **Erstmals unter dem Start:** { $number }, bei Schritt { $step }
details-first-steps = **Die ersten Schritte**
collatz-conjecture = Die Collatz-Vermutung besagt, dass jede Startzahl die 1 erreicht, wenn man gerade Zahlen halbiert und aus ungeraden 3n+1 macht. Niemand hat sie bewiesen, und niemand hat eine Ausnahme gefunden.
range-title = { $start } hat die längste Folge von { $first } bis { $last }
range-title-peak = { $start } hat den größten Höchstwert von { $first } bis { $last }
range-steps = **Schritte:** { $steps }
range-credit-steps = Aus den veröffentlichten Rekorden: OEIS A006877 (Roosendaal)
range-credit-peak = Aus den veröffentlichten Rekorden: OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 klatschen
posted-no-clap = nicht klatschen
posted-fascinating = ✅ faszinierend
posted-not-fascinating = nicht faszinierend
posted-first-only = Das sind die ersten { $shown } Zahlen der Nachricht.
posted-too-large = { $input } ist zu groß für diese Liste, die bis zu { $limit } Stellen nimmt.
posted-no-numbers = Im Text dieser Nachricht finde ich keine eindeutige ganze Zahl. Uhrzeiten und Daten zählen nicht.
path-button = Ganze Folge
path-title = **Die Folge ab { $start }** hat { $terms ->
        [one] { $terms } Glied
       *[other] { $terms } Glieder
    }.
chart-path-alt = Liniendiagramm der Folge von { $start } bis 1 in { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }. Ihr Höchstwert ist { $peak } bei Schritt { $step }.
chart-comparison-alt = Liniendiagramm der Folgen ab { $starts }, der Reihe nach mit Kreisen, Quadraten, Dreiecken und Sternen markiert. Der höchste Wert ist { $peak }.
chart-game-alt = Liniendiagramm der Partie von { $start } bis { $end } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }, mit Höchstwert { $peak }. Die Züge der ersten Seite sind blaue Kreise, die der zweiten orange Quadrate.

## /collatz batch

batch-title = { $starts ->
        [one] { $starts } Startzahl
       *[other] { $starts } Startzahlen
    }: Alice gewinnt { $alice }, Bob { $bob }
first-of-many = Das sind die ersten { $shown }. Alle stehen in der Datei.
batch-footer = Jede Zeile zeigt Startzahl, Sieger und Zahl der Züge. Alice fängt an.
batch-details-footer = Alice fängt an und gewinnt daher bei ungerader Schrittzahl.
batch-heading-start = Start
batch-heading-steps = Schritte
batch-heading-peak = Maximum
batch-heading-winner = Sieger
batch-skipped = Übersprungene Zeilen: { $lines }
batch-could-be-count = Die erste Zahl ist zugleich die Anzahl der übrigen. Ist sie keine Startzahl, ergänze `{ $switch }`.

## /clap check and /clap list

clap-word = klatsch
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Sagen
        [1] 👏 Klatschen
        [2] 👏👏 Zweimal klatschen
       *[other] 👏 { $claps }-mal klatschen
    }
clap-reason = { $reason ->
       *[neither] ist kein Vielfaches von 3 und enthält keine 3, 6 oder 9
        [multiple] ist ein Vielfaches von 3
        [both] ist ein Vielfaches von 3 und enthält eine { $digit }
        [digit] enthält eine { $digit }
        [digits] hat { $digits } Ziffern, die 3, 6 oder 9 sind
        [no-digit] enthält keine 3, 6 oder 9
        [only-multiple] enthält keine 3, 6 oder 9, und Vielfache von 3 zählen nicht
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Koreanische Regeln
clap-list-title = 👏 { $claps }-mal klatschen von { $first } bis { $last }
clap-list-more = Die ganze Liste steht in der Datei.
clap-list-too-long = Die Liste entfällt, denn sie hätte mehr als { $limit } Einträge.
clap-list-too-large = Die Liste entfällt, denn ihre Datei wäre größer als { $size } MiB. Bis zu { $limit } Einträge passen immer.

## /fascinating

fascinating-yes = ✅ { $number } ist faszinierend
fascinating-no = ❌ { $number } ist nicht faszinierend
fascinating-yes-wider = ✅ { $number } ist nach der erweiterten Regel faszinierend
fascinating-no-wider = ❌ { $number } ist nach der erweiterten Regel nicht faszinierend
fascinating-joined = Aneinandergereiht: **{ $digits }**
fascinating-complete = Jede Ziffer von 1 bis 9 kommt genau einmal vor.
fascinating-missing = Es fehlt: { $digits }
fascinating-repeated = Mehrfach: { $digits }
fascinating-zeros = Sie enthält { $zeros ->
        [one] { $zeros } Null
       *[other] { $zeros } Nullen
    }, erlaubt ist keine.
fascinating-zeros-ignored = Sie enthält { $zeros ->
        [one] { $zeros } Null
       *[other] { $zeros } Nullen
    }, was hier keine Rolle spielt.
fascinating-wider-rule = Die klassische Regel endet bei 999. Die erweiterte ignoriert Nullen.
fascinating-all-title = Es gibt { $count } faszinierende Zahlen
fascinating-all-key = In jeder Zeile enthalten n, 2n und 3n jede Ziffer von 1 bis 9 genau einmal.
fascinating-all-footer = Gefunden durch Ausprobieren aller n von 100 bis 999
fascinating-range-title = { $count ->
        [0] Keine faszinierende Zahl
        [one] { $count } faszinierende Zahl
       *[other] { $count } faszinierende Zahlen
    } von { $first } bis { $last }
fascinating-range-key = Eine Zahl ist faszinierend, wenn n, 2n und 3n jede Ziffer von 1 bis 9 genau einmal enthalten.

## /stats and /leaderboard

stats-heading = Statistik für { $user }
stats-rivalry = { $asker } gegen { $user }: { $record }
stats-no-rivalry = { $asker } gegen { $user }: noch keine Partien
stats-in-server = Auf diesem Server
stats-elsewhere = In DMs und auf Servern ohne den Bot
stats-empty = Noch keine Partien. Starte eine mit `/collatz duell` oder `/klatschen spielen`.
stats-rating = Wertung: { $rating }
stats-best = Bestwert: { $score }
stats-against-bot = Gegen den { $difficulty ->
       *[easy] leichten
        [hard] schweren
    } Bot: { $record }
stats-record = { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    }
stats-record-with-draws = { stats-record }, { $draws } Remis
stats-daily = {""}**Tagesrätsel**
stats-streaks = Serie: **{ $days }** { $days ->
        [one] Tag
       *[other] Tage
    } (Rekord: { $best })
stats-daily-history = Letzte 30 Tage: { $played } gespielt, { $solved } gelöst
stats-daily-try = Versuch { $number }: { $bar }
stats-puzzles =
    {""}**Rätsel**
    Stufe: Sieg in { $moves } Zügen · Gelöst: **{ $solved }**
stats-score = **{ $count }** in { $time }
leaderboard-title = Rangliste: { $game }
leaderboard-month = Dieser Monat
leaderboard-daily = Rätselserien
leaderboard-wins = **{ $wins }** { $wins ->
        [one] Sieg
       *[other] Siege
    }
leaderboard-days = **{ $days }** { $days ->
        [one] Tag
       *[other] Tage
    }
leaderboard-last-month = 🏆 Letzter Monat: { $players } · { $wins }
leaderboard-empty = Noch ist niemand platziert.
leaderboard-not-ranked = { $user } ist noch nicht platziert.
leaderboard-join-month = Für einen Platz: Besiege jemanden bei `/collatz duell` oder `/klatschen spielen`.
leaderboard-join-daily = Für einen Platz: Löse `/tagesrätsel` auf diesem Server.
leaderboard-join-rating = Für einen Platz: Spiele `{ $command }` gegen jemanden.
leaderboard-join-count = Für einen Platz: Spiele `{ $command }` allein.
leaderboard-previous = ◀ Zurück
leaderboard-next = Weiter ▶
rating-provisional = Eine Wertung mit ? beruht noch auf wenigen Partien.
leaderboard-month-limit = Pro Tag zählen höchstens drei Siege gegen dieselbe Person.

## /games and /board

games-heading = ### Deine Partien
games-none = Du hast keine laufende Partie. Starte eine Fernpartie mit `/collatz duell tempo:tag`.
games-your-move = **Du bist dran**
games-your-move-against = **Du bist dran** gegen { $opponent }
games-challenged = { $host } fordert dich heraus
games-waiting = Wartet auf { $invited }
games-open = Wartet auf Mitspielende
games-more = Und { $more } weitere.
board-which = Welches Brett soll ich noch einmal zeigen?

## /moderate

moderate-ended = { $games ->
        [0] { $user } hat auf diesem Server keine Partie und keine Einladung.
        [one] { $games } Partie oder Einladung von { $user } wurde ohne Ergebnis beendet.
       *[other] { $games } Partien und Einladungen von { $user } wurden ohne Ergebnis beendet.
    }
moderate-remove-question = **{ $user } aus den Ranglisten dieses Servers entfernen?** Ergebnisse, Wertungen und Bestwerte hier werden gelöscht. Das ist endgültig.
moderate-remove-button = Entfernen
moderate-removed = { $user } steht nicht mehr in den Ranglisten dieses Servers.
moderate-reset-question = **Die Ranglisten dieses Servers leeren?** Alle Ergebnisse, Wertungen und Bestwerte hier werden gelöscht. Das ist endgültig.
moderate-reset-button = Ranglisten leeren
moderate-reset-done = Die Ranglisten dieses Servers sind geleert.
moderate-daily-on = Ich poste das Tagesrätsel in diesem Kanal. Der nächste Beitrag: { $time }
moderate-daily-off = Der tägliche Beitrag ist auf diesem Server aus.
moderate-daily-is-off = Der tägliche Beitrag ist aus. Zum Einschalten nutze `/moderieren tagesrätsel posten:true` im gewünschten Kanal.
moderate-daily-is-on = Der tägliche Beitrag erscheint in { $channel }. Der nächste Beitrag: { $time }
moderate-daily-is-resting = Der tägliche Beitrag in { $channel } ruht, weil hier seit einer Woche niemand das Rätsel geöffnet hat. Er kommt wieder, sobald jemand `/tagesrätsel` nutzt.
daily-failed-no-access = Der letzte Beitrag ist gescheitert: Ich sehe diesen Kanal nicht. Gib mir dort **Kanal anzeigen**.
daily-failed-no-permission = Der letzte Beitrag ist gescheitert: Ich darf dort nicht schreiben. Gib mir **Nachrichten senden**, für einen Thread **Nachrichten in Threads senden**.
daily-failed-locked = Der letzte Beitrag ist gescheitert: Der Thread ist gesperrt. Entsperre ihn, oder schalte den Beitrag in einem anderen Kanal ein.
daily-failed-automod = Der letzte Beitrag ist gescheitert: AutoMod hat ihn blockiert. Prüfe die Regeln, etwa das Limit für Erwähnungen.
daily-failed-other = Der letzte Beitrag ist gescheitert: Discord hat ihn mit dem Fehlercode { $code } abgelehnt.
daily-failed-held-up = Der letzte Beitrag ist verspätet, weil Discord ihn noch nicht annimmt. Ich versuche es weiter.
daily-failed-unconfirmed = Discord hat den letzten Beitrag nie bestätigt, er fehlt also vielleicht.
daily-failed-deleted = Ich habe ihn ausgeschaltet, weil sein Kanal gelöscht wurde.

## /forget

forget-question =
    {""}**Deine Daten löschen?** Das löscht deine Ergebnisse, Wertungen und Bestwerte auf allen Servern, dazu deine Rätsel, deine Stufe und deine Serie. Laufende Partien gibst du damit auf. Das ist endgültig.
    Um deine Daten zu behalten, verwirf einfach diese Nachricht.
forget-button = Meine Daten löschen
forget-done = Erledigt. Deine Daten sind gelöscht, und binnen etwa einer Stunde werden die letzten Spuren auf dem Datenträger überschrieben. 30 Tage lang behalte ich nur einen Hash deiner ID, um deine Daten erneut zu löschen, falls eine Sicherung wiederhergestellt wird.

## Matches

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-play-bot = Gegen den Bot
button-join = Mitmachen
button-leave = Verlassen
button-start = Starten
button-resign = Aufgeben
button-rematch = Revanche
button-try-again = Noch mal
button-moves = Züge
button-undo = Zurücknehmen
button-show-me = Zeig es mir
button-next-mistake = Nächster Fehler
button-learn = 🎓 Spielen lernen
button-next = Weiter
button-more-puzzles = Mehr Rätsel
button-play-cards = Partie spielen
button-harder = Schwerer
button-try-cards = Mit Karten
button-switch-rules = Zu { $game } wechseln
challenge-to-player = { $invited }, { $host } fordert dich zum { $game } heraus.
challenge-to-anyone = { $host } sucht jemanden für ein { $game }.
challenge-declined = { $invited } hat die Herausforderung von { $host } abgelehnt.
challenge-cancelled = { $host } hat das { $game } abgesagt.
challenge-expired = Die Herausforderung von { $host } zum { $game } ist abgelaufen.
table-open =
    { $host } leitet eine Runde { $game } und beginnt sie mit `{ button-start }`.
    Dabei ({ $seated } von { $seats }): { $players }
table-rematch = { $players }, Lust auf eine Revanche?
table-cancelled = { $host } hat die Runde { $game } abgesagt.
table-expired = Die Runde { $game } von { $host } ist abgelaufen.
invitation-superseded = { $host } spielt schon, daher ist diese Einladung nicht mehr nötig.
ranked = **Gewertet:** ja
ranked-within-limit = **Gewertet:** ja, bis zu drei Partien pro Tag und Paar
ranked-if-alone = **Gewertet:** nur allein
unranked-luck = **Ungewertet:** Das klassische Duell ist vor allem Glück
unranked-chosen-start = **Ungewertet:** Der Start wurde gewählt
unranked-bot = **Ungewertet:** Partie gegen den Bot
unranked-outside-server = **Ungewertet:** Der Bot ist hier kein Servermitglied
unranked-daily-limit = **Ungewertet:** Dieses Paar hat seine drei gewerteten Partien für heute gespielt
unranked-relaxed = **Ungewertet:** Eine gemütliche Runde bringt keinen Bestwert
invitation-expires = ⏱️ Verfällt { $countdown } · Frist: { $time }
time-is-short = ⏰ { $player }, deine Zeit ist fast um.
time-a-move = { $time } pro Zug
time-a-call = { $time } pro Zahl
time-seconds = { $seconds } s
time-minutes = { $minutes } Min.
time-hour = 1 Stunde
time-day = 1 Tag
begun-you-first = { $players }, es geht los. Du fängst an.
begun = { $players }, es geht los. { $first } fängt an.
begun-board = Ist das Brett weggescrollt, holt `/brett` es zurück.
board-lost = Die Partie von { $players } ist ungültig: Das Brett ließ sich nicht aktualisieren.
game-interrupted = Die Partie von { $players } ist ungültig und zählt nicht: Ich war offline, und nicht alle sind zurückgekommen.
ended-by-moderator = Die Moderation hat die Partie von { $players } ({ $game }) ohne Ergebnis beendet.
running-score = Stand: { $scores }
running-score-draws = { $draws } Remis
new-rating = { $user } hat jetzt die Wertung **{ $rating }** ({ $change })
no-rating-gained = Der Sieg bringt keine Punkte, da die Partie endete, bevor beide gezogen hatten.
new-personal-best = ⭐ **Neuer persönlicher Bestwert!**
new-server-record = 🥇 **Neuer Serverrekord!**
footer-game = Partie { $round }
footer-bot = Bot: { $difficulty ->
       *[easy] leicht
        [hard] schwer
    }
footer-ranked = Gewertet
footer-unranked = Ungewertet
footer-practice = Übung, zählt nicht

## Collatz Chase, in every mode

chase-start = **Start:** { $start }
chase-random-start = **Start:** wird ausgelost
chase-clock = **Bedenkzeit:** { $seconds } Sekunden pro Zug
chase-clock-hour = **Bedenkzeit:** eine Stunde pro Zug, mit Ping, wenn du dran bist
chase-clock-day = **Bedenkzeit:** ein Tag pro Zug, mit Ping, wenn du dran bist
turn = { $player } ist am Zug
replies = { $name }: Gegner kann { $numbers } machen
replies-forced = { $name }: Gegner muss { $number } machen
replies-forced-twice = { $name }: Gegner muss { $number } machen, dann musst du { $own } machen
replies-forced-then-win = { $name }: 🏆 Gegner muss { $number } machen, dann gewinnst du
replies-you-win = { $name }: 🏆 du gewinnst
replies-draw = { $name }: 🤝 Remis
replies-win = { $name }: ⚠️ Gegner macht 1 und gewinnt
replies-win-after-last-card = { $name }: ⚠️ deine letzte Karte verliert dann
replies-key = Jede Zeile zeigt eine Zahl, die du machen kannst, und was dein Gegner daraus machen kann.
replies-lesson = Jede Zeile über den Knöpfen zeigt einen deiner Züge und die möglichen Antworten darauf. ⚠️ steht bei einem Zug, der verliert.
chase-won = 🏆 { $winner } erreicht die 1 und gewinnt.
chase-resigned = 🏆 { $winner } gewinnt: { $loser } hat aufgegeben.
chase-timed-out = 🏆 { $winner } gewinnt: Die Zeit von { $loser } ist abgelaufen.
chase-out-of-lives = 🏆 { $winner } gewinnt: { $loser } hat keine Leben mehr.
chase-repetition = 🤝 Remis zwischen { $first } und { $second }: Dieselbe Stellung kam zum dritten Mal.
chase-move-limit = 🤝 Remis zwischen { $first } und { $second }: { $moves } Züge sind gespielt.
chase-moves-left = In { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } ist Remis.
chase-repeated = Diese Stellung gab es schon zweimal. Beim dritten Mal ist Remis.
chase-lesson-end = **Das Ende:** Du verlierst, wenn deine Zeit abläuft. Remis ist, wenn eine Stellung zum dritten Mal vorkommt, oder nach Zug { $moves }.
chase-never-begun = Die Partie ist ungültig: { $player } hat den ersten Zug nicht gemacht.

## The classic Chase

classic-name = Collatz-Duell
classic-rules = Abwechselnd: Gerade Zahlen werden halbiert, ungerade werden zu 3n+1. Wer die 1 erreicht, gewinnt. Ein Fehler kostet eins von drei Leben.
classic-question = Was kommt jetzt? Gerade wird halbiert, ungerade wird zu 3n+1.
classic-long = Das wird eine lange Partie: Sie dauert über { $moves } Züge.
classic-lesson =
    {""}**Ein Zug:** 27 ist ungerade, also drückst du `82`, das ist 3×27+1. Das ist gerade, also folgt `41`.
    {""}**Das Brett:** ❤️ ist ein Leben, ✖️ eines, das eine falsche Zahl gekostet hat.
    {""}**Das Ende:** Du gewinnst mit der 1 und verlierst, wenn dir Leben oder Zeit ausgehen.
classic-slips = ❌ { $player } tippt auf { $tried } und verliert { $lives ->
        [1] ein Leben
       *[other] { $lives } Leben
    }.
classic-record = { $mark } { $slips ->
        [0] Fehlerfrei
       *[other] { $slips } Fehler
    }
classic-timed-record = { classic-record } · { $time } überlegt
classic-last-slip = ❌ Richtig war **{ $answer }**, nicht { $tried }.
classic-odd-count = Der Start hat entschieden: Bei ungerader Zugzahl ({ $moves }) gewinnt, wer anfängt.
classic-even-count = Der Start hat entschieden: Bei gerader Zugzahl ({ $moves }) gewinnt, wer nachzieht.
classic-sharper = 🎯 { $player } hat besser gerechnet.

## The Choice Chase

choice-name = Wahlduell
choice-rules = Wähle 3n−1 oder 3n+1. Das Ergebnis wird halbiert, bis es ungerade ist. **Wer die 1 erreicht, gewinnt.**
choice-lesson =
    {""}**Ein Zug:** Aus 15 macht `3n−1` die 44, halbiert bis 22 → 11.
    {""}**Das Brett:** { replies-lesson }
review-turned = Die Partie kippte in Zug { $number }: Mit `{ $played }` { $effect ->
       *[drawn] verlor { $player } eine Remisstellung
        [won] verlor { $player } eine Gewinnstellung
        [missed] vergab { $player } einen sicheren Sieg
    }.
review-held = Ab Zug { $number }, `{ $played }`, hielt { $player } den sicheren Sieg bis zum Ende.
review-still-drawn = { $player } stand nicht auf Verlust: Bei bestem Spiel war die Partie remis.
review-still-won = { $player } stand nicht auf Verlust und konnte den Sieg noch erzwingen.
review-always-level = Keine Seite machte einen Fehler: Die Partie war stets ausgeglichen.
review-lost-from-start = { $winner } konnte schon vom Start bei { $from } an den Sieg erzwingen.
moves-key = { $loses } verliert · { $draws } macht aus dem Sieg ein Remis
moves-better = ✅ **Bessere Züge**
moves-played = {""}**Die Partie**
moves-in-file = Die Partie ist lang, deshalb stehen ihre Züge in der Datei.
exercise-win = {""}**Erzwinge den Sieg in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.**
exercise-hold = {""}**Finde einen Zug, der das Remis hält.**
exercise-kept = ✅ `{ $played }` hält den Sieg: **noch { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.**
exercise-was-quicker = Es ging auch schneller.
exercise-slower = ↩️ `{ $played }` gewinnt auch, aber es geht schneller.
exercise-won = 🏆 **Du hast den Sieg erzwungen!**
exercise-held = 🏆 **`{ $played }` hält das Remis!**
exercise-win-shown = 💡 So wird der Sieg erzwungen.
exercise-hold-shown = 💡 Mit `{ $played }` bleibt es remis.
exercise-lost = ❌ `{ $played }` verliert: Jetzt gewinne ich in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
exercise-drawn = ❌ `{ $played }` vergibt den Sieg: Die Partie ist jetzt remis.
exercise-unproved = ❔ Wer nach `{ $played }` gewinnt, kann ich nicht berechnen. Ein anderer Zug gewinnt sicher.
practice-footer =
    Fehler { $index } von { $count }: { $source }
    { footer-practice }
practice-move = Zug { $number } von { $player }
practice-forfeit = der Sieg, den { $player } nicht ausgespielt hat
lesson-title = 🎓 **Lektion { $number } von { $count }.**
lesson-make-one = Spiele eine Karte auf die Zahl n. Das Ergebnis wird halbiert, bis es ungerade ist: Aus 9 macht `3n+1` 28 → 14 → 7. **Wer die 1 macht, gewinnt.**
lesson-read-replies = Dein Gegenüber, 🟧, spielt mit deiner Zahl weiter, also lies erst die Zeilen über den Knöpfen: ⚠️ heißt, dass du verlieren würdest.
lesson-count-cards = Gespielte Karten sind gestrichen und kommen zurück, wenn du alle vier gespielt hast. Du hast noch zwei: Behalte die, die aus beiden Antworten die 1 macht.
lessons-done = Eine letzte Karte wird für dich gespielt, und eine Partie, die niemand beenden kann, endet remis. Jetzt kannst du das Kartenduell spielen!
puzzle-level-up = ⭐ **Aufgestiegen!** Jetzt kommt ein Sieg in { $moves } Zügen.
puzzle-footer = Gelöste Rätsel: { $solved }

## The Cards Chase

cards-name = Kartenduell
cards-rules = Spiele eine deiner vier Karten, und das Ergebnis wird halbiert, bis es ungerade ist. Gespielte Karten bekommst du erst zurück, wenn du alle vier gespielt hast. **Wer die 1 erreicht, gewinnt.**
cards-lesson =
    {""}**Ein Zug:** Aus 49 macht `3n+5` die 152, halbiert bis 76 → 38 → 19.
    {""}**Das Brett:** ~~3n+5~~ ist gespielt. Die letzte Karte wird für dich gespielt. { replies-lesson }
cards-old-rules = Spiele 3n+1 oder eine Karte. Das Ergebnis wird halbiert, bis es ungerade ist. **Wer die 1 erreicht, gewinnt.**
cards-forced = { $working } (letzte Karte)
cards-unfair = Bei { $start } gibt es kein faires Blatt, die Partie kann also einseitig sein.

## The daily puzzle

daily-title = Tagesrätsel #{ $number }
daily-try = Versuch { $number } von { $tries }.
daily-rules = **Im Rätsel:** Ich verteidige perfekt, und gezählt werden nur deine Züge. Im Tagesrätsel beendet ein Zug, der den Sieg vergibt, den Versuch.
daily-too-late = ⌛ Der Tag dieses Rätsels ist vorbei, daher gibt es keinen Versuch mehr.
daily-tries-left = Du hast noch { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }.
daily-no-tries-left = Das war dein letzter Versuch.
daily-solved = 🏆 **Gelöst** im Versuch { $number } von { $tries }!
daily-streak = 🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-next = Das nächste Rätsel kommt { $countdown }.
daily-is-out = Das heutige Rätsel ist da.
daily-solvers-here = 👥 Heute auf diesem Server gelöst: { $solvers }
daily-share-solved = { $user } hat **Tagesrätsel #{ $puzzle }** im Versuch { $number } von { $tries } gelöst.
daily-share-failed = { $user } hat **Tagesrätsel #{ $puzzle }** nicht gelöst.
daily-share-won = { $squares } Sieg in { $moves } Zügen
daily-share-missed = { $squares } Fehler im Zug { $number }
daily-share-unfinished = { $squares } nicht beendet
daily-button-retry = Neuer Versuch
daily-button-share = Teilen
daily-button-play-through = Durchspielen
daily-button-resume = #{ $number } fortsetzen
button-daily = Tagesrätsel
button-yesterdays-solution = Lösung von gestern
daily-post-goal = Erzwinge von **{ $start }** aus den Sieg in { $moves } Zügen.
daily-post-yesterday = **Das Rätsel von gestern**
daily-post-solvers = 🏆 Im { $number }. Versuch: { $players }
daily-post-more = Und noch { $more }.
daily-post-nobody = Hier hat es niemand gelöst.
daily-post-streak = 🔥 Serie des Servers: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = 3-6-9 (Korea)
clap-classic-rule = Klatsche bei Vielfachen von 3 und bei Zahlen mit 3, 6 oder 9.
clap-korean-rule = Klatsche einmal für jede 3, 6 oder 9 in der Zahl. Vielfache von 3 zählen nicht.
clap-rules =
    Es wird reihum ab 1 gezählt. { $rule } Zähl selbst mit: Wer falsch liegt oder zu spät ist, fliegt raus.
clap-lesson =
    {""}**Ein Zug:** Von 10 bis 16 geht es so: { $count }
    {""}**Das Brett:** Es zeigt die letzten Ansagen, und ? ist deine. Die fällige Zahl steht nie da.

    Wer übrig bleibt, gewinnt. Allein spielst du um deinen Bestwert.
clap-classic-terms = **Regeln:** klassisch, auch bei Vielfachen von 3
clap-korean-terms = **Regeln:** koreanisch, einmal je 3, 6 oder 9
clap-clock = **Bedenkzeit:** 15 Sekunden pro Zahl, am Ende 8
clap-relaxed-clock = **Bedenkzeit:** 60 Sekunden pro Zahl, in fester Reihenfolge
clap-button = { $claps ->
        [0] Sagen
        [1] Klatschen
       *[2] 2× klatschen
    }
clap-turn = { $player }, **du bist dran**
clap-first-call = Fang an zu zählen
clap-miss = daneben
clap-still-in = Noch dabei: { $players }
clap-resigned = 🏳️ { $player } hat aufgegeben.
clap-too-late = ⌛ { $player } ist bei { $number } raus: zu spät.
clap-wrong-call = ❌ { $player } ist bei { $number } raus: { $call ->
       *[said] gesagt
        [clapped] geklatscht
        [once] einmal geklatscht
        [twice] zweimal geklatscht
    }, aber die Zahl { clap-reason }.
clap-solo-goal = 🏆 { $player } gewinnt: bis { $goal } gezählt, in { $time }.
clap-solo-nothing = { $player } ist gleich bei der ersten Zahl raus.
clap-solo-count = { $player } hat in { $time } bis **{ $count }** gezählt.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] erreicht die { $goal } und gewinnt
       *[other] erreichen die { $goal } und gewinnen
    }.
clap-won-last = 🏆 { $players } bleibt übrig und gewinnt.
clap-void = Das Spiel ist ungültig: Niemand hat gezählt.
clap-nothing-counted = Es wurde nichts gezählt.
clap-stopped-at = Bei **{ $number }** war Schluss.

## Refusals: any request

apology = Entschuldige, bei mir ist etwas schiefgegangen. Versuch es bitte noch einmal.
try-example = Versuch es mit `{ $example }`
try-the-bot = Gegen mich spielst du mit `{ $example }`
unknown-command = Den Befehl { $name } kenne ich nicht. `/hilfe` zeigt alle.
unknown-button = Diesen Button kenne ich nicht. `/brett` zeigt deine Partie noch einmal.
option-missing = `{ $option }` fehlt.
option-not-a-choice = `{ $option }` muss { $choices } sein.
option-choice-separator = {" oder "}
option-out-of-range = `{ $option }` muss zwischen { $min } und { $max } liegen.
too-fast = Das geht mir zu schnell. Warte ein paar Sekunden und versuch es noch einmal.
busy-with-yours = Ich rechne noch an deiner letzten großen Anfrage. Frag wieder, wenn die Antwort da ist.
busy-with-others = Ich rechne gerade an anderen großen Anfragen. Versuch es in ein paar Sekunden noch einmal.
restarting = Ich starte gerade neu und bin nicht fertig geworden. Frag bitte in einer Minute noch einmal.
download-failed = Ich konnte die Datei nicht laden. Lade sie bitte noch einmal hoch.
file-refused = ⚠️ Discord lässt mich die Datei hier nicht anhängen, sie fehlt also in dieser Antwort.

## Refusals: numbers

number-empty = { $input } ist leer.
number-too-long = { $input } ist zu lang: Erlaubt sind { $limit } Zeichen.
number-letters = { $input } enthält Buchstaben. Schreib die Zahl in Ziffern.
number-symbol = { $input } enthält { $symbol }. Es gehen nur Ziffern, `+ - * / ^ !` und Klammern.
number-several = { $input } ist mehr als eine Zahl. Gib nur eine an.
number-ambiguous-point = { $input } ist mehrdeutig: Der Punkt könnte Dezimalstellen oder Tausender trennen. Schreib eine ganze Zahl ohne ihn.
number-ambiguous-comma = { $input } ist mehrdeutig: Das Komma könnte Dezimalstellen oder Tausender trennen. Schreib eine ganze Zahl ohne Komma.
number-ambiguous-groups = { $input } kann eine Zahl sein, { $joined }, oder mehrere: { $split }. Für eine Zahl schreib nur ihre Ziffern.
number-grouping = In { $input } sind die Ziffern ungleich gruppiert. Nimm Dreiergruppen oder gar keine.
number-date = { $input } sieht nach einem Datum aus. Ist es eine Rechnung, setz Leerzeichen um die Rechenzeichen.
number-missing-sign = { $input } ist mehrdeutig: Nach `/` oder `^` braucht eine Klammer ein Rechenzeichen davor, etwa `*`.
number-incomplete = In { $input } fehlt eine Zahl oder ein Rechenzeichen.
number-unbalanced = In { $input } fehlt einer Klammer ihr Gegenstück.
number-too-deep = { $input } ist zu tief verschachtelt: Erlaubt sind { $limit } Ebenen aus Klammern und Potenzen.
number-too-much-work = { $input } hat zu viele riesige Terme: Erlaubt sind insgesamt { $limit } Stellen.
number-too-large = { $input } ist zu groß: Die Grenze ist hier { $limit }.
number-too-many-digits = { $input } ist zu groß: Erlaubt sind hier { $limit } Stellen.
number-fraction = { $input } enthält einen Bruch. Es gehen nur ganze Zahlen.
number-remainder = In { $input } geht eine Division nicht auf. Es gehen nur ganze Zahlen.
number-division-by-zero = { $input } teilt durch null.
number-negative-factorial = { $input } enthält die Fakultät einer negativen Zahl.
number-zero-to-zero = { $input } enthält 0^0, und das hat keinen eindeutigen Wert.
number-zero = { $input } ist null. Die Zahlen beginnen bei 1.
number-negative = { $input } ist negativ. Die Zahlen beginnen bei 1.

## Refusals: batches

batch-no-input = Gib mir `zahlen` oder eine `datei`.
batch-two-inputs = Gib mir `zahlen` oder eine `datei`, nicht beides.
batch-too-large = Die Datei ist zu groß: Erlaubt sind { $limit } MiB.
batch-workbook = Die Datei ist eine Arbeitsmappe oder eine andere gepackte Datei, kein Text. Speichere das Blatt als CSV.
batch-not-utf8 = Ein Teil des Textes in der Datei ist nicht lesbar. Speichere sie als UTF-8.
batch-too-many = Das sind zu viele Startzahlen: Erlaubt sind { $limit }.
batch-empty-file = Die Datei enthält keine Zahlen.
batch-empty-list = Die Liste enthält keine Zahlen. Versuch es mit `6 7 27`.
batch-wrong-count = Die Anzahl in Zeile { $line } ist { $count }, aber danach hat die Datei { $found ->
        [one] { $found } Startzahl
       *[other] { $found } Startzahlen
    }. Für eine Liste ohne Anzahl ergänze `{ $switch }`.
batch-wrong-typed-count = Die Anzahl ist { $count }, aber die Liste danach hat { $found }. Ist die erste Zahl eine Startzahl, nimm `{ $switch }`.
batch-count-or-start = Die Zahl in Zeile { $line } kann eine Startzahl sein oder die Anzahl der übrigen. Ist sie eine Startzahl, ergänze `{ $switch }`. Ist sie die Anzahl, lösch die Überschrift.
batch-number-or-row = { $input } kann eine Zahl sein, { $joined }, oder eine Tabellenzeile, { $split }. Eine Tabelle braucht die Option `{ $switch }`.
batch-which-column = Welche Spalte der Tabelle enthält die Startzahlen?
batch-no-such-column = Eine Spalte { $column } gibt es nicht. Die Datei hat { $columns }.
batch-choose-column = Gib ihre Nummer in der Option `{ $switch }` an.
batch-rounded = { $input } ist vielleicht gerundet, wie es Tabellenprogramme mit langen Zahlen tun. Gib alle Ziffern an.
batch-empty-cell = Die Startzahl fehlt.
batch-unreadable = In { $input } erkenne ich die Startzahl nicht.
batch-simplest-file =
    Die einfachste Datei hat diese Überschrift und dann eine Startzahl pro Zeile:
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } ist mehrdeutig: Es könnte ein Bereich, ein Datum oder eine Rechnung sein.
batch-at-line = Zeile { $line }: { $problem }
batch-at-entry = Eintrag { $entry }: { $problem }

## Refusals: other commands

count-backwards = Von { $first } bis { $last } kann ich nicht zählen: `von` ist größer als `n`.
fascinating-too-small = { $number } liegt unter 100, also haben n, 2n und 3n zu wenige Ziffern für 1 bis 9.
fascinating-range-too-long = Der Bereich ist zu groß: Erlaubt sind { $limit } Zahlen.
puzzle-not-stored = Dieses Rätsel ist nicht mehr gespeichert. Das heutige gibt es mit `/tagesrätsel`.
not-moderator = Das geht nur mit der Berechtigung „Server verwalten“, auf einem Server mit Hailstone.
moderate-bot = Bots haben weder Partien noch Plätze. Nenne eine Person.
daily-post-without-bot = Dieser Server hat nur meine Befehle, daher kann ich hier nicht posten. Lade mich zuerst als Bot ein.
daily-post-private-thread = In einem privaten Thread kann ich nicht von selbst posten. Nutze den Befehl in einem Kanal oder einem öffentlichen Thread.
daily-post-locked-thread = In einem gesperrten Thread kann ich nicht posten. Entsperre ihn, oder nutze den Befehl in einem anderen Kanal.
daily-post-hour-alone = Um die Stunde festzulegen, schalte den Beitrag zugleich ein.
daily-post-forbidden = Zum Posten fehlt mir hier die Berechtigung **{ $permission ->
       *[view] Kanal anzeigen
        [send] Nachrichten senden
        [threads] Nachrichten in Threads senden
    }**.
range-too-long = Der Bereich ist zu groß zum Durchsuchen, und die veröffentlichten Rekorde entscheiden ihn nicht. Bis zu { $starts } Startzahlen gehen immer.
range-and-from = Ein Bereich hat schon beide Enden. Lass `von` weg.
check-is-range = Das sieht nach einem Bereich aus, aber `/collatz prüfen` nimmt nur eine Zahl.
check-too-many = Ich vergleiche höchstens { $limit } Startzahlen. Eine Liste nimmt mehr.
clap-check-is-range = Das sieht nach einem Bereich aus, aber `/klatschen prüfen` nimmt nur eine Zahl.
path-too-long = Die ganze Folge ergäbe eine Datei von über { $limit } MiB. Ohne `komplett` bekommst du Schritte, Höchstwert und Diagramm.
stats-of-bot = Bots haben keine Statistik. `/statistik` zeigt deine, samt deinen Partien gegen mich.
leaderboard-outside-server = Ranglisten gibt es nur auf Servern mit Hailstone. `/statistik` geht auch hier.
clock-and-pace = `bedenkzeit` gilt für Live-Partien. Lass entweder das oder `tempo` weg.
start-is-one = Eine Partie ab 1 ist vorbei, bevor sie beginnt.
start-not-odd = Im Modus „{ $mode }“ ist der Start eine ungerade Zahl von { $min } bis { $max }.
opponent-is-bot = Andere Bots können nicht mitspielen.
opponent-is-self = Du kannst dich nicht selbst herausfordern.
opponent-and-difficulty = `stufe` gilt für Partien gegen mich. Lass entweder das oder `gegner` weg.
opponent-cannot-see = Dein Gegenüber sieht diesen Kanal nicht und könnte nicht annehmen.
opponent-not-in-server = Dein Gegenüber ist nicht auf diesem Server und könnte nicht annehmen.
challenge-in-bot-dm = Diese DM sieht sonst niemand, also könnte auch niemand annehmen.
challenge-unseen = Dieser Server zeigt meine Antworten nur dir, also könnte niemand annehmen.
board-unseen = Dieser Server zeigt meine Antworten nur dir, also kann ich kein gemeinsames Brett zeigen.
no-game-here = Du hast in diesem Kanal keine Partie. Starte eine mit `/collatz duell` oder `/klatschen spielen`.

## Refusals: matches

already-inviting = Du hast in diesem Kanal schon eine offene Einladung. `/brett` zeigt sie, dort kannst du sie zurückziehen.
already-playing = Du spielst in diesem Kanal schon. Spiel zu Ende oder gib auf; `/brett` zeigt die Partie.
other-is-playing = { $player } spielt in diesem Kanal gerade. Versuch es danach noch einmal.
start-during-ranked = Dein gewertetes Wahlduell läuft noch, und eine Partie mit gewähltem Start könnte dessen besten Zug verraten. Spiel es zu Ende oder lass `start` weg.
practice-during-ranked = Dein gewertetes Wahlduell läuft noch, und diese Analyse könnte dessen besten Zug verraten. Spiel es erst zu Ende.
no-turning-point = Ich kenne keinen Fehler eines Spielers in dieser Partie, also gibt es nichts zu wiederholen.
other-is-ranked = { $player } spielt gerade ein gewertetes Wahlduell und kann bis zu dessen Ende nicht mit gewähltem Start spielen.
too-many-slow-games = Du hast schon { $limit } Fernpartien und Herausforderungen. `/partien` zeigt sie.
other-has-too-many-slow-games = { $player } hat schon { $limit } Fernpartien und Herausforderungen.
slow-game-with-opponent = Mit dieser Person hast du in diesem Kanal schon eine Fernpartie oder Herausforderung. `/partien` führt hin.
not-stored = Diese Partie ist nicht mehr gespeichert. Eine neue startest du über `/hilfe`.
was-moderated = Diese Partie wurde von der Moderation beendet.
was-declined = Diese Herausforderung wurde abgelehnt.
was-cancelled = Diese Partie wurde abgesagt.
was-superseded = Diese Einladung endete, als eine andere Partie begann.
has-expired = Diese Einladung ist abgelaufen. Eine neue Partie startest du über `/hilfe`.
was-called-off = Diese Partie wurde abgebrochen, weil sich ihr Brett nicht aktualisieren ließ.
was-interrupted = Diese Partie wurde abgebrochen, nachdem ich offline war. Sie zählt nicht.
game-restored = Ich wurde aus einer Sicherung wiederhergestellt, daher ist diese Partie wieder auf einem früheren Stand. Dein Klick hat nicht gezählt: Sieh aufs Brett und spiel weiter.
result-not-stored = Diese Partie ist vorbei, aber ihr Ergebnis ging beim Wiederherstellen einer Sicherung verloren. Starte eine neue: siehe `/hilfe`.
only-host-cancels = Nur { $host } kann diese Herausforderung absagen.
only-host-plays-bot = Dieser Button ist für { $host }. Drück auf `{ $button }`, um mitzuspielen.
own-challenge = Das ist deine eigene Herausforderung. Mit `{ $button }` ziehst du sie zurück.
challenge-for-other = Diese Herausforderung gilt { $invited }.
already-seated = Du bist in dieser Runde schon dabei.
table-full = Diese Runde ist voll: Es gibt { $seats } Plätze.
not-seated = Du bist in dieser Runde nicht dabei.
only-host-starts = Nur { $host } leitet die Runde und kann sie starten.
only-host-switches = Nur { $host } leitet die Runde und kann die Regeln ändern.
only-challenger-switches = Nur { $host } kann das Spiel dieser Herausforderung ändern.
terms-changed = Die Herausforderung ist jetzt ein { $game }. Drücke noch einmal, wenn du das spielen willst.
already-begun = Diese Partie hat schon begonnen.
not-playing = Du spielst hier nicht mit. Eine eigene Partie startest du über `/hilfe`.
confirm-resignation = Zum Aufgeben drück innerhalb von 15 Sekunden noch einmal auf `{ $button }`. Zum Weiterspielen zieh einfach.
already-out = Du bist in diesem Spiel schon raus.
board-moved-on = Das Brett war schon weiter, dein Klick hat also nicht gezählt.
not-your-turn = Du bist nicht dran: { $player } ist am Zug.
illegal-move = Dieser Zug geht nicht. Wähle einen anderen.
game-over = Diese Partie ist vorbei.
rematch-for-players = Eine Revanche gibt es nur für die, die gespielt haben. Eine eigene Partie startest du über `/hilfe`.
rematch-player-gone = Jemand aus dieser Partie hat Hailstone verlassen, eine Revanche geht daher nicht.
rematch-already-asked = Du hast schon eine Revanche angeboten. Sie beginnt, wenn alle auf `{ $button }` gedrückt haben.

## The console

console-guide =
    Die Konsole von Hailstone. Nichts hier erreicht Discord oder die Datenbank des Bots.

      /collatz prüfen 27    führt einen Befehl aus; /hilfe zeigt alle, Tab ergänzt
      /collatz duell bob    fordert jemanden oder hailstone heraus
      as bob                wechselt die Person
      a                     drückt einen Button, per Buchstabe oder Aufschrift
      wait 60               lässt so viele Sekunden auf einmal vergehen
      quit                  beendet die Konsole
console-private = (nur { $player } sieht das)
console-saved = Gespeichert: { $path }
console-in-seconds = in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
console-in-minutes = in { $minutes } Minuten
console-in-hours = in { $hours } Stunden
console-bad-name = { $name } geht nicht als Name. Nimm ein Wort, etwa `bob`.
console-subcommands = Es gibt { $commands }.
console-no-options = `{ $command }` hat keine Optionen.
console-no-such-option = `{ $command }` hat keine Option { $option }.
console-option-twice = `{ $option }` ist doppelt angegeben.
console-not-a-number = `{ $option }` muss eine ganze Zahl sein.
console-not-a-flag = `{ $option }` muss `true` oder `false` sein.
console-bad-wait = `wait` nimmt Sekunden, bis zu 30 Tagen. Versuch es mit `wait 60`.
console-no-button = Einen Button { $label } gibt es nicht. Befehle beginnen mit einem Schrägstrich, und `hilfe` erklärt die Konsole.
console-cannot-read = { $path } lässt sich nicht lesen
console-cannot-save = Der Anhang lässt sich nicht speichern
