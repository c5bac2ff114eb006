## Records
records = Records
runs = Runs
total-score = Total score
deaths = Deaths
bests-on-stage = Your bests
record-totals = Totals
no-records = Play a stage, and your bests will be here.
got-you-most = Who got you most often
recent-scores = Recent scores
new-personal-best = New best: { $what }
no-killers = Nobody yet
keep-failed = Cannot keep the replay: { $what }
