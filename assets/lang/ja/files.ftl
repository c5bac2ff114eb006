## Files

file-unreadable = { $path } を読めません。ファイルは残しておきます。
file-set-aside = 読めなかったファイルを { $path } に残しました。
file-newer = { $path } は新しいバージョンのものです。変更は保存されません。
file-cannot-save = いまは { $path } を保存できません。あとで保存しなおします。ゲームは続けられます。
file-bad-value = settings.toml の{ $line }行目の { $key } を無視しました：{ $why }
file-same-binding = settings.toml の{ $line }行目：{ $key } が { $first } と { $second } の両方に割り当てられています。
screenshot-saved = { $path } に保存しました
screenshot-failed = スクリーンショットを保存できません：{ $what }
