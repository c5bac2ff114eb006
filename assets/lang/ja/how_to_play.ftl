## How to play

how-to-play = あそびかた
tip-eat = 食べて大きく
tip-eat-about = 光るエサを食べると、体がのびます。
tip-cut-off = 前をふさごう
tip-cut-off-about = ぶつかってきたヘビは、エサになります。
tip-head = 頭に気をつけて
tip-head-about = ほかのヘビにぶつかると、アウトです。
tip-rocks = 岩と赤いふち
tip-rocks-about = これも、ぶつかるとアウトです。
tip-boost-about = はやく進めます。体は少しちぢみます。
tip-venom-about = 相手をおそくして、しっぽをけずります。
items-how = アイテム：ふれると拾えます
use-an-item = アイテム
with-keyboard = キーボードの操作
with-mouse = マウスの操作
with-gamepad = ゲームパッドの操作
with-touch = 指での操作
