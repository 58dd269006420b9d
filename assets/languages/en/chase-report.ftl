## What `sweepstar chase` prints

chase-report-policy = policy
chase-report-arrived = arrived
chase-report-arrival = { $arrived ->
        [yes] yes, after { $seconds } s
       *[no] no, not in { $seconds } s
    }
chase-report-walked = walked
chase-report-reversals = reversals
chase-report-forced = forced advances
chase-report-searches = searches
chase-report-expanded = nodes expanded
chase-report-monsters = monsters
chase-report-expanded-by-all = expanded by all
chase-report-most-in-a-frame = most in a frame

## Its errors and warnings

chase-takes-no-map-flags = { $name } is already a chase, so it takes no flags for a map
chase-needs-start-and-goal = { $name } does not mark both a start and a goal, so give --from and --to
chase-not-resumed = it was saved at frame { $frame }, but this chase starts from the beginning; --resume continues from its [state]
chase-nothing-to-resume = it has no [state] to resume, so this chase starts from the beginning
