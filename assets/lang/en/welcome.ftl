## A web page's first screen

welcome-game = { $n ->
        [0] Host: { $name }
        [one] Host: { $name } · 1 player
       *[other] Host: { $name } · { $n } players
    }
welcome-looking = Looking for the game...
welcome-play = Play
welcome-no-host = The host does not answer. Check that you are on its Wi-Fi.
