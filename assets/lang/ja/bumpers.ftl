## Bumpers

bumpers = バンパー
with-bumpers = はバンパーあり
allow-bumpers = バンパーの使用を許可
bumpers-forbidden = このゲームでは、ホストがバンパーを禁止しています。
