## A player's own stages
stage-editor = Stage editor
keep-stage = Keep this stage
stage-added = { $name } is now among your stages, as { $file }.
stage-had-already = You have { $name } already, as { $file }.
broken-file = Broken file
not-added = The file was not added
stages-failed = Your stages could not be read or saved: { $what }

## Messages of the editor that the web page needs too
to-editor = Editor
cap-right-drag = Right drag
cap-two-fingers = Two fingers
