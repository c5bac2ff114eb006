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

## Hints and controls

hint-move = Move
hint-choose = Choose
hint-confirm = Confirm
hint-use = Use
hint-follow = Follow another
hint-manage = Choose, or open a player
cap-stick = Stick
cap-d-pad = D-pad
cap-mouse = Mouse
cap-click = Click
cap-right-click = Right click
cap-drag = Drag
cap-second-finger = Second finger
cap-tap = Tap
cap-swipe = Swipe
key-space = Space
key-delete = Delete
steer = Steer
steer-up = Steer up
steer-down = Steer down
steer-left = Steer left
steer-right = Steer right
boost = Boost
attack = Spit venom
menu = Menu
use-item = Use item { $n }
scoreboard = Scoreboard
chat = Chat
zoom-in = Zoom in
zoom-out = Zoom out
diagnostics = Link and frame figures
screenshot = Screenshot

## Title

logo-kana = と　ぐ　ろ
tagline = Eat, grow, and cut the others off.
play = Play
host = Host
join = Join
ranking = Ranking
settings = Settings
quit = Quit
skin = Skin
skin-kohaku = Kohaku koi
skin-ogon = Golden koi
skin-asagi = Asagi koi
skin-showa = Showa koi
skin-sakura = Blossom
skin-seigaiha = Sea waves
skin-yagasuri = Arrows
skin-ichimatsu = Checks
skin-uroko = Scales
skin-tora = Tiger
skin-shippo = Treasures
skin-amanogawa = Milky Way
skin-take = Bamboo
skin-shibori = Tie-dye

## Choosing a stage

choose-stage = Choose a stage
difficulty = NPC difficulty
easy = Easy
hard = Hard
locked = Clear the previous stage first.
best-result = Best: { $time }, score { $score }
par-time = ★★ { $two }    ★★★ { $three }
par-score = ★★ { $two } pts    ★★★ { $three } pts
host-options = More rules and passwords
mode-stage = Stage's own goal
mode-timed = Timed
mode-last-standing = Last standing
host-heading = Host a game
add-stage = Add a stage
rounds = Rounds
teams = Teams
no-teams = Each for themselves
npcs-fill = Fill the arena
open-game = Open the game
apply-rules = Play by these rules
go-on = Go on with the game
keep-points = Go on, keeping the points
drop-points = Start anew, without points
drop-points-question = Start a new series?
drop-points-consequence = Everyone's points go back to zero. The rounds so far stay in the saved results.
intermission = Between rounds
guest-tvs = Guests may be a big screen, which sees everything
round-length = Round length
arena-size = Arena size
size-tight = Tight
size-roomy = Roomy
classic = Classic rules: no venom, no items
player-limit = Player limit
password = Password
no-password = None: anyone may join
admin-password = Admin password
no-admin-password = None: only you run the game
same-passwords = The admin password is the same as the password, so every guest would be an admin.
too-few-for-teams = There are more teams than the player limit lets in.
nothing-to-defeat = This stage's goal is to defeat NPCs, and there would be none.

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

## Joining

join-heading = Join a game
address = Address
address-hint = as on the host's screen
password-hint = if the game has one
games = Game
searching = Looking for games on this network...
recent = Recent
listed-other-version = Other version ({ $theirs })
needs-password = That game needs a password.
connecting = Joining { $address }...
password-wait = Too many wrong passwords. Waiting { $n } s...
opening = Opening the arena...
painting = Lighting the lanterns...

## Why a game did not start or go on

cannot-join = Cannot join
cannot-start = Cannot start
disconnected = The game has ended
task-failed = Something went wrong
loading-failed = Loading has failed: { $what }
art-failed = The pictures cannot be drawn: { $what }
sounds-failed = The sounds cannot be made: { $what }
ranking-failed = The ranking cannot be read: { $what }
join-again = Join again
removed = You were removed
moved-away = The game has moved
link-ended = The connection has ended
address-empty = Type the address shown on the host's screen.
address-port = The port "{ $what }" is not a number from 1 to 65535.
address-too-large = { $what } is too large: each number of an address is at most 255.
address-four-numbers = An address has four numbers, such as 192.168.1.20.
address-unspecified = That is where a host listens, not where to join. Type the address shown on the host's screen.
address-malformed = That is neither an address nor a computer's name.
address-unknown = No computer named "{ $what }" was found.
address-confined = This game was started with --bind on a loopback address, which keeps it on this machine.
stage-broken = The stage cannot be used: { $what }
port-taken = Port { $what } is in use by another program.
port-reserved = Port { $what } is in use or reserved by the system. Choose another.
ports-taken = Ports { $what } are all in use. Close another game first.
network-failed = The network cannot be used: { $what }
no-answer = Nobody answered at { $what }. Check the address and the port, and that the host's firewall lets the game in, on a public network too.
cannot-send = This machine cannot send to { $what }: { $why }. Check that it is on the host's network, and that its own firewall lets the game out. On a Mac, allow the game to use the local network.
other-version = The host speaks version { $theirs } of the protocol, and this game version { $ours }. Use the same release on both.
game-full = The game is full.
wrong-password = The password is wrong or missing.
no-password-here = This game has no password
password-not-proved = You gave a password, but this game does not know it and lets anyone in. It may not be the game that you meant.
join-anyway = Join anyway
too-many-guesses = There have been too many wrong passwords. Try again in { $what } s.
host-busy = Too many are joining at once. Try again.
kicked = The host has removed you from this game.
banned = The host has banned you from this game.
tv-forbidden = The host lets no guest be a big screen.
host-left = The host has left. Your score has been recorded.
game-out-of-reach = This computer cannot reach the new host. Some Wi-Fi networks keep their guests apart.
connection-lost = The connection was silent for too long.
dropped = The host no longer knows you: it was restarted, or your link was down for too long.
bad-message = A message between this game and the host could not be read. Use the same release on both.
refused-not-admin = Only the host may do that.
refused-password = The admin password is wrong.
refused-no-player = That player has left.
refused-is-host = The host cannot be removed.
refused-not-banned = Nobody is banned under that name.
refused-bans-full = The list of bans is full.
refused-stage = The host does not have that stage.
refused-endless = A round on that stage would never end.
refused-under-way = A round is under way.
refused-nobody = Nobody is here to play yet.

## Files

file-unreadable = { $path } cannot be read. It will be kept.
file-set-aside = A file that could not be read is kept as { $path }.
file-newer = { $path } is from a newer version and is left alone, so changes are not saved.
file-cannot-save = Cannot save { $path } just now. It will be tried again, and you can play on.
file-bad-value = settings.toml, line { $line }: { $key } is ignored: { $why }
file-same-binding = settings.toml, line { $line }: { $key } is bound to both { $first } and { $second }.
screenshot-saved = Saved { $path }
screenshot-failed = Cannot save the screenshot: { $what }

## What to mend in a stage or in the settings

stage-unknown = there is no stage named "{ $name }"
stage-unreadable = { $file } cannot be read: { $why }
stage-too-large = { $file } is larger than a stage may be ({ $n } KB)
stage-invalid = { $file }, line { $line }, { $key }: { $why }
advice-no-file = there is no such file
advice-no-permission = you have no permission to read it
advice-system-says = { $what }
advice-not-a-file = it is not a regular file
advice-not-utf8 = it is not UTF-8 text; save it as UTF-8
advice-whole-number = write a whole number from { $min } to { $max }
advice-number = write a number from { $min } to { $max }
advice-seconds = write { $min } to { $max } seconds, as 150 or as "2:30" in quotes
advice-flag = write true or false
advice-text = write one text, in quotes
advice-shorten = shorten it to { $n } characters
advice-word = write one of { $words }
advice-color = write a colour such as "#1a2b3c" or "#123"
advice-key-name = write the name of a key, such as "z", "space" or "left"
advice-skin = write a skin's name, its number from 1 to { $max }, or 0 for another at each start
advice-pair = write two numbers in brackets, such as [10, 4000], with no comma inside a number
advice-list = write a list: its items between [ and ], or each under a header in [[double brackets]]
advice-table = write its keys between {"{"} and {"}"}, or under a [header]: { $keys }
advice-unknown-key = there is no such key here; write one of { $keys }
advice-missing-key = add the key { $key }
advice-add-version = add the line version = 1 at the top
advice-repeated-key = it is given twice; remove one
advice-other-value = that is not one of its values
advice-set-too = line { $line } sets it too
advice-no-setting = there is no such setting
advice-move-up = move this line above the first [header]
advice-broken-value = its value is missing, or a quote or bracket is
advice-key-and-value = write key = value, with no space in the key, or start a comment with #
advice-quotes = put it in quotes, "like this"
advice-straight-quotes = use straight quotes, "like these"
advice-close-quotes = close the quotes on the same line
advice-backslash = inside quotes, write \" for a quote and \\ for a backslash
advice-leave-out-comma = leave out the comma: { $n }
advice-decimal-comma = write a fraction with a point, as 1.5, and two numbers in brackets, as [10, 40]
advice-plain-digits = write a number plainly, as 1500 or 0.5, and a text in quotes
advice-english-key = keys are English words, such as name and radius
advice-extra-comma = remove the extra comma
advice-punctuation = a comma or a bracket is missing, here or just before
advice-no-value = write a value after the =
advice-one-value = write one value and end the line; a list goes between [ and ]
advice-stray-character = remove the invisible character on this line
advice-newer-game = version { $theirs } needs a newer game; this one reads up to version { $ours }
advice-name-length = write 1 to { $n } characters
advice-too-many = keep at most { $n } of them
advice-capacity = a field of this radius holds at most { $n }; write fewer, or a larger radius
advice-smaller-first = write the smaller number first
advice-some-temper = give at least one of them odds above zero
advice-point-count = write { $n } points, one for each team
advice-inside-field = keep within { $n } of the centre
advice-below-radius = write less than the radius, { $n }
advice-no-respawn = this kind of goal needs respawn = false under [snakes]
advice-add-boss = this kind of goal needs a [boss] with segments and lives
advice-no-target = this kind of goal takes no target; remove it
advice-one-par = keep either par_seconds or par_score, not both

## Watching and the lobby

tell-friends = Friends join at (click to copy)
join-at = Join at
join-locked-at = Join with the password at
nobody-yet = Nobody is here yet.
copied = Copied { $address }
enter = Enter the arena
start-round = Start the round
ready = I'm ready
you-are-ready = Ready!
watch-next = Watch another
starts-in = { $ready } · starting in { $n }
sit-out = Sit out
big-screen = Big screen
change-rules = Change the rules
rules-short = Rules
manage-players = Teams and handicaps
team = Team
team-red = Red
team-blue = Blue
team-yellow = Yellow
team-violet = Violet
tv-whole-arena = Whole arena
tv-director = Follow the action
tv-stop = Play instead
ready-count = { $ready } of { $here } ready
you-sit-out = Sitting out
is-sitting-out = sitting out
is-away = away
ready-and-sitting-out = { $ready } · { $n } sitting out
ready-without-opponent = { $ready } · teams need a second player
not-ready-title = Not everyone is ready
not-ready-names = Not ready yet: { $names }
names-and-more = { $names } and { $n } more
take-along = Take them along
start-without = Start without them
wait-for-them = Wait
round-called-off = Only one team is left, so this round does not count.
refused-no-opponent = A round of teams needs at least two players who are ready.
tvs-full = The game has as many big screens as it can take.
now-watching = Watching { $name }
watching = watching

## When nobody reaches a host

nobody-has-reached = No other computer has reached this one yet
see-firewall-advice = A firewall keeps new players out. See Players, in the menu.
newcomers-kept-out = The game goes on, but nobody new can reach this computer
firewall-advice = { $system ->
        [windows] When Windows asks about Toguro, allow it on public networks too: it takes most Wi-Fi for a public network. If you missed the question, search the Start menu for "Allow an app through Windows Firewall".
        [macos] When macOS asks about Toguro, allow incoming connections and the local network. If you missed the question, see Firewall and Local Network in System Settings.
       *[linux] Let Toguro through the firewall, on a public network too: UDP and TCP on the game's port, usually 10960, and UDP on 10959.
    } Guest Wi-Fi may keep computers apart: try a phone's hotspot.

## Sharing the game

share-game = Share the game
share-how = Friends without the game open this in a browser:
share-note = Anyone on this network can download the files below. To offer the game for another system too, put its package beside this executable and share again.
sharing-starts = Reading the files...
sharing-failed = The game cannot be shared: { $what }
keep-sharing = Keep sharing
stop-sharing = Stop sharing
copy-address = Copy the address
get-the-game = No copy yet? Open this in a browser:
get-the-game-short = No copy yet? Get it here

## The web page that offers the game. These are HTML.

page-download = Download the file for your system. The host has only what is listed here.
page-compare = Check that its checksum begins as it does on the host's screen.
page-windows = Windows: unpack it if it is a zip, and open <b>toguro.exe</b>. If the browser warns you, choose <b>Keep</b>. If Windows does, choose <b>More info</b> and <b>Run anyway</b>.
page-linux = Linux and macOS: unpack it if it is an archive, and run <b>chmod +x toguro; ./toguro</b> in its folder.
page-join = Choose <b>Join</b>, and pick the game from the list.

## The HUD

boss = Orochi
leader = Leader
target = Target
top-ten = Top ten
measure-score = Best life wins
measure-team-score = Best team average wins
measure-alive = Last alive wins
measure-endless = Average best life
alive-count = { $n } left
round-of = Round { $n } of { $of }
points = Points
shield-used = A shield saved you!
total-npcs = NPCs
total-food = Food
total-segments = Segments
you-got = You got { $name }!
found = Found: { $item }
feed-joined = { $name } joined
feed-left = { $name } left
feed-kill = { $killer } got { $name }
feed-boundary = { $name } hit the edge
feed-rock = { $name } hit a rock
send = Send
chat-too-fast = Too fast: not sent. Wait a moment.
no-room = The field is too small for everyone. Players waiting for room: { $n }
reconnecting = Reconnecting...
awaiting-guests = Waiting for the guests to reconnect
paused-by-host = Paused by the host
paused-resume-hint = Paused. To go on, open Players in the menu
frame-time = Frame
loss = Loss
received = Down
sent = Up

## The main menu

paused = Paused
paused-note = The arena stands still until you are back.
awaiting-guests-note = To go on without the missing guests, turn off the pause under Players.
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

## Items

empty-place = Empty
empty-place-about = Items lie on the field. Run over one to put it in your bag.
feast = Feast
feast-about = Grow by eight segments at once.
magnet = Magnet
magnet-about = Pulls in food from far away for 10 seconds.
haste = Haste
haste-about = Boost without losing length for 6 seconds.
ghost = Ghost
ghost-about = Pass through snakes, and they through you, for 3 seconds. Rocks and the edge still kill.
scope = Scope
scope-about = See half as far again for 15 seconds.
fang = Fang
fang-about = Your venom fans out in three for 10 seconds.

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

## Settings

tab-player = Player
tab-display = Display
tab-sound = Sound
tab-controls = Controls
language = Language
language-system = As the system
language-japanese = 日本語
arrows = Steering keys
arrows-directions = Eight directions
arrows-turns = Turn left and right
footer-in-play = Show the footer of players and totals in play
full-screen = Full screen
vsync = Vsync
frame-cap = Frames a second, at most
ui-scale = Interface size
effects = Effects
effects-auto = Automatic
effects-low = Low
effects-high = High
reduced-motion = Reduced motion
sound-volume = Sounds
music-volume = Music
action = Action
keyboard = Keyboard
gamepad = Gamepad
press-something = Press a key or a gamepad button.
binding-swapped = Exchanged
binding-swapped-why = { $key } was bound to "{ $other }", which now has the old binding instead.
binding-changed = Changed
binding-moved-why = { $key } was bound to "{ $other }", which is on { $button } instead.
binding-unbound-why = { $key } was bound to "{ $other }", for which no button is left.
binding-refused = Not changed
binding-taken-why = { $key } is bound to "{ $other }". Give that another binding first.
binding-reserved-why = { $key } always works the menus, so it cannot be used for this.
licences = Licences
licence = Licence
licensed-part = Built into the game
reset-bindings = Reset all
reset-question = Reset every binding?
reset-consequence = Keys and gamepad buttons go back to how they came. A gamepad that you have set up asks for its buttons again.

## Several people at one machine

take-a-seat = Take a seat
name-and-skin = Name and skin
join-in = Join in
type-name = Type a name
leave-seat = Leave seat
leave-seat-question = Leave your seat?
leave-seat-consequence = Your score is kept, and the others play on.
join-in-with-key = More players? Press { $key } or a gamepad's A
join-in-with-pad = More players? Press a gamepad's A
seats-all-taken = All four seats are taken.
new-pad = Setting up a new gamepad
new-pad-push = Push its d-pad or its stick that way.
new-pad-press = Press a button for this. If none is left, press one that you have used.
new-pad-ready = The gamepad is ready. You can change its buttons in Settings.
empty-seat = Empty
empty-seats-ask = Plug in a gamepad for each empty seat, or press a button on one.
seat-needs-device = This seat needs a player
press-a-pad = Plug in a gamepad, or press a button on one.
or-press-key = {" "}Or press { $key } to use the keyboard.
or-click = {" "}Or click to use the mouse.
remove-empty-seats = Remove empty seats
pad-unplugged = { $name }'s gamepad is unplugged. The seat is kept.
seat-has-device = { $name } is ready to steer.
too-few-places = The game has room for only { $n } more, and everyone at this machine needs a place. Nobody has joined.
join-with-fewer = Join with { $n }
seat-taken = { $name } has a seat, and can change or leave it with { $key }
resume = Resume
pause-the-game = Pause the game
main-menu = Main menu
autopilot-steers = The autopilot steers
steer-to-start = Steer to start
steer-to-take-over = The autopilot steers until you do
in-next-round = In the next round
run-summary = Score { $score } · Kills { $kills }
keys-of-one = One player
keys-of-left = Shared: left half
keys-of-right = Shared: right half
binding-other-half-why = { $key } is the key for "{ $other }" in the other half of the keyboard.
empty-seat-needs-pad = An empty seat needs a gamepad
leaders = Leaders

## What makes a valid stage unplayable
warn-no-room = There is no room for a player to start.
warn-start-blocked = A start point for { $n } teams has no room around it.
warn-too-few-npcs = The goal cannot be met: there are too few NPCs.
warn-too-little-food = The goal cannot be met: there is too little food.
warn-time-limit = The goal cannot be met: it takes longer than the time limit.
warn-field-closes = The goal cannot be met: the field closes first.
warn-lesson = Lesson { $n } asks for something that this stage does not have.

## A player's own stages
stage-editor = Stage editor
keep-stage = Keep this stage
stage-added = { $name } is now among your stages, as { $file }.
stage-had-already = You have { $name } already, as { $file }.
broken-file = Broken file
not-added = The file was not added
stages-failed = Your stages could not be read or saved: { $what }

## A skin of one's own
design-skin = Design your own skin
skin-own = Your own
skin-body = Body
skin-stripes = Stripes
skin-second-stripes = Other stripes
skin-pattern = Pattern
skin-eyes = Eyes
wear-skin = Wear it
shuffle-skin = Surprise me
pattern-bands = Bands
pattern-chevrons = Chevrons
pattern-spots = Spots
pattern-diamonds = Diamonds
pattern-lines = Lines
pattern-hearts = Hearts
eyes-round = Round
eyes-wide = Wide
eyes-beady = Beady
eyes-cat = Cat
eyes-single = Just one

## The stage editor
page-draw = Draw
page-field = Field
page-snakes = Snakes
page-food = Food
page-boss = Boss
page-goal = Goal
page-look = Look
page-texts = Texts
page-lessons = Lessons
tool-move = Move
tool-rock = Rock
tool-wall = Wall
tool-arc = Arc
tool-freehand = Freehand
tool-erase = Erase
tool-move-how = Drag a rock, its rim, a start point, the edge or the ring. Drag the ground to look around.
tool-rock-how = Press to place a rock, and drag to make it larger. Drag an old one to move it.
tool-wall-how = Drag from one end of a straight wall to the other.
tool-arc-how = Drag around the centre for a curved wall.
tool-freehand-how = Drag, and a wall follows your stroke.
tool-erase-how = Drag over the rocks that are to go.
brush-size = Rock radius
brush-turns = Rotate copies
brush-mirrors = Mirror left and right
brush-snaps = Snap to a grid
repeat-rocks = Copy all rocks
whole-field = Show it all
rocks = Rocks
edit-radius = Radius
edit-shrink = Closing ring
edit-shrink-to = Closes to radius
edit-shrink-after = Waits for seconds
edit-shrink-seconds = Closes in seconds
edit-starts = Start points for { $n } teams
field-how = The edge, the ring and the start points can also be dragged, with Move.
edit-population = Players and NPCs
edit-grazers = Odds of a grazer
edit-scavengers = Odds of a scavenger
edit-hunters = Odds of a hunter
edit-least-segments = Shortest new NPC
edit-most-segments = Longest new NPC
edit-respawn = The dead come back
edit-venom = Venom
edit-pellets = Pellets
edit-refill = Refill empty places
edit-prey = Prey
edit-item-kinds = The items that appear
edit-boss = A giant snake
edit-boss-lives = Lives
edit-boss-escort = Escorts
kind-survive = Survive
kind-last-alive = Last alive
kind-lead = Hold the lead
edit-target = Target
edit-time-limit = Time limit
edit-seconds = Seconds
edit-par = Stars by
edit-two-stars = For two stars
edit-three-stars = For three stars
edit-ground = Ground
edit-ink = Pattern
edit-light = Light
edit-hue = Hue
edit-saturation = Saturation
edit-brightness = Brightness
edit-motif = Motif
motif-waves = Waves
motif-hemp = Hemp
motif-rings = Rings
motif-sand = Sand
motif-shell = Shell
edit-about = Description
edit-ending = Ending
in-japanese = In Japanese
text-in-japanese = { $what } in Japanese
same-text = The same
lessons-how = A lesson is a prompt that stays on the screen until the player has done what it asks.
edit-lesson = Lesson
edit-lesson-text = Prompt
edit-until = Until
until-eat = Eat
until-kill = Defeat one
until-collect = Pick up
until-use = Use an item
add-lesson = Add a lesson
remove-lesson = Remove this one
undo = Undo
redo = Redo
revert = Revert
open-stage = Open
save = Save
save-copy = Save a copy
try-stage = Try it
to-editor = Editor
not-saved = Not saved
no-file-yet = No file yet
open-heading = Open or start a stage
open-empty = Empty
open-own = Yours
open-copy = As a copy
name-the-stage = Save as a new stage
stage-saved = Saved as { $file }.
saved-beside = Something else has changed the file, so yours is saved as { $file }.
draft-restored = Your unsaved work is back.
leave-editor-question = Leave without saving?
draft-is-kept = The editor keeps your changes, and opens with them next time.
whole-number-from = A whole number from { $min } to { $max }
up-to-letters = Up to { $n } characters
color-code = A colour such as #1a2b3c
too-many-rocks = A stage has at most { $n } rocks. Larger ones make a wall of fewer.
too-many-lessons = A stage has at most { $n } lessons.
text-too-long = That is more than { $n } characters.
name-is-empty = A stage needs a name.
goal-needs-it = The goal needs this as it is. Change the goal first.
edit-refused = That cannot be done: { $what }
cap-right-drag = Right drag
cap-two-fingers = Two fingers
hint-pan = Look around
hint-delete = Delete
hint-hold-to-drag = Hold to drag
hint-panel = Panel
hint-field = Field
revert-question = Go back to what was saved?
revert-drops-changes = Undo can bring your changes back, but only until you leave the editor.

## Replays
replays = Replays
replay-label = Replay
see-replay = See the replay
record-replays = Record replays
no-replays = No replays yet. Each run and round that you play is recorded here.
recording-is-off = No replays. Recording is turned off in Settings.
recording-failed = The replay cannot be saved, and you can play on: { $what }
not-recorded = It could not be recorded. The disk may be full.
replays-failed = The replays cannot be read: { $what }
cannot-play-replay = Cannot play this replay
replay-unreadable = { $file } cannot be read: { $what }
replay-not-one = { $file } is not a Toguro replay.
replay-newer = { $file } is from a newer version of the game.
replay-damaged = { $file } is damaged.
replay-empty = { $file } was cut off before its first picture.
replay-too-large = { $file } is larger than a replay may be.
replay-of-round = { $stage }, round { $n }
replay-winner = Winner: { $name }
replay-draw = A draw
replay-watched = Watched
replay-is-recent = Makes way for newer ones in time, unless you keep it.
replay-is-best = A personal best. It stays until that is beaten.
replay-is-kept = Kept for good.
replay-partial = Only what the player saw is here
replay-incomplete = Incomplete
replay-play = Play
replay-pause = Pause
hint-play-or-pause = Play or pause
replay-step-back = One step back
replay-step-forward = One step on
replay-earlier-kill = Previous kill
replay-next-kill = Next kill
replay-slower = Slower
replay-faster = Faster
replay-next-snake = Next snake
replay-director = Director
replay-roam = Roam
replay-keep = Keep
replay-kept = Kept
replay-save-clip = Save a GIF
hint-follow-snake = Follow this snake
making-clip = Making the GIF…
clip-failed = Cannot save the GIF: { $what }
best-kill = Best kill

## Records
records = Records
runs = Runs
total-score = Total score
deaths = Deaths
bests-on-stage = Your bests
no-records = Play a stage, and your bests will be here.
got-you-most = Who got you most often
recent-scores = Recent scores
new-personal-best = New best: { $what }
no-killers = Nobody yet
keep-failed = Cannot keep the replay: { $what }
