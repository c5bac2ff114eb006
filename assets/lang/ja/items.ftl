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
