## Will it prune?

sweep-ask-prune = 이제 스윕이 { $a }과(와) { $b }을(를) 검사합니다. 가지치기할까요?
sweep-ask-prune-closely = { $a }은(는) { $end }에서 끝나고, { $b }은(는) { $start }에서 시작합니다. 스윕이 가지치기할까요?
sweep-choice-prunes = 예, 검사를 멈춥니다
sweep-choice-may-touch = 아니요, 닿을 수 있습니다
sweep-why-it-prunes = 둘은 닿을 수 없습니다. { $first }이(가) { $end }에서 끝난 뒤에야 { $second }이(가) { $start }에서 시작합니다. 그 뒤의 스프라이트는 더 뒤에서 시작하므로 검사를 멈춥니다.
sweep-why-equal-edges-go-on = 좌표가 같으면 가지치기하지 않습니다. { $first }이(가) 끝나는 { $end }에서 바로 { $second }이(가) 시작합니다.
sweep-why-it-goes-on = 가지치기하면 충돌을 놓칠 수 있습니다. { $first }이(가) { $end }에서 끝나기 전에 { $second }이(가) { $start }에서 시작합니다. 스윕은 이것만 봅니다.
sweep-never-prunes = { sweep-broad-phase } 방식은 가지치기를 하지 않습니다

## Will they hit?

sweep-ask-hit = 이제 { $a }과(와) { $b }의 { sweep-test }을(를) 합니다. 결과는 어떨까요?
sweep-choice-hit = 충돌합니다
sweep-choice-miss = 안 닿습니다

## Will it skip a box of the tree? $sprites are those in the box.

sweep-ask-skip = { $sprites }을(를) 감싼 박스를 { $a }과(와) 검사합니다. 건너뛸까요?
sweep-choice-skips = 예, 건너뜁니다
sweep-choice-goes-inside = 아니요, 안으로 들어갑니다
sweep-why-it-skips = { $a }은(는) { $sprites }을(를) 감싼 박스 밖에 있으므로 그중 어느 것과도 닿을 수 없습니다.
sweep-why-it-goes-inside = { $a }은(는) { $sprites }을(를) 감싼 박스와 겹칩니다. 그중 어느 것과도 닿지 않더라도, 박스와 겹치면 안으로 들어갑니다.

## Will a contact be seen?

sweep-ask-seen = 두 스프라이트가 곧 만납니다. 충돌을 감지할까요?
sweep-choice-seen = 예, 감지합니다
sweep-choice-missed = 아니요, 놓칩니다
sweep-why-swept-sees = 연속 판정은 이동 구간의 어디에서 닿든 프레임 { $frame }에서 접촉을 찾아냅니다.
sweep-why-a-test-sees = 프레임 { $frame }에서 둘이 겹쳐 있는 순간에 마침 판정을 합니다.
sweep-none-meet = 앞으로 10초 동안 서로 만나는 스프라이트가 없습니다

## How many?

sweep-work = { $work ->
        [comparison] 정렬 비교
        [test] { sweep-test }
        [look-up] 재조회
       *[check] 충돌 검사
    }
sweep-ask-how-many = 이 프레임에서는 { sweep-work }을(를) 몇 번 할까요?
sweep-why-so-many = 스프라이트가 { $sprites }개인 이 프레임에서는 { sweep-work }을(를) { $count }번 했습니다.
# $number is a wrong answer
sweep-one-for-each-pair = { $number }번은 쌍마다 한 번씩 할 때의 횟수입니다.
sweep-one-for-each-ordered-pair = { $number }번은 순서쌍마다 한 번씩 할 때의 횟수입니다.
sweep-one-for-each-sprite = { $number }번은 스프라이트마다 한 번씩 할 때의 횟수입니다.

## Which of two broad phases tests less?

sweep-ask-fewer = 어느 쪽이 { sweep-test }을(를) 더 적게 할까요?
sweep-choice-neither = 차이 없음
sweep-why-fewer = { sweep-test }은(는) { $first }이(가) { $tests }번, { $second }이(가) { $other_tests }번입니다.
sweep-needs-two-panes = 브로드 페이즈 둘을 비교하는 질문인데, 화면에는 하나뿐입니다
