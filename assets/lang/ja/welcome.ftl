## A web page's first screen

welcome-game = { $n ->
        [0] ホスト：{ $name }
       *[other] ホスト：{ $name }・{ $n }人
    }
welcome-looking = ゲームをさがしています…
welcome-play = あそぶ
welcome-no-host = ホストから応答がありません。同じ Wi-Fi につないでください。
