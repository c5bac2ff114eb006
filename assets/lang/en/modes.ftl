## The modes that have a prize

mode-hill = Lantern
mode-crown = Crown
mode-football = Football
rule-hill = Coil round the lantern to hold it.
rule-crown = Carry the crown to score. A crash or venom drops it.
rule-football = Push the ball into the other team's goal.
rule-timed = Eat and grow. Your best life counts.
rule-last-standing = The field closes in. Be the last one alive.
rule-stage = Reach the stage's goal together.
goal-hill = Coil round the lantern
goal-crown = Carry the crown
goal-football = Push the ball into their goal
rules-hill = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of { $time }. Coil round the lantern to score.
rules-crown = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of { $time }. Carry the crown to score.
rules-football = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of { $time }. Push the ball into the other goal.
rules-teams-total = { $n } teams, placed by their total.
rules-teams = { $n } teams.
measure-held = Longest hold wins
measure-goals = Most goals win
goals = Goals
points-stay = Your score stays: { $score }. Place { $n } of { $of }.
feed-lantern = Lantern: { $name }
feed-crown = Crown: { $name }
feed-goal = Goal! { $name } scores
feed-own-goal = Own goal by { $name }!
you-hold-lantern = The lantern is yours!
you-have-crown = You have the crown. Run!
their-goal = Their goal
replay-npc-won = An NPC won
