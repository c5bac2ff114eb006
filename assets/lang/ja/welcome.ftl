## A web page's first screen

welcome-game = ホスト：{ $name }・{ $n }人
welcome-looking = ゲームをさがしています…
welcome-play = あそぶ
welcome-no-host = ホストから応答がありません。同じ Wi-Fi につないでください。
