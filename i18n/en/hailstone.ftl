### All that a Discord user reads. The syntax is Fluent's: https://projectfluent.org
### Text is Discord's Markdown. A line that begins with * needs {""} before it.

## Numbers, lists and players

list-separator = {", "}
list-last = { $others } and { $last }
alternatives-last = { $others } or { $last }
long-number = { $head }…{ $tail } ({ $digits } digits)
stopwatch-seconds = { $seconds }.{ $tenths } s
stopwatch-minutes = { $minutes }:{ $seconds }.{ $tenths }
player-bot = Hailstone
player-forgotten = [former player]

## The names of commands and options: one word in lower case, of at most 32 letters, digits and _.
## A message that names a command, an option or a choice spells it as here.

name-collatz = collatz
name-chase = chase
name-check = check
name-range = range
name-batch = batch
name-daily = daily
name-puzzle = puzzle
name-clap = clap
name-play = play
name-list = list
name-fascinating = fascinating
name-games = games
name-board = board
name-stats = stats
name-leaderboard = leaderboard
name-moderate = moderate
name-end = end
name-remove = remove
name-reset = reset
name-forget = forget
name-help = help
name-opponent = opponent
name-start = start
name-clock = clock
name-mode = mode
name-difficulty = difficulty
name-pace = pace
name-full = full
name-to = to
name-from = from
name-by = by
name-numbers = numbers
name-file = file
name-no_count = no_count
name-column = column
name-details = details
name-rules = rules
name-user = user
name-game = game
name-post = post
name-hour = hour
name-moves = moves

## The options' choices: one word each

value-classic = classic
value-choice = choice
value-cards = cards
value-easy = easy
value-hard = hard
value-live = live
value-hour = hour
value-day = day
value-korean = korean
value-brisk = brisk
value-relaxed = relaxed
value-steps = steps
value-peak = peak
value-month = month
value-daily = daily
value-clap-classic = clap-classic
value-clap-korean = clap-korean
# Stands for any user in an example, after @.
value-name = name

## Command descriptions: at most 100 characters

collatz-description = Race someone to 1, or follow any number's path there
clap-description = Play 3-6-9, or ask which numbers get a clap
moderate-description = End games and tidy this server's standings
chase-description = Challenge a friend, anyone or the bot to a race to 1
chase-option-opponent = Whom to challenge. Leave it out and anyone may accept
chase-option-start = 2 to 1,000,000,000. Choice: odd, 3 to 9,999. Cards: odd, 7 to 99. Leave it out for a fair draw
chase-option-clock = Seconds a move (default 60, or 600 against the bot)
chase-option-pace = The time for a move: live (default), hour or day. A slow game is cards unless you give a mode
chase-option-mode = classic (default): work out each step. choice: pick 3n−1 or 3n+1. cards: outwit with four cards
chase-option-difficulty = Play against the bot
check-description = The steps to 1, the peak and a chart, for any number
check-option-n = A number of up to 1,000,000 digits, such as 27 or 2^100000-1. Or up to four to compare: 27, 31
check-option-full = Every term of the path, privately
range-description = The start with the longest path, or the highest peak, in a range
range-option-to = The last start, such as 10^12, or a range such as 500..900. Below 2^64
range-option-from = The other end (default 1)
range-option-by = steps (default): the longest path. peak: the one that climbs highest
batch-description = Who wins the Chase from each of many starts
batch-option-numbers = Starts below 2^64, separated by spaces, or a range such as 1..20
batch-option-file = A table, or the count and then one start a line. Up to 100,000 starts and 4 MiB
batch-option-no-count = True: the file has no count on its first line. False: the first of the numbers is their count
batch-option-column = The name or number of the table's column that holds the starts
batch-option-details = Show each start's steps, peak and winner. A long batch comes as CSV
clap-play-description = Open a table of 3-6-9 for 1 to 10 players
clap-check-description = Clap or say it, and why
clap-check-option-n = A number of up to 1,000 digits
clap-list-description = Count up to a number, with the claps
clap-list-option-n = The last number, or a range such as 30..40. Below 2^64. Past 100,000 entries, only the total
clap-list-option-from = The first number (default 1)
clap-option-rules = classic (default): multiples of 3 and digits 3, 6, 9. korean: a clap for each such digit
clap-option-pace = brisk (default): 15 to 8 seconds a call. relaxed: 60 seconds and a fixed order
fascinating-description = Do n, 2n and 3n hold each of 1 to 9 exactly once?
fascinating-option-n = A number from 100, of up to 50 digits, or a range such as 900..5000. Default: the four classic ones
daily-description = Today's puzzle: find the forced win in three tries
puzzle-description = Learn to play in a minute, then solve puzzles at your own level
puzzle-option-moves = Your moves to the win, from 2 to 7. It leaves your level as it is
board-description = Post your game in this channel again
games-description = Your games, whose turn it is, and a link to each
stats-description = Wins, losses, ratings, best count and daily streak
stats-option-user = Whose to show, with your record against them (default: yours)
leaderboard-description = This server's standings, and your own place
leaderboard-option-game = month: wins. daily: streaks. choice and cards: rating. 3-6-9: best count
moderate-daily-description = Post the daily puzzle in this channel each day, with yesterday's solvers
moderate-daily-option-post = True turns it on in this channel, and False turns it off. Leave it out to see how it is set
moderate-daily-option-hour = The hour in UTC, from 1 to 23 (default 8)
moderate-end-description = End someone's games here, with no result
moderate-end-option-user = Whose games and invitations to end
moderate-remove-description = Take someone off this server's standings
moderate-remove-option-user = Whom to remove. For someone who has left, paste their user id
moderate-reset-description = Clear this server's standings
forget-description = Erase all that Hailstone stores about you
help-description = Start a game, or read the rules and commands

## The commands in a member's or a message's menu: at most 32 characters

menu-challenge = Challenge
menu-check-numbers = Check numbers

## /help

help-home =
    {""}### Hailstone: number games
    🎓 **Learn Cards Chase in a minute:** { $puzzle }
    ⚔️ **Challenge a friend** to a race to 1: { $chase }, or **Apps › { menu-challenge }** in their menu.
    {""}**Daily puzzle:** find the forced win, and keep your streak.
    {""}**3-6-9:** count together, and clap on the threes.
    Or ask about any number: { $check }
help-button-challenge = ⚔️ Challenge
help-button-table = 3-6-9 table
button-rules = 📖 Rules
help-button-commands = Commands
help-button-back = Back
help-group-play = Play
help-group-ask = Ask about a number
help-group-standings = Standings and your data
help-group-moderate = For moderators
help-numbers = Numbers can be typed as `1,000,000`, `2k`, `2^100-1`, `100!` or `0x1B`.
help-rules =
    {""}### Collatz Chase
    Take turns, and whoever makes 1 wins.
    {""}**Classic:** halve an even number, or take an odd one to 3n+1.
    {""}**Choice:** pick 3n−1 or 3n+1. The result is halved until it is odd.
    {""}**Cards:** { cards-rules }
    -# { collatz-conjecture }
    {""}### 3-6-9
    Count, but clap for a multiple of 3 or a number with a 3, 6 or 9 in it. Under the Korean rules, clap once for each such digit, and multiples don't count.
    {""}### Fascinating numbers
    n, 2n and 3n, joined, hold each of 1 to 9 exactly once.

## /collatz check and its chart

check-title = { $start } reaches 1 in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
check-title-long = It reaches 1 in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
check-start = **Start:** { $start }
check-peak = **Peak:** { $peak }, at step { $step }
check-terms = { $terms } terms, with the start
check-winner-first = **Chase winner:** Alice (first)
check-winner-second = **Chase winner:** Bob (second)
check-no-winner = It is already at 1, so the Chase has no moves and no winner.
check-record-steps = 🏅 No smaller start takes as many steps.
check-record-peak = 🏅 No smaller start climbs as high.
check-record-both = 🏅 No smaller start takes as many steps, or climbs as high.
check-in-brief =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, peak { $peak }
comparison-title = The paths meet at { $number }
details-button = Details
details-title = How { $start } gets to 1
details-steps =
    {""}**Odd steps (3n+1):** { $odd }
    {""}**Even steps (n÷2):** { $even }
details-below-start = **First below its start:** { $number }, at step { $step }
details-first-steps = **The first steps**
collatz-conjecture = The Collatz conjecture says that every start reaches 1 if you halve even numbers and take odd ones to 3n+1. Nobody has proved it, and nobody has found a start that does not.
range-title = { $start } has the longest path from { $first } to { $last }
range-title-peak = { $start } has the highest peak from { $first } to { $last }
range-steps = **Steps:** { $steps }
range-credit-steps = From the published records: OEIS A006877 (Roosendaal)
range-credit-peak = From the published records: OEIS A006884 (Roosendaal/Barina)
# What `Check numbers` says of each number.
posted-clap = 👏 clap
posted-no-clap = no clap
posted-fascinating = ✅ fascinating
posted-not-fascinating = not fascinating
posted-first-only = These are the first { $shown } numbers in the message.
posted-too-large = { $input } is too large for this list, which takes up to { $limit } digits.
posted-no-numbers = I found no number in that message's text that I can be sure of. Times and dates don't count.
path-button = Full path
path-title = **The path of { $start }** has { $terms ->
        [one] { $terms } term.
       *[other] { $terms } terms.
    }
chart-path-alt = Line chart of the path from { $start } to 1 in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }. It peaks at { $peak } at step { $step }.
chart-comparison-alt = Line chart of the paths from { $starts }, which in that order are marked with circles, squares, triangles and stars. The highest peak is { $peak }.
chart-game-alt = Line chart of the game from { $start } to { $end } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, peaking at { $peak }. The first player's moves are blue circles and the second's are orange squares.

## /collatz batch. Alice and Bob are part of the batch format, and keep their names.

batch-title = { $starts ->
        [one] { $starts } start
       *[other] { $starts } starts
    }: Alice wins { $alice }, Bob { $bob }
first-of-many = These are the first { $shown }. The file has them all.
batch-footer = Each line is the start, the winner and the count of moves. Alice moves first.
batch-details-footer = Alice moves first, and so wins after an odd count of steps.
# The headings of a table that should fit a phone: short words.
batch-heading-start = start
batch-heading-steps = steps
batch-heading-peak = peak
batch-heading-winner = winner
batch-skipped =
    Skipped { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }:
batch-could-be-count = The first number is also the count of the rest. If it is no start, add `{ $switch }`.

## /clap check and /clap list

clap-word = clap
# Between the claps of one call.
clap-joiner = -
clap-check-title = { $claps ->
        [0] 💬 Say it
        [1] 👏 Clap
        [2] 👏👏 Clap twice
       *[other] 👏 Clap { $claps } times
    }
# $digit is the first 3, 6 or 9 in the number, and $digits is how many there are.
clap-reason = { $reason ->
       *[neither] is no multiple of 3 and has no 3, 6 or 9 in it
        [multiple] is a multiple of 3
        [both] is a multiple of 3 and has a { $digit } in it
        [digit] has a { $digit } in it
        [digits] has { $digits } digits that are 3, 6 or 9
        [no-digit] has no 3, 6 or 9 in it
        [only-multiple] has no 3, 6 or 9 in it, and multiples of 3 don't count
    }
clap-check-reason = **{ $number }** { clap-reason }.
clap-check-korean = Korean rules
clap-list-title = 👏 { $claps ->
        [one] { $claps } clap
       *[other] { $claps } claps
    } from { $first } to { $last }
clap-list-more = The whole count is in the file.
clap-list-too-long = The list is left out, as it would have over { $limit } entries.
clap-list-too-large = The list is left out, as its file would be over { $size } MiB. Up to { $limit } entries always fit.

## /fascinating

fascinating-yes = ✅ { $number } is fascinating
fascinating-no = ❌ { $number } is not fascinating
fascinating-yes-wider = ✅ { $number } is fascinating by the wider rule
fascinating-no-wider = ❌ { $number } is not fascinating by the wider rule
fascinating-joined = Joined: **{ $digits }**
fascinating-complete = Each of 1 to 9 is there exactly once.
fascinating-missing = Missing: { $digits }
fascinating-repeated = Repeated: { $digits }
fascinating-zeros = It has { $zeros ->
        [one] { $zeros } zero
       *[other] { $zeros } zeros
    }, but none is allowed.
fascinating-zeros-ignored = It has { $zeros ->
        [one] { $zeros } zero
       *[other] { $zeros } zeros
    }, ignored here.
fascinating-wider-rule = The classic rule stops at 999. The wider rule ignores zeros.
fascinating-all-title = There are { $count } fascinating numbers
fascinating-all-key = In each row, n, 2n and 3n hold each of 1 to 9 exactly once.
fascinating-all-footer = Found by trying every n from 100 to 999
fascinating-range-title = { $count ->
        [0] No fascinating number
        [one] { $count } fascinating number
       *[other] { $count } fascinating numbers
    } from { $first } to { $last }
fascinating-range-key = A number is fascinating if n, 2n and 3n hold each of 1 to 9 exactly once.

## /stats and /leaderboard

stats-heading = Stats for { $user }
stats-rivalry = { $asker } against { $user }: { $record }
stats-no-rivalry = { $asker } against { $user }: no games yet
stats-in-server = In this server
stats-elsewhere = In DMs and servers without the bot
stats-empty = No games yet. Start one with `/collatz chase` or `/clap play`.
stats-rating = Rating: { $rating }
stats-best = Best count: { $score }
stats-against-bot = Against the { $difficulty ->
       *[easy] easy
        [hard] hard
    } bot: { $record }
stats-record = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }
stats-record-with-draws = { stats-record }, { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
stats-daily = {""}**Daily puzzle**
stats-streaks = Streak: **{ $days }** { $days ->
        [one] day
       *[other] days
    } (best: { $best })
stats-daily-history = Last 30 days: { $played } played, { $solved } solved
stats-daily-try = Try { $number }: { $bar }
stats-puzzles =
    {""}**Puzzles**
    Level: a win in { $moves } · Solved: **{ $solved }**
stats-score = **{ $count }** in { $time }
leaderboard-title = Leaderboard: { $game }
leaderboard-month = This month
leaderboard-daily = Daily streaks
leaderboard-wins = **{ $wins }** { $wins ->
        [one] win
       *[other] wins
    }
leaderboard-days = **{ $days }** { $days ->
        [one] day
       *[other] days
    }
leaderboard-last-month = 🏆 Last month: { $players } · { $wins }
leaderboard-empty = Nobody is ranked yet.
leaderboard-not-ranked = { $user } is not ranked yet.
leaderboard-join-month = To join, beat someone at `/collatz chase` or `/clap play`.
leaderboard-join-daily = To join, solve `/daily` in this server.
leaderboard-join-rating = To join, play someone with `{ $command }`.
leaderboard-join-count = To join, start a `{ $command }` table alone.
leaderboard-previous = ◀ Previous
leaderboard-next = Next ▶
rating-provisional = A rating with ? rests on few games so far.
leaderboard-month-limit = Only three wins a day over the same person are counted.

## /games and /board

games-heading = ### Your games
games-none = You have no games going. Start a slow one with `/collatz chase pace:day`.
games-your-move = **Your move**
games-your-move-against = **Your move** against { $opponent }
games-challenged = { $host } challenges you
games-waiting = Waiting for { $invited }
games-open = Waiting for players
games-more = And { $more } more.
board-which = Which board shall I post again?

## /moderate

moderate-ended = { $games ->
        [0] { $user } has no game or invitation in this server.
        [one] Ended { $games } game or invitation of { $user }, with no result.
       *[other] Ended { $games } games and invitations of { $user }, with no result.
    }
moderate-remove-question = **Remove { $user } from this server's standings?** Their results, ratings and best counts here are deleted. It can't be undone.
moderate-remove-button = Remove them
moderate-removed = { $user } is off this server's standings.
moderate-reset-question = **Clear this server's standings?** Everyone's results, ratings and best counts here are deleted. It can't be undone.
moderate-reset-button = Clear the standings
moderate-reset-done = This server's standings are cleared.
moderate-daily-on = I'll post the daily puzzle in this channel. The next post: { $time }
moderate-daily-off = The daily post is off in this server.
moderate-daily-is-off = The daily post is off. To turn it on, use `/moderate daily post:true` in the channel that is to have it.
moderate-daily-is-on = The daily post goes to { $channel }. The next post: { $time }
moderate-daily-is-resting = The daily post in { $channel } is resting, as nobody here has opened the puzzle for a week. It comes back when someone uses `/daily`.
daily-failed-no-access = The last post failed: I can't see that channel. Give me **View Channel** there.
daily-failed-no-permission = The last post failed: I may not write there. Give me **Send Messages**, or **Send Messages in Threads** for a thread.
daily-failed-locked = The last post failed: that thread is locked. Unlock it, or turn the post on in another channel.
daily-failed-automod = The last post failed: this server's AutoMod blocked it. Check its rules, such as the limit on mentions.
daily-failed-other = The last post failed: Discord refused it with the error code { $code }.
daily-failed-held-up = The last post is late, as Discord has not taken it yet. I keep trying.
daily-failed-unconfirmed = Discord never confirmed the last post, so it may be missing.
daily-failed-deleted = I turned it off because its channel was deleted.

## /forget

forget-question =
    {""}**Erase your data?** This deletes your results, ratings and best counts in every server, and your puzzles, level and streak. It resigns any game that you're playing, and can't be undone.
    To keep your data, just dismiss this message.
forget-button = Delete my data
forget-done = Done. Your data is deleted, and within about an hour its last traces on the disk are overwritten. For 30 days I keep only a fingerprint (hash) of your id, so that I can delete your data again if a backup is restored.

## Matches. A $countdown reads "in 42 seconds", in the language of whoever looks at it.

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-play-bot = Play the bot
button-join = Join
button-leave = Leave
button-start = Start
button-resign = Resign
button-rematch = Rematch
button-try-again = Try again
button-moves = Moves
button-undo = Undo
button-show-me = Show me
button-next-mistake = Next mistake
button-learn = 🎓 Learn to play
button-next = Next
button-more-puzzles = More puzzles
button-play-cards = Play a game
button-harder = Harder
button-try-cards = Try cards
button-switch-rules = Switch to { $game }
challenge-to-player = { $invited }, { $host } challenges you to a { $game }.
challenge-to-anyone = { $host } challenges anyone to a { $game }.
challenge-declined = { $invited } declined { $host }'s challenge.
challenge-cancelled = { $host } cancelled the { $game } challenge.
challenge-expired = { $host }'s { $game } challenge expired.
table-open =
    { $host } is the host of a { $game } table, and presses `{ button-start }`.
    Seated ({ $seated } of { $seats }): { $players }
table-rematch = { $players }, join for a rematch!
table-cancelled = { $host } cancelled the { $game } table.
table-expired = { $host }'s { $game } table expired.
invitation-superseded = { $host } has begun a game, so this invitation is no longer needed.
ranked = **Ranked:** yes
ranked-within-limit = **Ranked:** yes, up to three games a day for each pair
ranked-if-alone = **Ranked:** only if played alone
unranked-luck = **Unranked:** the classic Chase is mostly luck
unranked-chosen-start = **Unranked:** the start was chosen
unranked-bot = **Unranked:** it is against the bot
unranked-outside-server = **Unranked:** this is not a server that has the bot
unranked-daily-limit = **Unranked:** this pair has had its three ranked games for the day
unranked-relaxed = **Unranked:** a relaxed table sets no best count
invitation-expires = ⏱️ Expires { $countdown } · open for { $time }
time-is-short = ⏰ { $player }, your time is nearly up.
time-a-move = { $time } a move
time-a-call = { $time } a call
time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hour = 1 hour
time-day = 1 day
begun-you-first = { $players }, your game is on. You go first.
begun = { $players }, your game is on. { $first } goes first.
begun-board = If the board has scrolled away, `/board` brings it back.
board-lost = The game of { $players } is void: its board could not be updated.
game-interrupted = The game of { $players } is void and doesn't count: I was offline, and not everyone came back.
ended-by-moderator = A moderator ended the { $game } of { $players }, with no result.
running-score = Score: { $scores }
running-score-draws = { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
new-rating = { $user } is rated **{ $rating }** ({ $change })
no-rating-gained = The winner gains no rating, as the game ended before both had moved.
new-personal-best = ⭐ **A new personal best!**
new-server-record = 🥇 **A new server record!**
footer-game = Game { $round }
footer-bot = Bot: { $difficulty ->
       *[easy] easy
        [hard] hard
    }
footer-ranked = Ranked
footer-unranked = Unranked
footer-practice = Practice, not counted

## Collatz Chase, in every mode

chase-start = **Start:** { $start }
chase-random-start = **Start:** drawn at random
chase-clock = **Clock:** { $seconds } seconds a move
chase-clock-hour = **Clock:** an hour a move, with a ping on your turn
chase-clock-day = **Clock:** a day a move, with a ping on your turn
turn = { $player } to move
replies = { $name }: they can make { $numbers }
replies-forced = { $name }: they must make { $number }
replies-forced-twice = { $name }: they must make { $number }, then you must make { $own }
replies-forced-then-win = { $name }: 🏆 they must make { $number }, then you win
replies-you-win = { $name }: 🏆 you win
replies-draw = { $name }: 🤝 it is a draw
replies-win = { $name }: ⚠️ they make 1 and win
replies-win-after-last-card = { $name }: ⚠️ they win after your last card
replies-key = Each line is a number that you can make, and what your opponent can make from it.
replies-lesson = Each line above the buttons is one of your moves, and the numbers that your opponent can make from it. ⚠️ marks a move that loses.
chase-won = 🏆 { $winner } wins by reaching 1.
chase-resigned = 🏆 { $winner } wins: { $loser } resigned.
chase-timed-out = 🏆 { $winner } wins: { $loser } ran out of time.
chase-out-of-lives = 🏆 { $winner } wins: { $loser } ran out of lives.
chase-repetition = 🤝 { $first } and { $second } draw: the same position came up a third time.
chase-move-limit = 🤝 { $first } and { $second } draw: { $moves } moves were played.
chase-moves-left = It is a draw in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
chase-repeated = This position has come up twice. A third time is a draw.
chase-lesson-end = **The end:** you lose if your time runs out. It is a draw when a position comes up a third time, or after move { $moves }.
chase-never-begun = The game is void: { $player } never made the first move.

## The classic Chase

classic-name = Collatz Chase
classic-rules = Take turns: halve an even number, or take an odd one to 3n+1. Whoever reaches 1 wins. A wrong step costs one of three lives.
classic-question = What comes next? Halve it if it is even, or take 3n+1 if it is odd.
classic-long = This is a long game: it takes over { $moves } moves.
classic-lesson =
    {""}**A move:** 27 is odd, so press `82`, which is 3×27+1. That is even, so `41` comes next.
    {""}**The board:** ❤️ is a life, and ✖️ one that a wrong number has cost.
    {""}**The end:** you win by pressing 1, and lose if your lives or your time run out.
classic-slips = ❌ { $player } tried { $tried } and lost { $lives ->
        [1] a life
       *[other] { $lives } lives
    }.
classic-record = { $mark } { $slips ->
        [0] No slips
        [one] { $slips } slip
       *[other] { $slips } slips
    }
classic-timed-record = { classic-record } · { $time } of thinking
classic-last-slip = ❌ The next number was **{ $answer }**, not { $tried }.
classic-odd-count = The start decided it: { $moves } is an odd count of moves, which goes to the first player.
classic-even-count = The start decided it: { $moves } is an even count of moves, which goes to the second player.
classic-sharper = 🎯 { $player } played sharper.

## The Choice Chase

choice-name = Choice Chase
choice-rules = Pick 3n−1 or 3n+1. The result is halved until it is odd. **Whoever makes 1 wins.**
choice-lesson =
    {""}**A move:** from 15, `3n−1` makes 44, which is halved to 22 → 11.
    {""}**The board:** { replies-lesson }
review-turned = The game turned on move { $number }: { $player }'s `{ $played }` { $effect ->
       *[drawn] lost a drawn position
        [won] lost a won position
        [missed] gave up a forced win
    }.
review-held = { $player } held a forced win from move { $number }, `{ $played }`, to the end.
review-still-drawn = { $player }'s position was not lost: with best play, it was a draw.
review-still-won = { $player }'s position was not lost: they still had a forced win.
review-always-level = Neither side made a mistake: the game was level throughout.
review-lost-from-start = { $winner } had a forced win from the start, at { $from }.
moves-key = { $loses } a losing move · { $draws } turns a win into a draw
moves-better = ✅ **Better moves**
moves-played = {""}**The game**
moves-in-file = The game is long, so its moves are in the file.

## Exercises: puzzles, lessons and `Try again`. $moves counts only the winner's own moves.

exercise-win = {""}**Force a win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.**
exercise-hold = {""}**Find a move that holds the draw.**
exercise-kept = ✅ `{ $played }` keeps the win: **{ $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.**
exercise-was-quicker = There was a quicker way.
exercise-slower = ↩️ `{ $played }` wins too, but there is a quicker way.
exercise-won = 🏆 **You have forced the win!**
exercise-held = 🏆 **`{ $played }` holds the draw!**
exercise-win-shown = 💡 That is how the win is forced.
exercise-hold-shown = 💡 `{ $played }` is a move that holds the draw.
exercise-lost = ❌ `{ $played }` loses: I can now win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
exercise-drawn = ❌ `{ $played }` lets the win go: the game is now a draw.
exercise-unproved = ❔ I cannot work out who wins after `{ $played }`. Another move wins for certain.
practice-footer =
    Mistake { $index } of { $count }: { $source }
    { footer-practice }
practice-move = move { $number }, by { $player }
practice-forfeit = the win that { $player } left unplayed
lesson-title = 🎓 **Lesson { $number } of { $count }.**
lesson-make-one = Play a card on the number n, and the result is halved until it is odd: from 9, `3n+1` makes 28 → 14 → 7. **Whoever makes 1 wins.**
lesson-read-replies = Your opponent, 🟧, plays on the number that you make, so read the lines above the buttons first: ⚠️ means that they would win.
lesson-count-cards = Played cards are crossed out, and come back once you have played all four. You have two left, so keep the one that makes 1 from either reply.
lessons-done = A last card is played for you, and a game that nobody can finish is a draw. Now you can play Cards Chase!
puzzle-level-up = ⭐ **Level up!** Next comes a win in { $moves }.
puzzle-footer = Puzzles solved: { $solved }

## The Cards Chase

cards-name = Cards Chase
cards-rules = Play one of your four cards, and the result is halved until it is odd. Played cards are laid aside, and you pick them up once all four are played. **Whoever makes 1 wins.**
cards-lesson =
    {""}**A move:** from 49, `3n+5` makes 152, which is halved to 76 → 38 → 19.
    {""}**The board:** ~~3n+5~~ has been played. A last card is played for you. { replies-lesson }
cards-old-rules = Play 3n+1 or spend a card. The result is halved until it is odd. **Whoever makes 1 wins.**
cards-forced = { $working } (last card)
cards-unfair = No fair deal starts at { $start }, so this one may be one-sided.

## The daily puzzle. $number is that of a try or a move, and $puzzle that of the puzzle.

daily-title = Daily puzzle #{ $number }
daily-try = Try { $number } of { $tries }.
daily-rules = **A puzzle:** I defend perfectly, and only your own moves are counted. In the daily puzzle, a move that lets the win go ends the try.
daily-too-late = ⌛ This puzzle's day is over, so there are no more tries.
daily-tries-left = You have { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    } left.
daily-no-tries-left = That was your last try.
daily-solved = 🏆 **Solved** on try { $number } of { $tries }!
daily-streak = 🔥 Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-next = The next puzzle comes { $countdown }.
daily-is-out = Today's puzzle is out.
daily-solvers-here = 👥 { $solvers } in this server { $solvers ->
        [one] has
       *[other] have
    } solved it today.
daily-share-solved = { $user } solved **daily puzzle #{ $puzzle }** on try { $number } of { $tries }.
daily-share-failed = { $user } did not solve **daily puzzle #{ $puzzle }**.
daily-share-won = { $squares } won in { $moves } moves
daily-share-missed = { $squares } missed at move { $number }
daily-share-unfinished = { $squares } not finished
daily-button-retry = Try again
daily-button-share = Share
daily-button-play-through = Play it through
daily-button-resume = Finish #{ $number }
button-daily = Today's puzzle
button-yesterdays-solution = Yesterday's solution
daily-post-goal = From **{ $start }**, force a win in { $moves } moves.
daily-post-yesterday = **Yesterday's puzzle**
daily-post-solvers = 🏆 On try { $number }: { $players }
daily-post-more = And { $more } more.
daily-post-nobody = Nobody here solved it.
daily-post-streak = 🔥 Server streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

## 3-6-9

clap-classic-name = 3-6-9
clap-korean-name = Korean 3-6-9
clap-classic-rule = Clap for a multiple of 3, or a number with a 3, 6 or 9 in it.
clap-korean-rule = Clap once for each 3, 6 or 9 in the number. Multiples of 3 don't count.
clap-rules =
    Count up from 1, in turns. { $rule } Keep count yourself: a wrong or late call puts you out.
clap-lesson =
    {""}**A move:** from 10 to 16, the calls are { $count }
    {""}**The board:** it shows the last calls, and ? is yours. The number that is due is never shown.

    The last one left wins. Alone, you play for your best count.
clap-classic-terms = **Rules:** classic, with multiples of 3
clap-korean-terms = **Rules:** Korean, a clap for each 3, 6 or 9
clap-clock = **Clock:** 15 seconds a call, shrinking to 8
clap-relaxed-clock = **Clock:** 60 seconds a call, in a fixed order
clap-button = { $claps ->
        [0] Say it
        [1] Clap
       *[2] Clap twice
    }
clap-turn = { $player }, **your call**
clap-first-call = Start the count
clap-miss = miss
clap-still-in = Still in: { $players }
clap-resigned = 🏳️ { $player } resigned.
clap-too-late = ⌛ { $player } is out at { $number }: too late.
clap-wrong-call = ❌ { $player } is out at { $number }: { $call ->
       *[said] said it
        [clapped] clapped
        [once] clapped once
        [twice] clapped twice
    }, but it { clap-reason }.
clap-solo-goal = 🏆 { $player } wins: all the way to { $goal } in { $time }.
clap-solo-nothing = { $player } is out at the first call.
clap-solo-count = { $player } counted to **{ $count }** in { $time }.
clap-won-goal = 🏆 { $players } { $winners ->
        [1] wins
       *[other] win
    } by reaching { $goal }.
clap-won-last = 🏆 { $players } wins as the last one left.
clap-void = The game is void: nobody made a call.
clap-nothing-counted = Nothing was counted.
clap-stopped-at = The count stopped at **{ $number }**.

## Refusals: any request

apology = Sorry, something went wrong on my side. Please try again.
try-example = Try `{ $example }`
try-the-bot = To play me, try `{ $example }`
unknown-command = I don't know the command { $name }. `/help` lists them all.
unknown-button = I don't know that button. `/board` posts your game again.
option-missing = `{ $option }` is needed.
option-not-a-choice = `{ $option }` must be { $choices }.
option-choice-separator = {" or "}
option-out-of-range = `{ $option }` must be from { $min } to { $max }.
too-fast = That's too fast for me. Wait a few seconds and try again.
busy-with-yours = I'm still busy with your last big request. Ask again when it's answered.
busy-with-others = I'm busy with other big requests. Please try again in a few seconds.
restarting = I'm restarting and couldn't finish that. Please ask again in a minute.
download-failed = I couldn't download that file. Please upload it again.
file-refused = ⚠️ Discord won't let me attach the file here, so it is missing from this answer.

## Refusals: numbers. $input is what was typed.

number-empty = { $input } is empty.
number-too-long = { $input } is too long: the limit is { $limit } characters.
number-letters = { $input } has letters in it. Write the number in digits.
number-symbol = { $input } has { $symbol } in it. Only digits, `+ - * / ^ !` and brackets work.
number-several = { $input } is more than one number. Give just one.
number-ambiguous-point = { $input } is ambiguous: the point could mark decimals or group digits. Write a whole number without it.
number-ambiguous-comma = { $input } is ambiguous: the comma could mark decimals or group digits. Write a whole number without it.
number-ambiguous-groups = { $input } could be one number, { $joined }, or several: { $split }. For one number, write only its digits.
number-grouping = { $input } has its digits grouped unevenly. Group them in threes, or not at all.
number-date = { $input } looks like a date. If it is a sum, put spaces around its signs.
number-missing-sign = { $input } is ambiguous: after `/` or `^`, a bracket needs a sign before it, such as `*`.
number-incomplete = { $input } has a number or an operator missing.
number-unbalanced = { $input } has a bracket without a partner.
number-too-deep = { $input } is nested too deeply: the limit is { $limit } levels of brackets and powers.
number-too-much-work = { $input } has too many huge terms: the limit is { $limit } digits of working in all.
number-too-large = { $input } is too large: the limit here is { $limit }.
number-too-many-digits = { $input } is too large: the limit here is { $limit } digits.
number-fraction = { $input } has a fraction in it. Only whole numbers work.
number-remainder = { $input } has a division that leaves a remainder. Only whole numbers work.
number-division-by-zero = { $input } divides by zero.
number-negative-factorial = { $input } has the factorial of a negative number in it.
number-zero-to-zero = { $input } has 0^0 in it, which has no agreed value.
number-zero = { $input } is zero. Numbers start at 1.
number-negative = { $input } is negative. Numbers start at 1.

## Refusals: batches. $problem is a whole sentence.

batch-no-input = Give me `numbers` or a `file`.
batch-two-inputs = Give me `numbers` or a `file`, not both.
batch-too-large = The file is too large: the limit is { $limit } MiB.
batch-workbook = The file is a workbook or another packed file, not text. Save the sheet as CSV.
batch-not-utf8 = Some of the text in the file cannot be decoded. Save it as UTF-8.
batch-too-many = There are too many starts: the limit is { $limit }.
batch-empty-file = The file has no numbers in it.
batch-empty-list = The list has no numbers in it. Try `6 7 27`.
batch-wrong-count = The count on line { $line } is { $count }, but the file has { $found ->
        [one] { $found } start
       *[other] { $found } starts
    } after it. For a plain list with no count, add `{ $switch }`.
batch-wrong-typed-count = The count is { $count }, but the list after it has { $found }. If the first number is a start, use `{ $switch }`.
batch-count-or-start = The number on line { $line } could be a start, or the count of the rest. If it is a start, add `{ $switch }`. If it is the count, delete the heading.
batch-number-or-row = { $input } could be one number, { $joined }, or a row of a table, { $split }. A table needs the option `{ $switch }`.
batch-which-column = Which column of the table holds the starts?
batch-no-such-column = There is no column { $column }. The file has { $columns }.
batch-choose-column = Give its number in the option `{ $switch }`.
batch-rounded = { $input } may have been rounded, as a spreadsheet rounds a long number. Give all its digits.
batch-empty-cell = the start is missing.
batch-unreadable = I cannot tell what the start is in { $input }.
batch-simplest-file =
    The simplest file has this heading, and then one start a line:
    ```
    start
    6
    27
    ```
batch-range-or-date = { $input } is ambiguous: it could be a range, a date or a sum to work out.
batch-at-line = Line { $line }: { $problem }
batch-at-entry = Entry { $entry }: { $problem }

## Refusals: other commands

count-backwards = I can't count from { $first } to { $last }: `from` is larger than `n`.
fascinating-too-small = { $number } is below 100, so n, 2n and 3n have too few digits to hold 1 to 9.
fascinating-range-too-long = That range is too long: the limit is { $limit } numbers.
puzzle-not-stored = That puzzle is no longer stored. `/daily` has today's.
not-moderator = That is for members with Manage Server, in a server that has Hailstone.
moderate-bot = Bots have no games or standings. Name a person.
daily-post-without-bot = This server has only my commands, so I can't post here. Invite me with the bot scope first.
daily-post-private-thread = I can't post by myself in a private thread. Use this command in a channel or a public thread.
daily-post-locked-thread = I can't post in a locked thread. Unlock it, or use this command in another channel.
daily-post-hour-alone = To set the hour, turn the post on as well.
daily-post-forbidden = I can't post here without the permission **{ $permission ->
       *[view] View Channel
        [send] Send Messages
        [threads] Send Messages in Threads
    }**.
range-too-long = That range is too long to search, and the published records do not settle it. Any range of up to { $starts } starts works.
range-and-from = A range has both its ends. Leave out `from`.
check-is-range = That looks like a range, and `/collatz check` takes one number.
check-too-many = I compare at most { $limit } starts. A batch takes more.
clap-check-is-range = That looks like a range, and `/clap check` takes one number.
path-too-long = The full path would make a file of over { $limit } MiB. Leave out `full` for its steps, peak and chart.
stats-of-bot = Bots have no stats. `/stats` shows your own, with your games against me.
leaderboard-outside-server = Leaderboards belong to servers that have Hailstone. `/stats` works here.
clock-and-pace = `clock` is for live games, so leave out that or `pace`.
start-is-one = A game from 1 is over before it begins.
start-not-odd = In { $mode } mode the start is an odd number from { $min } to { $max }.
opponent-is-bot = Other bots can't play.
opponent-is-self = You can't challenge yourself.
opponent-and-difficulty = `difficulty` is for games against me, so leave out that or `opponent`.
opponent-cannot-see = Your opponent can't see this channel, so they couldn't accept.
opponent-not-in-server = Your opponent isn't in this server, so they couldn't accept.
challenge-in-bot-dm = Nobody else can see this DM, so nobody could accept a challenge here.
challenge-unseen = This server shows my replies to you alone, so nobody could accept a challenge here.
board-unseen = This server shows my replies to you alone, so I can't post a shared board for you.
no-game-here = You have no game in this channel. Start one with `/collatz chase` or `/clap play`.

## Refusals: matches. $button is the label on the board, which may be in another language.

already-inviting = You already have an open invitation in this channel. `/board` shows it, and you can withdraw it there.
already-playing = You're already in a game in this channel. Finish or resign it first; `/board` shows it.
other-is-playing = { $player } is in another game in this channel. Try again when it's over.
start-during-ranked = You have a ranked Choice Chase going, and a game from a chosen start could give its best move away. Finish it first, or leave out `start`.
practice-during-ranked = You have a ranked Choice Chase going, and this review could give its best move away. Finish that game first.
no-turning-point = I know of no mistake by a player in this game, so there is nothing to try again.
other-is-ranked = { $player } has a ranked Choice Chase going, and can't play from a chosen start until it's over.
too-many-slow-games = You have { $limit } slow games and challenges already. `/games` lists them.
other-has-too-many-slow-games = { $player } has { $limit } slow games and challenges already.
slow-game-with-opponent = You two already have a slow game or challenge in this channel. `/games` leads to it.
not-stored = That game is no longer stored. Start a new one: see `/help`.
was-moderated = This game was ended by a moderator.
was-declined = This challenge was declined.
was-cancelled = This game was cancelled.
was-superseded = This invitation closed when its host began another game.
has-expired = This invitation has expired. Start a new game: see `/help`.
was-called-off = This game is over: it was called off because its board could not be updated.
was-interrupted = This game was called off after I went offline. It doesn't count.
game-restored = I was restored from a backup, so this game is back at an earlier position. That press didn't count: check the board and play on.
result-not-stored = This game is over, but its result was lost when my data was restored from a backup. Start a new one: see `/help`.
only-host-cancels = Only { $host } can cancel this challenge.
only-host-plays-bot = That button is for { $host }. Press `{ $button }` to play them.
own-challenge = This is your own challenge. `{ $button }` withdraws it.
challenge-for-other = This challenge is for { $invited }.
already-seated = You're already at this table.
table-full = This table is full: it seats { $seats }.
not-seated = You're not at this table.
only-host-starts = Only the host, { $host }, can start the game.
only-host-switches = Only the host, { $host }, can change the rules.
only-challenger-switches = Only { $host } can change the game of this challenge.
terms-changed = The challenge has just changed to a { $game }. Press again if you want to play that.
already-begun = This game has already begun.
not-playing = You're not playing in this game. Start your own: see `/help`.
confirm-resignation = To resign, press `{ $button }` again within 15 seconds. To play on, just make your move.
already-out = You're out of this game.
board-moved-on = The board had already moved on, so that press didn't count.
not-your-turn = It's not your turn: { $player } is to move.
illegal-move = That move isn't open. Pick another.
game-over = This game is over.
rematch-for-players = Only this game's players can have a rematch. Start your own: see `/help`.
rematch-player-gone = One of this game's players has left Hailstone, so there can be no rematch.
rematch-already-asked = You've already asked for a rematch. It begins when everyone has pressed `{ $button }`.

## The console. `as`, `wait` and `quit` are the same in every language.

console-guide =
    Hailstone's console. Nothing here reaches Discord or the bot's database.

      /collatz check 27     run a command; /help lists them, and Tab completes
      /collatz chase bob    challenge another player, or hailstone
      as bob                become another player
      a                     press a button, by its letter or its label
      wait 60               let so many seconds pass at once
      quit
console-private = (only { $player } sees this)
console-saved = Saved { $path }
console-in-seconds = in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
console-in-minutes = in { $minutes } minutes
console-in-hours = in { $hours } hours
console-bad-name = { $name } can't be a player's name. Use one word, such as `bob`.
console-subcommands = There are { $commands }.
console-no-options = `{ $command }` takes no options.
console-no-such-option = `{ $command }` has no option { $option }.
console-option-twice = `{ $option }` is given twice.
console-not-a-number = `{ $option }` must be a whole number.
console-not-a-flag = `{ $option }` must be `true` or `false`.
console-bad-wait = `wait` takes seconds, up to 30 days. Try `wait 60`.
console-no-button = There is no button { $label }. Commands begin with a slash, and `help` explains the console.
console-cannot-read = Cannot read { $path }
console-cannot-save = Cannot save the attachment
