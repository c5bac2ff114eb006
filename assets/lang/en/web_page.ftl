## The web page that offers the game. These are HTML.

page-download = Download the file for your system. The host has only what is listed here.
page-compare = Check that its checksum begins as it does on the host's screen.
page-windows = Windows: unpack it if it is a zip, and open <b>toguro.exe</b>. If the browser warns you, choose <b>Keep</b>. If Windows does, choose <b>More info</b> and <b>Run anyway</b>.
page-linux = Linux and macOS: unpack it if it is an archive, and run <b>chmod +x toguro; ./toguro</b> in its folder.
page-join = Choose <b>Join</b>, and pick the game from the list.
page-nothing-runs = The host has no file that runs on this device.

## The page that loads the game

page-loading = Loading the game…
page-no-script = The game needs JavaScript. Turn it on for this page, and load it again.
page-no-webassembly = The game needs WebAssembly, which this browser lacks or has turned off. On an iPhone in Lockdown Mode, turn that off for this page, in the address bar's Website Settings.
page-no-webgl = The game draws with WebGL, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.
page-too-old = This browser is too old for the game. It needs Safari 16.4, Chrome 97, Firefox 102, or a later one.
page-not-loaded = The game could not be loaded. Check that this device is still on the host's Wi-Fi.
page-crashed = The game has stopped with an error. Your place is kept.
page-try-again = Try again
