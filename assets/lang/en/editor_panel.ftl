## The editor's pages

page-file = File
page-list-closed = { $page } ▼
page-list-open = { $page } ▲
file-how = Until you save, your changes are kept as a draft. Revert throws them away.
