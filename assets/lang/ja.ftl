## Messages that many screens use

ok = OK
yes = はい
no = いいえ
wait-to-answer = キーから手をはなしてお待ちください…
press-to-answer = { $key } を押す
confirm-answer = 「{ $answer }」で決定
back = もどる
cancel = キャンセル
done = 完了
name = 名前
score = スコア
kills = 撃破
length = 長さ
place = 順位
time = タイム
time-alive = 生存時間
stage = ステージ
players = プレイヤー
ping = Ping
normal = ふつう
none = なし

## Hints and controls

hint-move = 移動
hint-choose = 決定
hint-confirm = 決定
hint-use = 使う
hint-follow = 追う相手を変える
hint-manage = 決定／プレイヤーを開く
cap-stick = スティック
cap-d-pad = 十字ボタン
cap-mouse = マウス
cap-click = クリック
cap-right-click = 右クリック
cap-drag = ドラッグ
cap-second-finger = 2本目の指
cap-tap = タップ
cap-swipe = スワイプ
key-space = 空白
key-delete = 消す
steer = 曲がる
steer-up = 上へ進む
steer-down = 下へ進む
steer-left = 左へ進む
steer-right = 右へ進む
boost = ダッシュ
attack = 毒を吐く
menu = メニュー
use-item = アイテム{ $n }を使う
scoreboard = スコアボード
chat = チャット
zoom-in = ズームイン
zoom-out = ズームアウト
diagnostics = 通信と描画の情報
screenshot = スクリーンショット

## Title

logo-kana = と　ぐ　ろ
tagline = 食べて、のびて、相手の行く手をふさごう。
play = ひとりで遊ぶ
host = ホストになる
join = 参加する
ranking = ランキング
settings = 設定
quit = 終了
skin = もよう
skin-kohaku = 紅白
skin-ogon = 黄金
skin-asagi = 浅黄
skin-showa = 昭和三色
skin-sakura = 桜
skin-seigaiha = 青海波
skin-yagasuri = 矢絣
skin-ichimatsu = 市松
skin-uroko = 鱗
skin-tora = 虎
skin-shippo = 七宝
skin-amanogawa = 天の川
skin-take = 竹
skin-shibori = 鹿の子

## Choosing a stage

choose-stage = ステージを選ぶ
difficulty = NPCの強さ
easy = やさしい
hard = むずかしい
locked = 前のステージをクリアすると遊べます。
best-result = ベスト：{ $time }　スコア { $score }
par-time = ★★ { $two }　★★★ { $three }
par-score = ★★ { $two }点　★★★ { $three }点
host-options = くわしいルールと合言葉
mode-stage = ステージの目標
mode-timed = タイムマッチ
mode-last-standing = 勝ち残り
host-heading = ゲームをホストする
add-stage = ステージを足す
rounds = ラウンド数
teams = チーム数
no-teams = 個人戦
npcs-fill = ステージにあわせる
open-game = ゲームを開く
apply-rules = このルールにする
go-on = このまま続ける
keep-points = ポイントを残して続ける
drop-points = ポイントを消して始める
drop-points-question = 新しいシリーズを始めますか？
drop-points-consequence = 全員のポイントが0に戻ります。ここまでの結果は保存されています。
intermission = ラウンドの間
guest-tvs = ゲストの大画面（全体が見えます）を許可
round-length = ラウンドの長さ
arena-size = フィールドの広さ
size-tight = せまい
size-roomy = ひろい
classic = クラシック（毒とアイテムなし）
player-limit = 定員
password = 合言葉
no-password = なし（だれでも参加できます）
admin-password = 管理用の合言葉
no-admin-password = なし：管理できるのは自分だけ
same-passwords = 管理用の合言葉が合言葉と同じなので、全員が管理できてしまいます。
too-few-for-teams = チーム数が人数の上限より多くなっています。
nothing-to-defeat = このステージの目標はNPCを倒すことですが、NPCがいません。

## Goals

goal-none = { $n }匹のエンドレス
goal-endless = エンドレス
goal-length = 長さ{ $n }になる
goal-kills = { $n }匹たおす
goal-score = { $n }点とる
goal-survive = { $n }秒生きのびる
goal-lead = 1位を{ $n }秒まもる
goal-last-alive = 最後まで生き残る
goal-boss = 大蛇をたおす
goal-highest-score = 最高スコアで勝負
two-sentences = { $first }{ $then }
rules-timed = { $time }のタイムマッチを{ $rounds }ラウンド。1回の命で出した最高スコアを競います。
rules-last-standing = 勝ち残りを{ $rounds }ラウンド。フィールドは{ $time }で閉じます。
rules-stage = { $goal }{ $rounds ->
        [1] 。
       *[other] （{ $rounds }ラウンド）。
    }
rules-teams-score = { $n }チームに分かれ、平均で勝負します。
rules-teams-alive = { $n }チームに分かれ、1人でも残れば勝ちです。
rules-npcs = { $n ->
        [0] NPCはいません。
       *[other] NPCは{ $n }匹。
    }
rules-classic = 毒とアイテムはなし。

## Joining

join-heading = ゲームに参加する
address = アドレス
address-hint = ホストの画面のとおりに
password-hint = あれば入力
games = ゲーム
searching = このネットワークのゲームをさがしています…
recent = 最近
listed-other-version = 別のバージョン（{ $theirs }）
needs-password = このゲームには合言葉が必要です。
connecting = { $address } に接続中…
password-wait = 合言葉のまちがいが続きました。あと{ $n }秒…
opening = フィールドを準備中…
painting = 提灯をともしています…

## Why a game did not start or go on

cannot-join = 参加できません
cannot-start = 開始できません
disconnected = ゲームが終わりました
task-failed = 問題が起きました
loading-failed = 読みこみに失敗しました：{ $what }
art-failed = 絵を描けません：{ $what }
sounds-failed = 音を作れません：{ $what }
ranking-failed = ランキングを読めません：{ $what }
join-again = もう一度参加
removed = 退出させられました
moved-away = ホストが替わりました
link-ended = 接続が切れました
address-empty = ホストの画面に出ているアドレスを入力してください。
address-port = ポート「{ $what }」は 1 から 65535 の数ではありません。
address-too-large = { $what } は大きすぎます。アドレスの数は 255 までです。
address-four-numbers = アドレスは 192.168.1.20 のように4つの数でできています。
address-unspecified = それはホストが待ち受けるためのアドレスです。ホストの画面に出ているアドレスを入力してください。
address-malformed = アドレスとしてもコンピューター名としても読めません。
address-unknown = 「{ $what }」というコンピューターは見つかりませんでした。
address-confined = --bind でループバックを指定しているため、このパソコンの外には接続できません。
stage-broken = このステージは使えません：{ $what }
port-taken = ポート { $what } はほかのプログラムが使っています。
port-reserved = ポート { $what } は使用中か、システムに予約されています。別のポートを選んでください。
ports-taken = ポート { $what } はすべて使用中です。ほかのゲームを閉じてください。
network-failed = ネットワークを使えません：{ $what }
no-answer = { $what } から応答がありません。アドレスとポート、ホストのファイアウォールがパブリック ネットワークでもゲームを通すかを確かめてください。
cannot-send = このパソコンから { $what } へ送信できません：{ $why }。ホストと同じネットワークにつながっているか、このパソコンのファイアウォールが送信を許しているかを確かめてください。Mac では、ローカルネットワークの使用を許可してください。
other-version = ホストの通信バージョンは { $theirs }、こちらは { $ours } です。同じリリースを使ってください。
game-full = 満員です。
wrong-password = 合言葉がちがうか、入力されていません。
no-password-here = このゲームに合言葉はありません
password-not-proved = 合言葉が入力されましたが、このゲームはその合言葉を知らず、だれでも参加できます。目的のゲームではないかもしれません。
join-anyway = このまま参加
too-many-guesses = 合言葉のまちがいが続きました。{ $what }秒後にもう一度試してください。
host-busy = 参加する人が集中しています。もう一度試してください。
kicked = ホストによって退出させられました。
banned = ホストによって参加を禁止されています。
tv-forbidden = ホストはゲストの大画面表示を許可していません。
host-left = ホストが退出しました。スコアは記録されています。
game-out-of-reach = このパソコンから、新しいホストにつながりません。Wi-Fi によっては、利用者どうしの通信ができません。
connection-lost = 長いあいだ通信がとだえました。
dropped = ホストとの接続がなくなりました。ホストが起動しなおされたか、通信が長くとだえたためです。
bad-message = ホストとの通信に読めない内容がありました。両方で同じバージョンを使ってください。
refused-not-admin = それができるのはホストだけです。
refused-password = 管理用の合言葉がちがいます。
refused-no-player = そのプレイヤーはもういません。
refused-is-host = ホストは退出させられません。
refused-not-banned = その名前で参加禁止の人はいません。
refused-bans-full = 参加禁止のリストがいっぱいです。
refused-stage = ホストにそのステージがありません。
refused-endless = そのステージではラウンドが終わりません。
refused-under-way = ラウンドの最中です。
refused-nobody = プレイする人がまだいません。

## Files

file-unreadable = { $path } を読めません。ファイルは残しておきます。
file-set-aside = 読めなかったファイルを { $path } に残しました。
file-newer = { $path } は新しいバージョンのものです。変更は保存されません。
file-cannot-save = いまは { $path } を保存できません。あとで保存しなおします。ゲームは続けられます。
file-bad-value = settings.toml の{ $line }行目の { $key } を無視しました：{ $why }
file-same-binding = settings.toml の{ $line }行目：{ $key } が { $first } と { $second } の両方に割り当てられています。
screenshot-saved = { $path } に保存しました
screenshot-failed = スクリーンショットを保存できません：{ $what }

## What to mend in a stage or in the settings

stage-unknown = 「{ $name }」というステージはありません。
stage-unreadable = { $file } を読めません。{ $why }
stage-too-large = { $file } は大きすぎます。ステージは { $n } KB までです。
stage-invalid = { $file } の{ $line }行目（{ $key }）：{ $why }
advice-no-file = ファイルが見つかりません。
advice-no-permission = 読み取りが許可されていません。
advice-system-says = システムのエラーです（{ $what }）。
advice-not-a-file = ふつうのファイルではありません。
advice-not-utf8 = 文字コードを UTF-8 にして保存しなおしてください。
advice-whole-number = { $min } から { $max } までの整数を書いてください。
advice-number = { $min } から { $max } までの数を書いてください。
advice-seconds = { $min } から { $max } までの秒数を、150 や "2:30" のように書いてください。
advice-flag = true か false と書いてください。
advice-text = 文字をひとつづきで " と " の間に書いてください。
advice-shorten = { $n }文字までにしてください。
advice-word = { $words } のどれかを書いてください。
advice-color = 色は "#1a2b3c" や "#123" のように書いてください。
advice-key-name = キーの名前を "z"、"space"、"left" のように書いてください。
advice-skin = もようの名前か、1 から { $max } までの番号を書いてください。0 にすると起動のたびに変わります。
advice-pair = 数をふたつ、[10, 4000] のように書いてください。数の途中にカンマは入れません。
advice-list = リストにしてください。全体を [ と ] で囲むか、見出しを [[ と ]] で囲みます。
advice-table = {"{"} と {"}"} の間か、[見出し] の下に、次の項目を書いてください：{ $keys }
advice-unknown-key = ここにこの項目は書けません。書けるのは { $keys } です。
advice-missing-key = 項目 { $key } を書き足してください。
advice-add-version = 先頭に version = 1 という行を書き足してください。
advice-repeated-key = 2回書かれています。どちらかを消してください。
advice-other-value = この値は使えません。
advice-set-too = { $line }行目にも同じ項目があります。
advice-no-setting = そのような設定はありません。
advice-move-up = この行は、最初の [見出し] より上に書いてください。
advice-broken-value = 値がないか、引用符やかっこが閉じていません。
advice-key-and-value = 「項目 = 値」の形で書いてください。項目名に空白は入れません。コメントは # で始めます。
advice-quotes = 値を " と " で囲んでください。
advice-straight-quotes = 引用符は半角の " を使ってください。
advice-close-quotes = 同じ行の中で引用符を閉じてください。
advice-backslash = 引用符の中では、" は \" と、\ は \\ と書いてください。
advice-leave-out-comma = カンマを入れずに { $n } と書いてください。
advice-decimal-comma = 小数は 1.5 のように、ふたつの数は [10, 40] のように書いてください。
advice-plain-digits = 数は 1500 や 0.5 のように書き、文字は " と " で囲んでください。
advice-english-key = 項目名は name や radius のように英語で書いてください。
advice-extra-comma = 余分なカンマを消してください。
advice-punctuation = ここか、その少し前に、カンマかかっこが足りません。
advice-no-value = = のあとに値を書いてください。
advice-one-value = 値をひとつ書いたら改行してください。いくつも書くときは [ と ] で囲みます。
advice-stray-character = この行にある見えない文字を消してください。
advice-newer-game = バージョン { $theirs } には新しいゲームが必要です。このゲームが読めるのはバージョン { $ours } までです。
advice-name-length = 1文字から{ $n }文字までで書いてください。
advice-too-many = { $n }個までにしてください。
advice-capacity = この半径のフィールドに入るのは { $n } までです。数を減らすか、半径を大きくしてください。
advice-smaller-first = 小さいほうの数を先に書いてください。
advice-some-temper = どれかひとつは 0 より大きくしてください。
advice-point-count = チームごとにひとつ、{ $n }か所を書いてください。
advice-inside-field = 中心から { $n } 以内の場所にしてください。
advice-below-radius = 半径の { $n } より小さくしてください。
advice-no-respawn = この目標には、[snakes] の下に respawn = false が必要です。
advice-add-boss = この目標には、segments と lives のある [boss] が必要です。
advice-no-target = この目標に値はいりません。消してください。
advice-one-par = par_seconds と par_score は、どちらかひとつにしてください。

## Watching and the lobby

tell-friends = 参加用アドレス（クリックでコピー）
join-at = 参加アドレス
join-locked-at = 合言葉で参加
nobody-yet = まだ誰もいません。
copied = { $address } をコピーしました
enter = フィールドに入る
start-round = ラウンド開始
ready = 準備OK
you-are-ready = 準備できました
watch-next = ほかを見る
starts-in = { $ready }　開始まで{ $n }秒
sit-out = 見学する
big-screen = 大画面にする
change-rules = ルールを変える
rules-short = ルール
manage-players = チームとハンデ
team = チーム
team-red = 赤チーム
team-blue = 青チーム
team-yellow = 黄チーム
team-violet = 紫チーム
tv-whole-arena = 全体を映す
tv-director = 見どころを追う
tv-stop = プレイする
ready-count = 準備 { $ready }/{ $here }人
you-sit-out = 見学中
is-sitting-out = 見学
is-away = 応答なし
ready-and-sitting-out = { $ready }　見学 { $n }人
ready-without-opponent = { $ready }　チーム戦にはもう1人必要です
not-ready-title = 準備がまだの人がいます
not-ready-names = 準備がまだ：{ $names }
names-and-more = { $names }、ほか{ $n }人
take-along = 全員で始める
start-without = 抜きで始める
wait-for-them = 待つ
round-called-off = 1チームしか残っていないため、このラウンドは無効です。
refused-no-opponent = チーム戦には、準備のできた人が2人以上必要です。
tvs-full = 大画面はこれ以上増やせません。
now-watching = { $name } を観戦中
watching = 観戦中

## When nobody reaches a host

nobody-has-reached = ほかのパソコンからの通信がまだありません
see-firewall-advice = 新しい人が参加できません。メニューの「プレイヤー」をご覧ください。
newcomers-kept-out = ゲームは続きますが、新しい人はこのパソコンにつなげません
firewall-advice = { $system ->
        [windows] Windows に Toguro の許可を求められたら、パブリック ネットワークでも許可してください。多くの Wi-Fi はパブリック扱いです。あとからは、スタートで「ファイアウォールによるアプリの許可」を検索します。
        [macos] macOS に Toguro の許可を求められたら、外部からの接続とローカルネットワークを許可してください。あとからは、システム設定で変えられます。
       *[linux] ファイアウォールで、ゲームのポート（通常は 10960）の UDP と TCP、10959 の UDP を許可してください。パブリック ネットワークでは特に必要です。
    }ゲスト用 Wi-Fi でつながらないときは、スマホのテザリングをお試しください。

## Sharing the game

share-game = ゲームを配る
share-how = ゲームを持っていない人は、ブラウザーでここへ：
share-note = このネットワークの人はだれでも、下のファイルをダウンロードできます。ほかのシステム用も配るには、そのパッケージをこの実行ファイルのとなりに置いて、配りなおします。
sharing-starts = ファイルを読みこんでいます…
sharing-failed = ゲームを配れません：{ $what }
keep-sharing = 配ったままもどる
stop-sharing = 配るのをやめる
copy-address = アドレスをコピー
get-the-game = ゲームがない人はブラウザーでここへ：
get-the-game-short = ゲームがない人はこちら

## The web page that offers the game. These are HTML.

page-download = お使いのシステム用のファイルをダウンロードしてください。ホストが持っているのは、ここにあるものだけです。
page-compare = チェックサムの先頭が、ホストの画面と同じことを確かめてください。
page-windows = Windows：zip なら展開して、<b>toguro.exe</b> を開きます。ブラウザーの警告では<b>保存</b>を、Windows の警告では<b>詳細情報</b>と<b>実行</b>を選びます。
page-linux = Linux と macOS：アーカイブなら展開して、そのフォルダーで <b>chmod +x toguro; ./toguro</b> を実行します。
page-join = <b>参加する</b>を選び、一覧からゲームを選びます。

## The HUD

boss = オロチ
leader = トップ
target = えもの
top-ten = トップ10
measure-score = 最高スコアで勝負
measure-team-score = チームの平均で勝負
measure-alive = 最後まで残れば勝ち
measure-endless = 最高スコアの平均
alive-count = 残り{ $n }
round-of = ラウンド { $n }/{ $of }
points = ポイント
shield-used = 盾が守ってくれた！
total-npcs = NPC
total-food = エサ
total-segments = 節
you-got = { $name } をたおした！
found = { $item }を手に入れた
feed-joined = { $name } が参加
feed-left = { $name } が退出
feed-kill = { $killer } が { $name } をたおした
feed-boundary = { $name } が外周に衝突
feed-rock = { $name } が岩に衝突
send = 送信
chat-too-fast = 速すぎて送信できません。少し待ってください。
no-room = フィールドが狭く、全員は入れません。空きを待っている人：{ $n }人
reconnecting = 再接続中…
awaiting-guests = ゲストの再接続を待っています
paused-by-host = ホストが一時停止中
paused-resume-hint = 一時停止中（メニューの「プレイヤー」で再開）
frame-time = フレーム
loss = 損失
received = 受信
sent = 送信

## The main menu

paused = 一時停止
paused-note = もどるまでフィールドは止まっています。
awaiting-guests-note = ゲストを待たずに続けるには、「プレイヤー」で一時停止を解除します。
paused-for-all-note = ホストが全員のゲームを一時停止しています。
autopilot-note = ゲームは進行中です。あなたのヘビは自動で動いています。
goes-on-note = ゲームは進行中です。
items = アイテム
status = ステータス
leave = やめる
leave-question = このゲームをやめますか？
leave-keeps-score = ここまでのスコアはランキングに記録されます。
leave-to-title = タイトルに戻ります。
leave-ends-game = あなたはホストです。全員のゲームが終わります。
leave-hands-over =
    あなたはホストです。
    { $name }にホストを渡せば、ほかの人はそのまま遊べます。
leave-hands-over-some =
    あなたはホストです。
    { $name }にホストを渡せます。
leave-not-ready =
    あなたはホストです。
    { $name }の準備ができしだい、ホストを渡せます。
leave-waiting =
    { $name }の準備を待っています。
    準備ができしだい、ホストを渡します。
leave-same-computer = そのウィンドウは、このパソコンにあります。
next-host = 新しいホスト
hand-over = ホストを渡す
end-for-all = ゲームを終了
moving-game = ゲームを{ $name }に移しています
big-screen-is-host = 大画面がホストになりました。
new-host = { $name } がホストになりました。
you-are-host = あなたがホストになりました。
too-large-to-move = このアリーナは大きすぎて、ほかのパソコンに移せません。あなたがやめるとゲームは終わります。
outlook-moves = このパソコンが落ちても、{ $name }がゲームを引き継げます。
outlook-guests-apart = ゲストどうしがつながらないため、このパソコンが落ちるとゲームは終わります。
outlook-silent = いまはゲームを引き継げません。{ $name }の応答がありません。
outlook-same-computer = { $name }が引き継げますが、同じパソコンのウィンドウです。
outlook-getting-ready = まだゲームを引き継げません。{ $name }が準備しています。
outlook-no-guests = ゲストが来るまで、ゲームは引き継げません。
outlook-nobody-willing = ゲームを引き継げるゲストのウィンドウがありません。
outlook-too-large = アリーナが大きすぎるため、ゲームは引き継げません。
outlook-off = 引き継ぎがオフのため、ゲームは引き継げません。
the-big-screen = 大画面
numbered-big-screen = 大画面{ $n }
left-behind = { $name }につながらないため、取り残されます：{ $names }
other-guests = ほか{ $n }人
list-comma = { $first }、{ $then }
list-and = { $first }、{ $then }
host-lost = ホストが応答しません
carry-on-question =
    ホストが止まったか、こちらの接続が切れています。
    あなたがホストになって、ここから続けられます。
carry-on = ここで続ける
keep-waiting = 待つ
take-over-games = ホストを引き継ぐ
close-question = ウィンドウを閉じますか？
players-at = プレイヤー（{ $address }）
pause-for-all = 全員を一時停止
kick-question = { $name } を退出させますか？
kick-consequence = もう一度参加できます。ポイントは残ります。
kick = 退出させる
ban = 参加禁止にする
ban-question = { $name } を参加禁止にしますか？
ban-consequence = プレイヤー画面で解除するまで、その人は参加できません。同じアドレスのほかの人は参加できます。
ban-address = アドレスごと禁止
ban-address-question = { $name } をアドレスごと参加禁止にしますか？
ban-address-consequence = プレイヤー画面で解除するまで、そのパソコンからも、同じアドレスのパソコンからも参加できません。
unban-question = { $name } の参加禁止を解除しますか？
unban-consequence = その人はまた参加できます。
is-banned = 参加禁止
is-tv = 大画面
is-ready = 準備OK
log-in = 管理者になる
handicap = ハンデ
handicap-small = 小
handicap-medium = 中
handicap-large = 大
handicap-effect = { $n ->
        [0] ハンデをつけると、初心者も勝負できます。
       *[other] スコアは{ $factor }倍。1回の命で{ $n }回までヘビにぶつかっても平気。
    }
restart = やり直す
restart-question = ステージをやり直しますか？
not-in-arena = フィールドに入っていません。
active-effects = 効果
length-over-time = 長さの推移

## Items

empty-place = 空き
empty-place-about = アイテムはフィールドに落ちています。ふれると拾えます。
feast = ごちそう
feast-about = すぐに8節のびます。
magnet = じしゃく
magnet-about = 10秒間、遠くのエサを引き寄せます。
haste = はやて
haste-about = 6秒間、長さを減らさずにダッシュできます。
ghost = おばけ
ghost-about = 3秒間、ほかのヘビをすりぬけます。岩と外周には注意。
scope = 遠めがね
scope-about = 15秒間、1.5倍遠くまで見えます。
fang = きば
fang-about = 10秒間、毒が3方向に広がります。

## Results

game-over = ゲームオーバー
died-by-snake = { $name } にやられた。
died-by-rock = 岩にぶつかった。
died-by-boundary = 外周にぶつかった。
out-of-time = 時間切れ
wiped-out = 全滅
replay = スローリプレイ
ranked-at = このステージのランキング{ $n }位
play-again = もう一度
watch = 観戦する
title = タイトルへ
stage-clear = ステージクリア！
total = 合計
this-round = このラウンド
lasted = 時間
alive = 生存
round-goes-to = ラウンド { $n }/{ $of } の勝者は { $name }
many-winners = 同点の{ $n }組
wins = { $name }の勝ち！
draw = 引き分け！
after-rounds = 全{ $n }ラウンドの結果
decided-by-wins = 同点のため勝ったラウンド数で決定
decided-by-score = 同点のため合計スコアで決定
point-count = { $n }ポイント
next-stage = 次のステージ
next-round = 次のラウンド
see-ending = エンディング
your-place = あなたは{ $of }人中{ $n }位。
your-team-place = あなたのチームは{ $of }チーム中{ $n }位。
next-round-in = 次は{ $stage }　あと{ $n }秒
new-series-in = 次のシリーズの受付まで{ $n }秒
new-series = 次のシリーズ
start-now = すぐ始める
back-in = もう一度入る
best-life-counts = 最高スコアの{ $score }が記録されます。{ $of }人中{ $n }位。
you-are-out = 次のラウンドまでお休みです。
round-goes-on = ラウンドは続いています。
host-starts-next = 次はホストが開始します。
ready-for-next = 参加します。ホストを待っています…
ending-tally = ★ { $n } / { $of }
when = 日時
no-runs = このステージの記録はまだありません。

## Settings

tab-player = プレイヤー
tab-display = 画面
tab-sound = サウンド
tab-controls = 操作
language = 言語
language-system = システムと同じ
language-japanese = 日本語
arrows = 方向キー
arrows-directions = 8方向
arrows-turns = 左右に旋回
footer-in-play = プレイ中も下にプレイヤーと合計を表示
full-screen = 全画面
vsync = 垂直同期
frame-cap = フレームレートの上限
ui-scale = 表示の大きさ
effects = エフェクト
effects-auto = 自動
effects-low = 低
effects-high = 高
reduced-motion = 動きをひかえる
sound-volume = 効果音
music-volume = 音楽
action = 操作
keyboard = キーボード
gamepad = ゲームパッド
press-something = キーかゲームパッドのボタンを押してください。
binding-swapped = 入れかえました
binding-swapped-why = { $key } は「{ $other }」に使われていたので、割り当てを入れかえました。
binding-changed = 変更しました
binding-moved-why = { $key } は「{ $other }」のボタンでした。「{ $other }」は { $button } に移しました。
binding-unbound-why = { $key } は「{ $other }」のボタンでした。「{ $other }」のボタンはなくなりました。
binding-refused = 変更できません
binding-taken-why = { $key } は「{ $other }」に使われています。先にそちらを変えてください。
binding-reserved-why = { $key } はメニューの操作に使うため、割り当てられません。
licences = ライセンス
licence = ライセンス
licensed-part = ゲームに組みこまれているもの
reset-bindings = 初期設定にもどす
reset-question = すべての割り当てをもどしますか？
reset-consequence = キーとボタンが初期設定にもどります。自分で設定したゲームパッドは、もう一度ボタンをたずねます。

## 一台でみんなであそぶ

take-a-seat = 席につく
name-and-skin = 名前ともよう
join-in = 参加
type-name = 名前を入力
leave-seat = 席を立つ
leave-seat-question = 席を立ちますか？
leave-seat-consequence = スコアは残り、ほかの人はそのまま遊べます。
join-in-with-key = いっしょに遊ぶ：{ $key } かパッドの A
join-in-with-pad = いっしょに遊ぶ：パッドの A
seats-all-taken = 4つの席はすべて埋まっています。
new-pad = 新しいゲームパッドの設定
new-pad-push = 十字ボタンかスティックを、その方向に入れてください。
new-pad-press = これに使うボタンを押してください。足りなければ、使ったボタンをもう一度押します。
new-pad-ready = ゲームパッドを使えるようになりました。ボタンは設定で変えられます。
empty-seat = 空席
empty-seats-ask = 空席の数だけゲームパッドをつなぐか、ボタンを押してください。
seat-needs-device = この席は操作する人がいません
press-a-pad = ゲームパッドをつなぐか、ボタンを押してください。
or-press-key = キーボードなら { $key } です。
or-click = マウスならクリックです。
remove-empty-seats = 空席をなくす
pad-unplugged = { $name } のゲームパッドが外れました。席はそのままです。
seat-has-device = { $name } が操作できるようになりました。
too-few-places = このゲームの空きはあと { $n } 人で、この画面の全員は入れません。だれも参加していません。
join-with-fewer = { $n } 人で参加
seat-taken = { $name } が席に着きました。{ $key } で変更や退席ができます。
resume = ゲームにもどる
pause-the-game = 一時停止
main-menu = 全体のメニュー
autopilot-steers = 自動で操縦中
steer-to-start = 動かすとスタート
steer-to-take-over = 操作するまで自動で進みます
in-next-round = 次のラウンドに参加
run-summary = スコア { $score }・撃破 { $kills }
keys-of-one = ひとりで使う
keys-of-left = ふたり：左側
keys-of-right = ふたり：右側
binding-other-half-why = { $key } は、キーボードの反対側で「{ $other }」に使われています。
empty-seat-needs-pad = 空席にはゲームパッドが必要です
leaders = 上位

## What makes a valid stage unplayable
warn-no-room = プレイヤーが出発できる場所がありません。
warn-start-blocked = { $n }チーム用の出発点のまわりに空きがありません。
warn-too-few-npcs = NPCが足りないため、目標を達成できません。
warn-too-little-food = エサが足りないため、目標を達成できません。
warn-time-limit = 制限時間より長くかかるため、目標を達成できません。
warn-field-closes = 先にフィールドが閉じるため、目標を達成できません。
warn-lesson = レッスン{ $n }は、このステージにないものを求めています。

## A player's own stages
stage-editor = ステージエディター
keep-stage = ステージを保存
stage-added = 「{ $name }」を { $file } として自分のステージに加えました。
stage-had-already = 「{ $name }」はすでに { $file } として保存されています。
broken-file = 壊れたファイル
not-added = ファイルを追加できません
stages-failed = 自分のステージを読み書きできませんでした: { $what }

## A skin of one's own
design-skin = スキンを作る
skin-own = 自作
skin-body = からだ
skin-stripes = もよう 1
skin-second-stripes = もよう 2
skin-pattern = がら
skin-eyes = 目
wear-skin = これにする
shuffle-skin = おまかせ
pattern-bands = しま
pattern-chevrons = 山形
pattern-spots = 水玉
pattern-diamonds = ひし形
pattern-lines = ライン
pattern-hearts = ハート
eyes-round = まる
eyes-wide = ぱっちり
eyes-beady = つぶら
eyes-cat = ねこ
eyes-single = ひとつ目

## The stage editor
page-draw = 描く
page-field = フィールド
page-snakes = ヘビ
page-food = エサ
page-boss = ボス
page-goal = 目標
page-look = 見た目
page-texts = 文章
page-lessons = レッスン
tool-move = 動かす
tool-rock = 岩
tool-wall = 壁
tool-arc = 円弧
tool-freehand = 手描き
tool-erase = 消す
tool-move-how = 岩、岩のふち、出発点、外周、リングをドラッグ。地面をドラッグすると視点が動きます。
tool-rock-how = 押すと岩を置き、そのままドラッグで大きくします。置いた岩はドラッグで動きます。
tool-wall-how = まっすぐな壁の端から端までドラッグします。
tool-arc-how = 中心のまわりをドラッグして、丸い壁を作ります。
tool-freehand-how = ドラッグした線のとおりに壁ができます。
tool-erase-how = 消したい岩の上をドラッグします。
brush-size = 岩の半径
brush-turns = 回転コピー
brush-mirrors = 左右対称
brush-snaps = マス目に合わせる
repeat-rocks = すべての岩をコピー
whole-field = 全体を表示
rocks = 岩
edit-radius = 半径
edit-shrink = 縮むリング
edit-shrink-to = 最後の半径
edit-shrink-after = 縮み始めるまでの秒数
edit-shrink-seconds = 縮むのにかかる秒数
edit-starts = { $n }チーム用の出発点
field-how = 外周、リング、出発点は「動かす」でドラッグもできます。
edit-population = プレイヤーとNPCの数
edit-grazers = おとなしいNPCの割合
edit-scavengers = 残りを狙うNPCの割合
edit-hunters = 襲ってくるNPCの割合
edit-least-segments = NPCの最小の長さ
edit-most-segments = NPCの最大の長さ
edit-respawn = 倒れても復活する
edit-venom = 毒
edit-pellets = エサの数
edit-refill = 空いた場所に補充する
edit-prey = 逃げる光の数
edit-item-kinds = 出てくるアイテム
edit-boss = 大蛇が出る
edit-boss-lives = 命の数
edit-boss-escort = 護衛の数
kind-survive = 生き残る
kind-last-alive = 最後の1匹
kind-lead = 1位を守る
edit-target = 目標の値
edit-time-limit = 制限時間
edit-seconds = 秒数
edit-par = 星の基準
edit-two-stars = 星2つ
edit-three-stars = 星3つ
edit-ground = 地面
edit-ink = 模様
edit-light = 灯り
edit-hue = 色あい
edit-saturation = 鮮やかさ
edit-brightness = 明るさ
edit-motif = 地面の柄
motif-waves = 青海波
motif-hemp = 麻の葉
motif-rings = 七宝
motif-sand = 砂紋
motif-shell = 亀甲
edit-about = 説明
edit-ending = エンディング
in-japanese = 日本語では
text-in-japanese = { $what }（日本語）
same-text = 同じ
lessons-how = レッスンは、プレイヤーがその操作をするまで画面に出るヒントです。
edit-lesson = レッスン
edit-lesson-text = ヒント
edit-until = 終わる条件
until-eat = 食べる
until-kill = 倒す
until-collect = 拾う
until-use = 使う
add-lesson = 追加する
remove-lesson = 削除する
undo = 元に戻す
redo = やり直す
revert = 変更を捨てる
open-stage = 開く
save = 保存
save-copy = 別名で保存
try-stage = 試す
to-editor = エディター
not-saved = 未保存
no-file-yet = ファイルなし
open-heading = ステージを開く・作る
open-empty = 白紙
open-own = 自作
open-copy = コピーを作る
name-the-stage = 新しいステージとして保存
stage-saved = { $file } に保存しました。
saved-beside = ファイルがほかで変更されていたため、{ $file } に保存しました。
draft-restored = 保存していなかった編集を復元しました。
leave-editor-question = 保存せずに終わりますか？
draft-is-kept = 変更はエディターに残り、次に開いたときに続けられます。
whole-number-from = { $min } から { $max } までの整数
up-to-letters = { $n }文字まで
color-code = #1a2b3c のような色コード
too-many-rocks = 岩は{ $n }個までです。大きい岩なら少ない数で壁になります。
too-many-lessons = レッスンは{ $n }個までです。
text-too-long = { $n }文字を超えています。
name-is-empty = ステージには名前が必要です。
goal-needs-it = いまの目標には必要な設定です。先に目標を変えてください。
edit-refused = 変更できません: { $what }
cap-right-drag = 右ドラッグ
cap-two-fingers = 2本指
hint-pan = 視点
hint-delete = 削除
hint-hold-to-drag = 長押しでドラッグ
hint-panel = パネル
hint-field = フィールド
revert-question = 保存したときの状態に戻しますか？
revert-drops-changes = 「元に戻す」で取り消せるのは、エディターを出るまでです。

## Replays
replays = リプレイ
replay-label = リプレイ
see-replay = リプレイを見る
record-replays = リプレイを記録
no-replays = リプレイはまだありません。遊んだプレイやラウンドは、ここに記録されます。
recording-is-off = リプレイはありません。設定で記録がオフになっています。
recording-failed = リプレイを保存できません（プレイは続けられます）: { $what }
not-recorded = 記録できませんでした。ディスクがいっぱいかもしれません。
replays-failed = リプレイを読み込めません: { $what }
cannot-play-replay = このリプレイは再生できません
replay-unreadable = { $file } を読み込めません: { $what }
replay-not-one = { $file } は Toguro のリプレイではありません。
replay-newer = { $file } は、新しいバージョンのゲームで記録されたものです。
replay-damaged = { $file } は壊れています。
replay-empty = { $file } は、最初の場面より前で途切れています。
replay-too-large = { $file } は、リプレイとしては大きすぎます。
replay-of-round = { $stage } 第{ $n }ラウンド
replay-winner = 勝者: { $name }
replay-draw = 引き分け
replay-watched = 観戦
replay-is-recent = 残しておかないと、いずれ新しいものと入れ替わります。
replay-is-best = 自己ベストです。更新されるまで残ります。
replay-is-kept = ずっと残ります。
replay-partial = プレイヤーに見えた範囲だけの記録です
replay-incomplete = 一部欠落
replay-play = 再生
replay-pause = 一時停止
hint-play-or-pause = 再生・一時停止
replay-step-back = コマ戻し
replay-step-forward = コマ送り
replay-earlier-kill = 前の撃破へ
replay-next-kill = 次の撃破へ
replay-slower = 遅く
replay-faster = 速く
replay-next-snake = 次のヘビ
replay-director = おまかせ
replay-roam = 自由に見る
replay-keep = 残す
replay-kept = 保存済み
replay-save-clip = GIFを保存
hint-follow-snake = このヘビを追う
making-clip = GIFを作成中…
clip-failed = GIFを保存できません: { $what }
best-kill = ベスト撃破

## Records
records = 記録
runs = プレイ回数
total-score = 合計スコア
deaths = やられた回数
bests-on-stage = 自己ベスト
no-records = ステージを遊ぶと、ここに自己ベストが並びます。
got-you-most = よくやられた相手
recent-scores = 最近のスコア
new-personal-best = 自己ベスト更新: { $what }
no-killers = まだいません
keep-failed = リプレイを残せません: { $what }
