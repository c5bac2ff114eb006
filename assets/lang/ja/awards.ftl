## The awards of a series

award-comeback = 大ぎゃくてん：{ $n }つアップ
award-best-own-goal = ベスト・オウンゴール
award-most-kills = いちばんたおした：{ $n }
award-nemesis = { $name }のてんてき：{ $n }回
award-longest = いちばん長い：{ $n }
award-top-scorer = ゴール王：{ $n }
award-lantern-keeper = ちょうちん番：{ $n }秒
award-crown-bearer = 王さま：{ $n }秒
award-bounty-hunter = ボーナスハンター：{ $n }回
award-survivor = いちばん長生き：{ $n }秒
award-big-eater = いちばん食べた：{ $n }
award-daredevil = こわいもの知らず：{ $n }回
award-round-winner = { $n }ラウンドで1位
award-goal-scorer = { $n }ゴール
award-hunter = { $n }匹たおした
award-grower = 長さ{ $n }になった
your-award = あなたのメダル：{ $award }
award = メダル
earlier-series = これまでの結果
series = シリーズ
