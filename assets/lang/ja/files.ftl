## Files

file-unreadable = { $path } を読めません。ファイルは残しておきます。
file-set-aside = 読めなかったファイルを { $path } に残しました。
file-newer = { $path } は新しいバージョンのものです。変更は保存されません。
file-cannot-save = いまは { $path } を保存できません。あとで保存しなおします。ゲームは続けられます。
file-bad-value = settings.toml の{ $line }行目の { $key } を無視しました：{ $why }
file-same-binding = settings.toml の{ $line }行目：{ $key } が { $first } と { $second } の両方に割り当てられています。
screenshot-saved = { $path } に保存しました
screenshot-failed = スクリーンショットを保存できません：{ $what }

## What can be done with a stage, a replay or a clip

hint-card-menu = 名前の変更・削除など
edit-file = 編集
rename-file = 名前を変える
copy-file = コピーを作る
delete-file = 削除
restore-file = 元に戻す
erase-file = 完全に削除
open-folder = フォルダーを開く
opening-outside = { $path } を開きます
file-needs-name = 名前を入力してください。
deleted-caption = 削除済み
choose-to-restore = 選ぶと元に戻せます。
deleted-is-kept = 削除したものは{ $days }日間、元に戻せます。
erase-question = { $name } を完全に削除しますか？
erase-consequence = もう元には戻せません。
file-deleted = { $name } を削除しました。まだ元に戻せます。
file-restored = { $name } を元に戻しました。
file-unchanged = { $name } は変更できませんでした：{ $what }
