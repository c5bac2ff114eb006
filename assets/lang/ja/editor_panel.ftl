## The editor's pages

page-file = ファイル
page-list-closed = { $page } ▼
page-list-open = { $page } ▲
file-how = 保存するまで、変更は下書きとして残ります。
