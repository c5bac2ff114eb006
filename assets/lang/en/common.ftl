## Messages that many screens use

ok = OK
yes = Yes
no = No
wait-to-answer = Let go of the keys for a moment…
press-to-answer = Press { $key }
confirm-answer = Confirm: { $answer }
back = Back
cancel = Cancel
done = Done
name = Name
score = Score
kills = Kills
length = Length
place = Place
time = Time
time-alive = Time alive
stage = Stage
players = Players
ping = Ping
normal = Normal
none = None
