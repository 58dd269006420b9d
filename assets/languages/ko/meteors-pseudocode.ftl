## Every frame. A line has 28 columns, with the indent in its quotes. A Hangul syllable takes 1.6.

sweep-line-gather = 스프라이트를 목록에 모으기
sweep-line-each-sprite = 스프라이트 a마다:
sweep-line-each-other = {"  "}다른 스프라이트 b마다:
sweep-line-each-later = {"  "}뒤의 스프라이트 b마다:
sweep-line-masks-overlap = {"    "}마스크가 겹치면:
sweep-line-boxes-overlap = {"    "}박스가 겹치면:
sweep-line-hit = {"      "}충돌 기록
sweep-line-hit-if-new = {"      "}새 충돌이면 기록
sweep-line-bounce = 충돌마다: 튕기기
sweep-line-draw = 프레임 그리기

## The sort

sweep-line-compare-left = 정렬: 왼쪽 끝 비교
sweep-line-move-leftmost = {"      "}가장 왼쪽 것 옮기기
sweep-line-compare-top = 정렬: 위쪽 끝 비교
sweep-line-move-topmost = {"      "}가장 위쪽 것 옮기기
sweep-line-last-list = 지난 프레임의 목록 가져오기
sweep-line-compare-neighbours = 정렬: 이웃끼리 비교
sweep-line-swap = {"      "}순서가 반대면 교환

## The sweep

sweep-line-off-screen = {"  "}a가 화면 밖이면: 건너뛰기
sweep-line-check-on-x = {"    "}a.right < b.left이면:
sweep-line-check-on-y = {"    "}a.bottom < b.top이면:
sweep-line-prune = {"      "}나머지 가지치기
sweep-line-apart-on-y = {"    "}y가 안 겹치면: 넘어가기
sweep-line-apart-on-x = {"    "}x가 안 겹치면: 넘어가기

## Bands and cells

sweep-line-deal-to-bands = 걸친 띠마다 등록
sweep-line-each-band = 쌍이 있는 띠마다:
sweep-line-each-in-band = {" "}띠 안의 스프라이트 a마다:
sweep-line-deal-to-cells = 걸친 셀마다 등록
sweep-line-each-cell = 쌍이 있는 셀마다:
sweep-line-each-in-cell = {"  "}셀 안의 쌍 a, b마다:
sweep-line-met-before = {"    "}이미 만났으면: 넘어가기
sweep-line-set-aside = {"  "}거대 스프라이트는 빼 두기
sweep-line-check-giants = 빼 둔 것은 모두와 검사

## The tree of boxes

sweep-line-split = 감싸고 반으로 나누기를 반복
sweep-line-each-box = {" "}맨 위부터 박스마다:
sweep-line-box-misses = {"  "}a와 겹치지 않으면:
sweep-line-skip-inside = {"    "}그 안은 모두 건너뛰기
sweep-line-box-is-sprite = {"  "}겹치고 스프라이트이면:

## Kept pairs

sweep-line-last-pairs = 지난 프레임의 쌍 가져오기
sweep-line-has-strayed = a가 여유 박스를 벗어나면:
sweep-line-refit = {"  "}새 여유 박스 씌우기
sweep-line-drop-pairs = 이탈한 것들의 쌍 버리기
sweep-line-each-stray = 이탈한 a마다:
sweep-line-keep = {"  "}여유 박스가 겹치면: 캐시
sweep-line-each-kept = 캐시된 쌍 a, b마다:

## The swept test

sweep-line-stretch = 박스를 이동 구간만큼 늘이기
sweep-line-meet-on-the-way = {"    "}이동 중에 만나면:
sweep-line-rewind = 충돌마다: 되감고 튕기기
