## Sharing the game

share-game = ゲームを配る
share-how = ゲームを持っていない人は、ブラウザーでここへ：
share-note = このネットワークの人はだれでも、下のファイルをダウンロードできます。ほかのシステム用も配るには、そのパッケージをこの実行ファイルのとなりに置いて、配りなおします。
sharing-starts = ファイルを読みこんでいます…
sharing-failed = ゲームを配れません：{ $what }
keep-sharing = 配ったままもどる
stop-sharing = 配るのをやめる
copy-address = アドレスをコピー
get-the-game = ゲームがない人はブラウザーでここへ：
get-the-game-short = ゲームがない人はこちら
