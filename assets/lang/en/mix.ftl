## The party mix

mode-mix = Party mix
rule-mix = Another game in every round. Vote for the next one.
rules-mix = { $rounds ->
        [one] One round of { $time }, in a mode that chance picks.
       *[other] { $rounds } rounds of { $time }. You vote on each game, and the last counts double.
    }
feed-bounty = Bounty to { $name }
you-won-bounty = The bounty is yours!
no-round-under-way = No round is under way.
vote-for-next = Vote for the next round: { $n }
turn-to-vote = { $name }, pick a card
all-have-voted = Everyone here has voted.
counts-double = Last round: double points!
you-are-helped = You have a shield to catch up with.
you-carry-bounty = You lead, so there is a bounty on you!
bounty-on = ★ Get { $name } for { $n } more points.

## Giving a round up, and the order of the stages

skip-or-restart = Skip or restart
skip-round = Skip the round
restart-round = Restart the round
give-up-round-note = Nobody gets points for it. A skipped round has the next stage, or another card, played in its place.
stage-order = Order
stage-order-heading = The order of the stages
move-up = ↑
move-down = ↓
take-out = Drop
mix-on-stages = A mix on { $n } arenas
