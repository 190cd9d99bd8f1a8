### Korean. No particle may follow a gap directly, as its form would depend on the value.
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others }, { $last }
alternatives-last = { $others } 또는 { $last }
long-number = { $head }…{ $tail } ({ $digits }자리)
stopwatch-seconds = { $seconds }.{ $tenths }초
stopwatch-minutes = { $minutes }분 { $seconds }.{ $tenths }초
player-forgotten = [떠난 플레이어]

## The names of commands and options

name-collatz = 콜라츠
name-chase = 대결
name-check = 확인
name-range = 범위
name-batch = 일괄
name-daily = 오늘의퍼즐
name-puzzle = 퍼즐
name-clap = 369
name-play = 시작
name-list = 목록
name-fascinating = 매혹수
name-games = 내게임
name-board = 게임판
name-stats = 전적
name-leaderboard = 순위
name-moderate = 관리
name-end = 종료
name-remove = 제외
name-reset = 초기화
name-forget = 데이터삭제
name-help = 도움말
name-opponent = 상대
name-start = 시작수
name-clock = 제한시간
name-mode = 모드
name-difficulty = 난이도
name-pace = 속도
name-full = 전체
name-to = 끝
name-from = 처음
name-by = 기준
name-numbers = 숫자
name-file = 파일
name-no_count = 개수없음
name-column = 열
name-details = 자세히
name-rules = 규칙
name-user = 사용자
name-game = 게임
name-post = 게시
name-hour = 시각
name-moves = 수

## The options' choices

value-classic = 기본
value-choice = 선택
value-cards = 카드
value-easy = 쉬움
value-hard = 어려움
value-live = 실시간
value-hour = 1시간
value-day = 하루
value-korean = 한국식
value-brisk = 빠르게
value-relaxed = 느긋하게
value-steps = 단계
value-peak = 최고점
value-month = 이번달
value-daily = 퍼즐
value-clap-classic = 기본369
value-clap-korean = 한국식369
value-name = 이름

## Command descriptions

collatz-description = 1 먼저 만들기 대결과, 어떤 수든 1까지 가는 경로 보기
clap-description = 369 게임을 하거나, 어떤 수에서 짝을 치는지 보기
moderate-description = 게임 끝내기와 이 서버의 순위 정리
chase-description = 친구나 아무나, 또는 봇과 1 먼저 만들기 대결
chase-option-opponent = 대결할 상대. 비워 두면 누구나 수락할 수 있어요
chase-option-start = 2–1,000,000,000. 선택: 3–9,999의 홀수. 카드: 7–99의 홀수. 비워 두면 공평하게 뽑아요
chase-option-clock = 한 수에 주어지는 초 (기본 60, 봇 상대는 600)
chase-option-pace = 한 수의 시간: 실시간(기본), 1시간, 하루. 느린 게임은 모드를 비워 두면 카드예요
chase-option-mode = 기본: 다음 수 계산하기. 선택: 3n−1과 3n+1 중 고르기. 카드: 카드 네 장으로 수 싸움
chase-option-difficulty = 봇과 대결하기
check-description = 어떤 수든 1까지의 단계, 최고점, 그래프 보기
check-option-n = 1,000,000자리까지의 수. 예: 27, 2^100000-1. 네 개까지 비교할 수도 있어요: 27, 31
check-option-full = 경로의 모든 항을 나만 보기
range-description = 범위 안에서 경로가 가장 길거나 가장 높이 오르는 수 찾기
range-option-to = 마지막 시작 수(예: 10^12) 또는 500..900 같은 범위. 2^64 미만
range-option-from = 다른 쪽 끝 (기본 1)
range-option-by = 단계(기본): 가장 긴 경로. 최고점: 가장 높이 오르는 경로
batch-description = 여러 시작 수마다 누가 이기는지 보기
batch-option-numbers = 띄어쓰기로 구분한 2^64 미만의 수, 또는 1..20 같은 범위
batch-option-file = 표, 또는 첫 줄에 개수를 쓰고 한 줄에 하나씩 쓴 파일. 최대 100,000개, 4 MiB
batch-option-no-count = True: 파일 첫 줄에 개수가 없음. False: 입력한 첫 번째 수가 개수
batch-option-column = 표에서 시작 수가 들어 있는 열의 이름이나 번호
batch-option-details = 시작 수마다 단계, 최고점, 승자를 보여 줘요. 많으면 CSV로 와요
clap-play-description = 1–10명이 하는 369 게임 방 열기
clap-check-description = 짝일까, 숫자일까? 이유도 알려 줘요
clap-check-option-n = 1,000자리까지의 수
clap-list-description = 짝을 넣어서 어떤 수까지 세기
clap-list-option-n = 2^64 미만의 마지막 수 또는 30..40 같은 범위. 100,000개가 넘으면 합계만 보여 줘요
clap-list-option-from = 첫 번째 수 (기본 1)
clap-option-rules = 기본: 3의 배수와 숫자 3, 6, 9에 짝. 한국식: 3, 6, 9의 개수만큼 짝
clap-option-pace = 빠르게(기본): 한 번에 15초에서 8초. 느긋하게: 60초, 순서 고정
fascinating-description = n, 2n, 3n에 1부터 9까지가 한 번씩 들어 있을까?
fascinating-option-n = 100 이상, 50자리까지의 수 또는 900..5000 같은 범위. 비워 두면 매혹수 네 개를 보여 줘요
daily-description = 오늘의 퍼즐: 세 번 안에 필승 수순 찾기
puzzle-description = 1분 만에 배우고, 내 수준에 맞는 퍼즐 풀기
puzzle-option-moves = 이길 때까지 내가 두는 수(2~7). 레벨은 바뀌지 않아요
board-description = 내 게임판을 이 채널에 다시 올리기
games-description = 내 게임과 차례, 바로 가는 링크 보기
stats-description = 승패, 레이팅, 최고 기록, 퍼즐 연속 기록 보기
stats-option-user = 볼 사람. 나와의 상대 전적도 나와요 (기본: 나)
leaderboard-description = 이 서버의 순위와 내 등수 보기
leaderboard-option-game = 이번달: 승수. 퍼즐: 연속 기록. 선택, 카드: 레이팅. 369: 최고 기록
moderate-daily-description = 매일 이 채널에 오늘의 퍼즐과 어제 푼 사람을 올려요
moderate-daily-option-post = True면 이 채널에서 켜고, False면 꺼요. 비워 두면 지금 설정을 보여 줘요
moderate-daily-option-hour = UTC 기준 시각, 1부터 23까지 (기본값 8)
moderate-end-description = 이 서버에서 누군가의 게임을 결과 없이 끝내기
moderate-end-option-user = 게임과 초대를 끝낼 사람
moderate-remove-description = 이 서버의 순위에서 누군가를 빼기
moderate-remove-option-user = 뺄 사람. 서버를 떠난 사람은 사용자 ID를 붙여 넣으세요
moderate-reset-description = 이 서버의 순위 초기화하기
forget-description = Hailstone에 저장된 내 정보 모두 지우기
help-description = 게임 시작, 규칙과 명령어 보기
menu-challenge = 대결 신청
menu-check-numbers = 숫자 확인

## /help

help-home =
    {""}### Hailstone: 숫자 게임
    🎓 **1분 만에 카드 대결 배우기:** { $puzzle }
    ⚔️ **친구에게 도전**해서 먼저 1을 만드세요: { $chase } 또는 친구 메뉴의 **앱 › { menu-challenge }**
    {""}**오늘의 퍼즐:** 필승 수순을 찾고 연속 기록을 이어 가세요.
    {""}**369:** 돌아가며 세다가 3, 6, 9에 짝!
    궁금한 수가 있다면: { $check }
help-button-challenge = ⚔️ 대결 신청
help-button-table = 369 방 열기
button-rules = 📖 규칙
help-button-commands = 명령어
help-button-back = 뒤로
help-group-play = 게임하기
help-group-ask = 수 알아보기
help-group-standings = 순위와 내 데이터
help-group-moderate = 관리자용
help-numbers = 수는 `1,000,000`, `2k`, `2^100-1`, `100!`, `0x1B`처럼 써도 돼요.
help-rules =
    {""}### 콜라츠 대결
    번갈아 두고, 1을 만드는 사람이 이겨요.
    {""}**기본:** 짝수는 반으로 나누고, 홀수는 3n+1로 바꿔요.
    {""}**선택:** 3n−1과 3n+1 중에서 골라요. 결과는 홀수가 될 때까지 반으로 나눠요.
    {""}**카드:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 369
    수를 세다가 3의 배수나 3, 6, 9가 들어간 수에서 짝! 한국식 규칙에서는 3, 6, 9의 개수만큼 치고, 배수는 따지지 않아요.
    {""}### 매혹수
    n, 2n, 3n을 이어 쓰면 1부터 9까지가 꼭 한 번씩 나오는 수예요.

## /collatz check and its chart

check-title = { $start }에서 1까지 { $steps }단계
check-title-long = 1까지 { $steps }단계
check-start = **시작 수:** { $start }
check-peak = **최고점:** { $peak } ({ $step }단계)
check-terms = 시작 수 포함 { $terms }개 항
check-winner-first = **대결 승자:** Alice (선공)
check-winner-second = **대결 승자:** Bob (후공)
check-no-winner = 이미 1이라서 대결 없이 끝나고, 승자도 없어요.
check-record-steps = 🏅 더 작은 수는 모두 이보다 단계가 적어요.
check-record-peak = 🏅 더 작은 수는 이만큼 높이 오르지 못해요.
check-record-both = 🏅 단계 수도 최고점도 더 작은 어떤 수보다 커요.
check-in-brief = { $steps }단계, 최고점 { $peak }
comparison-title = 경로가 만나는 수: { $number }
details-button = 자세히
details-title = { $start }에서 1까지 가는 길
details-steps =
    {""}**홀수 단계 (3n+1):** { $odd }
    {""}**짝수 단계 (n÷2):** { $even }
details-below-start = **처음으로 시작 수보다 작아지는 수:** { $number } ({ $step }단계)
details-first-steps = **처음 몇 단계**
collatz-conjecture = 콜라츠 추측은 짝수는 반으로 나누고 홀수는 3n+1로 바꾸면 어떤 수든 1에 닿는다는 추측이에요. 아직 증명한 사람도, 예외를 찾은 사람도 없어요.
range-title = { $first }부터 { $last }까지 중 경로가 가장 긴 수: { $start }
range-title-peak = { $first }부터 { $last }까지 중 가장 높이 오르는 수: { $start }
range-steps = **단계:** { $steps }
range-credit-steps = 출처(공개 기록): OEIS A006877 (Roosendaal)
range-credit-peak = 출처(공개 기록): OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 짝
posted-no-clap = 박수 없음
posted-fascinating = ✅ 매혹수
posted-not-fascinating = 매혹수 아님
posted-first-only = 메시지에서 처음 { $shown }개만 확인했어요.
posted-too-large = { $input }: 너무 커요. 이 목록은 { $limit }자리까지예요.
posted-no-numbers = 그 메시지의 본문에서 분명한 정수를 찾지 못했어요. 시각과 날짜는 제외해요.
path-button = 전체 경로
path-title = **{ $start }의 경로**는 항이 { $terms }개예요.
chart-path-alt = { $start }에서 1까지 { $steps }단계의 경로를 그린 선 그래프. 최고점은 { $step }단계의 { $peak }입니다.
chart-comparison-alt = { $starts }의 경로를 그린 선 그래프. 표시는 차례로 원, 사각형, 삼각형, 별입니다. 최고점은 { $peak }입니다.
chart-game-alt = { $start }에서 { $end }까지 { $moves }수의 게임을 그린 선 그래프. 최고점은 { $peak }입니다. 선공의 수는 파란 원, 후공의 수는 주황 네모입니다.

## /collatz batch

batch-title = 시작 수 { $starts }개: Alice { $alice }승, Bob { $bob }승
first-of-many = 처음 { $shown }개만 보여요. 전체는 파일에 있어요.
batch-footer = 줄마다 시작 수, 승자, 둔 횟수예요. Alice가 먼저 둬요.
batch-details-footer = Alice가 먼저 두므로, 단계 수가 홀수면 Alice가 이겨요.
batch-heading-start = 시작
batch-heading-steps = 단계
batch-heading-peak = 최고점
batch-heading-winner = 승자
batch-skipped = { $lines }줄을 건너뛰었어요.
batch-could-be-count = 첫 번째 수가 나머지 수의 개수와 같아요. 시작 수가 아니라면 `{ $switch }` 옵션을 넣으세요.

## /clap check and /clap list

clap-word = 짝
clap-joiner = {""}
clap-check-title = { $claps ->
        [0] 💬 숫자 외치기
        [1] 👏 짝!
        [2] 👏👏 짝짝!
       *[other] 👏 짝 { $claps }번!
    }
clap-reason = { $reason ->
       *[neither] 3의 배수가 아니고 3, 6, 9도 없어요
        [multiple] 3의 배수예요
        [both] 3의 배수이고 숫자 { $digit }도 들어 있어요
        [digit] 숫자 { $digit } 때문에 짝 한 번이에요
        [digits] 3, 6, 9가 { $digits }개 들어 있어요
        [no-digit] 3, 6, 9가 없어요
        [only-multiple] 3, 6, 9가 없고, 3의 배수는 따지지 않아요
    }
clap-check-reason = **{ $number }**: { clap-reason }.
clap-check-korean = 한국식 규칙
clap-list-title = 👏 { $first }부터 { $last }까지 짝 { $claps }번
clap-list-more = 전체는 파일에 있어요.
clap-list-too-long = { $limit }개가 넘어서 목록은 생략했어요.
clap-list-too-large = 파일이 { $size } MiB를 넘어서 목록은 생략했어요. { $limit }개까지는 항상 들어가요.

## /fascinating

fascinating-yes = ✅ { $number }: 매혹수예요
fascinating-no = ❌ { $number }: 매혹수가 아니에요
fascinating-yes-wider = ✅ { $number }: 확장 규칙으로 매혹수예요
fascinating-no-wider = ❌ { $number }: 확장 규칙으로도 매혹수가 아니에요
fascinating-joined = 이어 쓰면: **{ $digits }**
fascinating-complete = 1부터 9까지가 꼭 한 번씩 있어요.
fascinating-missing = 빠진 숫자: { $digits }
fascinating-repeated = 겹친 숫자: { $digits }
fascinating-zeros = 0이 { $zeros }개 있는데, 하나도 있으면 안 돼요.
fascinating-zeros-ignored = 0이 { $zeros }개 있지만 여기서는 무시해요.
fascinating-wider-rule = 기본 규칙은 999까지예요. 확장 규칙은 0을 무시해요.
fascinating-all-title = 매혹수는 모두 { $count }개
fascinating-all-key = 줄마다 n, 2n, 3n에 1부터 9까지가 꼭 한 번씩 있어요.
fascinating-all-footer = 100부터 999까지 모두 확인한 결과예요
fascinating-range-title = { $first }부터 { $last }까지 매혹수는 { $count }개
fascinating-range-key = 매혹수는 n, 2n, 3n에 1부터 9까지가 꼭 한 번씩 있는 수예요.

## /stats and /leaderboard

stats-heading = { $user }님의 전적
stats-rivalry = { $asker } 대 { $user }: { $record }
stats-no-rivalry = { $asker } 대 { $user }: 아직 대결한 적 없음
stats-in-server = 이 서버에서
stats-elsewhere = DM과 봇이 없는 서버에서
stats-empty = 아직 게임 기록이 없어요. `/콜라츠 대결` 또는 `/369 시작` 명령어로 시작해 보세요.
stats-rating = 레이팅: { $rating }
stats-best = 최고 기록: { $score }
stats-against-bot = { $difficulty ->
       *[easy] 쉬운
        [hard] 어려운
    } 봇 상대: { $record }
stats-record = { $wins }승 { $losses }패
stats-record-with-draws = { stats-record } { $draws }무
stats-daily = {""}**오늘의 퍼즐**
stats-streaks = {""}**{ $days }**일 연속 (최고 { $best }일)
stats-daily-history = 최근 30일: { $played }번 도전, { $solved }번 성공
stats-daily-try = { $number }번째 도전: { $bar }
stats-puzzles =
    {""}**퍼즐**
    레벨: { $moves }수 문제 · 푼 퍼즐: **{ $solved }**개
stats-score = **{ $count }** ({ $time })
leaderboard-title = 순위: { $game }
leaderboard-month = 이번 달
leaderboard-daily = 퍼즐 연속 기록
leaderboard-wins = **{ $wins }**승
leaderboard-days = **{ $days }**일
leaderboard-last-month = 🏆 지난달: { $players } · { $wins }
leaderboard-empty = 아직 순위에 오른 사람이 없어요.
leaderboard-not-ranked = { $user }님은 아직 순위에 없어요.
leaderboard-join-month = `/콜라츠 대결` 또는 `/369 시작`에서 다른 사람을 이기면 순위에 올라요.
leaderboard-join-daily = 이 서버에서 `/오늘의퍼즐` 문제를 풀면 순위에 올라요.
leaderboard-join-rating = `{ $command }` 명령어로 다른 사람과 대결하면 순위에 올라요.
leaderboard-join-count = `{ $command }` 명령어로 혼자 도전하면 순위에 올라요.
leaderboard-previous = ◀ 이전
leaderboard-next = 다음 ▶
rating-provisional = ?가 붙은 레이팅은 아직 게임 수가 적어요.
leaderboard-month-limit = 같은 상대에게 거둔 승리는 하루 세 번까지만 집계돼요.

## /games and /board

games-heading = ### 내 게임
games-none = 진행 중인 게임이 없어요. 느린 게임을 시작해 보세요: `/콜라츠 대결 속도:하루`
games-your-move = **내 차례**
games-your-move-against = **내 차례** (상대: { $opponent })
games-challenged = { $host }님의 대결 신청
games-waiting = { $invited }님을 기다리는 중
games-open = 참가자를 기다리는 중
games-more = 외 { $more }개
board-which = 어느 게임판을 다시 올릴까요?

## /moderate

moderate-ended = { $games ->
        [0] { $user }님은 이 서버에 게임이나 초대가 없어요.
       *[other] { $user }님의 게임과 초대 { $games }개를 결과 없이 끝냈어요.
    }
moderate-remove-question = **{ $user }님을 이 서버의 순위에서 뺄까요?** 이 서버에서의 전적, 레이팅, 최고 기록이 지워지고 되돌릴 수 없어요.
moderate-remove-button = 순위에서 빼기
moderate-removed = { $user }님을 이 서버의 순위에서 뺐어요.
moderate-reset-question = **이 서버의 순위를 초기화할까요?** 이 서버에서의 모든 전적, 레이팅, 최고 기록이 지워지고 되돌릴 수 없어요.
moderate-reset-button = 순위 초기화
moderate-reset-done = 이 서버의 순위를 초기화했어요.
moderate-daily-on = 이 채널에 오늘의 퍼즐을 올릴게요. 다음 게시: { $time }
moderate-daily-off = 이 서버의 매일 게시를 껐어요.
moderate-daily-is-off = 매일 게시가 꺼져 있어요. 켜려면 올릴 채널에서 `/관리 오늘의퍼즐 게시:true`를 쓰세요.
moderate-daily-is-on = 매일 게시는 { $channel }에 올라가요. 다음 게시: { $time }
moderate-daily-is-resting = 이 서버에서 일주일 동안 아무도 퍼즐을 열지 않아서 { $channel }의 매일 게시를 쉬고 있어요. 누군가 `/오늘의퍼즐`를 쓰면 다시 시작해요.
daily-failed-no-access = 지난 게시에 실패했어요: 그 채널을 볼 수 없어요. **채널 보기** 권한을 주세요.
daily-failed-no-permission = 지난 게시에 실패했어요: 글을 쓸 권한이 없어요. **메시지 보내기** 권한을, 스레드라면 **스레드에서 메시지 보내기** 권한을 주세요.
daily-failed-locked = 지난 게시에 실패했어요: 스레드가 잠겨 있어요. 잠금을 풀거나 다른 채널에서 켜 주세요.
daily-failed-automod = 지난 게시에 실패했어요: AutoMod가 막았어요. 멘션 수 제한 같은 규칙을 확인해 주세요.
daily-failed-other = 지난 게시에 실패했어요: Discord가 거부했어요. 오류 코드: { $code }
daily-failed-held-up = Discord가 아직 받아 주지 않아서 지난 게시가 늦어지고 있어요. 계속 시도할게요.
daily-failed-unconfirmed = Discord가 지난 게시를 확인해 주지 않아서, 올라가지 않았을 수도 있어요.
daily-failed-deleted = 게시하던 채널이 삭제되어서 껐어요.

## /forget

forget-question =
    {""}**내 데이터를 지울까요?** 모든 서버의 전적, 레이팅, 최고 기록과 퍼즐 기록, 연속 기록이 지워져요. 진행 중인 게임은 기권 처리되고, 되돌릴 수 없어요.
    그대로 두려면 이 메시지를 닫으세요.
forget-button = 내 데이터 삭제
forget-done = 지웠어요. 디스크에 남은 흔적도 약 1시간 안에 덮어써요. 백업이 복원되면 다시 지울 수 있도록 ID의 해시값만 30일 동안 보관해요.

## Matches

button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-play-bot = 봇과 대결
button-join = 참가
button-leave = 나가기
button-start = 시작
button-resign = 기권
button-rematch = 한 판 더
button-try-again = 다시 도전
button-moves = 수순
button-undo = 무르기
button-show-me = 정답 보기
button-next-mistake = 다음 실수
button-learn = 🎓 배우기
button-next = 다음
button-more-puzzles = 퍼즐 더 풀기
button-play-cards = 한 판 하기
button-harder = 더 어렵게
button-try-cards = 카드 대결
button-switch-rules = { $game } 규칙으로
challenge-to-player = { $invited }님, { $host }님이 { $game } 한 판을 신청했어요.
challenge-to-anyone = { $host }님이 { $game } 상대를 찾고 있어요.
challenge-declined = { $invited }님이 { $host }님의 신청을 거절했어요.
challenge-cancelled = { $host }님이 { $game } 신청을 취소했어요.
challenge-expired = { $host }님의 { $game } 신청이 만료됐어요.
table-open =
    { $host }님의 { $game } 방이에요. 방장이 `{ button-start }` 버튼을 누르면 시작해요.
    참가자 ({ $seated }/{ $seats }): { $players }
table-rematch = { $players }님, 한 판 더 어때요?
table-cancelled = { $host }님이 { $game } 방을 닫았어요.
table-expired = { $host }님의 { $game } 방이 만료됐어요.
invitation-superseded = { $host }님의 게임이 시작되어 이 초대는 닫혔어요.
ranked = **랭크전:** 예
ranked-within-limit = **랭크전:** 같은 상대와는 하루 세 판까지
ranked-if-alone = **순위 반영:** 혼자 할 때만
unranked-luck = **친선전:** 기본 대결은 거의 운이에요
unranked-chosen-start = **친선전:** 시작 수를 직접 골랐어요
unranked-bot = **친선전:** 상대가 봇이에요
unranked-outside-server = **친선전:** 봇이 있는 서버가 아니에요
unranked-daily-limit = **친선전:** 두 사람은 하루 세 판의 랭크전을 다 했어요
unranked-relaxed = **친선전:** 느긋한 방에서는 최고 기록이 남지 않아요
invitation-expires = ⏱️ 만료: { $countdown } · { $time } 동안 유효
time-is-short = ⏰ { $player }님, 시간이 얼마 남지 않았어요.
time-a-move = 한 수에 { $time }
time-a-call = 한 번에 { $time }
time-seconds = { $seconds }초
time-minutes = { $minutes }분
time-hour = 1시간
time-day = 하루
begun-you-first = { $players }님, 게임이 시작됐어요. 먼저 하세요.
begun = { $players }님, 게임이 시작됐어요. { $first }님이 먼저예요.
begun-board = 게임판이 위로 밀려나면 `/게임판` 명령어로 다시 불러오세요.
board-lost = 게임판을 갱신할 수 없어서 { $players }님의 게임은 무효가 됐어요.
game-interrupted = 봇이 멈춘 뒤 돌아오지 않은 사람이 있어서 { $players }님의 게임은 무효가 됐어요.
ended-by-moderator = 관리자가 { $players }님의 { $game } 게임을 결과 없이 끝냈어요.
running-score = 점수: { $scores }
running-score-draws = { $draws }무
new-rating = { $user }님의 레이팅: **{ $rating }** ({ $change })
no-rating-gained = 두 사람이 모두 두기 전에 끝나서 승자의 레이팅은 오르지 않아요.
new-personal-best = ⭐ **개인 최고 기록!**
new-server-record = 🥇 **서버 신기록!**
footer-game = { $round }번째 판
footer-bot = 봇: { $difficulty ->
       *[easy] 쉬움
        [hard] 어려움
    }
footer-ranked = 랭크전
footer-unranked = 친선전
footer-practice = 연습 (기록 안 됨)

## Collatz Chase, in every mode

chase-start = **시작 수:** { $start }
chase-random-start = **시작 수:** 무작위
chase-clock = **제한 시간:** 한 수에 { $seconds }초
chase-clock-hour = **제한 시간:** 한 수에 1시간, 차례가 되면 알림
chase-clock-day = **제한 시간:** 한 수에 하루, 차례가 되면 알림
turn = { $player }님 차례
replies = { $name }: 상대의 수는 { $numbers }
replies-forced = { $name }: 상대의 유일한 수는 { $number }
replies-forced-twice = { $name }: 상대의 유일한 수는 { $number }, 이어서 내 유일한 수는 { $own }
replies-forced-then-win = { $name }: 🏆 상대의 유일한 수는 { $number }, 이어서 내가 이겨요
replies-you-win = { $name }: 🏆 내가 이겨요
replies-draw = { $name }: 🤝 무승부예요
replies-win = { $name }: ⚠️ 상대가 1을 만들어 이겨요
replies-win-after-last-card = { $name }: ⚠️ 내 마지막 카드 뒤에 상대가 이겨요
replies-key = 각 줄은 내가 만들 수 있는 수와, 거기서 상대가 만들 수 있는 수예요.
replies-lesson = 버튼 위의 각 줄은 내가 둘 수 있는 수와, 그다음 상대가 만들 수 있는 수예요. ⚠️ 표시는 지는 수예요.
chase-won = 🏆 { $winner }님 승리! 1을 만들었어요.
chase-resigned = 🏆 { $winner }님 승리! { $loser }님이 기권했어요.
chase-timed-out = 🏆 { $winner }님 승리! { $loser }님의 시간이 다 됐어요.
chase-out-of-lives = 🏆 { $winner }님 승리! { $loser }님이 목숨을 다 잃었어요.
chase-repetition = 🤝 { $first }님과 { $second }님 무승부: 같은 상황이 세 번 나왔어요.
chase-move-limit = 🤝 { $first }님과 { $second }님 무승부: { $moves }수를 뒀어요.
chase-moves-left = { $moves }수 뒤에는 무승부예요.
chase-repeated = 같은 상황이 두 번 나왔어요. 세 번째면 무승부예요.
chase-lesson-end = **끝:** 시간이 다하면 져요. 같은 상황이 세 번 나오거나 { $moves }수를 두면 무승부예요.
chase-never-begun = { $player }님이 첫 수를 두지 않아 게임은 무효예요.

## The classic Chase

classic-name = 콜라츠 대결
classic-rules = 번갈아 가며 짝수는 반으로 나누고, 홀수는 3n+1로 바꿔요. 1을 만드는 사람이 이겨요. 틀리면 목숨 세 개 중 하나를 잃어요.
classic-question = 다음 수는? 짝수면 절반, 홀수면 3n+1.
classic-long = { $moves }수가 넘는 긴 게임이에요.
classic-lesson =
    {""}**한 수의 예:** 27은 홀수이니 3×27+1인 `82` 버튼을 눌러요. 이 수는 짝수라서 다음은 `41`.
    {""}**게임판:** ❤️ 표시는 목숨, ✖️ 표시는 틀려서 잃은 목숨이에요.
    {""}**끝:** 1을 누르면 이기고, 목숨이나 시간이 다하면 져요.
classic-slips = ❌ { $player }님의 오답: { $tried }. 목숨 { $lives }개를 잃었어요.
classic-record = { $mark } { $slips ->
        [0] 실수 없음
       *[other] 실수 { $slips }번
    }
classic-timed-record = { classic-record } · 생각한 시간 { $time }
classic-last-slip = ❌ 정답: **{ $answer }** (고른 수: { $tried })
classic-odd-count = 시작 수로 정해진 승부예요. 수의 개수가 홀수면 선공이 이겨요 ({ $moves }수).
classic-even-count = 시작 수로 정해진 승부예요. 수의 개수가 짝수면 후공이 이겨요 ({ $moves }수).
classic-sharper = 🎯 계산은 { $player }님이 더 잘했어요.

## The Choice Chase

choice-name = 선택 대결
choice-rules = 3n−1과 3n+1 중에서 고르세요. 결과는 홀수가 될 때까지 반으로 나눠요. **1을 만들면 승리!**
choice-lesson =
    {""}**한 수의 예:** 15에 `3n−1` 계산을 하면 44, 반으로 나누어 가면 22 → 11.
    {""}**게임판:** { replies-lesson }
review-turned = 흐름이 바뀐 곳은 { $number }번째 수로, { $player }님이 `{ $played }` 때문에 { $effect ->
       *[drawn] 비길 판을 졌어요
        [won] 이길 판을 졌어요
        [missed] 필승 수순을 놓쳤어요
    }.
review-held = { $player }님은 { $number }번째 수 `{ $played }`부터 끝까지 필승 수순을 지켰어요.
review-still-drawn = 아직 { $player }님이 진 판은 아니었어요. 최선으로 두면 무승부였어요.
review-still-won = { $player }님에게는 아직 필승 수순이 남아 있었어요.
review-always-level = 양쪽 모두 실수가 없어서 끝까지 팽팽했어요.
review-lost-from-start = { $winner }님에게는 처음 { $from }부터 필승 수순이 있었어요.
moves-key = { $loses } 지는 수 · { $draws } 이길 판을 비기게 한 수
moves-better = ✅ **더 나은 수**
moves-played = {""}**실제 수순**
moves-in-file = 게임이 길어서 수순은 파일에 담았어요.
exercise-win = {""}**{ $moves }수 만에 이기세요.**
exercise-hold = {""}**무승부를 지키는 수를 찾으세요.**
exercise-kept = ✅ `{ $played }` 정답이에요. **{ $moves }수 남았어요.**
exercise-was-quicker = 더 빠른 길도 있었어요.
exercise-slower = ↩️ `{ $played }` 쪽도 이기지만, 더 빠른 길이 있어요.
exercise-won = 🏆 **필승 수순으로 이겼어요!**
exercise-held = 🏆 **버텼어요!** `{ $played }` 다음에는 무승부예요.
exercise-win-shown = 💡 이것이 필승 수순이에요.
exercise-hold-shown = 💡 `{ $played }` 쪽이 무승부를 지키는 수예요.
exercise-lost = ❌ `{ $played }` 쪽은 지는 수예요. 이제 봇이 { $moves }수 만에 이겨요.
exercise-drawn = ❌ `{ $played }` 다음에는 승리를 놓치고 무승부가 돼요.
exercise-unproved = ❔ `{ $played }` 다음의 승패는 계산할 수 없어요. 확실히 이기는 수가 따로 있어요.
practice-footer =
    실수 { $index }/{ $count }: { $source }
    { footer-practice }
practice-move = { $number }번째 수({ $player }님)
practice-forfeit = { $player }님이 끝까지 두지 않은 필승 수순
lesson-title = 🎓 **레슨 { $number }/{ $count }**
lesson-make-one = 수 n에 카드를 내면 결과를 홀수가 될 때까지 반으로 나눠요. 9에 `3n+1` 카드를 내면 28 → 14 → 7. **1을 만드는 쪽이 이겨요.**
lesson-read-replies = 상대(🟧)는 내가 만든 수에 이어서 둬요. 먼저 버튼 위의 줄을 읽으세요. ⚠️ 표시는 상대가 이긴다는 뜻이에요.
lesson-count-cards = 낸 카드에는 줄이 그어지고, 네 장을 다 내면 돌아와요. 두 장이 남았으니, 상대가 어느 쪽으로 답해도 1을 만들 수 있는 카드를 남기세요.
lessons-done = 마지막 카드는 자동으로 나가고, 아무도 끝내지 못하는 판은 무승부예요. 이제 카드 대결을 할 수 있어요!
puzzle-level-up = ⭐ **레벨 업!** 다음은 { $moves }수 문제예요.
puzzle-footer = 푼 퍼즐: { $solved }개

## The Cards Chase

cards-name = 카드 대결
cards-rules = 카드 네 장 중 한 장을 내고, 결과를 홀수가 될 때까지 반으로 나눠요. 낸 카드는 네 장을 다 낸 뒤에 돌려받아요. **1을 만들면 승리!**
cards-lesson =
    {""}**한 수의 예:** 49에 `3n+5` 계산을 하면 152, 반으로 나누어 가면 76 → 38 → 19.
    {""}**게임판:** ~~3n+5~~ 표시는 이미 낸 카드예요. 마지막 카드는 자동으로 내요. { replies-lesson }
cards-old-rules = 3n+1을 두거나 카드를 한 장 쓰세요. 결과는 홀수가 될 때까지 반으로 나눠요. **1을 만들면 승리!**
cards-forced = { $working } (마지막 카드)
cards-unfair = { $start }에서는 공평한 패가 나오지 않아 한쪽이 유리할 수 있어요.

## The daily puzzle

daily-title = 오늘의 퍼즐 #{ $number }
daily-try = 도전 { $number }/{ $tries }
daily-rules = **퍼즐:** 봇은 완벽하게 막고, 수는 내가 두는 것만 세요. 오늘의 퍼즐에서는 승리를 놓치면 그 도전이 끝나요.
daily-too-late = ⌛ 이 퍼즐의 날짜가 지나서 더 도전할 수 없어요.
daily-tries-left = 기회가 { $tries }번 남았어요.
daily-no-tries-left = 마지막 기회였어요.
daily-solved = 🏆 **성공!** 도전 { $number }/{ $tries }
daily-streak = 🔥 { $days }일 연속
daily-next = 다음 퍼즐: { $countdown }
daily-is-out = 오늘의 퍼즐이 나왔어요.
daily-solvers-here = 👥 오늘 이 서버에서 푼 사람: { $solvers }명
daily-share-solved = { $user }님, **오늘의 퍼즐 #{ $puzzle }** 성공! 도전 { $number }/{ $tries }
daily-share-failed = { $user }님, **오늘의 퍼즐 #{ $puzzle }** 실패
daily-share-won = { $squares } { $moves }수 만에 승리
daily-share-missed = { $squares } { $number }수째에 실수
daily-share-unfinished = { $squares } 끝내지 못함
daily-button-retry = 다시 도전
daily-button-share = 공유
daily-button-play-through = 다시 두어 보기
daily-button-resume = #{ $number } 이어 풀기
button-daily = 오늘의 퍼즐
button-yesterdays-solution = 어제의 정답
daily-post-goal = **{ $start }**에서 시작해 { $moves }수 만에 이기세요.
daily-post-yesterday = **어제의 퍼즐**
daily-post-solvers = 🏆 { $number }번째 도전에 성공: { $players }
daily-post-more = 외 { $more }명
daily-post-nobody = 여기서는 푼 사람이 없었어요.
daily-post-streak = 🔥 서버 연속 기록: { $days }일

## 3-6-9

clap-classic-name = 배수 369
clap-korean-name = 한국식 369
clap-classic-rule = 3의 배수나 3, 6, 9가 들어간 수에서 짝!
clap-korean-rule = 수에 들어 있는 3, 6, 9의 개수만큼 짝! 3의 배수는 따지지 않아요.
clap-rules =
    1부터 돌아가며 세요. { $rule } 지금 몇인지는 직접 기억해야 해요. 틀리거나 늦으면 탈락이에요.
clap-lesson =
    {""}**한 수의 예:** 10부터 16까지는 { $count }
    {""}**게임판:** 최근 차례가 보이고, 물음표가 내 차례예요. 이번 수는 보여 주지 않아요.

    끝까지 남는 사람이 이겨요. 혼자라면 최고 기록에 도전해요.
clap-classic-terms = **규칙:** 배수식, 3의 배수에도 짝
clap-korean-terms = **규칙:** 한국식, 3·6·9의 개수만큼 짝
clap-clock = **제한 시간:** 한 번에 15초, 8초까지 줄어요
clap-relaxed-clock = **제한 시간:** 한 번에 60초, 순서 고정
clap-button = { $claps ->
        [0] 숫자
        [1] 짝
       *[2] 짝짝
    }
clap-turn = { $player }님 **차례!**
clap-first-call = 삼육구, 삼육구!
clap-miss = 땡
clap-still-in = 남은 사람: { $players }
clap-resigned = 🏳️ { $player }님이 기권했어요.
clap-too-late = ⌛ { $player }님 { $number }에서 탈락: 시간 초과예요.
clap-wrong-call = ❌ { $player }님 { $number }에서 탈락: { $call ->
       *[said] 숫자를 외쳤지만
        [clapped] 박수를 쳤지만
        [once] 한 번 쳤지만
        [twice] 두 번 쳤지만
    } { clap-reason }.
clap-solo-goal = 🏆 { $player }님 완주! { $time } 만에 { $goal }까지 셌어요.
clap-solo-nothing = { $player }님은 첫 차례에 탈락했어요.
clap-solo-count = { $player }님이 { $time } 만에 **{ $count }**까지 셌어요.
clap-won-goal = 🏆 { $players }님 승리! { $goal }까지 셌어요.
clap-won-last = 🏆 { $players }님 승리! 끝까지 살아남았어요.
clap-void = 아무도 세지 않아 게임은 무효예요.
clap-nothing-counted = 하나도 세지 못했어요.
clap-stopped-at = **{ $number }**에서 멈췄어요.

## Refusals: any request

apology = 죄송해요, 문제가 생겼어요. 다시 시도해 주세요.
try-example = 예: `{ $example }`
try-the-bot = 봇과 대결하려면: `{ $example }`
unknown-command = { $name }: 모르는 명령어예요. `/도움말`에서 전체 목록을 볼 수 있어요.
unknown-button = 모르는 버튼이에요. `/게임판` 명령어로 게임판을 다시 올릴 수 있어요.
option-missing = `{ $option }` 옵션이 필요해요.
option-not-a-choice = `{ $option }` 옵션은 { $choices } 중 하나여야 해요.
option-choice-separator = {", "}
option-out-of-range = `{ $option }` 옵션은 { $min }부터 { $max }까지예요.
too-fast = 너무 빨라요. 몇 초 뒤에 다시 해 주세요.
busy-with-yours = 앞서 보낸 큰 요청을 아직 처리하고 있어요. 답이 오면 다시 요청해 주세요.
busy-with-others = 다른 큰 요청을 처리하고 있어요. 몇 초 뒤에 다시 해 주세요.
restarting = 재시작 중이라 끝내지 못했어요. 1분 뒤에 다시 요청해 주세요.
download-failed = 파일을 내려받지 못했어요. 다시 올려 주세요.
file-refused = ⚠️ 여기서는 파일을 첨부할 수 없어서 이 답에는 파일이 빠져 있어요.

## Refusals: numbers

number-empty = { $input }: 비어 있어요.
number-too-long = { $input }: 너무 길어요. 최대 { $limit }자예요.
number-letters = { $input }: 글자가 들어 있어요. 숫자로 써 주세요.
number-symbol = { $input }: { $symbol } 기호는 쓸 수 없어요. 숫자, `+ - * / ^ !`, 괄호만 돼요.
number-several = { $input }: 수가 여러 개예요. 하나만 써 주세요.
number-ambiguous-point = { $input }: 점이 소수점인지 자릿수 구분인지 알 수 없어요. 점 없이 정수로 써 주세요.
number-ambiguous-comma = { $input }: 쉼표가 소수점인지 자릿수 구분인지 알 수 없어요. 쉼표 없이 정수로 써 주세요.
number-ambiguous-groups = { $input }: 하나의 수({ $joined })인지 여러 수({ $split })인지 알 수 없어요. 하나의 수라면 숫자만 써 주세요.
number-grouping = { $input }: 자릿수 구분이 고르지 않아요. 세 자리씩 끊거나 붙여 써 주세요.
number-date = { $input }: 날짜 같아요. 계산식이라면 기호 앞뒤를 띄어 주세요.
number-missing-sign = { $input }: 두 가지로 읽혀요. `/`, `^` 뒤에서는 괄호 앞에 `*` 같은 기호를 써 주세요.
number-incomplete = { $input }: 수나 연산자가 빠졌어요.
number-unbalanced = { $input }: 짝이 맞지 않는 괄호가 있어요.
number-too-deep = { $input }: 너무 깊이 겹쳐 있어요. 괄호와 거듭제곱은 { $limit }겹까지예요.
number-too-much-work = { $input }: 거대한 항이 너무 많아요. 계산은 모두 합쳐 { $limit }자리까지예요.
number-too-large = { $input }: 너무 커요. 여기서는 { $limit }까지예요.
number-too-many-digits = { $input }: 너무 커요. 여기서는 { $limit }자리까지예요.
number-fraction = { $input }: 분수나 소수가 들어 있어요. 정수만 돼요.
number-remainder = { $input }: 나누어떨어지지 않는 나눗셈이 있어요. 정수만 돼요.
number-division-by-zero = { $input }: 0으로 나누고 있어요.
number-negative-factorial = { $input }: 음수의 팩토리얼이 들어 있어요.
number-zero-to-zero = { $input }: 값이 정해지지 않은 0^0이 들어 있어요.
number-zero = { $input }: 0이에요. 수는 1부터예요.
number-negative = { $input }: 음수예요. 수는 1부터예요.

## Refusals: batches

batch-no-input = `숫자` 또는 `파일` 옵션을 넣어 주세요.
batch-two-inputs = `숫자`, `파일` 옵션 중 하나만 넣어 주세요.
batch-too-large = 파일이 너무 커요. { $limit } MiB까지예요.
batch-workbook = 이 파일은 텍스트가 아니라 통합 문서나 압축 파일이에요. 시트를 CSV로 저장해 주세요.
batch-not-utf8 = 파일에 읽을 수 없는 글자가 있어요. UTF-8로 저장해 주세요.
batch-too-many = 시작 수가 너무 많아요. { $limit }개까지예요.
batch-empty-file = 파일에 수가 없어요.
batch-empty-list = 목록에 수가 없어요. 예: `6 7 27`
batch-wrong-count = { $line }번째 줄에는 { $count }개라고 되어 있는데, 그 뒤의 시작 수는 { $found }개예요. 개수가 없는 목록이라면 `{ $switch }` 옵션을 넣으세요.
batch-wrong-typed-count = { $count }개라고 되어 있는데, 그 뒤의 시작 수는 { $found }개예요. 첫 번째 수도 시작 수라면 `{ $switch }` 옵션을 쓰세요.
batch-count-or-start = { $line }번째 줄의 수가 시작 수인지 나머지의 개수인지 알 수 없어요. 시작 수라면 `{ $switch }` 옵션을 넣고, 개수라면 제목 줄을 지워 주세요.
batch-number-or-row = { $input }: 하나의 수({ $joined })인지 표의 행({ $split })인지 알 수 없어요. 표에는 `{ $switch }` 옵션이 필요해요.
batch-which-column = 표의 어느 열이 시작 수인가요?
batch-no-such-column = { $column } 열이 없어요. 파일의 열은 { $columns }개예요.
batch-choose-column = 그 번호를 `{ $switch }` 옵션에 넣어 주세요.
batch-rounded = { $input }: 스프레드시트 등에서 반올림된 값일 수 있어요. 모든 자릿수를 써 주세요.
batch-empty-cell = 시작 수가 비어 있어요.
batch-unreadable = { $input }에서 시작 수를 알아볼 수 없어요.
batch-simplest-file =
    가장 간단한 파일은 이 머리글 아래에 시작 수를 한 줄에 하나씩 쓴 거예요.
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input }: 범위인지, 날짜인지, 계산식인지 알 수 없어요.
batch-at-line = { $line }번째 줄, { $problem }
batch-at-entry = { $entry }번째 항목, { $problem }

## Refusals: other commands

count-backwards = { $first }부터 { $last }까지는 셀 수 없어요. `처음` 값이 `n`보다 커요.
fascinating-too-small = { $number }: 100보다 작아서 n, 2n, 3n의 자릿수가 1부터 9까지를 담기에 모자라요.
fascinating-range-too-long = 범위가 너무 넓어요. { $limit }개까지예요.
puzzle-not-stored = 그 퍼즐은 더 이상 저장돼 있지 않아요. 새 문제는 `/오늘의퍼즐`에 있어요.
not-moderator = Hailstone이 있는 서버에서, 서버 관리하기 권한이 있는 멤버만 쓸 수 있어요.
moderate-bot = 봇에는 게임이나 순위가 없어요. 사람을 골라 주세요.
daily-post-without-bot = 이 서버에는 명령어만 추가되어 있어서 글을 올릴 수 없어요. 먼저 봇으로 초대해 주세요.
daily-post-private-thread = 비공개 스레드에는 스스로 글을 올릴 수 없어요. 채널이나 공개 스레드에서 이 명령어를 쓰세요.
daily-post-locked-thread = 잠긴 스레드에는 글을 올릴 수 없어요. 잠금을 풀거나 다른 채널에서 이 명령어를 쓰세요.
daily-post-hour-alone = 시각을 정하려면 게시도 함께 켜 주세요.
daily-post-forbidden = 여기에 글을 올리려면 권한이 필요해요: **{ $permission ->
       *[view] 채널 보기
        [send] 메시지 보내기
        [threads] 스레드에서 메시지 보내기
    }**
range-too-long = 범위가 너무 넓어 찾을 수 없고, 공개 기록으로도 알 수 없어요. { $starts }개까지는 어디든 돼요.
range-and-from = 범위에는 양쪽 끝이 이미 있어요. `처음` 옵션은 빼 주세요.
check-is-range = 범위 같아요. `/콜라츠 확인`에는 수를 하나만 넣어요.
check-too-many = 비교는 { $limit }개까지예요. 더 많으면 일괄로 확인하세요.
clap-check-is-range = 범위 같아요. `/369 확인`에는 수를 하나만 넣어요.
path-too-long = 전체 경로 파일이 { $limit } MiB를 넘어요. `전체` 옵션을 빼면 단계, 최고점, 그래프를 볼 수 있어요.
stats-of-bot = 봇에는 전적이 없어요. 봇과의 대결 기록은 내 `/전적`에 나와요.
leaderboard-outside-server = 순위는 Hailstone이 있는 서버에만 있어요. `/전적` 명령어는 여기서도 돼요.
clock-and-pace = `제한시간` 옵션은 실시간 게임용이에요. 이 옵션이나 `속도` 옵션을 빼 주세요.
start-is-one = 1에서 시작하면 시작하자마자 끝나요.
start-not-odd = { $mode } 모드의 시작 수는 { $min }부터 { $max }까지의 홀수예요.
opponent-is-bot = 다른 봇은 참가할 수 없어요.
opponent-is-self = 자기 자신과는 대결할 수 없어요.
opponent-and-difficulty = `난이도` 옵션은 봇과의 대결용이에요. 이 옵션이나 `상대` 옵션을 빼 주세요.
opponent-cannot-see = 상대가 이 채널을 볼 수 없어서 수락할 수 없어요.
opponent-not-in-server = 상대가 이 서버에 없어서 수락할 수 없어요.
challenge-in-bot-dm = 이 DM은 다른 사람이 볼 수 없어서 아무도 수락할 수 없어요.
challenge-unseen = 이 서버에서는 제 답장이 본인에게만 보여서 아무도 수락할 수 없어요.
board-unseen = 이 서버에서는 제 답장이 본인에게만 보여서 함께 쓰는 게임판을 올릴 수 없어요.
no-game-here = 이 채널에는 진행 중인 게임이 없어요. `/콜라츠 대결` 또는 `/369 시작` 명령어로 시작해 보세요.

## Refusals: matches

already-inviting = 이 채널에 이미 열어 둔 초대가 있어요. `/게임판` 명령어로 불러와 취소할 수 있어요.
already-playing = 이 채널에서 이미 게임 중이에요. 먼저 끝내거나 기권해 주세요. `/게임판` 명령어로 불러올 수 있어요.
other-is-playing = { $player }님은 이 채널에서 다른 게임 중이에요. 끝나면 다시 해 주세요.
start-during-ranked = 선택 대결 랭크전이 진행 중이에요. 시작 수를 고른 게임은 그 판의 최선의 수를 알려 줄 수 있으니, 먼저 끝내거나 `시작수` 옵션을 빼 주세요.
practice-during-ranked = 선택 대결 랭크전이 진행 중이에요. 이 복기가 최선의 수를 알려 줄 수 있으니, 먼저 끝내 주세요.
no-turning-point = 이 게임에서는 플레이어의 실수를 찾지 못해서, 다시 도전할 곳이 없어요.
other-is-ranked = { $player }님은 선택 대결 랭크전 중이라, 끝날 때까지 시작 수를 고른 게임을 할 수 없어요.
too-many-slow-games = 느린 게임과 신청이 이미 { $limit }개예요. `/내게임`에서 볼 수 있어요.
other-has-too-many-slow-games = { $player }님은 느린 게임과 신청이 이미 { $limit }개예요.
slow-game-with-opponent = 이 채널에 두 사람의 느린 게임이나 신청이 이미 있어요. `/내게임`에서 찾아갈 수 있어요.
not-stored = 그 게임은 더 이상 저장돼 있지 않아요. `/도움말`에서 새로 시작해 보세요.
was-moderated = 관리자가 끝낸 게임이에요.
was-declined = 거절된 신청이에요.
was-cancelled = 취소된 게임이에요.
was-superseded = 다른 게임이 시작되어 닫힌 초대예요.
has-expired = 만료된 초대예요. `/도움말`에서 새 게임을 시작해 보세요.
was-called-off = 게임판을 갱신할 수 없어서 중단된 게임이에요.
was-interrupted = 봇이 멈춰서 무효가 된 게임이에요.
game-restored = 백업에서 복원해서 이 게임은 이전 상태로 돌아갔어요. 방금 누른 것은 반영되지 않았으니 게임판을 보고 이어서 하세요.
result-not-stored = 끝난 게임이지만 백업에서 복원하면서 결과가 사라졌어요. 새 게임은 `/도움말`에서 시작하세요.
only-host-cancels = 이 신청은 { $host }님만 취소할 수 있어요.
only-host-plays-bot = { $host }님만 쓰는 버튼이에요. 대결하려면 `{ $button }` 버튼을 누르세요.
own-challenge = 직접 낸 신청이에요. 거두려면 `{ $button }` 버튼을 누르세요.
challenge-for-other = { $invited }님에게 온 신청이에요.
already-seated = 이미 이 방에 있어요.
table-full = 방이 꽉 찼어요. { $seats }명까지예요.
not-seated = 이 방에 참가하지 않았어요.
only-host-starts = 방장인 { $host }님만 시작할 수 있어요.
only-host-switches = 방장인 { $host }님만 규칙을 바꿀 수 있어요.
only-challenger-switches = 이 대결의 게임은 { $host }님만 바꿀 수 있어요.
terms-changed = 게임이 방금 바뀌었어요: { $game }. 그래도 하려면 다시 누르세요.
already-begun = 이미 시작한 게임이에요.
not-playing = 이 게임의 참가자가 아니에요. `/도움말`에서 직접 시작해 보세요.
confirm-resignation = 기권하려면 15초 안에 `{ $button }` 버튼을 한 번 더 누르세요. 계속하려면 다음 수를 고르세요.
already-out = 이 게임에서 이미 탈락했어요.
board-moved-on = 게임판이 이미 바뀌어서 방금 누른 것은 반영되지 않았어요.
not-your-turn = 지금은 { $player }님 차례예요.
illegal-move = 지금은 둘 수 없는 수예요. 다른 수를 고르세요.
game-over = 이미 끝난 게임이에요.
rematch-for-players = 이 게임을 한 사람만 한 판 더 할 수 있어요. `/도움말`에서 직접 시작해 보세요.
rematch-player-gone = 한 사람이 Hailstone을 떠나서 다시 대결할 수 없어요.
rematch-already-asked = 이미 신청했어요. 모두 `{ $button }` 버튼을 누르면 시작해요.

## The console

console-guide =
    Hailstone 콘솔입니다. Discord나 봇의 데이터베이스에는 연결되지 않아요.

      /콜라츠 확인 27     명령어 실행. 목록은 /도움말, 자동 완성은 Tab
      /콜라츠 대결 bob    다른 플레이어나 hailstone에게 대결 신청
      as bob              다른 플레이어 되기
      a                   글자나 이름으로 버튼 누르기
      wait 60             그만큼의 초를 한 번에 흘려보내기
      quit                끝내기
console-private = ({ $player }님에게만 보여요)
console-saved = 저장함: { $path }
console-in-seconds = { $seconds }초 후
console-in-minutes = { $minutes }분 후
console-in-hours = { $hours }시간 후
console-bad-name = { $name }: 플레이어 이름으로 쓸 수 없어요. `bob`처럼 한 단어로 써 주세요.
console-subcommands = 다음 중에서 고르세요: { $commands }
console-no-options = `{ $command }` 명령어에는 옵션이 없어요.
console-no-such-option = `{ $command }` 명령어에는 { $option } 옵션이 없어요.
console-option-twice = `{ $option }` 옵션을 두 번 넣었어요.
console-not-a-number = `{ $option }` 옵션은 정수여야 해요.
console-not-a-flag = `{ $option }` 옵션은 `true` 또는 `false`여야 해요.
console-bad-wait = `wait` 뒤에는 30일까지의 시간을 초로 쓰세요. 예: `wait 60`
console-no-button = { $label } 버튼은 없어요. 명령어는 /로 시작하고, 콘솔 사용법은 `도움말`에 있어요.
console-cannot-read = { $path } 파일을 읽을 수 없어요
console-cannot-save = 첨부 파일을 저장할 수 없어요
