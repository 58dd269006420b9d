## A monster's pseudocode. A line has 28 columns, less its indent of up to 4.

chase-line-look = 살펴보고, 필요하면 상태 전환
chase-line-charge = 돌진이면: 겨누고 걷기
chase-line-timer = 타이머 확인; 때가 되면:
chase-line-timer-and-lock = 타이머, 잠금 확인; 때가 되면:
chase-line-nearest = 둘의 최근접 노드 찾기
chase-line-same = 같으면: 탐색 생략
chase-line-same-or-last-leg = 같거나 마지막 구간이면: 직진
chase-line-start-nearest = 시작점 = 내 최근접 노드
chase-line-start-both-ends = 시작점 = 간선의 양 끝
chase-line-start-ahead = 시작점 = 앞에 있는 노드
chase-line-ask = 내 repath 호출
chase-line-search = 경로 = A*(시작점, 목표)
chase-line-field = 최신 필드가 없으면:
chase-line-give-arrows = 목표에서부터 다익스트라
chase-line-read-arrows = 경로 = 화살표 따라가기
chase-line-stand = 경로가 없으면: 대기
chase-line-smooth = 노드마다 스무딩:
chase-line-drop-node = 너머가 보이면: 버리기
chase-line-keep-node = 아니면: 거기서 이어 보기
chase-line-lock = 뒤를 가리키면: 잠금
chase-line-follow = 새 경로 따르기
chase-line-else-follow = 아니면: 새 경로 따르기
chase-line-walk = 경로를 따라 걷기
chase-line-unlock = 노드에 닿으면: 잠금 해제
chase-line-catch = 충분히 가까우면: 포획
