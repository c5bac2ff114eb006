## Twists

twists = しかけ
twist-dark = まっくら
twist-rush = ラッシュ
twist-giants = きょだい
twist-slow = ゆっくり
twist-graze = すれすれ
twist-blink = ドロン
rule-dark = 見えるのは自分の光のまわりだけ。
rule-rush = ずっとダッシュ。長さはへりません。
rule-giants = みんな大きくなってスタート。
rule-slow = みんなゆっくりおよぎます。
rule-graze = ほかのヘビのすぐそばで速くなります。
rule-blink = ときどき、みんなおばけになります。
rules-twists = しかけ：{ $list }。
twists-unranked = しかけのあるプレイはランキングに入りません。
modes-and-twists = モードとしかけ
modes = モード
