## Races
goal-reach = ゴールをめざそう
finish = ゴール
measure-race = 早くゴールした順
rules-teams-race = { $n }チーム戦。最初にゴールした人のチームの勝ち。
back-to-start = スタートに戻ります。いま{ $of }人中{ $n }位。
feed-finished = { $name }: { $time }
you-finished = ゴール！ { $time }
race-ends-in = 残り{ $n }秒
