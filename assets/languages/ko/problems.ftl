## Messages about bad input start with a small letter and have no full stop

problem-on-line = { $line }번째 줄: { $message }
problem-out-of-range = { $key }의 값이 { $shown }입니다. { $least }부터 { $most }까지의 수여야 합니다
problem-not-on-slide = { $name }은(는) 이 슬라이드에 나오지 않습니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-choice = { $name }은(는) 여기서 고를 수 없습니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-step-here = { $name }은(는) 이런 장면에 있는 단계가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-slide = { $name }은(는) 이 강의의 슬라이드가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-slide-key = { $name }은(는) 슬라이드의 키가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-question-here = { $name }은(는) 이런 장면에서 낼 수 있는 질문이 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-no-such-step = 이 시점 뒤에는 `{ $name }` 단계가 없습니다
problem-queries-need-a-map = 이 파일은 쿼리 목록입니다. 먼저 해당 맵을 여세요
problem-pictures-only-in-meteors = 그림은 운석 실험실에서만 스프라이트가 됩니다
problem-lost-past = 거기까지의 실행이 조종되거나 바뀌었거나 너무 길어서, 프레임 { $frame }을(를) 프레임 0으로 엽니다.
problem-nothing-on-stage = { $name }은(는) 스테이지에 없습니다
problem-step-never-comes = "{ $stop }" 단계는 오지 않습니다. 이 실행에 그 이름의 단계는 { $count }개뿐입니다
problem-other-command = 이 장면은 `sweepstar { $command }` 명령으로 실행하세요
problem-list-of-queries = 이 파일은 쿼리 목록입니다. 맵을 열고 이 파일은 --scen으로 넘기세요
problem-lesson-for-scene = 장면이 필요한 자리인데 이 파일은 강의입니다
problem-unknown-kind = kind가 { $kind }입니다. { $kinds }, lesson 중 하나여야 합니다
problem-not-a-step = { $text }은(는) 단계가 아닙니다. 숫자나 "last", 또는 "prune 2"처럼 이름과 횟수를 쓰세요
problem-not-a-step-alike = { problem-not-a-step }. 첫 글자가 같은 이름: { $names }
