## Goals

goal-none = Endless, { $n ->
        [one] with 1 snake
       *[other] among { $n } snakes
    }
goal-endless = Endless
goal-length = Reach length { $n }
goal-kills = Defeat { $n ->
        [one] a snake
       *[other] { $n } snakes
    }
goal-score = Score { $n ->
        [one] 1 point
       *[other] { $n } points
    }
goal-survive = Survive for { $n ->
        [one] 1 second
       *[other] { $n } seconds
    }
goal-lead = Hold first place for { $n } s
goal-last-alive = Be the last alive
goal-boss = Defeat the giant
goal-highest-score = The best score wins
two-sentences = { $first } { $then }
rules-timed = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of { $time }, won by the best score in one life.
rules-last-standing = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }, won by the last alive, on a field that closes in { $time }.
rules-stage = { $goal }{ $rounds ->
        [one] .
       *[other] , in each of { $rounds } rounds.
    }
rules-teams-score = { $n } teams, placed by their average.
rules-teams-alive = { $n } teams: one survivor is enough.
rules-npcs = { $n ->
        [0] No NPCs.
        [one] One NPC.
       *[other] { $n } NPCs.
    }
rules-classic = No venom and no items.
