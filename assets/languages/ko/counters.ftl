## What each counter says of itself

counter-comparisons = 이 프레임에서 정렬이 두 스프라이트의 끝 좌표를 비교한 횟수입니다.
counter-checks = 이 프레임에서 브로드 페이즈가 살펴본 쌍의 수입니다. 충돌 검사는 빠르고 픽셀을 읽지 않습니다.
counter-tests = 이 프레임에서 정확하지만 느린 판정까지 간 쌍의 수입니다.
counter-yours = 내 코드가 지금까지 collide나 neighbours를 호출한 횟수입니다.
counter-ours = 기준 알고리즘이 이 장면에서 같은 호출을 몇 번 하는지 보여 줍니다.
counter-hits = 이 프레임에서 맞닿은 것으로 밝혀진 쌍의 수입니다.
counter-brute-force = 모든 스프라이트를 나머지 모두와 판정할 때 드는 충돌 검사 횟수, 곧 n × (n − 1)입니다.
counter-look-ups = 이 프레임에서 여유 박스를 벗어나 다시 조회된 스프라이트의 수입니다.
counter-missed = 지금까지 모든 프레임에서 판정과 판정 사이에 놓친 접촉의 수입니다.
counter-open = 길을 얻고 확장을 기다리는 노드의 수입니다.
counter-expanded = 열린 목록에서 꺼낸 노드의 수입니다. 탐색이 한 일의 척도입니다.
counter-scanned = 점프 포인트 탐색이 열지 않고 훑어본 칸의 수입니다.
counter-cost = 찾은 경로의 이동 비용을 모두 더한 값입니다.
counter-reversals = 몬스터가 뒤로 돌아선 횟수입니다.
counter-searches = 몬스터가 A*를 실행하거나 플로우 필드를 만든 횟수입니다.
counter-walked = 몬스터가 걸은 거리이며, 단위는 픽셀입니다.
counter-forced = 새 경로를 버리고 걷던 간선을 끝까지 가게 한 횟수입니다.
