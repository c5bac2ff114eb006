## The web page that offers the game. These are HTML.

page-download = お使いのシステム用のファイルをダウンロードしてください。ホストが持っているのは、ここにあるものだけです。
page-compare = チェックサムの先頭が、ホストの画面と同じことを確かめてください。
page-windows = Windows：zip なら展開して、<b>toguro.exe</b> を開きます。ブラウザーの警告では<b>保存</b>を、Windows の警告では<b>詳細情報</b>と<b>実行</b>を選びます。
page-linux = Linux と macOS：アーカイブなら展開して、そのフォルダーで <b>chmod +x toguro; ./toguro</b> を実行します。
page-join = <b>参加する</b>を選び、一覧からゲームを選びます。
