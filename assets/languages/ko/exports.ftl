## Pictures and tables

export-no-scene = 이 페이지에는 장면이 없으니 슬라이드를 고르세요
export-no-numbers = 탭에 열린 보기에는 숫자 표가 없습니다. 다른 보기를 고르거나 실행 기록을 내보내세요
export-missing-characters = 내장 글꼴에 없는 글자는 그림에서 빠집니다: { $characters }

## Pages

export-footer = { $footer }  ·  { $page }쪽
export-footer-continued = { $footer }  ·  { $page }쪽, 다음 쪽에 계속

## A lesson's handout

export-handout-aims = 이 강의를 마치면 할 수 있는 일:
export-handout-notes = 노트: { $text }
export-handout-summary = 요약
# A colon and the reason follow.
export-no-handout = { $slide } 때문에 유인물을 만들지 못했습니다
