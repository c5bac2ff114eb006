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
get-the-app = アプリを入手
share-how-beside-page = アプリがほしい人は、ブラウザーでここを開いて「アプリを入手」へ：
scan-to-play = 読み取って遊ぶ
scan-to-play-long = 読み取るか、ブラウザーでここへ：
phone-advice = 開けないときは、この Wi-Fi につなぎ、モバイルデータを切ってください。
