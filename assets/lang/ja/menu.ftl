## The main menu

paused = 一時停止
paused-note = もどるまでフィールドは止まっています。
awaiting-guests-note = ゲストを待っています。待たずに再開することもできます。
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
go-on-for-all = 全員で再開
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
is-out = アウト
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
