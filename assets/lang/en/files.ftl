## Files

file-unreadable = { $path } cannot be read. It will be kept.
file-set-aside = A file that could not be read is kept as { $path }.
file-newer = { $path } is from a newer version and is left alone, so changes are not saved.
file-cannot-save = Cannot save { $path } just now. It will be tried again, and you can play on.
file-bad-value = settings.toml, line { $line }: { $key } is ignored: { $why }
file-same-binding = settings.toml, line { $line }: { $key } is bound to both { $first } and { $second }.
screenshot-saved = Saved { $path }
screenshot-failed = Cannot save the screenshot: { $what }
