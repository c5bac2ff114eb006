## What to mend in a stage or in the settings

stage-unknown = 「{ $name }」というステージはありません。
stage-unreadable = { $file } を読めません。{ $why }
stage-too-large = { $file } は大きすぎます。ステージは { $n } KB までです。
stage-invalid = { $file } の{ $line }行目（{ $key }）：{ $why }
advice-no-file = ファイルが見つかりません。
advice-no-permission = 読み取りが許可されていません。
advice-system-says = システムのエラーです（{ $what }）。
advice-not-a-file = ふつうのファイルではありません。
advice-not-utf8 = 文字コードを UTF-8 にして保存しなおしてください。
advice-whole-number = { $min } から { $max } までの整数を書いてください。
advice-number = { $min } から { $max } までの数を書いてください。
advice-seconds = { $min } から { $max } までの秒数を、150 や "2:30" のように書いてください。
advice-flag = true か false と書いてください。
advice-text = 文字をひとつづきで " と " の間に書いてください。
advice-shorten = { $n }文字までにしてください。
advice-word = { $words } のどれかを書いてください。
advice-color = 色は "#1a2b3c" や "#123" のように書いてください。
advice-key-name = キーの名前を "z"、"space"、"left" のように書いてください。
advice-skin = もようの名前か、1 から { $max } までの番号を書いてください。0 にすると起動のたびに変わります。
advice-pair = 数をふたつ、[10, 4000] のように書いてください。数の途中にカンマは入れません。
advice-list = リストにしてください。全体を [ と ] で囲むか、見出しを [[ と ]] で囲みます。
advice-table = {"{"} と {"}"} の間か、[見出し] の下に、次の項目を書いてください：{ $keys }
advice-unknown-key = ここにこの項目は書けません。書けるのは { $keys } です。
advice-missing-key = 項目 { $key } を書き足してください。
advice-add-version = 先頭に version = 1 という行を書き足してください。
advice-repeated-key = 2回書かれています。どちらかを消してください。
advice-other-value = この値は使えません。
advice-set-too = { $line }行目にも同じ項目があります。
advice-no-setting = そのような設定はありません。
advice-move-up = この行は、最初の [見出し] より上に書いてください。
advice-broken-value = 値がないか、引用符やかっこが閉じていません。
advice-key-and-value = 「項目 = 値」の形で書いてください。項目名に空白は入れません。コメントは # で始めます。
advice-quotes = 値を " と " で囲んでください。
advice-straight-quotes = 引用符は半角の " を使ってください。
advice-close-quotes = 同じ行の中で引用符を閉じてください。
advice-backslash = 引用符の中では、" は \" と、\ は \\ と書いてください。
advice-leave-out-comma = カンマを入れずに { $n } と書いてください。
advice-decimal-comma = 小数は 1.5 のように、ふたつの数は [10, 40] のように書いてください。
advice-plain-digits = 数は 1500 や 0.5 のように書き、文字は " と " で囲んでください。
advice-english-key = 項目名は name や radius のように英語で書いてください。
advice-extra-comma = 余分なカンマを消してください。
advice-punctuation = ここか、その少し前に、カンマかかっこが足りません。
advice-no-value = = のあとに値を書いてください。
advice-one-value = 値をひとつ書いたら改行してください。いくつも書くときは [ と ] で囲みます。
advice-stray-character = この行にある見えない文字を消してください。
advice-newer-game = バージョン { $theirs } には新しいゲームが必要です。このゲームが読めるのはバージョン { $ours } までです。
advice-name-length = 1文字から{ $n }文字までで書いてください。
advice-too-many = { $n }個までにしてください。
advice-capacity = この半径のフィールドに入るのは { $n } までです。数を減らすか、半径を大きくしてください。
advice-smaller-first = 小さいほうの数を先に書いてください。
advice-some-temper = どれかひとつは 0 より大きくしてください。
advice-point-count = チームごとにひとつ、{ $n }か所を書いてください。
advice-inside-field = 中心から { $n } 以内の場所にしてください。
advice-below-radius = 半径の { $n } より小さくしてください。
advice-no-respawn = この目標には、[snakes] の下に respawn = false が必要です。
advice-add-boss = この目標には、segments と lives のある [boss] が必要です。
advice-no-target = この目標に値はいりません。消してください。
advice-one-par = par_seconds と par_score は、どちらかひとつにしてください。
advice-two-ends = 壁の両端は別の場所にしてください。輪は半円ふたつで作れます。
advice-bend = このフィールドでは、壁の曲がりは左右とも { $n } までです。
advice-add-finish = この目標には、[places] に x と y のある finish が必要です。
