### Japanese.
### Written by a language model. No native speaker has checked it. The English file explains the arguments.

## Numbers, lists and players

list-separator = 、
list-last = { $others }、{ $last }
alternatives-last = { $others }か{ $last }
long-number = { $head }…{ $tail }（{ $digits }桁）
stopwatch-seconds = { $seconds }.{ $tenths }秒
stopwatch-minutes = { $minutes }分{ $seconds }.{ $tenths }秒
player-forgotten = [退会したプレイヤー]

## The names of commands and options

name-collatz = コラッツ
name-chase = 対戦
name-check = チェック
name-range = 範囲
name-batch = 一括
name-daily = 今日のパズル
name-puzzle = パズル
name-clap = 369
name-play = プレイ
name-list = 一覧
name-fascinating = 魅惑数
name-games = 対局一覧
name-board = 盤面
name-stats = 成績
name-leaderboard = ランキング
name-moderate = 管理
name-end = 終了
name-remove = 除外
name-reset = リセット
name-forget = データ削除
name-help = ヘルプ
name-opponent = 相手
name-start = 開始数
name-clock = 持ち時間
name-mode = モード
name-difficulty = 難易度
name-pace = ペース
name-full = 全経路
name-to = 終点
name-from = 始点
name-by = 基準
name-numbers = 数
name-file = ファイル
name-no_count = 件数なし
name-column = 列
name-details = 詳細
name-rules = ルール
name-user = ユーザー
name-game = ゲーム
name-post = 投稿
name-hour = 時刻
name-moves = 手数

## The options' choices

value-classic = 基本
value-choice = 選択
value-cards = カード
value-easy = かんたん
value-hard = むずかしい
value-live = リアルタイム
value-hour = 1時間
value-day = 1日
value-korean = 韓国式
value-brisk = テンポよく
value-relaxed = のんびり
value-steps = ステップ数
value-peak = 最大値
value-month = 今月
value-daily = パズル
value-clap-classic = 基本369
value-clap-korean = 韓国式369
value-name = 名前

## Command descriptions

collatz-description = 先に1を作る対戦と、どんな数でも1までの経路の表示
clap-description = 369ゲームで遊ぶ、どの数で手をたたくか調べる
moderate-description = 対局の終了と、このサーバーのランキングの整理
chase-description = 友だちや誰か、またはボットと、先に1を作る勝負
chase-option-opponent = 対戦する相手。省略すると誰でも受けられます
chase-option-start = 2〜1,000,000,000。選択は3〜9,999の奇数、カードは7〜99の奇数。省略すると公平に抽選
chase-option-clock = 1手の秒数（標準は60、ボット戦は600）
chase-option-pace = 1手の時間：リアルタイム（標準）、1時間、1日。長時間戦はモード省略でカードになります
chase-option-mode = 基本（標準）：次の数を計算。選択：3n−1か3n+1を選ぶ。カード：4枚のカードで読み合い
chase-option-difficulty = ボットと対戦する
check-description = どんな数でも、1までのステップ数・最大値・グラフを表示
check-option-n = 1,000,000桁までの数。例：27、2^100000-1。4つまで比較もできます：27, 31
check-option-full = 経路のすべての項を自分だけに表示
range-description = 範囲の中で経路が最も長い数、または最も高く上がる数を探す
range-option-to = 最後の開始数（例：10^12）、または500..900のような範囲。2^64未満
range-option-from = もう片方の端（標準は1）
range-option-by = ステップ数（既定）：最も長い経路。最大値：最も高く上がる経路
batch-description = たくさんの開始数について、どちらが勝つかを調べる
batch-option-numbers = 空白で区切った2^64未満の数、または1..20のような範囲
batch-option-file = 表、または1行目に件数、続けて1行に1つ書いたファイル。100,000件・4 MiBまで
batch-option-no-count = True：ファイルの1行目に件数がない。False：入力した最初の数が件数
batch-option-column = 表で開始数が入っている列の名前か番号
batch-option-details = 開始数ごとのステップ数・最大値・勝者を表示。多いときはCSVで届きます
clap-play-description = 1〜10人で遊ぶ369ゲームの部屋を作る
clap-check-description = 手をたたく？ 数を言う？ 理由も表示
clap-check-option-n = 1,000桁までの数
clap-list-description = 手拍子を入れて、ある数まで数える
clap-list-option-n = 最後の数、または30..40のような範囲（2^64未満）。100,000個を超えると合計のみ
clap-list-option-from = 最初の数（標準は1）
clap-option-rules = 基本（標準）：3の倍数と、3・6・9のつく数。韓国式：3・6・9の個数だけたたく
clap-option-pace = テンポよく（標準）：1回15〜8秒。のんびり：60秒で順番は固定
fascinating-description = n、2n、3nに1〜9がちょうど1回ずつ現れる？
fascinating-option-n = 100以上、50桁までの数、または900..5000のような範囲。省略すると4つの魅惑数を表示
daily-description = 今日のパズル：3回以内に必勝手順を見つけよう
puzzle-description = 1分で遊び方を覚えて、自分のレベルのパズルを解こう
puzzle-option-moves = 勝つまでの自分の手数（2〜7）。レベルは変わりません
board-description = 自分の盤面をこのチャンネルにもう一度表示
games-description = 自分の対局と手番、それぞれへのリンク
stats-description = 勝敗、レート、最高記録、パズルの連続記録
stats-option-user = 表示する人。自分との対戦成績も出ます（標準は自分）
leaderboard-description = このサーバーのランキングと自分の順位
leaderboard-option-game = 今月：勝利数。パズル：連続記録。選択・カード：レート。369：最高記録
moderate-daily-description = 毎日このチャンネルに、今日のパズルと昨日の正解者を投稿する
moderate-daily-option-post = Trueでこのチャンネルでオン、Falseでオフ。省略すると今の設定を表示
moderate-daily-option-hour = UTCの時刻、1から23（既定は8）
moderate-end-description = このサーバーでの誰かの対局を、勝敗なしで終了する
moderate-end-option-user = 対局と招待を終了する人
moderate-remove-description = このサーバーのランキングから誰かを外す
moderate-remove-option-user = 外す人。サーバーを抜けた人はユーザーIDを貼り付けてください
moderate-reset-description = このサーバーのランキングをリセットする
forget-description = Hailstoneが保存している自分のデータをすべて消す
help-description = ゲームを始める、ルールやコマンドを見る
menu-challenge = 対戦を申し込む
menu-check-numbers = 数をチェック

## /help

help-home =
    {""}### Hailstone：数のゲーム
    🎓 **1分でカード対戦を覚える**：{ $puzzle }
    ⚔️ **友だちに挑戦**して先に1を作ろう：{ $chase }、または相手のメニューの **アプリ › { menu-challenge }**
    {""}**今日のパズル**：必勝手順を見つけて、連続記録をのばそう。
    {""}**369**：みんなで数えて、3・6・9でパン！
    気になる数を調べるなら：{ $check }
help-button-challenge = ⚔️ 挑戦する
help-button-table = 369の部屋
button-rules = 📖 ルール
help-button-commands = コマンド
help-button-back = 戻る
help-group-play = 遊ぶ
help-group-ask = 数を調べる
help-group-standings = ランキングと自分のデータ
help-group-moderate = モデレーター向け
help-numbers = 数は `1,000,000`、`2k`、`2^100-1`、`100!`、`0x1B` のようにも書けます。
help-rules =
    {""}### コラッツ対戦
    交互に指して、1を作った人の勝ちです。
    {""}**基本**：偶数なら半分に、奇数なら3n+1にします。
    {""}**選択**：3n−1か3n+1を選びます。結果は奇数になるまで半分にします。
    {""}**カード**：{ cards-rules }
    -# { collatz-conjecture }
    {""}### 369
    数を数え、3の倍数と3・6・9のつく数では手をたたきます。韓国式では3・6・9の個数だけたたき、倍数は関係ありません。
    {""}### 魅惑数
    n、2n、3nをつなげると、1〜9がちょうど1回ずつ現れる数です。

## /collatz check and its chart

check-title = { $start }は{ $steps }ステップで1に到達
check-title-long = { $steps }ステップで1に到達
check-start = **開始数**：{ $start }
check-peak = **最大値**：{ $peak }（{ $step }ステップ目）
check-terms = 開始数を含めて{ $terms }項
check-winner-first = **対戦の勝者**：Alice（先手）
check-winner-second = **対戦の勝者**：Bob（後手）
check-no-winner = すでに1なので、対戦には手も勝者もありません。
check-record-steps = 🏅 これより小さい数はどれも、もっと早く1に着きます。
check-record-peak = 🏅 これより小さい数はどれも、ここまで高く上がりません。
check-record-both = 🏅 ステップ数も最大値も、これより小さいどの数より上です。
check-in-brief = { $steps }ステップ、最大値 { $peak }
comparison-title = 経路は{ $number }で合流します
details-button = 詳細
details-title = { $start }が1に着くまで
details-steps =
    {""}**奇数のステップ（3n+1）**：{ $odd }
    {""}**偶数のステップ（n÷2）**：{ $even }
details-below-start = **初めて開始数を下回る数**：{ $number }（{ $step }ステップ目）
details-first-steps = **最初のステップ**
collatz-conjecture = コラッツ予想とは、偶数は半分に、奇数は3n+1にしていくと、どの数も1に着くという予想です。証明した人も、例外を見つけた人もまだいません。
range-title = { $first }〜{ $last }で経路が最も長いのは{ $start }
range-title-peak = { $first }〜{ $last }で最も高く上がるのは{ $start }
range-steps = **ステップ数**：{ $steps }
range-credit-steps = 出典（公開記録）：OEIS A006877 (Roosendaal)
range-credit-peak = 出典（公開記録）：OEIS A006884 (Roosendaal/Barina)
posted-clap = 👏 たたく
posted-no-clap = たたかない
posted-fascinating = ✅ 魅惑数
posted-not-fascinating = 魅惑数ではない
posted-first-only = メッセージの最初の{ $shown }個の数です。
posted-too-large = { $input } は大きすぎます。この一覧は{ $limit }桁までです。
posted-no-numbers = そのメッセージの本文に、はっきり読み取れる整数が見つかりません。時刻や日付は対象外です。
path-button = 全経路
path-title = **{ $start }の経路**は{ $terms }項あります。
chart-path-alt = { $start }から1まで、{ $steps }ステップの経路の折れ線グラフ。最大値は{ $step }ステップ目の{ $peak }。
chart-comparison-alt = { $starts }の経路の折れ線グラフ。印は順に丸、四角、三角、星。最大値は{ $peak }。
chart-game-alt = { $start }から{ $end }まで、{ $moves }手の対局の折れ線グラフ。最大値は{ $peak }。先手の手は青い丸、後手の手はオレンジの四角。

## /collatz batch

batch-title = 開始数{ $starts }件：Alice { $alice }勝、Bob { $bob }勝
first-of-many = 最初の{ $shown }件です。全件はファイルにあります。
batch-footer = 各行は開始数、勝者、手数です。Aliceが先手です。
batch-details-footer = Aliceが先手なので、ステップ数が奇数ならAliceの勝ちです。
batch-heading-start = 開始数
batch-heading-steps = ステップ
batch-heading-peak = 最大値
batch-heading-winner = 勝者
batch-skipped = { $lines }行を飛ばしました。
batch-could-be-count = 最初の数は残りの件数と同じです。開始数でないなら `{ $switch }` を付けてください。

## /clap check and /clap list

clap-word = パン
clap-joiner = {""}
clap-check-title = { $claps ->
        [0] 💬 数を言う
        [1] 👏 パン！
        [2] 👏👏 パンパン！
       *[other] 👏 { $claps }回たたく
    }
clap-reason = { $reason ->
       *[neither] 3の倍数ではなく、3・6・9もつきません
        [multiple] 3の倍数です
        [both] 3の倍数で、{ $digit }もつきます
        [digit] { $digit }のつく数です
        [digits] 3・6・9が{ $digits }個つきます
        [no-digit] 3・6・9がつきません
        [only-multiple] 3・6・9がつかず、3の倍数かどうかは関係ありません
    }
clap-check-reason = **{ $number }** は{ clap-reason }。
clap-check-korean = 韓国式ルール
clap-list-title = 👏 { $first }から{ $last }までで手拍子{ $claps }回
clap-list-more = 続きはファイルにあります。
clap-list-too-long = { $limit }個を超えるので、一覧は省きました。
clap-list-too-large = ファイルが{ $size } MiBを超えるので、一覧は省きました。{ $limit }個までなら必ず収まります。

## /fascinating

fascinating-yes = ✅ { $number }は魅惑数です
fascinating-no = ❌ { $number }は魅惑数ではありません
fascinating-yes-wider = ✅ { $number }は拡張ルールで魅惑数です
fascinating-no-wider = ❌ { $number }は拡張ルールでも魅惑数ではありません
fascinating-joined = つなげると：**{ $digits }**
fascinating-complete = 1〜9がちょうど1回ずつあります。
fascinating-missing = 足りない数字：{ $digits }
fascinating-repeated = 重複する数字：{ $digits }
fascinating-zeros = 0が{ $zeros }個ありますが、0があってはいけません。
fascinating-zeros-ignored = 0が{ $zeros }個ありますが、ここでは無視します。
fascinating-wider-rule = 基本ルールは999までです。拡張ルールでは0を無視します。
fascinating-all-title = 魅惑数は全部で{ $count }個
fascinating-all-key = どの行も、n、2n、3nに1〜9がちょうど1回ずつ現れます。
fascinating-all-footer = 100から999まですべて調べた結果です
fascinating-range-title = { $first }から{ $last }までの魅惑数は{ $count }個
fascinating-range-key = 魅惑数とは、n、2n、3nに1〜9がちょうど1回ずつ現れる数です。

## /stats and /leaderboard

stats-heading = { $user } の成績
stats-rivalry = { $asker } 対 { $user }：{ $record }
stats-no-rivalry = { $asker } 対 { $user }：まだ対戦なし
stats-in-server = このサーバーでの成績
stats-elsewhere = DMとボットのいないサーバーでの成績
stats-empty = まだ記録がありません。`/コラッツ 対戦` か `/369 プレイ` で始めましょう。
stats-rating = レート：{ $rating }
stats-best = 最高記録：{ $score }
stats-against-bot = ボット（{ $difficulty ->
       *[easy] かんたん
        [hard] むずかしい
    }）戦：{ $record }
stats-record = { $wins }勝{ $losses }敗
stats-record-with-draws = { stats-record }{ $draws }分
stats-daily = {""}**今日のパズル**
stats-streaks = {""}**{ $days }**日連続（最高{ $best }日）
stats-daily-history = 直近30日：挑戦{ $played }日、クリア{ $solved }日
stats-daily-try = { $number }回目：{ $bar }
stats-puzzles =
    {""}**パズル**
    レベル：{ $moves }手の問題 · 正解：**{ $solved }**問
stats-score = **{ $count }**（{ $time }）
leaderboard-title = ランキング：{ $game }
leaderboard-month = 今月
leaderboard-daily = パズル連続記録
leaderboard-wins = **{ $wins }**勝
leaderboard-days = **{ $days }**日
leaderboard-last-month = 🏆 先月：{ $players } · { $wins }
leaderboard-empty = まだ誰もランクインしていません。
leaderboard-not-ranked = { $user } はまだランク外です。
leaderboard-join-month = `/コラッツ 対戦` か `/369 プレイ` で誰かに勝つとランクインします。
leaderboard-join-daily = このサーバーで `/今日のパズル` を解くとランクインします。
leaderboard-join-rating = `{ $command }` で誰かと対戦するとランクインします。
leaderboard-join-count = `{ $command }` をひとりで遊ぶとランクインします。
leaderboard-previous = ◀ 前へ
leaderboard-next = 次へ ▶
rating-provisional = ?のついたレートは、対局数がまだ少ない暫定値です。
leaderboard-month-limit = 同じ相手への勝ちは1日3勝まで数えます。

## /games and /board

games-heading = ### あなたの対局
games-none = 進行中の対局はありません。`/コラッツ 対戦 ペース:1日` で長時間戦を始められます。
games-your-move = **あなたの番**
games-your-move-against = **あなたの番**（相手：{ $opponent }）
games-challenged = { $host } からの挑戦
games-waiting = { $invited } の返事待ち
games-open = 参加者待ち
games-more = ほか{ $more }件
board-which = どの盤面をもう一度表示しますか？

## /moderate

moderate-ended = { $games ->
        [0] { $user } の対局や招待は、このサーバーにありません。
       *[other] { $user } の対局と招待{ $games }件を、勝敗なしで終了しました。
    }
moderate-remove-question = **{ $user } をこのサーバーのランキングから外しますか？** ここでの成績、レート、最高記録が消え、元に戻せません。
moderate-remove-button = ランキングから外す
moderate-removed = { $user } をこのサーバーのランキングから外しました。
moderate-reset-question = **このサーバーのランキングをリセットしますか？** ここでの全員の成績、レート、最高記録が消え、元に戻せません。
moderate-reset-button = リセットする
moderate-reset-done = このサーバーのランキングをリセットしました。
moderate-daily-on = このチャンネルに今日のパズルを投稿します。次の投稿：{ $time }
moderate-daily-off = このサーバーの毎日の投稿はオフです。
moderate-daily-is-off = 毎日の投稿はオフです。オンにするには、投稿したいチャンネルで `/管理 今日のパズル 投稿:true` を使ってください。
moderate-daily-is-on = 毎日の投稿先は { $channel } です。次の投稿：{ $time }
moderate-daily-is-resting = このサーバーで1週間だれもパズルを開いていないため、{ $channel } への毎日の投稿は休止中です。だれかが `/今日のパズル` を使うと再開します。
daily-failed-no-access = 前回の投稿に失敗しました：そのチャンネルが見えません。**チャンネルを見る**の権限をください。
daily-failed-no-permission = 前回の投稿に失敗しました：書き込む権限がありません。**メッセージを送信**（スレッドなら**スレッドでメッセージを送信**）の権限をください。
daily-failed-locked = 前回の投稿に失敗しました：スレッドがロックされています。ロックを解除するか、別のチャンネルでオンにしてください。
daily-failed-automod = 前回の投稿に失敗しました：AutoModにブロックされました。メンション数の上限などのルールを確認してください。
daily-failed-other = 前回の投稿に失敗しました：Discordがエラーコード{ $code }で拒否しました。
daily-failed-held-up = Discordがまだ受け付けないため、前回の投稿が遅れています。引き続き試します。
daily-failed-unconfirmed = 前回の投稿はDiscordから確認が取れず、届いていない可能性があります。
daily-failed-deleted = 投稿先のチャンネルが削除されたため、オフにしました。

## /forget

forget-question =
    {""}**データを消しますか？** すべてのサーバーでの成績、レート、最高記録と、パズルの記録、連続記録が消えます。進行中の対局は降参扱いになり、元に戻せません。
    残す場合は、このメッセージを閉じてください。
forget-button = データを削除
forget-done = 削除しました。ディスクに残る痕跡も、約1時間以内に上書きされます。バックアップが復元されたときに再び削除できるよう、IDのハッシュ値だけを30日間保管します。

## Matches

button-accept = 受ける
button-decline = 断る
button-cancel = 取り消す
button-play-bot = ボット戦
button-join = 参加
button-leave = 退出
button-start = 開始
button-resign = 降参
button-rematch = もう一戦
button-try-again = やり直す
button-moves = 棋譜
button-undo = 一手戻す
button-show-me = 正解を見る
button-next-mistake = 次の悪手
button-learn = 🎓 遊び方を学ぶ
button-next = 次へ
button-more-puzzles = ほかのパズル
button-play-cards = 対局する
button-harder = もっと強く
button-try-cards = カード対戦へ
button-switch-rules = { $game }に変更
challenge-to-player = { $invited } さん、{ $host } さんから{ $game }の挑戦です。
challenge-to-anyone = { $host } さんが{ $game }の相手を募集中です。
challenge-declined = { $invited } さんは { $host } さんの挑戦を断りました。
challenge-cancelled = { $host } さんが{ $game }の挑戦を取り消しました。
challenge-expired = { $host } さんの{ $game }の挑戦は期限切れです。
table-open =
    { $host } さんの{ $game }の部屋です。ホストが `{ button-start }` を押すと始まります。
    参加者（{ $seated }/{ $seats }）：{ $players }
table-rematch = { $players } さん、もう一戦どうですか？
table-cancelled = { $host } さんが{ $game }の部屋を閉じました。
table-expired = { $host } さんの{ $game }の部屋は期限切れです。
invitation-superseded = { $host } さんの対局が始まったので、この募集は終了しました。
ranked = **レート戦**：はい
ranked-within-limit = **レート戦**：同じ相手とは1日3局まで
ranked-if-alone = **ランキング**：ひとりで遊んだときのみ
unranked-luck = **フリー対戦**：基本モードはほぼ運のため
unranked-chosen-start = **フリー対戦**：開始数を指定したため
unranked-bot = **フリー対戦**：ボット戦のため
unranked-outside-server = **フリー対戦**：ボットのいるサーバーではないため
unranked-daily-limit = **フリー対戦**：この2人は1日3局のレート戦を終えたため
unranked-relaxed = **フリー対戦**：のんびりの部屋では最高記録がつきません
invitation-expires = ⏱️ 期限：{ $countdown } · 受付は{ $time }
time-is-short = ⏰ { $player } さん、残り時間がわずかです。
time-a-move = 1手{ $time }
time-a-call = 1回{ $time }
time-seconds = { $seconds }秒
time-minutes = { $minutes }分
time-hour = 1時間
time-day = 1日
begun-you-first = { $players } さん、ゲーム開始です。あなたからどうぞ。
begun = { $players } さん、ゲーム開始です。最初は { $first } の番です。
begun-board = 盤面が流れてしまったら `/盤面` で呼び戻せます。
board-lost = 盤面を更新できなかったため、{ $players } の対局は無効です。
game-interrupted = ボットの停止後に戻らなかったプレイヤーがいたため、{ $players } の対局は無効です。
ended-by-moderator = 管理者が { $players } の{ $game }を勝敗なしで終了しました。
running-score = スコア：{ $scores }
running-score-draws = 引き分け{ $draws }
new-rating = { $user } のレート：**{ $rating }**（{ $change }）
no-rating-gained = 両者が指す前に終わったため、勝者のレートは上がりません。
new-personal-best = ⭐ **自己ベスト更新！**
new-server-record = 🥇 **サーバー新記録！**
footer-game = 第{ $round }戦
footer-bot = ボット：{ $difficulty ->
       *[easy] かんたん
        [hard] むずかしい
    }
footer-ranked = レート戦
footer-unranked = フリー対戦
footer-practice = 練習（記録なし）

## Collatz Chase, in every mode

chase-start = **開始数**：{ $start }
chase-random-start = **開始数**：ランダム
chase-clock = **持ち時間**：1手{ $seconds }秒
chase-clock-hour = **持ち時間**：1手1時間、手番で通知
chase-clock-day = **持ち時間**：1手1日、手番で通知
turn = { $player } の番
replies = { $name }：相手は{ $numbers }にできる
replies-forced = { $name }：相手は{ $number }にするしかない
replies-forced-twice = { $name }：相手は{ $number }、続いて自分は{ $own }にするしかない
replies-forced-then-win = { $name }：🏆 相手は{ $number }にするしかなく、自分の勝ち
replies-you-win = { $name }：🏆 自分の勝ち
replies-draw = { $name }：🤝 引き分け
replies-win = { $name }：⚠️ 相手が1を作って勝つ
replies-win-after-last-card = { $name }：⚠️ 最後の1枚のあと相手が勝つ
replies-key = 各行は、自分が作れる数と、そこから相手が作れる数です。
replies-lesson = ボタンの上の各行は、自分の手と、そのあと相手が作れる数です。⚠️ は負けになる手です。
chase-won = 🏆 { $winner } の勝ち！ 1を作りました。
chase-resigned = 🏆 { $winner } の勝ち！ { $loser } が降参しました。
chase-timed-out = 🏆 { $winner } の勝ち！ { $loser } は時間切れです。
chase-out-of-lives = 🏆 { $winner } の勝ち！ { $loser } のライフがなくなりました。
chase-repetition = 🤝 { $first } と { $second } は引き分け：同じ局面が3回現れました。
chase-move-limit = 🤝 { $first } と { $second } は引き分け：{ $moves }手に達しました。
chase-moves-left = あと{ $moves }手で引き分けです。
chase-repeated = この局面は2回目です。3回目で引き分けになります。
chase-lesson-end = **終わり方**：時間切れは負けです。同じ局面が3回出るか、{ $moves }手に達すると引き分けです。
chase-never-begun = { $player } が初手を指さなかったため、対局は無効です。

## The classic Chase

classic-name = コラッツ対戦
classic-rules = 交互に、偶数なら半分に、奇数なら3n+1にします。1を作った人の勝ち。間違えると、3つあるライフが1つ減ります。
classic-question = 次の数は？ 偶数なら半分、奇数なら3n+1です。
classic-long = { $moves }手を超える長い対局です。
classic-lesson =
    {""}**1手の例**：27は奇数なので、3×27+1の `82` を押します。これは偶数なので、次は `41` です。
    {""}**盤面**：❤️ はライフ、✖️ は間違えて失ったライフです。
    {""}**終わり方**：1を押せば勝ち、ライフか時間がなくなると負けです。
classic-slips = ❌ { $player } は{ $tried }を選び、ライフを{ $lives }つ失いました。
classic-record = { $mark } { $slips ->
        [0] ノーミス
       *[other] ミス{ $slips }回
    }
classic-timed-record = { classic-record } · 考慮時間{ $time }
classic-last-slip = ❌ 正解は{ $tried }ではなく **{ $answer }** でした。
classic-odd-count = 開始の数で決まる勝負でした。手数が奇数（{ $moves }）なら先手の勝ちです。
classic-even-count = 開始の数で決まる勝負でした。手数が偶数（{ $moves }）なら後手の勝ちです。
classic-sharper = 🎯 計算が上手だったのは { $player } です。

## The Choice Chase

choice-name = 選択対戦
choice-rules = 3n−1か3n+1を選びます。結果は奇数になるまで半分にします。**1を作った人の勝ち**。
choice-lesson =
    {""}**1手の例**：15に `3n−1` を使うと44、半分にしていくと22 → 11です。
    {""}**盤面**：{ replies-lesson }
review-turned = 勝負を分けたのは{ $number }手目です。{ $player } は `{ $played }` で{ $effect ->
       *[drawn] 引き分けの局面を負けにしました
        [won] 勝ちの局面を負けにしました
        [missed] 必勝手順を逃しました
    }。
review-held = { $player } は{ $number }手目の `{ $played }` から最後まで、必勝手順を守り抜きました。
review-still-drawn = { $player } はまだ負けていませんでした。最善を尽くせば引き分けでした。
review-still-won = { $player } は負けていないどころか、必勝手順がありました。
review-always-level = どちらにも悪手はなく、最後まで互角でした。
review-lost-from-start = { $winner } には最初の{ $from }から必勝手順がありました。
moves-key = { $loses } 負けになる手 · { $draws } 勝ちを引き分けにした手
moves-better = ✅ **正着**
moves-played = {""}**棋譜**
moves-in-file = 長い対局なので、棋譜はファイルにしました。
exercise-win = {""}**{ $moves }手で勝ちきろう**
exercise-hold = {""}**引き分けに持ち込む手を探そう**。
exercise-kept = ✅ `{ $played }` で正解。**あと{ $moves }手**
exercise-was-quicker = もっと早い手もありました。
exercise-slower = ↩️ `{ $played }` でも勝てますが、もっと早い手があります。
exercise-won = 🏆 **勝ちきりました！**
exercise-held = 🏆 **しのぎました！** `{ $played }` なら引き分けです。
exercise-win-shown = 💡 これが必勝手順です。
exercise-hold-shown = 💡 `{ $played }` なら引き分けに持ち込めます。
exercise-lost = ❌ `{ $played }` は負けです。ボットが{ $moves }手で勝ちます。
exercise-drawn = ❌ `{ $played }` では勝ちを逃し、引き分けになります。
exercise-unproved = ❔ `{ $played }` のあとの勝敗は読み切れません。確実に勝てる手がほかにあります。
practice-footer =
    悪手 { $index }/{ $count }：{ $source }
    { footer-practice }
practice-move = { $number }手目（{ $player }）
practice-forfeit = { $player } が指さずに終えた勝ち
lesson-title = 🎓 **レッスン { $number }/{ $count }**
lesson-make-one = 数nにカードを使うと、結果は奇数になるまで半分になります。9に `3n+1` なら28 → 14 → 7です。**1を作った人の勝ち**です。
lesson-read-replies = 相手（🟧）はあなたが作った数に続けて指します。まずボタンの上の行を読みましょう。⚠️は相手が勝つ印です。
lesson-count-cards = 出したカードには線が引かれ、4枚すべて出すと戻ってきます。残りは2枚。相手がどちらに応じても1を作れるほうを残しましょう。
lessons-done = 最後の1枚は自動で出されます。どちらも勝ちきれない対局は引き分けです。これでカード対戦が遊べます！
puzzle-level-up = ⭐ **レベルアップ！** 次は{ $moves }手の問題です。
puzzle-footer = 解いたパズル：{ $solved }問

## The Cards Chase

cards-name = カード対戦
cards-rules = 4枚のカードから1枚を出し、結果を奇数になるまで半分にします。出したカードは、4枚すべて出すと手札に戻ります。**1を作った人の勝ち**。
cards-lesson =
    {""}**1手の例**：49に `3n+5` を使うと152、半分にしていくと76 → 38 → 19です。
    {""}**盤面**：~~3n+5~~ は出したカードです。最後の1枚は自動で出されます。{ replies-lesson }
cards-old-rules = 3n+1を指すか、カードを1枚使います。結果は奇数になるまで半分にします。**1を作った人の勝ち**。
cards-forced = { $working }（最後の1枚）
cards-unfair = { $start }からは公平な配り方がないため、一方的になるかもしれません。

## The daily puzzle

daily-title = 今日のパズル #{ $number }
daily-try = 挑戦 { $number }/{ $tries }
daily-rules = **パズル**：ボットは完璧に受けます。手数は自分の手だけを数えます。今日のパズルでは、勝ちを逃すとその挑戦は終わりです。
daily-too-late = ⌛ このパズルの日は終わったので、もう挑戦できません。
daily-tries-left = 挑戦できるのはあと{ $tries }回です。
daily-no-tries-left = これが最後の挑戦でした。
daily-solved = 🏆 **クリア！** 挑戦 { $number }/{ $tries }
daily-streak = 🔥 { $days }日連続
daily-next = 次のパズル：{ $countdown }
daily-is-out = 今日のパズルが出ています。
daily-solvers-here = 👥 このサーバーの今日の正解者：{ $solvers }人
daily-share-solved = { $user } が **今日のパズル #{ $puzzle }** をクリア！ 挑戦 { $number }/{ $tries }
daily-share-failed = { $user } は **今日のパズル #{ $puzzle }** をクリアできませんでした。
daily-share-won = { $squares } { $moves }手で勝ち
daily-share-missed = { $squares } { $number }手目でミス
daily-share-unfinished = { $squares } 途中まで
daily-button-retry = もう一度
daily-button-share = シェア
daily-button-play-through = 手順を並べる
daily-button-resume = #{ $number }の続き
button-daily = 今日のパズル
button-yesterdays-solution = 昨日の解答
daily-post-goal = **{ $start }** から{ $moves }手で勝ちきろう。
daily-post-yesterday = **昨日のパズル**
daily-post-solvers = 🏆 { $number }回目で正解：{ $players }
daily-post-more = ほか{ $more }人
daily-post-nobody = このサーバーでは正解者がいませんでした。
daily-post-streak = 🔥 サーバーの連続記録：{ $days }日

## 3-6-9

clap-classic-name = 369ゲーム
clap-korean-name = 韓国式369
clap-classic-rule = 3の倍数と、3・6・9のつく数では手をたたきます。
clap-korean-rule = 数に含まれる3・6・9の個数だけ手をたたきます。3の倍数は関係ありません。
clap-rules =
    1から順番に数えます。{ $rule }いまの数は自分で覚えておきましょう。間違えたり遅れたりすると脱落です。
clap-lesson =
    {""}**1手の例**：10から16までは { $count }
    {""}**盤面**：直前のコールが並び、? が自分の番です。次の数は表示されません。

    最後まで残った人の勝ち。ひとりなら最高記録に挑戦です。
clap-classic-terms = **ルール**：基本（3の倍数でもたたく）
clap-korean-terms = **ルール**：韓国式（3・6・9の個数だけたたく）
clap-clock = **持ち時間**：1回15秒、8秒まで短くなります
clap-relaxed-clock = **持ち時間**：1回60秒、順番は固定
clap-button = { $claps ->
        [0] 数を言う
        [1] パン
       *[2] パンパン
    }
clap-turn = { $player } の**番です**
clap-first-call = 1からスタート
clap-miss = ミス
clap-still-in = 残り：{ $players }
clap-resigned = 🏳️ { $player } が降参しました。
clap-too-late = ⌛ { $player } は{ $number }で脱落：時間切れです。
clap-wrong-call = ❌ { $player } は{ $number }で脱落：{ $call ->
       *[said] 数を言いましたが
        [clapped] 手をたたきましたが
        [once] 1回たたきましたが
        [twice] 2回たたきましたが
    }、{ clap-reason }。
clap-solo-goal = 🏆 { $player } が完走！ { $time }で{ $goal }まで数えました。
clap-solo-nothing = { $player } は最初の1回で脱落です。
clap-solo-count = { $player } は{ $time }で **{ $count }** まで数えました。
clap-won-goal = 🏆 { $players } の勝ち！ { $goal }まで数えました。
clap-won-last = 🏆 { $players } の勝ち！ 最後まで残りました。
clap-void = 誰も数えなかったため、ゲームは無効です。
clap-nothing-counted = 1つも数えられませんでした。
clap-stopped-at = **{ $number }** で止まりました。

## Refusals: any request

apology = すみません、問題が起きました。もう一度お試しください。
try-example = 例：`{ $example }`
try-the-bot = ボットと対戦するには：`{ $example }`
unknown-command = { $name } というコマンドはありません。一覧は `/ヘルプ` にあります。
unknown-button = このボタンは使えません。`/盤面` で盤面をもう一度表示できます。
option-missing = `{ $option }` を指定してください。
option-not-a-choice = `{ $option }` は { $choices } のどれかにしてください。
option-choice-separator = 、
option-out-of-range = `{ $option }` は{ $min }〜{ $max }にしてください。
too-fast = 操作が速すぎます。数秒待ってからお試しください。
busy-with-yours = 前の大きな計算がまだ終わっていません。結果が出てからもう一度どうぞ。
busy-with-others = ほかの大きな計算で混み合っています。数秒後にお試しください。
restarting = 再起動中のため完了できませんでした。1分ほどしてからもう一度どうぞ。
download-failed = ファイルを取得できませんでした。もう一度アップロードしてください。
file-refused = ⚠️ ここではファイルを添付できないため、この回答にはファイルがありません。

## Refusals: numbers

number-empty = { $input } は空です。
number-too-long = { $input } は長すぎます。上限は{ $limit }文字です。
number-letters = { $input } に文字が含まれています。数字で書いてください。
number-symbol = { $input } に { $symbol } が含まれています。使えるのは数字、`+ - * / ^ !`、かっこだけです。
number-several = { $input } には数が複数あります。1つだけにしてください。
number-ambiguous-point = { $input } のピリオドは、小数点にも桁区切りにも読めます。ピリオドなしの整数で書いてください。
number-ambiguous-comma = { $input } のカンマは、小数点にも桁区切りにも読めます。カンマなしの整数で書いてください。
number-ambiguous-groups = { $input } は1つの数 { $joined } にも、複数の数 { $split } にも読めます。1つの数なら、数字だけで書いてください。
number-grouping = { $input } は桁区切りが不ぞろいです。3桁ごとに区切るか、区切らずに書いてください。
number-date = { $input } は日付のようです。計算式なら、記号の前後に空白を入れてください。
number-missing-sign = { $input } は2通りに読めます。`/` や `^` の後では、かっこの前に `*` などの記号が必要です。
number-incomplete = { $input } には数か演算子が足りません。
number-unbalanced = { $input } はかっこの対応が合っていません。
number-too-deep = { $input } は入れ子が深すぎます。かっこと累乗は{ $limit }段までです。
number-too-much-work = { $input } は巨大な項が多すぎます。計算は合計{ $limit }桁までです。
number-too-large = { $input } は大きすぎます。ここでの上限は{ $limit }です。
number-too-many-digits = { $input } は大きすぎます。ここでの上限は{ $limit }桁です。
number-fraction = { $input } に分数か小数が含まれています。使えるのは整数だけです。
number-remainder = { $input } に割り切れない割り算があります。使えるのは整数だけです。
number-division-by-zero = { $input } は0で割っています。
number-negative-factorial = { $input } に負の数の階乗が含まれています。
number-zero-to-zero = { $input } に、値の定まらない0^0が含まれています。
number-zero = { $input } は0です。1以上の数にしてください。
number-negative = { $input } は負の数です。1以上の数にしてください。

## Refusals: batches

batch-no-input = `数` か `ファイル` を指定してください。
batch-two-inputs = `数` と `ファイル` は、どちらか一方にしてください。
batch-too-large = ファイルが大きすぎます。上限は{ $limit } MiBです。
batch-workbook = このファイルはテキストではなく、表計算のブックか圧縮ファイルです。シートをCSVで保存してください。
batch-not-utf8 = ファイルに読み取れない文字があります。UTF-8で保存してください。
batch-too-many = 開始数が多すぎます。上限は{ $limit }件です。
batch-empty-file = ファイルに数がありません。
batch-empty-list = リストに数がありません。例：`6 7 27`
batch-wrong-count = { $line }行目の件数は{ $count }ですが、そのあとの開始数は{ $found }件です。件数のないリストなら `{ $switch }` を付けてください。
batch-wrong-typed-count = 件数は{ $count }ですが、そのあとの開始数は{ $found }件です。最初の数も開始数なら `{ $switch }` にしてください。
batch-count-or-start = { $line }行目の数は、開始数にも残りの件数にも読めます。開始数なら `{ $switch }` を付け、件数なら見出しを消してください。
batch-number-or-row = { $input } は1つの数 { $joined } にも、表の行 { $split } にも読めます。表にはオプション `{ $switch }` が必要です。
batch-which-column = 開始数は表のどの列ですか？
batch-no-such-column = { $column } という列はありません。ファイルは{ $columns }列です。
batch-choose-column = その番号をオプション `{ $switch }` で指定してください。
batch-rounded = { $input } は、表計算ソフトなどで丸められた値かもしれません。すべての桁を書いてください。
batch-empty-cell = 開始数がありません。
batch-unreadable = { $input } のどれが開始数か分かりません。
batch-simplest-file =
    いちばん簡単な形は、この見出しの下に開始数を1行に1つずつ書いたものです。
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } は範囲にも日付にも計算式にも読めます。
batch-at-line = { $line }行目：{ $problem }
batch-at-entry = { $entry }番目：{ $problem }

## Refusals: other commands

count-backwards = { $first }から{ $last }までは数えられません。`始点` が `n` より大きくなっています。
fascinating-too-small = { $number }は100未満なので、n、2n、3nの桁数が1〜9を並べるのに足りません。
fascinating-range-too-long = 範囲が広すぎます。上限は{ $limit }個です。
puzzle-not-stored = そのパズルはもう保存されていません。新しい問題は `/今日のパズル` でどうぞ。
not-moderator = Hailstoneのいるサーバーで、「サーバー管理」権限のあるメンバーだけが使えます。
moderate-bot = ボットには対局もランキングもありません。人を指定してください。
daily-post-without-bot = このサーバーにはコマンドしか追加されていないため、投稿できません。先にボットとして招待してください。
daily-post-private-thread = プライベートスレッドには自動で投稿できません。チャンネルか公開スレッドでこのコマンドを使ってください。
daily-post-locked-thread = ロックされたスレッドには投稿できません。ロックを解除するか、別のチャンネルでこのコマンドを使ってください。
daily-post-hour-alone = 時刻を設定するには、投稿も一緒にオンにしてください。
daily-post-forbidden = ここに投稿するための権限がありません：**{ $permission ->
       *[view] チャンネルを見る
        [send] メッセージを送信
        [threads] スレッドでメッセージを送信
    }**
range-too-long = 範囲が広すぎて探索できず、公開記録からも分かりません。{ $starts }個までなら、どこでも指定できます。
range-and-from = 範囲には両端が含まれています。`始点` は外してください。
check-is-range = 範囲のようです。`/コラッツ チェック` には数を1つ指定します。
check-too-many = 比較できるのは{ $limit }個までです。それより多いときは一括で調べてください。
clap-check-is-range = 範囲のようです。`/369 チェック` には数を1つ指定します。
path-too-long = 全経路のファイルが{ $limit } MiBを超えます。`全経路` を外すと、ステップ数、最大値、グラフを表示できます。
stats-of-bot = ボットに成績はありません。ボット戦の記録は自分の `/成績` に出ます。
leaderboard-outside-server = ランキングはHailstoneのいるサーバーにだけあります。`/成績` はここでも使えます。
clock-and-pace = `持ち時間` はリアルタイム戦用です。これか `ペース` を外してください。
start-is-one = 1から始めると、始まる前に終わってしまいます。
start-not-odd = { $mode }モードの開始数は、{ $min }〜{ $max }の奇数です。
opponent-is-bot = ほかのボットは参加できません。
opponent-is-self = 自分とは対戦できません。
opponent-and-difficulty = `難易度` はボット戦用です。これか `相手` を外してください。
opponent-cannot-see = 相手はこのチャンネルを見られないため、挑戦を受けられません。
opponent-not-in-server = 相手はこのサーバーにいないため、挑戦を受けられません。
challenge-in-bot-dm = このDMはほかの人に見えないため、誰も挑戦を受けられません。
challenge-unseen = このサーバーでは返信があなたにしか見えないため、誰も挑戦を受けられません。
board-unseen = このサーバーでは返信があなたにしか見えないため、共有の盤面を表示できません。
no-game-here = このチャンネルにあなたの対局はありません。`/コラッツ 対戦` か `/369 プレイ` で始めましょう。

## Refusals: matches

already-inviting = このチャンネルですでに募集中です。`/盤面` で表示して、取り消せます。
already-playing = このチャンネルですでに対局中です。先に終えるか降参してください。`/盤面` で表示できます。
other-is-playing = { $player } さんはこのチャンネルで別の対局中です。終わってからもう一度どうぞ。
start-during-ranked = 選択対戦のレート戦が進行中です。開始数を指定した対局では最善手がわかってしまうため、先に終えるか `開始数` を外してください。
practice-during-ranked = 選択対戦のレート戦が進行中です。この振り返りでは最善手がわかってしまうため、先に終えてください。
no-turning-point = この対局にはプレイヤーの悪手が見つからないため、やり直せる局面がありません。
other-is-ranked = { $player } さんは選択対戦のレート戦中のため、終わるまで開始数を指定した対局はできません。
too-many-slow-games = 長時間戦と挑戦がすでに{ $limit }件あります。`/対局一覧` で確認できます。
other-has-too-many-slow-games = { $player } さんには長時間戦と挑戦がすでに{ $limit }件あります。
slow-game-with-opponent = このチャンネルには、すでに2人の長時間戦か挑戦があります。`/対局一覧` から移動できます。
not-stored = その対局はもう保存されていません。`/ヘルプ` から新しく始めましょう。
was-moderated = この対局は管理者が終了しました。
was-declined = この挑戦は断られました。
was-cancelled = このゲームは取り消されました。
was-superseded = 別の対局が始まったため、この募集は終了しました。
has-expired = この招待は期限切れです。`/ヘルプ` から新しく始めましょう。
was-called-off = この対局は、盤面を更新できなかったため中止になりました。
was-interrupted = この対局は、ボットが停止したため無効になりました。
game-restored = バックアップから復元したため、この対局は以前の局面に戻りました。いまの操作は無効です。盤面を確認して続けてください。
result-not-stored = この対局は終了していますが、バックアップからの復元で結果が失われました。新しい対局は `/ヘルプ` から始められます。
only-host-cancels = この挑戦を取り消せるのは { $host } さんだけです。
only-host-plays-bot = これは { $host } さん用のボタンです。対戦するには `{ $button }` を押してください。
own-challenge = 自分の挑戦です。`{ $button }` で取り下げられます。
challenge-for-other = これは { $invited } さんへの挑戦です。
already-seated = すでにこの部屋に参加しています。
table-full = この部屋は満員です（定員{ $seats }人）。
not-seated = この部屋には参加していません。
only-host-starts = 開始できるのは、ホストの { $host } さんだけです。
only-host-switches = ルールを変えられるのは、ホストの { $host } さんだけです。
only-challenger-switches = この挑戦のゲームを変えられるのは { $host } さんだけです。
terms-changed = 挑戦が{ $game }に変わりました。それでよければ、もう一度押してください。
already-begun = このゲームはもう始まっています。
not-playing = このゲームには参加していません。`/ヘルプ` から自分で始められます。
confirm-resignation = 降参するには、15秒以内にもう一度 `{ $button }` を押してください。続けるなら、そのまま指してください。
already-out = このゲームではすでに脱落しています。
board-moved-on = 盤面がすでに進んでいたため、いまの操作は無効です。
not-your-turn = いまは { $player } の番です。
illegal-move = その手は指せません。別の手を選んでください。
game-over = このゲームは終了しています。
rematch-for-players = 再戦できるのは、このゲームの対戦者だけです。`/ヘルプ` から自分で始められます。
rematch-player-gone = 対戦者の1人がHailstoneを退会したため、再戦できません。
rematch-already-asked = すでに再戦を申し込んでいます。全員が `{ $button }` を押すと始まります。

## The console

console-guide =
    Hailstoneのコンソールです。Discordやボットのデータベースには接続しません。

      /コラッツ チェック 27    コマンドを実行。一覧は /ヘルプ、補完はTab
      /コラッツ 対戦 bob       ほかのプレイヤーかhailstoneに挑戦
      as bob                   別のプレイヤーになる
      a                        文字かラベルでボタンを押す
      wait 60                  その秒数を一気に進める
      quit                     終了
console-private = （{ $player } にだけ表示）
console-saved = 保存しました：{ $path }
console-in-seconds = { $seconds }秒後
console-in-minutes = { $minutes }分後
console-in-hours = { $hours }時間後
console-bad-name = { $name } はプレイヤー名に使えません。`bob` のように1語にしてください。
console-subcommands = 次から選んでください：{ $commands }
console-no-options = `{ $command }` にオプションはありません。
console-no-such-option = `{ $command }` に { $option } というオプションはありません。
console-option-twice = `{ $option }` が2回指定されています。
console-not-a-number = `{ $option }` は整数にしてください。
console-not-a-flag = `{ $option }` は `true` か `false` にしてください。
console-bad-wait = `wait` には30日までの秒数を指定します。例：`wait 60`
console-no-button = { $label } というボタンはありません。コマンドは / で始めます。コンソールの使い方は `ヘルプ` で表示できます。
console-cannot-read = { $path } を読み込めません
console-cannot-save = 添付ファイルを保存できません
