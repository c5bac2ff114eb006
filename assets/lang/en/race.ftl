## Races
goal-reach = Reach the finish
finish = Finish
measure-race = First to finish wins
rules-teams-race = { $n } teams: the first to finish wins for their team.
back-to-start = Back to the start. Place { $n } of { $of }.
feed-finished = { $name }: { $time }
you-finished = Finished in { $time }!
race-ends-in = { $n } s left
