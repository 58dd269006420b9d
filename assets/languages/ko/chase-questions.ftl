## Answers

chase-choice-yes = 예
chase-choice-no = 아니요
# As a fact on a slide, and as a flag
chase-yes = 예
chase-no = 아니요

## Where will the search start?

chase-ask-start = 경로를 갱신할 때입니다. 탐색은 어느 노드에서 시작할까요?
chase-choice-node = 노드 { $node }
chase-choice-node-away = 노드 { $node }: 거리 { $distance } px
chase-cannot-ask-start = 다음 경로 갱신은 최근접 노드 하나에서 탐색하지 않습니다

## Will it turn back?

chase-ask-turn = 경로를 갱신할 때입니다. { chase-monster-of-policy }은(는) 뒤로 돌아설까요?
chase-cannot-ask-turn = 다음 경로 갱신은 경로를 찾지 못합니다

## Will the next waypoint be dropped?

chase-ask-see-past = 이번에는 { $node } 차례입니다. 스무딩은 이 웨이포인트를 버릴까요?
chase-choice-drops = 예, 너머가 보입니다
chase-choice-keeps = 아니요, 남깁니다
chase-cannot-ask-see-past = 이 뒤로는 시선을 확인하는 단계가 없습니다

## Does a flow field pay?

chase-ask-pays = 몬스터 { $monsters }마리가 경로를 갱신하려 합니다. 어느 쪽이 노드를 덜 확장할까요?
chase-astar-for-each = 몬스터마다 A*
chase-choice-one-field = 플로우 필드 하나
chase-choice-neither = 차이 없음
chase-answer-pays = 몬스터가 { $monsters }마리일 때 A*는 노드 { $searches }개를, 플로우 필드는 { $field }개를 확장합니다.

## Will it arrive?

chase-ask-arrive = { chase-monster-of-policy }은(는) 1분 안에 도착할까요?
chase-answer-arrives = { $seconds }초 만에 도착하며, 방향 반전은 { $reversals }번입니다.
chase-answer-never-arrives = 몬스터는 1분 안에 도착하지 못합니다.
chase-cannot-ask-arrive = 몬스터가 이미 도착했습니다

## Will it keep the budget?

chase-ask-budget = 예산은 프레임당 노드 { $budget }개입니다. 충분할까요?
chase-answer-budget = { $from }초부터 { $span }초 동안 확장 노드는 프레임당 평균 { $mean }개, 최대 { $most }개입니다.
chase-answer-cause = { $arrives ->
        [yes] 갱신 사이에 { $stride } px을 걷는데 { $edge } px보다 긴 간선이 없으므로 어느 간선에도 갇히지 않습니다.
       *[no] { $edge } px 간선에서 갱신 사이에 { $stride } px밖에 걷지 못합니다. 그래서 갱신할 때마다 되돌아갑니다.
    }
