## Help that a player turns on for themself

boost-is-on = ダッシュ中
assists = アシスト
assists-of = 使う人
bumpers-note = 岩やふちを自動でよけます。ほかの人にも見えます。
boost-toggle = ダッシュを続ける
boost-toggle-note = 押すたびに切りかわります。
stick-dead-zone = スティックの遊び
stick-dead-zone-note = ひとりでに曲がるときは、大きくしてください。
rumble = 振動
touch-buttons = タッチのボタン
on-the-left = 左
on-the-right = 右
