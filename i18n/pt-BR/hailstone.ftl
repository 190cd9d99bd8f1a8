### Brazilian Portuguese. Its rules count 0 as [one], but people say "0 vitórias", so plurals select [1].
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } e { $last }
alternatives-last = { $others } ou { $last }
long-number = { $head }…{ $tail } ({ $digits } dígitos)
stopwatch-seconds = { $seconds },{ $tenths } s
stopwatch-minutes = { $minutes }:{ $seconds },{ $tenths }
player-forgotten = [ex-participante]

## The names of commands and options

name-collatz = collatz
name-chase = duelo
name-check = verificar
name-range = intervalo
name-batch = lote
name-daily = desafio_diário
name-puzzle = problema
name-clap = palma
name-play = jogar
name-list = lista
name-fascinating = fascinante
name-games = partidas
name-board = tabuleiro
name-stats = estatísticas
name-leaderboard = ranking
name-moderate = moderar
name-end = encerrar
name-remove = remover
name-reset = zerar
name-forget = esquecer
name-help = ajuda
name-opponent = oponente
name-start = início
name-clock = relógio
name-mode = modo
name-difficulty = dificuldade
name-pace = ritmo
name-full = completo
name-to = até
name-from = de
name-by = por
name-numbers = números
name-file = arquivo
name-no_count = sem_quantidade
name-column = coluna
name-details = detalhes
name-rules = regras
name-user = usuário
name-game = jogo
name-post = publicar
name-hour = hora
name-moves = jogadas

## The options' choices

value-classic = clássico
value-choice = escolha
value-cards = cartas
value-easy = fácil
value-hard = difícil
value-live = ao_vivo
value-hour = hora
value-day = dia
value-korean = coreano
value-brisk = rápido
value-relaxed = tranquilo
value-steps = passos
value-peak = pico
value-month = mês
value-daily = desafio
value-clap-classic = 369-clássico
value-clap-korean = 369-coreano
value-name = nome

## Command descriptions

collatz-description = Dispute uma corrida até o 1, ou veja o caminho de qualquer número
clap-description = Jogue 3-6-9, ou pergunte quais números levam palma
moderate-description = Encerre partidas e arrume o ranking deste servidor
chase-description = Desafie alguém, qualquer pessoa ou o bot para uma corrida até o 1
chase-option-opponent = Quem desafiar. Sem isso, qualquer pessoa pode aceitar
chase-option-start = De 2 a 1 000 000 000. Escolha: ímpar, 3 a 9 999. Cartas: ímpar, 7 a 99. Sem isso, sorteio justo
chase-option-clock = Segundos por jogada (padrão: 60, ou 600 contra o bot)
chase-option-pace = Tempo por jogada: ao_vivo (padrão), hora ou dia. Sem modo, a partida lenta é de cartas
chase-option-mode = clássico (padrão): calcule cada passo. escolha: 3n−1 ou 3n+1. cartas: tática com quatro cartas
chase-option-difficulty = Jogue contra o bot
check-description = Os passos até o 1, o pico e um gráfico, para qualquer número
check-option-n = Um número de até 1 000 000 de dígitos, como 27 ou 2^100000-1. Ou compare até quatro: 27, 31
check-option-full = Todos os termos do caminho, só para você
range-description = O número com o caminho mais longo, ou o pico mais alto, em um intervalo
range-option-to = O último número, como 10^12, ou um intervalo como 500..900. Abaixo de 2^64
range-option-from = A outra ponta (padrão: 1)
range-option-by = passos (padrão): o caminho mais longo. pico: o que sobe mais alto
batch-description = Quem vence o duelo a partir de cada um de vários números
batch-option-numbers = Números abaixo de 2^64, separados por espaços, ou um intervalo como 1..20
batch-option-file = Uma tabela, ou a quantidade e depois um número por linha. Até 100 000 números e 4 MiB
batch-option-no-count = True: o arquivo não começa com a quantidade. False: o primeiro dos números é a quantidade
batch-option-column = O nome ou o número da coluna que tem os números iniciais
batch-option-details = Mostra os passos, o pico e quem vence em cada caso. Uma lista longa vem em CSV
clap-play-description = Abra uma mesa de 3-6-9 para 1 a 10 pessoas
clap-check-description = Bater palma ou falar o número, e por quê
clap-check-option-n = Um número de até 1 000 dígitos
clap-list-description = Conte até um número, com as palmas
clap-list-option-n = O último número ou um intervalo como 30..40, abaixo de 2^64. Acima de 100 000 itens, só o total
clap-list-option-from = O primeiro número (padrão: 1)
clap-option-rules = clássico (padrão): múltiplos de 3 e dígitos 3, 6, 9. coreano: uma palma para cada 3, 6 ou 9
clap-option-pace = rápido (padrão): de 15 a 8 segundos por vez. tranquilo: 60 segundos e ordem fixa
fascinating-description = n, 2n e 3n têm cada dígito de 1 a 9 uma única vez?
fascinating-option-n = Um número de 100 até 50 dígitos, ou um intervalo como 900..5000. Sem isso, os quatro clássicos
daily-description = O desafio de hoje: ache a vitória forçada em três tentativas
puzzle-description = Aprenda a jogar em um minuto e resolva problemas do seu nível
puzzle-option-moves = Suas jogadas até a vitória, de 2 a 7. Seu nível não muda
board-description = Mostre sua partida de novo neste canal
games-description = Suas partidas, de quem é a vez e um link para cada uma
stats-description = Vitórias, derrotas, pontuação, recorde e sequência diária
stats-option-user = De quem, com seu histórico contra essa pessoa (padrão: as suas)
leaderboard-description = O ranking deste servidor e a sua posição
leaderboard-option-game = mês: vitórias. desafio: sequências. escolha e cartas: pontuação. 3-6-9: recorde
moderate-daily-description = Publicar o desafio todo dia neste canal, com quem resolveu o de ontem
moderate-daily-option-post = True liga neste canal, e False desliga. Omita para ver como está
moderate-daily-option-hour = A hora em UTC, de 1 a 23 (padrão: 8)
moderate-end-description = Encerre as partidas de alguém aqui, sem resultado
moderate-end-option-user = De quem são as partidas e os convites a encerrar
moderate-remove-description = Tire alguém do ranking deste servidor
moderate-remove-option-user = Quem remover. Se a pessoa já saiu, cole o ID de usuário dela
moderate-reset-description = Zere o ranking deste servidor
forget-description = Apague tudo o que o Hailstone guarda sobre você
help-description = Comece uma partida, ou leia as regras e os comandos
menu-challenge = Desafiar
menu-check-numbers = Verificar números

## /help

help-home =
    {""}### Hailstone: jogos de números
    🎓 **Aprenda o Duelo de cartas em um minuto:** { $puzzle }
    ⚔️ **Desafie alguém** para uma corrida até o 1: { $chase }, ou **Apps › { menu-challenge }** no menu da pessoa.
    {""}**Desafio diário:** ache a vitória forçada e mantenha sua sequência.
    {""}**3-6-9:** conte com a turma e bata palma no 3, no 6 e no 9.
    Ou pergunte sobre qualquer número: { $check }
help-button-challenge = ⚔️ Desafiar
help-button-table = Mesa de 3-6-9
button-rules = 📖 Regras
help-button-commands = Comandos
help-button-back = Voltar
help-group-play = Jogar
help-group-ask = Perguntar sobre um número
help-group-standings = Classificações e seus dados
help-group-moderate = Para moderadores
help-numbers = Os números podem ser escritos como `1 000 000`, `2k`, `2^100-1`, `100!` ou `0x1B`.
help-rules =
    {""}### Duelo de Collatz
    Cada um joga na sua vez. Vence quem chegar ao 1.
    {""}**Clássico:** número par cai pela metade, e ímpar vira 3n+1.
    {""}**Escolha:** escolha 3n−1 ou 3n+1. O resultado é dividido por 2 até ficar ímpar.
    {""}**Cartas:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Conte, mas bata palma nos múltiplos de 3 e nos números com 3, 6 ou 9. Nas regras coreanas, é uma palma para cada um desses dígitos, e os múltiplos não contam.
    {""}### Números fascinantes
    n, 2n e 3n, lado a lado, têm cada dígito de 1 a 9 uma única vez.

## /collatz check and its chart

check-title = { $start } chega ao 1 em { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }
check-title-long = Chega ao 1 em { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }
check-start = **Início:** { $start }
check-peak = **Pico:** { $peak }, no passo { $step }
check-terms = { $terms } termos, com o inicial
check-winner-first = **Vence o duelo:** Alice (começa)
check-winner-second = **Vence o duelo:** Bob (segundo)
check-no-winner = Já está em 1, então o duelo não tem jogadas nem vencedor.
check-record-steps = 🏅 Nenhum número menor dá tantos passos.
check-record-peak = 🏅 Nenhum número menor sobe tão alto.
check-record-both = 🏅 Nenhum número menor dá tantos passos nem sobe tão alto.
check-in-brief =
    { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }, pico { $peak }
comparison-title = Os caminhos se encontram em { $number }
details-button = Detalhes
details-title = Como { $start } chega ao 1
details-steps =
    {""}**Passos ímpares (3n+1):** { $odd }
    {""}**Passos pares (n÷2):** { $even }
details-below-start = **Primeira vez abaixo do inicial:** { $number }, no passo { $step }
details-first-steps = **Os primeiros passos**
collatz-conjecture = A conjectura de Collatz diz que todo número chega ao 1 se os pares forem divididos por 2 e os ímpares virarem 3n+1. Ninguém a provou, e ninguém achou uma exceção.
range-title = { $start } tem o caminho mais longo de { $first } a { $last }
range-title-peak = { $start } tem o pico mais alto de { $first } a { $last }
range-steps = **Passos:** { $steps }
range-credit-steps = Dos recordes publicados: OEIS A006877 (Roosendaal)
range-credit-peak = Dos recordes publicados: OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 palma
posted-no-clap = sem palma
posted-fascinating = ✅ fascinante
posted-not-fascinating = não fascinante
posted-first-only = São os primeiros { $shown } números da mensagem.
posted-too-large = { $input } é grande demais para esta lista, que aceita até { $limit } dígitos.
posted-no-numbers = Não achei nenhum número inteiro sem ambiguidade no texto dessa mensagem. Horas e datas não contam.
path-button = Caminho completo
path-title = **O caminho de { $start }** tem { $terms ->
        [1] { $terms } termo
       *[other] { $terms } termos
    }.
chart-path-alt = Gráfico de linha do caminho de { $start } a 1 em { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }. O pico é { $peak }, no passo { $step }.
chart-comparison-alt = Gráfico de linhas dos caminhos de { $starts }, marcados, nessa ordem, com círculos, quadrados, triângulos e estrelas. O maior pico é { $peak }.
chart-game-alt = Gráfico de linha da partida de { $start } a { $end } em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }, com pico em { $peak }. As jogadas de quem começa são círculos azuis, e as do outro lado, quadrados laranja.

## /collatz batch

batch-title = { $starts ->
        [1] { $starts } número
       *[other] { $starts } números
    }: Alice vence { $alice } e Bob, { $bob }
first-of-many = Estes são os primeiros { $shown }. O arquivo tem todos.
batch-footer = Cada linha mostra o início, quem vence e o total de jogadas. Alice começa.
batch-details-footer = Alice começa, então vence quando o número de passos é ímpar.
batch-heading-start = início
batch-heading-steps = passos
batch-heading-peak = pico
batch-heading-winner = vence
batch-skipped = Linhas ignoradas: { $lines }
batch-could-be-count = O primeiro número também é a quantidade dos demais. Se não for um número inicial, adicione `{ $switch }`.

## /clap check and /clap list

clap-word = palma
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Fale o número
        [1] 👏 Palma
        [2] 👏👏 Duas palmas
       *[other] 👏 { $claps } palmas
    }
clap-reason = { $reason ->
       *[neither] não é múltiplo de 3 nem tem 3, 6 ou 9
        [multiple] é múltiplo de 3
        [both] é múltiplo de 3 e tem um { $digit }
        [digit] tem um { $digit }
        [digits] tem { $digits } dígitos que são 3, 6 ou 9
        [no-digit] não tem 3, 6 nem 9
        [only-multiple] não tem 3, 6 nem 9, e múltiplos de 3 não contam
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Regras coreanas
clap-list-title = 👏 { $claps ->
        [1] { $claps } palma
       *[other] { $claps } palmas
    } de { $first } a { $last }
clap-list-more = A contagem completa está no arquivo.
clap-list-too-long = A lista foi omitida, pois teria mais de { $limit } itens.
clap-list-too-large = A lista foi omitida, pois o arquivo passaria de { $size } MiB. Até { $limit } itens sempre cabem.

## /fascinating

fascinating-yes = ✅ { $number } é fascinante
fascinating-no = ❌ { $number } não é fascinante
fascinating-yes-wider = ✅ { $number } é fascinante pela regra ampliada
fascinating-no-wider = ❌ { $number } não é fascinante pela regra ampliada
fascinating-joined = Lado a lado: **{ $digits }**
fascinating-complete = Cada dígito de 1 a 9 aparece uma única vez.
fascinating-missing = Falta: { $digits }
fascinating-repeated = Repete: { $digits }
fascinating-zeros = Tem { $zeros ->
        [1] { $zeros } zero
       *[other] { $zeros } zeros
    }, e não pode ter nenhum.
fascinating-zeros-ignored = Tem { $zeros ->
        [1] { $zeros } zero
       *[other] { $zeros } zeros
    }, o que aqui não importa.
fascinating-wider-rule = A regra clássica vai até 999. A ampliada ignora os zeros.
fascinating-all-title = Existem { $count } números fascinantes
fascinating-all-key = Em cada linha, n, 2n e 3n têm cada dígito de 1 a 9 uma única vez.
fascinating-all-footer = Achados testando cada n de 100 a 999
fascinating-range-title = { $count ->
        [0] Nenhum número fascinante
        [one] { $count } número fascinante
       *[other] { $count } números fascinantes
    } de { $first } a { $last }
fascinating-range-key = Um número é fascinante se n, 2n e 3n têm cada dígito de 1 a 9 uma única vez.

## /stats and /leaderboard

stats-heading = Estatísticas de { $user }
stats-rivalry = { $asker } contra { $user }: { $record }
stats-no-rivalry = { $asker } contra { $user }: nenhuma partida ainda
stats-in-server = Neste servidor
stats-elsewhere = Em DMs e servidores sem o bot
stats-empty = Nenhuma partida ainda. Comece uma com `/collatz duelo` ou `/palma jogar`.
stats-rating = Pontuação: { $rating }
stats-best = Recorde: { $score }
stats-against-bot = Contra o bot { $difficulty ->
       *[easy] fácil
        [hard] difícil
    }: { $record }
stats-record = { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [1] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-record-with-draws = { stats-record }, { $draws ->
        [1] { $draws } empate
       *[other] { $draws } empates
    }
stats-daily = {""}**Desafio diário**
stats-streaks = Sequência: **{ $days }** { $days ->
        [1] dia
       *[other] dias
    } (recorde: { $best })
stats-daily-history = Últimos 30 dias · jogados: { $played } · resolvidos: { $solved }
stats-daily-try = Tentativa { $number }: { $bar }
stats-puzzles =
    {""}**Problemas**
    Nível: vitória em { $moves } · Resolvidos: **{ $solved }**
stats-score = **{ $count }** em { $time }
leaderboard-title = Ranking: { $game }
leaderboard-month = Este mês
leaderboard-daily = Sequências
leaderboard-wins = **{ $wins }** { $wins ->
        [1] vitória
       *[other] vitórias
    }
leaderboard-days = **{ $days }** { $days ->
        [1] dia
       *[other] dias
    }
leaderboard-last-month = 🏆 Mês passado: { $players } · { $wins }
leaderboard-empty = Ainda não há ninguém no ranking.
leaderboard-not-ranked = { $user } ainda não está no ranking.
leaderboard-join-month = Para entrar, vença alguém em `/collatz duelo` ou `/palma jogar`.
leaderboard-join-daily = Para entrar, resolva o `/desafio_diário` neste servidor.
leaderboard-join-rating = Para entrar, jogue contra alguém com `{ $command }`.
leaderboard-join-count = Para entrar, jogue solo com `{ $command }`.
leaderboard-previous = ◀ Anterior
leaderboard-next = Próxima ▶
rating-provisional = Uma pontuação com ? ainda se baseia em poucas partidas.
leaderboard-month-limit = Contam até três vitórias por dia sobre a mesma pessoa.

## /games and /board

games-heading = ### Suas partidas
games-none = Você não tem partidas em andamento. Comece uma lenta com `/collatz duelo ritmo:dia`.
games-your-move = **Sua vez**
games-your-move-against = **Sua vez** contra { $opponent }
games-challenged = { $host } desafia você
games-waiting = Esperando { $invited }
games-open = Esperando participantes
games-more = E mais { $more }.
board-which = Qual tabuleiro eu mostro de novo?

## /moderate

moderate-ended = { $games ->
        [0] { $user } não tem partidas nem convites neste servidor.
        [one] Encerrei { $games } partida ou convite de { $user }, sem resultado.
       *[other] Encerrei { $games } partidas e convites de { $user }, sem resultado.
    }
moderate-remove-question = **Tirar { $user } do ranking deste servidor?** Os resultados, as pontuações e os recordes dessa pessoa aqui serão apagados. Não dá para desfazer.
moderate-remove-button = Remover
moderate-removed = { $user } saiu do ranking deste servidor.
moderate-reset-question = **Zerar o ranking deste servidor?** Todos os resultados, pontuações e recordes daqui serão apagados. Não dá para desfazer.
moderate-reset-button = Zerar o ranking
moderate-reset-done = O ranking deste servidor foi zerado.
moderate-daily-on = Vou publicar o desafio diário neste canal. Próxima publicação: { $time }
moderate-daily-off = A publicação diária está desligada neste servidor.
moderate-daily-is-off = A publicação diária está desligada. Para ligá-la, use `/moderar desafio_diário publicar:true` no canal desejado.
moderate-daily-is-on = A publicação diária sai em { $channel }. Próxima publicação: { $time }
moderate-daily-is-resting = A publicação diária em { $channel } está em pausa, pois ninguém daqui abre o desafio há uma semana. Ela volta quando alguém usar `/desafio_diário`.
daily-failed-no-access = A última publicação falhou: não consigo ver esse canal. Dê-me **Ver canal** nele.
daily-failed-no-permission = A última publicação falhou: não posso escrever lá. Dê-me **Enviar mensagens** ou, para um tópico, **Enviar mensagens em tópicos**.
daily-failed-locked = A última publicação falhou: esse tópico está trancado. Destranque-o ou ligue a publicação em outro canal.
daily-failed-automod = A última publicação falhou: o AutoMod a bloqueou. Confira as regras dele, como o limite de menções.
daily-failed-other = A última publicação falhou: o Discord a recusou com o código de erro { $code }.
daily-failed-held-up = A última publicação está atrasada, pois o Discord ainda não a aceitou. Continuo tentando.
daily-failed-unconfirmed = O Discord nunca confirmou a última publicação, então ela pode estar faltando.
daily-failed-deleted = Eu a desliguei porque o canal dela foi excluído.

## /forget

forget-question =
    {""}**Apagar seus dados?** Isso apaga seus resultados, pontuações e recordes em todos os servidores, além dos desafios, do nível e da sequência. Você desiste das partidas em andamento, e não dá para desfazer.
    Para manter seus dados, é só ignorar esta mensagem.
forget-button = Apagar meus dados
forget-done = Pronto. Seus dados foram apagados, e em cerca de uma hora os últimos vestígios no disco são sobrescritos. Por 30 dias guardo só um hash do seu id, para apagar seus dados de novo se um backup for restaurado.

## Matches

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-play-bot = Contra o bot
button-join = Entrar
button-leave = Sair
button-start = Começar
button-resign = Desistir
button-rematch = Revanche
button-try-again = Repetir
button-moves = Jogadas
button-undo = Desfazer
button-show-me = Mostre-me
button-next-mistake = Próximo erro
button-learn = 🎓 Aprender
button-next = Próximo
button-more-puzzles = Mais problemas
button-play-cards = Jogar uma partida
button-harder = Mais difícil
button-try-cards = Com cartas
button-switch-rules = Mudar para { $game }
challenge-to-player = { $invited }, { $host } desafia você para um { $game }.
challenge-to-anyone = { $host } procura alguém para um { $game }.
challenge-declined = { $invited } recusou o desafio de { $host }.
challenge-cancelled = { $host } cancelou o { $game }.
challenge-expired = O convite de { $host } para um { $game } expirou.
table-open =
    { $host } comanda uma mesa de { $game } e dá a largada com `{ button-start }`.
    Na mesa ({ $seated } de { $seats }): { $players }
table-rematch = { $players }, que tal uma revanche?
table-cancelled = { $host } cancelou a mesa de { $game }.
table-expired = A mesa de { $game } de { $host } expirou.
invitation-superseded = { $host } já começou uma partida, então este convite não é mais necessário.
ranked = **Ranqueada:** sim
ranked-within-limit = **Ranqueada:** sim, até três partidas por dia para cada dupla
ranked-if-alone = **Ranqueada:** só no jogo solo
unranked-luck = **Casual:** o duelo clássico é quase só sorte
unranked-chosen-start = **Casual:** o início foi escolhido
unranked-bot = **Casual:** é contra o bot
unranked-outside-server = **Casual:** o bot não é membro deste servidor
unranked-daily-limit = **Casual:** esta dupla já jogou as três ranqueadas do dia
unranked-relaxed = **Casual:** mesa tranquila não vale recorde
invitation-expires = ⏱️ Expira { $countdown } · prazo: { $time }
time-is-short = ⏰ { $player }, seu tempo está acabando.
time-a-move = { $time } por jogada
time-a-call = { $time } por vez
time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hour = 1 hora
time-day = 1 dia
begun-you-first = { $players }, a partida começou. Você joga primeiro.
begun = { $players }, a partida começou. { $first } joga primeiro.
begun-board = Se o tabuleiro sumir na conversa, `/tabuleiro` o traz de volta.
board-lost = A partida de { $players } foi anulada: não deu para atualizar o tabuleiro.
game-interrupted = A partida de { $players } foi anulada e não conta: fiquei fora do ar e nem todos voltaram.
ended-by-moderator = A moderação encerrou o { $game } de { $players }, sem resultado.
running-score = Placar: { $scores }
running-score-draws = { $draws ->
        [1] { $draws } empate
       *[other] { $draws } empates
    }
new-rating = { $user } agora tem **{ $rating }** pontos ({ $change })
no-rating-gained = A vitória não rende pontos, pois a partida acabou antes de os dois jogarem.
new-personal-best = ⭐ **Novo recorde pessoal!**
new-server-record = 🥇 **Novo recorde do servidor!**
footer-game = Partida { $round }
footer-bot = Bot: { $difficulty ->
       *[easy] fácil
        [hard] difícil
    }
footer-ranked = Ranqueada
footer-unranked = Casual
footer-practice = Treino, não conta

## Collatz Chase, in every mode

chase-start = **Início:** { $start }
chase-random-start = **Início:** sorteado
chase-clock = **Relógio:** { $seconds } segundos por jogada
chase-clock-hour = **Relógio:** uma hora por jogada, com aviso na sua vez
chase-clock-day = **Relógio:** um dia por jogada, com aviso na sua vez
turn = Vez de { $player }
replies = { $name }: o rival faz { $numbers }
replies-forced = { $name }: o rival só tem { $number }
replies-forced-twice = { $name }: o rival só tem { $number }, e depois você só tem { $own }
replies-forced-then-win = { $name }: 🏆 o rival só tem { $number }, e depois você vence
replies-you-win = { $name }: 🏆 você vence
replies-draw = { $name }: 🤝 dá empate
replies-win = { $name }: ⚠️ o rival faz 1 e vence
replies-win-after-last-card = { $name }: ⚠️ você perde após a última carta
replies-key = Cada linha é um número que você pode fazer, e o que o rival pode fazer com ele.
replies-lesson = Cada linha acima dos botões é uma jogada sua, com os números que o rival pode fazer depois. ⚠️ indica uma jogada que perde.
chase-won = 🏆 { $winner } chega ao 1 e vence.
chase-resigned = 🏆 { $winner } vence: { $loser } desistiu.
chase-timed-out = 🏆 { $winner } vence: o tempo de { $loser } acabou.
chase-out-of-lives = 🏆 { $winner } vence: { $loser } ficou sem vidas.
chase-repetition = 🤝 { $first } e { $second } empatam: a mesma posição apareceu pela terceira vez.
chase-move-limit = 🤝 { $first } e { $second } empatam: foram { $moves } jogadas.
chase-moves-left = Dá empate em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.
chase-repeated = Esta posição já apareceu duas vezes. Na terceira, dá empate.
chase-lesson-end = **O fim:** você perde se o tempo acabar. Dá empate se uma posição aparecer pela terceira vez, ou após a jogada { $moves }.
chase-never-begun = A partida foi anulada: { $player } não fez a primeira jogada.

## The classic Chase

classic-name = Duelo de Collatz
classic-rules = Um de cada vez: número par cai pela metade, e ímpar vira 3n+1. Vence quem chegar ao 1. Um erro custa uma das três vidas.
classic-question = Qual é o próximo? Se for par, a metade. Se for ímpar, 3n+1.
classic-long = É uma partida longa: dura mais de { $moves } jogadas.
classic-lesson =
    {""}**Uma jogada:** 27 é ímpar, então aperte `82`, que é 3×27+1. Esse é par, então vem `41`.
    {""}**O tabuleiro:** ❤️ é uma vida, e ✖️ uma perdida por um número errado.
    {""}**O fim:** você vence ao apertar 1, e perde se ficar sem vidas ou sem tempo.
classic-slips = ❌ { $player } tentou { $tried } e perdeu { $lives ->
        [1] uma vida
       *[other] { $lives } vidas
    }.
classic-record = { $mark } { $slips ->
        [0] Sem erros
        [one] { $slips } erro
       *[other] { $slips } erros
    }
classic-timed-record = { classic-record } · { $time } pensando
classic-last-slip = ❌ O próximo era **{ $answer }**, não { $tried }.
classic-odd-count = O início decidiu: com um número ímpar de jogadas ({ $moves }), vence quem começa.
classic-even-count = O início decidiu: com um número par de jogadas ({ $moves }), vence quem joga depois.
classic-sharper = 🎯 { $player } calculou melhor.

## The Choice Chase

choice-name = Duelo de escolha
choice-rules = Escolha 3n−1 ou 3n+1. O resultado é dividido por 2 até ficar ímpar. **Vence quem chegar ao 1.**
choice-lesson =
    {""}**Uma jogada:** de 15, `3n−1` dá 44, que é dividido até 22 → 11.
    {""}**O tabuleiro:** { replies-lesson }
review-turned = A partida virou na jogada { $number }: com `{ $played }`, { $player } { $effect ->
       *[drawn] perdeu uma posição empatada
        [won] perdeu uma posição ganha
        [missed] deixou escapar uma vitória forçada
    }.
review-held = { $player } manteve uma vitória forçada da jogada { $number }, `{ $played }`, até o fim.
review-still-drawn = A partida não estava perdida para { $player }: com o melhor jogo, dava empate.
review-still-won = A partida não estava perdida para { $player }, que ainda tinha uma vitória forçada.
review-always-level = Ninguém errou: a partida ficou equilibrada o tempo todo.
review-lost-from-start = { $winner } podia forçar a vitória desde o início, em { $from }.
moves-key = { $loses } perde · { $draws } troca a vitória por um empate
moves-better = ✅ **Jogadas melhores**
moves-played = {""}**A partida**
moves-in-file = A partida é longa, então as jogadas estão no arquivo.
exercise-win = {""}**Force a vitória em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.**
exercise-hold = {""}**Ache uma jogada que segure o empate.**
exercise-kept = ✅ `{ $played }` mantém a vitória: **mais { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.**
exercise-was-quicker = Havia um caminho mais curto.
exercise-slower = ↩️ `{ $played }` também vence, mas há um caminho mais curto.
exercise-won = 🏆 **Você forçou a vitória!**
exercise-held = 🏆 **`{ $played }` segura o empate!**
exercise-win-shown = 💡 É assim que se força a vitória.
exercise-hold-shown = 💡 `{ $played }` é uma jogada que segura o empate.
exercise-lost = ❌ `{ $played }` perde: agora eu venço em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.
exercise-drawn = ❌ `{ $played }` deixa a vitória escapar: agora é empate.
exercise-unproved = ❔ Não consigo calcular quem vence após `{ $played }`. Outra jogada vence com certeza.
practice-footer =
    Erro { $index } de { $count }: { $source }
    { footer-practice }
practice-move = jogada { $number }, de { $player }
practice-forfeit = a vitória que { $player } não chegou a jogar
lesson-title = 🎓 **Lição { $number } de { $count }.**
lesson-make-one = Jogue uma carta sobre o número n, e o resultado é dividido por 2 até ficar ímpar: com 9, `3n+1` dá 28 → 14 → 7. **Vence quem fizer 1.**
lesson-read-replies = Seu adversário, 🟧, joga sobre o número que você fizer, então leia antes as linhas acima dos botões: ⚠️ quer dizer que ele venceria.
lesson-count-cards = As cartas jogadas ficam riscadas, e voltam quando você joga as quatro. Restam duas: guarde a que faz 1 com qualquer das respostas.
lessons-done = A última carta é jogada por você automaticamente, e uma partida que ninguém consegue terminar é empate. Agora você sabe jogar o Duelo de cartas!
puzzle-level-up = ⭐ **Subiu de nível!** Agora vem uma vitória em { $moves } jogadas.
puzzle-footer = Problemas resolvidos: { $solved }

## The Cards Chase

cards-name = Duelo de cartas
cards-rules = Jogue uma das suas quatro cartas, e o resultado é dividido por 2 até ficar ímpar. As cartas jogadas só voltam depois que você joga as quatro. **Vence quem chegar ao 1.**
cards-lesson =
    {""}**Uma jogada:** de 49, `3n+5` dá 152, que é dividido até 76 → 38 → 19.
    {""}**O tabuleiro:** ~~3n+5~~ já foi jogada. Sua última carta é jogada sozinha. { replies-lesson }
cards-old-rules = Jogue 3n+1 ou gaste uma carta. O resultado é dividido por 2 até ficar ímpar. **Vence quem chegar ao 1.**
cards-forced = { $working } (última carta)
cards-unfair = Não há mão justa a partir de { $start }, então esta pode ser desigual.

## The daily puzzle

daily-title = Desafio diário #{ $number }
daily-try = Tentativa { $number } de { $tries }.
daily-rules = **Em um problema:** Minha defesa é perfeita, e só contam as suas jogadas. No desafio diário, deixar a vitória escapar encerra a tentativa.
daily-too-late = ⌛ O dia deste desafio já passou, então não há mais tentativas.
daily-tries-left = Você ainda tem { $tries ->
        [1] { $tries } tentativa
       *[other] { $tries } tentativas
    }.
daily-no-tries-left = Essa foi sua última tentativa.
daily-solved = 🏆 **Resolvido** na tentativa { $number } de { $tries }!
daily-streak = 🔥 Sequência: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
daily-next = O próximo desafio chega { $countdown }.
daily-is-out = O desafio de hoje já saiu.
daily-solvers-here = 👥 Acertos de hoje neste servidor: { $solvers }
daily-share-solved = { $user } resolveu o **desafio diário #{ $puzzle }** na tentativa { $number } de { $tries }.
daily-share-failed = { $user } não resolveu o **desafio diário #{ $puzzle }**.
daily-share-won = { $squares } vitória em { $moves } jogadas
daily-share-missed = { $squares } erro na jogada { $number }
daily-share-unfinished = { $squares } sem terminar
daily-button-retry = Tentar de novo
daily-button-share = Compartilhar
daily-button-play-through = Rever a solução
daily-button-resume = Terminar #{ $number }
button-daily = Desafio de hoje
button-yesterdays-solution = Solução de ontem
daily-post-goal = A partir de **{ $start }**, force a vitória em { $moves } jogadas.
daily-post-yesterday = **O desafio de ontem**
daily-post-solvers = 🏆 Na tentativa { $number }: { $players }
daily-post-more = E mais { $more }.
daily-post-nobody = Ninguém resolveu por aqui.
daily-post-streak = 🔥 Sequência do servidor: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = 3-6-9 coreano
clap-classic-rule = Bata palma nos múltiplos de 3 e nos números com 3, 6 ou 9.
clap-korean-rule = Bata uma palma para cada 3, 6 ou 9 do número. Múltiplos de 3 não contam.
clap-rules =
    A contagem começa no 1, um de cada vez. { $rule } Guarde a contagem de cabeça: quem erra ou demora sai.
clap-lesson =
    {""}**Uma jogada:** de 10 a 16 fica assim: { $count }
    {""}**O tabuleiro:** mostra as últimas vezes, e o ponto de interrogação é a sua. O número da vez nunca aparece.

    Vence quem sobrar. No jogo solo, vale o seu recorde.
clap-classic-terms = **Regras:** clássicas, com os múltiplos de 3
clap-korean-terms = **Regras:** coreanas, uma palma para cada 3, 6 ou 9
clap-clock = **Relógio:** 15 segundos por vez, caindo até 8
clap-relaxed-clock = **Relógio:** 60 segundos por vez, em ordem fixa
clap-button = { $claps ->
        [0] Falar
        [1] Palma
       *[2] Duas palmas
    }
clap-turn = { $player }, **sua vez**
clap-first-call = Comece a contagem
clap-miss = erro
clap-still-in = Ainda no jogo: { $players }
clap-resigned = 🏳️ { $player } desistiu.
clap-too-late = ⌛ { $player } sai no { $number }: demorou demais.
clap-wrong-call = ❌ { $player } sai no { $number }: { $call ->
       *[said] falou
        [clapped] bateu palma
        [once] bateu uma palma
        [twice] bateu duas palmas
    }, mas o número { clap-reason }.
clap-solo-goal = 🏆 { $player } vence: foi até { $goal } em { $time }.
clap-solo-nothing = { $player } sai logo na primeira.
clap-solo-count = { $player } contou até **{ $count }** em { $time }.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] vence
       *[other] vencem
    } ao chegar a { $goal }.
clap-won-last = 🏆 { $players } vence: não sobrou mais ninguém.
clap-void = A partida foi anulada: ninguém jogou.
clap-nothing-counted = Nada foi contado.
clap-stopped-at = A contagem parou em **{ $number }**.

## Refusals: any request

apology = Desculpe, algo deu errado do meu lado. Tente de novo.
try-example = Tente `{ $example }`
try-the-bot = Para jogar contra mim, tente `{ $example }`
unknown-command = Não conheço o comando { $name }. Todos estão em `/ajuda`.
unknown-button = Não conheço esse botão. `/tabuleiro` mostra sua partida de novo.
option-missing = Falta informar `{ $option }`.
option-not-a-choice = `{ $option }` deve ser { $choices }.
option-choice-separator = {" ou "}
option-out-of-range = `{ $option }` deve ficar entre { $min } e { $max }.
too-fast = Rápido demais para mim. Espere alguns segundos e tente de novo.
busy-with-yours = Ainda estou no seu último cálculo grande. Peça de novo quando a resposta chegar.
busy-with-others = Estou com outros cálculos grandes. Tente de novo em alguns segundos.
restarting = Estou reiniciando e não consegui terminar. Peça de novo em um minuto.
download-failed = Não consegui baixar esse arquivo. Envie de novo.
file-refused = ⚠️ O Discord não me deixa anexar o arquivo aqui, então ele falta nesta resposta.

## Refusals: numbers

number-empty = { $input } está vazio.
number-too-long = { $input } é longo demais: o limite é de { $limit } caracteres.
number-letters = { $input } tem letras. Escreva o número com algarismos.
number-symbol = { $input } contém { $symbol }. Só valem algarismos, `+ - * / ^ !` e parênteses.
number-several = { $input } é mais de um número. Informe só um.
number-ambiguous-point = { $input } é ambíguo: o ponto pode separar decimais ou milhares. Escreva um inteiro sem ele.
number-ambiguous-comma = { $input } é ambíguo: a vírgula pode separar decimais ou milhares. Escreva um inteiro sem ela.
number-ambiguous-groups = { $input } pode ser um número, { $joined }, ou vários: { $split }. Se for um só número, escreva apenas os dígitos.
number-grouping = { $input } tem os dígitos mal agrupados. Agrupe de três em três, ou não agrupe.
number-date = { $input } parece uma data. Se for uma conta, ponha espaços em volta dos sinais.
number-missing-sign = { $input } é ambíguo: depois de `/` ou `^`, um parêntese precisa de um sinal antes, como `*`.
number-incomplete = Falta um número ou um operador em { $input }.
number-unbalanced = { $input } tem um parêntese sem par.
number-too-deep = { $input } está aninhado demais: o limite é de { $limit } níveis de parênteses e potências.
number-too-much-work = { $input } tem termos enormes demais. Limite de dígitos em todo o cálculo: { $limit }.
number-too-large = { $input } é grande demais: aqui o limite é { $limit }.
number-too-many-digits = { $input } é grande demais: aqui o limite de dígitos é { $limit }.
number-fraction = { $input } contém uma fração. Só valem números inteiros.
number-remainder = { $input } tem uma divisão com resto. Só valem números inteiros.
number-division-by-zero = { $input } divide por zero.
number-negative-factorial = { $input } contém o fatorial de um número negativo.
number-zero-to-zero = { $input } contém 0^0, que não tem valor definido.
number-zero = { $input } é zero. Os números começam em 1.
number-negative = { $input } é negativo. Os números começam em 1.

## Refusals: batches

batch-no-input = Informe `números` ou um `arquivo`.
batch-two-inputs = Informe `números` ou um `arquivo`, não os dois.
batch-too-large = O arquivo é grande demais: o limite é de { $limit } MiB.
batch-workbook = O arquivo é uma pasta de trabalho ou outro arquivo compactado, não texto. Salve a planilha como CSV.
batch-not-utf8 = Parte do texto do arquivo não pode ser lida. Salve-o como UTF-8.
batch-too-many = São números demais: o limite é { $limit }.
batch-empty-file = O arquivo não tem números.
batch-empty-list = A lista não tem números. Tente `6 7 27`.
batch-wrong-count = A quantidade na linha { $line } é { $count }, mas depois dela o arquivo tem { $found ->
        [1] { $found } número
       *[other] { $found } números
    }. Para uma lista sem quantidade, adicione `{ $switch }`.
batch-wrong-typed-count = A quantidade é { $count }, mas a lista depois dela tem { $found }. Se o primeiro for um número inicial, use `{ $switch }`.
batch-count-or-start = O número na linha { $line } pode ser um número inicial ou a quantidade dos demais. Se for um número inicial, adicione `{ $switch }`. Se for a quantidade, apague o cabeçalho.
batch-number-or-row = { $input } pode ser um número, { $joined }, ou uma linha de tabela, { $split }. Uma tabela precisa da opção `{ $switch }`.
batch-which-column = Qual coluna da tabela tem os números iniciais?
batch-no-such-column = Não existe a coluna { $column }. O arquivo tem { $columns }.
batch-choose-column = Indique o número dela na opção `{ $switch }`.
batch-rounded = { $input } pode ter sido arredondado, como as planilhas fazem com números longos. Escreva todos os dígitos.
batch-empty-cell = falta o número.
batch-unreadable = não sei qual é o número inicial em { $input }.
batch-simplest-file =
    O arquivo mais simples tem este cabeçalho e, depois, um número por linha:
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } é ambíguo: pode ser um intervalo, uma data ou uma conta.
batch-at-line = Linha { $line }: { $problem }
batch-at-entry = Item { $entry }: { $problem }

## Refusals: other commands

count-backwards = Não dá para contar de { $first } a { $last }: `de` é maior que `n`.
fascinating-too-small = { $number } é menor que 100, então n, 2n e 3n não têm dígitos suficientes para ir de 1 a 9.
fascinating-range-too-long = Esse intervalo é longo demais: o máximo de números é { $limit }.
puzzle-not-stored = Esse desafio não está mais guardado. O de hoje está em `/desafio_diário`.
not-moderator = Isso é para quem tem a permissão Gerenciar servidor, em um servidor com o Hailstone.
moderate-bot = Bots não têm partidas nem ranking. Indique uma pessoa.
daily-post-without-bot = Este servidor só tem meus comandos, então não posso publicar aqui. Convide-me antes como bot.
daily-post-private-thread = Não posso publicar por conta própria em um tópico privado. Use este comando em um canal ou em um tópico público.
daily-post-locked-thread = Não posso publicar em um tópico trancado. Destranque-o ou use este comando em outro canal.
daily-post-hour-alone = Para definir a hora, ligue também a publicação.
daily-post-forbidden = Para publicar aqui, falta a permissão **{ $permission ->
       *[view] Ver canal
        [send] Enviar mensagens
        [threads] Enviar mensagens em tópicos
    }**.
range-too-long = Esse intervalo é longo demais para a busca, e os recordes publicados não o resolvem. Sempre vale um com este máximo de números: { $starts }.
range-and-from = Um intervalo já tem as duas pontas. Tire `de`.
check-is-range = Isso parece um intervalo, e `/collatz verificar` aceita um número só.
check-too-many = Comparo no máximo { $limit } números. Um lote aceita mais.
clap-check-is-range = Isso parece um intervalo, e `/palma verificar` aceita um número só.
path-too-long = O caminho completo daria um arquivo de mais de { $limit } MiB. Tire `completo` para ver os passos, o pico e o gráfico.
stats-of-bot = Bots não têm estatísticas. `/estatísticas` mostra as suas, com suas partidas contra mim.
leaderboard-outside-server = Só há ranking em servidores com o Hailstone. `/estatísticas` funciona aqui.
clock-and-pace = `relógio` é para partidas ao vivo, então tire isso ou `ritmo`.
start-is-one = Uma partida a partir do 1 acaba antes de começar.
start-not-odd = No modo { $mode }, o início é um número ímpar de { $min } a { $max }.
opponent-is-bot = Outros bots não podem jogar.
opponent-is-self = Você não pode se desafiar.
opponent-and-difficulty = `dificuldade` é para jogar contra mim, então tire isso ou `oponente`.
opponent-cannot-see = Essa pessoa não vê este canal, então não poderia aceitar.
opponent-not-in-server = Essa pessoa não está neste servidor, então não poderia aceitar.
challenge-in-bot-dm = Ninguém mais vê esta DM, então ninguém poderia aceitar um desafio aqui.
challenge-unseen = Este servidor mostra minhas respostas só para você, então ninguém poderia aceitar um desafio aqui.
board-unseen = Este servidor mostra minhas respostas só para você, então não posso postar um tabuleiro compartilhado.
no-game-here = Você não tem partida neste canal. Comece uma com `/collatz duelo` ou `/palma jogar`.

## Refusals: matches

already-inviting = Você já tem um convite aberto neste canal. `/tabuleiro` mostra o convite, e lá dá para retirá-lo.
already-playing = Você já está jogando neste canal. Termine ou desista primeiro; `/tabuleiro` mostra a partida.
other-is-playing = { $player } está em outra partida neste canal. Tente quando ela acabar.
start-during-ranked = Você tem um Duelo de escolha ranqueado em andamento, e uma partida com início escolhido poderia revelar a melhor jogada. Termine primeiro, ou tire `início`.
practice-during-ranked = Você tem um Duelo de escolha ranqueado em andamento, e esta análise poderia revelar a melhor jogada. Termine-o primeiro.
no-turning-point = Não conheço nenhum erro dos jogadores nesta partida, então não há o que repetir.
other-is-ranked = { $player } tem um Duelo de escolha ranqueado em andamento e não pode jogar com início escolhido até ele acabar.
too-many-slow-games = Você já tem { $limit } partidas lentas e convites. Veja em `/partidas`.
other-has-too-many-slow-games = { $player } já tem { $limit } partidas lentas e convites.
slow-game-with-opponent = Você já tem uma partida lenta ou um convite com essa pessoa neste canal. `/partidas` leva até lá.
not-stored = Essa partida não está mais guardada. Comece outra em `/ajuda`.
was-moderated = A moderação encerrou esta partida.
was-declined = Este desafio foi recusado.
was-cancelled = Esta partida foi cancelada.
was-superseded = Este convite foi encerrado quando outra partida começou.
has-expired = Este convite expirou. Comece outra partida em `/ajuda`.
was-called-off = Esta partida foi interrompida porque não deu para atualizar o tabuleiro.
was-interrupted = Esta partida foi anulada porque fiquei fora do ar. Ela não conta.
game-restored = Fui restaurado de um backup, então a partida voltou a uma posição anterior. Esse toque não contou: veja o tabuleiro e continue.
result-not-stored = Esta partida acabou, mas o resultado se perdeu na restauração de um backup. Comece outra: veja `/ajuda`.
only-host-cancels = Só { $host } pode cancelar este desafio.
only-host-plays-bot = Esse botão é para { $host }. Aperte `{ $button }` para jogar.
own-challenge = Este desafio é seu. Para retirá-lo, aperte `{ $button }`.
challenge-for-other = Este desafio é para { $invited }.
already-seated = Você já está nesta mesa.
table-full = Esta mesa está cheia: cabem { $seats }.
not-seated = Você não está nesta mesa.
only-host-starts = Só { $host }, que comanda a mesa, pode começar a partida.
only-host-switches = Só { $host }, que comanda a mesa, pode mudar as regras.
only-challenger-switches = Só { $host } pode mudar o jogo deste desafio.
terms-changed = O desafio acabou de mudar para um { $game }. Aperte de novo se quiser jogar.
already-begun = Esta partida já começou.
not-playing = Você não está nesta partida. Comece a sua em `/ajuda`.
confirm-resignation = Para desistir, aperte `{ $button }` de novo em até 15 segundos. Para continuar, é só jogar.
already-out = Você já saiu desta partida.
board-moved-on = O tabuleiro já tinha mudado, então esse toque não contou.
not-your-turn = Não é a sua vez: quem joga é { $player }.
illegal-move = Essa jogada não está disponível. Escolha outra.
game-over = Esta partida acabou.
rematch-for-players = A revanche é só para quem jogou. Comece a sua partida em `/ajuda`.
rematch-player-gone = Alguém desta partida saiu do Hailstone, então não há revanche.
rematch-already-asked = Você já pediu revanche. Ela começa quando todos apertarem `{ $button }`.

## The console

console-guide =
    O console do Hailstone. Nada daqui chega ao Discord nem ao banco de dados do bot.

      /collatz verificar 27    executa um comando; /ajuda lista todos, e Tab completa
      /collatz duelo bob       desafia outra pessoa, ou o hailstone
      as bob                   troca de pessoa
      a                        aperta um botão, pela letra ou pelo texto
      wait 60                  faz esses segundos passarem de uma vez
      quit                     sai
console-private = (só { $player } vê isto)
console-saved = Salvo em { $path }
console-in-seconds = em { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    }
console-in-minutes = em { $minutes } minutos
console-in-hours = em { $hours } horas
console-bad-name = { $name } não serve como nome. Use uma palavra só, como `bob`.
console-subcommands = Existem { $commands }.
console-no-options = `{ $command }` não tem opções.
console-no-such-option = `{ $command }` não tem a opção { $option }.
console-option-twice = `{ $option }` aparece duas vezes.
console-not-a-number = `{ $option }` deve ser um número inteiro.
console-not-a-flag = `{ $option }` deve ser `true` ou `false`.
console-bad-wait = `wait` aceita segundos, até 30 dias. Tente `wait 60`.
console-no-button = Não há botão { $label }. Os comandos começam com barra, e `ajuda` explica o console.
console-cannot-read = Não foi possível ler { $path }
console-cannot-save = Não foi possível salvar o anexo
