## Bumpers

bumpers = バンパー
with-bumpers = バンパーあり
allow-bumpers = バンパーの使用を許可
bumpers-forbidden = このゲームでは、ホストがバンパーを禁止しています。
