lecture-five-searches = 그래프 하나, 탐색 다섯 가지
    .aims =
        그래프에서 깊이 우선, 너비 우선, 균일 비용, 그리디, A* 탐색을 수행한다.
        최소 비용 경로를 찾는 탐색과 그 이유를 설명한다.
        허용 가능한 h와 일관적인 h를 구별하고, 그 차이의 영향을 설명한다.
    .summary =
        깊이 우선은 처음 찾은 경로를, 너비 우선은 간선이 가장 적은 경로를 택합니다.
        균일 비용은 g로, 그리디는 h로, A*는 g + h로 순위를 정합니다.
        허용 가능한 h는 실제 비용을 넘지 않습니다. 일관적인 h는 간선 비용보다 많이 줄지 않습니다.
        일관적인 h를 쓰거나, 허용 가능한 h로 닫힌 노드를 다시 열면 A*는 최소 비용 경로를 찾습니다.
    .notes = 약 20분 분량입니다. 학생들이 그래프를 옮겨 그리고, 표가 나오기 전에 직접 채워 보게 할 수 있습니다. 이웃은 알파벳순으로 봅니다.

lecture-five-searches--task = 기숙사(Dorm)에서 시험장(Exam)까지
    .say = 간선의 숫자는 걸리는 시간(분)입니다. 다섯 가지 탐색으로 길을 찾을 텐데, 다른 점은 다음에 어느 노드를 확장하느냐뿐입니다.
    .notes = 가장 빠른 길을 눈으로 찾아보게 하고, 그 답은 적어 두었다가 나중에 비교하세요.

lecture-five-searches--depth-first = 깊이 우선: 갈 수 있는 데까지
    .say = 노드를 확장한다는 것은 그 이웃을 살펴본다는 뜻입니다. 깊이 우선 탐색은 방문하지 않은 이웃 중 이름순으로 첫 번째에 갑니다. 지금은 { FACT("node") }에 있습니다.
    .notes = 비용은 전혀 보지 않습니다.

lecture-five-searches--dead-end = 막다른 곳에서는 되돌아간다
    .say = Bakery에는 방문하지 않은 이웃이 없습니다. 탐색은 그런 이웃이 나올 때까지 화살표를 따라 되돌아갑니다. 이웃은 이름순으로 시도합니다.
    .then = Arcade를 거쳐 Dorm으로 돌아간 뒤, 알파벳순으로 Dorm의 다음 이웃인 Cafe로 갑니다.
    .notes = Park가 시험장에 더 가깝지만 깊이 우선 탐색은 그것을 모릅니다.

lecture-five-searches--depth-first-path = 처음 찾은 경로
    .say = 경로를 하나 찾으면 멈춥니다. 이 경로는 { FACT("cost") }분, 분홍색 경로는 { FACT("best.cost") }분입니다.
    .notes = 노드 이름이 달랐다면 다른 경로를 찾았을 것입니다. 유한한 그래프에서 경로 하나를 찾는다는 것만 보장합니다.

lecture-five-searches--breadth-first = 너비 우선: 간선 수가 적은 곳부터
    .say = 확장을 기다리는 노드는 열린 노드(파랑)이고, 이들이 프런티어입니다. 너비 우선 탐색은 가장 오래 기다린 노드를 확장합니다. g는 Dorm에서 온 간선 수입니다.
    .notes = 표의 다음 행을 학생들이 써 보게 하세요. 실험실에서 큐를 따라가려면 동점 규칙을 선입선출로 바꾸세요.

lecture-five-searches--fewest-edges = 간선이 적다고 비용도 적지는 않다
    .say = 너비 우선 탐색은 간선이 가장 적은 경로를 돌려줍니다. 그 경로를 찾아 시간을 더해 보세요.
    .then = 초록 경로는 간선이 둘뿐이지만 { FACT("cost") }분이 걸립니다. 분홍 경로는 간선이 셋이고 { FACT("best.cost") }분이 걸립니다.
    .notes = 모든 간선의 비용이 같다면 최소 비용 경로가 됩니다.

lecture-five-searches--uniform-cost = 균일 비용: g가 작은 것부터
    .say = 이제 g는 지금까지의 비용이고, 프런티어는 g순으로 정렬합니다. 다익스트라 알고리즘이라고도 합니다.
    .notes = Bakery와 Park가 동점이어서 알파벳순으로 정합니다.

lecture-five-searches--better-route = 더 싼 길이 나오면 바꾼다
    .say = Library는 Cafe를 거쳐 g = { FACT("Library.g") }입니다. 새 g는 Park의 g에 Park에서 오는 간선 비용을 더한 값입니다. 더 작은 g가 기존 값을 대신합니다.
    .then = Park를 거치면 g = { FACT("Park.g") } + { FACT("Park-Library.move") } = { FACT("g") }입니다. { FACT("old_g") }보다 작으므로 Library의 길은 이제 Park에서 옵니다.
    .notes = Exam도 이미 열려 있지만, 프런티어에서 Exam을 꺼내기 전에는 탐색을 멈추면 안 됩니다.

lecture-five-searches--uniform-cost-path = 비용은 최소, 탐색량은 많다
    .say = { FACT("cost") }분짜리 최소 비용 경로를 찾습니다. 하지만 시험장이 어느 쪽인지 몰라서 노드 { FACT("expanded") }개를 모두 확장했습니다.
    .notes = 빵집(Bakery)까지 들렀습니다.

lecture-five-searches--greedy = 그리디: h가 작은 것부터
    .say = h는 남은 시간(분)의 추정값입니다. 그리디 탐색은 열린 노드 중 h가 가장 작은 것을 확장합니다.
    .then = Park의 h는 { FACT("Park.h") }(으)로, Cafe의 { FACT("Cafe.h") }, Arcade의 { FACT("Arcade.h") }보다 작습니다. 그래서 그리디 탐색은 Park를 확장합니다.
    .notes = h는 직선으로 갈 때 걸리는 시간이라고 생각하면 됩니다.

lecture-five-searches--greedy-path = 빠르지만 최적은 아니다
    .say = 노드를 { FACT("expanded") }개만 확장했습니다. 하지만 간선 비용을 따지지 않아서, { FACT("best.cost") }분이면 갈 곳을 { FACT("cost") }분 걸려 갑니다.
    .notes = Park에서 보면, 간선이 아무리 길어도 h는 Exam이 가장 작습니다.

lecture-five-searches--astar = A*: g + h가 작은 것부터
    .say = A*는 지금까지 걸린 시간 g에 추정값 h를 더합니다. 그 합이 f입니다. 열린(파란) 노드 중 f가 가장 작은 것을 확장하고, 동점이면 h가 더 작은 것을 고릅니다.
    .then = Cafe와 Library는 둘 다 f = { FACT("f") }입니다. A*는 h가 더 작은 Library를 고릅니다.
    .notes = Exam은 열려 있고, 그리디 탐색은 여기서 Exam을 꺼냈습니다. A*는 f를 보고 기다립니다.

lecture-five-searches--astar-path = 비용은 최소, 탐색량은 더 적다
    .say = A*는 { FACT("cost") }분 걸리는 최선의 경로를 찾습니다. 확장한 노드는 { FACT("expanded") }개뿐입니다. 균일 비용 탐색은 { FACT("dijkstra.expanded") }개를 확장했습니다.
    .notes = 트리에 Exam이 두 번 나옵니다. 프런티어에서 기다리는 동안 첫 길이 더 싼 길에 밀렸습니다.

lecture-five-searches--admissible = 이 h는 지나치게 높은 적이 없다
    .say = Dorm에서 h는 { FACT("Dorm.h") }, Exam까지의 실제 비용은 { FACT("best.cost") }입니다. 여기서는 어느 노드에서도 h가 실제 비용을 넘지 않습니다. 이런 h를 허용 가능하다고 합니다.
    .notes = 노드를 하나 더 골라 확인해 보게 하세요. h가 너무 높으면 A*가 최선의 경로를 놓칠 수 있습니다.

lecture-five-searches--consistent = 허용 가능성과 일관성은 다르다
    .say = 새 h는 실제 비용을 넘지 않으니 허용 가능합니다. 일관적이려면 어느 간선에서도 간선 비용보다 많이 줄지 않아야 합니다.
    .then = Park에서 Library로 가면 h가 { FACT("Park.h") }에서 { FACT("Library.h") }(으)로 줄어듭니다. 그런데 그 간선의 비용은 { FACT("Park-Library.move") }뿐입니다. 따라서 이 h는 일관적이지 않습니다.
    .notes = 모든 간선을 양방향으로 확인할 시간을 1분쯤 주세요.

lecture-five-searches--closed-too-soon = 너무 일찍 닫혔다
    .say = Library는 h가 작아서 g = { FACT("Library.g") }인 채 먼저 확장되고 닫혔습니다. Park를 거치면 g는 { FACT("Park.g") } + { FACT("Park-Library.move") } = { FACT("Park-Library.g") }입니다. 하지만 A*는 닫힌 노드를 바꾸지 않습니다.
    .notes = h가 일관적이면 경로를 따라 f가 줄지 않으므로, 어느 노드든 확장하기 전에 가장 싼 길을 먼저 찾게 됩니다.

lecture-five-searches--inconsistent-path = 일관적이지 않을 때의 대가
    .say = h가 허용 가능한데도 A*의 경로는 { FACT("cost") }분이 걸립니다. 분홍색 경로는 { FACT("best.cost") }분입니다.
    .notes = 그래서 교과서는 그래프 탐색에는 일관성을, 트리 탐색에는 허용 가능성만 요구합니다.

lecture-five-searches--reopen = 다시 열거나, 일관적인 h를 쓰거나
    .say = 닫힌 노드를 다시 열 수 있으면 허용 가능한 h만으로도 최소 비용 { FACT("cost") }이(가) 나옵니다. 대신 Library를 두 번 확장하는데, 일관적인 h라면 그럴 일이 없습니다.
    .notes = 큰 그래프에서는 한 노드가 여러 번 다시 열릴 수 있습니다.

lecture-five-searches--challenge = 도전: A*가 최선의 경로를 놓치게 만들기
    .say = 가중치는 모든 h에 곱해집니다. A*가 더 비싼 경로를 돌려주는 가중치를 찾으세요.
    .notes = 가중치가 높으면 h는 더 이상 허용 가능하지 않습니다. 이때는 노드를 다시 열어도 소용없습니다.
