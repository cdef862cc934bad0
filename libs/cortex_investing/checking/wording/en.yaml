named: "{amount} ({measure}, {day})"
since: "{day}, counting from {first}"
against: "{one} against {other}"
computed: "{size}: {both}"
times: "{n}×"
condition: "{holds} that {clause} ({day})"
"true": "True"
"false": Not true
stop: two ATRs under the close
remarked: "{expected}. {remark}"
remark:
  dividends: The text has the price as it traded. The stored one is adjusted for later dividends.
  split: The text has the price as it traded. The stored one is adjusted for a later split.
  first_close: The text counts from the period's first close, and not from the close before it.
  day_before: The text counts up to the session before.
  sessions: The text counts the period in sessions.
  trailing: The text counts back from the day, and does not mean the calendar's period.
  dates: The text counts its first day differently.
  base: The text gives it as a share of the other price.
  doubled: The text doubles the histogram, as charts in China do.
  sample: The text draws the bands with the sample standard deviation.
  published_later: The text seems to have come out after the session that it reports.
  hour: The text may give a price at some hour of the session. Only daily bars are stored.
  sources: Sources and methods differ by as much as this.
  short_history: The stored prices do not go back far enough to be sure.
  unclear: The text may mean another day or measure, which would fit.
