## The main menu

paused = Paused
paused-note = The arena stands still until you are back.
awaiting-guests-note = The game waits for the missing guests. You can go on without them.
paused-for-all-note = The host has paused the game for everyone.
autopilot-note = The game goes on. The autopilot is steering your snake.
goes-on-note = The game goes on.
items = Items
status = Status
leave = Leave
leave-question = Leave this game?
leave-keeps-score = Your score so far goes into the ranking.
leave-to-title = You go back to the title.
leave-ends-game = You are the host: the game ends for everyone.
leave-hands-over =
    You are the host.
    If you hand over to { $name }, the others play on.
leave-hands-over-some =
    You are the host.
    You can hand over to { $name }.
leave-not-ready =
    You are the host.
    You can hand over once { $name } has a copy of the game.
leave-waiting =
    Waiting for { $name } to get a copy of the game.
    It is then handed over.
leave-same-computer = That window is on this same computer.
next-host = New host
hand-over = Hand over
end-for-all = End for all
moving-game = Moving the game to { $name }
big-screen-is-host = The big screen is the host now.
new-host = { $name } is the host now.
you-are-host = You are the host now.
too-large-to-move = This arena is too large to move to another computer: the game ends if you leave.
outlook-moves = If this computer drops out, the game can move to { $name }.
outlook-guests-apart = If this computer drops out, the game ends: too few guests can reach one another.
outlook-silent = The game cannot move now: { $name } does not answer.
outlook-same-computer = The game can move to { $name }, but that window is on this same computer.
outlook-getting-ready = The game cannot move yet: { $name } is getting ready to take it over.
outlook-no-guests = The game cannot move to another computer until a guest joins.
outlook-nobody-willing = The game cannot move: no guest's window is willing to take it over.
outlook-too-large = The game cannot move to another computer: the arena is too large.
outlook-off = The game cannot move to another computer: handover is off.
the-big-screen = the big screen
numbered-big-screen = big screen { $n }
left-behind = That would leave behind { $names }, who cannot reach { $name }.
other-guests = { $n ->
        [one] 1 other
       *[other] { $n } others
    }
list-comma = { $first }, { $then }
list-and = { $first } and { $then }
host-lost = The host does not answer
carry-on-question = Its computer may be gone, or your own link may be down. You can carry the game on from here, as its host.
carry-on = Carry on here
keep-waiting = Keep waiting
take-over-games = Take over as host
close-question = Close the window?
players-at = Players at { $address }
pause-for-all = Pause for everyone
go-on-for-all = Go on for everyone
kick-question = Remove { $name }?
kick-consequence = They may join again, and keep their points.
kick = Kick
ban = Ban
ban-question = Ban { $name }?
ban-consequence = They cannot join until you lift the ban, on the Players page. Others at their address still can.
ban-address = Ban their address
ban-address-question = Ban { $name } and their address?
ban-address-consequence = Nobody can join from their computer, or from any that shares its address, until you lift the ban on the Players page.
unban-question = Lift the ban on { $name }?
unban-consequence = They may join again.
is-banned = banned
is-tv = big screen
is-ready = ready
is-out = out
log-in = Be an admin
handicap = Handicap
handicap-small = Small
handicap-medium = Medium
handicap-large = Large
handicap-effect = { $n ->
        [0] A handicap helps a weaker player.
        [one] Score ×{ $factor }, and each life may hit another snake once.
       *[other] Score ×{ $factor }, and each life may hit other snakes { $n } times.
    }
restart = Restart
restart-question = Start the stage again?
not-in-arena = You are not in the arena.
active-effects = Active effects
length-over-time = Length over this life
