## Going back in after a death

back-in-seconds = Back in { $n }…
firefly = Firefly
fly-as-firefly = Be a firefly
you-are-firefly = You are a firefly until the round ends.
leave-food = Leave food
leave-mist = Leave a mist that slows
firefly-by-touch = Boost leaves food. The round button leaves a mist.
