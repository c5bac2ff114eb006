## Records
records = 記録
runs = プレイ回数
total-score = 合計スコア
deaths = やられた回数
bests-on-stage = 自己ベスト
record-totals = 通算
no-records = ステージを遊ぶと、ここに自己ベストが並びます。
got-you-most = よくやられた相手
recent-scores = 最近のスコア
new-personal-best = 自己ベスト更新: { $what }
no-killers = まだいません
keep-failed = リプレイを残せません: { $what }
