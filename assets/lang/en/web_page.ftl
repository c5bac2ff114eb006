## The web page that offers the game. These are HTML.

page-download = Download the file for your system. The host has only what is listed here.
page-compare = Check that its checksum begins as it does on the host's screen.
page-windows = Windows: unpack it if it is a zip, and open <b>toguro.exe</b>. If the browser warns you, choose <b>Keep</b>. If Windows does, choose <b>More info</b> and <b>Run anyway</b>.
page-linux = Linux and macOS: unpack it if it is an archive, and run <b>chmod +x toguro; ./toguro</b> in its folder.
page-join = Choose <b>Join</b>, and pick the game from the list.
