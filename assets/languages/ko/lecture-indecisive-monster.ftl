lecture-indecisive-monster = 갈팡질팡하는 몬스터
    .aims =
        A* 경로를 따르는 몬스터가 끝없이 왔다 갔다 하는 이유를 설명한다.
        이 버그가 언제 생기는지 예측한다.
        버그를 감추는 임시방편과 없애는 해결책을 구별한다.
    .summary =
        버그: 간선의 중간 지점 전에는 최근접 노드가 몬스터의 뒤에 있습니다.
        촘촘한 노드와 빠른 속도는 버그를 감출 뿐입니다.
        강제 이동은 돌아야 할 때조차 돌지 못하게 합니다.
        해결책: 몬스터가 있는 간선의 양 끝에서 탐색을 시작합니다.
    .notes = 약 12분 분량입니다. A*가 시작점에서 목표까지 노드 경로를 찾는다는 것만 알면 됩니다.

lecture-indecisive-monster--stuck = 몬스터가 자꾸 돌아선다
    .say = 이 몬스터는 A*로 파란 타깃을 쫓습니다. 그런데 G와 D 사이에서 매초 돌아섭니다(×). 플레이어는 이를 떨림(jitter)이라고 부릅니다. 왜 그럴까요?
    .notes = ×는 방향을 돌린 곳입니다. 원인을 추측하게 하세요. 대부분 A*를 의심하지만 A*는 옳습니다.

lecture-indecisive-monster--timer = 재탐색 시점은 타이머가 정한다
    .say = 타깃은 움직일 수 있으므로 몬스터는 때때로 다시 탐색해야 합니다. 이를 경로 갱신이라고 합니다. 타이머(노란 막대)가 { FACT("period") }초마다 갱신을 시작합니다.
    .notes = 탐색은 비싸므로 게임은 매 프레임 갱신하지 않습니다. 원은 노드, 그 사이의 선은 간선입니다.

lecture-indecisive-monster--close-up = 확대 보기: 몬스터가 있는 간선
    .say = 노드 { FACT("edge_from") }에서 { FACT("edge_to") }(으)로 가는 간선을 확대했습니다. 몬스터는 { FACT("edge_from") }에서 { FACT("along") } px 떨어져 있습니다. 아래 그래프는 시간에 따른 위치이고, 시간은 아래로 흐릅니다.
    .notes = 작은 지도는 이 간선의 위치입니다. 대각선을 수평으로 돌려 놓았습니다. 이후 내용은 모두 이 궤적으로 설명하니 읽는 법을 짚고 넘어가세요.

lecture-indecisive-monster--nearest = 경로는 최근접 노드에서 시작한다
    .say = 탐색은 노드에서 시작해야 합니다. 그래서 이 몬스터는 갱신할 때마다 가장 가까운 노드(최근접 노드)를 고릅니다.
    .then = 중간 지점을 지났으니 { FACT("nearest") }이(가) 가장 가깝습니다. 앞쪽 노드이므로 아무 문제가 없습니다.
    .notes = 경로 갱신 사이에 { FACT("stride") } px을 걷습니다.

lecture-indecisive-monster--short-of-halfway = 중간 지점에 못 미치면
    .say = 두 번 더 갱신한 뒤입니다. 몬스터가 { FACT("edge_from") }을(를) 떠나 { FACT("edge_to") }(으)로 향한 지 얼마 안 되어 타이머가 끝납니다.
    .then = { FACT("along") } px밖에 오지 못해 중간 지점에 못 미칩니다. 그래서 최근접 노드는 방금 떠난 { FACT("nearest") }입니다.
    .notes = 같은 규칙이 이번에는 방금 떠난 노드를 고릅니다. 거기서 시작하는 경로를 받으면 몬스터가 어떻게 할지 물어보세요.

lecture-indecisive-monster--bug = 버그: 뒤로 걷는다
    .say = 새 경로는 { FACT("to_nearest") } px 뒤의 { FACT("nearest") }에서 시작합니다. 그래서 몬스터는 뒤로 돌아서고, { FACT("nearest") }에서 다시 돌아 { FACT("edge_to") }(으)로 걷습니다. 이렇게 돌아서는 것을 방향 반전이라고 합니다.
    .notes = A*에는 잘못이 없습니다. 질문이 틀렸습니다. 몬스터는 그 노드에 서 있지 않습니다.

lecture-indecisive-monster--walk-back = 되돌아가느라 시간을 뺏긴다
    .say = 갱신 사이에 걷는 { FACT("stride") } px 중 { FACT("left_over") } px은 { FACT("edge_from") }(으)로 돌아가는 데 쓰고, 앞으로는 { FACT("along") } px만 갑니다. 이번에도 중간 지점 전이라 또 돌아섭니다.
    .notes = 중간 지점에 간발의 차로 못 미칩니다. 페이지를 넘기기 전에 다음 계산은 학생들이 해 보게 하세요.

lecture-indecisive-monster--for-ever = 끝없는 왕복
    .say = 몬스터는 다음 갱신까지 { FACT("stride") } px을 걷습니다. 먼저 { FACT("edge_from") }까지 { FACT("along") } px을 되돌아가고 그다음 앞으로 갑니다. 갱신하는 순간 중간 지점을 넘은 적이 있을까요?
    .then = 같은 두 위치에서 번갈아 갱신하는데, 둘 다 중간 지점에 못 미칩니다. 그래서 끝없이 왕복합니다.
    .notes = 잠깐 머뭇거리고 말 거라고 생각하는 학생이 많습니다. 돌아간 거리와 나아간 거리의 합은 언제나 한 주기 이동 거리이므로, 두 위치가 번갈아 나옵니다.

lecture-indecisive-monster--trap = 언제 간선에 갇힐까?
    .say = 몬스터는 경로 갱신 사이에 { FACT("stride") } px를 걷습니다. 간선이 그보다 길면 몬스터가 그 위에 갇힐 수 있습니다. 이 간선의 길이는 { FACT("edge_length") } px입니다.
    .notes = 계속 갇히려면 { FACT("along") } px와 { FACT("left_over") } px가 모두 중간 지점에 못 미쳐야 합니다. 둘의 합이 한 주기 이동 거리이므로 간선은 그보다 길어야 합니다.

lecture-indecisive-monster--denser = 첫 번째 해결책: 촘촘한 노드
    .say = 임시방편은 버그를 감출 뿐 없애지 못합니다. 간선이 짧으면 몬스터는 몇 번 되돌아가면서도(×) 도착합니다. 하지만 레벨에 노드가 { FACT("nodes") }개나 필요합니다.
    .notes = 버그는 감춰졌을 뿐 사라지지 않았습니다. 이 레벨에 더 느린 몬스터를 넣으면 다시 나타납니다.

lecture-indecisive-monster--faster = 두 번째 해결책: 더 빠른 몬스터
    .say = { FACT("speed") } px/s면 한 주기에 대각선 하나를 다 지나므로 도착합니다. 이제는 버그가 게임의 난이도를 좌우합니다.
    .notes = 기획자가 몬스터를 느리게 하는 마법을 넣으면 어떻게 될지 물어보세요.

lecture-indecisive-monster--forced = 세 번째 해결책: 강제 이동
    .say = 새 경로가 정반대 방향이면 그 경로를 버리고 경로 갱신을 잠급니다. 몬스터는 { FACT("edge_to") }까지 걸어간 다음에야 경로를 갱신합니다.
    .notes = 레벨이나 수치를 바꿀 필요가 없어서 많이 쓰는 방법입니다.

lecture-indecisive-monster--patch-beside-bug = 강제 이동은 중간 지점을 지난다
    .say = 주황색 몬스터는 계속 돌아섭니다. 초록 점선은 강제 이동을 쓰는 두 번째 몬스터입니다. 돌아서지 않고 타깃을 잡을 만큼 다가갑니다.
    .notes = 해결된 것처럼 보입니다. 다음 슬라이드부터 이 처방의 대가를 봅니다.

lecture-indecisive-monster--patch-price = 대가: 돌아서야 할 때도 못 돌아선다
    .say = 이 몬스터는 강제 이동을 쓰며 오른쪽으로 걷고 있습니다. 타깃이 뒤로 옮겨 가서 새 경로는 곧장 뒤를 향하게 됩니다.
    .then = 올바른 경로를 버리고, 타깃을 등진 채 간선 끝까지 걷습니다. 이 처방은 불필요한 반전과 필요한 반전을 구별하지 못합니다.
    .notes = 플레이어는 이것을 알아채고 악용합니다.

lecture-indecisive-monster--cure = 근본 해결: 질문 바로잡기
    .say = 몬스터는 간선 위에 있으니 탐색을 양 끝에서 시작합니다. 시작 비용은 각 끝까지의 거리로, { FACT("edge_from") }은(는) { FACT("along") }, { FACT("edge_to") }은(는) { FACT("remaining") }입니다.
    .notes = 잠금도 예외 처리도 없고, A* 자체도 그대로입니다.

lecture-indecisive-monster--cure-goes-on = 어느 쪽이 나은지는 A*가 고른다
    .say = { FACT("edge_from") }을(를) 거치면 { FACT("along") } + { FACT("edge_length") } = { FACT("back_and_on") } px입니다. { FACT("edge_to") }(으)로 곧장 가면 { FACT("remaining") } px뿐입니다. 그래서 몬스터는 계속 갑니다. 정말 더 짧을 때만 되돌아갑니다.
    .notes = 이 방식을 “간선에서 재탐색”이라고 부릅니다. 잠금도, 촘촘한 노드도, 더 빠른 속도도 필요 없습니다.

lecture-indecisive-monster--challenge = 도전: 빠른 몬스터 가두기
    .say = 이 몬스터는 { FACT("speed") } px/s로 움직여 도착합니다. 갇히도록 슬라이더를 움직이세요. 목표는 { FACT("seconds") }초 재생한 뒤에 판정합니다. 재생을 누르면 볼 수 있습니다.
    .notes = 간선이 한 주기 이동 거리보다 길어야 합니다. 그러니 주기를 줄이거나 노드 간격을 넓히세요.
