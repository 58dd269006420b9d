lecture-indecisive-monster = 갈팡질팡하는 몬스터
    .aims =
        경로를 타이머로 갱신하는 이유와 그사이 무엇이 어긋나는지 설명한다.
        최근접 노드에서 탐색하면 언제 갇히는지 예측한다.
        버그를 감추는 해결책과 없애는 해결책을 구별한다.
    .summary =
        타이머를 쓰면 갱신 비용은 줄지만, 경로가 타깃과 어긋납니다.
        중간 지점에 못 미치면 최근접 노드는 방금 떠난 노드입니다. 이것이 버그입니다.
        촘촘한 노드와 빠른 속도는 버그를 감춥니다. 강제 이동은 대가가 따르는 임시 처방입니다.
        간선의 양 끝에서 탐색하면 근본적으로 해결됩니다. 주기는 그다음에 측정해서 정합니다.
    .notes = 약 20분 분량입니다. A*가 시작점과 목표를 받아 노드 목록을 돌려준다는 것만 알면 됩니다.

lecture-indecisive-monster--states = 몬스터의 세 가지 상태
    .say = 순찰하다가 타깃을 발견하면 A* 경로를 따라 추적하고, 가까워지면 곧장 돌진합니다. 타이머에 맞춰 탐색하는 상태는 추적뿐입니다.
    .notes = 점은 지나온 자취입니다. 순찰의 목적지는 움직이지 않으니 한 번 탐색하면 됩니다. 돌진에는 탐색이 필요 없습니다. 남은 시간에는 추적을 다룹니다.

lecture-indecisive-monster--timer = 재탐색 시점은 타이머가 정한다
    .say = 다시 탐색하는 것을 경로 갱신이라고 합니다. 비용이 커서 타이머로 { FACT("period") }초에 한 번만 합니다. 그사이 경로는 어긋난 채 타깃의 예전 위치로 향합니다.
    .notes = 노란 막대가 타이머입니다. 분홍 점선은 경로가 타깃과 얼마나 어긋났는지 보여 줍니다.

lecture-indecisive-monster--close-up = 확대 보기: 몬스터가 있는 간선
    .say = 이제부터는 추적만 합니다. A*는 노드를 다루지만 몬스터는 대개 간선 위에 있습니다. 지금은 { FACT("edge_from") }에서 { FACT("edge_to") }(으)로 가는 중입니다. 밑의 궤적에서 시간은 아래로 흐릅니다.
    .notes = 작은 지도는 이 간선의 위치입니다. 대각선을 수평으로 돌려 놓았습니다. 이후 내용은 모두 이 궤적으로 설명하니 읽는 법을 짚고 넘어가세요.

lecture-indecisive-monster--nearest = 경로는 최근접 노드에서 시작한다
    .say = 탐색은 노드에서 시작해야 합니다. 그래서 이 몬스터는 갱신할 때마다 가장 가까운 노드(최근접 노드)를 고릅니다.
    .then = 중간 지점을 지났으니 { FACT("nearest") }이(가) 가장 가깝습니다. 앞쪽 노드이므로 아무 문제가 없습니다.
    .notes = 경로 갱신 사이에 { FACT("stride") } px을 걷습니다.

lecture-indecisive-monster--short-of-halfway = 중간 지점에 못 미치면
    .say = 두 번 더 갱신한 뒤입니다. 몬스터가 { FACT("edge_from") }을(를) 떠나 { FACT("edge_to") }(으)로 향한 지 얼마 안 되어 타이머가 끝납니다.
    .then = { FACT("along") } px밖에 오지 못해 중간 지점에 못 미칩니다. 그래서 최근접 노드는 방금 떠난 { FACT("nearest") }입니다.
    .notes = 같은 규칙이 이번에는 방금 떠난 노드를 고릅니다. 거기서 시작하는 경로를 받으면 몬스터가 어떻게 할지 물어보세요.

lecture-indecisive-monster--bug = 왕복 버그
    .say = 새 경로는 { FACT("to_nearest") } px 뒤의 { FACT("nearest") }에서 시작합니다. 그래서 몬스터는 뒤로 돌아서고, { FACT("nearest") }에서 다시 돌아 같은 간선을 걷습니다. 이렇게 돌아서는 것을 방향 반전이라고 합니다.
    .notes = A*에는 잘못이 없습니다. 질문이 틀렸습니다. 몬스터는 그 노드에 서 있지 않습니다.

lecture-indecisive-monster--walk-back = 되돌아가느라 시간을 뺏긴다
    .say = 갱신 사이에 걷는 { FACT("stride") } px 중 { FACT("left_over") } px은 { FACT("edge_from") }(으)로 돌아가는 데 쓰고, 앞으로는 { FACT("along") } px만 갑니다. 이번에도 중간 지점 전이라 또 { FACT("nearest") }을(를) 고릅니다.
    .notes = 중간 지점에 간발의 차로 못 미칩니다. 페이지를 넘기기 전에 다음 계산은 학생들이 해 보게 하세요.

lecture-indecisive-monster--for-ever = 끝없는 왕복
    .say = { FACT("edge_from") }에서 { FACT("along") } px 떨어진 곳에서 돌아섰고, 한 주기에 { FACT("stride") } px을 걷습니다. 다음 갱신과 그다음 갱신 때 어디에 있을지 계산해 보세요.
    .then = 같은 두 위치에서 번갈아 갱신하는데, 둘 다 중간 지점에 못 미칩니다. 그래서 끝없이 왕복합니다.
    .notes = 잠깐 머뭇거리고 말 거라고 생각하는 학생이 많습니다. 돌아간 거리와 나아간 거리의 합은 언제나 한 주기 이동 거리이므로, 두 위치가 번갈아 나옵니다.

lecture-indecisive-monster--trap = 언제 간선에 갇힐까?
    .say = 두 위치를 더하면 한 주기 이동 거리인 { FACT("stride") } px입니다. 둘 다 중간 지점에 못 미치려면, 이 거리가 간선 길이 { FACT("edge_length") } px보다 짧아야 합니다.
    .notes = 그러니 안전한 속도는 한 주기에 간선의 절반이 아니라 간선 하나를 다 걷는 속도입니다.

lecture-indecisive-monster--straight = 가로세로 간선에서는 도착한다
    .say = 몬스터도 타이머도 그대로인데 이번에는 가로로 갑니다. 갱신 사이에 { FACT("stride") } px을 걷고, 이 간선들의 길이는 { FACT("shortest") } px입니다.
    .notes = 한 주기에 간선 하나를 다 걸으면 그 간선에는 갇히지 않습니다. 대각선은 더 길어서 버그가 거기서 먼저 나타나고, 그래서 찾기가 어렵습니다.

lecture-indecisive-monster--bug-map = 버그가 생기는 조건
    .say = 칸 하나가 추적 한 번이고, 흰 점이 우리 몬스터입니다. 맨 위 곡선을 넘으면 한 주기 이동 거리 d가 가장 긴 간선 L보다 길어서, 도중에 돌아서며 머뭇거려도 도착합니다.
    .notes = 흰 점이 우리 몬스터입니다. 두 파란 곡선 사이에서는 타이머가 어디서 끝나느냐에 따라 결과가 갈립니다. 주기가 짧을수록 더 나빠집니다.

lecture-indecisive-monster--denser = 첫 번째 해결책: 촘촘한 노드
    .say = 간선이 짧으면 몇 번 반전(×)한 뒤 도착합니다. 하지만 노드가 { FACT("nodes") }개나 필요하고, 확장할 노드도 늘고, 버그가 레벨 디자인을 좌우하게 됩니다.
    .notes = 버그는 감춰졌을 뿐 사라지지 않았습니다. 이 레벨에 더 느린 몬스터를 넣으면 다시 나타납니다.

lecture-indecisive-monster--faster = 두 번째 해결책: 더 빠른 몬스터
    .say = { FACT("speed") } px/s면 한 주기에 대각선 하나를 다 지나므로 도착합니다. 이제는 버그가 게임의 난이도를 좌우합니다.
    .notes = 기획자가 몬스터를 느리게 하는 마법을 넣으면 어떻게 될지 물어보세요.

lecture-indecisive-monster--forced = 세 번째 해결책: 강제 이동
    .say = 새 경로가 정반대 방향이면 그 경로를 버리고 경로 갱신을 잠급니다. 몬스터는 { FACT("edge_to") }까지 걸어간 다음에야 경로를 갱신합니다.
    .notes = 레벨이나 수치를 바꿀 필요가 없어서 많이 쓰는 방법입니다.

lecture-indecisive-monster--patch-beside-bug = 버그와 임시 처방 비교
    .say = 속도, 타이머, 타깃은 같습니다. 점선 궤적이 임시 처방인 강제 이동입니다. 다른 쪽이 돌아설 때도 계속 나아가 { FACT("forced.arrival") }초 만에 도착합니다.
    .notes = 해결된 것처럼 보입니다. 다음 슬라이드부터 이 처방의 대가를 봅니다.

lecture-indecisive-monster--patch-price = 대가: 돌아서야 할 때도 못 돌아선다
    .say = 이 몬스터는 강제 이동을 씁니다. 중간 지점에 못 미쳤는데, 이번에는 타깃이 정말로 등 뒤에 있습니다.
    .then = 올바른 경로를 버리고, 타깃을 등진 채 간선 끝까지 걷습니다. 이 처방은 불필요한 반전과 필요한 반전을 구별하지 못합니다.
    .notes = 플레이어는 이것을 알아채고 악용합니다.

lecture-indecisive-monster--facing = 잠금이 낳는 두 번째 버그
    .say = 부채꼴은 바라보는 방향입니다. 경로의 점마다 한 번만 회전하도록 “회전했나?” 플래그를 둡니다. 경로가 바뀌면 플래그도 바뀌어야 하는데, 잠금 중에는 그대로입니다.
    .notes = 파란 점선은 타깃이 갈 길입니다. 이 장면은 실제 버그의 원인을 추정해 본뜬 것으로, 입증된 것은 아닙니다. 나란히 관리하는 두 목록이 어긋나는 경우입니다.

lecture-indecisive-monster--facing-wrong = 엉뚱한 곳을 보며 달린다
    .say = 잠금 중에 타깃이 분홍 영역에 들어오자, 예전 플래그 탓에 이미 회전한 줄 알고 돌진합니다. 근본 해결은 플래그를 없애고 이동 방향을 보게 하는 것입니다.
    .notes = 계산해서 얻을 수 있는 상태는 저장하지 말아야 합니다. C 키를 누르고 “이동 방향”을 고르면 해결된 모습을 볼 수 있습니다.

lecture-indecisive-monster--third-region = 제3의 노드가 가장 가까울 수도 있다
    .say = C는 이 간선 옆에 있고 A에만 이어져 있습니다. 간선 중 { FACT("third_stretch") } px에 걸쳐 C가 최근접 노드여서, 새 경로는 C로 갔다가 A를 거쳐 돌아옵니다.
    .notes = 작은 지도에 C의 위치가 나옵니다. C로 가는 길은 정반대 방향이 아닙니다.

lecture-indecisive-monster--third-node = 임시 처방이 안 통하는 제3의 노드
    .say = A로 돌아올 때마다 경로를 갱신하고 타이머를 새로 시작합니다. 그리고 다음 갱신까지 { FACT("stride") } px을 걷습니다. 거기서 가장 가까운 노드를 따져 보세요.
    .then = 거기서는 언제나 C가 가장 가깝습니다. 정반대 방향이 아니라서 강제 이동이 막지 못하고, 몬스터는 매번 C에 갔다가 A로 돌아옵니다.
    .notes = A를 거쳐 다시 출발할 때마다 같은 일이 벌어집니다.

lecture-indecisive-monster--loop = 삼각형을 그리며 맴돈다
    .say = 점으로 찍힌 자취를 보세요. 간선을 따라 나갔다가, C로 빠졌다가, A로 돌아옵니다. 임시 처방은 증상 하나만 고칠 뿐, 이 증상은 못 고칩니다.
    .notes = 반전을 막는 규칙으로는 반전 없이 맴도는 것을 막을 수 없습니다.

lecture-indecisive-monster--cure = 근본 해결: 질문 바로잡기
    .say = 몬스터는 간선 위에 있으니 탐색을 양 끝에서 시작합니다. 시작 비용은 각 끝까지의 거리로, { FACT("edge_from") }은(는) { FACT("along") }, { FACT("edge_to") }은(는) { FACT("remaining") }입니다.
    .notes = 잠금도 예외 처리도 없고, A* 자체도 그대로입니다.

lecture-indecisive-monster--cure-goes-on = 어느 쪽이 나은지는 A*가 고른다
    .say = { FACT("edge_from") }을(를) 거치면 돌아가는 데 { FACT("along") }, 다시 오는 데 { FACT("edge_length") }이(가) 듭니다. { FACT("edge_to") }(으)로 곧장 가면 { FACT("remaining") }입니다. 그래서 직진합니다. 비용이 더 적을 때만 돌아섭니다.
    .notes = 이 방식을 “간선에서 재탐색”이라고 부릅니다. 잠금도, 촘촘한 노드도, 더 빠른 속도도 필요 없습니다.

lecture-indecisive-monster--cure-beside-patch = 근본 해결과 임시 처방 비교
    .say = 강제 이동이 실패하는 레벨에서도, 간선에서 재탐색하면 { FACT("edge.arrival") }초 만에 도착합니다. 노드를 늘리거나 속도를 높일 필요도 없습니다.
    .notes = 근본 해결은 원인을 없앱니다. 임시 처방은 증상 하나에 규칙 하나를 덧붙입니다.

lecture-indecisive-monster--how-often = 그럼 경로는 얼마나 자주 갱신할까?
    .say = 각 점은 움직이는 타깃 여럿을 같은 주기로 쫓은 결과입니다. 자주 갱신할수록 빨리 잡지만, 효과는 금세 줄고 확장하는 노드만 계속 늘어납니다.
    .notes = 가로축의 탐색량은 로그 눈금입니다. 버그를 없앤 뒤에야 주기를 마음대로 고를 수 있습니다. 최근접 노드에서 시작하는 몬스터는 프레임마다 갱신하면 제자리에 멈춥니다.

lecture-indecisive-monster--shared-timer = 타이머 하나를 함께 쓰는 무리
    .say = 몬스터 { FACT("monsters") }마리가 { FACT("period") }초마다 같은 프레임에 경로를 갱신합니다. 한 프레임의 예산은 노드 { FACT("budget") }개인데, 가장 바쁜 프레임은 { FACT("busiest") }개를 확장합니다.
    .notes = 게임이 끊깁니다. 플레이어가 느끼는 것은 평균이 아니라 최악의 프레임입니다.

lecture-indecisive-monster--staggered = 타이머를 분산하면 예산을 지킨다
    .say = 이번에는 타이머를 분산해 부하를 고르게 나눕니다. 지난 주기에는 { FACT("period_frames") }프레임 동안 노드 { FACT("period_work") }개를 확장했습니다.
    .notes = 분산한다고 탐색량이 줄지는 않습니다. 고르게 나눌 뿐입니다.
