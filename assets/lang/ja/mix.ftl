## The party mix

mode-mix = パーティーミックス
rule-mix = 毎回ちがうゲーム。次はみんなで決めよう。
rules-mix = { $time }を{ $rounds }ラウンド。毎回ちがうゲームをみんなで選びます。最後はポイント2倍。
feed-bounty = ボーナス：{ $name }
you-won-bounty = ボーナスをとった！
no-round-under-way = 今はラウンド中ではありません。
vote-for-next = 次のゲームを選ぼう：{ $n }
turn-to-vote = { $name }が選ぶ番です
all-have-voted = 全員えらびました。
counts-double = 最後のラウンドはポイント2倍！
you-are-helped = おうえんのシールドがつきます。
you-carry-bounty = トップなので、みんなにねらわれます！
bounty-on = ★ { $name }をたおすと{ $n }ポイント。

## Giving a round up, and the order of the stages

skip-or-restart = ラウンドの中止
skip-round = ラウンドをとばす
restart-round = ラウンドをやり直す
give-up-round-note = このラウンドのポイントはつきません。とばすと、かわりに次のステージやカードで遊びます。
stage-order = じゅんばん
stage-order-heading = ステージのじゅんばん
move-up = ↑
move-down = ↓
take-out = はずす
mix-on-stages = { $n }このアリーナでミックス
