problem:
  internal: Something went wrong on my side, and nothing was changed. Please try again.
  too_slow: That took longer than my limit of {seconds} s, so I stopped. Please try a smaller table.
  download_failed: I couldn't get that file from Telegram. Please send it again.
  rights_unknown: I couldn't check your rights with Telegram just now. Please try again.
  stale_button: That is out of date, or what it refers to has been deleted.
  nothing_to_discuss: Send me a table first, and then ask about it.

menu:
  rate: E-rating of a table
  elo: Elo rating change
  new: Start a tournament
  result: Report a game
  table: Standings
  round: Pairings
  lang: Language
  help: What I can do
  predict: Chances in a game
  sure: How sure the order is

help:
  title: E-rating, step by step
  intro: "Paste a tournament table, typed any way you like, or send a file, a screenshot or a photo. I will work out its E-rating exactly and show every step. In this one, A beat B twice and C once:"
  more: |-
    Then ask in your own words: “why is A first?”
    /elo 1600 1900 0.5 explains a chess rating change.
    /new starts a club tournament in this chat.
    Swiss pairings by Gacrux, www.gacrux.no
  tables_title: Tables
  tables: |-
    A win is worth the rating of the player beaten, and the ratings add up to 5000.

    I read tables of wins, crosstables, Swiss tables, grids of scores, lists of results, doubles and races, and files: text, spreadsheets, DOCX, PDF, web pages, PGN and TRF, and pictures of printed tables. In a group, put /rate before the table or in its caption, or reply to it with /rate.

    Then ask in your own words, such as “why is B above D?”, “what if D beats A?”, “without C, in percent”, “split a prize of 1000” or “export to Excel”. There are commands too:
    /why B, or /why B D
    /predict A B — the chances in a game
    /sure — how sure the order is
    /whatif D A 1-0
    /check 1700 1600 750 950
    /weakness, /compare
    /pdf, /card, /chart, /export
    A single row corrects that row, and “undo” takes a change back.
  elo_title: Elo
  elo: |-
    Just tell me: “I'm 1600 and drew a 1900”, “5.5/9 against an average of 1920, my rating is 1850”. Or paste your card from chess-results or FIDE. In short:
    /elo 1600 1900 0.5 — one game
    /elo 1600 1900 — win, draw and loss
    /elo 1850 2310 0 1620 1 — an event
    /elo unrated 1902 1 1877 0 — a first FIDE rating

    Add k=40 for your own K, and fide, fide rapid or fide blitz for FIDE's rules. In any chat you can also type my @name and the numbers.

chat:
  hint: "I didn't find a table or a question that I know here. Paste a tournament table, ask about the last one (“why B”, “total 4000”), or try /elo 1600 1900 0.5. More: /help"
  send_table: "Reply with a table or a file, for example:"
  did_you_mean: Did you mean /{command}?
  unknown_command: I don't know that command. See /help.
  choose_language: Which language shall I use in this chat?
  language_set: I will answer in English here.
  language_auto: I will answer in the language of each message.
  forget: Delete all that I have stored for this chat? That is every tournament in every topic, not just this one, with the ladder, tables and settings. It can't be undone.
  forget_running: "Still running, and also to be deleted: {names}."
  edit_ignored: That command has already been carried out, so editing it changes nothing. Send a new one; /players and /help show how to correct a mistake.
  forgotten: Everything stored for this chat has been deleted.
  cancelled: Cancelled.
  ask_whatif: Reply with two players and a result, such as “B A 1-0”. Nothing will be saved.
  ask_check: Reply with the ratings to check, one for each player in the table's order.
  ask_total: Reply with the number that the ratings should add up to.
  k_remembered: I will remember K = {k} for you.
  k_forgotten: K will follow the rating again.
  no_pictures: "Telegram won't let me send a picture here, so this is what it shows:"
  no_files: Telegram won't let me send {name} here. An admin can allow files in the group's permissions.
  file_as_text: "Telegram won't let me send {name} here, so this is its text:"
  start_of_file: "Telegram won't let me send {name} here, and only its beginning fits in a message:"
  fewer_buttons: Not all the buttons fit. For the rest, please type a command; see /help.
  inline_hint: "Your rating, the opponent's, the result: 1600 1900 ="
  ask_predict: Reply with two players, such as “A B”.

button:
  try: Try an example
  back: ‹ Back
  auto: Auto
  cancel: Cancel
  confirm: Confirm
  forget: Delete everything
  fractions: Fractions
  decimals: Decimals
  why: Why?
  pdf: PDF
  more: More
  less: Less
  equations: Without the unbeaten rule
  rule: With the unbeaten rule
  goals: Count goals or sets
  matches: Count matches
  shoot_outs_drawn: Count shoot-outs as draws
  shoot_outs_decide: Let shoot-outs decide
  left_out: What was left out
  as_file: As a file
  elo: Elo
  elo_rules: Classic formula
  fide_rules: FIDE rules
  card: Picture
  chart: Chart
  compare: Compare methods
  weakness: Weakness rating
  what_if: What if…
  check: Check an answer
  total: Another total
  import: Make it a tournament
  rules_classic: Formula
  rules_fide: FIDE rules
  rules_fide_rapid: Rapid
  rules_fide_blitz: Blitz
  which_k: Which K is mine?
  steadied: By steadied rating
  plain: By plain E-rating
  round_chart: Chart by rounds
  date_chart: Chart by date
  sure: How sure is it?
  predict: Forecast…
