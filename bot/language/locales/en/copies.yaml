problem:
  update_usage: Send the newer spreadsheet with /update as its caption, or reply /update to it.
  copy_without_games: I can't compare this table game by game, since I read only its totals. Report the new games with /result.
  copy_bad_sides: In a game of {name}, somebody is on both sides, or one player faces two. Correct that row and send the copy again.
  copy_upsets: Changing game {number} would undo later games of the knockout, so nothing was applied. Correct that game first, and send the copy again.

button:
  apply: Apply
  apply_keeping: Apply, keeping the missing games
  apply_taking_back: Apply, taking the missing games back
  just_rate: Just rate it

copy:
  title: "{name}: this copy differs"
  new_players: "New players ({count}):"
  added: "New games ({count}):"
  changed: "Changed results ({count}):"
  missing: "Missing from the copy ({count}):"
  one_sheet: I compare only the sheet “{name}”, so make your changes there.
  more: and {count} more
  same: "Games that agree: {count}."
  unread: "Lines that I left out: {count}. The first is “{line}”."
  no_differences: "This copy has the same games as {name}.{remarks}"
  extras: "These games fill no pairing here, and so count as extra games: {numbers}. /undo takes a game back."
  moved_on: The tournament has changed since then. These are the differences now.
  applied: "{name} is updated. New players: {players}. New games: {added}. Corrected: {changed}. Taken back: {undone}."
