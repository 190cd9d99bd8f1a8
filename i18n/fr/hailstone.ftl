### French. Narrow no-break spaces stand before : ; ? and !
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } et { $last }
alternatives-last = { $others } ou { $last }
long-number = { $head }…{ $tail } ({ $digits } chiffres)
stopwatch-seconds = { $seconds },{ $tenths } s
stopwatch-minutes = { $minutes }:{ $seconds },{ $tenths }
player-forgotten = [ex-membre]

## The names of commands and options

name-collatz = collatz
name-chase = duel
name-check = vérifier
name-range = intervalle
name-batch = lot
name-daily = défi_du_jour
name-puzzle = problème
name-clap = clap
name-play = jouer
name-list = liste
name-fascinating = fascinant
name-games = parties
name-board = plateau
name-stats = stats
name-leaderboard = classement
name-moderate = modérer
name-end = terminer
name-remove = retirer
name-reset = réinitialiser
name-forget = oublier
name-help = aide
name-opponent = adversaire
name-start = départ
name-clock = chrono
name-mode = mode
name-difficulty = difficulté
name-pace = rythme
name-full = complet
name-to = fin
name-from = début
name-by = selon
name-numbers = nombres
name-file = fichier
name-no_count = sans_total
name-column = colonne
name-details = détails
name-rules = règles
name-user = membre
name-game = jeu
name-post = publier
name-hour = heure
name-moves = coups

## The options' choices

value-classic = classique
value-choice = choix
value-cards = cartes
value-easy = facile
value-hard = difficile
value-live = direct
value-hour = heure
value-day = jour
value-korean = coréen
value-brisk = rapide
value-relaxed = tranquille
value-steps = étapes
value-peak = sommet
value-month = mois
value-daily = défi
value-clap-classic = 369-classique
value-clap-korean = 369-coréen
value-name = nom

## Command descriptions

collatz-description = Fais la course jusqu’à 1, ou suis le parcours de n’importe quel nombre
clap-description = Joue au 3-6-9, ou demande sur quels nombres on tape des mains
moderate-description = Termine des parties et fais le ménage dans les classements du serveur
chase-description = Défie quelqu’un, tout le monde ou le bot dans une course vers 1
chase-option-opponent = Qui défier. Sans précision, tout le monde peut accepter
chase-option-start = De 2 à 1 000 000 000. Choix : impair, 3 à 9 999. Cartes : impair, 7 à 99. Sinon, tirage équitable
chase-option-clock = Secondes par coup (60 par défaut, 600 contre le bot)
chase-option-pace = Temps par coup : direct (défaut), heure ou jour. Sans mode, une partie lente se joue aux cartes
chase-option-mode = classique (défaut) : calcule chaque étape. choix : 3n−1 ou 3n+1. cartes : ruse avec quatre cartes
chase-option-difficulty = Jouer contre le bot
check-description = Les étapes jusqu’à 1, le sommet et un graphique, pour tout nombre
check-option-n = Un nombre d’au plus 1 000 000 de chiffres, comme 2^100000-1. Ou jusqu’à quatre à comparer : 27, 31
check-option-full = Tous les termes de la suite, pour toi seulement
range-description = Le départ qui donne la plus longue suite, ou le plus haut sommet, dans un intervalle
range-option-to = Le dernier départ, comme 10^12, ou un intervalle comme 500..900. Sous 2^64
range-option-from = L’autre borne (1 par défaut)
range-option-by = étapes (par défaut) : la plus longue suite. sommet : celle qui monte le plus haut
batch-description = Qui gagne le duel, pour de nombreux départs à la fois
batch-option-numbers = Des départs sous 2^64, séparés par des espaces, ou un intervalle comme 1..20
batch-option-file = Un tableau, ou le total puis un départ par ligne. Jusqu’à 100 000 départs et 4 Mio
batch-option-no-count = True : le fichier ne commence pas par le total. False : le premier des nombres est le total
batch-option-column = Le nom ou le numéro de la colonne qui contient les départs
batch-option-details = Montre les étapes, le sommet et le vainqueur de chaque départ. Une longue liste arrive en CSV
clap-play-description = Ouvre une table de 3-6-9 pour 1 à 10 personnes
clap-check-description = Taper dans les mains ou dire le nombre, et pourquoi
clap-check-option-n = Un nombre d’au plus 1 000 chiffres
clap-list-description = Compte jusqu’à un nombre, avec les claps
clap-list-option-n = Le dernier nombre ou un intervalle comme 30..40, sous 2^64. Après 100 000 entrées, le total seul
clap-list-option-from = Le premier nombre (1 par défaut)
clap-option-rules = classique (défaut) : multiples de 3 et chiffres 3, 6, 9. coréen : un clap par 3, 6 ou 9
clap-option-pace = rapide (défaut) : de 15 à 8 secondes par tour. tranquille : 60 secondes et un ordre fixe
fascinating-description = n, 2n et 3n contiennent-ils chaque chiffre de 1 à 9 une seule fois ?
fascinating-option-n = Un nombre dès 100 (50 chiffres au plus) ou un intervalle comme 900..5000. Sinon, les 4 classiques
daily-description = Le défi du jour : trouve le gain forcé en trois essais
puzzle-description = Apprends à jouer en une minute, puis résous des problèmes à ton niveau
puzzle-option-moves = Tes coups jusqu’au gain, de 2 à 7. Ton niveau ne change pas
board-description = Affiche de nouveau ta partie dans ce salon
games-description = Tes parties, à qui c’est le tour, et un lien vers chacune
stats-description = Victoires, défaites, cote, record et série de défis
stats-option-user = De qui, avec ton bilan face à cette personne (les tiennes par défaut)
leaderboard-description = Le classement de ce serveur, et ta place
leaderboard-option-game = mois : victoires. défi : séries. choix et cartes : cote. 3-6-9 : record
moderate-daily-description = Publier chaque jour le défi dans ce salon, avec ceux qui ont résolu celui d’hier
moderate-daily-option-post = True l’active dans ce salon, et False le désactive. Omets-le pour voir le réglage
moderate-daily-option-hour = L’heure en UTC, de 1 à 23 (8 par défaut)
moderate-end-description = Termine les parties de quelqu’un ici, sans résultat
moderate-end-option-user = De qui terminer les parties et les invitations
moderate-remove-description = Retire quelqu’un des classements de ce serveur
moderate-remove-option-user = Qui retirer. Si la personne est partie, colle son identifiant
moderate-reset-description = Vide les classements de ce serveur
forget-description = Efface tout ce que Hailstone conserve sur toi
help-description = Lance une partie, ou lis les règles et les commandes
menu-challenge = Défier
menu-check-numbers = Vérifier les nombres

## /help

help-home =
    {""}### Hailstone : jeux de nombres
    🎓 **Apprends le Duel de cartes en une minute :** { $puzzle }
    ⚔️ **Défie quelqu’un** dans une course vers 1 : { $chase }, ou **Applications › { menu-challenge }** dans son menu.
    {""}**Défi du jour :** trouve le gain forcé et prolonge ta série.
    {""}**3-6-9 :** compte avec les autres, et tape dans les mains sur 3, 6 et 9.
    Ou interroge-moi sur un nombre : { $check }
help-button-challenge = ⚔️ Défier
help-button-table = Table de 3-6-9
button-rules = 📖 Règles
help-button-commands = Commandes
help-button-back = Retour
help-group-play = Jouer
help-group-ask = Interroger un nombre
help-group-standings = Classements et tes données
help-group-moderate = Pour la modération
help-numbers = Un nombre peut s’écrire `1 000 000`, `2k`, `2^100-1`, `100!` ou `0x1B`.
help-rules =
    {""}### Duel de Collatz
    On joue à tour de rôle, et le premier à obtenir 1 gagne.
    {""}**Classique :** un nombre pair est divisé par 2, un impair devient 3n+1.
    {""}**Choix :** choisis 3n−1 ou 3n+1. Le résultat est divisé par 2 jusqu’à être impair.
    {""}**Cartes :** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Compte, mais tape dans les mains sur les multiples de 3 et les nombres qui ont un 3, un 6 ou un 9. Avec les règles coréennes, c’est un clap pour chacun de ces chiffres, et les multiples ne comptent pas.
    {""}### Nombres fascinants
    n, 2n et 3n, mis bout à bout, contiennent chaque chiffre de 1 à 9 une seule fois.

## /collatz check and its chart

check-title = { $start } atteint 1 en { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }
check-title-long = Il atteint 1 en { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }
check-start = **Départ :** { $start }
check-peak = **Sommet :** { $peak }, à l’étape { $step }
check-terms = { $terms } termes, départ compris
check-winner-first = **Gagne le duel :** Alice (en 1er)
check-winner-second = **Gagne le duel :** Bob (en 2e)
check-no-winner = On est déjà à 1, donc le duel n’a ni coup ni vainqueur.
check-record-steps = 🏅 Aucun départ plus petit ne prend autant d’étapes.
check-record-peak = 🏅 Aucun départ plus petit ne monte aussi haut.
check-record-both = 🏅 Aucun départ plus petit ne prend autant d’étapes ni ne monte aussi haut.
check-in-brief =
    { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }, sommet { $peak }
comparison-title = Les suites se rejoignent à { $number }
details-button = Détails
details-title = Comment { $start } arrive à 1
details-steps =
    {""}**Étapes impaires (3n+1) :** { $odd }
    {""}**Étapes paires (n÷2) :** { $even }
details-below-start = **Premier terme sous le départ :** { $number }, à l’étape { $step }
details-first-steps = **Les premières étapes**
collatz-conjecture = La conjecture de Collatz (ou de Syracuse) dit que tout départ atteint 1 si l’on divise les pairs par 2 et qu’on change les impairs en 3n+1. Personne ne l’a démontrée, et personne n’a trouvé d’exception.
range-title = { $start } a la plus longue suite de { $first } à { $last }
range-title-peak = { $start } a le plus haut sommet de { $first } à { $last }
range-steps = **Étapes :** { $steps }
range-credit-steps = D’après les records publiés : OEIS A006877 (Roosendaal)
range-credit-peak = D’après les records publiés : OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 clap
posted-no-clap = pas de clap
posted-fascinating = ✅ fascinant
posted-not-fascinating = pas fascinant
posted-first-only = Ce sont les { $shown } premiers nombres du message.
posted-too-large = { $input } est trop grand pour cette liste, qui va jusqu’à { $limit } chiffres.
posted-no-numbers = Je ne trouve aucun nombre entier sans ambiguïté dans le texte de ce message. Les heures et les dates ne comptent pas.
path-button = Suite complète
path-title = **La suite de { $start }** compte { $terms ->
        [one] { $terms } terme
       *[other] { $terms } termes
    }.
chart-path-alt = Courbe de la suite de { $start } à 1 en { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }. Elle culmine à { $peak }, à l’étape { $step }.
chart-comparison-alt = Courbes des suites de { $starts }, marquées dans l’ordre par des ronds, des carrés, des triangles et des étoiles. Le plus haut sommet est { $peak }.
chart-game-alt = Courbe de la partie de { $start } à { $end } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, qui culmine à { $peak }. Les coups du premier camp sont des ronds bleus, ceux du second des carrés orange.

## /collatz batch

batch-title = { $starts ->
        [one] { $starts } départ
       *[other] { $starts } départs
    } : Alice en gagne { $alice }, Bob { $bob }
first-of-many = Voici les { $shown } premiers. Le fichier les contient tous.
batch-footer = Chaque ligne donne le départ, le vainqueur et le nombre de coups. Alice commence.
batch-details-footer = Alice commence, et gagne donc si le nombre d’étapes est impair.
batch-heading-start = départ
batch-heading-steps = étapes
batch-heading-peak = sommet
batch-heading-winner = gagne
batch-skipped = Lignes ignorées : { $lines }
batch-could-be-count = Le premier nombre est aussi le total des autres. Si ce n’est pas un départ, ajoute `{ $switch }`.

## /clap check and /clap list

clap-word = clap
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Dis-le
        [1] 👏 Clap
        [2] 👏👏 Deux claps
       *[other] 👏 { $claps } claps
    }
clap-reason = { $reason ->
       *[neither] n’est pas multiple de 3 et n’a ni 3, ni 6, ni 9
        [multiple] est multiple de 3
        [both] est multiple de 3 et contient un { $digit }
        [digit] contient un { $digit }
        [digits] a { $digits } chiffres qui sont des 3, 6 ou 9
        [no-digit] n’a ni 3, ni 6, ni 9
        [only-multiple] n’a ni 3, ni 6, ni 9, et les multiples de 3 ne comptent pas
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Règles coréennes
clap-list-title = 👏 { $claps ->
        [one] { $claps } clap
       *[other] { $claps } claps
    } de { $first } à { $last }
clap-list-more = La liste complète est dans le fichier.
clap-list-too-long = La liste est omise, car elle aurait plus de { $limit } entrées.
clap-list-too-large = La liste est omise, car son fichier dépasserait { $size } Mio. Jusqu’à { $limit } entrées, elle tient toujours.

## /fascinating

fascinating-yes = ✅ { $number } est fascinant
fascinating-no = ❌ { $number } n’est pas fascinant
fascinating-yes-wider = ✅ { $number } est fascinant selon la règle élargie
fascinating-no-wider = ❌ { $number } n’est pas fascinant selon la règle élargie
fascinating-joined = Bout à bout : **{ $digits }**
fascinating-complete = Chaque chiffre de 1 à 9 y figure une seule fois.
fascinating-missing = Il manque : { $digits }
fascinating-repeated = En double : { $digits }
fascinating-zeros = Il y a { $zeros ->
        [one] { $zeros } zéro
       *[other] { $zeros } zéros
    }, et aucun n’est permis.
fascinating-zeros-ignored = Il y a { $zeros ->
        [one] { $zeros } zéro
       *[other] { $zeros } zéros
    }, sans importance ici.
fascinating-wider-rule = La règle classique s’arrête à 999. La règle élargie ignore les zéros.
fascinating-all-title = Il existe { $count } nombres fascinants
fascinating-all-key = Sur chaque ligne, n, 2n et 3n contiennent chaque chiffre de 1 à 9 une seule fois.
fascinating-all-footer = Trouvés en essayant chaque n de 100 à 999
fascinating-range-title = { $count ->
        [0] Aucun nombre fascinant
        [one] { $count } nombre fascinant
       *[other] { $count } nombres fascinants
    } de { $first } à { $last }
fascinating-range-key = Un nombre est fascinant si n, 2n et 3n contiennent chaque chiffre de 1 à 9 une seule fois.

## /stats and /leaderboard

stats-heading = Stats de { $user }
stats-rivalry = { $asker } contre { $user } : { $record }
stats-no-rivalry = { $asker } contre { $user } : aucune partie pour l’instant
stats-in-server = Sur ce serveur
stats-elsewhere = En MP et sur les serveurs sans le bot
stats-empty = Aucune partie pour l’instant. Lances-en une avec `/collatz duel` ou `/clap jouer`.
stats-rating = Cote : { $rating }
stats-best = Record : { $score }
stats-against-bot = Contre le bot { $difficulty ->
       *[easy] facile
        [hard] difficile
    } : { $record }
stats-record = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-record-with-draws = { stats-record }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
stats-daily = {""}**Défi du jour**
stats-streaks = Série : **{ $days }** { $days ->
        [one] jour
       *[other] jours
    } (record : { $best })
stats-daily-history = 30 derniers jours · joués : { $played } · résolus : { $solved }
stats-daily-try = Essai { $number } : { $bar }
stats-puzzles =
    {""}**Problèmes**
    Niveau : gain en { $moves } · Résolus : **{ $solved }**
stats-score = **{ $count }** en { $time }
leaderboard-title = Classement : { $game }
leaderboard-month = Ce mois-ci
leaderboard-daily = Séries de défis
leaderboard-wins = **{ $wins }** { $wins ->
        [one] victoire
       *[other] victoires
    }
leaderboard-days = **{ $days }** { $days ->
        [one] jour
       *[other] jours
    }
leaderboard-last-month = 🏆 Le mois dernier : { $players } · { $wins }
leaderboard-empty = Personne n’est encore classé.
leaderboard-not-ranked = { $user } ne figure pas encore au classement.
leaderboard-join-month = Pour y entrer, bats quelqu’un à `/collatz duel` ou `/clap jouer`.
leaderboard-join-daily = Pour y entrer, résous `/défi_du_jour` sur ce serveur.
leaderboard-join-rating = Pour y entrer, affronte quelqu’un avec `{ $command }`.
leaderboard-join-count = Pour y entrer, joue en solo avec `{ $command }`.
leaderboard-previous = ◀ Précédent
leaderboard-next = Suivant ▶
rating-provisional = Une cote suivie de « ? » repose encore sur peu de parties.
leaderboard-month-limit = Au plus trois victoires par jour contre la même personne comptent.

## /games and /board

games-heading = ### Tes parties
games-none = Tu n’as aucune partie en cours. Lance une partie lente avec `/collatz duel rythme:jour`.
games-your-move = **À toi de jouer**
games-your-move-against = **À toi de jouer** contre { $opponent }
games-challenged = { $host } te défie
games-waiting = En attente de { $invited }
games-open = En attente de participants
games-more = Et { $more } de plus.
board-which = Quel plateau dois-je réafficher ?

## /moderate

moderate-ended = { $games ->
        [0] { $user } n’a ni partie ni invitation sur ce serveur.
        [one] J’ai terminé { $games } partie ou invitation de { $user }, sans résultat.
       *[other] J’ai terminé { $games } parties et invitations de { $user }, sans résultat.
    }
moderate-remove-question = **Retirer { $user } des classements de ce serveur ?** Ses résultats, cotes et records ici seront supprimés. C’est définitif.
moderate-remove-button = Retirer
moderate-removed = { $user } ne figure plus aux classements de ce serveur.
moderate-reset-question = **Vider les classements de ce serveur ?** Tous les résultats, cotes et records d’ici seront supprimés. C’est définitif.
moderate-reset-button = Vider les classements
moderate-reset-done = Les classements de ce serveur sont vidés.
moderate-daily-on = Je publierai le défi du jour dans ce salon. Prochaine publication : { $time }
moderate-daily-off = La publication quotidienne est désactivée sur ce serveur.
moderate-daily-is-off = La publication quotidienne est désactivée. Pour l’activer, utilise `/modérer défi_du_jour publier:true` dans le salon voulu.
moderate-daily-is-on = La publication quotidienne paraît dans { $channel }. Prochaine publication : { $time }
moderate-daily-is-resting = La publication quotidienne dans { $channel } est en pause, car personne ici n’a ouvert le défi depuis une semaine. Elle reprendra dès que quelqu’un utilisera `/défi_du_jour`.
daily-failed-no-access = La dernière publication a échoué : je ne vois pas ce salon. Donne-moi **Voir le salon**.
daily-failed-no-permission = La dernière publication a échoué : je ne peux pas y écrire. Donne-moi **Envoyer des messages** ou, pour un fil, **Envoyer des messages dans les fils**.
daily-failed-locked = La dernière publication a échoué : ce fil est verrouillé. Déverrouille-le, ou active-la dans un autre salon.
daily-failed-automod = La dernière publication a échoué : AutoMod l’a bloquée. Vérifie ses règles, comme la limite de mentions.
daily-failed-other = La dernière publication a échoué : Discord l’a refusée avec le code d’erreur { $code }.
daily-failed-held-up = La dernière publication est en retard, car Discord ne l’accepte pas encore. Je continue d’essayer.
daily-failed-unconfirmed = Discord n’a jamais confirmé la dernière publication, elle manque donc peut-être.
daily-failed-deleted = Je l’ai désactivée parce que son salon a été supprimé.

## /forget

forget-question =
    {""}**Effacer tes données ?** Cela supprime tes résultats, cotes et records sur tous les serveurs, ainsi que tes défis, ton niveau et ta série. Tu abandonnes tes parties en cours, et c’est définitif.
    Pour garder tes données, ignore simplement ce message.
forget-button = Supprimer mes données
forget-done = C’est fait. Tes données sont supprimées, et leurs dernières traces sur le disque seront écrasées d’ici une heure environ. Pendant 30 jours, je ne garde qu’une empreinte de ton identifiant, pour les effacer à nouveau si une sauvegarde est restaurée.

## Matches

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-play-bot = Contre le bot
button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-resign = Abandonner
button-rematch = Revanche
button-try-again = Réessayer
button-moves = Coups
button-undo = Annuler le coup
button-show-me = Montre-moi
button-next-mistake = Erreur suivante
button-learn = 🎓 Apprendre
button-next = Suivant
button-more-puzzles = Autres problèmes
button-play-cards = Jouer une partie
button-harder = Plus dur
button-try-cards = Aux cartes
button-switch-rules = Passer au { $game }
challenge-to-player = { $invited }, { $host } te défie en { $game }.
challenge-to-anyone = { $host } cherche quelqu’un pour un { $game }.
challenge-declined = { $invited } a refusé le défi de { $host }.
challenge-cancelled = { $host } a annulé le { $game }.
challenge-expired = L’invitation de { $host } à un { $game } a expiré.
table-open =
    { $host } anime une table de { $game } et donne le départ avec `{ button-start }`.
    À table ({ $seated } sur { $seats }) : { $players }
table-rematch = { $players }, une revanche ?
table-cancelled = { $host } a annulé la table de { $game }.
table-expired = La table de { $game } de { $host } a expiré.
invitation-superseded = { $host } a commencé une partie, cette invitation n’a donc plus lieu d’être.
ranked = **Classée :** oui
ranked-within-limit = **Classée :** oui, jusqu’à trois parties par jour et par paire
ranked-if-alone = **Classée :** seulement en solo
unranked-luck = **Amicale :** le duel classique tient surtout du hasard
unranked-chosen-start = **Amicale :** le départ a été choisi
unranked-bot = **Amicale :** c’est contre le bot
unranked-outside-server = **Amicale :** le bot n’est pas membre de ce serveur
unranked-daily-limit = **Amicale :** cette paire a joué ses trois parties classées du jour
unranked-relaxed = **Amicale :** une table tranquille ne compte pas pour les records
invitation-expires = ⏱️ Expire { $countdown } · délai : { $time }
time-is-short = ⏰ { $player }, ton temps est presque écoulé.
time-a-move = { $time } par coup
time-a-call = { $time } par tour
time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hour = 1 heure
time-day = 1 jour
begun-you-first = { $players }, c’est parti. Tu commences.
begun = { $players }, c’est parti. { $first } commence.
begun-board = Si le plateau a défilé, `/plateau` le ramène.
board-lost = La partie de { $players } est annulée : son plateau n’a pas pu être mis à jour.
game-interrupted = La partie de { $players } est annulée et ne compte pas : j’étais hors ligne, et tout le monde n’est pas revenu.
ended-by-moderator = La modération a terminé le { $game } de { $players }, sans résultat.
running-score = Score : { $scores }
running-score-draws = { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
new-rating = Cote de { $user } : **{ $rating }** ({ $change })
no-rating-gained = La victoire ne rapporte aucun point, car la partie s’est terminée avant que les deux aient joué.
new-personal-best = ⭐ **Nouveau record personnel !**
new-server-record = 🥇 **Nouveau record du serveur !**
footer-game = Partie { $round }
footer-bot = Bot : { $difficulty ->
       *[easy] facile
        [hard] difficile
    }
footer-ranked = Classée
footer-unranked = Amicale
footer-practice = Entraînement, non compté

## Collatz Chase, in every mode

chase-start = **Départ :** { $start }
chase-random-start = **Départ :** tiré au sort
chase-clock = **Chrono :** { $seconds } secondes par coup
chase-clock-hour = **Chrono :** une heure par coup, avec une mention à ton tour
chase-clock-day = **Chrono :** un jour par coup, avec une mention à ton tour
turn = À { $player } de jouer
replies = { $name } : l’adversaire peut faire { $numbers }
replies-forced = { $name } : l’adversaire doit faire { $number }
replies-forced-twice = { $name } : l’adversaire doit faire { $number }, puis toi { $own }
replies-forced-then-win = { $name } : 🏆 l’adversaire doit faire { $number }, puis tu gagnes
replies-you-win = { $name } : 🏆 tu gagnes
replies-draw = { $name } : 🤝 match nul
replies-win = { $name } : ⚠️ l’adversaire fait 1 et gagne
replies-win-after-last-card = { $name } : ⚠️ tu perds après ta dernière carte
replies-key = Chaque ligne donne un nombre que tu peux faire, et ce que l’adversaire peut en faire.
replies-lesson = Chaque ligne au-dessus des boutons donne un de tes coups et les réponses possibles. ⚠️ signale un coup perdant.
chase-won = 🏆 { $winner } atteint 1 et gagne.
chase-resigned = 🏆 { $winner } gagne : { $loser } a abandonné.
chase-timed-out = 🏆 { $winner } gagne : { $loser } a dépassé son temps.
chase-out-of-lives = 🏆 { $winner } gagne : { $loser } n’a plus de vies.
chase-repetition = 🤝 Match nul entre { $first } et { $second } : la même position est apparue trois fois.
chase-move-limit = 🤝 Match nul entre { $first } et { $second } : { $moves } coups ont été joués.
chase-moves-left = Match nul dans { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
chase-repeated = Cette position est apparue deux fois. À la troisième, c’est match nul.
chase-lesson-end = **La fin :** tu perds si ton temps expire. C’est nul si une position revient une troisième fois, ou après le coup { $moves }.
chase-never-begun = La partie est annulée : { $player } n’a pas joué le premier coup.

## The classic Chase

classic-name = Duel de Collatz
classic-rules = À tour de rôle : un nombre pair est divisé par 2, un impair devient 3n+1. Le premier à obtenir 1 gagne. Une erreur coûte une des trois vies.
classic-question = Quel est le suivant ? La moitié s’il est pair, 3n+1 s’il est impair.
classic-long = C’est une longue partie : elle dure plus de { $moves } coups.
classic-lesson =
    {""}**Un coup :** 27 est impair, donc appuie sur `82`, soit 3×27+1. Celui-ci est pair, donc `41` suit.
    {""}**Le plateau :** ❤️ est une vie, et ✖️ une vie perdue sur un mauvais nombre.
    {""}**La fin :** tu gagnes en jouant 1, et tu perds si tu n’as plus de vie ou de temps.
classic-slips = ❌ { $player } a tenté { $tried } et perd { $lives ->
        [1] une vie
       *[other] { $lives } vies
    }.
classic-record = { $mark } { $slips ->
        [0] Sans faute
        [one] { $slips } erreur
       *[other] { $slips } erreurs
    }
classic-timed-record = { classic-record } · { $time } de réflexion
classic-last-slip = ❌ C’était **{ $answer }**, pas { $tried }.
classic-odd-count = Le départ a décidé : avec un nombre impair de coups ({ $moves }), le premier joueur gagne.
classic-even-count = Le départ a décidé : avec un nombre pair de coups ({ $moves }), le second joueur gagne.
classic-sharper = 🎯 { $player } a mieux calculé.

## The Choice Chase

choice-name = Duel à choix
choice-rules = Choisis 3n−1 ou 3n+1. Le résultat est divisé par 2 jusqu’à être impair. **Le premier à obtenir 1 gagne.**
choice-lesson =
    {""}**Un coup :** depuis 15, `3n−1` donne 44, divisé jusqu’à 22 → 11.
    {""}**Le plateau :** { replies-lesson }
review-turned = La partie a basculé au coup { $number } : avec `{ $played }`, { $player } { $effect ->
       *[drawn] a perdu une position nulle
        [won] a perdu une position gagnante
        [missed] a laissé filer un gain forcé
    }.
review-held = { $player } a gardé un gain forcé du coup { $number }, `{ $played }`, jusqu’à la fin.
review-still-drawn = Rien n’était perdu pour { $player } : avec le meilleur jeu, la partie était nulle.
review-still-won = Rien n’était perdu pour { $player }, qui avait encore un gain forcé.
review-always-level = Personne n’a fait d’erreur : la partie est restée égale de bout en bout.
review-lost-from-start = { $winner } pouvait forcer le gain dès le départ, à { $from }.
moves-key = { $loses } perd · { $draws } change un gain en nulle
moves-better = ✅ **Meilleurs coups**
moves-played = {""}**La partie**
moves-in-file = La partie est longue, ses coups sont donc dans le fichier.
exercise-win = {""}**Force le gain en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.**
exercise-hold = {""}**Trouve un coup qui tient la nulle.**
exercise-kept = ✅ `{ $played }` garde le gain : **encore { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.**
exercise-was-quicker = Il y avait plus rapide.
exercise-slower = ↩️ `{ $played }` gagne aussi, mais il y a plus rapide.
exercise-won = 🏆 **Tu as forcé le gain !**
exercise-held = 🏆 **`{ $played }` tient la nulle !**
exercise-win-shown = 💡 Voilà comment forcer le gain.
exercise-hold-shown = 💡 `{ $played }` est un coup qui tient la nulle.
exercise-lost = ❌ `{ $played }` perd : je gagne maintenant en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
exercise-drawn = ❌ `{ $played }` laisse filer le gain : la partie est maintenant nulle.
exercise-unproved = ❔ Je ne peux pas calculer qui gagne après `{ $played }`. Un autre coup gagne à coup sûr.
practice-footer =
    Erreur { $index } sur { $count } : { $source }
    { footer-practice }
practice-move = coup { $number }, de { $player }
practice-forfeit = le gain que { $player } n’a pas joué
lesson-title = 🎓 **Leçon { $number } sur { $count }.**
lesson-make-one = Joue une carte sur le nombre n, et le résultat est divisé par 2 jusqu’à être impair : sur 9, `3n+1` donne 28 → 14 → 7. **Qui obtient 1 gagne.**
lesson-read-replies = Ton adversaire, 🟧, joue sur le nombre que tu fais, alors lis d’abord les lignes au-dessus des boutons : ⚠️ signifie que tu perdrais.
lesson-count-cards = Les cartes jouées sont barrées, et reviennent quand tu as joué les quatre. Il t’en reste deux : garde celle qui fait 1 sur chacune des réponses.
lessons-done = Une dernière carte est jouée pour toi, et une partie que personne ne peut finir est nulle. Tu sais jouer au Duel de cartes !
puzzle-level-up = ⭐ **Niveau supérieur !** Place au gain en { $moves } coups.
puzzle-footer = Problèmes résolus : { $solved }

## The Cards Chase

cards-name = Duel de cartes
cards-rules = Joue l’une de tes quatre cartes, et le résultat est divisé par 2 jusqu’à être impair. Tu ne reprends tes cartes qu’après avoir joué les quatre. **Le premier à obtenir 1 gagne.**
cards-lesson =
    {""}**Un coup :** depuis 49, `3n+5` donne 152, divisé jusqu’à 76 → 38 → 19.
    {""}**Le plateau :** ~~3n+5~~ est déjà jouée. Ta dernière carte est jouée d’office. { replies-lesson }
cards-old-rules = Joue 3n+1 ou dépense une carte. Le résultat est divisé par 2 jusqu’à être impair. **Le premier à obtenir 1 gagne.**
cards-forced = { $working } (dernière carte)
cards-unfair = Aucune donne équitable ne part de { $start }, celle-ci peut donc être inégale.

## The daily puzzle

daily-title = Défi du jour n° { $number }
daily-try = Essai { $number } sur { $tries }.
daily-rules = **Dans un problème :** Ma défense est parfaite, et seuls tes coups sont comptés. Dans le défi du jour, laisser filer le gain met fin à l’essai.
daily-too-late = ⌛ Le jour de ce défi est passé, il n’y a donc plus d’essai.
daily-tries-left = Il te reste { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }.
daily-no-tries-left = C’était ton dernier essai.
daily-solved = 🏆 **Résolu** à l’essai { $number } sur { $tries } !
daily-streak = 🔥 Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-next = Le prochain défi arrive { $countdown }.
daily-is-out = Le défi d’aujourd’hui est là.
daily-solvers-here = 👥 Réussites du jour sur ce serveur : { $solvers }
daily-share-solved = { $user } a résolu le **défi du jour n° { $puzzle }** à l’essai { $number } sur { $tries }.
daily-share-failed = { $user } n’a pas résolu le **défi du jour n° { $puzzle }**.
daily-share-won = { $squares } gagné en { $moves } coups
daily-share-missed = { $squares } raté au coup { $number }
daily-share-unfinished = { $squares } inachevé
daily-button-retry = Réessayer
daily-button-share = Partager
daily-button-play-through = Le rejouer
daily-button-resume = Finir le n° { $number }
button-daily = Défi du jour
button-yesterdays-solution = Solution d’hier
daily-post-goal = Depuis **{ $start }**, force le gain en { $moves } coups.
daily-post-yesterday = **Le défi d’hier**
daily-post-solvers = 🏆 À l’essai { $number } : { $players }
daily-post-more = Et { $more } de plus.
daily-post-nobody = Personne ne l’a résolu ici.
daily-post-streak = 🔥 Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = 3-6-9 coréen
clap-classic-rule = Tape dans les mains sur les multiples de 3 et les nombres qui ont un 3, un 6 ou un 9.
clap-korean-rule = Tape une fois pour chaque 3, 6 ou 9 du nombre. Les multiples de 3 ne comptent pas.
clap-rules =
    On compte à partir de 1, à tour de rôle. { $rule } Garde le compte en tête : une erreur ou un retard t’élimine.
clap-lesson =
    {""}**Un coup :** de 10 à 16, cela donne { $count }
    {""}**Le plateau :** il montre les dernières annonces, et le point d’interrogation est la tienne. Le nombre attendu n’est jamais affiché.

    La dernière personne en lice gagne. En solo, tu vises ton record.
clap-classic-terms = **Règles :** classiques, avec les multiples de 3
clap-korean-terms = **Règles :** coréennes, un clap par 3, 6 ou 9
clap-clock = **Chrono :** 15 secondes par tour, puis de moins en moins, jusqu’à 8
clap-relaxed-clock = **Chrono :** 60 secondes par tour, dans un ordre fixe
clap-button = { $claps ->
        [0] Le dire
        [1] Clap
       *[2] Clap-clap
    }
clap-turn = { $player }, **à toi**
clap-first-call = Commence à compter
clap-miss = raté
clap-still-in = Encore en lice : { $players }
clap-resigned = 🏳️ { $player } a abandonné.
clap-too-late = ⌛ { $player } sort à { $number } : trop tard.
clap-wrong-call = ❌ { $player } sort à { $number } : { $call ->
       *[said] pas de clap
        [clapped] un clap
        [once] un seul clap
        [twice] deux claps
    }, or le nombre { clap-reason }.
clap-solo-goal = 🏆 { $player } gagne : jusqu’à { $goal } en { $time }.
clap-solo-nothing = { $player } sort dès le premier tour.
clap-solo-count = { $player } a compté jusqu’à **{ $count }** en { $time }.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] gagne
       *[other] gagnent
    } en atteignant { $goal }.
clap-won-last = 🏆 { $players } gagne : il ne reste personne d’autre.
clap-void = La partie est annulée : personne n’a joué.
clap-nothing-counted = Rien n’a été compté.
clap-stopped-at = On s’est arrêté à **{ $number }**.

## Refusals: any request

apology = Désolé, quelque chose a échoué de mon côté. Réessaie.
try-example = Essaie `{ $example }`
try-the-bot = Pour jouer contre moi, essaie `{ $example }`
unknown-command = Je ne connais pas la commande { $name }. `/aide` les donne toutes.
unknown-button = Je ne connais pas ce bouton. `/plateau` réaffiche ta partie.
option-missing = Il manque `{ $option }`.
option-not-a-choice = `{ $option }` doit valoir { $choices }.
option-choice-separator = {" ou "}
option-out-of-range = `{ $option }` doit être entre { $min } et { $max }.
too-fast = C’est trop rapide pour moi. Attends quelques secondes et réessaie.
busy-with-yours = Je suis encore sur ton dernier gros calcul. Redemande une fois la réponse arrivée.
busy-with-others = Je suis pris par d’autres gros calculs. Réessaie dans quelques secondes.
restarting = Je redémarre et n’ai pas pu finir. Redemande dans une minute.
download-failed = Je n’ai pas pu télécharger ce fichier. Envoie-le de nouveau.
file-refused = ⚠️ Discord ne me laisse pas joindre le fichier ici, il manque donc à cette réponse.

## Refusals: numbers

number-empty = { $input } est vide.
number-too-long = { $input } est trop long : la limite est de { $limit } caractères.
number-letters = { $input } contient des lettres. Écris le nombre en chiffres.
number-symbol = { $input } contient { $symbol }. Seuls les chiffres, `+ - * / ^ !` et les parenthèses sont admis.
number-several = { $input } contient plusieurs nombres. N’en donne qu’un.
number-ambiguous-point = { $input } est ambigu : le point peut séparer les décimales ou les milliers. Écris un entier sans point.
number-ambiguous-comma = { $input } est ambigu : la virgule peut séparer les décimales ou les milliers. Écris un entier sans virgule.
number-ambiguous-groups = { $input } peut être un nombre, { $joined }, ou plusieurs : { $split }. Pour un seul nombre, n’écris que ses chiffres.
number-grouping = Les chiffres de { $input } sont mal groupés. Groupe-les par trois, ou pas du tout.
number-date = { $input } ressemble à une date. Si c’est un calcul, mets des espaces autour des signes.
number-missing-sign = { $input } est ambigu : après `/` ou `^`, il faut un signe devant la parenthèse, comme `*`.
number-incomplete = Il manque un nombre ou un opérateur dans { $input }.
number-unbalanced = { $input } a une parenthèse orpheline.
number-too-deep = { $input } est trop imbriqué : la limite est de { $limit } niveaux de parenthèses et de puissances.
number-too-much-work = { $input } a trop de termes énormes. Limite de chiffres pour tout le calcul : { $limit }.
number-too-large = { $input } est trop grand : ici, la limite est { $limit }.
number-too-many-digits = { $input } est trop grand : ici, le nombre de chiffres est limité à { $limit }.
number-fraction = { $input } contient une fraction. Seuls les entiers sont admis.
number-remainder = { $input } contient une division avec un reste. Seuls les entiers sont admis.
number-division-by-zero = { $input } divise par zéro.
number-negative-factorial = { $input } contient la factorielle d’un nombre négatif.
number-zero-to-zero = { $input } contient 0^0, qui n’a pas de valeur convenue.
number-zero = { $input } vaut zéro. Les nombres commencent à 1.
number-negative = { $input } est négatif. Les nombres commencent à 1.

## Refusals: batches

batch-no-input = Donne-moi des `nombres` ou un `fichier`.
batch-two-inputs = Donne-moi des `nombres` ou un `fichier`, pas les deux.
batch-too-large = Le fichier est trop gros : la limite est de { $limit } Mio.
batch-workbook = Le fichier est un classeur ou un autre fichier compressé, pas du texte. Enregistre la feuille en CSV.
batch-not-utf8 = Une partie du texte du fichier est illisible. Enregistre-le en UTF-8.
batch-too-many = Il y a trop de départs : la limite est { $limit }.
batch-empty-file = Le fichier ne contient aucun nombre.
batch-empty-list = La liste ne contient aucun nombre. Essaie `6 7 27`.
batch-wrong-count = Le total à la ligne { $line } est { $count }, mais le fichier contient ensuite { $found ->
        [one] { $found } départ
       *[other] { $found } départs
    }. Pour une liste sans total, ajoute `{ $switch }`.
batch-wrong-typed-count = Le total est { $count }, mais la liste qui suit en compte { $found }. Si le premier nombre est un départ, utilise `{ $switch }`.
batch-count-or-start = Le nombre à la ligne { $line } peut être un départ ou le total des autres. Si c’est un départ, ajoute `{ $switch }`. Si c’est le total, supprime l’en-tête.
batch-number-or-row = { $input } peut être un nombre, { $joined }, ou une ligne de tableau, { $split }. Un tableau demande l’option `{ $switch }`.
batch-which-column = Quelle colonne du tableau contient les départs ?
batch-no-such-column = Il n’y a pas de colonne { $column }. Le fichier en a { $columns }.
batch-choose-column = Indique son numéro dans l’option `{ $switch }`.
batch-rounded = { $input } a peut-être été arrondi, comme un tableur arrondit un long nombre. Donne tous ses chiffres.
batch-empty-cell = il manque le départ.
batch-unreadable = je ne sais pas quel est le départ dans { $input }.
batch-simplest-file =
    Le fichier le plus simple a cet en-tête, puis un départ par ligne :
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } est ambigu : ce peut être un intervalle, une date ou un calcul.
batch-at-line = Ligne { $line } : { $problem }
batch-at-entry = Entrée { $entry } : { $problem }

## Refusals: other commands

count-backwards = Je ne peux pas compter de { $first } à { $last } : `début` dépasse `n`.
fascinating-too-small = { $number } est inférieur à 100, donc n, 2n et 3n ont trop peu de chiffres pour aller de 1 à 9.
fascinating-range-too-long = Cet intervalle est trop long : sa taille est limitée à { $limit }.
puzzle-not-stored = Ce défi n’est plus conservé. `/défi_du_jour` ouvre celui d’aujourd’hui.
not-moderator = Il faut la permission Gérer le serveur, sur un serveur qui a Hailstone.
moderate-bot = Les bots n’ont ni parties ni classement. Indique une personne.
daily-post-without-bot = Ce serveur n’a que mes commandes, je ne peux donc pas y publier. Invite-moi d’abord en tant que bot.
daily-post-private-thread = Je ne peux pas publier de moi-même dans un fil privé. Utilise cette commande dans un salon ou un fil public.
daily-post-locked-thread = Je ne peux pas publier dans un fil verrouillé. Déverrouille-le, ou utilise cette commande dans un autre salon.
daily-post-hour-alone = Pour régler l’heure, active aussi la publication.
daily-post-forbidden = Pour publier ici, il me manque la permission **{ $permission ->
       *[view] Voir le salon
        [send] Envoyer des messages
        [threads] Envoyer des messages dans les fils
    }**.
range-too-long = Cet intervalle est trop long à parcourir, et les records publiés n’y répondent pas. Jusqu’à ce nombre de départs, tout intervalle convient : { $starts }.
range-and-from = Un intervalle a déjà ses deux bornes. Retire `début`.
check-is-range = On dirait un intervalle, et `/collatz vérifier` ne prend qu’un nombre.
check-too-many = Je compare au plus { $limit } départs. Un lot en prend davantage.
clap-check-is-range = On dirait un intervalle, et `/clap vérifier` ne prend qu’un nombre.
path-too-long = La suite complète ferait un fichier de plus de { $limit } Mio. Enlève `complet` pour ses étapes, son sommet et son graphique.
stats-of-bot = Les bots n’ont pas de stats. `/stats` montre les tiennes, avec tes parties contre moi.
leaderboard-outside-server = Les classements sont propres aux serveurs qui ont Hailstone. `/stats` marche ici.
clock-and-pace = `chrono` sert aux parties en direct : enlève-le, ou enlève `rythme`.
start-is-one = Une partie depuis 1 est finie avant de commencer.
start-not-odd = En mode { $mode }, le départ est un nombre impair de { $min } à { $max }.
opponent-is-bot = Les autres bots ne peuvent pas jouer.
opponent-is-self = Tu ne peux pas te défier toi-même.
opponent-and-difficulty = `difficulté` sert aux parties contre moi : enlève cette option, ou `adversaire`.
opponent-cannot-see = Ton adversaire ne voit pas ce salon, et ne pourrait pas accepter.
opponent-not-in-server = Ton adversaire n’est pas sur ce serveur, et ne pourrait pas accepter.
challenge-in-bot-dm = Personne d’autre ne voit ce MP, donc personne ne pourrait accepter un défi ici.
challenge-unseen = Ce serveur ne montre mes réponses qu’à toi, donc personne ne pourrait accepter un défi ici.
board-unseen = Ce serveur ne montre mes réponses qu’à toi, donc je ne peux pas afficher de plateau commun.
no-game-here = Tu n’as pas de partie dans ce salon. Lances-en une avec `/collatz duel` ou `/clap jouer`.

## Refusals: matches

already-inviting = Tu as déjà une invitation ouverte dans ce salon. `/plateau` l’affiche, et tu peux l’y retirer.
already-playing = Tu joues déjà dans ce salon. Finis ou abandonne d’abord ; `/plateau` affiche la partie.
other-is-playing = { $player } joue une autre partie dans ce salon. Réessaie quand elle sera finie.
start-during-ranked = Tu as un Duel à choix classé en cours, et une partie au départ choisi pourrait en révéler le meilleur coup. Finis-le d’abord, ou enlève `départ`.
practice-during-ranked = Tu as un Duel à choix classé en cours, et cette analyse pourrait en révéler le meilleur coup. Finis-le d’abord.
no-turning-point = Je ne connais aucune erreur des joueurs dans cette partie, il n’y a donc rien à réessayer.
other-is-ranked = { $player } a un Duel à choix classé en cours, et ne peut pas jouer avec un départ choisi avant sa fin.
too-many-slow-games = Tu as déjà { $limit } parties lentes et invitations. `/parties` en donne la liste.
other-has-too-many-slow-games = { $player } a déjà { $limit } parties lentes et invitations.
slow-game-with-opponent = Tu as déjà une partie lente ou une invitation avec cette personne dans ce salon. `/parties` y mène.
not-stored = Cette partie n’est plus conservée. Lances-en une autre depuis `/aide`.
was-moderated = Cette partie a été terminée par la modération.
was-declined = Ce défi a été refusé.
was-cancelled = Cette partie a été annulée.
was-superseded = Cette invitation a pris fin quand une autre partie a commencé.
has-expired = Cette invitation a expiré. Lance une autre partie depuis `/aide`.
was-called-off = Cette partie a été interrompue, car son plateau n’a pas pu être mis à jour.
was-interrupted = Cette partie a été annulée, car j’étais hors ligne. Elle ne compte pas.
game-restored = J’ai été restauré depuis une sauvegarde, et cette partie est revenue à une position antérieure. Ce clic n’a pas compté : regarde le plateau et continue.
result-not-stored = Cette partie est terminée, mais son résultat a été perdu lors de la restauration d’une sauvegarde. Lances-en une autre : voir `/aide`.
only-host-cancels = Il n’y a que { $host } qui puisse annuler ce défi.
only-host-plays-bot = Ce bouton est pour { $host }. Appuie sur `{ $button }` pour l’affronter.
own-challenge = C’est ton propre défi. `{ $button }` le retire.
challenge-for-other = Ce défi s’adresse à { $invited }.
already-seated = Tu es déjà à cette table.
table-full = Cette table est complète : elle a { $seats } places.
not-seated = Tu n’es pas à cette table.
only-host-starts = C’est à { $host }, qui anime la table, de lancer la partie.
only-host-switches = C’est à { $host }, qui anime la table, de changer les règles.
only-challenger-switches = C’est à { $host } de changer le jeu de ce défi.
terms-changed = Le défi vient de devenir un { $game }. Appuie à nouveau si tu veux y jouer.
already-begun = Cette partie a déjà commencé.
not-playing = Tu ne joues pas dans cette partie. Lance la tienne depuis `/aide`.
confirm-resignation = Pour abandonner, appuie de nouveau sur `{ $button }` dans les 15 secondes. Pour continuer, joue simplement ton coup.
already-out = Tu n’es plus en lice dans cette partie.
board-moved-on = Le plateau avait déjà changé, ce clic n’a donc pas compté.
not-your-turn = Ce n’est pas ton tour : c’est à { $player } de jouer.
illegal-move = Ce coup n’est pas disponible. Choisis-en un autre.
game-over = Cette partie est terminée.
rematch-for-players = La revanche est réservée à ceux qui ont joué. Lance ta partie depuis `/aide`.
rematch-player-gone = Quelqu’un de cette partie a quitté Hailstone, il n’y aura donc pas de revanche.
rematch-already-asked = Tu as déjà demandé une revanche. Elle commence quand tout le monde a appuyé sur `{ $button }`.

## The console

console-guide =
    La console de Hailstone. Rien ici n’atteint Discord ni la base de données du bot.

      /collatz vérifier 27    lance une commande ; /aide les liste, et Tab complète
      /collatz duel bob       défie une autre personne, ou hailstone
      as bob                  change de personne
      a                       appuie sur un bouton, par sa lettre ou son texte
      wait 60                 laisse passer autant de secondes d’un coup
      quit                    quitte
console-private = (visible par { $player } uniquement)
console-saved = Enregistré : { $path }
console-in-seconds = dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
console-in-minutes = dans { $minutes } minutes
console-in-hours = dans { $hours } heures
console-bad-name = { $name } ne peut pas servir de nom. Prends un seul mot, comme `bob`.
console-subcommands = Il y a { $commands }.
console-no-options = `{ $command }` n’a pas d’options.
console-no-such-option = `{ $command }` n’a pas d’option { $option }.
console-option-twice = `{ $option }` est donné deux fois.
console-not-a-number = `{ $option }` doit être un entier.
console-not-a-flag = `{ $option }` doit valoir `true` ou `false`.
console-bad-wait = `wait` prend des secondes, jusqu’à 30 jours. Essaie `wait 60`.
console-no-button = Il n’y a pas de bouton { $label }. Les commandes commencent par une barre oblique, et `aide` explique la console.
console-cannot-read = Impossible de lire { $path }
console-cannot-save = Impossible d’enregistrer la pièce jointe
