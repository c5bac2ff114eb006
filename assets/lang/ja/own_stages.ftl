## A player's own stages
stage-editor = ステージエディター
keep-stage = ステージを保存
stage-added = 「{ $name }」を { $file } として自分のステージに加えました。
stage-had-already = 「{ $name }」はすでに { $file } として保存されています。
broken-file = 壊れたファイル
not-added = ファイルを追加できません
stages-failed = 自分のステージを読み書きできませんでした: { $what }

## Messages of the editor that the web page needs too
to-editor = エディター
cap-right-drag = 右ドラッグ
cap-two-fingers = 2本指
