## The names of the keys whose marks are small

mark-full-stop = Full stop
mark-comma = Comma
mark-colon = Colon
mark-semicolon = Semicolon
mark-apostrophe = Apostrophe
mark-backtick = Backtick
key-with-name = [ { $key } ] ({ $name })
