## Title

logo-kana = と　ぐ　ろ
tagline = 食べて、のびて、相手の行く手をふさごう。
play = ひとりで遊ぶ
host = ホストになる
join = 参加する
ranking = ランキング
settings = 設定
quit = 終了
skin = もよう
skin-kohaku = 紅白
skin-ogon = 黄金
skin-asagi = 浅黄
skin-showa = 昭和三色
skin-sakura = 桜
skin-seigaiha = 青海波
skin-yagasuri = 矢絣
skin-ichimatsu = 市松
skin-uroko = 鱗
skin-tora = 虎
skin-shippo = 七宝
skin-amanogawa = 天の川
skin-take = 竹
skin-shibori = 鹿の子
