## Joining

join-heading = ゲームに参加する
address = アドレス
address-hint = ホストの画面のとおりに
password-hint = あれば入力
address-hint-short = ホストの画面
password-hint-short = あれば
games = ゲーム
searching = このネットワークのゲームをさがしています…
recent = 最近
listed-other-version = 別のバージョン（{ $theirs }）
needs-password = このゲームには合言葉が必要です。
connecting = { $address } に接続中…
password-wait = 合言葉のまちがいが続きました。あと{ $n }秒…
opening = フィールドを準備中…
painting = 提灯をともしています…
