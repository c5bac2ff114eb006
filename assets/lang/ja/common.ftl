## Messages that many screens use

ok = OK
yes = はい
no = いいえ
wait-to-answer = キーから手をはなしてお待ちください…
press-to-answer = { $key } を押す
confirm-answer = 「{ $answer }」で決定
back = もどる
cancel = キャンセル
done = 完了
name = 名前
score = スコア
kills = 撃破
length = 長さ
place = 順位
time = タイム
time-alive = 生存時間
stage = ステージ
players = プレイヤー
ping = 遅延
normal = ふつう
none = なし
