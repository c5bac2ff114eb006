## Files

file-unreadable = { $path } cannot be read. It will be kept.
file-set-aside = A file that could not be read is kept as { $path }.
file-newer = { $path } is from a newer version and is left alone, so changes are not saved.
file-cannot-save = Cannot save { $path } just now. It will be tried again, and you can play on.
file-bad-value = settings.toml, line { $line }: { $key } is ignored: { $why }
file-same-binding = settings.toml, line { $line }: { $key } is bound to both { $first } and { $second }.
screenshot-saved = Saved { $path }
screenshot-failed = Cannot save the screenshot: { $what }

## What can be done with a stage, a replay or a clip

hint-card-menu = Rename, delete…
edit-file = Edit
rename-file = Rename
copy-file = Make a copy
delete-file = Delete
restore-file = Bring back
erase-file = Delete for good
open-folder = Open the folder
opening-outside = Opening { $path }
file-needs-name = Type a name.
deleted-caption = Deleted
choose-to-restore = Choose it to bring it back.
deleted-is-kept = What you delete can be brought back for { $days } days.
erase-question = Delete { $name } for good?
erase-consequence = It cannot be brought back after that.
file-deleted = { $name } is deleted. You can still bring it back.
file-restored = { $name } is back.
file-unchanged = { $name } stays as it was: { $what }
