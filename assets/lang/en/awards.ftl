## The awards of a series

award-comeback = Best comeback: up { $n ->
        [one] 1 place
       *[other] { $n } places
    }
award-best-own-goal = Best own goal
award-most-kills = Most kills: { $n }
award-nemesis = Nemesis of { $name }: { $n } times
award-longest = Longest snake: { $n }
award-top-scorer = Top scorer: { $n ->
        [one] 1 goal
       *[other] { $n } goals
    }
award-lantern-keeper = Lantern keeper: { $n } s
award-crown-bearer = Crown bearer: { $n } s
award-bounty-hunter = Bounty hunter: { $n } won
award-survivor = Longest life: { $n } s
award-big-eater = Biggest eater: { $n }
award-daredevil = Daredevil: { $n ->
        [one] 1 crash
       *[other] { $n } crashes
    }
award-round-winner = Won { $n ->
        [one] a round
       *[other] { $n } rounds
    }
award-goal-scorer = Scored { $n ->
        [one] a goal
       *[other] { $n } goals
    }
award-hunter = Got { $n ->
        [one] a snake
       *[other] { $n } snakes
    }
award-grower = Reached a length of { $n }
your-award = Your award · { $award }
award = Award
earlier-series = Earlier series
series = Series
