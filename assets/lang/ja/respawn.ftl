## Going back in after a death

back-in-seconds = 復活まで { $n }…
firefly = ほたる
fly-as-firefly = ほたるになる
you-are-firefly = ラウンドが終わるまで、ほたるです。
leave-food = エサをおく
leave-mist = おそくなるきりをおく
firefly-by-touch = ダッシュでエサ、丸いボタンできりをおきます。
