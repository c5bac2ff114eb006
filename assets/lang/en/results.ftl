## Results

game-over = Game over
died-by-snake = { $name } got you.
died-by-rock = You hit a rock.
died-by-boundary = You hit the edge.
out-of-time = Time is up
wiped-out = Nobody is left
replay = Slow replay
ranked-at = No. { $n } in this stage's ranking
play-again = Play again
watch = Watch
title = Title
stage-clear = Stage clear!
total = Total
this-round = This round
lasted = Lasted
alive = Alive
round-goes-to = Round { $n } of { $of } goes to { $name }
round-is-drawn = Round { $n } of { $of } is a draw
many-winners = { $n } equals
wins = { $name } wins!
draw = A draw!
after-rounds = After { $n } rounds
decided-by-wins = Level on points, ahead on rounds won
decided-by-score = Level on points, ahead on total score
point-count = { $n ->
        [one] 1 point
       *[other] { $n } points
    }
next-stage = Next stage
next-round = Next round
see-ending = The ending
your-place = You are No. { $n } of { $of }.
your-team-place = Your team is No. { $n } of { $of }.
next-round-in = Next: { $stage }, in { $n }
new-series-in = A new series gathers in { $n }
series-waits = The series is waiting. Join again, and you keep your points.
new-series = New series
start-now = Start now
back-in = Back in
best-life-counts = Your best life counts: { $score }. Place { $n } of { $of }.
you-are-out = You are out until the next round.
round-goes-on = The round goes on.
host-starts-next = The host starts what comes next.
ready-for-next = You are in. Waiting for the host...
ending-tally = ★ { $n } of { $of }
when = When
no-runs = No runs on this stage yet.
died-by-wall = You hit a wall.
