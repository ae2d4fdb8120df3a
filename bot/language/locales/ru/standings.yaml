problem:
  nothing_to_show: В турнире «{name}» пока нет участников. Добавьте их командой /add.
  points_come_first: Очки всегда идут первыми. Перечислите только то, что решает при их равенстве, например /tiebreaks разница, победы.
  buchholz_needs_swiss: Бухгольц считается только в швейцарке. Здесь подойдёт коэффициент Бергера, он тоже учитывает силу соперников.
  order_is_settled: По этой таблице уже составлен плей-офф, поэтому порядок в ней менять поздно.
  no_bracket: В турнире «{name}» пока нет сетки. В игре на вылет она появляется после жеребьёвки.
  tiebreak_unknown: >-
    Не знаю такого показателя: «{words}». Назовите вид спорта, например /tiebreaks футбол, или перечислите показатели:
    /tiebreaks личные встречи, разница, победы. Просто /tiebreaks покажет их все кнопками.
  export_lacks_column: "В этом списке партий столбец «{heading}» удалён или пуст. Верните его или выгрузите турнир заново."
  no_tiebreaks: "В игре на вылет нет дополнительных показателей: места определяет сетка."
  trf_doubles: Парные игры в формат TRF не записать. Подойдёт /export xlsx или /export csv.
  trf_matches: В TRF записываются только отдельные партии, а здесь есть результаты сразу нескольких. Подойдёт /export xlsx или /export csv.
  trf_no_games: Для файла TRF нужна хотя бы одна партия.
  trf_too_long: В TRF помещается до 99 туров и до 99½ очка у игрока, а здесь больше. Подойдёт /export xlsx или /export csv.

button:
  crosstable: Шахматка
  picture: Картинкой
  bracket: Сетка
  steps: Расчёт Е-рейтинга
  export: XLSX
  tiebreaks: При равенстве очков
  chess: Шахматы
  football: Футбол
  table_tennis: Настольный теннис
  automatic: Автоматически
  own: Свой порядок
  order_done: Готово
  order_back: ‹ Назад

club:
  standings: "{name}: таблица"
  final: "{name}: итоги"
  withdrawn_mark: "* больше не играет"
  no_games_yet: Партий пока не было.
  early_groups: "Для Е-рейтинга ещё рано: он не может сравнить группы, пока их не связали цепочки побед."
  early_unbeaten: По правилу Е-рейтинга непобеждённый получает столько же, сколько все побеждённые вместе.
  ranked_by_rating: Места — по Е-рейтингу.
  export: |-
    CSV — партии.
    XLSX — партии, таблица, шахматка и туры.
    PDF — таблица и пары для печати.
    TRF — отчёт ФИДЕ для шахматных программ.

table:
  played: И
  goals: Счёт
  points: О
  place: Место
  reached: Этап
  short_rating: Е
  e_rating: Е-рейтинг
  ratings: "Лучшие по Е-рейтингу: {listed}."
  legend: "{short} — {name}."
  more_ties: Часть мест решили следующие показатели. Все они есть по кнопке «{button}».
  playoff: Плей-офф
  group: Группа {letter}
  no_group: Вне групп
  annulled:
    one: "{names}: сыграно меньше половины партий, поэтому очки за них никому не идут."
    other: "{names}: у каждого сыграно меньше половины партий, поэтому очки за них никому не идут."
  unplayed_points: В очках учтены неявки и туры без пары, но сыгранными партиями они не считаются.
  rests_credited: Кто сыграл меньше других, получает за каждую недостающую игру половину её очков.
  number: №
  final: итоговая таблица
  under_way: идёт {stage}
  requested_bye: пропуск тура
  pairs: Пара 1,Пара 2
  medal: "{place} место — {names}"
  after_round: после {number}-го тура
  in_round: идёт {number}-й тур
  scoring: "Очки: {points}."
  order: "При равенстве очков, по порядку: {listed}."
  colours: Б Ч
  coloured_cells: 5 Б 1 — победа белыми над № 5.
  scored_cells: В скобках — номер соперника.
  round: Т{number}
  round_title: Тур {number}
  loser_of: проигравший матч {letter}
  top: "Показано первых мест: {count}. Остальные — в /export pdf."
  bracket_cut: Первые круги не помещаются на картинке. Их покажет /round.
  too_many_to_print: "Списка партий здесь нет: их больше {limit}. Все они есть в /export xlsx."

tiebreak:
  difference: разница
  scored: забитые
  encounter: личные встречи
  set_ratio: соотношение партий между равными
  rally_ratio: соотношение мячей между равными
  wins: число побед
  buchholz: Бухгольц
  buchholz_cut1: усечённый Бухгольц
  buchholz_median: медианный Бухгольц
  sonneborn_berger: коэффициент Бергера

tiebreak_column:
  difference: разница забитых и пропущенных
  scored: забитые
  encounter: место среди равных по личным встречам
  set_ratio: соотношение партий во встречах между равными
  rally_ratio: соотношение мячей во встречах между равными
  wins: победы, считая неявки соперника и туры без пары
  buchholz: Бухгольц, сумма очков соперников
  buchholz_cut1: усечённый Бухгольц, сумма очков соперников без худшего
  buchholz_median: медианный Бухгольц, сумма очков соперников без худшего и лучшего
  sonneborn_berger: коэффициент Бергера

short_tiebreak:
  difference: ±
  scored: Заб
  encounter: ЛВ
  set_ratio: СП
  rally_ratio: СМ
  wins: Поб
  buchholz: Бух
  buchholz_cut1: Бух1
  buchholz_median: БухМ
  sonneborn_berger: Берг

order:
  title: "{name}: дополнительные показатели"
  automatic: Этот порядок выбран автоматически и зависит от того, есть ли в результатах счёт.
  swiss_only: Бухгольц считается только в швейцарке, поэтому здесь он пропущен.
  no_point_for_a_loss: >-
    По правилам ITTF за поражение дают ещё 1 очко, а здесь оно очков не приносит. Когда все сыграют поровну и без неявок,
    порядок мест будет тем же.
  by_rating: Сейчас места идут по Е-рейтингу. Показатели заработают, если в /settings выбрать места по очкам.
  hint: "Выберите вид спорта или напишите свой порядок: /tiebreaks личные встречи, разница, победы"
  pick_first: Какой показатель первый при равенстве очков?
  pick_next: "Уже выбрано: {listed}. Какой следующий?"
  would_change: "Изменятся места или очки, они в скобках ({count}):"
  place_before: Было
  place_after: Будет

place:
  in_table:
    one: "{name}: {place} место, {points} очко."
    few: "{name}: {place} место, {points} очка."
    other: "{name}: {place} место, {points} очков."
  in_group:
    one: "{name}: {place} место в группе {group}, {points} очко."
    few: "{name}: {place} место в группе {group}, {points} очка."
    other: "{name}: {place} место в группе {group}, {points} очков."
  positive: "+{number}"
  none: "{name}: места пока нет."
  annulled: "{name}: места нет, потому что до выхода из турнира сыграно меньше половины партий."
  shared: "{ahead} и {behind} делят место: все показатели равны."
  by_rating: "{ahead} выше, чем {behind}, по Е-рейтингу: места здесь идут по нему."
  by_points: "{ahead} выше, чем {behind}, по очкам: {own} против {other}."
  by_encounter: "{ahead} выше, чем {behind}, по личным встречам."
  by_tiebreak: "{ahead} выше, чем {behind}, по показателю «{tiebreak}»: {own} против {other}."
  still_in: "{name} продолжает борьбу. Впереди — {stage}."
  unopposed: "{name}: {place} место, соперника не осталось ({stage})."
  won_last: "{name}: {place} место после победы ({stage}, соперник — {opponent})."
  lost_last: "{name}: {place} место после поражения ({stage}, соперник — {opponent})."

ordinal:
  one: "{number}-е"
  two: "{number}-е"
  few: "{number}-е"
  other: "{number}-е"

stage:
  final: финал
  semi_final: полуфинал
  quarter_final: четвертьфинал
  last_16: 1/8 финала
  last_32: 1/16 финала
  last_64: 1/32 финала
  last_128: 1/64 финала
  last_256: 1/128 финала
  last_512: 1/256 финала
  winners: "{number}-й круг верхней сетки"
  losers: "{number}-й круг нижней сетки"
  winners_final: финал верхней сетки
  losers_final: финал нижней сетки
  third_place: матч за 3-е место
  grand_final: суперфинал
  replay: переигровка финала

short_stage:
  final: финал
  semi_final: полуф.
  quarter_final: 1/4 ф.
  last_16: 1/8 ф.
  last_32: 1/16 ф.
  last_64: 1/32 ф.
  last_128: 1/64 ф.
  last_256: 1/128 ф.
  last_512: 1/256 ф.
  winners: верхняя
  losers: нижняя
  third_place: за 3-е
  champion: чемпион
  grand_final: финал
  replay: финал

export:
  games: Партии
  standings: Таблица
  crosstable: Шахматка
  rounds: Туры
  game_columns: Партия,Тур
  sides: Игрок 1,Игрок 2
  colours: Белые,Чёрные
  result: Результат
  date: Дата
  standing_columns: Место,Игрок,Очки,Игры,Е-рейтинг
  group: Группа
  bye: без пары
  one_sheet: прочитан только лист «{name}», остальные составлены по нему
  playoff_file: плей-офф
  trf_annulled: "В TRF остались партии выбывших ({names}): ФИДЕ их обсчитывает. Поэтому очки и места в файле могут отличаться от таблицы."
  trf_scores: Счёт в TRF не записать, поэтому в файле только победы, ничьи и поражения.
