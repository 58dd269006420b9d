lecture-what-the-sweep-costs = 스윕의 비용
    .aims =
        정렬 비용을 계산하고, 지난 프레임의 순서를 이용해 줄인다.
        스윕의 작업량이 늘어나는 추세와 최악의 경우를 설명한다.
        스윕, 띠, 그리드 중에서 알맞은 것을 고른다.
    .summary =
        새로 정렬하는 비용은 약 n log n입니다. 지난 프레임 순서에서 삽입 정렬하면 n 남짓입니다.
        스윕은 y축으로 아무리 멀어도 x축에서 겹치는 쌍은 모두 판정합니다.
        그래서 세로 한 줄에는 속수무책이고, 넓은 필드에서도 불리합니다.
        띠와 그리드는 두 축을 다 씁니다. 넓은 곳에 고루 퍼져 있으면 검사가 훨씬 적습니다.
    .notes = 약 16분 분량입니다. 1강에 이어지며, 충돌 검사, 가지치기, 마스크 판정이라는 용어를 알아야 합니다.

lecture-what-the-sweep-costs--bill = 정렬에도 시간이 든다
    .say = 여기서 스윕은 { FACT("checks") }번만 검사했습니다. 하지만 그 전에 정렬하느라 { FACT("comparisons") }번 비교했고, 정렬은 프레임마다 해야 합니다.
    .notes = 제대로 세려면 정렬도 넣어야 합니다. 그래도 비교 한 번은 마스크 판정보다 훨씬 쌉니다.

lecture-what-the-sweep-costs--rounds = 병합 정렬은 라운드 단위로 돈다
    .say = 병합 정렬은 스프라이트가 하나씩 든 그룹 { FACT("sprites") }개로 시작합니다. 라운드마다 그룹을 둘씩 합칩니다. { FACT("rounds") }라운드가 지나면 정렬된 그룹 하나가 남습니다.
    .notes = 지금은 정렬된 앞뒤 절반을 합치는 마지막 라운드입니다. 라운드마다 조각의 길이가 두 배가 되므로, n개에는 log₂ n을 올림한 만큼의 라운드가 듭니다.

lecture-what-the-sweep-costs--fresh-sort = 새로 정렬하는 비용
    .say = 이제 병합 정렬이 스프라이트 { FACT("sprites") }개를 { FACT("rounds") }라운드에 걸쳐 정렬합니다. 한 라운드의 비교는 { FACT("sprites") }번보다 적습니다. 가장 가까운 값을 고르세요.
    .then = 비교는 { FACT("comparisons") }회로, { FACT("sprites") } × { FACT("rounds") } = { FACT("sort_limit") }보다 조금 적습니다. 일반적으로 스프라이트 n개에는 약 n × log₂ n회가 필요합니다.
    .notes = 이제는 정렬이 비용의 절반을 넘습니다.

lecture-what-the-sweep-costs--same-work = 프레임마다 같은 일을 한다
    .say = 실선을 보면 병합 정렬은 매 프레임 거의 같은 양의 일을 합니다. 프레임 사이에 순서는 거의 바뀌지 않으므로 낭비입니다.
    .notes = 점선은 공식이고 실선은 측정값입니다. 프레임을 시작할 때 이미 알고 있는데도 이 정렬이 버리는 정보가 무엇인지 물어보세요.

lecture-what-the-sweep-costs--keep-order = 지난 프레임의 순서를 쓰자
    .say = 삽입 정렬은 지난 프레임의 목록에서 시작합니다. 각 스프라이트를 바로 앞의 것과 비교합니다. 여기서는 { FACT("a") }과(와) { FACT("b") }의 순서가 어긋났으므로 둘을 교환합니다.
    .notes = 삽입 정렬은 뒤섞인 목록에는 느리지만, 거의 정렬된 목록에는 공짜에 가깝습니다. 이 프레임에서는 스프라이트 { FACT("sprites") }개에 { FACT("all.comparisons") }번 비교합니다.

lecture-what-the-sweep-costs--insertion = 삽입 정렬은 비교가 훨씬 적다
    .say = 앞에서 본 스프라이트 { FACT("sprites") }개입니다. 삽입 정렬은 각 스프라이트를 바로 앞의 것과 비교하는데, 거의 모두 이미 순서가 맞습니다. 가장 알맞은 추정값을 고르세요.
    .then = 비교는 { FACT("comparisons") }회뿐으로, 스프라이트당 약 1회입니다. 같은 프레임에서 병합 정렬은 { FACT("merge.comparisons") }회였습니다.
    .notes = 이것을 시간적 일관성(temporal coherence)이라고 합니다. 빠른 운석이나 새로 나온 운석이 교환을 몇 번 일으킵니다.

lecture-what-the-sweep-costs--about-n = 프레임마다 약 n번
    .say = 이제 비용은 스프라이트 수 n 근처에 머뭅니다. 튀는 값은 새 운석 때문입니다. 떠난 운석의 자리에 들어가서, 제자리까지 옮겨야 합니다.
    .notes = 이전 순서가 없는 첫 프레임만 비싸고, 그 뒤로는 정렬이 쌉니다. 그래서 남은 시간에는 충돌 검사를 다룹니다.

lecture-what-the-sweep-costs--same-screen = 같은 화면에 스프라이트가 늘면
    .say = 파란 선은 스윕의 검사 횟수입니다. 붐비는 화면에서는 스프라이트가 두 배가 되면 검사가 약 { FACT("doubling") }배가 됩니다.
    .notes = 각 점은 지금 이 자리에서 측정해 로그 눈금에 찍은 것입니다. 맨 위의 두 선이 브루트 포스입니다. 한 화면의 스프라이트가 두 배면 각 스프라이트의 범위에 드는 수도 두 배이므로, 스윕은 상수 계수만 줄일 뿐입니다.

lecture-what-the-sweep-costs--larger-world = 월드도 함께 넓어지면
    .say = 이번에는 스프라이트를 늘리면서 세계도 넓힙니다. 이제 n이 두 배가 되어도 스윕의 검사는 약 { FACT("doubling") }배에 그칩니다.
    .notes = 스프라이트의 x축 범위는 월드의 위아래 끝까지 뻗은 영역입니다. 월드의 높이는 n의 제곱근에 비례해 늘고, 이 영역에 드는 스프라이트 수도 그렇습니다.

lecture-what-the-sweep-costs--column = 최악의 경우: 세로 한 줄
    .say = 스프라이트 { FACT("sprites") }개는 서로 닿지 않습니다. 스윕은 x에서 겹치는 쌍마다 마스크 판정을 합니다. 아래 막대는 각 스프라이트의 x 범위입니다.
    .then = 모든 스프라이트가 x에서 서로 겹치므로 가지치기가 한 번도 없습니다. { FACT("sprites") } × { FACT("others") } ÷ 2 = { FACT("tests") }쌍을 모두 판정합니다.
    .notes = 필드 아래의 막대를 보세요. 모두 겹칩니다. 쌓인 상자나 내리는 비에서 실제로 이런 일이 생깁니다.

lecture-what-the-sweep-costs--along-y = 첫 해결책: y축으로 스윕
    .say = 같은 세로줄도 y축으로 스윕하면 검사 { FACT("checks") }번, 마스크 판정 { FACT("tests") }번으로 끝납니다. 대신 가로줄에 약해집니다.
    .notes = 실제 엔진은 스프라이트가 가장 넓게 퍼진 축을 고릅니다. 그런 축이 있을 때만 도움이 됩니다.

lecture-what-the-sweep-costs--near-on-x = x는 가까워도 y는 멀 수 있다
    .say = 고르게 퍼져 있으면 어느 축을 골라도 이런 쌍이 생깁니다. 초록 선은 스윕이 마스크 판정을 한 { FACT("tests") }쌍인데, 대부분 y축으로 멀리 떨어져 있습니다.
    .notes = 스윕은 y를 전혀 보지 않으므로 선이 위아래로 뻗습니다.

lecture-what-the-sweep-costs--y-first = 또 다른 해결책: 두 축 스윕
    .say = 마스크 판정 전에 y를 가볍게 확인하면 판정이 { FACT("sweep.tests") }번에서 { FACT("tests") }번으로 줄어듭니다. 하지만 목록은 x로만 정렬되므로 검사는 여전히 { FACT("checks") }번입니다.
    .notes = 싸고 쓸모 있는 임시방편입니다. 검사가 늘어나는 추세는 바꾸지 못합니다.

lecture-what-the-sweep-costs--grid = 그리드는 두 축을 다 쓴다
    .say = 그리드는 정렬이 필요 없습니다. 박스가 걸친 셀마다 스프라이트를 등록하고, 같은 셀에 있는 것끼리만 판정합니다. 작은 숫자는 셀에 등록된 개수입니다.
    .notes = 셀 너비는 보통 크기 스프라이트의 두 배입니다. 두 스프라이트가 여러 셀에 함께 걸치면 첫 셀에서만 판정합니다.

lecture-what-the-sweep-costs--grid-or-sweep = 그리드 대 스윕
    .say = 스윕은 x축에서 겹치는 쌍을, 그리드는 같은 셀에 있는 쌍을 판정합니다. 작은 숫자는 각 셀에 있는 스프라이트의 수입니다.
    .notes = 스윕은 세 개짜리 세로줄마다 세 쌍을 판정합니다. 그리드는 정말로 이웃한 것끼리만 판정합니다.

lecture-what-the-sweep-costs--row = 스윕에 최선인 가로 한 줄
    .say = 이번에는 스프라이트 { FACT("sprites") }개가 간격을 두고 가로로 늘어서 있습니다. 작은 숫자는 이번에도 각 셀의 스프라이트 수입니다.
    .then = 스윕은 검사마다 가지치기하므로 { FACT("sweep.tests") }번입니다. 그리드는 같은 셀에 있으면 모두 판정하므로 { FACT("grid.tests") }번입니다.
    .notes = 언제나 최선인 브로드 페이즈는 없습니다. 그리드는 스프라이트가 몇몇 셀에 몰리거나 크기가 제각각일 때도 약합니다.

lecture-what-the-sweep-costs--bands = 띠: 작은 스윕 여러 개
    .say = 스프라이트를 셀 대신 가로 띠에 등록하고, 띠마다 따로 스윕합니다. 그러면 세로줄의 마스크 판정이 { FACT("sweep.tests") }번에서 { FACT("banded.tests") }번으로 줄어듭니다.
    .notes = x축의 가지치기는 살리고, y는 띠로 해결합니다. 정렬된 순서대로 띠에 나눠 주므로 정렬은 한 번이면 됩니다.

lecture-what-the-sweep-costs--all-six = 넓은 필드에서 여섯 방법 비교
    .say = 검사 열을 보세요. 스프라이트가 { FACT("sprites") }개일 때 브루트 포스는 { FACT("ordered-pairs.checks") }회, 스윕은 { FACT("sweep.checks") }회, 그리드는 겨우 { FACT("grid.checks") }회입니다. 찾은 충돌은 모두 같습니다.
    .notes = 다음 슬라이드에서 각 방법의 시간을 함께 봅니다.

lecture-what-the-sweep-costs--time = 판정이 적다고 빠른 것은 아니다
    .say = 판정이 가장 적은 것은 두 축 스윕입니다. 그런데 격자가 더 빠릅니다. 정렬이 필요 없고 검사도 적기 때문입니다. 그러니 판정 횟수만 세지 말고 시간도 재어 보세요.
    .notes = 박스가 겹치지 않으면 마스크 판정이 바로 끝나므로 추가 판정의 비용이 아주 작습니다. 시간은 이 컴퓨터에서 잰 것입니다.

lecture-what-the-sweep-costs--challenge = 도전: 스윕이 그리드를 이기게 만들기
    .say = 스윕은 마스크 판정을 하지 않고 그리드는 여러 번 하도록 스프라이트를 끌어 옮기세요. 메뉴에서 그리드를 고르면 셀이 보입니다.
    .notes = 촘촘한 가로 한 줄을 만들면 됩니다. x에서 겹치는 스프라이트는 없지만 이웃끼리는 셀을 함께 씁니다.
