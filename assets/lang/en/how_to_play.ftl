## How to play

how-to-play = How to play
tip-eat = Eat and grow
tip-eat-about = Every glowing dot makes you longer.
tip-cut-off = Cut others off
tip-cut-off-about = A snake that runs into you turns into food.
tip-head = Mind your head
tip-head-about = Run into another snake and you are out.
tip-rocks = Rocks and the edge
tip-rocks-about = Keep away! They put you out too.
tip-boost-about = Go fast. It costs a little length.
tip-venom-about = It slows a snake, and knocks some tail off.
items-how = Items: run over one to pick it up
use-an-item = Use an item
with-keyboard = With the keyboard
with-mouse = With the mouse
with-gamepad = With the gamepad
with-touch = With your finger
