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
