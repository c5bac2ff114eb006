## Twists

twists = Twists
twist-dark = Dark
twist-rush = Rush
twist-giants = Giants
twist-slow = Slow
twist-graze = Graze
twist-blink = Blink
rule-dark = You see by your own light.
rule-rush = You always boost, for free.
rule-giants = Everyone starts huge.
rule-slow = Everyone swims slowly.
rule-graze = Slide along a snake to speed up.
rule-blink = Now and then, everyone is a ghost.
rules-twists = Twists: { $list }.
twists-unranked = Runs under a twist stay out of the ranking.
modes-and-twists = Modes and twists
modes = Modes
