## When nobody reaches a host

nobody-has-reached = No other computer has reached this one yet
see-firewall-advice = A firewall keeps new players out. See Players, in the menu.
newcomers-kept-out = The game goes on, but nobody new can reach this computer
firewall-advice = { $system ->
        [windows] When Windows asks about Toguro, allow it on public networks too: it takes most Wi-Fi for a public network. If you missed the question, search the Start menu for "Allow an app through Windows Firewall".
        [macos] When macOS asks about Toguro, allow incoming connections and the local network. If you missed the question, see Firewall and Local Network in System Settings.
       *[linux] Let Toguro through the firewall, on a public network too: UDP and TCP on the game's port, usually 10960, and UDP on 10959.
    } Guest Wi-Fi may keep computers apart: try a phone's hotspot.
