## Title

logo-kana = と　ぐ　ろ
tagline = Eat, grow, and cut the others off.
play = Play
host = Host
join = Join
ranking = Ranking
settings = Settings
quit = Quit
skin = Skin
skin-kohaku = Kohaku koi
skin-ogon = Golden koi
skin-asagi = Asagi koi
skin-showa = Showa koi
skin-sakura = Blossom
skin-seigaiha = Sea waves
skin-yagasuri = Arrows
skin-ichimatsu = Checks
skin-uroko = Scales
skin-tora = Tiger
skin-shippo = Treasures
skin-amanogawa = Milky Way
skin-take = Bamboo
skin-shibori = Tie-dye
