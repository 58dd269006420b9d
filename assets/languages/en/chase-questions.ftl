## Answers

chase-choice-yes = Yes
chase-choice-no = No
# As a fact on a slide, and as a flag
chase-yes = yes
chase-no = no

## Where will the search start?

chase-ask-start = A repath is due. From which node will the search start?
chase-choice-node = node { $node }
chase-choice-node-away = node { $node }: { $distance } px away
chase-cannot-ask-start = the next repath does not search from one nearest node

## Will it turn back?

chase-ask-turn = A repath is due. Will the { chase-monster-of-policy } turn right round?
chase-cannot-ask-turn = the next repath finds no path

## Will the next waypoint be dropped?

chase-ask-see-past = Smoothing comes to { $node } next. Will it drop that waypoint?
chase-choice-drops = Yes: it can see past
chase-choice-keeps = No: it keeps it
chase-cannot-ask-see-past = no sight line follows

## Does a flow field pay?

chase-ask-pays = With { $monsters ->
        [one] { $monsters } monster
       *[other] { $monsters } monsters
    } about to repath, which expands fewer nodes?
chase-astar-for-each = A* for each
chase-choice-one-field = One flow field
chase-choice-neither = Neither
chase-answer-pays = For { $monsters ->
        [one] { $monsters } monster
       *[other] { $monsters } monsters
    }, A* expands { $searches ->
        [one] { $searches } node
       *[other] { $searches } nodes
    }, and the flow field { $field }.

## Will it arrive?

chase-ask-arrive = Will the { chase-monster-of-policy } arrive within a minute?
chase-answer-arrives = It arrives after { $seconds } s, with { $reversals ->
        [one] { $reversals } reversal
       *[other] { $reversals } reversals
    }.
chase-answer-never-arrives = Here it is { $seconds } s later, and not there yet. Played on for the whole minute, it never arrives.
chase-cannot-ask-arrive = the monster has already arrived

## Will it keep the budget?

chase-ask-budget = Over the next { $seconds } s, will every frame keep to { $budget } nodes?
chase-answer-budget = From { $seconds } s on, the average frame expands { $mean ->
        [one] { $mean } node
       *[other] { $mean } nodes
    }, and the busiest { $most }.
