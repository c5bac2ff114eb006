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
advice-two-ends = a wall needs two different ends; make a ring of two halves
advice-bend = a wall on this field bends by at most { $n }, to either side
advice-add-finish = this kind of goal needs a finish in [places], with x and y
