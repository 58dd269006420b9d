## Best-first searches. A line has 28 columns, with an indent of up to 4.

search-code-start = 시작점을 열린 목록에 넣기
search-code-while = 열린 목록이 빌 때까지:
search-code-take-lowest-sum = g + h가 최소인 n 꺼내기
search-code-take-lowest-g = g가 최소인 n 꺼내기
search-code-take-lowest-h = h가 최소인 n 꺼내기
search-code-take-fewest-moves = 이동 수가 최소인 n 꺼내기
search-code-tie-h = 동점이면 h가 작은 것
search-code-tie-index = 동점이면 번호가 작은 것
search-code-tie-first-in = 동점이면 먼저 넣은 것
search-code-tie-last-in = 동점이면 나중에 넣은 것
search-code-goal = n이 목표이면: 멈추기
search-code-scan = 필요한 방향마다 훑기
search-code-each-jump-point = 점프 포인트마다:
search-code-each-neighbour = n의 이웃마다:
search-code-reopen = 닫혔지만 g가 줄면: 열기
search-code-closed = 닫혔으면: 무시
search-code-else-closed = 그 외 닫혔으면: 무시
search-code-add = 새 노드이면: 열기
search-code-improve = 열렸고 더 싸면: 개선
search-code-keep = 그 외: 무시
search-code-walk-back = 부모를 따라 역추적
search-code-report = 경로 또는 실패 반환

## Depth-first search

search-code-visit-start = 시작점 방문
search-code-to-visit = n을 방문하면: n 닫기
search-code-pass = 닫혔으면: 건너뛰기
search-code-visit-now = 아니면: 바로 방문
search-code-go-back = n의 부모로 돌아가기
search-code-cut-off = n이 한도 깊이이면: 되돌아가기
search-code-first-round = 한도 = 0, 시작점 방문
search-code-next-round = 못 찾으면: 한도 + 1, 다시
search-code-to-visit-again = n을 방문하면:
search-code-on-the-path = 이 길에 있으면: 건너뛰기
search-code-visit-anyway = 바로 방문
search-code-goal-generated = 그 노드가 목표이면: 멈추기
search-code-add-path = 그 이웃까지 길 연장
search-code-else-add-path = 아니면: 길 연장
