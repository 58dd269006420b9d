## Answers

chase-choice-yes = Yes
chase-choice-no = No
# As a fact on a slide, and as a flag
chase-yes = yes
chase-no = no

## Where will the search start?

chase-ask-start = It is time to repath. At which node will the search start?
chase-choice-node = node { $node }
chase-choice-node-away = node { $node }: { $distance } px away
chase-cannot-ask-start = the next repath does not search from one nearest node

## Will it turn back?

chase-ask-turn = It is time to repath. Will the { chase-monster-of-policy } turn around?
chase-cannot-ask-turn = the next repath finds no path

## Will the next waypoint be dropped?

chase-ask-see-past = Will smoothing remove the waypoint { $node }?
chase-choice-drops = Yes: the line is clear
chase-choice-keeps = No: the line is blocked
chase-cannot-ask-see-past = no sight line follows

## Does a flow field pay?

chase-ask-pays = { $monsters ->
        [one] { $monsters } monster needs a new path.
       *[other] { $monsters } monsters need new paths.
    } Which expands fewer nodes?
chase-astar-for-each = A* for each monster
chase-choice-one-field = One flow field
chase-choice-neither = They are equal
chase-answer-pays = For { $monsters ->
        [one] { $monsters } monster
       *[other] { $monsters } monsters
    }, A* expands { $searches ->
        [one] { $searches } node
       *[other] { $searches } nodes
    }. The flow field expands { $field }.

## Will it arrive?

chase-ask-arrive = Will the { chase-monster-of-policy } arrive within a minute?
chase-answer-arrives = The monster arrives after { $seconds } s, with { $reversals ->
        [one] { $reversals } reversal
       *[other] { $reversals } reversals
    }.
chase-answer-never-arrives = The monster does not arrive within a minute.
chase-cannot-ask-arrive = the monster has already arrived

## Will it keep the budget?

chase-ask-budget = The game can search { $budget } nodes per frame. Is that enough?
chase-answer-budget = In the { $span } s after { $from } s, the average frame expands { $mean ->
        [one] { $mean } node
       *[other] { $mean } nodes
    }. The busiest frame expands { $most }.
chase-answer-cause = { $arrives ->
        [yes] It walks { $stride } px between repaths, and no edge is longer than { $edge } px, so no edge can trap it.
       *[no] It walks only { $stride } px between repaths, on an edge of { $edge } px. So every repath sends it back.
    }
