## The web page that offers the game. These are HTML.

page-download = お使いのシステム用のファイルをダウンロードしてください。ホストが持っているのは、ここにあるものだけです。
page-compare = チェックサムの先頭が、ホストの画面と同じことを確かめてください。
page-windows = Windows：zip なら展開して、<b>toguro.exe</b> を開きます。ブラウザーの警告では<b>保存</b>を、Windows の警告では<b>詳細情報</b>と<b>実行</b>を選びます。
page-linux = Linux と macOS：アーカイブなら展開して、そのフォルダーで <b>chmod +x toguro; ./toguro</b> を実行します。
page-join = <b>参加する</b>を選び、一覧からゲームを選びます。
page-nothing-runs = この端末で動くファイルは、ホストにありません。

## The page that loads the game

page-loading = ゲームを読みこんでいます…
page-no-script = このゲームには JavaScript が必要です。このページで有効にして、読みこみなおしてください。
page-no-webassembly = このゲームには WebAssembly が必要ですが、このブラウザーでは使えません。ロックダウンモードの iPhone では、アドレスバーの「Web サイトの設定」で、このページだけオフにしてください。
page-no-webgl = このゲームには WebGL が必要ですが、このブラウザーでは使えません。グラフィックの高速化を有効にするか、ほかのブラウザーをお試しください。
page-too-old = このブラウザーは古いため、ゲームが動きません。Safari 16.4、Chrome 97、Firefox 102 以降が必要です。
page-not-loaded = ゲームを読みこめませんでした。ホストと同じ Wi-Fi につながっているか、確かめてください。
page-crashed = エラーでゲームが止まりました。席は残っています。
page-try-again = もう一度
