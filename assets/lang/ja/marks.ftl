## The names of the keys whose marks are small

mark-full-stop = ピリオド
mark-comma = カンマ
mark-colon = コロン
mark-semicolon = セミコロン
mark-apostrophe = アポストロフィ
mark-backtick = バッククォート
key-with-name = [ { $key } ]（{ $name }）
