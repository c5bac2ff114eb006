## Help that a player turns on for themself

boost-is-on = ダッシュ中
